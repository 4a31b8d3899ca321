package roles

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// markRatios takes "splice / copy" for derived, where "splice" and "copy" are labels too and their figures give its own.
func markRatios(meanings []*meaning, x *Axis, points []*Point) {
	if len(meanings) > mostSides {
		return
	}
	firstFigure := func(name string) float64 {
		at := slices.IndexFunc(meanings, func(m *meaning) bool { return strings.EqualFold(m.rest, strings.TrimSpace(name)) })
		for i := 0; at >= 0 && i < len(points); i++ {
			if points[i].at(x.ID) == meanings[at].label {
				return points[i].mean()
			}
		}
		return math.NaN()
	}
	const rounding = 0.01
	for _, m := range meanings {
		top, bottom, ok := strings.Cut(m.rest, "/")
		if !ok {
			continue
		}
		if ratio := firstFigure(top) / firstFigure(bottom); !math.IsNaN(ratio) {
			if scale := firstFigure(m.rest) / ratio; math.Abs(scale-1) < rounding || math.Abs(scale/100-1) < rounding {
				m.statistic, m.rest = vocab.Derived, ""
			}
		}
	}
}
