package lines

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/memo"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	glogStamp = memo.Regexp(`^\s*[IWE]?\d{4} \d\d:\d\d:\d\d\.\d{6} +\d+ [\w.-]+:\d+\] `)
	// systemStamp finds the kernel's uptime, or a date and a time with a level or a host.
	systemStamp  = memo.Regexp(`^[\s\x60]*(?:(?:<\d>)?\[ *\d+\.\d{6}\] |(?:[A-Z]+ +)?\[?\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d[.,]?\d*Z?\]? +|[A-Z][a-z]{2} +\d+ \d\d:\d\d:\d\d \S+ )`)
	loggedResult = memo.Regexp(`(?i)\d ?(?:[mnuµ]s(?:ec)?/[a-z]+|cycles|[kmg]i?b/s(?:ec)?|[km]?iops|ops/s(?:ec)?)\b|(?:\btook|\bavg:|(?:ed|done) in) [\d.]+ ?[mnu]?s(?:ec)?(?:ond)?s?\b`)
)

// stripStamp takes off a stamp that opens a line, or follows the name of a side.
func stripStamp(line *Line) {
	if name, rest, ok := cutSideBeforeStamp(line.Text); ok {
		own := Line{Text: rest}
		if stripOpeningStamp(&own); own.Text != rest {
			line.Text = name + own.Text
			return
		}
	}
	stripOpeningStamp(line)
}

// stripOpeningStamp takes the stamp off a line of glog, and off a line of a system's log that gives a rate or says how long
// something took. Benchmarks print their results there, and the stamp would pass for one more.
func stripOpeningStamp(line *Line) {
	if start := line.Text[:min(len(line.Text), 40)]; strings.Count(start, ":") < 2 && !hasUptimeStamp(start) {
		return
	}
	if end := glogStampLength(line.Text); end > 0 {
		line.Text = line.Text[end:]
	} else if mayLogResult(line.Text) {
		if end := len(systemStamp().FindString(line.Text)); end > 0 && loggedResult().MatchString(line.Text[end:]) {
			line.Text, line.Logged = line.Text[end:], true
		}
	}
}

// cutSideBeforeStamp parts "Before: " from a line that may open with a stamp.
func cutSideBeforeStamp(text string) (name, rest string, ok bool) {
	const longestName = 24
	at := strings.Index(text[:min(len(text), longestName)], ": ")
	if at < 0 {
		return "", "", false
	}
	name, rest = text[:at+2], strings.TrimLeft(text[at+2:], " ")
	opensStamp := len(rest) > longestName && (rest[0] == '[' || rest[1]-'0' <= 9 && rest[3]-'0' <= 9)
	return name, rest, opensStamp && vocab.LeanOf(name).Strong()
}

func glogStampLength(text string) int {
	// The stamp ends in the number of a line of source, so the first bracket closes none.
	if end := strings.IndexByte(text, ']'); end < 0 || strings.IndexByte(text[:end], '[') >= 0 {
		return 0
	}
	return len(glogStamp().FindString(text))
}

// mayLogResult spares nearly every line of a log the patterns: loggedResult needs one of these bits of text.
func mayLogResult(text string) bool {
	for at := range len(text) {
		for _, bit := range resultBits[text[at]|0x20] {
			if from := at - bit.lead; from >= 0 && len(text)-from >= len(bit.text) && strings.EqualFold(text[from:from+len(bit.text)], bit.text) {
				return true
			}
		}
	}
	return false
}

// resultBits are filed by their rarest character, which comes after lead bytes.
var resultBits = [256][]struct {
	text string
	lead int
}{
	'/': {{"ms/", 2}, {"ns/", 2}, {"us/", 2}, {"µs/", 3}, {"ps/", 2}, {"ec/", 2}, {"b/s", 1}},
	'y': {{"cycles", 1}}, 'p': {{"iops", 2}}, 'k': {{"took ", 3}}, 'v': {{"avg: ", 1}}, 'd': {{"d in ", 0}, {"done in ", 0}},
}
