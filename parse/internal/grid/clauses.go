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

// findQualified finds figures of one unit in one sentence that each have a phrase such as "with polling" after them.
func (p *prose) findQualified() {
	var members []int
	flush := func() {
		if len(members) > 1 && !slices.ContainsFunc(members[1:], func(i int) bool { return p.qualifier(i) == p.qualifier(members[0]) }) {
			a, b := members[0], members[1]
			g := p.add(a, b, [2]*cells.Figure{p.words[a].Figure, p.words[b].Figure}, [2]string{p.qualifier(a), p.qualifier(b)})
			for _, i := range members[2:] {
				facets := slices.Clone(g.Observations[0].Facets)
				facets[len(facets)-1].Value, g.Last, p.used[i] = p.qualifier(i), p.words[i].at, true
				g.observe(&p.rows[p.words[i].at], facets, []*cells.Figure{p.words[i].Figure}, "")
			}
		}
		members = nil
	}
	for i, w := range p.words {
		if w.Figure == nil || p.used[i] || !p.isResult(i) || p.qualifier(i) == "" {
			continue
		}
		if len(members) > 0 && (p.words[members[0]].sentence != w.sentence || !sameUnit(p.words[members[0]].Figure, w.Figure)) {
			flush()
		}
		members = append(members, i)
	}
	flush()
}

// qualifier gives the phrase after a figure that says how it was got, or nothing.
func (p *prose) qualifier(figure int) string {
	const longest = 6
	start := figure + 1
	if start+1 < len(p.words) && p.words[start].plain == "on" && vocab.IsVersion(p.words[start+1].plain) {
		return strings.Trim(p.words[start+1].Text, ",.;)")
	}
	if start+1 < len(p.words) && p.words[start].plain == "when" {
		start++
	}
	if start >= len(p.words) || !slices.Contains([]string{"with", "without", "using", "before", "after", "for"}, p.words[start].plain) {
		return ""
	}
	// "before yielding" tells when, and names no side.
	if next := p.words[min(start+1, len(p.words)-1)].plain; vocab.LeanOf(p.words[start].plain).Strong() && strings.HasSuffix(next, "ing") && vocab.LeanOfClause(next) == vocab.Neither && !vocab.IsChangeWord(next) {
		return ""
	}
	end := start
	for ; end+1 < len(p.words) && end-start < longest && !strings.ContainsAny(p.words[end].Text[len(p.words[end].Text)-1:], ",.;)"); end++ {
		next := p.words[end+1]
		leadsOn := slices.ContainsFunc(p.words[end+1:min(len(p.words), end+4)], func(w word) bool { return w.Figure != nil && region.IsSpeed(w.Figure.Unit) })
		listsOn := next.plain == "respectively" || next.plain == "and" && end+2 < len(p.words) && p.words[end+2].Figure != nil
		if listsOn || next.Figure != nil && region.IsSpeed(next.Figure.Unit) || leadsOn && (vocab.PartsClauses(next.plain) || isVersus(next.Token) || next.plain == "to") {
			break
		}
	}
	return strings.Trim(p.text(start, end), ",.;)")
}

// namesOf names two figures by the sides that their clauses speak of, where their joint gives no order.
func (p *prose) namesOf(a, b int) [2]string {
	if own := [2]string{p.sideBefore(a), p.sideBefore(b)}; vocab.LeanOf(own[0])*vocab.LeanOf(own[1]) < 0 && vocab.LeanOf(own[0]).Strong() {
		return own
	}
	if own := [2]string{p.qualifier(a), p.qualifier(b)}; own[0] != "" && own[1] != "" && own[0] != own[1] {
		return own
	}
	first, second := p.leanAround(a, b), p.leanAround(b, a)
	switch {
	case first < 0 && second >= 0, first == 0 && second > 0:
		return [2]string{Before, After}
	case first > 0 && second <= 0, first == 0 && second < 0:
		return [2]string{After, Before}
	}
	return [2]string{First, Second}
}

// sideBefore gives the word for a side that a figure follows, as in "old 12 s" or "base IOPS is 98".
func (p *prose) sideBefore(i int) string {
	if i > 2 && (p.words[i-1].plain == "is" || p.words[i-1].plain == "was") && vocab.NamesMetric(p.words[i-2].plain) {
		return p.words[i-3].plain
	}
	return p.words[max(0, i-1)].plain
}

// nameAfter gives a word that follows a figure and could name it, as in "12 s mmap vs 9 s read".
func (p *prose) nameAfter(i int) string {
	if i+1 == len(p.words) || vocab.IsGrammar(p.words[i+1].plain) || isVersus(p.words[i+1].Token) || !vocab.HasLetter(p.words[i+1].plain) {
		return ""
	}
	name := p.words[i+1].plain
	if i+2 < len(p.words) && strings.HasSuffix(name, "=") {
		name += p.words[i+2].plain
	}
	return name
}

// isResult detects a time, a rate, or a percent that is a share of the processor and no change.
func (p *prose) isResult(i int) bool {
	figure := p.words[i].Figure
	if figure.Unit != "%" || figure.Signed {
		return region.IsSpeed(figure.Unit)
	}
	beside := p.text(max(0, i-5), min(len(p.words)-1, i+2))
	words := vocab.Words(beside)
	return vocab.NamesShare(beside) && !vocab.SpeaksOfChange(words) && !vocab.SpeaksOfComparing(words)
}

// guessOrder orders "A vs B" by a signed percent in its sentence. In "A, compared to B" the yardstick comes last.
func (p *prose) guessOrder(a, b int, measuredAgainst bool) [2]string {
	start, end := spot{p, a}.bounds()
	x, y := p.words[a].Figure, p.words[b].Figure
	factor, _ := vocab.Conversion(y.Unit, x.Unit)
	ratio := y.Value * factor / x.Value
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
		return [2]string{After, cmp.Or(p.qualifier(b), Before)}
	}
	if own := [2]string{p.nameAfter(a), p.nameAfter(b)}; own[0] != "" && own[1] != "" && own[0] != own[1] {
		return own
	}
	return [2]string{First, Second}
}

