package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

func byIndex(fields []field, columns []*column, below []string) []string {
	names := make([]string, len(columns))
	filled := 0
	for j := range min(len(fields), len(columns)) {
		if names[j] = strings.TrimSpace(fields[j].text); names[j] != "" {
			filled++
		}
	}
	if len(below) == 0 {
		return names
	}
	if filled < 2 && (names[0] != "" || filled == 0) {
		return nil
	}
	// An empty cell goes on with the one to its left, where the names below repeat.
	if starts := periodStarts(columns, below); len(starts) > 1 {
		for j := starts[0] + 1; j < len(names); j++ {
			if names[j] == "" && !slices.Contains(starts, j) {
				names[j] = names[j-1]
			}
		}
	}
	return names
}

func lowestLevel(row *region.Row, fields []field, columns []*column, traits *Traits) []string {
	if len(fields) == 1 && namesNoColumns(row, columns) || isKeyedText(fields, columns) {
		return nil
	}
	traits.MayBeTitle = mayBeTitleOfRuns(row, fields, columns)
	if names := byMeaning(row, fields, columns); names != nil {
		return names
	}
	if opensWithMetric(fields, columns) {
		return append(byIndex(fields, columns[:len(fields)], nil), make([]string, len(columns)-len(fields))...)
	}
	values := count(columns, (*column).holdsValues)
	names := spanning(fields, columns, values)
	if first := columns[0]; names == nil && first.holdsValues() && values > 1 && fields[0].left >= first.right {
		values--
		names = spanning(fields, columns, values)
	}
	words, last := wordsOf(row), columns[len(columns)-1]
	if names != nil && !areCrowdedNames(words, fields, columns, values) {
		return names
	}
	if hasSlippedLeft(fields, columns) && len(words) != len(columns) || hasSlippedLeft(fields, withoutLastChanges(columns)) && opensWithSide(fields) {
		return append([]string{""}, byIndex(fields, columns[1:], nil)...)
	}
	if len(fields) > 1 && last.holdsValues() && last.left >= fields[len(fields)-1].right {
		values--
	}
	// A change in brackets is part of the figure before it, but may have a name of its own.
	if n := len(fields) - 1; n > 1 && vocab.IsDerived(fields[n].text) && last.holdsValues() && last.hasBracketedChanges(row.Style) {
		fields = fields[:n]
	}
	switch {
	case len(fields) < len(columns) && (sitOnEach(words, columns) || endsOverChanges(words, columns)):
		return byIndex(words, columns, nil)
	case sitOnColumns(fields, columns):
		return byPosition(fields, columns)
	case endsOverNoCells(fields, columns):
		return byPosition(fields[:len(fields)-1], columns)
	case len(fields) == len(columns):
		return byIndex(fields, columns, nil)
	case endAlike(fields, columns):
		return append(make([]string, len(columns)-len(fields)), byIndex(fields, columns[:len(fields)], nil)...)
	case len(fields) < values && len(words) >= values && sitOnColumns(words, columns):
		return byPosition(words, columns)
	case len(fields) > 1 && standOver(words, columns):
		return byIndex(words, columns, nil)
	case len(fields) >= max(values, 2) && len(fields) < len(columns):
		return aligned(fields, columns, traits)
	case len(fields) == 1 && strings.HasSuffix(row.Text, ":"):
		return nil
	case len(fields) == 1 && values == 1 && fields[0].left > columns[0].right:
		return aligned(fields, columns, traits)
	case len(fields) == 1 && values == 1 && (len(row.Tokens) != len(columns) || len(columns) == 2):
		// "Miss rate" is a heading, not the names of two columns.
		return nil
	}
	return byWords(row, words, fields, columns, values, traits)
}

// namesNoColumns reports whether a line without wide gaps is a heading.
func namesNoColumns(row *region.Row, columns []*column) bool {
	return isHeadingOfSide(row) || opensWithRuns(columns) && !hasOpposedWords(row) || slices.ContainsFunc(columns, (*column).holdsVersus)
}

