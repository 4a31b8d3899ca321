package verdict

import (
	"fmt"
	"math"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// describe words a decided comparison.
func (c *workingComparison) describe(settings Settings) {
	c.Verdict, c.Obstacle = c.word(settings), c.obstacle
	if c.obstacle == noFigure {
		c.Obstacle = c.absence()
	} else {
		c.Movement = c.movement()
	}
	if c.Outcome == Equivalent && !c.identical() {
		c.Bound = c.bound()
	}
}

// word returns the verdict of a decided comparison.
func (c *workingComparison) word(settings Settings) string {
	assumption := ""
	if c.means != nil && c.means.source == fromNoise {
		assumption = assuming(settings.Noise)
	}
	e := c.experiment
	if c.AssumedRuns > 0 && !e.doubtful() {
		assumption = fmt.Sprintf(" even at %d runs", c.AssumedRuns)
	}
	switch c.Outcome {
	case Equivalent:
		if c.identical() {
			return e.unchanged("identical figures")
		}
		return e.unchanged("within "+percentBound(c.bound(), math.Ceil)) + assumption
	case Inconclusive:
		return e.hedged("inconclusive ("+c.span(settings.Margin)+")") + assumption
	case Untestable:
		if c.obstacle == noFigure {
			return "untestable: " + c.absence()
		}
		return e.hedged(c.movement()) + ", untestable: " + c.obstacle
	default:
		if c.Outcome == Significant && e.doubtful() {
			return e.hedged(c.movement()) + assumption
		}
		return e.hedged(c.movement()+", "+string(c.Outcome)) + assumption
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
func (c *workingComparison) bound() float64 {
	if c.wanders {
		return max(reach(c.interval), reach(c.driftInterval))
	}
	return reach(c.interval)
}

// span words the changes that an inconclusive comparison leaves open. Where its
// own interval is inside the margin, it gives the one that is not.
func (c *workingComparison) span(margin float64) string {
	interval, why := c.interval, ""
	switch c.hindrance(margin) {
	case CheckMarks:
		interval, why = c.restored.interval, " with marked runs"
	case CheckDrift:
		interval, why = c.driftInterval, " given drift"
	case CheckSampled:
		if interval != nil {
			why = " within one run"
		}
	default:
	}
	switch {
	// No time or rate falls by more than all of it, so such an interval only shows that the runs say nothing.
	case interval != nil && interval.Low < -1:
		return "too noisy to bound" + why
	case interval != nil:
		return signedPercent(interval.Low) + " to " + signedPercent(interval.High) + why
	case why != "":
		return "unbounded" + why
	case c.bounds == nil:
		return "too few runs to rank"
	case !isFinite(c.bounds.Low) || !isFinite(c.bounds.High):
		return "unbounded"
	default:
		return c.experiment.withUnit(signedAmount(c.bounds.Low) + " to " + signedAmount(c.bounds.High))
	}
}

// signedAmount gives three digits, or a whole number where they would need an exponent.
func signedAmount(amount float64) string {
	if size := math.Abs(amount); size >= 999.5 && size < 1e9 {
		return fmt.Sprintf("%+.0f", amount)
	}
	return fmt.Sprintf("%+.3g", amount)
}

// hindrance returns the check that alone keeps an inconclusive comparison from
// being equivalent, if there is one.
func (c *workingComparison) hindrance(margin float64) Check {
	switch {
	case !c.identical() && reach(c.interval) > margin:
		return ""
	case c.experiment.Sampled:
		return CheckSampled
	case !c.testResults.isWithin(margin):
		return CheckDrift
	default:
		return CheckMarks
	}
}

func (c *workingComparison) absence() string {
	switch {
	case c.paired:
		return "no complete pair of runs"
	case c.b.hasMean:
		return "the baseline has no usable run"
	default:
		return noFigure
	}
}

// movement words the size and direction of the change, as in "~0.4% slower".
func (c *workingComparison) movement() string {
	if c.lean == 0 {
		return "no difference"
	}
	direction := c.experiment.direction(c.lean)
	if change := c.change(); change != nil {
		// The ratio comes from the figures, as 1 + change is 0 for a ratio under 1e-16.
		ratio := 1 + *change
		if !c.byRanks {
			ratio = c.b.Mean / c.a.Mean
		}
		return "~" + size(*change, ratio) + " " + direction
	}
	if !isFinite(c.lean) {
		return "far " + direction
	}
	return "~" + c.experiment.withUnit(figure(math.Abs(c.lean))) + " " + direction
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
