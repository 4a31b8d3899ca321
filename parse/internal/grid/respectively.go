package grid

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// findRespective reads the sentences that list their figures: "before and after are 12 s and 9 s respectively",
// and "from 12 s and 4 s to 9 s and 3 s".
func (p *prose) findRespective() {
	var earlier []int
	for i := range p.words {
		pair := p.pairAt(i)
		switch {
		case pair == nil:
		case earlier != nil && p.words[earlier[0]].sentence == p.words[i].sentence && p.joinLists(earlier, pair):
			earlier = nil
		case !p.joinListedSides(pair):
			earlier = pair
		}
	}
}

// pairAt gives the indexes of "12 s and 9 s" from its first figure on, or nil.
func (p *prose) pairAt(i int) []int {
	if i+2 >= len(p.words) || p.words[i].Figure == nil || p.words[i+1].plain != "and" || p.words[i+2].Figure == nil || p.used[i] || p.used[i+2] {
		return nil
	}
	if !p.isResult(i+2) || !areAlike(p.words[i].Figure, p.words[i+2].Figure) {
		return nil
	}
	return []int{i, i + 2}
}

// joinLists pairs two lists that stand after "from" and "to", in either order.
func (p *prose) joinLists(old, next []int) bool {
	if p.follows(old[0], "to") && p.follows(next[0], "from") {
		old, next = next, old
	} else if !p.follows(old[0], "from") || !p.follows(next[0], "to") {
		return false
	}
	for k := range old {
		figures := [2]*cells.Figure{p.withUnitOf(old[k], old[1]), p.withUnitOf(next[k], next[1])}
		p.add(old[k], next[k], figures, [2]string{Before, After})
	}
	return true
}

// joinListedSides names two figures by the "before and after" that their sentence has above them.
func (p *prose) joinListedSides(pair []int) bool {
	start, _ := spot{p, pair[0]}.bounds()
	for at := pair[0] - 2; at > start; at-- {
		names := [2]string{p.words[at-1].plain, p.words[at+1].plain}
		isSide := func(name string) bool { return vocab.LeanOf(name).Strong() || name == "with" || name == "without" }
		if p.words[at].plain == "and" && isSide(names[0]) && isSide(names[1]) && vocab.LeanOf(names[0])*vocab.LeanOf(names[1]) < 0 &&
			!slices.ContainsFunc(p.words[at:pair[0]], func(w word) bool { return w.plain == "between" }) {
			g := p.add(pair[0], pair[1], [2]*cells.Figure{p.withUnitOf(pair[0], pair[1]), p.words[pair[1]].Figure}, names)
			g.Traits.Directed = false
			return true
		}
	}
	return false
}

// withUnitOf gives a figure the unit that only the last of its list has.
func (p *prose) withUnitOf(i, last int) *cells.Figure {
	figure := *p.words[i].Figure
	if figure.Unit == "" {
		figure.Unit = p.words[last].Figure.Unit
	}
	return &figure
}
