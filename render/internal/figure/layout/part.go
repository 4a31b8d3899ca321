package layout

import (
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/style"
)

// A Part is rows between a head and a foot. It can break across pages between
// rows, and then the head and foot are drawn on each.
type Part struct {
	Head, Foot float64
	Rows       []float64
	// Draw paints the head, rows[from:to] and the foot, downwards from y = 0.
	Draw func(c *canvas.Canvas, from, to int)
	// prose marks notes. Those that follow the part before them take its end along to a new page.
	prose, Follows bool
	Members        []ShownAt
}

// ShownAt is an experiment with the row of a part that shows it.
type ShownAt struct{ Experiment, Row int }

// Block returns a part that cannot break.
func Block(height float64, draw func(c *canvas.Canvas)) Part {
	return Part{Rows: []float64{height}, Draw: func(c *canvas.Canvas, _, _ int) { draw(c) }}
}

// Height is that of Rows[from:to] with the head and the foot.
func (p Part) Height(from, to int) float64 { return p.Head + Sum(p.Rows[from:to]) + p.Foot }

// fitting returns the end of the rows that fit in some room, starting at from.
func (p Part) fitting(from int, room float64) int {
	room -= p.Head + p.Foot
	for to := from; to < len(p.Rows); to++ {
		if room -= p.Rows[to]; room < 0 {
			return to
		}
	}
	return len(p.Rows)
}

// Sum adds up heights or widths.
func Sum(values []float64) float64 {
	total := 0.0
	for _, v := range values {
		total += v
	}
	return total
}

// HeightOf is the room that the parts take, one below the other.
func HeightOf(parts []Part) float64 {
	height := 0.0
	for _, p := range parts {
		if len(p.Rows) > 0 {
			height += p.Height(0, len(p.Rows)) + PartGap
		}
	}
	return height - PartGap
}

// Paragraphs sets each text behind a bullet.
func Paragraphs(texts []string) Part {
	const indent, spacing, longest = 8, 2, 20
	p := Part{prose: true, Follows: true}
	passages := make([]style.Passage, len(texts))
	for i, text := range texts {
		passages[i] = style.Small.In(style.Slate).Passage(text, canvas.FullWidth-indent, longest)
		p.Rows = append(p.Rows, passages[i].Height()+spacing)
	}
	p.Draw = func(c *canvas.Canvas, from, to int) {
		y := 0.0
		for i := from; i < to; i++ {
			c.Mark(canvas.Left+1.5, y+style.Small.Leading()/2+0.5, style.Solid(style.Circle, 1.1, style.Muted), "")
			c.Passage(canvas.Left+indent, y, passages[i])
			y += p.Rows[i]
		}
	}
	return p
}
