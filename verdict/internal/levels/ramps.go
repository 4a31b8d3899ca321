package levels

import (
	"math"
	"slices"
)

// findRamps replaces a few stretches in a row by a ramp (a slope that leaves one level and
// joins another) where that is cheaper. Without it, creep that starts or stops would be cut into steps.
func (l *Levels) findRamps() {
	const mostStretches = 4
	cutPenalty, slopePenalty := l.penalties()
	for i := 0; i < len(l.Stretches); i++ {
		var best []Stretch
		cost, saved, end := -cutPenalty, 0.0, i
		for j := i; j < min(i+mostStretches, len(l.Stretches)); j++ {
			s := l.Stretches[j]
			if cost += s.misfit + cutPenalty + slopePenalty*(s.parameters()-1); j == i {
				continue
			}
			if ramp, rampCost := l.bestRamp(l.Stretches[i].From, s.To); cost-rampCost > saved {
				best, saved, end = ramp, cost-rampCost, j+1
			}
		}
		if best != nil {
			best[0].joined = l.Stretches[i].joined
			l.Stretches = slices.Replace(l.Stretches, i, end, best...)
			i += max(0, len(best)-2)
		}
	}
}

// bestRamp tries every start, and lengths that grow by a tenth. A bend costs half as much as a cut.
func (l *Levels) bestRamp(from, to int) (ramp []Stretch, cost float64) {
	cutPenalty, slopePenalty := l.penalties()
	level, _ := l.fit(from, to, math.Inf(1))
	cost = math.Inf(1)
	try := func(start, end int) {
		if start > from && start < from+Shortest || end < to && end > to-Shortest {
			return
		}
		// The regressor is 0 before the slope, counts along it, and stays after it.
		n, after := float64(end-start), float64(to-end)
		sum, squares := n*(n-1)/2+after*(n-1), n*(n-1)*(2*n-1)/6+after*square(n-1)
		products := l.moments[end] - l.moments[start] - float64(start)*(l.sums[end]-l.sums[start]) + (n-1)*(l.sums[to]-l.sums[end])
		slope := (products - sum*level.Mean) / (squares - square(sum)/level.length())
		bends := float64(min(start-from, 1) + min(to-end, 1))
		tried := level.misfit - slope*(products-sum*level.Mean) + slopePenalty + bends*cutPenalty/2
		if tried >= cost {
			return
		}
		base := level.Mean - slope*sum/level.length()
		cost, ramp = tried, append(ramp[:0],
			Stretch{From: from, To: start, Mean: base},
			Stretch{From: start, To: end, Mean: base + slope*(n-1)/2, Slope: slope, joined: true},
			Stretch{From: end, To: to, Mean: base + slope*(n-1), joined: true})
	}
	for start := from; start+shortestSlope <= to; start++ {
		for length := shortestSlope; start+length < to; length += length / 10 {
			try(start, start+length)
		}
		try(start, to)
	}
	ramp = slices.DeleteFunc(ramp, func(s Stretch) bool { return s.From == s.To })
	for i, s := range ramp {
		for at := s.From; at < s.To; at++ {
			ramp[i].misfit += square(l.xs[at] - s.At(float64(at)))
		}
	}
	return ramp, cost
}
