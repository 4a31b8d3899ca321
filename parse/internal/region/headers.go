package region

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// demoteHeaders takes the numbers of a header for words, where they are releases or the values of a setting, and would pass for a first row.
func demoteHeaders(rows []Row) {
	// corner is that of the last sweep, which the second half of a folded table has again.
	corner := ""
	for i := range rows {
		row := &rows[i]
		if row.Kind != Text || len(row.Tokens) < 2 || len(row.Tokens) > longestHeader || row.Gutters() == 0 {
			continue
		}
		numbers := row.numbers()
		if len(numbers) == 1 && namesReleaseAndBuild(rows, i) {
			row.Header = true
			row.dropFigures()
		}
		if len(numbers) < 2 {
			continue
		}
		releases, levels, sweep := areReleases(numbers), areLevels(numbers), row.sweepsSetting(numbers)
		isFold := sweep && row.Tokens[0].Text == corner
		if !releases && !levels && !sweep || !isFold && !topsFigures(rows, i, len(numbers)) {
			continue
		}
		if levels || releases && (hasHeadersCorner(rows, i) || areNamedAsReleases(rows, numbers)) || sweep && topsSides(rows, i, numbers) {
			if row.Header = true; sweep {
				corner = row.Tokens[0].Text
			}
			row.dropFigures()
		}
	}
}

func (r *Row) dropFigures() {
	for i := range r.Tokens {
		r.Tokens[i].Figure = nil
	}
}

// namesReleaseAndBuild detects "5.15   for-next" above two columns of figures.
func namesReleaseAndBuild(rows []Row, i int) bool {
	row := &rows[i]
	at := slices.IndexFunc(row.Tokens, mayBeVersion)
	if at < 0 || at > 0 && row.Tokens[at].Gap < Gutter || at+1 < len(row.Tokens) && row.Tokens[at+1].Gap < Gutter || !topsFigures(rows, i, 2) {
		return false
	}
	below := &rows[nextOfBody(rows, i)]
	// A name at the start of the line may be the label of a row.
	isBuild := func(t Token) bool {
		return t.Figure == nil && t.Left > below.Tokens[0].Right && (vocab.IsVersion(t.Text) || vocab.LeanOf(t.Text).Strong())
	}
	return slices.ContainsFunc(row.Tokens, isBuild)
}

const longestHeader = 24

func (r *Row) numbers() []Token {
	var numbers []Token
	for _, token := range r.Tokens {
		if token.Figure != nil {
			numbers = append(numbers, token)
		}
	}
	return numbers
}

// areReleases detects "5.10" and "5.15", each at the start of a column. A unit in brackets may follow.
func areReleases(numbers []Token) bool {
	const highestMajor, mostMajors = '7', 2
	return !slices.ContainsFunc(numbers, func(t Token) bool {
		major, first := t.Text[0], numbers[0].Text[0]
		t.Text = t.bareNumber()
		bare := *t.Figure
		bare.Unit, t.Figure = "", &bare
		return !mayBeVersion(t) || major > highestMajor || max(major, first)-min(major, first) > mostMajors || strings.HasPrefix(t.Text[2:], "0") && len(t.Text) > len("5.0")
	})
}

// bareNumber gives the "5.10" of "5.10 (ms)".
func (t Token) bareNumber() string {
	number, _, _ := strings.Cut(strings.Replace(t.Text, "(", " ", 1), " ")
	return number
}

// areLevels detects "10%  50%  95%".
func areLevels(numbers []Token) bool {
	for i, t := range numbers {
		f := t.Figure
		if f.Unit != "%" || f.Signed || !f.Whole || int(f.Value)%5 != 0 && f.Value != 1 && f.Value != 99 || i > 0 && (f.Value <= numbers[i-1].Figure.Value || t.Gap < Gutter) {
			return false
		}
	}
	return true
}

// sweepsSetting detects "load  0.25  0.5  0.99".
func (r *Row) sweepsSetting(numbers []Token) bool {
	first := slices.IndexFunc(r.Tokens, func(t Token) bool { return t.Figure != nil })
	rises := slices.IsSortedFunc(numbers, func(a, b Token) int { return cmp.Compare(a.Figure.Value, b.Figure.Value) })
	return first > 0 && numbers[0].Gap >= Gutter && len(r.Tokens) == first+len(numbers) && rises && numbers[0].Figure.Value < numbers[1].Figure.Value && vocab.NamesSweep(r.Span(0, first-1))
}

