package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A figure stands at most this many words after its joint, and an aside of this many may stand before the joint.
const hedge, aside = 3, 9

// joinChangeAt reads the joints that tell which figure is the earlier.
func (p *prose) joinChangeAt(i int) {
	w, previous := p.words[i], p.beside(i, -1)
	old, next := -1, -1
	switch {
	case w.Figure != nil:
		p.joinFormer(i)
	case w.plain == "to":
		old, next = p.aroundTo(i)
	case w.plain == "from":
		if next, old = p.around(i, aside, hedge); next < 0 || !p.follows(next, "to") && !p.endsChange(i) || p.beside(old, 1) == "to" || p.beside(old, 2) == "to" && !p.isTelling(old, 1) {
			return
		}
	case w.plain == "of" && previous == "instead", w.plain == "than" && previous == "rather":
		next, old = p.around(i, aside, hedge)
	case w.IsArrow():
		old, next = p.around(i, 2, 2)
	}
	if old >= 0 && next >= 0 && !p.isVersion(old) && !p.isVersion(next) && !p.opensRange(old) && !p.opensRange(next) {
		p.joinChange(old, next)
	}
}

// opensRange detects the 4 of "4–5 ms".
func (p *prose) opensRange(i int) bool {
	return p.inSentence(i, i+1) && p.words[i+1].Gap == region.Joined && strings.HasPrefix(p.words[i+1].Text, "–")
}

// isVersion detects the number of "Linux 5.10" or of "5.10 kernels".
func (p *prose) isVersion(i int) bool {
	isBare := !vocab.HasLetter(p.words[i].Text) && !p.words[i].Figure.IsChange()
	return isBare && (vocab.HasVersions(p.beside(i, -1)) || vocab.HasVersions(strings.TrimSuffix(p.beside(i, 1), "s")))
}

// joinFormer reads "9 s (was 12 s)".
func (p *prose) joinFormer(i int) {
	if old, ok := formerly(p.words[i].Figure, p.rows[p.words[i].at].Style); ok {
		own := p.clauseOf(i, i)
		former := own
		former.figure = &old
		join(side{former, Before}, side{own, After})
	}
}

// aroundTo gives the figures of "from 12 s to 9 s", or of "12 s down to 9 s" and "a drop of 12 s to 9 s", or -1.
func (p *prose) aroundTo(i int) (old, next int) {
	old, next = p.around(i, aside, hedge)
	if from := p.startOf(i, next); from >= 0 {
		return from, next
	}
	// In "gains up to 25% and costs up to 15%" each is a bound.
	if old < 0 || p.follows(old, "to") || p.follows(old, "and") && p.isBound(old) {
		return -1, -1
	}
	bracketed := old > 0 && old == i-1 && strings.HasSuffix(p.words[old-1].Text, "(")
	verb := p.beside(old, p.leadOf(old))
	followsChange := old == i-1 && p.isResult(old) && strings.HasSuffix(verb, "ed") && vocab.SpeaksOfChange([]string{verb})
	// In "180 calls, each up to 4096 bytes" it is a bound.
	isBound := p.beside(i, -2) == "each" || p.beside(i, -2) == "of" || p.beside(i, -2) == "with"
	if previous := p.beside(i, -1); previous == "down" || previous == "up" && !isBound || bracketed || followsChange {
		return old, next
	}
	return -1, -1
}

// joinContrastAt reads the joints that leave it to the clauses which side is which: "vs", "compared to" and "than".
func (p *prose) joinContrastAt(i int) {
	const clauseBefore, nameAfter = 20, 7
	w, previous := p.words[i], p.beside(i, -1)
	a, b := -1, -1
	switch {
	case isVersus(w.Token) || w.plain == "against":
		a, b = p.around(i, aside, 5)
	case (w.plain == "to" || w.plain == "with") && (previous == "compared" || previous == "opposed"), w.plain == "than" && vocab.IsComparative(previous):
		if b = p.figureNear(i, 1, nameAfter, anyFigure); b >= 0 && (w.plain != "than" || p.isFree(b) && !vocab.IsHedge(previous)) {
			a = p.figureNear(i, -1, clauseBefore, func(f *cells.Figure) bool { return sameUnit(f, p.words[b].Figure) || lendsUnit(f, p.words[b].Figure) })
		}
	}
	if a >= 0 && b >= 0 && !p.isGiven(a) && !p.isGiven(b) && !vocab.Supposes(vocab.Words(p.text(i, b))) {
		p.joinContrast(p.clauseOf(a, b), p.clauseOf(b, a), !isVersus(w.Token))
	}
}

