// Package png writes a drawing as a PNG image.
package png

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/benchsig/benchsig/render/internal/drawing"
)

// scale is the pixels in a point: sharp on a dense screen.
const scale = 2

// Write writes the first page of the document.
func Write(w io.Writer, document drawing.Document) error {
	pixels, err := rasterize(document.Pages[0])
	if err != nil {
		return err
	}
	if err := png.Encode(w, indexed(pixels)); err != nil {
		return fmt.Errorf("writing the PNG: %w", err)
	}
	return nil
}

func rasterize(page drawing.Page) (*image.RGBA, error) {
	pixels := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(page.Width*scale)), int(math.Ceil(page.Height*scale))))
	p := painter{pixels: pixels, context: gg.NewContextForRGBA(pixels), faces: map[drawing.Font]font.Face{}}
	p.context.SetColor(color.White)
	p.context.Clear()
	for _, shape := range page.Shapes {
		switch shape := shape.(type) {
		case drawing.Path:
			p.path(shape)
		case drawing.Dot:
			p.dot(shape)
		case drawing.Text:
			if err := p.text(shape); err != nil {
				return nil, err
			}
		}
	}
	return pixels, nil
}

type painter struct {
	pixels  *image.RGBA
	context *gg.Context
	faces   map[drawing.Font]font.Face
}

func (p painter) path(path drawing.Path) {
	for _, point := range path.Points {
		p.context.LineTo(point.X*scale, point.Y*scale)
	}
	if path.Closed {
		p.context.ClosePath()
	}
	p.paint(path.Paint)
}

func (p painter) dot(dot drawing.Dot) {
	p.context.DrawCircle(dot.Center.X*scale, dot.Center.Y*scale, dot.Radius*scale)
	p.paint(dot.Paint)
}

func (p painter) paint(paint drawing.Paint) {
	if paint.Fill.A != 0 {
		p.context.SetColor(paint.Fill)
		p.context.FillPreserve()
	}
	if paint.Stroke.A != 0 {
		dash := make([]float64, len(paint.Dash))
		for i, length := range paint.Dash {
			dash[i] = length * scale
		}
		p.context.SetDash(dash...)
		p.context.SetColor(paint.Stroke)
		p.context.SetLineWidth(paint.Width * scale)
		p.context.StrokePreserve()
	}
	p.context.ClearPath()
}

// text sets each character by itself, so that it lands where the layout measured it.
func (p painter) text(text drawing.Text) error {
	face, err := p.face(text.Font)
	if err != nil {
		return err
	}
	text.Content = text.Font.Printable(text.Content)
	pen := text.Start()
	drawer := font.Drawer{Dst: p.pixels, Src: image.NewUniform(text.Color), Face: face}
	for _, r := range text.Content {
		drawer.Dot = fixed.Point26_6{X: fixed.Int26_6(pen.X * scale * 64), Y: fixed.I(int(math.Round(pen.Y * scale)))}
		drawer.DrawString(string(r))
		pen.X += text.Font.Advance(r)
	}
	return nil
}

func (p painter) face(f drawing.Font) (font.Face, error) {
	if face, ok := p.faces[f]; ok {
		return face, nil
	}
	face, err := opentype.NewFace(f.Outlines(), &opentype.FaceOptions{Size: f.Size, DPI: 72 * scale})
	if err != nil {
		return nil, fmt.Errorf("loading the font: %w", err)
	}
	p.faces[f] = face
	return face, nil
}
