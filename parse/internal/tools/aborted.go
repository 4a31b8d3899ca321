package tools

import (
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

// failAborted fails each run whose figures are followed by the tool's word that it was cut short.
func failAborted(p *view, records []record, aborted *pattern) {
	for i := range records {
		r := &records[i]
		for at := r.first; at <= r.last && len(r.figures) > 0; at++ {
			if p.number(at) > r.figures[0].line && aborted.matches(p.text(at)) {
				r.status, r.aside.note = bench.Failed, "aborted"
			}
		}
	}
}

// failInterrupted fails iperf3's runs that lack the other end's figure. Its word of an interruption
// does not say which they are: it comes below the run on a terminal, and above it in a file.
func failInterrupted(p *view, records []record, interrupted *pattern) {
	said := false
	for at := records[0].first; at <= records[len(records)-1].last && !said; at++ {
		said = interrupted.matches(p.text(at))
	}
	for i := range records {
		if r := &records[i]; said && slices.ContainsFunc(r.figures, func(f figure) bool { return f.value == 0 }) {
			r.status, r.aside.note = bench.Failed, "interrupted"
		}
	}
}

func failedBenchmarkNote(text string, line int) bench.Note {
	return bench.Note{
		Kind:   notekind.ToolErrors,
		Text:   fmt.Sprintf("Line %d has a benchmark that failed, and is left out: %.80q.", line, text),
		Remedy: "Mend it and run it again.",
	}
}
