package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// classify tells the prose, the results and the headings of a paragraph apart.
func classify(paragraph []Row) {
	for i := range paragraph {
		row := &paragraph[i]
		if row.Kind != Text || len(row.Tokens) == 0 {
			continue
		}
		command := outline.IsCommand(strings.TrimSpace(row.Text)) && !row.endsInOwnTime()
		row.Command = command
		switch {
		case !command && (row.readsAsProse() && !row.startsWithResult(paragraph[:i]) || i > 0 && row.goesOnFrom(&paragraph[i-1])):
			row.Kind = Prose
		case command && !slices.ContainsFunc(row.Tokens, Token.IsArrow), row.isDecorated():
		case row.markMeasured():
			row.Kind = Results
		}
	}
	mendSentences(paragraph)
	mendNarrowSentences(paragraph)
	mendLists(paragraph)
	findHeadings(paragraph)
}

// mendSentences takes a line for prose that only looks like a result, where a sentence runs into it or out of it.
func mendSentences(paragraph []Row) {
	for i := 1; i < len(paragraph); i++ {
		above, row := &paragraph[i-1], &paragraph[i]
		if above.Kind == Prose && row.Kind == Results && above.runsInto(row) {
			row.Kind = Prose
		}
		if above.Kind == Results && (row.Kind == Prose || row.Kind == Results) && above.breaksOff() && above.runsInto(row) {
			above.Kind, row.Kind = Prose, Prose
		}
		if above.pointsAt(row) || row.pointsOnFrom(above) {
			above.Kind, row.Kind = Prose, Prose
		}
	}
}

// mendLists takes a wordy item for a result, where the item beside it is one and ends alike.
func mendLists(paragraph []Row) {
	for i := 1; i < len(paragraph); i++ {
		above, row := &paragraph[i-1], &paragraph[i]
		if above.Kind == Results && row.Kind == Prose && row.endsLike(above) && row.markMeasured() {
			row.Kind = Results
		}
		if above.Kind == Prose && row.Kind == Results && above.endsLike(row) && above.markMeasured() {
			above.Kind = Results
		}
	}
}

// endsLike reports whether two items, or two lines of which one has a full stop, both end in a colon and a time or a rate, in one unit.
func (r *Row) endsLike(other *Row) bool {
	unit := r.unitAfterColon()
	areItems := r.Indent() > 0 && r.Tokens[0].Text == other.Tokens[0].Text || r.Tokens[len(r.Tokens)-1].Text == "." && r.Indent()+other.Indent() == 0
	return IsSpeed(unit) && unit == other.unitAfterColon() && areItems
}

func (r *Row) unitAfterColon() string {
	at := r.afterLabel()
	if at == r.Indent() || at < len(r.Tokens)-2 || r.Tokens[at].Figure == nil {
		return ""
	}
	return r.Tokens[at].Figure.Unit
}

// breaksOff detects a line that ends in a word which needs a next one.
func (r *Row) breaksOff() bool {
	last := r.Tokens[len(r.Tokens)-1].Text
	// The "after" of "12 s before -> 9 s after" needs none.
	if last == "after" && slices.ContainsFunc(r.Tokens, Token.IsArrow) && r.Tokens[len(r.Tokens)-2].Figure != nil {
		return false
	}
	return len(r.Tokens) > 3 && (vocab.IsGrammar(last) || last == "vs" || last == "vs.")
}

// pointsAt detects "12 s ->" above "9 s on the rig", which are no two items of a list.
func (r *Row) pointsAt(below *Row) bool {
	last := len(r.Tokens) - 1
	if r.Kind != Results || last < 1 || !r.Tokens[last].IsArrow() || r.Tokens[last-1].Figure == nil {
		return false
	}
	return (below.Kind == Results || below.Kind == Prose) && below.Tokens[0].Figure != nil && r.Gutters()+below.Gutters() == 0 &&
		slices.ContainsFunc(below.Tokens, func(t Token) bool { return vocab.IsGrammar(t.Text) })
}

// pointsOnFrom detects "-> 9 s)" below "(12 s", where the line broke inside the brackets.
func (r *Row) pointsOnFrom(above *Row) bool {
	if len(r.Tokens) < 2 || len(above.Tokens) == 0 || !r.Tokens[0].IsArrow() || r.Tokens[1].Figure == nil {
		return false
	}
	return above.Tokens[len(above.Tokens)-1].Figure != nil && strings.Count(above.Text, "(") > strings.Count(above.Text, ")")
}

