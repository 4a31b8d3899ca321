package content

import (
	"regexp"
	"strings"

	"github.com/benchsig/benchsig/verdict"
)

const (
	// shortHash is the length at which the Linux kernel quotes a commit.
	shortHash = 12
	longHash  = 16
)

var hexWord = regexp.MustCompile(`\b[0-9a-f]{16,}\b`)

// replaceHashes calls replace for each long word of hexadecimal digits that is no plain number.
func replaceHashes(text string, replace func(hash string) string) string {
	// Most text has none, and the expression is slow to find that out.
	run := 0
	for i := 0; i < len(text) && run < longHash; i++ {
		if run++; (text[i] < '0' || text[i] > '9') && (text[i] < 'a' || text[i] > 'f') {
			run = 0
		}
	}
	if run < longHash {
		return text
	}
	return hexWord.ReplaceAllStringFunc(text, func(word string) string {
		if strings.ContainsAny(word, "abcdef") && strings.ContainsAny(word, "0123456789") {
			return replace(word)
		}
		return word
	})
}

// shortened returns a copy of report with its hashes cut short, bar those that would then read alike.
func shortened(report *verdict.Report) *verdict.Report {
	first, ambiguous := map[string]string{}, map[string]bool{}
	whole := reworded(report, func(text string) string {
		return replaceHashes(text, func(hash string) string {
			if other, seen := first[hash[:shortHash]]; seen && other != hash {
				ambiguous[hash[:shortHash]] = true
			}
			first[hash[:shortHash]] = hash
			return hash
		})
	})
	if len(first) == 0 {
		return whole
	}
	return reworded(report, func(text string) string {
		return replaceHashes(text, func(hash string) string {
			if ambiguous[hash[:shortHash]] {
				return hash
			}
			return hash[:shortHash]
		})
	})
}
