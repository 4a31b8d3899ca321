package verdict

import (
	"cmp"
	"math"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/stats"
)

// minCheckedRuns is how many runs a side the checks of ranks and drift need.
const minCheckedRuns = 8

// assumedDF stands for a spread that is given rather than estimated.
const assumedDF = 1e6

// samplePair are the baseline a and the candidate b, with b - a where runs are paired.
type samplePair struct{ a, b, differences *sample }

// spreadSource says where the spread of a t-test came from.
type spreadSource uint8

const (
	fromRuns     spreadSource = iota
	fromRounding              // there is none, so the last digit stands in
	fromNoise                 // Settings.Noise
	fromBounds                // a summary, taken at its least favourable
	noSpread                  // identical figures, or exact ones that repeat
)

// meanEstimates is a t-test's view of two sides.
type meanEstimates struct {
	a, b, difference stats.Estimate
	correlation      float64
	source           spreadSource
	// bounded is set where the source is fromBounds.
	bounded *boundedSides
}

// testResults is what the tests say of two sides, before any adjustment.
type testResults struct {
	// obstacle says why there is no deciding test, if there is none.
	obstacle string
	means    *meanEstimates
	ranks    *stats.RankTest
	shift    *Shift
	byRanks  bool
	// n counts the runs of the smaller side.
	n int

	// These are by the deciding test. The change is lean / base.
	p          float64
	lean, base float64
	bounds     *stats.Interval // of lean
	interval   *Interval       // of the change

	// These are nil where the check cannot be made.
	ranksP, driftP *float64
	wanders        bool
	// drift is the difference as the check of drift sees it.
	drift stats.Estimate
	// driftInterval is set where the runs wander, unless it is unbounded.
	driftInterval *Interval
}

// read runs every test that the sides allow.
func read(s samplePair, quantity bench.Quantity, settings Settings) testResults {
	r := testResults{n: min(s.a.N, s.b.N), p: 1}
	if !s.a.hasMean || !s.b.hasMean {
		r.obstacle = noFigure
		return r
	}
	r.lean, r.base = s.b.Mean-s.a.Mean, s.a.Mean
	if r.means, r.obstacle = s.means(quantity, settings); r.means == nil {
		return r
	}
	r.p, r.bounds = r.means.difference.P(), new(r.means.difference.Interval(settings.Alpha))
	r.interval = r.means.interval(settings.Alpha)
	if len(s.a.values) >= 2 && len(s.b.values) >= 2 {
		r.readRanks(s, settings)
	} else if settings.Test == MannWhitney && r.means.source != fromNoise {
		r.obstacle = noRanks
		return r
	}
	r.readDrift(s, settings.Alpha)
	return r
}

// The obstacles to a test, as a verdict words them.
const (
	noFigure      = "no usable run"
	oneRun        = "only one run"
	noCount       = "no run count given"
	noSpreadGiven = "no spread given"
	noRanks       = "no runs to rank"
	outOfRange    = "figures out of range"
)

// means returns the estimates for a t-test, or the reason why there are none.
func (s samplePair) means(quantity bench.Quantity, settings Settings) (*meanEstimates, string) {
	var m meanEstimates
	testable, bounded := s.a.testable() && s.b.testable(), s.bounded()
	switch {
	case testable && bounded == nil:
		m = s.measuredMeans(isExact(quantity))
	case !testable && settings.Noise > 0:
		m = meanEstimates{a: s.a.assuming(settings.Noise), b: s.b.assuming(settings.Noise), source: fromNoise}
		m.difference = stats.Welch(m.a, m.b)
	case bounded != nil && (testable || settings.Test == Welch):
		m = bounded.at(fewestRuns)
	default:
		return nil, cmp.Or(s.a.lack(), s.b.lack())
	}
	if !isFinite(m.difference.Value) || !isFinite(m.difference.SE) {
		return nil, outOfRange
	}
	return &m, ""
}

func isExact(quantity bench.Quantity) bool { return quantity == bench.Size || quantity == bench.Count }

func (s samplePair) measuredMeans(exact bool) meanEstimates {
	m := meanEstimates{a: s.a.Estimate(), b: s.b.Estimate()}
	constant := s.a.SD == 0 && s.b.SD == 0
	switch {
	case constant && (exact || s.a.Mean == s.b.Mean):
		m.source = noSpread
	case constant:
		m.source = fromRounding
		m.a.SE, m.b.SE = roundingSE(s.a.step, s.a.N), roundingSE(s.b.step, s.b.N)
	case s.differences != nil:
		return s.pairedMeans(m, exact)
	}
	m.difference = stats.Welch(m.a, m.b)
	return m
}

