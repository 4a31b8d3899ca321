package roles

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// detachSpreads frees the sd of "avg: 12, max: 14, sd: 1", which only happens to follow the maximum.
func (s *Sheet) detachSpreads() {
	for _, p := range s.points {
		if p.statistic == vocab.Extreme && p.Summary != nil && p.Summary.SD != nil && p.Spread == found.Stated {
			sd := *p
			sd.statistic, sd.Summary, sd.Runs = vocab.SD, nil, []bench.Run{{Value: *p.Summary.SD, Line: p.Line()}}
			s.points = append(s.points, &sd)
		}
	}
}

// attachSpreads gives each sd and count to the mean that it belongs to.
func (s *Sheet) attachSpreads(centers []*Point) {
	byPlace := map[string][]*Point{}
	for _, p := range centers {
		byPlace[p.keyWithout()] = append(byPlace[p.keyWithout()], p)
	}
	var strays []*Point
	for _, p := range s.points {
		if p.statistic != vocab.SD && p.statistic != vocab.RelativeSD && p.statistic != vocab.StandardError || len(p.Runs) != 1 {
			continue
		}
		if here := byPlace[p.keyWithout()]; len(here) == 0 {
			strays = append(strays, p)
		} else if owner := ownerOf(p, here); owner != nil && !leadsLine(p, owner) {
			owner.takeSpread(p)
		}
	}
	pairInOrder(strays, centers)
	shareSpreads(strays, centers)
	s.attachCounts(centers)
}

const mostStatedRuns = 1e9

// attachCounts gives a count to the mean at its place or, where it has no label of its own, to all in its row.
func (s *Sheet) attachCounts(centers []*Point) {
	counts, axis := map[string]int{}, ""
	for _, p := range s.points {
		if p.statistic != vocab.RunCount || len(p.Runs) != 1 {
			continue
		}
		// So many "iters" are the turns of a loop, and no runs. A "count" is of anything.
		loops := strings.EqualFold(p.derivedAs, "iters") && p.Runs[0].Value > 1000 || strings.EqualFold(p.derivedAs, "count")
		if n := p.Runs[0].Value; n >= 1 && n <= mostStatedRuns && n == math.Trunc(n) && !loops {
			counts[p.keyWithout()], axis = int(n), p.statisticAxis
		}
	}
	for _, center := range centers {
		if center.Summary != nil && len(counts) > 0 {
			center.Summary.N = cmp.Or(counts[center.keyWithout()], counts[center.keyWithout(axis)], center.Summary.N)
		}
	}
}

// ownerOf finds the one mean at its place that a spread can belong to.
func ownerOf(spread *Point, here []*Point) *Point {
	// The spread of a latency is that of the requests within one run.
	if measure, _ := vocab.MeasureIn(vocab.Words(spread.Metric.Name)); strings.Contains(measure.Word, "lat") {
		return nil
	}
	fits := slices.DeleteFunc(slices.Clone(here), func(p *Point) bool {
		_, convertible := vocab.Conversion(spread.Metric.Unit, p.Metric.Unit)
		return spread.Metric.Name != "" && !strings.EqualFold(spread.Metric.Name, p.Metric.Name) ||
			!convertible && spread.Metric.Unit != "" && spread.Metric.Unit != "%" && p.Metric.Unit != ""
	})
	if means := slices.DeleteFunc(slices.Clone(fits), func(p *Point) bool { return p.statistic != vocab.Mean }); len(means) > 0 {
		fits = means
	}
	if len(fits) != 1 {
		return nil
	}
	return fits[0]
}

// leadsLine detects the "CV 0.3" before "1011 MB/s" in a list. A spread follows its own mean, so this is of something else.
func leadsLine(spread, mean *Point) bool {
	return spread.Sheet.Reader == grid.List && spread.Line() == mean.Line() && spread.index < mean.index && mean.statistic == vocab.NoStatistic
}

// pairInOrder reads "master, sd, patched, sd", where each sd follows its own mean.
func pairInOrder(spreads, centers []*Point) {
	if len(spreads) == 0 {
		return
	}
	axis := spreads[0].statisticAxis
	group := func(points []*Point) map[string][]*Point {
		groups := map[string][]*Point{}
		for _, p := range points {
			groups[p.keyWithout(axis)] = append(groups[p.keyWithout(axis)], p)
		}
		return groups
	}
	means := group(centers)
	for key, sds := range group(spreads) {
		for i := range sds {
			if len(sds) == len(means[key]) {
				means[key][i].takeSpread(sds[i])
			}
		}
	}
}

// shareSpreads reads "baseline, current, stdev", where one sd follows both means of its line.
// The first mean keeps it, and the verdict lends it to the second.
func shareSpreads(spreads, centers []*Point) {
	if len(spreads) == 0 {
		return
	}
	byLine := map[int][]*Point{}
	for _, p := range slices.Concat(centers, spreads) {
		byLine[p.Line()] = append(byLine[p.Line()], p)
	}
	for _, spread := range spreads {
		line := byLine[spread.Line()]
		// An sd in percent may be that of the change.
		if len(line) != 3 || line[2] != spread || spread.statistic != vocab.SD || spread.Metric.Unit == "%" {
			continue
		}
		first, second := line[0], line[1]
		alike := first.Metric == second.Metric && first.statistic == second.statistic && len(first.Runs) == 1 && len(second.Runs) == 1
		if !alike || second.index > spread.index || spread.Metric.Name != "" && spread.Metric.Name != first.Metric.Name {
			continue
		}
		if first.takeSpread(spread); first.Summary != nil {
			first.Summary.Basis = bench.SharedSD
		}
	}
}

