package runlog

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// The columns, in the order of the header.
const (
	experimentAt = iota
	variantAt
	valueAt
	unitAt
	roundAt
	statusAt
	noteAt
	groupAt
	workloadAt
	metricAt
	betterAt
	quantityAt
	secondaryAt
	variedAt
	stepAt
	paramsAt
	benchmarkAt
	timeAt
	recordAt
	columnCount
)

const header = "experiment,variant,value,unit,round,status,note,group,workload,metric,better,quantity,secondary,varied,step," +
	ParamsColumn + "," + BenchmarkColumn + "," + TimeColumn + "," + RecordColumn + "\n"

const timeLayout = "2006-01-02T15:04:05.000Z"

type line [columnCount]string

func startLine(start Start, now time.Time) line {
	var note strings.Builder
	encoder := json.NewEncoder(&note)
	encoder.SetEscapeHTML(false)
	// Strings and numbers can always be encoded.
	_ = encoder.Encode(start)
	return remarkLine(RecordStart, strings.TrimSpace(note.String()), now)
}

func remarkLine(record Record, note string, now time.Time) line {
	return line{noteAt: note, timeAt: now.UTC().Format(timeLayout), recordAt: string(record)}
}

func runLines(run Run, last Record) []line {
	lines := make([]line, len(run.Figures))
	for i, f := range run.Figures {
		title, workload := Title(run.Params, f.Benchmark, f.Metric)
		lines[i] = line{
			experimentAt: guard(title), variantAt: guard(run.Variant), unitAt: guard(f.Unit), roundAt: strconv.Itoa(run.Round),
			noteAt: guard(f.Note), groupAt: guard(run.Group), workloadAt: guard(workload), metricAt: guard(f.Metric),
			betterAt: f.Better, quantityAt: f.Quantity, secondaryAt: strconv.FormatBool(f.Secondary), variedAt: guard(run.Varied),
			paramsAt: guard(run.Params), benchmarkAt: guard(f.Benchmark),
			timeAt: run.Ended.UTC().Format(timeLayout), recordAt: string(RecordFigure),
		}
		if f.Failed() {
			lines[i][statusAt] = "failed"
			continue
		}
		lines[i][valueAt] = strconv.FormatFloat(f.Value, 'f', -1, 64)
		if f.Step > 0 {
			lines[i][stepAt] = strconv.FormatFloat(f.Step, 'f', -1, 64)
		}
	}
	lines[len(lines)-1][recordAt] = string(last)
	return lines
}

// OneLine gives text as the log holds it: valid, on one line, and without space at its ends.
func OneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
}

// guard keeps a spreadsheet from running a cell as a formula, as in any tidy CSV.
func guard(text string) string {
	if text = OneLine(text); text != "" && strings.IndexByte("=+-@'", text[0]) >= 0 {
		return "'" + text
	}
	return text
}

func unguard(cell string) string { return strings.TrimPrefix(cell, "'") }

var errDamaged = errors.New("it is not as benchsig run wrote it")

func decode(text []byte) (line, error) {
	cells, err := csv.NewReader(bytes.NewReader(text)).Read()
	if err != nil || len(cells) != columnCount {
		return line{}, errDamaged
	}
	if record := Record(cells[recordAt]); !record.HasFigure() && record != RecordStart && record != RecordStop {
		return line{}, errDamaged
	}
	return line(cells), nil
}

// run gives the run of a line, with that one figure.
func (l *line) run() (Run, error) {
	figure := Figure{Value: math.NaN(), Note: unguard(l[noteAt]), Series: Series{
		Benchmark: unguard(l[benchmarkAt]), Metric: unguard(l[metricAt]), Unit: unguard(l[unitAt]),
		Quantity: l[quantityAt], Better: l[betterAt], Secondary: strings.EqualFold(l[secondaryAt], "true"),
	}}
	round, roundErr := strconv.Atoi(l[roundAt])
	var valueErr error
	if l[valueAt] != "" {
		figure.Value, valueErr = strconv.ParseFloat(l[valueAt], 64)
	}
	if cmp.Or(roundErr, valueErr) != nil {
		return Run{}, fmt.Errorf("%w: its round or its value is no number", errDamaged)
	}
	return Run{Round: round, Variant: unguard(l[variantAt]), Params: unguard(l[paramsAt]), Figures: []Figure{figure}}, nil
}
