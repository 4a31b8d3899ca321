// Package changeplot draws changes against a baseline: as rows with intervals, or ranked where there are many.
package changeplot

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Plot is a forest plot: each row has a label, a change with its interval, and the verdict.
type Plot struct {
	Settings verdict.Settings
	Rows     []Row
	// Of and against name the candidate and the baseline, where all rows share them.
	Of, Against string
	caption     string
	// better, ratios and mirrored follow from the rows.
	better           bench.Direction
	ratios, mirrored bool
	// unit is set where the rows hold plain differences.
	unit string
}

// axisOfChanges holds zero and every estimate. It holds the intervals too, bar
// those so wide that they would flatten the rest, and the margin where that is near.
func axisOfChanges(rows []Row, ratios bool, margin, from, to float64) axis.Axis {
	var estimates axis.Range
	var widths []float64
	estimates.Add(0)
	for _, row := range rows {
		if row.estimate != nil {
			estimates.Add(*row.estimate)
		}
		if row.Span != nil {
			widths = append(widths, row.Span.High-row.Span.Low)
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
		if row.Span != nil {
			values.Add(max(row.Span.Low, estimates.Low-reach, floor), min(row.Span.High, estimates.High+reach))
		}
	}
	if margin < 0.5 && (values.High == values.Low || margin < 8*(values.High-values.Low)) {
		values.Add(-margin, margin)
	}
	return axis.New(kind, values, 0.07, from, to)
}

func (p Plot) scale(from, to float64) canvas.XAxis {
	caption := "change"
	if p.mirrored {
		caption = "change for the better"
	}
	if p.unit == "" {
		return canvas.NewXAxis(axisOfChanges(p.Rows, p.ratios, p.Settings.Margin, from, to), caption, p.better)
	}
	var values axis.Range
	for _, row := range p.Rows {
		values.Add(0, *row.estimate, -*row.estimate/20)
	}
	return canvas.NewXAxis(axis.New(axis.Linear, values, 0.07, from, to), p.unit, p.better)
}

func (p Plot) title() string {
	title := "Change"
	switch {
	case p.unit != "":
		title = "Difference"
	case p.Settings.Test == verdict.MannWhitney:
		title = "Shift"
	case p.Settings.Paired:
		title = "Paired change"
	}
	rest := " against " + cmp.Or(p.Against, "each baseline")
	if anyInterval(p.Rows) {
		rest += ", with " + words.Level(p.Settings.Alpha) + " interval"
	}
	if full := words.Joined(" of ", title, p.Of) + rest; style.Heading.Width(full) < canvas.FullWidth-10 {
		return full
	}
	return title + rest
}

func anyInterval(rows []Row) bool {
	return slices.ContainsFunc(rows, func(row Row) bool { return row.Span != nil })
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
func changeLegend(rows []Row, settings verdict.Settings, banded bool) canvas.Legend {
	l := canvas.Legend{Pen: style.Tiny}
	for _, outcome := range outcomes {
		occurs := slices.ContainsFunc(rows, func(row Row) bool { return row.Outcome == outcome && row.estimate != nil && !row.overall })
		l.Add(occurs, canvas.Key{Label: outcomeName(outcome), Symbol: style.OutcomeSymbol(outcome, style.Slate, 2.4)})
	}
	for _, row := range rows {
		l.Add(row.overall, canvas.Key{Label: "geometric mean", Symbol: style.Solid(style.Diamond, 2.8, style.Ink)})
		l.Add(row.assumed && row.Span != nil, canvas.Key{Label: "interval from assumed noise", Line: row.whisker(style.Slate)})
	}
	l.Add(banded, canvas.Key{Label: fmt.Sprintf("margin, ±%s", words.Setting(settings.Margin)), Symbol: style.Solid(style.Square, 3.6, style.Faded(style.Slate, 0.16))})
	return l
}

// columns returns the width of the widest label, and the room for the verdicts.
func (p Plot) columns() (labels, verdicts float64) {
	const widestVerdict, widestDetail, narrowestPlot = 230, 170, 185
	for _, row := range p.Rows {
		if row.Heading == "" {
			labels = max(labels, row.labelPen().Width(row.Label), style.Tiny.Width(row.Sublabel))
			verdicts = max(verdicts, row.verdictPen().Width(row.Wording), min(style.Tiny.Width(row.Detail), widestDetail))
		}
	}
	return labels, min(verdicts, widestVerdict, canvas.FullWidth-narrowestPlot-min(labels, style.WidestLabel))
}

func (p Plot) part() layout.Part {
	// In a plot taller than this, the axis at the foot is out of sight from the top.
	const tall = 400
	const lowest = 26
	widest, verdictWidth := p.columns()
	ax := p.scale(canvas.Left+min(widest, style.WidestLabel)+10, canvas.Right-verdictWidth-10)
	banded := anyInterval(p.Rows) && ax.Place(p.Settings.Margin)-ax.Place(0) > 1.5
	keys := changeLegend(p.Rows, p.Settings, banded)
	part := layout.Part{Head: canvas.TitleHeight, Foot: canvas.XAxisHeight + keys.Height()}
	// A heading is joined to the row below it, so that a page never ends on one.
	var starts []int
	for i := range p.Rows {
		if i == 0 || p.Rows[i-1].Heading == "" {
			starts, part.Rows = append(starts, i), append(part.Rows, 0)
		}
		if member := p.Rows[i].Member; member != nil {
			part.Members = append(part.Members, layout.ShownAt{Experiment: *member, Row: len(part.Rows) - 1})
		}
		p.Rows[i].set(widest, verdictWidth)
		p.Rows[i].height = max(p.Rows[i].height, lowest/float64(len(p.Rows)))
		part.Rows[len(part.Rows)-1] += p.Rows[i].height
	}
	starts = append(starts, len(p.Rows))
	if layout.Sum(part.Rows) > tall {
		part.Head += style.Small.Leading()
	}
	title := p.title()
	part.Draw = func(c *canvas.Canvas, from, to int) {
		c.Title(title, words.Joined(" · ", continued(p.Rows, starts[from]), p.caption))
		if part.Head > canvas.TitleHeight {
			ax.DrawLabels(c, part.Head-6)
		}
		bottom := p.drawRows(c, ax, p.Rows[starts[from]:starts[to]], part.Head, banded)
		ax.Draw(c, bottom)
		keys.Draw(c, bottom+canvas.XAxisHeight)
	}
	return part
}

// continued names the heading under which the row at a page's top stands.
func continued(rows []Row, top int) string {
	for i := top - 1; i >= 0 && rows[top].Heading == ""; i-- {
		if rows[i].Heading != "" {
			return rows[i].Heading + ", continued"
		}
	}
	return ""
}

// WithNotes returns the plot and the notes on it. The notes go first if the plot runs over pages.
func (p Plot) WithNotes(notes []content.Note) []layout.Part {
	plots, below := p.Parts(), layout.Paragraphs(phrase.Notes(notes))
	if layout.HeightOf(plots) > layout.PageRoom {
		below.Follows = false
		return append([]layout.Part{below}, plots...)
	}
	return append(plots, below)
}

// drawRows draws each run of rows between headings on its own backdrop, and returns where they end.
func (p Plot) drawRows(c *canvas.Canvas, ax canvas.XAxis, rows []Row, y float64, banded bool) float64 {
	for i, row := range rows {
		if row.Heading == "" && (i == 0 || rows[i-1].Heading != "") {
			bottom := y
			for j := i; j < len(rows) && rows[j].Heading == ""; j++ {
				bottom += rows[j].height
			}
			p.drawBackdrop(c, ax, y, bottom, banded)
		}
		row.draw(c, ax, y)
		y += row.height
	}
	return y
}

func (p Plot) drawBackdrop(c *canvas.Canvas, ax canvas.XAxis, top, bottom float64, banded bool) {
	ax.DrawGrid(c, top, bottom)
	if banded {
		c.Rectangle(ax.Place(-p.Settings.Margin), top, ax.Place(p.Settings.Margin), bottom, marginColor)
	}
	c.Line(ax.Place(0), top, ax.Place(0), bottom, style.Stroke(style.Slate, 0.8))
}

var marginColor = drawing.Color{R: style.Slate.R, G: style.Slate.G, B: style.Slate.B, A: 0x16}

// OfExperiment plots each candidate of one experiment against the baseline, with the two means if no table gives them.
func OfExperiment(e *verdict.Experiment, settings verdict.Settings, verdicts content.Verdicts, withMeans bool) []layout.Part {
	plot := Plot{Settings: settings, Against: phrase.Brief(e.Baseline)}
	// Without a positive baseline there is no ratio, and the plain differences stand in.
	if !slices.ContainsFunc(e.Comparisons, func(c verdict.Comparison) bool { return c.Change != nil || c.Difference == nil }) {
		plot.unit = phrase.Unit(e)
	}
	for _, row := range RowsOf(e, settings, verdicts) {
		if row.strong = true; !withMeans {
			row.Detail = ""
		}
		if plot.unit != "" {
			row.estimate, row.Span = row.Difference, nil
		}
		plot.Rows = append(plot.Rows, row)
	}
	return plot.Parts()
}
