package verdict

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/stats"
)

const (
	fewestRevisions = 2 * stats.ShortestLevel
	// spikeLimit is in standard deviations.
	spikeLimit = 4
)

// scale takes figures to where they are fitted: near 0, and as logarithms if all are positive.
type scale struct {
	logarithmic  bool
	origin, unit float64
}

func scaleOf(values []float64) scale {
	if median := stats.Order(values).Median(); slices.Min(values) > 0 {
		return scale{logarithmic: true, origin: math.Log(median), unit: median}
	}
	return scale{unit: max(-slices.Min(values), slices.Max(values), math.SmallestNonzeroFloat64)}
}

func (s scale) to(value float64) float64 {
	if s.logarithmic {
		return math.Log(value) - s.origin
	}
	return value / s.unit
}

func (s scale) from(x float64) float64 {
	if s.logarithmic {
		return math.Exp(x + s.origin)
	}
	return x * s.unit
}

// change gives a move from x as a fraction, which is NaN where the figure at x is not positive.
func (s scale) change(x, move float64) float64 {
	const zero = 1e-9 // what is left of it in a running total
	switch {
	case s.logarithmic:
		return math.Expm1(move)
	case x > zero:
		return move / x
	default:
		return math.NaN()
	}
}

// course is a history while it is fitted.
type course struct {
	*Experiment
	*stats.Levels
	scale
	// places has the index in History.Revisions of each fitted value.
	places []int
	alpha  float64
	// among counts the benchmarks.
	among int
}

// findSteps fits the history. Each revision is one observation, however many runs it has.
func (e *Experiment) findSteps(resolution, alpha float64, among int) {
	const finest = 1e-6 // a smaller spread is lost in the sums of squares
	revisions := e.History.Revisions
	var places []int
	var xs []float64
	for i, r := range revisions {
		if isFinite(r.Value) {
			places, xs = append(places, i), append(xs, r.Value)
		}
	}
	if len(xs) < fewestRevisions {
		return
	}
	c := course{Experiment: e, scale: scaleOf(xs), alpha: alpha, among: among}
	for i := range xs {
		xs[i] = c.to(xs[i])
	}
	// Rounding hides noise: the last digit may flicker, and is then no spike.
	leastSD := max(min(resolution/c.unit, 1)/math.Sqrt(12), finest*(slices.Max(xs)-slices.Min(xs)), 1e-12)
	var calm []float64
	for i, spike := range stats.Spikes(xs, leastSD, spikeLimit) {
		if revisions[places[i]].Spike = spike; !spike {
			c.places, calm = append(c.places, places[i]), append(calm, xs[i])
		}
	}
	if len(calm) < stats.ShortestLevel {
		return
	}
	c.Levels = stats.FitLevels(calm, leastSD, alpha)
	for i, s := range c.Stretches {
		for at := s.From; at < s.To; at++ {
			revisions[c.places[at]].Level = c.from(s.At(float64(at)))
		}
		if i > 0 && c.JumpP(i) < alpha {
			e.History.Steps = append(e.History.Steps, c.step(i))
		}
		if rise, p := c.Rise(i); p < alpha {
			e.History.Creep = append(e.History.Creep, c.creep(i, rise, p))
		}
	}
	c.addRecent(places)
}

func (c *course) step(i int) Step {
	_, before := c.Edges(i - 1)
	first, likeliest, last := c.Onset(i, c.alpha)
	step, movement := c.judge(i, before, c.Jump(i), c.JumpP(i))
	// A revision that was not measured, or was left out, may be the cause too.
	step.Index, step.First, step.Last = c.places[c.Stretches[i].From], c.places[first-1]+1, c.places[last]
	step.At = c.History.Revisions[step.Index].Label
	if likeliest > len(c.places)-stats.ShortestLevel {
		return c.recent(c.from(before.Value), step.First, c.places[likeliest:])
	}
	reservation := ""
	if c.SuddenP(i) >= c.alpha {
		step.Outcome, reservation = Fragile, ": it may be creep"
	}
	step.Verdict = c.wordStep(step, movement+" from "+shortLabel(step.At), reservation)
	return step
}

func (c *course) creep(i int, rise stats.Estimate, p float64) Step {
	start, _ := c.Edges(i)
	creep, movement := c.judge(i, start, rise, p)
	creep.First, creep.Last = c.places[c.Stretches[i].From], c.places[c.Stretches[i].To-1]
	creep.Verdict = c.wordStep(creep, movement+" by creep over "+count(creep.Last-creep.First+1, "revision"), "")
	return creep
}

// judge sizes a move that leads into stretch i or along it, and follows it to the last level.
func (c *course) judge(i int, before, move stats.Estimate, p float64) (step Step, movement string) {
	interval := move.Interval(c.alpha)
	step = Step{
		Change: known(c.change(before.Value, move.Value)), P: min(1, p*float64(c.among)),
		Interval: knownInterval(stats.Interval{Low: c.change(before.Value, interval.Low), High: c.change(before.Value, interval.High)}, true),
		Outcome:  Significant, Effect: effectOf(move.Value, c.Better), standing: 1,
	}
	if step.P >= c.alpha {
		step.Outcome = Fragile
	}
	for later := i; later < len(c.Stretches) && !step.Undone; later++ {
		start, end := c.Edges(later)
		if later == i {
			start = end
		}
		for _, level := range []stats.Estimate{start, end} {
			// Noise leaves a little of a change that was taken back, so what is left must be clear.
			left := stats.Welch(before, level)
			share := left.Value / move.Value
			step.Undone = step.Undone || share <= 0 || share < 0.5 && left.P() >= c.alpha/10
			step.standing = min(step.standing, share)
		}
	}
	return step, c.movement(before.Value, move.Value)
}

// addRecent takes the spikes that end the history for a change that is too recent to tell.
func (c *course) addRecent(measured []int) {
	revisions, lastCalm := c.History.Revisions, c.places[len(c.places)-1]
	latest := measured[slices.Index(measured, lastCalm)+1:]
	if len(latest) == 0 {
		return
	}
	level := revisions[lastCalm].Level
	for (revisions[latest[0]].Value > level) != (revisions[latest[len(latest)-1]].Value > level) {
		latest = latest[1:]
	}
	c.History.Steps = append(c.History.Steps, c.recent(level, lastCalm+1, latest))
}

// recent holds the latest revisions against a level. Those from the index first on could be the cause.
func (c *course) recent(level float64, first int, latest []int) Step {
	revisions, x, move := c.History.Revisions, c.to(level), 0.0
	for _, place := range latest {
		revisions[place].Spike, move = false, move+(c.to(revisions[place].Value)-x)/float64(len(latest))
	}
	at := revisions[latest[0]]
	return Step{
		At: at.Label, Index: latest[0], First: min(first, latest[0]), Last: latest[0], Change: known(c.change(x, move)),
		P: 1, Outcome: Inconclusive, Effect: effectOf(move, c.Better), standing: 1,
		Verdict: c.hedged(c.movement(x, move) + " from " + at.Name() + ", too recent to tell"),
	}
}

func (c *course) movement(x, move float64) string {
	if change := c.change(x, move); isFinite(change) {
		return "~" + size(change, 1+change) + " " + c.direction(move)
	}
	if difference := c.from(x+move) - c.from(x); isFinite(difference) {
		return "~" + c.withUnit(figure(math.Abs(difference))) + " " + c.direction(move)
	}
	return "far " + c.direction(move)
}
