package verdict_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/stats"
	"github.com/benchsig/benchsig/verdict"
)

func based(basis bench.Basis, s bench.Series) bench.Series {
	s.Summary.Basis = basis
	return s
}

func within(maxSpread float64, s bench.Series) bench.Series {
	s.Summary.MaxSpread = maxSpread
	return s
}

// The p-values are SciPy's: ttest_ind_from_stats, and t.sf where the degrees of freedom are not Welch's.
func TestBoundedSummariesAreSignificant(t *testing.T) {
	for name, c := range map[string]struct {
		a, b    bench.Series
		p       float64
		assumed int
	}{
		"no count":            {summary(100, 2, 0), summary(117, 2, 0), 0.01355995, 2},
		"unlike noise":        {summary(100, 2, 0), summary(137, 3, 0), 0.02118565, 2},
		"one count":           {summary(100, 2, 30), summary(147, 3, 0), 0.02913571, 2},
		"blank spread":        {within(0.02, single(30e6)), within(0.04, summary(12e6, 0.36e6, 0)), 0.004121051, 2},
		"shared sd":           {based(bench.SharedSD, summary(100, 2, 0)), single(140), 0.03893622, 2},
		"shared sd and count": {based(bench.SharedSD, summary(100, 2, 5)), based(bench.SharedSD, summary(105, 2, 5)), 0.0167779, 0},
	} {
		t.Run(name, func(t *testing.T) {
			e := judge(t, timing(c.a, c.b)).Experiments[0]
			got := e.Comparisons[0]
			equal(t, "outcome", got.Outcome, verdict.Significant)
			equal(t, "assumed runs", got.AssumedRuns, c.assumed)
			near(t, "p", got.Evidence.P, c.p, 1e-5)
			equal(t, "n", e.Series[1].N, c.b.Summary.N)
			equal(t, "has an sd", e.Series[1].SD != nil, c.b.Summary.SD != nil)
		})
	}
}

func TestLeastRuns(t *testing.T) {
	// SciPy gives p = 0.056 at 6 runs and 0.037 at 7.
	report := judge(t, timing(summary(100, 4, 0), summary(105, 4, 0)))
	c := report.Experiments[0].Comparisons[0]
	equal(t, "outcome", c.Outcome, verdict.Untestable)
	equal(t, "has figures of a test", c.Evidence != nil || c.Welch != nil || c.Interval != nil, false)
	wantNote(t, report, "least-runs", "new: the change would be significant with 7 or more runs a side.")
	wantNote(t, judge(t, timing(summary(100, 9, 0), summary(101, 9, 0))),
		"least-runs", "new: the change would not be significant even with 100 runs a side.")
}

func TestLeastRunsHoldInATable(t *testing.T) {
	counted := func(n int) []verdict.Experiment {
		var all []bench.Experiment
		for _, mean := range []float64{100, 104, 106, 109, 150} {
			all = append(all, timing(summary(100, 4, n), summary(mean, 4, n)))
		}
		return judgeAll(t, table("t", all...)).Experiments
	}
	for i, e := range counted(0)[1:] {
		if least := e.Comparisons[0].LeastRuns; least != nil {
			equal(t, "at the least count", counted(*least)[i+1].Comparisons[0].Outcome, verdict.Significant)
			equal(t, "significant below it", counted(*least - 1)[i+1].Comparisons[0].Outcome == verdict.Significant, false)
		} else {
			equal(t, "without a least count", e.Comparisons[0].Outcome, verdict.Significant)
		}
	}
}

func TestUnsureSpreadsProveNothing(t *testing.T) {
	plain := func() bench.Experiment { return timing(summary(100, 1, 0), summary(150, 1, 0)) }
	noted, sampled, doubtful := plain(), plain(), plain()
	noted.Notes, sampled.Sampled, doubtful.Confidence = []bench.Note{{Kind: "reading-assumed-sd"}}, true, bench.Doubtful
	for name, e := range map[string]bench.Experiment{
		"assumed":         timing(based(bench.AssumedSD, summary(100, 1, 0)), summary(150, 1, 0)),
		"noted":           noted,
		"sampled":         sampled,
		"an sd of 0":      timing(summary(100, 0, 0), summary(150, 0, 0)),
		"the last digit":  timing(summary(1, 0.001, 0), summary(2, 0.001, 0)),
		"one run":         timing(summary(100, 1, 0), summary(150, 1, 1)),
		"one side's only": timing(summary(100, 1, 0), single(150)),
	} {
		equal(t, name, compare(t, e).Outcome, verdict.Untestable)
	}
	wantNote(t, judge(t, noted), "least-runs", "new: the change would be significant with 2 or more runs a side, if the +/- is an sd.")
	equal(t, "doubtful", compare(t, doubtful).Verdict, "~50% slower, if read rightly")
}

