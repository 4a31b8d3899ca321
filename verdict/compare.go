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
	reading
	// restored is the reading with the marked runs put back, where there are any.
	restored *reading
	paired   bool
	// resamplable means that the runs allow a bootstrap.
	resamplable bool
	// a and b are the two sides as the deciding test saw them.
	a, b side
	// ruling is filled in once the whole family has been read.
	ruling ruling
	// restoredOutcome is what --keep marked would give.
	restoredOutcome Outcome
	// bounded is set where the sides were taken at their least favourable.
	bounded *boundedSides
}

// side is what the notes need to know of a sample.
type side struct {
	stats.Summary
	hasMean bool
	step    float64
	sorted  bool
	spiky   bool
}

func sideOf(tested, whole *sample) side {
	return side{Summary: tested.Summary, hasMean: tested.hasMean, step: whole.step, sorted: whole.sorted, spiky: whole.spiky}
}

// compare holds each candidate against the baseline.
func (h *workingExperiment) compare(baseline *sample, candidates []*sample, settings Settings) {
	h.Comparisons = make([]Comparison, len(candidates))
	h.comparisons = make([]*workingComparison, len(candidates))
	baselineMeans := sync.OnceValue(func() []float64 { return resample(baseline.values, baseline.position, settings) })
	inParallel(len(candidates), func(i int) {
		candidate := candidates[i]
		h.Comparisons[i] = Comparison{Baseline: baseline.label, Candidate: candidate.label}
		t := &workingComparison{Comparison: &h.Comparisons[i], experiment: h.Experiment}
		kept := t.measure(baseline, candidate, settings)
		t.record(settings.Alpha)
		if t.Evidence != nil {
			t.Evidence.Iterations = iterationsP(baseline, candidate, t.lean)
		}
		t.resamplable = min(len(kept.a.values), len(kept.b.values)) >= minBootstrapRuns && t.means != nil && t.means.source != fromRounding
		if t.resamplable && !h.skipsBootstrap {
			t.Bootstrap = t.bootstrap(kept, baselineMeans, candidate.position, settings)
		}
		h.comparisons[i] = t
	})
}

// measure takes the readings, and returns the sides that count.
func (t *workingComparison) measure(a, b *sample, settings Settings) sides {
	kept := sides{a: a, b: b}
	if t.paired = settings.Paired && len(a.runs) > 0 && len(b.runs) > 0; t.paired {
		kept = pair(a, b, bench.Kept)
	}
	t.reading = read(kept, t.experiment.Quantity, settings)
	t.a, t.b = sideOf(kept.a, a), sideOf(kept.b, b)
	if t.means != nil {
		t.bounded = t.means.bounded
	}
	if a.restored != a || b.restored != b {
		restored := sides{a: a.restored, b: b.restored}
		if t.paired {
			restored = pair(a, b, bench.Marked)
		}
		t.restored = new(read(restored, t.experiment.Quantity, settings))
	}
	return kept
}

// record copies the readings into the comparison.
func (t *workingComparison) record(alpha float64) {
	t.Effect = effectOf(t.lean, t.experiment.Better)
	if t.obstacle == noFigure {
		return
	}
	t.Difference = known(t.b.Mean - t.a.Mean)
	if t.a.Mean > 0 {
		t.Change = known((t.b.Mean - t.a.Mean) / t.a.Mean)
	}
	if t.means == nil {
		return
	}
	t.Interval = t.means.interval(alpha)
	if d := t.means.difference; isFinite(d.T()) {
		t.Welch = &TTest{T: d.T(), DF: d.DF, P: d.P()}
	}
	if t.ranks != nil {
		t.MannWhitney = &RankTest{U: t.ranks.Statistic, P: t.ranks.P, Exact: t.ranks.Exact}
	}
	t.Shift = t.shift
	if t.obstacle == "" {
		t.Evidence = t.evidence(t.experiment.Sampled)
		if t.restored != nil {
			t.Evidence.Marks = supporting(t.restored.p, t.restored.lean, t.lean)
		}
	}
}

func (r *reading) evidence(sampled bool) *Evidence {
	return &Evidence{P: r.p, Ranks: r.ranksP, Drift: r.driftP, Wanders: r.wanders, Sampled: sampled}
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
func (t *workingComparison) bootstrap(s sides, baselineMeans func() []float64, position int, settings Settings) *Bootstrap {
	if t.Change == nil {
		return nil
	}
	if s.a.SD == 0 && s.b.SD == 0 {
		// Every resample is the sample, as with most sizes and counts.
		return &Bootstrap{Interval: Interval{Low: *t.Change, High: *t.Change}}
	}
	var numerators, denominators []float64
	offset := -1.0
	if t.paired {
		// With e = b - ratio·a, a resample's change is the sample's plus mean(e)/mean(a).
		// Unlike b, e keeps the pairing under the shortcut for huge series.
		offset = *t.Change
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
	tail := stats.ExpandedTail(settings.Alpha, t.n, t.means.difference.DF)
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
