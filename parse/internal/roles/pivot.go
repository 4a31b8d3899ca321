package roles

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// layout gives the axes of a frame their roles.
type layout struct {
	*Frame
	variant *Axis
	// keys are the axes along which workloads differ.
	keys   []*Axis
	scopes []scope
	// slots tells the sheets under one side's heading apart. It is nil where the sides stand inside the sheets.
	slots []int
	// divisible is set where the variant falls into sides and workloads.
	divisible bool
	// unnamed is set where only their order names the sides.
	unnamed bool
}

// pivot sorts the points of a layout into drafts, sheet by sheet.
type pivot struct {
	layout
	drafts []*Draft
	open   map[place]*Draft
	set    int
	// section is the last label that stood above the heading of a side.
	section *heading
	// repeats counts the summaries that each of a tool's files has given for one place.
	repeats map[repeat]int
	// pooled counts the points that joined others as runs, and matched those that have a counterpart.
	pooled, matched int
}

// place is where a point stands on all axes but the variant.
type place struct {
	hash       uint64
	slot, turn int
}

// cell is the points of a sheet that have one place and one variant.
type cell struct {
	place
	code   int32
	points []*Point
}

func (l layout) pivot() *pivot {
	p := &pivot{layout: l, open: make(map[place]*Draft, len(l.Sheets[0].points)/2), repeats: map[repeat]int{}}
	for i := range l.Sheets {
		p.addSheet(i)
	}
	for _, d := range p.drafts {
		d.dropStrays()
		for _, side := range d.Sides {
			if p.pooled += len(side.Points) - 1; len(d.Sides) > 1 {
				p.matched += len(side.Points)
			}
		}
	}
	return p
}

// cellRoom is used again for each sheet and layout of a frame.
type cellRoom struct {
	cells, apart []cell
	known        map[cellKey]int
}

type cellKey struct {
	hash uint64
	code int32
}

// cellsOf gives cells that last until the next call.
func (p *pivot) cellsOf(i int) []cell {
	points, room := p.Sheets[i].points, &p.room
	// To clear a large map for each small sheet would take quadratic time.
	if room.known == nil || len(room.known) > 4*len(points) {
		room.known = make(map[cellKey]int, len(points))
	}
	clear(room.known)
	all := slices.Grow(room.cells[:0], len(points))
	for at, point := range points {
		id := cellKey{uint64(p.metric.of[point.index]), p.variant.of[point.index]}
		if id.code == 0 {
			continue
		}
		for _, x := range p.keys {
			const prime = 1099511628211
			id.hash = (id.hash*prime ^ uint64(x.of[point.index])) * prime
		}
		if known, ok := room.known[id]; ok {
			all[known].points = append(all[known].points, point)
			continue
		}
		c := cell{place{hash: id.hash}, id.code, points[at : at+1 : at+1]}
		if p.slots != nil {
			c.slot = p.slots[i]
		}
		room.known[id], all = len(all), append(all, c)
	}
	room.cells = all
	return room.withCasesApart(p.Sheets[i])
}

// withCasesApart keeps figures that merely share a label from passing for runs.
func (room *cellRoom) withCasesApart(s *Sheet) []cell {
	cells, repeated, total := room.cells, 0, 0
	for _, c := range cells {
		if total += len(c.points); len(c.points) > 1 {
			repeated += len(c.points)
		}
	}
	if repeated == 0 {
		return cells
	}
	// Figures that are cases on one side are so on the others too, if there are as many.
	cases := map[uint64]int{}
	holdsCases := make([]bool, len(cells))
	for i, c := range cells {
		areRuns := len(c.points) == 1 || s.Dictated && c.points[0].Summary == nil || (!s.Tool || 4*repeated >= 3*total || len(cells) < 6) && c.holdsRuns(s, 5*repeated >= 4*total)
		if holdsCases[i] = !areRuns; !areRuns {
			cases[c.hash] = len(c.points)
		}
	}
	all := room.apart[:0]
	for i, c := range cells {
		if !holdsCases[i] && cases[c.hash] != len(c.points) {
			all = append(all, c)
			continue
		}
		for turn := range c.points {
			all = append(all, cell{place{c.hash, c.slot, turn}, c.code, c.points[turn : turn+1 : turn+1]})
		}
	}
	room.apart = all
	return all
}

