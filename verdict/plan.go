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
	for _, c := range comparisons {
		if c.PAdjusted != nil && *c.PAdjusted >= settings.Alpha {
			open++
		}
	}
	for _, c := range comparisons {
		// More samples of the same run would settle nothing.
		if c.Outcome != Inconclusive || c.experiment.Sampled {
			continue
		}
		alpha := settings.Alpha / float64(open)
		truth := c.truth(settings.Alpha)
		if c.base > 0 && truth.SE > 0 {
			c.Detectable = known(stats.Detectable(truth.DF, alpha, powerAt(c.n)) * truth.SE / c.base)
		}
		// Where only marks or drift stand in the way, more such runs will not help.
		if reach(c.interval) > settings.Margin && truth.SE > 0 {
			c.RunsNeeded = c.runsNeeded(truth, alpha, settings)
		}
	}
}

// truth takes the observed difference and its standard error at face value.
func (c *workingComparison) truth(alpha float64) stats.Estimate {
	truth := c.means.difference
	truth.Value = c.lean
	if !c.paired {
		truth.DF = usualDF(truth.DF)
	}
	if c.byRanks && c.bounds != nil {
		truth.SE = (c.bounds.High - c.bounds.Low) / (2 * stats.CriticalT(alpha, truth.DF))
	}
	return truth
}

// usualDF allows for Welch's test estimating its degrees of freedom, which on
// average come out lower than the true spreads would give.
func usualDF(df float64) float64 { return max(1, df-0.8) }

// runsNeeded returns the fewest runs a side that would come out significant or
// equivalent often enough, if the change and the spread stay as observed.
func (c *workingComparison) runsNeeded(truth stats.Estimate, alpha float64, settings Settings) *int {
	margin := settings.Margin * max(0, c.base)
	settles := func(runs int) bool {
		rerun := c.rerun(truth, runs)
		chance := stats.Power(rerun, alpha) + stats.EquivalencePower(rerun, settings.Alpha, margin)
		return chance >= powerAt(runs) && (!c.byRanks || leastRankP(runs, runs, c.paired) < alpha)
	}
	low := max(c.n, 1) + 1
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
func (c *workingComparison) rerun(truth stats.Estimate, runs int) stats.Estimate {
	resize := func(e stats.Estimate, from int) stats.Estimate {
		e.SE *= math.Sqrt(float64(max(1, from)) / float64(runs))
		e.DF = float64(runs - 1)
		return e
	}
	if c.paired {
		return resize(truth, c.n)
	}
	rerun := stats.Welch(resize(c.means.a, c.a.N), resize(c.means.b, c.b.N))
	rerun.Value, rerun.DF = truth.Value, usualDF(rerun.DF)
	if c.means.difference.SE > 0 {
		rerun.SE *= truth.SE / c.means.difference.SE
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
	for _, c := range comparisons {
		if c.obstacle == noFigure || c.obstacle == outOfRange {
			continue
		}
		left++
		if c.means == nil && c.lean != 0 {
			se := math.Hypot(c.a.Mean/math.Sqrt(float64(max(1, c.a.N))), c.b.Mean/math.Sqrt(float64(max(1, c.b.N))))
			candidates = append(candidates, candidate{c, math.Abs(c.lean) / se})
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
