// Package verdict is the policy: which runs count, what is compared, and the
// outcome of each comparison with its wording and notes.
package verdict

import "github.com/benchsig/benchsig/bench"

// Report is a judged study. Renderers read it and decide nothing.
type Report struct {
	// Title names the whole report. It may be empty.
	Title       string
	Settings    Settings
	Experiments []Experiment
	// Families sort the experiments by group and metric, main metrics first.
	Families []Family
	// Overall sums up the variants that recur in several groups. Each entry is
	// also worded in a note of the kind "overall", and those come last.
	Overall []Overall
	Notes   []bench.Note
	Mail    *bench.Mail
}

// Family is the experiments of one group and metric. Their p-values are adjusted together.
type Family struct {
	Group  string
	Metric string
	// Members are indexes into Report.Experiments, in the order posted.
	Members []int
	// Overall has an entry for each candidate that was run on two or more workloads.
	Overall []Overall
	// Notes hold for the family as a whole and are not repeated on its members.
	Notes []bench.Note
}

// Overall sums up one candidate across workloads.
type Overall struct {
	Metric    string
	Baseline  string
	Candidate string
	Better    bench.Direction
	// Change is the geometric mean of the ratios, less 1.
	Change float64
	// Interval and Welch are set where every workload in the mean was tested.
	Interval *Interval
	Welch    *TTest
	// Outcome, Effect and FailedChecks are as in a Comparison.
	Outcome      Outcome
	Effect       Effect
	FailedChecks []Check
	// Higher and Lower count the workloads on each side of the baseline, of Workloads.
	Higher, Lower, Workloads int
	// LeftOut counts the workloads that are not in the mean, and Missing names
	// the first 50 of them. A note says so too.
	LeftOut int
	Missing []string
	// Verdict reads like "~1.4% faster (geometric mean), significant".
	Verdict string
	// Course says how the workloads fared, as in "faster in 8 of 8". Where they go both ways, it names the extremes.
	Course string
	// Text is Verdict and Course together.
	Text string
}

// Experiment is a judged experiment.
type Experiment struct {
	Title     string
	Group     string
	Workload  string
	Metric    string
	Unit      string
	Quantity  bench.Quantity
	Better    bench.Direction
	Secondary bool
	Varied    string
	// Confidence changes no outcome. The sentences of a doubtful experiment end
	// in "if read rightly", and never call a change significant.
	Confidence bench.Confidence
	// Sampled means that the runs are samples from within one run, which settle nothing.
	Sampled bool
	// Baseline is a series' label, or the pooled labels joined by " + ".
	Baseline    string
	Series      []Series
	Comparisons []Comparison
	// Headline is the first finding of the experiment's answer, such as "200MB: ~0.4% slower, significant".
	Headline string
	Notes    []bench.Note
	// History is set under Settings.History, in place of Baseline and Comparisons.
	History *History
	// Superseded marks the result of a patch that has a later version. The report's headline and gate pass it over.
	Superseded bool
}

// Series is a series with its runs judged and summed up.
type Series struct {
	Label  string
	Source string
	// IsBaseline is set on the baseline, and on each series pooled into it.
	IsBaseline bool
	// Runs has every run with the status that it was given; it is empty for a summary.
	Runs []bench.Run
	// Line is where a summary was read.
	Line int
	Step float64
	// N counts the kept runs, or their processes where there are several. It is 0 where a summary gives no count.
	N int
	// Mean and SD are of the kept runs, and nil where unknown.
	Mean, SD *float64
	// MeanInterval is the t interval of the mean, where SD and N allow one.
	MeanInterval *Interval
	// Basis and MaxSpread are as in bench.Summary.
	Basis     bench.Basis
	MaxSpread float64
}

