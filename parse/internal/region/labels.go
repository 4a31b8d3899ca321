package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// demoteLabels takes the numbers before a time or a rate for words, as in "1.5 GB file - 12 ms" or "5.10 = 12 ms",
// where another line opens with the very same and goes on with another result.
func demoteLabels(rows []Row) {
	first := map[wording]*Row{}
	var labelled []*Row
	for i := range rows {
		row := &rows[i]
		end := row.endOfNumberedLabel()
		if end == 0 {
			continue
		}
		key := wording{row.withoutSides(end), row.Depth}
		switch twin := first[key]; {
		case row.opensWithRelease(end) && (i > 0 && rows[i-1].opensWithRelease(rows[i-1].endOfNumberedLabel()) || i+1 < len(rows) && rows[i+1].opensWithRelease(rows[i+1].endOfNumberedLabel())):
			labelled = append(labelled, row)
		case row.opensWithAmount(end), mayBeVersion(row.Tokens[row.Indent()]) && (i > 0 && rows[i-1].namesVersionInWords() || i+1 < len(rows) && rows[i+1].namesVersionInWords()):
			labelled = append(labelled, row)
		case twin == nil:
			first[key] = row
		case twin.Tokens[twin.endOfNumberedLabel()].Text != row.Tokens[end].Text:
			labelled = append(labelled, twin, row)
		}
	}
	for _, row := range labelled {
		for j := range row.endOfNumberedLabel() {
			row.Tokens[j].Figure, row.Tokens[j].Measured = nil, false
		}
	}
}

// endOfNumberedLabel gives the index of the row's first time or rate, if numbers stand before it that pass for results and may be chosen. Otherwise it gives 0.
func (r *Row) endOfNumberedLabel() int {
	const longestLabel = 10
	if r.Kind != Results || strings.Contains(r.Text, "% done") {
		return 0
	}
	end := slices.IndexFunc(r.Tokens, func(t Token) bool {
		return t.Measured && IsSpeed(t.Figure.Unit) && (!t.Figure.Whole || !cells.IsRound(t.Figure.Value))
	})
	if end < 1 || end > longestLabel || r.Tokens[end-1].Text == "in" {
		return 0
	}
	mistaken := false
	for i, token := range r.Tokens[:end] {
		if !token.Measured {
			continue
		}
		before, next := r.wordBefore(i), r.Tokens[i+1]
		isKeyed := i > 0 && strings.HasSuffix(r.Tokens[i-1].Text, ":") || vocab.NamesMetric(before) || vocab.StatisticOf(before) != vocab.NoStatistic && len(before) > 1
		isChosen := token.Figure.Value != 0 && (token.Figure.Step > 0.005 && token.Figure.Value < 100 || cells.IsRound(token.Figure.Value))
		if isKeyed || !isChosen || next.Figure != nil && !mayBeVersion(token) && (i == 0 || r.Tokens[i-1].Text != "=") || vocab.NamesShare(next.Text) {
			return 0
		}
		mistaken = true
	}
	if !mistaken {
		return 0
	}
	return end
}

func (r *Row) withoutSides(end int) string {
	var words strings.Builder
	for _, token := range r.Tokens[r.Indent():max(end, r.Indent())] {
		text, _, _ := strings.Cut(token.Text, "(")
		if word := strings.ToLower(strings.Trim(token.Text, "(),:")); !vocab.IsSideWord(word) {
			words.WriteString(strings.TrimRight(text, " ,:") + " ")
		}
	}
	return words.String()
}

// opensWithRelease detects "5.10 = 12 ms" and "kernel 5.10 - 12 ms", where a mark that is no arrow parts a version from the result.
func (r *Row) opensWithRelease(end int) bool {
	return end > 1 && r.Tokens[end-1].Figure == nil && !r.Tokens[end-1].IsArrow() && !vocab.HasLetter(r.Tokens[end-1].Text) &&
		!strings.ContainsAny(r.Tokens[end-1].Text, ",/+~±") && mayBeVersion(r.Tokens[end-2]) && end-2 <= r.Indent()+1
}

// opensWithAmount detects "1.5 GB file" and "10% full", where the number is part of a noun phrase, and "n = 100".
func (r *Row) opensWithAmount(end int) bool {
	start := r.Indent()
	label := r.Tokens[start:max(start, end)]
	if len(label) < 2 || len(slices.DeleteFunc(slices.Clone(label), func(t Token) bool { return !t.Measured })) > 1 {
		return false
	}
	if len(label) > 2 && label[1].Text == "=" && label[2].Measured {
		return vocab.NamesSweep(label[0].Text) && cells.IsRound(label[2].Figure.Value)
	}
	noun := strings.ToLower(strings.TrimRight(label[1].Text, ",:"))
	isNoun := label[1].Gap == Space && vocab.IsTelling(noun) && vocab.HasLetter(noun) && !vocab.NamesMetric(noun) && !vocab.NamesMishap(noun) && !vocab.IsComparative(noun) && !strings.HasSuffix(noun, "ed")
	return label[0].Measured && label[0].Figure.Unit != "" && !label[0].Figure.Signed && !IsSpeed(label[0].Figure.Unit) && label[0].Figure.Value < 100*label[0].Figure.Step && isNoun
}

// namesVersionInWords detects "v5.11  12 ms" and "patched 5.10  12 ms": a label with letters and a version, before one time or rate.
func (r *Row) namesVersionInWords() bool {
	last := len(r.Tokens) - 1
	if r.Kind != Results || last < 1 || !r.Tokens[last].Measured || !IsSpeed(r.Tokens[last].Figure.Unit) {
		return false
	}
	label := r.Span(0, last-1)
	return vocab.HasLetter(label) && vocab.IsVersion(label) && !slices.ContainsFunc(r.Tokens[:last], func(t Token) bool { return t.Figure != nil && !mayBeVersion(t) })
}
