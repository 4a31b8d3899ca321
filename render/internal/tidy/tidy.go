// Package tidy writes the figures of a report as CSV, one run or summary a row.
package tidy

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

const header = "experiment,variant,value,unit,better,status,note,group,workload,metric,baseline,sd,n,quantity,secondary,varied,step,confidence,sampled"

// boundsHeader follows the header only in a report that has a use for it.
const boundsHeader = ",sd_basis,max_spread"

// The columns that differ between the rows of a series.
const (
	valueColumn  = 2
	statusColumn = 5
	noteColumn   = 6
	sdColumn     = 11
	nColumn      = 12
)

// Write writes every run and summary of report.
func Write(w io.Writer, report *verdict.Report) error {
	out := csv.NewWriter(w)
	columns, bounded := header, slices.ContainsFunc(report.Experiments, hasBounds)
	if bounded {
		columns += boundsHeader
	}
	counters := countersOf(report)
	for _, counter := range counters {
		columns += "," + counter.column
	}
	if err := out.Write(strings.Split(columns, ",")); err != nil {
		return err
	}
	for _, experiment := range report.Experiments {
		for _, series := range experiment.Series {
			row := sharedCells(experiment, series)
			if bounded {
				row = append(row, boundsCells(series)...)
			}
			if err := writeSeries(out, row, series, counters); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

func hasBounds(x verdict.Experiment) bool {
	return slices.ContainsFunc(x.Series, func(s verdict.Series) bool { return s.Basis != bench.StatedSD || s.MaxSpread > 0 })
}

// counter is a column that numbers the runs, and that only some reports have.
type counter struct {
	column string
	of     func(bench.Run) int
}

func countersOf(report *verdict.Report) []counter {
	hasRun := func(is func(bench.Run) bool) bool {
		return slices.ContainsFunc(report.Experiments, func(x verdict.Experiment) bool {
			return slices.ContainsFunc(x.Series, func(s verdict.Series) bool { return slices.ContainsFunc(s.Runs, is) })
		})
	}
	var counters []counter
	if hasRun(func(r bench.Run) bool { return r.Process > 0 }) {
		counters = append(counters, counter{"process", func(r bench.Run) int { return r.Process }})
	}
	if hasRun(func(r bench.Run) bool { return r.Round > 0 }) && !hasRun(func(r bench.Run) bool { return r.Round <= 0 }) {
		counters = append(counters, counter{"round", func(r bench.Run) int { return r.Round }})
	}
	return counters
}

func boundsCells(series verdict.Series) []string {
	if series.MaxSpread == 0 {
		return []string{series.Basis.String(), ""}
	}
	return []string{series.Basis.String(), number(series.MaxSpread)}
}

func sharedCells(x verdict.Experiment, series verdict.Series) []string {
	better, step := "", ""
	if x.Better != bench.Unknown {
		better = x.Better.String()
	}
	if series.Step > 0 {
		step = number(series.Step)
	}
	return []string{
		text(x.Title), text(series.Label), "", text(x.Unit), better, "", "",
		text(x.Group), text(x.Workload), text(x.Metric), text(x.Baseline), "", "",
		x.Quantity.String(), strconv.FormatBool(x.Secondary), text(x.Varied), step,
		x.Confidence.String(), strconv.FormatBool(x.Sampled),
	}
}

func writeSeries(out *csv.Writer, row []string, series verdict.Series, counters []counter) error {
	first := len(row)
	row = append(row, make([]string, len(counters))...)
	if len(series.Runs) == 0 {
		if series.Mean != nil {
			row[valueColumn] = number(*series.Mean)
		}
		if series.SD != nil {
			row[sdColumn] = number(*series.SD)
		}
		if series.N > 0 {
			row[nColumn] = strconv.Itoa(series.N)
		}
		return out.Write(row)
	}
	for _, run := range series.Runs {
		row[valueColumn], row[statusColumn], row[noteColumn] = number(run.Value), run.Status.String(), text(run.Note)
		for i, counter := range counters {
			row[first+i] = strconv.Itoa(counter.of(run))
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	return nil
}

func number(v float64) string {
	switch size := math.Abs(v); {
	case math.IsNaN(v) || math.IsInf(v, 0):
		return ""
	case size != 0 && (size < 1e-9 || size >= 1e21):
		return strconv.FormatFloat(v, 'e', -1, 64)
	default:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
}

// text guards a cell that a spreadsheet would run as a formula, and one that starts
// with the guard itself. Tabs and line breaks stay, since CSV can hold them.
func text(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if words.Unsafe(r) {
			return '?'
		}
		return r
	}, cell)
	if cell != "" && strings.IndexByte("=+-@\t\r'", cell[0]) >= 0 {
		return "'" + cell
	}
	return cell
}
