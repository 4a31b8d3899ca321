package figure

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/internal/sweep"
	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// sweep draws a line for each variant, where the workloads are steps of clients, sizes or the like.
func (f family) sweep() part {
	const mostPlots, gap = 12, 18
	names := make([]string, len(f.Experiments))
	for i, e := range f.Experiments {
		names[i] = clean(f.Workload(e))
	}
	sweeps := slices.DeleteFunc(sweep.Find(names), func(s sweep.Sweep) bool {
		return slices.ContainsFunc(s.Steps, func(t sweep.Step) bool { return f.Experiments[t.Index].Unit != f.Experiments[s.Steps[0].Index].Unit })
	})
	keys := f.sweepLegend()
	if len(sweeps) == 0 || len(sweeps) > mostPlots || keys.height() > pageHeight/2 {
		return part{}
	}
	across, height := 2, 175.0
	if len(sweeps) == 1 {
		across, height = 1, 215
	}
	if f.Experiments[0].Secondary {
		height = 130
	}
	scaleSteps := f.scaleSteps(sweeps)
	pitch := (fullWidth + gap) / float64(across)
	layout := part{foot: keys.height(), rows: slices.Repeat([]float64{height}, (len(sweeps)+across-1)/across)}
	layout.draw = func(c *canvas, from, to int) {
		for i := from * across; i < min(to*across, len(sweeps)); i++ {
			x, y := left+float64(i%across)*pitch, float64(i/across-from)*height
			f.drawSweep(c, sweeps[i], scaleSteps[i], at(x, y), at(x+pitch-gap, y+height))
		}
		keys.draw(c, float64(to-from)*height-3)
	}
	return layout
}

// sweepSymbol is hollow for a figure that has no spread behind it.
func sweepSymbol(series verdict.Series, l look) symbol {
	if series.SD == nil {
		return hollow(l.shape, 2.7, l.color)
	}
	return solid(l.shape, 2.7, l.color)
}

func (f family) sweepLegend() legend {
	keys := legend{pen: small}
	seen := map[string]bool{}
	intervals, singles := false, false
	for _, e := range f.Experiments {
		for _, series := range e.Series {
			intervals, singles = intervals || series.MeanInterval != nil, singles || series.SD == nil
			if l := f.wardrobe.look(series); !seen[series.Label] {
				seen[series.Label] = true
				keys.keys = append(keys.keys, key{clean(series.Label), sweepSymbol(series, l), l.line(1.3)})
			}
		}
	}
	keys.add(intervals, key{label: words.Level(f.report.Settings.Alpha) + " interval of the mean", symbol: symbol{upright, 3.5, stroke(muted, 1)}})
	keys.add(singles, key{label: "hollow: no spread known", symbol: hollow(circle, 2.4, muted)})
	return keys
}

// scaleSteps returns the steps that the vertical axis of each sweep must hold.
// Sweeps of like size share an axis, so that they can be compared by eye.
func (f family) scaleSteps(sweeps []sweep.Sweep) [][]sweep.Step {
	const alike = 3
	own := make([][]sweep.Step, len(sweeps))
	var tops axis.Range
	oneUnit := true
	for i, s := range sweeps {
		own[i] = s.Steps
		tops.Add(f.sweepGauge(s.Steps, 1, 0).High)
		oneUnit = oneUnit && f.Experiments[s.Steps[0].Index].Unit == f.Experiments[own[0][0].Index].Unit
	}
	if !oneUnit || tops.Spans(alike) {
		return own
	}
	return slices.Repeat([][]sweep.Step{slices.Concat(own...)}, len(sweeps))
}

