package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// respellRows gives a row the label of the row at its place in the sheet before, where the two were typed alike but for a slip.
func respellRows(sheets []*Sheet) {
	for i := 1; i < len(sheets); i++ {
		above, own := sheets[i-1], sheets[i]
		if own.Tool || len(own.points) != len(above.points) || len(own.points) > keySample {
			continue
		}
		has := func(s *Sheet, label string) bool {
			return slices.ContainsFunc(s.points, func(p *Point) bool { return p.at(grid.Rows) == label })
		}
		slips := map[string]string{}
		agreed := 0
		for k, p := range own.points {
			switch a, b := above.points[k].at(grid.Rows), p.at(grid.Rows); {
			case a == b:
				agreed++
			case (isSlip(a, b) || differInResults(a, b)) && !has(above, b) && !has(own, a):
				slips[b] = a
			}
		}
		for _, p := range own.points {
			if label, ok := slips[p.at(grid.Rows)]; ok && (2*agreed >= len(own.points) || differInResults(label, p.at(grid.Rows))) {
				p.set(grid.Rows, label)
			}
		}
	}
}

// isSlip detects two labels that differ only in case, in spacing, in punctuation or in a plural.
func isSlip(a, b string) bool {
	stem := func(label string) string {
		var letters strings.Builder
		for _, word := range vocab.Words(label) {
			if len(word) > 3 {
				word = strings.TrimSuffix(word, "s")
			}
			letters.WriteString(word)
		}
		return letters.String()
	}
	return vocab.HasLetter(a) && stem(a) == stem(b) && strings.ContainsAny(a, "+!") == strings.ContainsAny(b, "+!")
}

// differInResults detects two lines of one output whose labels hold counts or times of day, which nobody chose.
func differInResults(a, b string) bool {
	left, right := region.Tokenize(a, cells.Style{}), region.Tokenize(b, cells.Style{})
	isChosen := func(f *cells.Figure) bool { return f.Value < 100 && !f.Colons || cells.IsRound(f.Value) }
	return vocab.HasLetter(a) && slices.EqualFunc(left, right, func(x, y region.Token) bool {
		return x.Text == y.Text || x.Figure != nil && y.Figure != nil && (!isChosen(x.Figure) || !isChosen(y.Figure))
	})
}
