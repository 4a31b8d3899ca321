package verdict_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

// lines writes a headline with a line for each part.
func lines(h verdict.Headline) string {
	var all []string
	for _, f := range h.Findings {
		all = append(all, strings.TrimSpace(string(f.Role)+" "+f.String()))
	}
	return strings.TrimSpace(strings.Join(append(all, h.Tally, h.Warning), "\n"))
}

// swept labels the series 1kB, 2kB, 4kB and so on.
func swept(all ...bench.Series) []bench.Experiment {
	e := timing(all...)
	for i := range e.Series {
		e.Series[i].Label = fmt.Sprintf("%dkB", 1<<i)
	}
	return []bench.Experiment{e}
}

func steadyAt(means ...float64) []bench.Series {
	all := make([]bench.Series, len(means))
	for i, mean := range means {
		all[i] = summary(mean, 0.2, 5)
	}
	return all
}

func TestHeadline(t *testing.T) {
	figures := func(mean float64) bench.Experiment { return timing(single(100), single(mean)) }
	noisy := timing(summary(100, 40, 6), summary(90, 40, 6))
	side := against100(150)
	side.Metric, side.Secondary = "system time", true
	byClients := table("t", figures(90), figures(91), figures(60), figures(90), figures(89))
	for i := range byClients {
		byClients[i].Workload = fmt.Sprint(1<<i, " clients")
	}
	for name, c := range map[string]struct {
		study []bench.Experiment
		want  string
	}{
		"one comparison": {[]bench.Experiment{figures(117)}, "new: ~17% slower, untestable: no spread given"},
		"the worst regression leads, tested or not": {slices.Concat(table("a", against100(50), against100(103)), table("b", figures(117))), `
worst new in b w1: ~17% slower, untestable
worst new in a w2: ~3.0% slower, significant
best new in a w1: ~2.0x faster, significant
mean new: ~16% faster (geometric mean), untestable
Of 3 comparisons against old: 1 significantly slower, 1 significantly faster, 1 slower but untestable.`},
		"an untested loss inside the margin does not": {table("t", figures(100.5), figures(80), figures(90)), `
mean new: ~10% faster (geometric mean), untestable
best new in w2: ~20% faster
worst new in w1: ~0.5% slower
Of 3 comparisons against old: 1 slower, 2 faster. None can be tested: no spread given.`},
		"unknown direction": {table("t", measuring(bench.Other, bench.Unknown, figures(62)), measuring(bench.Other, bench.Unknown, figures(140))), `
lowest new in w1: ~38% lower, untestable
highest new in w2: ~40% higher
mean new: ~6.8% lower (geometric mean)
Of 2 comparisons against old: 1 higher, 1 lower. None can be tested: no spread given.`},
		"inconclusive": {table("t", noisy, noisy), `
new: inconclusive (geometric mean -37% to +29%)
Of 2 comparisons against old: 2 inconclusive.`},
		"no change, by the widest bound": {table("t", against100(100), against100(100.2)), `
both comparisons: no significant change (within 0.5%)
Of 2 comparisons against old: 2 with no significant change.`},
		"side metrics follow": {table("t", against100(90), side), `
new: ~10% faster, significant
side new in t w2: ~50% slower, significant`},
		"doubtful readings give way": {table("t", doubted(against100(200)), against100(90)), `
new in w2: ~10% faster, significant
Not counted: 1 doubtful comparison.`},
		"failed runs": {[]bench.Experiment{timing(runs("100 101 102"), runs("NaN! NaN!"))}, `
new: untestable: no usable run

2 runs failed with new, and none with the baseline.`},
		"a sweep with a value out of line": {swept(steadyAt(100, 98, 80, 96, 94)...), `
best 4kB: ~20% faster, significant
worst 1kB: the baseline
odd 4kB: out of line with both its neighbours, 2kB and 8kB
Of 4 comparisons against 1kB: 4 significantly faster.`},
		"the bottom of a smooth curve is in line": {swept(steadyAt(100, 85, 80, 85, 110)...), `
worst 16kB: ~10% slower, significant
best 4kB: ~20% faster, significant
Of 4 comparisons against 1kB: 1 significantly slower, 3 significantly faster.`},
		"a workload out of line": {byClients, `
mean new: ~17% faster (geometric mean), untestable
best new in 4 clients: ~40% faster
odd new in 4 clients: out of line with both its neighbours, 2 and 8
Of 5 comparisons against old: 5 faster. None can be tested: no spread given.`},
		"nothing": {nil, "nothing to compare"},
	} {
		if got := lines(judgeAll(t, c.study).Headline()); got != strings.TrimSpace(c.want) {
			t.Errorf("%s: got\n%s\nwant%s", name, got, c.want)
		}
	}
}

