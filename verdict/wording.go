package verdict

import (
	"fmt"
	"math"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// describe words a decided comparison.
func (t *workingComparison) describe(settings Settings) {
	t.Verdict, t.Obstacle = t.word(settings), t.obstacle
	if t.obstacle == noFigure {
		t.Obstacle = t.absence()
	} else {
		t.Movement = t.movement()
	}
	if t.Outcome == Equivalent && !t.identical() {
		t.Bound = t.bound()
	}
}

// word returns the verdict of a decided comparison.
func (t *workingComparison) word(settings Settings) string {
	assumption := ""
	if t.means != nil && t.means.source == fromNoise {
		assumption = assuming(settings.Noise)
	}
	e := t.experiment
	if t.AssumedRuns > 0 && !e.doubtful() {
		assumption = fmt.Sprintf(" even at %d runs", t.AssumedRuns)
	}
	switch t.Outcome {
	case Equivalent:
		if t.identical() {
			return e.unchanged("identical figures")
		}
		return e.unchanged("within "+percentBound(t.bound(), math.Ceil)) + assumption
	case Inconclusive:
		return e.hedged("inconclusive ("+t.span(settings.Margin)+")") + assumption
	case Untestable:
		if t.obstacle == noFigure {
			return "untestable: " + t.absence()
		}
		return e.hedged(t.movement()) + ", untestable: " + t.obstacle
	default:
		if t.Outcome == Significant && e.doubtful() {
			return e.hedged(t.movement()) + assumption
		}
		return e.hedged(t.movement()+", "+string(t.Outcome)) + assumption
	}
}

func assuming(noise float64) string { return ", assuming " + setting(noise) + " noise" }

// unchanged words an equivalent comparison.
func (e *Experiment) unchanged(how string) string {
	if e.doubtful() {
		return e.hedged(how)
	}
	return "no significant change (" + how + ")"
}

// bound returns the largest change that an equivalent comparison leaves open.
func (t *workingComparison) bound() float64 {
	if t.wanders {
		return max(reach(t.interval), reach(t.driftInterval))
	}
	return reach(t.interval)
}

// span words the changes that an inconclusive comparison leaves open. Where its
// own interval is inside the margin, it gives the one that is not.
func (t *workingComparison) span(margin float64) string {
	interval, why := t.interval, ""
	switch t.hindrance(margin) {
	case CheckMarks:
		interval, why = t.restored.interval, " with marked runs"
	case CheckDrift:
		interval, why = t.driftInterval, " given drift"
	case CheckSampled:
		if interval != nil {
			why = " within one run"
		}
	default:
	}
	switch {
	case interval != nil:
		return signedPercent(interval.Low) + " to " + signedPercent(interval.High) + why
	case why != "":
		return "unbounded" + why
	case t.bounds == nil:
		return "too few runs to rank"
	case !isFinite(t.bounds.Low) || !isFinite(t.bounds.High):
		return "unbounded"
	default:
		return t.experiment.withUnit(fmt.Sprintf("%+.3g to %+.3g", t.bounds.Low, t.bounds.High))
	}
}

// hindrance returns the check that alone keeps an inconclusive comparison from
// being equivalent, if there is one.
func (t *workingComparison) hindrance(margin float64) Check {
	switch {
	case !t.identical() && reach(t.interval) > margin:
		return ""
	case t.experiment.Sampled:
		return CheckSampled
	case !t.reading.isWithin(margin):
		return CheckDrift
	default:
		return CheckMarks
	}
}

func (t *workingComparison) absence() string {
	switch {
	case t.paired:
		return "no complete pair of runs"
	case t.b.hasMean:
		return "the baseline has no usable run"
	default:
		return noFigure
	}
}

// movement words the size and direction of the change, as in "~0.4% slower".
func (t *workingComparison) movement() string {
	if t.lean == 0 {
		return "no difference"
	}
	direction := t.experiment.direction(t.lean)
	if change := t.change(); change != nil {
		// The ratio comes from the figures, as 1 + change is 0 for a ratio under 1e-16.
		ratio := 1 + *change
		if !t.byRanks {
			ratio = t.b.Mean / t.a.Mean
		}
		return "~" + size(*change, ratio) + " " + direction
	}
	if !isFinite(t.lean) {
		return "far " + direction
	}
	return "~" + t.experiment.withUnit(figure(math.Abs(t.lean))) + " " + direction
}

// size words a change as a percentage or, from twofold, as larger over smaller.
func size(change, ratio float64) string {
	if factor := max(ratio, 1/ratio); ratio > 0 && factor >= 1.995 && isFinite(factor) {
		return digits(factor, 2) + "x"
	}
	return percent(change)
}

// direction words a rise or a fall of the experiment's metric.
func (e *Experiment) direction(difference float64) string {
	effect := effectOf(difference, e.Better)
	word := "lower"
	if difference > 0 {
		word = "higher"
	}
	switch {
	case effect == Neutral:
		return word
	case e.isSpeed() && effect == Improvement:
		return "faster"
	case e.isSpeed():
		return "slower"
	case effect == Improvement:
		return word + " (better)"
	default:
		return word + " (worse)"
	}
}

func (e *Experiment) isSpeed() bool {
	return e.Quantity == bench.Time && e.Better == bench.Lower || e.Quantity == bench.Rate && e.Better == bench.Higher
}

func (e *Experiment) withUnit(number string) string { return strings.TrimSpace(number + " " + e.Unit) }
