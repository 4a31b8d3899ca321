package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// sectionAbove finds a label of a few lines between the header and the first row. It gives the line above the two as well, or -1.
func (t *tabler) sectionAbove(first int) (section string, header int) {
	const mostLines = 3
	at := t.above(first)
	for lines := 0; lines < mostLines && at >= 0 && t.isLabel(at) && t.rows[at].Tokens[0].Left <= t.rows[first].Tokens[0].Left+2; lines++ {
		if lines > 0 && !t.staysInStub(at, first) {
			break
		}
		section, at = joinWords(t.labelAt(at), section), t.above(at)
		if at >= 0 && t.mayNameColumns(at) && (lines == 0 || t.rows[at].Tokens[0].Left > t.rows[first].Tokens[0].Right) {
			return section, at
		}
	}
	return "", t.above(first)
}

// staysInStub reports whether a line ends before the first figure of a row.
func (t *tabler) staysInStub(at, row int) bool {
	figure := slices.IndexFunc(t.rows[row].Tokens, func(token region.Token) bool { return token.Measured })
	tokens := t.rows[at].Tokens
	return figure > 0 && tokens[len(tokens)-1].Right < t.rows[row].Tokens[figure].Left
}

func (t *tabler) mayNameColumns(at int) bool {
	row := &t.rows[at]
	// "4k blocks" is a name, though its line seems to hold results.
	isNumberedName := func(f field) bool { return f.isText() && startsWithDigit(f) }
	return (row.Gutters() > 0 || t.isDelimitedHeader(at)) && (row.Kind == region.Text || row.Kind == region.Results && count(t.split(row), isNumberedName) > 1)
}

// namesAgain detects a line that repeats the names of a header, whatever its corner says, and so opens the next table.
func (t *tabler) namesAgain(at, header int) bool {
	own, names := t.rows[at].Tokens, t.rows[header].Tokens
	if len(own) < 2 || len(names) < 2 || t.rows[header].Kind != region.Text || t.rows[header].Gutters() == 0 {
		return false
	}
	return slices.EqualFunc(own[len(own)-2:], names[len(names)-2:], func(a, b region.Token) bool { return a.Text == b.Text && a.Figure == nil }) &&
		!slices.ContainsFunc(own, func(token region.Token) bool { return token.Measured && token.Gap >= region.Gutter })
}

// leavesSection detects a row that is set as far out as the label of a section, whose own rows were set in.
func (t *tabler) leavesSection(label, last, row int) bool {
	left := func(at int) int { return t.rows[at].Tokens[0].Left }
	return last > label && left(last) > left(label) && left(row) <= left(label) && t.rows[row].Tokens[0].Figure == nil == (t.rows[label].Tokens[0].Figure == nil) &&
		!vocab.LeanOf(t.rows[label].Text).Strong() && !strings.HasSuffix(t.rows[label].Text, ":") && last == label+1
}

// qualifiesLabel detects words in brackets below the label of a row. Unless they are set in, they may head the rows that follow.
func (t *tabler) qualifiesLabel(at int, section string) bool {
	row, above := &t.rows[at], &t.rows[at-1]
	if above.Kind != region.Results || row.Tokens[0].Text[0] != '(' || !strings.HasSuffix(row.Text, ")") || !t.staysInStub(at, at-1) {
		return false
	}
	indent := row.Tokens[0].Left - above.Tokens[0].Left
	return indent > 0 || indent == 0 && !strings.HasPrefix(section, "(") && at > 1 && t.rows[at-2].Kind != region.Results
}