func (p *Point) takeSpread(spread *Point) {
	// A column that is called the sd outranks a "±" of no stated meaning.
	if p.Summary != nil && p.Spread == found.Assumed && spread.statistic == vocab.SD {
		p.DropSpread()
	}
	if len(p.Runs) != 1 || p.Numbered || math.IsNaN(p.Runs[0].Value) || !(spread.Runs[0].Value >= 0) {
		return
	}
	mean := p.Runs[0]
	factor, _ := vocab.Conversion(spread.Metric.Unit, p.Metric.Unit)
	if spread.statistic == vocab.RelativeSD || spread.Metric.Unit == "%" {
		factor = math.Abs(mean.Value) / 100
	}
	if spread.isFraction() {
		factor = math.Abs(mean.Value)
	}
	sd := spread.Runs[0].Value * factor
	p.Summary, p.Runs, p.Spread = &bench.Summary{Mean: mean.Value, SD: &sd, Line: mean.Line}, nil, found.Stated
	if spread.statistic == vocab.StandardError {
		p.Spread = found.StandardError
	}
}

// isFraction detects "cv 0.031". As a percent it would be a spread so small that any change is significant.
func (p *Point) isFraction() bool {
	return p.statistic == vocab.RelativeSD && p.Metric.Unit == "" && !strings.Contains(p.derivedAs, "%") && p.Runs[0].Value < 0.1 && p.Step < 0.005
}

// dropSpreadsWithinRuns leaves out the spread of the requests or the seconds within one run, which says nothing of
// how runs differ. It comes with a maximum, and that is fio's or lies further out than one of a few dozen runs can, or
// the text counts more "samples" than people make runs.
func (s *Sheet) dropSpreadsWithinRuns(centers []*Point) {
	const furthestRun, mostRuns = 8, 30
	maximum, samples := map[string]float64{}, map[string]float64{}
	for _, p := range s.points {
		switch {
		case p.statistic == vocab.Extreme:
			key := p.keyWithout()
			maximum[key] = max(maximum[key], p.level())
		case p.statistic == vocab.RunCount && strings.EqualFold(p.derivedAs, "samples"):
			samples[p.keyWithout()] = p.mean()
		}
	}
	ofHistogram := slices.ContainsFunc(s.points[:min(len(s.points), keySample)], func(p *Point) bool { return strings.EqualFold(p.at(grid.Rows), "percentiles") })
	for _, p := range centers {
		if len(maximum) == 0 && !ofHistogram || p.Summary == nil || p.Summary.SD == nil {
			continue
		}
		key := p.keyWithout()
		ofRequests := slices.Contains([]string{"lat", "clat", "slat"}, p.Metric.Name) || samples[key] > 0 && (p.Metric.Name == "bw" || strings.EqualFold(p.Metric.Unit, "iops"))
		if ofHistogram || maximum[key] != 0 && (ofRequests || maximum[key]-p.level() > furthestRun*(*p.Summary.SD+p.Step)*p.scale() || samples[key] > mostRuns) {
			p.DropSpread()
			p.spreadIsWithinRun = true
			if !slices.Contains(s.Notes, withinRunNote) {
				s.Notes = append(s.Notes, withinRunNote)
			}
		}
	}
}

var withinRunNote = bench.Note{
	Kind:   notekind.UnusableSpread,
	Text:   "The standard deviation is that of the samples within one run, so it is not used.",
	Remedy: "Make several runs a side, and post the average of each.",
}

// SpreadScale gives the factor for a spread that its legend calls a percent and that has no such sign, or else 1.
func (p *Point) SpreadScale() float64 {
	s := p.Sheet
	if s.Tool || !s.Around().spreadIsRelative() {
		return 1
	}
	text := s.Document.Lines[s.First : s.Last+1]
	at, _ := slices.BinarySearchFunc(text, p.Line(), func(line lines.Line, number int) int { return line.Number - number })
	if at == len(text) || strings.Contains(text[at].Text, "%") {
		return 1
	}
	return math.Abs(p.mean()) / 100
}

// dropSpreadsAlike leaves out the spread of every like output, once one of them proves to be that of the samples within a run.
func dropSpreadsAlike(sheets []*Sheet) {
	dropped := map[string]bool{}
	for _, s := range sheets {
		for _, p := range s.points {
			if p.spreadIsWithinRun {
				dropped[p.keyWithout()+p.Metric.Name] = true
			}
		}
	}
	for i := 0; i < len(sheets) && len(dropped) > 0; i++ {
		for _, p := range sheets[i].points {
			if p.Summary != nil && dropped[p.keyWithout()+p.Metric.Name] {
				p.DropSpread()
			}
		}
	}
}
