package figure

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/verdict"
)

// textOf returns a line for each text in the document.
func textOf(document drawing.Document) string {
	var text strings.Builder
	for _, page := range document.Pages {
		for _, shape := range page.Shapes {
			if line, ok := shape.(drawing.Text); ok {
				text.WriteString(line.Content + "\n")
			}
		}
	}
	return text.String()
}

func TestEachKindOfDataGetsItsFigure(t *testing.T) {
	for name, want := range map[string]struct{ has, lacks []string }{
		"overlay":        {has: []string{"marked, left out", "failed, left out", "2 runs failed with 8GB and 200MB, and none with the baseline.", "Runs in their order", "better →"}},
		"few-runs":       {has: []string{"\nrun\n", "← better", "time (ms)"}, lacks: []string{"Runs in their order"}},
		"mean-and-sd":    {has: []string{"mean ± sd", "95% interval of the mean"}, lacks: []string{"\nrun\n"}},
		"single-figures": {has: []string{"single figure: no spread known", "\n0\n", "untestable"}, lacks: []string{"95% interval"}},
		"assumed-noise":  {has: []string{"interval from assumed noise", "assumed noise 2%"}},
		"clients":        {has: []string{"clients (log scale)", "4 significantly faster", "geometric mean"}},
		"clients-single": {has: []string{"\n8GB\n", "\n16GB\n", "clients (log scale)", "faster in 8 of 8", "None can be tested"}},
		"200-workloads":  {has: []string{"200 workloads in order of change", "geometric mean, ", "by query", "\n200\n"}, lacks: []string{"log scale"}},
		"ungrouped":      {has: []string{"\nclients\n", "30 workloads in order of change", "geometric mean, +", "p. 2"}},
		"far-apart":      {has: []string{"time (ms), log scale", "ratio, log scale", "1/1000", "each on its own scale"}},
		"constant":       {has: []string{"20 equal runs"}, lacks: []string{"Runs in their order"}},
		"huge":           {has: []string{"a sample of the runs", "30000 runs"}},
		"spikes-by-rank": {has: []string{"Shift against master", "\nmedian\n", "off the scale", "Hodges-Lehmann"}},
		"paired":         {has: []string{"Change within each pair", "paired t p", "Wilcoxon p"}},
		"pooled":         {has: []string{"Change against unpatched + default (0) + 16GB"}},
		"no-ratio":       {has: []string{"Difference against a", "\ndifference\n"}, lacks: []string{"better →", "← better"}},
		"metrics":        {has: []string{"elapsed (ms)", "Change of side metrics against before", "\nswitches\n"}},
		"all-failed":     {has: []string{"3 failed"}},
		"long-labels":    {has: []string{"\n[1: 00] shared", "\n[4: 03] shared"}},
		"hostile":        {has: []string{"[1] 基准测试", "[2] 补丁测试"}, lacks: []string{"[3]"}},
	} {
		t.Run(name, func(t *testing.T) {
			text := textOf(outlineOf(specimen(t, name)).paged())
			contains(t, text, want.has...)
			for _, unwanted := range want.lacks {
				if strings.Contains(text, unwanted) {
					t.Errorf("%q should not be drawn", unwanted)
				}
			}
		})
	}
}

func TestEveryVerdictAndNoteIsDrawn(t *testing.T) {
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	for name := range specimens {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := specimen(t, name)
			text := squeeze(textOf(outlineOf(report).strip(unbounded)))
			shown := content.Of(report)
			notes := shown.Notes
			for _, f := range shown.Main {
				notes = append(notes, f.AllNotes()...)
				for _, e := range f.Experiments {
					for _, c := range e.Comparisons {
						contains(t, text, squeeze(shown.VerdictsOf(f.Experiments).Of(&c)))
					}
				}
			}
			for _, note := range notes {
				contains(t, text, squeeze(clean(note.Text)))
			}
		})
	}
}

func variantsOf(t *testing.T, name string) experiment {
	t.Helper()
	f := familiesOf(content.Of(specimen(t, name)))[0]
	return experiment{Experiment: f.Experiments[0], variants: f.variantsOf(f.Experiments[0], "")}
}

func TestOnlyManyVariedRunsGetACurve(t *testing.T) {
	for name, want := range map[string]bool{"overlay": true, "huge": true, "few-runs": false, "constant": false, "mean-and-sd": false} {
		x := variantsOf(t, name)
		if got := len(curveOf(x.variants[0], x.valueAxis(0, 400)).points) > 0; got != want {
			t.Errorf("%s: curve is %v, want %v", name, got, want)
		}
	}
}

