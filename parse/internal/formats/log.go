package formats

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// logColumns tell the log of benchsig run from other tidy CSV.
var logColumns = []string{roundColumn, runlog.ParamsColumn, runlog.BenchmarkColumn, runlog.TimeColumn, runlog.RecordColumn}

// logReader knows which rows of a log count, and how its runs were made.
type logReader struct {
	at                               tidyLayout
	record, params, benchmark        int
	account                          runlog.Account
	lastRound, lastWhole, brokenLine int
	// names has the one benchmark of each job, or severalNames.
	names map[runlog.Job]string
}

const severalNames = "\n"

func readLog(s *sheet, own []string) (Result, error) {
	own = slices.Concat(own, logColumns)
	l := logReader{
		at: newTidyLayout(s, own), names: map[runlog.Job]string{},
		record: s.column(runlog.RecordColumn), params: s.column(runlog.ParamsColumn), benchmark: s.column(runlog.BenchmarkColumn),
	}
	if err := s.eachRow(l.survey); err != nil {
		return Result{}, err
	}
	// Only the last round can be unfinished. A row that a person took out of another costs only its pair.
	l.account.Unfinished, l.account.Rounds = l.lastRound > l.lastWhole, max(l.lastWhole, l.lastRound-1)
	if l.account.Rounds == 0 {
		return Result{}, errors.New("the log has no whole round; give it to the same benchsig run again to resume")
	}
	unlike := l.unlikeNames()
	result, err := readRows(s, own, func(r row) bool { return l.admit(r, unlike) })
	if err != nil {
		return Result{}, err
	}
	for _, e := range result.Experiments {
		for _, series := range e.Series {
			if len(series.Runs) == 0 {
				continue
			}
			if err := sortByRound(series); err != nil {
				return Result{}, fmt.Errorf("%w; a log holds each run once, so give each log as a file of its own", err)
			}
		}
	}
	result.Notes = append(result.Notes, unlikeNamesNote(unlike)...)
	if len(l.account.Starts) > 0 {
		l.arrange(result.Experiments)
		result.Notes = append(result.Notes, l.account.Notes()...)
	}
	return result, nil
}

func (l *logReader) recordOf(r row) runlog.Record {
	return runlog.Record(strings.ToLower(r.cell(l.record)))
}

func (l *logReader) survey(r row) error {
	if l.brokenLine > 0 {
		return fmt.Errorf("it follows line %d, which is cut short or has no valid %s; mend that line, or remove it", l.brokenLine, runlog.RecordColumn)
	}
	switch record := l.recordOf(r); {
	case record == runlog.RecordStart:
		start, err := runlog.ParseStart(r.text(l.at.note))
		l.account.Starts, l.account.Reason = append(l.account.Starts, start), ""
		return err
	case record == runlog.RecordStop:
		l.account.Reason = runlog.Reason(r.text(l.at.note))
	case !record.HasFigure():
		l.brokenLine = r.line
	default:
		round := r.round(l.at.round)
		if round < 1 {
			return fmt.Errorf("the round is %.40q; give its number, from 1", r.cell(l.at.round))
		}
		if l.lastRound = max(l.lastRound, round); record == runlog.RecordRound {
			l.lastWhole = max(l.lastWhole, round)
		}
		job, name := runlog.Job{Variant: r.text(l.at.variant), Params: r.text(l.params)}, r.text(l.benchmark)
		if earlier, seen := l.names[job]; seen && earlier != name {
			name = severalNames
		}
		l.names[job] = name
	}
	return nil
}

// unlikeNames gives, by their params, the workloads on which each variant ran one benchmark, but not the same.
func (l *logReader) unlikeNames() map[string][]string {
	unlike := map[string][]string{}
	for job, name := range l.names {
		unlike[job.Params] = append(unlike[job.Params], name)
	}
	for params, names := range unlike {
		slices.Sort(names)
		if unlike[params] = slices.Compact(names); len(unlike[params]) == 1 || slices.Contains(names, severalNames) {
			delete(unlike, params)
		}
	}
	return unlike
}

func unlikeNamesNote(unlike map[string][]string) []bench.Note {
	var names []string
	for _, some := range unlike {
		names = append(names, some...)
	}
	if len(names) == 0 {
		return nil
	}
	slices.Sort(names)
	return []bench.Note{{
		Kind: notekind.UnlikeNames, Remedy: "Check that they do the same work.",
		Text: fmt.Sprintf("Each variant ran one benchmark, so they are matched whatever the name: %s.", vocab.ListSome(slices.Compact(names), 6)),
	}}
}

// admit lets the figures of whole rounds through, and takes unlike names out of their titles.
func (l *logReader) admit(r row, unlike map[string][]string) bool {
	if !l.recordOf(r).HasFigure() || r.round(l.at.round) > l.account.Rounds {
		return false
	}
	if params := r.text(l.params); unlike[params] != nil {
		title, workload := runlog.Title(params, "", r.text(l.at.metric))
		r.set(l.at.experiment, title)
		r.set(l.at.workload, workload)
	}
	return true
}

// arrange puts the variants in the order of the plan, and takes into the account what their runs show.
func (l *logReader) arrange(experiments []bench.Experiment) {
	start := l.account.Starts[0]
	fromLast := map[string]int{}
	for i, v := range start.Variants {
		fromLast[v.Label] = len(start.Variants) - i
	}
	for i := range experiments {
		e := &experiments[i]
		slices.SortStableFunc(e.Series, func(a, b bench.Series) int { return fromLast[b.Label] - fromLast[a.Label] })
		if len(e.Baselines) == 0 {
			e.Baselines = []string{e.Series[0].Label}
		}
		for _, series := range e.Series {
			l.review(series, e.Unit, start.Measure)
		}
	}
}

func (l *logReader) review(series bench.Series, unit string, measure runlog.Measure) {
	toSeconds, _ := vocab.Conversion(unit, "s")
	quick := 0
	for _, run := range series.Runs {
		if run.Status == bench.Kept && run.Note != "" {
			l.account.Remarks = append(l.account.Remarks, run.Note)
		}
		if measure == runlog.Wall && run.Value*toSeconds < runlog.Quickest.Seconds() {
			quick++
		}
	}
	if 2*quick > len(series.Runs) && !slices.Contains(l.account.TooQuick, series.Label) {
		l.account.TooQuick = append(l.account.TooQuick, series.Label)
	}
}
