package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// MayHead reports whether a row is wording, or a line such as "(2) 1.8TB SSD" that passes for a result and heads other figures too.
// Without it, the heading of the section before would seem to hold on.
func (p *Layout) MayHead(i int) bool {
	row := &p.Rows[i]
	return p.wording[i] || row.Kind == Results && (i == 0 || p.Rows[i-1].Kind != Results) && (row.readsAsCaption() || row.IsLegend()) && p.opensOtherFigures(i)
}

func (r *Row) readsAsCaption() bool {
	const fewestWords = 3
	words := 0
	for _, token := range r.Tokens {
		if token.Figure == nil && vocab.HasLetter(token.Text) {
			words++
		}
	}
	isResult := func(f *cells.Figure) bool {
		return f.Spread != nil || f.IsChange() || f.Step < 0.05 || IsSpeed(f.Unit)
	}
	return words >= fewestWords && r.Gutters() == 0 && !strings.Contains(r.Text, ": ") && r.Tokens[0].Text[0] != '[' && !slices.ContainsFunc(r.Measured(), isResult)
}

// opensOtherFigures reports whether a table, a tool's output or the name of a side comes next, with nothing but headings before it.
func (p *Layout) opensOtherFigures(i int) bool {
	const reach = 3
	for range reach {
		if i = nearestFilled(p.Rows, i, 1); i < 0 {
			return false
		}
		switch next := &p.Rows[i]; {
		case next.Kind == Taken:
			return next.Aside == ""
		case next.Kind == Text && (next.Gutters() > 0 || next.leanOfOpening() < 0):
			return true
		case next.Kind != Text:
			return false
		}
	}
	return false
}

// IsLegend detects a line such as "ebizzy, records a second (higher is better)", whose words name no columns and whose numbers are no results.
func (r *Row) IsLegend() bool {
	return r.Gutters() == 0 && strings.Contains(r.Text, "better") && vocab.StatedDirection(vocab.Words(r.Text)) != bench.Unknown &&
		!slices.ContainsFunc(r.Measured(), func(f *cells.Figure) bool { return !f.Whole })
}
