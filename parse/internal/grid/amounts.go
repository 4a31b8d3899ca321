package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// isTelling reports whether the word at a distance from another has a meaning of its own.
func (p *prose) isTelling(i, distance int) bool {
	plain := p.beside(i, distance)
	return vocab.HasLetter(plain) && p.words[i+distance].Figure == nil && vocab.IsTelling(plain)
}

// precedesNoun detects the number of "40 files", but not that of "40, which" or "40 without it".
func (p *prose) precedesNoun(i int) bool {
	return p.isTelling(i, 1) && !vocab.OpensSide(p.beside(i, 1)) && !endsIn(p.words[i].Text, ",;")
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

// isResult detects a time, a rate, a score, memory used, or a percent that is a share of the processor and no change.
func (p *prose) isResult(i int) bool {
	figure := p.words[i].Figure
	if figure == nil || figure.Signed {
		return false
	}
	if figure.Unit != "%" {
		return region.IsSpeed(figure.Unit) || p.isScore(i) || p.isMemoryUsed(i)
	}
	beside := p.text(max(0, i-5), min(len(p.words)-1, i+4))
	words := vocab.Words(beside)
	return (vocab.NamesShare(beside) || vocab.NamesWhole(words)) && !vocab.SpeaksOfChange(words) && !vocab.SpeaksOfComparing(words)
}

// isMemoryUsed detects a size in a sentence such as "the peak RSS is 310 MB", but not that of "a 2 GB file".
func (p *prose) isMemoryUsed(i int) bool {
	const before, after = 16, 3
	unit, _ := vocab.ParseUnit(p.words[i].Figure.Unit)
	if lead := p.beside(i, p.leadOf(i)); unit.Quantity != bench.Size || !vocab.IsVerbOfResult(lead) && !vocab.LeadsToAmount(lead) && lead != "and" && p.beside(i, 1) != "rss" {
		return false
	}
	if vocab.HoldsData(p.subjectOf(i)) {
		return false
	}
	return vocab.SpeaksOfMemoryUse(vocab.Words(p.text(max(0, i-before), min(len(p.words)-1, i+after))))
}

// isScore detects a bare figure that its sentence calls a score: "it scores 2870", "2870 points".
func (p *prose) isScore(i int) bool {
	const reach, fewestSteps = 16, 100
	figure := p.words[i].Figure
	if figure.Unit != "" {
		return false
	}
	if figure.Value < fewestSteps*figure.Step || cells.IsRound(figure.Value) {
		// A coarse figure needs the name, or an "it" that may stand for it, right before its verb.
		lead := p.leadOf(i)
		if verb, name := p.beside(i, lead), p.beside(i, lead-1); verb != "is" && verb != "was" && verb != "of" || !vocab.NamesScore(name) && name != "it" {
			return false
		}
	}
	if p.precedesNoun(i) {
		return p.beside(i, 1) == "points" && !p.isGiven(i)
	}
	for j := i - 1; i-j <= reach && p.inSentence(i, j); j-- {
		if vocab.NamesScore(p.words[j].plain) {
			return true
		}
	}
	return false
}

// isGiven detects a figure that was set or hoped for: "depth=8", "a timeout of 100 us", "every 5 s" or "a 30 s run".
func (p *prose) isGiven(i int) bool {
	lead := p.leadOf(i)
	next := p.beside(i, 1)
	// In "it took 12 s earlier" the word names a side.
	if next == "earlier" && vocab.IsVerbOfResult(p.beside(i, lead)) {
		next = ""
	}
	isPart := p.beside(i, lead) == "which" && p.beside(i, lead-1) == "of"
	return p.isSetting(i) || isPart || p.tellsWhen(i) || vocab.LeadsToDifference(p.beside(i, lead)) || vocab.FramesAmount([2]string{p.beside(i, lead-1), p.beside(i, lead)}, next)
}

// tellsWhen detects the time of "after 10 s it hangs", unless a baseline near it makes a side of the word.
func (p *prose) tellsWhen(i int) bool {
	const reach = 12
	lead := p.leadOf(i)
	if p.beside(i, lead) != "after" || endsIn(p.words[i+lead].Text, ":,") {
		return false
	}
	unit, _ := vocab.ParseUnit(p.words[i].Figure.Unit)
	isBefore := func(w word) bool { return vocab.LeanOfSentence(w.plain) < 0 || w.plain == "before" }
	return unit.Quantity == bench.Time && (strings.HasPrefix(unit.Name, "hour") || !slices.ContainsFunc(p.words[max(0, i-reach):min(len(p.words), i+reach)], isBefore))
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

// isCost detects memory used, or a share of the processor or of the time, of which less is better whatever else the sentence measures.
func (p *prose) isCost(i int) bool {
	const reach = 12
	if p.words[i].Figure.Unit != "%" {
		return p.isMemoryUsed(i)
	}
	start, _ := spot{p, i}.bounds()
	lead, next := strings.ToLower(p.text(max(start, i-reach), i)), vocab.Words(p.text(i, min(len(p.words)-1, i+3)))
	isNamed := (strings.Contains(lead, "cpu util") || strings.Contains(lead, "cpu load")) && !strings.Contains(lead, "improv")
	return (isNamed || slices.Contains(next, "cpu") || vocab.NamesWhole(next)) && !slices.Contains(next, "idle")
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
