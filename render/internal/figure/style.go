package figure

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/verdict"
)

var (
	ink   = drawing.Color{R: 0x1b, G: 0x1f, B: 0x24, A: 0xff}
	slate = drawing.Color{R: 0x42, G: 0x4a, B: 0x53, A: 0xff}
	muted = drawing.Color{R: 0x65, G: 0x6d, B: 0x76, A: 0xff}
	steel = drawing.Color{R: 0x7d, G: 0x93, B: 0xad, A: 0xff}
	rule  = drawing.Color{R: 0xc4, G: 0xca, B: 0xd1, A: 0xff}
	grid  = drawing.Color{R: 0xe6, G: 0xe9, B: 0xec, A: 0xff}
	wash  = drawing.Color{R: 0xf5, G: 0xf6, B: 0xf8, A: 0xff}
	white = drawing.Color{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

	// The colours of changes only ever repeat what the words and shapes say.
	worse   = drawing.Color{R: 0xbd, G: 0x32, B: 0x0a, A: 0xff}
	better  = drawing.Color{R: 0x00, G: 0x74, B: 0x70, A: 0xff}
	shifted = drawing.Color{R: 0x55, G: 0x3c, B: 0x9a, A: 0xff}

	// amber is for the mark of a doubtful reading, and never for a change.
	amber = drawing.Color{R: 0x8a, G: 0x5a, B: 0x00, A: 0xff}
)

// palette is Okabe and Ito's, which colour-blind readers can tell apart, less its yellow and black.
var palette = [...]drawing.Color{
	{R: 0x00, G: 0x72, B: 0xb2, A: 0xff},
	{R: 0xe6, G: 0x9f, B: 0x00, A: 0xff},
	{R: 0xcc, G: 0x79, B: 0xa7, A: 0xff},
	{R: 0xd5, G: 0x5e, B: 0x00, A: 0xff},
	{R: 0x00, G: 0x9e, B: 0x73, A: 0xff},
	{R: 0x56, G: 0xb4, B: 0xe9, A: 0xff},
}

var dashes = [...][]float64{nil, {4, 2.6}, {0.4, 2.4}, {5, 2.4, 0.4, 2.4}, {1.8, 2.4}}

func faded(color drawing.Color, opacity float64) drawing.Color {
	color.A = uint8(opacity * 0xff)
	return color
}

func stroke(color drawing.Color, width float64, dash ...float64) drawing.Paint {
	return drawing.Paint{Stroke: color, Width: width, Dash: dash}
}

// pen is how text is set.
type pen struct {
	drawing.Font
	color drawing.Color
	align drawing.Align
	hint  string
}

var (
	tiny    = pen{Font: drawing.Font{Size: 7}, color: muted}
	small   = pen{Font: drawing.Font{Size: 8}, color: ink}
	body    = pen{Font: drawing.Font{Size: 8.5}, color: ink}
	lead    = pen{Font: drawing.Font{Size: 9.5}, color: slate}
	heading = pen{Font: drawing.Font{Size: 10, Bold: true}, color: ink}
)

func (p pen) in(color drawing.Color) pen      { p.color = color; return p }
func (p pen) aligned(align drawing.Align) pen { p.align = align; return p }
func (p pen) sized(size float64) pen          { p.Size = size; return p }
func (p pen) bold() pen                       { p.Bold = true; return p }
func (p pen) leading() float64                { return 1.25 * p.Size }

type shape uint8

const (
	circle shape = iota
	square
	triangle
	diamond
	wedge
	cross
	upright
	pointsLeft
	pointsRight
)

// corners outlines each shape so that all look as large as a circle of radius 1.
var corners = [...][]drawing.Point{
	square:      {{X: -0.88, Y: -0.88}, {X: 0.88, Y: -0.88}, {X: 0.88, Y: 0.88}, {X: -0.88, Y: 0.88}},
	triangle:    {{Y: -1.25}, {X: 1.15, Y: 0.85}, {X: -1.15, Y: 0.85}},
	diamond:     {{Y: -1.25}, {X: 1.25}, {Y: 1.25}, {X: -1.25}},
	wedge:       {{Y: 1.25}, {X: 1.15, Y: -0.85}, {X: -1.15, Y: -0.85}},
	cross:       {{X: -1, Y: -1}, {X: 1, Y: 1}, {}, {X: 1, Y: -1}, {X: -1, Y: 1}, {}},
	upright:     {{Y: -1}, {Y: 1}},
	pointsLeft:  {{X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}},
	pointsRight: {{X: 1}, {X: -1, Y: -1}, {X: -1, Y: 1}},
}

type symbol struct {
	shape  shape
	radius float64
	paint  drawing.Paint
}

func solid(s shape, radius float64, color drawing.Color) symbol {
	return symbol{s, radius, drawing.Paint{Fill: color}}
}

func hollow(s shape, radius float64, color drawing.Color) symbol {
	return symbol{s, radius, drawing.Paint{Fill: white, Stroke: color, Width: min(1.1, radius/2.4)}}
}

// look tells a variant from the others by colour and, for print in grey, by shape and dashes.
type look struct {
	color drawing.Color
	shape shape
	dash  []float64
}

func (l look) line(width float64) drawing.Paint { return stroke(l.color, width, l.dash...) }

// wardrobe gives each label one look throughout a family.
type wardrobe struct {
	baselines, candidates map[string]int
}

func newWardrobe(experiments ...*verdict.Experiment) wardrobe {
	w := wardrobe{map[string]int{}, map[string]int{}}
	for _, e := range experiments {
		for _, series := range e.Series {
			places := w.places(series)
			if _, seen := places[series.Label]; !seen {
				places[series.Label] = len(places)
			}
		}
	}
	return w
}

func (w wardrobe) places(series verdict.Series) map[string]int {
	if series.IsBaseline {
		return w.baselines
	}
	return w.candidates
}

// look cycles through four shapes and five dashes, so twenty candidates differ without colour.
func (w wardrobe) look(series verdict.Series) look {
	const shapes = int(diamond) + 1
	i := w.places(series)[series.Label]
	if series.IsBaseline {
		return look{slate, shape(i % shapes), dashes[i%len(dashes)]}
	}
	return look{palette[i%len(palette)], shape((i + 1) % shapes), dashes[(i+1)%len(dashes)]}
}

// tone is the colour of a change.
func tone(outcome verdict.Outcome, effect verdict.Effect) drawing.Color {
	switch {
	case outcome == verdict.Equivalent || outcome == verdict.Inconclusive || outcome == content.Doubtful:
		return muted
	case effect == verdict.Regression:
		return worse
	case effect == verdict.Improvement:
		return better
	case outcome == verdict.Untestable:
		return muted
	default:
		return shifted
	}
}

// outcomeSymbol is solid where the runs settle the question, and hollow where they do not.
func outcomeSymbol(outcome verdict.Outcome, color drawing.Color, radius float64) symbol {
	switch outcome {
	case verdict.Significant:
		return solid(circle, radius*1.15, color)
	case verdict.Fragile:
		return hollow(circle, radius, color)
	case verdict.Equivalent:
		return solid(square, radius, color)
	case verdict.Inconclusive:
		return hollow(square, radius, color)
	case content.Doubtful:
		return hollow(triangle, radius, color)
	default:
		return hollow(diamond, radius, color)
	}
}
