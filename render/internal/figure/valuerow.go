package figure

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
)

func (p *valuePlot) drawRow(c *canvas, i int, top, height float64) {
	v, y := p.variants[i], top+height/2
	if p.labelLeft > 0 {
		c.line(left+1, y, left+swatchWidth-6, y, v.look.line(1.6))
	}
	c.beside(left+p.labelLeft, y, p.labels[i])
	c.beside(right, y, p.gutter(v))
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
func (p *valuePlot) drawFailures(c *canvas, v variant, y float64) {
	const mostHints = 10
	hint, listed := "", 0
	for i := 0; listed < min(v.failed, mostHints); i++ {
		if v.Runs[i].Status == bench.Failed {
			hint = words.Joined("\n\n", hint, v.hint(i, brief(p.Unit)))
			listed++
		}
	}
	if listed > 0 {
		c.mark(p.ruler.To+11, y+small.leading()/2, failedSymbol, hint)
	}
}

func (p *valuePlot) drawSingle(c *canvas, v variant, y float64) {
	x := p.ruler.Place(*v.center)
	c.line(p.ruler.Place(0), y, x, y, stroke(v.look.color, 1.2, 0.1, 2.6))
	c.mark(x, y, hollow(diamond, 3.8, v.look.color), meanHint(v.Series, p.Experiment))
}

func (p *valuePlot) drawSummary(c *canvas, v variant, y float64) {
	if v.center == nil {
		return
	}
	place := p.ruler.Place
	if v.MeanInterval != nil {
		c.line(place(v.MeanInterval.Low), y, place(v.MeanInterval.High), y, intervalPaint(v.look.color))
	}
	low, high := place(*v.center-*v.SD), place(*v.center+*v.SD)
	c.polyline(stroke(ink, 0.8), at(low, y-3.5), at(low, y+3.5), at(low, y), at(high, y), at(high, y-3.5), at(high, y+3.5))
	c.mark(place(*v.center), y, symbol{circle, 3.3, drawing.Paint{Fill: v.look.color, Stroke: white, Width: 0.8}}, meanHint(v.Series, p.Experiment))
}

// drawRuns draws the dots within reach of y, and marks their center.
func (p *valuePlot) drawRuns(c *canvas, v variant, y, reach float64) {
	radius, opacity := dotSize(len(v.shown))
	radius = min(radius, reach/2.2)
	places := make([]float64, len(v.shown))
	for i, run := range v.shown {
		places[i] = p.ruler.Place(v.Runs[run].Value)
	}
	unit := brief(p.Unit)
	for i, offset := range swarm(places, 2*radius, reach-radius) {
		run := v.Runs[v.shown[i]]
		dot := solid(circle, radius, faded(v.look.color, opacity))
		if run.Status == bench.Marked {
			dot = hollow(circle, max(radius, 2), v.look.color)
		}
		if run.Value < p.ruler.Low {
			dot.shape, dot.radius = pointsLeft, 2.6
		} else if run.Value > p.ruler.High {
			dot.shape, dot.radius = pointsRight, 2.6
		}
		c.mark(places[i], y+offset, dot, v.hint(v.shown[i], unit))
	}
	if v.center != nil {
		c.mark(p.ruler.Place(*v.center), y, symbol{upright, reach + 1, centerPaint}, "")
	}
}
