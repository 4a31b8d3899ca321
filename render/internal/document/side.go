package document

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// sideSection shows the side metrics of a group in one brief table.
func sideSection(report *content.Report, side content.Side) Section {
	var shown []pair
	for _, row := range side.Rows {
		for _, p := range pairsOf(row.Experiment, row.Label) {
			if p.Comparison == row.Comparison {
				shown = append(shown, p)
			}
		}
	}
	labels, verdicts := labelsOf(side.Experiments()), report.VerdictsOf(side.Experiments())
	names := shortNamesOf(labels)
	return Section{
		Heading:  plain(words.Joined(": ", side.Caution.Mark, side.Title)),
		Doubts:   sentences(side.Caution.Reasons),
		Preface:  names.key(labels),
		Results:  pairTable(shown, names, verdicts, meanOfPair, true),
		Captions: sentences([]string{words.Joined(" ", verdicts.Caption, side.Hidden)}),
		Notes:    sentences(texts(side.Notes)),
	}
}

func meanOfPair(p pair) func(float64) string {
	return meanFormat(&verdict.Experiment{Series: []verdict.Series{p.baseline, p.candidate}})
}
