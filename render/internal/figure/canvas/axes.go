package canvas

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/style"
)

const (
	// TitleHeight holds the title of a plot.
	TitleHeight = 18.0
	// XAxisHeight holds the tick labels of a horizontal axis, and its caption.
	XAxisHeight = 26.0
)

// XAxis is a horizontal axis with its ticks and caption.
type XAxis struct {
	axis.Axis
	ticks   []axis.Tick
	caption string
	better  bench.Direction
}

// NewXAxis picks the ticks whose labels fit.
func NewXAxis(a axis.Axis, caption string, better bench.Direction) XAxis {
	ticks := a.Ticks(func(label string) float64 { return style.Small.Width(label) + 16 })
	ticks = slices.DeleteFunc(ticks, func(t axis.Tick) bool {
		half := style.Small.Width(t.Label) / 2
		return t.Place-half < Left || t.Place+half > Right+Left/2
	})
	if a.Kind == axis.Ratio {
		caption = "ratio"
	}
	if a.Kind == axis.Log || a.Kind == axis.Ratio {
		caption += ", log scale"
	}
	return XAxis{a, ticks, caption, better}
}

// DrawGrid draws a faint line at each tick.
func (ax XAxis) DrawGrid(c *Canvas, top, bottom float64) {
	for _, tick := range ax.ticks {
		c.Line(tick.Place, top, tick.Place, bottom, style.Stroke(style.Grid, 0.6))
	}
}

// DrawLabels centres the labels of the ticks on y.
func (ax XAxis) DrawLabels(c *Canvas, y float64) {
	for _, tick := range ax.ticks {
		c.Text(tick.Place, y, tick.Label, style.Small.In(style.Muted).Aligned(drawing.Center))
	}
}

// Draw puts the axis at y, with an arrow at the end that is better.
func (ax XAxis) Draw(c *Canvas, y float64) {
	c.Line(ax.From, y, ax.To, y, style.Stroke(style.Rule, 0.7))
	for _, tick := range ax.ticks {
		c.Line(tick.Place, y, tick.Place, y+2.5, style.Stroke(style.Rule, 0.7))
	}
	ax.DrawLabels(c, y+9)
	arrow := style.Small.Bolded().In(style.Slate)
	room := ax.To - ax.From - 2*arrow.Width("better → ")
	switch ax.better {
	case bench.Higher:
		c.Text(ax.To, y+20.5, "better →", arrow.Aligned(drawing.Right))
	case bench.Lower:
		c.Text(ax.From, y+20.5, "← better", arrow)
	case bench.Unknown:
		room = ax.To - ax.From
	}
	c.Beside((ax.From+ax.To)/2, y+20.5, style.Small.In(style.Slate).Aligned(drawing.Center).Passage(ax.caption, room, 1))
}

// YAxis is a vertical axis, labelled on its left.
type YAxis struct {
	axis.Axis
	ticks []axis.Tick
}

// NewYAxis picks the ticks whose labels fit.
func NewYAxis(a axis.Axis) YAxis {
	spacing := min(max((a.From-a.To)/6, 12), 24)
	return YAxis{a, a.Ticks(func(string) float64 { return spacing })}
}

// Width is the room that the labels need.
func (ax YAxis) Width() float64 {
	width := 0.0
	for _, tick := range ax.ticks {
		width = max(width, style.Tiny.Width(tick.Label))
	}
	return width + 4
}

// DrawGrid draws a faint line at each tick.
func (ax YAxis) DrawGrid(c *Canvas, from, to float64) {
	for _, tick := range ax.ticks {
		c.Line(from, tick.Place, to, tick.Place, style.Stroke(style.Grid, 0.6))
	}
}

// DrawLabels sets the labels of the ticks to the left of x.
func (ax YAxis) DrawLabels(c *Canvas, x float64) {
	for _, tick := range ax.ticks {
		c.Text(x-4, tick.Place, tick.Label, style.Tiny.Aligned(drawing.Right))
	}
}
