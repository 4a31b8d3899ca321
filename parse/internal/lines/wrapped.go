package lines

import "strings"

// Mailers wrap between these widths.
const (
	narrowestWrap = 64
	widestWrap    = 132
	// A shorter line was neither wrapped nor run together.
	shortestMended = 16
)

// mend undoes what mailers do to tables.
func mend(all []Line) []Line {
	var mended []Line
	done := 0
	for i := 0; i < len(all); i++ {
		if all[i].Aside != "" || len(all[i].Text) < shortestMended {
			continue
		}
		rows, used := unflatten(all[i:])
		if used == 0 {
			rows, used = joinPipeRows(all[i:])
		}
		if used == 0 {
			rows, used = joinAlternateRows(all[i:])
		}
		if used == 0 {
			rows, used = joinTails(all[i:])
		}
		if used == 0 {
			rows, used = joinOverflow(all[i:])
		}
		if used == 0 {
			rows, used = joinRemark(all[i:])
		}
		if used == 0 && i > 0 {
			rows, used = joinItem(all[i-1], all[i:])
		}
		if used > 0 {
			mended = append(append(mended, all[done:i]...), rows...)
			done = i + used
			i = done - 1
		}
	}
	if done == 0 {
		return all
	}
	return append(mended, all[done:]...)
}

// wasWrapped reports whether a mailer would have had to move next's first word off the line.
func wasWrapped(line, next Line) bool {
	if next.Blank() || next.Aside != "" || next.Depth != line.Depth || len(line.Text) > widestWrap {
		return false
	}
	word, _, _ := strings.Cut(strings.TrimLeft(next.Text, " "), " ")
	indent := len(next.Text) - len(strings.TrimLeft(next.Text, " "))
	return len(line.Text)+2*line.Depth+indent+len(word)+8 >= narrowestWrap
}

const mostWrappedLines = 400

// joinPipeRows detects a pipe table whose every row was wrapped: the lines join
// into three or more rows with the same number of pipes.
func joinPipeRows(all []Line) (rows []Line, used int) {
	if len(all) < 4 || strings.IndexByte(all[0].Text, '|') < 0 || strings.Count(all[0].Text, "|") < 2 || isRule(all[0].Text) || !wasWrapped(all[0], all[1]) || barsLineUp(all[0].Text, all[1].Text) || closeABox(all[0].Text, all[1].Text) {
		return nil, 0
	}
	end, even := 1, true
	for ; end < min(len(all), mostWrappedLines) && !all[end].Blank() && all[end].Depth == all[0].Depth; end++ {
		if strings.HasPrefix(all[end].Text, "```") {
			break
		}
		pipes := strings.Count(all[end].Text, "|")
		even = even && (pipes == strings.Count(all[0].Text, "|") || isRule(all[end].Text) || isDrawnLine(all[end].Text) ||
			pipes == 0 && (!wasWrapped(all[end-1], all[end]) || strings.HasSuffix(all[end-1].Text, "|") || strings.HasSuffix(all[end].Text, ":")))
	}
	if even {
		return nil, 0
	}
	pipes := strings.Count(all[0].Text, "|")
	for _, line := range all[1:min(end, 6)] {
		pipes += strings.Count(line.Text, "|")
		if rows, used = rowsOfPipes(all[:end], pipes); (len(rows) >= 3 || len(rows) == 2 && isDrawnLine(all[end-1].Text)) && used == end {
			return rows, used
		}
	}
	return nil, 0
}

// barsLineUp detects two whole rows, whose first two bars stand above each other.
func barsLineUp(a, b string) bool {
	cells, below := strings.SplitN(a, "|", 3), strings.SplitN(b, "|", 3)
	return len(below) == 3 && len(cells[0]) == len(below[0]) && len(cells[1]) == len(below[1]) && (cells[0] != "" || len(a) == len(b))
}

// closeABox detects two whole lines of a drawn box, whatever columns their cells span.
func closeABox(a, b string) bool {
	isBorder := func(c byte) bool { return c == '|' || c == '+' }
	return len(a) == len(b) && isBorder(a[len(a)-1]) && isBorder(b[len(b)-1]) && isBorder(strings.TrimSpace(b)[0])
}

func isRule(text string) bool { return strings.Trim(text, " \t-=_+|:~") == "" }

// isDrawnLine detects a rule across a box, whatever marks its joints.
func isDrawnLine(text string) bool {
	return (strings.Contains(text, "-----") || strings.Contains(text, "─────")) && strings.Trim(text, " \t-=+|:x─┼├┤┬┴┌┐└┘") == "" || strings.HasSuffix(text, "---+")
}

func rowsOfPipes(all []Line, pipes int) (rows []Line, used int) {
	for used < len(all) {
		row := all[used]
		if isDrawnLine(row.Text) || strings.Count(row.Text, "|") == 0 && isRule(row.Text) {
			used++
			continue
		}
		next := used + 1
		for ; next < len(all) && wasWrapped(all[next-1], all[next]) && !isDrawnLine(all[next].Text); next++ {
			isClosed := strings.HasSuffix(row.Text, "|")
			if strings.Count(row.Text, "|") >= pipes && (isClosed || strings.Contains(all[next].Text, "|") || isRule(all[next].Text)) {
				break
			}
			row.Text += " " + all[next].Text
		}
		if strings.Count(row.Text, "|") != pipes || row.Text[0] == '|' != (all[0].Text[0] == '|') {
			break
		}
		rows, used = append(rows, row), next
	}
	return rows, used
}

// joinOverflow detects a label that is too long for its column, so that its figures stand on the next line.
func joinOverflow(all []Line) (rows []Line, used int) {
	if len(all) < 2 || all[1].Aside != "" || all[1].Depth != all[0].Depth {
		return nil, 0
	}
	const narrowestStub = 16
	label, figures := all[0], strings.TrimLeft(all[1].Text, " ")
	indent := len(all[1].Text) - len(figures)
	own := strings.TrimLeft(label.Text, " ")
	overflows := indent >= narrowestStub && len(label.Text) >= indent-4 && len(label.Text)-len(own) < indent-narrowestStub/2
	if !overflows || figures == "" || figures[0]-'0' > 9 || own == "" || own[0]-'0' <= 9 || strings.ContainsAny(own, "\t|") || strings.Contains(own, "  ") || strings.Count(own, " ") > 5 || isRule(own) {
		return nil, 0
	}
	// A header's line may start with a version.
	if word, _, _ := strings.Cut(figures, " "); strings.Count(word, ".") > 1 || strings.Contains(word, "-") {
		return nil, 0
	}
	// Several such lines below one label are its runs.
	if len(all) > 2 && strings.HasPrefix(all[2].Text, all[1].Text[:indent-4]) && startsWithDigit(strings.TrimLeft(all[2].Text, " ")) {
		return nil, 0
	}
	return []Line{{Text: label.Text + "  " + figures, Number: all[1].Number, Depth: label.Depth}}, 2
}

// isFiguresOnly reports whether every word of the text is a figure or a sign.
func isFiguresOnly(text string) bool {
	digits, letters := 0, 0
	for i := range len(text) {
		if text[i]-'0' <= 9 {
			digits, letters = digits+1, 0
		} else if (text[i]|0x20)-'a' < 26 {
			if letters++; letters > 3 || digits == 0 {
				return false
			}
		}
	}
	return digits > 0
}

func startsWithDigit(text string) bool {
	return text != "" && (text[0]-'0' <= 9 || strings.IndexByte("(+-*", text[0]) >= 0)
}
