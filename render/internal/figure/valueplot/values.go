package valueplot

import (
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/changeplot"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

const (
	swatchWidth = 23.0
	// logSpan is how many times apart values must be to get a log axis.
	logSpan = 20
)

// valuePlot has a row for each variant, on one axis: its runs as dots, its mean
// and sd as bars, or its single figure as a plain mark. Density curves go above
// the rows or, for many variants, in them.
type valuePlot struct {
	Plots
	scale  canvas.XAxis
	legend canvas.Legend
	labels []style.Passage
	// labelLeft leaves room for a sample of each curve's line.
	labelLeft float64
	// curves holds a curve, perhaps empty, for each variant.
	curves []curve
	// overlay is the height of the curves above the rows, or 0.
	overlay float64
	ridges  bool
	// tight sets each row on one line, to keep the section on its page.
	tight bool
	// baselineIndex is that of the baseline among the variants, or -1 where several are pooled.
	baselineIndex int
}

// Values shrinks the overlay or the rows to fit some room, if that is enough to make it fit.
func (x Plots) Values(room float64) layout.Part {
	p := valuePlot{Plots: x}
	if len(x.variants) <= mostOverlaid && slices.ContainsFunc(x.variants, variant.shapely) {
		p.labelLeft = swatchWidth
	}
	p.baselineIndex = slices.IndexFunc(x.variants, func(v variant) bool { return v.IsBaseline && v.Label == x.Baseline })
	plotLeft := p.setLabels()
	p.scale = canvas.NewXAxis(x.valueAxis(plotLeft, canvas.Right-p.gutterWidth()), phrase.Unit(x.Experiment), x.Better)
	p.setCurves()
	p.setLegend()
	part := layout.Part{Foot: canvas.XAxisHeight + p.legend.Height()}
	if part.Rows = p.rowHeights(); !p.ridges && p.overlay == 0 && part.Height(0, len(part.Rows)) > room {
		p.tight = true
		part.Rows = p.rowHeights()
	}
	if room -= part.Height(0, len(part.Rows)); room >= lowestOverlay {
		p.overlay = min(p.overlay, room)
	}
	part.Head = p.overlay
	part.Draw = func(c *canvas.Canvas, from, to int) { p.draw(c, part.Rows[from:to], from) }
	return part
}

func (p *valuePlot) rowHeights() []float64 {
	heights := make([]float64, len(p.labels))
	for i, label := range p.labels {
		heights[i] = max(p.rowHeight(), label.Height()+4, p.gutter(p.variants[i]).Height())
	}
	return heights
}

func (p *valuePlot) rowHeight() float64 {
	switch {
	case p.tight:
		return 15
	case p.ridges:
		return 27
	case len(p.variants) <= 3 && !p.Minor:
		return 34
	default:
		return 22
	}
}

// setLabels wraps the labels, and returns where the plot starts.
func (p *valuePlot) setLabels() float64 {
	widest := style.Tiny.Width("baseline")
	for _, v := range p.variants {
		widest = max(widest, style.Body.Bolded().Width(phrase.Clean(v.Label)))
	}
	width := min(widest, style.WidestLabel)
	for _, v := range p.variants {
		label := style.LabelPen(style.Body.Bolded(), widest).Passage(phrase.Clean(v.Label), width, style.LabelLines)
		if v.IsBaseline {
			label = append(label, style.Line{Content: "baseline", Pen: style.Tiny})
		}
		p.labels = append(p.labels, label)
	}
	return canvas.Left + p.labelLeft + width + 10
}

// gutter gives a variant's figure and its count of runs.
func (p *valuePlot) gutter(v variant) style.Passage {
	figure := style.Line{Content: words.Or(v.center, p.number), Pen: style.Body.Bolded().Aligned(drawing.Right)}
	count := style.Line{Pen: style.Tiny.Aligned(drawing.Right)}
	switch {
	case v.failed > 0:
		count = style.Line{Content: fmt.Sprintf("%d failed", v.failed), Pen: count.Pen.Bolded().In(style.Worse)}
	case p.tight:
		return style.Passage{figure}
	case v.N > 1 && len(v.Runs) > 0 && v.SD != nil && *v.SD == 0:
		count.Content = words.Count(v.N, "equal run")
	case v.N > 0:
		count.Content = words.Count(v.N, "run")
	default:
		return style.Passage{figure}
	}
	return style.Passage{figure, count}
}

func (p *valuePlot) gutterWidth() float64 {
	width := 0.0
	for _, v := range p.variants {
		for _, line := range p.gutter(v) {
			width = max(width, line.Pen.Width(line.Content))
		}
	}
	return width + 20
}

// valueAxis starts at zero for single figures, as nothing says how much of a difference is noise.
func (x Plots) valueAxis(from, to float64) axis.Axis {
	var values, centers axis.Range
	spare := 0.04
	for _, v := range x.variants {
		if v.center != nil {
			centers.Add(*v.center)
		}
		if v.center != nil || len(v.shown) > 0 {
			values.Add(v.extent.Low, v.extent.High)
		}
		// A curve has tails beyond its runs, the longer the fewer they are.
		if v.shapely() {
			spare = max(spare, 0.3*math.Pow(float64(len(v.kept)), -0.2))
		}
	}
	if centers.Spans(logSpan) && values.Low > 0 {
		return axis.New(axis.Log, values, min(spare+0.02, 0.08), from, to)
	}
	if !slices.ContainsFunc(x.variants, func(v variant) bool { return v.center != nil && !v.single() }) {
		values.Add(0)
	}
	scale := axis.New(axis.Linear, values, spare, from, to)
	if values.Low > 0 {
		scale.Low = max(scale.Low, 0)
	}
	return scale
}

var (
	centerPaint   = style.Stroke(style.Ink, 1.2)
	baselinePaint = style.Stroke(style.Muted, 0.7, 2, 2.2)
	failedSymbol  = style.Symbol{Shape: style.Cross, Radius: 2.2, Paint: style.Stroke(style.Worse, 1.2)}
)

func intervalPaint(color drawing.Color) drawing.Paint {
	return style.Stroke(style.Faded(color, 0.45), 5)
}

func (p *valuePlot) setLegend() {
	p.legend.Pen = style.Tiny
	center, level := "mean", words.Level(p.Settings.Alpha)
	if p.Settings.Test == verdict.MannWhitney {
		center = "median"
	}
	for _, v := range p.variants {
		dotted := len(v.shown) > 0 && !v.single()
		p.legend.Add(dotted && !v.thinned(), canvas.Key{Label: "run", Symbol: style.Solid(style.Circle, 2, style.Muted)})
		p.legend.Add(v.thinned(), canvas.Key{Label: "a sample of the runs, with the extremes", Symbol: style.Solid(style.Circle, 1.3, style.Muted)})
		p.legend.Add(dotted, canvas.Key{Label: center, Symbol: style.Symbol{Shape: style.Upright, Radius: 3.5, Paint: centerPaint}})
		summary := len(v.Runs) == 0 && v.SD != nil
		p.legend.Add(summary, canvas.Key{Label: "mean ± sd", Symbol: style.Solid(style.Circle, 2.6, style.Slate), Line: style.Stroke(style.Slate, 0.9)})
		p.legend.Add(summary && v.MeanInterval != nil, canvas.Key{Label: level + " interval of the mean", Line: intervalPaint(style.Slate)})
		p.legend.Add(v.single(), canvas.Key{Label: "single figure: no spread known", Symbol: style.Hollow(style.Diamond, 2.6, style.Slate)})
	}
	for _, v := range p.variants {
		beyond := slices.ContainsFunc(v.shown, func(i int) bool { return !p.scale.Holds(v.Runs[i].Value) })
		p.legend.Add(v.marked > 0, canvas.Key{Label: "marked, left out", Symbol: style.Hollow(style.Circle, 2.2, style.Muted)})
		p.legend.Add(v.failed > 0, canvas.Key{Label: "failed, left out", Symbol: failedSymbol})
		p.legend.Add(beyond, canvas.Key{Label: "off the scale", Symbol: style.Solid(style.PointsRight, 2.4, style.Muted)})
	}
	p.legend.Add(p.baseline() != nil, canvas.Key{Label: "baseline", Line: baselinePaint})
}

// baseline returns the center of the baseline, where it is known.
func (p *valuePlot) baseline() *float64 {
	if p.baselineIndex >= 0 {
		return p.variants[p.baselineIndex].center
	}
	if p.Settings.Test == verdict.MannWhitney || len(p.Comparisons) == 0 {
		return nil
	}
	return changeplot.BaselineMean(changeplot.SeriesByLabel(p.Experiment), p.Comparisons[0])
}

func (p *valuePlot) draw(c *canvas.Canvas, heights []float64, first int) {
	y, bottom := p.overlay, p.overlay+layout.Sum(heights)
	p.scale.DrawGrid(c, min(p.overlay, calloutHeight), bottom)
	if p.overlay > 0 {
		p.drawOverlay(c)
	}
	if center := p.baseline(); center != nil {
		c.Line(p.scale.Place(*center), y, p.scale.Place(*center), bottom, baselinePaint)
	}
	for i, height := range heights {
		p.drawRow(c, first+i, y, height)
		y += height
	}
	p.scale.Draw(c, bottom)
	p.legend.Draw(c, bottom+canvas.XAxisHeight)
}
