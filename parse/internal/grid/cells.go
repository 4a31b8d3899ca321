package grid

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

func (g *Grid) observeCell(row *region.Row, facets []found.Facet, f field) {
	switch {
	case f.isFailure():
		g.Observations = append(g.Observations, found.Observation{Facets: facets, Runs: []bench.Run{newRun(math.NaN(), row.Number, f.text)}})
		return
	case f.changed:
		g.Traits.Directed = true
		g.addSide(row, facets, Before, f.figures[0], unitOf(f.figures))
		g.addSide(row, facets, After, f.figures[1], unitOf(f.figures))
		return
	case !f.isFigure():
		if isMistyped(f.text) {
			g.Notes = append(g.Notes, unreadableNote(f.text, row.Number))
		}
		return
	}
	// The other end of "2.3 - 2.4" has no role.
	if end, ok := strings.CutPrefix(f.remark, "- "); ok && end[0]-'0' <= 9 {
		g.Traits.Unused++
	}
	for _, figures := range byUnit(f.figures) {
		if first := figures[0]; first.IsChange() && (first.Signed || first.Unit == "x" || first != f.figures[0]) {
			g.Claims = append(g.Claims, newClaim(first, f.text, row.Number, f.remark))
			continue
		}
		g.observe(row, facets, figures, f.remark)
		if metric := &g.Observations[len(g.Observations)-1].Metric; f.key != "" {
			unit, _ := vocab.ParseUnit(f.key)
			if metric.Name = f.key; metric.Unit == "" && unit.Base != "" {
				metric.Unit = f.key
			}
		}
	}
}

// observeParts adds the figures of "0.41 / 24k" under the names of a legend such as "time / rate", in a label or above the table.
func (g *Grid) observeParts(row *region.Row, facets []found.Facet, f field, above string) {
	var names []string
	for i := range facets {
		if parts, rest := slashedNames(facets[i].Value, len(f.figures)); parts != nil {
			names, facets[i].Value = parts, rest
		}
	}
	if names == nil {
		names = legendOf(above, "/", len(f.figures))
	}
	for i, figure := range f.figures {
		part := found.Facet{Axis: Parts, Value: fmt.Sprint("part ", i+1), Role: found.Workload}
		if names != nil {
			part = found.Facet{Axis: Parts, Value: tidyLabel(names[i])}
		}
		g.observe(row, append(slices.Clip(facets), part), []*cells.Figure{figure}, "")
	}
}

// byUnit cuts figures into stretches of one kind. A figure without a unit goes with its neighbours.
func byUnit(figures []*cells.Figure) [][]*cells.Figure {
	var all [][]*cells.Figure
	start, unit := 0, ""
	for i, figure := range figures {
		if _, alike := vocab.Conversion(figure.Unit, unit); i > start && (!alike && unit != "" && figure.Unit != "" || figure.IsChange() != figures[i-1].IsChange()) {
			all, start = append(all, figures[start:i]), i
		}
		if figure.Unit != "" {
			unit = figure.Unit
		}
	}
	return append(all, figures[start:])
}

// ReadCell reads a text that is known to hold a result: a run, several, a mean with its spread, or a failure.
func ReadCell(text string, line int, style cells.Style) (found.Observation, bool) {
	// Where a result is expected, the "m" of "20m" can only be minutes.
	if minutes, ok := strings.CutSuffix(text, "m"); ok && minutes != "" && strings.Trim(minutes, "0123456789.") == "" {
		text += "in"
	}
	row := &region.Row{Line: lines.Line{Text: text, Number: line}, Tokens: region.Tokenize(text, style), Style: style}
	if vocab.IsOnlyFailure(text) {
		return found.Observation{Runs: []bench.Run{newRun(math.NaN(), line, text)}}, true
	}
	var figures []*cells.Figure
	for i, token := range row.Tokens {
		if token.Figure != nil && (i == 0 || !token.Figure.IsChange()) {
			figures = append(figures, token.Figure)
		} else if len(figures) == 0 || token.Text != "," && token.Text != ";" {
			break
		}
	}
	if len(figures) == 0 {
		return found.Observation{}, false
	}
	last := slices.IndexFunc(row.Tokens, func(t region.Token) bool { return t.Figure == figures[len(figures)-1] })
	var g Grid
	g.observe(row, nil, figures, row.Span(last+1, len(row.Tokens)-1))
	return g.Observations[0], true
}