// leanAround weighs the words between a figure and its rival, the nearer half of them, and those on its far side.
func (p *prose) leanAround(i, rival int) vocab.Lean {
	const reach = 14
	from, to := i, i
	inClause := func(j int) bool {
		w := p.words[j]
		return w.sentence == p.words[i].sentence && abs(j-i) <= reach && j != rival && !isVersus(w.Token) && !vocab.PartsClauses(w.plain)
	}
	for from > 0 && inClause(from-1) && (rival > i || p.words[rival].sentence != p.words[i].sentence || !strings.HasSuffix(p.words[from-1].Text, ",") || from == i) && !strings.HasSuffix(p.words[from-1].Text, ";") {
		from--
	}
	for to+1 < len(p.words) && inClause(to+1) && p.words[to+1].Text != "," && !strings.HasSuffix(p.words[to].Text, ",") && !strings.HasSuffix(p.words[to].Text, ";") {
		to++
	}
	return vocab.LeanOfClause(p.text(from, to))
}

// findSided pairs neighbouring figures of one unit whose clauses speak of opposite sides.
func (p *prose) findSided() {
	const reach = 45
	for i, w := range p.words {
		if w.Figure == nil || p.used[i] || !p.isResult(i) {
			continue
		}
		for j := i + 1; j < min(len(p.words), i+reach); j++ {
			other := p.words[j]
			if other.Figure == nil || !sameUnit(w.Figure, other.Figure) || !p.isResult(j) {
				continue
			}
			if names := p.namesOf(i, j); !p.used[j] && names[0] != First && !p.goesOnWithSide(i, j) {
				g := p.add(i, j, [2]*cells.Figure{w.Figure, other.Figure}, names)
				g.Traits.Directed, g.Traits.Guessed = false, p.leanAround(i, j) == 0 || p.leanAround(j, i) == 0
			}
			break
		}
	}
}

// subject gives the last few telling words before a figure, as the name of what was measured.
func (p *prose) subject(start, figure int) string {
	const longest = 4
	var kept []string
	for i := figure - 1; i >= start && len(kept) < longest && !p.used[i]; i-- {
		w := p.words[i]
		switch {
		case w.Figure == nil && vocab.HasLetter(w.plain) && !vocab.IsGrammar(w.plain) && !vocab.IsSideWord(w.plain) && !vocab.SpeaksOfChange([]string{w.plain}):
			kept = append(kept, strings.Trim(w.Text, ".,;:()!?\"'"))
		case len(kept) > 1:
			i = start
		}
	}
	slices.Reverse(kept)
	return strings.Join(kept, " ")
}

// findParallel pairs "the bandwidth on a bare disk is X" with "the bandwidth on a thin one is Y", and "A gets X" with "while B gets Y".
func (p *prose) findParallel() {
	last, lastMetric, lastName := -1, "", ""
	for i, w := range p.words {
		if w.Figure == nil || p.used[i] || !region.IsSpeed(w.Figure.Unit) {
			continue
		}
		metric, name := p.measuredOn(i)
		if joint := p.contrastBetween(last, i); joint >= 0 && metric == "" && sameUnit(p.words[last].Figure, w.Figure) {
			start, _ := spot{p, last}.bounds()
			metric, lastMetric, name, lastName = "while", "while", p.doer(joint+1, i), p.doer(start, last)
		}
		if last >= 0 && metric != "" && metric == lastMetric && name != lastName && name != "" && lastName != "" && sameUnit(p.words[last].Figure, w.Figure) {
			p.add(last, i, [2]*cells.Figure{p.words[last].Figure, w.Figure}, [2]string{lastName, name}).Traits.Twinned = true
			metric = ""
		}
		last, lastMetric, lastName = i, metric, name
	}
}

// measuredOn reads the "METRIC on NAME is" before a figure.
func (p *prose) measuredOn(figure int) (metric, name string) {
	const reach = 9
	verb := -1
	for i := figure - 1; i > 0 && i >= figure-reach && p.words[i].sentence == p.words[figure].sentence; i-- {
		switch w := p.words[i].plain; {
		case verb < 0 && (w == "is" || w == "was"):
			verb = i
		case verb > i+1 && slices.Contains([]string{"on", "for", "with", "without", "of", "in", "using"}, w) && vocab.NamesMetric(p.words[i-1].plain):
			return p.words[i-1].plain, p.text(i, verb-1)
		}
	}
	return "", ""
}

// contrastBetween gives the "while" between two figures of one sentence, or -1.
func (p *prose) contrastBetween(a, b int) int {
	if a < 0 || p.used[a] || p.words[a].sentence != p.words[b].sentence {
		return -1
	}
	if at := slices.IndexFunc(p.words[a:b], func(w word) bool { return w.plain == "while" || w.plain == "whereas" }); at >= 0 {
		return a + at
	}
	return -1
}

// doer gives the few words before the verb that leads to a figure.
func (p *prose) doer(start, figure int) string {
	for i := figure - 1; i > start && i >= figure-4; i-- {
		if vocab.ReportsMeasurement([]string{p.words[i].plain}) {
			return p.subject(start, i)
		}
	}
	return ""
}

// goesOnWithSide detects the second figure of "it now takes 15 s to send and 11 s to receive", which is of the same side.
func (p *prose) goesOnWithSide(first, second int) bool {
	return p.words[first].sentence == p.words[second].sentence && p.follows(second, "and") && p.leanAround(second, first) == vocab.Neither
}
