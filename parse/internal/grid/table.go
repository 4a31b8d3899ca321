package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// table is a body in columns, under its header.
type table struct {
	rows    []region.Row
	body    []record
	columns []*column
	top     int
	traits  Traits
	// swept marks a header of numbers, such as thread counts.
	swept bool
}

// grids gives the table with the stub that it seems to have, and with its first column of numbers taken the other way.
func (t *table) grids(form string) []*Grid {
	stubs := make([]bool, len(t.columns))
	leading, first := true, -1
	firstFilled := slices.IndexFunc(t.columns, (*column).isFilled)
	firstWorded := slices.IndexFunc(t.columns, (*column).holdsWords)
	hasLabels := slices.ContainsFunc(t.columns, func(c *column) bool { return c.texts > c.figures })
	for j, c := range t.columns {
		if stubs[j] = !c.holdsFigures() || j == firstFilled && c.holdsLevels(); !c.holdsValues() {
			continue
		}
		var next *column
		if at := slices.IndexFunc(t.columns[j+1:], (*column).holdsValues); at >= 0 {
			next = t.columns[j+1+at]
		}
		stubs[j] = c.looksLikeStub(leading, firstWorded >= 0 && firstWorded <= j, next)
		// Whole numbers that open the rows, before the words that label them, are part of that label.
		stubs[j] = stubs[j] || j == firstFilled && j+1 == firstWorded && next != nil && c.namesSetting() && allWhole(c.values())
		if role := t.roleOf(j, leading); role != unsettled {
			stubs[j] = role == label
		}
		if first < 0 && next != nil && allWhole(c.values()) && (stubs[j] || !hasLabels) {
			first = j
		}
		leading = leading && stubs[j]
	}
	if !t.traits.Headed {
		if (first < 0 || !stubs[first]) && !t.nestsLabels() {
			return nil
		}
		return []*Grid{t.grid(stubs, form)}
	}
	all := []*Grid{t.grid(stubs, form)}
	if first >= 0 {
		stubs[first] = !stubs[first]
		other := t.grid(stubs, form)
		other.Traits.OddStub, other.Traits.OddBody = stubs[first], other.Traits.OddBody || !stubs[first]
		all = append(all, other)
	}
	return all
}

// nestsLabels detects two columns of words before one of figures, where the first names groups of rows. A list would lose the group, or join the two.
func (t *table) nestsLabels() bool {
	const fewestRows = 4
	filled := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return !c.isFilled() })
	if len(filled) != 3 || len(t.body) < fewestRows || filled[2].figures < len(t.body) || filled[1].texts < len(t.body) || filled[0].figures > 0 || !filled[0].cells[0].isText() {
		return false
	}
	return filled[0].texts > 1 && (2*filled[0].texts <= len(t.body) || filled[0].cells[0].text == filled[0].cells[1].text) && filled[1].repeatsWithin(0, len(t.body))
}

func (t *table) grid(stubs []bool, form string) *Grid {
	g := &Grid{Traits: t.traits}
	g.First, g.Last, g.Reader = t.top, t.body[len(t.body)-1].at, Table
	g.Traits.Sampled = t.columns[0].countsSeconds()
	var labels, values, derived []*column
	panes := paneStarts(t.columns)
	for j, c := range t.columns {
		g.Traits.Listing = g.Traits.Listing || vocab.NamesProcess(c.name) && (stubs[j] || j == 0 || c.name == "PID")
		switch {
		case !c.isFilled() || c.onlyRemarks() || vocab.NamesBookkeeping(c.name), j > 0 && slices.Contains(panes, j), j == 0 && g.Traits.Sampled, j > 0 && t.countsIterations(c), c.holdsIntervals(), t.holdsVerdicts(c), j > 1 && vocab.NamesOutcomeOfTest(c.name):
		case stubs[j]:
			labels = append(labels, c)
		default:
			values = append(values, c)
		}
	}
	isUnnamed := func(c *column) bool { return t.traits.Headed && c.name == "" && c.upper == "" }
	for _, c := range values {
		if c.isDerived(values) || isUnnamed(c) && (c.isSigned() || c.isSmall() && c != t.columns[0]) {
			derived = append(derived, c)
		} else if isUnnamed(c) {
			g.Traits.Unused += c.figures
		}
	}
	values = slices.DeleteFunc(values, func(c *column) bool { return isUnnamed(c) || slices.Contains(derived, c) })
	if isCSV(form) {
		g.Notes = append(g.Notes, t.missingNotes(values)...)
	}
	shareUnitsOfRows(values)
	shareUnitOfDifference(values, derived)
	labelGroups(labels, values)
	heads := t.columnFacets(g, labels, values)
	g.Form = fmt.Sprint(Table, form, len(labels), t.swept)
	legend := sync.OnceValue(t.legend)
	g.Observations = make([]found.Observation, 0, len(t.body)*len(values))
	for i, r := range t.body {
		row := &t.rows[r.at]
		g.Traits.Sampled = g.Traits.Sampled || row.IsStamped()
		t.observeRow(g, i, t.rowFacets(i, labels), values, heads, legend)
		g.claimChanges(derived, i, row)
	}
	g.nameSpreads(t.rows[t.top:t.body[0].at])
	if g.Traits.Symbols = t.listsSymbolSizes(); g.Traits.Symbols {
		for i := range g.Observations {
			g.Observations[i].Metric = found.Metric{Name: "size", Unit: "bytes", Quantity: bench.Size, Better: bench.Lower}
		}
	}
	return g
}

