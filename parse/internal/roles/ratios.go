package roles

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/region"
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

// keepJobsThatSoundDerived leaves "diff" and "DeltaBlue" their figures, where those are results like the others.
func keepJobsThatSoundDerived(meanings []*meaning, x *Axis, points []*Point) {
	isDerived := func(m *meaning) bool { return m.statistic == vocab.Derived }
	if len(meanings) > keySample || !slices.ContainsFunc(meanings, isDerived) {
		return
	}
	first := map[string]*Point{}
	for _, p := range slices.Backward(points) {
		first[p.at(x.ID)] = p
	}
	for i, m := range meanings {
		p := first[m.label]
		if p == nil || p.mean() == 100 && strings.Contains(m.label, "%") {
			continue
		}
		if isDerived(m) && (isSidedSpeed(p) || isOnlyChange(m, p, first) || isCamelCaseName(m.label) || isOwnSpeed(p, first) || x.ID == grid.Rows && isAmongJobs(meanings, i, first) || !vocab.IsSurelyDerived(m.withoutUnit()) && isFurtherSide(p, first)) && !vocab.SumsUpWorkloads(m.label) {
			m.statistic, m.rest = vocab.NoStatistic, m.withoutUnit()
		}
	}
}

// isOnlyChange detects the results under "Change", where the one other label is a baseline with like figures.
func isOnlyChange(m *meaning, p *Point, others map[string]*Point) bool {
	const near = 1.5
	for label, other := range others {
		if other != p && len(others) == 2 && strings.EqualFold(m.withoutUnit(), "change") {
			return vocab.LeanOf(label) <= vocab.Present && other.Metric.Unit == p.Metric.Unit && Apart(other.mean(), p.mean()) < near
		}
	}
	return false
}

// isSidedSpeed detects a time or a rate in "overhead: 14 ns -> 9 ns", which has a figure for the baseline too.
func isSidedSpeed(p *Point) bool { return p.at(grid.Sides) != "" && region.IsSpeed(p.Metric.Unit) }

// isCamelCaseName detects "DeltaBlue", whose other word is no metric and no side.
func isCamelCaseName(label string) bool {
	words := vocab.Words(label)
	isOwn := func(word string) bool {
		return !vocab.IsDerived(word) && !vocab.NamesMetric(word) && !vocab.IsSideWord(word) && vocab.StatisticOf(word) == vocab.NoStatistic && len(word) > 2
	}
	return len(words) > 1 && !strings.ContainsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) }) && slices.ContainsFunc(words, isOwn)
}

// isOwnSpeed detects a time or a rate like others, that no two of them give as their difference. The others must be no sides.
func isOwnSpeed(p *Point, others map[string]*Point) bool {
	const slip = 0.02
	var like []*Point
	for label, other := range others {
		if vocab.LeanOf(label).Strong() {
			return false
		}
		if other != p && unitBase(other.Metric.Unit) == unitBase(p.Metric.Unit) {
			like = append(like, other)
		}
	}
	givesIt := func(a *Point) bool {
		return slices.ContainsFunc(like, func(b *Point) bool {
			return math.Abs(a.level()-b.level()-p.level()) <= slip*p.level()+a.Step*a.scale()
		})
	}
	// Among many rows some two give any figure by chance, and none is the difference of two.
	const many = 4
	return region.IsSpeed(p.Metric.Unit) && p.mean() > 0 && len(like) > 0 && (len(like) >= many || !slices.ContainsFunc(like, givesIt))
}

// isAmongJobs detects a bare figure in the midst of rows that are no sides. It is typed like the next, and the two above do not give it.
func isAmongJobs(meanings []*meaning, at int, first map[string]*Point) bool {
	const slip = 0.05
	isSide := func(m *meaning) bool { return vocab.LeanOf(m.label).Strong() || first[m.label] == nil }
	if at+1 == len(meanings) || meanings[at+1].statistic != vocab.NoStatistic || slices.ContainsFunc(meanings, isSide) {
		return false
	}
	p, next := first[meanings[at].label], first[meanings[at+1].label]
	if p.Metric.Unit != "" || next.Metric.Unit != "" || p.Step != next.Step || p.mean() <= 0 {
		return false
	}
	if at < 2 {
		return true
	}
	a, b := first[meanings[at-2].label].mean(), first[meanings[at-1].label].mean()
	gap := math.Abs(a - b)
	return !slices.ContainsFunc([]float64{gap, a / b, b / a, 100 * gap / a, 100 * gap / b, 100 * a / b, 100 * b / a}, func(derived float64) bool {
		return math.Abs(derived-p.mean()) <= slip*p.mean()+p.Step
	})
}

// isFurtherSide detects a figure that is near two others and typed like them, and too large to be their ratio.
func isFurtherSide(p *Point, others map[string]*Point) bool {
	const near, most = 2, 6
	like := 0
	for _, other := range others {
		if other != p && other.Metric.Unit == p.Metric.Unit && Apart(other.Step, p.Step) <= 10 && Apart(other.mean(), p.mean()) < near {
			like++
		}
	}
	mayBeRatio := p.mean() < near && p.Metric.Unit == ""
	return like > 1 && len(others) <= most && !mayBeRatio
}

func (m *meaning) withoutUnit() string {
	if _, rest, ok := vocab.CutUnit(m.label); ok && m.unit != "%" {
		return rest
	}
	return m.label
}