// endsOverNoCells detects a last name, such as "notes", with nothing below it.
func endsOverNoCells(fields []field, columns []*column) bool {
	last := len(fields) - 1
	return len(fields) == len(columns) && fields[last].left > columns[last].right && sitOnColumns(fields[:last], columns) && !columns[0].holdsFigures()
}

// areCrowdedNames detects a word right above each column of figures, where the wider gaps part them unevenly and so make no groups.
func areCrowdedNames(words, fields []field, columns []*column, values int) bool {
	isUneven := func(f field) bool { return strings.Count(f.text, " ") != strings.Count(fields[0].text, " ") }
	return len(words) == values && slices.ContainsFunc(fields, isUneven) && sitOnColumns(words, columns)
}

// isHeadingOfSide detects "patched:", "1) before" and "after this patch set", whose words may happen to stand over as many runs.
func isHeadingOfSide(row *region.Row) bool {
	if vocab.LeanOf(row.Text) == vocab.Neither {
		return false
	}
	return strings.HasSuffix(row.Text, ":") || row.Indent() > 1 || vocab.OpensWithPhraseOfSide(vocab.Words(row.Text))
}

// opensWithRuns detects a first row such as "47.7 48.9 47.0 ms", with no label, single spaces and one unit for all.
func opensWithRuns(columns []*column) bool {
	var items []item
	for j, c := range columns {
		f := c.cells[0]
		if !f.isFigure() || (f.figures[0].Unit != "") != (j == len(columns)-1) || j > 0 && f.left != columns[j-1].cells[0].right+1 {
			return false
		}
		items = append(items, item{figure: f.figures[0]})
	}
	return len(items) > 2 && areRuns(items)
}

func hasOpposedWords(row *region.Row) bool {
	phrases := phrasesOf(row)
	return vocab.LeanOf(phrases[0].text).Strong() && len(phrases) > 1 && vocab.LeanOf(phrases[0].text)*vocab.LeanOf(phrases[1].text) < 0
}

// byWords names the columns from the single words of a line whose gaps do not part the names.
func byWords(row *region.Row, words, fields []field, columns []*column, values int, traits *Traits) []string {
	last := columns[len(columns)-1]
	traits.Guessed = len(fields) == 1 || len(fields) < len(columns) && len(words) != len(columns)
	switch tail := words[max(0, len(words)-values):]; {
	case len(fields) == 1 && (len(words) < 2 || slices.ContainsFunc(words, joinsPhrase) && count(words, startsWithDigit) < 2):
		return nil
	case len(words) == 2*len(columns) && count(words, startsWithDigit) == len(columns):
		traits.Guessed = false
		return byIndex(inPairs(words), columns, nil)
	case len(words) == len(columns):
		return byIndex(words, columns, nil)
	case len(words) == values:
		return aligned(words, columns, traits)
	case len(words) > values && values == len(columns)-1 && count(tail, startsWithDigit) == values:
		corner := field{text: strings.TrimSpace(row.Text[:strings.LastIndex(row.Text, words[len(words)-values-1].text)] + words[len(words)-values-1].text)}
		return byIndex(append([]field{corner}, tail...), columns, nil)
	case len(fields) > len(columns):
		return aligned(fields, columns, traits)
	case len(fields) == 1 && words[len(words)-1].right < last.left:
		return nil
	}
	return byPosition(words, columns)
}

// spanning gives each name to the two or three columns of figures that it stands in the middle of, or gives nil.
func spanning(fields []field, columns []*column, values int) []string {
	each, first := values/max(1, len(fields)), len(columns)-values
	if len(fields) < 2 || values%len(fields) != 0 || each < 2 || each > 3 || slices.ContainsFunc(columns[first:], (*column).holdsChanges) {
		return nil
	}
	names := make([]string, len(columns))
	for k, f := range fields {
		left, right, middle := columns[first+k*each], columns[first+k*each+each-1], (f.left+f.right)/2
		if middle < left.right-2 || middle > right.left+2 {
			return nil
		}
		parts := strings.Split(f.text, "/")
		for j := range each {
			if names[first+k*each+j] = f.text; len(parts) == each && vocab.LeanOf(parts[0]).Strong() {
				names[first+k*each+j] = parts[j]
			}
		}
	}
	return names
}

