package outline

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// markFooters finds the passages that speak of the figures above them, and not of those that follow:
// a legend right below the last row, and every "Table 1:" if the first stands below a table.
func (o *Outline) markFooters(isWording func(i int) bool) {
	holdsFigures := func(i int) bool {
		return i >= 0 && !isWording(i) && o.text[i].Aside == "" && vocab.HasDigit(o.text[i].Text)
	}
	captions, areBelow := 0, false
	for _, p := range o.passages {
		if p.Stretch == 0 && !isCaption(p.Text) || p.First < 1 {
			continue
		}
		if isCaption(p.Text) {
			if captions++; captions == 1 {
				areBelow = holdsFigures(p.First-1) || holdsFigures(p.First-2) && o.text[p.First-1].Blank()
			}
			p.Foots = areBelow
			continue
		}
		endsParagraph := p.Last+1 == len(o.text) || o.text[p.Last+1].Blank()
		isSetOff := o.text[p.First-1].Blank() && (holdsFigures(p.First-2) || p.First > 2 && !isWorded(o.text[p.First-2].Text) && holdsFigures(p.First-3))
		p.Foots = endsParagraph && (isLegend(p.Text) && holdsFigures(p.First-1) || isSetOff && pointsUp(p.Text))
	}
}

func isCaption(text string) bool {
	rest, ok := strings.CutPrefix(text, "Table ")
	return ok && len(rest) > 3 && vocab.HasDigit(rest[:1]) && strings.ContainsAny(rest[1:3], ":.")
}

func isLegend(text string) bool {
	return text[0] == '(' && strings.IndexByte(text, ')') == len(text)-1 && len(text) > len("(iii)") || strings.HasPrefix(text, "Unit: ") || strings.HasPrefix(text, "Units: ") || strings.HasSuffix(strings.TrimRight(text, "."), " is better")
}

// pointsUp detects a legend that is of the figures above, though a blank line parts it from them.
func pointsUp(text string) bool {
	if isLegend(text) {
		return onlyGivesUnit(text) || text[0] == '*' && strings.Contains(text, ", ")
	}
	const longest = 80
	opens := func(start string) bool { return strings.HasPrefix(text, start) }
	return len(text) <= longest && slices.ContainsFunc([]string{"The numbers above ", "The figures above ", "The values above ", "The above numbers ", "The above values ", "Numbers above "}, opens)
}

// onlyGivesUnit detects "(all in ms)", which heads nothing even where a blank line stands above it.
func onlyGivesUnit(legend string) bool {
	_, _, ok := vocab.CutUnit(strings.Trim(legend, "()"))
	return ok && legend[0] == '(' && vocab.LeanOf(legend) == vocab.Neither
}
