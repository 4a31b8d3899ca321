package verdict_test

import (
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

var histories = flag.Int("histories", 400, "how many histories TestHistoryRates draws of each kind")

// historyOf has a revision r0, r1, ... for each value but NaN.
func historyOf(values []float64) bench.Experiment {
	e := bench.Experiment{Title: "scan", Unit: "ms", Quantity: bench.Time, Better: bench.Lower}
	for i, value := range values {
		if !math.IsNaN(value) {
			e.Series = append(e.Series, bench.Series{Label: "r" + strconv.Itoa(i), Runs: []bench.Run{{Value: value}}})
		}
	}
	return e
}

func followed(t *testing.T, experiments ...bench.Experiment) *verdict.Report {
	t.Helper()
	settings := verdict.Defaults()
	settings.History = true
	report, err := verdict.Judge(&bench.Study{Experiments: experiments}, settings)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// shifted adds to the values from one revision up to another.
func shifted(values []float64, from, to int, by float64) []float64 {
	for i := from; i < to; i++ {
		values[i] += by
	}
	return values
}

// level has 60 revisions around 100, with a pattern for noise.
func level() []float64 {
	values := make([]float64, 60)
	for i := range values {
		values[i] = 100 + []float64{0.21, -0.33, 0.12, -0.14, 0.35, -0.21}[i%6]
	}
	return values
}

func sloped(values []float64, from, to int, by float64) []float64 {
	for i := from + 1; i <= to; i++ {
		shifted(values, i, len(values), by/float64(to-from))
	}
	return values
}

func TestHistoryVerdictsAndGate(t *testing.T) {
	for name, c := range map[string]struct {
		values    []float64
		want      string
		threshold float64
		trips     bool
	}{
		"steady":       {values: level()},
		"spike":        {values: shifted(level(), 20, 21, 30)},
		"two in a row": {values: shifted(level(), 20, 22, 30)},
		"step":         {values: shifted(level(), 24, 60, 5), want: "~5.0% slower from r24, significant", trips: true},
		"small step":   {values: shifted(level(), 24, 60, 5), want: "~5.0% slower from r24, significant", threshold: 0.06},
		"gain":         {values: shifted(level(), 24, 60, -5), want: "~5.0% faster from r24, significant"},
		"taken back":   {values: shifted(level(), 24, 36, 5), want: "~4.8% faster from r36, significant; ~5.0% slower from r24, significant, since undone"},
		"half taken back": {
			values: shifted(shifted(level(), 24, 60, 10), 36, 60, -6), want: "~10% slower from r24, significant; ~5.5% faster from r36, significant", trips: true,
		},
		"taken back to under the threshold": {
			values: shifted(shifted(level(), 24, 60, 10), 36, 60, -6), want: "~10% slower from r24, significant; ~5.5% faster from r36, significant", threshold: 0.05,
		},
		"last two":  {values: shifted(level(), 58, 60, 20), want: "~20% slower from r58, too recent to tell"},
		"last one":  {values: shifted(level(), 59, 60, 20), want: "~20% slower from r59, too recent to tell"},
		"creep":     {values: sloped(level(), 0, 59, 12), want: "~12% slower by creep over 60 revisions, significant"},
		"from zero": {values: shifted(make([]float64, 60), 30, 60, 2), want: "~2 ms slower from r30, significant", threshold: 0.5, trips: true},
		"constant":  {values: shifted(make([]float64, 60), 0, 60, 7)},
		"flicker":   {values: shifted(shifted(shifted(make([]float64, 60), 0, 60, 7), 10, 12, 1), 59, 60, 1)},
	} {
		report := followed(t, historyOf(c.values))
		var got []string
		for _, change := range report.Changes() {
			got = append(got, change.Verdict)
		}
		gate, err := report.Gate(c.threshold)
		if strings.Join(got, "; ") != c.want || err != nil || gate.Tripped != c.trips {
			t.Errorf("%s: got %q and the gate %+v, %v", name, got, gate, err)
		}
	}
}

func TestRunsOfOneSittingAreNoEvidence(t *testing.T) {
	random, e := rand.New(rand.NewPCG(1, 2)), historyOf(level())
	for i := range e.Series {
		sitting := 100 + random.NormFloat64()
		e.Series[i].Runs = nil
		for range 20 {
			e.Series[i].Runs = append(e.Series[i].Runs, bench.Run{Value: sitting + 0.01*random.NormFloat64()})
		}
	}
	if changes := followed(t, e).Changes(); len(changes) > 0 {
		t.Errorf("got %+v", changes)
	}
}

func TestUnmeasuredRevisionsAreSuspects(t *testing.T) {
	e := followed(t, historyOf(shifted(shifted(level(), 24, 60, 5), 22, 24, math.NaN())), historyOf(level())).Experiments[0]
	step := e.History.Steps[0]
	if step.At != "r24" || step.First != 22 || step.Last != 24 || !strings.Contains(e.Notes[0].Text, "no figure for r22 and r23") {
		t.Errorf("got %+v, %v", step, e.Notes)
	}
}

func TestStepsAreAdjustedAcrossBenchmarks(t *testing.T) {
	experiments := []bench.Experiment{historyOf(shifted(level()[:12], 6, 12, 0.9))}
	alone := followed(t, experiments...).Changes()[0]
	among := followed(t, append(experiments, slices.Repeat([]bench.Experiment{historyOf(level())}, 99)...)...).Changes()[0]
	if alone.Outcome != verdict.Significant || among.Outcome != verdict.Fragile || among.P != min(1, 100*alone.P) {
		t.Errorf("alone %+v, among 100 %+v", alone, among)
	}
}

func TestDoubtfulHistoryIsNeverSignificant(t *testing.T) {
	e := historyOf(shifted(level(), 24, 60, 5))
	e.Confidence = bench.Doubtful
	report := followed(t, e)
	if gate, _ := report.Gate(0); report.Experiments[0].Headline != "~5.0% slower from r24, if read rightly" || !gate.Doubtful {
		t.Errorf("got %q and the gate %+v", report.Experiments[0].Headline, gate)
	}
}

func TestOddHistoriesGiveFiniteFigures(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pool := []float64{0, 1, 1, 2, -1, 100, 1e-300, 5e-324, 1e300, -1e308, 1e308, math.NaN()}
	for range 2000 {
		values, value := make([]float64, random.IntN(40)), 1.0
		for i, rarity := 0, 1+random.IntN(8); i < len(values); i++ {
			if random.IntN(rarity) == 0 {
				value = pool[random.IntN(len(pool))]
			}
			values[i] = value
		}
		changes := followed(t, historyOf(values)).Changes()
		if text, err := json.Marshal(changes); err != nil || strings.Contains(string(text), "NaN") || strings.Contains(string(text), "Inf") {
			t.Fatalf("%v gives %s, %v", values, text, err)
		}
	}
}

// TestHistoryRates gives the simulated rates in docs/history.md. Each history has 60 revisions, with an sd of 1%.
func TestHistoryRates(t *testing.T) {
	type outcome func(h *verdict.History, at int) bool
	anyStep := func(h *verdict.History, _ int) bool { return len(h.Steps) > 0 }
	creeps := func(h *verdict.History, _ int) bool { return len(h.Creep) > 0 }
	placed := func(h *verdict.History, at int) bool {
		return len(h.Steps) == 1 && h.Steps[0].Outcome == verdict.Significant && max(h.Steps[0].Index-at, at-h.Steps[0].Index) <= 2
	}
	suspected := func(h *verdict.History, at int) bool {
		return slices.ContainsFunc(h.Steps, func(s verdict.Step) bool { return s.First <= at && at <= s.Last })
	}
	covered := func(h *verdict.History, _ int) bool {
		return slices.ContainsFunc(h.Steps, func(s verdict.Step) bool {
			return s.Interval != nil && s.Interval.Low <= 0.03 && 0.03 <= s.Interval.High
		})
	}
	steady := func([]float64, int) {}
	step := func(by float64) func([]float64, int) {
		return func(values []float64, at int) { shifted(values, at, 60, by) }
	}
	for _, c := range []struct {
		name        string
		shape       func(values []float64, at int)
		correlation float64
		counts      outcome
		least, most float64
	}{
		{"steady: a step", steady, 0, anyStep, 0, 0.05},
		{"steady: creep", steady, 0, creeps, 0, 0.03},
		{"spike of 10 sd: a step", func(values []float64, at int) { shifted(values, at, at+1, 10) }, 0, anyStep, 0, 0.05},
		{"correlation 0.5: a step", steady, 0.5, anyStep, 0, 0.16},
		{"step of 3 sd: placed", step(3), 0, placed, 0.9, 1},
		{"step of 3 sd: among the suspects", step(3), 0, suspected, 0.92, 1},
		{"step of 3 sd: in the interval", step(3), 0, covered, 0.88, 1},
		{"step of 2 sd: placed", step(2), 0, placed, 0.7, 1},
		{"creep of 5 sd: creep", func(values []float64, _ int) { sloped(values, 0, 59, 5) }, 0, creeps, 0.95, 1},
		{"creep of 5 sd: a step", func(values []float64, _ int) { sloped(values, 0, 59, 5) }, 0, anyStep, 0, 0.05},
		{"creep of 6 sd in the middle third: a step", func(values []float64, _ int) { sloped(values, 20, 40, 6) }, 0, anyStep, 0, 0.25},
	} {
		random, hits := rand.New(rand.NewPCG(7, 8)), 0
		for range *histories {
			values, noise, at := make([]float64, 60), random.NormFloat64(), 5+random.IntN(51)
			for i := range values {
				noise = c.correlation*noise + math.Sqrt(1-c.correlation*c.correlation)*random.NormFloat64()
				values[i] = 100 + noise
			}
			if c.shape(values, at); c.counts(followed(t, historyOf(values)).Experiments[0].History, at) {
				hits++
			}
		}
		rate := float64(hits) / float64(*histories)
		if t.Logf("%s in %.1f%%", c.name, 100*rate); rate < c.least || rate > c.most {
			t.Errorf("%s: want %g to %g", c.name, c.least, c.most)
		}
	}
}
