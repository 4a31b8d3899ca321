package canvas

import (
	"slices"

	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/style"
)

// Key explains a symbol, a line, or a symbol on a line.
type Key struct {
	Label  string
	Symbol style.Symbol
	Line   drawing.Paint
}

func (k Key) sampleWidth() float64 {
	if k.Line.Width > 0 {
		return 20
	}
	return 7
}

func (k Key) drawSample(c *Canvas, x, y float64) {
	if k.Line.Width > 0 {
		c.Line(x+k.Line.Width/2, y, x+k.sampleWidth()-k.Line.Width/2, y, k.Line)
	}
	if k.Symbol.Radius > 0 {
		c.Mark(x+k.sampleWidth()/2, y, k.Symbol, "")
	}
}

// Legend is keys that flow into lines.
type Legend struct {
	Pen  style.Pen
	Keys []Key
}

// Add appends a key, if it applies and is not there yet.
func (l *Legend) Add(applies bool, k Key) {
	if applies && !slices.ContainsFunc(l.Keys, func(other Key) bool { return other.Label == k.Label }) {
		l.Keys = append(l.Keys, k)
	}
}

// arrange calls visit with the place of each key, and returns the height of them all.
func (l *Legend) arrange(visit func(k Key, label style.Passage, x, y float64)) float64 {
	x, height := Right, 0.0
	for _, k := range l.Keys {
		label := l.Pen.Passage(k.Label, FullWidth-30, 1)
		width := k.sampleWidth() + 4 + min(l.Pen.Width(k.Label), FullWidth-30)
		if x+width > Right {
			x, height = Left, height+l.Pen.Leading()+2
		}
		visit(k, label, x, height-l.Pen.Leading()/2)
		x += width + 11
	}
	return height
}

// Height is that of all its lines.
func (l *Legend) Height() float64 { return l.arrange(func(Key, style.Passage, float64, float64) {}) }

// Draw sets the keys downwards from top.
func (l *Legend) Draw(c *Canvas, top float64) {
	l.arrange(func(k Key, label style.Passage, x, y float64) {
		k.drawSample(c, x, top+y)
		c.Beside(x+k.sampleWidth()+4, top+y, label)
	})
}
