package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// upperLevel reads a line above others: names that each span a period of those below, or go on with one.
func upperLevel(row *region.Row, fields []field, columns []*column, below []string) []string {
	starts := periodStarts(columns, below)
	if len(starts) == 0 || isSideWithRemark(fields) || len(starts) == 1 && runsOn(row, fields, columns, below) {
		return nil
	}
	if len(starts) > 1 && len(fields) < len(columns) {
		if names := overPeriods(row, fields, columns, starts); names != nil {
			return names
		}
	}
	if row.Kind == region.Results && !goesOnAbove(row, fields, columns) && (!areUnits(below) || !standApart(fields, columns)) {
		return nil
	}
	if len(fields) == 1 {
		f := fields[0]
		over := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return distance(f, c) >= 0 })
		if len(over) != 1 || !over[0].holdsFigures() || strings.HasSuffix(f.text, ":") || over[0] == columns[starts[0]] {
			return nil
		}
	}
	if len(fields) == len(columns) {
		return byIndex(fields, columns, nil)
	}
	if words := wordsOf(row); standOver(words, columns) && len(words) == len(columns) {
		return byIndex(words, columns, nil)
	}
	names := byPosition(fields, columns)
	if !slices.ContainsFunc(names[starts[0]:], isFilled) || len(starts) == 1 && fields[0].right < columns[starts[0]].left && len(fields) == 2 {
		return nil
	}
	return names
}

// runsOn detects a sentence or a command that a double space happens to part. Above names that need no more,
// such as "before" and "after", so is any line that does not keep to the columns.
func runsOn(row *region.Row, fields []field, columns []*column, below []string) bool {
	isNarrow := false
	for i := 1; i < len(fields); i++ {
		isNarrow = isNarrow || fields[i].left-fields[i-1].right <= len("  ")
	}
	endsClause := func(f field) bool {
		return strings.Contains(f.text, " ") && strings.ContainsAny(f.text[len(f.text)-1:], ".,;:?\\")
	}
	leans := func(way vocab.Lean) bool {
		return slices.ContainsFunc(below, func(name string) bool { return vocab.LeanOf(name).Strong() && vocab.LeanOf(name)*way > 0 })
	}
	isText := row.Command || slices.ContainsFunc(fields, endsClause)
	return isNarrow && (isText || leans(vocab.Candidate) && leans(vocab.Earlier) && !standApart(fields, columns))
}

// areUnits reports whether a header says nothing so far but a unit for each of several columns.
func areUnits(names []string) bool {
	return count(names, isFilled) > 1 && !slices.ContainsFunc(names, func(name string) bool {
		return name != "" && !vocab.IsOnlyUnit(name)
	})
}

func isFilled(text string) bool { return text != "" }

// goesOnAbove detects a line of names with numbers in them, such as "8 queues", each right above a column of its own.
func goesOnAbove(row *region.Row, fields []field, columns []*column) bool {
	isBareFigure := func(group []region.Token) bool { return newField(row.Text, group).isFigure() }
	return len(fields) > 1 && standApart(fields, columns) && !slices.ContainsFunc(groups(row), isBareFigure) && !strings.Contains(row.Text, ": ")
}

// standApart reports whether each field lies over one column, and no two over the same.
func standApart(fields []field, columns []*column) bool {
	last := -1
	for _, f := range fields {
		j := nearest(f, columns)
		if j <= last || !sitsOn(f, columns, j) {
			return false
		}
		last = j
	}
	return true
}

