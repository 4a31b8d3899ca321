package verdict

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/runcount"
)

// review explains a decided comparison, where its verdict alone does not.
func (c *workingComparison) review(settings Settings) []remark {
	var found []remark
	switch {
	case c.experiment.Sampled: // reviewSampling gives the reason
	case c.Outcome == Fragile:
		found = c.explainFragile(settings.Alpha)
	case c.Outcome == Inconclusive:
		found = c.explainInconclusive(settings.Margin)
	case c.wantsCount():
		found = c.explainUncounted()
	case c.NoiseLimit != nil && !c.experiment.Secondary:
		found = noiseLimit.about(c.Candidate, "%s: the change would be %s if run-to-run noise is under %s.",
			c.Candidate, c.experiment.term(Significant), percentBound(*c.NoiseLimit, math.Floor))
	}
	return slices.Concat(found, c.reviewSpikes(settings.Alpha), c.reviewEstimate(), c.reviewRounding(settings.Margin))
}

// reviewSampling says why samples from within one run settle nothing.
func (w *workingExperiment) reviewSampling() []remark {
	if !w.Sampled {
		return nil
	}
	return sampledRuns.about("", "The figures are samples from within one run, which are not independent, so a change is at best fragile.")
}

// weakest returns the failed check that says most: one that fails even unadjusted, if any does.
func (a adjustment) weakest(alpha float64) Check {
	for _, check := range a.failed {
		if *a.raw.of(check) >= alpha {
			return check
		}
	}
	return a.failed[0]
}

func (c *workingComparison) explainFragile(alpha float64) []remark {
	check := c.adjustment.weakest(alpha)
	topic := map[Check]*topic{
		CheckChance: &fragileChance, CheckMarks: &fragileMarks, CheckRanks: &fragileRanks, CheckDrift: &fragileDrift,
		CheckForks: &fragileForks,
	}[check]
	return topic.about(c.Candidate, "%s is fragile: %s.", c.Candidate, c.adjustment.explain(check))
}

// explain says how a check failed.
func (a adjustment) explain(check Check) string {
	alone, after := pValue(a.raw.P), pValue(*a.adjusted.of(check))
	if check != CheckChance && check != CheckRanks && a.among > 1 {
		after += " (adjusted)"
	}
	switch check {
	case CheckSampled:
		return "samples from within one run are not independent"
	case CheckForks:
		return fmt.Sprintf("p = %s over the iterations, but %s between the forks", pValue(*a.raw.Iterations), alone)
	case CheckMarks:
		return fmt.Sprintf("p = %s, but %s with the marked runs put back", alone, after)
	case CheckRanks:
		if *a.raw.Ranks == 1 {
			return fmt.Sprintf("p = %s for the means, but the ranks do not lean that way", alone)
		}
		return fmt.Sprintf("p = %s for the means, but %s for the ranks", alone, after)
	case CheckDrift:
		return fmt.Sprintf("p = %s, but %s allowing for drift in the runs", alone, after)
	default:
		return fmt.Sprintf("p = %s alone, but %s as one of %d comparisons", alone, after, a.among)
	}
}

func (c *workingComparison) explainInconclusive(margin float64) []remark {
	switch c.hindrance(margin) {
	case CheckMarks:
		return inconclusiveMarks.about(c.Candidate, "%s is within %s only without the marked runs.", c.Candidate, setting(margin))
	case CheckDrift:
		return inconclusiveDrift.about(c.Candidate, "%s would be within %s, but the runs drift by more.", c.Candidate, setting(margin))
	default:
	}
	var clauses []string
	if c.RunsNeeded != nil && *c.RunsNeeded <= practicalRuns {
		clauses = append(clauses, fmt.Sprintf("about %s would settle it (80%% power)", c.runsPhrase(*c.RunsNeeded)))
	}
	if c.Detectable != nil && c.bounds != nil {
		clauses = append(clauses, fmt.Sprintf("these runs could only show a change of %s or more", percent(*c.Detectable)))
	}
	if len(clauses) == 0 {
		return nil
	}
	return inconclusive.about(c.Candidate, "%s: %s.", c.Candidate, strings.Join(clauses, "; "))
}

