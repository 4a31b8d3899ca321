package grid

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// labelsFigure reports whether the words after a figure name it, and are no remark on the run.
func labelsFigure(suffix string) bool {
	isRemark := strings.HasPrefix(suffix, "<") || vocab.RunStatus(suffix) != bench.Kept || strings.HasPrefix(suffix, "0 ") || strings.HasPrefix(suffix, "(")
	return isName(suffix) && !isRemark
}

// isName reports whether a text has a letter or, as "1.10.5" does, too many points for a number.
func isName(text string) bool {
	return vocab.HasLetter(text) || strings.Count(text, ".") == 2 && !strings.Contains(text, " ") && vocab.IsVersion(text)
}

// takeChanges moves the percents and ratios of a line to the claims. A percent that stands alone is a result.
func (l *lister) takeChanges(row *region.Row, e *entry) {
	for i, it := range e.items {
		// The word after "70% CPU" is its key, beside figures of other kinds.
		if len(e.items) > 1 && it.figure.Unit == "%" && it.key == "" && vocab.NamesShare(it.suffix) && len(vocab.Words(it.suffix)) <= 2 {
			e.items[i].key, e.items[i].suffix = tidyWords(it.suffix), ""
		}
	}
	alone := !slices.ContainsFunc(e.items, func(it item) bool { return !it.figure.IsChange() })
	e.items = slices.DeleteFunc(e.items, func(it item) bool {
		f := it.figure
		isShare := f.Unit == "%" && !f.Signed && (alone && !vocab.IsDerived(e.label) && (e.label != "" || l.standsUnderSide(row)) || vocab.NamesShare(it.key+" "+it.suffix) || vocab.StatisticOf(it.key) != vocab.NoStatistic && !vocab.IsDerived(it.key))
		isChange := f.IsChange() && !isShare || f.Signed && e.label == "" && len(e.items) == 1 && len(f.Brackets) > 0
		if isChange {
			l.Claims = append(l.Claims, newClaim(f, fmt.Sprintf("%g%s", f.Value, f.Unit), row.Number, joinWords(it.key, it.suffix)))
		}
		return isChange
	})
}

// standsUnderSide detects a figure that has the line below the name of a side to itself.
func (l *lister) standsUnderSide(row *region.Row) bool {
	return len(row.Tokens) == 1 && l.First > 0 && row == &l.rows[l.First] && vocab.LeanOf(l.rows[l.First-1].Text).Strong()
}

// A count of runs stands at most this many lines above its figures, or above the first of a few tables.
const leadInReach, tableReach = 3, 20

// saysRuns reports whether the last of the rows above some figures give this many runs.
func saysRuns(above []region.Row, count, reach int) bool {
	return count > 2 && slices.ContainsFunc(above[max(0, len(above)-reach):], func(row region.Row) bool {
		return row.Kind != region.Results && vocab.StatedRunCount(vocab.Words(row.Text)) == count
	})
}

// nameByIdentifiers gives the figures of a line the names of as many functions above the list, in line with them or not.
func (l *lister) nameByIdentifiers(e *entry) {
	if l.First == 0 || len(e.items) < 2 || e.label == "" {
		return
	}
	names := l.rows[l.First-1].Tokens
	isOther := func(t region.Token) bool {
		return t.Figure != nil || !strings.Contains(t.Text, "_") || strings.ContainsAny(t.Text, ":=/")
	}
	if len(names) != len(e.items) || slices.ContainsFunc(names, isOther) || slices.ContainsFunc(e.items[1:], func(it item) bool { return it.key != "" }) {
		return
	}
	e.label = joinWords(e.label, e.items[0].key)
	for i, name := range names {
		e.items[i].key = name.Text
	}
}

// nameBySlashes gives figures such as "40/42/58" the names of a legend on their line or above it.
func (l *lister) nameBySlashes(at int, e *entry) {
	n := countSlashed(e.items)
	for later := e.items[n:]; len(later) > 0; later = later[countSlashed(later):] {
		if count := countSlashed(later); count > 1 {
			names, rest := slashedNames(later[0].key, count)
			nameParts(later, names, rest)
		}
	}
	if n < 2 {
		return
	}
	names, rest := slashedNames(e.items[0].key, n)
	// Below "before / after", the slash of "generic/013" parts nothing.
	if sides := legendOf(legendAbove(l.rows, l.First), "/", n); names == nil && n == 2 && at-l.First < 50 && sides != nil && vocab.LeanOf(sides[0])*vocab.LeanOf(sides[1]) < 0 {
		names = sides
	}
	if names == nil {
		names, e.label = slashedNames(e.label, n)
		rest = e.items[0].key
	}
	if names == nil && at-l.First < 50 {
		names = legendOf(legendAbove(l.rows, l.First), "/", n)
	}
	nameParts(e.items, names, rest)
}

