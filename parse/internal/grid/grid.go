// Package grid cuts the rows of a page into figures with labels, in every plausible
// way: as tables, as lists, at arrows and out of sentences. A cutter only proposes.
// What is odd about a cut is recorded, and weighed later.
package grid

import (
	"hash/maphash"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// The axes that cutters give to facets. Further stub columns are "rows 2" and so on.
const (
	Rows     = "rows"
	Columns  = "columns"
	Upper    = "upper columns"
	Sections = "sections"
	Remarks  = "remarks"
	Settings = "settings"
	Sides    = "sides"
	Parts    = "parts"
	Repeats  = "repeats"
)

// The names of the cuts, for explain.
const (
	Table    = "table"
	List     = "list"
	Arrows   = "arrows"
	Sentence = "sentence"
)

// Grid is one way to cut a stretch of lines.
type Grid struct {
	found.Block
	// Form is equal among grids that were cut in the same way, and so may belong together.
	Form   string
	Claims []Claim
	Traits Traits
}

// Traits are what a cut shows of itself, apart from its figures and labels.
type Traits struct {
	// Symbols marks rows that are names in a program, whose words say nothing of what is measured.
	Symbols bool
	// Unused counts the figures that the cut gives no role, and Ragged the rows that fit its columns badly.
	Unused, Ragged int
	// Strays counts the like results in the rest of the prose that are in no comparison.
	Strays int
	// Headed is set where a header names the columns, and Guessed where only position tells which.
	Headed, Guessed bool
	// OddHeader marks a header, and OddStub a stub, of numbers that look measured.
	OddHeader, OddStub bool
	// OddBody marks a body with a column or a first row that looks like labels.
	OddBody bool
	// UnderHeader marks a list whose lines are the rows of a table with a header.
	UnderHeader bool
	// Listing marks a header such as "PID", whose table lists things.
	Listing bool
	// Sampled marks lines that one run printed as time went by.
	Sampled bool
	// Directed is set where an arrow or "from" and "to" give the order of the sides, and Unnamed where nothing does.
	Directed, Unnamed bool
	// Recalled marks two figures that stand in sentences of their own, with nothing to join them.
	Recalled bool
	// Stepwise marks a change that later sentences carry on.
	Stepwise bool
	// Twinned marks two figures in clauses that are built alike.
	Twinned bool
	// Wording is the sentence that the figures stand in.
	Wording string
	// Lead is the few words of it before the first figure.
	Lead string
	// MayBeTitle is set where its header may as well be the title of lines of runs.
	MayBeTitle bool
}

// IsPlainTable reports whether a header clearly names the columns, and nothing is odd about them.
func (t Traits) IsPlainTable() bool {
	return t.Headed && !t.Guessed && !t.OddHeader && !t.OddStub && !t.OddBody
}

// OwnClause gives the sentence from the last colon or semicolon before its first figure.
func (t Traits) OwnClause() string {
	before, _, _ := strings.Cut(t.Wording, t.Lead)
	return t.Wording[max(strings.LastIndex(before, ": "), strings.LastIndex(before, "; "))+1:]
}

// Claim is a change or a ratio as the author states it.
type Claim struct {
	Line int
	Text string
	// Value and Step are as typed. Unit is "%", "x" or, where a header says that the figure is derived, its own.
	Value, Step float64
	Unit        string
	// Header is the label of its row or column.
	Header string
	// Beside is the figure in whose cell it stands, or NaN.
	Beside float64
}

func newClaim(figure *cells.Figure, text string, line int, header string) Claim {
	return Claim{Line: line, Text: text, Value: figure.Value, Step: figure.Step, Unit: figure.Unit, Header: header, Beside: math.NaN()}
}

// Cut gives every cut of the page. The grids of one Form are in order, and do not overlap.
func Cut(page *region.Layout) []*Grid {
	var all []*Grid
	seen := map[uint64]bool{}
	seed := maphash.MakeSeed()
	for _, cutter := range []func(*region.Layout) []*Grid{cutTables, cutArrows, cutLists, cutHeadings, cutSentences} {
		for _, g := range cutter(page) {
			if digest := g.digest(seed); len(g.Observations) > 0 && !seen[digest] {
				all, seen[digest] = append(all, g), true
			}
		}
	}
	markUnderHeader(all, len(page.Rows))
	return all
}

// markUnderHeader finds the cuts that pass over the header of their lines.
func markUnderHeader(all []*Grid, rows int) {
	headed := make([]bool, rows)
	for _, g := range all {
		if g.Traits.IsPlainTable() {
			for i := g.First; i <= g.Last; i++ {
				headed[i] = true
			}
		}
	}
	for _, g := range all {
		g.Traits.UnderHeader = g.Traits.UnderHeader || !g.Traits.Headed && g.Reader != Arrows && headed[g.First] && headed[g.Last]
	}
}

// digest is equal for cuts that give the same figures the same labels.
func (g *Grid) digest(seed maphash.Seed) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	maphash.WriteComparable(&h, g.Last)
	h.WriteString(g.Reader)
	for _, o := range g.Observations {
		for _, facet := range o.Facets {
			h.WriteString(facet.Value)
		}
		if maphash.WriteComparable(&h, len(o.Runs)); len(o.Runs) > 0 {
			maphash.WriteComparable(&h, math.Float64bits(o.Runs[0].Value))
		}
	}
	return h.Sum64()
}

func newRun(value float64, line int, note string) bench.Run {
	return bench.Run{Value: value, Line: line, Note: note, Status: vocab.RunStatus(note)}
}

