package grid

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/memo"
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
	// recalled marks the figures that have their unit from an earlier clause.
	recalled map[int]bool
	// runs has the figures that lead up to the last of a list.
	runs map[int][]*cells.Figure
	// grids has those whose last figure is here, by the index of that figure.
	grids map[int]*Grid
	// joined has the sides of each.
	joined map[int][]side
}

// cutSentences finds results that stand only in prose: "from 12 s to 9 s", or a figure in a clause for each side.
// The surer ways to set figures against each other come first, and each takes its figures for good.
func cutSentences(page *region.Layout) []*Grid {
	var paragraphs []*prose
	var statements []statement
	joined := 0
	for p := range paragraphsOf(page.Rows) {
		p.findRespective()
		for i := range p.words {
			p.joinChangeAt(i)
		}
		for i := range p.words {
			p.joinContrastAt(i)
		}
		if own := p.statements(); len(own)+len(p.grids) > 0 {
			paragraphs, statements, joined = append(paragraphs, p), append(statements, own...), joined+len(p.grids)
		}
		if joined > mostSentences {
			break
		}
	}
	for _, s := range statements {
		s.findConditioned(3)
		s.findOpposed()
	}
	findParallel(statements)
	for _, s := range statements {
		s.findConditioned(2)
	}
	// A clause that names its side may rather answer a figure that is still free.
	findSteps(paragraphs, func(c clause) bool { return c.lean == vocab.Neither })
	findRecalled(statements)
	findSteps(paragraphs, func(clause) bool { return true })
	var all []*Grid
	for _, p := range paragraphs {
		all = append(all, p.finish()...)
	}
	countStrays(paragraphs)
	if len(all) > mostSentences {
		return withRestLeftOut(all, page.Rows)
	}
	return all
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

// bracketedRival finds "(12 -> 9)" and "(vs 12 s)", which must not pass for a remark on the figure before them.
var bracketedRival = regexp.MustCompile(`[ \w]\((?:[^()]*(?:->|=>|→|\bvs\b|\bversus |\bcompared |\binstead of |\d ?[\w/%µ]* (?:down |up )?to (?:~|around |about |roughly |only |just )?\d)|~?\d[^()]* (?:before|previously|with|without)\b|(?i:old|before|was|base\w*):? ~?\d[^()]*\b(?i:new|after|now|patched):? ~?\d)`)

// openBracket parts a bracket from what stands before it, and keeps the length of the text.
func openBracket(match string) string {
	if match[0] == ' ' {
		return "\t" + match[1:]
	}
	return match[:1] + "\t" + match[2:]
}

func withRivalsOpened(text string) string {
	if !strings.Contains(strings.ReplaceAll(text, "()", ""), "(") {
		return text
	}
	return bracketedRival.ReplaceAllStringFunc(text, openBracket)
}

// boundOfChange finds the marks of "from >2 s to <1 s" and of "to +350k", which else hide the figure or sign it.
var boundOfChange = memo.Regexp(`(?:from|to|took|takes) [<>]\d|to \+[\d.]+ ?[kKMG]`)

func withBoundsAsEstimates(text string) string {
	// Two upper bounds, or two lower ones, do not say which figure is the greater.
	has := func(part string) bool { return strings.Contains(text, part) }
	if !has(" <") && !has(" >") && !has("to +") || has("from <") && has("to <") || has("from >") && has("to >") {
		return text
	}
	return boundOfChange().ReplaceAllStringFunc(text, asEstimate.Replace)
}

var asEstimate = strings.NewReplacer("<", "~", ">", "~", "+", "~")

func newProse(rows []region.Row, first, end int) *prose {
	p := &prose{rows: rows, used: map[int]bool{}, recalled: map[int]bool{}, runs: map[int][]*cells.Figure{}, grids: map[int]*Grid{}, joined: map[int][]side{}}
	var text strings.Builder
	var ends []int
	for _, row := range rows[first:end] {
		text.WriteString(strings.TrimSpace(row.Text) + " ")
		ends = append(ends, text.Len())
	}
	sentence, at := 0, first
	tokens := region.Tokenize(withBoundsAsEstimates(withRivalsOpened(text.String())), rows[first].Style)
	p.words = make([]word, 0, len(tokens))
	for _, token := range tokens {
		line, _ := slices.BinarySearch(ends, token.Start+1)
		if startsItem := first+line > at && rows[first+line].Indent() > 0 && token.Figure == nil; startsItem {
			sentence++
		}
		at = first + line
		if token.Figure != nil && isBusAddress(token.Text) {
			token.Figure = nil
		}
		plain := strings.ToLower(strings.Trim(token.Text, punctuation))
		p.words = append(p.words, word{token, plain, at, sentence})
		if endsIn(token.Text, ".!?") && !isVersus(token) && plain != "e.g" && plain != "i.e" && plain != "approx" && plain != "ca" {
			sentence++
		}
	}
	p.dropDifferences()
	p.completeUnits()
	p.gatherRuns()
	return p
}

const punctuation = ".,;:()!?\"'"

func endsIn(text, marks string) bool { return strings.ContainsAny(text[len(text)-1:], marks) }

// beside gives the plain word at a distance from another, or nothing where the sentence ends before.
func (p *prose) beside(i, distance int) string {
	if !p.inSentence(i, i+distance) {
		return ""
	}
	return p.words[i+distance].plain
}

func (p *prose) inSentence(i, j int) bool {
	return j >= 0 && j < len(p.words) && p.words[j].sentence == p.words[i].sentence
}

// finish gives the grids in order, and counts for each the like results of its sentence that are in none.
func (p *prose) finish() []*Grid {
	const mostCounted = 8
	left := map[int][]*cells.Figure{}
	for i, w := range p.words {
		if w.Figure != nil && !p.used[i] && !w.Figure.IsChange() && w.Figure.Unit != "" && !p.isGiven(i) && len(left[w.sentence]) < mostCounted {
			left[w.sentence] = append(left[w.sentence], w.Figure)
		}
	}
	var all []*Grid
	for _, i := range slices.Sorted(maps.Keys(p.grids)) {
		g := p.grids[i]
		for _, figure := range left[p.words[i].sentence] {
			if _, alike := vocab.Conversion(figure.Unit, g.Observations[0].Metric.Unit); alike && !restates(figure, p.joined[i]) {
				g.Traits.Unused++
			}
		}
		all = append(all, g)
	}
	return all
}

func sameUnit(a, b *cells.Figure) bool {
	_, alike := vocab.Conversion(a.Unit, b.Unit)
	return alike && areAlike(a, b)
}

// follows reports whether a figure comes right after a word, but for a hedge such as "about".
func (p *prose) follows(i int, lead string) bool {
	return slices.ContainsFunc(p.words[max(0, i-3):i], func(w word) bool { return w.plain == lead })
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
	const reach = 120
	start, end = s.i, s.i
	for s.i-start < reach && s.inSentence(s.i, start-1) {
		start--
	}
	for end-s.i < reach && s.inSentence(s.i, end+1) {
		end++
	}
	return start, end
}

// The words that lead up to a figure are at most this many.
const leadWords = 7

// side is a clause with the name under which its figure is compared.
type side struct {
	clause
	name string
}

// join makes a grid of the sides, which come in the order of the comparison.
func join(sides ...side) *Grid {
	inText := slices.SortedFunc(slices.Values(sides), func(a, b side) int { return cmp.Or(a.word().at-b.word().at, a.i-b.i) })
	first, last := inText[0], inText[len(inText)-1]
	g := &Grid{Form: fmt.Sprint(Sentence, first.word().at, ":", first.i)}
	g.First, g.Last, g.Reader = first.word().at, last.word().at, Sentence
	g.Traits.Directed, g.Traits.Unnamed = sides[0].name == Before, sides[0].name == First
	title, unit := rowFacet(titleOf(inText)), cmp.Or(sides[0].figure.Unit, sides[1].figure.Unit)
	for k, s := range sides {
		g.addSide(s.row(), title, s.name, s.figure, unit)
		for _, run := range slices.Backward(s.runs[s.i]) {
			g.Observations[k].Runs = slices.Insert(g.Observations[k].Runs, 0, newRun(run.Value, s.row().Number, run.Note()))
		}
		if s.used[s.i] = true; s.isCost(s.i) {
			g.Observations[k].Metric.Better = bench.Lower
		}
	}
	start, end := first.bounds()
	if g.Traits.Wording = first.text(start, end); first.prose != last.prose || last.i > end {
		g.Traits.Wording += " " + last.text(last.bounds())
	}
	g.Traits.Lead = first.text(max(start, first.i-leadWords), first.i)
	last.grids[last.i], last.joined[last.i] = g, sides
	return g
}
