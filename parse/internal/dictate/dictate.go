// Package dictate reads the figures that the user points to with --columns or --pattern.
// It takes the place of the known tools and of the cutters, and guesses at no label.
package dictate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Reader finds figures as the user describes them.
type Reader interface {
	// Read gives the blocks in some lines and, where they fall short, the line that came nearest.
	Read(text []lines.Line) ([]found.Block, *Miss)
}

// Miss says why no line gave a figure.
type Miss struct {
	// At indexes the line that came nearest, or is -1. Of two misses, the one with more Nearness is told.
	At, Nearness   int
	Reason, Remedy string
}

// The names of the roles that a column or a group can have.
const (
	value    = "value"
	variant  = "variant"
	workload = "workload"
	metric   = "metric"
	unit     = "unit"
	sd       = "sd"
	count    = "n"
)

// entry is the texts that make one measurement.
type entry struct {
	// at indexes its line.
	at    int
	texts map[string]string
}

// isReadable passes over the lines that are not picked, and those of a diff.
func isReadable(line lines.Line) bool {
	return !line.Unpicked && !line.Blank() && line.Aside != lines.Diff
}

// blocksOf reads the entries' figures in one style. A new block starts wherever parts says so of two neighbours.
func blocksOf(reader string, text []lines.Line, entries []entry, parts func(above, below int) bool) []found.Block {
	var figures []string
	for _, e := range entries {
		figures = append(figures, e.texts[value], e.texts[sd])
	}
	style := cells.StyleOf(figures...)
	var blocks []found.Block
	for _, e := range entries {
		o, err := e.observe(text[e.at].Number, style)
		if len(blocks) == 0 || err == nil && len(blocks[len(blocks)-1].Observations) > 0 && parts(blocks[len(blocks)-1].Last, e.at) {
			blocks = append(blocks, found.Block{Reader: reader, Tool: true, Dictated: true})
		}
		block := &blocks[len(blocks)-1]
		if err == nil {
			if block.Last = e.at; len(block.Observations) == 0 {
				block.First = e.at
			}
			block.Observations = append(block.Observations, o)
		} else {
			block.Notes = append(block.Notes, bench.Note{
				Kind: notekind.UnreadableFigure, Remedy: "Correct it, if it is a result.",
				Text: fmt.Sprintf("Line %d: %v, so it is left out.", text[e.at].Number, err),
			})
		}
	}
	shareUnits(blocks)
	return blocks
}

// shareUnits gives a failure, or a figure without a unit, the unit of its metric, if that has only one kind.
func shareUnits(blocks []found.Block) {
	units, mixed := map[string]string{}, map[string]bool{}
	for _, block := range blocks {
		for _, o := range block.Observations {
			name := o.Metric.Name
			mixed[name] = mixed[name] || o.Metric.Unit == "%"
			units[name] = cmp.Or(units[name], o.Metric.Unit)
			_, alike := vocab.Conversion(cmp.Or(o.Metric.Unit, units[name]), units[name])
			mixed[name] = mixed[name] || !alike
		}
	}
	for _, block := range blocks {
		for i, o := range block.Observations {
			if o.Metric.Unit == "" && !mixed[o.Metric.Name] {
				block.Observations[i].Metric.Unit = units[o.Metric.Name]
			}
		}
	}
}

// wordsBetween reports whether a line with words stands between two, which may then be a heading.
func wordsBetween(text []lines.Line) func(above, below int) bool {
	return func(above, below int) bool {
		return below > above && slices.ContainsFunc(text[above+1:below], func(l lines.Line) bool { return vocab.HasLetter(l.Text) || vocab.HasDigit(l.Text) })
	}
}

func hasFigures(blocks []found.Block) bool {
	return slices.ContainsFunc(blocks, func(b found.Block) bool { return len(b.Observations) > 0 })
}
