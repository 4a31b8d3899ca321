package vocab

import (
	"slices"
	"strings"
	"unicode"
)

// Match gives the indexes of the labels that a name from the user means: those
// equal to it or, failing that, those that hold it as whole words.
func Match(labels []string, name string) []int {
	for _, matches := range []func(label, name string) bool{func(a, b string) bool { return a == b }, strings.EqualFold, MatchesWords} {
		var indexes []int
		for i, label := range labels {
			if matches(label, name) {
				indexes = append(indexes, i)
			}
		}
		if len(indexes) > 0 {
			return indexes
		}
	}
	return nil
}

// MatchesWords reports whether the words of name stand together in label: "0" is in "default (0)", and not in "200MB" or "0.5".
func MatchesWords(label, name string) bool { return HasWords(WholeWords(label), name) }

// HasWords is MatchesWords for a label that WholeWords has cut.
func HasWords(have []string, name string) bool {
	want := WholeWords(name)
	for start := 0; len(want) > 0 && start+len(want) <= len(have); start++ {
		if slices.Equal(have[start:start+len(want)], want) {
			return true
		}
	}
	return false
}

// WholeWords cuts text into lower-case words and numbers.
func WholeWords(text string) []string {
	runes := []rune(strings.ToLower(text))
	for i, r := range runes {
		inNumber := r == '.' && i > 0 && i+1 < len(runes) && unicode.IsDigit(runes[i-1]) && unicode.IsDigit(runes[i+1])
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !inNumber {
			runes[i] = ' '
		}
	}
	return strings.Fields(string(runes))
}
