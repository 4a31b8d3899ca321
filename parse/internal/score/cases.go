package score

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/roles"
)

// runsMayBeCases detects figures that pass for runs, where the text close by lists as many cases.
func (f *facts) runsMayBeCases() bool {
	const reach = 4
	d, c := f.drafts[0], f.sheet.Around()
	count := d.Sides[0].Figures()
	if stated, _ := c.RunCount(); count < 2 || d.First().Numbered || stated == count {
		return false
	}
	remarks := slices.Concat(c.All[:min(len(c.All), reach)], c.After[:min(len(c.After), 1)])
	return slices.ContainsFunc(remarks, func(r *roles.Remark) bool {
		if r.Kind == outline.Command {
			return loopsOverCases(r.Text, count)
		}
		return count > 2 && (r.Mentions("respectively") && slices.Contains(c.Near, r) || r.Mentions("in that order") || listsSettings(r.Text, count))
	})
}

// loopsOverCases detects "for j in 4 6 8; do make -j$j", but not a loop that only counts.
func loopsOverCases(command string, count int) bool {
	_, loop, _ := strings.Cut(command, "for ")
	head, body, _ := strings.Cut(loop, ";")
	words := strings.Fields(head)
	if len(words) != count+2 || words[1] != "in" {
		return false
	}
	counts := words[2] == "1" && words[count+1] == strconv.Itoa(count)
	return !counts && (strings.Contains(body, "$"+words[0]) || strings.Contains(body, "${"+words[0]))
}

// listsSettings detects "1, 2, 4 and 8 threads" and "levels 1 through 6".
func listsSettings(text string, count int) bool {
	if strings.Contains(text, "s 1 through "+strconv.Itoa(count)) && !strings.Contains(text, "runs 1 ") {
		return true
	}
	var listed []float64
	for _, token := range append(region.Tokenize(text, cells.Style{}), region.Token{}) {
		switch {
		case token.Figure != nil && token.Figure.Whole && !region.IsSpeed(token.Figure.Unit):
			listed = append(listed, token.Figure.Value)
		case token.Text == "," || token.Text == "and" || token.Text == "/":
		case count > 2 && len(listed) == count && slices.IsSorted(listed) && listed[count-1] >= 2*listed[0] && listed[count-1] != float64(count):
			return true
		default:
			listed = nil
		}
	}
	return false
}
