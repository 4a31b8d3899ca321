package lines

import "strings"

// joinTails mends a table with a header, of which a mailer broke the last figures off some rows or all, and perhaps the last names too.
// Once they are joined, every row has as many figures as the others, and the header has a word for each.
func joinTails(all []Line) (rows []Line, used int) {
	const shortestRow = 48
	header := all[0]
	if len(all) < 3 || len(header.Text) < shortestRow || !strings.Contains(header.Text[Indent(header.Text):], "  ") || strings.Contains(header.Text, "|") || endingFigures(header.Text) > 0 {
		return nil, 0
	}
	// The reader of R's microbenchmark follows its wrapped lines by itself.
	if strings.HasPrefix(header.Text[Indent(header.Text):], "expr ") {
		return nil, 0
	}
	used = 1
	isWrapped := wasWrapped(header, all[1]) && !isRule(all[1].Text) && endingFigures(all[1].Text) == 0 && len(all[1].Text) < len(header.Text)
	if isWrapped {
		header.Text, used = rejoined(header.Text, all[1].Text), 2
	}
	rules := leadingRules(all[used:])
	rows, used = append([]Line{header}, rules...), used+len(rules)
	names, width, joined, whole := len(strings.Fields(header.Text)), 0, 0, 0
	for used < min(len(all), mostWrappedLines) && all[used].Aside == "" && all[used].Depth == header.Depth {
		row, next := all[used], used+1
		figures := endingFigures(row.Text)
		if figures < 2 {
			break
		}
		if next < len(all) && isTail(row, all[next]) {
			row.Text, figures, next = rejoined(row.Text, all[next].Text), figures+endingFigures(all[next].Text), next+1
		}
		if figures > names || width > 0 && figures != width {
			break
		}
		if next-used > 1 {
			joined++
		} else {
			whole++
		}
		rows, used, width = append(rows, row), next, figures
	}
	if joined == 0 || !isWrapped && whole == 0 {
		return nil, 0
	}
	return rows, used
}

// rejoined gives a tail a column of its own, unless it opens with a bracket and so belongs to the cell before it.
func rejoined(text, tail string) string {
	if tail[0] == '(' {
		return text + " " + tail
	}
	return text + "  " + tail
}

// isTail detects figures alone that had no room on the line above, and do not end below its own.
func isTail(row, next Line) bool {
	const apart = 3
	return wasWrapped(row, next) && isFiguresOnly(next.Text) && !isFiguresOnly(row.Text) && len(next.Text) < len(row.Text)-apart
}

// endingFigures counts the figures that end a line, with or without their units.
func endingFigures(text string) int {
	figures := 0
	for unit := false; text != ""; {
		at := strings.LastIndexAny(text, " \t")
		switch word := strings.TrimLeft(text[at+1:], "(+-~"); {
		case word != "" && word[0]-'0' <= 9 && isFiguresOnly(word):
			figures, unit = figures+1, false
		case unit || len(word) > len("MiB/s"):
			return figures
		default:
			unit = true
		}
		text = trimEnd(text[:max(0, at)])
	}
	return figures
}
