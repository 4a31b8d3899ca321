package roles

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Frame is the figures of some sheets, once their labels are understood: units, metrics,
// run numbers and statistics are taken out, and what is left may be variants or workloads.
type Frame struct {
	Sheets []*Sheet
	Axes   []*Axis
	points []*Point
	metric *Axis
	room   cellRoom
}

func newFrame(sheets []*Sheet) *Frame {
	f := &Frame{Sheets: sheets}
	for _, s := range sheets {
		points := make([]Point, len(s.Observations))
		s.points = make([]*Point, 0, len(points))
		for i, o := range s.Observations {
			if !s.Tool {
				o.Facets = slices.Clone(o.Facets)
			}
			points[i] = Point{Observation: o, Sheet: s}
			s.points = append(s.points, &points[i])
		}
	}
	dropCounts(sheets)
	respellRows(sheets)
	f.gather()
	if typed := slices.DeleteFunc(slices.Clone(f.points), func(p *Point) bool { return p.Sheet.Tool || p.Sheet.Traits.Symbols }); len(typed) > 0 {
		for _, x := range axesOf(typed) {
			if x.ID != grid.Sides {
				understand(x, typed)
			}
		}
		for _, s := range sheets {
			s.takeDerived()
			s.shareUnits()
			s.foldStatistics()
			s.takeRepeatedMeans()
		}
		dropSpreadsAlike(sheets)
		f.gather()
	}
	f.Axes = axesOf(f.points)
	f.foldNumberedOutputs()
	for _, x := range f.Axes {
		x.openIfRerun(f.points)
	}
	f.metric = &Axis{of: make([]int32, len(f.points))}
	for i, p := range f.points {
		if i > 0 && p.Metric == f.points[i-1].Metric {
			f.metric.of[i] = f.metric.of[i-1]
		} else {
			f.metric.of[i] = f.metric.add(strings.ToLower(p.Metric.Name) + "\x00" + unitBase(p.Metric.Unit))
		}
	}
	return f
}

func (f *Frame) gather() {
	f.points = f.points[:0]
	for _, s := range f.Sheets {
		for _, p := range s.points {
			p.index, f.points = len(f.points), append(f.points, p)
		}
	}
}

// Figures counts the frame's figures.
func (f *Frame) Figures() int {
	count := 0
	for _, p := range f.points {
		count += p.Figures()
	}
	return count
}

// takeDerived makes claims of the figures in a row of changes.
func (s *Sheet) takeDerived() {
	s.points = slices.DeleteFunc(s.points, func(p *Point) bool {
		if p.statistic == vocab.Derived {
			text := fmt.Sprintf("%g%s", p.mean(), p.Metric.Unit)
			s.claims = append(s.claims, grid.Claim{Line: p.Line(), Text: text, Value: p.mean(), Step: p.Step, Unit: p.Metric.Unit, Header: p.derivedAs, Beside: math.NaN()})
		}
		return p.statistic == vocab.Derived
	})
}

// takeRepeatedMeans makes runs of three or more lines "12.1 ± 0.2" under one label, each of which is one invocation.
func (s *Sheet) takeRepeatedMeans() {
	const fewest = 3
	if s.Tool || slices.ContainsFunc(s.points, func(p *Point) bool { return p.Summary == nil || p.Summary.N > 0 }) {
		return
	}
	means := map[string][]float64{}
	for _, p := range s.points {
		key := p.keyWithout() + p.Metric.Name
		means[key] = append(means[key], p.level())
	}
	for _, like := range means {
		if len(like) < fewest || Apart(slices.Min(like), slices.Max(like)) > 1.3 {
			return
		}
	}
	for _, p := range s.points {
		p.DropSpread()
		p.Spread = found.Stated
	}
}

// shareUnits gives a figure without a unit that of its like neighbours, as in "3662  3986 ms".
// In a table, it must be so all down its column, or the likeness is chance.
func (s *Sheet) shareUnits() {
	ofColumn := s.unitsOfColumns()
	shared, refused := map[*Point]found.Metric{}, map[string]int{}
	for i, p := range s.points {
		if p.Metric.Unit != "" || s.Tool || p.statistic > vocab.Extreme || endsInSpeedUnit(p.at(grid.Rows)) {
			continue
		}
		if p.Metric.Name != "" {
			if lender := cmp.Or(s.likeInColumn(i), s.likeInRow(i)); lender != nil && lender.Metric.Name == p.Metric.Name {
				p.Metric = lender.Metric
			}
			continue
		}
		if p.Metric = ofColumn[p.at(grid.Columns)]; p.Metric.Unit != "" {
			continue
		}
		if lender := s.likeInColumn(i); lender != nil {
			p.Metric = lender.Metric
		} else if lender := s.lenderOfUnit(i); lender != nil {
			shared[p] = lender.Metric
		} else {
			refused[p.at(grid.Columns)+p.at(grid.Upper)]++
		}
	}
	const chance = 3
	for p, metric := range shared {
		if refused[p.at(grid.Columns)+p.at(grid.Upper)] < chance {
			p.Metric = metric
		}
	}
}