// runsInto reports whether the row below goes on with this one's sentence.
func (r *Row) runsInto(below *Row) bool {
	if below.Gutters() > 0 || below.Indent() > 0 || len(r.Text)+len(below.Tokens[0].Text) < shortestWrapped {
		return false
	}
	last, first := r.Tokens[len(r.Tokens)-1], below.Tokens[0]
	isOpen := !endsSentence(last) && !strings.HasSuffix(last.Text, ":")
	goesOn := vocab.IsGrammar(first.Text) || first.Text[0] == '(' && last.Figure != nil || first.IsArrow() && last.Figure != nil
	return r.breaksOff() && (slices.ContainsFunc(below.Tokens, endsSentence) || below.breaksOff()) || isOpen && goesOn && first.Left <= r.Tokens[0].Left+2
}

// A line of prose that is shorter than this was not wrapped.
const shortestWrapped = 52

func (r *Row) readsAsProse() bool {
	words, fillers, figures := 0, 0, 0
	for _, token := range r.Tokens {
		switch {
		case token.Figure != nil:
			figures++
		case vocab.HasLetter(token.Text):
			words++
			if isSmallWord(token) {
				fillers++
			}
		}
	}
	justified := fillers >= 2 && figures < 3 && !strings.ContainsAny(r.Text, "\t|") && !strings.Contains(strings.TrimSpace(r.Text), "   ")
	const longLine = 6
	if fillers >= longLine && words > 4*figures && !strings.ContainsAny(r.Text, "\t|") && !strings.Contains(strings.TrimSpace(r.Text), "    ") && endsSentence(r.Tokens[len(r.Tokens)-1]) {
		return true
	}
	if words < 4 && !r.endsChangeInProse() || r.Gutters() > 0 && (words < 9 || r.Gutters() > 1 && !justified) || r.endsInLabelledFigure() {
		return false
	}
	stops := endsSentence(r.Tokens[len(r.Tokens)-1])
	return fillers >= 3 && words >= 7 || fillers >= 1 && stops && words > figures || fillers >= 2 && words >= 6 && len(r.Text) >= shortestWrapped
}

// endsChangeInProse detects "from 12 s down to 9 s.", the last line of a sentence.
func (r *Row) endsChangeInProse() bool {
	return r.Tokens[0].Text == "from" && slices.ContainsFunc(r.Tokens, func(t Token) bool { return t.Text == "to" })
}

func isSmallWord(token Token) bool {
	return vocab.IsGrammar(strings.ToLower(strings.Trim(token.Text, ".,;:()")))
}

// startsWithResult detects "12 s for a scan of the whole table", which is a line of a list unless prose leads to it.
func (r *Row) startsWithResult(above []Row) bool {
	figure := r.Tokens[r.Indent()].Figure
	return figure != nil && IsSpeed(figure.Unit) && (len(above) == 0 || above[len(above)-1].Kind != Prose || strings.HasSuffix(above[len(above)-1].Text, ":"))
}

// endsInLabelledFigure detects "time to the first byte of the reply: 12 ms", however wordy its label.
func (r *Row) endsInLabelledFigure() bool {
	if r.listsRunsAfterLabel() || r.listsKeyedFigures() {
		return true
	}
	for i := len(r.Tokens) - 1; i > 0 && i >= len(r.Tokens)-5; i-- {
		if r.Tokens[i].Figure != nil && (strings.HasSuffix(r.Tokens[i-1].Text, ":") || r.Tokens[i-1].Text == "=" && IsSpeed(r.Tokens[i].Figure.Unit) && i == len(r.Tokens)-1) {
			return !endsSentence(r.Tokens[len(r.Tokens)-1])
		}
		if r.Tokens[i].Figure != nil && r.Tokens[i-1].Text == "=" && IsSpeed(r.Tokens[i].Figure.Unit) && strings.Count(r.Text, " = ") > 1 {
			return true
		}
	}
	return false
}

// endsInOwnTime detects "rev-list --all: 12.5 ms", where a command is the label of its result.
func (r *Row) endsInOwnTime() bool {
	last := len(r.Tokens) - 1
	figure := r.Tokens[last].Figure
	isSetOff := r.Tokens[last].Gap >= Gutter || last > 0 && strings.Trim(r.Tokens[last-1].Text, "=.-") == ""
	return last > 0 && figure != nil && IsSpeed(figure.Unit) && !cells.IsRound(figure.Value) && r.Tokens[last].Gap != Joined &&
		(strings.HasSuffix(r.Tokens[last-1].Text, ":") || isSetOff && !strings.ContainsAny(r.Tokens[0].Text, "$#"))
}

