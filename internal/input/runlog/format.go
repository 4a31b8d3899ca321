// Package runlog is the log of benchsig run: a tidy CSV with one figure a line, which says
// what was run and where each run and round ends. docs/running.md describes the format.
//
// Logs are kept, so every release must read every earlier version. A column or a JSON
// field that readers can ignore may be added. Any other change needs a new Version.
package runlog

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"
)

// Version is that of the logs that are written, and the newest that can be read.
const Version = 1

// The columns that a tidy CSV of another origin does not have.
const (
	ParamsColumn    = "params"
	BenchmarkColumn = "benchmark"
	TimeColumn      = "time"
	// RecordColumn is the last, so a line that was cut short has no valid record.
	RecordColumn = "record"
)

// Record says what a line is. No name is the start of another.
type Record string

// The records.
const (
	RecordStart  Record = "start"  // a sitting starts; the note is a Start
	RecordFigure Record = "figure" // a figure, which more of the same run follow
	RecordRun    Record = "run"    // the last figure of a run
	RecordRound  Record = "round"  // the last figure of the last run of a round
	RecordStop   Record = "stop"   // a sitting ends; the note is a Reason
)

// HasFigure reports whether a line of this kind is a figure, or the failure to give one.
func (r Record) HasFigure() bool { return r == RecordFigure || r == RecordRun || r == RecordRound }

// Start is what a sitting was asked to do, and where.
type Start struct {
	Version int `json:"benchsig_log"`
	Plan
	Measure Measure `json:"measure"`
	Warmup  int     `json:"warmup"`
	Machine string  `json:"machine"`
	Program string  `json:"program"`
	// Flags are those that bear on the verdicts, as they would be typed.
	Flags string `json:"flags,omitempty"`
}

// Plan is what must stay the same for a log to be resumed. Its commands are shown and compared, and never run.
type Plan struct {
	// Variants start with the baseline.
	Variants []Variant `json:"variants"`
	// Params has the settings of each workload, such as "clients=8".
	Params   []string `json:"params,omitempty"`
	Patterns []string `json:"patterns,omitempty"`
	Unit     string   `json:"unit,omitempty"`
	Better   string   `json:"better,omitempty"`
}

// Variant has its command and hooks as they were typed.
type Variant struct {
	Label string `json:"label"`
	// Values are the settings of --vary, such as "limit=16GB".
	Values  []string `json:"values,omitempty"`
	Command string   `json:"command"`
	Setup   string   `json:"setup,omitempty"`
	Before  string   `json:"before,omitempty"`
	After   string   `json:"after,omitempty"`
	Cleanup string   `json:"cleanup,omitempty"`
	Rev     string   `json:"rev,omitempty"`
	Commit  string   `json:"commit,omitempty"`
	// Changes is a hash of what was not committed.
	Changes string `json:"changes,omitempty"`
}

// Measure says where the figures come from.
type Measure string

// The measures.
const (
	Wall    Measure = "wall"
	Tool    Measure = "tool"
	Pattern Measure = "pattern"
)

// Reason says why a sitting ended.
type Reason string

// The reasons.
const (
	Settled     Reason = "settled"
	AsAsked     Reason = "rounds"
	AtLimit     Reason = "limit"
	OutOfBudget Reason = "budget"
	Interrupted Reason = "interrupted"
	Aborted     Reason = "error"
)

// Run is one run of one variant on one workload.
type Run struct {
	Round           int
	Variant, Params string
	// Group heads the report. Varied names the setting that the labels are values of.
	Group, Varied string
	Ended         time.Time
	Figures       []Figure
}

// Figure is what one run gave for one series.
type Figure struct {
	Series
	// Value is NaN where the run failed.
	Value, Step float64
	Note        string
}

// Series says what is measured. Benchmark and Metric tell the figures of a run apart.
type Series struct {
	Benchmark, Metric      string
	Unit, Quantity, Better string
	Secondary              bool
}

// Fail gives the figure of a run that failed.
func (s Series) Fail(note string) Figure { return Figure{Series: s, Value: math.NaN(), Note: note} }

// Failed reports whether the run gave no figure.
func (f Figure) Failed() bool { return math.IsNaN(f.Value) }

// ParseStart reads the note of a start.
func ParseStart(note string) (Start, error) {
	var start Start
	err := json.Unmarshal([]byte(note), &start)
	switch {
	case start.Version > Version:
		return start, fmt.Errorf("the log has version %d, and this benchsig reads up to %d; install a newer one", start.Version, Version)
	case err != nil || start.Version < 1 || len(start.Variants) == 0:
		return start, errors.New("the start of the log is not as benchsig run wrote it; restore that line")
	}
	return start, nil
}

// Title names an experiment, and its workload within the group.
func Title(params, benchmark, metric string) (title, workload string) {
	workload = joined(params, benchmark)
	return joined(workload, metric), workload
}

func joined(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + ", " + b
}
