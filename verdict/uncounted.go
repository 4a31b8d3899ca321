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
	tested := slices.DeleteFunc(slices.Clone(comparisons), func(c *workingComparison) bool { return c.Evidence == nil })
	var open []int
	for i, c := range tested {
		if c.bounded.uncounted() {
			if c.AssumedRuns = fewestRuns; c.Outcome != Significant || c.bounded.assumed() {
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
	for i, c := range tested {
		ps[i] = c.p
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
func (c *workingComparison) withdraw() {
	c.testResults, c.restored = testResults{obstacle: noCount, p: 1, lean: c.lean, base: c.base}, nil
	c.Outcome, c.restoredOutcome = Untestable, Untestable
	c.Interval, c.Welch, c.PAdjusted, c.Evidence, c.FailedChecks = nil, nil, nil, nil, nil
}

// wantsCount says whether a note should give the least count.
func (c *workingComparison) wantsCount() bool {
	return c.AssumedRuns > 0 && c.Outcome == Untestable && c.lean != 0 && !c.experiment.Secondary && !c.experiment.Sampled
}

const ifSD = ", if the +/- is an sd"

func (c *workingComparison) explainUncounted() []remark {
	term, condition := c.experiment.term(Significant), ""
	if c.bounded.assumed() {
		condition = ifSD
	}
	if c.LeastRuns == nil {
		return leastRuns.about(c.Candidate, "%s: the change would not be %s even with %d runs a side%s.", c.Candidate, term, mostLeastRuns, condition)
	}
	return leastRuns.about(c.Candidate, "%s: the change would be %s with %d or more runs a side%s.", c.Candidate, term, *c.LeastRuns, condition)
}

func mergedLeastRuns(found int, comparisons []*workingComparison) string {
	var counts []int
	term, condition := string(Significant), ""
	for _, c := range comparisons {
		if !c.wantsCount() {
			continue
		}
		if c.LeastRuns != nil {
			counts = append(counts, *c.LeastRuns)
		}
		if c.experiment.doubtful() {
			term = c.experiment.term(Significant)
		}
		if c.bounded.assumed() {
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
