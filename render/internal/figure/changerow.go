package figure

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// changeRow is a row of a changePlot: a comparison, a geometric mean, or a heading over those that follow.
type changeRow struct {
	verdict.Comparison
	heading, subheading string
	label, sublabel     string
	verdict, detail     string
	// strong sets the label in bold, and light sets a heading under another.
	strong, light bool
	better        bench.Direction
	// member indexes the experiment that the row shows, and section is where a heading leads.
	member  *int
	section *section
	// estimate and interval are those that the verdict rests on.
	estimate *float64
	interval *verdict.Interval
	// assumed is set where the interval comes from the noise that the user gave.
	assumed bool
	overall bool

	labelText, verdictText passage
	height                 float64
}

// changeRows returns a row for each comparison of an experiment, labelled with its candidate.
func changeRows(e *verdict.Experiment, settings verdict.Settings, verdicts content.Verdicts) []changeRow {
	series := seriesByLabel(e)
	rows := make([]changeRow, len(e.Comparisons))
	for i, c := range e.Comparisons {
		row := changeRow{Comparison: c, label: clean(c.Candidate), verdict: clean(verdicts.Of(&c)), estimate: c.Change, interval: c.Interval, better: e.Better}
		if c.Change == nil && c.Difference != nil && *c.Difference == 0 {
			row.estimate = c.Difference
		}
		if c.Shift != nil {
			row.estimate, row.interval = &c.Shift.Change, c.Shift.Interval
		}
		candidate := series[c.Candidate]
		baseline, unpooled := series[c.Baseline]
		row.assumed = settings.Noise > 0 && (candidate.SD == nil || unpooled && baseline.SD == nil)
		if c.Shift == nil {
			row.detail = beforeAndAfter(e, series, c)
		}
		// Exact counts differ with no test, so their p says nothing.
		if c.PAdjusted != nil && c.Welch != nil {
			row.detail = words.Joined(" · ", row.detail, "adjusted p "+words.P(*c.PAdjusted))
		}
		rows[i] = row
	}
	return rows
}

func seriesByLabel(e *verdict.Experiment) map[string]verdict.Series {
	series := make(map[string]verdict.Series, len(e.Series))
	for _, s := range e.Series {
		series[s.Label] = s
	}
	return series
}

// baselineMean returns the mean that a comparison starts from. That of a pool
// is not in the report, but follows from the difference.
func baselineMean(series map[string]verdict.Series, c verdict.Comparison) *float64 {
	if baseline, unpooled := series[c.Baseline]; unpooled {
		return baseline.Mean
	}
	if after := series[c.Candidate].Mean; after != nil && c.Difference != nil {
		return new(*after - *c.Difference)
	}
	return nil
}

// beforeAndAfter writes the two means, such as "7471.3 → 7440.9 tps".
func beforeAndAfter(e *verdict.Experiment, series map[string]verdict.Series, c verdict.Comparison) string {
	before, after := baselineMean(series, c), series[c.Candidate].Mean
	if before == nil || after == nil {
		return ""
	}
	return words.Number(*before) + " → " + amount(*after, e)
}

// overallRow sets below the mean how the workloads fared.
func overallRow(o verdict.Overall, label string) changeRow {
	row := changeRow{
		Comparison: verdict.Comparison{Outcome: o.Outcome, Effect: o.Effect, Interval: o.Interval},
		label:      label, strong: true, overall: true, estimate: &o.Change, interval: o.Interval, better: o.Better,
	}
	row.verdict, row.detail = clean(o.Verdict), clean(o.Course)
	return row
}

func (r changeRow) color() drawing.Color {
	if r.overall && r.Outcome != verdict.Significant {
		return ink
	}
	return tone(r.Outcome, r.Effect)
}

func (r changeRow) symbol(radius float64) symbol {
	if r.overall {
		return solid(diamond, radius*1.3, r.color())
	}
	return outcomeSymbol(r.Outcome, r.color(), radius)
}

func (r changeRow) whisker(color drawing.Color) drawing.Paint {
	if r.assumed {
		return stroke(color, 1.2, 2, 2.4)
	}
	return stroke(color, 1.6)
}

func (r changeRow) labelPen() pen {
	if r.strong {
		return body.bold()
	}
	return body
}

func (r changeRow) verdictPen() pen {
	if r.overall || r.Outcome == verdict.Significant {
		return body.bold().in(r.color())
	}
	return body
}

func (r changeRow) hint() string {
	interval := ""
	if r.Shift != nil && r.Shift.Interval != nil {
		interval = "interval " + words.Interval(*r.Shift.Interval)
	} else if r.Shift == nil && r.Interval != nil {
		interval = "interval " + words.Interval(*r.Interval)
	}
	return words.Joined("\n", brief(r.label)+": "+r.verdict, interval, r.detail)
}

// set wraps the row's text, and works out its height.
func (r *changeRow) set(widest, verdictWidth float64) {
	if r.heading != "" {
		pen := body.bold()
		if r.light {
			pen = small.in(slate)
		}
		r.labelText = append(pen.wrap(r.heading, fullWidth-pageLabelWidth, 2), tiny.wrap(r.subheading, fullWidth, 2)...)
		r.height = r.labelText.height() + 11
		return
	}
	labelWidth := min(widest, widestLabel)
	r.labelText = labelPen(r.labelPen(), widest).wrap(r.label, labelWidth, labelLines)
	r.labelText = append(r.labelText, tiny.wrap(r.sublabel, labelWidth, 1)...)
	r.verdictText = append(r.verdictPen().wrap(r.verdict, verdictWidth, 3), tiny.wrap(r.detail, verdictWidth, 3)...)
	r.height = max(r.labelText.height(), r.verdictText.height(), 10) + 5
}

func (r changeRow) draw(c *canvas, scale ruler, top float64) {
	if r.heading != "" {
		c.passage(left, top+7, r.labelText)
		if r.section != nil {
			c.pageLabel(top+7+body.leading()/2, r.section)
		}
		c.line(left, top+r.height, right, top+r.height, stroke(rule, 0.6))
		return
	}
	y := top + r.height/2
	if r.overall {
		c.rectangle(left-3, top+0.5, right+3, top+r.height-0.5, faded(slate, 0.06))
	}
	c.beside(left, y, r.labelText)
	c.beside(scale.To+10, y, r.verdictText)
	if r.estimate == nil {
		return
	}
	x := scale.Place(*r.estimate)
	if r.interval == nil {
		c.line(scale.Place(0), y, x, y, stroke(r.color(), 1.1, 0.1, 2.4))
	} else {
		c.line(scale.Place(r.interval.Low), y, scale.Place(r.interval.High), y, r.whisker(r.color()))
		if r.interval.Low < scale.Low {
			c.mark(scale.From, y, solid(pointsLeft, 2.6, r.color()), "")
		}
		if r.interval.High > scale.High {
			c.mark(scale.To, y, solid(pointsRight, 2.6, r.color()), "")
		}
	}
	c.mark(x, y, r.symbol(3), r.hint())
}
