package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
)

// readMinutes takes "20m" for minutes on a page that has a time such as "1m16s", or in a column of seconds. Elsewhere it may be metres or millions.
func readMinutes(rows []Row) {
	isClock := func(t Token) bool { return t.Figure != nil && t.Figure.Clock && strings.Contains(t.Text, "m") }
	hasClocks := slices.ContainsFunc(rows, func(r Row) bool { return slices.ContainsFunc(r.Tokens, isClock) })
	for at, row := range rows {
		for i, token := range row.Tokens {
			if token.Figure != nil || !strings.HasSuffix(token.Text, "m") || !hasClocks && !standsOverSeconds(rows, at, token) {
				continue
			}
			if figure, ok := cells.Parse(token.Text+"in", row.Style); ok && figure.Unit == "min" {
				figure.Whole = false
				row.Tokens[i].Figure = &figure
			}
		}
	}
}

func standsOverSeconds(rows []Row, at int, token Token) bool {
	isInColumn := func(t Token) bool {
		return t.Figure != nil && t.Figure.Unit == "s" && (t.Left == token.Left || t.Right == token.Right)
	}
	// After "64k", "1m" is the next size.
	isSize := func(t Token) bool { return t.Figure != nil && t.Figure.Whole && strings.HasSuffix(t.Text, "k") }
	return token.Text[0]-'0' <= 9 && !slices.ContainsFunc(rows[at].Tokens, isSize) && (at+1 < len(rows) && slices.ContainsFunc(rows[at+1].Tokens, isInColumn) || at > 0 && slices.ContainsFunc(rows[at-1].Tokens, isInColumn))
}
