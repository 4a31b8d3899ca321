package style

import (
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/verdict"
)

// Look tells a variant from the others by colour and, for print in grey, by shape and dashes.
type Look struct {
	Color drawing.Color
	Shape shape
	Dash  []float64
}

// Line returns the paint of the variant's lines.
func (l Look) Line(width float64) drawing.Paint { return Stroke(l.Color, width, l.Dash...) }

// Looks gives each label one look throughout a family.
type Looks struct {
	baselines, candidates map[string]int
}

// LooksOf hands out looks in the order in which the labels first occur.
func LooksOf(experiments ...*verdict.Experiment) Looks {
	l := Looks{map[string]int{}, map[string]int{}}
	for _, e := range experiments {
		for _, series := range e.Series {
			places := l.places(series)
			if _, seen := places[series.Label]; !seen {
				places[series.Label] = len(places)
			}
		}
	}
	return l
}

func (l Looks) places(series verdict.Series) map[string]int {
	if series.IsBaseline {
		return l.baselines
	}
	return l.candidates
}

// Of cycles through four shapes and five dashes, so twenty candidates differ without colour.
func (l Looks) Of(series verdict.Series) Look {
	const shapes = int(Diamond) + 1
	i := l.places(series)[series.Label]
	if series.IsBaseline {
		return Look{Slate, shape(i % shapes), dashes[i%len(dashes)]}
	}
	return Look{Palette[i%len(Palette)], shape((i + 1) % shapes), dashes[(i+1)%len(dashes)]}
}

var dashes = [...][]float64{nil, {4, 2.6}, {0.4, 2.4}, {5, 2.4, 0.4, 2.4}, {1.8, 2.4}}
