package figure

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/changeplot"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
)

// sideSection plots the side metrics of a group.
func sideSection(report *content.Report, side content.Side) *layout.Section {
	return &layout.Section{Title: phrase.Clean(side.Title), Members: side.Members, Parts: func() []layout.Part {
		verdicts := report.VerdictsOf(side.Experiments())
		var rows []changeplot.Row
		for _, each := range side.Rows {
			for _, row := range changeplot.RowsOf(each.Experiment, report.Settings, verdicts) {
				if row.Candidate != each.Comparison.Candidate {
					continue
				}
				if row.Member, row.Label = &each.Member, phrase.Clean(each.Label); len(each.Experiment.Comparisons) > 1 {
					row.Sublabel = phrase.Brief(row.Candidate)
				}
				rows = append(rows, row)
			}
		}
		plot := changeplot.Plot{Settings: report.Settings, Against: phrase.SharedBaseline(side.Experiments())}
		plot.Add(changeplot.Pairing{Rows: rows}, false)
		plot.Of = "side metrics"
		heading := banner{caution: side.Caution, headline: phrase.Clean(side.Title), tone: style.Muted, minor: true, details: []string{words.Joined(" ", verdicts.Caption, side.Hidden)}}
		return append([]layout.Part{heading.part()}, plot.WithNotes(side.Notes)...)
	}}
}
