package formats

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

var tidyColumns = []string{
	"experiment", "variant", "value", "unit", "better", "status", "note", "group", "workload",
	"metric", "baseline", "sd", "n", "quantity", "secondary", "varied", "step", "sd_basis", "max_spread",
}

// tidyReader gathers the rows of a tidy CSV into experiments.
type tidyReader struct {
	sheet *sheet
	// own names the columns that are not foreign.
	own     []string
	at      tidyLayout
	numbers numbers
	// workloads are the foreign columns that split an experiment.
	workloads []int
	// named is the experiment of the last row that named one.
	named       experimentKey
	experiments []*experimentRows
	byKey       map[experimentKey]*experimentRows
	last        *experimentRows
	skipped     skippedRows
}

// tidyLayout holds the index of each column, or -1.
type tidyLayout struct {
	experiment, variant, value, status, note, group, workload, metric, sd, n, step int
	basis, maxSpread, process, round                                               int
	traits                                                                         [traitCount]int
}

type experimentKey struct{ group, title, workload, metric string }

func readTidy(s *sheet) (Result, error) {
	own, err := ownColumns(s)
	switch {
	case err != nil:
		return Result{}, err
	case s.has(logColumns...):
		return readLog(s, own)
	case s.has(roundColumn):
		return readRounds(s, own)
	default:
		return readRows(s, own, nil)
	}
}

// readRows reads the rows that admit lets through, or all if it is nil.
func readRows(s *sheet, own []string, admit func(row) bool) (Result, error) {
	for i, name := range s.header {
		if slices.Contains(own, name) && s.column(name) != i {
			return Result{}, fmt.Errorf("line %d: two columns are named %q; remove or rename one", s.bodyLine-1, name)
		}
	}
	t := tidyReader{sheet: s, own: own, at: newTidyLayout(s, own), byKey: map[experimentKey]*experimentRows{}}
	workloads, ignored, err := t.foreignColumns()
	if err != nil {
		return Result{}, err
	}
	t.workloads = workloads
	if t.numbers, err = s.numbers(t.at.value, t.at.sd, t.at.step, t.at.maxSpread); err != nil {
		return Result{}, err
	}
	err = s.eachRow(func(r row) error {
		if admit != nil && !admit(r) {
			return nil
		}
		return t.add(r)
	})
	if err != nil {
		return Result{}, err
	}
	result := Result{Notes: t.skipped.notes()}
	for _, d := range t.experiments {
		experiment, err := d.finish(t.at.sd >= 0 && t.at.status >= 0)
		if err != nil {
			return Result{}, fmt.Errorf("line %d: experiment %.60q: %w", d.line, d.key.title, err)
		}
		result.Experiments = append(result.Experiments, experiment)
	}
	if len(ignored) > 0 {
		result.Notes = append(result.Notes, ignoredNote(ignored))
	}
	return result, nil
}

func newTidyLayout(s *sheet, own []string) tidyLayout {
	at := tidyLayout{
		experiment: s.column("experiment"), variant: s.column("variant"), value: s.column("value"),
		status: s.column("status"), note: s.column("note"), group: s.column("group"),
		workload: s.column("workload"), metric: s.column("metric"),
		sd: s.column("sd"), n: s.column("n"), step: s.column("step"),
		basis: s.column("sd_basis"), maxSpread: s.column("max_spread"), process: -1, round: -1,
	}
	if slices.Contains(own, roundColumn) {
		at.round = s.column(roundColumn)
	}
	if slices.Contains(own, "process") {
		at.process = s.column("process")
	}
	for i, name := range traitNames {
		if at.traits[i] = -1; slices.Contains(own, name) {
			at.traits[i] = s.column(name)
		}
	}
	return at
}

// text returns a cell without the apostrophe that keeps a spreadsheet from running it.
func (r row) text(column int) string {
	text := r.cell(column)
	if len(text) > 1 && text[0] == '\'' && strings.IndexByte("=+-@\t\r'", text[1]) >= 0 {
		return text[1:]
	}
	return text
}

