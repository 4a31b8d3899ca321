package verdict

import (
	"cmp"
	"math"
	"slices"
)

// placedComparison is a comparison with its place in the report.
type placedComparison struct {
	*Comparison
	experiment    *Experiment
	index, family int
}

// change is the one that the verdict rests on. Without a ratio, it counts as unbounded.
func (x placedComparison) change() float64 {
	switch {
	case x.Shift != nil:
		return x.Shift.Change
	case x.Change != nil:
		return *x.Change
	case x.Difference != nil && *x.Difference != 0:
		return math.Copysign(math.Inf(1), *x.Difference)
	default:
		return 0
	}
}

// size ranks changes so that halving and doubling are equal.
func (x placedComparison) size() float64 { return math.Abs(math.Log1p(max(x.change(), -1))) }

func (x placedComparison) moved() bool {
	return x.Outcome != Equivalent && x.Outcome != Inconclusive && (x.change() != 0 || x.Outcome == Significant)
}

// scope is the comparisons that one headline answers for.
type scope struct {
	*Report
	families []Family
	results  []placedComparison
	means    []Overall
	// doubtful counts the comparisons that give way to sure ones.
	doubtful       int
	hasSignificant bool
	// place names an experiment among the others.
	place func(*Experiment) string
}

func (r *Report) scopeOf(families []Family, means []Overall) scope {
	s := scope{Report: r, families: families, means: means, place: (*Experiment).name}
	for i, f := range families {
		for _, member := range f.Members {
			e := &r.Experiments[member]
			for j := range e.Comparisons {
				s.results = append(s.results, placedComparison{&e.Comparisons[j], e, member, i})
			}
		}
	}
	isDoubtful := func(x placedComparison) bool { return x.experiment.doubtful() }
	if all := len(s.results); slices.ContainsFunc(s.results, func(x placedComparison) bool { return !isDoubtful(x) }) {
		s.results = slices.DeleteFunc(s.results, isDoubtful)
		s.doubtful = all - len(s.results)
	}
	s.hasSignificant = slices.ContainsFunc(s.results, func(x placedComparison) bool { return x.Outcome == Significant })
	if len(families) > 1 {
		s.place = (*Experiment).fullName
	} else if len(families) == 1 && len(families[0].Members) == 1 {
		s.place = func(*Experiment) string { return "" }
	}
	return s
}

func (s scope) headline() Headline {
	return Headline{Findings: s.findings(), Tally: s.tally(), Warning: s.failures()}
}

// isFirm tells a change that may lead from one that is tiny or could be chance.
// A fragile regression is news all the same, and a fragile gain is not.
func (s scope) isFirm(x placedComparison) bool {
	// Samples from within one run say no less than a single figure, but give way to a significant change.
	sampled := !s.hasSignificant && slices.Equal(x.FailedChecks, []Check{CheckSampled})
	if x.Outcome == Fragile && !sampled && (x.Effect != Regression || slices.Equal(x.FailedChecks, []Check{CheckChance})) {
		return false
	}
	return x.Outcome == Significant || math.Abs(x.change()) > s.Settings.Margin
}

// ranked returns the changes that are wanted: the firm ones first, and each kind by size.
func (s scope) ranked(wanted func(placedComparison) bool) []placedComparison {
	var firm, slight []placedComparison
	for _, x := range s.results {
		switch {
		case !x.moved() || !wanted(x):
		case s.isFirm(x):
			firm = append(firm, x)
		default:
			slight = append(slight, x)
		}
	}
	bySize := func(a, b placedComparison) int { return cmp.Compare(b.size(), a.size()) }
	slices.SortStableFunc(firm, bySize)
	slices.SortStableFunc(slight, bySize)
	return append(firm, slight...)
}

// shared returns the value that all comparisons have, or "".
func (s scope) shared(value func(placedComparison) string) string {
	first := value(s.results[0])
	if slices.ContainsFunc(s.results, func(x placedComparison) bool { return value(x) != first }) {
		return ""
	}
	return first
}
