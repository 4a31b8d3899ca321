package verdict

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/benchsig/benchsig/stats"
)

const (
	// power is the chance with which the runs that a note asks for settle the matter.
	power = 0.80
	// checkedPower is what the deciding test must reach for power to be left
	// after the checks of ranks and drift, which turn some true changes fragile.
	checkedPower = 0.90
	// maxRunsNeeded is more runs than anyone will make.
	maxRunsNeeded = 1_000_000
)

func powerAt(runs int) float64 {
	if runs < minCheckedRuns {
		return power
	}
	return checkedPower
}

// plan works out, for each inconclusive comparison of a family, what its runs
// could have shown and how many would settle it.
func plan(comparisons []*workingComparison, settings Settings) {
	// A rerun must pass Holm's step after those that passed it this time.
	open := 0
	for _, t := range comparisons {
		if t.PAdjusted != nil && *t.PAdjusted >= settings.Alpha {
			open++
		}
	}
	for _, t := range comparisons {
		// More samples of the same run would settle nothing.
		if t.Outcome != Inconclusive || t.experiment.Sampled {
			continue
		}
		alpha := settings.Alpha / float64(open)
		truth := t.truth(settings.Alpha)
		if t.base > 0 && truth.SE > 0 {
			t.Detectable = known(stats.Detectable(truth.DF, alpha, powerAt(t.n)) * truth.SE / t.base)
		}
		// Where only marks or drift stand in the way, more such runs will not help.
		if reach(t.interval) > settings.Margin && truth.SE > 0 {
			t.RunsNeeded = t.runsNeeded(truth, alpha, settings)
		}
	}
}

// truth takes the observed difference and its standard error at face value.
func (t *workingComparison) truth(alpha float64) stats.Estimate {
	truth := t.means.difference
	truth.Value = t.lean
	if !t.paired {
		truth.DF = usualDF(truth.DF)
	}
	if t.byRanks && t.bounds != nil {
		truth.SE = (t.bounds.High - t.bounds.Low) / (2 * stats.CriticalT(alpha, truth.DF))
	}
	return truth
}

// usualDF allows for Welch's test estimating its degrees of freedom, which on
// average come out lower than the true spreads would give.
func usualDF(df float64) float64 { return max(1, df-0.8) }

// runsNeeded returns the fewest runs a side that would come out significant or
// equivalent often enough, if the change and the spread stay as observed.
func (t *workingComparison) runsNeeded(truth stats.Estimate, alpha float64, settings Settings) *int {
	margin := settings.Margin * max(0, t.base)
	settles := func(runs int) bool {
		rerun := t.rerun(truth, runs)
		chance := stats.Power(rerun, alpha) + stats.EquivalencePower(rerun, settings.Alpha, margin)
		return chance >= powerAt(runs) && (!t.byRanks || leastRankP(runs, runs, t.paired) < alpha)
	}
	low := max(t.n, 1) + 1
	for ; low < minCheckedRuns; low++ {
		if settles(low) {
			return &low
		}
	}
	for ; low <= maxRunsNeeded; low *= 2 {
		if settles(2 * low) {
			return new(roughly(low + sort.Search(low, func(i int) bool { return settles(low + i) })))
		}
	}
	return nil
}

// rerun returns the true difference and its standard error with the given runs a side.
func (t *workingComparison) rerun(truth stats.Estimate, runs int) stats.Estimate {
	resize := func(e stats.Estimate, from int) stats.Estimate {
		e.SE *= math.Sqrt(float64(max(1, from)) / float64(runs))
		e.DF = float64(runs - 1)
		return e
	}
	if t.paired {
		return resize(truth, t.n)
	}
	rerun := stats.Welch(resize(t.means.a, t.a.N), resize(t.means.b, t.b.N))
	rerun.Value, rerun.DF = truth.Value, usualDF(rerun.DF)
	if t.means.difference.SE > 0 {
		rerun.SE *= truth.SE / t.means.difference.SE
	}
	return rerun
}

// leastRankP returns the smallest p-value that a rank test can give.
func leastRankP(m, n int, paired bool) float64 {
	if paired {
		return math.Ldexp(2, -n)
	}
	p := 2.0
	for i := 1; i <= min(m, n) && p > 0; i++ {
		p *= float64(i) / float64(max(m, n)+i)
	}
	return p
}

// limitNoise finds, for each change that has no spread to be tested with, the
// largest Settings.Noise under which it would pass Holm's adjustment in its family.
func limitNoise(comparisons []*workingComparison, alpha float64) {
	type candidate struct {
		*workingComparison
		// signal is the z that a noise of 100% would give.
		signal float64
	}
	var candidates []candidate
	left := 0
	for _, t := range comparisons {
		if t.obstacle == noFigure || t.obstacle == outOfRange {
			continue
		}
		left++
		if t.means == nil && t.lean != 0 {
			se := math.Hypot(t.a.Mean/math.Sqrt(float64(max(1, t.a.N))), t.b.Mean/math.Sqrt(float64(max(1, t.b.N))))
			candidates = append(candidates, candidate{t, math.Abs(t.lean) / se})
		}
	}
	slices.SortStableFunc(candidates, func(x, y candidate) int { return cmp.Compare(y.signal, x.signal) })
	limit := math.Inf(1)
	for rank, c := range candidates {
		if c.signal > 0 && isFinite(c.signal) {
			limit = min(limit, c.signal/stats.CriticalZ(alpha/float64(left-rank)))
			if !c.experiment.Sampled {
				c.NoiseLimit = known(limit)
			}
		}
	}
}
