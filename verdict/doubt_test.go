package verdict_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

func doubted(e bench.Experiment) bench.Experiment {
	e.Confidence = bench.Doubtful
	return e
}

// against100 holds a steady mean against a steady 100 ms.
func against100(mean float64) bench.Experiment {
	return timing(summary(100, 0.2, 5), summary(mean, 0.2, 5))
}

func TestDoubtChangesOnlyTheWords(t *testing.T) {
	for want, e := range map[string]bench.Experiment{
		"~3.0% slower, if read rightly":                             against100(103),
		"within 0.3%, if read rightly":                              against100(100),
		"identical figures, if read rightly":                        timing(runs("5 5"), runs("5 5")),
		"inconclusive (-11% to +15%), if read rightly":              timing(summary(100, 9, 5), summary(101, 9, 5)),
		"inconclusive (too noisy to bound), if read rightly":        timing(runs("100 103"), runs("50 110")),
		"~10% slower, if read rightly, untestable: no spread given": timing(single(100), single(110)),
		"~9.9% slower, fragile, if read rightly":                    timing(runs("100 101 102 150x"), runs("110 111 112")),
	} {
		report := judge(t, doubted(e))
		got := report.Experiments[0].Comparisons[0]
		equal(t, "verdict", got.Verdict, want)
		if diff := cmp.Diff(compare(t, e), got, cmpopts.IgnoreFields(got, "Verdict")); diff != "" {
			t.Errorf("%s: %s", want, diff)
		}
		for _, note := range notes(report) {
			if strings.Contains(note.Text, "significant") {
				t.Errorf("%s: a note says %q", want, note.Text)
			}
		}
	}
}

func TestMeansComeFromSureReadings(t *testing.T) {
	sure, doubtful := against100(110), doubted(against100(50))
	mixed := judgeAll(t, []bench.Experiment{sure, doubtful, sure, sure})
	equal(t, "across groups", mixed.Overall[0].Text, "~10% slower (geometric mean), significant, slower in 3 of 3")
	equal(t, "left out", mixed.Overall[0].LeftOut, 1)
	equal(t, "in one group", judgeAll(t, table("t", sure, doubtful, sure)).Families[0].Overall[0].Text,
		"~10% slower (geometric mean), significant, slower in 2 of 2")
	equal(t, "all doubtful", judgeAll(t, table("t", doubtful, doubtful)).Families[0].Overall[0].Text,
		"~2.0x faster (geometric mean), if read rightly, faster in 2 of 2")
}

func TestGateOnDoubtfulReadings(t *testing.T) {
	const regression = "t w1 / new (doubtful reading): ~3.0% slower, if read rightly."
	worse := doubted(against100(103))
	for name, c := range map[string]struct {
		study []bench.Experiment
		want  verdict.GateResult
	}{
		"alone": {table("t", worse), verdict.GateResult{Tripped: true, Doubtful: true, Regressions: []string{regression}}},
		"beside a sure one": {
			table("t", worse, against100(105)),
			verdict.GateResult{Tripped: true, Regressions: []string{regression, "t w2 / new: ~5.0% slower, significant."}},
		},
		"no regression": {
			table("t", doubted(against100(90)), doubted(timing(single(1), single(2))), doubted(against100(100)), against100(100)),
			verdict.GateResult{Unjudged: []string{"Doubtful reading: t w1 / new, t w2 / new and t w3 / new."}},
		},
	} {
		if diff := cmp.Diff(c.want, gate(t, judgeAll(t, c.study), 0)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestSamplesOfOneRunSettleNothing(t *testing.T) {
	for want, c := range map[string]struct {
		experiment bench.Experiment
		outcome    verdict.Outcome
	}{
		"~3.0% slower, fragile":                        {against100(103), verdict.Fragile},
		"~9.9% faster, fragile":                        {timing(runs("100 101 102 101x"), runs("90 91 92")), verdict.Fragile},
		"inconclusive (-0.3% to +0.3% within one run)": {against100(100), verdict.Inconclusive},
		"inconclusive (-11% to +15%)":                  {timing(summary(100, 9, 5), summary(101, 9, 5)), verdict.Inconclusive},
	} {
		c.experiment.Sampled = true
		report := judge(t, c.experiment)
		got := report.Experiments[0].Comparisons[0]
		equal(t, "verdict", got.Verdict, want)
		equal(t, "outcome", got.Outcome, c.outcome)
		equal(t, "failed check", slices.Contains(got.FailedChecks, verdict.CheckSampled), c.outcome == verdict.Fragile)
		equal(t, "runs needed", got.RunsNeeded, nil)
		wantNote(t, report, "sampled", "The figures are samples from within one run, which are not independent, so a change is at best fragile.")
		if result := gate(t, report, 0); result.Tripped || len(result.Unjudged) != 1 || !strings.Contains(result.Unjudged[0], "within one run") {
			t.Errorf("%s: the gate gives %+v", want, result)
		}
	}
}
