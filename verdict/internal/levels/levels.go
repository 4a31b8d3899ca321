// Package levels finds the levels, slopes and spikes in a sequence of plain numbers.
// Like stats, it sets no policy and words nothing.
package levels

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/stats"
)

// The shortest stretches that are fitted with a level, and with a slope.
const (
	Shortest      = 3
	shortestSlope = 10
)

// Stretch is the values from From up to To, fitted by a level or by a line.
type Stretch struct {
	From, To int
	// Mean is the fit at the middle of the stretch. Slope is 0 for a level.
	Mean, Slope float64
	// misfit is the sum of squared residuals.
	misfit float64
	// joined means that it starts where the stretch before it ends.
	joined bool
}

// At returns the fit at a position.
func (s Stretch) At(position float64) float64 { return s.Mean + s.Slope*(position-s.middle()) }

func (s Stretch) length() float64 { return float64(s.To - s.From) }
func (s Stretch) middle() float64 { return float64(s.From+s.To-1) / 2 }

// leverage is the sum of the squared distances of the positions from their middle.
func (s Stretch) leverage() float64 { return s.length() * (square(s.length()) - 1) / 12 }

func (s Stretch) parameters() float64 {
	if s.Slope != 0 {
		return 2
	}
	return 1
}

// Levels is a sequence cut into stretches.
type Levels struct {
	Stretches []Stretch

	xs []float64
	// sums and moments are the running totals of x and of i·x, and squares those of x².
	sums, moments, squares []float64
	// variance is that of the noise, with df degrees of freedom. Its autocorrelation
	// makes the variance of a mean inflation times as large.
	variance, inflation, df float64
}

// Fit cuts xs into levels and slopes by penalised least squares (optimal partitioning,
// Jackson et al. 2005). It then drops the weakest cuts until each is significant at alpha, and
// fits again while that raises the estimate of the noise, which is never under leastSD.
//
// It needs Shortest values, free of spikes and near 0 for their spread, and leastSD > 0.
func Fit(xs []float64, leastSD, alpha float64) *Levels {
	const mostFits, settled = 8, 1.1
	l := &Levels{xs: xs, sums: []float64{0}, moments: []float64{0}, squares: []float64{0}, inflation: 1}
	for i, x := range xs {
		l.sums, l.moments, l.squares = append(l.sums, l.sums[i]+x), append(l.moments, l.moments[i]+float64(i)*x), append(l.squares, l.squares[i]+x*x)
	}
	l.variance = square(max(jitter(xs), leastSD))
	for range mostFits {
		assumed := l.noise()
		l.partition()
		l.estimateNoise(leastSD)
		for l.dropWeakCuts(alpha) {
			l.estimateNoise(leastSD)
		}
		if l.noise() < settled*assumed {
			break
		}
	}
	l.findRamps()
	l.estimateNoise(leastSD)
	return l
}

func (l *Levels) noise() float64 { return l.variance * l.inflation }

// penalties are what a cut and a slope must save in misfit. A cut also picks its place, so it costs more.
func (l *Levels) penalties() (cut, slope float64) {
	unit := l.noise() * math.Log(float64(len(l.xs)))
	return 2.5 * unit, 1.5 * unit
}

// fit gives a stretch a slope where that saves more than the penalty, and returns its cost.
func (l *Levels) fit(from, to int, slopePenalty float64) (s Stretch, cost float64) {
	s = Stretch{From: from, To: to}
	sum := l.sums[to] - l.sums[from]
	s.Mean = sum / s.length()
	s.misfit = l.squares[to] - l.squares[from] - sum*s.Mean
	if moment := l.moments[to] - l.moments[from] - s.middle()*sum; to-from >= min(shortestSlope, len(l.xs)) && square(moment) > slopePenalty*s.leverage() {
		s.Slope = moment / s.leverage()
		s.misfit -= s.Slope * moment
		return s, s.misfit + slopePenalty
	}
	return s, s.misfit
}