// observe adds the figures of one cell: a run, several runs, or a mean with its spread.
func (g *Grid) observe(row *region.Row, facets []found.Facet, figures []*cells.Figure, note string) {
	first := figures[0]
	o := found.Observation{Facets: facets, Metric: found.Metric{Unit: unitOf(figures)}, Step: first.Step}
	for _, figure := range figures {
		factor, _ := vocab.Conversion(figure.Unit, o.Metric.Unit)
		remark := figure.Note()
		if note != "" && figure == figures[len(figures)-1] {
			remark = joinWords(remark, note)
		}
		o.Runs, o.Step = append(o.Runs, newRun(vocab.Scale(figure.Value, factor), row.Number, remark)), min(o.Step, figure.Step*factor)
	}
	o.Runs = withBracketedRun(o.Runs, figures, row)
	if change, text, ok := first.Change(row.Style); ok && !namesInterval(text) {
		claim := newClaim(&change, text, row.Number, text)
		claim.Beside = first.Value
		g.Claims = append(g.Claims, claim)
	}
	if unit, ok := vocab.ParseUnit(strings.Trim(joinWords(first.Note(), note), "()[]# ")); ok && o.Metric.Unit == "" && len(unit.Name) > 1 {
		o.Metric.Unit = unit.Name
	}
	if len(figures) == 1 {
		takeBrackets(&o, first, row)
	}
	// A rate with "(12 timeouts)" after it was measured all the same.
	if len(o.Runs) == 1 && len(facets) > 0 && vocab.IsRate(o.Metric.Unit) && vocab.TalliesMishaps(o.Runs[0].Note) {
		o.Runs[0].Status = bench.Kept
	}
	if o.Summary != nil {
		o.Summary.N = countBeside(row, first.Spread.Value, joinWords(first.Note(), note))
	}
	g.Observations = append(g.Observations, o)
}

// countBeside gives the number of runs behind a mean, from its line or from a remark such as "n=20", or 0.
func countBeside(row *region.Row, sd float64, remark string) int {
	_, after, ok := strings.Cut(row.Text, " runs")
	if !ok {
		return vocab.SampleSize(remark)
	}
	if value := strings.Trim(after, " :=)],."); vocab.IsDigits(value) && (strings.ContainsAny(after, ":=") || strings.HasSuffix(after, ")")) {
		return vocab.SampleSize("n=" + value)
	}
	// In "sd: 26, runs differ" the number before the word is the spread.
	words := vocab.Words(row.Text)
	n := vocab.StatedRunCount(words)
	if float64(n) == sd && count(words, func(word string) bool { return vocab.NumberOf(word) == n }) == 1 {
		return 0
	}
	return n
}

// unitOf gives the first unit among figures, of which often only the last has one.
func unitOf(figures []*cells.Figure) string {
	for _, figure := range figures {
		if figure.Unit != "" {
			return figure.Unit
		}
	}
	return ""
}

// takeBrackets reads what follows a single figure: its spread, or the runs that it is the mean of.
func takeBrackets(o *found.Observation, figure *cells.Figure, row *region.Row) {
	if spread := figure.Spread; spread != nil {
		o.Summary, o.Runs = &bench.Summary{Mean: figure.Value, SD: new(spread.Value), Line: row.Number}, nil
		if !spread.Named && vocab.StatisticOf(figure.Note()) != vocab.SD {
			o.Spread = spreadCalled(figure.Note())
		}
		// Rust's libtest prints a range after its "ns/iter", also where somebody has edited its lines.
		if !spread.Named && figure.Unit == "ns/iter" {
			o.Spread = found.Interval
		}
		return
	}
	for _, inside := range figure.Brackets {
		if bare, ok := cells.Parse(inside, row.Style); ok && !bare.Signed && (bare.Unit == "" || bare.Unit == figure.Unit) && !bare.Clock {
			o.Bracketed = &bare.Value
		} else if runs := runsBehind(figure.Value, inside, row); runs != nil {
			o.Runs = runs
		}
	}
}

// nameSpreads lets a header such as "95% CI" say what the "±" below it is.
func (g *Grid) nameSpreads(header []region.Row) {
	isAssumed := func(o found.Observation) bool { return o.Summary != nil && o.Spread == found.Assumed }
	if !slices.ContainsFunc(g.Observations, isAssumed) {
		return
	}
	text := ""
	for _, row := range header {
		text = joinWords(text, row.Text)
	}
	called := spreadCalled(text)
	for i, o := range g.Observations {
		if isAssumed(o) {
			g.Observations[i].Spread = called
		}
	}
}

func namesInterval(remark string) bool { return spreadCalled(remark) == found.Interval }

// spreadCalled goes by the remark after a "±", such as "(95% CI)".
func spreadCalled(remark string) found.Spread {
	switch vocab.SpreadNamed(vocab.Words(remark)) {
	case vocab.OtherSpread:
		return found.Interval
	case vocab.StandardError:
		return found.StandardError
	default:
		return found.Assumed
	}
}

// runsBehind reads "runs: 101, 99, 100", if the mean lies among them.
func runsBehind(mean float64, inside string, row *region.Row) []bench.Run {
	var runs []bench.Run
	low, high := math.Inf(1), math.Inf(-1)
	for i, token := range region.Tokenize(inside, row.Style) {
		switch {
		case token.Figure != nil:
			runs = append(runs, bench.Run{Value: token.Figure.Value, Line: row.Number})
			low, high = min(low, token.Figure.Value), max(high, token.Figure.Value)
		case token.Text != "," && (i > 0 || !vocab.NamesRuns(token.Text)):
			return nil
		}
	}
	if len(runs) < 3 || mean < low || mean > high {
		return nil
	}
	return runs
}

func joinWords(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}
