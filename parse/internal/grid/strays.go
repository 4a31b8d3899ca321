package grid

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// kind is what the results that might be compared have in common.
type kind struct {
	base  string
	depth int
}

func kindOf(unit string, row *region.Row) kind {
	parsed, _ := vocab.ParseUnit(unit)
	return kind{cmp.Or(parsed.Base, unit), row.Depth}
}

// strays are the results in the prose that no sentence took.
type strays struct {
	counts map[kind]int
	byRow  map[int][]word
}

// countStrays tells each sentence how many like results the prose has that no sentence took. Any may be a further side.
func countStrays(paragraphs []*prose) {
	s := strays{map[kind]int{}, map[int][]word{}}
	for _, p := range paragraphs {
		for i, w := range p.words {
			if !p.isFree(i) {
				continue
			}
			if s.counts[kindOf(w.Figure.Unit, &p.rows[w.at])]++; len(s.byRow[w.at]) < mostClauses {
				s.byRow[w.at] = append(s.byRow[w.at], w)
			}
		}
	}
	for _, p := range paragraphs {
		for i, g := range p.grids {
			s.tell(g, p.joined[i])
		}
	}
}

// tell counts them for one grid, and names in a note one that is of its size and follows within a few lines.
func (s strays) tell(g *Grid, sides []side) {
	const reach, farApart = 3, 10
	first := &cells.Figure{Value: sides[0].figure.Value, Unit: g.Observations[0].Metric.Unit}
	rows := sides[0].rows
	own := kindOf(first.Unit, &rows[g.First])
	like := func(from, to int) (all []word) {
		for at := from; at <= to; at++ {
			for _, w := range s.byRow[at] {
				if kindOf(w.Figure.Unit, &rows[at]) == own && !restates(w.Figure, sides) {
					all = append(all, w)
				}
			}
		}
		return all
	}
	g.Traits.Strays = s.counts[own]
	// A sentence that holds both of its sides is not put in doubt by figures far from it.
	if sides[0].prose == sides[1].prose && sides[0].inSentence(sides[0].i, sides[1].i) {
		g.Traits.Strays = len(like(g.First-reach, g.Last+stepReach))
	}
	for _, w := range like(g.Last, g.Last+reach) {
		if timesApart(w.Figure, first) < farApart {
			g.Notes = append(g.Notes, strayNote(w.Text, rows[w.at].Number))
			return
		}
	}
}

// restates reports whether a figure is, to within its rounding, that of a side or the difference of the first two.
func restates(figure *cells.Figure, sides []side) bool {
	unit := cmp.Or(sides[0].figure.Unit, sides[1].figure.Unit)
	valueOf := func(s side) float64 {
		factor, _ := vocab.Conversion(cmp.Or(s.figure.Unit, unit), figure.Unit)
		return s.figure.Value * factor
	}
	isNear := func(value float64) bool { return math.Abs(value-figure.Value) <= figure.Step/2 }
	return isNear(math.Abs(valueOf(sides[0])-valueOf(sides[1]))) || slices.ContainsFunc(sides, func(s side) bool { return isNear(valueOf(s)) })
}

func strayNote(figure string, line int) bench.Note {
	return bench.Note{
		Kind:   notekind.LeftOut,
		Text:   fmt.Sprintf("Line %d: %.40q is in no comparison, though it may be a further side or case.", line, figure),
		Remedy: "To compare it, put each side and its figure on a line of their own.",
	}
}
