package roles

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Point is an observation in a sheet.
type Point struct {
	found.Observation
	Sheet *Sheet
	// Numbered marks a figure that the text calls a run.
	Numbered bool
	// statistic is what the point holds, and statisticAxis the axis whose label said so.
	statistic     vocab.Statistic
	statisticAxis string
	// derivedAs is the label that calls it a change.
	derivedAs string
	// count is the number of runs that the point's own label gives.
	count int
	// index is its place in its frame.
	index int
	// factor keeps the scale of the unit scaleOf.
	factor  float64
	scaleOf string
	// spreadIsWithinRun is set where its sd was left out for that reason.
	spreadIsWithinRun bool
}

// IsStatistic reports whether the text calls the figure a mean, a median or the like.
func (p *Point) IsStatistic() bool { return p.statistic != vocab.NoStatistic }

// IsExtreme reports whether the text calls the figure a minimum or a maximum.
func (p *Point) IsExtreme() bool { return p.statistic == vocab.Extreme }

// StatedRuns is the number of runs that the point's own label gives, or 0.
func (p *Point) StatedRuns() int { return p.count }

func (p *Point) at(axis string) string {
	for _, facet := range p.Facets {
		if facet.Axis == axis {
			return facet.Value
		}
	}
	return ""
}

// headerOn gives what the point's own table calls an axis, since like tables may call it otherwise.
func (p *Point) headerOn(x *Axis) string {
	at := slices.IndexFunc(p.Facets, func(f found.Facet) bool { return f.Axis == x.ID })
	if at < 0 || x.Name == "" {
		return ""
	}
	return p.Facets[at].Name
}

func (p *Point) set(axis, value string) {
	for i := range p.Facets {
		if p.Facets[i].Axis == axis {
			p.Facets[i].Value = value
		}
	}
}

// keyWithout identifies the point's place on every axis but one.
func (p *Point) keyWithout(axes ...string) string {
	// Gathered on the stack, it costs one allocation.
	key := make([]byte, 0, 256)
	for _, facet := range p.Facets {
		if facet.Value != "" && (len(axes) == 0 || axes[0] != facet.Axis) {
			for _, part := range [...]string{facet.Axis, "=", facet.Value, "\x00"} {
				key = append(key, part...)
			}
		}
	}
	return string(key)
}

func unitBase(unit string) string {
	if parsed, ok := vocab.ParseUnit(unit); ok {
		return parsed.Base
	}
	return strings.ToLower(unit)
}

// mean is the point's typical figure, and NaN if no run of it counts.
func (p *Point) mean() float64 {
	if p.Summary != nil {
		return p.Summary.Mean
	}
	sum, n := 0.0, 0.0
	for _, run := range p.Runs {
		if run.Status == bench.Kept {
			sum, n = sum+run.Value, n+1
		}
	}
	if n == 0 {
		return math.NaN()
	}
	return sum / n
}

// scale turns the point's figures into the base of its unit.
func (p *Point) scale() float64 {
	if p.scaleOf != p.Metric.Unit || p.factor == 0 {
		p.scaleOf, p.factor = p.Metric.Unit, 1
		if unit, ok := vocab.ParseUnit(p.Metric.Unit); ok {
			p.factor = unit.Scale
		}
	}
	return p.factor
}

func (p *Point) level() float64 { return p.mean() * p.scale() }

// Figures counts the point's runs, or its one summary.
func (p *Point) Figures() int { return max(1, len(p.Runs)) }

// Apart is how many times one level is the other, whichever is larger.
func Apart(a, b float64) float64 {
	a, b = math.Abs(a), math.Abs(b)
	if a == b || math.IsNaN(a) || math.IsNaN(b) {
		return 1
	}
	return max(a, b) / max(min(a, b), 1e-300)
}

// measured is what figures must share for a gain in one to show the direction of another. A count and a mean beside it do not.
type measured struct {
	found.Metric
	isStatistic bool
}

func (p *Point) measured() measured { return measured{p.Metric, p.IsStatistic()} }
