package roles

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// foldStatistics leaves one measurement for each place and metric: the runs if
// they are there, else the mean with its sd and count, else the median.
func (s *Sheet) foldStatistics() {
	if !slices.ContainsFunc(s.points, func(p *Point) bool { return p.statistic != vocab.NoStatistic }) {
		return
	}
	s.detachSpreads()
	s.placeMeansWithRuns()
	byPlace := map[string][]*Point{}
	for _, p := range s.points {
		byPlace[p.keyWithout()] = append(byPlace[p.keyWithout()], p)
	}
	across := s.summariesAcrossLabels()
	keep := map[*Point]bool{}
	for _, p := range s.points {
		key := p.keyWithout()
		if here := byPlace[key]; here != nil {
			for _, center := range s.centersOf(here) {
				keep[center] = !across[center]
			}
			delete(byPlace, key)
		}
	}
	centers := slices.DeleteFunc(slices.Clone(s.points), func(p *Point) bool { return !keep[p] })
	s.attachSpreads(centers)
	s.dropSpreadsWithinRuns(centers)
	s.dropClaimsOfOthers(centers)
	s.points = centers
}

// dropClaimsOfOthers leaves out the changes on lines that hold only a minimum, a spread or the like, since no reading is of those.
func (s *Sheet) dropClaimsOfOthers(centers []*Point) {
	folded := map[int]bool{}
	for _, p := range s.points {
		folded[p.Line()] = true
	}
	for _, p := range centers {
		delete(folded, p.Line())
	}
	s.claims = slices.DeleteFunc(slices.Clone(s.claims), func(c grid.Claim) bool { return folded[c.Line] })
}

// summariesAcrossLabels finds an "average" among workloads or variants, which is no measurement.
func (s *Sheet) summariesAcrossLabels() map[*Point]bool {
	labelled := map[string]int{}
	for _, x := range axesOf(s.points) {
		// Beside percentiles, an average is one more statistic of the same samples.
		if slices.ContainsFunc(x.Values, func(label string) bool { return !vocab.NamesPercentile(label) && !slices.Contains(quartiles, label) }) {
			labelled[x.ID] = len(x.Values)
		}
	}
	across := map[*Point]bool{}
	for _, p := range s.points {
		across[p] = p.statistic != vocab.NoStatistic && p.at(p.statisticAxis) == "" && labelled[p.statisticAxis] > 0 && s.liesAmongOthers(p)
	}
	return across
}

var quartiles = []string{"25%", "50%", "75%", "q1", "q3", "Q1", "Q3"}

// liesAmongOthers tells an average of the labelled figures from one that stands beside a total or a count.
func (s *Sheet) liesAmongOthers(p *Point) bool {
	sample := s.points[:min(len(s.points), 100)]
	if s.Reader == grid.Table || p.statistic != vocab.Mean {
		return !s.liesOutside(p) && (p.Metric.Unit == "" || slices.ContainsFunc(sample, func(other *Point) bool {
			return other.at(p.statisticAxis) != "" && unitBase(other.Metric.Unit) == unitBase(p.Metric.Unit) && other.at(grid.Sections) == p.at(grid.Sections)
		}))
	}
	isLike := func(other *Point) bool { return other.statistic == vocab.NoStatistic && other.Metric == p.Metric }
	return slices.ContainsFunc(sample, func(o *Point) bool { return isLike(o) && o.mean() <= p.mean() }) &&
		slices.ContainsFunc(sample, func(o *Point) bool { return isLike(o) && o.mean() >= p.mean() })
}

// liesOutside detects a mean or a median that is above all the labelled figures beside it, or below them all, and so is not theirs.
func (s *Sheet) liesOutside(p *Point) bool {
	const mostPoints = 200
	if p.statistic != vocab.Mean && p.statistic != vocab.Median || len(s.points) > mostPoints {
		return false
	}
	place, slack := p.keyWithout(p.statisticAxis), p.Step*p.scale()
	low, high := math.Inf(1), math.Inf(-1)
	for _, other := range s.points {
		if other.at(p.statisticAxis) != "" && other.keyWithout(p.statisticAxis) == place {
			low, high = min(low, other.level()), max(high, other.level())
		}
	}
	return low <= high && (p.level() < low-slack || p.level() > high+slack)
}

var centerRank = map[vocab.Statistic]int{vocab.Mean: 4, vocab.NoStatistic: 3, vocab.Median: 2, vocab.Extreme: 1}

