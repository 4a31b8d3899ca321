package grid

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// word is a token of a paragraph of prose.
type word struct {
	region.Token
	// plain is its text in lower case, without punctuation.
	plain string
	// at indexes its row, and sentence counts the stops before it.
	at, sentence int
}

// prose is a paragraph as one line.
type prose struct {
	rows  []region.Row
	words []word
	used  map[int]bool
	// runs has the figures that lead up to the last of a list.
	runs  map[int][]*cells.Figure
	grids []*Grid
	// sentences has the sentence of each grid.
	sentences []int
}

// A longer stretch of prose is read in pieces.
const longestParagraph = 40

// cutSentences finds results that stand only in prose: "from 12 s to 9 s", or a figure in a clause for each side.
func cutSentences(page *region.Layout) []*Grid {
	var all []*Grid
	var earlier []spot
	var last clause
	rows := page.Rows
	for at := 0; at < len(rows); at++ {
		if rows[at].Kind != region.Prose && !isWordy(&rows[at]) {
			continue
		}
		end := at + 1
		for end < len(rows) && end-at < longestParagraph && rows[end].Depth == rows[at].Depth && goesOn(&rows[end-1], &rows[end]) {
			end++
		}
		if !holdsFigures(rows[at:end]) {
			at = end - 1
			continue
		}
		p := newProse(rows, at, end)
		p.findRespective()
		p.findJoined()
		last = p.findTwins(last)
		p.findQualified()
		p.findSided()
		p.findParallel()
		earlier = p.findRecalled(earlier)
		p.countUnused()
		if all, at = append(all, p.grids...), end-1; len(all) > mostSentences {
			return withRestLeftOut(all, rows)
		}
	}
	return all
}

// isWordy detects a clause in a line that has too few small words to pass for prose, as an item of a list often has.
func isWordy(row *region.Row) bool {
	if row.Kind != region.Results && row.Kind != region.Text || row.Command || len(row.Tokens) < 4 || row.Gutters() > 0 {
		return false
	}
	if row.Tokens[len(row.Tokens)-1].IsArrow() {
		return true
	}
	words := vocab.Words(row.Text)
	tells := vocab.SpeaksOfChange(words) || strings.HasSuffix(row.Text, ".") && !strings.Contains(row.Text, ":") && vocab.ReportsMeasurement(words)
	return tells && !slices.ContainsFunc(row.Tokens, region.Token.IsArrow)
}

// goesOn reports whether a row carries on the prose above it. An item of a list starts anew.
func goesOn(above, row *region.Row) bool {
	if len(row.Tokens) == 0 || row.Kind != region.Prose && row.Indent() > 0 {
		return false
	}
	const shortestWrapped = 55
	wrapped := len(above.Text) >= shortestWrapped && !strings.ContainsAny(above.Text[len(above.Text)-1:], ".:") && row.Gutters() == 0 && !row.Command
	return row.Kind == region.Prose || strings.HasSuffix(above.Text, "->") || wrapped && slices.ContainsFunc(row.Tokens, func(t region.Token) bool { return t.Text == "to" })
}

// holdsFigures reports whether prose has a figure with a unit, two figures, or one with brackets that may hold another.
func holdsFigures(rows []region.Row) bool {
	figures := 0
	for _, row := range rows {
		for _, token := range row.Tokens {
			if token.Figure != nil {
				figures += 1 + len(token.Figure.Brackets) + len(token.Figure.Unit)
			}
		}
	}
	return figures > 1
}

// Each sentence is weighed on its own, which takes too much memory for a text of any more.
const mostSentences = 2000

func withRestLeftOut(all []*Grid, rows []region.Row) []*Grid {
	note := bench.Note{
		Kind:   notekind.TooManySentences,
		Text:   fmt.Sprintf("Only the first %d results in sentences are read; those from line %d on are left out.", mostSentences, rows[all[mostSentences].First].Number),
		Remedy: "Pick the others with --lines.",
	}
	for _, g := range all {
		g.Notes = append(g.Notes, note)
	}
	return all[:mostSentences]
}

// bracketedPair finds "(12 -> 9)", which must not pass for a remark on the figure before it.
var bracketedPair = regexp.MustCompile(` (\([^()]*(?:->|=>|→| vs|\d ?[\w/%µ]* to ~?\d))`)