func TestGateCountsWhatFellShort(t *testing.T) {
	study := []bench.Experiment{timing(summary(100, 2, 0), summary(112, 2, 0))}
	equal(t, "tripped alone", gate(t, judgeAll(t, study), 0).Tripped, true)
	study = append(study, repeat(9, func() bench.Experiment { return timing(summary(100, 2, 0), summary(101, 2, 0)) })...)
	equal(t, "tripped among ten", gate(t, judgeAll(t, study), 0).Tripped, false)
}

func TestBootstrapLimit(t *testing.T) {
	m := newMachine(1)
	study := repeat(3, func() bench.Experiment { return m.pair(5, 20, 0.1) })
	for limit, want := range map[int]bool{0: true, 2: false, 3: true} {
		c := judgeAll(t, study, func(s *verdict.Settings) { s.BootstrapLimit = limit }).Experiments[0].Comparisons[0]
		equal(t, fmt.Sprint("a bootstrap at the limit ", limit), c.Bootstrap != nil, want)
	}
}

// posted draws n unchanged runs, and keeps the count to itself.
func (m machine) posted(n int, sd float64) bench.Series {
	s := stats.Summarize(m.drifting(n, sd, 0, 0))
	return summary(s.Mean, s.SD, 0)
}

// postedByLkp divides by n, cuts the percentage to a whole one, and leaves 2% or less blank.
func (m machine) postedByLkp(n int, sd float64) bench.Series {
	s := m.posted(n, sd).Summary
	percent := 100 * *s.SD * math.Sqrt(float64(n-1)/float64(n)) / s.Mean
	if percent <= 2 {
		return within(0.02, single(s.Mean))
	}
	return within((math.Floor(percent)+1)/100, summary(s.Mean, math.Floor(percent)/100*s.Mean, 0))
}

func counting(n int, s bench.Series) bench.Series {
	s.Summary.N = n
	return s
}

func TestCalibrationOfBoundedSummaries(t *testing.T) {
	ways := map[string]func(m machine, n int) (a, b bench.Series){
		"no count":                func(m machine, n int) (a, b bench.Series) { return m.posted(n, 20), m.posted(n, 20) },
		"no count, noise 3 to 1":  func(m machine, n int) (a, b bench.Series) { return m.posted(n, 20), m.posted(n, 60) },
		"no count, noise 10 to 1": func(m machine, n int) (a, b bench.Series) { return m.posted(n, 20), m.posted(n, 200) },
		"no count, noise 30 to 1": func(m machine, n int) (a, b bench.Series) { return m.posted(n, 20), m.posted(n, 600) },
		"no count, beside 30":     func(m machine, n int) (a, b bench.Series) { return m.normal(30, 20, 0), m.posted(n, 20) },
		"lkp, 2% noise":           func(m machine, n int) (a, b bench.Series) { return m.postedByLkp(n, 20), m.postedByLkp(n, 20) },
		"lkp, 10% noise":          func(m machine, n int) (a, b bench.Series) { return m.postedByLkp(n, 100), m.postedByLkp(n, 100) },
		"lkp, 10% noise, counted": func(m machine, n int) (a, b bench.Series) {
			return counting(n, m.postedByLkp(n, 100)), counting(n, m.postedByLkp(n, 100))
		},
		"shared sd": func(m machine, n int) (a, b bench.Series) {
			return based(bench.SharedSD, m.posted(n, 20)), single(m.posted(n, 20).Summary.Mean)
		},
		"shared sd, counted": func(m machine, n int) (a, b bench.Series) {
			return counting(n, based(bench.SharedSD, m.posted(n, 20))), counting(n, single(m.posted(n, 20).Summary.Mean))
		},
	}
	for name, draw := range ways {
		for _, n := range []int{2, 3, 6} {
			t.Run(fmt.Sprintf("%s, %d runs", name, n), func(t *testing.T) {
				unchanged := func(m machine) bench.Experiment { return timing(draw(m, n)) }
				atMost(0.05).check(t, occurrences(t, unchanged, is(verdict.Significant), quick), *trials)
			})
		}
	}
}
