package region

import (
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// settleStyles gives each paragraph its decimal sign. One whose own figures leave
// it open, such as "1,102", follows the other results of the page.
func settleStyles(paragraphs [][]Row) {
	var results []string
	own := make([][]string, len(paragraphs))
	for i, paragraph := range paragraphs {
		for _, row := range paragraph {
			if row.Kind != Text || !vocab.HasDigit(row.Text) {
				continue
			}
			own[i] = append(own[i], withoutLists(row.Text))
			if end := row.Text[max(0, len(row.Text)-40):]; hasCommaInNumber(end) {
				if last := lastFigure.FindStringSubmatch(end); last != nil {
					results = append(results, last[1])
				}
			}
		}
	}
	shared := cells.StyleOf(results...)
	for i, paragraph := range paragraphs {
		style := cells.StyleOf(own[i]...)
		if shared.DecimalComma && cells.StyleOf(append(own[i], "0,5")...).DecimalComma {
			style = cells.Style{DecimalComma: true, DotThousands: style.DotThousands || shared.DotThousands}
		}
		for j := range paragraph {
			paragraph[j].Style = style
		}
	}
}

var (
	lastFigure = regexp.MustCompile(`(?:^|[:=|;]\s*|\s\s|\t)([\d.]*\d,\d+)(?: ?[a-zA-Zµ/%]{1,8})?[ |]*$`)
	// listed finds the commas of "cpus=0,1" and "f(1,2)", which are no decimal signs.
	listed = regexp.MustCompile(`[a-zA-Z][(\[=-]\d,\d+\b|\d-\d+,\d+`)
)

func hasCommaInNumber(text string) bool {
	for i := 1; i < len(text)-1; i++ {
		if text[i] == ',' && text[i-1]-'0' <= 9 && text[i+1]-'0' <= 9 {
			return true
		}
	}
	return false
}

func withoutLists(text string) string {
	if !hasCommaInNumber(text) {
		return text
	}
	return listed.ReplaceAllString(text, " ")
}

// spaced is a stretch of whole numbers, such as "334 196", that may be one.
type spaced struct {
	row         *Row
	first, last int
}

// joinSpacedThousands makes one figure of "334 196", unless the page shows that such numbers are runs or cells.
func joinSpacedThousands(rows []Row) {
	var all []spaced
	proved := false
	for i := range rows {
		stretches, others := spacedIn(&rows[i])
		if others || len(stretches) > 0 && i > 0 && fillsHeader(&rows[i], &rows[i-1]) {
			return
		}
		all = append(all, stretches...)
	}
	for _, s := range all {
		proved = proved || s.cannotBeRuns() && (s.first > 0 || s.last < len(s.row.Tokens)-1 || s.leadsLike(all[len(all)-1]) && s.leadsLike(all[0]))
	}
	if !proved {
		return
	}
	for _, s := range slices.Backward(all) {
		s.join()
	}
}

// spacedIn finds the stretches of a row, and reports whether single spaces part other numbers too.
func spacedIn(row *Row) (stretches []spaced, others bool) {
	for i := 0; i < len(row.Tokens); i++ {
		head := row.Tokens[i]
		if head.Figure == nil || head.Figure.Unit != "" {
			continue
		}
		last := i
		for last+1 < len(row.Tokens) && row.Tokens[last+1].Gap == Space && isGroup(row.Tokens[last+1].Text) && vocab.IsDigits(row.Tokens[last].Text) {
			last++
		}
		followed := last+1 < len(row.Tokens) && row.Tokens[last+1].Gap == Space && row.Tokens[last+1].Figure != nil && vocab.IsDigits(row.Tokens[last].Text)
		if last > i && (len(head.Text) > 3 || last-i > 3) || followed && row.Tokens[last+1].Figure.Whole {
			return nil, true
		}
		if last > i && last+1 < len(row.Tokens) && row.Tokens[last+1].Gap == Space && isLike(row.Tokens[last], row.Tokens[last+1]) {
			return nil, true
		}
		if last > i {
			stretches = append(stretches, spaced{row, i, last})
		}
		i = last
	}
	return stretches, false
}

// isLike detects two figures that both have a fraction, and the same unit.
func isLike(a, b Token) bool {
	return a.Figure != nil && b.Figure != nil && a.Figure.Unit == b.Figure.Unit && !a.Figure.Whole && !b.Figure.Whole
}

// fillsHeader detects a row of three or more numbers below as many words, unless those are the name of one side.
// A row with a label takes words that each name a job or a percentile.
func fillsHeader(row, above *Row) bool {
	sides := 0
	for _, token := range above.Tokens {
		if vocab.LeanOf(token.Text).Strong() {
			sides++
		}
	}
	figures := len(row.numbers())
	namesEach := !slices.ContainsFunc(above.Tokens, func(t Token) bool { return !vocab.NamesPercentile(t.Text) && !vocab.NamesOperation(t.Text) })
	return sides != 1 && len(row.Tokens) > 2 && len(above.Tokens) == figures && len(above.numbers()) == 0 && (figures == len(row.Tokens) || namesEach) &&
		row.Gutters() == 0 && !strings.HasSuffix(above.Text, ":") && !slices.ContainsFunc(above.Tokens, func(t Token) bool { return vocab.IsFiller(t.Text) })
}

func isGroup(text string) bool {
	return len(text) >= 3 && vocab.IsDigits(text[:3]) && (len(text) == 3 || !vocab.IsDigits(text[3:4]))
}

func (s spaced) lead() float64 { return s.row.Tokens[s.first].Figure.Value }

func (s spaced) leadsLike(other spaced) bool {
	return s.lead() < 1.5*other.lead() && other.lead() < 1.5*s.lead()
}

func (s spaced) cannotBeRuns() bool {
	next := s.row.Tokens[s.first+1].Figure
	if next == nil {
		return true
	}
	apart := max(next.Value/s.lead(), s.lead()/next.Value)
	return apart > 5 || s.last == s.first+1 && apart > 1.2
}

func (s spaced) join() {
	tokens := s.row.Tokens
	first := tokens[s.first]
	digits := strings.ReplaceAll(s.row.Text[first.Start:tokens[s.last].Start], " ", "")
	figure, ok := cells.Scan(digits+s.row.Text[tokens[s.last].Start:], s.row.Style)
	if !ok {
		return
	}
	first.Figure, first.End = &figure, tokens[s.last].Start+figure.Length-len(digits)
	first.Text = s.row.Text[first.Start:first.End]
	first.Right = first.Left + len(first.Text)
	next := s.last + 1
	for next < len(tokens) && tokens[next].Start < first.End {
		next++
	}
	s.row.Tokens = append(append(tokens[:s.first], first), tokens[next:]...)
}
