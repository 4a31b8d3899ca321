package figure

import (
	"slices"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/verdict"
)

// layoutOf opens with the answer for the whole report. One main family gives that
// answer itself, and several get a table of contents. Side metrics come last.
func layoutOf(judged *verdict.Report) layout.Report {
	if judged.Settings.History {
		return layoutOfHistory(content.HistoryOf(judged))
	}
	// With more families than this, a full page for each would bury the answer.
	const several = 8
	report := content.Of(distinguish(judged))
	main, opening := familiesOf(report), openingBanner(report)
	o := layout.Report{Title: opening.answer(), Description: opening.description(), Method: "Made with benchsig.", Experiments: len(report.Experiments)}
	if report.Method != "" {
		o.Method = report.Method + " " + intervalMethod(report.Settings) + " " + o.Method
	}
	var side []*layout.Section
	for _, each := range report.Side {
		side = append(side, sideSection(report, each))
	}
	if len(main) == 1 {
		o.Sections = append(main[0].sections(opening, report.Notes), side...)
		return o
	}
	entries := make([]contentsEntry, len(main))
	for i, f := range main {
		b := f.banner()
		b.minor = len(main) > several || !slices.ContainsFunc(f.Experiments, content.HasSpread)
		sections := f.sections(b, nil)
		entries[i], o.Sections = contentsEntry{f, sections[0]}, append(o.Sections, sections...)
	}
	o.Sections = slices.Concat([]*layout.Section{contentsSection(opening, report, entries, side)}, o.Sections, side)
	return o
}

func intervalMethod(settings verdict.Settings) string {
	if settings.Test == verdict.MannWhitney {
		return "Changes are Hodges-Lehmann shifts."
	}
	return "Changes are of the mean, with Fieller's interval."
}
