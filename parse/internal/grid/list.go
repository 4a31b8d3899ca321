package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/memo"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// cutLists reads each stretch of results line by line. The words around a figure are
// its key, so outputs that were pasted twice line up even where their lines differ.
func cutLists(page *region.Layout) []*Grid {
	var all []*Grid
	closed := -1
	for at := 0; at < len(page.Rows); at++ {
		if page.Rows[at].Kind == region.Results {
			l := lister{rows: page.Rows, Grid: &Grid{Form: List}}
			l.read(at)
			// What follows the line of changes at once, and has none of its own, is no further side.
			if closed >= 0 && closed == at-1 && !l.closed {
				l.Form += " after its changes"
			}
			if l.closed {
				closed = l.Last
			}
			if len(all) > 0 {
				l.inheritUnit(all[len(all)-1])
			}
			all, at = append(all, l.Grid), l.Last
		}
	}
	return all
}

type lister struct {
	*Grid
	rows []region.Row
	// bare is set while the lines are runs without labels.
	bare bool
	// closed is set where a line of changes ends it.
	closed bool
	// seconds counts the labels such as "3s".
	seconds int
	// head is the last line that has others below it as its parts, and section its label.
	head    *region.Row
	section string
	work    []workLine
	// hanging is the label that stands to the left of a few lines, and hangsTo the column at which their own labels start.
	hanging string
	hangsTo int
}

func (l *lister) read(first int) {
	l.First, l.Last, l.Reader = first, first, List
	for l.rows[first].IsBare() && l.First > 0 && l.isOddRun(l.First-1, first) && (l.First < 2 || l.rows[l.First-2].Kind == region.Text) {
		l.First--
	}
	for at := l.First; at < len(l.rows) && l.rows[at].Depth == l.rows[first].Depth; at++ {
		row := &l.rows[at]
		switch {
		case row.Kind == region.Results:
			// A line of changes closes the figures that it is about.
			if before := len(l.Observations); !l.add(at) && before > 1 && !l.bare {
				l.Last, l.closed = at, true
				l.finish()
				return
			}
		case (l.bare || at < first) && l.isOddRun(at, max(first, l.Last)):
			l.addOddRun(row)
			continue
		case at == l.Last+1 && l.addFailedRun(row):
		case row.Kind == region.Rule && at == l.Last+1, (l.bare || at == l.Last+1 && l.goesOnBelow(at)) && isAside(row), !l.bare && (isKeyedLike(row, &l.rows[l.Last]) || l.lacksOnlyFigure(at)):
			continue
		default:
			l.finish()
			return
		}
		l.Last = at
	}
	l.finish()
}

func (l *lister) finish() {
	l.dropAmounts()
	l.nameByRemarks()
	// A header such as "mean  95% CI" passes for the first line of results.
	header := l.First
	if !strings.Contains(l.rows[header].Text, "%") {
		header--
	}
	if header >= 0 && l.rows[header].Gutters() > 0 {
		l.nameSpreads(l.rows[header : header+1])
	}

	l.Traits.Sampled = l.Traits.Sampled || l.seconds > 2
	if l.seconds > 2 {
		for i, o := range l.Observations {
			l.Observations[i].Facets = slices.DeleteFunc(o.Facets, func(f found.Facet) bool { return f.Axis == Rows && countsSeconds(f.Value) })
		}
	}
}

// nameByRemarks lets "(without it)" name a bare figure, where all have such a remark, and they name cases or another names a side.
func (l *lister) nameByRemarks() {
	isNamed := func(o found.Observation) bool { return len(o.Facets) == 1 && o.Facets[0].Axis == Remarks }
	isOther := func(o found.Observation) bool {
		return !isNamed(o) && (len(o.Facets) > 0 || len(o.Runs) != 1 || o.Runs[0].Note == "" || o.Runs[0].Status != bench.Kept)
	}
	if slices.ContainsFunc(l.Observations, isOther) || !slices.ContainsFunc(l.Observations, isNamed) && !l.remarksNameCases() {
		return
	}
	for i, o := range l.Observations {
		if !isNamed(o) {
			l.Observations[i].Facets = []found.Facet{{Axis: Remarks, Value: strings.Trim(o.Runs[0].Note, "()")}}
		}
	}
}

