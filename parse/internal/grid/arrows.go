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

// withBracketsOpened lets the figures of "+25% (80 -> 100 MB/s)" be seen, which else are a remark on the percent.
func withBracketsOpened(row *region.Row) *region.Row {
	hidesPair := func(t region.Token) bool { return isPercentOrRatio(t) && bracketedRival.MatchString(t.Text) }
	if !slices.ContainsFunc(row.Tokens, hidesPair) {
		return row
	}
	opened := *row
	opened.Text = bracketedRival.ReplaceAllStringFunc(row.Text, openBracket)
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
		if isPercentOrRatio(token) {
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

// A side's name has at most this many words.
const longestName = 3

func pairsIn(row *region.Row) []pair {
	var pairs []pair
	tokens := row.Tokens
	if len(tokens) == 0 {
		return nil
	}
	start, lead := row.Indent(), ""
	for i := start; i < len(tokens); i++ {
		if old, ok := formerly(tokens[i].Figure, row.Style); ok {
			pairs = append(pairs, pair{[2]*cells.Figure{&old, tokens[i].Figure}, [2]string{Before, After}, tidyWords(row.Span(start, i-1)), [2]*region.Row{row, row}})
			start = i + 1
		}
		if i == 0 || !tokens[i].IsArrow() && !isVersus(tokens[i]) && (tokens[i].Text != "to" || !tokens[i-1].Measured && !slices.ContainsFunc(tokens[max(0, i-3):i], isFrom)) {
			continue
		}
		p, end, ok := pairAround(row, start, i)
		if !ok {
			continue
		}
		if label, key, keyed := strings.Cut(p.label, ": "); keyed && len(pairs) == 0 {
			lead, p.label = label, label+" "+key
		} else if len(pairs) > 0 {
			p.label = joinWords(lead, p.label)
		}
		pairs, start, i = append(pairs, p), end+1, end
	}
	return pairs
}

// formerly reads the "(was 12 ms)" or "(12 ms before)" after a figure.
func formerly(figure *cells.Figure, style cells.Style) (cells.Figure, bool) {
	if figure != nil {
		for _, inside := range figure.Brackets {
			for _, lead := range []string{"was ", "was: ", "from ", "previously ", "before: ", "before ", "down from ", "up from "} {
				if rest, ok := strings.CutPrefix(inside, lead); ok {
					old, ok := cells.Scan(strings.TrimSpace(rest), style)
					return old, ok && areAlike(&old, figure)
				}
			}
			inside = strings.TrimPrefix(strings.TrimPrefix(inside, "vs. "), "vs ")
			if old, ok := cells.Scan(inside, style); ok && !old.IsChange() && namesFormer(inside[old.Length:]) {
				return old, areAlike(&old, figure)
			}
		}
	}
	return cells.Figure{}, false
}

// namesFormer detects "before" or "without the patch", said of the figure in front.
func namesFormer(text string) bool {
	return len(vocab.Words(text)) <= longestName && vocab.LeanOf(text) <= vocab.Mainline
}

func areAlike(a, b *cells.Figure) bool {
	_, alike := vocab.Conversion(a.Unit, b.Unit)
	return (alike || a.Unit == "" || b.Unit == "") && a.Unit != "x" && b.Unit != "x" && !a.Signed && !b.Signed
}

// pairAround reads the figures on both sides of a joint, with their names, and gives the index of its last token.
func pairAround(row *region.Row, start, joint int) (p pair, end int, ok bool) {
	tokens := row.Tokens
	left, right := joint-1, joint+1
	for left >= start && joint-left <= longestName && tokens[left].Figure == nil {
		left--
	}
	for right < len(tokens) && right-joint <= longestName && tokens[right].Figure == nil {
		right++
	}
	if left < start || right == len(tokens) || tokens[left].Figure == nil || tokens[right].Figure == nil || !areAlike(tokens[left].Figure, tokens[right].Figure) {
		return p, 0, false
	}
	if left > start && tokens[left-1].Figure != nil && tokens[left-1].Measured && areAlike(tokens[left-1].Figure, tokens[left].Figure) || right+1 < len(tokens) && tokens[right+1].IsArrow() && !leadsToChange(tokens[right+1:]) || left > 0 && tokens[left-1].IsArrow() {
		return p, 0, false
	}
	if isNoChange(tokens[left].Figure, tokens[right].Figure, tokens[joint], left == start || right > joint+1) {
		return p, 0, false
	}
	// In "9 dB, 36 us -> 98F, 35 dB, 61 us" the next figure is of something else.
	if right > joint+1 && strings.HasSuffix(tokens[right-1].Text, ",") && tokens[right].Figure.Unit != tokens[left].Figure.Unit {
		return p, 0, false
	}
	old := *tokens[left].Figure
	shareMultiplier(&old, tokens[right].Figure)
	p = pair{figures: [2]*cells.Figure{&old, tokens[right].Figure}, rows: [2]*region.Row{row, row}, names: [2]string{Before, After}}
	if isVersus(tokens[joint]) {
		if p.names = [2]string{First, Second}; namesFormer(row.Text[tokens[right].End:]) || namesFormer(p.figures[1].Note()) {
			p.names = [2]string{After, Before}
		}
	}
	label := left - 1
	names := [2]string{remarkOn(item{figure: p.figures[0]}), remarkOn(item{figure: p.figures[1]})}
	if n := right - joint - 1; n > 0 {
		for label >= start && left-label <= longestName && (label == left-1 || !strings.HasSuffix(tokens[label].Text, ":") && tokens[label+1].Gap < region.Gutter) {
			label--
		}
		names = [2]string{tidyWords(row.Span(label+1, left-1)), tidyWords(row.Span(joint+1, right-1))}
	} else if n := joint - left - 1; n > 0 && right+n < len(tokens) {
		names = [2]string{tidyWords(row.Span(left+1, joint-1)), tidyWords(row.Span(right+1, right+n))}
	}
	if names[0] != "" && names[1] != "" && names[0] != names[1] && !vocab.HasDigit(names[0][:1]) {
		p.names = names
	}
	if p.label = tidyWords(row.Span(start, endOfLabel(row, start, label))); p.label == "" && p.names[0] == Before {
		p.label = cmp.Or(remarkOn(item{figure: p.figures[1]}), caseAfter(row, right))
	}
	return p, right, true
}

// caseAfter gives the "reads" of "12 -> 9 for reads".
func caseAfter(row *region.Row, figure int) string {
	last := len(row.Tokens) - 1
	if last-figure < 2 || last-figure > longestName+1 || row.Tokens[figure+1].Text != "for" {
		return ""
	}
	return strings.TrimRight(row.Span(figure+2, last), ".,;")
}

// endOfLabel leaves out the words that only lead to the figures: "drops from", or "20% faster (".
func endOfLabel(row *region.Row, start, end int) int {
	tokens := row.Tokens
	if from := slices.IndexFunc(tokens[max(start, end-1):max(start, end+1)], isFrom); from >= 0 {
		if end = max(start, end-1) + from - 1; end > start && vocab.SpeaksOfChange(vocab.Words(tokens[end].Text)) {
			end--
		}
	}
	change := start + slices.IndexFunc(tokens[start:max(start, end+1)], isPercentOrRatio)
	if change > start && tokens[change].Gap != region.Joined && strings.Contains(row.Span(change, end+1), "(") {
		return change - 1
	}
	return end
}

// isNoChange detects a move, as in "cpu 3->7", and an arrow from a label to its result, as in "6.19 -> 6900 MB/s".
func isNoChange(a, b *cells.Figure, joint region.Token, startsLine bool) bool {
	moves := joint.Gap == region.Joined && a.Whole && b.Whole && a.Unit+b.Unit == "" && max(a.Value, b.Value) < 1000
	labels := a.Unit == "" && b.Unit != "" && (startsLine && (b.Value > 20*a.Value || a.Value > 20*b.Value) || b.Value > 1000*a.Value && b.Multiplier == 0)
	return moves || labels
}

// leadsToChange detects the "-> -23%" after a pair.
func leadsToChange(tokens []region.Token) bool { return len(tokens) > 1 && isPercentOrRatio(tokens[1]) }
