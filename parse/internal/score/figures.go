package score

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

func sidesOf(d *roles.Draft) []*roles.Side { return d.Sides[:min(len(d.Sides), sideSample)] }

// span is how many times a draft's highest side is its lowest.
func span(d *roles.Draft) float64 {
	low, high := math.Inf(1), 0.0
	for _, side := range sidesOf(d) {
		if level := math.Abs(side.Level()); !math.IsNaN(level) {
			low, high = min(low, level), max(high, level)
		}
	}
	return roles.Apart(low, high)
}

// ratesEvents detects a profiler's counts by the second, where some of them pass for throughput.
func (f *facts) ratesEvents() bool {
	counted, throughput := false, false
	for _, d := range f.drafts {
		if d.Measure.Quantity == bench.Rate && !f.sheet.Tool {
			counted = counted || vocab.NamesCountedEvent(d.Measure.Name+" "+strings.Join(d.Workload, " ")) && strings.Contains(d.Measure.Unit, "/sec")
			throughput = throughput || d.Measure.Better == bench.Higher
		}
	}
	return counted && throughput
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// contrast is above zero where figures differ more between workloads than between sides, and at most 1 either way.
func (f *facts) contrast() float64 {
	var along, across []float64
	for i, d := range f.drafts {
		along = append(along, math.Log(roles.Apart(d.Sides[0].Level(), d.Sides[1].Level())))
		if i > 0 && d.Measure.Metric == f.drafts[i-1].Measure.Metric {
			across = append(across, math.Log(roles.Apart(d.Sides[0].Level(), f.drafts[i-1].Sides[0].Level())))
		}
	}
	if len(across) == 0 {
		return 0
	}
	const floor = 0.02
	return math.Tanh(math.Log((median(across)+floor)/(median(along)+floor)) / 2)
}

func fewestFigures(d *roles.Draft) int {
	fewest := math.MaxInt
	for _, side := range sidesOf(d) {
		fewest = min(fewest, side.Figures())
	}
	return fewest
}

func hasSeries(d *roles.Draft) bool { return fewestFigures(d) >= 3 }

func hasSpread(d *roles.Draft) bool { return d.First().Summary != nil && d.First().Summary.SD != nil }

func isRound(d *roles.Draft) bool {
	return !hasSeries(d) && (d.Measure.Quantity != bench.Rate || d.First().Step < 1000) && !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		p := s.Points[0]
		return p.Summary != nil || p.Numbered || !cells.IsRound(p.Runs[0].Value) || p.Step < 1 || !cells.IsRound(math.Round(p.Runs[0].Value/p.Step))
	})
}

// hasThinRuns detects a side whose few figures are pooled with no word that they are runs.
func hasThinRuns(d *roles.Draft) bool {
	return slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		p := s.Points[len(s.Points)-1]
		return s.Figures() == 2 && !p.Numbered && !p.Sheet.MeanHolds && (!p.Sheet.Tool || !areClose(s.Values()))
	})
}

// areClose detects two outputs of a tool that differ no more than runs do.
func areClose(values []float64) bool {
	const slightly = 1.05
	return len(values) == 2 && roles.Apart(values[0], values[1]) < slightly
}

// hasScatteredRuns detects a side whose runs are too unlike to be of one thing.
func hasScatteredRuns(d *roles.Draft) bool { return hasRunsApart(d, 2.5) }

func hasRunsApart(d *roles.Draft, times float64) bool {
	return slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		values := s.Values()
		if len(values) < 2 || s.Points[0].Numbered {
			return false
		}
		slices.Sort(values)
		trim := len(values) / 10
		return roles.Apart(values[trim], values[len(values)-1-trim]) > times && values[len(values)-1] > 10*s.Step()
	})
}

// hasParallelRuns detects sides whose figures rise and fall together, and widely, as those of different cases do.
func hasParallelRuns(d *roles.Draft) bool {
	a, b := d.Sides[0].Values(), d.Sides[1].Values()
	if len(a) != len(b) || len(a) < 3 || d.First().Numbered || d.First().Sheet.Tool {
		return false
	}
	// Runs that drift go one way on both sides too.
	drifts := slices.IsSorted(a) || slices.IsSortedFunc(a, func(x, y float64) int { return cmp.Compare(y, x) })
	if drifts || len(d.Sides[0].Points) > 1 && d.First().Sheet.Reader != grid.Table && len(a) < 8 {
		return false
	}
	mean, sd := stat.MeanStdDev(a, nil)
	return sd > 0.05*math.Abs(mean) && sd > 3*d.Sides[0].Step() && (len(a) > 3 || sd > 0.2*math.Abs(mean)) && stat.Correlation(a, b, nil) > 0.95
}

