package parse

import (
	"fmt"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

const (
	// longestLine leaves room for a million runs on one line.
	longestLine = 16 << 20
	// mostLines applies to free text. Columns of numbers and the tidy CSV are read leanly and have no such limit.
	mostLines = 5_000_000
	// mostFigures counts the numbers that share their line with anything else. Each costs about a kilobyte to read.
	mostFigures = 2_000_000
	mostSeries  = 1_000_000
)

func checkLines(source bench.Source) error {
	if len(source.Text) <= mostFigures {
		return nil
	}
	number, figures := source.FirstLine, 0
	var table tableSize
	for line := range strings.Lines(source.Text) {
		if len(line) > longestLine {
			return fmt.Errorf("line %d is longer than the limit of %d MiB; put one run on each line", number, longestLine>>20)
		}
		if figures += countFigures(line); figures > mostFigures {
			return fmt.Errorf("by line %d the text has more than the limit of %d figures in tables and lists; give each variant a file of plain numbers, or use the tidy CSV", number, mostFigures)
		}
		if table.add(line); table.cells > mostSeries {
			return fmt.Errorf("by line %d its tables have more cells than the limit of %d series; split it into several files", number, mostSeries)
		}
		if number++; number-source.FirstLine > mostLines {
			return fmt.Errorf("the text has more than the limit of %d lines; cut it down to the results, or give each variant a file of plain numbers", mostLines)
		}
	}
	return nil
}

// countFigures counts the numbers on a line, unless it is one plain number.
func countFigures(line string) int {
	count, inNumber, plain := 0, false, true
	for i := range len(line) {
		b := line[i]
		if b-'0' <= 9 && !inNumber {
			count++
		}
		inNumber = b-'0' <= 9 || inNumber && b == '.'
		plain = plain && (inNumber || b <= ' ')
	}
	if plain && count == 1 {
		return 0
	}
	return count
}

// tableSize counts the cells of labelled rows, each of which would be a series.
type tableSize struct {
	cells     int
	lastLabel string
}

// add leaves out what are rather runs: a repeated label, and figures after a colon or a comma.
func (t *tableSize) add(line string) {
	const widestRow = 100
	label, cells, listed := "", 0, false
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r <= ' ' || r == '|' }) {
		if label == "" {
			label = word
		} else if word[0]-'0' <= 9 && !listed {
			cells++
		}
		listed = strings.HasSuffix(word, ",")
	}
	if cells > 1 && label != t.lastLabel && vocab.HasLetter(label) && !strings.Contains(line, ":") {
		t.cells, t.lastLabel = t.cells+min(cells, widestRow), label
	}
}

func checkSize(study *bench.Study) error {
	series := 0
	for _, experiment := range study.Experiments {
		series += len(experiment.Series)
	}
	if series > mostSeries {
		return fmt.Errorf("the input has %d series, and the limit is %d; split it into several files", series, mostSeries)
	}
	return nil
}
