package figure

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// experiment is a verdict.Experiment made ready to draw.
type experiment struct {
	*verdict.Experiment
	settings verdict.Settings
	variants []variant
	decimals int
	// minor is set where the section only adds detail, and so is drawn smaller.
	minor bool
}

// decimalsOf returns the most decimals that any mean needs.
func decimalsOf(e *verdict.Experiment) int {
	decimals := 0
	for _, series := range e.Series {
		_, fraction, _ := strings.Cut(words.Or(series.Mean, words.Number), ".")
		decimals = max(decimals, len(fraction))
	}
	return decimals
}

// number writes a value so that it lines up with the others of the experiment.
func (x experiment) number(v float64) string {
	return words.Fixed(v, min(x.decimals, words.Decimals(v)))
}

// experimentSection draws a family of one. As the detail of a workload, its changes are plotted elsewhere.
func (f family) experimentSection(opening banner, notes []content.Note, isDetail bool) *section {
	e := f.Experiments[0]
	return &section{title: clean(f.Title), members: f.Members, parts: func() []part {
		x := experiment{Experiment: e, settings: f.report.Settings, variants: f.variantsOf(e, opening.featured), decimals: decimalsOf(e), minor: opening.minor}
		parts := []part{opening.part()}
		// In a minor section, one plot says all of single figures.
		slight := x.minor && !hasSpread(e)
		if !isDetail && (!slight || len(e.Comparisons) > 1) {
			parts = append(parts, x.changes(f.report.VerdictsOf(f.Experiments))...)
		}
		parts = append(parts, x.pairs(), x.runOrder(), x.table(), paragraphs(noteTexts(notes)))
		if slight && len(e.Comparisons) > 1 {
			return parts
		}
		return slices.Insert(parts, 1, x.values(pageRoom-heightOf(parts)-partGap))
	}}
}

func countRuns(runs []bench.Run, status bench.Status) int {
	n := 0
	for i := range runs {
		if runs[i].Status == status {
			n++
		}
	}
	return n
}

// changes plots each candidate against the baseline.
func (x experiment) changes(verdicts content.Verdicts) []part {
	plot := changePlot{settings: x.settings, against: brief(x.Baseline)}
	// Without a positive baseline there is no ratio, and the plain differences stand in.
	if !slices.ContainsFunc(x.Comparisons, func(c verdict.Comparison) bool { return c.Change != nil || c.Difference == nil }) {
		plot.unit = unitOf(x.Experiment)
	}
	for _, row := range changeRows(x.Experiment, x.settings, verdicts) {
		if row.strong = true; !x.minor || hasSpread(x.Experiment) {
			row.detail = ""
		}
		if plot.unit != "" {
			row.estimate, row.interval = row.Difference, nil
		}
		plot.rows = append(plot.rows, row)
	}
	return plot.parts()
}
