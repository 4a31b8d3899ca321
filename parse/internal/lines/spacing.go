package lines

import "strings"

const fewestDoubleSpaced = 7

// withoutDoubleSpacing drops the blank line that some mailers put after every line.
func withoutDoubleSpacing(all []Line) []Line {
	for i := 1; i < len(all); i++ {
		if !all[i].Blank() && !all[i-1].Blank() {
			return all
		}
	}
	if len(all) < 2*fewestDoubleSpaced {
		return all
	}
	single := all[:0]
	afterText := false
	for _, line := range all {
		if !line.Blank() || !afterText {
			single = append(single, line)
		}
		afterText = !line.Blank()
	}
	return single
}

// closeUpTables drops the blank lines that a mailer put between all the rows of a table.
func closeUpTables(all []Line) []Line {
	const fewestRows = 4
	isRow := func(i, borders int) bool {
		return i < len(all) && (countBorders(all[i].Text) == borders || isBoxRule(all[i].Text)) && all[i-1].Blank() && (i+1 == len(all) || all[i+1].Blank())
	}
	kept := all[:0]
	for i := 0; i < len(all); i++ {
		kept = append(kept, all[i])
		if i+1 == len(all) || !all[i+1].Blank() {
			continue
		}
		last, borders := i, countBorders(all[i].Text)
		for borders > 0 && isRow(last+2, borders) {
			last += 2
		}
		if last-i < 2*(fewestRows-1) {
			continue
		}
		for ; i < last; i += 2 {
			kept = append(kept, all[i+2])
		}
	}
	return kept
}

func isBoxRule(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "+--") && strings.Trim(text, "+- ") == ""
}

// countBorders counts the bars of a row or, where it has none, its wide gaps if there are several.
func countBorders(text string) int {
	if strings.IndexByte(text, '|') >= 0 {
		return strings.Count(text, "|")
	}
	gaps := 0
	for rest, wide := text, true; wide; gaps++ {
		_, rest, wide = strings.Cut(strings.TrimLeft(rest, " "), "   ")
	}
	if gaps < 3 {
		return 0
	}
	return gaps - 1
}