// goesOnFrom detects the short last line of a wrapped sentence.
func (r *Row) goesOnFrom(above *Row) bool {
	if above.Kind != Prose || len(above.Text)+len(r.Tokens[0].Text) < shortestWrapped || r.Gutters() > 0 || r.endsInLabelledFigure() || r.isTerseResult() {
		return false
	}
	if r.Tokens[0].Left < above.Tokens[0].Left && strings.HasSuffix(r.Text, ":") {
		return false
	}
	last := above.Tokens[len(above.Tokens)-1]
	bullet := slices.Contains([]string{"-", "*", "+"}, r.Tokens[0].Text)
	if strings.HasSuffix(last.Text, ":") || bullet || r.Tokens[0].Left > above.Tokens[0].Left+3 {
		return false
	}
	return !endsSentence(last) && (len(r.Tokens) > 1 || strings.HasSuffix(r.Text, ".")) || len(r.Tokens) > 5 && endsSentence(r.Tokens[len(r.Tokens)-1])
}

// isDecorated detects a heading by its colon or its ornaments.
func (r *Row) isDecorated() bool {
	text := strings.TrimSpace(r.Text)
	if strings.HasSuffix(text, ":") || strings.HasSuffix(text, ": {") || lines.KernelRelease(text) != "" {
		return true
	}
	// A line in brackets is an aside, whatever figures it holds.
	if text[0] == '(' && strings.IndexByte(text, ')') == len(text)-1 && len(r.Tokens) > 4 && r.Tokens[0].Figure == nil && len(r.Tokens[0].Text) > 1 {
		return true
	}
	if text[0] == '[' && strings.IndexByte(text, ']') == len(text)-1 || text[0] == '<' && len(text) > 2 && strings.IndexByte(text, '>') == len(text)-1 {
		lone, _ := cells.Parse(text[1:len(text)-1], r.Style)
		isList := strings.Contains(text, ", ") || len(strings.Fields(text)) > 4
		return (!isList || vocab.HasLetter(text)) && (!IsSpeed(lone.Unit) || lone.Whole)
	}
	return r.Gutters() < 2 && len(text) > 3 && (text[:2] == "==" && text[2] != '>' || text[:2] == "##" || text[:2] == "--" && text[2] != '>' && (strings.HasSuffix(text, "-") || !r.endsInLabelledFigure() && !strings.Contains(text, " = ")))
}

// listsRunsAfterLabel detects "samples: [7272.3, 7634.7, 7380.7]", whatever follows.
func (r *Row) listsRunsAfterLabel() bool {
	const fewest = 3
	start, runs := r.afterLabel(), 0
	for _, token := range r.Tokens[start:] {
		if token.Figure != nil && !cells.IsRound(token.Figure.Value) {
			runs++
		} else if token.Text != "," && token.Text != "[" {
			break
		}
	}
	return start > r.Indent() && runs >= fewest
}

// isTerseResult detects a line with a measured figure and none of the small words and stops that prose has.
func (r *Row) isTerseResult() bool {
	measured := false
	for _, token := range r.Tokens {
		if vocab.IsGrammar(token.Text) || token.IsArrow() || endsSentence(token) {
			return false
		}
		measured = measured || token.Figure != nil && !token.Figure.IsChange() && token.Figure.Value > 1000*token.Figure.Step && !cells.IsRound(token.Figure.Value)
	}
	return measured && strings.ContainsAny(r.Text, ":=")
}

// listsKeyedFigures detects "patched: mean: 2.9, sd: 0.1.", in which each of several figures has a key and the last ends the line.
func (r *Row) listsKeyedFigures() bool {
	keyed := 0
	for i, token := range r.Tokens {
		if token.Figure != nil && (i == 0 || !strings.HasSuffix(r.Tokens[i-1].Text, ":")) {
			return false
		}
		if token.Figure != nil {
			keyed++
		}
		if token.Figure != nil && token.Figure.Spread != nil {
			keyed++
		}
	}
	return keyed > 1 && r.Tokens[len(r.Tokens)-2].Figure != nil
}
