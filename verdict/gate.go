package verdict

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/runcount"
)

// GateResult is what a report means for a build. Its lists hold whole sentences.
type GateResult struct {
	// Tripped means that there are Regressions.
	Tripped     bool
	Regressions []string
	// Doubtful means that there are Regressions, and that all rest on doubtful readings.
	Doubtful bool
	// Unjudged names what might be a regression but does not trip the gate.
	Unjudged []string
}

// Gate looks for significant changes for the worse that are larger than
// threshold, a fraction. It adjusts over all comparisons of the report, so that
// unchanged code trips it no more often than Settings.Alpha, however many
// benchmarks there are. It is an error if a main metric has no known direction,
// or if nothing could be tested.
//
// A doubtful reading trips it as a sure one does, but is never passed: it is unjudged.
// Where the runs of many comparisons wander, all must pass the check of drift.
func (r *Report) Gate(threshold float64) (GateResult, error) {
	if !(threshold >= 0) || math.IsInf(threshold, 0) {
		return GateResult{}, fmt.Errorf("--fail-on-regression must be 0%% or more, not %.6g%%", 100*threshold)
	}
	if r.Settings.History {
		return r.gateOnSteps(threshold)
	}
	r = &Report{Settings: r.Settings, Experiments: slices.DeleteFunc(slices.Clone(r.Experiments), func(e Experiment) bool { return e.Superseded })}
	// Those that were tried at an assumed count and fell short had their chance too.
	var evidence, fellShort []*grounds
	for i := range r.Experiments {
		e := &r.Experiments[i]
		if e.Better == bench.Unknown && !e.Secondary && len(e.Comparisons) > 0 {
			return GateResult{}, e.errNoDirection()
		}
		for _, c := range e.Comparisons {
			switch {
			case e.Better == bench.Unknown:
			case c.Evidence != nil:
				evidence = append(evidence, &grounds{*c.Evidence, e.Sampled})
			case c.AssumedRuns > 0:
				fellShort = append(fellShort, &grounds{Evidence: Evidence{P: 1}})
			}
		}
	}
	g := gate{threshold: threshold, alpha: r.Settings.Alpha}
	if manyWander(evidence) {
		g.doubts = append(g.doubts, "Runs drift in so many benchmarks that all are checked for it, which can hide a regression. "+
			"Interleave the variants and pass --paired.")
		for _, e := range evidence {
			e.Wanders = e.Drift != nil
		}
	}
	g.adjustments = rule(slices.Concat(evidence, fellShort), g.alpha)
	for i := range r.Experiments {
		g.examine(&r.Experiments[i])
	}
	if len(evidence) == 0 {
		return GateResult{}, errors.New(strings.Join(append([]string{"--fail-on-regression has nothing that can be tested: " +
			"it needs 2 or more runs a side, or an assumed spread, as in --noise 2%."}, g.result().Unjudged...), "\n"))
	}
	return g.result(), nil
}

func (e *Experiment) errNoDirection() error {
	return fmt.Errorf("--fail-on-regression cannot tell whether higher or lower is better in %s; pass --unit or --better", e.fullName())
}

// gate collects a GateResult. Doubts of the common kinds are merged into one sentence each.
type gate struct {
	threshold, alpha float64
	// adjustments are those of the tested comparisons that are still to be examined.
	adjustments []adjustment

	// These hold sentences. Those on fragile regressions are used if there are few.
	regressions, doubts, fragileReasons []string
	// These hold names.
	fragile, untested, open, undirected, unmatched, doubtful, sampled []string
	// sure is set once a regression rests on a sure reading.
	sure bool
}

func (g *gate) examine(e *Experiment) {
	g.doubts = append(g.doubts, newFailures(e)...)
	switch {
	case len(e.Comparisons) == 0:
		g.unmatched = append(g.unmatched, e.fullName())
		return
	case e.doubtful():
		g.examineDoubtful(e)
		return
	case e.Better == bench.Unknown:
		g.undirected = append(g.undirected, e.fullName())
		return
	}
	for i := range e.Comparisons {
		c := &e.Comparisons[i]
		name := e.fullName() + " / " + c.Candidate
		if c.Evidence == nil {
			g.untested = append(g.untested, name)
			continue
		}
		g.weigh(name, c, g.nextRuling(), e.Better)
	}
}

// examineDoubtful names what is no regression too, as another reading could make it one.
func (g *gate) examineDoubtful(e *Experiment) {
	for i := range e.Comparisons {
		c := &e.Comparisons[i]
		name := e.fullName() + " / " + c.Candidate
		if e.Better != bench.Unknown && c.Evidence != nil && g.trips(c, g.nextRuling()) {
			g.regressions = append(g.regressions, fmt.Sprintf("%s (doubtful reading): %s.", name, c.Verdict))
		} else {
			g.doubtful = append(g.doubtful, name)
		}
	}
}

