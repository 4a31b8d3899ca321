package figure

import (
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// column is a column of figures, with an empty cell where one is unknown.
type column struct {
	name  string
	cells []string
}

func (c column) width(p pen) float64 {
	width := p.Width(c.name)
	for _, cell := range c.cells {
		width = max(width, p.Width(cell))
	}
	return width
}

// cell formats *v, or nothing.
func cell[T any](v *T, format func(T) string) string {
	if v == nil {
		return ""
	}
	return format(*v)
}

func (x experiment) columnNames() []string {
	level := words.Level(x.settings.Alpha)
	ranks := words.RankTestName(x.settings)
	return []string{
		"runs", "mean", "sd", "change", "difference", "shift", level + " interval", "bootstrap " + level,
		words.TTestName(x.settings) + " p", ranks + " p", "adjusted p",
	}
}

// figures returns a cell for each of columnNames. The baseline's comparison is the zero value.
func (x experiment) figures(series verdict.Series, row changeRow) []string {
	runs, difference := "", ""
	if series.N > 0 {
		runs = strconv.Itoa(series.N)
	}
	if row.Change == nil {
		difference = cell(row.Difference, words.Number)
	}
	return []string{
		runs,
		cell(series.Mean, x.number),
		cell(series.SD, func(float64) string { return words.Spread(series) }),
		cell(row.Change, words.Change),
		difference,
		cell(row.Shift, func(s verdict.Shift) string { return words.Change(s.Change) }),
		cell(row.interval, words.Interval),
		cell(row.Bootstrap, func(b verdict.Bootstrap) string { return words.Interval(b.Interval) }),
		cell(row.Welch, func(t verdict.TTest) string { return words.P(t.P) }),
		cell(row.MannWhitney, func(t verdict.RankTest) string { return words.P(t.P) }),
		cell(row.PAdjusted, words.P),
	}
}

// columns returns the columns that have any figure, and which rows are significant.
func (x experiment) columns() (columns []column, significant []bool) {
	for _, name := range x.columnNames() {
		columns = append(columns, column{name: name})
	}
	rows := map[string]changeRow{}
	for _, row := range changeRows(x.Experiment, x.settings, content.Verdicts{}) {
		rows[row.Candidate] = row
	}
	for _, series := range x.Series {
		significant = append(significant, rows[series.Label].Outcome == verdict.Significant)
		for i, figure := range x.figures(series, rows[series.Label]) {
			columns[i].cells = append(columns[i].cells, figure)
		}
	}
	return slices.DeleteFunc(columns, func(c column) bool { return words.Joined("", c.cells...) == "" }), significant
}

// table gives the figures behind the verdicts.
func (x experiment) table() part {
	const rowHeight, leastGap, widestGap = 11.5, 7, 34
	columns, significant := x.columns()
	if len(columns) == 0 || x.minor && !hasSpread(x.Experiment) {
		return part{}
	}
	widths, labelWidth := make([]float64, len(columns)), 0.0
	for i, c := range columns {
		widths[i] = c.width(small.bold())
	}
	for _, series := range x.Series {
		labelWidth = max(labelWidth, small.bold().Width(clean(series.Label)))
	}
	// Figures are never cut short: where they are wide the labels give way, and then the type shrinks.
	gaps := float64(len(columns))
	labelWidth = min(labelWidth, max(fullWidth-sum(widths)-leastGap*gaps, narrowestLabel))
	shrink := min((fullWidth-labelWidth-leastGap*gaps)/sum(widths), 1)
	gap := min((fullWidth-labelWidth-sum(widths)*shrink)/gaps, widestGap)
	plain := small.sized(float64(int(small.Size*shrink*10+1e-6)) / 10)
	layout := part{head: rowHeight + 3, rows: slices.Repeat([]float64{rowHeight}, len(x.Series))}
	drawCells := func(c *canvas, y float64, p pen, text func(column) string) (edge float64) {
		edge = left + labelWidth
		for i, col := range columns {
			edge += gap + widths[i]*shrink
			c.text(edge, y, text(col), p.aligned(drawing.Right))
		}
		return edge
	}
	layout.draw = func(c *canvas, from, to int) {
		edge := drawCells(c, rowHeight/2, plain.in(muted), func(col column) string { return col.name })
		c.line(left, rowHeight+1, edge, rowHeight+1, stroke(rule, 0.6))
		for i := from; i < to; i++ {
			y, p := layout.head+rowHeight*(float64(i-from)+0.5), plain
			p.Bold = significant[i]
			if i%2 == 1 {
				c.rectangle(left-2, y-rowHeight/2, edge+2, y+rowHeight/2, wash)
			}
			c.beside(left, y, p.wrap(clean(x.Series[i].Label), labelWidth, 1))
			drawCells(c, y, p, func(col column) string { return col.cells[i] })
		}
	}
	return layout
}
