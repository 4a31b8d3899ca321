package verdict

const (
	// earlyShare of Settings.Alpha is the level at which a change ends the runs early. Being so
	// strict (Haybittle-Peto), the looks add little to the false alarms of the final test.
	earlyShare = 1.0 / 50
	// minNarrowRounds is how many rounds it takes to trust that an interval is narrow.
	minNarrowRounds = 9
)

// Looks returns the numbers of rounds after which to ask Report.Unsettled whether to stop
// making runs. The first is the fewest to make, and the last is the most. Asking
// more often raises the rate of false alarms.
func Looks() []int { return []int{6, 9, 14, 20, 30, 45, 68, 100} }

// Unsettled returns the comparisons of main metrics that call for more rounds, after so many.
//
// One is settled by a clear change, or by an interval narrower than the margin. That
// goes by the width alone, so it favours no outcome, and it leaves none inconclusive by chance.
func (r *Report) Unsettled(rounds int) []Comparison {
	var open []Comparison
	for _, e := range r.Experiments {
		for _, c := range e.Comparisons {
			evident := c.Outcome == Significant && c.PAdjusted != nil && *c.PAdjusted < earlyShare*r.Settings.Alpha
			if !e.Secondary && !evident && (rounds < minNarrowRounds || !c.isNarrow(r.Settings.Margin)) {
				open = append(open, c)
			}
		}
	}
	return open
}

func (c *Comparison) isNarrow(margin float64) bool {
	_, interval := c.estimate()
	if interval == nil {
		// Figures that are all zero have no interval.
		return c.Outcome == Equivalent
	}
	return c.Outcome != Untestable && interval.High-interval.Low <= margin
}