// countSlashed counts the items at the start that only slashes part.
func countSlashed(items []item) int {
	n := 1
	for n < len(items) && items[n].mark == "/" && items[n].key == "" {
		n++
	}
	return n
}

// nameParts gives each of the first items a name, and the unit of the last of them.
func nameParts(items []item, names []string, subject string) {
	for i, name := range names {
		figure := *items[i].figure
		figure.Unit = items[len(names)-1].figure.Unit
		items[i] = item{figure: &figure, key: joinWords(subject, name)}
	}
}

// leadingAlike counts the results at the start of a line that nothing but their order tells apart.
func leadingAlike(items []item) int {
	unit := items[0].figure.Unit
	for n := 1; n < len(items); n++ {
		previous, next := items[n-1], items[n]
		_, alike := vocab.Conversion(next.figure.Unit, unit)
		named := next.key != "" || vocab.HasLetter(previous.suffix) && vocab.RunStatus(previous.suffix) == bench.Kept
		named = named || unit != "" && next.figure.Unit == "" && (labelsFigure(next.suffix) || next.mark == "" && factorBetween(next.figure.Step, previous.figure.Step) > 100)
		named = named || previous.suffix != "" && previous.suffix[0] >= utf8.RuneSelf
		named = named || unit == "" && items[0].key != "" && region.IsSpeed(next.figure.Unit) && !areRuns(items[n-1:n+1])
		named = named || n > 2 && n == len(items)-1 && (next.figure.Spread != nil && previous.figure.Spread == nil || next.namesMean())
		remarked := previous.figure.Note() != "" && vocab.RunStatus(previous.figure.Note()) == bench.Kept && next.figure.Note() != ""
		if named || remarked || !alike && unit != "" && next.figure.Unit != "" || next.mark == "=" || next.afterArrow() || next.mark == "/" && previous.suffix == ")" {
			return n
		}
		if unit == "" {
			unit = next.figure.Unit
		}
	}
	return len(items)
}

// addItems adds like results as the runs of one observation or, where they are too unlike, as cases.
func (l *lister) addItems(row *region.Row, facets []found.Facet, items []item) {
	first, last := items[0], items[len(items)-1]
	key, note := first.key, last.suffix
	switch {
	case first.mark == "/" && key == "" && first.figure.Whole && len(items) == 1 && first.figure.Value < 1000 && note == "":
		return
	case len(items) == 1 && strings.HasSuffix(key, " after") && vocab.IsOnlyFailure(strings.TrimSuffix(key, " after")):
		key, note = "", strings.TrimSuffix(key, " after")
	case key == "" && l.sumsUpRuns(row, items):
		key = "mean"
	case vocab.StatisticOf(last.figure.Note()) == vocab.Mean && len(items) == 1 && l.bare:
		key = "mean"
	}
	facets = slices.Clip(facets)
	// The figures that arrows join are steps, and no runs.
	if key == "" && first.afterArrow() {
		facets = append(facets, found.Facet{Axis: Upper, Value: fmt.Sprint("case ", l.figuresOn(row)+1), Role: found.Workload})
	}
	if key != "" && !vocab.IsHedge(strings.TrimSuffix(key, ".")) {
		facets = append(facets, found.Facet{Axis: Columns, Value: key})
	}
	if remark := remarkOn(last); remark != "" && key != "mean" && (len(facets) > 0 || labelsFigure(note) || vocab.LeanOf(remark).Strong()) {
		facets = append(facets, found.Facet{Axis: Remarks, Value: remark})
	}
	figures := make([]*cells.Figure, len(items))
	for i, it := range items {
		figures[i] = it.figure
	}
	// Two figures in columns are more often two sides than two runs.
	inColumns := len(items) == 2 && last.inColumn && len(facets) > 0 && !vocab.LeanOf(facets[0].Value).Strong()
	if !inColumns && (areRuns(items) || last.mark == "/" && saysRuns(l.rows[:l.First], len(items), leadInReach) || areTwoRunsOfSide(facets, items)) && !isBoxedRun(row, facets) {
		l.observe(row, facets, figures, strings.Trim(note, " .,;)"))
		l.Observations[len(l.Observations)-1].Work = first.work
		return
	}
	for i, figure := range figures {
		own := *figure
		if last := figures[len(figures)-1]; own.Unit == "" && math.Abs(math.Log10(own.Value/last.Value)) < 1 && own.Step < 50*last.Step {
			own.Unit = last.Unit
		}
		name := fmt.Sprint("case ", i+1)
		if areRange(items) {
			name = []string{"start of the range", "end of the range"}[i]
		}
		l.observe(row, append(slices.Clip(facets), found.Facet{Axis: Upper, Value: name, Role: found.Workload}), []*cells.Figure{&own}, "")
	}
}