// sitOnColumns reports whether each of fewer names than columns stands right above a column of its own, from the first of figures on.
func sitOnColumns(fields []field, columns []*column) bool {
	if len(fields) < 2 || len(fields) >= len(columns) {
		return false
	}
	first := nearest(fields[0], columns)
	if first+len(fields) > len(columns) || slices.ContainsFunc(columns[min(1, first):first], (*column).holdsValues) {
		return false
	}
	for k, f := range fields {
		if !sitsOn(f, columns, first+k) {
			return false
		}
	}
	return true
}

// sitOnEach reports whether every column has one word right above it, however narrow the gaps between the words.
func sitOnEach(words []field, columns []*column) bool {
	for j, f := range words {
		if len(words) != len(columns) || !sitsOn(f, columns, j) || startsWithDigit(f) || joinsPhrase(f) {
			return false
		}
	}
	return len(words) > 2
}

// sitsOn reports whether a field lies over this column and over no other.
func sitsOn(f field, columns []*column, j int) bool {
	return distance(f, columns[j]) < 0 && (j+1 == len(columns) || distance(f, columns[j+1]) >= 0) && (j == 0 || distance(f, columns[j-1]) >= 0)
}

// endAlike reports whether there is a name for each column but the stub, and the last is that of its column of changes, wherever they stand.
func endAlike(fields []field, columns []*column) bool {
	return len(fields) > 2 && len(fields) == len(columns)-1 && !columns[0].holdsFigures() && columns[len(fields)].holdsChanges() &&
		slices.EqualFunc(fields, columns[1:], func(f field, c *column) bool { return vocab.IsDerived(f.text) == c.holdsChanges() })
}

func joinsPhrase(f field) bool { return vocab.IsFiller(f.text) || f.text == "over" }

func startsWithDigit(f field) bool { return f.text[0]-'0' <= 9 }

func isOpen(text string) bool { return strings.Count(text, "(") > strings.Count(text, ")") }

// standOver reports whether each word stands right above the next column. The last few columns may have none.
func standOver(words []field, columns []*column) bool {
	if len(words) > len(columns) || len(words) < len(columns) && len(words) < 4 {
		return false
	}
	return slices.EqualFunc(words, columns[:len(words)], func(f field, c *column) bool { return distance(f, c) < 3 })
}

func wordsOf(row *region.Row) []field {
	var words []field
	for i, token := range row.Tokens[bulletLength(row):] {
		if i > 0 && (token.Gap == region.Joined || token.Gap == region.Space && (token.Text[0] == '(' || token.Text[0] == '[' || isOpen(words[len(words)-1].text))) {
			last := &words[len(words)-1]
			last.text, last.right = last.text+strings.Repeat(" ", int(token.Gap))+token.Text, token.Right
		} else {
			words = append(words, field{text: token.Text, left: token.Left, right: token.Right})
		}
	}
	return words
}

// aligned gives each of fewer names than columns a column. Figures want a name more than labels do.
func aligned(fields []field, columns []*column, traits *Traits) []string {
	names := make([]string, len(columns))
	places := align(fields, columns, func(f field, c *column) int {
		cost := max(0, distance(f, c))
		if derived := vocab.IsDerived(f.text); derived != c.holdsChanges() && (c.holdsChanges() || !c.holdsFigures()) {
			cost += 10
		}
		return cost
	}, func(c *column) int {
		if c.holdsValues() && (c != columns[0] || !allWhole(c.values())) {
			return 25
		}
		return 0
	})
	for k, j := range places {
		if j >= 0 {
			names[j] = fields[k].text
			traits.Guessed = traits.Guessed || distance(fields[k], columns[j]) > 12
		}
	}
	return names
}

