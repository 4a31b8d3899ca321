package verdict

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/stats"
)

// ruling is how one comparison fares among those that it is adjusted with.
type ruling struct {
	raw *Evidence
	// adjusted holds Holm's p-values. That of the ranks check is not adjusted.
	adjusted Evidence
	// failed is empty unless the deciding test's own p, or that of the iterations, is under alpha.
	failed []Check
	// among counts the comparisons that were adjusted together.
	among int
}

// rule adjusts the p-values together, and applies the checks.
func rule(evidence []*Evidence, alpha float64) []ruling {
	adjust := func(check Check) []float64 {
		ps := make([]float64, len(evidence))
		for i, e := range evidence {
			ps[i] = *cmp.Or(e.of(check), &e.P)
		}
		return stats.Holm(ps)
	}
	chance, marks, drift := adjust(CheckChance), adjust(CheckMarks), adjust(CheckDrift)
	rulings := make([]ruling, len(evidence))
	for i, e := range evidence {
		r := ruling{raw: e, adjusted: Evidence{P: chance[i], Ranks: e.Ranks, Wanders: e.Wanders, Sampled: e.Sampled}, among: len(evidence)}
		if e.Marks != nil {
			r.adjusted.Marks = &marks[i]
		}
		if e.Drift != nil {
			r.adjusted.Drift = &drift[i]
		}
		for _, check := range []Check{CheckSampled, CheckChance, CheckMarks, CheckRanks, CheckDrift} {
			if p := r.adjusted.of(check); e.P < alpha && p != nil && *p >= alpha {
				r.failed = append(r.failed, check)
			}
		}
		if e.holdsOnlyWithinProcesses(alpha) {
			r.failed = []Check{CheckForks}
		}
		rulings[i] = r
	}
	return rulings
}

// of returns the p-value of a check, or nil where it does not apply.
func (e *Evidence) of(check Check) *float64 {
	switch check {
	case CheckSampled:
		if !e.Sampled {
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
	var evidence []*Evidence
	for _, t := range comparisons {
		t.Outcome, t.restoredOutcome = Untestable, Untestable
		if t.Evidence != nil {
			tested, evidence = append(tested, t), append(evidence, t.Evidence)
		}
	}
	for i, r := range rule(evidence, settings.Alpha) {
		t := tested[i]
		t.ruling, t.PAdjusted = r, &r.adjusted.P
		if t.Outcome = outcomeOf(t.p, r, t.isWithin(settings.Margin), settings.Alpha); t.Outcome == Fragile {
			t.FailedChecks = r.failed
		}
		t.restoredOutcome = t.Outcome
	}
	if slices.ContainsFunc(comparisons, func(t *workingComparison) bool { return t.restored != nil }) {
		decideRestored(comparisons, settings)
	}
}

// decideRestored finds the outcomes that the marked runs would give if they counted.
func decideRestored(comparisons []*workingComparison, settings Settings) {
	var tested []*workingComparison
	var evidence []*Evidence
	for _, t := range comparisons {
		if r := t.withMarks(); r.obstacle == "" {
			restored := r.evidence(t.experiment.Sampled)
			if t.Evidence != nil {
				restored.Iterations = t.Evidence.Iterations
			}
			tested, evidence = append(tested, t), append(evidence, restored)
		}
	}
	for i, r := range rule(evidence, settings.Alpha) {
		restored := tested[i].withMarks()
		tested[i].restoredOutcome = outcomeOf(restored.p, r, restored.isWithin(settings.Margin), settings.Alpha)
	}
}

func (t *workingComparison) withMarks() *reading { return cmp.Or(t.restored, &t.reading) }

func outcomeOf(p float64, r ruling, withinMargin bool, alpha float64) Outcome {
	switch {
	case p < alpha && len(r.failed) == 0:
		return Significant
	case p < alpha:
		return Fragile
	case withinMargin && !r.raw.Sampled:
		return Equivalent
	case len(r.failed) > 0:
		return Fragile
	default:
		return Inconclusive
	}
}

// isWithin says whether every interval that applies lies inside the margin.
func (t *workingComparison) isWithin(margin float64) bool {
	return t.reading.isWithin(margin) && (t.restored == nil || t.restored.identical() || reach(t.restored.interval) <= margin)
}

func (r *reading) isWithin(margin float64) bool {
	return r.identical() || reach(r.interval) <= margin && (!r.wanders || reach(r.driftInterval) <= margin)
}

// reach returns the largest change in the interval, which is unbounded if nil.
func reach(interval *Interval) float64 {
	if interval == nil {
		return math.Inf(1)
	}
	return max(-interval.Low, interval.High)
}
