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
			func(c *workingComparison) bool {
				return c.experiment.Better == bench.Unknown && !c.experiment.Secondary
			},
		}, {
			bench.Note{Kind: notekind.NoSpread, Text: "A figure with no spread cannot be tested.",
				Remedy: "Post 5 or more runs a side, or assume a spread, as in --noise 2%."},
			func(c *workingComparison) bool {
				return !c.experiment.Secondary && (c.obstacle == noSpreadGiven || c.obstacle == oneRun)
			},
		}, {
			bench.Note{Kind: notekind.NoCount, Text: "No run count is given, so a change counts only if it holds at 2 runs a side, by a known sd.", Remedy: "Pass --runs."},
			func(c *workingComparison) bool { return c.obstacle == noCount || c.AssumedRuns > 0 },
		}, {
			bench.Note{Kind: notekind.WidestSpread, Text: "A spread that the tool leaves blank or cuts short is taken at its widest. A blank is taken to stand for several runs."},
			func(c *workingComparison) bool {
				return c.bounded != nil && c.bounded.a.maxSpread+c.bounded.b.maxSpread > 0
			},
		}, {
			bench.Note{Kind: notekind.SharedSD, Text: "One sd is given for both sides, so they are taken to be equally noisy.", Remedy: "Post the runs of each."},
			func(c *workingComparison) bool { return c.bounded != nil && c.bounded.shared },
		}, {
			bench.Note{Kind: notekind.NotPaired, Text: "Summaries cannot be paired, so they are compared unpaired.", Remedy: "Post the runs."},
			func(c *workingComparison) bool { return settings.Paired && !c.paired && c.Evidence != nil },
		}, {
			bench.Note{Kind: notekind.SortedPairs, Text: "Both sides are in order of size. If they were sorted after the fact, the pairs are false, and so are the verdicts.",
				Remedy: "Give the runs in the order made, or leave out --paired."},
			func(c *workingComparison) bool {
				return c.paired && c.measured() && c.n >= minCheckedRuns && c.a.sorted && c.b.sorted
			},
		}, {
			bench.Note{Kind: notekind.FewRunsForRanks, Text: fmt.Sprintf("With so few runs the rank test cannot reach p < %g, whatever the change.", settings.Alpha),
				Remedy: fmt.Sprintf("It needs %d a side.", runsToRank(settings))},
			func(c *workingComparison) bool {
				return c.ranks != nil && (c.byRanks || c.p < settings.Alpha) && leastRankP(c.a.N, c.b.N, c.paired) >= settings.Alpha
			},
		}, {
			bench.Note{Kind: notekind.DriftUnchecked, Text: fmt.Sprintf("Drift is not checked without %d or more runs in run order.", minCheckedRuns)},
			func(c *workingComparison) bool {
				return c.measured() && c.driftP == nil && !c.experiment.Secondary
			},
		}, {
			bench.Note{Kind: notekind.BootstrapShortcut, Text: fmt.Sprintf("Over %d runs, the bootstrap uses a %s.", stats.MaxResampled, bootstrapShortcut)},
			func(c *workingComparison) bool { return c.Bootstrap != nil && c.Bootstrap.Shortcut != "" },
		}, {
			bench.Note{Kind: notekind.BootstrapSkipped, Text: fmt.Sprintf("Over %d experiments, the bootstrap is left out. No verdict rests on it.", settings.BootstrapLimit),
				Remedy: "--format json has it."},
			func(c *workingComparison) bool {
				return c.resamplable && settings.skipsBootstrap(len(report.Experiments))
			},
		}, {
			bench.Note{Kind: notekind.SmallChange, Text: "A change under 1% can come from a rebuild or another sitting alone."},
			func(c *workingComparison) bool {
				change := c.change()
				return c.Outcome == Significant && c.means.source != noSpread && change != nil && math.Abs(*change) < smallChange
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
		for _, c := range comparisonsOf(pick(working, family.Members)) {
			if c.Evidence == nil || c.means.source == noSpread || c.experiment.doubtful() || c.AssumedRuns > 0 {
				continue
			}
			tested++
			if c.p < alpha {
				passed++
			}
			if c.Outcome == Significant {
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
