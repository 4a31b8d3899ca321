package content

import (
	"cmp"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/verdict"
)

// Renamed returns the report with other names for some of its series, and leaves it unchanged.
func Renamed(report *verdict.Report, names map[string]string) *verdict.Report {
	if len(names) == 0 {
		return report
	}
	rename := func(labels ...*string) {
		for _, label := range labels {
			*label = cmp.Or(names[*label], *label)
		}
	}
	means := func(means []verdict.Overall) []verdict.Overall {
		return edited(means, func(o *verdict.Overall) { rename(&o.Baseline, &o.Candidate) })
	}
	renamed := *report
	renamed.Overall = means(report.Overall)
	renamed.Families = edited(report.Families, func(f *verdict.Family) { f.Overall = means(f.Overall) })
	renamed.Experiments = edited(report.Experiments, func(e *verdict.Experiment) {
		labels := labelsOf(e)
		e.Notes = edited(e.Notes, func(n *bench.Note) {
			subject := notekind.SubjectOf(n.Text, labels).Label
			n.Text = cmp.Or(names[subject], subject) + n.Text[len(subject):]
		})
		rename(&e.Baseline)
		e.Series = edited(e.Series, func(s *verdict.Series) { rename(&s.Label) })
		e.Comparisons = edited(e.Comparisons, func(c *verdict.Comparison) { rename(&c.Baseline, &c.Candidate) })
	})
	return &renamed
}

// reworded returns a copy of report in which every text that may hold a name has been through word.
func reworded(report *verdict.Report, word func(string) string) *verdict.Report {
	each := func(texts ...*string) {
		for _, text := range texts {
			*text = word(*text)
		}
	}
	notes := func(notes []bench.Note) []bench.Note {
		return edited(notes, func(n *bench.Note) {
			// A message's ID is of no use in part.
			if n.Kind != notekind.Origin {
				each(&n.Text)
			}
		})
	}
	means := func(means []verdict.Overall) []verdict.Overall {
		return edited(means, func(o *verdict.Overall) { each(&o.Baseline, &o.Candidate, &o.Course, &o.Text) })
	}
	copied := *report
	each(&copied.Title)
	copied.Notes, copied.Overall = notes(report.Notes), means(report.Overall)
	copied.Families = edited(report.Families, func(f *verdict.Family) {
		each(&f.Group)
		f.Notes, f.Overall = notes(f.Notes), means(f.Overall)
	})
	copied.Experiments = edited(report.Experiments, func(e *verdict.Experiment) {
		each(&e.Title, &e.Group, &e.Workload, &e.Baseline)
		e.Notes = notes(e.Notes)
		e.Series = edited(e.Series, func(s *verdict.Series) { each(&s.Label) })
		e.Comparisons = edited(e.Comparisons, func(c *verdict.Comparison) { each(&c.Baseline, &c.Candidate) })
	})
	return &copied
}

func edited[T any](items []T, edit func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		edit(&items[i])
	}
	return items
}

func labelsOf(e *verdict.Experiment) []string {
	labels := make([]string, len(e.Series))
	for i := range e.Series {
		labels[i] = e.Series[i].Label
	}
	return labels
}
