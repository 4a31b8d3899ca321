package lines

import "strings"

// joinRemark mends a row whose remark in brackets goes on in the lines below, set in as far as its figures.
func joinRemark(all []Line) (rows []Line, used int) {
	const mostLines, narrowestStub = 4, 16
	row := all[0]
	open := strings.LastIndexByte(row.Text, '(')
	if open < narrowestStub || strings.IndexByte(row.Text[open:], ')') >= 0 || !strings.ContainsAny(row.Text[open-narrowestStub:open], "0123456789") {
		return nil, 0
	}
	for used = 1; used < min(len(all), mostLines); used++ {
		next := all[used]
		rest := strings.TrimLeft(next.Text, " \t")
		indent := len(strings.ReplaceAll(next.Text, "\t", "        ")) - len(rest)
		// A mailer may have moved just the last word of a table's row.
		if used == 1 && strings.HasSuffix(rest, ")") && !strings.ContainsAny(rest, " (") && strings.Contains(row.Text[Indent(row.Text):], "   ") && wasWrapped(row, next) {
			row.Text += " " + rest
			return []Line{row}, 2
		}
		if next.Depth != row.Depth || next.Aside != "" || indent < Indent(row.Text)+narrowestStub || strings.ContainsAny(rest, "(|\t") {
			break
		}
		if row.Text += " " + rest; strings.HasSuffix(rest, ")") {
			return []Line{row}, used + 1
		}
	}
	return nil, 0
}

// joinItem mends an item of a list whose figure had no room after its colon, where that of the item above had.
func joinItem(above Line, all []Line) (rows []Line, used int) {
	label := all[0]
	if len(all) < 2 || !strings.HasSuffix(label.Text, ":") || above.Aside != "" || all[1].Aside != "" || above.Depth != label.Depth || all[1].Depth != label.Depth {
		return nil, 0
	}
	_, value, _ := strings.Cut(above.Text, ": ")
	figure, indent := strings.TrimLeft(all[1].Text, " \t"), Indent(label.Text)
	isItem := Indent(above.Text) == indent && startsWithDigit(strings.TrimLeft(value, " ")) && bulletOf(label.Text) != "" && bulletOf(label.Text) == bulletOf(above.Text)
	hasMore := len(all) > 2 && !all[2].Blank() && Indent(all[2].Text) > indent
	if !isItem || hasMore || Indent(all[1].Text) <= indent || !startsWithDigit(figure) {
		return nil, 0
	}
	return []Line{{Text: label.Text + " " + figure, Number: all[1].Number, Depth: label.Depth}}, 2
}

// bulletOf gives the mark that opens an item, without its number.
func bulletOf(text string) string {
	word, _, _ := strings.Cut(strings.TrimLeft(text, " \t"), " ")
	if mark := strings.TrimLeft(word, "0123456789"); len(mark) == 1 && strings.ContainsAny(mark, "-*.)") {
		return mark
	}
	return ""
}
