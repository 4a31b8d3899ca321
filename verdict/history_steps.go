package verdict

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/stats"
	"github.com/benchsig/benchsig/verdict/internal/levels"
)

const (
	fewestRevisions = 2 * levels.Shortest
	// spikeLimit is in standard deviations.
	spikeLimit = 4
)

// fitScale takes figures to where they are fitted: near 0, and as logarithms if all are positive.
type fitScale struct {
	logarithmic  bool
	origin, unit float64
}

func scaleOf(values []float64) fitScale {
	if median := stats.Order(values).Median(); slices.Min(values) > 0 {
		return fitScale{logarithmic: true, origin: math.Log(median), unit: median}
	}
	return fitScale{unit: max(-slices.Min(values), slices.Max(values), math.SmallestNonzeroFloat64)}
}

func (s fitScale) to(value float64) float64 {
	if s.logarithmic {
		return math.Log(value) - s.origin
	}
	return value / s.unit
}

func (s fitScale) from(x float64) float64 {
	if s.logarithmic {
		return math.Exp(x + s.origin)
	}
	return x * s.unit
}

// change gives a move from x as a fraction, which is NaN where the figure at x is not positive.
func (s fitScale) change(x, move float64) float64 {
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

// workingHistory is a history while it is fitted.
type workingHistory struct {
	*Experiment
	*levels.Levels
	fitScale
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
	h := workingHistory{Experiment: e, fitScale: scaleOf(xs), alpha: alpha, among: among}
	for i := range xs {
		xs[i] = h.to(xs[i])
	}
	// Rounding hides noise: the last digit may flicker, and is then no spike.
	leastSD := max(min(resolution/h.unit, 1)/math.Sqrt(12), finest*(slices.Max(xs)-slices.Min(xs)), 1e-12)
	var calm []float64
	for i, spike := range levels.Spikes(xs, leastSD, spikeLimit) {
		if revisions[places[i]].Spike = spike; !spike {
			h.places, calm = append(h.places, places[i]), append(calm, xs[i])
		}
	}
	if len(calm) < levels.Shortest {
		return
	}
	h.Levels = levels.Fit(calm, leastSD, alpha)
	for i, s := range h.Stretches {
		for at := s.From; at < s.To; at++ {
			revisions[h.places[at]].Level = h.from(s.At(float64(at)))
		}
		if i > 0 && h.JumpP(i) < alpha {
			e.History.Steps = append(e.History.Steps, h.step(i))
		}
		if rise, p := h.Rise(i); p < alpha {
			e.History.Creep = append(e.History.Creep, h.creep(i, rise, p))
		}
	}
	h.addRecent(places)
}

func (h *workingHistory) step(i int) Step {
	_, before := h.Edges(i - 1)
	first, likeliest, last := h.Onset(i, h.alpha)
	step, movement := h.judge(i, before, h.Jump(i), h.JumpP(i))
	// A revision that was not measured, or was left out, may be the cause too.
	step.Index, step.First, step.Last = h.places[h.Stretches[i].From], h.places[first-1]+1, h.places[last]
	step.At = h.History.Revisions[step.Index].Label
	if likeliest > len(h.places)-levels.Shortest {
		return h.recent(h.from(before.Value), step.First, h.places[likeliest:])
	}
	reservation := ""
	if h.SuddenP(i) >= h.alpha {
		step.Outcome, reservation = Fragile, ": it may be creep"
	}
	step.Verdict = h.wordStep(step, movement+" from "+shortLabel(step.At), reservation)
	return step
}

func (h *workingHistory) creep(i int, rise stats.Estimate, p float64) Step {
	start, _ := h.Edges(i)
	creep, movement := h.judge(i, start, rise, p)
	creep.First, creep.Last = h.places[h.Stretches[i].From], h.places[h.Stretches[i].To-1]
	creep.Verdict = h.wordStep(creep, movement+" by creep over "+count(creep.Last-creep.First+1, "revision"), "")
	return creep
}

// judge sizes a move that leads into stretch i or along it, and follows it to the last level.
func (h *workingHistory) judge(i int, before, move stats.Estimate, p float64) (step Step, movement string) {
	interval := move.Interval(h.alpha)
	step = Step{
		Change: known(h.change(before.Value, move.Value)), P: min(1, p*float64(h.among)),
		Interval: knownInterval(stats.Interval{Low: h.change(before.Value, interval.Low), High: h.change(before.Value, interval.High)}, true),
		Outcome:  Significant, Effect: effectOf(move.Value, h.Better), standing: 1,
	}
	if step.P >= h.alpha {
		step.Outcome = Fragile
	}
	for later := i; later < len(h.Stretches) && !step.Undone; later++ {
		start, end := h.Edges(later)
		if later == i {
			start = end
		}
		for _, level := range []stats.Estimate{start, end} {
			// Noise leaves a little of a change that was taken back, so what is left must be clear.
			left := stats.Welch(before, level)
			share := left.Value / move.Value
			step.Undone = step.Undone || share <= 0 || share < 0.5 && left.P() >= h.alpha/10
			step.standing = min(step.standing, share)
		}
	}
	return step, h.movement(before.Value, move.Value)
}

// addRecent takes the spikes that end the history for a change that is too recent to tell.
func (h *workingHistory) addRecent(measured []int) {
	revisions, lastCalm := h.History.Revisions, h.places[len(h.places)-1]
	latest := measured[slices.Index(measured, lastCalm)+1:]
	if len(latest) == 0 {
		return
	}
	level := revisions[lastCalm].Level
	for (revisions[latest[0]].Value > level) != (revisions[latest[len(latest)-1]].Value > level) {
		latest = latest[1:]
	}
	h.History.Steps = append(h.History.Steps, h.recent(level, lastCalm+1, latest))
}

// recent holds the latest revisions against a level. Those from the index first on could be the cause.
func (h *workingHistory) recent(level float64, first int, latest []int) Step {
	revisions, x, move := h.History.Revisions, h.to(level), 0.0
	for _, place := range latest {
		revisions[place].Spike, move = false, move+(h.to(revisions[place].Value)-x)/float64(len(latest))
	}
	at := revisions[latest[0]]
	return Step{
		At: at.Label, Index: latest[0], First: min(first, latest[0]), Last: latest[0], Change: known(h.change(x, move)),
		P: 1, Outcome: Inconclusive, Effect: effectOf(move, h.Better), standing: 1,
		Verdict: h.hedged(h.movement(x, move) + " from " + at.Name() + ", too recent to tell"),
	}
}

func (h *workingHistory) movement(x, move float64) string {
	if change := h.change(x, move); isFinite(change) {
		return "~" + size(change, 1+change) + " " + h.direction(move)
	}
	if difference := h.from(x+move) - h.from(x); isFinite(difference) {
		return "~" + h.withUnit(figure(math.Abs(difference))) + " " + h.direction(move)
	}
	return "far " + h.direction(move)
}