// remarksNameCases detects "12 s (insert)" above "20 s (lookup)". The remarks on runs count them, or tell of what else was measured.
func (l *lister) remarksNameCases() bool {
	differ := false
	for _, o := range l.Observations {
		remark := strings.Trim(o.Runs[0].Note, "()")
		if _, numbered := vocab.CutRunNumber(remark); numbered || holdsResult(remark) || !strings.HasPrefix(o.Runs[0].Note, "(") {
			return false
		}
		differ = differ || o.Runs[0].Note != l.Observations[0].Runs[0].Note
	}
	return differ
}

func countsSeconds(label string) bool {
	return vocab.IsDigits(strings.TrimSuffix(label, "s")) && strings.HasSuffix(label, "s")
}

func isAside(row *region.Row) bool {
	text := strings.TrimSpace(row.Text)
	return row.Kind == region.Text && strings.HasPrefix(text, "(") && strings.IndexByte(text, ')') == len(text)-1 && vocab.LeanOf(text) == vocab.Neither
}

// goesOnBelow reports whether the next line is one more item, set like the last.
func (l *lister) goesOnBelow(at int) bool {
	if at+1 == len(l.rows) || l.rows[at+1].Kind != region.Results {
		return false
	}
	last, next := &l.rows[l.Last], &l.rows[at+1]
	return last.Tokens[0].Left == next.Tokens[0].Left && len(l.rows[at].Tokens) > 0 && l.rows[at].Tokens[0].Left > last.Tokens[0].Left
}

// isKeyedLike detects a line of a pasted output whose value is no figure: "margin: ±3%" below "mean: 12".
func isKeyedLike(row, above *region.Row) bool {
	_, value, keyed := strings.Cut(row.Text, ": ")
	indented := row.Kind == region.Text && len(row.Tokens) > 0 && row.Tokens[0].Left > 0 && row.Tokens[0].Left == above.Tokens[0].Left
	return indented && keyed && vocab.HasDigit(value) && !vocab.HasLetter(value) && strings.Contains(above.Text, ": ") && !vocab.NamesParameter(row.Text)
}

// lacksOnlyFigure detects "getcpu: not tested" between two lines of one output, by the colon that all three have.
func (l *lister) lacksOnlyFigure(at int) bool {
	row := &l.rows[at]
	if row.Kind != region.Text || at != l.Last+1 || at+1 == len(l.rows) || l.rows[at+1].Kind != region.Results {
		return false
	}
	_, value, keyed := strings.Cut(row.Text, ": ")
	above := &l.rows[l.Last]
	return keyed && vocab.SaysNoFigure(value) && strings.Contains(above.Text, ": ") && strings.Contains(l.rows[at+1].Text, ": ")
}