// centersOf picks among the points of one place, metric by metric.
func (s *Sheet) centersOf(here []*Point) []*Point {
	nameAmongPercentiles(here)
	// A bare "max" beside "latency" is the latency's, but one in "ns" beside "allocations" is not.
	belongsToAnother := func(p *Point) bool {
		return p.Metric.Name == "" && centerRank[p.statistic] <= 2 && slices.ContainsFunc(here[:min(len(here), 20)], func(other *Point) bool {
			return other.Metric.Name != "" && centerRank[other.statistic] > 2 && (p.Metric.Unit == "" || unitBase(p.Metric.Unit) == unitBase(other.Metric.Unit))
		})
	}
	byMetric := map[string][]*Point{}
	var order []string
	for _, p := range here {
		if centerRank[p.statistic] == 0 || belongsToAnother(p) {
			continue
		}
		key := strings.ToLower(p.Metric.Name)
		if unit, ok := vocab.ParseUnit(p.Metric.Unit); ok && unit.Base != "s" {
			key += unit.Base
		}
		if byMetric[key] == nil {
			order = append(order, key)
		}
		byMetric[key] = append(byMetric[key], p)
	}
	var centers []*Point
	for _, key := range order {
		centers = append(centers, s.bestOf(byMetric[key])...)
	}
	return centers
}

// nameAmongPercentiles keeps a median beside "p99" as one more of them, and not as a statistic of that.
// So it does the extremes, where nothing gives the middle.
func nameAmongPercentiles(here []*Point) {
	at := slices.IndexFunc(here, func(p *Point) bool { return vocab.NamesPercentile(p.Metric.Name) })
	if at < 0 {
		return
	}
	hasMiddle := slices.ContainsFunc(here, func(p *Point) bool {
		return p.statistic == vocab.Mean || p.statistic == vocab.Median || strings.Contains(p.Metric.Name, "50")
	})
	for _, p := range here {
		switch {
		case p.Metric.Name != "":
		case p.statistic == vocab.Median:
			p.Metric.Name = "median"
		case p.statistic == vocab.Extreme && !hasMiddle:
			p.Metric.Name, p.Metric.Unit = p.derivedAs, cmp.Or(p.Metric.Unit, here[at].Metric.Unit)
		}
	}
}

func (s *Sheet) bestOf(points []*Point) []*Point {
	with := func(statistic vocab.Statistic) []*Point {
		return slices.DeleteFunc(slices.Clone(points), func(p *Point) bool { return p.statistic != statistic })
	}
	if runs := with(vocab.NoStatistic); len(runs) > 1 || len(runs) == 1 && len(runs[0].Runs) > 1 {
		if means := with(vocab.Mean); len(means) == 1 {
			s.checkMean(means[0], runs)
		}
		return runs
	}
	best := slices.MaxFunc(points, func(a, b *Point) int { return centerRank[a.statistic] - centerRank[b.statistic] })
	// A minimum and a maximum are not two runs. With no mean beside them, each is compared under its own name.
	if best.statistic == vocab.Extreme && len(points) > 1 {
		for _, p := range points {
			p.set(p.statisticAxis, p.derivedAs)
		}
	}
	return with(best.statistic)
}

// checkMean notes an average that its own runs do not give.
func (s *Sheet) checkMean(mean *Point, runs []*Point) {
	var kept, all []float64
	for _, p := range runs {
		factor, _ := vocab.Conversion(p.Metric.Unit, mean.Metric.Unit)
		for _, run := range p.Runs {
			if !math.IsNaN(run.Value) {
				all = append(all, run.Value*factor)
			}
			if run.Status == bench.Kept {
				kept = append(kept, run.Value*factor)
			}
		}
	}
	if len(mean.Runs) != 1 || len(kept) < 2 {
		return
	}
	slices.Sort(all)
	stated, slack := mean.Runs[0].Value, mean.Step+runs[0].Step/2
	for _, figures := range [][]float64{kept, all, all[1 : len(all)-1], kept[1:]} {
		if math.Abs(average(figures)-stated) <= slack {
			s.MeanHolds = true
			return
		}
	}
	s.Notes = append(s.Notes, bench.Note{
		Kind:   notekind.MeanDisagrees,
		Text:   fmt.Sprintf("Line %d gives an average of %g, but its runs give %.6g; the runs are used.", mean.Runs[0].Line, stated, average(kept)),
		Remedy: "Check that all the runs were posted.",
	})
}

func average(figures []float64) float64 {
	sum := 0.0
	for _, figure := range figures {
		sum += figure
	}
	return sum / float64(len(figures))
}

// placeMeansWithRuns gives the statistics right after some runs the labels of those, if they reproduce the mean.
func (s *Sheet) placeMeansWithRuns() {
	for i := 1; i < len(s.points); i++ {
		runs, first := s.points[i-1], i
		if runs.IsStatistic() || len(runs.Runs) < 3 || !s.points[i].IsStatistic() {
			continue
		}
		place := s.points[i].keyWithout()
		for i < len(s.points) && s.points[i].IsStatistic() && s.points[i].keyWithout() == place {
			i++
		}
		holds := func(p *Point) bool { return p.statistic == vocab.Mean && math.Abs(runs.mean()-p.mean()) <= p.Step }
		if statistics := s.points[first:i]; slices.ContainsFunc(statistics, holds) {
			for _, p := range statistics {
				p.Facets, p.Metric.Name = runs.Facets, runs.Metric.Name
			}
		}
	}
}
