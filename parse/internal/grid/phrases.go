package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// byMeaning names the columns by what the words of a line say, where its wide gaps do not give each a name, or gives nil.
func byMeaning(row *region.Row, fields []field, columns []*column) []string {
	switch {
	case strings.HasSuffix(row.Text, ":") || len(fields) == len(columns):
		return nil
	case vocab.NamesRuns(columns[0].cells[0].text) && areSingleSpaced(columns):
		// The number of "run 1" has fallen into a column of its own.
		return nil
	case len(fields) > len(columns):
		return bySides(fields, columns)
	}
	if names := overLikeGroups(fields, columns); names != nil {
		return names
	}
	if len(fields) > 1 && (len(fields) == count(columns, (*column).holdsFigures) || len(fields) == len(columns)-1) && fields[0].left >= columns[0].right {
		return nil
	}
	phrases := phrasesOf(row)
	if names := bySides(phrases, columns); names != nil || len(fields) > 1 {
		return names
	}
	if names := bySides(atRepeats(phrases), columns); names != nil {
		return names
	}
	return byPhrases(phrases, columns)
}

// atRepeats joins phrases up to where the first comes again, as in "ops/s real (old) ops/s real (new)".
func atRepeats(phrases []field) []field {
	var names []field
	for _, f := range phrases {
		if last := len(names) - 1; f.text == phrases[0].text {
			names = append(names, f)
		} else {
			names[last].text, names[last].right = names[last].text+" "+f.text, f.right
		}
	}
	return names
}

// bySides counts names off from the right, and keeps them if that gives a baseline and a change a column each.
func bySides(phrases []field, columns []*column) []string {
	names := make([]string, len(columns))
	if !vocab.IsDerived(phrases[len(phrases)-1].text) {
		columns = withoutLastChanges(columns)
	}
	first := slices.IndexFunc(columns, (*column).holdsFigures)
	if first == 0 && len(phrases) >= len(columns)-1 && vocab.LeanOf(phrases[max(0, len(phrases)-len(columns))].text) == vocab.Neither {
		first = 1
	}
	corner := len(phrases) - (len(columns) - first)
	if first < 0 || corner < 0 || corner > 0 && first == 0 || corner > longestCorner {
		return nil
	}
	var baseline, change bool
	for j, f := range phrases[corner:] {
		c, lean := columns[first+j], vocab.LeanOf(f.text)
		if vocab.IsGrammar(f.text) && lean == vocab.Neither || c.holdsChanges() && !vocab.IsDerived(f.text) || !c.holdsFigures() {
			return nil
		}
		names[first+j], baseline, change = f.text, baseline || lean < 0, change || lean > 0
	}
	if !baseline || !change || slices.ContainsFunc(phrases[:corner], func(f field) bool { return vocab.LeanOf(f.text) != vocab.Neither }) {
		return nil
	}
	if corner == first {
		copy(names, byIndex(phrases[:corner], columns[:first], nil))
	} else if corner > 0 {
		copy(names, byPosition(phrases[:corner], columns[:first]))
	}
	return names
}

const longestCorner = 4

// withoutLastChanges drops the columns of changes that end a table, which often have no name.
func withoutLastChanges(columns []*column) []*column {
	for n := len(columns); n > 2 && columns[n-1].holdsChanges(); n-- {
		columns = columns[:n-1]
	}
	return columns
}

// byPhrases names the columns of a table whose gaps are all one space, if the header has a name for each that holds figures, or gives nil.
func byPhrases(phrases []field, columns []*column) []string {
	corner := len(columns) - len(phrases)
	isPlain := func(f field) bool { return vocab.NamesMetric(f.text) || vocab.NamesOperation(f.text) }
	// Runs are read as a list, and a unit has no column of its own.
	namesNoColumn := func(f field) bool {
		_, isRun := vocab.CutRunNumber(f.text)
		return isRun || f.text[0] == '#' || strings.EqualFold(f.text, "unit") || joinsPhrase(f)
	}
	const fewest = 3
	if corner < 0 || corner > 1 || corner == 1 && columns[0].holdsFigures() || !areSingleSpaced(columns) || columns[0].cells[0].key != "" || slices.ContainsFunc(phrases, namesNoColumn) ||
		count(columns, (*column).holdsValues) < fewest && count(phrases, isPlain) < 2 {
		return nil
	}
	// A title may well have as many words as its list has runs.
	if mayBeRunsAcross(columns) && slices.ContainsFunc(phrases[1-corner:], func(f field) bool { return !vocab.NamesOperation(f.text) }) {
		return nil
	}
	return append(make([]string, corner), byIndex(phrases, columns[corner:], nil)...)
}

