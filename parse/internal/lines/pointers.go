package lines

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// dropPointers takes off the "<-- look here" after a row of a table, which else has a cell more than the rows beside it.
// One that names a side or marks a run stays, and so does one that is all that tells its row from the next.
func dropPointers(all []Line) {
	for i := 1; i < len(all); i++ {
		if all[i].Aside != "" {
			continue
		}
		row, remark := cutPointer(all[i].Text)
		if remark == "" || !strings.Contains(strings.TrimSpace(row), "  ") && !strings.ContainsAny(row, "\t|") || endingFigures(strings.TrimRight(row, " |)")) == 0 && !strings.HasSuffix(row, ")") {
			continue
		}
		beside := slices.DeleteFunc(slices.Concat(all[i-1:i], all[i+1:min(len(all), i+2)]), Line.Blank)
		isAlike := func(line Line) bool {
			other, _ := cutPointer(line.Text)
			return slices.Equal(labelWords(other), labelWords(row))
		}
		if len(beside) > 0 && !slices.ContainsFunc(beside, isAlike) && vocab.LeanOf(remark) == vocab.Neither && vocab.RunStatus(remark) == bench.Kept {
			all[i].Text = row
		}
	}
}

// cutPointer parts a line at a "<-", "<==" or "<<<" that stands by itself.
func cutPointer(text string) (row, remark string) {
	at := strings.IndexByte(text, '<')
	if at < 1 || text[at-1] > ' ' || !hasAnyPrefix(text[at:], "<-", "<==", "<<") || strings.Contains(text[at:], ">") {
		return text, ""
	}
	return trimEnd(text[:at]), text[at:]
}

// labelWords gives the first word of a row, and the later ones that are no figures.
func labelWords(row string) []string {
	words := strings.Fields(strings.ReplaceAll(row, "|", " "))
	if len(words) == 0 {
		return nil
	}
	return append(words[:1:1], slices.DeleteFunc(words[1:], startsWithDigit)...)
}