// add reads a line, and reports whether it holds more than changes.
func (l *lister) add(at int) bool {
	row := &l.rows[at]
	rest, settings := row.CutSweep()
	e := readEntry(rest)
	if l.addWrappedRuns(at, e) {
		return true
	}
	if l.bare = row.IsBare(); l.bare && !vocab.HasLetter(e.label) && strings.Contains(row.Text, "=") {
		e.label = ""
	}
	if label, ok := withoutLateness(e.label); ok {
		e.label, l.Traits.Sampled = label, true
	}
	l.carryLabel(at, &e)
	hanging := l.hangingLabel(at, &e)
	l.Traits.Sampled = l.Traits.Sampled || row.IsStamped() || showsProgress(row, e.label)
	if countsSeconds(e.label) {
		l.seconds++
	}
	if short := e.takeWork(row); short != e.label {
		l.work = append(l.work, workLine{len(l.Observations), short, e.items[0].work})
	}
	l.takeChanges(row, &e)
	if len(e.items) == 0 {
		return false
	}
	l.Traits.UnderHeader = l.Traits.UnderHeader || at == l.First && at > 0 && namesEach(&l.rows[at-1], row)
	if n := len(e.items); n > 3 && l.First > 0 && endsInMean(&l.rows[l.First-1]) {
		e.items[n-1].key = "mean"
	}
	l.nameByIdentifiers(&e)
	l.nameBySlashes(at, &e)
	l.nameSummaries(at, &e)
	if e.dropTotal(row) && !slices.Contains(l.Notes, totalNote) {
		l.Notes = append(l.Notes, totalNote)
	}
	l.takeOddRuns(row, &e)
	if e.label == "" && (row.Tokens[0].IsArrow() || row.Tokens[0].Text == "=" && len(l.Observations) > 1) {
		e.label = "mean"
	}
	var facets []found.Facet
	if only := &e.items[0]; len(e.items) == 1 && e.label == "" && only.key == "" && labelsFigure(only.suffix) {
		e.label, only.suffix = tidyWords(strings.TrimPrefix(strings.TrimLeft(only.suffix, "-#: "), "for ")), ""
	}
	if last := &e.items[len(e.items)-1]; e.label == "" && strings.HasPrefix(last.suffix, "<-") && l.pointsAtEach(at) {
		e.label, last.suffix = tidyWords(strings.TrimLeft(last.suffix, "<-= ")), ""
	}
	if hanging != "" {
		facets = append(facets, found.Facet{Axis: Sections, Value: hanging})
	} else if section := l.sectionOf(at, &e); section != "" {
		facets = append(facets, found.Facet{Axis: Sections, Value: section})
	}
	if e.label != "" {
		facets = append(facets, found.Facet{Axis: Rows, Value: e.label})
	}
	if settings != "" {
		facets = append(facets, found.Facet{Axis: Settings, Value: settings})
	}
	for len(e.items) > 0 {
		n := leadingAlike(e.items)
		l.addItems(row, facets, e.items[:n])
		e.items = e.items[n:]
	}
	return true
}

// carryLabel gives a figure that only its remark names the label of the one right above it.
func (l *lister) carryLabel(at int, e *entry) {
	if e.label != "" || len(e.items) != 1 || at != l.Last+1 || len(l.Observations) == 0 || remarkOn(e.items[0]) == "" {
		return
	}
	if above := l.Observations[len(l.Observations)-1].Facets; len(above) == 2 && above[0].Axis == Rows && above[1].Axis == Remarks && l.rows[at].Tokens[0].Left > len(above[0].Value) {
		e.label = above[0].Value
	}
}

// hangingLabel gives the "read" of "read   before: 12 ms", to this line and to those below that start where its "before" does.
func (l *lister) hangingLabel(at int, e *entry) string {
	row := &l.rows[at]
	if l.hanging != "" && row.Tokens[0].Left == l.hangsTo && e.label != "" {
		return l.hanging
	}
	l.hanging = ""
	if at+1 == len(l.rows) || l.rows[at+1].Kind != region.Results || l.rows[at+1].IsBare() && l.rows[at+1].Tokens[0].Figure != nil || e.items[0].key != "" && namesOnlySide(e.label) {
		return ""
	}
	below, result := l.rows[at+1].Tokens[0], slices.IndexFunc(row.Tokens, func(t region.Token) bool { return t.Measured })
	own := slices.IndexFunc(row.Tokens[:result], func(t region.Token) bool { return t.Left == below.Left })
	if own <= row.Indent() || row.Tokens[own].Gap < region.Gutter {
		return ""
	}
	l.hanging, l.hangsTo = tidyWords(row.Span(row.Indent(), own-1)), below.Left
	e.label, _ = splitLabel(row, own, result-1)
	return l.hanging
}