// endsInSpeedUnit detects "pipe 10 IOPS", whose unit may be that of its figures or of its number.
func endsInSpeedUnit(label string) bool {
	last := label[strings.LastIndexByte(label, ' ')+1:]
	return len(last) > 2 && region.IsSpeed(last)
}

// likeInColumn finds a figure with a unit a few rows from a point, which is typed alike and is of its size, or gives nil.
func (s *Sheet) likeInColumn(i int) *Point {
	const reach = 12
	if s.Reader != grid.Table {
		return nil
	}
	p := s.points[i]
	for _, other := range s.points[max(0, i-reach):min(len(s.points), i+reach+1)] {
		isLike := other.Metric.Unit != "" && other.Metric.Unit != "%" && other.Step == p.Step && Apart(p.mean(), other.mean()) < 2
		if isLike && other.at(grid.Columns) == p.at(grid.Columns) && other.at(grid.Upper) == p.at(grid.Upper) {
			return other
		}
	}
	return nil
}

// likeInRow finds a figure with a unit in the next cell on either side of a point, which is typed alike and is of its size, or gives nil.
func (s *Sheet) likeInRow(i int) *Point {
	p := s.points[i]
	for _, other := range s.points[max(0, i-1):min(len(s.points), i+2)] {
		if s.Reader == grid.Table && other.Line() == p.Line() && other.Metric.Unit != "" && other.Metric.Unit != "%" && other.Step == p.Step && Apart(p.mean(), other.mean()) < 2 {
			return other
		}
	}
	return nil
}

// lenderOfUnit finds a figure with a unit that stands beside a point and is like it, or gives nil.
func (s *Sheet) lenderOfUnit(i int) *Point {
	const reach = 5
	p := s.points[i]
	for _, other := range s.points[max(0, i-reach):min(len(s.points), i+reach+1)] {
		if other.Metric.Unit == "" {
			continue
		}
		headsList := s.Reader == grid.List && len(s.points) == s.Last-s.First+1 && other == s.points[0]
		together := s.Reader == grid.Table && other.Line() == p.Line() || other.keyWithout() == p.keyWithout() || headsList || other.Line() == p.Line() && vocab.LeanOf(p.at(grid.Remarks))*vocab.LeanOf(other.at(grid.Remarks)) < 0 || len(s.points) == 2 && vocab.LeanOf(p.at(grid.Rows))*vocab.LeanOf(other.at(grid.Rows)) < 0
		isPlain := other.Metric.Name == "" && other.Metric.Unit != "%"
		alike := isPlain && (Apart(p.mean(), other.mean()) < 4 || len(s.points) == 2 && s.Reader == grid.List && p.Step == other.Step && p.Step < 1)
		if s.Reader == grid.Table {
			isCount := p.Step >= 1 && other.Step < 0.01
			_, own := WithoutSide(p.at(grid.Columns))
			_, lender := WithoutSide(other.at(grid.Columns))
			areSides := vocab.LeanOf(p.at(grid.Columns))*vocab.LeanOf(other.at(grid.Columns)) < 0 && (own == lender || len(s.points) == 2 || own == "")
			alike = isPlain && areSides || alike && !isCount
		}
		if together && (math.IsNaN(p.mean()) || alike) {
			return other
		}
	}
	return nil
}

// unitsOfColumns gives the metric of each column of a table in which nearly all cells have one unit.
func (s *Sheet) unitsOfColumns() map[string]found.Metric {
	metrics, votes := map[string]found.Metric{}, map[string]int{}
	for _, p := range s.points[:min(len(s.points), 200)] {
		column := p.at(grid.Columns)
		if metrics[column].Unit == "" {
			metrics[column] = p.Metric
		}
		if votes[column]++; p.Metric != metrics[column] || p.Metric.Unit == "" {
			votes[column] -= 3
		}
	}
	maps.DeleteFunc(metrics, func(column string, m found.Metric) bool {
		return votes[column] <= 0 || column == "" || m.Name != "" || m.Unit == "%"
	})
	return metrics
}