func (g *Grid) claimChanges(derived []*column, i int, row *region.Row) {
	for _, c := range derived {
		if f := c.cells[i]; f.isFigure() {
			claim := newClaim(f.figures[0], f.text, row.Number, c.name)
			// Only the percent of "+180 s (+93%)" says which side the change starts from.
			if change, text, ok := f.figures[0].Change(row.Style); ok && !f.figures[0].IsChange() {
				claim = newClaim(&change, text, row.Number, c.name)
			}
			g.Claims = append(g.Claims, claim)
		}
	}
}

func (t *table) observeRow(g *Grid, i int, facets []found.Facet, values []*column, heads [][]found.Facet, legend func() string) {
	row, first := &t.rows[t.body[i].at], len(g.Observations)
	for j, c := range values {
		switch f := c.cells[i]; {
		case f.isFigure() && f.figures[0].Signed && f.figures[0].IsChange() && c.holdsLesserStatistic():
			// No reading reproduces the change of a spread or an extreme.
		case f.ranged:
			for end, figure := range f.figures {
				g.observe(row, slices.Concat(facets, heads[j], []found.Facet{{Axis: Parts, Value: [...]string{"min", "max"}[end]}}), []*cells.Figure{figure}, "")
			}
		case f.slashed && (strings.Contains(c.name, "/") || !saysRuns(t.rows[:t.top], len(f.figures), leadInReach)):
			g.observeParts(row, slices.Concat(facets, heads[j]), f, legend())
		default:
			g.observeCell(row, slices.Concat(facets, heads[j]), f)
		}
	}
	if t.swept {
		shareLastUnit(g.Observations[first:])
	}
}

// listsSymbolSizes detects the table of bloat-o-meter, which names no unit, and whose rows may be called anything.
func (t *table) listsSymbolSizes() bool {
	header := strings.Fields(t.rows[t.top].Text)
	return len(header) > 3 && slices.Equal(header[len(header)-3:], []string{"old", "new", "delta"}) && slices.Contains([]string{"Function", "function", "Data"}, header[len(header)-4])
}

