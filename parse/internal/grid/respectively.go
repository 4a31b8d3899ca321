package grid

import (
	"strings"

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

// pairAt gives the indexes of "12 s and 9 s" or "12 s/9 s" from its first figure on, or nil.
func (p *prose) pairAt(i int) []int {
	if i+2 >= len(p.words) || p.words[i].Figure == nil || p.words[i+1].plain != "and" && p.words[i+1].plain != "/" || p.words[i+2].Figure == nil || p.used[i] || p.used[i+2] {
		return nil
	}
	if !p.isResult(i+2) || !areAlike(p.words[i].Figure, p.words[i+2].Figure) {
		return nil
	}
	if first := p.words[i].Figure; first.Unit == "" {
		// In "12 s on 6.1 and 9 s with the patch" the first number is a name.
		if lead := p.beside(i, -1); vocab.OpensPlace(lead) && lead != "in" || vocab.OpensMeans(lead) || p.isVersion(i) {
			return nil
		}
		first.Unit = p.words[i+2].Figure.Unit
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
		p.joinChange(old[k], next[k])
	}
	return true
}

// joinListedSides names two figures by the "before and after" of their sentence.
func (p *prose) joinListedSides(pair []int) bool {
	names, ok := p.legendFor(pair[0], pair[1])
	if ok = ok && !p.follows(pair[0], "between"); ok {
		join(side{p.clauseOf(pair[0], pair[1]), names[0]}, side{p.clauseOf(pair[1], pair[0]), names[1]}).Traits.Directed = false
	}
	return ok
}

// legendFor finds "before and after", "with/without" or "old vs new" in the sentence of two figures, above them or right after.
func (p *prose) legendFor(a, b int) (names [2]string, ok bool) {
	const after = 6
	isSide := func(name string) bool {
		return vocab.LeanOf(name).Strong() || name == "with" || name == "without" || vocab.IsSwitch(name)
	}
	start, last := spot{p, a}.bounds()
	for at := min(last, b+after); at > start; at-- {
		names = [2]string{p.beside(at, -1), p.beside(at, 1)}
		joins := p.words[at].plain == "and" || isVersus(p.words[at].Token)
		end := at + 1
		if first, second, slashed := strings.Cut(p.words[at].plain, "/"); slashed {
			// The nearer "read/write" is the legend.
			if at < a && vocab.TellsMeasuresApart(first) && vocab.TellsMeasuresApart(second) {
				break
			}
			names, joins, end = [2]string{first, second}, true, at
		}
		if joins && (at < a || at > b) && isSide(names[0]) && isSide(names[1]) && vocab.LeanOf(names[0])*vocab.LeanOf(names[1]) < 0 {
			if change := p.beside(end, 2); strings.HasPrefix(names[0], "with") && vocab.IsChangeWord(change) {
				names = [2]string{names[0] + " the " + change, names[1] + " the " + change}
			}
			return names, true
		}
	}
	return names, false
}
