// Package style holds the colours, pens and symbols of the figures.
package style

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/verdict"
)

// The colours.
var (
	Ink   = drawing.Color{R: 0x1b, G: 0x1f, B: 0x24, A: 0xff}
	Slate = drawing.Color{R: 0x42, G: 0x4a, B: 0x53, A: 0xff}
	Muted = drawing.Color{R: 0x65, G: 0x6d, B: 0x76, A: 0xff}
	Steel = drawing.Color{R: 0x7d, G: 0x93, B: 0xad, A: 0xff}
	Rule  = drawing.Color{R: 0xc4, G: 0xca, B: 0xd1, A: 0xff}
	Grid  = drawing.Color{R: 0xe6, G: 0xe9, B: 0xec, A: 0xff}
	Wash  = drawing.Color{R: 0xf5, G: 0xf6, B: 0xf8, A: 0xff}
	White = drawing.Color{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

	// Worse and the other colours of changes only ever repeat what the words and shapes say.
	Worse   = drawing.Color{R: 0xbd, G: 0x32, B: 0x0a, A: 0xff}
	Better  = drawing.Color{R: 0x00, G: 0x74, B: 0x70, A: 0xff}
	shifted = drawing.Color{R: 0x55, G: 0x3c, B: 0x9a, A: 0xff}

	// Amber is for the mark of a doubtful reading, and never for a change.
	Amber = drawing.Color{R: 0x8a, G: 0x5a, B: 0x00, A: 0xff}
)

// Palette is Okabe and Ito's, which colour-blind readers can tell apart, less its yellow and black.
var Palette = [...]drawing.Color{
	{R: 0x00, G: 0x72, B: 0xb2, A: 0xff},
	{R: 0xe6, G: 0x9f, B: 0x00, A: 0xff},
	{R: 0xcc, G: 0x79, B: 0xa7, A: 0xff},
	{R: 0xd5, G: 0x5e, B: 0x00, A: 0xff},
	{R: 0x00, G: 0x9e, B: 0x73, A: 0xff},
	{R: 0x56, G: 0xb4, B: 0xe9, A: 0xff},
}

// Faded returns the colour at an opacity from 0 to 1.
func Faded(color drawing.Color, opacity float64) drawing.Color {
	color.A = uint8(opacity * 0xff)
	return color
}

// Stroke returns the paint of a line, with dashes and gaps of the given lengths.
func Stroke(color drawing.Color, width float64, dash ...float64) drawing.Paint {
	return drawing.Paint{Stroke: color, Width: width, Dash: dash}
}

// Tone is the colour of a change.
func Tone(outcome verdict.Outcome, effect verdict.Effect) drawing.Color {
	switch {
	case outcome == verdict.Equivalent || outcome == verdict.Inconclusive || outcome == content.Doubtful:
		return Muted
	case effect == verdict.Regression:
		return Worse
	case effect == verdict.Improvement:
		return Better
	case outcome == verdict.Untestable:
		return Muted
	default:
		return shifted
	}
}
