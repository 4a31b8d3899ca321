package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	dateColumns = []string{"date", "timestamp", "datetime", "day", "time"}
	// revisionColumns are in the order of preference.
	revisionColumns = slices.Concat([]string{"commit", "sha", "hash", "revision", "rev", "version", "release", "tag", "variant", "build"}, dateColumns)
)

// historySheet is a CSV with a column of revisions, and either a column "value" or one for each benchmark.
type historySheet struct {
	*sheet
	// names is the header as written.
	names          []string
	revision, date int
	// bookkeeping marks the columns that name or date a revision.
	bookkeeping []bool
	totalLine   int
}

// isRevision turns away a spreadsheet's row of totals.
func (h *historySheet) isRevision(r row) bool {
	isTotal := func(word string) bool { return strings.EqualFold(r.cell(h.revision), word) }
	if slices.ContainsFunc([]string{"total", "sum", "mean", "average", "median"}, isTotal) {
		h.totalLine = r.line
		return false
	}
	return true
}

// ReadHistory reads a CSV that has a commit, version or date column, and reports false for anything else.
func ReadHistory(source bench.Source) (Result, bool, error) {
	// A marked file that was converted to UTF-16 has two marks, and open takes off one.
	source.Text = strings.TrimPrefix(source.Text, "\ufeff")
	h, ok := findHistorySheet(source)
	if !ok {
		return Result{}, false, nil
	}
	read := h.readWide
	if h.has("value") {
		read = h.readLong
	}
	result, err := read()
	if err != nil || len(result.Experiments) == 0 {
		return result, err != nil, err
	}
	if h.totalLine > 0 {
		result.Notes = append(result.Notes, bench.Note{Kind: notekind.UnreadableRun, Text: fmt.Sprintf("Line %d is left out: it sums up the others.", h.totalLine)})
	}
	return result, true, h.order(&result)
}

func findHistorySheet(source bench.Source) (*historySheet, bool) {
	rest := source.Text
	for i := 0; i < headerLines && rest != "" && !startsAsJSON(source.Text); i++ {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		s := &sheet{source: source, body: rest, bodyLine: source.FirstLine + i + 1}
		if !s.splitHeader(line) || s.has(logColumns...) {
			continue
		}
		h := &historySheet{sheet: s, names: slices.Clone(s.header), date: -1, bookkeeping: make([]bool, len(s.header))}
		for column, name := range h.names {
			s.header[column] = strings.ToLower(name)
		}
		if h.pickRevision() {
			return h, true
		}
	}
	return nil, false
}

// revisionRank ranks a header such as "commit", "git_sha" or "Commit date" among revisionColumns, and is -1 for any other.
func revisionRank(header string) int {
	words := slices.DeleteFunc(vocab.Words(header), func(word string) bool {
		return slices.Contains([]string{"git", "id", "short", "number", "run", "author"}, word)
	})
	if len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(revisionColumns, word) }) {
		return -1
	}
	return slices.Index(revisionColumns, words[len(words)-1])
}

// pickRevision takes the preferred column among those that vary enough to be the revisions.
func (h *historySheet) pickRevision() bool {
	values := map[int]map[string]bool{}
	var columns []int
	for column, name := range h.header {
		if revisionRank(name) >= 0 {
			columns, values[column] = append(columns, column), map[string]bool{}
		}
	}
	rows, whole := 0, 0
	if len(columns) == 0 || h.eachRow(func(r row) error {
		if rows++; len(r.cells) >= len(h.header) {
			whole++
		}
		for _, column := range columns {
			if text := r.cell(column); text != "" {
				values[column][text] = true
			}
		}
		return nil
	}) != nil || 2*whole <= rows {
		return false
	}
	// "time" is as often what was measured.
	columns = slices.DeleteFunc(columns, func(column int) bool {
		return len(values[column]) == 0 || strings.HasSuffix(h.header[column], "time") && !areDates(values[column])
	})
	slices.SortStableFunc(columns, func(a, b int) int { return revisionRank(h.header[a]) - revisionRank(h.header[b]) })
	const plenty = 6
	most := 0
	for _, column := range columns {
		most, h.bookkeeping[column] = max(most, len(values[column])), h.header[column] != "variant"
		if h.date < 0 && areDates(values[column]) {
			h.date = column
		}
	}
	at := slices.IndexFunc(columns, func(column int) bool { return len(values[column]) >= min(most, plenty) })
	if at >= 0 {
		h.revision, h.bookkeeping[columns[at]] = columns[at], true
	}
	return at >= 0
}

// readLong reads the sheet as a tidy CSV whose variants are the revisions.
func (h *historySheet) readLong() (Result, error) {
	tidy := *h.sheet
	tidy.header = slices.Clone(h.header)
	for column, name := range h.header {
		switch {
		case column == h.revision:
			tidy.header[column] = "variant"
		case h.bookkeeping[column] || name == "baseline":
			tidy.header[column] = ""
		case name == "variant":
			tidy.header[column] = "variant workload"
		case !tidy.has("experiment") && namesBenchmarks(name):
			tidy.header[column] = "experiment"
		}
	}
	own, err := ownColumns(&tidy)
	if err != nil {
		return Result{}, err
	}
	result, err := readRows(&tidy, own, h.isRevision)
	for i := range result.Experiments {
		e := &result.Experiments[i]
		e.Title = cmp.Or(e.Title, strings.TrimSpace(e.Workload+" "+e.Metric))
	}
	return result, err
}

