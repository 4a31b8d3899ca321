package grid

import (
	"iter"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A longer stretch of prose is read in pieces.
const longestParagraph = 40

// paragraphsOf gives the stretches of prose that hold figures.
func paragraphsOf(rows []region.Row) iter.Seq[*prose] {
	return func(yield func(*prose) bool) {
		for at := 0; at < len(rows); at++ {
			if rows[at].Kind != region.Prose && !isWordy(&rows[at]) {
				continue
			}
			end := at + 1
			for end < len(rows) && end-at < longestParagraph && rows[end].Depth == rows[at].Depth && goesOn(&rows[end-1], &rows[end]) {
				end++
			}
			if holdsFigures(rows[at:end]) && !yield(newProse(rows, at, end)) {
				return
			}
			at = end - 1
		}
	}
}

// isWordy detects a clause in a line that has too few small words to pass for prose, as an item of a list often has.
func isWordy(row *region.Row) bool {
	if row.Kind != region.Results && row.Kind != region.Text || row.Command || len(row.Tokens) < 4 {
		return false
	}
	words := vocab.Words(row.Text)
	if row.Gutters() > 0 && !vocab.ReadsAsSentence(words) {
		return false
	}
	if row.Tokens[len(row.Tokens)-1].IsArrow() || startsSecondSentence(row) {
		return true
	}
	if slices.Contains(words, "was") && slices.Contains(words, "now") || strings.Contains(row.Text, ", up from ") || strings.Contains(row.Text, ", down from ") || strings.Contains(row.Text, " instead of ") {
		return true
	}
	reports := strings.HasSuffix(row.Text, ".") && vocab.ReportsMeasurement(words)
	tells := vocab.SpeaksOfChange(words) || reports && !strings.Contains(row.Text, ":")
	return tells && !slices.ContainsFunc(row.Tokens, region.Token.IsArrow)
}

// startsSecondSentence detects "It helps a lot on the rig. Before: 12", which ends like a line of a list.
func startsSecondSentence(row *region.Row) bool {
	const fewestWords = 2
	at := slices.IndexFunc(row.Tokens, func(t region.Token) bool { return endsIn(t.Text, ".") })
	return at >= fewestWords && at+1 < len(row.Tokens) && row.Gutters() == 0 && vocab.LeanOf(row.Tokens[at+1].Text).Strong()
}

// goesOn reports whether a row carries on the prose above it. An item of a list starts anew.
func goesOn(above, row *region.Row) bool {
	if len(row.Tokens) == 0 || row.Kind != region.Prose && row.Indent() > 0 {
		return false
	}
	const shortestWrapped = 55
	wrapped := len(above.Text) >= shortestWrapped && !strings.ContainsAny(above.Text[len(above.Text)-1:], ".:") && row.Gutters() == 0 && !row.Command
	joins := func(t region.Token) bool { return t.Text == "to" || isVersus(t) }
	ends := endsIn(row.Text, ".") && (!strings.Contains(row.Text, ":") || region.IsSpeed(strings.Trim(row.Tokens[0].Text, punctuation)))
	breaksOff := strings.HasSuffix(above.Text, "->") || row.Tokens[0].Figure != nil && row.Gutters() == 0 && (strings.HasSuffix(above.Text, " to") || strings.HasSuffix(above.Text, " from"))
	return row.Kind == region.Prose || breaksOff || wrapped && (slices.ContainsFunc(row.Tokens, joins) || ends)
}

// holdsFigures reports whether prose has a figure with a unit, two figures, or one with brackets that may hold another.
func holdsFigures(rows []region.Row) bool {
	figures := 0
	for _, row := range rows {
		for _, token := range row.Tokens {
			if token.Figure != nil {
				figures += 1 + len(token.Figure.Brackets) + len(token.Figure.Unit)
			} else if mayBeMinutes(token) || isBounded(token) {
				figures++
			}
		}
	}
	return figures > 1
}

// isBounded detects ">2", which only a sentence makes a figure of.
func isBounded(token region.Token) bool {
	return len(token.Text) > 1 && (token.Text[0] == '<' || token.Text[0] == '>') && token.Text[1]-'0' <= 9
}
