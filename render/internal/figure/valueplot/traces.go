package valueplot

import (
	"cmp"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/stats"
	"github.com/benchsig/benchsig/verdict"
)

const (
	// driftRuns is the least runs in which drift can be seen.
	driftRuns = 8
	// mostPoints is the most runs that a trace shows one by one.
	mostPoints = 200
)

// trace is one small plot of values in run order.
type trace struct {
	label  string
	color  drawing.Color
	values []float64
	extent axis.Range
	// stretches sum up a trace that is too long to show run by run.
	stretches []stats.Summary
}

func newTrace(v variant, values []float64, extent axis.Range) trace {
	const stretches = 50
	t := trace{label: phrase.Clean(v.Label), color: v.look.Color, values: values, extent: extent}
	if len(values) > mostPoints {
		t.extent = axis.Range{}
		for i := range stretches {
			s := stats.Summarize(values[i*len(values)/stretches : (i+1)*len(values)/stretches])
			t.stretches = append(t.stretches, s)
			t.extent.Add(s.Mean-s.SD, s.Mean+s.SD)
		}
	}
	return t
}

// RunOrder shows drift: each variant's kept runs in order, with the mean of each quarter.
// A minor section has it only where the runs were found to wander.
func (x Plots) RunOrder() layout.Part {
	wanders := func(c verdict.Comparison) bool { return c.Evidence != nil && c.Evidence.Wanders }
	if x.Minor && !slices.ContainsFunc(x.Comparisons, wanders) {
		return layout.Part{}
	}
	var traces []trace
	for _, v := range x.variants {
		if len(v.kept) > 1 {
			traces = append(traces, newTrace(v, v.kept, v.extent))
		}
	}
	if !slices.ContainsFunc(traces, func(t trace) bool { return len(t.values) >= driftRuns && t.extent.High > t.extent.Low }) {
		return layout.Part{}
	}
	return tracePlot{"Runs in their order", phrase.Unit(x.Experiment), x.Better, axis.Linear, traces, x.Minor}.part()
}

// Pairs shows what a paired test sees: the change within each pair of runs.
func (x Plots) Pairs() layout.Part {
	i := slices.IndexFunc(x.variants, func(v variant) bool { return v.Label == x.Baseline })
	if !x.Settings.Paired || i < 0 {
		return layout.Part{}
	}
	plot := tracePlot{title: "Change within each pair", unit: "against " + phrase.Brief(x.Baseline), better: x.Better, kind: axis.Percent, minor: x.Minor}
	baseline := x.variants[i]
	if slices.ContainsFunc(baseline.kept, func(value float64) bool { return value <= 0 }) {
		plot.unit, plot.kind = phrase.Unit(x.Experiment)+" "+plot.unit, axis.Linear
	}
	partners := make(map[int]bench.Run, len(baseline.Runs))
	for j, run := range baseline.Runs {
		partners[pairKey(run, j)] = run
	}
	for _, v := range x.variants {
		var changes []float64
		var extent axis.Range
		for j, after := range v.Runs {
			if before, paired := partners[pairKey(after, j)]; paired && before.Status == bench.Kept && after.Status == bench.Kept {
				change := after.Value - before.Value
				if plot.kind == axis.Percent {
					change /= before.Value
				}
				changes = append(changes, change)
				extent.Add(0, change)
			}
		}
		if !v.IsBaseline && len(changes) > 1 {
			plot.traces = append(plot.traces, newTrace(v, changes, extent))
		}
	}
	return plot.part()
}

// pairKey is a run's round or, without one, its place in its series.
func pairKey(run bench.Run, index int) int { return cmp.Or(run.Round, index+1) }

// tracePlot is a grid of traces.
type tracePlot struct {
	title, unit string
	better      bench.Direction
	kind        axis.Kind
	traces      []trace
	minor       bool
}

// scales gives the traces one scale, unless they lie so far apart that each would be a flat line on it.
func (p tracePlot) scales(height float64) (scales []canvas.YAxis, shared bool) {
	const farApart = 6
	var all, tops axis.Range
	widest := 0.0
	for _, t := range p.traces {
		all.Add(t.extent.Low, t.extent.High)
		tops.Add(t.extent.High)
		widest = max(widest, t.extent.High-t.extent.Low)
	}
	shared = all.High-all.Low <= farApart*widest && !tops.Spans(logSpan)
	for _, t := range p.traces {
		if shared {
			t.extent = all
		}
		scales = append(scales, canvas.NewYAxis(axis.New(p.kind, t.extent, 0.1, height, 0)))
	}
	return scales, shared
}

