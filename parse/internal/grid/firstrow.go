package grid

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// mayHead reports whether the first row of a body can be its header, and whether it looks more like one than not.
func mayHead(body []record, indexed bool) (may, surely bool) {
	if len(body) < 2 {
		return false, false
	}
	first, next := body[0], body[1]
	if areLabelledAlike(first, next) {
		return false, false
	}
	// A row with "n/a" where the next has a figure is one more row.
	for j, f := range first.fields[:min(len(first.fields), len(next.fields))] {
		if len(f.text) > 1 && (f.isBlank() || f.isFailure()) && next.fields[j].isFigure() && j > 0 && first.figures() > 0 {
			return false, false
		}
	}
	figures := figuresOf(first)
	worded := count(first.fields, field.isText) > count(next.fields, field.isText) && count(first.fields, field.isBlank) == count(next.fields, field.isBlank)
	stubless := !indexed && len(first.fields) < len(next.fields) && first.fields[0].left > next.fields[0].right || indexed && first.fields[0].text == "" && next.fields[0].text != ""
	unlike := allWhole(figures) && !isNear(figures, figuresOf(next)) && !shareSpeedUnit(figures, figuresOf(next))
	if corner := slices.IndexFunc(first.fields, field.isText); corner >= 0 && vocab.NamesParameter(first.fields[corner].text) && len(figures) > 2 && allWhole(figures) && isDoubling(figures) && (areChosen(figures) || unlike) {
		return true, true
	}
	// "kernel  4k" heads the sides and their one workload.
	if len(first.fields) == 2 && len(figures) == 1 && vocab.NamesVariants(first.fields[0].text) && len(vocab.Words(first.fields[0].text)) == 1 && areChosen(figures) && !areChosen(figuresOf(next)) && vocab.LeanOf(next.fields[0].text) != vocab.Neither {
		return true, true
	}
	if namesReleases(first) && !isAbout(figures[0], figuresOf(next)) {
		return true, true
	}
	return worded || stubless || allWhole(figures), worded && len(first.fields) >= len(next.fields)-1 || stubless && len(figures) > 1 || unlike && len(figures) > 1 && figures[0].Value != figures[1].Value && areChosen(figures) && !areChosen(figuresOf(next))
}

// opensWithResults detects a first row with figures that nobody would choose, where the next has times, rates or fractions like them.
func (t *tabler) opensWithResults(body []record) bool {
	if len(body) < 2 {
		return false
	}
	first, next := t.rows[body[0].at].Measured(), t.rows[body[1].at].Measured()
	if len(first) == 0 || len(first) != len(next) || areChosen(first) {
		return false
	}
	const finest = 1000
	isFine := func(f *cells.Figure) bool { return f.Value > finest*f.Step && (!f.Whole || len(first) == 1) }
	return shareSpeedUnit(first, next) || count(first, isFine) == len(first) && len(figuresOf(body[0])) == len(first) && (isNear(first, next) || len(first) == 1)
}

// staysInBody detects a first row that could head a table, and yet is not worth a cut as its header.
func (t *tabler) staysInBody(first record, surelyHeads, headed bool) bool {
	if len(t.rows[first.at].Tokens) == 1 && first.fields[0].isFigure() {
		return true
	}
	return !surelyHeads && (len(first.fields) == 2 && first.figures() == 1 || headed && !areChosen(figuresOf(first)))
}

// judgeHeader notes what it means that a row with figures is taken for the header.
func (t *table) judgeHeader(header record) {
	figures := figuresOf(header)
	t.swept = len(figures) > 1
	isResult := len(figures) > 0 && !areChosen(figures) && !rises(figures) && isLabelledResult(&t.rows[header.at])
	t.traits.OddHeader = (t.traits.OddHeader || isResult) && !t.hasOpenSweep(header)
}

// hasOpenSweep detects a header of nothing but whole numbers in order, round or not, above rows that have labels.
func (t *table) hasOpenSweep(header record) bool {
	figures := figuresOf(header)
	isAlone := t.top == header.at && count(header.fields, field.isText) == 0 && slices.ContainsFunc(t.columns[:2], (*column).holdsWords)
	rose := rises(figures)
	slices.Reverse(figures)
	return isAlone && allWhole(figures) && (rose || rises(figures))
}

// hasWholeHeader detects a header that gives each column a name of its own, above rows that all open with a number, or
// all with a label before the figures of a baseline and a change.
// The first of them is then no second header, however round its figures are.
func (t *table) hasWholeHeader() bool {
	if !t.traits.Headed || t.traits.Guessed {
		return false
	}
	seen := map[string]bool{"": true}
	for _, c := range t.columns {
		isCorner := c == t.columns[0] && c.figures == 0
		if c.isFilled() && !isCorner && (seen[c.name] || !vocab.HasLetter(c.name)) {
			return false
		}
		seen[c.name] = true
	}
	first := slices.IndexFunc(t.columns, (*column).isFilled)
	stub, others := t.columns[first], t.columns[first+1:]
	areOpposed := len(others) > 1 && others[0].lean().Strong() && others[0].lean()*others[1].lean() < 0
	return stub.figures == len(t.body) && slices.ContainsFunc(others, func(c *column) bool { return c.lean() != vocab.Neither }) || stub.texts == len(t.body) && areOpposed
}

// namesReleases detects the header "test  6.12  6.6".
func namesReleases(r record) bool {
	isOther := func(f field) bool { return !f.isFigure() || len(f.text) > len("6.12") || !vocab.IsVersion(f.text) }
	return len(r.fields) > 2 && vocab.NamesWorkloads(r.fields[0].text) && !vocab.HasDigit(r.fields[0].text) && !slices.ContainsFunc(r.fields[1:], isOther)
}

// areLabelledAlike detects two rows of like figures whose labels name opposite sides, or differ only in a version.
func areLabelledAlike(a, b record) bool {
	x, y := a.fields[0], b.fields[0]
	if !x.isText() || !y.isText() || a.figures() != len(a.fields)-1 || !isNear(figuresOf(a), figuresOf(b)) {
		return false
	}
	short := vocab.Distinguishing([]string{x.text, y.text})
	return vocab.LeanOf(x.text)*vocab.LeanOf(y.text) < 0 || vocab.IsVersion(short[0]) && vocab.IsVersion(short[1])
}
