package build

import (
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// series pools the points of one variant, in the given unit. An average that stands apart from its runs is not one more.
func (b *builder) series(points []*roles.Point, unit string) bench.Series {
	if runs := slices.DeleteFunc(slices.Clone(points), (*roles.Point).IsStatistic); len(runs) > 0 {
		points = runs
	}
	first := points[0]
	series := bench.Series{Source: first.Sheet.Document.Source}
	var summary *roles.Point
	// The means of numbered runs vary as runs do, whatever the spread within each.
	areRuns := len(points) > 1 && !slices.ContainsFunc(points, func(p *roles.Point) bool { return p.Summary == nil || !p.Numbered && !b.CountsRuns })
	for _, p := range points {
		factor, _ := vocab.Conversion(p.Metric.Unit, unit)
		if p.Step > 0 && (series.Step == 0 || p.Step*factor < series.Step) {
			series.Step = p.Step * factor
		}
		switch {
		case p.Summary == nil && len(points) == 1 && factor == 1:
			series.Runs = p.Runs
		case p.Summary == nil:
			earlier := len(series.Runs)
			for _, run := range p.Runs {
				run.Value = vocab.Scale(run.Value, factor)
				if run.Process > 0 && earlier > 0 {
					// Each invocation numbers its forks from 1.
					run.Process += series.Runs[earlier-1].Process
				}
				series.Runs = append(series.Runs, run)
			}
		case areRuns:
			series.Runs = append(series.Runs, bench.Run{Value: vocab.Scale(p.Summary.Mean, factor), Line: p.Summary.Line})
		case summary == nil:
			summary = p
		default:
			b.group.Notes = append(b.group.Notes, secondSummaryNote(p, summary))
		}
	}
	switch {
	case summary != nil && len(series.Runs) < 2:
		series.Runs, series.Summary = nil, b.summary(summary, unit)
	case len(series.Runs) == 1 && series.Runs[0].Status == bench.Kept && first.Sheet.Tool && b.isExact(first.Metric.Unit):
		b.noteOnce(exactNote)
		series.Runs, series.Summary = nil, &bench.Summary{Mean: series.Runs[0].Value, SD: new(0.0), N: 1, Basis: bench.ExactSD, Line: series.Runs[0].Line}
	case len(series.Runs) == 1 && (!first.Sheet.Tool || first.Sheet.Dictated) && !first.Numbered && series.Runs[0].Status == bench.Kept:
		// A figure that a person typed may be one run or the mean of many.
		series.Summary = &bench.Summary{Mean: series.Runs[0].Value, Line: series.Runs[0].Line, N: b.runCount(first)}
		series.Runs = nil
		if first.Bracketed != nil && first.Sheet.Around().BracketsHoldSD() {
			factor, _ := vocab.Conversion(first.Metric.Unit, unit)
			series.Summary.SD = new(*first.Bracketed * factor * first.SpreadScale())
		}
	}
	return series
}

func (b *builder) isExact(unit string) bool {
	return slices.ContainsFunc(b.Used, func(s *roles.Sheet) bool { return slices.Contains(s.ExactUnits, unit) })
}

func (b *builder) summary(p *roles.Point, unit string) *bench.Summary {
	factor, _ := vocab.Conversion(p.Metric.Unit, unit)
	summary := *p.Summary
	summary.Mean = vocab.Scale(summary.Mean, factor)
	if summary.N == 0 && p.Spread != found.Unusable {
		summary.N = b.runCount(p)
	}
	if summary.SD == nil {
		return &summary
	}
	if summary.SD = new(*summary.SD * factor); p.Spread == found.Assumed {
		*summary.SD *= p.SpreadScale()
	}
	var named vocab.Statistic
	switch p.Spread {
	case found.Assumed:
		named = p.Sheet.Around().SpreadNamed()
	case found.StandardError:
		named = vocab.StandardError
	case found.Interval:
		named = vocab.OtherSpread
	default:
		return &summary
	}
	switch named {
	case vocab.StandardError:
		if *summary.SD *= math.Sqrt(float64(summary.N)); summary.N == 0 {
			summary.SD = nil
			b.noteOnce(notAnSDNote)
		}
	case vocab.OtherSpread:
		summary.SD = nil
		b.noteOnce(notAnSDNote)
	case vocab.NoStatistic:
		b.noteOnce(assumedSDNote)
	default:
	}
	return &summary
}

func (b *builder) noteOnce(note bench.Note) {
	if !slices.Contains(b.group.Notes[:min(len(b.group.Notes), 8)], note) {
		b.group.Notes = slices.Insert(b.group.Notes, 0, note)
	}
}

func (b *builder) runCount(p *roles.Point) int {
	if b.runs > 0 {
		return b.runs
	}
	n, where := p.StatedRuns(), "the header"
	if n == 0 {
		n, where = p.Sheet.Around().RunCount()
		// So many repeats behind a bare figure are mostly the loop that was timed.
		const loop = 100
		if n >= loop && p.Summary == nil && p.Bracketed == nil && !p.Sheet.Around().SpeaksOfAverage() {
			n = 0
		}
	}
	if n > 0 {
		b.decide("runs", fmt.Sprint(n), where+" says so")
	} else {
		b.decide("runs", "unknown", "the text gives no count; set it with --runs")
	}
	return n
}

// shareRunCount lets a count that the prose gives above the first side hold for the others.
func shareRunCount(series []bench.Series, d *roles.Draft) {
	first := d.First()
	if series[0].Summary == nil || first.Sheet.Tool || first.Summary == nil || first.Summary.N > 0 || first.StatedRuns() > 0 {
		return
	}
	for _, s := range series[1:] {
		if s.Summary != nil && s.Summary.N == 0 && s.Summary.SD != nil {
			s.Summary.N = series[0].Summary.N
		}
	}
}