// sweepGauge starts at zero, so that the gap between two lines is in proportion.
func (f family) sweepGauge(steps []sweep.Step, bottom, top float64) gauge {
	const logSpan = 60
	var means, values axis.Range
	for _, t := range steps {
		for _, series := range f.Experiments[t.Index].Series {
			if series.Mean != nil {
				means.Add(*series.Mean)
				values.Add(0, *series.Mean)
			}
			if series.MeanInterval != nil && series.Mean != nil {
				values.Add(min(series.MeanInterval.High, 1.25**series.Mean))
			}
		}
	}
	if means.Spans(logSpan) {
		return newGauge(axis.New(axis.Log, means, 0.07, bottom, top))
	}
	return newGauge(axis.New(axis.Linear, values, 0.06, bottom, top))
}

func (f family) drawSweep(c *canvas, s sweep.Sweep, scaleSteps []sweep.Step, topLeft, bottomRight drawing.Point) {
	first := f.Experiments[s.Steps[0].Index]
	floor := bottomRight.Y - rulerHeight - 7
	vertical := f.sweepGauge(scaleSteps, floor, topLeft.Y+titleHeight+small.leading())
	from, to := topLeft.X+vertical.width(), bottomRight.X
	var amounts axis.Range
	for _, t := range s.Steps {
		amounts.Add(t.Value)
	}
	kind, title, caption := axis.Linear, words.Measure(unitOf(first), first.Better), s.Name
	if s.Multiplies() {
		kind, caption = axis.Log, caption+" (log scale)"
	}
	if vertical.Kind == axis.Log {
		title += " (log scale)"
	}
	horizontal := axis.New(kind, amounts, 0, from+14, to-14)
	if width := to - topLeft.X; s.Setting == "" {
		c.passage(topLeft.X, topLeft.Y+small.leading()/2, body.bold().wrap(title, width, 1))
	} else {
		c.passage(topLeft.X, topLeft.Y, append(body.bold().wrap(s.Setting, width, 1), small.in(slate).wrap(title, width, 1)...))
	}
	c.beside((from+to)/2, floor+20.5, small.in(slate).aligned(drawing.Center).wrap(caption, to-from, 1))
	vertical.drawGrid(c, from, to)
	vertical.drawLabels(c, from)
	c.line(from, floor, to, floor, stroke(rule, 0.7))
	free := math.Inf(-1)
	for _, t := range s.Steps {
		x, half := horizontal.Place(t.Value), small.Width(t.Text)/2
		c.line(x, floor, x, floor+2.5, stroke(rule, 0.7))
		// The label of a step at either end is nudged to stay inside the plot.
		if x = max(min(x, to+4-half), topLeft.X+half); x-half >= free && 2*half < to-from {
			c.text(x, floor+9, t.Text, small.in(muted).aligned(drawing.Center))
			free = x + half + 5
		}
	}
	f.drawLines(c, s, horizontal, vertical.Axis)
}

func (f family) drawLines(c *canvas, s sweep.Sweep, horizontal, vertical axis.Axis) {
	var lines []drawing.Path
	index := map[string]int{}
	marks := canvas{top: c.top}
	for _, t := range s.Steps {
		e, x := f.Experiments[t.Index], horizontal.Place(t.Value)
		for _, series := range e.Series {
			if series.Mean == nil {
				continue
			}
			l, y := f.wardrobe.look(series), vertical.Place(*series.Mean)
			if _, seen := index[series.Label]; !seen {
				index[series.Label], lines = len(lines), append(lines, drawing.Path{Paint: l.line(1.3)})
			}
			line := &lines[index[series.Label]]
			line.Points = append(line.Points, at(x, y))
			if interval := series.MeanInterval; interval != nil {
				low, high := vertical.Place(interval.Low), vertical.Place(interval.High)
				marks.polyline(stroke(l.color, 0.8), at(x-2, low), at(x+2, low), at(x, low), at(x, high), at(x-2, high), at(x+2, high))
			}
			marks.mark(x, y, sweepSymbol(series, l), brief(clean(f.Workload(e)))+"\n"+meanHint(series, e))
		}
	}
	for _, line := range lines {
		c.path(line)
	}
	c.shapes = append(c.shapes, marks.shapes...)
}
