package verdict

import "github.com/benchsig/benchsig/internal/notekind"

// topic is a kind of note about a series or a comparison.
type topic struct {
	kind, remedy string
	// eitherSide means that the note may be about the baseline too.
	eitherSide bool
	// limit is how many such notes a family can have before one note stands for
	// them all. It is maxNamed if unset.
	limit int
	// many opens that one note, which goes on to name them. It takes their number.
	many string
	// summary writes that note instead, where figures say more than names.
	summary func(found int, comparisons []*workingComparison) string
}

const interleave = "Rerun with the variants interleaved in random order."

// topics lists the topics in the order in which their notes are given.
var topics = []*topic{
	&sampledRuns, &processRuns, &fragileForks, &fragileChance, &fragileMarks, &fragileRanks, &fragileDrift,
	&inconclusive, &inconclusiveMarks, &inconclusiveDrift, &hiddenBySpikes, &leastRuns, &noiseLimit,
	&failedRuns, &oneSidedFailures, &markedRuns, &marksMatter, &poolDiffers,
	&warmUp, &drifting, &clusters, &outliers, &coarseFigures,
}

var (
	sampledRuns = topic{
		kind: notekind.Sampled, limit: 1,
		many:   "In %d experiments the figures are samples from within one run, which are not independent, so a change is at best fragile",
		remedy: "Make several whole runs a side.",
	}
	processRuns = topic{
		kind: notekind.Forks, limit: 1,
		summary: func(int, []*workingComparison) string { return forksAreRuns },
	}
	fragileForks = topic{
		kind:   notekind.FragileForks,
		many:   "%d changes are fragile, as they hold over the iterations but not between the forks",
		remedy: "Run more forks.",
	}
	fragileChance = topic{
		kind:   notekind.FragileChance,
		many:   "%d changes are fragile, as they could be chance among so many comparisons",
		remedy: "Rerun to confirm.",
	}
	fragileMarks = topic{
		kind:   notekind.FragileMarks,
		many:   "%d changes are fragile, as they do not hold with the marked runs put back",
		remedy: "Rerun, and drop no run without a known cause.",
	}
	fragileRanks = topic{
		kind:   notekind.FragileRanks,
		many:   "%d changes are fragile, as the rank test does not confirm them",
		remedy: "Look for a few extreme runs, or add runs.",
	}
	fragileDrift = topic{
		kind:   notekind.FragileDrift,
		many:   "%d changes are fragile, as drift in the runs could explain them",
		remedy: interleave,
	}
	inconclusive      = topic{kind: notekind.Inconclusive, summary: mergedPlan}
	inconclusiveMarks = topic{
		kind:   notekind.InconclusiveMarks,
		many:   "%d comparisons are inside the margin only without their marked runs",
		remedy: "Find out what caused those runs.",
	}
	inconclusiveDrift = topic{
		kind:   notekind.InconclusiveDrift,
		many:   "%d comparisons are inconclusive only because their runs drift",
		remedy: interleave,
	}
	hiddenBySpikes = topic{
		kind:   notekind.HiddenBySpikes,
		many:   "In %d comparisons the ranks differ, but spikes hide that from the t-test",
		remedy: "If typical runs matter more than the mean, use --test mann-whitney.",
	}
	leastRuns  = topic{kind: notekind.LeastRuns, summary: mergedLeastRuns}
	noiseLimit = topic{kind: notekind.NoiseLimit, summary: mergedNoiseLimits, limit: 1}
	failedRuns = topic{
		kind: notekind.FailedRuns, eitherSide: true, limit: 10,
		many: "Runs failed in %d series",
	}
	oneSidedFailures = topic{
		kind:   notekind.OneSidedFailures,
		many:   "In %d experiments runs failed on one side only",
		remedy: "Find the cause before relying on the verdict.",
	}
	markedRuns = topic{
		kind: notekind.MarkedRuns,
		many: "Marked runs are left out in %d experiments",
	}
	marksMatter = topic{
		kind:   notekind.MarksChangeEstimate,
		many:   "Marked runs would move the change in %d comparisons",
		remedy: "Use --keep marked unless their cause is known.",
	}
	poolDiffers = topic{
		kind:   notekind.PoolDiffers,
		many:   "The pooled baselines differ among themselves in %d experiments",
		remedy: "Compare against one of them instead.",
	}
	warmUp = topic{
		kind: notekind.WarmUp, eitherSide: true,
		many:   "The first run looks like a warm-up in %d series",
		remedy: "Warm up before measuring.",
	}
	drifting = topic{
		kind: notekind.Drift, eitherSide: true,
		many:   "The runs drift in %d series",
		remedy: interleave,
	}
	clusters = topic{
		kind: notekind.TwoClusters, eitherSide: true,
		many:   "The runs fall into two clusters in %d series",
		remedy: "Look for what switches between runs, such as CPU frequency or placement.",
	}
	outliers = topic{
		kind: notekind.Outliers, eitherSide: true,
		many:   "Unmarked outliers are counted in %d series",
		remedy: "Look for the cause.",
	}
	coarseFigures = topic{
		kind:   notekind.CoarseFigures,
		many:   "The figures are rounded too coarsely in %d comparisons",
		remedy: "Post more digits.",
	}
)
