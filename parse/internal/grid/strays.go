package grid

import (
	"cmp"
	"fmt"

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

// countStrays tells each sentence how many like results the prose has that no sentence took. Any may be a further side.
// One that is of its size and follows within a few lines is named in a note.
func countStrays(grids []*Grid, paragraphs []*prose) {
	const reach, farApart = 3, 10
	counts, byRow := map[kind]int{}, map[int]word{}
	for _, p := range paragraphs {
		for i, w := range p.words {
			if p.isFree(i) {
				counts[kindOf(w.Figure.Unit, &p.rows[w.at])]++
				byRow[w.at] = w
			}
		}
	}
	for _, g := range grids {
		rows, first := paragraphs[0].rows, g.Observations[0]
		own := kindOf(first.Metric.Unit, &rows[g.First])
		g.Traits.Strays = counts[own]
		for at := g.Last; at <= g.Last+reach && len(first.Runs) > 0; at++ {
			w, ok := byRow[at]
			if ok && kindOf(w.Figure.Unit, &rows[at]) == own && timesApart(w.Figure, &cells.Figure{Value: first.Runs[0].Value, Unit: first.Metric.Unit}) < farApart {
				g.Notes = append(g.Notes, strayNote(w.Text, rows[at].Number))
				break
			}
		}
	}
}

func strayNote(figure string, line int) bench.Note {
	return bench.Note{
		Kind:   notekind.LeftOut,
		Text:   fmt.Sprintf("Line %d: %.40q is in no comparison, though it may be a further side or case.", line, figure),
		Remedy: "To compare it, put each side and its figure on a line of their own.",
	}
}
