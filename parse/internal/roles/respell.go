package roles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// respellRows gives a row the label of the row at its place in the sheet before, where the two were typed alike but for a slip.
func respellRows(sheets []*Sheet) {
	for i := 1; i < len(sheets); i++ {
		above, own := sheets[i-1], sheets[i]
		if len(own.points) != len(above.points) || len(own.points) > keySample {
			continue
		}
		if own.Tool {
			matchSerials(above, own)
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
			case (isSlip(a, b) || isShortened(a, b) || differInResults(a, b)) && !has(above, b) && !has(own, a):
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

// matchSerials gives "12.3: new sort" the name of the "12.3: old sort" at its place, where a change has renamed its tests.
func matchSerials(above, own *Sheet) {
	serialOf := func(p *Point) string {
		if len(p.Facets) == 0 {
			return ""
		}
		serial, _, ok := strings.Cut(p.Facets[0].Value, ": ")
		if !ok || !strings.Contains(serial, ".") || vocab.HasLetter(serial) {
			return ""
		}
		return serial
	}
	if !slices.EqualFunc(above.points, own.points, func(a, b *Point) bool { return serialOf(a) != "" && serialOf(a) == serialOf(b) }) {
		return
	}
	isOneColumn := len(slices.CompactFunc(slices.Clone(own.points), func(a, b *Point) bool { return a.Line() == b.Line() })) == len(own.points)
	namesSide := slices.ContainsFunc(own.gap, func(p *outline.Passage) bool { return p.Kind != outline.Command && p.Lean().Strong() })
	if isOneColumn && namesSide {
		for k, p := range own.points {
			p.Facets = slices.Concat(above.points[k].Facets[:1], p.Facets[1:])
		}
	}
}

// isShortened detects "scan time" in the place of "scan time for the first query".
func isShortened(whole, short string) bool {
	rest, ok := strings.CutPrefix(whole, short+" ")
	next, _, _ := strings.Cut(rest, " ")
	return ok && strings.Contains(short, " ") && (next == "for" || next == "of" || next == "to")
}

// dropCounts takes the counts out of labels such as "4698 iterations", where three lines or more differ in nothing else
// and no other sheet has those counts. They are then results, and the lines are runs.
func dropCounts(sheets []*Sheet) {
	const fewest, near = 3, 1.3
	seen := map[string]bool{}
	for _, s := range sheets {
		if s.Reader != grid.List || len(s.points) < fewest || len(s.points) > keySample {
			return
		}
		first, words, _ := strings.Cut(s.points[0].at(grid.Rows), " ")
		a, errA := strconv.ParseFloat(first, 64)
		for _, p := range s.points {
			label := p.at(grid.Rows)
			count, rest, _ := strings.Cut(label, " ")
			b, errB := strconv.ParseFloat(count, 64)
			if errA != nil || errB != nil || rest != words || b < 100 || Apart(a, b) > near || cells.IsRound(b) && b >= 1000 {
				return
			}
			if p == s.points[0] && seen[label] {
				return
			}
			seen[label] = true
		}
	}
	for _, s := range sheets {
		for _, p := range s.points {
			p.set(grid.Rows, "")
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
