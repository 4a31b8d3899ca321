package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Sheet is a grid in its document.
type Sheet struct {
	*grid.Grid
	Document *Document
	// Notes are the grid's own, and those on its statistics.
	Notes []bench.Note
	// MeanHolds is set where runs reproduce an average that stands with them.
	MeanHolds bool

	points  []*Point
	claims  []grid.Claim
	context *Context
	// gap has the passages since the sheet before it in its stack, the nearest last.
	gap []*outline.Passage
}

// Depth counts the sheet's quote marks.
func (s *Sheet) Depth() int { return s.Document.depthAt(s.First) }

// Place gives the sheet's lines.
func (s *Sheet) Place() Place { return Place{s.Document, s.First, s.Last, s.Reader} }

// Stack is grids of one document that are alike, and so may hold the sides or the workloads of one comparison.
type Stack struct {
	Document *Document
	Grids    []*grid.Grid
	// IsPart marks a stack that was cut out of a larger one.
	IsPart bool
	// above is the first line that may hold its headings.
	above int
	keys  map[string]bool
}

const (
	// A grid looks this many stacks back for its like, and this many lines.
	stacksInReach = 12
	linesInReach  = 200
)

// StacksOf puts each grid on the latest stack that it is like.
func StacksOf(d *Document, grids []*grid.Grid) []*Stack {
	var all []*Stack
	byForm := map[string][]*Stack{}
	for _, g := range grids {
		keys, recent := keysOf(g), byForm[g.Form]
		var home *Stack
		for _, s := range slices.Backward(recent[max(0, len(recent)-stacksInReach):]) {
			if home == nil && s.takes(g, keys) {
				home = s
			}
		}
		if home == nil {
			home = &Stack{Document: d, keys: map[string]bool{}}
			all, byForm[g.Form] = append(all, home), append(recent, home)
		}
		home.Grids = append(home.Grids, g)
		for key := range keys {
			home.keys[key] = true
		}
	}
	return all
}

// This many figures of a grid show what it is like.
const keySample = 200

// keysOf gives what a grid has in common with its like: a table's columns, or a list's labels without their sides.
func keysOf(g *grid.Grid) map[string]bool {
	keys := map[string]bool{}
	if g.Tool || g.Reader == grid.Arrows {
		return map[string]bool{g.Form: true}
	}
	for _, o := range g.Observations[:min(len(g.Observations), keySample)] {
		key := []string{unitBase(o.Metric.Unit)}
		for _, facet := range o.Facets {
			if facet.Axis == grid.Columns || facet.Axis == grid.Rows && g.Reader != grid.Table {
				label, _ := vocab.CutRunNumber(facet.Value)
				_, label = WithoutSide(label)
				// One side may have "lat (msec)" where the other has "lat (usec)".
				if strings.HasSuffix(label, ")") {
					if unit, rest, ok := vocab.CutUnit(label); ok {
						label = rest + " " + unit.Base
					}
				}
				key = append(key, withoutLongNumbers(fold(label)))
			}
		}
		keys[strings.TrimRight(strings.Join(key, "\x00"), "\x00")] = true
	}
	return keys
}

func (s *Stack) takes(g *grid.Grid, keys map[string]bool) bool {
	last, d := s.Grids[len(s.Grids)-1], s.Document
	if g.First <= last.Last && len(d.Lines) > 0 || d.depthAt(g.First) != d.depthAt(last.First) || g.First-last.Last > linesInReach && !g.Tool {
		return false
	}
	shared := 0
	for key := range keys {
		if s.keys[key] {
			shared++
		}
	}
	if shared > 0 && 2*shared >= min(len(keys), len(s.keys)) {
		return true
	}
	a, b := last.Observations[0], g.Observations[0]
	reach := 5
	areSeries := len(a.Runs) > 2 && len(b.Runs) > 2 && len(a.Facets) > 0 && len(b.Facets) > 0 && Apart(a.Runs[0].Value, b.Runs[0].Value) < 3
	// Lines such as "tcp: real 1.2 user 0.9" are alike by their keys, whatever their labels.
	areKeyedAlike := len(keysInLine(g)) > 1 && slices.Equal(keysInLine(last), keysInLine(g))
	isFurtherItem := g.First == g.Last && opensLike(a, b) && opensLike(last.Observations[len(last.Observations)-1], b)
	if areSeries || areKeyedAlike || isFurtherItem {
		reach = 12
	}
	if g.Reader != grid.List || g.First-last.Last > reach {
		return false
	}
	if unitBase(a.Metric.Unit) != unitBase(b.Metric.Unit) {
		return false
	}
	oneLineEach := g.First == g.Last && last.First == last.Last
	// One line that a blank sets off below several is a remark on them.
	if g.First == g.Last && last.Last > last.First+1 && len(b.Facets) > 0 && !vocab.LeanOf(b.Facets[0].Value).Strong() && !areKeyedAlike && !isFurtherItem {
		return false
	}
	return areKeyedAlike || isFurtherItem && a.Metric.Unit != "" || oneLineEach && (a.Metric.Unit != "" || areSeries) || len(d.passages().Between(last.Last, g.First, d.depthAt(g.First))) == 0 && g.First-last.Last <= 2 && len(a.Facets) == len(b.Facets)
}

// Without gives the stack of the grids that are left, or nil.
func (s *Stack) Without(taken func(*grid.Grid) bool) *Stack {
	if left := slices.DeleteFunc(slices.Clone(s.Grids), taken); len(left) > 0 {
		return &Stack{Document: s.Document, Grids: left}
	}
	return nil
}

