package text

import (
	"strings"

	"github.com/mattn/go-runewidth"
)

// columns measures the same whatever the locale, so that the output does not depend on it.
var columns = &runewidth.Condition{StrictEmojiNeutral: true}

// width adds up runes rather than clusters. That is the wider measure, and the one
// that terminals without support for joined emoji use.
func width(text string) int {
	total := 0
	for _, r := range text {
		total += columns.RuneWidth(r)
	}
	return total
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func padLeft(text string, to int) string { return spaces(to-width(text)) + text }

func padRight(text string, to int) string { return text + spaces(to-width(text)) }

// wrap breaks text into a first line of at most first columns and others of at most rest.
func wrap(text string, first, rest int) []string {
	var lines []string
	for limit := first; ; limit = rest {
		var line string
		line, text = cutLine(text, limit)
		lines = append(lines, line)
		if text == "" {
			return lines
		}
	}
}

// cutLine cuts at the last space that fits, or within a word that is too long for any line.
func cutLine(text string, limit int) (line, rest string) {
	used, lastSpace := 0, 0
	for i, r := range text {
		if r == ' ' && !endsInCount(text[:i]) {
			lastSpace = i
		}
		if used += columns.RuneWidth(r); used > limit && i > 0 {
			if lastSpace > 0 && !overflows(text[lastSpace+1:], limit) {
				i = lastSpace
			}
			return strings.TrimRight(text[:i], " "), strings.TrimLeft(text[i:], " ")
		}
	}
	return text, ""
}

// endsInCount keeps the "2" of "1 slower, 2 faster" with its word.
func endsInCount(text string) bool {
	rest := strings.TrimRight(text, "0123456789")
	return len(rest) < len(text) && (strings.HasSuffix(rest, ", ") || strings.HasSuffix(rest, ": "))
}

// overflows reports whether the first word of text is wider than limit.
func overflows(text string, limit int) bool {
	for _, r := range text {
		if r == ' ' {
			break
		}
		if limit -= columns.RuneWidth(r); limit < 0 {
			return true
		}
	}
	return false
}
