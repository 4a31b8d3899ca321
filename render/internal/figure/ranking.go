package figure

import (
	"cmp"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// rankings has a plot for each contest over many workloads.
func (f family) rankings(contests []contest) []part {
	var parts []part
	for _, c := range contests {
		// One order cannot rank changes that are better in opposite directions.
		mixed := slices.ContainsFunc(c.rows, func(row changeRow) bool { return row.better != c.rows[0].better })
		if len(c.rows) > manyWorkloads && !mixed {
			parts = append(parts, c.ranking(f.report.Settings, c.rows[0].better))
		}
	}
	return parts
}

// ranking shows any number of workloads in one plot, sorted by their change,
// with the geometric mean as a line across. The extremes are named below it.
func (t contest) ranking(settings verdict.Settings, direction bench.Direction) part {
	const plotHeight, named = 190, 3
	rows := slices.DeleteFunc(slices.Clone(t.rows), func(row changeRow) bool { return row.estimate == nil })
	if len(rows) < 2*named {
		return part{}
	}
	slices.SortStableFunc(rows, func(a, b changeRow) int { return cmp.Compare(*a.estimate, *b.estimate) })
	bottom := titleHeight + plotHeight
	scale := newGauge(axisOfChanges(rows, needRatios(rows), settings.Margin, bottom, titleHeight))
	from := left + scale.width()
	banded := anyInterval(rows) && scale.Place(0)-scale.Place(settings.Margin) > 1.5
	keys := changeLegend(rows, settings, banded)
	meanPaint := stroke(ink, 1, 4, 2.5)
	if len(t.means) == 1 {
		keys.add(true, key{label: "geometric mean, " + words.Change(t.means[0].Change), line: meanPaint})
	}
	namesHeight := named*small.leading() + 7
	return block(bottom+namesHeight+keys.height(), func(c *canvas) {
		c.title(t.title(), words.Measure(words.Count(len(rows), "workload")+" in order of change", direction))
		scale.drawGrid(c, from, right)
		scale.drawLabels(c, from)
		if banded {
			c.rectangle(from, scale.Place(settings.Margin), right, scale.Place(-settings.Margin), marginColor)
		}
		c.line(from, scale.Place(0), right, scale.Place(0), stroke(slate, 0.8))
		drawRanked(c, rows, scale, from)
		if len(t.means) == 1 {
			c.line(from, scale.Place(t.means[0].Change), right, scale.Place(t.means[0].Change), meanPaint)
		}
		for i := range named {
			y := bottom + 4 + (float64(i)+0.5)*small.leading()
			drawExtreme(c, from, y, rows[i], drawing.Left)
			drawExtreme(c, right, y, rows[len(rows)-1-i], drawing.Right)
		}
		keys.draw(c, bottom+namesHeight)
	})
}

func drawRanked(c *canvas, rows []changeRow, scale gauge, from float64) {
	pitch := (right - from) / float64(len(rows))
	radius, width := min(max(pitch/2.2, 1.3), 2.8), min(max(pitch/3, 0.5), 1.4)
	place := func(i int) float64 { return from + (float64(i)+0.5)*pitch }
	for i, row := range rows {
		span := verdict.Interval{High: *row.estimate}
		if row.interval != nil {
			span = *row.interval
		}
		c.line(place(i), scale.Place(span.Low), place(i), scale.Place(span.High), stroke(faded(row.color(), 0.45), width))
	}
	for i, row := range rows {
		c.mark(place(i), scale.Place(*row.estimate), row.symbol(radius), row.hint())
	}
}

func drawExtreme(c *canvas, x, y float64, row changeRow, align drawing.Align) {
	const room = fullWidth/2 - 40
	p := small.aligned(align)
	if row.Outcome == verdict.Significant {
		p = p.bold().in(row.color())
	}
	change := ": " + words.Change(*row.estimate)
	if row.Obstacle == "" {
		change += ", " + outcomeName(row.Outcome)
	}
	c.text(x, y, p.Fit(row.label, room-p.Width(change))+change, p)
}
