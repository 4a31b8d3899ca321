package region

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// MayHoldResults takes a cheap look at a text. It passes one with two times or rates, or with two lines
// that are mostly figures, unless it is only a log. A kernel's configuration does not count.
func MayHoldResults(text []lines.Line) bool {
	speeds, rows := 0, 0
	for _, line := range text {
		if line.Aside != "" || !vocab.HasDigit(line.Text) || strings.HasPrefix(line.Text, "CONFIG_") {
			continue
		}
		figures, ofSpeed, words := countFigures(line.Text)
		const wordsPerFigure = 6
		if speeds += ofSpeed; figures > 0 && words <= wordsPerFigure*figures {
			rows += min(figures, 2)
		}
		if speeds >= 2 || rows >= 4 || rows >= 2 && speeds == 1 {
			return !isLog(text) || namesBothSides(text)
		}
	}
	return false
}

// longestPost is more lines of words with figures than anybody posts as results.
const longestPost = 1500

// isLog detects a program's log or trace that has no stamps to go by: line upon line of figures among words.
func isLog(text []lines.Line) bool {
	count := 0
	for i := 0; count <= longestPost && count+len(text)-i > longestPost; i++ {
		if line := &text[i]; line.Aside == "" && vocab.HasDigit(line.Text) && isWordy(line.Text) {
			count++
		}
	}
	return count > longestPost
}

// namesBothSides finds short lines such as "before: 12 ms" and "after: 9 ms", which may stand beside a log.
func namesBothSides(text []lines.Line) bool {
	baseline, change := false, false
	for _, line := range text {
		if line.Aside != "" || isWordy(line.Text) {
			continue
		}
		for _, word := range vocab.Words(line.Text) {
			lean := vocab.LeanOf(word)
			baseline, change = baseline || lean <= vocab.Mainline, change || lean == vocab.Candidate
		}
	}
	return baseline && change
}

func isWordy(line string) bool {
	const fewest = 3
	words := 0
	for word := range strings.FieldsSeq(line) {
		if (word[0]|0x20)-'a' < 26 && !IsSpeed(strings.TrimRight(word, ",;")) {
			words++
		}
	}
	return words >= fewest
}

// countFigures counts the numbers of a line that stand free and are no small whole ones, the times and rates, and the words.
func countFigures(line string) (figures, ofSpeed, words int) {
	for at := 0; at < len(line); at++ {
		if at > 0 && strings.IndexByte(" \t|,;:=([~>", line[at-1]) < 0 || line[at] == ' ' {
			continue
		}
		if line[at]-'0' > 9 {
			words++
			continue
		}
		figure, ok := cells.Scan(line[at:], cells.Style{})
		switch {
		case !ok || figure.Colons:
			continue
		case IsSpeed(figure.Unit):
			ofSpeed++
			figures++
		case !figure.Whole || figure.Value > 9:
			figures++
		}
		at += figure.Length - 1
	}
	return figures, ofSpeed, words
}