func namesBenchmarks(header string) bool {
	return header == "name" || header == "experiment" || header != "workload" && vocab.NamesWorkloads(header)
}

// readWide makes a benchmark of each column of figures, within each value of the columns that name workloads.
func (h *historySheet) readWide() (Result, error) {
	var candidates, workloads []int
	splitting := h.splittingParameters()
	for column, name := range h.header {
		switch {
		case h.bookkeeping[column] || name == "unit" || name == "better" || name == "n" || slices.Contains(idleColumns, name):
		case splitting[column]:
			workloads = append(workloads, column)
		default:
			candidates = append(candidates, column)
		}
	}
	numbers, err := h.numbers(candidates...)
	if err != nil {
		return Result{}, err
	}
	// Its rows are made here, one for each figure.
	t := tidyReader{sheet: &sheet{source: h.source, header: tidyColumns[:5]}, numbers: numbers, byKey: map[experimentKey]*experimentRows{}}
	t.at = newTidyLayout(t.sheet, t.sheet.header)
	measures, ignored := h.measures(candidates, numbers)
	unit, better := h.column("unit"), h.column("better")
	err = h.eachRow(func(r row) error {
		if r.filled() > len(h.header) {
			return fmt.Errorf("the row has %d cells and the header %d; put quotes around a cell that holds %q", r.filled(), len(h.header), h.separator)
		}
		if !h.isRevision(r) {
			return nil
		}
		var workload strings.Builder
		for _, column := range workloads {
			if _, isNumber := numbers.parse(r.cell(column)); isNumber {
				workload.WriteString(h.names[column] + "=")
			}
			workload.WriteString(r.text(column) + " ")
		}
		for _, m := range measures {
			if figure, typedUnit := cutTypedUnit(r.cell(m.column)); figure != "" {
				cells := []string{cmp.Or(strings.TrimSpace(workload.String()+m.name), m.unit, "results"), r.cell(h.revision), figure, cmp.Or(typedUnit, r.cell(unit), m.unit), r.cell(better)}
				if err := t.add(row{cells, r.line}); err != nil {
					return err
				}
			}
		}
		return nil
	})
	result := Result{Notes: t.skipped.notes()}
	for _, d := range t.experiments {
		e, unfinished := d.finish(false)
		if e.Unit == "" {
			e.Metric = e.Title
		}
		result.Experiments, err = append(result.Experiments, e), cmp.Or(err, unfinished)
	}
	if len(ignored) > 0 {
		note := ignoredNote(ignored)
		note.Remedy = `If it holds figures, give plain numbers under a header such as "scan (ms)". ` + note.Remedy
		result.Notes = append(result.Notes, note)
	}
	return result, err
}

// splittingParameters marks the columns that name workloads. One such as "size" may as well be what was
// measured, so it must differ between the rows of a revision.
func (h *historySheet) splittingParameters() []bool {
	splitting, firsts := make([]bool, len(h.header)), map[int]map[string]string{}
	for column, name := range h.header {
		if slices.Contains([]string{"variant", "metric", "workload"}, name) || namesBenchmarks(name) && !strings.ContainsAny(name, "([") {
			splitting[column] = true
		} else if vocab.NamesParameter(name) {
			firsts[column] = map[string]string{}
		}
	}
	// The rows were read once already, without an error.
	_ = h.eachRow(func(r row) error {
		for column, first := range firsts {
			label := r.cell(h.revision)
			first[label] = cmp.Or(first[label], r.cell(column))
			splitting[column] = splitting[column] || first[label] != r.cell(column)
		}
		return nil
	})
	return splitting
}

// measure is a column of figures.
type measure struct {
	column     int
	name, unit string
}

// measures keeps the columns that hold mostly numbers, but for spreads. Columns of numbered runs share a name.
func (h *historySheet) measures(columns []int, numbers numbers) (measures []measure, ignored []string) {
	balance := make([]int, len(h.header))
	// The rows were read once already, without an error.
	_ = h.eachRow(func(r row) error {
		for _, column := range columns {
			figure, _ := cutTypedUnit(r.cell(column))
			if _, ok := numbers.parse(figure); ok {
				balance[column]++
			} else if r.cell(column) != "" {
				balance[column]--
			}
		}
		return nil
	})
	for _, column := range columns {
		name := h.names[column]
		unit, rest, hasUnit := vocab.CutUnit(name)
		if balance[column] <= 0 || !hasUnit && vocab.NamesParameter(name) && !vocab.NamesMetric(name) || vocab.SpreadNamed(vocab.Words(name)) != vocab.NoStatistic || vocab.NamesRuns(name) {
			ignored = append(ignored, name)
			continue
		}
		if hasUnit {
			name = rest
		}
		if rest, isRun := vocab.CutRunNumber(name); isRun {
			name = rest
		}
		measures = append(measures, measure{column, name, unit.Name})
	}
	return measures, ignored
}

// cutTypedUnit parts "80.6 ms".
func cutTypedUnit(cell string) (figure, unit string) {
	end := strings.LastIndexAny(cell, "0123456789") + 1
	if unit = strings.TrimSpace(cell[end:]); end > 0 && unit != "" {
		if _, known := vocab.ParseUnit(unit); known {
			return cell[:end], unit
		}
	}
	return cell, ""
}
