package reply

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

const (
	fold = "\r\n "
	// longestValue keeps a line under the 998 bytes that RFC 5322 allows.
	longestValue = 900
	// mostReferences keeps the header of a long thread in bounds.
	mostReferences = 20
)

// envelope returns the fields that address the reply to all and thread it (RFC 5322, 3.6.4).
func envelope(report *verdict.Report) []field {
	original := report.Mail
	if original == nil {
		return []field{{"Subject", unstructured(ownSubject(report))}}
	}
	seen := map[string]bool{}
	to := addresses(original.ReplyTo, seen)
	if to == "" {
		to = addresses([]string{original.From}, seen)
	}
	return []field{
		{"To", to},
		{"Cc", addresses(slices.Concat([]string{original.From}, original.To, original.Cc), seen)},
		{"Subject", unstructured("Re: " + cmp.Or(words.Subject(original.Subject), ownSubject(report)))},
		{"In-Reply-To", bracketed(original.MessageID)},
		{"References", references(original)},
	}
}

func ownSubject(report *verdict.Report) string {
	const subject = "Benchmark results"
	if report.Title != "" {
		return subject + ": " + report.Title
	}
	if len(report.Families) != 1 {
		return subject
	}
	family := report.Families[0]
	title := family.Group
	if len(family.Members) == 1 {
		title = report.Experiments[family.Members[0]].Title
	}
	return strings.TrimSuffix(subject+": "+title, ": ")
}

// unstructured encodes and folds free text. Text that merely looks encoded is encoded
// too, or the recipient would decode it into something else.
func unstructured(text string) string {
	const foldAt = 68
	fields := strings.Fields(words.Clean(text))
	text = strings.Join(fields, " ")
	if !printableASCII(text) || strings.Contains(text, "=?") ||
		slices.ContainsFunc(fields, func(word string) bool { return len(word) > longestValue }) {
		return encodedWords(text)
	}
	var folded strings.Builder
	used := 0
	for i, word := range fields {
		if i > 0 && used+len(word) > foldAt {
			folded.WriteString(fold)
			used = 0
		} else if i > 0 {
			folded.WriteByte(' ')
		}
		folded.WriteString(word)
		used += len(word) + 1
	}
	return folded.String()
}

// encodedWords follows RFC 2047. Package mime would leave ASCII as it is.
func encodedWords(text string) string {
	const bytesPerWord = 39
	var encoded []string
	for text != "" {
		cut := min(len(text), bytesPerWord)
		for cut < len(text) && !utf8.RuneStart(text[cut]) {
			cut--
		}
		encoded = append(encoded, "=?utf-8?b?"+base64.StdEncoding.EncodeToString([]byte(text[:cut]))+"?=")
		text = text[cut:]
	}
	return strings.Join(encoded, fold)
}

// references keeps the thread's first message and its latest ones.
func references(original *bench.Mail) string {
	var ids []string
	for _, id := range append(slices.Clone(original.References), original.MessageID) {
		if id = bracketed(id); id != "" {
			ids = append(ids, id)
		}
	}
	ids = slices.Compact(ids)
	if len(ids) > mostReferences {
		ids = slices.Delete(ids, 1, len(ids)-mostReferences+1)
	}
	return strings.Join(ids, fold)
}

// bracketed returns a message ID as a header holds it, or "" for what is none.
func bracketed(id string) string {
	if id == "" || len(id) > longestValue || !printableASCII(id) || strings.ContainsAny(id, "<> ") {
		return ""
	}
	return "<" + id + ">"
}

func printableASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r >= unicode.MaxASCII })
}
