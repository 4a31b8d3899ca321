package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// record is one row of a table's body.
type record struct {
	at     int
	fields []field
	// section is the label that stands on a line of its own above it.
	section string
	// linesAbove counts the lines above it on which its own label begins.
	linesAbove int
}

func count[T field | *column | *cells.Figure | string](all []T, is func(T) bool) int {
	n := 0
	for _, each := range all {
		if is(each) {
			n++
		}
	}
	return n
}

func (r record) figures() int {
	n := 0
	for i := range r.fields {
		if r.fields[i].isFigure() || r.fields[i].isFailure() {
			n++
		}
	}
	return n
}

// firstFilled gives the index of the first field with any text, or -1.
func (r record) firstFilled() int {
	return slices.IndexFunc(r.fields, func(f field) bool { return f.text != "" })
}

// tabler cuts the tables of a page with one splitter.
type tabler struct {
	splitter
	rows []region.Row
	// floor is the first row that no earlier table has taken.
	floor int
	// headed is the last table that had a clear header.
	headed *table
}

func cutTables(page *region.Layout) []*Grid {
	var all []*Grid
	for _, s := range splitters {
		t := tabler{splitter: s, rows: page.Rows}
		for at := 0; at < len(t.rows); at++ {
			if len(t.rows[at].Tokens) == 0 {
				continue
			}
			if first, ok := t.recordAt(at); (ok || t.opensWithoutFigures(first)) && len(first.fields) > 1 {
				body := t.bodyFrom(first)
				all = append(all, t.cuts(body)...)
				// One line with numbers in it may be the top of the next header.
				if at = body[len(body)-1].at; len(body) > 1 || !t.topsHeader(at) {
					t.floor = at + 1
				}
			}
		}
	}
	return all
}

// topsHeader reports whether a line of more names than this one has fields follows at once.
func (t *tabler) topsHeader(at int) bool {
	for below := at + 1; below < min(len(t.rows), at+3); below++ {
		if row := &t.rows[below]; row.Kind != region.Rule && !isHalfRule(row) {
			return row.Kind == region.Text && (row.Gutters() > t.rows[at].Gutters() || isRowOfUnits(row))
		}
	}
	return false
}

func (t *tabler) recordAt(at int) (record, bool) {
	row := &t.rows[at]
	if row.Kind != region.Results && row.Kind != region.Text || len(row.Tokens) == 0 {
		return record{}, false
	}
	if row.Header || isHalfRule(row) || row.Kind == region.Text && (strings.HasSuffix(row.Text, ":") || row.Gutters() == 0 && row.Command) {
		return record{}, false
	}
	r := record{at: at, fields: t.split(row)}
	return r, r.figures() > 0 || len(r.fields) > 1 && count(r.fields[1:], field.isBlank) == len(r.fields)-1 && r.fields[1].text != ""
}

// A table may go on past this many lines of rules, blanks and labels.
const longestBreak = 4

// bodyFrom takes the rows below a first one, with those that go on after a break.
func (t *tabler) bodyFrom(first record) []record {
	body := []record{first}
	headed := t.mayBeHeaded(first) || headsSweep(figuresOf(first))
	section, header := t.sectionAbove(first.at)
	body[0].section = section
	sectionAt, broken := -1, false
	for at := first.at + 1; at < len(t.rows) && at-body[len(body)-1].at <= longestBreak+1 && t.rows[at].Depth == t.rows[first.at].Depth; at++ {
		next, ok := t.recordAt(at)
		ok = ok || t.lacksOnlyFigures(next, body[len(body)-1])
		switch kind := t.rows[at].Kind; {
		case header >= 0 && t.namesAgain(at, header):
			return body
		case kind == region.Rule, isHalfRule(&t.rows[at]), holdsOnlyBracketedChanges(&t.rows[at]), headed && !ok && t.isRowOfWords(next, body[len(body)-1]):
		case headed && !ok && !broken && kind == region.Text && t.goesOnWithRemark(at, body[len(body)-1]):
		case headed && isRuledLabel(&t.rows[at]):
			section, broken = t.labelAt(at), true
		case ok && (len(next.fields) > 1 || kind == region.Results && !t.isLabel(at)):
			if broken && !t.resumes(body, next) || endsBefore(body, next) {
				return body
			}
			if sectionAt >= 0 && t.leavesSection(sectionAt, body[len(body)-1].at, at) {
				section, sectionAt = "", -1
			}
			next.section = section
			body, broken = append(body, next), false
			if _, surely := mayHead(body, t.indexed); len(body) == 2 && surely {
				headed = true
			}
		case kind == region.Blank && (headed || len(body) == 1):
			broken = true
		case headed && !broken && t.goesOnWithLabel(at, body[len(body)-1]):
			body[len(body)-1].fields[0].text += " " + t.labelAt(at)
		case headed && t.isLabel(at):
			section, sectionAt, broken = t.labelAt(at), at, true
		default:
			return body
		}
	}
	return body
}

