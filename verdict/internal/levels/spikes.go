package levels

import (
	"math"

	"github.com/benchsig/benchsig/stats"
)

// jitter estimates the standard deviation of the noise in xs from the median distance
// between neighbours, which steps and spikes hardly move. It needs 2 values.
func jitter(xs []float64) float64 {
	const medianDistance = 0.6744897501960817 * math.Sqrt2 // of two standard normal values
	distances := make([]float64, len(xs)-1)
	for i := range distances {
		distances[i] = math.Abs(xs[i+1] - xs[i])
	}
	return stats.Order(distances).Median() / medianDistance
}

// Spikes marks the values that lie over limit standard deviations from the median of the five around
// them (Hampel's filter), so it finds one or two in a row and spares a step. The standard deviation is
// the largest of leastSD, the jitter of the whole and that of the neighbourhood. It needs 5 values.
func Spikes(xs []float64, leastSD, limit float64) []bool {
	const neighbourhood = 21
	around := func(i, width int) []float64 {
		from := max(0, min(i-width/2, len(xs)-width))
		return xs[from:min(from+width, len(xs))]
	}
	sd := max(jitter(xs), leastSD)
	spikes := make([]bool, len(xs))
	for i, x := range xs {
		distance := math.Abs(x-stats.Order(around(i, 2*Shortest-1)).Median()) / limit
		spikes[i] = distance > sd && distance > jitter(around(i, neighbourhood))
	}
	return spikes
}
