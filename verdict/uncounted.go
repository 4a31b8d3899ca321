package verdict

import (
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/stats"
)

// mostLeastRuns is where the search for the least count ends.
const mostLeastRuns = 100

// settleUncounted lets a change without a count stand only if it is significant at the
// fewest runs, by a stated sd. The others are untestable, as more runs may lie behind them.
func settleUncounted(comparisons []*workingComparison, alpha float64) {
	tested := slices.DeleteFunc(slices.Clone(comparisons), func(t *workingComparison) bool { return t.Evidence == nil })
	var open []int
	for i, t := range tested {
		if t.bounded.uncounted() {
			if t.AssumedRuns = fewestRuns; t.Outcome != Significant || t.bounded.assumed() {
				open = append(open, i)
			}
		}
	}
	findLeastRuns(tested, open, alpha)
	for _, i := range open {
		tested[i].withdraw()
	}
}

// findLeastRuns gives each open comparison the least count at which it passes
// Holm's adjustment, if all of its family that lack a count had that one.
func findLeastRuns(tested []*workingComparison, open []int, alpha float64) {
	open = slices.DeleteFunc(slices.Clone(open), func(i int) bool {
		return tested[i].experiment.Sampled || tested[i].bounded.at(mostLeastRuns).difference.P() >= alpha
	})
	ps := make([]float64, len(tested))
	for i, t := range tested {
		ps[i] = t.p
	}
	for runs := fewestRuns; runs <= mostLeastRuns && len(open) > 0; runs++ {
		for _, i := range open {
			ps[i] = tested[i].bounded.at(runs).difference.P()
		}
		adjusted := stats.Holm(ps)
		open = slices.DeleteFunc(open, func(i int) bool {
			if adjusted[i] < alpha {
				tested[i].LeastRuns = new(runs)
			}
			return adjusted[i] < alpha
		})
	}
}

// withdraw takes back a test, with every figure that rests on it.
func (t *workingComparison) withdraw() {
	t.reading, t.restored = reading{obstacle: noCount, p: 1, lean: t.lean, base: t.base}, nil
	t.Outcome, t.restoredOutcome = Untestable, Untestable
	t.Interval, t.Welch, t.PAdjusted, t.Evidence, t.FailedChecks = nil, nil, nil, nil, nil
}

// wantsCount says whether a note should give the least count.
func (t *workingComparison) wantsCount() bool {
	return t.AssumedRuns > 0 && t.Outcome == Untestable && t.lean != 0 && !t.experiment.Secondary && !t.experiment.Sampled
}

const ifSD = ", if the +/- is an sd"

func (t *workingComparison) explainUncounted() []finding {
	term, condition := t.experiment.term(Significant), ""
	if t.bounded.assumed() {
		condition = ifSD
	}
	if t.LeastRuns == nil {
		return leastRuns.about(t.Candidate, "%s: the change would not be %s even with %d runs a side%s.", t.Candidate, term, mostLeastRuns, condition)
	}
	return leastRuns.about(t.Candidate, "%s: the change would be %s with %d or more runs a side%s.", t.Candidate, term, *t.LeastRuns, condition)
}

func mergedLeastRuns(found int, comparisons []*workingComparison) string {
	var counts []int
	term, condition := string(Significant), ""
	for _, t := range comparisons {
		if !t.wantsCount() {
			continue
		}
		if t.LeastRuns != nil {
			counts = append(counts, *t.LeastRuns)
		}
		if t.experiment.doubtful() {
			term = t.experiment.term(Significant)
		}
		if t.bounded.assumed() {
			condition = ifSD
		}
	}
	if len(counts) == 0 {
		return fmt.Sprintf("None of the %d untestable changes would be %s even with %d runs a side%s.", found, term, mostLeastRuns, condition)
	}
	text := fmt.Sprintf("Of %d untestable changes, the clearest would be %s with %d or more runs a side", found, term, slices.Min(counts))
	if len(counts) > 1 {
		text += fmt.Sprintf(", and %d of them with %d", len(counts), slices.Max(counts))
	}
	return text + condition + "."
}
