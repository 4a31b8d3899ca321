package dictate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// touching marks the lines with figures that adjoin the table's rows, or each other, and are no rows.
func touching(text []lines.Line, rows []bool) []bool {
	touches := make([]bool, len(text))
	spread := func(at, from int) {
		if (rows[from] || touches[from]) && !rows[at] && !touches[at] && isReadable(text[at]) {
			touches[at] = slices.ContainsFunc(likeliestCut(text[at].Text), isFigure) && !strings.HasSuffix(text[at].Text, ":")
		}
	}
	for at := 1; at < len(text); at++ {
		spread(at, at-1)
	}
	for at := len(text) - 2; at >= 0; at-- {
		spread(at, at+1)
	}
	return touches
}

func (c Columns) misfits(text []lines.Line, touches []bool) []bench.Note {
	var notes []bench.Note
	for at, line := range text {
		if touches[at] {
			notes = append(notes, bench.Note{
				Kind: notekind.LeftOut, Remedy: "If it is a row, name its columns too.",
				Text: fmt.Sprintf("Line %d is left out: it does not fall into the %d columns.", line.Number, len(c)),
			})
		}
	}
	return notes
}

// nearest finds the line with the most figures, and says how it differs from the columns.
func (c Columns) nearest(text []lines.Line, among func(at int) bool) *Miss {
	miss := &Miss{At: -1, Reason: "no line has a figure", Remedy: "Check the input."}
	for at, line := range text {
		if !isReadable(line) || !among(at) || !vocab.HasDigit(line.Text) {
			continue
		}
		row := likeliestCut(line.Text)
		figures := countFigures(row)
		if nearness := 4*figures - max(len(row)-len(c), len(c)-len(row)); figures > 0 && (miss.At < 0 || nearness > miss.Nearness) {
			miss = &Miss{at, nearness, fmt.Sprintf("it has %d columns, and --columns names %d", len(row), len(c)), "Name each, with " + Skip + " for one to skip."}
			if wrong := c.firstMisfit(row); len(row) == len(c) && wrong >= 0 {
				miss.Reason = fmt.Sprintf("its column %d, %.40q, is not a number, and --columns calls it %s", wrong+1, row[wrong], c[wrong])
				miss.Remedy = "Call a column of words workload, variant or metric."
			}
		}
	}
	return miss
}
