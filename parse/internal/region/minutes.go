package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
)

// readMinutes takes "20m" for minutes on a page that has a time such as "1m16s". Elsewhere it may be metres or millions.
func readMinutes(rows []Row) {
	isClock := func(t Token) bool { return t.Figure != nil && t.Figure.Clock && strings.Contains(t.Text, "m") }
	if !slices.ContainsFunc(rows, func(r Row) bool { return slices.ContainsFunc(r.Tokens, isClock) }) {
		return
	}
	for _, row := range rows {
		for i, token := range row.Tokens {
			if token.Figure != nil || !strings.HasSuffix(token.Text, "m") {
				continue
			}
			if figure, ok := cells.Parse(token.Text+"in", row.Style); ok && figure.Unit == "min" {
				figure.Whole = false
				row.Tokens[i].Figure = &figure
			}
		}
	}
}