func newProse(rows []region.Row, first, end int) *prose {
	p := &prose{rows: rows, used: map[int]bool{}, runs: map[int][]*cells.Figure{}}
	var text strings.Builder
	var ends []int
	for _, row := range rows[first:end] {
		text.WriteString(strings.TrimSpace(row.Text) + " ")
		ends = append(ends, text.Len())
	}
	sentence := 0
	for _, token := range region.Tokenize(bracketedPair.ReplaceAllString(text.String(), ",$1"), rows[first].Style) {
		line, _ := slices.BinarySearch(ends, token.Start+1)
		plain := strings.ToLower(strings.Trim(token.Text, ".,;:()!?\"'"))
		p.words = append(p.words, word{token, plain, first + line, sentence})
		if strings.ContainsAny(token.Text[len(token.Text)-1:], ".!?") && !isVersus(token) && plain != "e.g" && plain != "i.e" && plain != "approx" {
			sentence++
		}
	}
	p.takeUnitsBefore()
	p.gatherRuns()
	return p
}

// takeUnitsBefore gives the figure of "the IOPS is 98" its unit.
func (p *prose) takeUnitsBefore() {
	for i := 2; i < len(p.words); i++ {
		figure, name := p.words[i].Figure, strings.Trim(p.words[i-2].Text, "(")
		if figure != nil && figure.Unit == "" && slices.Contains([]string{"is", "was", "of", "are"}, p.words[i-1].plain) && len(name) > 2 && vocab.IsRate(name) {
			figure.Unit = name
		}
	}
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

// countUnused counts, for each pair, the like figures of its sentence that are in no pair.
func (p *prose) countUnused() {
	left := map[int][]*cells.Figure{}
	for i, w := range p.words {
		if w.Figure != nil && !p.used[i] && !w.Figure.IsChange() && w.Figure.Unit != "" && !p.followsKnob(i) && len(left[w.sentence]) < 8 {
			left[w.sentence] = append(left[w.sentence], w.Figure)
		}
	}
	for k, g := range p.grids {
		for _, figure := range left[p.sentences[k]] {
			if _, alike := vocab.Conversion(figure.Unit, g.Observations[0].Metric.Unit); alike {
				g.Traits.Unused++
			}
		}
	}
}

// figureNear gives the index of the first figure within reach of i, in a direction and in the same sentence, or -1.
func (p *prose) figureNear(i, step, reach int, fits func(*cells.Figure) bool) int {
	for j := i + step; j >= 0 && j < len(p.words) && abs(j-i) <= reach && p.words[j].sentence == p.words[i].sentence; j += step {
		if f := p.words[j].Figure; f != nil && !p.used[j] && !p.isSetting(j) && fits(f) {
			return j
		}
	}
	return -1
}

func anyFigure(f *cells.Figure) bool { return f.Unit != "x" && !f.Signed }

// findJoined finds the pairs that a word or an arrow joins.
func (p *prose) findJoined() {
	for i, w := range p.words {
		if old, ok := formerly(w.Figure, p.rows[w.at].Style); ok {
			p.add(i, i, [2]*cells.Figure{&old, w.Figure}, [2]string{Before, After})
			continue
		}
		old, next, ordered := p.joinedBy(i)
		if old < 0 || next < 0 {
			continue
		}
		names, guessed := [2]string{Before, After}, false
		if !ordered {
			names = p.namesOf(old, next)
		}
		if names[0] == First {
			names = p.guessOrder(old, next, !isVersus(w.Token))
			guessed = names[0] != First
		}
		if g := p.add(old, next, [2]*cells.Figure{p.words[old].Figure, p.words[next].Figure}, names); guessed {
			g.Traits.Directed, g.Traits.Guessed = false, true
		}
	}
}

// joinedBy gives the figures that a word joins, or -1, and reports whether it tells which is the earlier.
func (p *prose) joinedBy(i int) (old, next int, ordered bool) {
	const hedge, aside = 3, 9
	w, previous := p.words[i], p.words[max(0, i-1)].plain
	switch {
	case w.plain == "to":
		old, next = p.around(i, aside, hedge)
		if from := p.startOf(i, next); from >= 0 {
			return from, next, true
		}
		bracketed := old > 0 && old == i-1 && strings.HasSuffix(p.words[old-1].Text, "(")
		// In "gains up to 25% and costs up to 15%" each is a bound.
		if old >= 0 && (previous == "down" || previous == "up" || bracketed) && !p.follows(old, "to") {
			return old, next, true
		}
		return p.comparedWith(i, next), next, false
	case w.plain == "from" || w.plain == "of" && previous == "instead" || w.plain == "than" && previous == "rather":
		if next, old = p.around(i, 5, hedge); next >= 0 && (w.plain != "from" || p.follows(next, "to") || p.endsChange(i, old)) {
			return old, next, true
		}
	case w.IsArrow():
		old, next = p.around(i, 2, 2)
		return old, next, true
	case isVersus(w.Token) || w.plain == "against":
		old, next = p.around(i, aside, 5)
		return old, next, false
	}
	return -1, -1, false
}

// around gives the figure soon after a word, and a like one before it.
func (p *prose) around(i, back, ahead int) (left, right int) {
	if right = p.figureNear(i, 1, ahead, anyFigure); right < 0 {
		return -1, -1
	}
	next := p.words[right].Figure
	if left = p.figureNear(i, -1, back, func(f *cells.Figure) bool { return sameUnit(f, next) && f.Unit != "" }); left < 0 {
		left = p.figureNear(i, -1, min(back, 4), func(f *cells.Figure) bool { return areAlike(f, next) })
	}
	return left, right
}

func sameUnit(a, b *cells.Figure) bool {
	_, alike := vocab.Conversion(a.Unit, b.Unit)
	return alike && areAlike(a, b)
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

// follows reports whether a figure comes right after a word, but for a hedge such as "about".
func (p *prose) follows(i int, lead string) bool {
	return slices.ContainsFunc(p.words[max(0, i-3):i], func(w word) bool { return w.plain == lead })
}

// endsChange detects the "down from 47 ns" after a result, which no "to" goes on from.
func (p *prose) endsChange(from, old int) bool {
	goesOn := old >= 0 && old+1 < len(p.words) && p.words[old+1].plain == "to"
	return (p.words[from-1].plain == "down" || p.words[from-1].plain == "up") && !goesOn
}

func (p *prose) comparedWith(i, next int) int {
	if next < 0 || i == 0 || p.words[i-1].plain != "compared" && p.words[i-1].plain != "opposed" {
		return -1
	}
	return p.figureNear(i, -1, 14, func(f *cells.Figure) bool { return sameUnit(f, p.words[next].Figure) })
}

func (p *prose) text(from, to int) string {
	var text strings.Builder
	for _, w := range p.words[from : to+1] {
		if w.Gap != region.Joined && text.Len() > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(w.Text)
	}
	return text.String()
}

// spot is a word of a paragraph.
type spot struct {
	*prose
	i int
}

func (s spot) word() word       { return s.words[s.i] }
func (s spot) row() *region.Row { return &s.rows[s.word().at] }

// bounds gives the first and the last word of the spot's sentence.
func (s spot) bounds() (start, end int) {
	start, end = s.i, s.i
	for start > 0 && s.words[start-1].sentence == s.word().sentence {
		start--
	}
	for end+1 < len(s.words) && s.words[end+1].sentence == s.word().sentence {
		end++
	}
	return start, end
}

func (p *prose) add(a, b int, figures [2]*cells.Figure, names [2]string) *Grid {
	return p.join(spot{p, a}, spot{p, b}, figures, names)
}

// join makes a grid of two figures, of which the later is in this paragraph.
func (p *prose) join(a, b spot, figures [2]*cells.Figure, names [2]string) *Grid {
	from, to := a, b
	if a.prose == b.prose && a.i > b.i {
		from, to = b, a
	}
	g := &Grid{Form: fmt.Sprint(Sentence, from.word().at, ":", from.i)}
	g.First, g.Last, g.Reader = from.word().at, to.word().at, Sentence
	start, end := from.bounds()
	g.addPair(pair{figures, names, from.subject(start, from.i), [2]*region.Row{a.row(), b.row()}})
	for k, s := range []spot{a, b} {
		for _, run := range slices.Backward(s.runs[s.i]) {
			g.Observations[k].Runs = slices.Insert(g.Observations[k].Runs, 0, newRun(run.Value, s.row().Number, run.Note()))
		}
	}
	if g.Traits.Wording = from.text(start, end); from.prose != to.prose || to.i > end {
		g.Traits.Wording += " " + to.text(to.bounds())
	}
	g.Traits.Lead = from.text(max(start, from.i-leadWords), from.i)
	a.used[a.i], b.used[b.i] = true, true
	p.grids, p.sentences = append(p.grids, g), append(p.sentences, to.word().sentence)
	return g
}

// isSetting detects the number of "depth=8".
func (p *prose) isSetting(i int) bool {
	w := p.words[i]
	return i > 0 && w.Gap == region.Joined && strings.HasSuffix(p.words[i-1].Text, "=") && w.Figure.Unit == "" && cells.IsRound(w.Figure.Value)
}

// followsKnob detects the figure of "a timeout of 100 us".
func (p *prose) followsKnob(i int) bool {
	return vocab.NamesKnob(vocab.Words(p.text(max(0, i-2), i)))
}
