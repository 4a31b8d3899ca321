package figure

import (
	"slices"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// outline is a report as a list of sections, before it is put on pages.
type outline struct {
	title, description string
	// method goes in the footer.
	method   string
	sections []*section
	// experiments counts those of the report.
	experiments int
}

// family is a content.Family with what its plots share.
type family struct {
	content.Family
	report   *content.Report
	wardrobe wardrobe
	// siblings counts the experiments that share a budget of dots.
	siblings int
}

func familiesOf(report *content.Report) []family {
	families := make([]family, len(report.Main))
	for i, f := range report.Main {
		families[i] = family{f, report, newWardrobe(f.Experiments...), 1}
	}
	return families
}

// outlineOf opens with the answer for the whole report. One main family gives that
// answer itself, and several get a table of contents. Side metrics come last.
func outlineOf(judged *verdict.Report) outline {
	if judged.Settings.History {
		return outlineOfHistory(content.HistoryOf(judged))
	}
	// With more families than this, a full page for each would bury the answer.
	const several = 8
	report := content.Of(distinguish(judged))
	main, opening := familiesOf(report), openingBanner(report)
	o := outline{title: opening.answer(), description: opening.description(), method: "Made with benchsig.", experiments: len(report.Experiments)}
	if report.Method != "" {
		o.method = report.Method + " " + intervalMethod(report.Settings) + " " + o.method
	}
	var side []*section
	for _, each := range report.Side {
		side = append(side, sideSection(report, each))
	}
	if len(main) == 1 {
		o.sections = append(main[0].sections(opening, report.Notes), side...)
		return o
	}
	entries := make([]entry, len(main))
	for i, f := range main {
		b := f.banner()
		b.minor = len(main) > several || !slices.ContainsFunc(f.Experiments, hasSpread)
		sections := f.sections(b, nil)
		entries[i], o.sections = entry{f, sections[0]}, append(o.sections, sections...)
	}
	o.sections = slices.Concat([]*section{contentsSection(opening, report, entries, side)}, o.sections, side)
	return o
}

func intervalMethod(settings verdict.Settings) string {
	if settings.Test == verdict.MannWhitney {
		return "Changes are Hodges-Lehmann shifts."
	}
	return "Changes are of the mean, with Fieller's interval."
}

// sections opens with a banner, and ends its first section with further notes.
func (f family) sections(opening banner, notes []content.Note) []*section {
	if len(f.Experiments) == 1 {
		return []*section{f.experimentSection(opening, append(f.AllNotes(), notes...), false)}
	}
	detailed := f.detailed()
	sections := []*section{f.section(opening, detailed, notes)}
	for i, e := range f.Experiments {
		if slices.Contains(detailed, e) {
			alone := family{f.Alone(i), f.report, f.wardrobe, len(detailed)}
			b := alone.banner()
			b.minor, b.caution.Mark = true, content.Mark(e)
			detail := alone.experimentSection(b, alone.AllNotes(), true)
			detail.level = 1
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
	return slices.DeleteFunc(chosen, func(e *verdict.Experiment) bool { return e.Secondary || !hasRuns(e) && (!showsSpread || !hasSpread(e)) })
}

func hasRuns(e *verdict.Experiment) bool {
	return slices.ContainsFunc(e.Series, func(s verdict.Series) bool { return len(s.Runs) > 1 })
}

func hasSpread(e *verdict.Experiment) bool {
	return hasRuns(e) || slices.ContainsFunc(e.Series, func(s verdict.Series) bool { return s.SD != nil })
}

// sideSection plots the side metrics of a group.
func sideSection(report *content.Report, side content.Side) *section {
	return &section{title: clean(side.Title), members: side.Members, parts: func() []part {
		verdicts := report.VerdictsOf(side.Experiments())
		var rows []changeRow
		for _, each := range side.Rows {
			for _, row := range changeRows(each.Experiment, report.Settings, verdicts) {
				if row.Candidate != each.Comparison.Candidate {
					continue
				}
				if row.member, row.label = &each.Member, clean(each.Label); len(each.Experiment.Comparisons) > 1 {
					row.sublabel = brief(row.Candidate)
				}
				rows = append(rows, row)
			}
		}
		plot := changePlot{settings: report.Settings, against: sharedBaseline(side.Experiments())}
		plot.add(contest{rows: rows}, false)
		plot.of = "side metrics"
		heading := banner{caution: side.Caution, headline: clean(side.Title), tone: muted, minor: true, details: []string{words.Joined(" ", verdicts.Caption, side.Hidden)}}
		return append([]part{heading.part()}, plot.withNotes(side.Notes)...)
	}}
}
