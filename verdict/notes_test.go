package verdict_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
)

// steady is twelve runs with no pattern.
const steady = "100.2 99.6 100.5 99.9 100.1 99.4 100.7 99.8 100.3 99.7 100.0 99.8"

func TestNotes(t *testing.T) {
	against := func(candidate string) bench.Experiment { return timing(runs(steady), runs(candidate)) }
	crashed := against("100 NaN! 101 99")
	crashed.Series[1].Runs[1].Note = "segfault"
	for _, c := range []struct {
		kind, text string
		experiment bench.Experiment
		options    []option
	}{
		{"failed-runs", `new: run 2 failed ("segfault").`, crashed, nil},
		{"failed-runs", "new: run 1 collapsed (0.4, over 200 times below the median).", against("0.4 " + steady), nil},
		{"failed-runs", "new: run 1 collapsed (0, against a median of 100); counted all the same.", against("0 100 100 101 99"), []option{keep("all")}},
		{"failed-runs", "new: all 2 runs failed; run 1 failed.", against("NaN! NaN!"), nil},
		{"one-sided-failures", "Runs failed with new, but none with the baseline.", crashed, nil},
		{"warm-up", "new: run 1 looks like a warm-up (108, against 100 for the rest), and is counted.", against("108 " + steady), nil},
		{"outliers", "new: 1 unmarked outlier is counted (130, against a median of 100).", against("100 130 " + steady), nil},
		{"outliers", "new: 1 unmarked outlier is counted (80, against a median of 100).", against("80 100 " + steady), nil},
		{"drift", "new: the runs drift; their level moves by about 3.7% over the series.", against("101 100 102 104 103 105 107 106 108 110 109 111"), nil},
		{"two-clusters", "new: the runs form two clusters, 6 near 100 and 6 near 120.", against("100 120 121 101 99 119 100 120 121 101 119 99"), nil},
		{"marked-runs", "new: 1 marked run is left out; no outcome changes with it.", against(steady + " 101x"), nil},
		{"marked-runs", "new: 2 marked runs are left out.", against(steady + " 130x 130x"), nil},
		{"marked-runs", "new: 1 marked run is left out; with it, new would be inconclusive.", against("101 101.2 100.8 101.4 97x"), nil},
		{"marks-change-estimate", "new: the change is +0.03% without the marked runs, but +4.4% with them.", against(steady + " 100.4 130x 135x"), nil},
		{"inconclusive-marks", "new is within 1% only without the marked runs.", against(steady + " 130x 130x"), nil},
		{"fragile-marks", "new is fragile: p = 0.00021, but 0.75 with the marked runs put back.", against("101 101.2 100.8 101.4 97x"), nil},
		{"inconclusive", "new: about 260 runs a side would settle it (80% power); these runs could only show a change of 36% or more.", timing(runs("90 100 110"), runs("92 103 114")), nil},
		{"hidden-by-spikes", "new: the ranks differ (p = 0.00077), but spikes hide that from the t-test.", against("98.1 97.8 98.3 130 98 97.6 98.2 97.9 98.4 98.1"), nil},
		{"coarse-figures", "new: the figures are rounded to 1 ms (20% of the baseline), which could make or hide a change of that size.", timing(runs("5 5 5"), runs("5 5 5")), nil},
		{"noise-limit", "new: the change would be significant if run-to-run noise is under 5.6%.", timing(single(100), single(117)), nil},
		{"few-runs-for-ranks", "With so few runs the rank test cannot reach p < 0.05, whatever the change.", timing(runs("100 101 102"), runs("200 201 202")), nil},
		{"drift-unchecked", "Drift is not checked without 8 or more runs in run order.", timing(runs("1 2 3 4 5 6 7 8"), runs("9 8 7 6 5 4 3 2")), nil},
		{"unknown-direction", "It is not known whether higher or lower is better.", measuring(bench.Other, bench.Unknown, against(steady)), nil},
		{"sorted-pairs", "Both sides are in order of size. If they were sorted after the fact, the pairs are false, and so are the verdicts.",
			timing(runs("11 12 13 14 15 16 17 18"), runs("11.1 12.3 13.2 14.1 15.3 16.2 17.1 18.2")), []option{paired}},
	} {
		wantNote(t, judge(t, c.experiment, c.options...), c.kind, c.text)
	}
	if got := notes(judge(t, against(steady))); len(got) > 0 {
		t.Errorf("clean runs draw the notes %q", got)
	}
}

