package browse

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/job/excerpt"
	"github.com/benchsig/benchsig/verdict"
)

// doubtful stands in for the outcome of a doubtful reading, which no filter or style may take for significant.
const doubtful verdict.Outcome = "doubtful"

type comparison struct {
	// Number counts the comparisons of a message from 0.
	Number      int
	Anchor, PDF string
	// Name says what was measured, and Pair on which variants.
	Name, Pair      string
	Verdict, Change string
	Outcome         verdict.Outcome
	Effect          verdict.Effect
	Secondary       bool
	Ratio           ratio
	// Sides are the series of the baseline, and then the candidate.
	Sides []side
	Notes []string

	experiment *verdict.Experiment
	judged     *verdict.Comparison
}

// side is one series of a comparison.
type side struct {
	// Role is "baseline" or "candidate".
	Role, Series, Label string
	// Value is the figure as it was posted, or the mean of the runs. Basis says which.
	Value, Basis string
	mean         *float64
}

// Doubtful reports whether the comparison rests on a doubtful reading.
func (c *comparison) Doubtful() bool { return c.Outcome == doubtful }

func allDoubtful(comparisons []*comparison) bool {
	return len(comparisons) > 0 && !slices.ContainsFunc(comparisons, func(c *comparison) bool { return !c.Doubtful() })
}

// comparisonsOf returns the comparisons of the report's experiment with the given index.
func (b *rowBuilder) comparisonsOf(index int) []*comparison {
	e := &b.Report.Experiments[index]
	var baseline []side
	candidates := map[string]side{}
	for i, series := range e.Series {
		if id := (excerpt.SeriesID{Experiment: index, Series: i}); series.IsBaseline {
			baseline = append(baseline, b.side("baseline", id))
		} else {
			candidates[series.Label] = b.side("candidate", id)
		}
	}
	pdf := b.PDF
	if pdf != "" && index < len(b.Pages) {
		pdf += "#page=" + strconv.Itoa(b.Pages[index])
	}
	comparisons := make([]*comparison, len(e.Comparisons))
	for i := range comparisons {
		judged := &e.Comparisons[i]
		candidate := candidates[judged.Candidate]
		c := &comparison{
			Number: len(b.row.Comparisons) + i, Anchor: b.anchorOf(e, judged), PDF: pdf,
			Name: visible(nameOf(e)), Pair: visible(judged.Candidate + " against " + judged.Baseline),
			Verdict: visible(judged.Verdict), Outcome: judged.Outcome, Effect: judged.Effect, Secondary: e.Secondary, Ratio: ratioOf(judged, candidate.mean),
			Sides: append(slices.Clip(baseline), candidate), experiment: e, judged: judged,
		}
		if change := changeOf(judged); change != nil {
			c.Change = percent(*change)
		}
		if e.Confidence == bench.Doubtful {
			c.Outcome, c.Verdict = doubtful, "Doubtful reading: "+c.Verdict
		}
		comparisons[i] = c
	}
	return comparisons
}

func nameOf(e *verdict.Experiment) string {
	if e.Workload != "" && e.Metric != "" {
		return e.Workload + ", " + e.Metric
	}
	return cmp.Or(e.Workload, e.Metric, e.Title)
}

func percent(change float64) string {
	const long = 1e4
	if math.Abs(change) >= long {
		return fmt.Sprintf("%+.1e%%", 100*change)
	}
	return fmt.Sprintf("%+.2f%%", 100*change)
}

func (b *rowBuilder) side(role string, id excerpt.SeriesID) side {
	e := &b.Report.Experiments[id.Experiment]
	series := &e.Series[id.Series]
	s := side{Role: role, Series: seriesName(id), Label: visible(series.Label), mean: series.Mean}
	if series.Mean == nil {
		s.Basis = "no usable run"
		return s
	}
	withUnit := func(number string) string { return visible(strings.TrimSpace(number + " " + e.Unit)) }
	s.Value = withUnit(rounded(*series.Mean))
	var basis []string
	if posted, ok := b.marks.posted[id]; ok && len(series.Runs) <= 1 {
		if posted.asIs {
			s.Value = withUnit(posted.text)
		} else {
			s.Value, basis = visible(posted.text), []string{"read as " + s.Value}
		}
	}
	s.Basis = strings.Join(append(basis, runsBehind(series, e.Sampled)...), ", ")
	return s
}

// runsBehind says how many runs the value of a series stands for.
func runsBehind(series *verdict.Series, sampled bool) []string {
	noun := "run"
	if sampled {
		noun = "sample"
	}
	var phrases []string
	switch {
	case series.N > 1 && len(series.Runs) == 0:
		phrases = append(phrases, fmt.Sprintf("taken as the mean of %d %ss", series.N, noun))
	case series.N > 1:
		phrases = append(phrases, fmt.Sprintf("mean of %d %ss", series.N, noun))
	case len(series.Runs) > 0:
		phrases = append(phrases, "1 "+noun)
	}
	if leftOut := len(series.Runs) - series.N; leftOut > 0 {
		phrases = append(phrases, fmt.Sprintf("%d left out", leftOut))
	}
	return phrases
}

// rounded writes x to six digits, or to the unit if it has more.
func rounded(x float64) string {
	if size := math.Abs(x); size >= 1e5 && size < 1e15 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', 6, 64)
}
