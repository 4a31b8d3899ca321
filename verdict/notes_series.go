package verdict

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/stats"
)

const (
	// noteLevel is about the chance that a well-behaved series draws a note of one kind.
	noteLevel = 0.001
	// minShapedRuns is how many runs it takes to remark on their shape.
	minShapedRuns = 5
)

// review returns what a careful reader would remark on in one series. Of the
// shapes that runs can take, it names the one that best explains them.
func (w *workingExperiment) review(s *sample, settings Settings) []remark {
	found := s.reviewFailed()
	if w.Secondary || len(s.values) < minShapedRuns || !s.hasSD || s.SD == 0 {
		return found
	}
	robustSD := max(s.ordered.RobustSD(), s.step/2)
	spikes := s.countOutliers(robustSD)
	s.spiky = spikes > 0 || s.SD > 2*robustSD
	for _, shape := range []func() []remark{
		func() []remark { return s.reviewWarmUp(w.Better) },
		func() []remark { return s.reviewDrift(settings.Paired) },
		s.reviewClusters,
		func() []remark { return s.reviewOutliers(spikes, robustSD) },
	} {
		if remark := shape(); remark != nil {
			return append(found, remark...)
		}
	}
	return found
}

func (s *sample) reviewFailed() []remark {
	if len(s.failures) == 0 {
		return nil
	}
	var named []string
	for _, f := range s.failures[:min(len(s.failures), maxNamed)] {
		named = append(named, f.describe())
	}
	text := strings.Join(named, "; ")
	switch {
	case len(s.failures) == len(s.postedRuns()) && len(s.postedRuns()) > 1:
		text = fmt.Sprintf("all %d runs failed; %s", len(s.postedRuns()), named[0])
	case len(s.failures) > maxNamed:
		text = fmt.Sprintf("%d of %d runs failed; %s", len(s.failures), len(s.postedRuns()), named[0])
	}
	if slices.ContainsFunc(s.failures, func(f failure) bool { return f.counted }) {
		text += "; counted all the same"
	}
	return failedRuns.about(s.label, "%s: %s.", s.label, text)
}

func (f failure) describe() string {
	const maxQuoted = 60
	var details []string
	if isFinite(f.Value) {
		details = append(details, figure(f.Value))
	}
	verb := "failed"
	switch factor := max(f.median/f.Value, f.Value/f.median); {
	case f.Note != "" && (f.Status == bench.Failed || f.median == 0):
		note := []rune(f.Note)
		if len(note) > maxQuoted {
			note = append(note[:maxQuoted-3], '.', '.', '.')
		}
		details = append(details, `"`+string(note)+`"`)
	case f.median > 0 && f.Value > 0 && isFinite(factor):
		side := "below"
		if f.Value > f.median {
			side = "above"
		}
		unit := math.Pow10(int(math.Log10(factor)))
		verb, details = "collapsed", append(details, fmt.Sprintf("over %s times %s the median", digits(math.Floor(factor/unit)*unit, 1), side))
	case f.median > 0:
		verb, details = "collapsed", append(details, "against a median of "+figure(f.median))
	}
	if len(details) == 0 {
		return fmt.Sprintf("run %d %s", f.number, verb)
	}
	return fmt.Sprintf("run %d %s (%s)", f.number, verb, strings.Join(details, ", "))
}

// reviewWarmUp finds a first run that is the worst of all, and too far out for chance.
func (s *sample) reviewWarmUp(better bench.Direction) []remark {
	first, sorted := s.values[0], s.ordered.Values()
	if s.runs[0].Status != bench.Kept || first > sorted[0] && first < sorted[s.N-1] {
		return nil
	}
	rest := stats.Summarize(s.values[1:])
	gap := stats.Estimate{
		Value: first - rest.Mean,
		SE:    max(rest.SD, s.step/2) * math.Sqrt(1+1/float64(rest.N)),
		DF:    float64(rest.N - 1),
	}
	if effectOf(gap.Value, better) == Improvement || !isFinite(gap.T()) || gap.P() >= noteLevel {
		return nil
	}
	return warmUp.about(s.label, "%s: run 1 looks like a warm-up (%s, against %s for the rest), and is counted.",
		s.label, distinct(first, rest.Mean), distinct(rest.Mean, first))
}

// distinct writes x with enough digits to tell it from other.
func distinct(x, other float64) string {
	if figure(x) != figure(other) {
		return figure(x)
	}
	return fmt.Sprintf("%.*g", min(15, 2+int(math.Log10(math.Abs(x/(x-other))))), x)
}

