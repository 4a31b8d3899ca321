package formats

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

const newestSchema = 1

// report is what is read back of benchsig's JSON: the data, and none of the verdicts.
type report struct {
	Title       string
	Experiments []reportExperiment
	Families    []struct{ Notes []bench.Note }
	Notes       []bench.Note
}

type reportExperiment struct {
	Title, Group, Workload, Metric string
	Unit, Quantity, Better         string
	Secondary, Sampled             bool
	Confidence                     string
	Varied, Baseline               string
	Baselines                      []string
	Series                         []reportSeries
	Notes                          []bench.Note
}

type reportSeries struct {
	Label, Source string
	N, Line       int
	Mean, SD      *float64
	Basis         string  `json:"sd_basis"`
	MaxSpread     float64 `json:"max_spread"`
	Step          float64
	Runs          []struct {
		Value                *float64
		Line, Process, Round int
		Status, Note         string
	}
}

// addReport reads a report, or a line of the results of a batch. The groups of
// a file's later reports are numbered, so that they stay apart.
func (r *Result) addReport(text string, index int) error {
	var version struct{ Schema int }
	if err := json.Unmarshal([]byte(text), &version); err != nil || version.Schema < 1 {
		return errors.New(`"schema" is not a version of benchsig's JSON; give a report as benchsig wrote it`)
	}
	if version.Schema > newestSchema {
		return fmt.Errorf("the report has schema %d, and this benchsig reads up to %d; install a newer one", version.Schema, newestSchema)
	}
	var stored report
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		return fmt.Errorf("the report is not as benchsig writes it: %w", err)
	}
	r.Title = cmp.Or(r.Title, stored.Title)
	for _, x := range stored.Experiments {
		experiment, err := x.restore()
		if err != nil {
			return fmt.Errorf("experiment %.60q: %w", x.Title, err)
		}
		if index > 0 && experiment.Group != "" {
			experiment.Group += fmt.Sprintf(" (report %d)", index+1)
		}
		r.Experiments = append(r.Experiments, experiment)
	}
	for _, family := range stored.Families {
		r.Notes = append(r.Notes, readingNotes(family.Notes)...)
	}
	r.Notes = append(r.Notes, readingNotes(stored.Notes)...)
	return nil
}

// readingNotes keeps the notes on the original input, and on how its runs were made. Judging makes the others afresh.
func readingNotes(notes []bench.Note) []bench.Note {
	var kept []bench.Note
	for _, note := range notes {
		if notekind.IsOnReading(note.Kind) || notekind.IsOnRunning(note.Kind) {
			kept = append(kept, note)
		}
	}
	return kept
}

func (x reportExperiment) restore() (bench.Experiment, error) {
	e := bench.Experiment{
		Title: x.Title, Group: x.Group, Workload: x.Workload, Metric: x.Metric, Unit: x.Unit,
		Secondary: x.Secondary, Sampled: x.Sampled, Varied: x.Varied, Baselines: x.Baselines, Notes: readingNotes(x.Notes),
	}
	labels := map[string]bool{}
	for _, stored := range x.Series {
		series, err := stored.restore()
		if err == nil && labels[series.Label] {
			err = errors.New("another series has that label; rename one")
		}
		if err != nil {
			return e, fmt.Errorf("series %.60q: %w", stored.Label, err)
		}
		labels[series.Label], e.Series = true, append(e.Series, series)
	}
	for _, label := range e.Baselines {
		if !labels[label] {
			return e, unknownBaseline(label)
		}
	}
	var baselineErr, betterErr, quantityErr error
	if len(e.Baselines) == 0 {
		e.Baselines, baselineErr = baselineLabels(x.Baseline, e.Series)
	}
	e.Better, betterErr = parseDirection(x.Better)
	e.Quantity, quantityErr = parseQuantity(x.Quantity)
	confidenceErr := restoreConfidence(&e, x.Confidence)
	return e, cmp.Or(baselineErr, betterErr, quantityErr, confidenceErr)
}

func (s reportSeries) restore() (bench.Series, error) {
	series := bench.Series{Label: s.Label, Source: s.Source, Step: s.Step}
	if s.N < 0 || s.Step < 0 || s.SD != nil && *s.SD < 0 {
		return series, errors.New("n, sd and step cannot be negative")
	}
	if len(s.Runs) == 0 {
		if s.Mean == nil {
			return series, errors.New("it needs runs or a mean")
		}
		basis, err := parseBasis(s.Basis)
		series.Summary = &bench.Summary{Mean: *s.Mean, SD: s.SD, N: s.N, Line: s.Line, Basis: basis, MaxSpread: s.MaxSpread}
		return series, err
	}
	series.Runs = make([]bench.Run, len(s.Runs))
	for i, stored := range s.Runs {
		status, err := parseStatus(stored.Status)
		if err != nil {
			return series, fmt.Errorf("run %d: %w", i+1, err)
		}
		series.Runs[i] = bench.Run{Value: math.NaN(), Line: stored.Line, Note: stored.Note, Status: status, Final: stored.Status != "",
			Process: stored.Process, Round: stored.Round}
		if stored.Value != nil {
			series.Runs[i].Value = *stored.Value
		} else if status != bench.Failed {
			return series, fmt.Errorf(`run %d has no value; give it one, or the status "failed"`, i+1)
		}
	}
	return series, nil
}
