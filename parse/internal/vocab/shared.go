package vocab

import (
	"fmt"
	"slices"
	"strings"
)

// Distinguishing strips the words that all labels begin or end with.
// A label that would vanish keeps all of them from being cut that far.
func Distinguishing(labels []string) []string {
	short, _ := StripShared(labels)
	return short
}

// StripShared is Distinguishing, and gives the words that all labels begin with too.
func StripShared(labels []string) (short []string, prefix []string) {
	if len(labels) < 2 {
		return labels, nil
	}
	words := make([][]string, len(labels))
	for i, label := range labels {
		words[i] = strings.Fields(label)
	}
	shared := func(pick func([]string) string) bool {
		return !slices.ContainsFunc(words, func(w []string) bool { return len(w) < 2 || pick(w) != pick(words[0]) })
	}
	for shared(func(w []string) string { return w[0] }) {
		prefix = append(prefix, words[0][0])
		for i := range words {
			words[i] = words[i][1:]
		}
	}
	for shared(func(w []string) string { return w[len(w)-1] }) && !endsInArguments(words[0]) {
		for i := range words {
			words[i] = words[i][:len(words[i])-1]
		}
	}
	short = make([]string, len(labels))
	for i := range words {
		if short[i] = trimLabel(strings.Join(words[i], " ")); short[i] == "" {
			return labels, nil
		}
	}
	return short, prefix
}

// endsInArguments detects "merge(a, b)", which reads wrongly without its last word.
func endsInArguments(words []string) bool {
	opensCall := func(word string) bool { return strings.IndexByte(word, '(') > 0 && !strings.Contains(word, ")") }
	last := len(words) - 1
	return strings.HasSuffix(words[last], ")") && slices.ContainsFunc(words[:last], opensCall)
}

// trimLabel drops the punctuation at a cut, with a bracket that has lost its partner.
func trimLabel(label string) string {
	label = strings.TrimRight(strings.TrimPrefix(strings.Trim(label, " ,:;="), "- "), " -")
	for _, pair := range []string{"()", "[]"} {
		opens, closes := strings.Count(label, pair[:1]), strings.Count(label, pair[1:])
		switch {
		case opens > closes:
			before, after, _ := strings.Cut(label, pair[:1])
			label = strings.TrimRight(before, " ") + " " + after
		case closes > opens:
			label = strings.Replace(label, pair[1:], "", 1)
		case opens == 1 && label[0] == pair[0] && label[len(label)-1] == pair[1]:
			label = label[1 : len(label)-1]
		}
	}
	return strings.TrimSpace(label)
}

// ListSome joins labels, and counts those past the first few.
func ListSome(labels []string, most int) string {
	if len(labels) <= most {
		return strings.Join(labels, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(labels[:most], ", "), len(labels)-most)
}

// AreSettings detects labels that differ only in a number, such as "4k" and "64k".
func AreSettings(labels []string) bool {
	shapes := map[string]bool{}
	for _, label := range labels {
		if !HasDigit(label) {
			return false
		}
		shapes[strings.Map(func(r rune) rune {
			if strings.ContainsRune("0123456789.,kKmMgGbBs ", r) {
				return -1
			}
			return r
		}, label)] = true
	}
	return len(shapes) == 1 || len(shapes) == 2 && len(labels) > 4
}

// IsVersion detects a label that holds a version or a commit.
func IsVersion(label string) bool {
	for _, word := range strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return strings.ContainsRune(" ()[]+-_/", r) }) {
		number := strings.TrimLeft(word, "vrc")
		dotted := strings.Trim(number, "0123456789.") == "" && strings.Contains(number, ".") && HasDigit(number)
		hash := len(word) >= 7 && strings.Trim(word, "0123456789abcdef") == "" && HasDigit(word) && HasLetter(word)
		if dotted || hash || number != word && word[0] != 'c' && IsDigits(number) {
			return true
		}
	}
	return false
}
