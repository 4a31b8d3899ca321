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
		families[i] = family{f, report, newWardrobe(f.Experiments...), len(f.Experiments)}
	}
	return families
}

// outlineOf opens with the answer for the whole report. One main family gives that
// answer itself, and several get a table of contents. Side metrics come last.
func outlineOf(judged *verdict.Report) outline {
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
	sections := []*section{f.section(opening, notes)}
	for i, e := range f.Experiments {
		if f.detailed(e) {
			alone := family{f.Alone(i), f.report, f.wardrobe, f.siblings}
			b := alone.banner()
			b.minor, b.caution.Mark = true, content.Mark(e)
			detail := alone.experimentSection(b, alone.AllNotes(), true)
			detail.level = 1
			sections = append(sections, detail)
		}
	}
	return sections
}

// detailed reports whether one of several workloads gets a section of its own. That takes
// runs to show, or a spread in a short report. Otherwise its row says all that is known.
func (f family) detailed(e *verdict.Experiment) bool {
	const few = 8
	return !e.Secondary && (hasRuns(e) || hasSpread(e) && len(f.report.Main) == 1 && len(f.Experiments) <= few)
}

func hasRuns(e *verdict.Experiment) bool {
	return slices.ContainsFunc(e.Series, func(s verdict.Series) bool { return len(s.Runs) > 1 })
}

func hasSpread(e *verdict.Experiment) bool {
	return hasRuns(e) || slices.ContainsFunc(e.Series, func(s verdict.Series) bool { return s.SD != nil })
}

// sideSection gives a row to each side metric of a group that is worth one.
func sideSection(report *content.Report, side content.Side) *section {
	s := &section{title: clean(side.Title)}
	var shown []*verdict.Experiment
	for _, f := range side.Families {
		s.members = append(s.members, f.Members...)
		for _, e := range f.Experiments {
			for i := range e.Comparisons {
				if side.Shown[&e.Comparisons[i]] {
					shown = append(shown, e)
				}
			}
		}
	}
	s.parts = func() []part {
		verdicts := report.VerdictsOf(shown)
		plot := changePlot{settings: report.Settings, of: "side metrics", against: sharedBaseline(shown)}
		for _, f := range side.Families {
			for i, e := range f.Experiments {
				for j, row := range changeRows(e, report.Settings, verdicts) {
					if !side.Shown[&e.Comparisons[j]] {
						continue
					}
					if row.member, row.label = &f.Members[i], clean(words.Joined(", ", f.Title, f.Workload(e))); len(e.Comparisons) > 1 {
						row.sublabel = brief(row.Candidate)
					}
					plot.rows = append(plot.rows, row)
				}
			}
		}
		heading := banner{caution: side.Caution, headline: s.title, tone: muted, minor: true, details: []string{words.Joined(" ", verdicts.Caption, side.Hidden)}}
		return append([]part{heading.part()}, plot.withNotes(side.Notes())...)
	}
	return s
}
