// Package region takes the first look at a text. It cuts the lines that may hold
// figures into tokens, settles how numbers are written, and tells results from the
// headings and the prose around them.
package region

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Kind is what a row looks like. A table may still take a Text row as its header or as one of its rows.
type Kind uint8

// The kinds of row.
const (
	Blank   Kind = iota
	Taken        // set aside, or printed by a known tool
	Rule         // a drawn line
	Text         // a heading, a header or a command, whatever numbers it holds
	Prose        // part of a sentence
	Results      // holds a figure that reads like a result
)

// Row is a line with its tokens.
type Row struct {
	lines.Line
	Kind Kind
	// Tokens are cut from Text, which has lost its markup. Far from any digit there are none.
	Tokens []Token
	Style  cells.Style
	// Command marks a line that was typed at a prompt.
	Command bool
	// Header marks a line whose numbers name the columns below it.
	Header bool
	// Indexed marks a header whose "#" stands over the numbers of its rows, and is no comment mark.
	Indexed bool
}

// Span gives the text from one token to another, inclusive.
func (r *Row) Span(first, last int) string {
	if first > last {
		return ""
	}
	return r.Text[r.Tokens[first].Start:r.Tokens[last].End]
}

// Gutters counts the wide gaps inside the row.
func (r *Row) Gutters() int {
	count := 0
	for i := 1; i < len(r.Tokens); i++ {
		if gap := r.Tokens[i].Gap; gap == Bar || gap == Gutter && !endsSentence(r.Tokens[i-1]) {
			count++
		}
	}
	return count
}

func endsSentence(token Token) bool {
	return strings.ContainsAny(token.Text[len(token.Text)-1:], ".?!") && !strings.HasSuffix(token.Text, "..")
}

// Layout is the rows of a text.
type Layout struct {
	Rows []Row
	// wording marks the rows that may be headings or prose, and not pieces of a table.
	wording []bool
}

// New looks at the lines that no known tool printed.
func New(text []lines.Line, tools []found.Block) *Layout {
	p := &Layout{Rows: make([]Row, len(text))}
	for i, line := range text {
		p.Rows[i] = Row{Line: line, Kind: kindAtAGlance(line)}
	}
	for _, block := range tools {
		for i := block.First; i <= block.Last; i++ {
			p.Rows[i].Kind = Taken
		}
	}
	paragraphs := p.paragraphs()
	settleStyles(paragraphs)
	for _, paragraph := range paragraphs {
		drawBars(paragraph)
		for i := range paragraph {
			paragraph[i].tokenize()
		}
		dropStamps(paragraph)
		followRulers(paragraph)
	}
	joinSpacedThousands(p.Rows)
	demoteVersions(p.Rows)
	demoteHeaders(p.Rows)
	markIndexes(p.Rows)
	demoteKeys(paragraphs)
	demoteSectionNumbers(paragraphs)
	readMinutes(p.Rows)
	for _, paragraph := range paragraphs {
		classify(paragraph)
	}
	promoteTwins(p.Rows)
	shareMarks(p.Rows)
	promoteRuns(p.Rows)
	promoteSides(p.Rows)
	promoteItems(p.Rows)
	markSweeps(p.Rows)
	demoteTitles(p.Rows)
	demoteLabels(p.Rows)
	p.wording = make([]bool, len(p.Rows))
	for i := range p.Rows {
		row := &p.Rows[i]
		p.wording[i] = row.Kind == Prose || row.Kind == Text && (row.Gutters() < 2 || row.isLooseItem() || row.Command || strings.HasSuffix(row.Text, ":"))
		if row.Unpicked && row.Kind != Blank {
			row.Kind, row.Tokens = Taken, nil
		}
	}
	return p
}

// isLooseItem detects an item of a list that was typed with double spaces here and there.
func (r *Row) isLooseItem() bool {
	const fewestWords = 6
	return len(r.Tokens) > fewestWords && r.Indent() > 0 && !strings.Contains(strings.TrimSpace(r.Text), "   ") && !strings.ContainsAny(r.Text, "\t|")
}

func kindAtAGlance(line lines.Line) Kind {
	switch {
	case line.Blank():
		return Blank
	case line.Aside != "":
		return Taken
	case strings.HasPrefix(strings.TrimSpace(line.Text), "```") && !strings.Contains(strings.TrimSpace(line.Text), " "):
		return Blank
	case !vocab.HasDigit(line.Text) && !vocab.HasLetter(line.Text):
		return Rule
	}
	return Text
}

func (r *Row) tokenize() {
	if r.Kind == Text {
		r.Text = withStatisticsFirst(withoutRepeatedNames(withoutMarkup(r.Text)))
		r.Tokens = Tokenize(r.Text, r.Style)
	}
}

// paragraphs gives the stretches between blank lines that hold a digit, or stand right above one that does.
func (p *Layout) paragraphs() [][]Row {
	var all [][]Row
	var above []Row
	for start := 0; start < len(p.Rows); {
		end, digits := start, false
		for ; end < len(p.Rows) && p.Rows[end].Kind != Blank && p.Rows[end].Depth == p.Rows[start].Depth; end++ {
			digits = digits || p.Rows[end].Kind == Text && vocab.HasDigit(p.Rows[end].Text)
		}
		switch {
		case digits && above != nil:
			all, above = append(all, above, p.Rows[start:end]), nil
		case digits:
			all = append(all, p.Rows[start:end])
		case end > start:
			above = p.Rows[start:end]
		}
		start = max(end, start+1)
	}
	return all
}
