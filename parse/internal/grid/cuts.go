package grid

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// cuts proposes the tables of one body: with or without its first rows as the header, and its first column as the stub.
func (t *tabler) cuts(body []record) []*Grid {
	if t.missesColumns(body) {
		return nil
	}
	if t.name == "bars" {
		body = t.withCellsMerged(body)
	}
	var tables []*table
	named := false
	for skip := range min(3, len(body)) {
		tb := &table{rows: t.rows, body: body[skip:]}
		if tb.columns = t.layOut(tb.body, &tb.traits); len(tb.columns) < 2 {
			break
		}
		tb.top = t.head(tb.columns, tb.body, &tb.traits)
		heads, surely := mayHead(body[skip:], t.indexed)
		if heads && (skip == 0 && tb.hasWholeHeader() || t.opensWithResults(body[skip:])) {
			heads, surely = false, false
		}
		if skip == 0 && (!heads || !surely) {
			t.inheritHeader(tb)
		}
		t.nameFirstSection(tb)
		if skip > 0 {
			tb.judgeHeader(body[skip-1])
		} else if t.rows[tb.top].Header {
			tb.swept = tb.cornerNamesSweep()
		}
		tb.traits.OddBody = heads && surely
		// Below a header of words, only a sweep is a second one.
		tb.traits.OddHeader = tb.traits.OddHeader || named && (!isSweep(figuresOf(body[skip-1])) || haveOneUnit(figuresOf(body[skip-1]), figuresOf(body[skip])))
		tb.traits.OddHeader = tb.traits.OddHeader || skip > 1 && tables[0].opensWithLikeRows()
		named = tb.traits.Headed && (!tb.traits.OddBody || isLabelledRow(body[skip])) && !tb.traits.Guessed
		tables = append(tables, tb)
		if !heads || t.staysInBody(body[skip], surely, tb.traits.Headed) || tb.traits.Headed && t.isRuledOff(body[skip]) {
			break
		}
	}
	return t.gridsOf(tables)
}

// missesColumns reports whether the splitter's marks are no borders of this body's columns.
func (t *tabler) missesColumns(body []record) bool {
	return t.name == "tabs" && arePadded(body) || t.name == "bars" && t.groupsColumns(body[0])
}

// groupsColumns detects bars that each fence several columns, which have names of their own above them.
func (t *tabler) groupsColumns(first record) bool {
	at := t.above(first.at)
	if at >= 0 && count(atBars(&t.rows[at]), field.isText) == 1 && t.above(at) >= 0 && strings.HasSuffix(t.rows[at].Text, "|") {
		at = t.above(at)
	}
	if at < 0 {
		return false
	}
	header := atBars(&t.rows[at])
	for j, f := range first.fields[:min(len(first.fields), len(header))] {
		if len(f.figures) > 1 && !f.slashed && !f.changed && !f.ranged && count(strings.Split(header[j].text, "  "), isFilled) == len(f.figures) {
			return true
		}
	}
	return false
}

// opensWithLikeRows detects three rows of like figures below a header. None of them is another, however small and round they are.
func (t *table) opensWithLikeRows() bool {
	return t.traits.Headed && isNear(figuresOf(t.body[0]), figuresOf(t.body[1])) && isNear(figuresOf(t.body[1]), figuresOf(t.body[2]))
}

// crossesBars detects a table whose bars give each column a name, and that was cut into more columns than that.
func (t *table) crossesBars() bool {
	header, row := atBars(&t.rows[t.top]), atBars(&t.rows[t.body[0].at])
	named, filled := count(header, field.isText), count(row, func(f field) bool { return f.text != "" })
	return t.top < t.body[0].at && len(header) == len(row) && named > 2 && named == filled && named == len(groups(&t.rows[t.top])) && len(t.columns) > named &&
		!slices.ContainsFunc(t.columns, func(c *column) bool { return c.upper != "" })
}

// gridsOf proposes the tables of one body, each of which begins a row lower than the last.
func (t *tabler) gridsOf(tables []*table) []*Grid {
	var all []*Grid
	for skip, tb := range tables {
		// A first row is only odd if it makes a sound header.
		if soundBelow := skip+1 < len(tables) && tables[skip+1].traits.Headed && !tables[skip+1].traits.OddHeader; tb.traits.Headed && !soundBelow {
			tb.traits.OddBody = false
		}
		if (tb.traits.Headed || skip == 0 && (!t.indexed || t.name == "bars" && tb.nestsLabels())) && (t.indexed || !tb.crossesBars()) {
			tb.unfold()
			tb.dropMargin()
			all = append(all, tb.grids(t.name)...)
		}
	}
	return all
}

// isLabelledRow detects a label with nothing but figures after it, or with one that nobody would choose.
func isLabelledRow(r record) bool {
	first := r.firstFilled()
	figure := slices.IndexFunc(r.fields, field.isFigure)
	isMeasured := func(f *cells.Figure) bool { return !f.IsChange() && !namesPercentile(f) && !cells.IsRound(f.Value) }
	return figure > first && first < 2 && (!slices.ContainsFunc(r.fields[figure:], field.isText) || slices.ContainsFunc(figuresOf(r), isMeasured))
}

// A header still holds for a like table this many lines below its own.
const headerReach = 12

