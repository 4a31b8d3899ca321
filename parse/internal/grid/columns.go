package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// column is the cells of a table that stand above each other.
type column struct {
	left, right int
	// cells has one for each record.
	cells []field
	// name is the lowest level of its header, and upper the levels above.
	name, upper string
	// figures, texts and changes count its cells of each kind.
	figures, texts, changes int
}

func (c *column) holdsFigures() bool { return c.figures > 0 && c.figures >= 2*c.texts }
func (c *column) holdsWords() bool   { return c.texts > 0 }
func (c *column) holdsChanges() bool { return c.holdsFigures() && 5*c.changes > 4*c.figures }
func (c *column) holdsValues() bool  { return c.holdsFigures() && !c.holdsChanges() }

func (c *column) put(i int, f field) {
	c.cells[i] = f
	switch {
	case f.isFigure() && f.figures[0].IsChange():
		c.figures, c.changes = c.figures+1, c.changes+1
	case f.isFigure() || f.isFailure():
		c.figures++
	case f.isText():
		c.texts++
	}
}

// A table whose rows would mostly be empty cells is not laid out.
const mostCellsPerField = 8

// layOut puts the fields of a body into columns.
func (t *tabler) layOut(body []record, traits *Traits) []*column {
	if !t.indexed {
		body = withLabelsJoined(body)
	}
	model, fields := t.modelWithChanges(body)
	if len(model.fields)*len(body) > mostCellsPerField*fields {
		return nil
	}
	columns := make([]*column, len(model.fields))
	for j, f := range model.fields {
		columns[j] = &column{left: f.left, right: f.right, cells: make([]field, len(body))}
	}
	var odd []int
	for i, r := range body {
		if !t.indexed && len(r.fields) == len(columns)-1 {
			r = withStubsApart(r, model)
		}
		if !t.indexed && (len(r.fields) != len(columns) || !sameKinds(r, model)) && !r.lacksOnlyChanges(model) {
			odd = append(odd, i)
			continue
		}
		for j, f := range r.fields[:min(len(r.fields), len(columns))] {
			columns[j].put(i, f)
			if distance(f, columns[j]) < 0 && i < 30 {
				columns[j].left, columns[j].right = min(columns[j].left, f.left), max(columns[j].right, f.right)
			}
		}
	}
	for _, i := range odd {
		placeOdd(body[i], i, columns, traits)
	}
	return columns
}

func sameKinds(a, b record) bool {
	// The label of a mean or a change may stand where the runs above have their first column.
	if a.fields[0].isText() && b.fields[0].isFigure() && vocab.StatisticOf(a.fields[0].text) == vocab.Derived {
		return false
	}
	return a.figures() == b.figures() || !slices.ContainsFunc(a.fields[1:], field.isText) || a.fields[0].isText() == b.fields[0].isText() && a.figures() > 1
}

// modelWithChanges is modelOf for rows of which only some end in a change, and those may lack a label that the others have.
func (t *tabler) modelWithChanges(body []record) (model record, fields int) {
	if model, fields = t.modelOf(body); t.indexed {
		return model, fields
	}
	changed := slices.IndexFunc(body, func(r record) bool { return len(r.withoutChanges().fields) < len(r.fields) })
	if changed < 1 {
		return model, fields
	}
	plain, changes := body[0], body[changed].fields[len(body[changed].withoutChanges().fields):]
	last, result := plain.fields[len(plain.fields)-1], body[changed].fields[len(body[changed].fields)-len(changes)-1]
	if len(plain.fields)+len(changes) > len(model.fields) && last.isFigure() && last.left < result.right && result.left < last.right {
		model = record{at: plain.at, fields: slices.Concat(plain.fields, changes)}
	}
	return model, fields
}

// lacksOnlyChanges detects a row that is built like the model up to the changes at its end.
func (r record) lacksOnlyChanges(model record) bool {
	plain := model.withoutChanges()
	isAlike := func(a, b field) bool {
		return a.isFigure() == b.isFigure() && (!a.isFigure() || !a.figures[0].IsChange() && a.left < b.right && b.left < a.right)
	}
	return len(plain.fields) < len(model.fields) && slices.EqualFunc(r.fields, plain.fields, isAlike)
}

// withoutChanges drops the percents and ratios that end a row.
func (r record) withoutChanges() record {
	for n := len(r.fields); n > 1 && r.fields[n-1].isFigure() && r.fields[n-1].figures[0].IsChange(); n-- {
		r.fields = r.fields[:n-1]
	}
	return r
}

