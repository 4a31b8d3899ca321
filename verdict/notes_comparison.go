package verdict

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// review explains a decided comparison, where its verdict alone does not.
func (t *workingComparison) review(settings Settings) []finding {
	var found []finding
	switch {
	case t.experiment.Sampled: // reviewSampling gives the reason
	case t.Outcome == Fragile:
		found = t.explainFragile(settings.Alpha)
	case t.Outcome == Inconclusive:
		found = t.explainInconclusive(settings.Margin)
	case t.wantsCount():
		found = t.explainUncounted()
	case t.NoiseLimit != nil && !t.experiment.Secondary:
		found = noiseLimit.about(t.Candidate, "%s: the change would be %s if run-to-run noise is under %s.",
			t.Candidate, t.experiment.term(Significant), percentBound(*t.NoiseLimit, math.Floor))
	}
	return slices.Concat(found, t.reviewSpikes(settings.Alpha), t.reviewEstimate(), t.reviewRounding(settings.Margin))
}

// reviewSampling says why samples from within one run settle nothing.
func (h *workingExperiment) reviewSampling() []finding {
	if !h.Sampled {
		return nil
	}
	return sampledRuns.about("", "The figures are samples from within one run, which are not independent, so a change is at best fragile.")
}

// weakest returns the failed check that says most: one that fails even unadjusted, if any does.
func (r ruling) weakest(alpha float64) Check {
	for _, check := range r.failed {
		if *r.raw.of(check) >= alpha {
			return check
		}
	}
	return r.failed[0]
}

func (t *workingComparison) explainFragile(alpha float64) []finding {
	check := t.ruling.weakest(alpha)
	topic := map[Check]*topic{
		CheckChance: &fragileChance, CheckMarks: &fragileMarks, CheckRanks: &fragileRanks, CheckDrift: &fragileDrift,
		CheckForks: &fragileForks,
	}[check]
	return topic.about(t.Candidate, "%s is fragile: %s.", t.Candidate, t.ruling.explain(check))
}

// explain says how a check failed.
func (r ruling) explain(check Check) string {
	alone, after := pValue(r.raw.P), pValue(*r.adjusted.of(check))
	if check != CheckChance && check != CheckRanks && r.among > 1 {
		after += " (adjusted)"
	}
	switch check {
	case CheckSampled:
		return "samples from within one run are not independent"
	case CheckForks:
		return fmt.Sprintf("p = %s over the iterations, but %s between the forks", pValue(*r.raw.Iterations), alone)
	case CheckMarks:
		return fmt.Sprintf("p = %s, but %s with the marked runs put back", alone, after)
	case CheckRanks:
		if *r.raw.Ranks == 1 {
			return fmt.Sprintf("p = %s for the means, but the ranks do not lean that way", alone)
		}
		return fmt.Sprintf("p = %s for the means, but %s for the ranks", alone, after)
	case CheckDrift:
		return fmt.Sprintf("p = %s, but %s allowing for drift in the runs", alone, after)
	default:
		return fmt.Sprintf("p = %s alone, but %s as one of %d comparisons", alone, after, r.among)
	}
}

func (t *workingComparison) explainInconclusive(margin float64) []finding {
	switch t.hindrance(margin) {
	case CheckMarks:
		return inconclusiveMarks.about(t.Candidate, "%s is within %s only without the marked runs.", t.Candidate, setting(margin))
	case CheckDrift:
		return inconclusiveDrift.about(t.Candidate, "%s would be within %s, but the runs drift by more.", t.Candidate, setting(margin))
	default:
	}
	var clauses []string
	if t.RunsNeeded != nil && *t.RunsNeeded <= practicalRuns {
		clauses = append(clauses, fmt.Sprintf("about %s would settle it (80%% power)", t.runsPhrase(*t.RunsNeeded)))
	}
	if t.Detectable != nil && t.bounds != nil {
		clauses = append(clauses, fmt.Sprintf("these runs could only show a change of %s or more", percent(*t.Detectable)))
	}
	if len(clauses) == 0 {
		return nil
	}
	return inconclusive.about(t.Candidate, "%s: %s.", t.Candidate, strings.Join(clauses, "; "))
}

// practicalRuns is the most runs that a note asks for. More would not be made.
const practicalRuns = 500

func (t *workingComparison) runsPhrase(runs int) string {
	switch {
	case t.paired:
		return fmt.Sprintf("%d pairs of runs", runs)
	case t.wanders:
		return fmt.Sprintf("%d interleaved runs a side", runs)
	default:
		return fmt.Sprintf("%d runs a side", runs)
	}
}

