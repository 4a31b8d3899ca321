package verdict

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/sweep"
	"github.com/benchsig/benchsig/stats"
)

func (e *Experiment) sweeps() []sweep.Sweep {
	if len(e.Series) < sweep.LeastSteps {
		return nil
	}
	labels := make([]string, len(e.Series))
	for i, series := range e.Series {
		labels[i] = series.Label
	}
	return sweep.Find(labels)
}

// values returns the series that are values of one setting, if the experiment is a sweep of it.
func (e *Experiment) values() []Series {
	sweeps := e.sweeps()
	if len(sweeps) != 1 && e.Varied == "" {
		return nil
	}
	var values []Series
	for i, series := range e.Series {
		// Among amounts, a baseline such as "unpatched" is no value.
		isStep := len(sweeps) != 1 || slices.ContainsFunc(sweeps[0].Steps, func(step sweep.Step) bool { return series.IsBaseline && step.Index == i })
		if series.Mean != nil && (!series.IsBaseline || isStep) {
			values = append(values, series)
		}
	}
	return values
}

// withBestAndWorstValue names both ends of a lone sweep, even where one is the baseline or shows no change.
func (s scope) withBestAndWorstValue(findings []Finding) []Finding {
	first := s.results[0]
	e := first.experiment
	if s.place(e) != "" {
		return findings
	}
	values := e.values()
	if len(values) < sweep.LeastSteps {
		return findings
	}
	byMean := func(a, b Series) int { return cmp.Compare(*a.Mean, *b.Mean) }
	roles := map[bench.Direction][2]Role{bench.Lower: {Best, Worst}, bench.Higher: {Worst, Best}, bench.Unknown: {Lowest, Highest}}[e.Better]
	for i, end := range []Series{slices.MinFunc(values, byMean), slices.MaxFunc(values, byMean)} {
		if slices.ContainsFunc(findings, func(f Finding) bool { return f.Role == roles[i] || f.Candidate == end.Label }) {
			continue
		}
		finding := Finding{Role: roles[i], Subject: end.Label, Text: "the baseline", Experiment: first.index, Effect: Neutral}
		if at := slices.IndexFunc(s.results, func(x placedComparison) bool { return x.Candidate == end.Label }); at >= 0 {
			finding = s.finding(s.results[at], roles[i])
		}
		findings = append(findings, finding)
	}
	return findings
}

// sweepPoint is a step of a sweep, on a log scale. Its SE is NaN where no spread is known.
type sweepPoint struct {
	stats.Estimate
	name    string
	finding Finding
}

func logMeanOf(series Series) (stats.Estimate, bool) {
	if series.Mean == nil || *series.Mean <= 0 {
		return stats.Estimate{}, false
	}
	estimate := stats.Estimate{Value: math.Log(*series.Mean), SE: math.NaN()}
	if series.SD != nil && series.N >= 2 {
		estimate.SE, estimate.DF = *series.SD / *series.Mean / math.Sqrt(float64(series.N)), float64(series.N-1)
	}
	return estimate, true
}

// outOfLine finds the values of a setting, and the changes over a series of workloads, that fit neither neighbour.
func (s scope) outOfLine() []Finding {
	const most = 2
	var found []Finding
	type pairing struct {
		family              int
		baseline, candidate string
	}
	var pairings []pairing
	results := map[pairing][]placedComparison{}
	for i, x := range s.results {
		if i == 0 || x.index != s.results[i-1].index {
			found = append(found, s.oddValues(x)...)
		}
		c := pairing{x.family, x.Baseline, x.Candidate}
		if results[c] = append(results[c], x); len(results[c]) == 1 {
			pairings = append(pairings, c)
		}
	}
	for _, c := range pairings {
		found = append(found, s.oddChanges(results[c])...)
	}
	return found[:min(len(found), most)]
}

func (s scope) oddValues(x placedComparison) []Finding {
	var found []Finding
	for _, each := range x.experiment.sweeps() {
		var points []sweepPoint
		for _, step := range each.Steps {
			series := x.experiment.Series[step.Index]
			if estimate, ok := logMeanOf(series); ok {
				subject := s.finding(placedComparison{Comparison: &Comparison{Candidate: series.Label}, experiment: x.experiment}, "").Subject
				points = append(points, sweepPoint{estimate, series.Label, Finding{Subject: subject, Experiment: x.index}})
			}
		}
		found = append(found, s.oddPoints(points)...)
	}
	return found
}

func (s scope) oddChanges(results []placedComparison) []Finding {
	if len(results) < sweep.LeastSteps {
		return nil
	}
	names := make([]string, len(results))
	for i, x := range results {
		names[i] = x.experiment.name()
	}
	var found []Finding
	for _, each := range sweep.Find(names) {
		var points []sweepPoint
		for _, step := range each.Steps {
			x := results[step.Index]
			before, hasBefore := logMeanOf(x.experiment.seriesNamed(x.Baseline))
			after, hasAfter := logMeanOf(x.experiment.seriesNamed(x.Candidate))
			if hasBefore && hasAfter {
				points = append(points, sweepPoint{stats.Welch(before, after), step.Text, Finding{Subject: s.finding(x, "").Subject, Experiment: x.index}})
			}
		}
		found = append(found, s.oddPoints(points)...)
	}
	return found
}

func (e *Experiment) seriesNamed(label string) Series {
	if at := slices.IndexFunc(e.Series, func(s Series) bool { return s.Label == label }); at >= 0 {
		return e.Series[at]
	}
	return Series{}
}

// oddPoints finds the points that lie above or below both neighbours, by more than those differ
// and by far more than the sweep's other steps. The top of a smooth curve is not one.
func (s scope) oddPoints(points []sweepPoint) []Finding {
	// Without a spread, only a gap of leastUntested counts.
	const fewestPoints, timesUsual, leastUntested = 4, 4, 0.05
	if len(points) < fewestPoints {
		return nil
	}
	steps := make([]float64, len(points)-1)
	for i := range steps {
		steps[i] = math.Abs(points[i+1].Value - points[i].Value)
	}
	// The two largest steps may be the odd point's own.
	slices.Sort(steps)
	usual := steps[(len(steps)-2)/2]
	var found []Finding
	for i := 1; i+1 < len(points); i++ {
		before, at, after := points[i-1], points[i], points[i+1]
		left, right := stats.Welch(before.Estimate, at.Estimate), stats.Welch(after.Estimate, at.Estimate)
		gap := min(math.Abs(left.Value), math.Abs(right.Value))
		beyondNoise := gap > leastUntested
		if !math.IsNaN(left.SE + right.SE) {
			beyondNoise = max(left.P(), right.P()) < s.Settings.Alpha/float64(len(points)-2)
		}
		if left.Value*right.Value <= 0 || !beyondNoise || gap <= max(s.Settings.Margin, timesUsual*usual, math.Abs(after.Value-before.Value)) {
			continue
		}
		f := at.finding
		f.Role, f.Effect = OutOfLine, Neutral
		f.Text = s.Experiments[f.Experiment].hedged(fmt.Sprintf("out of line with both its neighbours, %s and %s", before.name, after.name))
		found = append(found, f)
	}
	return found
}
