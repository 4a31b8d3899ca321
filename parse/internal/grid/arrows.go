package grid

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// The labels of sides that the text orders but does not name, and of those that it does not even order.
const (
	Before = "before"
	After  = "after"
	First  = "first"
	Second = "second"
)

// pair is two figures that the text sets against each other, in the order of its sides.
type pair struct {
	figures [2]*cells.Figure
	names   [2]string
	label   string
	// rows holds the line of each figure.
	rows [2]*region.Row
}

// cutArrows reads lines such as "label: 12 ms -> 9 ms", "12 ms vs 9 ms" and "9 ms (was 12 ms)".
func cutArrows(page *region.Layout) []*Grid {
	var all []*Grid
	var g *Grid
	for at := 0; at < len(page.Rows); at++ {
		row := &page.Rows[at]
		if row.Kind != region.Results && row.Kind != region.Text || strings.HasSuffix(row.Text, ":") {
			continue
		}
		if isWordy(row) && vocab.ReadsAsSentence(vocab.Words(row.Text)) && !slices.ContainsFunc(row.Tokens, region.Token.IsArrow) {
			continue
		}
		row = withBracketsOpened(row)
		pairs, last := tuplesAt(page.Rows, at)
		if pairs == nil {
			pairs = pairsIn(row)
		}
		label, chain := chainIn(row)
		title, runs := runsAround(row)
		if len(pairs) == 0 && chain == nil && runs == nil {
			continue
		}
		if g == nil || at-g.Last > 2 || at-g.Last == 2 && page.Rows[at-1].Kind != region.Results {
			g = &Grid{Form: Arrows}
			g.First, g.Reader = at, Arrows
			all = append(all, g)
		}
		if g.Last = last; runs != nil {
			g.addRuns(row, title, runs)
			continue
		}
		for _, p := range pairs {
			p.label = cmp.Or(p.label, labelAbove(page.Rows, at))
			if subject := hangingSubject(page.Rows[g.First : at+1]); subject != "" {
				p.label = subject + " " + p.label
			}
			g.addPair(p)
		}
		if chain != nil {
			g.addChain(row, label, chain, legendAbove(page.Rows, g.First))
		}
		g.addChanges(row, row.Tokens)
		at = last
	}
	shareUnit(all)
	return all
}

// hangingSubject gives the "for TCP," of "for TCP, latency: 18 -> 14" to the last of the rows, if that starts below its "latency".
func hangingSubject(rows []region.Row) string {
	const reach = 8
	own := rows[len(rows)-1].Tokens[0]
	for _, above := range slices.Backward(rows[max(0, len(rows)-reach) : len(rows)-1]) {
		at := slices.IndexFunc(above.Tokens, func(t region.Token) bool { return t.Left == own.Left })
		if at < 0 || above.Tokens[at].Figure != nil || own.Figure != nil {
			return ""
		}
		if at > above.Indent() {
			return above.Span(above.Indent(), at-1)
		}
	}
	return ""
}

// withBracketsOpened lets the figures of "+25% (80 -> 100 MB/s)" be seen, which else are a remark on the percent.
func withBracketsOpened(row *region.Row) *region.Row {
	hidesPair := func(t region.Token) bool { return isPercentOrRatio(t) && bracketedRival.MatchString(t.Text) }
	if !slices.ContainsFunc(row.Tokens, hidesPair) {
		return row
	}
	opened := *row
	opened.Text = withRivalsOpened(row.Text)
	opened.Tokens = region.Tokenize(opened.Text, row.Style)
	return &opened
}

// shareUnit gives a pair without a unit that of the pair before it, if their figures are typed alike and are of one size.
func shareUnit(all []*Grid) {
	var last *found.Observation
	for _, g := range all {
		for i := range g.Observations {
			o := &g.Observations[i]
			if len(o.Runs) == 0 {
				continue
			}
			isLike := last != nil && o.Step < 1 && o.Step == last.Step && math.Abs(math.Log2(o.Runs[0].Value/last.Runs[0].Value)) < 1 && o.Runs[0].Line-last.Runs[0].Line < 6
			isLike = isLike || last != nil && isSiblingOf(o, last)
			if o.Metric.Unit == "" && isLike && (len(o.Facets) == 1 || !vocab.NamesMetric(o.Facets[0].Value)) {
				o.Metric.Unit = last.Metric.Unit
			}
			last = o
		}
	}
}

