package lines

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// joinAlternateRows mends rows that a mailer broke one and all, so that they alternate with their ends.
// The lines of a header above them may be broken in the same way.
func joinAlternateRows(all []Line) (rows []Line, used int) {
	const mostHeaderLines, fewestRows = 3, 2
	if len(all) < 2*fewestRows || !isBrokenOff(all[0], all[1]) {
		return nil, 0
	}
	for headers := 0; headers <= mostHeaderLines && used+1 < len(all) && isBrokenOff(all[used], all[used+1]); headers++ {
		if body, length, count := brokenRows(all[used:]); count >= fewestRows {
			return append(rows, body...), used + length
		}
		if !strings.Contains(all[used].Text, "   ") {
			break
		}
		rows, used = append(rows, rejoinedLine(all[used], all[used+1])), used+2
		rules := leadingRules(all[used:])
		rows, used = append(rows, rules...), used+len(rules)
	}
	return nil, 0
}

// brokenRows joins rows with their ends for as long as those are alike, and counts them.
func brokenRows(all []Line) (rows []Line, used, count int) {
	for used+1 < len(all) && isWrappedRow(all[used], all[used+1]) && endAlike(all[1].Text, all[used+1].Text) {
		rows, used, count = append(rows, rejoinedLine(all[used], all[used+1])), used+2, count+1
		if used < len(all) && isDrawnRule(all[used]) {
			rows, used = append(rows, all[used]), used+1
		}
	}
	return rows, used, count
}

func rejoinedLine(row, end Line) Line {
	row.Text = rejoined(row.Text, end.Text)
	return row
}

func isDrawnRule(line Line) bool { return !line.Blank() && isRule(line.Text) }

func leadingRules(all []Line) []Line {
	n := 0
	for n < len(all) && isDrawnRule(all[n]) {
		n++
	}
	return all[:n]
}

// opensFlush reports whether next is set as a mailer sets the end of a line.
func opensFlush(line, next Line) bool {
	return !next.Blank() && !line.Blank() && Indent(next.Text) == 0 && line.Aside+next.Aside == "" && line.Depth == next.Depth && !isRule(next.Text) && !isRule(line.Text)
}

func isBrokenOff(line, next Line) bool {
	return opensFlush(line, next) && (wasWrapped(line, next) || isLongName(line.Text, next.Text))
}

// isLongName detects a name above its columns of figures. The gap that filled its line is lost with the break.
func isLongName(name, figures string) bool {
	const shortest = 32
	return len(name) >= shortest && !strings.Contains(name, " ") && startsWithDigit(figures) && strings.Contains(figures, "  ")
}

func isWrappedRow(line, next Line) bool {
	if !isBrokenOff(line, next) || strings.HasSuffix(next.Text, ":") {
		return false
	}
	if isFiguresOnly(next.Text) && strings.Contains(line.Text, "  ") && len(strings.Fields(line.Text)) > 2 {
		return strings.ContainsAny(line.Text[max(0, len(line.Text)-12):], "0123456789") && (!isFiguresOnly(line.Text) || len(line.Text) > len(next.Text)+12)
	}
	const widest = 80
	isLabelled := strings.HasSuffix(line.Text, ":") || strings.Contains(next.Text, ": ")
	return len(line.Text) <= widest && !isLabelled && bulletOf(next.Text) == "" && wasCutShort(line.Text[Indent(line.Text):], next.Text)
}

// wasCutShort tells an end with words in it from a line in its own right.
func wasCutShort(row, end string) bool {
	if !startsWithDigit(end) || !vocab.HasDigit(end) {
		unit, _, _ := strings.Cut(end, " ")
		return vocab.IsDigits(row[len(row)-1:]) && vocab.IsRate(unit)
	}
	hasColumns := strings.Contains(row, "  ") && !startsWithDigit(row) && strings.Count(end, " ") < strings.Count(row, " ")
	return hasColumns || isLongName(row, end) || closesBracket(row, end)
}

// endAlike reports whether the ends of two rows have as many fractions or, if they are more than a few figures, about as many words.
func endAlike(a, b string) bool {
	const few, apart = 6, 2
	x, y := len(strings.Fields(a)), len(strings.Fields(b))
	if x <= few && isFiguresOnly(a) && isFiguresOnly(b) {
		return strings.Count(a, ".") == strings.Count(b, ".")
	}
	return max(x, y)-min(x, y) <= apart
}

func closesBracket(row, end string) bool {
	open := func(text string) int { return strings.Count(text, "(") - strings.Count(text, ")") }
	return open(row) > 0 && open(row)+open(end) == 0
}