// hasTwoSteadySeries detects two lines that each have a label and four runs or more, with no word for a side.
func (f *facts) hasTwoSteadySeries() bool {
	const fewest, steady = 4, 0.1
	d := f.drafts[0]
	isSteady := func(s *roles.Side) bool {
		mean, sd := stat.MeanStdDev(s.Values(), nil)
		return len(s.Points) == 1 && s.Figures() >= fewest && sd > 0 && sd < steady*math.Abs(mean)
	}
	return !f.Wary && f.sheet.Reader == grid.List && f.Variant.ID == grid.Rows && len(f.drafts) == 1 && len(d.Sides) == 2 && f.namesNoSide() && isSteady(d.Sides[0]) && isSteady(d.Sides[1])
}

func isLopsided(d *roles.Draft) bool {
	return slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool { return s.Figures() > 1 }) && fewestFigures(d) == 1
}

func hasZero(d *roles.Draft) bool {
	return slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool { return s.Level() == 0 })
}

// unmatched is the share of the figures in its sheets that are in no comparison.
func (f *facts) unmatched() float64 {
	used := map[*roles.Sheet]bool{}
	unused := 0
	for _, s := range f.Used {
		used[s], unused = true, unused+s.Traits.Unused
	}
	for _, d := range f.Lone {
		if used[d.First().Sheet] && !f.isAside(d) {
			unused += d.Sides[0].Figures()
		}
	}
	if !f.lists[0].areOpposed() {
		unused += len(f.Sideless)
	}
	// An arrow or "from" and "to" say which two figures are meant, whatever else the sentence holds.
	if f.sheet.Traits.Directed && f.sheet.Traits.Wording != "" {
		return float64(unused) / float64(unused+2*f.Compared())
	}
	return float64(unused) / float64(unused+f.Compared())
}

func (f *facts) dropsRuns() bool {
	own := f.drafts[0].First().Metric
	isSeries := func(p *roles.Point) bool { return p.Metric == own && p.Figures() >= 3 }
	return hasSeries(f.drafts[0]) && (slices.ContainsFunc(f.Sideless, isSeries) ||
		slices.ContainsFunc(f.Lone, func(d *roles.Draft) bool { return d.First().Metric == own && d.Sides[0].Figures() >= 3 }))
}

// isCarefulSweep detects values of a setting, with nothing else varied, that each have runs or a spread.
func (f *facts) isCarefulSweep() bool {
	d := f.drafts[0]
	// Under several headings, the values that differ more than those do are the workloads.
	return f.variesAlone() && f.contrast() >= 0 && !f.Crossed && !f.sheet.Traits.OddHeader && !f.sheet.Traits.OddBody && !f.sheet.Traits.UnderHeader && vocab.AreSettings(f.lists[0].short) && (hasSeries(d) && !hasScatteredRuns(d) || hasSpread(d))
}

// hasEvenSheets reports whether the same number of figures stands under each side's heading.
func (f *facts) hasEvenSheets() bool {
	return f.Variant.ID == roles.Headings && len(f.Lone) == 0 && len(f.Used) == len(f.Sheets) && len(f.drafts) > 1
}

// sheetsAreFarApart reports whether a long stretch of other text parts the first two sides.
func (f *facts) sheetsAreFarApart() bool {
	const far = 25
	a, b := f.drafts[0].Sides[0].Points[0].Sheet, f.drafts[0].Sides[1].Points[0].Sheet
	return len(f.Used) == 2 && b.First-a.Last > far && !a.Tool
}

func isSetting(d *roles.Draft) bool {
	return d.Measure.Quantity != bench.Rate && !vocab.ReportsMeasurement(vocab.Words(d.First().Sheet.Traits.Lead)) && slices.ContainsFunc(append(slices.Clip(d.Workload), d.Measure.Name), vocab.NamesSetting)
}

func isSpeed(d *roles.Draft) bool {
	return d.Measure.Quantity == bench.Time || d.Measure.Quantity == bench.Rate || vocab.IsPower(d.Measure.Unit)
}

func hasLongRuns(d *roles.Draft) bool {
	return fewestFigures(d) >= 8 && !d.First().Sheet.Traits.UnderHeader
}

