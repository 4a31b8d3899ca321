package formats

import (
	"fmt"
	"slices"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/revision"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

func areDates(texts map[string]bool) bool {
	for text := range texts {
		if _, ok := revision.Date(text); !ok {
			return false
		}
	}
	return len(texts) > 0
}

// order sorts the revisions by date where all have one, and notes what is odd about their order.
func (h *historySheet) order(result *Result) error {
	var labels []string
	seen, dates := map[string]bool{}, map[string]time.Time{}
	err := h.eachRow(func(r row) error {
		if label := r.text(h.revision); label != "" && !seen[label] && h.isRevision(r) {
			labels, seen[label] = append(labels, label), true
			if date, ok := revision.Date(r.cell(h.date)); ok {
				dates[label] = date
			}
		}
		return nil
	})
	note := func(kind, remedy, format, detail string) {
		if detail != "" {
			result.Notes = append(result.Notes, bench.Note{Kind: kind, Text: fmt.Sprintf(format, detail), Remedy: remedy})
		}
	}
	note(notekind.RevisionRepeated, "Give them labels of their own if they were measured apart.",
		"A label comes again after others, and its rows count as one revision: %s.", vocab.ListSome(repeatedLabels(result.Experiments), 5))
	ordered, disorder := revision.ByDates(labels, dates)
	switch {
	case len(dates) == len(labels):
		note(notekind.RevisionOrder, "", "The dates are out of order, so the revisions are sorted by date: %s.", disorder)
		result.Notes = append(result.Notes, revision.Pause(ordered, dates)...)
	case h.hasDateColumn():
		disorder = ""
		note(notekind.RevisionOrder, "Write every date as 2025-12-31.", "%s, so the rows are taken in their order, oldest first.", "The dates could not be checked")
	default:
		ordered, disorder = revision.ByNumbers(labels)
		note(notekind.RevisionOrder, "", "The revisions are put in the order of their numbers: %s.", disorder)
	}
	if disorder != "" {
		revision.Arrange(result.Experiments, ordered)
	}
	for _, e := range result.Experiments {
		for _, s := range e.Series {
			delete(seen, s.Label)
		}
	}
	if empty := slices.DeleteFunc(labels, func(label string) bool { return !seen[label] }); len(empty) > 0 {
		result.Notes = append(result.Notes, revision.GapNote(empty))
	}
	return err
}

func (h *historySheet) hasDateColumn() bool {
	for column, name := range h.header {
		if h.bookkeeping[column] && revisionRank(name) >= len(revisionColumns)-len(dateColumns) {
			return true
		}
	}
	return false
}

// repeatedLabels finds the revisions whose rows have those of another between them.
func repeatedLabels(experiments []bench.Experiment) []string {
	var labels []string
	seen := map[string]bool{}
	for _, e := range experiments {
		for i, next := range e.Series[1:] {
			s := e.Series[i]
			if len(s.Runs) > 0 && len(next.Runs) > 0 && s.Runs[len(s.Runs)-1].Line > next.Runs[0].Line && !seen[s.Label] {
				labels, seen[s.Label] = append(labels, s.Label), true
			}
		}
	}
	return labels
}
