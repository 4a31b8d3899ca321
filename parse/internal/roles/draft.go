package roles

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Draft is the points that would make one experiment.
type Draft struct {
	Sides []*Side
	// Workload has the headings and labels that tell it from the other drafts.
	Workload []string
	Measure  Measure
	// Baseline indexes Sides.
	Baseline int
	// LeftOut has the single figures that stand among series of runs, and are no side.
	LeftOut []*Side
	// set counts the times that the sides had come round again, and turn the repeats of its labels in one sheet.
	set, turn int
	byCode    map[int32]*Side
	// room spares most drafts the allocation of Sides.
	room [2]*Side
}

func newDraft(set, turn int) *Draft {
	d := &Draft{set: set, turn: turn}
	d.Sides = d.room[:0]
	return d
}

// Side is the points of one variant.
type Side struct {
	Label  string
	Points []*Point
	code   int32
	// level keeps Level, which is asked for every pair of sides and every stated change.
	level float64
}

// First gives the draft's first point.
func (d *Draft) First() *Point { return d.Sides[0].Points[0] }

// Labels gives the labels of its sides.
func (d *Draft) Labels() []string {
	labels := make([]string, len(d.Sides))
	for i, side := range d.Sides {
		labels[i] = side.Label
	}
	return labels
}

// Level is the mean of the side's points, in the base of their unit.
func (s *Side) Level() float64 {
	if s.level != 0 {
		return s.level
	}
	sum, n := 0.0, 0.0
	for _, p := range s.Points {
		if level := p.level(); !math.IsNaN(level) {
			sum, n = sum+level, n+1
		}
	}
	s.level = sum / n
	return s.level
}

// Figures counts the side's runs, or its one summary.
func (s *Side) Figures() int {
	count := 0
	for _, p := range s.Points {
		count += p.Figures()
	}
	return count
}

// Values gives the side's figures that count, in the base of their unit.
func (s *Side) Values() []float64 {
	var values []float64
	for _, p := range s.Points {
		scale := p.scale()
		if p.Summary != nil {
			values = append(values, p.Summary.Mean*scale)
		}
		for _, run := range p.Runs {
			if run.Status == bench.Kept {
				values = append(values, run.Value*scale)
			}
		}
	}
	return values
}

// Step is the finest difference that the side's first or last figure can show, in the base of its unit.
func (s *Side) Step() float64 {
	first, last := s.Points[0], s.Points[len(s.Points)-1]
	return min(first.Step*first.scale(), last.Step*last.scale())
}

// A draft of more sides than this finds them by a map.
const fewSides = 8

func (d *Draft) side(code int32) *Side {
	if d.byCode != nil {
		return d.byCode[code]
	}
	if at := slices.IndexFunc(d.Sides, func(s *Side) bool { return s.code == code }); at >= 0 {
		return d.Sides[at]
	}
	return nil
}

func (d *Draft) add(side *Side) {
	if d.Sides = append(d.Sides, side); d.byCode != nil {
		d.byCode[side.code] = side
	} else if len(d.Sides) > fewSides {
		d.byCode = map[int32]*Side{}
		for _, s := range d.Sides {
			d.byCode[s.code] = s
		}
	}
}

// dropStrays leaves out a lone figure, such as "Kernel: 6.1", among sides that all have runs.
func (d *Draft) dropStrays() {
	if len(d.Sides) < 3 {
		return
	}
	const fewestRuns = 3
	isStray := func(s *Side) bool {
		return s.Figures() == 1 && s.Points[0].Summary == nil && !vocab.LeanOf(s.Label).Strong() && !s.Points[0].Sheet.Tool
	}
	full := 0
	for _, side := range d.Sides {
		if side.Figures() >= fewestRuns {
			full++
		}
	}
	if full >= 2 && 2*full >= len(d.Sides) {
		d.LeftOut = slices.DeleteFunc(slices.Clone(d.Sides), func(s *Side) bool { return !isStray(s) })
		d.Sides = slices.DeleteFunc(d.Sides, isStray)
	}
}

// strayDrafts finds the columns of counts and settings that meet each other only because they stand in a table of named sides.
func (p *pivot) strayDrafts() map[*Draft]bool {
	if p.variant.ID != grid.Columns || len(p.variant.Values) > mostSides || p.Sheets[0].Tool {
		return nil
	}
	leans := Leans(p.variant.Values)
	isSide := map[int32]bool{}
	for _, d := range p.drafts {
		if len(d.Sides) > 1 && slices.ContainsFunc(d.Sides, func(s *Side) bool { return leans[s.code-1].Strong() }) {
			for _, side := range d.Sides {
				isSide[side.code] = true
			}
		}
	}
	strays := map[*Draft]bool{}
	for _, d := range p.drafts {
		strays[d] = len(isSide) > 0 && len(d.Sides) > 1 && !slices.ContainsFunc(d.Sides, func(s *Side) bool { return isSide[s.code] })
	}
	return strays
}
