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
	for i, w := range p.words {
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
		return region.IsSpeed(f.Unit) && max(f.Value/own.Value, own.Value/f.Value) < farApart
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
	if short.Unit != "" && hasMore && max(short.Value/long.Value, long.Value/short.Value) < farApart {
		short.Unit = long.Unit
	}
}

// takeUnitAfter reads "5.6 million IOPS", "790 CPU cycles" and "410 page faults per second".
func (p *prose) takeUnitAfter(i int) {
	figure, at := p.words[i].Figure, 1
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

// isTelling reports whether the word at a distance from another has a meaning of its own.
func (p *prose) isTelling(i, distance int) bool {
	plain := p.beside(i, distance)
	return vocab.HasLetter(plain) && p.words[i+distance].Figure == nil && vocab.IsTelling(plain)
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

// gatherRuns takes "10.2, 10.4 and 10.1 seconds" for the runs of one side, which its last figure stands for.
func (p *prose) gatherRuns() {
	for last, w := range p.words {
		if w.Figure == nil || !region.IsSpeed(w.Figure.Unit) {
			continue
		}
		first := last
		var runs []*cells.Figure
		for i := last - 1; i > 0; i-- {
			if joint := p.words[i].Text; joint != "," && joint != "and" {
				break
			}
			if run := p.words[i-1].Figure; run != nil && run.Unit == "" && areRuns([]item{{figure: run}, {figure: &cells.Figure{Value: w.Figure.Value}}}) {
				first, runs, i = i-1, slices.Insert(runs, 0, run), i-1
			}
		}
		for i := first; i < last && len(runs) > 1; i++ {
			p.used[i], p.runs[last] = true, runs
		}
	}
}

// isResult detects a time, a rate, or a percent that is a share of the processor and no change.
func (p *prose) isResult(i int) bool {
	figure := p.words[i].Figure
	if figure == nil || figure.Signed {
		return false
	}
	if figure.Unit != "%" {
		return region.IsSpeed(figure.Unit) || p.isScore(i)
	}
	beside := p.text(max(0, i-5), min(len(p.words)-1, i+4))
	words := vocab.Words(beside)
	return (vocab.NamesShare(beside) || vocab.NamesWhole(words)) && !vocab.SpeaksOfChange(words) && !vocab.SpeaksOfComparing(words)
}

// isScore detects a bare figure that its sentence calls a score: "it scores 2870", "2870 points".
func (p *prose) isScore(i int) bool {
	const reach, fewestSteps = 16, 100
	figure := p.words[i].Figure
	if figure.Unit != "" || figure.Value < fewestSteps*figure.Step || cells.IsRound(figure.Value) {
		return false
	}
	if p.isTelling(i, 1) && !vocab.OpensSide(p.beside(i, 1)) && !endsIn(p.words[i].Text, ",;") {
		return p.beside(i, 1) == "points" && !p.isGiven(i)
	}
	for j := i - 1; i-j <= reach && p.inSentence(i, j); j-- {
		if plain := p.words[j].plain; plain == "score" || plain == "scores" || plain == "scored" {
			return true
		}
	}
	return false
}

// isGiven detects a figure that was set or hoped for: "depth=8", "a timeout of 100 us", "every 5 s" or "a 30 s run".
func (p *prose) isGiven(i int) bool {
	lead := p.leadOf(i)
	tellsWhen := p.beside(i, lead) == "after" && !endsIn(p.words[i+lead].Text, ":,") && strings.HasPrefix(p.words[i].Figure.Unit, "hour")
	return p.isSetting(i) || tellsWhen || vocab.FramesAmount([2]string{p.beside(i, lead-1), p.beside(i, lead)}, p.beside(i, 1))
}

// leadOf gives the distance to the word before a figure, past a hedge such as "about".
func (p *prose) leadOf(i int) int {
	lead := -1
	for vocab.IsHedge(p.beside(i, lead)) {
		lead--
	}
	return lead
}

// isSetting detects the number of "depth=8".
func (p *prose) isSetting(i int) bool {
	w := p.words[i]
	return i > 0 && w.Gap == region.Joined && strings.HasSuffix(p.words[i-1].Text, "=") && w.Figure.Unit == "" && cells.IsRound(w.Figure.Value)
}

// isBound detects either end of "4 ms to 8 ms" or of "between 4 and 8 ms".
func (p *prose) isBound(i int) bool {
	return slices.ContainsFunc([]int{i, i - 2}, func(low int) bool {
		if !p.inSentence(i, low) || !p.inSentence(i, low+2) || p.words[low].Figure == nil || p.words[low+2].Figure == nil {
			return false
		}
		joint := p.words[low+1].plain
		spans := joint == "to" || joint == "-" || joint == "~" || joint == "or" || joint == "and" && p.follows(low, "between")
		return spans && areAlike(p.words[low].Figure, p.words[low+2].Figure)
	})
}

// isFree detects a result that may stand for a side, and does not yet.
func (p *prose) isFree(i int) bool {
	return p.isResult(i) && !p.used[i] && !p.isGiven(i) && !p.isBound(i)
}

// isCost detects a share of the processor or of the time, of which less is better whatever else the sentence measures.
func (p *prose) isCost(i int) bool {
	next := vocab.Words(p.text(i, min(len(p.words)-1, i+3)))
	return p.words[i].Figure.Unit == "%" && (slices.Contains(next, "cpu") || vocab.NamesWhole(next)) && !slices.Contains(next, "idle")
}

// isBusAddress detects "02:04.0", which in a sentence is a device and no time.
func isBusAddress(text string) bool {
	return len(text) == len("02:04.0") && text[0] == '0' && text[2] == ':' && text[5] == '.'
}

// dropDifferences takes the figure of "35 MB/s higher" for a word, since it is no result.
func (p *prose) dropDifferences() {
	for i, w := range p.words {
		if w.Figure != nil && region.IsSpeed(w.Figure.Unit) && !endsIn(w.Text, ",;") && vocab.IsComparative(p.beside(i, 1)) && p.words[i+1].Gap == region.Space {
			p.words[i].Figure = nil
		}
	}
}
