// Package sweepplot draws workloads that are steps of one setting as lines.
package sweepplot

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/internal/sweep"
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

type plot struct {
	content.Family
	looks style.Looks
	alpha float64
}

// Part draws a line for each variant, where the workloads are steps of clients, sizes or the like.
func Part(family content.Family, looks style.Looks, settings verdict.Settings) layout.Part {
	const mostPlots, gap = 12, 18
	p := plot{family, looks, settings.Alpha}
	names := make([]string, len(p.Experiments))
	for i, e := range p.Experiments {
		names[i] = phrase.Clean(p.Workload(e))
	}
	sweeps := slices.DeleteFunc(sweep.Find(names), func(s sweep.Sweep) bool {
		return slices.ContainsFunc(s.Steps, func(t sweep.Step) bool { return p.Experiments[t.Index].Unit != p.Experiments[s.Steps[0].Index].Unit })
	})
	keys := p.legend()
	if len(sweeps) == 0 || len(sweeps) > mostPlots || keys.Height() > canvas.PageHeight/2 {
		return layout.Part{}
	}
	across, height := 2, 175.0
	if len(sweeps) == 1 {
		across, height = 1, 215
	}
	if p.Experiments[0].Secondary {
		height = 130
	}
	scaleSteps := p.scaleSteps(sweeps)
	pitch := (canvas.FullWidth + gap) / float64(across)
	part := layout.Part{Foot: keys.Height(), Rows: slices.Repeat([]float64{height}, (len(sweeps)+across-1)/across)}
	part.Draw = func(c *canvas.Canvas, from, to int) {
		for i := from * across; i < min(to*across, len(sweeps)); i++ {
			x, y := canvas.Left+float64(i%across)*pitch, float64(i/across-from)*height
			p.drawSweep(c, sweeps[i], scaleSteps[i], canvas.At(x, y), canvas.At(x+pitch-gap, y+height))
		}
		keys.Draw(c, float64(to-from)*height-3)
	}
	return part
}

// symbolOf is hollow for a figure that has no spread behind it.
func symbolOf(series verdict.Series, l style.Look) style.Symbol {
	if series.SD == nil {
		return style.Hollow(l.Shape, 2.7, l.Color)
	}
	return style.Solid(l.Shape, 2.7, l.Color)
}

func (p plot) legend() canvas.Legend {
	keys := canvas.Legend{Pen: style.Small}
	seen := map[string]bool{}
	intervals, singles := false, false
	for _, e := range p.Experiments {
		for _, series := range e.Series {
			intervals, singles = intervals || series.MeanInterval != nil, singles || series.SD == nil
			if l := p.looks.Of(series); !seen[series.Label] {
				seen[series.Label] = true
				keys.Keys = append(keys.Keys, canvas.Key{Label: phrase.Clean(series.Label), Symbol: symbolOf(series, l), Line: l.Line(1.3)})
			}
		}
	}
	keys.Add(intervals, canvas.Key{Label: words.Level(p.alpha) + " interval of the mean", Symbol: style.Symbol{Shape: style.Upright, Radius: 3.5, Paint: style.Stroke(style.Muted, 1)}})
	keys.Add(singles, canvas.Key{Label: "hollow: no spread known", Symbol: style.Hollow(style.Circle, 2.4, style.Muted)})
	return keys
}

// scaleSteps returns the steps that the vertical axis of each sweep must hold.
// Sweeps of like size share an axis, so that they can be compared by eye.
func (p plot) scaleSteps(sweeps []sweep.Sweep) [][]sweep.Step {
	const alike = 3
	own := make([][]sweep.Step, len(sweeps))
	var tops axis.Range
	oneUnit := true
	for i, s := range sweeps {
		own[i] = s.Steps
		tops.Add(p.valueAxis(s.Steps, 1, 0).High)
		oneUnit = oneUnit && p.Experiments[s.Steps[0].Index].Unit == p.Experiments[own[0][0].Index].Unit
	}
	if !oneUnit || tops.Spans(alike) {
		return own
	}
	return slices.Repeat([][]sweep.Step{slices.Concat(own...)}, len(sweeps))
}

