package lines

import "strings"

// ConsolePrompt is that of R and of Node, which is a quote mark too.
const ConsolePrompt = "> "

// Python's prompt is this many quote marks.
const pythonPrompt = 3

// restorePrompts gives back the last marks of the statements right above their output, which would else be somebody else's.
func restorePrompts(all []Line) {
	typed := false
	for i := len(all) - 2; i >= 0; i-- {
		line, below := &all[i], all[i+1]
		isAbove := (line.Depth == below.Depth+1 || line.Depth == below.Depth+pythonPrompt) && (typed || !below.Blank())
		switch {
		case isAbove && IsStatement(line.Text):
			line.Text, line.Depth, typed = ConsolePrompt+line.Text, below.Depth, true
		case isAbove && typed && (line.Blank() || line.Text[0] == '#'):
			// A comment reads as a heading only without its prompt.
			line.Depth = below.Depth
		default:
			typed = false
		}
	}
}

// IsStatement detects "x <- 1:10", "%timeit f(x)" and "sort(x)", also where a mailer broke the call.
func IsStatement(text string) bool {
	if strings.HasPrefix(text, "%time") {
		return true
	}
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
