package grid

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// statement is the clauses of one sentence whose results no joint has paired.
type statement []clause

// A sentence with more results than this is a list of some other kind.
const mostClauses = 8

func (p *prose) statements() []statement {
	var all []statement
	for i := range p.words {
		if !p.isFree(i) {
			continue
		}
		if len(all) == 0 || !p.inSentence(i, all[len(all)-1][0].i) {
			all = append(all, nil)
		}
		if last := &all[len(all)-1]; len(*last) < mostClauses {
			*last = append(*last, p.clauseOf(i, i))
		}
	}
	return all
}

// free gives the clauses that are still in no comparison.
func (s statement) free() statement {
	return slices.DeleteFunc(slices.Clone(s), func(c clause) bool { return c.used[c.i] })
}

// like gives the free clauses whose figures have the unit of one of them.
func (s statement) like(c clause) statement {
	return slices.DeleteFunc(s.free(), func(other clause) bool { return !sameUnit(c.figure, other.figure) })
}

// findConditioned compares as many like results of a sentence as each have a condition of its own.
func (s statement) findConditioned(fewest int) {
	for _, c := range s {
		like := slices.DeleteFunc(s.like(c), func(other clause) bool { return other.i < c.i })
		for count := len(like); count >= fewest && !c.used[c.i]; count-- {
			if sides, m := sidesOf(like[:count]...); sides != nil && (m != byPlace || !setsReleaseAgainstChange(sides)) {
				joinSides(sides, m <= bySetting || like[1].isContrasted())
			}
		}
	}
}

// setsReleaseAgainstChange detects "on 6.1" and "with this series on the rig", where the second place is beside the point.
func setsReleaseAgainstChange(sides []side) bool {
	isRelease := func(s side) bool { return !s.lean.Strong() && vocab.IsVersion(s.name) }
	return len(sides) == 2 && slices.ContainsFunc(sides, isRelease) && sides[0].lean.Strong() != sides[1].lean.Strong()
}

// isContrasted detects a clause that starts with "while", "but" or the like.
func (c clause) isContrasted() bool { return vocab.FirmnessOfJoint(c.words[c.from].plain) > 1 }

// joinSides makes a grid of clauses. That they are built alike counts only where no name of a side says more,
// and not for figures that are all round, as guesses and settings are.
func joinSides(sides []side, builtAlike bool) *Grid {
	g := join(sides...)
	isExact := func(s side) bool { return !cells.IsRound(s.figure.Value) }
	g.Traits.Directed, g.Traits.Twinned = false, builtAlike && !slices.ContainsFunc(sides, side.isNamed) && slices.ContainsFunc(sides, isExact)
	return g
}

func (s side) isNamed() bool { return vocab.LeanOf(s.name).Strong() }

// findOpposed pairs the neighbouring results of a sentence whose clauses speak of opposite sides.
func (s statement) findOpposed() {
	for _, c := range s {
		like := s.like(c)
		if at := slices.IndexFunc(like, func(other clause) bool { return other.i == c.i }); at >= 0 && at+1 < len(like) && areOpposed(c, like[at+1]) {
			if sides, _ := sidesOf(c, like[at+1]); sides != nil {
				joinSides(sides, true)
			}
		}
	}
}

// areOpposed reports whether two clauses speak of opposite sides, of which "with" may be one where "without" is the other.
func areOpposed(a, b clause) bool {
	isWith := func(c clause) bool {
		return c.lean == vocab.Neither && vocab.LeanOf(c.conditionUnlike(byMeans, nil).text) == vocab.Having
	}
	switchOf := func(c clause) vocab.Lean {
		words := vocab.Words(c.conditionUnlike(byMeans, nil).text)
		if n := len(words); n > 2 && vocab.IsSwitch(words[n-1]) {
			return vocab.LeanOf(words[n-1])
		}
		return vocab.Neither
	}
	isBaseline := func(c clause) bool {
		return c.lean == vocab.Lacking || c.lean < 0 && a.prose == b.prose && (a.inSentence(a.i, b.i) || c.i == a.i && b.isWithIt())
	}
	return a.lean*b.lean < 0 || switchOf(a)*switchOf(b) < 0 || isBaseline(a) && isWith(b) || isBaseline(b) && isWith(a)
}

// isWithIt detects a clause that opens with "with it" or "with them", and so speaks of what the one before it lacked.
func (c clause) isWithIt() bool {
	return c.words[c.from].plain == "with" && vocab.StandsForChange(c.beside(c.from, 1))
}

// findParallel compares sentences that follow each other and are built alike: "With one queue we get 764 MB/s and
// 153 IOPS. With eight we get 763 MB/s and 270 IOPS." The first clause of each names its side.
func findParallel(all []statement) {
	for at, s := range all {
		following := all[at:min(len(all), at+mostClauses)]
		joinParallel(following, statement.free)
		joinParallel(following, func(other statement) statement { return other.like(s[0]) })
	}
}

// joinParallel compares the chosen clauses of as many of the sentences as are built like the first.
func joinParallel(following []statement, chosen func(statement) statement) {
	group := []statement{chosen(following[0])}
	var sides []side
	for _, next := range following[1:] {
		more := parallelSides(append(group, chosen(next)))
		if more == nil {
			break
		}
		group, sides = append(group, chosen(next)), more
	}
	for k := 0; sides != nil && k < len(group[0]); k++ {
		for n := range sides {
			sides[n].clause = group[n][k]
		}
		t := &joinSides(sides, true).Traits
		t.Twinned = t.Twinned || len(group[0]) > 1
		t.Recalled = !t.Twinned && !areOpposed(group[0][0], group[1][0]) && slices.ContainsFunc(sides, side.isNamed)
	}
}

// parallelSides names the sentences, or gives nil if the last is not built like those before it.
func parallelSides(group []statement) []side {
	const reach = 4
	above, last := group[len(group)-2], group[len(group)-1]
	if len(last) == 0 || !slices.EqualFunc(above, last, func(a, b clause) bool { return sameUnit(a.figure, b.figure) }) ||
		last[0].word().at-above[len(above)-1].word().at > reach || last[0].row().Depth != above[0].row().Depth {
		return nil
	}
	var firsts []clause
	for _, s := range group {
		firsts = append(firsts, s[0])
	}
	sides, m := sidesOf(firsts...)
	if sides == nil || len(sides) == 2 && areOpposed(firsts[0], firsts[1]) {
		return sides
	}
	a, b := sides[len(sides)-2], sides[len(sides)-1]
	opens := func(s side) bool { return s.conditionUnlike(m, firsts).at <= s.from+1 }
	// Subjects that differ from one sentence to the next are mostly different jobs.
	if m != byDoer && opens(a) == opens(b) && (opens(a) || sharedWords(a, b) > 0) {
		return sides
	}
	return nil
}

// sharedWords counts the telling words that two clauses have in common, apart from their names.
func sharedWords(a, b side) int {
	other := b.tellingWords(b.name)
	return len(slices.DeleteFunc(a.tellingWords(a.name), func(word string) bool { return !slices.Contains(other, word) }))
}
