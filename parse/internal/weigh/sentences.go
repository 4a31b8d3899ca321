package weigh

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/score"
)

func (c *Candidate) isSentence() bool { return c.Used[0].Traits.Wording != "" }

// A sentence with this score speaks for the others that give figures in its unit.
const echoing = 0.5

// markSentences weighs the results in sentences again, by what the rest of the text says.
func markSentences(all []*Candidate) {
	if !slices.ContainsFunc(all, (*Candidate).isSentence) {
		return
	}
	var levels []float64
	sureUnits := map[string]int{}
	changes := map[int]bool{}
	for _, c := range all {
		if s := c.Used[0]; s.Traits.Directed && c.Score.Total >= echoing {
			changes[s.First], changes[s.Last] = true, true
		}
		switch {
		case c.isSentence() && c.Score.Total >= echoing:
			sureUnits[c.Drafts[0].Measure.Unit]++
		case !c.isSentence() && c.Score.Total >= 0:
			for _, d := range c.Drafts {
				for _, side := range d.Sides {
					levels = append(levels, side.Level())
				}
			}
		}
	}
	slices.Sort(levels)
	alone := len(levels) == 0 && !slices.ContainsFunc(all, func(c *Candidate) bool { return !c.isSentence() && score.OpposesSides(c.Reading) })
	hasTable := slices.ContainsFunc(all, func(c *Candidate) bool { return !c.isSentence() && c.Score.Total >= score.Sure })
	for _, c := range all {
		if !c.isSentence() {
			continue
		}
		d := c.Drafts[0]
		c.setting.Restated = holdsNear(levels, d.Sides[0]) && holdsNear(levels, d.Sides[1])
		c.setting.Outshone = c.setting.Outshone || hasTable
		c.setting.Alone = alone
		c.setting.Echoed = c.Score.Total < echoing && !c.Used[0].Traits.Unnamed && (sureUnits[d.Measure.Unit] > 0 && d.Measure.Unit != "" || c.tellsChangeBeside(changes))
		c.weigh(c.setting)
	}
}

// markRestatedArrows weighs again the lines with arrows that only pick some figures out of a table.
func markRestatedArrows(all []*Candidate) {
	isArrows := func(c *Candidate) bool { return c.Used[0].Reader == grid.Arrows }
	if !slices.ContainsFunc(all, isArrows) {
		return
	}
	type pair struct {
		low, high float64
		table     *Candidate
	}
	pairAt := func(c *Candidate, d *roles.Draft, side int) pair {
		a, b := d.Sides[side-1].Level(), d.Sides[side].Level()
		return pair{min(a, b), max(a, b), c}
	}
	var tabled []pair
	for _, c := range all {
		if !isArrows(c) && !c.isSentence() && c.Score.Total >= score.Sure && score.NamesSides(c.Reading) {
			for _, d := range c.Drafts {
				for side := 1; side < len(d.Sides); side++ {
					tabled = append(tabled, pairAt(c, d, side))
				}
			}
		}
	}
	byLow := func(p pair, low float64) int { return cmp.Compare(p.low, low) }
	slices.SortFunc(tabled, func(a, b pair) int { return byLow(a, b.low) })
	for _, c := range all {
		if !isArrows(c) {
			continue
		}
		// The arrows may round a table's figures, or the means of its runs.
		const mostTried, tolerance = 16, 0.01
		own, step := pairAt(c, c.Drafts[0], 1), c.Drafts[0].Sides[0].Step()
		slack := min(step/2, tolerance*own.low) + 1e-9*own.high
		first, _ := slices.BinarySearchFunc(tabled, own.low-slack, byLow)
		if slices.ContainsFunc(tabled[first:min(len(tabled), first+mostTried)], func(p pair) bool {
			return p.low <= own.low+slack && math.Abs(p.high-own.high) <= slack && !c.Overlaps(p.table)
		}) {
			c.setting.Restated, c.setting.Outshone = true, true
			c.weigh(c.setting)
		}
	}
}

// holdsNear reports whether sorted levels have one that a figure may have been rounded from, in any unit of its kind.
func holdsNear(levels []float64, side *roles.Side) bool {
	level, rounding := side.Level(), 1.02
	if p := side.Points[0]; p.Summary == nil {
		rounding = min(1.1, max(rounding, 1+p.Step/p.Runs[0].Value))
	}
	return slices.ContainsFunc([]float64{1, 1e3, 1e-3, 1e6, 1e-6, 1e9, 1e-9}, func(scale float64) bool {
		at, _ := slices.BinarySearch(levels, scale*level/rounding)
		return at < len(levels) && levels[at] <= scale*level*rounding
	})
}

// tellsChangeBeside detects a change that is told within a few lines of a likelier one, as in a list of gains.
func (c *Candidate) tellsChangeBeside(changes map[int]bool) bool {
	const reach = 2
	s := c.Used[0]
	for line := s.First - reach; line <= s.Last+reach; line++ {
		if changes[line] && s.Traits.Directed {
			return true
		}
	}
	return false
}
