package verdict

import (
	"math"

	"github.com/benchsig/benchsig/stats"
)

// wanderLevel is the level of both tests for wandering. It does not follow
// Settings.Alpha: a stricter alpha must not make drift harder to notice.
const wanderLevel = 0.05

// readDrift tests whether the runs wander, and the change as if they did.
// Machines shift level for minutes at a time, so a whole series counts as one draw
// of its level, and the spread of its quarter means is not divided by their number.
func (r *testResults) readDrift(s samplePair, alpha float64) {
	traced := []*sample{s.a, s.b}
	if s.differences != nil {
		traced = []*sample{s.differences}
	}
	courses := coursesOf(traced, r.byRanks)
	if len(courses) == 0 || r.means.source == noSpread || r.means.source == fromRounding {
		return
	}
	drift := stats.DriftOf(courses...)
	r.wanders = min(drift.Lag1P, drift.QuartersP) < wanderLevel
	difference := stats.Estimate{Value: r.lean, SE: drift.SD * math.Sqrt(float64(len(traced))), DF: drift.DF}
	r.drift, r.driftP = difference, new(1.0)
	if isFinite(difference.SE) && isFinite(difference.Value) {
		*r.driftP = difference.P()
	}
	if r.wanders {
		r.driftInterval = relative(difference.Interval(alpha), r.base)
	}
}

// manyWander says whether far more comparisons wander than steady runs would.
// Then the machine drifts, also where a short series is too weak to show it.
func manyWander(evidence []*grounds) bool {
	// Steady runs fail one of the two tests at most this often.
	const byChance = 2 * wanderLevel
	checked, wandering := 0, 0
	for _, e := range evidence {
		if e.Drift != nil {
			checked++
		}
		if e.Wanders {
			wandering++
		}
	}
	return stats.AtLeast(wandering, checked, byChance) < noteLevel
}

// coursesOf returns the courses that can show drift. Where all the runs were
// posted sorted, their order says nothing.
func coursesOf(samples []*sample, calm bool) []stats.Course {
	var courses []stats.Course
	allSorted := true
	for _, s := range samples {
		if len(s.values) == 0 {
			continue
		}
		allSorted = allSorted && s.sorted
		course := s.course
		if calm {
			course = s.calmCourse
		}
		if c := course(); c != nil {
			courses = append(courses, *c)
		}
	}
	if allSorted {
		return nil
	}
	return courses
}

func trace(values []float64) *stats.Course {
	if len(values) < minCheckedRuns {
		return nil
	}
	course := stats.Trace(values)
	if spread := course.Between + course.Within; spread == 0 || !isFinite(spread+course.Lag1) {
		return nil
	}
	return &course
}

// calmed returns the values with the top and bottom tenth pulled in, so that
// spikes, which a rank test passes over, do not pass for drift either.
func (s *sample) calmed() []float64 {
	sorted := s.ordered.Values()
	calm := make([]float64, len(sorted))
	tenth := (len(sorted) + 2) / 10
	for i, value := range s.values {
		calm[i] = min(max(value, sorted[tenth]), sorted[len(sorted)-1-tenth])
	}
	return calm
}
