// Package parse turns bytes into experiments: mail, tables, tool output, CSV and JSON.
package parse

import (
	"io"

	"github.com/benchsig/benchsig/bench"
)

// Input is one file or stream.
type Input struct {
	// Name is the path, for labels and messages. It is empty for standard input.
	Name string
	// Label, if set, names the variant that the whole input stands for.
	Label string
	Data  io.Reader
}

// Options correct the reading. The zero value corrects nothing.
//
// A label is matched whole, else by whole words; two matches are an error.
type Options struct {
	// Baselines name the baseline. Several are pooled.
	Baselines []string
	// Variant names what is compared: "rows", "columns", "headings", a column's
	// header, a tool's parameter, or one of the labels to compare.
	Variant string
	// Only keeps the experiments whose title, workload or metric matches an entry.
	Only   []string
	Unit   string
	Better bench.Direction
	// Runs is the number of runs behind each mean.
	Runs    int
	Renames []Rename
	Title   string
	// Wary asks for more evidence that figures are a benchmark's, and so misses a few that are, and is sure of fewer.
	// It is for text that nobody picked, such as every message of a list. Only what passes Glance is read.
	Wary bool
	// Reading takes the reading of this number among those that Explain lists, and makes it sure.
	Reading int
	// Lines keeps the figures and the sides to these lines. The others may still give a unit or a title.
	Lines []LineRange
	// Columns name the columns of a table, in order: "workload", "variant", "metric", "value",
	// "sd", "n", "-" to skip one, and any other word for the variant whose figures stand there.
	Columns []string
	// Patterns are regular expressions that read figures by the named groups value, variant, workload,
	// metric, unit, sd and n, or by a variant's own name. One without a value sets its groups for the lines that follow.
	Patterns []string
	// History reads revisions: from a commit, version or date column of a CSV, or one from each input.
	History bool
}

// LineRange is the lines from First to Last, inclusive, numbered as Explain shows them.
type LineRange struct{ First, Last int }

// Rename gives a series another label or, where none has the old one, replaces it in workloads and titles.
type Rename struct{ Old, New string }
