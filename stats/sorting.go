package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// sortedCopy returns xs in ascending order. Sorting is much of the work on a long series, where
// this radix sort takes a fraction of the time of slices.Sort: see BenchmarkSortAgainstSlices.
func sortedCopy(xs []float64) []float64 {
	const (
		minRadix = 2048
		width    = 11
		digits   = (64 + width - 1) / width
		mask     = 1<<width - 1
	)
	from := slices.Clone(xs)
	if len(xs) < minRadix {
		slices.Sort(from)
		return from
	}
	counts := make([][1 << width]int, digits)
	for _, x := range xs {
		key := sortKey(x)
		for d := range counts {
			counts[d][key&mask]++
			key >>= width
		}
	}
	to := make([]float64, len(xs))
	for d := range counts {
		next, shift := &counts[d], uint(d*width)%64
		if next[sortKey(xs[0])>>shift&mask] == len(xs) {
			continue // Runs are alike, so they often share their top digits.
		}
		start := 0
		for digit, count := range next {
			next[digit], start = start, start+count
		}
		for _, x := range from {
			digit := sortKey(x) >> shift & mask
			to[next[digit]] = x
			next[digit]++
		}
		from, to = to, from
	}
	return from
}

// sortKey maps floats to integers in the same order.
func sortKey(x float64) uint64 {
	bits := math.Float64bits(x)
	return bits ^ (uint64(int64(bits)>>63) | 1<<63)
}

// lowQuantile returns the p-quantile of sign·xs, interpolated linearly as by
// NumPy and R, for 0 <= p < 0.5 and two or more values. It takes linear time, and
// least where p is small and the values are in random order.
func lowQuantile(xs []float64, sign, p float64) float64 {
	position := p * float64(len(xs)-1)
	k := int(position)
	// The first few values give a bound that all but surely leaves enough below it.
	first := upTo(xs[:min(len(xs), 256)], sign, math.Inf(1), 256)
	expected := p * float64(len(first))
	rank := min(len(first)-1, int(expected+3*math.Sqrt(expected))+2)
	partitionAt(first, rank)
	low := upTo(xs, sign, first[rank], 2*(rank+1)*len(xs)/len(first))
	if len(low) < k+2 {
		low = upTo(xs, sign, math.Inf(1), len(xs))
	}
	partitionAt(low, k)
	return low[k] + (position-float64(k))*(floats.Min(low[k+1:])-low[k])
}

// upTo returns the values of sign·xs that are at most bound.
func upTo(xs []float64, sign, bound float64, capacity int) []float64 {
	kept := make([]float64, 0, capacity)
	for _, x := range xs {
		if sign*x <= bound {
			kept = append(kept, sign*x)
		}
	}
	return kept
}

// partitionAt moves the k-th smallest value to xs[k], with none larger before it
// and none smaller after it. It is Hoare's selection, for values in random order.
func partitionAt(xs []float64, k int) {
	for low, high := 0, len(xs)-1; low < high; {
		pivot := xs[low+(high-low)/2]
		i, j := low, high
		for i <= j {
			for xs[i] < pivot {
				i++
			}
			for xs[j] > pivot {
				j--
			}
			if i <= j {
				xs[i], xs[j] = xs[j], xs[i]
				i++
				j--
			}
		}
		if j < k {
			low = i
		}
		if k < i {
			high = j
		}
	}
}
