package roles

import (
	"fmt"
	"maps"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/tools"
)

// takeInvocationsAsRuns makes a run of each mean, where a file repeats the whole output of a tool that samples
// within one process. The spread between the processes is the one that counts.
func takeInvocationsAsRuns(sheets []*Sheet) {
	if !repeatsInvocation(sheets) {
		return
	}
	for _, s := range sheets {
		// Other readings share the grid.
		s.Grid = new(*s.Grid)
		s.Observations, s.Pooled = slices.Clone(s.Observations), true
		for i := range s.Observations {
			s.Observations[i].DropSpread()
		}
		s.Notes = slices.DeleteFunc(s.Notes, func(n bench.Note) bool { return n == tools.OneProcessNote })
	}
}

func repeatsInvocation(sheets []*Sheet) bool {
	counts := map[string]int{}
	for _, s := range sheets {
		if !slices.Contains(s.Notes, tools.OneProcessNote) {
			return false
		}
		for _, o := range s.Observations {
			if o.Summary == nil {
				return false
			}
			counts[fmt.Sprint(o.Facets)]++
		}
	}
	repeats := slices.Compact(slices.Sorted(maps.Values(counts)))
	// One name given twice may as well be two benchmarks.
	return len(repeats) == 1 && (repeats[0] > 2 || repeats[0] == 2 && len(counts) > 1)
}
