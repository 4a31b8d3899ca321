package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// clause is a figure with the words that speak of it, and not of a like figure beside it.
type clause struct {
	spot
	figure   *cells.Figure
	from, to int
	// outer is where it starts with the words that both sides have in common.
	outer int
	// lean is the side that its words speak of.
	lean vocab.Lean
}

// clauseOf gives the clause of a figure. A rival ends it even if it has no unit.
func (p *prose) clauseOf(i, rival int) clause {
	const reach = 30
	c := clause{spot: spot{p, i}, figure: p.words[i].Figure, from: i, to: i}
	isRival := func(j int) bool {
		return j == rival || p.isResult(j) && sameUnit(p.words[j].Figure, c.figure) && p.runs[i] == nil && !p.isGiven(j)
	}
	for ; i-c.from < reach && p.inSentence(i, c.from-1); c.from-- {
		if isRival(c.from - 1) {
			c.from = p.partingOf(c.from-1, i)
			break
		}
	}
	for ; c.to-i < reach && p.inSentence(i, c.to+1); c.to++ {
		if isRival(c.to + 1) {
			c.to = p.partingOf(i, c.to+1) - 1
			break
		}
	}
	// Two figures in one bracket have the words before it in common.
	c.outer = c.from
	for j := i - 1; j >= c.from && rival > i && !strings.Contains(p.words[j].Text, ")"); j-- {
		if strings.HasPrefix(p.words[j].Text, "(") {
			c.from = j
		}
	}
	near, far := c.core()
	c.lean = cmp.Or(vocab.LeanOfClause(p.text(near, far)), vocab.LeanOfClause(p.text(c.from, far)))
	if c.lean == vocab.Neither && p.beside(i, p.leadOf(i)) == "was" && (p.beside(c.to, 1) == "now" || p.beside(c.to, 2) == "now") {
		c.lean = vocab.Earlier
	}
	return c
}

// partingOf gives the first word of the second of two figures' clauses: the firmest joint between them.
func (p *prose) partingOf(a, b int) int {
	at, firmest := b, 0
	// With no joint, the words between are the second's if the first has its name before it too: "old 12 s new 9 s".
	if !endsIn(p.words[b-1].Text, ",;") && (vocab.IsSideWord(p.beside(a, -1)) || a > 0 && endsIn(p.words[a-1].Text, ":")) {
		at = a + 1
	}
	for j := a + 1; j < b; j++ {
		if firmness := p.firmnessAt(j); firmness > firmest {
			at, firmest = j, firmness
		}
		// In "what took 12 s now takes 9 s" only the word "now" parts them.
		if firmest == 0 && p.words[j].plain == "now" && vocab.IsVerbOfResult(p.beside(j, 1)) {
			at = j
		}
	}
	return at
}

// firmnessAt tells how surely a word starts a clause, from zero up.
func (p *prose) firmnessAt(i int) int {
	w, previous := p.words[i], p.words[i-1].Text
	firmness := 2 * vocab.FirmnessOfJoint(w.plain)
	if w.plain == "than" && vocab.IsHedge(p.words[i-1].plain) {
		firmness = 0
	}
	if endsIn(previous, ";") || w.IsArrow() {
		firmness += 4
	}
	if endsIn(previous, ",") {
		firmness++
	}
	return firmness
}

// core gives the words next to the figure, up to a joint on either side, or to a comma after it.
func (c clause) core() (from, to int) {
	from, to = c.i, c.i
	for from > c.from && c.firmnessAt(from) < 2 {
		from--
	}
	for to < c.to && c.firmnessAt(to+1) == 0 {
		to++
	}
	return from, to
}

// goesOnWithSide detects the second clause of "it now takes 15 s to send and 11 s to receive", which is of the same side.
func (c clause) goesOnWithSide() bool {
	return c.lean == vocab.Neither && c.inSentence(c.i, c.from-1) && vocab.FirmnessOfJoint(c.words[c.from].plain) < 2 && c.words[c.from].plain != "where"
}

// subjectOf gives the noun before the verb that leads to a figure. It is "" for a pronoun, a side, or a word such as "time", which name nothing new.
func (p *prose) subjectOf(i int) string {
	for at := -1; at >= -leadWords && p.inSentence(i, i+at); at-- {
		switch word := p.beside(i, at); {
		case vocab.StandsForChange(word), vocab.StartsSubject(word), vocab.IsChangeWord(word), vocab.IsPerformanceWord(word) && !vocab.IsVerbOfResult(word):
			return ""
		case vocab.IsVerbOfResult(word), vocab.ReportsMeasurement([]string{word}), vocab.TellsOfChange([]string{word}):
		case p.isTelling(i, at) && word != "now" && !vocab.IsSideWord(word):
			return word
		}
	}
	return ""
}

// changesSubject detects the later figure of "the suspend took 12 s, and the resume now takes 9 s".
func changesSubject(earlier, later spot) bool {
	subject := vocab.Words(later.subjectOf(later.i))
	return len(subject) > 0 && !slices.Contains(vocab.Words(earlier.text(earlier.bounds())), subject[0])
}

// tellingWords gives those of its core that have a meaning of their own, and are in none of the names.
func (c clause) tellingWords(names string) []string {
	from, to := c.core()
	named := vocab.Words(names)
	return slices.DeleteFunc(vocab.Words(c.text(from, to)), func(word string) bool {
		return !vocab.IsTelling(word) || vocab.HasDigit(word) || slices.Contains(named, word) || strings.EqualFold(word, c.figure.Unit)
	})
}

// measureApart reports whether each of two sides names an operation or a statistic that the other does not.
func measureApart(a, b side) bool {
	x, y := a.tellingWords(a.name), b.tellingWords(b.name)
	hasOwn := func(own, other []string) bool {
		return slices.ContainsFunc(own, func(word string) bool { return vocab.TellsMeasuresApart(word) && !slices.Contains(other, word) })
	}
	return hasOwn(x, y) && hasOwn(y, x)
}
