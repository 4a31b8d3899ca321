package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// changePlot is a forest plot: each row has a label, a change with its interval, and the verdict.
type changePlot struct {
	settings verdict.Settings
	rows     []changeRow
	// of and against name the candidate and the baseline, where all rows share them.
	of, against string
	caption     string
	// better, ratios and mirrored follow from the rows.
	better           bench.Direction
	ratios, mirrored bool
	// unit is set where the rows hold plain differences.
	unit string
}

// axisOfChanges holds zero and every estimate. It holds the intervals too, bar
// those so wide that they would flatten the rest, and the margin where that is near.
func axisOfChanges(rows []changeRow, ratios bool, margin, from, to float64) axis.Axis {
	var estimates axis.Range
	var widths []float64
	estimates.Add(0)
	for _, row := range rows {
		if row.estimate != nil {
			estimates.Add(*row.estimate)
		}
		if row.interval != nil {
			widths = append(widths, row.interval.High-row.interval.Low)
		}
	}
	reach := max(estimates.High-estimates.Low, margin)
	if slices.Sort(widths); len(widths) > 0 {
		reach = max(reach, 2*widths[len(widths)/2])
	}
	kind, floor := axis.Percent, math.Inf(-1)
	if ratios && estimates.Low > -1 {
		kind, floor = axis.Ratio, (1+estimates.Low)/2-1
	}
	values := estimates
	for _, row := range rows {
		if row.interval != nil {
			values.Add(max(row.interval.Low, estimates.Low-reach, floor), min(row.interval.High, estimates.High+reach))
		}
	}
	if margin < 0.5 && (values.High == values.Low || margin < 8*(values.High-values.Low)) {
		values.Add(-margin, margin)
	}
	return axis.New(kind, values, 0.07, from, to)
}

func (p changePlot) ruler(from, to float64) ruler {
	caption := "change"
	if p.mirrored {
		caption = "change for the better"
	}
	if p.unit == "" {
		return newRuler(axisOfChanges(p.rows, p.ratios, p.settings.Margin, from, to), caption, p.better)
	}
	var values axis.Range
	for _, row := range p.rows {
		values.Add(0, *row.estimate, -*row.estimate/20)
	}
	return newRuler(axis.New(axis.Linear, values, 0.07, from, to), p.unit, p.better)
}

func (p changePlot) title() string {
	title := "Change"
	switch {
	case p.unit != "":
		title = "Difference"
	case p.settings.Test == verdict.MannWhitney:
		title = "Shift"
	case p.settings.Paired:
		title = "Paired change"
	}
	rest := " against " + cmp.Or(p.against, "each baseline")
	if anyInterval(p.rows) {
		rest += ", with " + words.Level(p.settings.Alpha) + " interval"
	}
	if full := words.Joined(" of ", title, p.of) + rest; heading.Width(full) < fullWidth-10 {
		return full
	}
	return title + rest
}

func anyInterval(rows []changeRow) bool {
	return slices.ContainsFunc(rows, func(row changeRow) bool { return row.interval != nil })
}

var outcomes = [...]verdict.Outcome{
	verdict.Significant, verdict.Fragile, verdict.Equivalent, verdict.Inconclusive, verdict.Untestable, content.Doubtful,
}

func outcomeName(outcome verdict.Outcome) string {
	if outcome == verdict.Equivalent {
		return "no significant change"
	}
	return string(outcome)
}

// changeLegend explains the marks that occur in the rows.
func changeLegend(rows []changeRow, settings verdict.Settings, banded bool) legend {
	l := legend{pen: tiny}
	for _, outcome := range outcomes {
		occurs := slices.ContainsFunc(rows, func(row changeRow) bool { return row.Outcome == outcome && row.estimate != nil && !row.overall })
		l.add(occurs, key{label: outcomeName(outcome), symbol: outcomeSymbol(outcome, slate, 2.4)})
	}
	for _, row := range rows {
		l.add(row.overall, key{label: "geometric mean", symbol: solid(diamond, 2.8, ink)})
		l.add(row.assumed && row.interval != nil, key{label: "interval from assumed noise", line: row.whisker(slate)})
	}
	l.add(banded, key{label: fmt.Sprintf("margin, ±%s", words.Setting(settings.Margin)), symbol: solid(square, 3.6, faded(slate, 0.16))})
	return l
}

