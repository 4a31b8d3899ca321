package browse

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/verdict"
)

// ratio is the size of a change, as the larger figure over the smaller. Unlike a
// percentage, it is the same for a time that doubles and a rate that halves.
// It is 0 where there is none: a figure is missing, or one is negative.
type ratio float64

const (
	// largeRatio is the ratio from which a regression stands out, tested or not.
	largeRatio = 1.1
	// unbounded is the ratio of a change to or from 0. It is finite, so that two can be subtracted.
	unbounded ratio = 1e300
)

// changeOf returns the change that the verdict speaks of.
func changeOf(c *verdict.Comparison) *float64 {
	if c.Shift != nil {
		return &c.Shift.Change
	}
	return c.Change
}

// ratioOf takes the mean of the candidate too, which is nil if it has none.
func ratioOf(c *verdict.Comparison, mean *float64) ratio {
	switch change := changeOf(c); {
	case change != nil && *change >= -1:
		return min(ratio(max(1+*change, 1/(1+*change))), unbounded)
	case c.Difference != nil && *c.Difference > 0 && mean != nil && *mean == *c.Difference:
		return unbounded
	}
	return 0
}

// Exact is the ratio for the script, less the error that would put 110 / 100 under 1.1.
func (r ratio) Exact() string { return strconv.FormatFloat(float64(r), 'g', 10, 64) }

func (r ratio) String() string {
	decimals := 0
	switch {
	case r == 0:
		return ""
	case r == unbounded:
		return "∞"
	case r >= 1e6:
		return strconv.FormatFloat(float64(r), 'e', 1, 64) + "x"
	case r < 1.1:
		decimals = 3
	case r < 100:
		decimals = 2 - int(math.Log10(float64(r)))
	}
	return strconv.FormatFloat(float64(r), 'f', decimals, 64) + "x"
}

// Alarming reports whether the comparison is a regression that is significant, or
// that is large, of a main metric and not known to be within the noise.
func (c *comparison) Alarming() bool {
	const rounding = 1e-9
	unproven := c.Outcome == verdict.Untestable || c.Outcome == verdict.Fragile
	return c.Effect == verdict.Regression && (c.Outcome == verdict.Significant || unproven && !c.Secondary && c.Ratio >= largeRatio-rounding)
}

// Rank orders comparisons by how much they call for attention, lowest first: alarming
// ones, then by outcome, and in each class a main metric before a side metric.
func (c *comparison) Rank() int {
	class := 0
	if !c.Alarming() {
		class = 1 + slices.Index([]verdict.Outcome{verdict.Significant, verdict.Fragile, verdict.Untestable, verdict.Inconclusive, verdict.Equivalent, doubtful}, c.Outcome)
	}
	if c.Secondary {
		return 2*class + 1
	}
	return 2 * class
}

func byAttention(a, b *comparison) int {
	return cmp.Or(cmp.Compare(a.Rank(), b.Rank()), cmp.Compare(b.Ratio, a.Ratio))
}