// valueAxis starts at zero, so that the gap between two lines is in proportion.
func (p plot) valueAxis(steps []sweep.Step, bottom, top float64) canvas.YAxis {
	const logSpan = 60
	var means, values axis.Range
	for _, t := range steps {
		for _, series := range p.Experiments[t.Index].Series {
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
		return canvas.NewYAxis(axis.New(axis.Log, means, 0.07, bottom, top))
	}
	return canvas.NewYAxis(axis.New(axis.Linear, values, 0.06, bottom, top))
}

func (p plot) drawSweep(c *canvas.Canvas, s sweep.Sweep, scaleSteps []sweep.Step, topLeft, bottomRight drawing.Point) {
	first := p.Experiments[s.Steps[0].Index]
	floor := bottomRight.Y - canvas.XAxisHeight - 7
	vertical := p.valueAxis(scaleSteps, floor, topLeft.Y+canvas.TitleHeight+style.Small.Leading())
	from, to := topLeft.X+vertical.Width(), bottomRight.X
	var amounts axis.Range
	for _, t := range s.Steps {
		amounts.Add(t.Value)
	}
	kind, title, caption := axis.Linear, words.Measure(phrase.Unit(first), first.Better), s.Name
	if s.Multiplies() {
		kind, caption = axis.Log, caption+" (log scale)"
	}
	if vertical.Kind == axis.Log {
		title += " (log scale)"
	}
	horizontal := axis.New(kind, amounts, 0, from+14, to-14)
	if width := to - topLeft.X; s.Setting == "" {
		c.Passage(topLeft.X, topLeft.Y+style.Small.Leading()/2, style.Body.Bolded().Passage(title, width, 1))
	} else {
		c.Passage(topLeft.X, topLeft.Y, append(style.Body.Bolded().Passage(s.Setting, width, 1), style.Small.In(style.Slate).Passage(title, width, 1)...))
	}
	c.Beside((from+to)/2, floor+20.5, style.Small.In(style.Slate).Aligned(drawing.Center).Passage(caption, to-from, 1))
	vertical.DrawGrid(c, from, to)
	vertical.DrawLabels(c, from)
	c.Line(from, floor, to, floor, style.Stroke(style.Rule, 0.7))
	free := math.Inf(-1)
	for _, t := range s.Steps {
		x, half := horizontal.Place(t.Value), style.Small.Width(t.Text)/2
		c.Line(x, floor, x, floor+2.5, style.Stroke(style.Rule, 0.7))
		// The label of a step at either end is nudged to stay inside the plot.
		if x = max(min(x, to+4-half), topLeft.X+half); x-half >= free && 2*half < to-from {
			c.Text(x, floor+9, t.Text, style.Small.In(style.Muted).Aligned(drawing.Center))
			free = x + half + 5
		}
	}
	p.drawLines(c, s, horizontal, vertical.Axis)
}

func (p plot) drawLines(c *canvas.Canvas, s sweep.Sweep, horizontal, vertical axis.Axis) {
	var lines []drawing.Path
	index := map[string]int{}
	marks := canvas.Canvas{Top: c.Top}
	for _, t := range s.Steps {
		e, x := p.Experiments[t.Index], horizontal.Place(t.Value)
		for _, series := range e.Series {
			if series.Mean == nil {
				continue
			}
			l, y := p.looks.Of(series), vertical.Place(*series.Mean)
			if _, seen := index[series.Label]; !seen {
				index[series.Label], lines = len(lines), append(lines, drawing.Path{Paint: l.Line(1.3)})
			}
			line := &lines[index[series.Label]]
			line.Points = append(line.Points, canvas.At(x, y))
			if interval := series.MeanInterval; interval != nil {
				low, high := vertical.Place(interval.Low), vertical.Place(interval.High)
				marks.Polyline(style.Stroke(l.Color, 0.8), canvas.At(x-2, low), canvas.At(x+2, low), canvas.At(x, low), canvas.At(x, high), canvas.At(x-2, high), canvas.At(x+2, high))
			}
			marks.Mark(x, y, symbolOf(series, l), phrase.Brief(phrase.Clean(p.Workload(e)))+"\n"+phrase.MeanHint(series, e))
		}
	}
	for _, line := range lines {
		c.Path(line)
	}
	c.Shapes = append(c.Shapes, marks.Shapes...)
}
