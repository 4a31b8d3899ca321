package verdict

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/stats"
)

// A run has collapsed if it lies collapseFactor times or more from a positive
// median, in a series of minCollapseRuns or more of which four fifths lie
// within steadyFactor times.
const (
	collapseFactor  = 10
	steadyFactor    = 2
	minCollapseRuns = 5
)

// failure is a run that failed or collapsed, whether or not Settings.Keep counts it.
type failure struct {
	bench.Run
	// number counts the runs of the series from 1.
	number int
	// median is set where the run collapsed.
	median  float64
	counted bool
}

// settle gives each run its status. It copies the runs only if a status changes.
func settle(posted []bench.Run, step float64, keep Keep) (runs []bench.Run, failures []failure) {
	runs = posted
	median := steadyMedian(posted)
	copied := false
	for i, run := range posted {
		status := run.Status
		collapsed := median > 0 && isFinite(run.Value) && hasCollapsed(run.Value, median, step)
		if !isFinite(run.Value) || collapsed && !run.Final {
			status = bench.Failed
		}
		counted := keep == KeepAll && isFinite(run.Value) || keep == KeepMarked && status == bench.Marked
		if status == bench.Failed {
			failures = append(failures, failure{Run: run, number: i + 1, counted: counted})
			if collapsed {
				failures[len(failures)-1].median = median
			}
		}
		if counted {
			status = bench.Kept
		}
		if status != run.Status {
			if !copied {
				runs, copied = slices.Clone(posted), true
			}
			runs[i].Status = status
		}
	}
	return runs, failures
}

// steadyMedian returns the median that collapsed runs are measured from, or 0
// where no run can have collapsed.
func steadyMedian(runs []bench.Run) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for i := range runs {
		if value := runs[i].Value; isFinite(value) {
			low, high = min(low, value), max(high, value)
		}
	}
	if high <= 0 || low > high/collapseFactor {
		return 0
	}
	values := valuesOf(runs, bench.Failed)
	if len(values) < minCollapseRuns {
		return 0
	}
	median := stats.Order(values).Median()
	steady := 0
	for _, value := range values {
		if value >= median/steadyFactor && value/steadyFactor <= median {
			steady++
		}
	}
	if median <= 0 || 5*steady < 4*len(values) {
		return 0
	}
	return median
}

func hasCollapsed(value, median, step float64) bool {
	if value == 0 {
		// Beside runs of 0.01, a run of 0.00 may be rounding alone.
		value = cmp.Or(step, lastDigit([]float64{median})) / 2
	}
	return value <= median/collapseFactor || value/collapseFactor >= median
}

// valuesOf returns, in run order, the figures of the runs whose status is worst
// or better: Kept, then Marked, then Failed.
func valuesOf(runs []bench.Run, worst bench.Status) []float64 {
	values := make([]float64, 0, len(runs))
	for i := range runs {
		if run := &runs[i]; run.Status <= worst && isFinite(run.Value) {
			values = append(values, run.Value)
		}
	}
	return values
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// known returns a pointer to x, or nil where x is no figure that a report can hold.
func known(x float64) *float64 {
	if !isFinite(x) {
		return nil
	}
	return &x
}

func knownInterval(interval stats.Interval, ok bool) *Interval {
	if !ok || !isFinite(interval.Low) || !isFinite(interval.High) {
		return nil
	}
	return &Interval{Low: interval.Low, High: interval.High}
}
