package grid

import (
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A further step is told at most this many lines below the last.
const stepReach = 12

// findSteps tries the chosen clauses, of those that are still free, as further steps of a change.
func findSteps(paragraphs []*prose, chosen func(clause) bool) {
	for i, p := range paragraphs {
		for _, c := range slices.Concat(p.statements()...) {
			if chosen(c) && c.isOutcome() {
				c.takeAsStep(paragraphs[:i+1])
			}
		}
	}
}

// changeBefore gives the sides of the last change that the prose tells before a clause, or nil.
func changeBefore(c clause, paragraphs []*prose) []side {
	for _, p := range slices.Backward(paragraphs) {
		if c.word().at-p.words[len(p.words)-1].at > stepReach {
			break
		}
		end := len(p.words)
		if p == c.prose {
			end = c.i
		}
		for i := end - 1; i >= 0 && c.word().at-p.words[i].at <= stepReach; i-- {
			if sides := p.joined[i]; sides != nil && sameUnit(sides[0].figure, c.figure) {
				return sides
			}
		}
	}
	return nil
}

// takeAsStep makes one more side of "and this brings it down to 8 s", after a change from 12 s to 10 s.
func (c clause) takeAsStep(paragraphs []*prose) {
	sides := changeBefore(c, paragraphs)
	if sides == nil || len(sides) >= mostClauses || sides[0].name != Before || !c.goesOnFrom(sides[len(sides)-1]) {
		return
	}
	last := sides[len(sides)-1]
	delete(last.grids, last.i)
	delete(last.joined, last.i)
	sides = append(slices.Clone(sides), side{c, After})
	for step := 1; step < len(sides); step++ {
		sides[step].name = fmt.Sprint(After, " step ", step)
	}
	join(sides...).Traits.Stepwise = true
}

// goesOnFrom reports whether a clause may tell of the same measure as an earlier one, in a later sentence or under a patch of its own.
func (c clause) goesOnFrom(last side) bool {
	const farApart = 10
	apart := timesApart(last.figure, c.figure)
	isLater := last.prose != c.prose || !c.inSentence(c.i, last.i) || c.lean > 0 && c.follows(c.i, "to")
	isRestated := apart < 1+c.figure.Step/c.figure.Value
	return isLater && !isRestated && apart < farApart && last.row().Depth == c.row().Depth &&
		!measureApart(last, side{clause: c}) && !vocab.Supposes(vocab.Words(c.text(c.from, c.to)))
}