// columnFacets labels each column of figures, and makes a caption of the table's corner.
func (t *table) columnFacets(g *Grid, labels, values []*column) [][]found.Facet {
	axis := ""
	if len(labels) > 0 {
		corner := labels[0]
		if corner.name == "-" {
			corner.name = ""
		}
		if g.Caption = tidyLabel(corner.name); t.swept && (!corner.holdsFigures() || strings.ContainsAny(corner.name, `/\`)) {
			isCrossed := strings.Contains(g.Caption, `\`)
			axis, g.Caption = splitCorner(g.Caption)
			corner = &column{name: g.Caption, cells: corner.cells}
			labels[0] = corner
			// "rate\delay" names the two axes, and not what was measured.
			if isCrossed {
				g.Caption = ""
			}
		}
	}
	shareSubjects(values)
	facets := make([][]found.Facet, len(values))
	seen := map[[3]string]int{}
	// Under one name, the cells of two columns may say that they are of unlike things.
	key := func(c *column) [3]string {
		if c.name == "" {
			return [3]string{1: c.upper}
		}
		return [3]string{c.name, c.upper, c.kind()}
	}
	repeated := false
	for _, c := range values {
		seen[key(c)]++
		repeated = repeated || seen[key(c)] > 1 && vocab.StatisticOf(c.name) == vocab.NoStatistic
	}
	// Cells that hold as many figures as the text gives runs fall into that many columns under one name.
	areRuns := repeated && saysRuns(t.rows[:t.top], seen[key(values[0])], tableReach)
	clear(seen)
	for j, c := range values {
		upper, role := c.upper, found.Open
		// Columns with headers of their own are never runs, even if the headers are equal.
		if seen[key(c)]++; repeated && !vocab.NamesRuns(c.name) && !areRuns {
			upper, role = joinWords(upper, fmt.Sprint("set ", seen[key(c)])), found.Workload
		}
		if upper != "" {
			facets[j] = append(facets[j], found.Facet{Axis: Upper, Value: tidyLabel(upper), Role: role})
		}
		if c.name != "" && !(region.Token{Text: c.name}).IsArrow() {
			facets[j] = append(facets[j], found.Facet{Axis: Columns, Name: axis, Value: tidyLabel(c.name)})
		}
	}
	return facets
}

var withoutIOSlash = strings.NewReplacer("I/O", "I-O", "i/o", "i-o")

// splitCorner reads "build/threads" above a sweep: the name of the columns, and that of the rows.
func splitCorner(corner string) (columns, rows string) {
	// The slash of "throughput (MB/s)" parts nothing.
	if unit, rest, ok := vocab.CutUnit(corner); ok && strings.Contains(unit.Name, "/") && rest != "" && !strings.ContainsAny(rest, `/\`) {
		return "", corner
	}
	at := strings.IndexAny(withoutIOSlash.Replace(corner), `/\`)
	if space := strings.LastIndexByte(corner, ' '); at < 0 && space > 3 && space == len(corner)-2 {
		return corner[space+1:], corner[:space]
	}
	if _, isUnit := vocab.ParseUnit(corner); at <= 0 || isUnit {
		if vocab.LeanOf(corner).Strong() || vocab.NamesVariants(corner) || vocab.NamesWorkloads(corner) || vocab.NamesMetric(corner) {
			return "", corner
		}
		return corner, ""
	}
	rows, columns = strings.TrimSpace(corner[:at]), strings.TrimSpace(corner[at+1:])
	if vocab.NamesVariants(columns) {
		return rows, columns
	}
	return columns, rows
}

func (t *table) rowFacets(i int, labels []*column) []found.Facet {
	var facets []found.Facet
	if section := t.body[i].section; section != "" {
		facets = append(facets, found.Facet{Axis: Sections, Value: section})
	}
	// Below columns of runs, the word for their mean may stand after it.
	if tokens := t.rows[t.body[i].at].Tokens; len(labels) == 0 && i > 1 && tokens[len(tokens)-1].Figure == nil && vocab.StatisticOf(tokens[len(tokens)-1].Text) == vocab.Mean {
		facets = append(facets, found.Facet{Axis: Rows, Value: "mean"})
	}
	// The column that counts seconds is no label, but the word for their mean is.
	if first := t.columns[0]; first.cells[i].isText() && !slices.Contains(labels, first) && first.countsSeconds() {
		facets = append(facets, found.Facet{Axis: Rows, Value: tidyLabel(first.cells[i].text)})
	}
	for k, c := range labels {
		facet := found.Facet{Axis: Rows, Name: tidyLabel(c.name), Value: tidyLabel(c.cells[i].text)}
		// Only a space parts the last two columns that size prints.
		if c.name == "hex filename" {
			facet.Name, facet.Value = "filename", facet.Value[strings.IndexByte(facet.Value, ' ')+1:]
		}
		if k > 0 {
			facet.Axis = fmt.Sprint(Rows, " ", k+1)
		}
		// A label that is left out goes on from above, where a later one still tells the rows apart.
		if isDitto := facet.Value == `"`; isDitto && i > 0 || facet.Value == "" && i > 0 && slices.ContainsFunc(labels[k+1:], func(later *column) bool { return later.cells[i].text != "" }) {
			c.cells[i] = c.cells[i-1]
			facet.Value = tidyLabel(c.cells[i].text)
		}
		if k == len(labels)-1 {
			facet.Value = joinWords(cmp.Or(c.subjectAbove(i), c.groupAbove(i)), facet.Value)
		}
		if facet.Value != "" {
			facets = append(facets, facet)
		}
	}
	return facets
}

func tidyLabel(text string) string {
	text = strings.Trim(text, " \t:,;")
	if len(text) > 2 && text[0] == '<' && strings.IndexByte(text, '>') == len(text)-1 && vocab.HasLetter(text[1:2]) {
		text = text[1 : len(text)-1]
	}
	if strings.Contains(text, "  ") || strings.Contains(text, "\t") {
		text = strings.Join(strings.Fields(text), " ")
	}
	return cells.Unadorn(text)
}

// shareSubjects completes "read before | after | write before | after", where only the first of each pair says what it is of.
func shareSubjects(values []*column) {
	for j := 1; j < len(values) && len(values) > 3; j++ {
		at := strings.LastIndexByte(values[j-1].name, ' ')
		if own := values[j].name; at > 0 && namesOnlySide(own) && vocab.LeanOf(own)*vocab.LeanOf(values[j-1].name[at:]) < 0 && !namesOnlySide(values[j-1].name) {
			values[j].name = values[j-1].name[:at+1] + own
		}
	}
}
