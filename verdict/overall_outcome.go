package verdict

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/stats"
)

// meanTest holds two estimates of the mean of some log ratios.
type meanTest struct {
	// apart takes the errors of the workloads to be independent, and decides.
	apart stats.Estimate
	// together takes them to be one and the same, as when the machine's level
	// moves between two sittings. No number of workloads averages that away.
	together stats.Estimate
	// restored is together with the marked runs put back.
	restored stats.Estimate
}

// testMeans gives each mean its outcome, and returns the test of each that has one.
func testMeans(means []*workingOverall, settings Settings) []*meanTest {
	tests := make([]*meanTest, len(means))
	var tested []int
	var evidence []*grounds
	for i, o := range means {
		o.Outcome = Untestable
		if tests[i] = o.test(); tests[i] == nil {
			continue
		}
		test := tests[i]
		tested, evidence = append(tested, i), append(evidence, &grounds{
			Evidence: Evidence{P: test.apart.P(), Drift: new(test.together.P()), Wanders: true},
			sampled:  slices.ContainsFunc(o.comparisons, func(c *workingComparison) bool { return c.experiment.Sampled }),
		})
		if test.restored != test.together {
			evidence[len(evidence)-1].Marks = supporting(test.restored.P(), test.restored.Value, test.apart.Value)
		}
	}
	for i, a := range rule(evidence, settings.Alpha) {
		o, test := means[tested[i]], tests[tested[i]]
		shows := func(c *workingComparison) bool { return c.Outcome == Significant && c.lean*o.logSum > 0 }
		if a.raw.P < settings.Alpha && !slices.ContainsFunc(o.comparisons, shows) {
			a.failed = append(a.failed, CheckWorkloads)
		}
		o.Interval, o.FailedChecks = changeInterval(test.apart, settings.Alpha), a.failed
		if len(a.failed) > 0 {
			o.weakness = a.explainMean()
		}
		if d := test.apart; d.SE > 0 {
			o.Welch = &TTest{T: d.T(), DF: d.DF, P: d.P()}
		}
		o.Outcome = outcomeOf(a.raw.P, a, reach(test.widest(settings.Alpha)) <= settings.Margin, settings.Alpha)
	}
	return tests
}

// test returns nil unless every comparison in the mean was tested.
func (o *workingOverall) test() *meanTest {
	var apart, together, restored []stats.Estimate
	for _, c := range o.comparisons {
		if c.Evidence == nil || c.withMarks().means == nil {
			return nil
		}
		own := c.logEstimate()
		apart, together, restored = append(apart, own), append(together, c.withDrift(own)), append(restored, c.withMarks().withDrift(c.withMarks().logEstimate()))
	}
	test := &meanTest{apart: independentMean(apart), together: correlatedMean(together), restored: correlatedMean(restored)}
	for _, e := range []stats.Estimate{test.apart, test.together, test.restored} {
		if !isFinite(e.Value) || !isFinite(e.SE) || !(e.DF > 0) {
			return nil
		}
	}
	return test
}

// logEstimate is log(b/a), with the standard error of the delta method.
func (r *testResults) logEstimate() stats.Estimate {
	m := r.means
	if m.a.Value == 0 && m.b.Value == 0 {
		return stats.Estimate{DF: m.difference.DF}
	}
	a, b := stats.Estimate{SE: m.a.SE / m.a.Value, DF: m.a.DF}, stats.Estimate{SE: m.b.SE / m.b.Value, DF: m.b.DF}
	ratio := stats.Welch(a, b)
	ratio.Value = math.Log(m.b.Value / m.a.Value)
	// Pairs and bounded spreads set their own degrees of freedom.
	if m.correlation != 0 || m.bounded != nil {
		ratio.SE, ratio.DF = math.Sqrt(max(0, ratio.SE*ratio.SE-2*m.correlation*a.SE*b.SE)), m.difference.DF
	}
	return ratio
}

// withDrift widens the estimate of a log ratio where the runs wander.
func (r *testResults) withDrift(ratio stats.Estimate) stats.Estimate {
	if se := r.drift.SE / r.base; r.wanders && se > ratio.SE {
		ratio.SE, ratio.DF = se, r.drift.DF
	}
	return ratio
}

// independentMean has the degrees of freedom of Welch and Satterthwaite.
func independentMean(estimates []stats.Estimate) stats.Estimate {
	sum := estimates[0]
	for _, e := range estimates[1:] {
		e.Value = -e.Value
		sum = stats.Welch(e, sum)
	}
	n := float64(len(estimates))
	return stats.Estimate{Value: sum.Value / n, SE: sum.SE / n, DF: sum.DF}
}

// correlatedMean has the largest standard error that any correlation allows: the mean of them all.
func correlatedMean(estimates []stats.Estimate) stats.Estimate {
	var value, se, perDF float64
	for _, e := range estimates {
		value, se, perDF = value+e.Value, se+e.SE, perDF+e.SE/e.DF
	}
	n := float64(len(estimates))
	if se == 0 {
		return stats.Estimate{Value: value / n, DF: assumedDF}
	}
	return stats.Estimate{Value: value / n, SE: se / n, DF: se / perDF}
}

// widest spans the changes that the checks leave open. It is nil where that is unbounded.
func (m *meanTest) widest(alpha float64) *Interval {
	kept, restored := changeInterval(m.together, alpha), changeInterval(m.restored, alpha)
	if kept == nil || restored == nil {
		return nil
	}
	return &Interval{Low: min(kept.Low, restored.Low), High: max(kept.High, restored.High)}
}

func changeInterval(logRatio stats.Estimate, alpha float64) *Interval {
	bounds := logRatio.Interval(alpha)
	return knownInterval(stats.Interval{Low: math.Expm1(bounds.Low), High: math.Expm1(bounds.High)}, true)
}
