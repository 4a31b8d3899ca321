package style

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/verdict"
)

type shape uint8

// The shapes of marks.
const (
	Circle shape = iota
	Square
	Triangle
	Diamond
	Wedge
	Cross
	Upright
	PointsLeft
	PointsRight
)

// Corners outlines each shape so that all look as large as a circle of radius 1.
var Corners = [...][]drawing.Point{
	Square:      {{X: -0.88, Y: -0.88}, {X: 0.88, Y: -0.88}, {X: 0.88, Y: 0.88}, {X: -0.88, Y: 0.88}},
	Triangle:    {{Y: -1.25}, {X: 1.15, Y: 0.85}, {X: -1.15, Y: 0.85}},
	Diamond:     {{Y: -1.25}, {X: 1.25}, {Y: 1.25}, {X: -1.25}},
	Wedge:       {{Y: 1.25}, {X: 1.15, Y: -0.85}, {X: -1.15, Y: -0.85}},
	Cross:       {{X: -1, Y: -1}, {X: 1, Y: 1}, {}, {X: 1, Y: -1}, {X: -1, Y: 1}, {}},
	Upright:     {{Y: -1}, {Y: 1}},
	PointsLeft:  {{X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}},
	PointsRight: {{X: 1}, {X: -1, Y: -1}, {X: -1, Y: 1}},
}

// Symbol is how a point is marked.
type Symbol struct {
	Shape  shape
	Radius float64
	Paint  drawing.Paint
}

// Solid returns a filled symbol.
func Solid(s shape, radius float64, color drawing.Color) Symbol {
	return Symbol{Shape: s, Radius: radius, Paint: drawing.Paint{Fill: color}}
}

// Hollow returns an outlined symbol.
func Hollow(s shape, radius float64, color drawing.Color) Symbol {
	return Symbol{Shape: s, Radius: radius, Paint: drawing.Paint{Fill: White, Stroke: color, Width: min(1.1, radius/2.4)}}
}

// OutcomeSymbol is solid where the runs settle the question, and hollow where they do not.
func OutcomeSymbol(outcome verdict.Outcome, color drawing.Color, radius float64) Symbol {
	switch outcome {
	case verdict.Significant:
		return Solid(Circle, radius*1.15, color)
	case verdict.Fragile:
		return Hollow(Circle, radius, color)
	case verdict.Equivalent:
		return Solid(Square, radius, color)
	case verdict.Inconclusive:
		return Hollow(Square, radius, color)
	case content.Doubtful:
		return Hollow(Triangle, radius, color)
	default:
		return Hollow(Diamond, radius, color)
	}
}