// reviewDrift finds drift beyond doubt. Pairing cancels it, so it is no news there.
func (s *sample) reviewDrift(paired bool) []remark {
	if paired || s.sorted || s.course() == nil {
		return nil
	}
	drift := stats.DriftOf(*s.course())
	if min(drift.Lag1P, drift.QuartersP) >= noteLevel {
		return nil
	}
	if level := drift.SD / s.Mean; level > 0 && isFinite(level) {
		return drifting.about(s.label, "%s: the runs drift; their level moves by about %s over the series.", s.label, percent(level))
	}
	return drifting.about(s.label, "%s: the runs drift.", s.label)
}

// reviewClusters finds two groups of runs, neither small, with clear space between.
func (s *sample) reviewClusters() []remark {
	const minRuns = 10
	if s.N < minRuns {
		return nil
	}
	split := s.ordered.BestSplit()
	smaller := min(split.Lower, s.N-split.Lower)
	// Normal runs pass this bound about once in a thousand times; evenly spread ones tend to 0.75.
	bound := 0.79 + 1.6/float64(s.N)
	if smaller < 3 || 7*smaller < s.N || split.Explained < bound {
		return nil
	}
	sorted := s.ordered.Values()
	low, high := stats.Summarize(sorted[:split.Lower]), stats.Summarize(sorted[split.Lower:])
	if high.Mean-low.Mean <= 2*s.step {
		return nil
	}
	return clusters.about(s.label, "%s: the runs form two clusters, %d near %s and %d near %s.",
		s.label, low.N, distinct(low.Mean, high.Mean), high.N, distinct(high.Mean, low.Mean))
}

// countOutliers counts the runs too far from the median to share the others' spread.
func (s *sample) countOutliers(robustSD float64) int {
	// The MAD of n runs is about as steady as the SD of 0.37·n. The t bound that
	// follows is cautious, so a laxer level gives about noteLevel.
	const efficiency, level = 0.37, 10 * noteLevel
	n := float64(s.N)
	fence := stats.CriticalT(level/n, max(2, efficiency*n)) * robustSD
	median, sorted := s.ordered.Median(), s.ordered.Values()
	below, _ := slices.BinarySearch(sorted, median-fence)
	upTo, _ := slices.BinarySearch(sorted, math.Nextafter(median+fence, math.Inf(1)))
	return below + s.N - upTo
}

// reviewOutliers speaks only of outliers that widen the spread enough to matter.
func (s *sample) reviewOutliers(spikes int, robustSD float64) []remark {
	const widening = 1.25
	if spikes == 0 || s.SD < widening*robustSD {
		return nil
	}
	median, sorted := s.ordered.Median(), s.ordered.Values()
	farthest := sorted[0]
	if sorted[s.N-1]-median > median-farthest {
		farthest = sorted[s.N-1]
	}
	what := "1 unmarked outlier is counted ("
	if spikes > 1 {
		what = fmt.Sprintf("%d unmarked outliers are counted (as far as ", spikes)
	}
	return outliers.about(s.label, "%s: %s%s, against a median of %s).", s.label, what, distinct(farthest, median), distinct(median, farthest))
}

// reviewFailures points out failures that only one side of a comparison has.
func reviewFailures(baseline *sample, candidates []*sample) []remark {
	var failing []string
	for _, c := range candidates {
		if len(c.failures) > 0 {
			failing = append(failing, c.label)
		}
	}
	switch {
	case len(baseline.failures) == 0 && len(failing) > 0 && len(baseline.values) > 0:
		return oneSidedFailures.about("", "Runs failed with %s, but none with the baseline.", listAll(failing))
	case len(baseline.failures) > 0 && len(failing) == 0 && len(candidates) > 0:
		return oneSidedFailures.about("", "Runs failed with the baseline only.")
	}
	return nil
}

// reviewPool tests the lowest of the pooled series against the highest, as one of all their pairs.
func reviewPool(parts []*sample, alpha float64) []remark {
	var low, high *sample
	tested := 0
	for _, part := range parts {
		if !part.testable() {
			continue
		}
		tested++
		if low == nil || part.Mean < low.Mean {
			low = part
		}
		if high == nil || part.Mean > high.Mean {
			high = part
		}
	}
	if low == high {
		return nil
	}
	m, _ := samplePair{a: low, b: high}.means(bench.Other, Settings{})
	if m == nil {
		return nil
	}
	p := m.difference.P() * float64(tested) * float64(tested-1) / 2
	if p >= alpha {
		return nil
	}
	gap := figure(m.difference.Value)
	if change := m.difference.Value / low.Mean; low.Mean > 0 && isFinite(change) {
		gap = percent(change)
	}
	return poolDiffers.about("", "The pooled baselines differ among themselves: %s is %s above %s (p = %s).",
		high.label, gap, low.label, pValue(p))
}