// mayBeRunsAcross detects labelled rows whose figures are each of about one size.
func mayBeRunsAcross(columns []*column) bool {
	const farApart = 1.5
	for _, c := range columns[1:] {
		for i, f := range c.cells {
			if first := columns[1].cells[i]; f.isFigure() && first.isFigure() && timesApart(f.figures[0], first.figures[0]) > farApart {
				return false
			}
		}
	}
	return !columns[0].holdsFigures()
}

// mayBeTitleOfRuns detects "pgbench read only" above a line of like figures for each side. It is typed just as "build gcc clang" is.
func mayBeTitleOfRuns(row *region.Row, fields []field, columns []*column) bool {
	if len(fields) > 1 || len(columns) < 3 || !columns[0].cells[0].isText() || !areSingleSpaced(columns) || !mayBeRunsAcross(columns) {
		return false
	}
	words := wordsOf(row)
	names := words[max(0, len(words)-len(columns)+1):]
	areAll := func(holds func(string) bool) bool {
		return count(names, func(f field) bool { return holds(f.text) }) == len(columns)-1
	}
	namesSideOrNumber := func(name string) bool {
		return vocab.HasDigit(name) || vocab.LeanOf(name) != vocab.Neither || vocab.StatisticOf(name) != vocab.NoStatistic
	}
	return vocab.LeanOf(columns[0].cells[0].text).Strong() && !areAll(vocab.NamesOperation) && !areAll(vocab.NamesMetric) && !slices.ContainsFunc(names, func(f field) bool { return namesSideOrNumber(f.text) })
}

// areSingleSpaced detects a body of several rows that has lost its alignment, so that no position tells anything.
func areSingleSpaced(columns []*column) bool {
	for j, c := range columns[1:] {
		if len(c.cells) < 2 || c.cells[0].left != columns[j].cells[0].right+1 || c.cells[1].left != columns[j].cells[1].right+1 {
			return false
		}
	}
	return true
}

// phrasesOf gives the words of a row, of which those that cannot be a name alone are joined to their neighbours.
func phrasesOf(row *region.Row) []field {
	var phrases []field
	previous := ""
	for _, word := range wordsOf(row) {
		if n := len(phrases) - 1; n >= 0 && word.left == phrases[n].right+1 && vocab.BelongTogether(previous, word.text) {
			phrases[n].text, phrases[n].right = phrases[n].text+" "+word.text, word.right
		} else {
			phrases = append(phrases, word)
		}
		previous = word.text
	}
	return phrases
}

// overLikeGroups gives each name to one of the like groups that the columns fall into, or gives nil: "before" and "after"
// over a rate and a time each. A corner may come first, and a name for the changes last.
func overLikeGroups(fields []field, columns []*column) []string {
	names := make([]string, len(columns))
	end := len(columns)
	for ; len(fields) > 2 && end > 1 && vocab.IsDerived(fields[len(fields)-1].text) && columns[end-1].holdsChanges(); end-- {
		names[end-1], fields = fields[len(fields)-1].text, fields[:len(fields)-1]
	}
	for end > 1 && columns[end-1].holdsChanges() && columns[end-1].isSigned() {
		end--
	}
	for first := range min(3, end) {
		size := groupSize(columns[first:end])
		if size == 0 {
			continue
		}
		corner := len(fields) - (end-first)/size
		if corner < 0 || corner > first || corner > 0 && vocab.LeanOf(fields[corner-1].text) != vocab.Neither {
			return nil
		}
		copy(names, byIndex(fields[:corner], columns[:first], nil))
		for j := first; j < end; j++ {
			names[j] = fields[corner+(j-first)/size].text
		}
		return names
	}
	return nil
}

// groupSize gives the number of unlike columns of figures that come again and again, or 0.
func groupSize(columns []*column) int {
	const largest = 4
	if len(columns) < 4 || slices.ContainsFunc(columns, func(c *column) bool { return !c.holdsFigures() }) {
		return 0
	}
	kinds := make([]string, len(columns))
	for j, c := range columns {
		kinds[j] = c.kind()
	}
	size := slices.Index(kinds[1:], kinds[0]) + 1
	if size < 2 || size > largest || len(kinds)%size != 0 || !slices.Equal(kinds[size:], kinds[:len(kinds)-size]) {
		return 0
	}
	return size
}

// kind tells columns of unlike things apart by what their own cells say.
func (c *column) kind() string {
	at := slices.IndexFunc(c.cells, field.isFigure)
	if at < 0 {
		return ""
	}
	f := c.cells[at]
	if unit, ok := vocab.ParseUnit(f.figures[0].Unit); ok {
		return strings.ToLower(f.key) + " " + unit.Base
	}
	return strings.ToLower(f.key) + " " + f.figures[0].Unit
}
