package lines

import "strings"

// ConsolePrompt is that of R and of Node, which is a quote mark too.
const ConsolePrompt = "> "

// restorePrompts gives back the last mark of the statements right above their output, which would else be somebody else's.
func restorePrompts(all []Line) {
	for i := len(all) - 2; i >= 0; i-- {
		line, below := &all[i], all[i+1]
		if line.Depth != below.Depth+1 || below.Blank() {
			continue
		}
		isRemark := line.Blank() || strings.HasPrefix(line.Text, "# ")
		if IsStatement(line.Text) || isRemark && strings.HasPrefix(below.Text, ">") {
			line.Text, line.Depth = trimEnd(ConsolePrompt+line.Text), below.Depth
		}
	}
}

// IsStatement detects "x <- 1:10" and "sort(x)", also where a mailer broke the call.
func IsStatement(text string) bool {
	end := strings.IndexAny(text, "( ")
	if end <= 0 || text[0] != '.' && (text[0]|0x20)-'a' >= 26 {
		return false
	}
	if text[end] == ' ' {
		return strings.HasPrefix(text[end:], " <- ")
	}
	statement, _, _ := strings.Cut(text, " #")
	return strings.HasSuffix(trimEnd(statement), ")") || strings.Count(statement, "(") > strings.Count(statement, ")")
}