// hasConstantRuns detects a dump, or a setting that a log repeats. Bare figures under a heading are neither.
func hasConstantRuns(d *roles.Draft) bool {
	p := d.First()
	bare := p.Metric.Name == "" && len(d.Workload) == 0 && p.Sheet != d.Sides[1].Points[0].Sheet
	// Coarse times may come out equal. A change between figures of five digits does so only where its line is printed again.
	const fine = 1e4
	cannotBeRuns := p.Step >= 1 && d.Measure.Quantity != bench.Time || p.Sheet.Traits.Directed && d.Sides[0].Level() > fine*d.Sides[0].Step()
	return !bare && hasSeries(d) && cannotBeRuns && !p.Numbered && !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		values := s.Values()
		return len(values) > 0 && slices.Min(values) != slices.Max(values)
	})
}

// hasCountingRuns detects a column that numbers the rows of each side.
func hasCountingRuns(d *roles.Draft) bool {
	return hasSeries(d) && d.First().Step == 1 && !slices.ContainsFunc(d.Sides[:2], func(s *roles.Side) bool {
		values := s.Values()
		slices.Sort(values)
		for i, value := range values {
			if value != values[0]+float64(i) {
				return true
			}
		}
		return len(values) == 0 || values[0] > 1
	})
}

// leavesSheetOut detects figures that stand between those of two sides and are as many, yet are in no comparison.
func (f *facts) leavesSheetOut() bool {
	first, last := f.Used[0], f.Used[len(f.Used)-1]
	return f.Variant.ID == roles.Headings && len(f.Used) < len(f.Sheets) && slices.ContainsFunc(f.Sheets[:min(len(f.Sheets), draftSample)], func(s *roles.Sheet) bool {
		return s.First > first.First && s.First < last.First && len(s.Observations) == len(first.Observations) && !slices.Contains(f.Used, s)
	})
}

func hasNonZero(d *roles.Draft) bool {
	return slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool { return s.Level() != 0 })
}

// pairsAcrossTurns detects the middle two of "before, after, before, after", where the first has lost its name.
func (f *facts) pairsAcrossTurns() bool {
	return f.Variant.ID == roles.Headings && f.drafts[0].Baseline > 0 && f.Used[0] != f.Sheets[0]
}

// joinsTables detects runs that come from lists under unlike headers.
func joinsTables(s *roles.Side) bool {
	first, last := s.Points[0].Sheet, s.Points[len(s.Points)-1].Sheet
	rows := first.Document.Page().Rows
	if first == last || first.First == 0 || s.Points[0].Numbered {
		return false
	}
	a, b := &rows[first.First-1], &rows[last.First-1]
	return a.Gutters() > 1 && b.Gutters() > 1 && a.Text != b.Text
}

// hasSteadyDrift detects runs that go one way, and far, on both sides.
func hasSteadyDrift(d *roles.Draft) bool {
	const fewest, far = 4, 1.1
	return !slices.ContainsFunc(d.Sides[:2], func(s *roles.Side) bool {
		values := s.Values()
		falls := slices.IsSortedFunc(values, func(a, b float64) int { return cmp.Compare(b, a) })
		return len(values) < fewest || !falls && !slices.IsSorted(values) || roles.Apart(values[0], values[len(values)-1]) < far || d.First().Sheet.Tool || !s.Points[0].Numbered
	})
}

// isAside detects a figure of one side that is of another kind than all that are compared, as a count in a pasted output is.
func (f *facts) isAside(lone *roles.Draft) bool {
	p := lone.First()
	isLike := func(d *roles.Draft) bool {
		_, alike := vocab.Conversion(d.First().Metric.Unit, p.Metric.Unit)
		return alike
	}
	return p.Sheet.Reader == grid.List && (f.lists[0].areOpposed() || f.lists[0].areSwitched() && f.Variant.ID == roles.Headings) && !f.hasStandIns() && !slices.ContainsFunc(f.drafts, isLike)
}

// startsAtOneFigure detects the "6126812 -> 1017901" that a compressor prints for each level.
func (f *facts) startsAtOneFigure() bool {
	const fewest = 3
	first := f.drafts[0].Sides[0].Level()
	return f.sheet.Reader == grid.Arrows && len(f.drafts) >= fewest && !isSpeed(f.drafts[0]) &&
		!slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return d.Sides[0].Level() != first })
}