// overPeriods gives each period of columns the name above it, or gives nil if the line has none for them.
func overPeriods(row *region.Row, fields []field, columns []*column, starts []int) []string {
	periods := make([]*column, len(starts))
	for k, start := range starts {
		end := len(columns)
		if k+1 < len(starts) {
			end = starts[k+1]
		}
		periods[k] = &column{left: columns[start].left, right: columns[end-1].right}
	}
	// A title over the changes that follow the last period is none of theirs.
	ofChanges := ""
	if n := len(fields) - 1; n >= len(periods) && columns[len(columns)-1].holdsChanges() && (vocab.IsDerived(fields[n].text) || fields[n].left > columns[len(columns)-2].left) {
		fields, ofChanges = fields[:n], strings.Trim(fields[n].text, "-=_<> ")
	}
	corner := 0
	for corner < len(fields) && fields[corner].right <= periods[0].left && len(fields)-corner != len(periods) {
		corner++
	}
	var titles []string
	switch spanning := fields[corner:]; {
	case len(spanning) == len(periods):
		titles = byIndex(spanning, periods, nil)
	case len(spanning) == 0 || row.Kind == region.Results || strings.HasSuffix(row.Text, ":"):
		return nil
	case len(spanning) < len(periods) && spanning[0].left > periods[0].right && standApart(spanning, periods):
		titles = byPosition(spanning, periods)
	case len(spanning) < len(periods) && len(spanning) > 1:
		// Only a space parts two long names.
		titles = byPosition(slices.DeleteFunc(wordsOf(row), func(f field) bool { return f.left < spanning[0].left }), periods)
	default:
		return nil
	}
	names := make([]string, len(columns))
	if starts[0] > 0 {
		copy(names, byPosition(fields[:corner], columns[:starts[0]]))
	}
	for k, start := range starts {
		for j := start; j < len(names); j++ {
			names[j] = strings.Trim(titles[k], "-=_<> ")
		}
	}
	if ofChanges != "" {
		names[len(names)-1] = ofChanges
	}
	return names
}

// betweenBars gives each name to the columns between its bars, or gives nil if those are not in line with the body's.
func betweenBars(fields []field, columns []*column) []string {
	names := make([]string, len(columns))
	j := 0
	for k, f := range fields {
		for ; j < len(columns) && (columns[j].right <= f.right+1 || k == len(fields)-1); j++ {
			names[j] = f.text
		}
		if k < len(fields)-1 && (j == 0 || abs(columns[j-1].right-f.right) > 1) {
			return nil
		}
	}
	return names
}

// periodStarts gives the columns at which the names over the figures begin again.
func periodStarts(columns []*column, names []string) []int {
	names = withoutOddUnits(names)
	counts := map[string]int{}
	for j, c := range columns {
		if c.holdsValues() {
			counts[names[j]]++
		}
	}
	first := slices.IndexFunc(columns, (*column).holdsValues)
	if first >= 0 && !isPeriodic(columns, names) {
		return []int{first}
	}
	for j, c := range columns {
		if c.holdsValues() && counts[names[j]] > 1 && names[j] != "" {
			first = j
			break
		}
	}
	var starts []int
	for j := first; j >= 0 && j < len(columns); j++ {
		if j == first || names[j] == names[first] && names[j] != "" {
			starts = append(starts, j)
		}
	}
	return starts
}

// isPeriodic reports whether most of the names over the figures come more than once.
func isPeriodic(columns []*column, names []string) bool {
	names = withoutOddUnits(names)
	counts := map[string]int{}
	total, repeated := 0, 0
	for j, c := range columns {
		// Numbers before the first name that recurs may be the labels of the rows.
		if c.holdsValues() && names[j] != "" && (total > 0 || slices.Contains(names[j+1:min(len(names), j+longestPeriod)], names[j]) || !allWhole(c.values())) {
			counts[names[j]]++
			total++
		}
	}
	for _, n := range counts {
		if n > 1 {
			repeated += n
		}
	}
	return len(counts) > 1 && 3*repeated > 2*total
}

const longestPeriod = 32

// withoutOddUnits makes "BW (MB/s)" equal to a "BW" beside it.
func withoutOddUnits(names []string) []string {
	plain := slices.Clone(names)
	for j, name := range names {
		if bare, _, ok := strings.Cut(name, "("); ok && bare != "" && slices.Contains(names[max(0, j-longestPeriod):min(len(names), j+longestPeriod)], strings.TrimSpace(bare)) {
			plain[j] = strings.TrimSpace(bare)
		}
	}
	return plain
}

// isSideWithRemark detects the heading "Baseline:  no patches applied", whose wide gap parts no columns.
func isSideWithRemark(fields []field) bool {
	return len(fields) == 2 && strings.HasSuffix(fields[0].text, ":") && vocab.LeanOf(fields[0].text).Strong() && !strings.HasSuffix(fields[1].text, ":") &&
		fields[1].left-fields[0].right < 4
}
