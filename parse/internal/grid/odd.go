package grid

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// isOddRun detects a line among runs that reports a failure, or whose figure is mistyped.
func (l *lister) isOddRun(at, neighbour int) bool {
	row := &l.rows[at]
	if row.Kind != region.Text || len(row.Tokens) == 0 {
		return false
	}
	text, _ := vocab.CutRunNumber(strings.TrimSpace(row.Text))
	if vocab.IsOnlyFailure(text) && !strings.HasSuffix(row.Text, ":") {
		return true
	}
	word, _, _ := strings.Cut(text, " ")
	typed := l.rows[neighbour].Tokens[len(l.rows[neighbour].Tokens)-1].Text
	typed, _, _ = strings.Cut(typed, " ")
	return len(row.Tokens) <= 2 && (strings.EqualFold(word, "nan") || isMistyped(word) && abs(len(word)-len(typed)) <= 1)
}

func (l *lister) addOddRun(row *region.Row) {
	text, _ := vocab.CutRunNumber(strings.TrimSpace(row.Text))
	if vocab.IsOnlyFailure(text) {
		l.Observations = append(l.Observations, found.Observation{Runs: []bench.Run{newRun(math.NaN(), row.Number, text)}})
	} else {
		l.Notes = append(l.Notes, unreadableNote(text, row.Number))
	}
}

// addFailedRun adds "run 3: killed" below "run 2: 95 s", and reports whether the row is such a line.
func (l *lister) addFailedRun(row *region.Row) bool {
	label, outcome, _ := strings.Cut(strings.TrimSpace(row.Text), ": ")
	if _, numbered := vocab.CutRunNumber(label); !numbered || len(l.Observations) == 0 || vocab.RunStatus(outcome) != bench.Failed {
		return false
	}
	failed := l.Observations[len(l.Observations)-1]
	at := slices.IndexFunc(failed.Facets, func(f found.Facet) bool { return f.Axis == Rows })
	if at < 0 {
		return false
	}
	failed.Facets = slices.Clone(failed.Facets)
	failed.Facets[at].Value = label
	failed.Summary, failed.Runs = nil, []bench.Run{newRun(math.NaN(), row.Number, outcome)}
	l.Observations = append(l.Observations, failed)
	return true
}

// isMistyped detects a number with a letter for a digit, or with a point too many.
func isMistyped(text string) bool {
	digits := strings.Map(func(r rune) rune {
		if r-'0' <= 9 && r >= '0' {
			return -1
		}
		return r
	}, text)
	slips := strings.Count(digits, "O") + strings.Count(digits, "o") + strings.Count(digits, "l") + strings.Count(digits, "I")
	return strings.EqualFold(text, "nan") || len(text) > 2 && text[0]-'0' <= 9 && strings.Trim(digits, "OolI.,s") == "" && (slips == 1 || strings.Contains(text, ".."))
}

func unreadableNote(text string, line int) bench.Note {
	return bench.Note{
		Kind: notekind.UnreadableFigure, Remedy: "Correct it, if it is a run.",
		Text: fmt.Sprintf("Line %d: %.40q is not a number, so it is left out.", line, text),
	}
}

// takeOddRuns reads the failures and the mistyped figures in a line of runs.
func (l *lister) takeOddRuns(row *region.Row, e *entry) {
	for i := 1; i < len(e.items); i++ {
		parts := strings.Split(e.items[i].key, ", ")
		if !e.items[i].followsOddRuns() {
			continue
		}
		e.items[i].key = ""
		for _, part := range parts {
			if isMistyped(part) {
				l.Notes = append(l.Notes, unreadableNote(part, row.Number))
				continue
			}
			e.items = slices.Insert(e.items, i, item{figure: &cells.Figure{Value: math.NaN(), Step: e.items[i].figure.Step, Brackets: []string{part}}})
			i++
		}
	}
}

// addWrappedRuns adds a line of bare figures to the labelled runs above it, which end in a comma or fill their line.
func (l *lister) addWrappedRuns(at int, e entry) bool {
	const fullLine = 60
	row := &l.rows[at]
	if len(l.Observations) == 0 || l.Last != at-1 || !row.IsBare() || e.label != "" {
		return false
	}
	above, runs := l.rows[at-1].Text, &l.Observations[len(l.Observations)-1]
	if len(runs.Facets) == 0 || len(runs.Runs) < 3 {
		return false
	}
	isBelowFirst := slices.ContainsFunc(l.rows[at-1].Tokens[1:], func(t region.Token) bool { return t.Measured && t.Right == row.Tokens[0].Right }) && !l.rows[at-1].IsBare()
	isWrapped := strings.HasSuffix(above, ",") || len(above) >= fullLine && row.Gutters() == 0 || isBelowFirst && len(runs.Runs) > 3 && strings.Contains(above, ":")
	if !isWrapped {
		return false
	}
	last := item{figure: &cells.Figure{Value: runs.Runs[len(runs.Runs)-1].Value, Unit: runs.Metric.Unit}}
	isOther := func(it item) bool {
		return it.figure.Unit != "" && it.figure.Unit != runs.Metric.Unit || it.figure.IsChange()
	}
	if slices.ContainsFunc(e.items, isOther) || !areRuns(append([]item{last}, e.items...)) {
		return false
	}
	for _, it := range e.items {
		runs.Runs = append(runs.Runs, newRun(it.figure.Value, row.Number, it.figure.Note()))
	}
	return true
}

// withBracketedRun adds the one run that its author has set aside in brackets: "35.2 35.6 (58.1) 35.1".
func withBracketedRun(runs []bench.Run, figures []*cells.Figure, row *region.Row) []bench.Run {
	const fewest, farApart = 3, 4
	hasBrackets := func(f *cells.Figure) bool { return len(f.Brackets) > 0 }
	at := slices.IndexFunc(figures, hasBrackets)
	// After the last run, it may be their mean.
	if at < 0 || len(figures) < fewest || at == len(figures)-1 || slices.ContainsFunc(figures[at+1:], hasBrackets) {
		return runs
	}
	aside, ok := cells.Parse(figures[at].Brackets[0], row.Style)
	if !ok || aside.Signed || aside.Unit != figures[at].Unit || aside.Step != figures[at].Step || timesApart(&aside, figures[at]) > farApart {
		return runs
	}
	factor, _ := vocab.Conversion(aside.Unit, unitOf(figures))
	return slices.Insert(runs, at+1, bench.Run{Value: vocab.Scale(aside.Value, factor), Line: row.Number, Note: "in brackets", Status: bench.Marked})
}
