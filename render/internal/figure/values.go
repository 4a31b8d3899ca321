package figure

import (
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

const (
	widestLabel = 150.0
	swatchWidth = 23.0
	labelLines  = 5
	// logSpan is how many times apart values must be to get a log axis.
	logSpan = 20
)

// valuePlot has a row for each variant, on one axis: its runs as dots, its mean
// and sd as bars, or its single figure as a plain mark. Density curves go above
// the rows or, for many variants, in them.
type valuePlot struct {
	experiment
	ruler  ruler
	legend legend
	labels []passage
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

// values shrinks the overlay or the rows to fit some room, if that is enough to make it fit.
func (x experiment) values(room float64) part {
	p := valuePlot{experiment: x}
	if len(x.variants) <= mostOverlaid && slices.ContainsFunc(x.variants, variant.shapely) {
		p.labelLeft = swatchWidth
	}
	p.baselineIndex = slices.IndexFunc(x.variants, func(v variant) bool { return v.IsBaseline && v.Label == x.Baseline })
	plotLeft := p.setLabels()
	p.ruler = newRuler(x.valueAxis(plotLeft, right-p.gutterWidth()), unitOf(x.Experiment), x.Better)
	p.setCurves()
	p.setLegend()
	layout := part{foot: rulerHeight + p.legend.height()}
	if layout.rows = p.rowHeights(); !p.ridges && p.overlay == 0 && layout.height(0, len(layout.rows)) > room {
		p.tight = true
		layout.rows = p.rowHeights()
	}
	if room -= layout.height(0, len(layout.rows)); room >= lowestOverlay {
		p.overlay = min(p.overlay, room)
	}
	layout.head = p.overlay
	layout.draw = func(c *canvas, from, to int) { p.draw(c, layout.rows[from:to], from) }
	return layout
}

func (p *valuePlot) rowHeights() []float64 {
	heights := make([]float64, len(p.labels))
	for i, label := range p.labels {
		heights[i] = max(p.rowHeight(), label.height()+4, p.gutter(p.variants[i]).height())
	}
	return heights
}

func (p *valuePlot) rowHeight() float64 {
	switch {
	case p.tight:
		return 15
	case p.ridges:
		return 27
	case len(p.variants) <= 3 && !p.minor:
		return 34
	default:
		return 22
	}
}

// setLabels wraps the labels, and returns where the plot starts.
func (p *valuePlot) setLabels() float64 {
	widest := tiny.Width("baseline")
	for _, v := range p.variants {
		widest = max(widest, body.bold().Width(clean(v.Label)))
	}
	width := min(widest, widestLabel)
	for _, v := range p.variants {
		label := labelPen(body.bold(), widest).wrap(clean(v.Label), width, labelLines)
		if v.IsBaseline {
			label = append(label, passageLine{"baseline", tiny})
		}
		p.labels = append(p.labels, label)
	}
	return left + p.labelLeft + width + 10
}

// labelPen sets all the labels of a plot smaller where the widest is very long.
func labelPen(p pen, widest float64) pen {
	if widest > 2*widestLabel {
		return small.sized(7.5)
	}
	return p
}

// gutter gives a variant's figure and its count of runs.
func (p *valuePlot) gutter(v variant) passage {
	figure := passageLine{words.Or(v.center, p.number), body.bold().aligned(drawing.Right)}
	count := passageLine{"", tiny.aligned(drawing.Right)}
	switch {
	case v.failed > 0:
		count = passageLine{fmt.Sprintf("%d failed", v.failed), count.pen.bold().in(worse)}
	case p.tight:
		return passage{figure}
	case v.N > 1 && len(v.Runs) > 0 && v.SD != nil && *v.SD == 0:
		count.content = words.Count(v.N, "equal run")
	case v.N > 0:
		count.content = words.Count(v.N, "run")
	default:
		return passage{figure}
	}
	return passage{figure, count}
}

func (p *valuePlot) gutterWidth() float64 {
	width := 0.0
	for _, v := range p.variants {
		for _, line := range p.gutter(v) {
			width = max(width, line.pen.Width(line.content))
		}
	}
	return width + 20
}

// valueAxis starts at zero for single figures, as nothing says how much of a difference is noise.
func (x experiment) valueAxis(from, to float64) axis.Axis {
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
	centerPaint   = stroke(ink, 1.2)
	baselinePaint = stroke(muted, 0.7, 2, 2.2)
	failedSymbol  = symbol{cross, 2.2, stroke(worse, 1.2)}
)

func intervalPaint(color drawing.Color) drawing.Paint { return stroke(faded(color, 0.45), 5) }

func (p *valuePlot) setLegend() {
	p.legend.pen = tiny
	center, level := "mean", words.Level(p.settings.Alpha)
	if p.settings.Test == verdict.MannWhitney {
		center = "median"
	}
	for _, v := range p.variants {
		dotted := len(v.shown) > 0 && !v.single()
		p.legend.add(dotted && !v.thinned(), key{label: "run", symbol: solid(circle, 2, muted)})
		p.legend.add(v.thinned(), key{label: "a sample of the runs, with the extremes", symbol: solid(circle, 1.3, muted)})
		p.legend.add(dotted, key{label: center, symbol: symbol{upright, 3.5, centerPaint}})
		summary := len(v.Runs) == 0 && v.SD != nil
		p.legend.add(summary, key{label: "mean ± sd", symbol: solid(circle, 2.6, slate), line: stroke(slate, 0.9)})
		p.legend.add(summary && v.MeanInterval != nil, key{label: level + " interval of the mean", line: intervalPaint(slate)})
		p.legend.add(v.single(), key{label: "single figure: no spread known", symbol: hollow(diamond, 2.6, slate)})
	}
	for _, v := range p.variants {
		beyond := slices.ContainsFunc(v.shown, func(i int) bool { return !p.ruler.Holds(v.Runs[i].Value) })
		p.legend.add(v.marked > 0, key{label: "marked, left out", symbol: hollow(circle, 2.2, muted)})
		p.legend.add(v.failed > 0, key{label: "failed, left out", symbol: failedSymbol})
		p.legend.add(beyond, key{label: "off the scale", symbol: solid(pointsRight, 2.4, muted)})
	}
	p.legend.add(p.baseline() != nil, key{label: "baseline", line: baselinePaint})
}

// baseline returns the center of the baseline, where it is known.
func (p *valuePlot) baseline() *float64 {
	if p.baselineIndex >= 0 {
		return p.variants[p.baselineIndex].center
	}
	if p.settings.Test == verdict.MannWhitney || len(p.Comparisons) == 0 {
		return nil
	}
	return baselineMean(seriesByLabel(p.Experiment), p.Comparisons[0])
}

func (p *valuePlot) draw(c *canvas, heights []float64, first int) {
	y, bottom := p.overlay, p.overlay+sum(heights)
	p.ruler.drawGrid(c, min(p.overlay, calloutHeight), bottom)
	if p.overlay > 0 {
		p.drawOverlay(c)
	}
	if center := p.baseline(); center != nil {
		c.line(p.ruler.Place(*center), y, p.ruler.Place(*center), bottom, baselinePaint)
	}
	for i, height := range heights {
		p.drawRow(c, first+i, y, height)
		y += height
	}
	p.ruler.draw(c, bottom)
	p.legend.draw(c, bottom+rulerHeight)
}
