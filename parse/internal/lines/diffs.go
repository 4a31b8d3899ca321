package lines

import (
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// hunk follows a diff by the line counts in its "@@" header.
type hunk struct{ old, added, depth int }

func (h *hunk) takes(line Line) bool {
	if strings.HasPrefix(line.Text, "@@ -") {
		*h = parseHunk(line)
		return true
	}
	if h.old <= 0 && h.added <= 0 {
		return false
	}
	first := byte(' ')
	if line.Text != "" {
		first = line.Text[0]
	}
	if line.Depth != h.depth || !h.counts(first) {
		*h = hunk{}
		return false
	}
	return true
}

// takesUnquoted is takes for a line as it was written. It leaves to that one any whose indent may lead to quote marks.
func (h *hunk) takesUnquoted(text string) bool {
	isPlain := len(text) > 2 && (text[0] != ' ' || text[1] != '>' && text[2] != '>')
	return h.depth == 0 && (h.old > 0 || h.added > 0) && isPlain && h.counts(text[0])
}

// counts takes a line by its first byte.
func (h *hunk) counts(first byte) bool {
	switch first {
	case '+':
		h.added--
	case '-':
		h.old--
	case ' ', '\t':
		h.old, h.added = h.old-1, h.added-1
	default:
		return false
	}
	return true
}

func parseHunk(line Line) hunk {
	old, rest, _ := strings.Cut(line.Text[len("@@ -"):], " +")
	added, _, _ := strings.Cut(rest, " ")
	return hunk{old: rangeLength(old), added: rangeLength(added), depth: line.Depth}
}

func rangeLength(text string) int {
	_, length, _ := strings.Cut(text, ",")
	if n, err := strconv.Atoi(length); err == nil {
		return n
	}
	return 1
}

// isDiffLine detects the headers of a diff, and code quoted from one without its "@@".
func isDiffLine(text string) bool {
	switch text[0] {
	case '+', '-':
		last := text[len(text)-1]
		return hasAnyPrefix(text[1:], "\t", "#define", "#include", "++ b/", "-- a/", "++ /dev/null", "-- /dev/null") ||
			len(text) > 1 && text[1] != '-' && (last == ';' || last == '{' || last == '}')
	case 'd', 'i', 'n':
		return namesDiffedFiles(text) || hasAnyPrefix(text, "new file mode ", "deleted file mode ") ||
			strings.HasPrefix(text, "index ") && strings.Contains(text, "..")
	}
	return false
}

// namesDiffedFiles tells the first line of a patch from a workload such as "diff --cached: 12 ms".
func namesDiffedFiles(text string) bool {
	if strings.HasPrefix(text, "diff --") {
		return hasAnyPrefix(text, "diff --git", "diff --cc ", "diff --combined ", "diff -- ")
	}
	return strings.HasPrefix(text, "diff -") && !strings.ContainsAny(text, ":\t") && !strings.Contains(text, "  ")
}

// opensFileDiff detects the lines that git puts above the hunks of each file.
func opensFileDiff(text string) bool {
	switch text[0] {
	case 'd', 'i':
		return isDiffLine(text)
	case '-', '+':
		return strings.HasPrefix(text, "--- a/") || strings.HasPrefix(text, "+++ b/")
	}
	return false
}

func isDiffstat(text string) bool {
	last := text[len(text)-1]
	if last == ')' {
		return (strings.HasSuffix(text, "(+)") || strings.HasSuffix(text, "(-)")) && (strings.Contains(text, "insertion") || strings.Contains(text, "deletion"))
	}
	if last != '+' && last != '-' {
		return hasAnyPrefix(text, "create mode 1", "delete mode 1", "old mode 100", "new mode 100")
	}
	path, count, ok := strings.Cut(strings.TrimRight(text, "+-"), "|")
	count = strings.TrimSpace(count)
	return ok && path != "" && count != "" && strings.Trim(count, "0123456789") == ""
}

// isBinaryHunk detects the "literal 1024" above git's encoding of a file, which goes on to a blank line.
func isBinaryHunk(text string) bool {
	size, ok := strings.CutPrefix(text, "literal ")
	return ok && vocab.IsDigits(size)
}
