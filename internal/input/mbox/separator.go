// Package mbox splits a mailbox into messages. It takes mboxo, mboxrd, and the
// files of pipermail and of the PostgreSQL archives, which escape no "From " lines.
package mbox

import (
	"slices"
	"strings"
)

// patchDate is the fixed date with which git format-patch opens each patch.
const patchDate = "Mon Sep 17 00:00:00 2001"

// maxSeparator bounds a separator line, and so the look-ahead.
const maxSeparator = 1024

// Cut returns what follows the separator line that text starts with, and the
// date on that line. A separator holds a date. Unless it holds only an address
// besides, a header field must follow, which tells it from a sentence.
func Cut(text string) (date, message string, ok bool) {
	if !strings.HasPrefix(text, "From ") {
		return "", "", false
	}
	end := strings.IndexByte(text[:min(len(text), maxSeparator)], '\n')
	if end < 0 {
		return "", "", false
	}
	message = text[end+1:]
	words := slices.AppendSeq(make([]string, 0, 12), strings.FieldsSeq(text[:end]))
	at := dateStart(words)
	if at < 0 {
		return "", "", false
	}
	onlyAddress := at == 2 && (strings.Contains(words[1], "@") || words[1] == "MAILER-DAEMON")
	if !onlyAddress && !startsField(message[:min(len(message), maxSeparator)]) {
		return "", "", false
	}
	return strings.Join(words[at:], " "), message, true
}

// startsField reports whether text opens with a field name and a colon.
func startsField(text string) bool {
	name, _, ok := strings.Cut(text, ":")
	return ok && name != "" && !strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' })
}

// dateStart finds "Mon Jan 2 15:04[:05] [zone] 2006" or "2 Jan 2006 15:04" at the end of words, or returns -1.
func dateStart(words []string) int {
	for i := len(words) - 3; i >= max(2, len(words)-6); i-- {
		if isMonth(words[i]) && isDigit(words[i+1][0]) && isDigit(words[i+2][0]) && strings.Contains(words[i+2], ":") {
			return i - 1
		}
	}
	return -1
}

func isMonth(word string) bool {
	at := strings.Index("JanFebMarAprMayJunJulAugSepOctNovDec", word)
	return len(word) == 3 && at >= 0 && at%3 == 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
