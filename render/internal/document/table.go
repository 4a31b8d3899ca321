package document

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Table has a first column of labels, then figures, and perhaps a last column of prose.
type Table struct {
	Columns []Column
	Rows    [][]Cell
	// Above is nil, or has for each row the subheading that starts there, if one does.
	Above []string
}

// lifted returns the table with what its labels share said once, above them.
func (t Table) lifted() Table {
	labels := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		labels[i] = row[0].String()
	}
	var rows []content.Row
	t.Columns[0].Heading, rows = content.Rows(labels)
	for i, row := range rows {
		if t.Rows[i][0] = cell(row.Label); rows[0].Above != "" {
			t.Above = append(t.Above, row.Above)
		}
	}
	return t
}

// Column describes one column of a Table.
type Column struct {
	Heading string
	Kind    Kind
}

// Kind says what a column holds.
type Kind uint8

// The kinds of column.
const (
	Figures Kind = iota
	// Extras are figures that may be dropped where there is no room.
	Extras
	Labels
	Prose
)

// Cell is one or more parts, each of which lines up down its column.
type Cell struct {
	Parts     []string
	Tone      Tone
	isVerdict bool
}

func (c Cell) String() string { return words.Joined(" ", c.Parts...) }

// Tone says how a cell should stand out.
type Tone uint8

// The tones. Notable is a significant change in an unknown direction, and
// Caution a fragile one or a doubt about the reading.
const (
	Plain Tone = iota
	Good
	Bad
	Notable
	Caution
)

func cell(text string) Cell { return Cell{Parts: []string{words.Clean(text)}} }

func verdictCell(text string, c *verdict.Comparison) Cell {
	return Cell{Parts: []string{plain(text)}, Tone: toneOf(c.Outcome, c.Effect), isVerdict: true}
}

func toneOf(outcome verdict.Outcome, effect verdict.Effect) Tone {
	switch {
	case outcome == verdict.Fragile:
		return Caution
	case outcome != verdict.Significant:
		return Plain
	case effect == verdict.Improvement:
		return Good
	case effect == verdict.Regression:
		return Bad
	default:
		return Notable
	}
}

// column is a Column with the way to fill it from rows of type T.
type column[T any] struct {
	heading string
	kind    Kind
	cell    func(T) Cell
}

func figures[T any](heading string, text func(T) string) column[T] {
	return column[T]{heading, Figures, func(row T) Cell { return cell(text(row)) }}
}

// tabulate leaves out the columns in which nothing is known.
func tabulate[T any](rows []T, columns ...column[T]) Table {
	table := Table{Rows: make([][]Cell, len(rows))}
	cells := make([]Cell, len(rows))
	for _, each := range columns {
		known := each.kind == Labels
		for i, row := range rows {
			cells[i] = each.cell(row)
			known = known || slices.ContainsFunc(cells[i].Parts, func(part string) bool { return part != "" && part != words.Unknown })
		}
		if !known {
			continue
		}
		table.Columns = append(table.Columns, Column{Heading: words.Clean(each.heading), Kind: each.kind})
		for i := range rows {
			table.Rows[i] = append(table.Rows[i], cells[i])
		}
	}
	return table
}

// meanFormat returns a format that lines up the decimal points of the experiments' means.
// Means too far apart for that each get their own digits.
func meanFormat(experiments ...*verdict.Experiment) func(float64) string {
	const widestGap = 2
	most, fewest, needed := 0, math.MaxInt, 0
	for _, x := range experiments {
		for _, series := range x.Series {
			if series.Mean == nil || *series.Mean == 0 {
				continue
			}
			decimals := words.Decimals(*series.Mean)
			most, fewest = max(most, decimals), min(fewest, decimals)
			_, fraction, _ := strings.Cut(words.Number(*series.Mean), ".")
			needed = max(needed, len(fraction))
		}
	}
	if most-fewest > widestGap {
		return words.Number
	}
	return func(v float64) string { return words.Fixed(v, needed) }
}