func (g *gate) nextRuling() adjustment {
	a := g.adjustments[0]
	g.adjustments = g.adjustments[1:]
	return a
}

// estimate returns the change that the verdict rests on, with its interval.
func (c *Comparison) estimate() (*float64, *Interval) {
	if c.Shift != nil && c.Shift.Change != 0 {
		return &c.Shift.Change, c.Shift.Interval
	}
	return c.Change, c.Interval
}

// isWorse says whether the deciding test finds a regression beyond the threshold.
// A change from a baseline of zero is beyond any.
func (g *gate) isWorse(c *Comparison) bool {
	change, _ := c.estimate()
	return (c.Outcome == Significant || c.Outcome == Fragile) && c.Effect == Regression && (change == nil || math.Abs(*change) > g.threshold)
}

func (g *gate) trips(c *Comparison, a adjustment) bool { return g.isWorse(c) && len(a.failed) == 0 }

func (g *gate) weigh(name string, c *Comparison, a adjustment, better bench.Direction) {
	_, interval := c.estimate()
	switch {
	case g.trips(c, a):
		g.regressions, g.sure = append(g.regressions, fmt.Sprintf("%s: %s.", name, c.Verdict)), true
	case a.raw.sampled && !g.isWorse(c):
		g.sampled = append(g.sampled, name)
	case c.Outcome == Inconclusive:
		if interval == nil || worstCase(interval, better) > g.threshold || c.Evidence.Marks != nil || c.Evidence.Wanders {
			g.open = append(g.open, name)
		}
	case !g.isWorse(c):
	default:
		sentence := fmt.Sprintf("%s: %s; not counted, as %s.", name, c.Verdict, a.explain(a.weakest(g.alpha)))
		if c.Outcome == Fragile {
			g.fragile, g.fragileReasons = append(g.fragile, name), append(g.fragileReasons, sentence)
		} else {
			g.doubts = append(g.doubts, sentence)
		}
	}
}

func worstCase(interval *Interval, better bench.Direction) float64 {
	if better == bench.Higher {
		return -interval.Low
	}
	return interval.High
}

func (g *gate) result() GateResult {
	result := GateResult{Tripped: len(g.regressions) > 0, Regressions: g.regressions, Unjudged: g.doubts}
	result.Doubtful = result.Tripped && !g.sure
	const maxExplained = 5
	if len(g.fragile) <= maxExplained {
		result.Unjudged = append(result.Unjudged, g.fragileReasons...)
	} else {
		result.Unjudged = append(result.Unjudged, fmt.Sprintf("%d fragile regressions are not counted: %s.", len(g.fragile), strings.Join(g.fragile, ", ")))
	}
	for _, merged := range []struct {
		why   string
		names []string
	}{
		{"Doubtful reading", g.doubtful},
		{"Samples from within one run, so a regression is not ruled out", g.sampled},
		{"Inconclusive, so a regression is not ruled out", g.open},
		{"Untestable", g.untested},
		{"Not known whether higher or lower is better", g.undirected},
		{"Measured on one side only", g.unmatched},
	} {
		if len(merged.names) > 0 {
			result.Unjudged = append(result.Unjudged, merged.why+": "+listAll(merged.names)+".")
		}
	}
	return result
}

// newFailures names the candidates whose runs fail more often than the baseline's.
func newFailures(e *Experiment) []string {
	var baselineFailed, baselineRuns int
	for _, s := range e.Series {
		if s.IsBaseline {
			baselineFailed, baselineRuns = baselineFailed+runcount.Of(s.Runs, bench.Failed), baselineRuns+len(s.Runs)
		}
	}
	var sentences []string
	for _, s := range slices.DeleteFunc(slices.Clone(e.Series), func(s Series) bool { return s.IsBaseline }) {
		if failed := runcount.Of(s.Runs, bench.Failed); failed*max(1, baselineRuns) > baselineFailed*len(s.Runs) {
			sentences = append(sentences, fmt.Sprintf("%s / %s: %d of %s failed, against %d with the baseline.",
				e.fullName(), s.Label, failed, count(len(s.Runs), "run"), baselineFailed))
		}
	}
	return sentences
}

// fullName is what tells an experiment from all others of its report.
func (e *Experiment) fullName() string {
	if e.Title != "" {
		return e.Title
	}
	return e.name()
}
