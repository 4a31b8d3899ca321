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
func (t *tally) word(test *meanTest, settings Settings) string {
	e, assumption := t.first(), ""
	if test != nil && slices.ContainsFunc(t.comparisons, func(c *workingComparison) bool { return c.means.source == fromNoise }) {
		assumption = assuming(settings.Noise)
	}
	switch {
	case t.Higher+t.Lower == 0 && t.Outcome != Inconclusive:
		return e.hedged(fmt.Sprintf("equal in %d of %d", t.Workloads, t.Workloads))
	case t.Outcome == Equivalent:
		return e.unchanged("geometric mean within "+percentBound(reach(test.widest(settings.Alpha)), math.Ceil)) + assumption
	case t.Outcome == Inconclusive:
		return e.hedged("inconclusive (geometric mean "+t.span(test, settings)+")") + assumption
	}
	verdict := "no difference (geometric mean)"
	if t.logSum != 0 {
		verdict = fmt.Sprintf("~%s %s (geometric mean)", size(t.Change, math.Exp(t.logMean())), e.direction(t.logSum))
		verdict = strings.Replace(verdict, ") (", "; ", 1)
	}
	if t.Outcome == Fragile || t.Outcome == Significant && !e.doubtful() {
		verdict += ", " + string(t.Outcome)
	}
	return e.hedged(verdict) + assumption
}

// span gives the interval of an inconclusive mean or, where that is inside the margin, the one that is not.
func (t *tally) span(test *meanTest, settings Settings) string {
	interval, why := t.Interval, ""
	if reach(interval) <= settings.Margin {
		interval, why = test.widest(settings.Alpha), " given drift"
	}
	if interval == nil {
		return "unbounded"
	}
	return signedPercent(interval.Low) + " to " + signedPercent(interval.High) + why
}

// course says how the workloads fared, so that the mean neither hides a change nor invents one.
func (t *tally) course(name func(*Experiment) string, margin float64) string {
	var clauses []string
	wins, open := 0, 0
	for _, c := range t.comparisons {
		if c.Outcome == Inconclusive {
			open++
		} else if c.Outcome != Equivalent && c.lean*t.logSum > 0 {
			wins++
		}
	}
	if open == t.Workloads {
		if t.Outcome == Inconclusive {
			return "as are " + allOf(open) + " workloads"
		}
		return "but " + allOf(open) + " workloads are inconclusive"
	}
	if wins > 0 && t.Outcome != Inconclusive && t.Outcome != Equivalent {
		way, _, _ := strings.Cut(t.first().direction(t.logSum), " ")
		clauses = append(clauses, fmt.Sprintf("%s in %d of %d", way, wins, t.Workloads))
	}
	if open > 0 {
		clauses = append(clauses, fmt.Sprintf("inconclusive in %d of %d", open, t.Workloads))
	}
	if extremes := t.extremes(name, margin); extremes != "" {
		clauses = append(clauses, extremes)
	}
	return strings.Join(clauses, ", ")
}

// extremes names the largest change each way, the worse first, where one that counts goes against the mean.
func (t *tally) extremes(name func(*Experiment) string, margin float64) string {
	moved := slices.DeleteFunc(slices.Clone(t.comparisons), func(c *workingComparison) bool { return c.Outcome == Equivalent || c.change() == nil })
	opposes := func(c *workingComparison) bool {
		return c.lean*t.logSum <= 0 && (c.Outcome == Significant || c.Outcome != Inconclusive && math.Abs(*c.change()) > margin || c.Outcome == Inconclusive && t.Outcome == Untestable)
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
func (r ruling) explainMean() string {
	switch check := r.failed[0]; check {
	case CheckDrift:
		return fmt.Sprintf("p = %s, but %s if the same noise or drift moved all workloads", pValue(r.raw.P), pValue(*r.adjusted.Drift))
	case CheckWorkloads:
		return fmt.Sprintf("p = %s, but no workload shows the change on its own", pValue(r.raw.P))
	default:
		return r.explain(check)
	}
}

func fragileMeanNotes(means []*tally) []bench.Note {
	var notes []bench.Note
	for _, t := range means {
		if t.weakness != "" && len(notes) < maxNamed {
			notes = append(notes, bench.Note{Kind: notekind.FragileMean, Text: fmt.Sprintf("The geometric mean of %s is fragile: %s.", t.Candidate, t.weakness)})
		}
	}
	return notes
}
