package figure

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/drawing"
)

const (
	titleHeight = 18.0
	// rulerHeight holds the tick labels of a horizontal axis, and its caption.
	rulerHeight = 26.0
)

// title heads a plot. The caption follows on the same line, in what room is left.
func (c *canvas) title(text, caption string) {
	const gap = 8
	room := fullWidth - min(tiny.Width(caption)+gap, fullWidth/2)
	c.passage(left, 0, heading.wrap(text, room, 1))
	x := left + min(heading.Width(text), room) + gap
	c.beside(x, heading.leading()/2+1, tiny.wrap(caption, right-x, 1))
}

// ruler is a horizontal axis with its ticks and caption.
type ruler struct {
	axis.Axis
	ticks   []axis.Tick
	caption string
	better  bench.Direction
}

func newRuler(a axis.Axis, caption string, better bench.Direction) ruler {
	ticks := a.Ticks(func(label string) float64 { return small.Width(label) + 16 })
	ticks = slices.DeleteFunc(ticks, func(t axis.Tick) bool {
		half := small.Width(t.Label) / 2
		return t.Place-half < left || t.Place+half > right+left/2
	})
	if a.Kind == axis.Ratio {
		caption = "ratio"
	}
	if a.Kind == axis.Log || a.Kind == axis.Ratio {
		caption += ", log scale"
	}
	return ruler{a, ticks, caption, better}
}

func (r ruler) drawGrid(c *canvas, top, bottom float64) {
	for _, tick := range r.ticks {
		c.line(tick.Place, top, tick.Place, bottom, stroke(grid, 0.6))
	}
}

func (r ruler) drawLabels(c *canvas, y float64) {
	for _, tick := range r.ticks {
		c.text(tick.Place, y, tick.Label, small.in(muted).aligned(drawing.Center))
	}
}

// draw puts the axis at y, with an arrow at the end that is better.
func (r ruler) draw(c *canvas, y float64) {
	c.line(r.From, y, r.To, y, stroke(rule, 0.7))
	for _, tick := range r.ticks {
		c.line(tick.Place, y, tick.Place, y+2.5, stroke(rule, 0.7))
	}
	r.drawLabels(c, y+9)
	arrow := small.bold().in(slate)
	room := r.To - r.From - 2*arrow.Width("better → ")
	switch r.better {
	case bench.Higher:
		c.text(r.To, y+20.5, "better →", arrow.aligned(drawing.Right))
	case bench.Lower:
		c.text(r.From, y+20.5, "← better", arrow)
	case bench.Unknown:
		room = r.To - r.From
	}
	c.beside((r.From+r.To)/2, y+20.5, small.in(slate).aligned(drawing.Center).wrap(r.caption, room, 1))
}

// gauge is a vertical axis, labelled on its left.
type gauge struct {
	axis.Axis
	ticks []axis.Tick
}

func newGauge(a axis.Axis) gauge {
	spacing := min(max((a.From-a.To)/6, 12), 24)
	return gauge{a, a.Ticks(func(string) float64 { return spacing })}
}

// width is the room that the labels need.
func (g gauge) width() float64 {
	width := 0.0
	for _, tick := range g.ticks {
		width = max(width, tiny.Width(tick.Label))
	}
	return width + 4
}

func (g gauge) drawGrid(c *canvas, from, to float64) {
	for _, tick := range g.ticks {
		c.line(from, tick.Place, to, tick.Place, stroke(grid, 0.6))
	}
}

func (g gauge) drawLabels(c *canvas, x float64) {
	for _, tick := range g.ticks {
		c.text(x-4, tick.Place, tick.Label, tiny.aligned(drawing.Right))
	}
}

// key explains a symbol, a line, or a symbol on a line.
type key struct {
	label  string
	symbol symbol
	line   drawing.Paint
}

func (k key) sampleWidth() float64 {
	if k.line.Width > 0 {
		return 20
	}
	return 7
}

func (k key) drawSample(c *canvas, x, y float64) {
	if k.line.Width > 0 {
		c.line(x+k.line.Width/2, y, x+k.sampleWidth()-k.line.Width/2, y, k.line)
	}
	if k.symbol.radius > 0 {
		c.mark(x+k.sampleWidth()/2, y, k.symbol, "")
	}
}

// legend is keys that flow into lines.
type legend struct {
	pen  pen
	keys []key
}

// add appends a key, if it applies and is not there yet.
func (l *legend) add(applies bool, k key) {
	if applies && !slices.ContainsFunc(l.keys, func(other key) bool { return other.label == k.label }) {
		l.keys = append(l.keys, k)
	}
}

// arrange calls visit with the place of each key, and returns the height of them all.
func (l *legend) arrange(visit func(k key, label passage, x, y float64)) float64 {
	x, height := right, 0.0
	for _, k := range l.keys {
		label := l.pen.wrap(k.label, fullWidth-30, 1)
		width := k.sampleWidth() + 4 + min(l.pen.Width(k.label), fullWidth-30)
		if x+width > right {
			x, height = left, height+l.pen.leading()+2
		}
		visit(k, label, x, height-l.pen.leading()/2)
		x += width + 11
	}
	return height
}

func (l *legend) height() float64 { return l.arrange(func(key, passage, float64, float64) {}) }

func (l *legend) draw(c *canvas, top float64) {
	l.arrange(func(k key, label passage, x, y float64) {
		k.drawSample(c, x, top+y)
		c.beside(x+k.sampleWidth()+4, top+y, label)
	})
}

// paragraphs sets each text behind a bullet.
func paragraphs(texts []string) part {
	const indent, spacing, longest = 8, 2, 20
	p := part{prose: true, follows: true}
	passages := make([]passage, len(texts))
	for i, text := range texts {
		passages[i] = small.in(slate).wrap(text, fullWidth-indent, longest)
		p.rows = append(p.rows, passages[i].height()+spacing)
	}
	p.draw = func(c *canvas, from, to int) {
		y := 0.0
		for i := from; i < to; i++ {
			c.mark(left+1.5, y+small.leading()/2+0.5, solid(circle, 1.1, muted), "")
			c.passage(left+indent, y, passages[i])
			y += p.rows[i]
		}
	}
	return p
}
