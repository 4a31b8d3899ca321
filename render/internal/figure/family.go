package figure

import (
	"slices"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/changeplot"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/figure/sweepplot"
	"github.com/benchsig/benchsig/render/internal/figure/valueplot"
	"github.com/benchsig/benchsig/verdict"
)

// family is a content.Family with what its plots share.
type family struct {
	content.Family
	report *content.Report
	looks  style.Looks
	// siblings counts the experiments that share a budget of dots.
	siblings int
}

func familiesOf(report *content.Report) []family {
	families := make([]family, len(report.Main))
	for i, f := range report.Main {
		families[i] = family{f, report, style.LooksOf(f.Experiments...), 1}
	}
	return families
}

// mostMeans is the most geometric means that need no plot of their own.
const mostMeans = 3

func (f family) section(opening banner, detailed []*verdict.Experiment, notes []content.Note) *layout.Section {
	return &layout.Section{Title: phrase.Clean(f.Title), Members: f.Members, Parts: func() []layout.Part {
		parts := []layout.Part{opening.part(), sweepplot.Part(f.Family, f.looks, f.report.Settings)}
		plot := changeplot.Plot{Settings: f.report.Settings, Against: phrase.SharedBaseline(f.Experiments)}
		pairings := changeplot.PairingsOf(f.Family, f.report.Settings, f.report.VerdictsOf(f.Experiments))
		if len(f.Overall) > mostMeans {
			parts = append(parts, f.means(plot)...)
		}
		parts = append(parts, changeplot.Rankings(pairings, f.report.Settings)...)
		for _, c := range pairings {
			plot.Add(c, len(pairings) > 1)
		}
		undetailed := slices.DeleteFunc(slices.Clone(f.Experiments), func(e *verdict.Experiment) bool { return slices.Contains(detailed, e) })
		return append(parts, plot.WithNotes(slices.Concat(f.NotesOn(undetailed...), f.OwnNotes(), notes))...)
	}}
}

// means plots the geometric mean of each candidate.
func (f family) means(plot changeplot.Plot) []layout.Part {
	plot.Of = "the geometric mean"
	for _, o := range f.Overall {
		plot.Rows = append(plot.Rows, changeplot.MeanRow(o, phrase.Clean(o.Candidate)))
	}
	return plot.Parts()
}

// experimentSection draws a family of one. As the detail of a workload, its changes are plotted elsewhere.
func (f family) experimentSection(opening banner, notes []content.Note, isDetail bool) *layout.Section {
	e := f.Experiments[0]
	return &layout.Section{Title: phrase.Clean(f.Title), Members: f.Members, Parts: func() []layout.Part {
		x := valueplot.New(e, valueplot.Options{Settings: f.report.Settings, Looks: f.looks, Siblings: f.siblings, Featured: opening.featured, Minor: opening.minor})
		parts := []layout.Part{opening.part()}
		// In a minor section, one plot says all of single figures.
		slight := opening.minor && !content.HasSpread(e)
		if !isDetail && (!slight || len(e.Comparisons) > 1) {
			parts = append(parts, changeplot.OfExperiment(e, f.report.Settings, f.report.VerdictsOf(f.Experiments), slight)...)
		}
		parts = append(parts, x.Pairs(), x.RunOrder(), x.Table(), layout.Paragraphs(phrase.Notes(notes)))
		if slight && len(e.Comparisons) > 1 {
			return parts
		}
		return slices.Insert(parts, 1, x.Values(layout.PageRoom-layout.HeightOf(parts)-layout.PartGap))
	}}
}

// sections opens with a banner, and ends its first section with further notes.
func (f family) sections(opening banner, notes []content.Note) []*layout.Section {
	if len(f.Experiments) == 1 {
		return []*layout.Section{f.experimentSection(opening, append(f.AllNotes(), notes...), false)}
	}
	detailed := f.detailed()
	sections := []*layout.Section{f.section(opening, detailed, notes)}
	for i, e := range f.Experiments {
		if slices.Contains(detailed, e) {
			alone := family{f.Alone(i), f.report, f.looks, len(detailed)}
			b := alone.banner()
			b.minor, b.caution.Mark = true, content.Mark(e)
			detail := alone.experimentSection(b, alone.AllNotes(), true)
			detail.Level = 1
			sections = append(sections, detail)
		}
	}
	return sections
}

// detailed returns the workloads that get a section of their own. That takes runs to show, or a spread in
// a short report. Of many, it takes the most telling, and among several tables those that the headline names.
func (f family) detailed() []*verdict.Experiment {
	const few = 4
	alone, chosen := len(f.report.Main) == 1, slices.Clone(f.Telling())
	if !alone && len(f.Experiments) > few {
		chosen = nil
		for _, finding := range f.report.HeadlineOf(f.Family.Family).Findings {
			if e := &f.report.Experiments[finding.Experiment]; finding.Candidate != "" && !slices.Contains(chosen, e) {
				chosen = append(chosen, e)
			}
		}
	}
	showsSpread := alone && len(f.Experiments) <= 2*few
	return slices.DeleteFunc(chosen, func(e *verdict.Experiment) bool {
		return e.Secondary || !content.HasRuns(e) && (!showsSpread || !content.HasSpread(e))
	})
}
