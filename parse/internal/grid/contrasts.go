package grid

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// joinContrastAt reads the joints that leave it to the clauses which side is which: "vs", "compared to" and "than".
func (p *prose) joinContrastAt(i int) {
	const clauseBefore, nameAfter = 20, 7
	w, previous := p.words[i], p.beside(i, -1)
	a, b := -1, -1
	ranks := w.plain == "as" && vocab.IsDegree(previous) && p.beside(i, -2) == "as" && p.beside(i, 1) == "the"
	switch {
	case isVersus(w.Token) || w.plain == "against":
		a, b = p.around(i, aside, 5)
	case (w.plain == "to" || w.plain == "with") && (previous == "compared" || previous == "opposed"), w.plain == "than" && vocab.IsComparative(previous), ranks:
		if b = p.figureNear(i, 1, nameAfter, anyFigure); b >= 0 && (w.plain != "than" && !ranks || p.isFree(b) && !vocab.IsHedge(previous)) {
			a = p.figureNear(i, -1, clauseBefore, func(f *cells.Figure) bool { return sameUnit(f, p.words[b].Figure) || lendsUnit(f, p.words[b].Figure) })
		}
	}
	if a >= 0 && b >= 0 && !p.isGiven(a) && !p.isGiven(b) && !vocab.Supposes(vocab.Words(p.text(i, b))) {
		if !isVersus(w.Token) || !p.joinChain(a, b) {
			p.joinContrast(p.clauseOf(a, b), p.clauseOf(b, a), !isVersus(w.Token))
		}
	}
}

// joinChain reads "12 s (cold) vs 9 s (warm) vs 7 s (pinned)", if each figure has a name.
func (p *prose) joinChain(a, b int) bool {
	const reach = 5
	clauses := []clause{p.clauseOf(a, b), p.clauseOf(b, a)}
	for last, j := b, b+1; j-last <= reach && p.inSentence(a, j) && len(clauses) < mostClauses; j++ {
		if !isVersus(p.words[j].Token) {
			continue
		}
		if own, next := p.around(j, reach, reach); own == last {
			clauses, last, j = append(clauses, p.clauseOf(next, own)), next, next
		}
	}
	sides, _ := sidesOf(clauses...)
	if len(sides) > 2 {
		joinSides(sides, true)
	}
	return len(sides) > 2
}

// lendsUnit detects "31.5 million calls a second, compared to 8.2 million", where the unit is not said again.
func lendsUnit(lender, bare *cells.Figure) bool {
	const farApart = 10
	return region.IsSpeed(lender.Unit) && bare.Unit == "" && !cells.IsRound(bare.Value/bare.Step) && factorBetween(lender.Value, bare.Value) < farApart
}

// joinContrast names the sides by what their clauses say. In "A, compared to B" the yardstick is B, and so is put first.
func (p *prose) joinContrast(a, b clause, measuredAgainst bool) {
	if names, ok := p.legendFor(a.i, b.i); ok {
		join(side{a, names[0]}, side{b, names[1]})
		return
	}
	if subject := p.subjectOfComparative(a); subject != vocab.Neither {
		a.lean, b.lean = subject, -subject
		sides := standIns(a, b)
		joinSides(sides, true).Traits.Directed = sides[0].name == Before
		return
	}
	sides, m := sidesOf(a, b)
	if (sides == nil || m == byPlace) && (a.lean == 0) != (b.lean == 0) {
		sides = standIns(a, b)
	}
	if sides == nil {
		sides = sidesByMerit(a, b)
	}
	guessed := sides == nil
	if guessed {
		names := p.guessOrder(a, b, measuredAgainst)
		sides = []side{{a, names[0]}, {b, names[1]}}
	}
	if measuredAgainst && sides[0].name != Before && sides[0].name != After {
		slices.Reverse(sides)
	}
	t := &joinSides(sides, !guessed).Traits
	t.Directed, t.Guessed = !guessed && sides[0].name == Before, guessed && !t.Unnamed
}

