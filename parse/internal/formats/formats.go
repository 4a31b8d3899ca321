// Package formats reads files that are one structured document: benchsig's own
// tidy CSV and JSON, and the JSON of benchmark tools.
package formats

import (
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// Result is what a file holds. benchsig's own formats say what is compared and
// give Experiments; a tool's JSON gives Blocks.
type Result struct {
	// Title is that of a stored report.
	Title       string
	Experiments []bench.Experiment
	Blocks      []found.Block
	Notes       []bench.Note
}

// Read reads a source that is in one of the formats, and reports false for any other.
// Its errors leave naming the source to the caller.
func Read(source bench.Source) (Result, bool, error) {
	// open leaves the mark on what a program printed, and a second one on a file that was converted.
	source.Text = strings.TrimPrefix(source.Text, "\ufeff")
	if startsAsJSON(source.Text) {
		return readJSON(source)
	}
	sheet, ok := findTidySheet(source)
	if !ok {
		return Result{}, false, nil
	}
	result, err := readTidy(sheet)
	return result, true, err
}
