package score

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// losesUnit detects "4.3" held against "2.5M", among pairs that are otherwise of one size.
func (f *facts) losesUnit() bool {
	return !f.sheet.Tool && f.Arithmetic.Held == 0 &&
		slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return span(d) < 2 }) &&
		slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool {
			a, b := d.Sides[0].Points[0], d.Sides[1].Points[0]
			return isNearPowerOfThousand(span(d)) && (a.Step != b.Step || a.Metric != b.Metric)
		})
}

// lacksScale detects bare runs such as "0.32" against "315": a thousand times apart, and typed to as many digits.
func (f *facts) lacksScale() bool {
	const near = 1.3
	d := f.drafts[0]
	a, b := d.Sides[0].Points[0], d.Sides[1].Points[0]
	return !f.sheet.Tool && a.Metric.Unit == b.Metric.Unit && a.Step != b.Step && roles.Apart(span(d), 1e3) < near && hasSeries(d)
}

// mixesBitsAndBytes detects "Mb/s" against "MB/s". Alone, either is taken for bytes, since many people mind no case.
func mixesBitsAndBytes(d *roles.Draft) bool {
	a, b := d.Sides[0].Points[0].Metric.Unit, d.Sides[1].Points[0].Metric.Unit
	inBits := func(unit string) bool { return strings.Contains(unit, "b/") && unit != strings.ToLower(unit) }
	return a != b && strings.ReplaceAll(a, "b", "B") == strings.ReplaceAll(b, "b", "B") || inBits(a) && strings.Contains(b, "B/") || inBits(b) && strings.Contains(a, "B/")
}

// hasUnknownUnits detects "2.7 foo" against "640 mfoo".
func (f *facts) hasUnknownUnits() bool {
	const farApart = 20
	d := f.drafts[0]
	a, b := noteAfter(d.Sides[0].Points[0]), noteAfter(d.Sides[1].Points[0])
	return d.First().Metric.Unit == "" && span(d) > farApart && a != b && a != "" && b != "" && !strings.ContainsAny(a+b, " (")
}

func isNearPowerOfThousand(ratio float64) bool {
	return slices.ContainsFunc([]float64{1e3, 1e6, 1e9}, func(power float64) bool { return roles.Apart(ratio, power) < 2.5 })
}

// copiesUnlikeAmounts detects runs of dd whose times and rates do not give one size, beyond the rounding of a rate to two digits.
func (f *facts) copiesUnlikeAmounts() bool {
	if f.sheet.Reader != "dd" || len(f.drafts) < 2 || f.drafts[0].First().Line() != f.drafts[1].First().Line() || len(f.drafts[1].Sides) != len(f.drafts[0].Sides) {
		return false
	}
	var amounts []float64
	for side := range 2 {
		times, rates := f.drafts[0].Sides[side].Values(), f.drafts[1].Sides[side].Values()
		for run := range min(len(times), len(rates)) {
			amounts = append(amounts, times[run]*rates[run])
		}
	}
	return len(amounts) > 1 && roles.Apart(slices.Min(amounts), slices.Max(amounts)) > 1.25
}

// isFixed detects runs with no name that all lie within a thousandth of one round number.
func isFixed(d *roles.Draft) bool {
	if !hasSeries(d) || len(d.First().Runs) == 0 {
		return false
	}
	round := math.Round(d.First().Runs[0].Value)
	strays := func(run bench.Run) bool { return math.Abs(run.Value/round-1) > 0.001 }
	return d.Measure.Name+d.Measure.Unit == "" && round > 0 && cells.IsRound(round) && !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		return slices.ContainsFunc(s.Points, func(p *roles.Point) bool { return slices.ContainsFunc(p.Runs, strays) })
	})
}

// losesPercentSign detects a spread of a large mean that would be like the other side's as a percentage.
func losesPercentSign(d *roles.Draft) bool {
	a, b := d.Sides[0].Points[0].Summary, d.Sides[1].Points[0].Summary
	if a == nil || b == nil || a.SD == nil || b.SD == nil {
		return false
	}
	isBare := func(own, other *bench.Summary) bool {
		return own.Mean > 1e4 && *own.SD > 0 && roles.Apart(*own.SD, 100**other.SD/other.Mean) < 5
	}
	return isBare(a, b) || isBare(b, a)
}

func mixesStatistics(d *roles.Draft) bool {
	return slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool { return s.Points[0].IsExtreme() != d.First().IsExtreme() })
}

// timesSeveralJobs detects a session in which more than two things were timed once each. Some are often steps, or pairs of their own.
func (f *facts) timesSeveralJobs() bool {
	d := f.drafts[0]
	areApart := len(d.Sides) > 2 && d.First().Sheet != d.Sides[1].Points[0].Sheet
	return areApart && f.sheet.Tool && f.Variant.Role == found.Open && f.Variant.ID != roles.Headings && f.Variant.ID != roles.Files && !isTestable(d) && f.mayBeBelied()
}

// changesSign detects a time, a rate or a power that is above zero on one side and below it on another.
func changesSign(d *roles.Draft) bool {
	return isSpeed(d) && d.Sides[0].Level()*d.Sides[1].Level() < 0
}

// namesBothWays detects "to see the latency I ran TCP_RR" above bare figures, which may be transactions a second.
func (f *facts) namesBothWays() bool {
	m, near := f.drafts[0].Measure, f.sheet.Around().Near
	if !m.FromWord || m.Unit != "" || m.Stated || len(near) == 0 || near[0].Kind != outline.Sentence {
		return false
	}
	better, _ := vocab.DirectionOfBenchmark(near[0].Words)
	return better != bench.Unknown && better != m.Better
}

// callsRateLatency detects operations a second under "latency".
func callsRateLatency(d *roles.Draft) bool {
	isLatency := func(label string) bool { return strings.EqualFold(label, "latency") }
	p := d.First()
	return !p.Sheet.Tool && vocab.IsRate(p.Metric.Unit) && (isLatency(p.Metric.Name) || slices.ContainsFunc(d.Workload, isLatency))
}
