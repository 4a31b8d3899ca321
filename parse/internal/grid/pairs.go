package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A side's name has at most this many words.
const longestName = 3

func pairsIn(row *region.Row) []pair {
	var pairs []pair
	tokens := row.Tokens
	if len(tokens) == 0 {
		return nil
	}
	start, lead, from := row.Indent(), "", slices.IndexFunc(tokens, isFrom)
	for i := start; i < len(tokens); i++ {
		if old, ok := formerly(tokens[i].Figure, row.Style); ok {
			pairs = append(pairs, pair{[2]*cells.Figure{&old, tokens[i].Figure}, [2]string{Before, After}, tidyWords(row.Span(start, i-1)), [2]*region.Row{row, row}})
			start = i + 1
		}
		if isFormerAt(tokens, i) && i > start {
			pairs = append(pairs, pair{[2]*cells.Figure{tokens[i+1].Figure, tokens[i-1].Figure}, [2]string{Before, After}, tidyWords(row.Span(start, i-2)), [2]*region.Row{row, row}})
			break
		}
		if i == 0 || !tokens[i].IsArrow() && !isVersus(tokens[i]) && (tokens[i].Text != "to" || !tokens[i-1].Measured && !slices.ContainsFunc(tokens[max(0, i-3):i], isFrom) && !spellsOutPercent(tokens, i)) {
			continue
		}
		// In "3 s to make 100 offers" it leads to a verb.
		if tokens[i].Text == "to" && i+1 < len(tokens) && tokens[i+1].Figure == nil && !vocab.IsHedge(tokens[i+1].Text) && (from < 0 || from > i) {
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

// isFormerAt detects the "was" of "9 s was 12", between the last two figures of a line.
func isFormerAt(tokens []region.Token, i int) bool {
	return i > 0 && i == len(tokens)-2 && strings.EqualFold(tokens[i].Text, "was") && tokens[i-1].Measured && tokens[i+1].Figure != nil && areAlike(tokens[i-1].Figure, tokens[i+1].Figure)
}

var formerLeads = []string{"was ", "was: ", "from ", "previously ", "before: ", "before ", "down from ", "up from "}

// formerly reads the "(was 12 ms)" or "(12 ms before)" after a figure.
func formerly(figure *cells.Figure, style cells.Style) (cells.Figure, bool) {
	if figure != nil {
		for _, inside := range figure.Brackets {
			if at := cells.PrefixAmong(inside, formerLeads); at > 0 {
				rest := strings.TrimSpace(inside[at:])
				if word, after, _ := strings.Cut(rest, " "); isApproximation(word) {
					rest = after
				}
				old, ok := cells.Scan(rest, style)
				return old, ok && areAlike(&old, figure)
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
	left, right, ok := figuresAround(tokens, start, joint)
	if !ok {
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
	labelEnd := endOfLabel(row, start, label)
	if p.label = tidyWords(row.Span(start, labelEnd)); p.label == "" && p.names[0] == Before {
		p.label = cmp.Or(remarkOn(item{figure: p.figures[1]}), caseAfter(row, right))
	}
	// In "rx: -6% CPU load (76% -> 71%)" the share is named after its change.
	if share := row.Span(labelEnd+2, label); p.figures[0].Unit == "%" && vocab.NamesShare(share) {
		p.label = joinWords(p.label, tidyWords(share))
	}
	if legend, ok := vocab.Legend(p.label); ok && p.names[0] == First && p.label == legend[0]+" "+tokens[joint].Text+" "+legend[1] {
		p.names, p.label = legend, ""
	}
	return p, right, true
}

// figuresAround gives the indexes of the two figures that a joint sets against each other.
func figuresAround(tokens []region.Token, start, joint int) (left, right int, ok bool) {
	left, right = joint-1, joint+1
	for left >= start && joint-left <= longestName && tokens[left].Figure == nil {
		left--
	}
	for right < len(tokens) && right-joint <= longestName && tokens[right].Figure == nil {
		right++
	}
	if left < start || right == len(tokens) || tokens[left].Figure == nil || tokens[right].Figure == nil || !areAlike(tokens[left].Figure, tokens[right].Figure) {
		return 0, 0, false
	}
	if left > start && tokens[left-1].Figure != nil && tokens[left-1].Measured && areAlike(tokens[left-1].Figure, tokens[left].Figure) || right+1 < len(tokens) && tokens[right+1].IsArrow() && !leadsToChange(tokens[right+1:]) || left > 0 && tokens[left-1].IsArrow() {
		return 0, 0, false
	}
	if left > 0 && vocab.HasVersions(tokens[left-1].Text) && tokens[left].Figure.Unit+tokens[right].Figure.Unit == "" {
		return 0, 0, false
	}
	if isNoChange(tokens[left].Figure, tokens[right].Figure, tokens[joint], left == start || right > joint+1) {
		return 0, 0, false
	}
	// In "9 dB, 36 us -> 98F, 35 dB, 61 us" the next figure is of something else.
	if right > joint+1 && strings.HasSuffix(tokens[right-1].Text, ",") && tokens[right].Figure.Unit != tokens[left].Figure.Unit {
		return 0, 0, false
	}
	return left, right, true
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

// isNoChange detects a move, as in "cpu 3->7" or "2023 -> 2024", and an arrow from a label to its result, as in "6.19 -> 6900 MB/s".
func isNoChange(a, b *cells.Figure, joint region.Token, startsLine bool) bool {
	moves := joint.Gap == region.Joined && a.Whole && b.Whole && a.Unit+b.Unit == "" && max(a.Value, b.Value) < 1000
	labels := a.Unit == "" && b.Unit != "" && (startsLine && (b.Value > 20*a.Value || a.Value > 20*b.Value) || b.Value > 1000*a.Value && b.Multiplier == 0)
	isYear := func(f *cells.Figure) bool { return f.Whole && f.Unit == "" && f.Value > 1990 && f.Value < 2050 }
	return moves || labels || isYear(a) && isYear(b) && b.Value-a.Value == 1
}

// leadsToChange detects the "-> -23%" after a pair.
func leadsToChange(tokens []region.Token) bool { return len(tokens) > 1 && isPercentOrRatio(tokens[1]) }

// spellsOutPercent detects the "to" of "+30% bandwidth (726 Mbps to 941 Mbps)".
func spellsOutPercent(tokens []region.Token, i int) bool {
	isSigned := func(t region.Token) bool { return isPercentOrRatio(t) && t.Figure.Signed }
	return i > 2 && tokens[i-2].Text == "(" && slices.ContainsFunc(tokens[max(0, i-aside):i-2], isSigned)
}
