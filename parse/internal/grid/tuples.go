package grid

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
)

// tuplesAt reads "12 ms, 30 MB -> 9 ms, 31 MB": figures of several units on both sides of one arrow,
// which may end its line. It gives the index of the last line that it takes.
func tuplesAt(rows []region.Row, at int) (pairs []pair, last int) {
	above := &rows[at]
	arrow := slices.IndexFunc(above.Tokens, region.Token.IsArrow)
	if arrow < 2 {
		return nil, at
	}
	below, after, last := above, above.Tokens[arrow+1:], at
	if len(after) == 0 && at+1 < len(rows) {
		below, after, last = &rows[at+1], rows[at+1].Tokens, at+1
	}
	old, next := figuresFrom(reversed(above.Tokens[:arrow])), figuresFrom(after)
	n := min(len(old), len(next))
	if n < 2 || slices.ContainsFunc(after, region.Token.IsArrow) {
		return nil, at
	}
	old = reversed(old[:n])
	label := ""
	if first := slices.IndexFunc(above.Tokens, func(t region.Token) bool { return t.Start == old[0].Start }); first > above.Indent() {
		if label = tidyWords(above.Span(above.Indent(), first-1)); isFrom(above.Tokens[first-1]) {
			label = tidyWords(above.Span(above.Indent(), first-2))
		}
	}
	units := map[string]bool{}
	for i := range n {
		a, b := *old[i].Figure, *next[i].Figure
		if a.Unit != b.Unit && !sameUnit(&a, &b) || units[a.Unit] {
			return nil, at
		}
		units[a.Unit] = true
		pairs = append(pairs, pair{figures: [2]*cells.Figure{&a, &b}, names: [2]string{Before, After}, label: label, rows: [2]*region.Row{above, below}})
	}
	return pairs, last
}

// figuresFrom gives the figures that the tokens start with, past commas and the single words that may be their units.
func figuresFrom(tokens []region.Token) []region.Token {
	var figures []region.Token
	for i, token := range tokens {
		switch {
		case token.Figure != nil && !token.Figure.IsChange():
			figures = append(figures, token)
		case i == 0 || token.Figure != nil || tokens[i-1].Figure == nil && token.Text != "," && tokens[i-1].Text != "," || len(token.Text) > len("allocs,"):
			return figures
		}
	}
	return figures
}

func reversed(tokens []region.Token) []region.Token {
	tokens = slices.Clone(tokens)
	slices.Reverse(tokens)
	return tokens
}

// labelAbove gives the line that names a pair without a label, where it stands between two such pairs or above the first.
func labelAbove(rows []region.Row, at int) string {
	if at == 0 {
		return ""
	}
	row := &rows[at-1]
	if row.Kind != region.Results || row.Gutters() > 0 || row.Tokens[0].Figure != nil || slices.ContainsFunc(row.Tokens, region.Token.IsArrow) {
		return ""
	}
	return tidyLabel(row.Text)
}

// runsAround reads "label: 4.1 4.2 4.4 -> 3.7 3.8 3.7", and gives the runs of both sides, or nil.
func runsAround(row *region.Row) (label string, sides [][]*cells.Figure) {
	arrow := slices.IndexFunc(row.Tokens, region.Token.IsArrow)
	if arrow < 0 {
		return "", nil
	}
	old, next := reversed(figuresFrom(reversed(row.Tokens[:arrow]))), figuresFrom(row.Tokens[arrow+1:])
	old = slices.DeleteFunc(old, func(t region.Token) bool { return !t.Measured })
	for _, tokens := range [][]region.Token{old, next} {
		var runs []*cells.Figure
		var items []item
		for _, token := range tokens {
			runs, items = append(runs, token.Figure), append(items, item{figure: token.Figure})
		}
		if len(runs) < 3 || !areRuns(items) || unitOf(runs) != old[len(old)-1].Figure.Unit {
			return "", nil
		}
		sides = append(sides, runs)
	}
	return tidyWords(row.Text[:old[0].Start]), sides
}

func (g *Grid) addRuns(row *region.Row, label string, sides [][]*cells.Figure) {
	g.Traits.Directed = true
	for i, name := range []string{Before, After} {
		g.observe(row, append(rowFacet(label), found.Facet{Axis: Sides, Value: name, Role: found.Variant}), sides[i], "")
	}
}
