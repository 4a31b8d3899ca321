package verdict

import (
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/stats"
)

// smallChange is the size of change that a rebuild or another sitting can make.
const smallChange = 0.01

// caveat is a note that is given once, however many comparisons it applies to.
type caveat struct {
	bench.Note
	applies func(*workingComparison) bool
}

func caveats(report *Report) []caveat {
	settings := report.Settings
	return []caveat{
		{
			bench.Note{Kind: notekind.UnknownDirection, Text: "It is not known whether higher or lower is better.", Remedy: "Pass --unit or --better."},
			func(t *workingComparison) bool {
				return t.experiment.Better == bench.Unknown && !t.experiment.Secondary
			},
		}, {
			bench.Note{Kind: notekind.NoSpread, Text: "A figure with no spread cannot be tested.",
				Remedy: "Post 5 or more runs a side, or assume a spread, as in --noise 2%."},
			func(t *workingComparison) bool {
				return !t.experiment.Secondary && (t.obstacle == noSpreadGiven || t.obstacle == oneRun)
			},
		}, {
			bench.Note{Kind: notekind.NoCount, Text: "No run count is given, so a change counts only if it holds at 2 runs a side, by a known sd.", Remedy: "Pass --runs."},
			func(t *workingComparison) bool { return t.obstacle == noCount || t.AssumedRuns > 0 },
		}, {
			bench.Note{Kind: notekind.WidestSpread, Text: "A spread that the tool leaves blank or cuts short is taken at its widest. A blank is taken to stand for several runs."},
			func(t *workingComparison) bool {
				return t.bounded != nil && t.bounded.a.maxSpread+t.bounded.b.maxSpread > 0
			},
		}, {
			bench.Note{Kind: notekind.SharedSD, Text: "One sd is given for both sides, so they are taken to be equally noisy.", Remedy: "Post the runs of each."},
			func(t *workingComparison) bool { return t.bounded != nil && t.bounded.shared },
		}, {
			bench.Note{Kind: notekind.NotPaired, Text: "Summaries cannot be paired, so they are compared unpaired.", Remedy: "Post the runs."},
			func(t *workingComparison) bool { return settings.Paired && !t.paired && t.Evidence != nil },
		}, {
			bench.Note{Kind: notekind.SortedPairs, Text: "Both sides are in order of size. If they were sorted after the fact, the pairs are false, and so are the verdicts.",
				Remedy: "Give the runs in the order made, or leave out --paired."},
			func(t *workingComparison) bool {
				return t.paired && t.measured() && t.n >= minCheckedRuns && t.a.sorted && t.b.sorted
			},
		}, {
			bench.Note{Kind: notekind.FewRunsForRanks, Text: fmt.Sprintf("With so few runs the rank test cannot reach p < %g, whatever the change.", settings.Alpha),
				Remedy: fmt.Sprintf("It needs %d a side.", runsToRank(settings))},
			func(t *workingComparison) bool {
				return t.ranks != nil && (t.byRanks || t.p < settings.Alpha) && leastRankP(t.a.N, t.b.N, t.paired) >= settings.Alpha
			},
		}, {
			bench.Note{Kind: notekind.DriftUnchecked, Text: fmt.Sprintf("Drift is not checked without %d or more runs in run order.", minCheckedRuns)},
			func(t *workingComparison) bool {
				return t.measured() && t.driftP == nil && !t.experiment.Secondary
			},
		}, {
			bench.Note{Kind: notekind.BootstrapShortcut, Text: fmt.Sprintf("Over %d runs, the bootstrap uses a %s.", stats.MaxResampled, bootstrapShortcut)},
			func(t *workingComparison) bool { return t.Bootstrap != nil && t.Bootstrap.Shortcut != "" },
		}, {
			bench.Note{Kind: notekind.BootstrapSkipped, Text: fmt.Sprintf("Over %d experiments, the bootstrap is left out. No verdict rests on it.", settings.BootstrapLimit),
				Remedy: "--format json has it."},
			func(t *workingComparison) bool {
				return t.resamplable && settings.skipsBootstrap(len(report.Experiments))
			},
		}, {
			bench.Note{Kind: notekind.SmallChange, Text: "A change under 1% can come from a rebuild or another sitting alone."},
			func(t *workingComparison) bool {
				change := t.change()
				return t.Outcome == Significant && t.means.source != noSpread && change != nil && math.Abs(*change) < smallChange
			},
		},
	}
}

func runsToRank(settings Settings) int {
	runs := 2
	for leastRankP(runs, runs, settings.Paired) >= settings.Alpha {
		runs++
	}
	return runs
}

// reportNotes returns what is said once of the whole report. The news comes last.
func reportNotes(report *Report, working []*workingExperiment) []bench.Note {
	comparisons := comparisonsOf(working)
	var notes []bench.Note
	for _, c := range caveats(report) {
		if slices.ContainsFunc(comparisons, c.applies) {
			notes = append(notes, c.Note)
		}
	}
	return slices.Concat(notes, chanceNotes(report, working), overallNotes(report.Overall))
}

// chanceNotes says how many of many sure comparisons would pass with no true change.
func chanceNotes(report *Report, working []*workingExperiment) []bench.Note {
	const manyExperiments, manyComparisons = 5, 10
	alpha := report.Settings.Alpha
	var tested, passed, significant, families int
	for _, family := range report.Families {
		before := tested
		for _, t := range comparisonsOf(pick(working, family.Members)) {
			if t.Evidence == nil || t.means.source == noSpread || t.experiment.doubtful() || t.AssumedRuns > 0 {
				continue
			}
			tested++
			if t.p < alpha {
				passed++
			}
			if t.Outcome == Significant {
				significant++
			}
		}
		if tested > before {
			families++
		}
	}
	if len(working) < manyExperiments || tested < manyComparisons {
		return nil
	}
	note := bench.Note{Kind: notekind.ManyComparisons, Text: fmt.Sprintf(
		"Of %d comparisons, about %s would reach p < %g by chance alone; %d did, and %d passed the checks.",
		tested, expectation(float64(tested)*alpha), alpha, passed, significant)}
	if byChance := float64(families) * alpha; byChance >= 0.25 && significant > 0 {
		note.Text += fmt.Sprintf(" The %d groups are adjusted separately, so chance could carry about %s through the checks.", families, expectation(byChance))
		note.Remedy = "Rerun the ones that matter."
	}
	return []bench.Note{note}
}

func expectation(x float64) string {
	if x < 1 {
		return digits(x, 1)
	}
	return fmt.Sprintf("%.0f", x)
}
