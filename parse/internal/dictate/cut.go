package dictate

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	bars = regexp.MustCompile(`[|│┃║]`)
	// spacedThousands finds a comma that groups digits, in a line that spaces part.
	spacedThousands = regexp.MustCompile(`\s\d{1,3},\d{3}\b`)
	gutters         = regexp.MustCompile(`\s*\t\s*|\s{2,}`)
)

// cuts gives the ways in which a line may be parted, the most deliberate first.
func cuts(line string) [][]string {
	var all [][]string
	line = strings.TrimRight(line, " ")
	if bars.MatchString(line) {
		all = append(all, bars.Split(strings.Trim(line, " \t|│┃║"), -1))
	}
	for _, separator := range "\t;," {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes = separator, true
		if row, _ := reader.Read(); len(row) > 1 && (separator == '\t' || !gutters.MatchString(strings.TrimSpace(line))) && (separator != ',' || !spacedThousands.MatchString(line)) {
			all = append(all, row)
		}
	}
	line = strings.TrimSpace(bars.ReplaceAllString(line, "  "))
	all = append(all, gutters.Split(line, -1), atFigures(line, true), atFigures(line, false))
	for _, row := range all {
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
	}
	return all
}

// atFigures makes a cell of each figure, with its unit and brackets. The words between are cells too, singly or together.
func atFigures(line string, together bool) []string {
	var row []string
	// cell is the last of the row, which may grow by many words.
	var cell strings.Builder
	inWords := false
	for _, token := range region.Tokenize(line, cells.StyleOf(line)) {
		isWord := token.Figure == nil && !vocab.IsOnlyFailure(token.Text)
		switch {
		case isWord && !vocab.HasLetter(token.Text) && !vocab.HasDigit(token.Text) && !isEmpty(token.Text) && !inWords:
			continue
		case isWord && inWords && (token.Gap == region.Joined || together && token.Gap == region.Space):
			cell.WriteString(strings.Repeat(" ", int(token.Gap)) + token.Text)
			row[len(row)-1] = cell.String()
		default:
			cell.Reset()
			cell.WriteString(token.Text)
			row = append(row, cell.String())
		}
		inWords = isWord && !isEmpty(token.Text)
	}
	return row
}

// likeliestCut gives the cut that sets the most figures apart.
func likeliestCut(line string) []string {
	return slices.MaxFunc(cuts(line), func(a, b []string) int { return countFigures(a) - countFigures(b) })
}

func countFigures(row []string) int {
	figures := 0
	for _, cell := range row {
		if isFigure(cell) {
			figures++
		}
	}
	return figures
}

func isFigure(cell string) bool {
	_, ok := cells.Parse(cell, cells.StyleOf(cell))
	return ok
}

// cut gives a cell for each column, or nil where the line is no row of the table.
func (c Columns) cut(line string) []string {
	all := cuts(line)
	for _, adjust := range []func([]string) []string{slices.Clip[[]string], c.withSkippedEnd, c.withLabelJoined} {
		for _, row := range all {
			if row = adjust(row); len(row) == len(c) && c.firstMisfit(row) < 0 && c.hasValue(row) {
				return row
			}
		}
	}
	return nil
}

// withSkippedEnd pads a row that lacks only last columns which are skipped anyway.
func (c Columns) withSkippedEnd(row []string) []string {
	for len(row) < len(c) && c[len(row)] == Skip && !slices.ContainsFunc(c[len(row):], func(name string) bool { return name != Skip }) {
		row = append(slices.Clip(row), "")
	}
	return row
}

// withLabelJoined reads a first label of several cells, such as "4 clients", unless one of them looks measured.
func (c Columns) withLabelJoined(row []string) []string {
	label := row[:max(0, len(row)-len(c)+1)]
	isMeasured := func(cell string) bool {
		figure, ok := cells.Parse(cell, cells.Style{})
		return ok && (!figure.Whole || !cells.IsRound(figure.Value))
	}
	if len(label) < 2 || holdsValues(c[0]) || isFigure(label[len(label)-1]) || slices.ContainsFunc(label, isMeasured) {
		return row
	}
	return append([]string{strings.Join(label, " ")}, row[len(label):]...)
}

// firstMisfit gives the index of the first cell that should hold a figure and has words, or -1.
func (c Columns) firstMisfit(row []string) int {
	for i, name := range c[:min(len(c), len(row))] {
		if !holdsValues(name) || isEmpty(row[i]) {
			continue
		}
		if _, ok := grid.ReadCell(row[i], 0, cells.StyleOf(row[i])); !ok {
			return i
		}
	}
	return -1
}

func (c Columns) hasValue(row []string) bool {
	for i, name := range c {
		if holdsValues(name) && !isEmpty(row[i]) {
			return true
		}
	}
	return false
}
