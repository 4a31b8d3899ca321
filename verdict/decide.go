package verdict

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/stats"
)

// grounds are all that the checks go by.
type grounds struct {
	Evidence
	// sampled fails CheckSampled, whatever the p-values.
	sampled bool
}

// adjustment is how one comparison fares among those that it is adjusted with.
type adjustment struct {
	raw *grounds
	// adjusted holds Holm's p-values. That of the ranks check is not adjusted.
	adjusted grounds
	// failed is empty unless the deciding test's own p, or that of the iterations, is under alpha.
	failed []Check
	// among counts the comparisons that were adjusted together.
	among int
}

// rule adjusts the p-values together, and applies the checks.
func rule(evidence []*grounds, alpha float64) []adjustment {
	adjust := func(check Check) []float64 {
		ps := make([]float64, len(evidence))
		for i, e := range evidence {
			ps[i] = *cmp.Or(e.of(check), &e.P)
		}
		return stats.Holm(ps)
	}
	chance, marks, drift := adjust(CheckChance), adjust(CheckMarks), adjust(CheckDrift)
	adjustments := make([]adjustment, len(evidence))
	for i, e := range evidence {
		a := adjustment{raw: e, adjusted: grounds{Evidence{P: chance[i], Ranks: e.Ranks, Wanders: e.Wanders}, e.sampled}, among: len(evidence)}
		if e.Marks != nil {
			a.adjusted.Marks = &marks[i]
		}
		if e.Drift != nil {
			a.adjusted.Drift = &drift[i]
		}
		for _, check := range []Check{CheckSampled, CheckChance, CheckMarks, CheckRanks, CheckDrift} {
			if p := a.adjusted.of(check); e.P < alpha && p != nil && *p >= alpha {
				a.failed = append(a.failed, check)
			}
		}
		if e.holdsOnlyWithinProcesses(alpha) {
			a.failed = []Check{CheckForks}
		}
		adjustments[i] = a
	}
	return adjustments
}

// of returns the p-value of a check, or nil where it does not apply.
func (e *grounds) of(check Check) *float64 {
	switch check {
	case CheckSampled:
		if !e.sampled {
			return nil
		}
		return new(1.0)
	case CheckMarks:
		return e.Marks
	case CheckRanks:
		return e.Ranks
	case CheckDrift:
		if !e.Wanders {
			return nil
		}
		return e.Drift
	default:
		return &e.P
	}
}

// decide gives each comparison of a family its outcome.
func decide(comparisons []*workingComparison, settings Settings) {
	var tested []*workingComparison
	var evidence []*grounds
	for _, c := range comparisons {
		c.Outcome, c.restoredOutcome = Untestable, Untestable
		if c.Evidence != nil {
			tested, evidence = append(tested, c), append(evidence, &grounds{*c.Evidence, c.experiment.Sampled})
		}
	}
	for i, a := range rule(evidence, settings.Alpha) {
		c := tested[i]
		c.adjustment, c.PAdjusted = a, &a.adjusted.P
		if c.Outcome = outcomeOf(c.p, a, c.isWithin(settings.Margin), settings.Alpha); c.Outcome == Fragile {
			c.FailedChecks = a.failed
		}
		c.restoredOutcome = c.Outcome
	}
	if slices.ContainsFunc(comparisons, func(c *workingComparison) bool { return c.restored != nil }) {
		decideRestored(comparisons, settings)
	}
}

// decideRestored finds the outcomes that the marked runs would give if they counted.
func decideRestored(comparisons []*workingComparison, settings Settings) {
	var tested []*workingComparison
	var evidence []*grounds
	for _, c := range comparisons {
		if r := c.withMarks(); r.obstacle == "" {
			restored := r.evidence()
			if c.Evidence != nil {
				restored.Iterations = c.Evidence.Iterations
			}
			tested, evidence = append(tested, c), append(evidence, &grounds{*restored, c.experiment.Sampled})
		}
	}
	for i, a := range rule(evidence, settings.Alpha) {
		restored := tested[i].withMarks()
		tested[i].restoredOutcome = outcomeOf(restored.p, a, restored.isWithin(settings.Margin), settings.Alpha)
	}
}

func (c *workingComparison) withMarks() *testResults { return cmp.Or(c.restored, &c.testResults) }

func outcomeOf(p float64, a adjustment, withinMargin bool, alpha float64) Outcome {
	switch {
	case p < alpha && len(a.failed) == 0:
		return Significant
	case p < alpha:
		return Fragile
	case withinMargin && !a.raw.sampled:
		return Equivalent
	case len(a.failed) > 0:
		return Fragile
	default:
		return Inconclusive
	}
}

// isWithin says whether every interval that applies lies inside the margin.
func (c *workingComparison) isWithin(margin float64) bool {
	return c.testResults.isWithin(margin) && (c.restored == nil || c.restored.identical() || reach(c.restored.interval) <= margin)
}

func (r *testResults) isWithin(margin float64) bool {
	return r.identical() || reach(r.interval) <= margin && (!r.wanders || reach(r.driftInterval) <= margin)
}

// reach returns the largest change in the interval, which is unbounded if nil.
func reach(interval *Interval) float64 {
	if interval == nil {
		return math.Inf(1)
	}
	return max(-interval.Low, interval.High)
}
