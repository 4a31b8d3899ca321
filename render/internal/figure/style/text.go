package style

import "github.com/benchsig/benchsig/render/internal/drawing"

// Pen is how text is set.
type Pen struct {
	drawing.Font
	Color drawing.Color
	Align drawing.Align
	Hint  string
}

// The pens, from the smallest to the largest.
var (
	Tiny    = Pen{Font: drawing.Font{Size: 7}, Color: Muted}
	Small   = Pen{Font: drawing.Font{Size: 8}, Color: Ink}
	Body    = Pen{Font: drawing.Font{Size: 8.5}, Color: Ink}
	Lead    = Pen{Font: drawing.Font{Size: 9.5}, Color: Slate}
	Heading = Pen{Font: drawing.Font{Size: 10, Bold: true}, Color: Ink}
)

// In returns the pen in another colour.
func (p Pen) In(color drawing.Color) Pen { p.Color = color; return p }

// Aligned returns the pen with another alignment.
func (p Pen) Aligned(align drawing.Align) Pen { p.Align = align; return p }

// Sized returns the pen in another size.
func (p Pen) Sized(size float64) Pen { p.Size = size; return p }

// Bolded returns the pen in bold.
func (p Pen) Bolded() Pen { p.Bold = true; return p }

// Leading is the height of a line.
func (p Pen) Leading() float64 { return 1.25 * p.Size }

// Passage is text that has been wrapped, perhaps in several pens.
type Passage []Line

// Line is one line of a Passage.
type Line struct {
	Content string
	Pen     Pen
}

// Passage breaks text into at most limit lines. Text that had to be shortened shows in full on hover.
func (p Pen) Passage(text string, width float64, limit int) Passage {
	var lines Passage
	wrapped := p.Wrap(text, width, limit)
	if len(wrapped) == limit && p.Width(text) > width {
		p.Hint = text
	}
	for _, line := range wrapped {
		lines = append(lines, Line{line, p})
	}
	return lines
}

// Height is that of all its lines.
func (p Passage) Height() float64 {
	height := 0.0
	for _, line := range p {
		height += line.Pen.Leading()
	}
	return height
}

// The room for the label of a row: the least that it is given anywhere, the most, and its lines.
const (
	NarrowestLabel = 72.0
	WidestLabel    = 150.0
	LabelLines     = 5
)

// LabelPen sets all the labels of a plot smaller where the widest is very long.
func LabelPen(p Pen, widest float64) Pen {
	if widest > 2*WidestLabel {
		return Small.Sized(7.5)
	}
	return p
}
