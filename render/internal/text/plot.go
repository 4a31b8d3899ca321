package text

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/document"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

const (
	// shades stand for ever more runs in one column of the plot.
	shades = ".:*#"
	// reach is how many standard deviations from its mean a run may stretch the axis.
	reach          = 4
	plotLabelWidth = 24
)

// plotScale maps values to the columns of the plot.
type plotScale struct {
	low, high float64
	columns   int
}

// plot draws the kept runs of each series on one line, over a shared axis.
func (p *printer) plot(series []verdict.Series) {
	if len(series) == 0 {
		return
	}
	labels := make([]string, len(series))
	for i, s := range series {
		labels[i] = s.Label
	}
	rows, labelWidth := arrange(labels, plotLabelWidth)
	x := newPlotScale(series, pageWidth-labelWidth-gap-len("[]"))
	low, high := words.Number(x.low), words.Number(x.high)
	if low == high || low == words.Unknown || math.IsInf(x.high-x.low, 0) {
		return
	}
	counts, tallest := make([][]int, len(series)), 0
	for i, s := range series {
		counts[i] = x.count(s.Runs)
		tallest = max(tallest, slices.Max(counts[i][1:x.columns+1]))
	}
	p.paragraph()
	beyond := false
	for i, s := range series {
		line := x.draw(counts[i], tallest, s.Mean)
		beyond = beyond || strings.ContainsAny(line, "<>")
		p.line(p.label(rows[i], labelWidth) + spaces(gap) + line)
	}
	key, room := "runs .:*#  mean |", x.columns+len("[]")-len(low)-len(high)
	p.line(spaces(labelWidth+gap) + low + padRight(spaces((room-len(key))/2)+key, room) + high)
	if beyond {
		p.wrapped("< and > stand for runs beyond the axis.", spaces(labelWidth+gap), "", document.Plain)
	}
}

func newPlotScale(series []verdict.Series, columns int) plotScale {
	x := plotScale{low: math.Inf(1), high: math.Inf(-1), columns: columns}
	for _, s := range series {
		if s.Mean == nil {
			continue
		}
		x.low, x.high = min(x.low, *s.Mean), max(x.high, *s.Mean)
		for _, run := range s.Runs {
			if run.Status == bench.Kept && s.SD != nil && math.Abs(run.Value-*s.Mean) <= reach**s.SD {
				x.low, x.high = min(x.low, run.Value), max(x.high, run.Value)
			}
		}
	}
	return x
}

// place counts columns from 1; 0 and columns+1 hold what lies beyond the axis.
func (x plotScale) place(v float64) int {
	switch {
	case v > x.high:
		return x.columns + 1
	case v >= x.low:
		return 1 + int(math.Round((v-x.low)/(x.high-x.low)*float64(x.columns-1)))
	default:
		return 0
	}
}

func (x plotScale) count(runs []bench.Run) []int {
	counts := make([]int, x.columns+2)
	for _, run := range runs {
		if run.Status == bench.Kept {
			counts[x.place(run.Value)]++
		}
	}
	return counts
}

func (x plotScale) draw(counts []int, tallest int, mean *float64) string {
	line := []byte("[" + spaces(x.columns) + "]")
	for i, count := range counts {
		switch {
		case count == 0:
		case i == 0:
			line[i] = '<'
		case i > x.columns:
			line[i] = '>'
		default:
			line[i] = shades[(count-1)*len(shades)/max(tallest, len(shades))]
		}
	}
	if mean != nil {
		line[x.place(*mean)] = '|'
	}
	return string(line)
}