func TestCurvePeaksAtTheMeanOfNormalRuns(t *testing.T) {
	x := variantsOf(t, "huge")
	scale := x.valueAxis(0, 400)
	if got, want := curveOf(x.variants[0], scale).peakAt, scale.Place(10); math.Abs(got-want) > 8 {
		t.Errorf("the peak is at %g, want about %g", got, want)
	}
}

func TestFailedRunsAndSpikesDoNotFlattenTheAxis(t *testing.T) {
	if scale := variantsOf(t, "overlay").valueAxis(0, 400); scale.Low < 7300 || scale.High > 7600 {
		t.Errorf("runs near 7450 are on an axis from %g to %g", scale.Low, scale.High)
	}
	if scale := variantsOf(t, "spikes-by-rank").valueAxis(0, 400); scale.High > 110 {
		t.Errorf("runs near 100 are on an axis up to %g", scale.High)
	}
}

func TestSampleOfRunsKeepsTheExtremesAndBothPhases(t *testing.T) {
	runs := several(100_000, func(i int) bench.Run { return bench.Run{Value: float64(i % 2)} })
	runs[777].Value, runs[4242].Value = -5, 9
	chosen, odd := chooseRuns(runs, 1002), 0
	for _, i := range chosen {
		odd += i % 2
	}
	if !slices.Contains(chosen, 777) || !slices.Contains(chosen, 4242) || len(chosen) > 1002 || odd < 400 || odd > 600 {
		t.Errorf("chose %d runs, %d of them odd", len(chosen), odd)
	}
}

func TestChangeIsMarkedWhereItsVerdictSays(t *testing.T) {
	report := specimen(t, "spikes-by-rank")
	c := report.Experiments[0].Comparisons[0]
	row := changeRows(&report.Experiments[0], report.Settings, content.Verdicts{})[0]
	if *c.Change < 0 || *row.estimate != c.Shift.Change || row.interval != c.Shift.Interval {
		t.Fatalf("the mean moved by %g and the ranks by %g, and the mark is at %g", *c.Change, c.Shift.Change, *row.estimate)
	}
	scale := changePlot{settings: report.Settings, rows: []changeRow{row}}.ruler(100, 400)
	var page canvas
	row.draw(&page, scale, 0)
	mark, ok := page.shapes[len(page.shapes)-1].(drawing.Dot)
	if !ok || mark.Center.X >= scale.Place(0) || mark.Fill != better {
		t.Errorf("an improvement in time is drawn as %+v, with no change at %g", mark, scale.Place(0))
	}
}

func TestTwentyCandidatesDifferInGrey(t *testing.T) {
	e := verdict.Experiment{Series: several(20, func(i int) verdict.Series { return verdict.Series{Label: long(i)} })}
	looks := newWardrobe(&e)
	for i, a := range e.Series {
		for _, b := range e.Series[:i] {
			if x, y := looks.look(a), looks.look(b); x.shape == y.shape && slices.Equal(x.dash, y.dash) {
				t.Errorf("%s and %s differ only in colour", a.Label, b.Label)
			}
		}
	}
}

func TestAxisCaptionKeepsTheUnit(t *testing.T) {
	for want, e := range map[string]verdict.Experiment{
		"time elapsed (s)":      {Metric: "time elapsed", Unit: "s"},
		"latency (ms)":          {Metric: "latency (ms)", Unit: "ms"},
		"time (s)":              {Metric: "s", Unit: "s", Quantity: bench.Time},
		"TPS":                   {Metric: "TPS", Unit: "tps"},
		"value (no unit given)": {},
	} {
		if got := unitOf(&e); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSummaryLeadsWithTheVariantThatRegressed(t *testing.T) {
	report := judge(t, 1, func(m maker) []bench.Experiment {
		return several(2, func(i int) bench.Experiment {
			return timed(long(i), m.noisy("master", 5, 100, 0.01), m.noisy("good", 5, 50, 0.01), m.noisy("bad", 5, 110, 0.01))
		})
	})
	o := outlineOf(report)
	contains(t, o.title+"\n"+o.description, "bad in shared_buffers", "slower, significant\n", "Best: good in", "2 significantly slower, 2 significantly faster.")
}

func TestHeadlineOfSeveralWorkloadsStatesAssumedNoise(t *testing.T) {
	report := judge(t, 1, func(m maker) []bench.Experiment {
		m.settings.Noise = 0.001
		return specimens["clients-single"](m)
	})
	contains(t, outlineOf(report).title, "faster (geometric mean), significant", "assuming 0.1% noise")
}