// sidesByMerit orders "a gain of 25% (9 s vs 12 s)" and "it is faster than the loop (9 s vs 12 s)" by which way the sentence says that they went.
// The figures must give the stated change, or stand in the order of the things that are ranked.
func sidesByMerit(a, b clause) []side {
	start, end := a.bounds()
	words, ratio := vocab.Words(a.text(start, end)), ratioOf(a.figure, b.figure)
	_, better, _ := vocab.Describe(cmp.Or(a.figure.Unit, b.figure.Unit), "")
	trend := vocab.Merit(words) * map[bench.Direction]int{bench.Higher: 1, bench.Lower: -1}[better]
	secondIsLater := (ratio > 1) == (trend > 0)
	isStated := statesChange(a.words[start:end+1], ratio) || statesChange(a.words[start:end+1], 1/ratio)
	switch {
	case trend == 0 || !a.judgesChange() || !isStated && (secondIsLater || a.thanBefore() < 0):
		return nil
	case secondIsLater:
		return []side{{a, Before}, {b, After}}
	}
	return []side{{b, Before}, {a, After}}
}

// judgesChange reports whether what the sentence calls better or worse is the change. It is not in "master is faster" or "reads are faster than writes".
func (c clause) judgesChange() bool {
	start, _ := c.bounds()
	opening := c.words[start : c.i+1]
	than := slices.IndexFunc(opening, func(w word) bool { return w.plain == "than" })
	if than < 1 {
		lean, first := vocab.LeanOfClause(c.text(start, c.i)), opening[0].plain
		return lean > 0 || lean == 0 && !vocab.OpensMeans(first) && !vocab.OpensPlace(first)
	}
	subject := vocab.LeanOfClause(c.text(start, start+than-1))
	return subject > 0 || subject == 0 && slices.ContainsFunc(opening[:than], func(w word) bool { return vocab.StandsForChange(w.plain) }) &&
		vocab.LeanOfClause(c.text(start+than, c.i)) <= 0
}

// guessOrder orders "A vs B" by a signed percent in its sentence, or names them by the words after them, as in "12 s mmap vs 9 s read".
func (p *prose) guessOrder(a, b clause, measuredAgainst bool) [2]string {
	start, end := a.bounds()
	ratio := ratioOf(a.figure, b.figure)
	for _, w := range p.words[start : end+1] {
		switch f := w.Figure; {
		case f == nil || f.Unit != "%" || !f.Signed:
		case math.Abs(100*(ratio-1)-f.Value) <= f.Step:
			return [2]string{Before, After}
		case math.Abs(100*(1/ratio-1)-f.Value) <= f.Step:
			return [2]string{After, Before}
		}
	}
	if measuredAgainst {
		own, yardstick := a.conditionUnlike(byMeans, nil).text, cmp.Or(b.conditionUnlike(byMeans, nil).text, side{clause: b}.wordsBefore())
		if own == "" || yardstick == "" {
			return [2]string{After, Before}
		}
		return [2]string{own, yardstick}
	}
	// "With this patch (9 s vs 12 s)" gives its own figure first.
	if a.outer < a.from && vocab.LeanOfSentence(p.text(a.outer, a.from)) == vocab.Candidate {
		return [2]string{After, Before}
	}
	if p.isTelling(a.i, 1) && p.isTelling(b.i, 1) && p.beside(a.i, 1) != p.beside(b.i, 1) {
		return [2]string{p.beside(a.i, 1), p.beside(b.i, 1)}
	}
	return [2]string{First, Second}
}

// thanBefore gives the index of the "than" in "it is slower than the loop: 12 s", or -1.
func (c clause) thanBefore() int {
	start, _ := c.bounds()
	if c.i == start || !endsIn(c.words[c.i-1].Text, ":,(") {
		return -1
	}
	for i := start + 2; i < c.i-1; i++ {
		if c.words[i].plain == "than" && vocab.IsComparative(c.words[i-1].plain) {
			return i
		}
	}
	return -1
}

// subjectOfComparative gives the side that the first figure is of in "master is slower than the patch: 12 s vs 9 s".
func (p *prose) subjectOfComparative(first clause) vocab.Lean {
	if than := first.thanBefore(); than >= 0 {
		start, _ := first.bounds()
		subject, yardstick := vocab.LeanOfSentence(p.text(start, than-1)), vocab.LeanOfSentence(p.text(than+1, first.i-1))
		if subject*yardstick < 0 {
			return subject
		}
	}
	return vocab.Neither
}
