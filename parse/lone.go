package parse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// LoneSides gives the figures that may be one side of a comparison, as experiments of one series:
// a tool's main figure, or like figures in one row or one column. Quoted ones are left out.
func (e nothingError) LoneSides() *bench.Study {
	study := &bench.Study{Sources: e.study.Sources}
	add := func(d *roles.Document, first int, unit string, runs []bench.Run) {
		if len(runs) > 0 && d.Lines[first].Depth == 0 {
			series := []bench.Series{{Source: d.Source, Runs: runs}}
			study.Experiments = append(study.Experiments, bench.Experiment{Unit: unit, Series: series})
		}
	}
	for _, d := range e.documents {
		for _, block := range d.Blocks {
			if unit, runs := mainFigure(block); len(d.Lines) > 0 {
				add(d, block.First, unit, runs)
			}
		}
	}
	for _, miss := range e.Misses {
		if len(miss.Document.Lines) > 0 && len(miss.Document.Blocks) == 0 {
			unit, runs := runsAt(miss.Place)
			add(miss.Document, miss.First, unit, runs)
		}
	}
	if len(study.Experiments) > 0 && slices.ContainsFunc(e.documents, labelsBothSides) {
		study.Experiments = nil
	}
	return study
}

// labelsBothSides detects lines that start with "Before" and with "After": a comparison that was missed.
func labelsBothSides(d *roles.Document) bool {
	baseline, change := false, false
	for _, line := range d.Lines {
		if label, _, ok := strings.Cut(line.Text, ":"); ok && line.Depth == 0 && line.Aside == "" {
			lean := vocab.LeanOf(label)
			baseline, change = baseline || lean < vocab.Neither, change || lean > vocab.Neither
		}
	}
	return baseline && change
}

func mainFigure(block found.Block) (unit string, runs []bench.Run) {
	at := slices.IndexFunc(block.Observations, func(o found.Observation) bool { return !o.Metric.Secondary })
	if at < 0 {
		return "", nil
	}
	o := block.Observations[at]
	if o.Summary != nil {
		return o.Metric.Unit, []bench.Run{{Value: o.Summary.Mean, Line: o.Summary.Line}}
	}
	return o.Metric.Unit, o.Runs
}

// runsAt returns the figures of a place, if they stand as the runs of one series do: under one label, in one unit and of one size.
func runsAt(place roles.Place) (unit string, runs []bench.Run) {
	const fewest, widest = 3, 1.5
	for _, row := range place.Document.Page().Rows[place.First : place.Last+1] {
		before, labelled := len(runs), false
		for _, token := range row.Tokens {
			switch {
			case !token.Measured:
				labelled = true
			case labelled && len(runs) > 0, unit != "" && token.Figure.Unit != "" && token.Figure.Unit != unit:
				return "", nil
			default:
				runs, labelled = append(runs, bench.Run{Value: token.Figure.Value, Line: row.Number}), false
				unit = cmp.Or(unit, token.Figure.Unit)
			}
		}
		if len(runs) > before+1 && before > 0 {
			return "", nil
		}
	}
	if len(runs) < fewest || slices.ContainsFunc(runs, func(run bench.Run) bool { return roles.Apart(run.Value, runs[0].Value) > widest }) {
		return "", nil
	}
	return unit, runs
}
