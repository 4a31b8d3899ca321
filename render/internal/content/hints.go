package content

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Hints returns the remedies that Of leaves out, each once, behind the first note that it serves.
func Hints(report *verdict.Report) []string {
	var hints []string
	given := map[string]bool{}
	eachNote(report, func(place string, note bench.Note) {
		if isForTerminal(note) && !given[note.Remedy] {
			given[note.Remedy], hints = true, append(hints, words.Joined(": ", place, note.String()))
		}
	})
	return hints
}

// ReadingNotes returns all that the reader found amiss, for a format that has no place for notes.
func ReadingNotes(report *verdict.Report) []string {
	var lines []string
	given := map[string]bool{}
	eachNote(report, func(place string, note bench.Note) {
		if line := words.Joined(": ", place, note.String()); notekind.IsOnReading(note.Kind) && !isSetup(note) && !given[line] {
			given[line], lines = true, append(lines, line)
		}
	})
	return lines
}

func eachNote(report *verdict.Report, visit func(place string, note bench.Note)) {
	for i := range report.Experiments {
		e := &report.Experiments[i]
		for _, note := range e.Notes {
			if note.Kind == notekind.Doubtful {
				visit("doubtful reading: "+doubtPlace(e), note)
			} else {
				visit(e.Title, note)
			}
		}
	}
	for _, f := range report.Families {
		for _, note := range f.Notes {
			if note.Kind != notekind.Origin {
				visit(f.Group, note)
			}
		}
	}
	for _, note := range report.Notes {
		visit("", note)
	}
}