func (t *tidyReader) add(r row) error {
	label := r.text(t.at.variant)
	if label == "" {
		t.skipped.add(r.line, "it names no variant")
		return nil
	}
	if r.filled() > len(t.sheet.header) {
		return fmt.Errorf("the row has %d cells and the header %d; put quotes around a cell that holds %q",
			r.filled(), len(t.sheet.header), t.sheet.separator)
	}
	run, ok, err := t.run(r)
	if !ok {
		return err
	}
	d := t.experimentRows(r)
	scale, err := d.takeTraits(r, t.at.traits)
	if err != nil {
		return err
	}
	run.Value *= scale
	series := d.series(label, t.sheet.source.Name)
	if series.Step == 0 && r.cell(t.at.step) != "" {
		if series.Step, err = t.nonNegative("step", r.cell(t.at.step)); err != nil {
			return err
		}
		series.Step *= scale
	}
	isSummary := r.cell(t.at.sd) != "" || r.cell(t.at.n) != "" || r.cell(t.at.maxSpread) != ""
	if series.Summary != nil || isSummary && len(series.Runs) > 0 {
		return fmt.Errorf("%.60q has a summary and other rows too; give it one row a run, or one row with sd and n", label)
	}
	if isSummary {
		series.Summary, err = t.summary(r, run, scale)
		return err
	}
	series.Runs = append(series.Runs, run)
	return nil
}

// run reports false for a row that is in error or is skipped.
func (t *tidyReader) run(r row) (bench.Run, bool, error) {
	stated := r.cell(t.at.status)
	status, err := parseStatus(stated)
	if err != nil {
		return bench.Run{}, false, err
	}
	value, ok := t.numbers.parse(r.cell(t.at.value))
	switch {
	case ok:
	case status == bench.Failed:
		value = math.NaN()
	case r.cell(t.at.value) == "":
		t.skipped.add(r.line, "it has no value")
		return bench.Run{}, false, nil
	default:
		t.skipped.add(r.line, fmt.Sprintf("%.40q is not a number", r.cell(t.at.value)))
		return bench.Run{}, false, nil
	}
	process, err := strconv.ParseUint(cmp.Or(r.cell(t.at.process), "0"), 10, 31)
	if err != nil {
		return bench.Run{}, false, fmt.Errorf("process is %.40q; give the number of the fork, or leave it empty", r.cell(t.at.process))
	}
	return bench.Run{
		Value: value, Line: r.line, Note: r.text(t.at.note), Status: status, Final: stated != "",
		Process: int(process), Round: r.round(t.at.round),
	}, true, nil
}

func (t *tidyReader) summary(r row, run bench.Run, scale float64) (*bench.Summary, error) {
	if run.Status != bench.Kept {
		return nil, errors.New("a row with sd or n is a summary, which has no status; empty that cell")
	}
	summary := &bench.Summary{Mean: run.Value, Line: r.line}
	if text := r.cell(t.at.sd); text != "" {
		sd, err := t.nonNegative("sd", text)
		if err != nil {
			return nil, err
		}
		summary.SD = new(sd * scale)
	}
	if text := r.cell(t.at.n); text != "" {
		n, ok := t.numbers.parse(text)
		if !ok || n < 0 || n > math.MaxInt32 || n != math.Trunc(n) {
			return nil, fmt.Errorf("n is %.40q; give the number of runs, or leave it empty", text)
		}
		summary.N = int(n)
	}
	return summary, t.readBounds(r, summary)
}

func (t *tidyReader) nonNegative(column, text string) (float64, error) {
	value, ok := t.numbers.parse(text)
	if !ok || value < 0 {
		return 0, fmt.Errorf("%s is %.40q; give a number of 0 or more, or leave it empty", column, text)
	}
	return value, nil
}

func (t *tidyReader) experimentRows(r row) *experimentRows {
	key := experimentKey{r.text(t.at.group), r.text(t.at.experiment), r.text(t.at.workload), r.text(t.at.metric)}
	// People name an experiment on its first row only, or merge its cells.
	if key != (experimentKey{}) {
		t.named = key
	}
	if key = t.split(t.named, r); t.last != nil && key == t.last.key {
		return t.last
	}
	if t.last = t.byKey[key]; t.last == nil {
		t.last = &experimentRows{key: key, line: r.line, byLabel: map[string]int{}}
		t.byKey[key] = t.last
		t.experiments = append(t.experiments, t.last)
	}
	return t.last
}
