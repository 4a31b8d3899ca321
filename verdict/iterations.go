package verdict

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/stats"
)

// processMeans gives one run for each process, since the iterations of one share its luck with
// compilation and memory layout. It gives nil unless the runs come from several known processes.
func processMeans(runs []bench.Run) []bench.Run {
	if slices.ContainsFunc(runs, func(r bench.Run) bool { return r.Process == 0 }) {
		return nil
	}
	var processes [][]bench.Run
	position := map[int]int{}
	for _, run := range runs {
		if _, seen := position[run.Process]; !seen {
			position[run.Process], processes = len(processes), append(processes, nil)
		}
		processes[position[run.Process]] = append(processes[position[run.Process]], run)
	}
	if len(processes) < 2 || len(processes) == len(runs) {
		return nil
	}
	means := make([]bench.Run, len(processes))
	for i, iterations := range processes {
		means[i] = bench.Run{Value: math.NaN(), Line: iterations[0].Line, Status: bench.Failed}
		for _, status := range []bench.Status{bench.Marked, bench.Kept} {
			if values := valuesOf(iterations, status); len(values) > 0 {
				means[i].Value, means[i].Status = stats.Summarize(values).Mean, status
			}
		}
	}
	return means
}

// iterationsP returns the p-value that pooling the iterations would give, if either side has any.
func iterationsP(a, b *sample, lean float64) *float64 {
	if a.iterations == nil && b.iterations == nil {
		return nil
	}
	x, y := a.pooledIterations(), b.pooledIterations()
	if x.N < 2 || y.N < 2 {
		return nil
	}
	return supporting(stats.Welch(x.Estimate(), y.Estimate()).P(), y.Mean-x.Mean, lean)
}

func (s *sample) pooledIterations() stats.Summary {
	if s.iterations == nil {
		return s.Summary
	}
	return stats.Summarize(valuesOf(s.iterations, bench.Kept))
}

// holdsOnlyWithinProcesses says whether the iterations show a change that the processes' means do not.
func (e *Evidence) holdsOnlyWithinProcesses(alpha float64) bool {
	return e.P >= alpha && e.Iterations != nil && *e.Iterations < alpha
}

const forksAreRuns = "Each fork or worker counts as one run, by the mean of its iterations."

// reviewProcesses says why a series has more figures than its count.
func reviewProcesses(samples []*sample) []remark {
	if !slices.ContainsFunc(samples, func(s *sample) bool { return s.iterations != nil }) {
		return nil
	}
	return processRuns.about("", forksAreRuns)
}
