package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// completeUnits gives the figures of a paragraph the units that prose leaves apart from them, or says only once.
func (p *prose) completeUnits() {
	last := -1
	for i := range p.words {
		p.readSpelledTime(i)
		p.readMinutes(i)
		w := p.words[i]
		if w.Figure == nil || w.Figure.IsChange() {
			continue
		}
		if w.Figure.Unit == "" {
			p.takeUnitAfter(i)
		}
		if w.Figure.Unit == "" && p.standsAlone(i) {
			w.Figure.Unit = p.rateBefore(i)
		}
		if last >= 0 && p.inSentence(i, last) {
			sharePer(p.words[last].Figure, w.Figure)
			sharePer(w.Figure, p.words[last].Figure)
		}
		if w.Figure.Unit != "" {
			last = i
		}
	}
	for i, w := range p.words {
		if w.Figure != nil && w.Figure.Unit == "" {
			p.borrowUnit(i)
		}
		if w.Figure != nil && w.Figure.Unit == "" {
			p.recallUnit(i)
		}
	}
}

// readSpelledTime makes a figure of "from ten minutes" and "it took an hour".
func (p *prose) readSpelledTime(i int) {
	unit := p.beside(i, 1)
	if !strings.HasPrefix(unit, "hour") && !strings.HasPrefix(unit, "minute") && !strings.HasPrefix(unit, "second") {
		return
	}
	value, lead := vocab.NumberOfWord(p.words[i].plain), p.beside(i, p.leadOf(i))
	// "A second" is mostly another thing.
	isOrdinal := unit == "second" && !endsIn(p.words[i+1].Text, ",.;)")
	if value > 0 && !isOrdinal && region.IsSpeed(unit) && slices.Contains([]string{"from", "to", "take", "takes", "took"}, lead) {
		p.words[i].Figure = &cells.Figure{Value: value, Step: 1, Unit: unit, Whole: true}
	}
}

// readMinutes makes a figure of the "40m" in "it took 40m" and "from 2h to 40m". Elsewhere it may be millions.
func (p *prose) readMinutes(i int) {
	const reach = 3
	w := &p.words[i]
	if !mayBeMinutes(w.Token) {
		return
	}
	figure, ok := cells.Parse(strings.Trim(w.Text, punctuation)+"in", p.rows[w.at].Style)
	if !ok || figure.Unit != "min" || p.precedesNoun(i) {
		return
	}
	tellsTime := func(other word) bool {
		return other.Figure != nil && sameUnit(other.Figure, &figure) && other.Figure.Unit != "" || slices.Contains([]string{"time", "took", "takes", "runtime"}, other.plain)
	}
	if slices.ContainsFunc(p.words[max(0, i-reach):min(len(p.words), i+reach+1)], tellsTime) {
		w.Figure = &figure
	}
}

func mayBeMinutes(token region.Token) bool {
	return token.Figure == nil && token.Text[0]-'0' <= 9 && strings.HasSuffix(strings.TrimRight(token.Text, punctuation), "m")
}

// recallUnit completes the bare figure of "it took 30 s, and now takes 4", by the last result before it.
func (p *prose) recallUnit(i int) {
	const reach, farApart = 25, 20
	own, lead := p.words[i].Figure, p.beside(i, p.leadOf(i))
	countsThings := p.precedesNoun(i) || p.beside(i, 1) == "of"
	if lead == "in" || lead == "at" {
		lead = p.beside(i, p.leadOf(i)-1)
	}
	isLed := vocab.IsVerbOfResult(lead) || lead == "were" || lead == "now" || lead == "to" && p.beside(i, -2) == "it"
	goesOn := lead == "and" && i > 1 && p.recalled[i-2]
	if own.Signed || countsThings || !isLed && !goesOn || p.isGiven(i) || !own.Whole && p.follows(i, "version") {
		return
	}
	for j := i - 1; j >= max(0, i-reach); j-- {
		if f := p.words[j].Figure; f != nil && region.IsSpeed(f.Unit) {
			between := strings.TrimLeft(p.text(j+1, i), ". ")
			isOtherSide := vocab.LeanOfClause(between) != vocab.Neither || strings.HasPrefix(between, "With ")
			if goesOn || isOtherSide && !changesSubject(spot{p, j}, spot{p, i}) && factorBetween(f.Value, own.Value) < farApart {
				own.Unit, p.recalled[i] = f.Unit, true
			}
			return
		}
	}
}

