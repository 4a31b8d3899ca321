package figure

import (
	"slices"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// manyWorkloads is the most that a page shows as rows. More are ranked in one plot first.
const manyWorkloads = 24

// mostMeans is the most geometric means that need no plot of their own.
const mostMeans = 3

// sharedBaseline names the baseline if there is only one.
func sharedBaseline(experiments []*verdict.Experiment) string {
	return brief(words.Shared(experiments, func(e *verdict.Experiment) string { return e.Baseline }))
}

func (f family) section(opening banner, detailed []*verdict.Experiment, notes []content.Note) *section {
	return &section{title: clean(f.Title), members: f.Members, parts: func() []part {
		parts := []part{opening.part(), f.sweep()}
		plot := changePlot{settings: f.report.Settings, against: sharedBaseline(f.Experiments)}
		contests := f.contests(f.report.VerdictsOf(f.Experiments))
		if len(f.Overall) > mostMeans {
			parts = append(parts, f.means(plot)...)
		}
		parts = append(parts, f.rankings(contests)...)
		for _, c := range contests {
			plot.add(c, len(contests) > 1)
		}
		undetailed := slices.DeleteFunc(slices.Clone(f.Experiments), func(e *verdict.Experiment) bool { return slices.Contains(detailed, e) })
		return append(parts, plot.withNotes(slices.Concat(f.NotesOn(undetailed...), f.OwnNotes(), notes))...)
	}}
}

// add puts in the rows of a contest, below what they share.
func (p *changePlot) add(c contest, amongOthers bool) {
	labels := make([]string, len(c.rows))
	for i, row := range c.rows {
		labels[i] = row.label
	}
	shared, rows := content.Rows(labels)
	if shared != "" {
		shared = "by " + shared
	}
	if amongOthers {
		p.rows = append(p.rows, changeRow{heading: c.title(), subheading: shared})
	} else {
		p.of, p.caption = brief(c.candidate), shared
	}
	for i, row := range c.rows {
		if rows[i].Above != "" {
			p.rows = append(p.rows, changeRow{heading: rows[i].Above, light: amongOthers})
		}
		row.label = rows[i].Label
		p.rows = append(p.rows, row)
	}
	for _, mean := range c.means {
		p.rows = append(p.rows, overallRow(mean, "geometric mean"))
	}
}

// means plots the geometric mean of each candidate.
func (f family) means(plot changePlot) []part {
	plot.of = "the geometric mean"
	for _, o := range f.Overall {
		plot.rows = append(plot.rows, overallRow(o, clean(o.Candidate)))
	}
	return plot.parts()
}

// contest is one candidate against one baseline, across the workloads of a family.
type contest struct {
	sides
	rows []changeRow
	// means has one for each direction and quantity among the rows.
	means []verdict.Overall
}

type sides struct{ baseline, candidate string }

func (s sides) title() string { return brief(s.candidate) + " against " + brief(s.baseline) }

func (f family) contests(verdicts content.Verdicts) []contest {
	var contests []contest
	index := map[sides]int{}
	for i, e := range f.Experiments {
		for _, row := range changeRows(e, f.report.Settings, verdicts) {
			s := sides{row.Baseline, row.Candidate}
			if _, seen := index[s]; !seen {
				index[s], contests = len(contests), append(contests, contest{sides: s})
			}
			row.label, row.member = clean(f.Workload(e)), &f.Members[i]
			contests[index[s]].rows = append(contests[index[s]].rows, row)
		}
	}
	for _, o := range f.Overall {
		if j, found := index[sides{o.Baseline, o.Candidate}]; found {
			contests[j].means = append(contests[j].means, o)
		}
	}
	return contests
}
