// Package historyplot draws a benchmark across revisions, with its levels and steps.
package historyplot

import (
	"math"

	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

var (
	levelLine   = style.Stroke(style.Ink, 1.3)
	spikeSymbol = style.Symbol{Shape: style.Cross, Radius: 2.4, Paint: style.Stroke(style.Slate, 1)}
)

// Legend explains the marks of all the timelines.
func Legend() layout.Part {
	keys := canvas.Legend{Pen: style.Tiny, Keys: []canvas.Key{
		{Label: "mean of a revision", Symbol: style.Solid(style.Circle, 1.8, style.Steel)},
		{Label: "fitted level", Line: levelLine},
		{Label: "worse", Line: style.Stroke(style.Worse, 1.3)},
		{Label: "better", Line: style.Stroke(style.Better, 1.3)},
		{Label: "unsettled", Line: style.Stroke(style.Muted, 1, 2, 2)},
		{Label: "suspects", Symbol: style.Solid(style.Square, 4, style.Faded(style.Worse, 0.13))},
		{Label: "spike", Symbol: spikeSymbol},
		{Label: "spike off the scale", Symbol: style.Hollow(style.Triangle, 2.4, style.Slate)},
	}}
	return layout.Block(keys.Height(), func(c *canvas.Canvas) { keys.Draw(c, 0) })
}

// plot is the plot of one history.
type plot struct {
	content.Timeline
	revisions []verdict.Revision
	values    canvas.YAxis
	// from is where the plot starts, and pitch the room of one revision.
	from, pitch float64
}

// Part draws one timeline. A minor one is half as tall.
func Part(of content.Timeline, minor bool) layout.Part {
	const top, labelRoom = canvas.TitleHeight + 10, 14.0
	bottom := top + 190
	if minor {
		bottom = top + 95
	}
	t := plot{Timeline: of, revisions: of.History.Revisions}
	t.values = canvas.NewYAxis(t.valueAxis(bottom, top))
	t.from = canvas.Left + max(t.values.Width(), 28)
	t.pitch = (canvas.Right - t.from) / float64(max(1, len(t.revisions)))
	return layout.Block(bottom+labelRoom, func(c *canvas.Canvas) {
		caption := words.Joined(", ", words.Measure(t.Unit, t.Better), words.Count(len(t.revisions), "revision"))
		if t.values.Kind == axis.Log {
			caption += ", log scale"
		}
		c.Title(phrase.Clean(t.Name), caption)
		t.values.DrawGrid(c, t.from, canvas.Right)
		t.values.DrawLabels(c, t.from)
		t.drawRevisions(c)
		t.drawChanges(c)
		t.drawFigures(c)
		t.drawLevels(c)
	})
}

// valueAxis leaves off a spike that would flatten all else. It is then drawn at the edge.
func (t plot) valueAxis(bottom, top float64) axis.Axis {
	var extent axis.Range
	for _, r := range t.revisions {
		if !r.Spike {
			extent.Add(r.Value, r.Level)
		}
	}
	calm := extent
	for _, r := range t.revisions {
		if span := (calm.High - calm.Low) / 2; r.Value >= calm.Low-span && r.Value <= calm.High+span {
			extent.Add(r.Value)
		}
	}
	if extent.Spans(20) {
		return axis.New(axis.Log, extent, 0.06, bottom, top)
	}
	return axis.New(axis.Linear, extent, 0.06, bottom, top)
}

// edge is where a revision's room starts, and x its middle.
func (t plot) edge(i int) float64 { return t.from + float64(i)*t.pitch }
func (t plot) x(i int) float64    { return t.edge(i) + t.pitch/2 }

func (t plot) drawChanges(c *canvas.Canvas) {
	var labelled spans
	for _, change := range t.Changes {
		color, x := style.Tone(change.Outcome, change.Effect), (t.x(change.First)+t.x(change.Last))/2
		label := phrase.OrBlank(change.Change, words.Change)
		if change.At == "" {
			label = words.Joined(" ", "creep", label)
		} else {
			x = t.edge(change.Index)
			c.Rectangle(t.edge(change.First), t.values.To, t.edge(change.Last+1), t.values.From, style.Faded(color, 0.13))
			line := style.Stroke(color, 1.3)
			if change.Outcome != verdict.Significant {
				line = style.Stroke(color, 1, 2, 2)
			}
			c.Line(x, t.values.To, x, t.values.From, line)
		}
		labelled.write(c, x, t.values.To-6, label, style.Small.Bolded().In(color))
	}
}

func (t plot) drawFigures(c *canvas.Canvas) {
	dot := style.Solid(style.Circle, min(max(t.pitch/3, 0.7), 1.9), style.Steel)
	for i, r := range t.revisions {
		if math.IsNaN(r.Value) {
			continue
		}
		mark, y := dot, t.values.Place(r.Value)
		if r.Spike {
			mark = spikeSymbol
		}
		if !t.values.Holds(r.Value) {
			mark = style.Hollow(style.Triangle, 2.4, style.Slate)
			if r.Value < t.values.Low {
				mark.Shape = style.Wedge
			}
		}
		c.Mark(t.x(i), y, mark, phrase.Clean(r.Name()+": "+words.Number(r.Value)))
	}
}

// drawLevels breaks the line at each step.
func (t plot) drawLevels(c *canvas.Canvas) {
	starts := map[int]bool{}
	for _, step := range t.History.Steps {
		starts[step.Index] = true
	}
	var points []drawing.Point
	for i, r := range t.revisions {
		if starts[i] {
			c.Polyline(levelLine, points...)
			points = nil
		}
		if math.IsNaN(r.Level) {
			continue
		}
		// A level needs only its ends.
		next := canvas.At(t.x(i), t.values.Place(r.Level))
		if n := len(points); n > 1 && points[n-1].Y == next.Y && points[n-2].Y == next.Y {
			points = points[:n-1]
		}
		points = append(points, next)
	}
	c.Polyline(levelLine, points...)
}

// drawRevisions names those at the steps, then the ends, then what else has room.
func (t plot) drawRevisions(c *canvas.Canvas) {
	const widest, ticks = 110, 6
	c.Line(t.from, t.values.From, canvas.Right, t.values.From, style.Stroke(style.Rule, 0.7))
	var labelled spans
	name := func(i int, p style.Pen) {
		if labelled.write(c, t.x(i), t.values.From+8, p.Fit(phrase.Clean(t.revisions[i].Name()), widest), p) {
			c.Line(t.x(i), t.values.From, t.x(i), t.values.From+2.5, style.Stroke(style.Muted, 0.7))
		}
	}
	for _, change := range t.Changes {
		if change.At != "" {
			name(change.Index, style.Tiny.Bolded().In(style.Ink))
		}
	}
	for i := 0; i <= ticks && len(t.revisions) > 0; i++ {
		name((i+ticks)%(ticks+1)*(len(t.revisions)-1)/ticks, style.Tiny)
	}
}

// spans are the parts of a line that hold text.
type spans [][2]float64

// write centres text on x, within the page, and reports false where other text is in the way.
func (s *spans) write(c *canvas.Canvas, x, y float64, text string, p style.Pen) bool {
	const gap = 6
	width := p.Width(text)
	start := min(max(x-width/2, canvas.Left), canvas.Right-width)
	for _, taken := range *s {
		if start < taken[1]+gap && taken[0] < start+width+gap {
			return false
		}
	}
	*s = append(*s, [2]float64{start, start + width})
	c.Text(start, y, text, p)
	return true
}