func (c *cell) holdsRuns(s *Sheet, allRepeat bool) bool {
	first, last := c.points[0], c.points[len(c.points)-1]
	switch {
	case first.Summary != nil && last.Summary != nil:
		return false
	case s.Tool || first.Numbered || last.Numbered || s.Traits.Sampled:
		return true
	}
	levels := make([]float64, 0, len(c.points))
	for _, p := range c.points {
		if level := p.level(); !math.IsNaN(level) {
			levels = append(levels, level)
		}
	}
	if len(levels) < 2 {
		return true
	}
	slices.Sort(levels)
	trim := len(levels) / 4
	apart := Apart(levels[trim], levels[len(levels)-1-trim])
	// A row that recurs between rows with labels of their own belongs to each of those.
	if s.Reader == grid.Table && !allRepeat && last.Line()-first.Line() >= 2*(len(levels)-1) {
		return false
	}
	unlabelled := len(first.Facets) == 0 || s.Reader == grid.Table && first.at(grid.Rows) == "" && first.at(grid.Sections) == ""
	if unlabelled && s.Reader != grid.Arrows {
		return apart <= 3 || levels[len(levels)-1-trim] <= 4*first.Step*first.scale()
	}
	return levels[0] > 0 && (allRepeat || len(levels) > 3) && (apart <= 1.3 || len(levels) > 2 && (apart <= 2 || allRepeat && apart <= 2.5))
}

func (p *pivot) addSheet(i int) {
	cells := p.cellsOf(i)
	byFile := p.comparesToolFiles()
	if !byFile && p.startsSet(i, cells) {
		p.set, p.open = p.set+1, map[place]*Draft{}
	}
	for _, c := range cells {
		if byFile {
			p.freeTurn(&c)
		}
		d := p.open[c.place]
		if d == nil {
			d = newDraft(p.set, c.turn)
			p.drafts, p.open[c.place] = append(p.drafts, d), d
		}
		if side := d.side(c.code); side != nil {
			side.Points = append(side.Points, c.points...)
		} else {
			d.add(&Side{Label: p.variant.Values[c.code-1], Points: c.points, code: c.code})
		}
	}
}

func (p *pivot) lastTurn() int {
	last := 0
	for _, d := range p.drafts {
		last = max(last, d.turn)
	}
	return last
}

// loosened drops the key axes that only describe the variants, and so keep them from meeting.
func (l layout) loosened() (best *pivot, dropped []*Axis) {
	best = l.pivot()
	const mostTried = 6
	for _, x := range slices.Backward(l.keys[max(0, len(l.keys)-mostTried):]) {
		// Files that share some benchmarks simply lack the others.
		if best.matched > 0 && l.comparesToolFiles() {
			break
		}
		if best.matched == len(l.points) || l.Sheets[0].Dictated || len(x.Values) < 2 && x.ID != grid.Remarks && !slices.Contains(x.of, 0) {
			continue
		}
		without := best.layout
		without.keys = slices.DeleteFunc(slices.Clone(without.keys), func(other *Axis) bool { return other == x })
		other := without.pivot()
		// Remarks that most figures meet under name their cases.
		onlyRemarks := x.ID == grid.Remarks && (other.pooled <= best.pooled || 3*best.matched < 2*len(l.points) || slices.Contains(x.of, 0))
		if other.matched > best.matched && (onlyRemarks || other.pooled <= best.pooled && other.lastTurn() == 0 && (2*best.matched < other.matched || !vocab.HasLetter(x.Values[0]) && len(without.keys) > 1)) {
			best, dropped = other, append(dropped, x)
		}
	}
	return best, dropped
}