func (s samplePair) pairedMeans(m meanEstimates, exact bool) meanEstimates {
	m.difference = s.differences.Estimate()
	// Subtraction leaves a trace of spread in differences that are equal as printed.
	step := math.Hypot(s.a.step, s.b.step)
	if s.differences.SD < 1e-6*step {
		m.source, m.difference.SE = fromRounding, roundingSE(step, s.differences.N)
		if exact {
			m.source, m.difference.SE = noSpread, 0
		}
	}
	if m.a.SE > 0 && m.b.SE > 0 {
		ratio := m.a.SE / m.b.SE
		m.correlation = min(1, max(-1, (ratio+1/ratio-m.difference.SE/m.a.SE*m.difference.SE/m.b.SE)/2))
	}
	return m
}

// roundingSE is the standard error of a mean of n errors spread evenly over one step.
func roundingSE(step float64, n int) float64 { return step / math.Sqrt(12*float64(n)) }

// assuming returns the sample's own estimate or, lacking one, that under the given noise.
func (s *sample) assuming(noise float64) stats.Estimate {
	if s.testable() {
		return s.Estimate()
	}
	sd := noise * math.Abs(s.Mean)
	if s.hasSD {
		sd = max(sd, s.SD)
	}
	return stats.Estimate{Value: s.Mean, SE: sd / math.Sqrt(float64(max(1, s.N))), DF: assumedDF}
}

// lack says what keeps the sample from a t-test.
func (s *sample) lack() string {
	switch {
	case s.testable():
		return ""
	case len(s.values) > 1:
		return outOfRange
	case len(s.values) == 1 || s.hasSD && s.N == 1:
		return oneRun
	case s.hasSD:
		return noCount
	default:
		return noSpreadGiven
	}
}

func (m *meanEstimates) interval(alpha float64) *Interval {
	if m.difference.Value == 0 && m.difference.SE == 0 && m.a.Value > 0 {
		return &Interval{}
	}
	return knownInterval(stats.Fieller(m.a, m.b, m.correlation, stats.CriticalT(alpha, m.difference.DF)))
}

// readRanks runs the rank test, as the deciding test or as a check on it.
func (r *testResults) readRanks(s samplePair, settings Settings) {
	var test stats.RankTest
	var middle float64
	if s.differences != nil {
		test = stats.SignedRank(s.differences.values)
		n := float64(s.differences.N - countZeros(s.differences.values))
		middle = n * (n + 1) / 4
	} else {
		test = stats.MannWhitney(s.a.ordered, s.b.ordered)
		middle = float64(s.a.N) * float64(s.b.N) / 2
	}
	r.ranks = &test
	side := test.Statistic - middle
	if settings.Test == MannWhitney {
		r.decideByRanks(s, side, settings.Alpha)
	} else if r.n >= minCheckedRuns {
		r.ranksP = supporting(test.P, side, r.lean)
	}
}

func (r *testResults) decideByRanks(s samplePair, side, alpha float64) {
	var shift stats.Shift
	if s.differences != nil {
		shift = stats.PairedHodgesLehmann(s.differences.ordered, alpha)
	} else {
		shift = stats.HodgesLehmann(s.a.ordered, s.b.ordered, alpha)
	}
	median := s.a.ordered.Median()
	r.byRanks, r.p, r.bounds, r.interval = true, r.ranks.P, nil, nil
	// Heavy ties can leave the shift at 0 though the ranks differ. The means then give the size.
	if shift.Value != 0 || r.p >= alpha || side*r.lean <= 0 {
		r.lean, r.base = shift.Value, median
	}
	if shift.Bounded {
		// Runs are known to half a step, however many of them tie.
		if r.means.source != noSpread && shift.Interval.Low == shift.Interval.High {
			half := max(s.a.step, s.b.step) / 2
			shift.Interval = stats.Interval{Low: shift.Value - half, High: shift.Value + half}
		}
		r.bounds, r.interval = &shift.Interval, relative(shift.Interval, median)
	}
	if change := shift.Value / median; median > 0 && isFinite(change) {
		r.shift = &Shift{Change: change, Interval: r.interval}
	}
}

// supporting returns the p-value of a check, or 1 where it leans against the change.
func supporting(p, lean, change float64) *float64 {
	if lean < 0 && change > 0 || lean > 0 && change < 0 {
		p = 1
	}
	return &p
}

func relative(bounds stats.Interval, base float64) *Interval {
	return knownInterval(stats.Interval{Low: bounds.Low / base, High: bounds.High / base}, base > 0)
}

// change returns the change by the deciding test, where the baseline allows one.
func (r *testResults) change() *float64 {
	if r.base <= 0 {
		return nil
	}
	return known(r.lean / r.base)
}

// measured says whether the test rests on the spread of the runs themselves.
func (r *testResults) measured() bool {
	return r.obstacle == "" && (r.means.source == fromRuns || r.means.source == fromBounds)
}

// identical says whether every run of both sides gave the same figure.
func (r *testResults) identical() bool {
	return r.means != nil && r.means.difference.Value == 0 && r.means.difference.SE == 0
}

func countZeros(xs []float64) int {
	zeros := 0
	for _, x := range xs {
		if x == 0 {
			zeros++
		}
	}
	return zeros
}