func (s *Stack) sheets() []*Sheet {
	sheets := make([]*Sheet, len(s.Grids))
	above := s.above - 1
	for i, g := range s.Grids {
		sheet := &Sheet{Grid: g, Document: s.Document, Notes: slices.Clone(g.Notes), claims: slices.Clip(g.Claims)}
		if len(s.Document.Lines) > 0 && len(s.Grids) > 1 {
			sheet.gap = withoutClosedHeadings(withoutClosedItems(s.Document.passages().Between(above, g.First, sheet.Depth())))
			if i > 0 {
				sheet.gap = withoutTrailing(sheet.gap, above, s.Document.Lines)
			} else {
				sheet.gap = withoutClosedSides(sheet.gap)
			}
		}
		if g.Caption != "" {
			sheet.gap = append(sheet.gap, outline.Caption(g.Caption, g.First, sheet.Depth()))
		}
		sheets[i], above = sheet, g.Last
	}
	return sheets
}

// keysInLine gives the keys of the figures on a list's first line.
func keysInLine(g *grid.Grid) []string {
	var keys []string
	first := Point{Observation: g.Observations[0]}
	for _, o := range g.Observations[:min(len(g.Observations), keySample)] {
		if p := (Point{Observation: o}); p.Line() == first.Line() && p.at(grid.Columns) != "" && p.at(grid.Rows) != "" {
			keys = append(keys, p.at(grid.Columns))
		}
	}
	return keys
}

// Parts gives each grid, and each two that follow each other, as a stack of their own. Like grids need not be of one matter.
func (s *Stack) Parts() []*Stack {
	const most = 12
	var parts []*Stack
	for i := 0; i < len(s.Grids) && len(s.Grids) <= most; i++ {
		for end := i + 1; end <= min(i+2, len(s.Grids)) && end-i < len(s.Grids); end++ {
			parts = append(parts, &Stack{Document: s.Document, Grids: s.Grids[i:end], IsPart: true, above: s.lineAbove(i)})
		}
	}
	return parts
}

func (s *Stack) lineAbove(grid int) int {
	if grid == 0 {
		return s.above
	}
	return s.Grids[grid-1].Last + 1
}

// withoutLongNumbers drops the counts and the times of day that an output prints in its labels.
func withoutLongNumbers(label string) string {
	if !vocab.HasDigit(label) {
		return label
	}
	return strings.Join(slices.DeleteFunc(strings.Fields(label), func(word string) bool {
		word = strings.Trim(word, "[](),")
		return len(word) > 2 && !vocab.HasLetter(word)
	}), " ")
}

// withoutTrailing drops the lines that end the output above, where a blank line and a heading follow them.
func withoutTrailing(gap []*outline.Passage, above int, text []lines.Line) []*outline.Passage {
	n := 0
	for ; n < len(gap) && gap[n].First == above+1 && !gap[n].Leads && gap[n].Kind != outline.Command && gap[n].Kind != outline.Marked; n++ {
		above = gap[n].Last
	}
	if n == 0 || n == len(gap) || !text[above+1].Blank() {
		return gap
	}
	// The name of a side heads what follows, unless it is set in further than the next heading.
	if gap[n-1].Lean().Strong() && lines.Indent(text[above].Text) <= lines.Indent(text[gap[n].First].Text) {
		return gap
	}
	return gap[n:]
}

// withoutClosedItems drops the numbered headings of other figures, which a later item has ended.
func withoutClosedItems(gap []*outline.Passage) []*outline.Passage {
	lastStretch := map[string]int{}
	for _, p := range gap {
		if p.IsNumbered() {
			lastStretch[p.Style] = max(lastStretch[p.Style], p.Stretch)
		}
	}
	if len(lastStretch) == 0 {
		return slices.Clip(gap)
	}
	return slices.DeleteFunc(slices.Clone(gap), func(p *outline.Passage) bool {
		return p.IsNumbered() && lastStretch[p.Style] > p.Stretch && !p.Lean().Strong()
	})
}

// opensLike reports whether the labels of two figures have several words, and the same first.
func opensLike(a, b found.Observation) bool {
	x, _, several := strings.Cut((&Point{Observation: a}).at(grid.Rows), " ")
	y, _, _ := strings.Cut((&Point{Observation: b}).at(grid.Rows), " ")
	return several && x == y
}

// withoutClosedHeadings drops the footers, and the headings that stand alone over other figures and are set like the nearest.
func withoutClosedHeadings(gap []*outline.Passage) []*outline.Passage {
	var kept []*outline.Passage
	for i, p := range gap {
		nearest := gap[len(gap)-1]
		isAlone := p.Stretch < nearest.Stretch && gap[i+1].Stretch > p.Stretch && (i == 0 || gap[i-1].Stretch < p.Stretch)
		isSibling := isAlone && p.Kind == outline.Marked && nearest.Kind == p.Kind && nearest.Style == p.Style && p.Lean() == vocab.Neither && nearest.Lean() == vocab.Neither
		if !p.Foots && !isSibling {
			kept = append(kept, p)
		}
	}
	return kept
}

// withoutClosedSides drops the "After:" of other figures above a first sheet that has its own "Before:".
// It would else stand above all sheets, and so name none.
func withoutClosedSides(gap []*outline.Passage) []*outline.Passage {
	namesSide := func(p *outline.Passage) bool { return p.Kind < outline.Command && p.Lean().Strong() }
	own := slices.IndexFunc(gap, func(p *outline.Passage) bool { return p.Stretch == gap[len(gap)-1].Stretch })
	side := slices.IndexFunc(gap[max(own, 0):], namesSide)
	if own < 1 || side < 0 {
		return gap
	}
	isOpposed := func(p *outline.Passage) bool { return namesSide(p) && p.Lean()*gap[own+side].Lean() < 0 }
	return append(slices.DeleteFunc(slices.Clone(gap[:own]), isOpposed), gap[own:]...)
}