// Comparison holds one candidate against the baseline. What is unknown is nil.
type Comparison struct {
	Baseline  string
	Candidate string
	// Change is candidate mean / baseline mean - 1.
	Change *float64
	// Difference is candidate mean - baseline mean.
	Difference *float64
	// Interval is Fieller's interval of Change.
	Interval *Interval
	// Welch holds the paired t-test under Settings.Paired.
	Welch *TTest
	// MannWhitney holds the signed-rank test under Settings.Paired.
	MannWhitney *RankTest
	Bootstrap   *Bootstrap
	// Shift is set where ranks decide.
	Shift     *Shift
	PAdjusted *float64
	Outcome   Outcome
	// Effect says which way the change points, whatever the outcome.
	Effect Effect
	// Verdict reads like "~0.4% slower, significant".
	Verdict string
	// Movement is the size and direction alone, as in "~0.4% slower". It is empty where a side has no figure.
	Movement string
	// Obstacle says why the comparison is untestable, as in "no spread given".
	Obstacle string
	// Bound is the largest change that an equivalent comparison leaves open, allowing for drift.
	Bound float64
	// Evidence is set unless the comparison is untestable.
	Evidence *Evidence
	// FailedChecks says why the outcome is Fragile.
	FailedChecks []Check
	// RunsNeeded is how many runs a side would settle an inconclusive comparison.
	RunsNeeded *int
	// Detectable is the smallest change that the runs could have shown at 80% power.
	Detectable *float64
	// NoiseLimit is the run-to-run noise below which an untestable change would be significant.
	NoiseLimit *float64
	// AssumedRuns is the count at which a spread without one was tried, and else 0.
	// The outcome is then Significant or Untestable.
	AssumedRuns int
	// LeastRuns is the least count at which such an untestable change would be significant.
	LeastRuns *int
}

// Evidence holds the p-values that an outcome rests on, before any adjustment.
type Evidence struct {
	// P is that of the deciding test.
	P float64
	// Marks, Ranks and Drift are those of the checks. Each is nil where its check
	// cannot be made, and 1 where it points the other way.
	Marks, Ranks, Drift *float64
	// Iterations is that of Welch's test on the iterations of all processes, pooled.
	// It is nil unless a side has several processes.
	Iterations *float64
	// Wanders means that the runs show drift. Without it, Drift does not count.
	Wanders bool
}

// Check names one of the checks that a significant change must pass.
type Check string

// The checks.
const (
	CheckChance  Check = "chance"  // it stands as one of several comparisons
	CheckMarks   Check = "marks"   // it stands with the marked runs put back
	CheckRanks   Check = "ranks"   // the rank test finds it too
	CheckDrift   Check = "drift"   // it is larger than the wandering of the runs
	CheckSampled Check = "sampled" // its runs are whole runs, and not samples from within one
	CheckForks   Check = "forks"   // it holds between forks or workers, and not only over their iterations

	CheckWorkloads Check = "workloads" // a geometric mean has a significant change among its workloads
)

// Interval is a confidence interval at level 1 - Settings.Alpha.
type Interval struct{ Low, High float64 }

// TTest is the result of a t-test. A spread assumed by Settings.Noise counts as
// known, which shows as a DF of a million or more.
type TTest struct{ T, DF, P float64 }

// RankTest is the result of a rank test.
type RankTest struct {
	U, P  float64
	Exact bool
}

// Bootstrap is a bootstrap interval of the change.
type Bootstrap struct {
	Interval Interval
	// Shortcut names the method that stood in for resampling on a huge series.
	Shortcut string
}

// Shift is the Hodges-Lehmann estimate of the change, as a fraction of the baseline's median.
type Shift struct {
	Change   float64
	Interval *Interval
}

// Outcome is the class of a verdict.
type Outcome string

// The outcomes.
const (
	Significant  Outcome = "significant"
	Fragile      Outcome = "fragile"
	Equivalent   Outcome = "equivalent"
	Inconclusive Outcome = "inconclusive"
	Untestable   Outcome = "untestable"
)

// Effect says whether a change is welcome.
type Effect string

// The effects. Neutral covers no change and an unknown direction.
const (
	Neutral     Effect = "neutral"
	Improvement Effect = "improvement"
	Regression  Effect = "regression"
)
