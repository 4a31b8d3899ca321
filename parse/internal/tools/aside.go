package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// aside is what a person wrote on the same line as a tool's output.
type aside struct {
	before, after string
	// note is a remark on the one run, such as "(outlier)".
	note string
	// sign is the "-" or "+" of two outputs that are pasted as one diff, or 0.
	sign byte
}

const (
	longestLabelWords = 8
	longestBareWords  = 3
)

var (
	// listMark is a bullet, a comment sign or a log's time stamp.
	listMark = part(`^(?:(?:[-*+•]|--|#+|//|=>|\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,Z]*\]?:?|\[ ?\d+\.\d{6}\])(?: |$))+`)
	// grepPlace is the "old.log:12:" that grep -n puts before a line.
	grepPlace     = part(`^(\S+?):\d+: ?$`)
	goingOn       = part(`,? (?:and|but|while|vs)$`)
	setOffBefore  = part(`(?:[:)\]]|[-=]>| [-=]+) ?$`)
	setOffAfter   = part(`^ ?(?:[(\[#]|<[-=]|--|//|- )`)
	statedChange  = part(`[(\[]?(?:[-+−~] ?)*{n} ?(?:%|x\b)(?: (?:faster|slower|better|worse|improvement|regression|speedup|gain))?[)\]]?`)
	earlierFigure = part(`\||\d[.,]\d{3,}(?:$|[^-.:\w])|\d[.,]\d+ ?{time}\b`)
	anotherFigure = part(`\d[.,]\d{2,}(?:$|[^-.\w])|\d ?{time}\b|\||(?:->|=>|→|\bvs\.?) ?\D{0,8}\d|=\d+\S* .*=\d`)
)

// readAside reports false where the words around a match show it to be part of a
// diff, of a sentence, of a table's row or of a longer name. A label that no punctuation sets
// off, as in "Total Time: 1.000 ms", counts only beside a distinct line or if it names a side.
func readAside(before, after string, distinct bool) (aside, bool) {
	if before == "-" || before == "+" {
		return aside{}, false
	}
	before = listMark.regexp().ReplaceAllString(before, "")
	if place := grepPlace.groups(before); place != nil {
		before = place[1] + ":"
	}
	after = strings.TrimRight(statedChange.regexp().ReplaceAllString(after, ""), " .,;")
	after = goingOn.regexp().ReplaceAllString(after, "")
	if earlierFigure.matches(before) || anotherFigure.matches(after) {
		return aside{}, false
	}
	a := aside{before: trimLabel(before), after: trimLabel(after)}
	if vocab.RunStatus(after) != bench.Kept {
		a.after, a.note = "", strings.TrimSpace(after)
	}
	return a, isLabel(a.before, setOffBefore.matches(before), distinct) && isLabel(a.after, setOffAfter.matches(after), distinct)
}

func isLabel(text string, setOff, distinct bool) bool {
	count := len(strings.Fields(text))
	if count == 0 || setOff {
		return count <= longestLabelWords
	}
	return namesSide(text) || distinct && count <= longestBareWords && !vocab.ReadsAsSentence(vocab.Words(text))
}

// namesSide detects "master", "with the patch" and the like.
func namesSide(text string) bool {
	words := vocab.Words(text)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !vocab.IsSideWord(word) })
}

func trimLabel(text string) string {
	text = strings.TrimRight(strings.TrimLeft(text, " <=#/,;"), " :=>-")
	for _, dashes := range []string{"--- ", "-- ", "- "} {
		text = strings.TrimPrefix(text, dashes)
	}
	for _, pair := range []string{"()", "[]"} {
		if strings.HasPrefix(text, pair[:1]) && strings.IndexByte(text, pair[1]) == len(text)-1 {
			text = strings.TrimSpace(text[1 : len(text)-1])
		}
	}
	return text
}