func TestDriftMakesAChangeFragile(t *testing.T) {
	report := judge(t, timing(
		runs("101 100 102 104 103 105 107 106 108 110 109 111"),
		runs("106 105 107 109 108 110 112 111 113 115 114 116")))
	equal(t, "verdict", report.Experiments[0].Comparisons[0].Verdict, "~4.7% slower, fragile")
	// The quarter means have an sd of √15, so t = 5/√30 at 6 degrees of freedom.
	wantNote(t, report, "fragile-drift", "new is fragile: p = 0.0026, but 0.4 allowing for drift in the runs.")
}

func TestMarksThatReverseAChangeMakeItFragile(t *testing.T) {
	c := compare(t, timing(runs(steady), runs("95 95.1 94.9"+strings.Repeat(" 120x", 20))))
	equal(t, "verdict", c.Verdict, "~5.0% faster, fragile")
}

func TestAcrossWorkloads(t *testing.T) {
	rate := func(old, changed float64) bench.Experiment {
		return measuring(bench.Rate, bench.Higher, timing(single(old), single(changed)))
	}
	report := judgeAll(t, table("t", rate(100, 400), rate(100, 50), rate(100, 400), timing(single(1)), rate(0, 3)))
	equal(t, "text", report.Families[0].Overall[0].Text, "~2.0x faster (geometric mean), faster in 2 of 3, from ~2.0x slower in w2 to ~4.0x faster in w1")
	near(t, "change", report.Families[0].Overall[0].Change, 1, 1e-12)
	wantNote(t, report, "missing-workloads", "The geometric mean of new leaves out w4 and w5, for want of the same two sides with positive figures.")

	report = judgeAll(t, slices.Concat(
		table("8GB", rate(157732, 163762), rate(229547, 230753), rate(271536, 275147), rate(245295, 248309)),
		table("2GB", rate(157781, 160301), rate(212134, 213922), rate(202209, 208680), rate(171176, 172720))))
	equal(t, "last note", report.Notes[len(report.Notes)-1].Text,
		"All 8 results together, new against old: ~1.7% faster (geometric mean), faster in 8 of 8.")

	report = judgeAll(t, slices.Concat(table("a", rate(100, 110)), table("b", rate(100, 110), measuring(bench.Rate, bench.Higher, timing(single(1))))))
	wantNote(t, report, "overall", "All 2 results together (leaving out b w2), new against old: ~10% faster (geometric mean), faster in 2 of 2.")
}

func TestChanceAmongManyExperiments(t *testing.T) {
	by := func(mean float64) bench.Experiment { return timing(summary(100, 0.2, 5), summary(mean, 0.2, 5)) }
	wantNote(t, judgeAll(t, append(slices.Repeat([]bench.Experiment{by(100)}, 39), by(103))), "many-comparisons",
		"Of 40 comparisons, about 2 would reach p < 0.05 by chance alone; 1 did, and 1 passed the checks. "+
			"The 40 groups are adjusted separately, so chance could carry about 2 through the checks.")
}

func TestNotesStayBriefInALongReport(t *testing.T) {
	m := newMachine(1)
	recorded := loadRecordings(t)
	study := table("t", slices.Concat(
		repeat(100, func() bench.Experiment { return recorded.backToBack(12, 12, 1)(m) }),
		repeat(50, func() bench.Experiment { return slowRunsMarked(m) }),
		repeat(50, func() bench.Experiment { return singles(m) }))...)
	perKind := map[string]int{}
	for _, note := range notes(judgeAll(t, study, quick)) {
		if perKind[note.Kind]++; perKind[note.Kind] > 3 || len(note.String()) > 300 {
			t.Errorf("too much of %s: %s", note.Kind, note)
		}
	}
	for _, kind := range []string{"inconclusive", "noise-limit", "no-spread", "marked-runs", "many-comparisons"} {
		equal(t, kind+" notes", perKind[kind], 1)
	}
}