// goesOnWithLabel detects words on a line of their own that belong to the label of the row above.
func (t *tabler) goesOnWithLabel(at int, above record) bool {
	label := above.fields[0]
	return t.isLabel(at) && label.isText() && !strings.HasSuffix(t.rows[at].Text, ":") && (t.endsLabel(at) || t.qualifiesLabel(at, above.section) || strings.HasSuffix(label.text, "+"))
}

// goesOnWithRemark detects words that stand below the remark which ends a row.
func (t *tabler) goesOnWithRemark(at int, above record) bool {
	row, last := &t.rows[at], above.fields[len(above.fields)-1]
	return len(row.Tokens) > 0 && above.figures() > 0 && (last.isText() || last.remark != "") && row.Tokens[0].Left >= last.left-1 && !t.indexed
}

// headsSweep detects round numbers that rise. Where there are only three, each is at least twice the last.
func headsSweep(figures []*cells.Figure) bool {
	return (len(figures) == 3 && isDoubling(figures) || rises(figures)) && areChosen(figures)
}

// endsBefore detects a header of numbers that comes again, and a labelled line below rows of bare figures.
func endsBefore(body []record, next record) bool {
	last := body[len(body)-1]
	headsAgain := len(body) > 1 && (!next.fields[0].isFigure() || next.fields[0].text == body[0].fields[0].text) && repeats(next, body[0]) && !repeats(body[1], body[0]) && areChosen(figuresOf(next)) && next.figures() > 2
	return headsAgain || foldsSweep(body, next) || last.figures() == len(last.fields) && next.fields[0].isText() && next.figures() < last.figures() && strings.HasSuffix(next.fields[0].text, ":")
}

// foldsSweep detects the header of a table's second half, which has the same corner and goes on with its numbers.
func foldsSweep(body []record, next record) bool {
	corner := func(r record) field { return r.fields[r.firstFilled()] }
	if len(body) < 3 || next.figures() == 0 || body[0].figures() < 2 || body[1].figures() == 0 {
		return false
	}
	// A run may well come again, and so may the label of a side.
	if own := corner(next); !own.isText() || vocab.LeanOf(own.text) != vocab.Neither || own.text != corner(body[0]).text || own.text == corner(body[1]).text {
		return false
	}
	sweep := append(figuresOf(body[0]), figuresOf(next)...)
	return rises(sweep) && areChosen(sweep)
}

func repeats(a, b record) bool {
	return slices.EqualFunc(a.fields[1:], b.fields[1:], func(x, y field) bool { return x.text == y.text })
}

// resumes reports whether a row after a break is one more of the same table.
func (t *tabler) resumes(body []record, next record) bool {
	last := body[len(body)-1]
	if len(body) == 1 && !t.mayBeHeaded(last) {
		return t.rows[last.at].Kind == region.Text || !slices.ContainsFunc(last.fields, isFraction)
	}
	if !t.indexed && len(next.fields) == len(last.fields)-1 && len(next.fields) > 1 {
		next = withStubsApart(next, last)
	}
	// Round numbers with no label head another table.
	if last.fields[0].isText() && next.figures() == len(next.fields) && next.figures() == last.figures() && areChosen(figuresOf(next)) && !areChosen(figuresOf(last)) {
		return false
	}
	isKeyed := func(r record) bool { return strings.HasSuffix(r.fields[0].text, ":") }
	if len(body) > 1 && isKeyed(next) && !isKeyed(last) && !isKeyed(body[0]) && vocab.StatisticOf(next.fields[0].text) == vocab.NoStatistic {
		return false
	}
	// Only the rows of a change may end in a percent.
	if plain := next.withoutChanges(); !t.indexed && plain.figures() > 0 && plain.figures() == last.withoutChanges().figures() && next.figures() != last.figures() {
		next, last = plain, last.withoutChanges()
	}
	if next.figures() != last.figures() && !differOnlyInStub(last, next) && (len(body) < 2 || next.figures() != body[len(body)-2].figures()) || repeats(next, body[0]) {
		return false
	}
	if t.indexed {
		return len(next.fields) == len(last.fields)
	}
	a, b := last.fields[len(last.fields)-1], next.fields[len(next.fields)-1]
	return max(a.left, b.left)-min(a.right, b.right) < 4
}

