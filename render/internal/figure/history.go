package figure

import (
	"math"

	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// outlineOfHistory opens with the answer, and gives each benchmark a timeline, the worst first.
func outlineOfHistory(h *content.History) outline {
	opening := bannerOf(h.Headline, nil, nil)
	opening.title, opening.caution, opening.opens = clean(h.Title), h.Caution, true
	opening.details = append(opening.details, clean(h.Confirm), h.Command)
	o := outline{title: opening.answer(), description: opening.description(), method: h.Method + " Made with benchsig.", experiments: len(h.Timelines)}
	o.sections = []*section{{title: "Summary", parts: func() []part { return []part{opening.part(), timelineKeys()} }}}
	for _, t := range h.Timelines {
		o.sections = append(o.sections, &section{title: clean(t.Name), members: []int{t.Member}, parts: func() []part {
			var lines []string
			for _, c := range t.Changes {
				lines = append(lines, clean(c.Text))
			}
			if len(lines) == 0 {
				lines = []string{clean(t.Headline) + "."}
			}
			return []part{timelinePart(t, len(h.Timelines) > 1), paragraphs(lines)}
		}})
	}
	var notes []string
	for _, note := range h.Notes {
		notes = append(notes, clean(note.String()))
	}
	if len(notes) > 0 {
		o.sections = append(o.sections, &section{title: "Notes", parts: func() []part { return []part{paragraphs(notes)} }})
	}
	return o
}

var (
	levelLine   = stroke(ink, 1.3)
	spikeSymbol = symbol{cross, 2.4, stroke(slate, 1)}
)

func timelineKeys() part {
	keys := legend{pen: tiny, keys: []key{
		{label: "mean of a revision", symbol: solid(circle, 1.8, steel)},
		{label: "fitted level", line: levelLine},
		{label: "worse", line: stroke(worse, 1.3)},
		{label: "better", line: stroke(better, 1.3)},
		{label: "unsettled", line: stroke(muted, 1, 2, 2)},
		{label: "suspects", symbol: solid(square, 4, faded(worse, 0.13))},
		{label: "spike", symbol: spikeSymbol},
		{label: "spike off the scale", symbol: hollow(triangle, 2.4, slate)},
	}}
	return block(keys.height(), func(c *canvas) { keys.draw(c, 0) })
}

// timeline is the plot of one history.
type timeline struct {
	content.Timeline
	revisions []verdict.Revision
	values    gauge
	// from is where the plot starts, and pitch the room of one revision.
	from, pitch float64
}

func timelinePart(of content.Timeline, minor bool) part {
	const top, labelRoom = titleHeight + 10, 14.0
	bottom := top + 190
	if minor {
		bottom = top + 95
	}
	t := timeline{Timeline: of, revisions: of.History.Revisions}
	t.values = newGauge(t.valueAxis(bottom, top))
	t.from = left + max(t.values.width(), 28)
	t.pitch = (right - t.from) / float64(max(1, len(t.revisions)))
	return block(bottom+labelRoom, func(c *canvas) {
		caption := words.Joined(", ", words.Measure(t.Unit, t.Better), words.Count(len(t.revisions), "revision"))
		if t.values.Kind == axis.Log {
			caption += ", log scale"
		}
		c.title(clean(t.Name), caption)
		t.values.drawGrid(c, t.from, right)
		t.values.drawLabels(c, t.from)
		t.drawRevisions(c)
		t.drawChanges(c)
		t.drawFigures(c)
		t.drawLevels(c)
	})
}

// valueAxis leaves off a spike that would flatten all else. It is then drawn at the edge.
func (t timeline) valueAxis(bottom, top float64) axis.Axis {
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
func (t timeline) edge(i int) float64 { return t.from + float64(i)*t.pitch }
func (t timeline) x(i int) float64    { return t.edge(i) + t.pitch/2 }

func (t timeline) drawChanges(c *canvas) {
	var labelled spans
	for _, change := range t.Changes {
		color, x := tone(change.Outcome, change.Effect), (t.x(change.First)+t.x(change.Last))/2
		label := cell(change.Change, words.Change)
		if change.At == "" {
			label = words.Joined(" ", "creep", label)
		} else {
			x = t.edge(change.Index)
			c.rectangle(t.edge(change.First), t.values.To, t.edge(change.Last+1), t.values.From, faded(color, 0.13))
			line := stroke(color, 1.3)
			if change.Outcome != verdict.Significant {
				line = stroke(color, 1, 2, 2)
			}
			c.line(x, t.values.To, x, t.values.From, line)
		}
		labelled.write(c, x, t.values.To-6, label, small.bold().in(color))
	}
}

func (t timeline) drawFigures(c *canvas) {
	dot := solid(circle, min(max(t.pitch/3, 0.7), 1.9), steel)
	for i, r := range t.revisions {
		if math.IsNaN(r.Value) {
			continue
		}
		mark, y := dot, t.values.Place(r.Value)
		if r.Spike {
			mark = spikeSymbol
		}
		if !t.values.Holds(r.Value) {
			mark = hollow(triangle, 2.4, slate)
			if r.Value < t.values.Low {
				mark.shape = wedge
			}
		}
		c.mark(t.x(i), y, mark, clean(r.Name()+": "+words.Number(r.Value)))
	}
}

// drawLevels breaks the line at each step.
func (t timeline) drawLevels(c *canvas) {
	starts := map[int]bool{}
	for _, step := range t.History.Steps {
		starts[step.Index] = true
	}
	var points []drawing.Point
	for i, r := range t.revisions {
		if starts[i] {
			c.polyline(levelLine, points...)
			points = nil
		}
		if math.IsNaN(r.Level) {
			continue
		}
		// A level needs only its ends.
		next := at(t.x(i), t.values.Place(r.Level))
		if n := len(points); n > 1 && points[n-1].Y == next.Y && points[n-2].Y == next.Y {
			points = points[:n-1]
		}
		points = append(points, next)
	}
	c.polyline(levelLine, points...)
}

// drawRevisions names those at the steps, then the ends, then what else has room.
func (t timeline) drawRevisions(c *canvas) {
	const widest, ticks = 110, 6
	c.line(t.from, t.values.From, right, t.values.From, stroke(rule, 0.7))
	var labelled spans
	name := func(i int, p pen) {
		if labelled.write(c, t.x(i), t.values.From+8, p.Fit(clean(t.revisions[i].Name()), widest), p) {
			c.line(t.x(i), t.values.From, t.x(i), t.values.From+2.5, stroke(muted, 0.7))
		}
	}
	for _, change := range t.Changes {
		if change.At != "" {
			name(change.Index, tiny.bold().in(ink))
		}
	}
	for i := 0; i <= ticks && len(t.revisions) > 0; i++ {
		name((i+ticks)%(ticks+1)*(len(t.revisions)-1)/ticks, tiny)
	}
}

// spans are the parts of a line that hold text.
type spans [][2]float64

// write centres text on x, within the page, and reports false where other text is in the way.
func (s *spans) write(c *canvas, x, y float64, text string, p pen) bool {
	const gap = 6
	width := p.Width(text)
	start := min(max(x-width/2, left), right-width)
	for _, taken := range *s {
		if start < taken[1]+gap && taken[0] < start+width+gap {
			return false
		}
	}
	*s = append(*s, [2]float64{start, start + width})
	c.text(start, y, text, p)
	return true
}
