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

// mostRepeats is how many families may have one note, and how many places advice.
const mostRepeats = 3

// Note is a note that anyone may read, with the workloads that it concerns unless it holds for all.
type Note struct {
	bench.Note
	Place          string
	opensWithLabel bool
}

// String returns the place, the text and the remedy.
func (n Note) String() string {
	if n.opensWithLabel {
		return words.Joined(", ", n.Place, n.Note.String())
	}
	return words.Joined(": ", n.Place, n.Note.String())
}

// IsWarning tells the notes that bear on whether a verdict can be trusted from advice and method.
func (n Note) IsWarning() bool { return notekind.PurposeOf(n.Kind) == notekind.Warning }

func isSetup(note bench.Note) bool { return notekind.PurposeOf(note.Kind) == notekind.Setup }

// isListed leaves out what a caution, the setup or the verdicts themselves say.
func isListed(note bench.Note) bool {
	return note.Kind != notekind.Doubtful && !isSetup(note) && note.Kind != notekind.NoSpread
}

// isForTerminal picks the remedies that only whoever ran the command can apply: to pass a flag, or to mend the input.
func isForTerminal(note bench.Note) bool {
	return note.Remedy != "" && note.Kind != notekind.HistoryConfirm && (notekind.IsOnReading(note.Kind) || strings.Contains(note.Remedy, "--"))
}

func public(notes []bench.Note) []Note {
	var listed []Note
	for _, note := range notes {
		if isForTerminal(note) {
			note.Remedy = ""
		}
		if isListed(note) {
			listed = append(listed, Note{Note: note})
		}
	}
	return listed
}

// NotesOn gathers the notes of some members. One that several carry is said once.
// They are sorted by kind, so that a remedy follows all the notes that it serves.
func (f Family) NotesOn(members ...*verdict.Experiment) []Note {
	var notes []Note
	var places [][]string
	index := map[string]int{}
	for _, e := range members {
		for _, note := range public(e.Notes) {
			at, seen := index[note.Text]
			if !seen {
				at, index[note.Text] = len(notes), len(notes)
				note.opensWithLabel = notekind.SubjectOf(note.Text, labelsOf(e)).Heads
				notes, places = append(notes, note), append(places, nil)
			}
			notes[at].Remedy = cmp.Or(notes[at].Remedy, note.Remedy)
			places[at] = append(places[at], f.Workload(e))
		}
	}
	kinds := map[string]int{}
	for i := range notes {
		if len(places[i]) < len(f.Experiments) {
			notes[i].Place = words.Listed(places[i], mostRepeats)
		}
		if _, seen := kinds[notes[i].Kind]; !seen {
			kinds[notes[i].Kind] = len(kinds)
		}
	}
	slices.SortStableFunc(notes, func(a, b Note) int { return kinds[a.Kind] - kinds[b.Kind] })
	return notes
}

// OwnNotes returns the notes on the family as a whole.
func (f Family) OwnNotes() []Note { return public(f.Notes) }

// AllNotes returns the notes on the family and on all its members.
func (f Family) AllNotes() []Note { return append(f.NotesOn(f.Experiments...), f.OwnNotes()...) }

// Alone returns one member as a family of its own.
func (f Family) Alone(i int) Family {
	alone := Family{Family: verdict.Family{Metric: f.Metric, Members: f.Members[i : i+1]}, Experiments: f.Experiments[i : i+1]}
	alone.Title = alone.title("")
	return alone
}

// placeNotes sets the notes on the whole report, and takes out of the families what they would repeat.
func (r *Report) placeNotes(general []bench.Note) {
	r.thinAdvice()
	carriers := map[string]int{}
	var firsts []Note
	for _, f := range r.Main {
		for _, note := range f.AllNotes() {
			if carriers[note.Text]++; carriers[note.Text] == 1 {
				firsts = append(firsts, note)
			}
		}
	}
	hoisted := map[string]bool{}
	for _, note := range firsts {
		n := carriers[note.Text]
		if n > mostRepeats || n > 1 && n == len(r.Main) && note.Place == "" {
			hoisted[note.Text] = true
			note.Place, note.opensWithLabel = "", false
			if n < len(r.Main) {
				note.Place = fmt.Sprintf("In %d of the %d tables", n, len(r.Main))
			}
			r.Notes = append(r.Notes, note)
		}
	}
	isHoisted := func(note bench.Note) bool { return hoisted[note.Text] }
	for i, f := range r.Main {
		r.Main[i].Notes = slices.DeleteFunc(f.Notes, isHoisted)
		for _, e := range f.Experiments {
			e.Notes = slices.DeleteFunc(e.Notes, isHoisted)
		}
	}
	statesMean := slices.ContainsFunc(r.Headline.Findings, func(f verdict.Finding) bool { return f.Role == verdict.Mean })
	for _, note := range general {
		if isSetup(note) {
			r.Setup = append(r.Setup, note.Text)
		} else if note.Kind != notekind.Overall || !statesMean {
			r.Notes = append(r.Notes, public([]bench.Note{note})...)
		}
	}
}

// thinAdvice leaves advice, where there is much, to what the headline names.
func (r *Report) thinAdvice() {
	advises := func(note bench.Note) bool { return notekind.PurposeOf(note.Kind) == notekind.Advice }
	advised := 0
	for _, f := range r.Main {
		if slices.ContainsFunc(f.Notes, advises) {
			advised++
		}
		for _, e := range f.Experiments {
			if slices.ContainsFunc(e.Notes, advises) {
				advised++
			}
		}
	}
	for i := 0; i < len(r.Main) && advised > mostRepeats; i++ {
		f := &r.Main[i]
		if !r.Names(*f) {
			f.Notes = slices.DeleteFunc(f.Notes, advises)
		}
		for j, e := range f.Experiments {
			if !r.Names(Family{Family: verdict.Family{Members: f.Members[j : j+1]}}) {
				e.Notes = slices.DeleteFunc(e.Notes, advises)
			}
		}
	}
}
