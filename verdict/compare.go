package verdict

import (
	"sync"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/stats"
)

// minBootstrapRuns is how many runs a side the bootstrap needs.
const minBootstrapRuns = 5

// workingComparison is a comparison while it is judged. It holds no runs, so that those of
// one experiment can be let go before the next is taken up.
type workingComparison struct {
	*Comparison
	experiment *Experiment
	testResults
	// restored is the results with the marked runs put back, where there are any.
	restored *testResults
	paired   bool
	// resamplable means that the runs allow a bootstrap.
	resamplable bool
	// a and b are the two sides as the deciding test saw them.
	a, b sampleFacts
	// adjustment is filled in once the whole family has been read.
	adjustment adjustment
	// restoredOutcome is what --keep marked would give.
	restoredOutcome Outcome
	// bounded is set where the sides were taken at their least favourable.
	bounded *boundedSides
}

// sampleFacts is what the notes need to know of a sample.
type sampleFacts struct {
	stats.Summary
	hasMean bool
	step    float64
	sorted  bool
	spiky   bool
}

func sideOf(tested, whole *sample) sampleFacts {
	return sampleFacts{Summary: tested.Summary, hasMean: tested.hasMean, step: whole.step, sorted: whole.sorted, spiky: whole.spiky}
}

// compare holds each candidate against the baseline.
func (w *workingExperiment) compare(baseline *sample, candidates []*sample, settings Settings) {
	w.Comparisons = make([]Comparison, len(candidates))
	w.comparisons = make([]*workingComparison, len(candidates))
	baselineMeans := sync.OnceValue(func() []float64 { return resample(baseline.values, baseline.position, settings) })
	inParallel(len(candidates), func(i int) {
		candidate := candidates[i]
		w.Comparisons[i] = Comparison{Baseline: baseline.label, Candidate: candidate.label}
		c := &workingComparison{Comparison: &w.Comparisons[i], experiment: w.Experiment}
		kept := c.measure(baseline, candidate, settings)
		c.record(settings.Alpha)
		if c.Evidence != nil {
			c.Evidence.Iterations = iterationsP(baseline, candidate, c.lean)
		}
		c.resamplable = min(len(kept.a.values), len(kept.b.values)) >= minBootstrapRuns && c.means != nil && c.means.source != fromRounding
		if c.resamplable && !w.skipsBootstrap {
			c.Bootstrap = c.bootstrap(kept, baselineMeans, candidate.position, settings)
		}
		w.comparisons[i] = c
	})
}

// measure runs the tests, and returns the sides that count.
func (c *workingComparison) measure(a, b *sample, settings Settings) samplePair {
	kept := samplePair{a: a, b: b}
	if c.paired = settings.Paired && len(a.runs) > 0 && len(b.runs) > 0; c.paired {
		kept = pair(a, b, bench.Kept)
	}
	c.testResults = read(kept, c.experiment.Quantity, settings)
	c.a, c.b = sideOf(kept.a, a), sideOf(kept.b, b)
	if c.means != nil {
		c.bounded = c.means.bounded
	}
	if a.restored != a || b.restored != b {
		restored := samplePair{a: a.restored, b: b.restored}
		if c.paired {
			restored = pair(a, b, bench.Marked)
		}
		c.restored = new(read(restored, c.experiment.Quantity, settings))
	}
	return kept
}

// record copies their results into the comparison.
func (c *workingComparison) record(alpha float64) {
	c.Effect = effectOf(c.lean, c.experiment.Better)
	if c.obstacle == noFigure {
		return
	}
	c.Difference = known(c.b.Mean - c.a.Mean)
	if c.a.Mean > 0 {
		c.Change = known((c.b.Mean - c.a.Mean) / c.a.Mean)
	}
	if c.means == nil {
		return
	}
	c.Interval = c.means.interval(alpha)
	if d := c.means.difference; isFinite(d.T()) {
		c.Welch = &TTest{T: d.T(), DF: d.DF, P: d.P()}
	}
	if c.ranks != nil {
		c.MannWhitney = &RankTest{U: c.ranks.Statistic, P: c.ranks.P, Exact: c.ranks.Exact}
	}
	c.Shift = c.shift
	if c.obstacle == "" {
		c.Evidence = c.evidence()
		if c.restored != nil {
			c.Evidence.Marks = supporting(c.restored.p, c.restored.lean, c.lean)
		}
	}
}

func (r *testResults) evidence() *Evidence {
	return &Evidence{P: r.p, Ranks: r.ranksP, Drift: r.driftP, Wanders: r.wanders}
}

func effectOf(difference float64, better bench.Direction) Effect {
	switch {
	case difference == 0 || better == bench.Unknown:
		return Neutral
	case difference > 0 == (better == bench.Higher):
		return Improvement
	default:
		return Regression
	}
}

// bootstrap resamples the ratio of the means.
func (c *workingComparison) bootstrap(s samplePair, baselineMeans func() []float64, position int, settings Settings) *Bootstrap {
	if c.Change == nil {
		return nil
	}
	if s.a.SD == 0 && s.b.SD == 0 {
		// Every resample is the sample, as with most sizes and counts.
		return &Bootstrap{Interval: Interval{Low: *c.Change, High: *c.Change}}
	}
	var numerators, denominators []float64
	offset := -1.0
	if c.paired {
		// With e = b - ratio·a, a resample's change is the sample's plus mean(e)/mean(a).
		// Unlike b, e keeps the pairing under the shortcut for huge series.
		offset = *c.Change
		residuals := make([]float64, s.a.N)
		for i, x := range s.a.values {
			if residuals[i] = s.differences.values[i] - offset*x; !isFinite(residuals[i]) {
				return nil
			}
		}
		numerators, denominators = resample(residuals, position, settings), resample(s.a.values, position, settings)
	} else {
		numerators, denominators = resample(s.b.values, position, settings), baselineMeans()
	}
	tail := stats.ExpandedTail(settings.Alpha, c.n, c.means.difference.DF)
	ratios, ok := stats.RatioInterval(numerators, denominators, tail)
	if !ok {
		return nil
	}
	result := &Bootstrap{Interval: Interval{Low: ratios.Low + offset, High: ratios.High + offset}}
	if !isFinite(result.Interval.Low + result.Interval.High) {
		return nil
	}
	if max(s.a.N, s.b.N) > stats.MaxResampled {
		result.Shortcut = bootstrapShortcut
	}
	return result
}

const bootstrapShortcut = "skew-corrected normal approximation"

func resample(values []float64, position int, settings Settings) []float64 {
	return stats.ResampleMeans(values, settings.Resamples, settings.Seed, uint64(position))
}