// borrowUnit completes the bare figure of "1.9 without the patch and 0.5 s with it".
func (p *prose) borrowUnit(i int) {
	const reach, farApart = 14, 10
	own := p.words[i].Figure
	if own.Signed || own.Whole && own.Multiplier == 0 && cells.IsRound(own.Value) || !vocab.OpensSide(p.beside(i, 1)) || p.isGiven(i) {
		return
	}
	isLike := func(f *cells.Figure) bool {
		return region.IsSpeed(f.Unit) && factorBetween(f.Value, own.Value) < farApart
	}
	if lender := max(p.figureNear(i, 1, reach, isLike), p.figureNear(i, -1, reach, isLike)); lender >= 0 {
		own.Unit = p.words[lender].Figure.Unit
	}
}

// shareMultiplier scales the first figure of "from 2355 to 4480k", if only that brings it near the second.
func shareMultiplier(old, next *cells.Figure) {
	const near = 8
	if old.Unit != "" {
		return
	}
	if ratio := old.Value * next.Multiplier / next.Value; old.Multiplier == 0 && ratio < near && ratio > 1.0/near {
		old.Multiply(next.Multiplier)
	}
	// In "from 6M to 20.5 MIOPS" the letter is that of the unit.
	if prefix, _ := vocab.Multiplier(next.Unit[:min(len(next.Unit), 1)]); prefix > 0 && prefix == old.Multiplier && next.Multiplier == 0 {
		old.Value, old.Step, old.Multiplier = vocab.Tidy(old.Value/prefix), old.Step/prefix, 0
	}
}

// sharePer gives both figures of "from 12 ms to 9 ms per call" the words that only one has.
func sharePer(short, long *cells.Figure) {
	const farApart = 20
	hasMore := strings.HasPrefix(long.Unit, short.Unit+" per ") || strings.HasPrefix(long.Unit, short.Unit+"/") && region.IsSpeed(short.Unit)
	if short.Unit != "" && hasMore && factorBetween(short.Value, long.Value) < farApart {
		short.Unit = long.Unit
	}
}

// takeUnitAfter reads "5.6 million IOPS", "790 CPU cycles" and "410 page faults per second".
func (p *prose) takeUnitAfter(i int) {
	figure, at := p.words[i].Figure, 1
	if p.countsDaysTaken(i) {
		const hours = 24
		figure.Value, figure.Step, figure.Unit = hours*figure.Value, hours*figure.Step, "hours"
		return
	}
	if scale := vocab.ScaleOfWord(p.beside(i, at)); scale > 0 {
		figure.Multiply(scale)
		at++
	}
	for last := at + 1; at <= last && p.isTelling(i, at); at++ {
		name := strings.Trim(p.words[i+at].Text, punctuation)
		if p.beside(i, at+1) == "per" {
			name += " per " + p.beside(i, at+2)
		}
		if vocab.IsRate(name) || name == "cycles" || name == "ticks" || name == "seconds" {
			figure.Unit = name
			return
		}
	}
}

// countsDaysTaken detects "it took 2 days" and "from 2 days to 7 hours". Other days mostly tell an age or a policy.
func (p *prose) countsDaysTaken(i int) bool {
	const reach = 5
	if next := p.beside(i, 1); next != "day" && next != "days" {
		return false
	}
	isTimed := func(f *cells.Figure) bool { return region.IsSpeed(f.Unit) }
	return p.follows(i, "took") || p.follows(i, "from") && p.figureNear(i, 1, reach, isTimed) >= 0 || p.follows(i, "to") && p.figureNear(i, -1, reach, isTimed) >= 0
}

// standsAlone detects the figure of "it goes to 2419, which", that a verb or "from" leads to and that counts no things.
func (p *prose) standsAlone(i int) bool {
	isLed := vocab.LeadsToAmount(p.beside(i, p.leadOf(i))) || slices.ContainsFunc(p.words[i:min(len(p.words), i+4)], func(w word) bool { return isVersus(w.Token) })
	counts := p.isTelling(i, 1) && !strings.HasSuffix(p.words[i+1].Text, "=")
	return isLed && !counts && !p.words[i].Figure.Signed && !p.isGiven(i)
}

// rateBefore gives the unit of "the IOPS is 98" and of "a gain in tps, from 1607 to 1617".
func (p *prose) rateBefore(i int) string {
	reach := 20
	if figure := p.words[i].Figure; figure.Step == 1 && cells.IsRound(figure.Value) || figure.Step < 1 && figure.Value < 10 {
		reach = 2
	}
	for j := i - 1; i-j <= reach && p.inSentence(i, j); j-- {
		if i-j > hedge && p.words[j].Text != "," && endsIn(p.words[j].Text, ",;") {
			break
		}
		if name := strings.Trim(p.words[j].Text, punctuation); len(name) > 2 && p.words[j].Figure == nil && vocab.IsRate(name) {
			return name
		}
	}
	return ""
}
