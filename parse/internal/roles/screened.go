package roles

import (
	"math"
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

// isHopeless detects the readings of tables and lists that a scan need not work out, since next to none is ever reported.
func (r *Reading) isHopeless() bool {
	const manySides, manyRows = 7, 9
	s, labels := r.Used[0], r.Drafts[0].Labels()
	if s.Tool || s.Reader != grid.Table && s.Reader != grid.List {
		return false
	}
	if 2*r.Compared() < r.Figures() {
		return true
	}
	leans := Leans(labels[:min(len(labels), mostSides)])
	low, high := slices.Min(leans), slices.Max(leans)
	if low < 0 && high > 0 {
		return false
	}
	first := r.Drafts[0].Sides[0]
	hasRuns := first.Figures() > 2 || first.Points[0].Summary != nil && first.Points[0].Summary.SD != nil
	hasSpeeds := slices.ContainsFunc(r.Drafts, holdsSpeeds)
	equal, remote := r.countUnlikely()
	switch {
	case 2*equal > len(r.Drafts) && len(s.Claims) == 0:
		return true
	case low != high && (low.Strong() || high.Strong()), hasRuns:
		return false
	case r.Variant.ID == grid.Columns && s.Traits.Headed:
		return false
	case !hasSpeeds && !s.Traits.IsPlainTable() && 2*remote > len(r.Drafts):
		return true
	case r.Variant.ID != grid.Columns && (len(labels) >= manyRows || !hasSpeeds && r.Compared() < r.Figures()):
		return true
	}
	return low == high && !s.Traits.Headed && (len(labels) >= manySides || !hasSpeeds)
}

func holdsSpeeds(d *Draft) bool {
	m := ownMeasure(d.First())
	return region.IsSpeed(m.Unit) || m.Quantity == bench.Time || m.Quantity == bench.Rate
}

// countUnlikely counts the drafts whose sides are all equal, and those whose sides are too far apart to be of one thing.
func (r *Reading) countUnlikely() (equal, remote int) {
	const farApart = 20
	for _, d := range r.Drafts {
		low, high := math.Inf(1), 0.0
		for _, side := range d.Sides {
			low, high = min(low, math.Abs(side.Level())), max(high, math.Abs(side.Level()))
		}
		if low == high {
			equal++
		} else if high > farApart*low {
			remote++
		}
	}
	return equal, remote
}
