package content

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// mostRows is how many rows a choice of comparisons takes, unless more than that are significant regressions.
const mostRows = 12

// Side is the side metrics of one group. The title of each family names its metric.
type Side struct {
	Title    string
	Caution  Caution
	Families []Family
	// Shown holds the comparisons that get a row, and Hidden counts the others in a sentence.
	Shown  map[*verdict.Comparison]bool
	Hidden string
}

// newSide takes the main families of the same group, and whether there are others.
func newSide(families, main []Family, amongOthers bool) Side {
	s := Side{Title: "Side metrics", Families: families}
	if group := families[0].Group; amongOthers && group != "" {
		s.Title += " of " + group
	}
	mainExperiments := experimentsOf(main)
	for i, f := range families {
		workload := f.Experiments[0].Workload
		isOther := func(e *verdict.Experiment) bool { return e.Workload != workload }
		families[i].Title = cmp.Or(f.Metric, f.Title)
		if f.Metric != "" && len(f.Experiments) == 1 && slices.ContainsFunc(mainExperiments, isOther) {
			families[i].Title = words.Joined(", ", f.Metric, workload)
		}
	}
	all := comparisonsOf(experimentsOf(families))
	differing := slices.DeleteFunc(slices.Clone(all), func(c *verdict.Comparison) bool { return c.Difference != nil && *c.Difference == 0 })
	s.Shown = mostTelling(differing, math.MaxInt)
	if hidden := words.Joined(" and ", words.Counted(len(all)-len(differing), "identical"), words.Counted(len(differing)-len(s.Shown), "lesser")); hidden != "" {
		s.Hidden = "Not shown: " + hidden + "."
	}
	return s
}

// Notes returns the warnings on the side metrics.
func (s Side) Notes() []Note {
	var notes []Note
	for _, f := range s.Families {
		for _, note := range f.AllNotes() {
			if note.IsWarning() || note.Kind == originKind {
				note.Place = words.Joined(", ", f.Title, note.Place)
				notes = append(notes, note)
			}
		}
	}
	return notes
}

// Telling returns the members that a brief report has room for, in their order.
func (f Family) Telling() []*verdict.Experiment {
	if len(f.Experiments) <= mostRows+mostRows/2 {
		return f.Experiments
	}
	shown := mostTelling(comparisonsOf(f.Experiments), mostRows)
	return slices.DeleteFunc(slices.Clone(f.Experiments), func(e *verdict.Experiment) bool {
		return !slices.ContainsFunc(comparisonsOf([]*verdict.Experiment{e}), func(c *verdict.Comparison) bool { return shown[c] })
	})
}

func comparisonsOf(experiments []*verdict.Experiment) []*verdict.Comparison {
	var all []*verdict.Comparison
	for _, e := range experiments {
		for i := range e.Comparisons {
			all = append(all, &e.Comparisons[i])
		}
	}
	return all
}

// mostTelling picks the significant regressions, up to a limit, and fills up to mostRows with the largest other changes.
func mostTelling(comparisons []*verdict.Comparison, limit int) map[*verdict.Comparison]bool {
	isAlarm := func(c *verdict.Comparison) bool {
		return c.Outcome == verdict.Significant && c.Effect == verdict.Regression
	}
	rank := func(c *verdict.Comparison) int {
		settled := c.Outcome == verdict.Significant
		return slices.Index([]bool{isAlarm(c), settled, c.Outcome != verdict.Equivalent && c.Outcome != verdict.Inconclusive, true}, true)
	}
	size := func(c *verdict.Comparison) float64 {
		if c.Change == nil {
			return math.Inf(1)
		}
		return math.Abs(math.Log1p(max(*c.Change, -1)))
	}
	ranked := slices.SortedStableFunc(slices.Values(comparisons), func(a, b *verdict.Comparison) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(size(b), size(a)))
	})
	shown := map[*verdict.Comparison]bool{}
	for i, c := range ranked {
		if i < mostRows || isAlarm(c) && i < limit {
			shown[c] = true
		}
	}
	return shown
}
