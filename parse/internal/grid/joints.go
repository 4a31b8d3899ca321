package grid

import (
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
		if next, old = p.around(i, aside, hedge); next < 0 || !p.follows(next, "to") && !p.endsChange(i) || p.beside(old, -1) == "to" || p.beside(old, 1) == "to" || p.beside(old, 2) == "to" && !p.isTelling(old, 1) {
			return
		}
	case w.plain == "of" && previous == "instead", w.plain == "than" && previous == "rather":
		old, next = p.aroundInstead(i)
	case w.plain == "was" && i > 1 && p.words[i-1].Text == ",":
		next, old = p.around(i, 2, 1)
	case w.IsArrow():
		old, next = p.around(i, 2, 2)
	}
	if old >= 0 && next >= 0 && !p.isVersion(old) && !p.isVersion(next) && !p.opensRange(old) && !p.opensRange(next) {
		p.joinChange(old, next)
	}
}

// aroundInstead gives the figures of "9 s instead of 12 s", or -1. "Without the fix it takes 12 s instead of 9 s" has them the other way round.
func (p *prose) aroundInstead(i int) (old, next int) {
	own, other := p.around(i, aside, hedge)
	// "With 35 bits instead of 28" tells what was changed, and not what came of it.
	if own < 0 || vocab.OpensMeans(p.beside(own, -1)) && !region.IsSpeed(p.words[own].Figure.Unit) {
		return -1, -1
	}
	if start, _ := (spot{p, own}).bounds(); vocab.TellsOfBaseline(p.text(start, own)) {
		return own, other
	}
	return other, own
}

// opensRange detects the 4 of "4–5 ms".
func (p *prose) opensRange(i int) bool {
	return p.inSentence(i, i+1) && p.words[i+1].Gap == region.Joined && strings.HasPrefix(p.words[i+1].Text, "–")
}

// isVersion detects the number of "Linux 5.10" or of "5.10 kernels".
func (p *prose) isVersion(i int) bool {
	isBare := !vocab.HasLetter(p.words[i].Text) && !p.words[i].Figure.IsChange()
	upgrades := p.beside(i, -1) == "from" && vocab.TellsOfUpgrade(p.beside(i, -2))
	return isBare && (upgrades || vocab.HasVersions(p.beside(i, -1)) || vocab.HasVersions(strings.TrimSuffix(p.beside(i, 1), "s")))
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
	followsChange := old == i-1 && p.isResult(old) && p.spellsOutChange(old)
	// In "180 calls, each up to 4096 bytes" it is a bound.
	isBound := p.beside(i, -2) == "each" || p.beside(i, -2) == "of" || p.beside(i, -2) == "with"
	if previous := p.beside(i, -1); previous == "down" || previous == "up" && !isBound || bracketed || followsChange {
		return old, next
	}
	return -1, -1
}

// spellsOutChange detects the first figure of "it improved 12 s to 9 s" and of "it drops by 25%, i.e. 12 s to 9 s".
func (p *prose) spellsOutChange(i int) bool {
	lead := p.leadOf(i)
	verb := p.beside(i, lead)
	if strings.HasSuffix(verb, "ed") && vocab.SpeaksOfChange([]string{verb}) {
		return true
	}
	start, _ := spot{p, i}.bounds()
	return i+lead > start && (verb == "i.e" || endsIn(p.words[i+lead].Text, ",:")) && vocab.SpeaksOfChange(vocab.Words(p.text(max(start, i-leadWords), i)))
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

// factorBetween is timesApart for bare values, whose units are unknown or do not count.
func factorBetween(a, b float64) float64 { return max(a/b, b/a) }

// figureNear gives the index of the first figure within reach of i, in a direction and in the same sentence, or -1.
// Looking ahead, it does not count words such as "an average of".
func (p *prose) figureNear(i, step, reach int, fits func(*cells.Figure) bool) int {
	const mostPadding = 5
	padded := 0
	for step > 0 && padded < mostPadding && vocab.PadsAmount(p.beside(i, padded+1)) {
		padded++
	}
	reach = max(reach, padded+1)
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
		return f.Unit == next.Unit || factorBetween(f.Value, next.Value) < farApart
	}
	if left = p.figureNear(i, -1, back, func(f *cells.Figure) bool { return sameUnit(f, next) && f.Unit != "" }); left < 0 {
		left = p.figureNear(i, -1, min(back, 4), func(f *cells.Figure) bool { return areAlike(f, next) && isNear(f) })
	}
	return left, right
}

// startOf gives the figure after the "from" that a "to" answers, or -1.
func (p *prose) startOf(to, next int) int {
	const reach = 24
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

// joinChange makes a grid of a figure and what became of it.
func (p *prose) joinChange(old, next int) {
	shareMultiplier(p.words[old].Figure, p.words[next].Figure)
	a, b := p.clauseOf(old, next), p.clauseOf(next, old)
	// In "from 9 s with the patch to 12 s without it" the words outrank the order.
	if vocab.OpensMeans(p.beside(old, 1)) && vocab.OpensMeans(p.beside(next, 1)) {
		x, y := a, b
		x.from, y.from = old, next
		own, other := x.phraseAt(old+1), y.phraseAt(next+1)
		isSweep := vocab.HasDigit(own) && vocab.HasDigit(other) && vocab.AreSettings([]string{own, other}) && !vocab.IsVersion(own)
		if isSweep || vocab.LeanOf(own) > 0 && vocab.LeanOf(other) < 0 {
			join(side{x, strings.Trim(own, punctuation)}, side{y, strings.Trim(other, punctuation)})
			return
		}
	}
	// "From 2 ms for small files to 90 ms for large ones" spans two cases, and tells of no change.
	if own, other := a.caseAfter(), b.caseAfter(); own != "" && other != "" && own != other && areAkin(own, other) && strings.Count(own, " ") == strings.Count(other, " ") {
		joinSides([]side{{a, own}, {b, other}}, true)
		return
	}
	join(side{a, Before}, side{b, After})
}

// caseAfter gives the "for small files" right after a figure, unless it names a side or a release.
func (c clause) caseAfter() string {
	if next := c.beside(c.i, 1); !vocab.OpensPlace(next) && next != "at" || c.lean != vocab.Neither {
		return ""
	}
	phrase := strings.Trim(c.phraseAt(c.i+1), punctuation)
	phrase, _, _ = strings.Cut(phrase, " to ")
	if vocab.IsVersion(phrase) || vocab.LeanOf(phrase).Strong() {
		return ""
	}
	return phrase
}
