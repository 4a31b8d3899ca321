package grid

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A result is set against one of this many before it, which the prose gave at most this many lines above.
const (
	mostRecalled = 16
	recallReach  = 30
	// soleReach takes its place where there is only one, since a profile or a trace often stands between the two.
	soleReach = 80
)

// link is what speaks for setting a result against an earlier one.
type link struct {
	old, next clause
	// nearest says that no like result stands between them, and adjacent that only a few words do.
	nearest, adjacent bool
	// sole says that there is no other like result to choose from.
	sole bool
	// confirmed says that they give a change which the text states.
	confirmed bool
}

// findRecalled pairs "it now takes 6 s" with an "it takes 180 s" further up, however much was said between.
// The firm links come first, so that a guess takes no figure from them.
func findRecalled(statements []statement) {
	all := slices.Concat(statements...)
	for _, holds := range []func(link) bool{link.isFirm, link.isLikely} {
		for at, next := range all {
			if best, ok := bestLink(all[max(0, at-mostRecalled):at], next, holds); ok {
				best.join()
			}
		}
	}
}

// bestLink gives the link with the most to speak for it, the nearest of equals.
func bestLink(earlier []clause, next clause, holds func(link) bool) (best link, ok bool) {
	const fewWords = 45
	like := slices.DeleteFunc(slices.Clone(earlier), func(old clause) bool {
		return old.used[old.i] || !sameUnit(old.figure, next.figure) || old.row().Depth != next.row().Depth
	})
	reach := recallReach
	if len(like) == 1 {
		reach = soleReach
	}
	for k, old := range slices.Backward(like) {
		if next.used[next.i] || next.word().at-old.word().at > reach {
			break
		}
		l := link{old: old, next: next, nearest: k == len(like)-1, sole: len(like) == 1, confirmed: next.statesChange(ratioOf(old.figure, next.figure))}
		l.adjacent = l.nearest && old.prose == next.prose && next.i-old.i < fewWords
		sameSide := old.prose == next.prose && old.inSentence(old.i, next.i) && (next.goesOnWithSide() && !next.isOutcome() || !l.adjacent)
		if !sameSide && holds(l) && !measureApart(side{clause: old}, side{clause: next}) && (!ok || l.strength() > best.strength()) {
			best, ok = l, true
		}
	}
	return best, ok
}

func (l link) isOpposed() bool { return l.old.lean*l.next.lean < 0 }

func (l link) isFirm() bool {
	return l.isOpposed() && (l.adjacent || l.next.lean > 0) || l.confirmed && (l.hasOneSide() || l.old.lean <= 0 && l.next.isOutcome())
}

func (l link) isLikely() bool {
	wasMeasured := l.old.lean < 0 || l.old.lean == 0 && vocab.ReportsMeasurement(vocab.Words(l.old.text(max(l.old.from, l.old.i-2*leadWords), l.old.i)))
	return l.adjacent && (l.hasOneSide() || l.isAnswered() && l.next.isOutcome()) || wasMeasured && l.next.isOutcome()
}

func (l link) hasOneSide() bool { return (l.old.lean == 0) != (l.next.lean == 0) }

func (l link) strength() int {
	strength := sharedWords(side{clause: l.old}, side{clause: l.next})
	if l.confirmed {
		strength += 4
	}
	if l.isOpposed() {
		strength += 2
	}
	return strength
}

func (l link) join() {
	g := join(standIns(l.old, l.next)...)
	g.Traits.Directed = false
	g.Traits.Recalled = !l.confirmed && !l.adjacent && !l.isAnswered()
	// In "9 s (12 s before)" the bracket is a joint.
	bracketed := l.adjacent && l.next.i == l.old.i+2 && l.old.words[l.old.i+1].Text == "("
	g.Traits.Guessed = !l.confirmed && l.adjacent && !l.isOpposed() && !bracketed && !l.isAnswered()
}

// isAnswered reports whether the later clause plainly tells what became of the earlier figure, so that their order is no guess.
func (l link) isAnswered() bool {
	inOneSentence := l.old.prose == l.next.prose && l.old.inSentence(l.old.i, l.next.i)
	// In "it does 40 MB/s, whereas it used to do 110 MB/s" the baseline is enough.
	if l.adjacent && inOneSentence && l.next.isContrasted() && min(l.old.lean, l.next.lean) <= vocab.Mainline {
		return slices.ContainsFunc(l.next.lead(), vocab.IsVerbOfResult)
	}
	if !l.nearest || l.old.lean > 0 || !l.next.creditsChange() || changesSubject(l.old.spot, l.next.spot) {
		return false
	}
	isTakenUp := inOneSentence || l.next.refersBack() || sharedWords(side{clause: l.old}, side{clause: l.next}) > 0
	// Where no word makes a baseline of it, a better figure is more often a limit or a yardstick.
	return isTakenUp && (l.old.lean < 0 || (l.adjacent || l.sole) && l.isGain())
}

func (l link) isGain() bool {
	return (ratioOf(l.old.figure, l.next.figure) > 1) == (vocab.IsRate(l.old.figure.Unit) || l.old.figure.Unit == "")
}

// creditsChange detects "now", "with this patch" and "this cuts it to", but not "after a while".
func (c clause) creditsChange() bool {
	words := vocab.Words(c.text(c.from, c.to))
	// So does "after adding the cache".
	isDeed := c.words[c.from].plain == "after" && strings.HasSuffix(c.beside(c.from, 1), "ing") && c.refersBack()
	named := isDeed || slices.Contains(words, "now") || slices.ContainsFunc(words, vocab.IsChangeWord) || c.lean == 0 && slices.Contains(words, "this")
	return named && c.isOutcome() && !vocab.Supposes(words)
}

// refersBack detects the "it" of "it now takes 6 s" and the "that" of "this cuts that to 6 s".
func (c clause) refersBack() bool {
	return slices.ContainsFunc(c.lead(), func(word string) bool { return word == "it" || word == "that" || word == "they" || word == "same" })
}

// lead gives the few words before the figure.
func (c clause) lead() []string { return vocab.Words(c.text(max(c.from, c.i-leadWords), c.i)) }

// isOutcome detects "with the patch it takes 6 s" and "this cuts it to 6 s".
func (c clause) isOutcome() bool {
	return c.lean > 0 || c.lean == 0 && c.follows(c.i, "to") && vocab.SpeaksOfChange(c.lead())
}

// statesChange reports whether a percent or a ratio near the figure is that of a change.
func (c clause) statesChange(ratio float64) bool {
	const before, after = 8, 20
	return !c.figure.IsChange() && statesChange(c.words[max(0, c.i-before):min(len(c.words), c.i+after)], ratio)
}

func statesChange(words []word, ratio float64) bool {
	return slices.ContainsFunc(words, func(w word) bool {
		f := w.Figure
		if f == nil || !f.IsChange() {
			return false
		}
		size := math.Abs(f.Value)
		// A loose fit is as likely chance.
		within := min(f.Step, size/20)
		if f.Unit == "x" {
			return math.Abs(max(ratio, 1/ratio)-size) <= within
		}
		return math.Abs(100*math.Abs(ratio-1)-size) <= within
	})
}
