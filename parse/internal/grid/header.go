package grid

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

const mostHeaderLines = 4

// head names the columns from the lines above the body, and gives the index of the highest that it takes.
func (t *tabler) head(columns []*column, body []record, traits *Traits) (top int) {
	top = body[0].at - body[0].linesAbove
	at := t.above(top)
	if section, header := t.sectionAbove(top); section != "" && body[0].section != "" {
		at = header
	} else if body[0].section != "" {
		at = t.above(at)
	}
	// below has all that the lines so far say of each column.
	var below []string
	for levels := 0; at >= 0 && levels < mostHeaderLines; at = t.above(at) {
		row := &t.rows[at]
		if levels > 0 && isHalfRule(row) {
			continue
		}
		if levels > 0 && (t.rows[at+1].Kind == region.Blank || row.Kind == region.Results && row.Gutters() == 0 || t.isFencedOff(at, top) || row.IsLegend()) || row.Command && !hasWideGap(row) || barsAreInWords(row) && t.name != "bars" {
			break
		}
		names := t.level(at, columns, below, traits)
		if names == nil {
			break
		}
		if levels > 0 && takeLoneMetric(names, columns) {
			top = at
			break
		}
		traits.OddHeader = traits.OddHeader || !row.Header && !t.isRuledSweep(at, names) && holdsResults(names, columns)
		below, top, levels = putAbove(columns, names), at, levels+1
	}
	takeShares(columns)
	if traits.Headed = areMostlyNamed(columns); !traits.Headed {
		for _, c := range columns {
			c.name, c.upper = "", ""
		}
		traits.Guessed = false
		return body[0].at
	}
	return top
}

// isRuledSweep detects "pages | 2000 | 8192" above the one rule of its table, however like the results its numbers are.
func (t *tabler) isRuledSweep(at int, names []string) bool {
	below := t.rows[at+1 : min(len(t.rows), at+4)]
	corner := slices.IndexFunc(names, isFilled)
	return len(below) == 3 && below[0].Kind == region.Rule && below[1].Kind == region.Results && below[2].Kind == region.Results && corner >= 0 && vocab.NamesParameter(names[corner])
}

func areMostlyNamed(columns []*column) bool {
	named := count(columns, func(c *column) bool { return c.holdsValues() && c.name != "" })
	return named > 0 && 2*named >= count(columns, (*column).holdsValues)
}

// takeLoneMetric gives every side the "latency (ms)" that stands above only the first of them, and reports whether the line is such a one.
func takeLoneMetric(names []string, columns []*column) bool {
	at := slices.IndexFunc(names, isFilled)
	if at < 0 || at+1 == len(columns) || slices.ContainsFunc(names[at+1:], isFilled) || slices.ContainsFunc(columns, func(c *column) bool { return c.upper != "" }) {
		return false
	}
	own, next := columns[at], columns[at+1]
	_, _, hasUnit := vocab.CutUnit(names[at])
	areSides := own.holdsValues() && next.holdsValues() && (own.lean()*next.lean() < 0 || own.tracks(next) && !vocab.NamesMetric(own.name) && !vocab.NamesMetric(next.name))
	recurs := slices.ContainsFunc(columns[at+1:], func(c *column) bool { return c.name == own.name })
	if !hasUnit && !vocab.NamesMetric(names[at]) || vocab.LeanOf(names[at]) != vocab.Neither || !areSides || recurs || own.name == "" {
		return false
	}
	for _, c := range columns[at:] {
		if c.holdsValues() && !vocab.IsDerived(c.name) {
			c.upper = names[at]
		}
	}
	return true
}

// isFencedOff detects a title above the top rule of a table with bars, or in a box of its own that is as wide as the table.
func (t *tabler) isFencedOff(at, below int) bool {
	title, header := strings.TrimSpace(t.rows[at].Text), t.rows[below].Text
	boxed := strings.Count(title, "|") == 2 && strings.HasPrefix(title, "|") && strings.HasSuffix(title, "|") && strings.Count(header, "|") > 3
	return t.rows[at+1].Kind == region.Rule && strings.Contains(header, "|") && (boxed || !strings.Contains(title, "|"))
}

