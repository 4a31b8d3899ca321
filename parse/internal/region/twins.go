package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

type wording struct {
	words string
	depth int
}

// promoteTwins takes a line of prose for a result where another has its very words around other measured figures.
// People do not write so, but programs do, however wordy their output is.
func promoteTwins(rows []Row) {
	first := map[wording]*Row{}
	for i := range rows {
		row := &rows[i]
		if row.Kind == Text && (row.Command || row.loneCount() < 0) || row.Kind != Text && (row.Kind != Prose && row.Kind != Results || !row.holdsMeasurement()) {
			continue
		}
		key := wording{withoutLeadingSide(row.withoutNumbers()), row.Depth}
		twin := first[key]
		if twin == nil {
			first[key] = row
		} else if strings.TrimSpace(twin.Text) != strings.TrimSpace(row.Text) {
			twin.promote()
			row.promote()
		}
	}
}

// shareMarks takes a figure for a result where the line that is worded alike has one in its place, and neither is round.
func shareMarks(rows []Row) {
	first := map[wording]*Row{}
	for i := range rows {
		row := &rows[i]
		if row.Kind != Results && (row.Kind != Text || row.Command || len(row.Tokens) == 0 || row.isDecorated()) {
			continue
		}
		key := wording{row.withoutNumbers(), row.Depth}
		twin := first[key]
		if twin == nil || len(twin.Tokens) != len(row.Tokens) || !vocab.HasLetter(key.words) {
			first[key] = row
			continue
		}
		for j := range row.Tokens {
			a, b := &twin.Tokens[j], &row.Tokens[j]
			if j > 0 && a.Figure != nil && b.Figure != nil && (a.Measured && twin.Kind == Results) != (b.Measured && row.Kind == Results) && !cells.IsRound(a.Figure.Value) && !cells.IsRound(b.Figure.Value) {
				a.Measured, b.Measured, twin.Kind, row.Kind = true, true, Results, Results
			}
		}
	}
}

func (r *Row) promote() {
	if r.Kind == Prose && r.markMeasured() {
		r.Kind = Results
	}
	if at := r.loneCount(); r.Kind == Text && at >= 0 {
		r.Kind, r.Tokens[at].Measured = Results, true
	}
}

// loneCount gives the index of the row's only number that nobody would choose, or -1.
func (r *Row) loneCount() int {
	const large = 1000
	isCount := func(t Token) bool {
		return t.Figure != nil && t.Gap != Joined && t.Figure.Value > large*t.Figure.Step && !cells.IsRound(t.Figure.Value) && !t.Figure.Colons
	}
	at := slices.IndexFunc(r.Tokens, isCount)
	if at < 0 || len(r.Tokens) == 1 || at > 0 && isOption(r.Tokens[at-1].Text) || r.isDecorated() || slices.ContainsFunc(r.Tokens[at+1:], isCount) {
		return -1
	}
	return at
}

func isOption(word string) bool {
	return strings.HasPrefix(word, "-") && vocab.HasLetter(word) && !vocab.HasDigit(word)
}

func (r *Row) holdsMeasurement() bool {
	for _, token := range r.Tokens {
		if f := token.Figure; f != nil && (IsSpeed(f.Unit) || !f.Whole && f.Value > 1e4*f.Step) {
			return true
		}
	}
	return false
}

func (r *Row) withoutNumbers() string {
	var words strings.Builder
	for _, token := range r.Tokens {
		if token.Figure == nil && !vocab.HasDigit(token.Text) {
			words.WriteString(token.Text + " ")
		}
	}
	return words.String()
}

// withoutLeadingSide drops the "before:" or "new -" that somebody put before a line of output.
func withoutLeadingSide(words string) string {
	const reach = 24
	at := strings.IndexAny(words[:min(len(words), reach)], ":-")
	if at > 0 && strings.HasPrefix(words[at+1:], " ") && vocab.LeanOf(strings.TrimSpace(words[:at])).Strong() {
		return words[at+1:]
	}
	return words
}

// promoteRuns takes "1000 requests" for a run, among three or more lines in a row that differ only in a number of that size.
func promoteRuns(rows []Row) {
	const fewest = 3
	for first := 0; first < len(rows); {
		end := first + 1
		for end < len(rows) && rows[end].countsLike(&rows[end-1]) {
			end++
		}
		like := rows[first:end]
		if first = end; len(like) >= fewest && !countUp(like) {
			for i := range like {
				like[i].Kind, like[i].Tokens[0].Measured = Results, true
			}
		}
	}
}

// countsLike reports whether two rows are each a number and the same word or two, and the numbers are near.
func (r *Row) countsLike(other *Row) bool {
	const near = 1.15
	isCount := func(r *Row) bool {
		return (r.Kind == Text || r.Kind == Results) && (len(r.Tokens) == 2 || len(r.Tokens) == 3) && r.Tokens[0].Figure != nil && r.Tokens[1].Figure == nil
	}
	if !isCount(r) || !isCount(other) || r.Depth != other.Depth || r.Span(1, len(r.Tokens)-1) != other.Span(1, len(other.Tokens)-1) || r.isDecorated() {
		return false
	}
	a, b := r.Tokens[0].Figure.Value, other.Tokens[0].Figure.Value
	return max(a, b) <= near*min(a, b)
}

// countUp detects rows whose first numbers rise by equal steps, or are all equal.
func countUp(rows []Row) bool {
	step := func(i int) float64 { return rows[i].Tokens[0].Figure.Value - rows[i-1].Tokens[0].Figure.Value }
	for i := 2; i < len(rows); i++ {
		if step(i) != step(1) {
			return false
		}
	}
	return true
}

// IsResultLike detects two lines of one list: they have the same few words around their results,
// or as many results of one size, of which the first are those of a side.
func (r *Row) IsResultLike(other *Row) bool {
	if r.Kind != Results || other.Kind != Results {
		return false
	}
	if len(r.Tokens) == len(other.Tokens) {
		if words := r.withoutNumbers(); len(vocab.Words(words)) > 1 && words == other.withoutNumbers() {
			return true
		}
	}
	first, own := slices.IndexFunc(r.Tokens, func(t Token) bool { return t.Measured }), r.Measured()
	return first > 0 && len(own) > 1 && vocab.LeanOf(r.Span(r.Indent(), first-1)).Strong() &&
		slices.EqualFunc(own, other.Measured(), func(a, b *cells.Figure) bool { return areWithin(2, a, b) })
}

// areWithin reports whether two figures have one unit, and neither is so many times the other.
func areWithin(times float64, a, b *cells.Figure) bool {
	return a.Unit == b.Unit && a.Value < times*b.Value && b.Value < times*a.Value
}
