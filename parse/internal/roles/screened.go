package roles

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/region"
)

// IsScreenedOut reports whether a screen saw no results in any of the stack's lines.
func (s *Stack) IsScreenedOut() bool {
	d := s.Document
	return d.Leads != nil && !slices.ContainsFunc(s.Grids, func(g *grid.Grid) bool {
		if g.Tool || len(d.Lines) == 0 {
			return true
		}
		at, _ := slices.BinarySearchFunc(d.Leads, d.Lines[g.First].Number, func(r lines.Range, number int) int { return r.Last - number })
		return at < len(d.Leads) && d.Leads[at].First <= d.Lines[g.Last].Number
	})
}

// isHopeless detects the readings of tables and lists that a scan need not work out, since next to none is ever reported:
// those that leave most figures out, and those with no side's name, no header and no runs, unless they are a few speeds.
func (r *Reading) isHopeless() bool {
	const manySides = 7
	s, labels := r.Used[0], r.Drafts[0].Labels()
	if s.Tool || s.Reader != grid.Table && s.Reader != grid.List {
		return false
	}
	if 2*r.Compared() < r.Figures() {
		return true
	}
	leans := Leans(labels[:min(len(labels), mostSides)])
	isSpeed := func(d *Draft) bool {
		m := ownMeasure(d.First())
		return region.IsSpeed(m.Unit) || m.Quantity == bench.Time || m.Quantity == bench.Rate
	}
	first := r.Drafts[0].Sides[0]
	hasRuns := first.Figures() > 2 || first.Points[0].Summary != nil && first.Points[0].Summary.SD != nil
	return slices.Min(leans) == slices.Max(leans) && !s.Traits.Headed && !hasRuns && (len(labels) >= manySides || !slices.ContainsFunc(r.Drafts, isSpeed))
}