func TestCalibrationOfOutOfLine(t *testing.T) {
	// sweepOf draws 8 values on a slope, of which the fourth is off it by a share.
	sweepOf := func(tested bool, off float64) func(machine) []bench.Experiment {
		return func(m machine) []bench.Experiment {
			all := make([]bench.Series, 8)
			for i := range all {
				change := math.Pow(0.995, float64(i)) - 1
				if i == 3 {
					change += off
				}
				if all[i] = m.normal(5, 20, change); !tested {
					all[i] = single(all[i].Runs[0].Value)
				}
			}
			return swept(all...)
		}
	}
	for name, c := range map[string]struct {
		draw func(machine) []bench.Experiment
		want bound
	}{
		"false alarm, 5 runs":           {sweepOf(true, 0), atMost(0.05)},
		"false alarm, single figures":   {sweepOf(false, 0), atMost(0.05)},
		"found 20% off, 5 runs":         {sweepOf(true, 0.2), atLeast(0.9)},
		"found 20% off, single figures": {sweepOf(false, 0.2), atLeast(0.8)},
	} {
		t.Run(name, func(t *testing.T) {
			m, hits := newMachine(1), 0
			for range *trials {
				findings := judgeAll(t, c.draw(m), quick).Headline().Findings
				if slices.ContainsFunc(findings, func(f verdict.Finding) bool { return f.Role == verdict.OutOfLine }) {
					hits++
				}
			}
			c.want.check(t, hits, *trials)
		})
	}
}

func TestNoNoteAsksForImpracticalRuns(t *testing.T) {
	report := judge(t, timing(summary(100, 70, 6), summary(102, 70, 6)))
	if needed := *report.Experiments[0].Comparisons[0].RunsNeeded; needed < 10000 {
		t.Fatalf("%d runs would do", needed)
	}
	if note := report.Experiments[0].Notes[0]; note.Kind != "inconclusive" || strings.Contains(note.Text, "settle") {
		t.Errorf("the note is %q", note)
	}
}

func TestASampledGainRanksWithUntestedOnes(t *testing.T) {
	sampled := against100(70)
	sampled.Sampled = true
	for want, rival := range map[verdict.Outcome]bench.Experiment{
		verdict.Fragile:     timing(single(100), single(90)),
		verdict.Significant: against100(90),
	} {
		findings := judgeAll(t, table("t", rival, sampled)).Headline().Findings
		best := findings[slices.IndexFunc(findings, func(f verdict.Finding) bool { return f.Role == verdict.Best })]
		equal(t, "outcome of the best", best.Outcome, want)
	}
}

func TestAWorkloadThatOpensWithAPrepositionTakesNoOther(t *testing.T) {
	study := table("t", against100(110), against100(90))
	study[0].Workload, study[1].Workload = "With a cold cache", "Within a VM"
	findings := judgeAll(t, study).Headline().Findings
	candidate := findings[0].Candidate
	equal(t, "worst", findings[0].Subject, candidate+" with a cold cache")
	equal(t, "best", findings[1].Subject, candidate+" in Within a VM")
}