// pointsAtEach detects a few figures that each have an arrow from their name: "340 us <-- today". Among runs, only some have one.
func (l *lister) pointsAtEach(at int) bool {
	const most = 8
	end := l.First
	for ; end < len(l.rows) && l.rows[end].Kind == region.Results; end++ {
		if _, name, ok := strings.Cut(l.rows[end].Text, " <-"); !ok || end-l.First >= most || vocab.RunStatus(name) != bench.Kept {
			return false
		}
	}
	return at < end && end-l.First > 1
}

// namesEach detects a header with a name of its own above each of a row's many figures.
func namesEach(header, row *region.Row) bool {
	figures := len(row.Measured())
	if figures < 3 || row.Gutters() < 2 || header.Kind != region.Text || header.Gutters() < 2 {
		return false
	}
	_, numbersRuns := vocab.CutRunNumber(header.Text)
	return !numbersRuns && vocab.HasLetter(header.Text) && !endsInMean(header)
}

// endsInMean detects a header that names only the last column, as the average of the others.
func endsInMean(row *region.Row) bool {
	n := len(row.Tokens)
	return n > 0 && row.Tokens[n-1].Left > 16 && vocab.StatisticOf(row.Tokens[n-1].Text) == vocab.Mean
}

// sectionOf gives the label of the line that a row is a part of. A line with parts is a section of its own.
func (l *lister) sectionOf(at int, e *entry) string {
	row := &l.rows[at]
	if l.head != nil && isPartOf(row, l.head) {
		return l.section
	}
	// The name of a side may hang to the left of the first line of its output.
	if first := &e.items[0]; first.key != "" && namesOnlySide(e.label) && at+1 < len(l.rows) && isPartOf(&l.rows[at+1], row) {
		l.head, l.section, e.label, first.key = row, e.label, first.key, ""
		return l.section
	}
	if l.head = nil; e.label == "" || at+2 >= len(l.rows) || !isPartOf(&l.rows[at+1], row) || !isPartOf(&l.rows[at+2], row) || l.rows[at+1].Tokens[0].Left != l.rows[at+2].Tokens[0].Left {
		return ""
	}
	l.head, l.section, e.label = row, e.label, ""
	return l.section
}

// isPartOf detects a labelled result that is indented under another or, unlike it, has a bullet. Labels set flush right are neither.
func isPartOf(row, head *region.Row) bool {
	if row.Kind != region.Results || row.IsBare() || !strings.Contains(row.Text, ":") {
		return false
	}
	// "+ the patch" adds to the build above it.
	if row.Tokens[0].Text == "+" && vocab.LeanOf(head.Text[:strings.IndexByte(head.Text+":", ':')]).Strong() {
		return false
	}
	flushRight := strings.IndexByte(row.Text, ':') == strings.IndexByte(head.Text, ':')
	return row.Tokens[0].Left > head.Tokens[0].Left+1 && !flushRight || row.Indent() > head.Indent()
}

// showsProgress detects a line that one run prints again and again as it goes.
func showsProgress(row *region.Row, label string) bool {
	return strings.EqualFold(label, "progress") || label == "Interim result" || label == "current rps" || strings.Contains(row.Text, "% done") || strings.Contains(row.Text, "[eta ") || strings.Contains(row.Text, " ETA")
}

var lateness = memo.Regexp(`^(Iter \d+) ?\( ?-?\d+\.\d+us\)$`)

// withoutLateness cuts "Iter 3 (-5.448us)", which the kernel's BPF benchmarks print once a second with the error of their timer.
func withoutLateness(label string) (string, bool) {
	if !strings.HasPrefix(label, "Iter ") {
		return label, false
	}
	short := lateness().ReplaceAllString(label, "$1")
	return short, short != label
}
