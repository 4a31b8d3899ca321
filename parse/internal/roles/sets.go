package roles

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/tools"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// startsSet reports whether a sheet begins the sides anew, for another workload, and neither adds a side nor repeats one.
func (p *pivot) startsSet(i int, cells []cell) bool {
	s := p.scopes[i]
	if p.slots != nil && s.variant == nil {
		return false
	}
	if p.opensSection(i) {
		return true
	}
	met, again, near, far, summaries := 0, 0, 0, 0, 0
	var full *Draft
	for _, c := range cells {
		d := p.open[c.place]
		if d == nil {
			continue
		}
		if met++; len(d.Sides) > 1 {
			full = d
		}
		if side := d.side(c.code); side != nil {
			again++
			last := side.Points[len(side.Points)-1]
			if apart := Apart(last.level(), c.points[0].level()); apart < 1.3 {
				near++
			} else if apart > 2 && len(d.Sides) > 1 && len(side.Points) == 1 && !last.Metric.Secondary {
				far++
			}
			if last.Summary != nil {
				summaries++
			}
		}
	}
	if again > 0 {
		sameCommand := s.variant != nil && s.variant.Passage != nil && s.variant.Kind == outline.Command && p.Sheets[i].Tool
		// A second round of the sides that is far from the first is of another workload, named or not.
		return summaries > 0 || s.recounts || !s.repeat && (2*far > again || len(s.outer) > 0 && (!s.again || near < again) || 5*near < 4*again && !sameCommand && !p.Sheets[i].Tool)
	}
	return full != nil && p.opensScope(i, full) || met == 0 && p.returnsToSide(i, cells)
}

// pickSection finds the nearest label that names no side, a marked one first.
var pickSection = either(
	nth(0, func(h heading) bool { return h.Kind == outline.Marked && !h.lean.Strong() }),
	nth(0, func(h heading) bool { return h.isLabel() && !h.lean.Strong() }),
)

// opensSection detects the heading of another workload, by its likeness to the one that the sides so far stand under.
// Several sides must follow it, or it may only describe one.
func (p *pivot) opensSection(i int) bool {
	s, above := p.scopes[i], p.section
	at := pickSection(s.outer)
	if at < 0 {
		return false
	}
	p.section = &s.outer[at]
	if above == nil || s.repeat || p.section.again || above.text == p.section.text || above.Style != p.section.Style {
		return false
	}
	return (above.Kind == outline.Marked || above.isTwinOf(*p.section)) && p.holdsSides(i)
}

// holdsSides reports whether a second side comes before the next section does.
func (p *pivot) holdsSides(i int) bool {
	if points := p.Sheets[i].points; p.slots == nil {
		return len(points) > 1 && p.variant.of[points[0].index] != p.variant.of[points[len(points)-1].index]
	}
	later := p.scopes[i+1 : min(len(p.scopes), i+mostSides)]
	next := slices.IndexFunc(later, func(s scope) bool { return s.variant != nil })
	return next >= 0 && len(later[next].outer) == 0
}

// returnsToSide detects a side that comes again under a new heading, there with a workload that it did not have before.
func (p *pivot) returnsToSide(i int, cells []cell) bool {
	s := p.scopes[i]
	if p.slots == nil || len(cells) == 0 || len(p.drafts) == 0 || s.repeat && !s.recounts || !slices.ContainsFunc(s.outer, func(h heading) bool { return h.isLabel() || h.Leads }) {
		return false
	}
	last := p.drafts[len(p.drafts)-1]
	return len(last.Sides) > 1 && last.side(cells[0].code) != nil
}

// opensScope detects a new side that still belongs to another workload, by the heading above it.
func (p *pivot) opensScope(i int, open *Draft) bool {
	s := p.scopes[i]
	if p.slots == nil {
		holdsSeveral := open.Sides[0].Points[0].Sheet == open.Sides[1].Points[0].Sheet
		// Each report of a tool that compares its own commands is whole.
		isWhole := tools.ComparesCommands(p.Sheets[i].Reader) && len(p.Sheets[i].points) > 1
		return holdsSeveral && (len(s.outer) > 0 && !p.isAfterthought(i) || isWhole)
	}
	followed := i+1 < len(p.scopes)
	opensPair := followed && p.scopes[i+1].variant != nil && p.scopes[i+1].variant.lean > 0
	startsAgain := s.variant.lean < 0 && (s.variant.lean.Strong() || opensPair) && vocab.LeanOf(open.Sides[0].Label) < 0 && len(open.Sides) == 2
	// The workload above may lack this side, and the others come again after it.
	if followed && p.scopes[i+1].variant != nil && len(p.scopes[i+1].outer) == 0 && slices.ContainsFunc(s.outer, heading.isLabel) {
		startsAgain = startsAgain || slices.Contains(open.Labels(), p.scopes[i+1].variant.text)
	}
	return followed && (startsAgain && len(s.outer) > 0 || slices.ContainsFunc(s.outer, func(h heading) bool {
		return h.Kind == outline.Marked && h.Style != s.variant.Style || h.Leads && h.Kind == outline.Sentence
	}))
}

// isAfterthought detects one more line of a list, set off by prose, with a side that stands nowhere else.
func (p *pivot) isAfterthought(i int) bool {
	const most = 8
	sheet := p.Sheets[i]
	if len(p.Sheets) > most || sheet.Reader != grid.List || sheet.First != sheet.Last {
		return false
	}
	code := p.variant.of[sheet.points[0].index]
	return !slices.ContainsFunc(p.points[:min(len(p.points), keySample)], func(other *Point) bool {
		return (other.Sheet == sheet) != (p.variant.of[other.index] == code)
	})
}
