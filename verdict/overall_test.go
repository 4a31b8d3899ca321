package verdict_test

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

func meanOf(t *testing.T, experiments []bench.Experiment, options ...option) verdict.Overall {
	t.Helper()
	return judgeAll(t, table("t", experiments...), append(options, quick)...).Families[0].Overall[0]
}

// The errors were propagated by Python's uncertainties 3.1.6, with Satterthwaite's formula on
// its error components. The p-values and intervals are from scipy.stats.t 1.10.1.
func TestGeometricMeanAgainstReference(t *testing.T) {
	for name, c := range map[string]struct {
		mean                        verdict.Overall
		change, t, df, p, low, high float64
	}{
		"unpaired": {meanOf(t, []bench.Experiment{
			timing(runs("100 102 99 101"), runs("95 97 94 96 98")),
			timing(runs("20.2 19.9 21.0 20.5 20.1 19.6"), runs("18.1 19.4 17.7")),
			timing(summary(3000, 80, 7), summary(3010, 45, 10)),
		}), -0.04452448665, -4.130773741, 3.893999429, 0.01530573674, -0.073638611, -0.01449534981},
		"paired": {meanOf(t, []bench.Experiment{
			timing(runs("10 20 30 40 50"), runs("11 22 31 42 51")),
			timing(runs("7.0 7.4 6.8 7.9 7.2"), runs("7.1 7.7 6.9 8.3 7.2")),
		}, paired), 0.03567228402, 4.354879384, 7.247967704, 0.003070812154, 0.01628112392, 0.05543343731},
	} {
		near(t, name+" change", c.mean.Change, c.change, 1e-8)
		near(t, name+" t", c.mean.Welch.T, c.t, 1e-7)
		near(t, name+" df", c.mean.Welch.DF, c.df, 1e-7)
		near(t, name+" p", c.mean.Welch.P, c.p, 1e-6)
		near(t, name+" low", c.mean.Interval.Low, c.low, 1e-6)
		near(t, name+" high", c.mean.Interval.High, c.high, 1e-6)
	}
}

func TestAMeanNeitherHidesNorInvents(t *testing.T) {
	noisy := func() bench.Experiment { return timing(summary(100, 40, 6), summary(90, 40, 6)) }
	rate := func(a, b bench.Series) bench.Experiment { return measuring(bench.Rate, bench.Higher, timing(a, b)) }
	for want, experiments := range map[string][]bench.Experiment{
		"~6.8% slower (geometric mean), slower in 1 of 2, from ~38% slower in w1 to ~40% faster in w2": {
			rate(single(100), single(62)), rate(single(100), single(140)),
		},
		"no significant change (geometric mean within 0.4%), from ~25% slower in w2 to ~20% faster in w1": {against100(80), against100(125)},
		"inconclusive (geometric mean -37% to +29%), as are both workloads":                               {noisy(), noisy()},
		"~10% faster (geometric mean), faster in 1 of 2, inconclusive in 1 of 2":                          {noisy(), timing(single(100), single(90))},
		"~10% faster (geometric mean), fragile, but all 30 workloads are inconclusive":                    repeat(30, noisy),
		"~10% faster (geometric mean), significant, faster in 2 of 2":                                     {against100(90), against100(90)},
		"equal in 2 of 2": {timing(runs("5 5"), runs("5 5")), timing(runs("0 0"), runs("0 0"))},
	} {
		equal(t, "text", meanOf(t, experiments).Text, want)
	}
}

func TestCalibrationOfTheMean(t *testing.T) {
	recorded := loadRecordings(t)
	each := func(n int, draw scene) func(machine) []bench.Experiment {
		return func(m machine) []bench.Experiment { return repeat(n, func() bench.Experiment { return draw(m) }) }
	}
	// The same noise moves every workload, as when a whole suite is run again and again.
	shared := func(m machine) []bench.Experiment {
		e := m.pair(10, 20, 0)
		return repeat(10, func() bench.Experiment { return e })
	}
	// The workloads take turns in one recording: all runs of the baseline, then all of the candidate.
	suite := func(workloads, n int) func(machine) []bench.Experiment {
		return func(m machine) []bench.Experiment {
			whole := recorded.backToBack(workloads*n, workloads*n, 1)(m)
			experiments := make([]bench.Experiment, workloads)
			for i := range experiments {
				experiments[i] = timing(bench.Series{Runs: whole.Series[0].Runs[i*n : (i+1)*n]}, bench.Series{Runs: whole.Series[1].Runs[i*n : (i+1)*n]})
			}
			return experiments
		}
	}
	has := func(outcome verdict.Outcome) func(verdict.Overall) bool {
		return func(o verdict.Overall) bool { return o.Outcome == outcome }
	}
	significant := has(verdict.Significant)
	passes := func(o verdict.Overall) bool { return o.Welch.P < 0.05 }
	for _, c := range []struct {
		name     string
		draw     func(machine) []bench.Experiment
		happened func(verdict.Overall) bool
		want     bound
		options  []option
	}{
		{"false alarm, 2 workloads of 3 runs", each(2, changed(3, 20, 0)), significant, atMost(0.05), nil},
		{"false alarm, 10 workloads of 10 runs", each(10, changed(10, 20, 0)), significant, atMost(0.05), nil},
		{"false alarm, shared noise", shared, significant, atMost(0.05), nil},
		{"false alarm, paired", each(4, interleaved(10, 0)), significant, atMost(0.05), []option{paired}},
		{"false alarm, recorded, 5 workloads of 10 runs", suite(5, 10), significant, atMost(0.18), nil},
		{"test alone, 2 workloads of 3 runs", each(2, changed(3, 20, 0)), passes, atMost(0.05), nil},
		{"test alone, 10 workloads of 10 runs", each(10, changed(10, 20, 0)), passes, bound{0.05, 0.05}, nil},
		{"test alone, shared noise", shared, passes, atLeast(0.4), nil},
		{"test alone, paired", each(4, interleaved(10, 0)), passes, atMost(0.05), []option{paired}},
		{"test alone, recorded, 5 workloads of 10 runs", suite(5, 10), passes, atLeast(0.3), nil},
		{"false equivalence, 1% change", each(4, changed(20, 5, 0.01)), has(verdict.Equivalent), atMost(0.05), nil},
		{"found, 2.7% change, 10 workloads of 10 runs", each(10, changed(10, 20, 0.027)), significant, atLeast(0.75), nil},
		{"interval holds", each(4, changed(5, 20, 0.1)), func(o verdict.Overall) bool { return holds(o.Interval, 0.1) }, atLeast(0.95), nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			m, hits := newMachine(1), 0
			for range *trials {
				if c.happened(meanOf(t, c.draw(m), c.options...)) {
					hits++
				}
			}
			c.want.check(t, hits, *trials)
		})
	}
}