// isSiblingOf detects "test B" right below "test A", and the second figure on either line.
func isSiblingOf(o, last *found.Observation) bool {
	const alike = 0.5
	own, other := o.Facets[0], last.Facets[0]
	near := o.Runs[0].Line-last.Runs[0].Line <= 1 && math.Abs(math.Log10(o.Runs[0].Value/last.Runs[0].Value)) < 1
	return near && own.Axis == Rows && other.Axis == Rows && vocab.Likeness(own.Value, other.Value) >= alike
}

func (g *Grid) addPair(p pair) {
	g.Traits.Directed = g.Traits.Directed || p.names[0] == Before
	g.Traits.Unnamed = g.Traits.Unnamed || p.names[0] == First
	for i, figure := range p.figures {
		g.addSide(p.rows[i], rowFacet(p.label), p.names[i], figure, unitOf(p.figures[:]))
	}
}

// chainIn reads "label: 12 s -> 10 s -> 9 s".
func chainIn(row *region.Row) (label string, chain []*cells.Figure) {
	tokens := row.Tokens
	first := slices.IndexFunc(tokens, region.Token.IsArrow) - 1
	for i := first; first >= 0 && i < len(tokens) && tokens[i].Figure != nil && areAlike(tokens[first].Figure, tokens[i].Figure); i += 2 {
		if chain = append(chain, tokens[i].Figure); i+1 == len(tokens) || !tokens[i+1].IsArrow() {
			break
		}
	}
	if len(chain) < 3 || areChosen(chain) {
		return "", nil
	}
	return tidyWords(row.Span(row.Indent(), first-1)), chain
}

func (g *Grid) addChain(row *region.Row, label string, chain []*cells.Figure, legend string) {
	names := legendOf(legend, "->", len(chain))
	if names == nil {
		for step := range chain {
			names = append(names, fmt.Sprint("step ", step))
		}
		names[0], names[len(chain)-1] = Before, After
	}
	g.Traits.Directed = true
	for i, figure := range chain {
		g.addSide(row, rowFacet(label), names[i], figure, unitOf(chain))
	}
}

func rowFacet(label string) []found.Facet {
	if label == "" {
		return nil
	}
	return []found.Facet{{Axis: Rows, Value: label, Role: found.Workload}}
}

// addSide adds one of several figures that are set against each other, and share a unit that only one may have.
func (g *Grid) addSide(row *region.Row, facets []found.Facet, name string, figure *cells.Figure, unit string) {
	own := *figure
	own.Unit = cmp.Or(own.Unit, unit)
	g.observe(row, append(slices.Clip(facets), found.Facet{Axis: Sides, Value: name, Role: found.Variant}), []*cells.Figure{&own}, "")
}

func (g *Grid) addChanges(row *region.Row, tokens []region.Token) {
	for i, token := range tokens {
		if isPercentOrRatio(token) && !isSideInPercent(tokens, i) && !isOfOtherThing(tokens, i) {
			header := ""
			if i+1 < len(tokens) {
				header = tokens[i+1].Text
			}
			g.Claims = append(g.Claims, newClaim(token.Figure, token.Text, row.Number, header))
		}
	}
}

func isPercentOrRatio(token region.Token) bool { return token.Figure != nil && token.Figure.IsChange() }

func isFrom(token region.Token) bool { return strings.TrimPrefix(token.Text, "(") == "from" }

func isVersus(token region.Token) bool {
	word := strings.ToLower(strings.Trim(token.Text, "(."))
	return word == "vs" || word == "versus" || word == "v.s"
}

// isSideInPercent detects both figures of "10% -> 7%".
func isSideInPercent(tokens []region.Token, i int) bool {
	isPair := func(at int) bool {
		return at >= 0 && at+2 < len(tokens) && isPercentOrRatio(tokens[at]) && tokens[at+1].IsArrow() && isPercentOrRatio(tokens[at+2])
	}
	return isPair(i) || isPair(i-2)
}

// isOfOtherThing detects the percent of "362 MB -> 255 MB, ingestion -5%".
func isOfOtherThing(tokens []region.Token, i int) bool {
	if i < 2 || !strings.HasSuffix(tokens[i-2].Text, ",") {
		return false
	}
	word := strings.ToLower(tokens[i-1].Text)
	return vocab.IsTelling(word) && !vocab.IsHedge(word) && !vocab.IsDerived(word) && !vocab.SpeaksOfChange([]string{word})
}
