package valueplot

import (
	"cmp"
	"math"
	"slices"
)

// crowd is the most dots that are drawn at full size.
const crowd = 80

// dotSize makes dots smaller and fainter as they grow in number.
func dotSize(count int) (radius, opacity float64) {
	switch {
	case count < manyRuns:
		return 2.8, 0.85
	case count <= crowd:
		return 1.9, 0.8
	case count <= 300:
		return 1.4, 0.65
	default:
		return 1, 0.5
	}
}

// swarm returns an offset across the axis for each place along it, so that dots
// of a diameter lie side by side. Where they would need more than reach either
// way, they are squeezed together.
func swarm(places []float64, diameter, reach float64) []float64 {
	order := make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	// Hundreds of dots taken strictly from left to right would form arcs, so they go in columns.
	if len(places) > crowd {
		places = slices.Clone(places)
		for i := range places {
			places[i] = math.Floor(places[i]/diameter) * diameter
		}
		diameter *= 0.99
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	offsets := make([]float64, len(places))
	// Lanes alternate about the middle, and each remembers where its last dot is.
	var lanes []float64
	for _, i := range order {
		lane := slices.IndexFunc(lanes, func(last float64) bool { return places[i]-last >= diameter })
		if lane < 0 {
			lane, lanes = len(lanes), append(lanes, 0)
		}
		lanes[lane] = places[i]
		offsets[i] = float64((lane+1)/2*(1-lane%2*2)) * diameter
	}
	squeeze := math.Min(1, reach/(float64(max(len(lanes)/2, 1))*diameter))
	for i := range offsets {
		offsets[i] *= squeeze
	}
	return offsets
}
