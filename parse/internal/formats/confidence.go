package formats

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

// storedDoubt stands in for a reason that was not stored.
var storedDoubt = bench.Note{
	Kind:   notekind.Doubtful,
	Text:   "The figures may have been misread from the original text.",
	Remedy: `Check them against it, and then change "doubtful" to "sure" in the stored file.`,
}

// restoreConfidence sets the confidence, which is sure where none is stored, and
// sees to it that the experiment has a note of doubt just if it is doubtful.
func restoreConfidence(e *bench.Experiment, text string) (err error) {
	e.Confidence, err = named("confidence", text, bench.Sure, bench.Doubtful)
	isDoubt := func(note bench.Note) bool { return note.Kind == notekind.Doubtful }
	if e.Confidence == bench.Sure {
		e.Notes = slices.DeleteFunc(e.Notes, isDoubt)
	} else if !slices.ContainsFunc(e.Notes, isDoubt) {
		e.Notes = append(e.Notes, storedDoubt)
	}
	return err
}

// ownColumns adds "confidence", "sampled" and "process" to the tidy columns only where a row says "sure" or
// "doubtful". People's own files have columns of those names too, with values such as "95%".
func ownColumns(s *sheet) ([]string, error) {
	column, marked := s.column("confidence"), false
	if column < 0 {
		return tidyColumns, nil
	}
	err := s.eachRow(func(r row) error {
		marked = marked || strings.EqualFold(r.cell(column), bench.Sure.String()) || strings.EqualFold(r.cell(column), bench.Doubtful.String())
		return nil
	})
	if !marked {
		return tidyColumns, err
	}
	return append(slices.Clip(tidyColumns), "confidence", "sampled", "process"), err
}
