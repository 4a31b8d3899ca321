package figure

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// lookalikes returns a numbered form, such as "[2: sync] label", of each label that
// would read like another once it is shortened or its missing glyphs are replaced.
func lookalikes(report *verdict.Report) map[string]string {
	numbered := map[string]string{}
	for i := range report.Experiments {
		e := &report.Experiments[i]
		// Labels are cut shortest beside a full table and above curves, which single figures lack.
		width := style.WidestLabel
		if content.HasSpread(e) {
			width = style.NarrowestLabel
		}
		reading := func(label string) string {
			return style.Small.Printable(style.Small.Bolded().Fit(phrase.Clean(label), width))
		}
		alike := map[string][]string{}
		for _, series := range e.Series {
			alike[reading(series.Label)] = append(alike[reading(series.Label)], series.Label)
		}
		for _, series := range e.Series {
			if group := alike[reading(series.Label)]; len(group) > 1 && numbered[series.Label] == "" {
				other := group[0]
				if other == series.Label {
					other = group[1]
				}
				tag := words.Joined(": ", strconv.Itoa(len(numbered)+1), firstDifference(series.Label, other))
				numbered[series.Label] = "[" + tag + "] " + series.Label
			}
		}
	}
	return numbered
}

// firstDifference returns the first word of a label that another lacks in that
// place, if it is short and has all its glyphs.
func firstDifference(label, other string) string {
	const longest = 16
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ,;=/()", r) }
	theirs := strings.FieldsFunc(other, isSeparator)
	for i, word := range strings.FieldsFunc(label, isSeparator) {
		if i < len(theirs) && word == theirs[i] {
			continue
		}
		if len(word) <= longest && style.Small.Printable(word) == word {
			return word
		}
		break
	}
	return ""
}

// distinguish returns the report with its lookalikes numbered wherever they are named.
func distinguish(report *verdict.Report) *verdict.Report {
	numbered := lookalikes(report)
	if len(numbered) == 0 {
		return report
	}
	name := func(label string) string { return cmp.Or(numbered[label], label) }
	renamed := *report
	renamed.Experiments = slices.Clone(report.Experiments)
	for i := range renamed.Experiments {
		renameExperiment(&renamed.Experiments[i], name)
	}
	renamed.Families = slices.Clone(report.Families)
	for i, f := range renamed.Families {
		renamed.Families[i].Overall = renameMeans(f.Overall, name)
	}
	renamed.Overall = renameMeans(report.Overall, name)
	return &renamed
}

func renameMeans(means []verdict.Overall, name func(string) string) []verdict.Overall {
	means = slices.Clone(means)
	for i, mean := range means {
		means[i].Baseline, means[i].Candidate = name(mean.Baseline), name(mean.Candidate)
	}
	return means
}

func renameExperiment(e *verdict.Experiment, name func(string) string) {
	e.Notes = renameInNotes(e.Notes, content.Labels(e), name)
	e.Baseline = name(e.Baseline)
	e.Series, e.Comparisons = slices.Clone(e.Series), slices.Clone(e.Comparisons)
	for i, series := range e.Series {
		e.Series[i].Label = name(series.Label)
	}
	for i, c := range e.Comparisons {
		e.Comparisons[i].Baseline, e.Comparisons[i].Candidate = name(c.Baseline), name(c.Candidate)
	}
}

// renameInNotes numbers the label that a note opens with.
func renameInNotes(notes []bench.Note, labels []string, name func(string) string) []bench.Note {
	notes = slices.Clone(notes)
	for i, note := range notes {
		subject := notekind.SubjectOf(note.Text, labels).Label
		notes[i].Text = name(subject) + note.Text[len(subject):]
	}
	return notes
}
