package valueplot

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/verdict"
)

// normal returns n runs about a mean, from a fixed seed.
func normal(n int, mean, sd float64) []bench.Run {
	random, runs := rand.New(rand.NewPCG(1, 2)), make([]bench.Run, n)
	for i := range runs {
		runs[i].Value = mean + sd*random.NormFloat64()
	}
	return runs
}

// prepared judges the runs of a series against themselves, and makes them ready to draw.
func prepared(t *testing.T, series bench.Series) Plots {
	t.Helper()
	a, b, settings := series, series, verdict.Defaults()
	a.Label, b.Label, settings.Resamples = "a", "b", 1000
	report, err := verdict.Judge(&bench.Study{Experiments: []bench.Experiment{{Series: []bench.Series{a, b}}}}, settings)
	if err != nil {
		t.Fatal(err)
	}
	e := &report.Experiments[0]
	return New(e, Options{Settings: settings, Looks: style.LooksOf(e), Siblings: 1})
}

func TestOnlyManyVariedRunsGetACurve(t *testing.T) {
	for name, each := range map[string]struct {
		series bench.Series
		want   bool
	}{
		"many":     {bench.Series{Runs: normal(46, 7471, 20)}, true},
		"huge":     {bench.Series{Runs: normal(30000, 10, 1)}, true},
		"few":      {bench.Series{Runs: normal(5, 50, 1)}, false},
		"constant": {bench.Series{Runs: normal(20, 5, 0)}, false},
		"summary":  {bench.Series{Summary: &bench.Summary{Mean: 50, SD: new(1.0), N: 30}}, false},
	} {
		x := prepared(t, each.series)
		if got := len(curveOf(x.variants[0], x.valueAxis(0, 400)).points) > 0; got != each.want {
			t.Errorf("%s: curve is %v, want %v", name, got, each.want)
		}
	}
}

func TestCurvePeaksAtTheMeanOfNormalRuns(t *testing.T) {
	x := prepared(t, bench.Series{Runs: normal(30000, 10, 1)})
	scale := x.valueAxis(0, 400)
	if got, want := curveOf(x.variants[0], scale).peakAt, scale.Place(10); math.Abs(got-want) > 8 {
		t.Errorf("the peak is at %g, want about %g", got, want)
	}
}

func TestFailedRunsAndSpikesDoNotFlattenTheAxis(t *testing.T) {
	failing, spiky := normal(46, 7450, 20), normal(30, 100, 1)
	failing[0], spiky[4].Value = bench.Run{Value: 38.9, Status: bench.Failed}, 160
	if scale := prepared(t, bench.Series{Runs: failing}).valueAxis(0, 400); scale.Low < 7300 || scale.High > 7600 {
		t.Errorf("runs near 7450 are on an axis from %g to %g", scale.Low, scale.High)
	}
	if scale := prepared(t, bench.Series{Runs: spiky}).valueAxis(0, 400); scale.High > 110 {
		t.Errorf("runs near 100 are on an axis up to %g", scale.High)
	}
}

func TestSampleOfRunsKeepsTheExtremesAndBothPhases(t *testing.T) {
	runs := make([]bench.Run, 100_000)
	for i := range runs {
		runs[i].Value = float64(i % 2)
	}
	runs[777].Value, runs[4242].Value = -5, 9
	chosen, odd := chooseRuns(runs, 1002), 0
	for _, i := range chosen {
		odd += i % 2
	}
	if !slices.Contains(chosen, 777) || !slices.Contains(chosen, 4242) || len(chosen) > 1002 || odd < 400 || odd > 600 {
		t.Errorf("chose %d runs, %d of them odd", len(chosen), odd)
	}
}
