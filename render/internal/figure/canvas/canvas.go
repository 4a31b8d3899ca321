// Package canvas draws shapes, text, axes and legends on a page.
package canvas

import (
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/style"
)

// The page is A4, and is drawn on between Left and Right.
const (
	pageWidth  = 595.28
	PageHeight = 841.89
	Left       = 42.0
	Right      = pageWidth - Left
	FullWidth  = Right - Left
)

// Canvas collects the shapes of a page. Its methods measure y from top.
type Canvas struct {
	Top       float64
	Shapes    []drawing.Shape
	Bookmarks []drawing.Bookmark
}

// Finish returns what was drawn, as a page of some height.
func (c *Canvas) Finish(height float64) drawing.Page {
	return drawing.Page{Width: pageWidth, Height: height, Shapes: c.Shapes, Bookmarks: c.Bookmarks}
}

// At returns a point.
func At(x, y float64) drawing.Point { return drawing.Point{X: x, Y: y} }

// Path takes over the points of the path.
func (c *Canvas) Path(path drawing.Path) {
	if len(path.Points) < 2 {
		return
	}
	for i := range path.Points {
		path.Points[i].Y += c.Top
	}
	c.Shapes = append(c.Shapes, path)
}

// Polyline joins the points.
func (c *Canvas) Polyline(paint drawing.Paint, points ...drawing.Point) {
	c.Path(drawing.Path{Points: points, Paint: paint})
}

// Line joins two points.
func (c *Canvas) Line(x1, y1, x2, y2 float64, paint drawing.Paint) {
	c.Polyline(paint, At(x1, y1), At(x2, y2))
}

// Rectangle fills the room between two corners.
func (c *Canvas) Rectangle(x1, y1, x2, y2 float64, color drawing.Color) {
	corners := []drawing.Point{At(x1, y1), At(x2, y1), At(x2, y2), At(x1, y2)}
	c.Path(drawing.Path{Points: corners, Closed: true, Paint: drawing.Paint{Fill: color}})
}

// Mark draws a symbol centred on a point.
func (c *Canvas) Mark(x, y float64, s style.Symbol, hint string) {
	if s.Shape == style.Circle {
		c.Shapes = append(c.Shapes, drawing.Dot{Center: At(x, c.Top+y), Radius: s.Radius, Paint: s.Paint, Hint: hint})
		return
	}
	var points []drawing.Point
	for _, corner := range style.Corners[s.Shape] {
		points = append(points, At(x+corner.X*s.Radius, y+corner.Y*s.Radius))
	}
	c.Path(drawing.Path{Points: points, Closed: true, Paint: s.Paint, Hint: hint})
}

// Text draws one line, with the middle of its capitals at y.
func (c *Canvas) Text(x, y float64, content string, p style.Pen) {
	const halfCapital = 0.35
	if content == "" {
		return
	}
	c.Shapes = append(c.Shapes, drawing.Text{
		At: At(x, c.Top+y+halfCapital*p.Size), Content: content, Font: p.Font, Color: p.Color, Align: p.Align, Hint: p.Hint,
	})
}

// Passage draws the lines downwards from top.
func (c *Canvas) Passage(x, top float64, p style.Passage) {
	for _, line := range p {
		c.Text(x, top+line.Pen.Leading()/2, line.Content, line.Pen)
		top += line.Pen.Leading()
	}
}

// Beside draws the lines centred on y.
func (c *Canvas) Beside(x, y float64, p style.Passage) { c.Passage(x, y-p.Height()/2, p) }

// Title heads a plot. The caption follows on the same line, in what room is left.
func (c *Canvas) Title(text, caption string) {
	const gap = 8
	room := FullWidth - min(style.Tiny.Width(caption)+gap, FullWidth/2)
	c.Passage(Left, 0, style.Heading.Passage(text, room, 1))
	x := Left + min(style.Heading.Width(text), room) + gap
	c.Beside(x, style.Heading.Leading()/2+1, style.Tiny.Passage(caption, Right-x, 1))
}
