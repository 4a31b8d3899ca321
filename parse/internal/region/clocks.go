package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// dropTimesOfDay turns the clocks that are no durations back into words.
func dropTimesOfDay(tokens []Token) {
	for i, token := range tokens {
		if token.Figure != nil && token.Figure.Colons && isTimeOfDay(tokens, i) {
			tokens[i].Figure = nil
		}
	}
}

// dropDates turns "4/24/2004" and "10/09/09" back into words, and with them a clock that stands next to one.
func dropDates(tokens []Token) {
	const length, reach = 5, 2
	for i := 0; i+length <= len(tokens); i++ {
		if !isDate(tokens[i : i+length]) {
			continue
		}
		for j := max(0, i-reach); j < min(len(tokens), i+length+reach); j++ {
			if figure := tokens[j].Figure; figure != nil && (j >= i && j < i+length || figure.Colons && figure.Step >= 1) {
				tokens[j].Figure = nil
			}
		}
	}
}

// isDate asks for a year in full or a leading zero, since "10/11/12" may be runs.
func isDate(tokens []Token) bool {
	if tokens[1].Text != "/" || tokens[3].Text != "/" || slices.ContainsFunc(tokens[1:], func(t Token) bool { return t.Gap != Joined }) {
		return false
	}
	small, years, padded := 0, 0, false
	for _, part := range [...]string{tokens[0].Text, tokens[2].Text, tokens[4].Text} {
		switch {
		case !vocab.IsDigits(part):
			return false
		case len(part) == 4 && (part[:2] == "19" || part[:2] == "20"):
			years++
		case len(part) == 1 || len(part) == 2 && part <= "31":
			small, padded = small+1, padded || len(part) == 2 && part[0] == '0'
		}
	}
	return small == 2 && years == 1 || small == 3 && padded
}

// isTimeOfDay detects the stamp of a log's line, a bus address, and "08:13:15" beside a date, a zone or a word that points at a moment.
func isTimeOfDay(tokens []Token, i int) bool {
	token := tokens[i]
	switch {
	case token.Start == 1 && tokens[0].Text == "[":
		return true
	case token.Figure.Step >= 1 && slices.ContainsFunc(tokens[max(0, i-3):i], isTerminal):
		return true
	case strings.Count(token.Text, ":") != 2:
		return false
	case strings.IndexByte(token.Text, ':') == len("0000"): // the address of a PCI device
		return true
	case i > 2 && tokens[i-2].Text == "/" && isDayOrMonth(tokens[i-3]) && isDayOrMonth(tokens[i-1]):
		return true
	case i+1 < len(tokens) && isZone(tokens[i+1].Text):
		return true
	case i == 0:
		return token.Figure.Step < 1e-5 && len(tokens) > 2
	}
	before := strings.TrimLeft(tokens[i-1].Text, "[(")
	afterDate := strings.Trim(before, "0123456789-/") == "" && strings.Count(before, "-")+strings.Count(before, "/") == 2 ||
		i > 1 && len(before) <= 2 && slices.Contains(months, tokens[i-2].Text)
	return afterDate || before == "at"
}

var (
	months      = strings.Fields("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
	afterClocks = strings.Fields("AM PM UTC GMT")
)

// isTerminal detects the column of ps after which it prints when a process started.
func isTerminal(token Token) bool { return strings.HasPrefix(token.Text, "pts/") }

func isDayOrMonth(token Token) bool {
	return len(token.Text) == 2 && token.Figure != nil && token.Figure.Value <= 31
}

// dropStamps turns the clocks back into words that open line after line and never go back, as those of a build's log do.
func dropStamps(paragraph []Row) {
	const fewest = 5
	stampOf := func(i int) *Token {
		if i == len(paragraph) || len(paragraph[i].Tokens) < 2 {
			return nil
		}
		if t := &paragraph[i].Tokens[0]; t.Figure != nil && t.Figure.Colons && len(t.Text) == len("00:00:00") {
			return t
		}
		return nil
	}
	for start := 0; start < len(paragraph); {
		end, repeats := start, false
		for ; stampOf(end) != nil && (end == start || stampOf(end).Text >= stampOf(end-1).Text); end++ {
			repeats = repeats || end > start && stampOf(end).Text == stampOf(end-1).Text
		}
		for i := start; i < end && end-start >= fewest && repeats; i++ {
			paragraph[i].Tokens[0].Figure, paragraph[i].Tokens[0].Measured = nil, false
		}
		start = max(end, start+1)
	}
}

// isZone detects "PM", "UTC" and "-0500".
func isZone(word string) bool {
	isOffset := len(word) == len("-0500") && (word[0] == '-' || word[0] == '+') && word[1] <= '1' && vocab.IsDigits(word[1:]) && strings.HasSuffix(word, "0")
	return isOffset || slices.Contains(afterClocks, word)
}
