package roles

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/tools"
)

// ReadFiles makes a side of each document, under the label that it is given.
func ReadFiles(stacks [][]*Stack, labels []string) *Reading {
	var sheets []*Sheet
	var scopes []scope
	for i, own := range stacks {
		variant := &heading{text: labels[i]}
		for _, s := range own {
			added := s.sheets()
			takeInvocationsAsRuns(added)
			for _, gap := range headingsOf(added) {
				inside := scopeOf(gap, -1)
				inside.variant, inside.repeat, variant = variant, true, nil
				scopes = append(scopes, inside)
			}
			sheets = append(sheets, added...)
		}
	}
	layouts := newFrame(sheets).underHeadings(Files, scopes)
	if len(layouts) == 0 {
		return nil
	}
	return layouts[0].withoutIdleHeadings().read()
}

// comparesToolFiles reports whether the sides are files of a known tool's output.
func (l layout) comparesToolFiles() bool {
	return l.variant.ID == Files && l.Sheets[0].Tool && !l.Sheets[0].Dictated
}

// withoutIdleHeadings lets benchmarks meet by their names alone, where the lines between them only keep them apart.
func (l layout) withoutIdleHeadings() layout {
	if !l.comparesToolFiles() || slices.Min(l.slots) == slices.Max(l.slots) {
		return l
	}
	flat := l
	flat.slots = make([]int, len(l.slots))
	with, without := l.pivot(), flat.pivot()
	named := !slices.ContainsFunc(l.points, func(p *Point) bool { return tools.NameOf(&p.Observation) == "" })
	repeats := without.pooled > with.pooled || without.lastTurn() > with.lastTurn()
	if !repeats && (named || without.matched > with.matched) {
		return flat
	}
	return l
}

// freeTurn moves a summary that its file has given before on to a draft of its own, to meet the like repeat of the other files.
func (p *pivot) freeTurn(c *cell) {
	if c.points[0].Summary == nil {
		return
	}
	first := repeat{place{hash: c.hash, slot: c.slot}, c.code}
	c.turn = p.repeats[first]
	p.repeats[first]++
}

// repeat is a place on one side.
type repeat struct {
	place
	code int32
}

// MatchedByPosition lists the drafts of a tool's benchmarks that only their order tells from an earlier one.
func (r *Reading) MatchedByPosition() []*Draft {
	return slices.DeleteFunc(slices.Clone(r.Drafts), func(d *Draft) bool {
		p := d.First()
		if !p.Sheet.Tool || p.Sheet.Dictated || p.Metric.Secondary || r.Variant.ID != Files && r.Variant.ID != Headings {
			return true
		}
		return d.turn == 0 && !slices.ContainsFunc(r.Keys, func(x *Axis) bool {
			name, ok := tools.CutNamesake(x.label(p))
			return ok && x.known[name] > 0
		})
	})
}