// modelOf gives the widest row of a width that is common, and counts all fields.
func (t *tabler) modelOf(body []record) (model record, fields int) {
	widths := map[int]int{}
	for _, r := range body {
		widths[len(r.fields)]++
		fields += len(r.fields)
	}
	for i, r := range body {
		common := t.indexed || 4*widths[len(r.fields)] >= len(body) || i == 0
		if common && (len(r.fields) > len(model.fields) || len(r.fields) == len(model.fields) && r.figures() > model.figures() && model.fields[0].isText() == r.fields[0].isText()) {
			model = r
		}
	}
	// Rows that each fill other columns are told by a row that fills them all.
	isElsewhere := func(r record) bool {
		return len(r.fields) == len(model.fields) && len(r.fields) > 2 && r.fields[1].left > model.fields[len(model.fields)-1].right && r.fields[0].right < model.fields[1].left
	}
	if !t.indexed && slices.ContainsFunc(body, isElsewhere) {
		if widest := slices.MaxFunc(body, func(a, b record) int { return a.figures() - b.figures() }); widest.figures() > model.figures() {
			model = widest
		}
	}
	return model, fields
}

// withLabelsJoined makes one field of the words before the figures, where the rows differ in how many they have,
// other than by leaving a label blank that goes on from above.
func withLabelsJoined(body []record) []record {
	leading := func(r record) int {
		if at := slices.IndexFunc(r.fields, func(f field) bool { return !f.isText() }); at >= 0 {
			return at
		}
		return len(r.fields)
	}
	differs := func(r record) bool {
		n, most := leading(r), leading(body[0])
		leftBlank := n > 0 && n < most && r.fields[0].left == body[0].fields[most-n].left
		// Words may stand where another row has a figure.
		last, model := r.fields[len(r.fields)-1], body[0].fields[len(body[0].fields)-1]
		inLine := len(r.fields) == len(body[0].fields) && last.left < model.right && model.left < last.right
		return n > 0 && n != most && !leftBlank && !inLine
	}
	if !slices.ContainsFunc(body, differs) {
		return body
	}
	joined := slices.Clone(body)
	for i, r := range body {
		if n := leading(r); n > 1 {
			label := r.fields[0]
			for _, f := range r.fields[1:n] {
				label.text, label.right = label.text+" "+f.text, f.right
			}
			joined[i].fields = append([]field{label}, r.fields[n:]...)
		}
	}
	return joined
}

// withStubsApart parts "128 read", where a wide number has left only a space before the label beside it.
func withStubsApart(r, model record) record {
	first := r.fields[0]
	number, label, _ := strings.Cut(first.text, " ")
	if !vocab.IsDigits(number) || label == "" || !model.fields[0].isFigure() || !model.fields[1].isText() || first.left+len(number)+1 != model.fields[1].left {
		return r
	}
	own := newField(number, region.Tokenize(number, cells.Style{}))
	own.left, own.right = first.left, first.left+len(number)
	r.fields = slices.Concat([]field{own, {text: label, left: own.right + 1, right: first.right}}, r.fields[1:])
	return r
}

// placeOdd puts the fields of a row that is too short or too long by their position.
func placeOdd(r record, i int, columns []*column, traits *Traits) {
	places := align(r.fields, columns, func(f field, c *column) int {
		const unlike = 40
		if f.isText() == c.holdsFigures() || f.isFigure() && f.figures[0].IsChange() != c.holdsChanges() {
			return max(0, distance(f, c)) + unlike
		}
		return max(0, distance(f, c))
	}, func(*column) int { return 0 })
	ragged, intrudes := false, false
	for k, j := range places {
		if f := r.fields[k]; j >= 0 && f.isFigure() {
			ragged = ragged || distance(f, columns[j]) > 2
		} else if f.isText() && k == 0 {
			intrudes = j < 0 || columns[j].holdsFigures()
		}
	}
	if ragged {
		traits.Ragged++
	}
	for k, j := range places {
		f := r.fields[k]
		switch {
		case j >= 0 && !intrudes && (!ragged || r.figures() > 1):
			columns[j].put(i, f)
		case f.isFigure() && !f.figures[0].IsChange():
			traits.Unused++
		}
	}
}

// values gives the first figure of each cell that has one.
func (c *column) values() []*cells.Figure {
	var all []*cells.Figure
	for _, f := range c.cells {
		if f.isFigure() {
			all = append(all, f.figures[0])
		}
	}
	return all
}

func (c *column) isSigned() bool {
	return slices.ContainsFunc(c.values(), func(f *cells.Figure) bool { return f.Signed })
}

// isSmall detects bare figures that may be percents or ratios.
func (c *column) isSmall() bool {
	return !slices.ContainsFunc(c.values(), func(f *cells.Figure) bool { return f.Value > 100 || f.Unit != "" })
}