// partition finds the cheapest cuts. A bound on a stretch's length keeps the time linear,
// and the cuts that it forces are weak ones.
func (l *Levels) partition() {
	const longest = 250
	n := len(l.xs)
	cutPenalty, slopePenalty := l.penalties()
	costs, starts := make([]float64, n+1), make([]int, n+1)
	for to := 1; to <= n; to++ {
		costs[to] = math.Inf(1)
		for from := max(0, to-longest); from <= to-Shortest; from++ {
			if _, cost := l.fit(from, to, slopePenalty); costs[from]+cost+cutPenalty < costs[to] {
				costs[to], starts[to] = costs[from]+cost+cutPenalty, from
			}
		}
	}
	l.Stretches = nil
	for to := n; to > 0; to = starts[to] {
		s, _ := l.fit(starts[to], to, slopePenalty)
		l.Stretches = append(l.Stretches, s)
	}
	slices.Reverse(l.Stretches)
}

// estimateNoise takes the residuals as an AR(1) process, whose means vary (1+r)/(1-r) times as much.
func (l *Levels) estimateNoise(leastSD float64) {
	const mostCorrelation, fewestDF = 0.9, 8
	var squares, products, previous, parameters float64
	for _, s := range l.Stretches {
		parameters += s.parameters()
		for i := s.From; i < s.To; i++ {
			residual := l.xs[i] - s.At(float64(i))
			squares, products, previous = squares+square(residual), products+residual*previous, residual
		}
	}
	n := float64(len(l.xs))
	l.df, l.inflation = n-parameters, 1
	if l.variance = max(squares/l.df, square(leastSD)); l.variance > square(leastSD) {
		// Each parameter and each cut takes some correlation out of the residuals.
		r := products / squares
		r = min(max(r+(parameters+float64(len(l.Stretches)-1))*(1+3*max(r, 0))/n, 0), mostCorrelation)
		l.inflation = (1 + r) / (1 - r)
		l.df = max(l.df/l.inflation, min(l.df, fewestDF))
	}
}

// dropWeakCuts drops each cut that is not significant and is weaker than its neighbours,
// moves the others to their best places, and reports whether it dropped any.
func (l *Levels) dropWeakCuts(alpha float64) bool {
	_, slopePenalty := l.penalties()
	strengths := make([]float64, len(l.Stretches)+1)
	strengths[0], strengths[len(l.Stretches)] = math.Inf(1), math.Inf(1)
	for i := 1; i < len(l.Stretches); i++ {
		a, b := l.Stretches[i-1], l.Stretches[i]
		joined, _ := l.fit(a.From, b.To, slopePenalty)
		if strengths[i] = math.Abs(l.Jump(i).T()); a.Slope != 0 || b.Slope != 0 {
			strengths[i] = math.Sqrt(max(0, joined.misfit-a.misfit-b.misfit) / l.noise())
		}
	}
	kept := []Stretch{l.Stretches[0]}
	for i := 1; i < len(l.Stretches); i++ {
		weak := l.anywhere(stats.Estimate{Value: strengths[i], SE: 1, DF: l.df}) >= alpha
		if last := &kept[len(kept)-1]; weak && strengths[i] < strengths[i-1] && strengths[i] <= strengths[i+1] {
			*last, _ = l.fit(last.From, l.Stretches[i].To, slopePenalty)
		} else {
			kept = append(kept, l.Stretches[i])
		}
	}
	dropped := len(kept) < len(l.Stretches)
	l.Stretches = kept
	for i := 1; dropped && i < len(kept); i++ {
		first, costs := l.costsOfCut(i, Shortest)
		best := first + slices.Index(costs, slices.Min(costs))
		kept[i-1], _ = l.fit(kept[i-1].From, best, slopePenalty)
		kept[i], _ = l.fit(best, kept[i].To, slopePenalty)
	}
	return dropped
}

