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

const day = 24 * 3600

var clockUnits = []struct {
	name    string
	seconds float64
}{
	{"days", day}, {"day", day}, {"d", day},
	{"hours", 3600}, {"hour", 3600}, {"hrs", 3600}, {"hr", 3600}, {"h", 3600}, {"minutes", 60}, {"minute", 60}, {"mins", 60}, {"min", 60}, {"mn", 60}, {"m", 60},
	{"seconds", 1}, {"second", 1}, {"secs", 1}, {"sec", 1}, {"s", 1}, {"ms", 1e-3}, {"us", 1e-6},
}

// scanLettered reads "1m16.027s", "3m12", "1s277ms", "1h 2min" and "3 minutes, 38 seconds".
func scanLettered(text string, part Number) (Number, bool) {
	var clock Number
	parts, at, larger := 0, 0, 1e9
	for {
		seconds, length := clockUnit(text[at+part.Length:])
		if length == 0 && (larger == 60 || larger == 3600) && isLetter(text[at-1]) && endsBare(text[at:], part) {
			seconds = larger / 60
		}
		if larger == day && strings.HasPrefix(text[at+part.Length:], ":") {
			return withDays(clock, text, at, part)
		}
		// In "3d 12s" the first is a name.
		if larger == day && seconds != 3600 {
			break
		}
		// "2s 30ms" may be two figures, so milliseconds must follow at once. Nobody lists "7s 985049us" as two.
		isApart := seconds < 1 && parts > 0 && text[at-1] == ' ' && (larger != 1 || part.Value < 1000)
		if seconds == 0 || seconds >= larger || isApart || seconds >= 1 && parts > 0 && part.Value >= 60 {
			break
		}
		at += part.Length + length
		clock = Number{Value: clock.Value + part.Value*seconds, Step: part.Step * seconds, Length: at, Clock: true}
		parts, larger = parts+1, seconds
		// Only units in words are joined by a comma: "3m, 20s" is two runs.
		if spelt := length > len(" mins") || seconds == day && length > 1; spelt && strings.HasPrefix(text[at:], ", ") {
			at += len(", ")
		} else if seconds > 60 && length > len(" hrs") && strings.HasPrefix(text[at:], " and ") {
			at += len(" and ")
		} else if strings.HasPrefix(text[at:], " ") {
			at++
		}
		var ok bool
		if part, ok = scanDecimal(text[at:], Style{DecimalComma: true}); !ok || part.Value >= 1000 && !isMicrosecondsOf(text[at:], part, larger) {
			break
		}
	}
	return clock, parts > 1
}

func clockUnit(text string) (seconds float64, length int) {
	rest := strings.TrimPrefix(text, " ")
	if rest == "" || strings.IndexByte("dhmsu", rest[0]) < 0 {
		return 0, 0
	}
	for _, unit := range clockUnits {
		if after, ok := strings.CutPrefix(rest, unit.name); ok && (after == "" || !isLetter(after[0])) {
			return unit.seconds, len(text) - len(after)
		}
	}
	return 0, 0
}

// withDays reads the clock of "1 day, 3:14:09", whose first number is at an index.
func withDays(days Number, text string, at int, hours Number) (Number, bool) {
	clock, ok := scanColons(text[at:], hours)
	ok = ok && strings.Count(text[at:at+clock.Length], ":") == 2
	clock.Value, clock.Length = clock.Value+days.Value, at+clock.Length
	return clock, ok
}

// endsBare reports whether the number that a text starts with has two digits and no unit, as the last of "3m12" has.
func endsBare(text string, part Number) bool {
	whole, _, _ := strings.Cut(text[:part.Length], ".")
	return len(whole) == 2 && (part.Length == len(text) || strings.IndexByte(" \t,.;)|", text[part.Length]) >= 0)
}

// isMicrosecondsOf detects the second part of "7s 985049us", as programs print a timeval.
func isMicrosecondsOf(text string, part Number, larger float64) bool {
	return larger == 1 && part.Step == 1 && part.Value < 1e6 && strings.HasPrefix(text[part.Length:], "us")
}