// practicalRuns is the most runs that a note asks for. More would not be made.
const practicalRuns = 500

func (c *workingComparison) runsPhrase(runs int) string {
	switch {
	case c.paired:
		return fmt.Sprintf("%d pairs of runs", runs)
	case c.wanders:
		return fmt.Sprintf("%d interleaved runs a side", runs)
	default:
		return fmt.Sprintf("%d runs a side", runs)
	}
}

// mergedPlan words one note for all of a family's inconclusive comparisons.
func mergedPlan(found int, comparisons []*workingComparison) string {
	var runs []int
	var detectable []float64
	for _, c := range comparisons {
		if c.RunsNeeded != nil {
			runs = append(runs, *c.RunsNeeded)
		}
		if c.RunsNeeded != nil && c.Detectable != nil {
			detectable = append(detectable, *c.Detectable)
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
	for _, c := range comparisons {
		if c.NoiseLimit != nil && !c.experiment.Secondary && !c.wantsCount() {
			limits = append(limits, *c.NoiseLimit)
			if c.experiment.doubtful() {
				term = c.experiment.term(Significant)
			}
		}
	}
	widest, narrowest := percentBound(slices.Max(limits), math.Floor), percentBound(slices.Min(limits), math.Floor)
	if widest == narrowest {
		return fmt.Sprintf("Each change would be %s if run-to-run noise is under %s.", term, widest)
	}
	return fmt.Sprintf("The clearest change would be %s if run-to-run noise is under %s, and %s if it is under %s.", term, widest, allOf(found), narrowest)
}

func (c *workingComparison) reviewSpikes(alpha float64) []remark {
	if c.byRanks || c.ranks == nil || c.p < alpha || c.ranks.P >= alpha || !c.a.spiky && !c.b.spiky {
		return nil
	}
	return hiddenBySpikes.about(c.Candidate, "%s: the ranks differ (p = %s), but spikes hide that from the t-test.", c.Candidate, pValue(c.ranks.P))
}

// reviewEstimate finds marked runs that would move the change out of its own interval.
func (c *workingComparison) reviewEstimate() []remark {
	if c.restored == nil || c.interval == nil {
		return nil
	}
	with, without := c.restored.change(), c.change()
	if with == nil || without == nil || *with >= c.interval.Low && *with <= c.interval.High {
		return nil
	}
	return marksMatter.about(c.Candidate, "%s: the change is %s without the marked runs, but %s with them.",
		c.Candidate, signedPercent(*without), signedPercent(*with))
}

// reviewRounding finds a last digit so coarse that rounding alone could make
// the change, or hide one beyond the margin.
func (c *workingComparison) reviewRounding(margin float64) []remark {
	step := max(c.a.step, c.b.step)
	share := step / math.Abs(c.base)
	switch {
	case c.obstacle == noFigure || isExact(c.experiment.Quantity) || c.base == 0 || !isFinite(share):
		return nil
	case max(c.a.SD, c.b.SD) >= step/2 || math.Abs(c.lean) > 1.001*step:
		return nil
	case share <= margin && c.Outcome != Significant:
		return nil
	}
	return coarseFigures.about(c.Candidate, "%s: the figures are rounded to %s (%s of the baseline), which could make or hide a change of that size.",
		c.Candidate, c.experiment.withUnit(figure(step)), percent(share))
}

// reviewMarks reports the marked runs of an experiment in one note.
func (w *workingExperiment) reviewMarks(margin float64) []remark {
	var labels []string
	marked := 0
	for _, s := range w.Series {
		if n := runcount.Of(s.Runs, bench.Marked); n > 0 {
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
	for _, c := range w.comparisons {
		harmless = harmless && c.reviewEstimate() == nil && (c.Outcome != Inconclusive || c.hindrance(margin) != CheckMarks)
		if c.restoredOutcome != c.Outcome {
			changed = append(changed, fmt.Sprintf("%s would be %s", c.Candidate, w.term(c.restoredOutcome)))
		}
	}
	if len(changed) > 0 {
		text += fmt.Sprintf("; with %s, %s", them, listAll(changed))
	} else if harmless {
		text += "; no outcome changes with " + them
	}
	return markedRuns.about("", "%s.", text)
}
