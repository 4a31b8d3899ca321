package document

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// pair is a comparison with its two sides.
type pair struct {
	*verdict.Comparison
	experiment          *verdict.Experiment
	baseline, candidate verdict.Series
	// place is the workload, or for a side metric the metric and workload.
	place string
}

func (f family) pairs() []pair {
	pairs := make([]pair, 0, len(f.Experiments))
	for _, x := range f.Experiments {
		pairs = append(pairs, pairsOf(x, f.Workload(x))...)
	}
	return pairs
}

func pairsOf(x *verdict.Experiment, place string) []pair {
	var pairs []pair
	var baseline verdict.Series
	if at := slices.IndexFunc(x.Series, func(s verdict.Series) bool { return s.IsBaseline }); at >= 0 {
		baseline = x.Series[at]
	}
	comparisons, isPooled := byCandidate(x), pooled(x)
	for _, series := range x.Series {
		c := comparisons[series.Label]
		if c == nil {
			continue
		}
		if isPooled {
			baseline = pooledSide(series, c)
		}
		pairs = append(pairs, pair{c, x, baseline, series, place})
	}
	return pairs
}

// pooledSide recovers the mean of a pooled baseline, which is no series of its own.
func pooledSide(candidate verdict.Series, c *verdict.Comparison) verdict.Series {
	if candidate.Mean == nil || c.Difference == nil {
		return verdict.Series{}
	}
	return verdict.Series{Mean: new(*candidate.Mean - *c.Difference)}
}

// sides returns the baseline and the candidate that all pairs share, each empty where they differ.
func sides(pairs []pair) (baseline, candidate string) {
	return words.Shared(pairs, func(p pair) string { return p.Baseline }), words.Shared(pairs, func(p pair) string { return p.Candidate })
}

// pairLabels names each pair by what sets it apart from the others.
func pairLabels(pairs []pair, names shortNames) column[pair] {
	baseline, candidate := sides(pairs)
	return column[pair]{"", Labels, func(p pair) Cell {
		switch {
		case baseline == "":
			return cell(words.Joined(", ", p.place, names.short(p.Candidate)+" vs "+names.short(p.Baseline)))
		case candidate == "" || p.place == "":
			return cell(words.Joined(", ", p.place, names.short(p.Candidate)))
		default:
			return cell(p.place)
		}
	}}
}

// pairTable has a row for each comparison, with the two means and the verdict.
func pairTable(pairs []pair, names shortNames, verdicts content.Verdicts, format func(pair) func(float64) string, withUnits bool) Table {
	baseline, candidate := sides(pairs)
	baseline, candidate = cmp.Or(names.short(baseline), "baseline"), cmp.Or(names.short(candidate), "candidate")
	if len(pairs) > 0 && pooled(pairs[0].experiment) && isLong(baseline) {
		baseline = "pooled"
	}
	// Three long headings would leave the labels no room.
	const longestHeadings = 56
	against := "against " + baseline
	if utf8.RuneCountInString(baseline+candidate+against) > longestHeadings {
		against = "change"
	}
	return tabulate(pairs,
		pairLabels(pairs, names),
		figures(baseline, func(p pair) string { return words.Or(p.baseline.Mean, format(p)) }),
		column[pair]{"sd", Extras, func(p pair) Cell { return cell(words.Spread(p.baseline)) }},
		figures(candidate, func(p pair) string { return words.Or(p.candidate.Mean, format(p)) }),
		column[pair]{"sd", Extras, func(p pair) Cell { return cell(words.Spread(p.candidate)) }},
		figures("unit", func(p pair) string {
			if !withUnits {
				return ""
			}
			return plainUnit(p.experiment)
		}),
		column[pair]{against, Prose, func(p pair) Cell {
			return verdictCell(verdicts.Of(p.Comparison), p.Comparison)
		}},
	).lifted()
}
