package figure

import (
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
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
		"single-figures": {has: []string{"single figure: no spread known", "\n0\n", "untestable"}, lacks: []string{"95% interval", "\nmean\n"}},
		"assumed-noise":  {has: []string{"interval from assumed noise", "assumed noise 2%", "Welch p"}},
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
			text := textOf(layoutOf(specimen(t, name)).Paged())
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
			text := squeeze(textOf(layoutOf(report).Strip(layout.Unbounded)))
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
				contains(t, text, squeeze(phrase.Clean(note.Text)))
			}
		})
	}
}

func TestSummaryLeadsWithTheVariantThatRegressed(t *testing.T) {
	report := judge(t, 1, func(m maker) []bench.Experiment {
		return several(2, func(i int) bench.Experiment {
			return timed(long(i), m.noisy("master", 5, 100, 0.01), m.noisy("good", 5, 50, 0.01), m.noisy("bad", 5, 110, 0.01))
		})
	})
	o := layoutOf(report)
	contains(t, o.Title+"\n"+o.Description, "bad in shared_buffers", "slower, significant\n", "Best: good in", "2 significantly slower, 2 significantly faster.")
}

func TestHeadlineOfSeveralWorkloadsStatesAssumedNoise(t *testing.T) {
	report := judge(t, 1, func(m maker) []bench.Experiment {
		m.settings.Noise = 0.001
		return specimens["clients-single"](m)
	})
	contains(t, layoutOf(report).Title, "faster (geometric mean), significant", "assuming 0.1% noise")
}