func (p tracePlot) part() layout.Part {
	const gap, captionHeight = 7, 16
	if len(p.traces) == 0 {
		return layout.Part{}
	}
	height := 40.0
	if len(p.traces) <= 3 && !p.minor {
		height = 60
	}
	scales, shared := p.scales(height)
	margin, apart, across := 0.0, "", 5
	for _, ax := range scales {
		margin = max(margin, ax.Width())
	}
	indent, inset := margin, 0.0
	if !shared {
		indent, inset, apart, across = 0, margin, "each on its own scale", 3
	}
	rows := (len(p.traces) + across - 1) / across
	across = (len(p.traces) + rows - 1) / rows
	pitch := (canvas.FullWidth - indent + gap) / float64(across)
	caption := words.Joined(" · ", words.Measure(p.unit, p.better), apart)
	if slices.ContainsFunc(p.traces, func(t trace) bool { return len(t.values) >= driftRuns }) {
		caption += " · steps are the means of quarters"
	}
	if slices.ContainsFunc(p.traces, func(t trace) bool { return t.stretches != nil }) {
		caption += " · band: ± sd"
	}
	draw := func(c *canvas.Canvas, from, to int) {
		c.Title(p.title, caption)
		for i := from * across; i < min(to*across, len(p.traces)); i++ {
			cell := *c
			cell.Top += canvas.TitleHeight + float64(i/across-from)*(height+captionHeight)
			x := canvas.Left + indent + float64(i%across)*pitch + inset
			width := pitch - gap - inset
			p.traces[i].draw(&cell, scales[i], x, x+width)
			if !shared || i%across == 0 {
				scales[i].DrawLabels(&cell, x)
			}
			cell.Beside(x, height+7, style.Small.In(style.Slate).Passage(p.traces[i].label, width, 1))
			c.Shapes = cell.Shapes
		}
	}
	return layout.Part{Head: canvas.TitleHeight, Foot: -4, Rows: slices.Repeat([]float64{height + captionHeight}, rows), Draw: draw}
}

func (t trace) draw(c *canvas.Canvas, ax canvas.YAxis, from, to float64) {
	const mostDotted, padding = 30, 4
	c.Rectangle(from, ax.To, to, ax.From, style.Wash)
	ax.DrawGrid(c, from, to)
	if ax.Low < 0 && ax.High > 0 {
		c.Line(from, ax.Place(0), to, ax.Place(0), style.Stroke(style.Slate, 0.7))
	}
	n := len(t.values)
	place := func(run float64) float64 { return from + padding + (to-from-2*padding)*run/float64(n-1) }
	if t.stretches != nil {
		t.drawBand(c, ax, place)
	} else {
		points := make([]drawing.Point, n)
		for i, value := range t.values {
			if points[i] = canvas.At(place(float64(i)), ax.Place(value)); n <= mostDotted {
				c.Mark(points[i].X, points[i].Y, style.Solid(style.Circle, 1.5, t.color), "")
			}
			if value > ax.High {
				c.Mark(points[i].X, points[i].Y, style.Solid(style.Triangle, 2.2, t.color), "")
			} else if value < ax.Low {
				c.Mark(points[i].X, points[i].Y, style.Solid(style.Wedge, 2.2, t.color), "")
			}
		}
		c.Polyline(style.Stroke(t.color, 0.7), points...)
	}
	// The quarters are those of the drift check: the longer ones come first.
	for quarter, start := 0, 0; n >= driftRuns && quarter < 4; quarter++ {
		end := start + (n+3-quarter)/4
		if mean := stats.Summarize(t.values[start:end]).Mean; ax.Holds(mean) {
			y := ax.Place(mean)
			c.Line(max(place(float64(start)-0.5), from), y, min(place(float64(end)-0.5), to), y, style.Stroke(style.Ink, 1))
		}
		start = end
	}
}

// drawBand shows the mean and the sd of each stretch.
func (t trace) drawBand(c *canvas.Canvas, ax canvas.YAxis, place func(run float64) float64) {
	var highs, lows, means []drawing.Point
	for i, s := range t.stretches {
		x := place(float64(i*(len(t.values)-1)) / float64(len(t.stretches)-1))
		highs = append(highs, canvas.At(x, ax.Place(s.Mean+s.SD)))
		lows = append(lows, canvas.At(x, ax.Place(s.Mean-s.SD)))
		means = append(means, canvas.At(x, ax.Place(s.Mean)))
	}
	slices.Reverse(lows)
	c.Path(drawing.Path{Points: append(highs, lows...), Closed: true, Paint: drawing.Paint{Fill: style.Faded(t.color, 0.3)}})
	c.Polyline(style.Stroke(t.color, 0.7), means...)
}