// holdsResults detects a header that is one more row: it has a figure like those below it, which nobody would choose.
func holdsResults(names []string, columns []*column) bool {
	var numbers []*cells.Figure
	for j, c := range columns {
		if own, ok := cells.Parse(names[j], cells.Style{}); ok && c.holdsValues() {
			numbers = append(numbers, &own)
		}
	}
	if len(numbers) > 2 && !areChosen(numbers) && !rises(numbers) && (!allWhole(numbers) || !isDoubling(numbers) || !vocab.NamesParameter(names[0])) {
		return true
	}
	for j, c := range columns {
		// So is one that has the key of the rows below it.
		if j > 0 && strings.HasSuffix(c.cells[0].text, ":") && strings.TrimSuffix(names[j], ":")+":" == c.cells[0].text {
			return true
		}
		if isRangeOfSpeeds(names[j]) && c.holdsValues() && region.IsSpeed(unitOf(c.values())) {
			return true
		}
		own, ok := cells.Scan(names[j], cells.Style{})
		if !ok || !c.holdsValues() {
			continue
		}
		below := c.values()
		const likeARun = 0.1
		if len(below) == 0 {
			continue
		}
		isLike := isNear([]*cells.Figure{&own}, below[:1]) || region.IsSpeed(own.Unit) && own.Unit == below[0].Unit && own.Length == len(names[j]) && len(numbers) == 1
		if !areChosen([]*cells.Figure{&own}) && isLike || own.Value > 8 && own.Unit == below[0].Unit && math.Abs(own.Value/below[0].Value-1) < likeARun {
			return true
		}
	}
	return false
}

// isRangeOfSpeeds detects "41-44 ms".
func isRangeOfSpeeds(text string) bool {
	low, rest, _ := strings.Cut(text, "-")
	high, ok := cells.Parse(rest, cells.Style{})
	return ok && low != "" && !vocab.HasLetter(low) && region.IsSpeed(high.Unit)
}

// putAbove adds a line to the header, and gives each column's whole name. Names that repeat stay apart from those that span them.
func putAbove(columns []*column, level []string) (whole []string) {
	own, joined := make([]string, len(columns)), make([]string, len(columns))
	for j, c := range columns {
		own[j], joined[j] = c.name, joinWords(level[j], c.name)
	}
	hasUpper := slices.ContainsFunc(columns, func(c *column) bool { return c.upper != "" })
	spans := hasUpper || isPeriodic(columns, own) && !slices.Equal(periodStarts(columns, own), periodStarts(columns, joined))
	for j, c := range columns {
		if spans && c.holdsFigures() && c.name != "" {
			c.upper = joinWords(level[j], c.upper)
		} else {
			c.name = joined[j]
		}
		whole = append(whole, joinWords(c.upper, c.name))
	}
	return whole
}

// isHalfRule detects a rule that leaves out the first column, where words may stand.
func isHalfRule(row *region.Row) bool {
	at := strings.Index(row.Text, "-----")
	return at > 0 && strings.ContainsAny(row.Text[at-1:at], "|+") && strings.Trim(row.Text[at:], "-+| ") == ""
}

// level reads one line of a header as a name for each column, or gives nil if it is none.
func (t *tabler) level(at int, columns []*column, below []string, traits *Traits) []string {
	row := &t.rows[at]
	fields := t.split(row)
	if holdsOwnResult(row) || row.IsResultLike(&t.rows[at+1]) || len(fields) > 0 && fields[len(fields)-1].text == "NaN" {
		return nil
	}
	// One name that spans all columns of a box is its title.
	isTitle := below != nil && len(fields) <= 3 && count(fields, field.isText) < 2
	if t.name == "bars" && len(fields) > 1 && len(fields) < len(columns) && !isTitle {
		if names := betweenBars(fields, columns); names != nil {
			return names
		}
	}
	if t.indexed && len(fields) > 1 && (len(fields) == len(columns) || len(below) == 0 && abs(len(fields)-len(columns)) == 1 && t.name != "tabs" && (t.name != "commas" || len(fields) < len(columns) && columns[len(columns)-1].name == "")) {
		return byIndex(fields, columns, below)
	}
	if t.name == "tabs" && lacksLastName(row, fields, columns) {
		return byIndex(fields, columns, below)
	}
	if t.indexed && t.name != "bars" {
		return nil
	}
	fields = textFields(row)
	switch titles := overPanes(fields, columns); {
	case len(fields) == 0:
		return nil
	case titles != nil:
		return titles
	case len(below) > 0:
		return upperLevel(row, fields, columns, below)
	case t.endsLongNames(at, fields, columns):
		return byPosition(fields, columns)
	}
	return lowestLevel(row, fields, columns, traits)
}

