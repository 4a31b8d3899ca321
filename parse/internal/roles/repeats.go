package roles

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// byRepeat gives the layout of an output that was pasted twice with no heading between, or whose every line
// comes twice, below a lead-in such as "Results (before/after)".
func (f *Frame) byRepeat(gaps [][]heading) []layout {
	first := f.Sheets[0]
	if first.Traits.Wording != "" || first.Traits.Directed || slices.ContainsFunc(gaps[1:], func(gap []heading) bool { return len(gap) > 0 }) {
		return nil
	}
	turns := f.turns()
	if turns == nil {
		return nil
	}
	near := first.Around().Near
	var names []string
	for _, r := range near[:min(len(near), 2)] {
		if names == nil {
			names = vocab.ListedSides(r.Words)
		}
	}
	if names == nil {
		return nil
	}
	x := &Axis{ID: grid.Repeats, of: make([]int32, len(f.points))}
	for i, turn := range turns {
		x.of[i] = x.add(names[turn])
	}
	return []layout{{Frame: f, variant: x, keys: f.Axes, scopes: make([]scope, len(gaps))}}
}

// turns says of each point whether it is the first or the second of its kind. It gives nil unless all come twice, on lines of their own.
func (f *Frame) turns() []int {
	turns := make([]int, len(f.points))
	if len(f.Sheets) == 2 && len(f.Axes) == 0 {
		for _, p := range f.Sheets[1].points {
			turns[p.index] = 1
		}
		return turns
	}
	waiting, paired := map[string]*Point{}, map[string]bool{}
	for i, p := range f.points {
		key := p.keyWithout() + p.Metric.Name + unitBase(p.Metric.Unit)
		switch earlier := waiting[key]; {
		case earlier == nil:
			waiting[key] = p
		case paired[key] || earlier.Line() == p.Line():
			return nil
		default:
			turns[i], paired[key] = 1, true
		}
	}
	if len(paired) < len(waiting) {
		return nil
	}
	return turns
}
