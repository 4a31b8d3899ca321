package verdict

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

// word returns the verdict of a mean. The test is nil where it is untestable.
func (o *workingOverall) word(test *meanTest, settings Settings) string {
	e, assumption := o.first(), ""
	if test != nil && slices.ContainsFunc(o.comparisons, func(c *workingComparison) bool { return c.means.source == fromNoise }) {
		assumption = assuming(settings.Noise)
	}
	switch {
	case o.Higher+o.Lower == 0 && o.Outcome != Inconclusive:
		return e.hedged(fmt.Sprintf("equal in %d of %d", o.Workloads, o.Workloads))
	case o.Outcome == Equivalent:
		return e.unchanged("geometric mean within "+percentBound(reach(test.widest(settings.Alpha)), math.Ceil)) + assumption
	case o.Outcome == Inconclusive:
		return e.hedged("inconclusive (geometric mean "+o.span(test, settings)+")") + assumption
	}
	verdict := "no difference (geometric mean)"
	if o.logSum != 0 {
		verdict = fmt.Sprintf("~%s %s (geometric mean)", size(o.Change, math.Exp(o.logMean())), e.direction(o.logSum))
		verdict = strings.Replace(verdict, ") (", "; ", 1)
	}
	if o.Outcome == Fragile || o.Outcome == Significant && !e.doubtful() {
		verdict += ", " + string(o.Outcome)
	}
	return e.hedged(verdict) + assumption
}

// span gives the interval of an inconclusive mean or, where that is inside the margin, the one that is not.
func (o *workingOverall) span(test *meanTest, settings Settings) string {
	interval, why := o.Interval, ""
	if reach(interval) <= settings.Margin {
		interval, why = test.widest(settings.Alpha), " given drift"
	}
	if interval == nil {
		return "unbounded"
	}
	return signedPercent(interval.Low) + " to " + signedPercent(interval.High) + why
}

// course says how the workloads fared, so that the mean neither hides a change nor invents one.
func (o *workingOverall) course(name func(*Experiment) string, margin float64) string {
	var clauses []string
	wins, open := 0, 0
	for _, c := range o.comparisons {
		if c.Outcome == Inconclusive {
			open++
		} else if c.Outcome != Equivalent && c.lean*o.logSum > 0 {
			wins++
		}
	}
	if open == o.Workloads {
		if o.Outcome == Inconclusive {
			return "as are " + allOf(open) + " workloads"
		}
		return "but " + allOf(open) + " workloads are inconclusive"
	}
	if wins > 0 && o.Outcome != Inconclusive && o.Outcome != Equivalent {
		way, _, _ := strings.Cut(o.first().direction(o.logSum), " ")
		clauses = append(clauses, fmt.Sprintf("%s in %d of %d", way, wins, o.Workloads))
	}
	if open > 0 {
		clauses = append(clauses, fmt.Sprintf("inconclusive in %d of %d", open, o.Workloads))
	}
	if extremes := o.extremes(name, margin); extremes != "" {
		clauses = append(clauses, extremes)
	}
	return strings.Join(clauses, ", ")
}

// extremes names the largest change each way, the worse first, where one that counts goes against the mean.
func (o *workingOverall) extremes(name func(*Experiment) string, margin float64) string {
	moved := slices.DeleteFunc(slices.Clone(o.comparisons), func(c *workingComparison) bool { return c.Outcome == Equivalent || c.change() == nil })
	opposes := func(c *workingComparison) bool {
		return c.lean*o.logSum <= 0 && (c.Outcome == Significant || c.Outcome != Inconclusive && math.Abs(*c.change()) > margin || c.Outcome == Inconclusive && o.Outcome == Untestable)
	}
	if !slices.ContainsFunc(moved, opposes) {
		return ""
	}
	byChange := func(a, b *workingComparison) int { return cmp.Compare(*a.change(), *b.change()) }
	from, to := slices.MinFunc(moved, byChange), slices.MaxFunc(moved, byChange)
	if from.lean*to.lean >= 0 {
		return ""
	}
	if to.Effect == Regression {
		from, to = to, from
	}
	end := func(c *workingComparison) string {
		if c.Outcome == Inconclusive {
			return c.Movement + " but inconclusive in " + name(c.experiment)
		}
		return c.Movement + " in " + name(c.experiment)
	}
	return "from " + end(from) + " to " + end(to)
}

// explainMean says how the first check of a mean failed.
func (a adjustment) explainMean() string {
	switch check := a.failed[0]; check {
	case CheckDrift:
		return fmt.Sprintf("p = %s, but %s if the same noise or drift moved all workloads", pValue(a.raw.P), pValue(*a.adjusted.Drift))
	case CheckWorkloads:
		return fmt.Sprintf("p = %s, but no workload shows the change on its own", pValue(a.raw.P))
	default:
		return a.explain(check)
	}
}

func fragileMeanNotes(means []*workingOverall) []bench.Note {
	var notes []bench.Note
	for _, o := range means {
		if o.weakness != "" && len(notes) < maxNamed {
			notes = append(notes, bench.Note{Kind: notekind.FragileMean, Text: fmt.Sprintf("The geometric mean of %s is fragile: %s.", o.Candidate, o.weakness)})
		}
	}
	return notes
}
