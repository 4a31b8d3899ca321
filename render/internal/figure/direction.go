package figure

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

// parts keeps better on one side of each axis. Rows whose direction is unknown get a plot
// of their own, and where the others disagree, those that are better when lower are mirrored.
func (p changePlot) parts() []part {
	var parts []part
	for _, directed := range []bool{true, false} {
		plot := p
		if plot.rows = rowsWhere(p.rows, func(row changeRow) bool { return (row.better != bench.Unknown) == directed }); len(plot.rows) > 0 {
			plot.orient()
			parts = append(parts, plot.part())
		}
	}
	return parts
}

// rowsWhere returns the wanted rows with the headings above them.
func rowsWhere(rows []changeRow, wanted func(changeRow) bool) []changeRow {
	var kept, headings []changeRow
	for _, row := range rows {
		switch {
		case row.light:
			headings = append(slices.DeleteFunc(headings, func(above changeRow) bool { return above.light }), row)
		case row.heading != "":
			headings = []changeRow{row}
		case wanted(row):
			kept, headings = append(append(kept, headings...), row), nil
		}
	}
	return kept
}

func (p *changePlot) orient() {
	has := func(better bench.Direction) bool {
		return slices.ContainsFunc(p.rows, func(row changeRow) bool { return row.better == better })
	}
	switch p.ratios = needRatios(p.rows); {
	case has(bench.Higher):
		p.better, p.mirrored = bench.Higher, has(bench.Lower)
	case has(bench.Lower):
		p.better = bench.Lower
	}
	for i, row := range p.rows {
		if !p.mirrored || row.better != bench.Lower || row.estimate == nil {
			continue
		}
		p.rows[i].estimate = new(p.mirror(*row.estimate))
		if row.interval != nil {
			p.rows[i].interval = &verdict.Interval{Low: p.mirror(row.interval.High), High: p.mirror(row.interval.Low)}
		}
	}
}

// mirror turns -5% into +5% or, on an axis of ratios, a half into twice.
func (p *changePlot) mirror(change float64) float64 {
	const leastRatio = 1e-300
	if p.ratios {
		return 1/max(1+change, leastRatio) - 1
	}
	return -change
}

// needRatios reports whether the changes are too large for percentages, and all have a ratio.
func needRatios(rows []changeRow) bool {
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