// differOnlyInStub detects two like rows, of which one has a number for its label.
func differOnlyInStub(a, b record) bool {
	stub := a.firstFilled()
	return stub >= 0 && len(a.fields) == len(b.fields) && len(a.fields) > stub+2 && slices.EqualFunc(a.fields[stub+1:], b.fields[stub+1:], func(x, y field) bool {
		return x.isFigure() == y.isFigure() && x.left <= y.right && y.left <= x.right
	})
}

func isFraction(f field) bool { return f.isFigure() && !f.figures[0].Whole }

// isLabel detects a few words on a line of their own, or in a row of empty cells.
func (t *tabler) isLabel(at int) bool {
	row := &t.rows[at]
	if row.Kind != region.Text && (row.Kind != region.Results || row.Gutters() > 0 || !strings.Contains(row.Text, "=")) || len(row.Tokens) == 0 {
		return false
	}
	if t.isDelimitedHeader(at) {
		return false
	}
	parts := groups(row)
	oneLine := len(parts) == 1 || len(parts) == 2 && parts[1][0].Left < 18 && parts[0][0].Left == 0 && strings.Contains(row.Text, "\t")
	return oneLine && len(row.Tokens) <= 10 && !strings.HasSuffix(row.Text, "%)") && !vocab.ReadsAsSentence(vocab.Words(row.Text))
}

// isDelimitedHeader detects names that commas or semicolons part, as in an export.
func (t *tabler) isDelimitedHeader(at int) bool {
	row := &t.rows[at]
	return isCSV(t.name) && row.Kind == region.Text && !strings.HasSuffix(row.Text, ":") && !strings.Contains(row.Text, ", ") && len(t.split(row)) > 1
}

// endsLabel detects words that go on with the label above them, since no row follows at once but one does after a blank.
func (t *tabler) endsLabel(at int) bool {
	for i := at + 1; i < min(len(t.rows)-1, at+3); i++ {
		if t.rows[i].Kind == region.Blank {
			return t.rows[i+1].Kind == region.Results && t.rows[i+1].Gutters() > 0
		}
		if !t.isLabel(i) {
			return false
		}
	}
	return false
}

// isRuledLabel detects "---- patched ----".
func isRuledLabel(row *region.Row) bool {
	text := strings.TrimSpace(row.Text)
	return row.Kind == region.Text && strings.HasPrefix(text, "---") && strings.HasSuffix(text, "---") && !strings.Contains(strings.Trim(text, "-"), "--")
}

func (t *tabler) labelAt(at int) string {
	if isRuledLabel(&t.rows[at]) {
		return strings.Trim(t.rows[at].Text, " \t-")
	}
	return strings.Join(strings.Fields(strings.Trim(t.rows[at].Text, " \t|:#*=[]")), " ")
}

// holdsOnlyBracketedChanges detects a line of "(+15%)" below the figures that they are of.
func holdsOnlyBracketedChanges(row *region.Row) bool {
	return strings.Contains(row.Text, "%)") && strings.Trim(row.Text, "0123456789.+-%()| \t") == "" && strings.HasPrefix(strings.TrimLeft(row.Text, "| \t"), "(")
}

// above gives the nearest row with words above this one, past rules and one blank, or -1.
func (t *tabler) above(at int) int {
	blanks := 0
	for i := at - 1; i >= max(t.floor, at-4) && t.rows[i].Depth == t.rows[at].Depth; i-- {
		switch row := &t.rows[i]; {
		case row.Kind == region.Blank && blanks == 0:
			blanks++
		case row.Kind == region.Rule:
			blanks = 0
		case len(row.Tokens) > 0 && (row.Kind != region.Prose || row.Gutters() > 0):
			return i
		default:
			return -1
		}
	}
	return -1
}

func (t *tabler) mayBeHeaded(first record) bool {
	section, at := t.sectionAbove(first.at)
	return section != "" || at >= 0 && (t.rows[at].Gutters() > 0 || t.indexed && len(t.split(&t.rows[at])) > 1)
}

// isRowOfWords detects a row of a boxed table that only carries on a remark from the row above.
func (t *tabler) isRowOfWords(r, above record) bool {
	if t.name != "bars" || len(r.fields) != len(above.fields) {
		return false
	}
	return slices.EqualFunc(r.fields, above.fields, func(f, model field) bool { return f.text == "" || model.isText() }) &&
		r.fields[above.firstFilled()].text == ""
}
