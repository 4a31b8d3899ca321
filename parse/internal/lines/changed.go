package lines

import (
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// nameChangedLines names the sides of two outputs that were pasted as one diff: "-scan: 12 ms" above "+scan: 9 ms".
func nameChangedLines(all []Line) {
	for i := 0; i < len(all); i++ {
		removed := countSigned(all[i:], '-')
		if removed == 0 {
			continue
		}
		old, added := all[i:i+removed], all[i+removed:]
		if countSigned(added, '+') == removed {
			for k := range old {
				nameTwins(&old[k], &added[k])
			}
		}
		i += removed - 1
	}
}

// countSigned counts the first lines that open with a sign, outside any patch.
func countSigned(all []Line, sign byte) int {
	for n, line := range all {
		if at := Indent(line.Text); line.Aside != "" || len(line.Text) < at+2 || line.Text[at] != sign || line.Text[at+1]-'0' <= 9 {
			return n
		}
	}
	return len(all)
}

func nameTwins(old, added *Line) {
	before, after := old.Text[Indent(old.Text)+1:], added.Text[Indent(added.Text)+1:]
	if old.Depth == added.Depth && holdsSpeed(before) && lettersOf(before) == lettersOf(after) {
		old.Text, added.Text = "before: "+strings.TrimSpace(before), "after: "+strings.TrimSpace(after)
	}
}

func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return r
	}, text)
}

func holdsSpeed(text string) bool {
	for at := 1; at < len(text); at++ {
		if text[at-1] != ' ' && text[at-1] != '\t' && text[at-1] != ':' {
			continue
		}
		figure, _ := cells.Scan(text[at:], cells.Style{})
		if unit, _ := vocab.ParseUnit(figure.Unit); unit.Quantity == bench.Time || unit.Quantity == bench.Rate {
			return true
		}
	}
	return false
}
