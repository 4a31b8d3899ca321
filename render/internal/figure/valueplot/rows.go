package valueplot

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
)

func (p *valuePlot) drawRow(c *canvas.Canvas, i int, top, height float64) {
	v, y := p.variants[i], top+height/2
	if p.labelLeft > 0 {
		c.Line(canvas.Left+1, y, canvas.Left+swatchWidth-6, y, v.look.Line(1.6))
	}
	c.Beside(canvas.Left+p.labelLeft, y, p.labels[i])
	c.Beside(canvas.Right, y, p.gutter(v))
	p.drawFailures(c, v, y)
	switch {
	case v.single():
		p.drawSingle(c, v, y)
	case len(v.Runs) == 0:
		p.drawSummary(c, v, y)
	case p.ridges:
		p.drawRidge(c, i, y+6, y-12)
		p.drawRuns(c, v, y+6, 4.5)
	default:
		p.drawRuns(c, v, y, p.rowHeight()/2-3)
	}
}

// drawFailures puts a cross beside the axis, which a failed run must not stretch.
func (p *valuePlot) drawFailures(c *canvas.Canvas, v variant, y float64) {
	const mostHints = 10
	hint, listed := "", 0
	for i := 0; listed < min(v.failed, mostHints); i++ {
		if v.Runs[i].Status == bench.Failed {
			hint = words.Joined("\n\n", hint, v.hint(i, phrase.Brief(p.Unit)))
			listed++
		}
	}
	if listed > 0 {
		c.Mark(p.scale.To+11, y+style.Small.Leading()/2, failedSymbol, hint)
	}
}

func (p *valuePlot) drawSingle(c *canvas.Canvas, v variant, y float64) {
	x := p.scale.Place(*v.center)
	c.Line(p.scale.Place(0), y, x, y, style.Stroke(v.look.Color, 1.2, 0.1, 2.6))
	c.Mark(x, y, style.Hollow(style.Diamond, 3.8, v.look.Color), phrase.MeanHint(v.Series, p.Experiment))
}

func (p *valuePlot) drawSummary(c *canvas.Canvas, v variant, y float64) {
	if v.center == nil {
		return
	}
	place := p.scale.Place
	if v.MeanInterval != nil {
		c.Line(place(v.MeanInterval.Low), y, place(v.MeanInterval.High), y, intervalPaint(v.look.Color))
	}
	low, high := place(*v.center-*v.SD), place(*v.center+*v.SD)
	c.Polyline(style.Stroke(style.Ink, 0.8), canvas.At(low, y-3.5), canvas.At(low, y+3.5), canvas.At(low, y), canvas.At(high, y), canvas.At(high, y-3.5), canvas.At(high, y+3.5))
	c.Mark(place(*v.center), y, style.Symbol{Shape: style.Circle, Radius: 3.3, Paint: drawing.Paint{Fill: v.look.Color, Stroke: style.White, Width: 0.8}}, phrase.MeanHint(v.Series, p.Experiment))
}

// drawRuns draws the dots within reach of y, and marks their center.
func (p *valuePlot) drawRuns(c *canvas.Canvas, v variant, y, reach float64) {
	radius, opacity := dotSize(len(v.shown))
	radius = min(radius, reach/2.2)
	places := make([]float64, len(v.shown))
	for i, run := range v.shown {
		places[i] = p.scale.Place(v.Runs[run].Value)
	}
	unit := phrase.Brief(p.Unit)
	for i, offset := range swarm(places, 2*radius, reach-radius) {
		run := v.Runs[v.shown[i]]
		dot := style.Solid(style.Circle, radius, style.Faded(v.look.Color, opacity))
		if run.Status == bench.Marked {
			dot = style.Hollow(style.Circle, max(radius, 2), v.look.Color)
		}
		if run.Value < p.scale.Low {
			dot.Shape, dot.Radius = style.PointsLeft, 2.6
		} else if run.Value > p.scale.High {
			dot.Shape, dot.Radius = style.PointsRight, 2.6
		}
		c.Mark(places[i], y+offset, dot, v.hint(v.shown[i], unit))
	}
	if v.center != nil {
		c.Mark(p.scale.Place(*v.center), y, style.Symbol{Shape: style.Upright, Radius: reach + 1, Paint: centerPaint}, "")
	}
}
