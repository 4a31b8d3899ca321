package changeplot

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/verdict"
)

// Parts keeps better on one side of each axis. Rows whose direction is unknown get a plot
// of their own, and where the others disagree, those that are better when lower are mirrored.
func (p Plot) Parts() []layout.Part {
	var parts []layout.Part
	for _, directed := range []bool{true, false} {
		plot := p
		if plot.Rows = rowsWhere(p.Rows, func(row Row) bool { return (row.better != bench.Unknown) == directed }); len(plot.Rows) > 0 {
			plot.orient()
			parts = append(parts, plot.part())
		}
	}
	return parts
}

// rowsWhere returns the wanted rows with the headings above them.
func rowsWhere(rows []Row, wanted func(Row) bool) []Row {
	var kept, headings []Row
	for _, row := range rows {
		switch {
		case row.light:
			headings = append(slices.DeleteFunc(headings, func(above Row) bool { return above.light }), row)
		case row.Heading != "":
			headings = []Row{row}
		case wanted(row):
			kept, headings = append(append(kept, headings...), row), nil
		}
	}
	return kept
}

func (p *Plot) orient() {
	has := func(better bench.Direction) bool {
		return slices.ContainsFunc(p.Rows, func(row Row) bool { return row.better == better })
	}
	switch p.ratios = needRatios(p.Rows); {
	case has(bench.Higher):
		p.better, p.mirrored = bench.Higher, has(bench.Lower)
	case has(bench.Lower):
		p.better = bench.Lower
	}
	for i, row := range p.Rows {
		if !p.mirrored || row.better != bench.Lower || row.estimate == nil {
			continue
		}
		p.Rows[i].estimate = new(p.mirror(*row.estimate))
		if row.Span != nil {
			p.Rows[i].Span = &verdict.Interval{Low: p.mirror(row.Span.High), High: p.mirror(row.Span.Low)}
		}
	}
}

// mirror turns -5% into +5% or, on an axis of ratios, a half into twice.
func (p *Plot) mirror(change float64) float64 {
	const leastRatio = 1e-300
	if p.ratios {
		return 1/max(1+change, leastRatio) - 1
	}
	return -change
}

// needRatios reports whether the changes are too large for percentages, and all have a ratio.
func needRatios(rows []Row) bool {
	large := false
	for _, row := range rows {
		if row.estimate != nil {
			if *row.estimate <= -1 {
				return false
			}
			large = large || *row.estimate >= 1.5 || *row.estimate <= -0.75
		}
	}
	return large
}
