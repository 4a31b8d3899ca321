package parse

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/internal/nothing"
	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
	"github.com/benchsig/benchsig/parse/internal/weigh"
)

// ErrNothingToCompare is what Read's error wraps when the input was readable and holds no comparison.
var ErrNothingToCompare = errors.New("nothing to compare")

const simplestLayout = `The simplest layout that works is a label and its runs on each line:
  before: 10.1 10.3 10.2 ms
  after:   9.6  9.7  9.5 ms
Run "benchsig explain" to see what each line was taken for.`

// nothingError words itself only when asked, since a scan of an archive discards thousands.
type nothingError struct{ *reading }

var _ nothing.Error = nothingError{}

func (nothingError) Unwrap() error { return ErrNothingToCompare }

// Error names the nearest miss and the simplest layout that works.
func (e nothingError) Error() string {
	r := e.reading
	var names []string
	for _, input := range r.inputs {
		names = append(names, displayName(input.Name))
	}
	where := vocab.ListSome(names, 3)
	if len(r.study.Notes) == 0 && !slices.ContainsFunc(r.study.Sources, func(s bench.Source) bool { return strings.TrimSpace(s.Text) != "" }) {
		return fmt.Sprintf("%s: %v: the input is empty; pipe in a post or name a file", where, ErrNothingToCompare)
	}
	cause := "No benchmark results were found."
	if miss, ok := r.nearestMiss(); ok {
		cause = fmt.Sprintf("The nearest miss is %s: %s. %s", describePlace(miss.Place), miss.Reason, miss.Remedy())
	}
	for _, source := range r.study.Sources {
		if strings.TrimSpace(source.Text) == "" && len(r.inputs) > 1 {
			cause = displayName(source.Name) + " is empty. Fill it or leave it out."
		}
	}
	for _, note := range r.study.Notes {
		cause += "\n" + note.String()
	}
	if r.dictation != nil {
		return fmt.Sprintf("%s: %v.\n%s", where, ErrNothingToCompare, cause)
	}
	return fmt.Sprintf("%s: %v.\n%s\n%s", where, ErrNothingToCompare, cause, simplestLayout)
}

func (r *reading) nearestMiss() (weigh.Miss, bool) {
	if len(r.Misses) > 0 {
		return slices.MaxFunc(r.Misses, func(a, b weigh.Miss) int { return cmp.Compare(a.Nearness, b.Nearness) }), true
	}
	for _, document := range r.documents {
		if unread := unreadFigures(document, r.usesOf(document)); len(unread) > 0 {
			return weigh.Miss{Place: unread[0], Reason: "its figures are in no layout that benchsig knows", Remedy: weigh.Fixed(`See "When it reads a post wrongly" in the manual.`)}, true
		}
	}
	return weigh.Miss{}, false
}

func describePlace(place roles.Place) string {
	document := place.Document
	if len(document.Lines) == 0 {
		return displayName(document.Source)
	}
	first, last := document.Lines[place.First], document.Lines[place.Last]
	where := fmt.Sprintf("lines %d to %d", first.Number, last.Number)
	if first.Number == last.Number {
		where = fmt.Sprint("line ", first.Number)
	}
	if document.Source != "" {
		where += " of " + document.Source
	}
	return fmt.Sprintf("%s (%q)", where, clip(strings.Join(strings.Fields(first.Text), " "), 40))
}

func clip(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return text[:at] + "..."
		}
	}
	return text
}

// Past this many notes of one kind in a group, the rest are counted.
const mostNotesOfAKind = 10

// addNotes takes a group's notes into the study, with the file that their line numbers refer to.
func (r *reading) addNotes(group *build.Group) {
	counts := map[string]int{}
	var kinds []string
	for _, note := range group.Notes {
		if counts[note.Kind]++; counts[note.Kind] == mostNotesOfAKind+1 {
			kinds = append(kinds, note.Kind)
		}
		recent := r.study.Notes[max(0, len(r.study.Notes)-100):]
		if counts[note.Kind] <= mostNotesOfAKind && !slices.Contains(recent, note) {
			r.study.Notes = append(r.study.Notes, note)
		}
	}
	for _, kind := range kinds {
		r.study.Notes = append(r.study.Notes, bench.Note{Kind: kind, Text: fmt.Sprintf("The same holds for %d more lines.", counts[kind]-mostNotesOfAKind)})
	}
}

// noteUnread names the files that gave nothing.
func (r *reading) noteUnread() {
	used := map[string]bool{}
	for _, group := range r.groups {
		for _, place := range group.Places {
			used[cmp.Or(place.Document.Body, place.Document).Source] = true
		}
	}
	for _, file := range r.stored {
		used[file.document.Source] = true
	}
	for _, input := range r.inputs {
		if len(r.inputs) > 1 && !used[input.Name] {
			r.study.Notes = append(r.study.Notes, bench.Note{
				Kind: notekind.UnusedFile, Remedy: `Run "benchsig explain" to see why.`,
				Text: fmt.Sprintf("Nothing in %s could be compared.", displayName(input.Name)),
			})
		}
	}
}
