package document

import (
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// seriesTable shows a lone experiment with a row for each variant.
func (f family) seriesTable(names shortNames) Table {
	x, verdicts := f.Experiments[0], f.verdicts()
	comparisons := byCandidate(x)
	format := meanFormat(x)
	averaged := slices.ContainsFunc(x.Series, func(s verdict.Series) bool { return s.N > 1 || s.SD != nil })
	mean := "value"
	if averaged {
		mean = "mean"
	}
	against, baselineTag := "against "+x.Baseline, ""
	if pooled(x) {
		against, baselineTag = "against the pooled baseline", "pooled as the baseline"
	} else if crowdsHeading(x.Baseline) {
		against, baselineTag = "against the baseline", "baseline"
	}
	return tabulate(x.Series,
		column[verdict.Series]{"", Labels, func(s verdict.Series) Cell { return cell(names.introduced(s.Label)) }},
		figures("runs", func(s verdict.Series) string {
			if !averaged || s.N == 0 && len(s.Runs) == 0 {
				return words.Unknown
			}
			return strconv.Itoa(s.N)
		}),
		figures(mean, func(s verdict.Series) string { return words.Or(s.Mean, format) }),
		figures("sd", words.Spread),
		column[verdict.Series]{against, Prose, func(s verdict.Series) Cell {
			if c := comparisons[s.Label]; c != nil {
				return verdictCell(verdicts.Of(c), c)
			}
			if s.IsBaseline && len(comparisons) > 0 {
				return cell(baselineTag)
			}
			return cell("nothing to compare with")
		}},
	)
}

// plotted returns the series of x if they have runs enough to show a shape, and are few enough to take in.
func plotted(x *verdict.Experiment, names shortNames) []verdict.Series {
	const mostSeries = 24
	if len(x.Series) > mostSeries ||
		!slices.ContainsFunc(x.Series, func(s verdict.Series) bool { return len(s.Runs) > 0 && s.N >= content.FewestPlotted }) {
		return nil
	}
	series := slices.Clone(x.Series)
	for i := range series {
		series[i].Label = words.Clean(names.short(series[i].Label))
	}
	return series
}

func byCandidate(x *verdict.Experiment) map[string]*verdict.Comparison {
	comparisons := make(map[string]*verdict.Comparison, len(x.Comparisons))
	for i := range x.Comparisons {
		comparisons[x.Comparisons[i].Candidate] = &x.Comparisons[i]
	}
	return comparisons
}

func pooled(x *verdict.Experiment) bool {
	baselines := 0
	for _, series := range x.Series {
		if series.IsBaseline {
			baselines++
		}
	}
	return baselines > 1
}
