package cells

import "strings"

// scanClock reads a duration in several parts, given its first number.
func scanClock(text string, first Number) (Number, bool) {
	if first.Step != 1 {
		return Number{}, false
	}
	if text[first.Length] == ':' {
		return scanColons(text, first)
	}
	return scanLettered(text, first)
}

// scanColons reads "02:44.9" and "1:02:44".
func scanColons(text string, clock Number) (Number, bool) {
	parts := 1
	for ; parts < 3 && clock.Step == 1 && strings.HasPrefix(text[clock.Length:], ":"); parts++ {
		rest := text[clock.Length+1:]
		part, ok := scanDecimal(rest, Style{DecimalComma: true})
		if !ok || len(rest) < 2 || !isDigit(rest[1]) || len(rest) > 2 && isDigit(rest[2]) || part.Value >= 60 {
			break
		}
		clock = Number{Value: clock.Value*60 + part.Value, Step: part.Step, Length: clock.Length + 1 + part.Length, Clock: true}
	}
	return clock, parts > 1
}

var clockUnits = []struct {
	name    string
	seconds float64
}{
	{"hours", 3600}, {"hour", 3600}, {"h", 3600}, {"minutes", 60}, {"minute", 60}, {"mins", 60}, {"min", 60}, {"m", 60},
	{"seconds", 1}, {"second", 1}, {"secs", 1}, {"sec", 1}, {"s", 1}, {"ms", 1e-3}, {"us", 1e-6},
}

// scanLettered reads "1m16.027s", "3m12", "1s277ms", "1h 2min" and "3 minutes, 38 seconds".
func scanLettered(text string, part Number) (Number, bool) {
	var clock Number
	parts, at, larger := 0, 0, 1e9
	for {
		seconds, length := clockUnit(text[at+part.Length:])
		if length == 0 && larger == 60 && text[at-1] == 'm' && endsInBareSeconds(text[at:], part) {
			seconds = 1
		}
		// "2s 30ms" may be two figures, so a part under a second must follow at once.
		if seconds == 0 || seconds >= larger || seconds < 1 && parts > 0 && text[at-1] == ' ' || seconds >= 1 && parts > 0 && part.Value >= 60 {
			break
		}
		at += part.Length + length
		clock = Number{Value: clock.Value + part.Value*seconds, Step: part.Step * seconds, Length: at, Clock: true}
		parts, larger = parts+1, seconds
		// Only units in words are joined by a comma: "3m, 20s" is two runs.
		if spelt := length > len(" mins"); spelt && strings.HasPrefix(text[at:], ", ") {
			at += len(", ")
		} else if strings.HasPrefix(text[at:], " ") {
			at++
		}
		var ok bool
		if part, ok = scanDecimal(text[at:], Style{DecimalComma: true}); !ok || part.Value >= 1000 {
			break
		}
	}
	return clock, parts > 1
}

func clockUnit(text string) (seconds float64, length int) {
	rest := strings.TrimPrefix(text, " ")
	if rest == "" || rest[0] != 'h' && rest[0] != 'm' && rest[0] != 's' && rest[0] != 'u' {
		return 0, 0
	}
	for _, unit := range clockUnits {
		if after, ok := strings.CutPrefix(rest, unit.name); ok && (after == "" || !isLetter(after[0])) {
			return unit.seconds, len(text) - len(after)
		}
	}
	return 0, 0
}

// endsInBareSeconds reports whether the number that a text starts with has two digits, and no unit.
func endsInBareSeconds(text string, part Number) bool {
	whole, _, _ := strings.Cut(text[:part.Length], ".")
	return len(whole) == 2 && (part.Length == len(text) || strings.IndexByte(" \t,.;)|", text[part.Length]) >= 0)
}
