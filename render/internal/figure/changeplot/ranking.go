package changeplot

import (
	"cmp"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// manyWorkloads is the most that a page shows as rows. More are ranked in one plot first.
const manyWorkloads = 24

// Rankings has a plot for each pairing over many workloads.
func Rankings(pairings []Pairing, settings verdict.Settings) []layout.Part {
	var parts []layout.Part
	for _, p := range pairings {
		// One order cannot rank changes that are better in opposite directions.
		mixed := slices.ContainsFunc(p.Rows, func(row Row) bool { return row.better != p.Rows[0].better })
		if len(p.Rows) > manyWorkloads && !mixed {
			parts = append(parts, p.ranking(settings, p.Rows[0].better))
		}
	}
	return parts
}

// ranking shows any number of workloads in one plot, sorted by their change,
// with the geometric mean as a line across. The extremes are named below it.
func (p Pairing) ranking(settings verdict.Settings, direction bench.Direction) layout.Part {
	const plotHeight, named = 190, 3
	rows := slices.DeleteFunc(slices.Clone(p.Rows), func(row Row) bool { return row.estimate == nil })
	if len(rows) < 2*named {
		return layout.Part{}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(*a.estimate, *b.estimate) })
	bottom := canvas.TitleHeight + plotHeight
	scale := canvas.NewYAxis(axisOfChanges(rows, needRatios(rows), settings.Margin, bottom, canvas.TitleHeight))
	from := canvas.Left + scale.Width()
	banded := anyInterval(rows) && scale.Place(0)-scale.Place(settings.Margin) > 1.5
	keys := changeLegend(rows, settings, banded)
	meanPaint := style.Stroke(style.Ink, 1, 4, 2.5)
	if len(p.means) == 1 {
		keys.Add(true, canvas.Key{Label: "geometric mean, " + words.Change(p.means[0].Change), Line: meanPaint})
	}
	namesHeight := named*style.Small.Leading() + 7
	return layout.Block(bottom+namesHeight+keys.Height(), func(c *canvas.Canvas) {
		c.Title(p.Title(), words.Measure(words.Count(len(rows), "workload")+" in order of change", direction))
		scale.DrawGrid(c, from, canvas.Right)
		scale.DrawLabels(c, from)
		if banded {
			c.Rectangle(from, scale.Place(settings.Margin), canvas.Right, scale.Place(-settings.Margin), marginColor)
		}
		c.Line(from, scale.Place(0), canvas.Right, scale.Place(0), style.Stroke(style.Slate, 0.8))
		drawRanked(c, rows, scale, from)
		if len(p.means) == 1 {
			c.Line(from, scale.Place(p.means[0].Change), canvas.Right, scale.Place(p.means[0].Change), meanPaint)
		}
		for i := range named {
			y := bottom + 4 + (float64(i)+0.5)*style.Small.Leading()
			drawExtreme(c, from, y, rows[i], drawing.Left)
			drawExtreme(c, canvas.Right, y, rows[len(rows)-1-i], drawing.Right)
		}
		keys.Draw(c, bottom+namesHeight)
	})
}

func drawRanked(c *canvas.Canvas, rows []Row, scale canvas.YAxis, from float64) {
	pitch := (canvas.Right - from) / float64(len(rows))
	radius, width := min(max(pitch/2.2, 1.3), 2.8), min(max(pitch/3, 0.5), 1.4)
	place := func(i int) float64 { return from + (float64(i)+0.5)*pitch }
	for i, row := range rows {
		span := verdict.Interval{High: *row.estimate}
		if row.Span != nil {
			span = *row.Span
		}
		c.Line(place(i), scale.Place(span.Low), place(i), scale.Place(span.High), style.Stroke(style.Faded(row.color(), 0.45), width))
	}
	for i, row := range rows {
		c.Mark(place(i), scale.Place(*row.estimate), row.symbol(radius), row.hint())
	}
}

func drawExtreme(c *canvas.Canvas, x, y float64, row Row, align drawing.Align) {
	const room = canvas.FullWidth/2 - 40
	p := style.Small.Aligned(align)
	if row.Outcome == verdict.Significant {
		p = p.Bolded().In(row.color())
	}
	change := ": " + words.Change(*row.estimate)
	if row.Obstacle == "" {
		change += ", " + outcomeName(row.Outcome)
	}
	c.Text(x, y, p.Fit(row.Label, room-p.Width(change))+change, p)
}
