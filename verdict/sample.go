package verdict

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/stats"
)

// sample is one side of a comparison: the runs of a series that count, several
// series pooled, or a posted summary.
type sample struct {
	label string
	// position is that of the series in its experiment. It picks the random stream.
	position int
	stats.Summary
	hasMean, hasSD bool
	// basis and maxSpread are those of a summary.
	basis     bench.Basis
	maxSpread float64
	// step is the value of the last digit printed.
	step float64

	runs     []bench.Run
	failures []failure
	// iterations are the runs as posted, where runs holds the means of their processes.
	iterations []bench.Run
	// values are the runs that count, in run order. A summary has none.
	values  []float64
	ordered stats.Ordered
	// sorted means that the values were posted in order of size.
	sorted bool
	// course and calmCourse are nil where the runs are too few to show drift, or constant.
	course, calmCourse func() *stats.Course
	// restored has the marked runs put back. It is the sample itself where there are none.
	restored *sample
	// spiky means that a few of the values make much of the spread.
	spiky bool
}

func newSample(series bench.Series, position int, keep Keep) *sample {
	var s *sample
	if len(series.Runs) == 0 && series.Summary != nil {
		s = sampleOfSummary(*series.Summary)
	} else {
		runs, failures := settle(series.Runs, series.Step, keep)
		var iterations []bench.Run
		if means := processMeans(runs); means != nil {
			runs, iterations = means, runs
		}
		s = sampleOfValues(valuesOf(runs, bench.Kept))
		s.runs, s.iterations, s.failures = runs, iterations, failures
		if slices.ContainsFunc(runs, func(r bench.Run) bool { return r.Status == bench.Marked }) {
			s.restored = sampleOfValues(valuesOf(runs, bench.Marked))
		}
	}
	s.label, s.position = series.Label, position
	if series.Step > 0 && isFinite(series.Step) {
		s.step, s.restored.step = series.Step, series.Step
	}
	return s
}

func sampleOfSummary(summary bench.Summary) *sample {
	s := &sample{hasMean: isFinite(summary.Mean)}
	s.restored = s
	if !s.hasMean {
		return s
	}
	s.N, s.Mean, s.step = max(0, summary.N), summary.Mean, lastDigit([]float64{summary.Mean})
	if sd := summary.SD; sd != nil && isFinite(*sd) && *sd >= 0 {
		s.SD, s.hasSD, s.basis = *sd, true, summary.Basis
	}
	if s.basis == bench.ExactSD {
		// A second run would give the same figure.
		s.N = max(s.N, fewestRuns)
	}
	if summary.MaxSpread > 0 && isFinite(summary.MaxSpread) {
		s.maxSpread = summary.MaxSpread
	}
	return s
}

func sampleOfValues(values []float64) *sample {
	s := &sample{Summary: stats.Summarize(values), values: values, ordered: stats.Order(values), step: lastDigit(values)}
	s.restored = s
	s.hasMean, s.hasSD = s.N >= 1, s.N >= 2 && isFinite(s.SD)
	s.sorted = slices.IsSorted(values) || slices.IsSortedFunc(values, func(x, y float64) int { return cmp.Compare(y, x) })
	s.course = sync.OnceValue(func() *stats.Course { return trace(values) })
	s.calmCourse = sync.OnceValue(func() *stats.Course { return trace(s.calmed()) })
	return s
}

// lastDigit returns the value of the last decimal that the first few values need, or 1.
func lastDigit(values []float64) float64 {
	const enough = 12
	decimals := 0
	for _, value := range values[:min(len(values), enough)] {
		// Fifteen digits hide the error that a change of unit leaves in a figure.
		digits, power, _ := strings.Cut(strconv.FormatFloat(math.Abs(value), 'e', 14, 64), "e")
		exponent, _ := strconv.Atoi(power)
		decimals = max(decimals, len(strings.TrimRight(digits, "0"))-len("0.")-exponent)
	}
	return max(math.Pow10(-decimals), math.SmallestNonzeroFloat64)
}

func (s *sample) postedRuns() []bench.Run {
	if s.iterations != nil {
		return s.iterations
	}
	return s.runs
}

// testable says whether the sample has the spread and count that a t-test needs.
func (s *sample) testable() bool { return s.hasSD && s.N >= 2 }

func (s *sample) describe(series bench.Series, isBaseline bool, alpha float64) Series {
	out := Series{Label: s.label, Source: series.Source, IsBaseline: isBaseline, Runs: s.postedRuns(), Step: series.Step, N: s.N}
	if series.Summary != nil {
		out.Line, out.Basis, out.MaxSpread = series.Summary.Line, s.basis, s.maxSpread
		if s.basis == bench.ExactSD {
			out.N = max(0, series.Summary.N)
		}
	}
	if s.hasMean {
		out.Mean = known(s.Mean)
	}
	if s.hasSD {
		out.SD = known(s.SD)
	}
	if s.testable() {
		out.MeanInterval = knownInterval(s.Estimate().Interval(alpha), true)
	}
	return out
}

// pool joins the baseline's series into one sample.
func pool(parts []*sample) *sample {
	if len(parts) == 1 {
		return parts[0]
	}
	pooled := merge(parts)
	labels, restored := make([]string, len(parts)), make([]*sample, len(parts))
	for i, part := range parts {
		labels[i], restored[i] = part.label, part.restored
		pooled.spiky = pooled.spiky || part.spiky
		pooled.failures = append(pooled.failures, part.failures...)
	}
	if !slices.Equal(parts, restored) {
		pooled.restored = merge(restored)
	}
	pooled.runs = meansByRound(parts)
	pooled.label, pooled.position = strings.Join(labels, " + "), parts[0].position
	return pooled
}

// merge keeps as much as all the parts have: runs, else moments, else means.
func merge(parts []*sample) *sample {
	var values []float64
	var summaries []stats.Summary
	allRuns, allCounted, allSpread, sorted, step := true, true, true, true, 0.0
	for _, part := range parts {
		if !part.hasMean {
			continue
		}
		values = append(values, part.values...)
		summaries = append(summaries, stats.Summary{N: max(1, part.N), Mean: part.Mean, SD: part.SD})
		allRuns = allRuns && len(part.values) > 0
		allCounted = allCounted && part.N > 0
		allSpread = allSpread && (part.hasSD || len(part.values) == 1)
		sorted = sorted && part.sorted
		step = max(step, part.step)
	}
	var merged *sample
	if allRuns {
		merged = sampleOfValues(values)
		merged.sorted = sorted
	} else {
		all := stats.Pool(summaries...)
		summary := bench.Summary{Mean: all.Mean}
		if allCounted {
			summary.N = all.N
		}
		if allCounted && allSpread {
			summary.SD = &all.SD
		}
		merged = sampleOfSummary(summary)
	}
	merged.step = step
	return merged
}