// inheritHeader gives a table without a header that of the one above, if their columns are alike.
func (t *tabler) inheritHeader(tb *table) {
	above := t.headed
	if tb.traits.Headed {
		if t.headed = nil; !tb.traits.Guessed && !tb.traits.OddHeader {
			t.headed = tb
		}
		return
	}
	alike := func(a, b *column) bool {
		return a.holdsValues() == b.holdsValues() && (distance(field{left: a.left, right: a.right}, b) < 3 || t.indexed)
	}
	if above == nil || len(tb.columns) < 3 || tb.top-above.body[len(above.body)-1].at > headerReach || !slices.EqualFunc(above.columns, tb.columns, alike) {
		return
	}
	for j, c := range above.columns {
		if j > 0 || !vocab.LeanOf(c.name).Strong() {
			tb.columns[j].name, tb.columns[j].upper = c.name, c.upper
		}
	}
	tb.traits.Headed, t.headed = true, tb
}

// nameFirstSection labels the rows above a line such as "After:" by the table's corner, or by the heading above it.
func (t *tabler) nameFirstSection(tb *table) {
	corner := tb.columns[0]
	later := slices.IndexFunc(tb.body, func(r record) bool { return r.section != "" })
	if later < 1 {
		return
	}
	var name string
	switch above := t.above(tb.top); {
	case !corner.holdsFigures() && (strings.HasSuffix(corner.name, ":") || vocab.LeanOf(corner.name).Strong()):
		name, corner.name = tidyLabel(corner.name), ""
	case above >= 0 && t.isLabel(above) && vocab.LeanOf(t.labelAt(above))*vocab.LeanOf(tb.body[later].section) < 0:
		name, tb.top = t.labelAt(above), above
	default:
		return
	}
	tb.body = slices.Clone(tb.body)
	for i := range later {
		tb.body[i].section = name
	}
}

func isLabelledResult(row *region.Row) bool {
	return row.Kind == region.Results && strings.Contains(row.Text, ": ") && !strings.Contains(row.Text, "=")
}

func figuresOf(r record) []*cells.Figure {
	var all []*cells.Figure
	for _, f := range r.fields {
		all = append(all, f.figures...)
	}
	return all
}

func isSweep(figures []*cells.Figure) bool {
	return len(figures) > 1 && figures[0].Value < figures[1].Value && !region.IsSpeed(figures[0].Unit) && (areChosen(figures) || rises(figures))
}

func rises(figures []*cells.Figure) bool {
	return len(figures) > 3 && slices.IsSortedFunc(figures, func(a, b *cells.Figure) int { return int(a.Value - b.Value) })
}

func isNear(a, b []*cells.Figure) bool {
	if len(a) == 0 || len(b) == 0 {
		return false
	}
	x, y := a[len(a)-1], b[len(b)-1]
	return x.Unit == y.Unit && x.Whole == y.Whole && math.Abs(math.Log2(x.Value/y.Value)) < 2
}

func haveOneUnit(a, b []*cells.Figure) bool { return unitOf(a) != "" && unitOf(a) == unitOf(b) }

func shareSpeedUnit(a, b []*cells.Figure) bool {
	return haveOneUnit(a, b) && region.IsSpeed(unitOf(a))
}

// arePadded detects rows that have as many tabs as it takes to line up, so that their count tells no columns.
func arePadded(body []record) bool {
	filled := func(r record) int { return count(r.fields, func(f field) bool { return f.text != "" }) }
	last := body[len(body)-1]
	hasInnerGap := func(r record) bool {
		first := r.firstFilled()
		return first >= 0 && slices.ContainsFunc(r.fields[first:len(r.fields)-1], func(f field) bool { return f.text == "" })
	}
	return !slices.ContainsFunc(body, func(r record) bool { return filled(r) != filled(last) }) &&
		slices.ContainsFunc(body, func(r record) bool { return len(r.fields) != len(last.fields) || hasInnerGap(r) })
}

// isDoubling detects numbers of which each is at least twice the last.
func isDoubling(figures []*cells.Figure) bool {
	for i := 1; i < len(figures); i++ {
		if figures[i].Value < 2*figures[i-1].Value || figures[i].Value == 0 {
			return false
		}
	}
	return true
}

func isAbout(figure *cells.Figure, others []*cells.Figure) bool {
	return slices.ContainsFunc(others, func(other *cells.Figure) bool { return other.Unit == "" && timesApart(figure, other) < 3 })
}

// cornerNamesSweep reports whether the corner names the numbers of the header, and not a setting that changes from row to row.
func (t *table) cornerNamesSweep() bool {
	first := t.columns[slices.IndexFunc(t.columns, (*column).isFilled)]
	return vocab.NamesSweep(first.name) && (!vocab.IsVersion(t.columns[len(t.columns)-1].name) || first.holdsReleases())
}

// dropMargin leaves out the empty column before a table's first bar, and one that only numbers rows which have labels,
// so that the first column is that of the labels.
func (t *table) dropMargin() {
	if first := t.columns[0]; len(t.columns) > 2 && !first.isFilled() && first.name == "" {
		t.columns = t.columns[1:]
	}
	if len(t.columns) > 2 && t.columns[0].numbersRows() && t.columns[1].texts == len(t.body) {
		t.columns = t.columns[1:]
	}
}

func (c *column) numbersRows() bool {
	for i, f := range c.cells {
		if f.text != strconv.Itoa(i+1) {
			return false
		}
	}
	return slices.Contains([]string{"#", "no", "no.", "id"}, strings.ToLower(c.name))
}

// isRuledOff detects the first row below the rule that ends the header of a table with bars.
func (t *tabler) isRuledOff(r record) bool {
	return t.name == "bars" && r.at > 0 && t.rows[r.at-1].Kind == region.Rule && t.rows[r.at+1].Kind == region.Results
}
