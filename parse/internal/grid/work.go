package grid

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

func quantityOf(figure *cells.Figure) bench.Quantity {
	unit, _ := vocab.ParseUnit(figure.Unit)
	return unit.Quantity
}

// openRates makes results of the rates in "1.2 s (400 ops/s)".
func (e *entry) openRates(style cells.Style) {
	at := slices.IndexFunc(e.items, func(it item) bool { return len(it.figure.Brackets) > 0 && quantityOf(it.figure) == bench.Time })
	if at < 0 {
		return
	}
	time := *e.items[at].figure
	var rates []item
	for text := range strings.SplitSeq(strings.ReplaceAll(time.Brackets[0], " and ", ", "), ", ") {
		rate, ok := cells.Parse(text, style)
		if !ok || quantityOf(&rate) != bench.Rate {
			return
		}
		rates = append(rates, item{figure: &rate})
	}
	rates[len(rates)-1].figure.Brackets, time.Brackets = time.Brackets[1:], nil
	e.items[at].figure = &time
	e.items = slices.Insert(e.items, at+1, rates...)
}

// takeWork reads "5000 lookups in 2.1 s" and "2.1 s for 5000 lookups". The amount goes with the time, which says nothing without it.
// Where a rate follows from the two, the amount is no part of the label either, and the label without it is given.
func (e *entry) takeWork(row *region.Row) (label string) {
	at := slices.IndexFunc(row.Tokens, func(t region.Token) bool { return t.Measured })
	time := &e.items[0]
	if after := row.Tokens[at+1:]; len(after) == 3 && (after[0].Text == "for" || after[0].Text == "/") && after[1].Figure != nil && quantityOf(time.figure) == bench.Time {
		time.work = inBaseUnit(after[1].Figure)
	}
	if at < 3 || row.Tokens[at-1].Text != "in" || quantityOf(time.figure) != bench.Time {
		return e.label
	}
	before := row.Tokens[:at-1]
	for _, token := range before {
		amount := token.Figure
		if amount == nil || amount.IsChange() || region.IsSpeed(amount.Unit) {
			continue
		}
		if slices.ContainsFunc(e.items[1:], func(it item) bool { return givesRate(amount, before, time.figure, it.figure) }) {
			time.work = inBaseUnit(amount)
			time.key = withoutAmount(time.key, token.Text)
			return withoutAmount(e.label, token.Text)
		}
		if (amount.Value > 100*amount.Step && !cells.IsRound(amount.Value) || quantityOf(amount) == bench.Size) && token.Gap != region.Joined && time.work == 0 && !strings.Contains(row.Span(0, at), "#") {
			time.work = inBaseUnit(amount)
		}
	}
	return e.label
}

func inBaseUnit(figure *cells.Figure) float64 {
	if unit, ok := vocab.ParseUnit(figure.Unit); ok {
		return figure.Value * unit.Scale
	}
	return figure.Value
}

// givesRate reports whether a rate is that of an amount in a time, alone or times a size among the tokens.
func givesRate(amount *cells.Figure, tokens []region.Token, time, rate *cells.Figure) bool {
	if quantityOf(rate) != bench.Rate {
		return false
	}
	// People mix powers of 1000 and of 1024.
	slack := 0.08 + rate.Step/rate.Value + time.Step/time.Value
	fits := func(each float64) bool {
		return math.Abs(each*inBaseUnit(amount)/inBaseUnit(time)/inBaseUnit(rate)-1) < slack
	}
	return fits(1) || amount.Unit == "" && slices.ContainsFunc(tokens, func(t region.Token) bool {
		return t.Figure != nil && quantityOf(t.Figure) == bench.Size && fits(inBaseUnit(t.Figure))
	})
}

func withoutAmount(label, amount string) string {
	label = strings.Replace(" "+label+" ", " "+amount+" ", " ", 1)
	return strings.TrimPrefix(strings.TrimSpace(strings.TrimSuffix(label, " in ")), "Did ")
}

// workLine is a line whose label may do without its amount.
type workLine struct {
	// first indexes its first observation.
	first  int
	label  string
	amount float64
}

// dropAmounts shortens the labels of the lines, unless only their amounts tell them apart, as those of a sweep do.
func (l *lister) dropAmounts() {
	const apart = 1.9
	amounts := map[string]float64{}
	for _, line := range l.work {
		if other, seen := amounts[line.label]; seen && factorBetween(other, line.amount) > apart {
			return
		}
		amounts[line.label] = line.amount
	}
	for _, line := range l.work {
		own := l.Observations[line.first:]
		for i := 0; i < len(own) && own[i].Line() == own[0].Line(); i++ {
			if at := slices.IndexFunc(own[i].Facets, func(f found.Facet) bool { return f.Axis == Rows }); at >= 0 {
				own[i].Facets[at].Value = line.label
			}
		}
	}
}
