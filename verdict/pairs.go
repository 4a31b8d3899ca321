package verdict

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
)

func hasRounds(runs []bench.Run) bool {
	return len(runs) > 0 && !slices.ContainsFunc(runs, func(r bench.Run) bool { return r.Round <= 0 })
}

func byRound(runs []bench.Run) map[int]bench.Run {
	index := make(map[int]bench.Run, len(runs))
	for _, run := range runs {
		index[run.Round] = run
	}
	return index
}

// checkPairs reports runs that cannot be matched one to one.
func checkPairs(title string, baselines, candidates []*sample) error {
	title = cmp.Or(title, "experiment")
	all := slices.Concat(baselines, candidates)
	for _, s := range all {
		if hasRounds(s.runs) && len(byRound(s.runs)) < len(s.runs) {
			return fmt.Errorf("%s: %s has two runs in one round, so they cannot be paired; give each run a round of its own", title, s.label)
		}
	}
	if len(baselines) > 1 {
		if slices.ContainsFunc(all, func(s *sample) bool { return !hasRounds(s.runs) }) {
			return fmt.Errorf("%s: --paired cannot match runs with a pooled baseline; name one baseline", title)
		}
		return nil
	}
	a := baselines[0]
	for _, b := range candidates {
		if len(a.runs) > 0 && len(b.runs) > 0 && len(a.runs) != len(b.runs) && (!hasRounds(a.runs) || !hasRounds(b.runs)) {
			return fmt.Errorf("%s: --paired needs equally many runs a side, but %s has %d and %s has %d; "+
				"write a missing run as failed, or leave out --paired", title, a.label, len(a.runs), b.label, len(b.runs))
		}
	}
	return nil
}

// meansByRound gives a pooled baseline one run for each round that all its parts have.
func meansByRound(parts []*sample) []bench.Run {
	if slices.ContainsFunc(parts, func(s *sample) bool { return !hasRounds(s.runs) }) {
		return nil
	}
	means := make([]bench.Run, len(parts[0].runs))
	for _, part := range parts {
		index := byRound(part.runs)
		for i, first := range parts[0].runs {
			run, ok := index[first.Round]
			if !ok {
				run.Status = bench.Failed
			}
			means[i] = bench.Run{Round: first.Round, Value: means[i].Value + run.Value/float64(len(parts)), Status: max(means[i].Status, run.Status)}
		}
	}
	return means
}

// pair returns both sides cut to the pairs in which neither run is worse than worst.
func pair(a, b *sample, worst bench.Status) samplePair {
	partner := func(i int) (bench.Run, bool) { return b.runs[i], true }
	if hasRounds(a.runs) && hasRounds(b.runs) {
		index := byRound(b.runs)
		partner = func(i int) (bench.Run, bool) {
			run, ok := index[a.runs[i].Round]
			return run, ok
		}
	}
	var xs, ys, differences []float64
	for i, x := range a.runs {
		if y, ok := partner(i); ok && x.Status <= worst && y.Status <= worst && isFinite(y.Value-x.Value) {
			xs, ys, differences = append(xs, x.Value), append(ys, y.Value), append(differences, y.Value-x.Value)
		}
	}
	paired := samplePair{a: sampleOfValues(xs), b: sampleOfValues(ys), differences: sampleOfValues(differences)}
	paired.a.step, paired.b.step = a.step, b.step
	return paired
}