// mergedPlan words one note for all of a family's inconclusive comparisons.
func mergedPlan(found int, comparisons []*workingComparison) string {
	var runs []int
	var detectable []float64
	for _, t := range comparisons {
		if t.RunsNeeded != nil {
			runs = append(runs, *t.RunsNeeded)
		}
		if t.RunsNeeded != nil && t.Detectable != nil {
			detectable = append(detectable, *t.Detectable)
		}
	}
	text := fmt.Sprintf("%d comparisons are inconclusive", found)
	if len(detectable) > 0 {
		slices.Sort(detectable)
		text += fmt.Sprintf("; their runs could typically only show a change of %s or more", percent(detectable[len(detectable)/2]))
	}
	text += "."
	if slices.Sort(runs); len(runs) > 0 && runs[len(runs)/2] <= practicalRuns {
		text += fmt.Sprintf(" About %d runs a side would settle a typical one (80%% power).", runs[len(runs)/2])
	}
	return text
}

func mergedNoiseLimits(found int, comparisons []*workingComparison) string {
	var limits []float64
	term := string(Significant)
	for _, t := range comparisons {
		if t.NoiseLimit != nil && !t.experiment.Secondary && !t.wantsCount() {
			limits = append(limits, *t.NoiseLimit)
			if t.experiment.doubtful() {
				term = t.experiment.term(Significant)
			}
		}
	}
	widest, narrowest := percentBound(slices.Max(limits), math.Floor), percentBound(slices.Min(limits), math.Floor)
	if widest == narrowest {
		return fmt.Sprintf("Each change would be %s if run-to-run noise is under %s.", term, widest)
	}
	return fmt.Sprintf("The clearest change would be %s if run-to-run noise is under %s, and %s if it is under %s.", term, widest, allOf(found), narrowest)
}

func (t *workingComparison) reviewSpikes(alpha float64) []finding {
	if t.byRanks || t.ranks == nil || t.p < alpha || t.ranks.P >= alpha || !t.a.spiky && !t.b.spiky {
		return nil
	}
	return hiddenBySpikes.about(t.Candidate, "%s: the ranks differ (p = %s), but spikes hide that from the t-test.", t.Candidate, pValue(t.ranks.P))
}

// reviewEstimate finds marked runs that would move the change out of its own interval.
func (t *workingComparison) reviewEstimate() []finding {
	if t.restored == nil || t.interval == nil {
		return nil
	}
	with, without := t.restored.change(), t.change()
	if with == nil || without == nil || *with >= t.interval.Low && *with <= t.interval.High {
		return nil
	}
	return marksMatter.about(t.Candidate, "%s: the change is %s without the marked runs, but %s with them.",
		t.Candidate, signedPercent(*without), signedPercent(*with))
}

// reviewRounding finds a last digit so coarse that rounding alone could make
// the change, or hide one beyond the margin.
func (t *workingComparison) reviewRounding(margin float64) []finding {
	step := max(t.a.step, t.b.step)
	share := step / math.Abs(t.base)
	switch {
	case t.obstacle == noFigure || isExact(t.experiment.Quantity) || t.base == 0 || !isFinite(share):
		return nil
	case max(t.a.SD, t.b.SD) >= step/2 || math.Abs(t.lean) > 1.001*step:
		return nil
	case share <= margin && t.Outcome != Significant:
		return nil
	}
	return coarseFigures.about(t.Candidate, "%s: the figures are rounded to %s (%s of the baseline), which could make or hide a change of that size.",
		t.Candidate, t.experiment.withUnit(figure(step)), percent(share))
}

// reviewMarks reports the marked runs of an experiment in one note.
func (h *workingExperiment) reviewMarks(margin float64) []finding {
	var labels []string
	marked := 0
	for _, s := range h.Series {
		if n := countStatus(s.Runs, bench.Marked); n > 0 {
			marked, labels = marked+n, append(labels, s.Label)
		}
	}
	if marked == 0 {
		return nil
	}
	text, them := fmt.Sprintf("%d marked runs are left out", marked), "them"
	if marked == 1 {
		text, them = "1 marked run is left out", "it"
	}
	if len(labels) == 1 {
		text = labels[0] + ": " + text
	}
	var changed []string
	harmless := true
	for _, t := range h.comparisons {
		harmless = harmless && t.reviewEstimate() == nil && (t.Outcome != Inconclusive || t.hindrance(margin) != CheckMarks)
		if t.restoredOutcome != t.Outcome {
			changed = append(changed, fmt.Sprintf("%s would be %s", t.Candidate, h.term(t.restoredOutcome)))
		}
	}
	if len(changed) > 0 {
		text += fmt.Sprintf("; with %s, %s", them, listAll(changed))
	} else if harmless {
		text += "; no outcome changes with " + them
	}
	return markedRuns.about("", "%s.", text)
}