// figuresOn counts the observations that a row has given so far.
func (l *lister) figuresOn(row *region.Row) int {
	n := 0
	for n < min(len(l.Observations), mostClauses) && l.Observations[len(l.Observations)-1-n].Line() == row.Number {
		n++
	}
	return n
}

// sumsUpRuns detects the figure that follows runs after "=" or an arrow, or with a spread on their own line.
func (l *lister) sumsUpRuns(row *region.Row, items []item) bool {
	if len(l.Observations) == 0 {
		return false
	}
	runs, first := &l.Observations[len(l.Observations)-1], items[0]
	return len(runs.Runs) > 1 && (first.mark == "=" || first.afterArrow() || len(items) == 1 && (first.figure.Spread != nil || first.namesMean()) && runs.Line() == row.Number)
}

// namesMean detects "231.7 (avg)".
func (it item) namesMean() bool { return vocab.StatisticOf(it.figure.Note()) == vocab.Mean }

// areTwoRunsOfSide detects "before: 7.9 s, 12.9 s", which may lie further apart than two figures with no such label.
func areTwoRunsOfSide(facets []found.Facet, items []item) bool {
	const farApart = 2
	if len(items) != 2 || len(facets) != 1 || items[1].mark != "," || items[0].figure.Unit == "" {
		return false
	}
	return vocab.LeanOf(facets[0].Value).Strong() && timesApart(items[0].figure, items[1].figure) < farApart
}

// isBoxedRun detects one numbered run with bars between its figures, which are then of different things.
func isBoxedRun(row *region.Row, facets []found.Facet) bool {
	if len(facets) == 0 || strings.Count(row.Text, "|") < 2 {
		return false
	}
	_, numbered := vocab.CutRunNumber(facets[0].Value)
	return numbered
}

// remarkOn gives the words after a result that may tell it from others.
func remarkOn(it item) string {
	remark := strings.Trim(joinWords(it.figure.Note(), strings.TrimSuffix(it.suffix, "compared to")), " .,;-#<")
	if it.figure.Spread != nil && vocab.SampleSize(remark) > 0 {
		return ""
	}
	remark = strings.TrimRight(strings.TrimSuffix(remark, "("), " ")
	if strings.HasPrefix(remark, "(") && strings.IndexByte(remark, ')') == len(remark)-1 {
		remark = remark[1 : len(remark)-1]
	}
	if at := strings.LastIndexByte(remark, '('); at > 0 && !vocab.HasLetter(remark[at:]) && !vocab.NamesParameter(remark[:at]) {
		remark = strings.TrimSpace(remark[:at])
	}
	if _, isUnit := vocab.ParseUnit(remark); isUnit && it.figure.Unit == "" || !isName(remark) || vocab.RunStatus(remark) != bench.Kept || strings.Contains(remark, "%") || len(remark) > 48 || holdsResult(remark) {
		return ""
	}
	return tidyWords(remark)
}

// areRuns reports whether figures under one label are like enough to be runs. Most must lie near their median.
func areRuns(items []item) bool {
	if areRange(items) {
		return false
	}
	var values []float64
	for _, it := range items {
		if factor, _ := vocab.Conversion(it.figure.Unit, items[0].figure.Unit); !math.IsNaN(it.figure.Value) {
			values = append(values, math.Abs(it.figure.Value*factor))
		}
	}
	if len(values) < 2 {
		return true
	}
	slices.Sort(values)
	trim := len(values) / 4
	low, high := values[trim], values[len(values)-1-trim]
	if slashed := items[len(items)-1].mark == "/"; len(items) == 2 || slashed {
		return high <= 1.3*low && (len(items) > 2 || !slashed)
	}
	return high <= 2.5*low || high <= 4*items[0].figure.Step
}

// areRange detects "2.3 - 2.4 s".
func areRange(items []item) bool {
	return len(items) == 2 && (items[0].suffix == "-" || items[0].suffix == "~") && items[0].figure.Value < items[1].figure.Value
}

// holdsResult detects a remark such as "91.1 allocs/op", "speedup: 2x" or "30 runs", which tells of the figure and does not name it.
func holdsResult(remark string) bool {
	figure, ok := cells.Scan(strings.TrimLeft(remark, "( "), cells.Style{})
	statesChange := vocab.HasDigit(remark) && slices.ContainsFunc(vocab.Words(remark), vocab.IsSurelyDerived)
	holdsMeasured := slices.ContainsFunc(region.Tokenize(remark, cells.Style{}), func(t region.Token) bool {
		return t.Figure != nil && t.Figure.Value > 1000*t.Figure.Step && !cells.IsRound(t.Figure.Value)
	})
	return vocab.TalliesMishaps(remark) || ok && (figure.IsChange() || !figure.Whole && figure.Length < len(remark)) || holdsMeasured || statesChange || vocab.StatedRunCount(vocab.Words(remark)) > 0
}
