package verdict_test

import (
	"math"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

func inRounds(text string, rounds ...int) bench.Series {
	s := runs(text)
	for i := range s.Runs {
		s.Runs[i].Round = rounds[i]
	}
	return s
}

// The differences 1, 2 and 3 have a mean of 2 and an sd of 1, so t is 2√3.
func TestPairsGoByRound(t *testing.T) {
	candidate := inRounds("303 101 202 NaN! 600", 3, 1, 2, 4, 6)
	pooled := timing(inRounds("90 190 290 390 490", 1, 2, 3, 4, 5), inRounds("310 210 110 610", 3, 2, 1, 6), candidate)
	pooled.Baselines = []string{"old", "new"}
	for name, e := range map[string]bench.Experiment{
		"one baseline": timing(inRounds("100 200 300 400", 1, 2, 3, 4), candidate), "a pooled baseline": pooled,
	} {
		if test := compare(t, e, paired).Welch; test.DF != 2 || math.Abs(test.T-2*math.Sqrt(3)) > 1e-9 {
			t.Errorf("%s: %+v", name, test)
		}
	}
}

func TestTwoRunsInOneRoundMakeNoPair(t *testing.T) {
	study := &bench.Study{Paired: true, Experiments: []bench.Experiment{timing(inRounds("1 2", 1, 2), inRounds("1 2", 1, 1))}}
	if _, err := verdict.Judge(study, verdict.Defaults()); err == nil || !strings.Contains(err.Error(), "new has two runs in one round") {
		t.Error(err)
	}
}

func TestUnsettled(t *testing.T) {
	const old = "100 101 102 100 101 102 100 101 102"
	// Each pair differs by the shift and by -1, 0 or 1 times the noise, so t is 3.46 × shift / noise.
	shifted := func(shift, noise float64) bench.Experiment {
		e := timing(runs(old), runs(old))
		for i := range e.Series[1].Runs {
			e.Series[1].Runs[i].Value += shift + noise*float64((i+i/3)%3-1)
		}
		return e
	}
	side := shifted(0, 5)
	side.Secondary = true
	strict := func(s *verdict.Settings) { s.Alpha = 0.001 }
	for name, c := range map[string]struct {
		experiment bench.Experiment
		rounds     int
		option     option
		open       int
	}{
		// At 8 degrees of freedom, p is 0.001 at t = 5.04.
		"t = 5.5":                    {shifted(8, 5), 9, paired, 0},
		"t = 4.9, though it is real": {shifted(7, 5), 9, paired, 1},
		"t = 5.5 at a strict alpha":  {shifted(8, 5), 9, strict, 1},
		// The interval is 1.33 × noise wide, and the margin is 1.01.
		"narrow":                           {shifted(0, 0.7), 9, paired, 0},
		"narrow, but too early to say":     {shifted(0, 0.7), 6, paired, 1},
		"within the margin but not narrow": {shifted(0, 0.9), 9, paired, 1},
		"all zero":                         {timing(runs("0 0 0"), runs("0 0 0")), 9, paired, 0},
		"untestable":                       {timing(runs("1 2 3"), runs("1! 2! 3!")), 9, paired, 1},
		"a side metric":                    {side, 6, paired, 0},
	} {
		if open := judge(t, c.experiment, paired, c.option).Unsettled(c.rounds); len(open) != c.open {
			t.Errorf("%s: %d are open, want %d", name, len(open), c.open)
		}
	}
}