// topsSides reports whether the next two rows of figures keep about one ratio to each other, as two sides do, and to the row's own numbers do not.
func topsSides(rows []Row, i int, numbers []Token) bool {
	var sides [2][]Token
	for k := range sides {
		if i = nextOfBody(rows, i); i < 0 {
			return false
		}
		results := rows[i].results()
		if len(results) < len(numbers) {
			return false
		}
		sides[k] = results[len(results)-len(numbers):]
	}
	return areAbreast(sides[0], sides[1]) && !areAbreast(numbers, sides[0])
}

func areAbreast(a, b []Token) bool {
	var ratios []float64
	for i := range a {
		ratios = append(ratios, a[i].Figure.Value/b[i].Figure.Value)
	}
	return AreRatiosOfSides(slices.Min(ratios), slices.Max(ratios))
}

// AreRatiosOfSides reports whether the least and the most ratio between two rows or columns are as steady and as small as those of two sides.
func AreRatiosOfSides(low, high float64) bool {
	const drift, farApart = 1.6, 2
	return high < drift*low && low < farApart && high > 1.0/farApart
}

// results gives the row's numbers that are no percents and no ratios.
func (r *Row) results() []Token {
	return slices.DeleteFunc(r.numbers(), func(t Token) bool { return t.Figure.IsChange() })
}

// topsFigures reports whether a row is the first of a table, whose next row of figures has a label and at least so many that are no percents.
func topsFigures(rows []Row, i, count int) bool {
	if above := nearestFilled(rows, i, -1); above >= 0 && (len(rows[above].numbers()) >= count || rows[above].Gutters() >= min(2, count-1)) {
		return false
	}
	below := nextOfBody(rows, i)

	if below < 0 {
		return false
	}
	results := rows[below].results()
	return len(results) >= count && (rows[below].Tokens[0].Figure == nil || len(results) > count)
}

// nextOfBody gives the next filled row, past one that has no digit, or -1.
func nextOfBody(rows []Row, from int) int {
	next := nearestFilled(rows, from, 1)
	if next >= 0 && !vocab.HasDigit(rows[next].Text) {
		return nearestFilled(rows, next, 1)
	}
	return next
}

// hasHeadersCorner detects a row that has no label where the next has one, or has a word such as "test" in its place.
func hasHeadersCorner(rows []Row, i int) bool {
	row, below := &rows[i], &rows[nearestFilled(rows, i, 1)]
	first := slices.IndexFunc(row.Tokens, func(t Token) bool { return t.Figure != nil })
	if first == 0 {
		return len(below.Tokens) > 0 && (row.Tokens[0].Left > below.Tokens[0].Right || !vocab.HasDigit(below.Text) || strings.HasPrefix(row.Text, "\t") && !strings.HasPrefix(below.Text, "\t") || row.Tokens[0].Gap == Bar && below.Tokens[0].Figure == nil)
	}
	corner := row.Span(0, first-1)
	namesKind := vocab.NamesWorkloads(corner) || vocab.NamesVariants(corner) && vocab.LeanOf(corner) == vocab.Neither
	isKind := namesKind || vocab.NamesSweep(corner) && len(below.Tokens) > 0 && vocab.HasDigit(below.Tokens[0].Text[:1])
	return isKind && !vocab.HasDigit(corner) && len(vocab.Words(corner)) <= 2 && (len(below.Tokens) == 0 || below.Tokens[0].Text != row.Tokens[0].Text)
}

// areNamedAsReleases reports whether the text has each number elsewhere as a version: "v5.10", "5.10.3" or "kernel 5.10".
func areNamedAsReleases(rows []Row, numbers []Token) bool {
	const reach = 400
	for _, number := range numbers {
		name := number.bareNumber()
		forms := []string{"v" + name, "kernel " + name, "linux " + name, name + " kernel", name + "-rc", " " + name + ".0"}

		names := func(r Row) bool {
			text := strings.ToLower(r.Text)
			return slices.ContainsFunc(forms, func(form string) bool { return strings.Contains(text, form) })
		}
		if len(rows) > reach || !slices.ContainsFunc(rows, names) {
			return false
		}
	}
	return true
}

// markIndexes finds the headers that open with a "#" of its own, right above a 0 or a 1.
func markIndexes(rows []Row) {
	for i := range rows {
		row := &rows[i]
		if len(row.Tokens) < 3 || row.Tokens[0].Text != "#" || row.Tokens[1].Gap < Gutter {
			continue
		}
		if below := nextOfBody(rows, i); below >= 0 && len(rows[below].Tokens) > 2 {
			first := rows[below].Tokens[0]
			row.Indexed = (first.Text == "0" || first.Text == "1") && first.Right < row.Tokens[1].Left && rows[below].Gutters() == row.Gutters()
		}
	}
}