// columns returns the width of the widest label, and the room for the verdicts.
func (p changePlot) columns() (labels, verdicts float64) {
	const widestVerdict, widestDetail, narrowestPlot = 230, 170, 185
	for _, row := range p.rows {
		if row.heading == "" {
			labels = max(labels, row.labelPen().Width(row.label), tiny.Width(row.sublabel))
			verdicts = max(verdicts, row.verdictPen().Width(row.verdict), min(tiny.Width(row.detail), widestDetail))
		}
	}
	return labels, min(verdicts, widestVerdict, fullWidth-narrowestPlot-min(labels, widestLabel))
}

func (p changePlot) part() part {
	// In a plot taller than this, the axis at the foot is out of sight from the top.
	const tall = 400
	const lowest = 26
	widest, verdictWidth := p.columns()
	r := p.ruler(left+min(widest, widestLabel)+10, right-verdictWidth-10)
	banded := anyInterval(p.rows) && r.Place(p.settings.Margin)-r.Place(0) > 1.5
	keys := changeLegend(p.rows, p.settings, banded)
	layout := part{head: titleHeight, foot: rulerHeight + keys.height()}
	// A heading is joined to the row below it, so that a page never ends on one.
	var starts []int
	for i := range p.rows {
		if i == 0 || p.rows[i-1].heading == "" {
			starts, layout.rows = append(starts, i), append(layout.rows, 0)
		}
		if member := p.rows[i].member; member != nil {
			layout.members = append(layout.members, shownAt{*member, len(layout.rows) - 1})
		}
		p.rows[i].set(widest, verdictWidth)
		p.rows[i].height = max(p.rows[i].height, lowest/float64(len(p.rows)))
		layout.rows[len(layout.rows)-1] += p.rows[i].height
	}
	starts = append(starts, len(p.rows))
	if sum(layout.rows) > tall {
		layout.head += small.leading()
	}
	title := p.title()
	layout.draw = func(c *canvas, from, to int) {
		c.title(title, words.Joined(" · ", continued(p.rows, starts[from]), p.caption))
		if layout.head > titleHeight {
			r.drawLabels(c, layout.head-6)
		}
		bottom := p.drawRows(c, r, p.rows[starts[from]:starts[to]], layout.head, banded)
		r.draw(c, bottom)
		keys.draw(c, bottom+rulerHeight)
	}
	return layout
}

// continued names the heading under which the row at a page's top stands.
func continued(rows []changeRow, top int) string {
	for i := top - 1; i >= 0 && rows[top].heading == ""; i-- {
		if rows[i].heading != "" {
			return rows[i].heading + ", continued"
		}
	}
	return ""
}

// withNotes returns the plot and the notes on it. The notes go first if the plot runs over pages.
func (p changePlot) withNotes(notes []content.Note) []part {
	plots, below := p.parts(), paragraphs(noteTexts(notes))
	if heightOf(plots) > pageRoom {
		below.follows = false
		return append([]part{below}, plots...)
	}
	return append(plots, below)
}

// drawRows draws each run of rows between headings on its own backdrop, and returns where they end.
func (p changePlot) drawRows(c *canvas, r ruler, rows []changeRow, y float64, banded bool) float64 {
	for i, row := range rows {
		if row.heading == "" && (i == 0 || rows[i-1].heading != "") {
			bottom := y
			for j := i; j < len(rows) && rows[j].heading == ""; j++ {
				bottom += rows[j].height
			}
			p.drawBackdrop(c, r, y, bottom, banded)
		}
		row.draw(c, r, y)
		y += row.height
	}
	return y
}

func (p changePlot) drawBackdrop(c *canvas, r ruler, top, bottom float64, banded bool) {
	r.drawGrid(c, top, bottom)
	if banded {
		c.rectangle(r.Place(-p.settings.Margin), top, r.Place(p.settings.Margin), bottom, marginColor)
	}
	c.line(r.Place(0), top, r.Place(0), bottom, stroke(slate, 0.8))
}

var marginColor = drawing.Color{R: slate.R, G: slate.G, B: slate.B, A: 0x16}