// holdsOwnResult detects a time or a rate that names no column: it has a fraction, or a key and a value that nobody would choose.
func holdsOwnResult(row *region.Row) bool {
	for i, token := range row.Tokens {
		if f := token.Figure; token.Measured && region.IsSpeed(f.Unit) && !namesPercentile(f) {
			if !f.Whole || i > 0 && strings.HasSuffix(row.Tokens[i-1].Text, ":") && token.Gap < region.Gutter && !cells.IsRound(f.Value) {
				return true
			}
		}
	}
	return false
}

// endsLongNames detects the last line of a header, on which only the longest names go on.
func (t *tabler) endsLongNames(at int, fields []field, columns []*column) bool {
	if at == t.floor || t.rows[at-1].Kind != region.Text || t.rows[at].Kind != region.Text {
		return false
	}
	overFigures := fields[0].left > columns[0].right
	above := textFields(&t.rows[at-1])
	if !overFigures || len(above) == 0 || !standApart(fields, columns) {
		return false
	}
	first := nearest(above[0], columns)
	return len(above) > len(fields) || len(above) > 1 && standApart(above, columns) && columns[first].holdsValues() && first < nearest(fields[0], columns)
}

// textFields cuts a line of names at its wide gaps, and leaves out the dashes that mark how far a name reaches.
func textFields(row *region.Row) []field {
	var fields []field
	for _, group := range groups(row) {
		f := textField(row.Text, group)
		if strings.Contains(f.text, "---") {
			f.text = strings.Trim(f.text, "-<> ")
		}
		if f.text != "" {
			fields = append(fields, f)
		}
	}
	return fields
}

func abs(n int) int { return max(n, -n) }

func hasWideGap(row *region.Row) bool {
	return slices.ContainsFunc(row.Tokens[1:], func(t region.Token) bool { return t.Gap == region.Gutter })
}

// barsAreInWords detects the bars of a pattern such as "get|set", which part no columns.
func barsAreInWords(row *region.Row) bool {
	return strings.Contains(row.Text, "|") && !strings.Contains(row.Text, " |") && !strings.Contains(row.Text, "| ") && !hasWideGap(row)
}

// takeShares makes results of the percents under a baseline and a change, where the table has no others.
func takeShares(columns []*column) {
	shares := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool {
		return !c.holdsChanges() || c.isSigned() || c.values()[0].Unit != "%" || c.lean() == vocab.Neither || vocab.IsSurelyDerived(c.name)
	})
	hasResults := slices.ContainsFunc(columns, func(c *column) bool { return c.holdsValues() && c.lean() != vocab.Neither })
	if hasResults || !slices.ContainsFunc(shares, func(c *column) bool { return c.lean()*shares[0].lean() < 0 }) {
		return
	}
	for _, c := range shares {
		c.changes = 0
	}
}

// isRowOfUnits detects the "(ms)  (ms)" below the names of a header.
func isRowOfUnits(row *region.Row) bool {
	var names []string
	for _, group := range groups(row) {
		names = append(names, textField(row.Text, group).text)
	}
	return row.Kind == region.Text && areUnits(names)
}

// lacksLastName detects a line that has a corner, and no name for the changes or the remarks that end the rows.
func lacksLastName(row *region.Row, fields []field, columns []*column) bool {
	n := len(fields)
	if n < 3 || n != len(columns)-1 || fields[1].text == "" || !columns[n-1].holdsValues() {
		return false
	}
	corner, last := fields[0].text, columns[n]
	hasCorner := corner == "" || (vocab.NamesSweep(corner) || vocab.NamesWorkloads(corner)) && !vocab.IsDerived(fields[n-1].text)
	return hasCorner && (!last.holdsValues() || last.isSmall() && isRowOfUnits(row))
}
