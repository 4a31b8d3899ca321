package stats

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// BenchmarkSortAgainstSlices gives the time on a million runs as a multiple of that of slices.Sort.
func BenchmarkSortAgainstSlices(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	xs := make([]float64, 1_000_000)
	for i := range xs {
		xs[i] = 1000 + 10*random.NormFloat64()
	}
	var ours, library time.Duration
	for b.Loop() {
		start := time.Now()
		sortedCopy(xs)
		middle := time.Now()
		slices.Sort(slices.Clone(xs))
		ours, library = ours+middle.Sub(start), library+time.Since(middle)
	}
	b.ReportMetric(ours.Seconds()/library.Seconds(), "time/library")
}
