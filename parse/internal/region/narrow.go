package region

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// mendNarrowSentences takes for prose the lines of a sentence that was broken short of a mailer's width, as by hand.
// Alone, each has too few words to pass for prose.
func mendNarrowSentences(paragraph []Row) {
	for start := 0; start < len(paragraph); {
		end := start + 1
		for end < len(paragraph) && paragraph[end-1].flowsInto(&paragraph[end]) {
			end++
		}
		if stretch := paragraph[start:end]; len(stretch) > 1 && isSentenceOnFigures(stretch) && !isList(stretch) {
			for i := range stretch {
				stretch[i].Kind = Prose
			}
		}
		start = end
	}
}

func (r *Row) flowsInto(below *Row) bool {
	return r.isFlowing() && below.isFlowing() && r.Tokens[0].Left == below.Tokens[0].Left && !endsSentence(r.Tokens[len(r.Tokens)-1])
}

// isFlowing reports whether a row has none of the marks of a table, a command or a labelled result.
func (r *Row) isFlowing() bool {
	return len(r.Tokens) > 0 && r.Kind != Taken && !r.Command && r.Indent() == 0 && r.Gutters() == 0 && !strings.ContainsAny(r.Text, ":=>")
}

// isSentenceOnFigures detects a capital, small words, figures to compare and a full stop. With fewer figures, the lines may be headings.
func isSentenceOnFigures(rows []Row) bool {
	const fewestSmallWords, fewestFigures = 3, 2
	last := rows[len(rows)-1].Tokens
	if !rows[0].opensWithCapital() || !endsSentence(last[len(last)-1]) {
		return false
	}
	small, figures := 0, 0
	for i := range rows {
		for _, token := range rows[i].Tokens {
			if token.Figure != nil {
				figures++
			} else if isSmallWord(token) {
				small++
			}
		}
	}
	return small >= fewestSmallWords && figures >= fewestFigures
}

func (r *Row) opensWithCapital() bool {
	first, _ := utf8.DecodeRuneInString(r.Tokens[0].Text)
	return unicode.IsUpper(first)
}

// isList detects lines of which several start with a figure, end in one, or open with a capital and hold one.
func isList(rows []Row) bool {
	leading, trailing, capitals := 0, 0, 0
	for i := range rows {
		tokens := rows[i].Tokens
		if tokens[0].Figure != nil {
			leading++
		}
		if tokens[len(tokens)-1].Figure != nil {
			trailing++
		}
		if rows[i].Kind == Results && rows[i].opensWithCapital() {
			capitals++
		}
	}
	return max(leading, trailing, capitals) > 1
}