// costsOfCut tries the start of stretch i at every position from first on that leaves both sides so many values.
func (l *Levels) costsOfCut(i, values int) (first int, costs []float64) {
	_, slopePenalty := l.penalties()
	from, to := l.Stretches[i-1].From, l.Stretches[i].To
	for cut := from + values; cut <= to-values; cut++ {
		_, before := l.fit(from, cut, slopePenalty)
		_, after := l.fit(cut, to, slopePenalty)
		costs = append(costs, before+after)
	}
	return from + values, costs
}

// anywhere is the p-value of an estimate that was picked among all positions, by Bonferroni's bound.
func (l *Levels) anywhere(e stats.Estimate) float64 {
	return min(1, e.P()*float64(max(1, len(l.xs)-2*Shortest+1)))
}

// noiseIn is the noise of the whole, or that of the stretch if it is larger.
func (l *Levels) noiseIn(s Stretch) float64 {
	return max(l.variance, s.misfit/(s.length()-s.parameters())) * l.inflation
}

// Edges returns the fit of stretch i at its start and at its end, half a position beyond its values.
func (l *Levels) Edges(i int) (start, end stats.Estimate) {
	s := l.Stretches[i]
	share := 1 / s.length()
	if s.Slope != 0 {
		share += square(s.length()/2) / s.leverage()
	}
	se := math.Sqrt(l.noiseIn(s) * share)
	return stats.Estimate{Value: s.At(float64(s.From) - 0.5), SE: se, DF: l.df}, stats.Estimate{Value: s.At(float64(s.To) - 0.5), SE: se, DF: l.df}
}

// Jump returns the change from the end of stretch i-1 to the start of stretch i.
func (l *Levels) Jump(i int) stats.Estimate {
	_, before := l.Edges(i - 1)
	after, _ := l.Edges(i)
	return stats.Estimate{Value: after.Value - before.Value, SE: math.Hypot(before.SE, after.SE), DF: l.df}
}

// JumpP is the p-value of Jump(i), held over every position at which it might have been.
func (l *Levels) JumpP(i int) float64 {
	if l.Stretches[i].joined {
		return 1
	}
	return l.anywhere(l.Jump(i))
}

// SuddenP is the p-value of the hypothesis that one line through stretches i-1 and i fits as well as they do.
func (l *Levels) SuddenP(i int) float64 {
	a, b := l.Stretches[i-1], l.Stretches[i]
	line, _ := l.fit(a.From, b.To, 0)
	return stats.Estimate{Value: math.Sqrt(max(0, line.misfit-a.misfit-b.misfit)), SE: math.Sqrt(l.noise()), DF: l.df}.P()
}

// Rise returns the change along the slope of stretch i, and its p-value held over every position.
func (l *Levels) Rise(i int) (rise stats.Estimate, p float64) {
	s := l.Stretches[i]
	rise = stats.Estimate{Value: s.Slope * (s.length() - 1), SE: math.Sqrt(l.noiseIn(s)/s.leverage()) * (s.length() - 1), DF: l.df}
	return rise, l.anywhere(rise)
}

// Onset returns the first, the likeliest and the last position at which stretch i may start, at level 1 - alpha:
// those with a likelihood ratio under -2·ln(1 - √(1-alpha)). See Siegmund (1988), "Confidence sets in change-point problems".
func (l *Levels) Onset(i int, alpha float64) (first, likeliest, last int) {
	start, costs := l.costsOfCut(i, 1)
	first, last = l.Stretches[i].From, l.Stretches[i].From
	limit := costs[first-start] - 2*math.Log(1-math.Sqrt(1-alpha))*l.noise()
	for j, cost := range costs {
		if cost <= limit {
			first, last = min(first, start+j), max(last, start+j)
		}
	}
	return first, start + slices.Index(costs, slices.Min(costs)), last
}

func square(x float64) float64 { return x * x }
