package changeplot

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Row is a row of a changePlot: a comparison, a geometric mean, or a heading over those that follow.
type Row struct {
	verdict.Comparison
	Heading, Subheading string
	Label, Sublabel     string
	Wording, Detail     string
	// strong sets the label in bold, and light sets a heading under another.
	strong, light bool
	better        bench.Direction
	// Member indexes the experiment that the row shows, and section is where a heading leads.
	Member  *int
	Section *layout.Section
	// estimate and interval are those that the verdict rests on.
	estimate *float64
	Span     *verdict.Interval
	// assumed is set where the interval comes from the noise that the user gave.
	assumed bool
	overall bool

	labelText, verdictText style.Passage
	height                 float64
}

// RowsOf returns a row for each comparison of an experiment, labelled with its candidate.
func RowsOf(e *verdict.Experiment, settings verdict.Settings, verdicts content.Verdicts) []Row {
	series := SeriesByLabel(e)
	rows := make([]Row, len(e.Comparisons))
	for i, c := range e.Comparisons {
		row := Row{Comparison: c, Label: phrase.Clean(c.Candidate), Wording: phrase.Clean(verdicts.Of(&c)), estimate: c.Change, Span: c.Interval, better: e.Better}
		if c.Change == nil && c.Difference != nil && *c.Difference == 0 {
			row.estimate = c.Difference
		}
		if c.Shift != nil {
			row.estimate, row.Span = &c.Shift.Change, c.Shift.Interval
		}
		candidate := series[c.Candidate]
		baseline, unpooled := series[c.Baseline]
		row.assumed = settings.Noise > 0 && (candidate.SD == nil || unpooled && baseline.SD == nil)
		if c.Shift == nil {
			row.Detail = BeforeAndAfter(e, series, c)
		}
		// Exact counts differ with no test, so their p says nothing.
		if c.PAdjusted != nil && c.Welch != nil {
			row.Detail = words.Joined(" · ", row.Detail, "adjusted p "+words.P(*c.PAdjusted))
		}
		rows[i] = row
	}
	return rows
}

// SeriesByLabel indexes the series of an experiment.
func SeriesByLabel(e *verdict.Experiment) map[string]verdict.Series {
	series := make(map[string]verdict.Series, len(e.Series))
	for _, s := range e.Series {
		series[s.Label] = s
	}
	return series
}

// BaselineMean returns the mean that a comparison starts from. That of a pool
// is not in the report, but follows from the difference.
func BaselineMean(series map[string]verdict.Series, c verdict.Comparison) *float64 {
	if baseline, unpooled := series[c.Baseline]; unpooled {
		return baseline.Mean
	}
	if after := series[c.Candidate].Mean; after != nil && c.Difference != nil {
		return new(*after - *c.Difference)
	}
	return nil
}

// BeforeAndAfter writes the two means, such as "7471.3 → 7440.9 tps".
func BeforeAndAfter(e *verdict.Experiment, series map[string]verdict.Series, c verdict.Comparison) string {
	before, after := BaselineMean(series, c), series[c.Candidate].Mean
	if before == nil || after == nil {
		return ""
	}
	return words.Number(*before) + " → " + phrase.Amount(*after, e)
}

// MeanRow sets below the mean how the workloads fared.
func MeanRow(o verdict.Overall, label string) Row {
	row := Row{
		Comparison: verdict.Comparison{Outcome: o.Outcome, Effect: o.Effect, Interval: o.Interval},
		Label:      label, strong: true, overall: true, estimate: &o.Change, Span: o.Interval, better: o.Better,
	}
	row.Wording, row.Detail = phrase.Clean(o.Verdict), phrase.Clean(o.Course)
	return row
}

func (r Row) color() drawing.Color {
	if r.overall && r.Outcome != verdict.Significant {
		return style.Ink
	}
	return style.Tone(r.Outcome, r.Effect)
}

func (r Row) symbol(radius float64) style.Symbol {
	if r.overall {
		return style.Solid(style.Diamond, radius*1.3, r.color())
	}
	return style.OutcomeSymbol(r.Outcome, r.color(), radius)
}

func (r Row) whisker(color drawing.Color) drawing.Paint {
	if r.assumed {
		return style.Stroke(color, 1.2, 2, 2.4)
	}
	return style.Stroke(color, 1.6)
}

func (r Row) labelPen() style.Pen {
	if r.strong {
		return style.Body.Bolded()
	}
	return style.Body
}

func (r Row) verdictPen() style.Pen {
	if r.overall || r.Outcome == verdict.Significant {
		return style.Body.Bolded().In(r.color())
	}
	return style.Body
}

func (r Row) hint() string {
	interval := ""
	if r.Shift != nil && r.Shift.Interval != nil {
		interval = "interval " + words.Interval(*r.Shift.Interval)
	} else if r.Shift == nil && r.Interval != nil {
		interval = "interval " + words.Interval(*r.Interval)
	}
	return words.Joined("\n", phrase.Brief(r.Label)+": "+r.Wording, interval, r.Detail)
}

// set wraps the row's text, and works out its height.
func (r *Row) set(widest, verdictWidth float64) {
	if r.Heading != "" {
		pen := style.Body.Bolded()
		if r.light {
			pen = style.Small.In(style.Slate)
		}
		r.labelText = append(pen.Passage(r.Heading, canvas.FullWidth-layout.PageLabelWidth, 2), style.Tiny.Passage(r.Subheading, canvas.FullWidth, 2)...)
		r.height = r.labelText.Height() + 11
		return
	}
	labelWidth := min(widest, style.WidestLabel)
	r.labelText = style.LabelPen(r.labelPen(), widest).Passage(r.Label, labelWidth, style.LabelLines)
	r.labelText = append(r.labelText, style.Tiny.Passage(r.Sublabel, labelWidth, 1)...)
	r.verdictText = append(r.verdictPen().Passage(r.Wording, verdictWidth, 3), style.Tiny.Passage(r.Detail, verdictWidth, 3)...)
	r.height = max(r.labelText.Height(), r.verdictText.Height(), 10) + 5
}

func (r Row) draw(c *canvas.Canvas, scale canvas.XAxis, top float64) {
	if r.Heading != "" {
		c.Passage(canvas.Left, top+7, r.labelText)
		if r.Section != nil {
			r.Section.DrawPageLabel(c, top+7+style.Body.Leading()/2)
		}
		c.Line(canvas.Left, top+r.height, canvas.Right, top+r.height, style.Stroke(style.Rule, 0.6))
		return
	}
	y := top + r.height/2
	if r.overall {
		c.Rectangle(canvas.Left-3, top+0.5, canvas.Right+3, top+r.height-0.5, style.Faded(style.Slate, 0.06))
	}
	c.Beside(canvas.Left, y, r.labelText)
	c.Beside(scale.To+10, y, r.verdictText)
	if r.estimate == nil {
		return
	}
	x := scale.Place(*r.estimate)
	if r.Span == nil {
		c.Line(scale.Place(0), y, x, y, style.Stroke(r.color(), 1.1, 0.1, 2.4))
	} else {
		c.Line(scale.Place(r.Span.Low), y, scale.Place(r.Span.High), y, r.whisker(r.color()))
		if r.Span.Low < scale.Low {
			c.Mark(scale.From, y, style.Solid(style.PointsLeft, 2.6, r.color()), "")
		}
		if r.Span.High > scale.High {
			c.Mark(scale.To, y, style.Solid(style.PointsRight, 2.6, r.color()), "")
		}
	}
	c.Mark(x, y, r.symbol(3), r.hint())
}