func byPosition(fields []field, columns []*column) []string {
	names := make([]string, len(columns))
	for _, f := range fields {
		j := nearest(f, columns)
		names[j] = joinWords(names[j], f.text)
	}
	return names
}

// inPairs joins each number to the word beside it, as in "64 tasks 32 tasks".
func inPairs(words []field) []field {
	var pairs []field
	for two := range slices.Chunk(words, 2) {
		pairs = append(pairs, field{text: two[0].text + " " + two[1].text})
	}
	return pairs
}

// hasSlippedLeft detects a header with a name for each column of figures, which has lost the indent that the labels of the rows take.
func hasSlippedLeft(fields []field, columns []*column) bool {
	values := columns[1:]
	if len(fields) < 2 || len(fields) != len(values) || slices.ContainsFunc(values, func(c *column) bool { return !c.holdsValues() }) {
		return false
	}
	// Numbers label the rows only if they are a sweep, under the name of a side.
	if stub := columns[0]; stub.holdsFigures() && (!opensWithSide(fields) || !areChosen(stub.values()) || !stub.rises() || areChosen(values[0].values())) {
		return false
	}
	first := fields[0].text
	headsStub := vocab.NamesVariants(first) && vocab.LeanOf(first) == vocab.Neither || vocab.NamesWorkloads(first) || vocab.NamesParameter(first)
	last := *values[len(values)-1]
	last.name = "unnamed"
	return !headsStub && !last.isDerived(append(slices.Clone(values[:len(values)-1]), &last)) && !last.isSigned()
}

// endsOverChanges reports whether there is a word for each column, of which the first is no side, and only the last is a name for the changes below it.
func endsOverChanges(words []field, columns []*column) bool {
	return len(words) == len(columns) && len(words) > 3 && vocab.LeanOf(words[0].text) == vocab.Neither && endAlike(words[1:], columns) && !slices.ContainsFunc(words, joinsPhrase) && vocab.LeanOf(words[1].text)*vocab.LeanOf(words[2].text) < 0
}

// opensWithSide reports whether names open with a baseline or a change, and hold no name for the changes.
func opensWithSide(fields []field) bool {
	return vocab.LeanOf(fields[0].text).Strong() && !vocab.IsDerived(fields[len(fields)-1].text)
}

// isKeyedText detects "server:  10.0.0.1" above "time:  12", which is one more line of an output.
func isKeyedText(fields []field, columns []*column) bool {
	if len(fields) != 2 || len(columns) != 2 || !strings.HasSuffix(fields[0].text, ":") || !strings.HasSuffix(columns[0].cells[0].text, ":") {
		return false
	}
	_, _, hasUnit := vocab.CutUnit(fields[1].text)
	return !hasUnit && !vocab.NamesMetric(fields[1].text) && vocab.LeanOf(fields[1].text) == vocab.Neither && vocab.LeanOf(fields[0].text) == vocab.Neither
}

// holdsVersus detects the first of two figures that a "vs" joins, which are no columns.
func (c *column) holdsVersus() bool { return c.cells[0].remark == "vs" || c.cells[0].text == "vs" }

// opensWithMetric detects "time (s)" above the labels and then a name for each side, where what follows the sides has no name.
// A long corner pushes the names off their columns.
func opensWithMetric(fields []field, columns []*column) bool {
	n := len(fields)
	if n < 3 || n >= len(columns) || fields[0].left > columns[0].left || vocab.LeanOf(fields[0].text) != vocab.Neither || !vocab.NamesMetric(fields[0].text) {
		return false
	}
	holdsResults := func(c *column) bool { return c.holdsValues() && !c.holdsChanges() }
	namesSide := func(f field) bool { return vocab.LeanOf(f.text).Strong() }
	isStub := !columns[0].holdsFigures() || areChosen(columns[0].values())
	return isStub && count(columns[1:n], holdsResults) == n-1 && count(columns[n:], holdsResults) == 0 && slices.ContainsFunc(fields[1:], namesSide)
}
