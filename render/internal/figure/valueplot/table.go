package valueplot

import (
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/changeplot"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// column is a column of figures, with an empty cell where one is unknown.
type column struct {
	name  string
	cells []string
}

func (c column) width(p style.Pen) float64 {
	width := p.Width(c.name)
	for _, cell := range c.cells {
		width = max(width, p.Width(cell))
	}
	return width
}

func (x Plots) columnNames() []string {
	level := words.Level(x.Settings.Alpha)
	ranks := words.RankTestName(x.Settings)
	return []string{
		"runs", "mean", "sd", "change", "difference", "shift", level + " interval", "bootstrap " + level,
		words.TTestName(x.Settings) + " p", ranks + " p", "adjusted p",
	}
}

// figures returns a cell for each of columnNames. The baseline's comparison is the zero value.
func (x Plots) figures(series verdict.Series, row changeplot.Row) []string {
	runs, difference := "", ""
	if series.N > 0 {
		runs = strconv.Itoa(series.N)
	}
	if row.Change == nil {
		difference = phrase.OrBlank(row.Difference, words.Number)
	}
	return []string{
		runs,
		phrase.OrBlank(series.Mean, x.number),
		phrase.OrBlank(series.SD, func(float64) string { return words.Spread(series) }),
		phrase.OrBlank(row.Change, words.Change),
		difference,
		phrase.OrBlank(row.Shift, func(s verdict.Shift) string { return words.Change(s.Change) }),
		phrase.OrBlank(row.Span, words.Interval),
		phrase.OrBlank(row.Bootstrap, func(b verdict.Bootstrap) string { return words.Interval(b.Interval) }),
		phrase.OrBlank(row.Welch, func(t verdict.TTest) string { return words.P(t.P) }),
		phrase.OrBlank(row.MannWhitney, func(t verdict.RankTest) string { return words.P(t.P) }),
		phrase.OrBlank(row.PAdjusted, words.P),
	}
}

// columns returns the columns that have any figure, and which rows are significant.
func (x Plots) columns() (columns []column, significant []bool) {
	for _, name := range x.columnNames() {
		columns = append(columns, column{name: name})
	}
	rows := map[string]changeplot.Row{}
	for _, row := range changeplot.RowsOf(x.Experiment, x.Settings, content.Verdicts{}) {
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

// Table gives the figures behind the verdicts. Of untested single figures, the plots say all.
func (x Plots) Table() layout.Part {
	const rowHeight, leastGap, widestGap = 11.5, 7, 34
	columns, significant := x.columns()
	if len(columns) == 0 || !content.HasSpread(x.Experiment) && (x.Minor || x.Settings.Noise == 0) {
		return layout.Part{}
	}
	widths, labelWidth := make([]float64, len(columns)), 0.0
	for i, c := range columns {
		widths[i] = c.width(style.Small.Bolded())
	}
	for _, series := range x.Series {
		labelWidth = max(labelWidth, style.Small.Bolded().Width(phrase.Clean(series.Label)))
	}
	// Figures are never cut short: where they are wide the labels give way, and then the type shrinks.
	gaps := float64(len(columns))
	labelWidth = min(labelWidth, max(canvas.FullWidth-layout.Sum(widths)-leastGap*gaps, style.NarrowestLabel))
	shrink := min((canvas.FullWidth-labelWidth-leastGap*gaps)/layout.Sum(widths), 1)
	gap := min((canvas.FullWidth-labelWidth-layout.Sum(widths)*shrink)/gaps, widestGap)
	plain := style.Small.Sized(float64(int(style.Small.Size*shrink*10+1e-6)) / 10)
	part := layout.Part{Head: rowHeight + 3, Rows: slices.Repeat([]float64{rowHeight}, len(x.Series))}
	drawCells := func(c *canvas.Canvas, y float64, p style.Pen, text func(column) string) (edge float64) {
		edge = canvas.Left + labelWidth
		for i, col := range columns {
			edge += gap + widths[i]*shrink
			c.Text(edge, y, text(col), p.Aligned(drawing.Right))
		}
		return edge
	}
	part.Draw = func(c *canvas.Canvas, from, to int) {
		edge := drawCells(c, rowHeight/2, plain.In(style.Muted), func(col column) string { return col.name })
		c.Line(canvas.Left, rowHeight+1, edge, rowHeight+1, style.Stroke(style.Rule, 0.6))
		for i := from; i < to; i++ {
			y, p := part.Head+rowHeight*(float64(i-from)+0.5), plain
			p.Bold = significant[i]
			if i%2 == 1 {
				c.Rectangle(canvas.Left-2, y-rowHeight/2, edge+2, y+rowHeight/2, style.Wash)
			}
			c.Beside(canvas.Left, y, p.Passage(phrase.Clean(x.Series[i].Label), labelWidth, 1))
			drawCells(c, y, p, func(col column) string { return col.cells[i] })
		}
	}
	return part
}
