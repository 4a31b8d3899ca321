package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// subjectAbove gives what the label of a row leaves out: the "fps" of "avg" below "fps min", or of "stddev" below "fps".
func (c *column) subjectAbove(i int) string {
	const reach = 4
	own := vocab.StatisticOf(tidyLabel(c.cells[i].text))
	if own == vocab.NoStatistic || own == vocab.Derived {
		return ""
	}
	isRepeated := c.repeatsWithin(i, 2*reach)
	for above := i - 1; isRepeated && above >= max(0, i-reach); above-- {
		statistic, subject := vocab.CutStatistic(tidyLabel(c.cells[above].text))
		_, isRun := vocab.CutRunNumber(subject)
		followsItsMean := above == i-1 && (own == vocab.SD || own == vocab.RelativeSD)
		switch {
		case subject == "":
		case !isRun && c.cells[above].isText() && (statistic != vocab.NoStatistic || followsItsMean):
			return subject
		default:
			return ""
		}
	}
	return ""
}

// groupAbove gives the "write" of the row "write rate" to a "latency" that is set in below its last part.
func (c *column) groupAbove(i int) string {
	const reach = 8
	own := c.cells[i]
	for above := i - 1; above >= max(0, i-reach) && own.isText(); above-- {
		f := c.cells[above]
		if f.left >= own.left {
			continue
		}
		end := strings.LastIndexByte(f.text[:min(len(f.text), own.left-f.left)], ' ')
		if end < 1 || !f.isText() || own.right == f.right && len(own.text) != len(f.text)-end-1 {
			return ""
		}
		if group := f.text[:end]; c.repeatsWithin(i, 2*reach) || strings.HasSuffix(group, ":") && !strings.Contains(own.text, ": ") {
			return group
		}
		return ""
	}
	return ""
}

// repeatsWithin reports whether the text of a cell comes again within so many rows of it.
func (c *column) repeatsWithin(i, rows int) bool {
	return count(c.cells[max(0, i-rows):min(len(c.cells), i+rows)], func(f field) bool { return f.text == c.cells[i].text }) > 1
}

// labelGroups copies a label down where only the first of several rows has one, and the others are its runs or have other units.
func labelGroups(labels, values []*column) {
	if len(labels) == 0 || len(values) == 0 {
		return
	}
	results, labelled := values[0].cells, 0
	isLabelled := func(row int) bool {
		return slices.ContainsFunc(labels, func(c *column) bool { return c.cells[row].text != "" })
	}
	for i, own := range results {
		if isLabelled(i) {
			labelled++
		} else if i == 0 || !own.isFigure() || !results[i-1].isFigure() || !mayShareLabel(own.figures[0], results[i-1].figures[0]) {
			return
		}
	}
	// One row without a label, below the only one that has, is as likely its total.
	if 2*labelled > len(results) || len(results) < 3 {
		return
	}
	for i := range results {
		if !isLabelled(i) {
			for _, c := range labels {
				c.cells[i] = c.cells[i-1]
			}
		}
	}
}

// mayShareLabel detects another run, or another metric. A bare figure, a percent or a far smaller time below a result is more often its spread.
func mayShareLabel(own, above *cells.Figure) bool {
	const farApart = 1.3
	if _, alike := vocab.Conversion(own.Unit, above.Unit); alike {
		return timesApart(own, above) <= farApart
	}
	return own.Unit != "" && own.Unit != "%"
}