// lendsUnit detects "31.5 million calls a second, compared to 8.2 million", where the unit is not said again.
func lendsUnit(lender, bare *cells.Figure) bool {
	const farApart = 10
	return region.IsSpeed(lender.Unit) && bare.Unit == "" && !cells.IsRound(bare.Value/bare.Step) && max(lender.Value/bare.Value, bare.Value/lender.Value) < farApart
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

func ratioOf(old, next *cells.Figure) float64 {
	factor, _ := vocab.Conversion(next.Unit, old.Unit)
	return next.Value * factor / old.Value
}

// timesApart is the ratio of the larger figure to the smaller.
func timesApart(a, b *cells.Figure) float64 {
	ratio := ratioOf(a, b)
	return max(ratio, 1/ratio)
}

// figureNear gives the index of the first figure within reach of i, in a direction and in the same sentence, or -1.
func (p *prose) figureNear(i, step, reach int, fits func(*cells.Figure) bool) int {
	for j := i + step; abs(j-i) <= reach && p.inSentence(i, j); j += step {
		if f := p.words[j].Figure; f != nil && !p.used[j] && !p.isSetting(j) && !p.isInFraction(j) && fits(f) {
			return j
		}
	}
	return -1
}

// isInFraction detects either number of "1/4".
func (p *prose) isInFraction(i int) bool {
	return p.words[i].Figure.Unit == "" && (p.beside(i, -1) == "/" || p.beside(i, 1) == "/")
}

func anyFigure(f *cells.Figure) bool { return f.Unit != "x" && !f.Signed }

// around gives the figure soon after a word, and a like one before it.
func (p *prose) around(i, back, ahead int) (left, right int) {
	if right = p.figureNear(i, 1, ahead, anyFigure); right < 0 {
		return -1, -1
	}
	next := p.words[right].Figure
	const farApart = 1000
	isNear := func(f *cells.Figure) bool {
		return f.Unit == next.Unit || max(f.Value/next.Value, next.Value/f.Value) < farApart
	}
	if left = p.figureNear(i, -1, back, func(f *cells.Figure) bool { return sameUnit(f, next) && f.Unit != "" }); left < 0 {
		left = p.figureNear(i, -1, min(back, 4), func(f *cells.Figure) bool { return areAlike(f, next) && isNear(f) })
	}
	return left, right
}

// startOf gives the figure after the "from" that a "to" answers, or -1.
func (p *prose) startOf(to, next int) int {
	const reach = 16
	for i := to - 2; next >= 0 && i >= max(0, to-reach) && p.words[i].sentence == p.words[to].sentence; i-- {
		if p.words[i].plain == "from" {
			if old := p.figureNear(i, 1, 3, anyFigure); old >= 0 && old < to && areAlike(p.words[old].Figure, p.words[next].Figure) {
				return old
			}
		}
	}
	return -1
}

// endsChange detects the "down from 47 ns" after a result.
func (p *prose) endsChange(from int) bool {
	previous := p.beside(from, -1)
	return previous == "down" || previous == "up" || vocab.SpeaksOfChange([]string{previous})
}

// subjectOfComparative gives the side that the first figure is of in "master is slower than the patch: 12 s vs 9 s".
func (p *prose) subjectOfComparative(first clause) vocab.Lean {
	start, _ := first.bounds()
	if first.i == start || !endsIn(p.words[first.i-1].Text, ":,(") {
		return vocab.Neither
	}
	for i := start + 2; i < first.i-1; i++ {
		if p.words[i].plain == "than" && vocab.IsComparative(p.words[i-1].plain) {
			subject, yardstick := vocab.LeanOfSentence(p.text(start, i-1)), vocab.LeanOfSentence(p.text(i+1, first.i-1))
			if subject*yardstick < 0 {
				return subject
			}
		}
	}
	return vocab.Neither
}
