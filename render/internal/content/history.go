package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// History is a report across revisions, as people read it.
type History struct {
	Title    string
	Caution  Caution
	Headline verdict.Headline
	// Confirm says how to confirm the worst change, and Command is what to run. Both may be empty.
	Confirm, Command string
	// Timelines have the benchmark with the worst change first.
	Timelines []Timeline
	// Changes are worst first.
	Changes []Change
	Notes   []Note
	// Level is that of the intervals, such as "95%".
	Level, Method string
}

// Timeline is one benchmark of a History.
type Timeline struct {
	*verdict.Experiment
	// Member indexes the experiments of the verdict.Report.
	Member int
	Name   string
	// Changes are worst first.
	Changes []Change
}

// Change is a step or creep, in words.
type Change struct {
	verdict.Step
	Benchmark string
	// Text is the verdict, the interval, the p-value and the suspects, in sentences.
	Text string
}

// HistoryOf makes a report ready that was judged under Settings.History.
func HistoryOf(report *verdict.Report) *History {
	h := &History{
		Title: titleOf(report), Headline: report.Headline(), Level: words.Level(report.Settings.Alpha),
		Method: fmt.Sprintf("Steps by penalised least squares, one figure a revision, alpha %g over all revisions and benchmarks (Bonferroni).", report.Settings.Alpha),
	}
	h.Headline = (&Report{Experiments: report.Experiments}).maskFindings(h.Headline)
	all := make([]*verdict.Experiment, len(report.Experiments))
	for i := range report.Experiments {
		all[i] = &report.Experiments[i]
		h.Timelines = append(h.Timelines, Timeline{Experiment: all[i], Member: i, Name: cmp.Or(all[i].Title, all[i].Workload, unnamed)})
	}
	h.Caution = Caution{Mark(all...), reasonsOf(all)}
	ranks := map[int]int{}
	for i, c := range report.Changes() {
		t := &h.Timelines[c.Experiment]
		change := h.word(t, c.Step)
		h.Changes, t.Changes, ranks[c.Experiment] = append(h.Changes, change), append(t.Changes, change), cmp.Or(ranks[c.Experiment], i+1)
	}
	h.gatherNotes(report)
	rank := func(t Timeline) int {
		if t.Secondary {
			return cmp.Or(ranks[t.Member], len(h.Changes)+2)
		}
		return cmp.Or(ranks[t.Member], len(h.Changes)+1)
	}
	slices.SortStableFunc(h.Timelines, func(a, b Timeline) int { return rank(a) - rank(b) })
	return h
}

func (h *History) word(t *Timeline, step verdict.Step) Change {
	var evidence, suspects string
	if step.Outcome != verdict.Inconclusive {
		evidence = strings.Replace("p = "+words.P(step.P), "= <", "< ", 1)
	}
	if step.Interval != nil {
		evidence = h.Level + " interval " + words.Interval(*step.Interval) + ", " + evidence
	}
	switch first, last := t.History.Revisions[step.First].Name(), t.History.Revisions[step.Last].Name(); {
	case step.At == "":
		suspects = fmt.Sprintf("From %s to %s, with no one suspect", first, last)
	case step.First == step.Last:
		suspects = "Suspect: " + first
	case step.First+1 == step.Last:
		suspects = "Suspects: " + first + " and " + last
	default:
		suspects = fmt.Sprintf("Suspects: the %d from %s to %s", step.Last-step.First+1, first, last)
	}
	if isDoubtful(t.Experiment) {
		step.Outcome = Doubtful
	}
	return Change{step, t.Name, words.Joined(". ", step.Verdict, evidence, suspects) + "."}
}

// gatherNotes says once what several benchmarks share.
func (h *History) gatherNotes(report *verdict.Report) {
	places := map[string][]string{}
	for _, t := range h.Timelines {
		for _, note := range public(t.Notes) {
			if places[note.Text] = append(places[note.Text], t.Name); len(places[note.Text]) == 1 {
				h.Notes = append(h.Notes, note)
			}
		}
	}
	const mostOfAKind = 5
	kinds := map[string]int{}
	for i, note := range h.Notes {
		if len(places[note.Text]) < len(h.Timelines) {
			h.Notes[i].Place = words.Listed(places[note.Text], mostRepeats)
		}
	}
	all := len(h.Notes)
	h.Notes = slices.DeleteFunc(h.Notes, func(note Note) bool {
		kinds[note.Kind]++
		return kinds[note.Kind] > mostOfAKind
	})
	if more := all - len(h.Notes); more > 0 {
		h.Notes = append(h.Notes, Note{Note: bench.Note{Text: "Not shown: " + words.Count(more, "more note") + " like these, which the JSON has."}})
	}
	var general []Note
	for i, note := range report.Notes {
		if note.Kind == notekind.HistoryConfirm {
			h.Confirm, h.Command = note.Text, note.Remedy
		} else {
			general = append(general, public(report.Notes[i:i+1])...)
		}
	}
	for i, note := range general {
		general[i].Text = replaceHashes(note.Text, func(hash string) string { return hash[:shortHash] })
	}
	h.Notes = append(general, h.Notes...)
}
