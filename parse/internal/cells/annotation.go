package cells

import (
	"math"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	plusMinus = []string{"±", "+/-", "+\\-", "+-", "-/+", "\\pm"}
	sdNames   = []string{"standard deviation", "std. dev.", "std dev", "std-dev", "stddev", "stdev", "sdev", "std", "sd", "σ", "sigma"}
)

// scanSpread takes in "± 0.3", "+/- 2%" or "sd 0.3".
func (f *Figure) scanSpread(text string, style Style) bool {
	at := skipSpaces(text, f.Length)
	if f.Spread != nil || at == len(text) || isDigit(text[at]) {
		return false
	}
	if strings.HasPrefix(text[at:], ", ") {
		at += 2
	}
	at += PrefixAmong(text[at:], []string{"with a ", "with an "})
	length := f.takeSpread(text[at:], style)
	if length > 0 {
		f.Length = at + length
	}
	return length > 0
}

// takeSpread reads the spread that text starts with, and gives its length or 0.
func (f *Figure) takeSpread(text string, style Style) int {
	at, named := PrefixAmong(text, plusMinus), false
	if at == 0 {
		at, named = PrefixAmong(text, sdNames), true
	}
	if at == 0 {
		return 0
	}
	// JMH gives the level of its interval first.
	level := PrefixAmong(text[at:], []string{"(99.9%)"})
	at += level
	for at < len(text) && strings.IndexByte(" \t:=", text[at]) >= 0 {
		at++
	}
	if named {
		at += PrefixAmong(text[at:], []string{"of "})
	}
	spread, ok := scanQuantity(text[at:], style)
	if !ok || spread.Signed {
		return 0
	}
	// In "149.9 ± 0.2 M ops/s" the multiplier is typed once for both.
	if f.Unit == "" && spread.Value > f.Value && spread.Value < f.Value*spread.Multiplier {
		f.Multiply(spread.Multiplier)
	}
	// In "812 ns ± 3 ns per loop" so are the last words.
	if _, per, ok := strings.Cut(spread.Unit, " per "); ok && f.Unit != "" && !strings.Contains(f.Unit, " per ") {
		if _, alike := vocab.Conversion(spread.Unit, f.Unit+" per "+per); alike {
			f.Unit += " per " + per
		}
	}
	switch {
	case spread.Unit == "%" && f.Unit != "%":
		spread.Value *= math.Abs(f.Value) / 100
	case f.Unit == "":
		f.Unit = spread.Unit
	case spread.Unit != "" && spread.Unit != f.Unit:
		factor, ok := vocab.Conversion(spread.Unit, f.Unit)
		if !ok {
			return 0
		}
		spread.Value *= factor
	}
	f.Spread = &Spread{Value: spread.Value, Named: named}
	if level > 0 {
		f.Brackets = append(f.Brackets, "CI")
	}
	return at + spread.Length
}

// PrefixAmong gives the length of the first prefix that text has, in any case, or 0.
func PrefixAmong(text string, prefixes []string) int {
	for _, prefix := range prefixes {
		if len(text) >= len(prefix) && text[0]|0x20 == prefix[0]|0x20 && strings.EqualFold(text[:len(prefix)], prefix) {
			return len(prefix)
		}
	}
	return 0
}

const (
	longestBracket = 120
	mostBrackets   = 4
)

// scanBracket takes in "(+1%)", "[ -0.5]", "* 1.6%*" or a note in brackets.
func (f *Figure) scanBracket(text string, style Style) bool {
	at := skipSpaces(text, f.Length)
	rest := strings.TrimLeft(text[at:], " \t")
	namesSpread := f.Spread == nil && strings.HasPrefix(rest, "(") && PrefixAmong(rest[1:], sdNames) > 0 && new(*f).takeSpread(rest[1:], style) > 0
	if namesSpread {
		at = len(text) - len(rest)
	}
	if at == len(text) || len(f.Brackets) == mostBrackets {
		return false
	}
	kind := strings.IndexByte("([*", text[at])
	if kind < 0 {
		return false
	}
	length := strings.IndexByte(text[at+1:min(len(text), at+longestBracket)], ")]*"[kind])
	if change, ok := unclosedChange(text[at:], style); ok {
		f.Length, f.Brackets = at+1+len(change), append(f.Brackets, change)
		return true
	}
	if length <= 0 {
		return false
	}
	end := at + length + 2
	inside := strings.TrimSpace(text[at+1 : end-1])
	percent := strings.HasSuffix(inside, "%")
	// Far from the figure, only a percent or a named spread still belongs to it; before a digit, a bracket is a footnote mark.
	if (at-f.Length > 3 || text[at] == '*') && !percent && !namesSpread || end < len(text) && isDigit(text[end]) {
		return false
	}
	f.Length = end
	if unit, ok := vocab.ParseUnit(inside); ok && f.Unit == "" {
		f.Unit = unit.Name
		return true
	}
	if f.Spread == nil {
		inside = strings.TrimLeft(inside[f.takeSpread(inside, style):], " ,;")
	}
	// In "(mean of 10 runs, sd 0.4)" the count comes first.
	if count, rest, ok := strings.Cut(strings.TrimPrefix(inside, "mean, "), ", "); ok && f.Spread == nil && (vocab.StatedRunCount(vocab.Words(count)) > 0 || vocab.SampleSize(count) > 0) && f.takeSpread(rest, style) == len(rest) {
		inside = count
	}
	if inside != "" {
		f.Brackets = append(f.Brackets, inside)
	}
	return true
}

// unclosedChange gives the "+137%" of a bracket that its cell had no room to close.
func unclosedChange(text string, style Style) (string, bool) {
	if !strings.HasPrefix(text, "(+") && !strings.HasPrefix(text, "(-") {
		return "", false
	}
	change, ok := scanQuantity(text[1:], style)
	if !ok || change.Unit != "%" {
		return "", false
	}
	rest := text[1+change.Length:]
	next := strings.IndexAny(rest[:min(len(rest), longestBracket)], "()")
	endsCell := rest == "" || strings.HasPrefix(rest, "  ") || strings.HasPrefix(strings.TrimPrefix(rest, " "), "|")
	return text[1 : 1+change.Length], endsCell && (next < 0 || rest[next] == '(')
}

// Change gives the percent or ratio in brackets after the figure, and its text.
func (f Figure) Change(style Style) (change Figure, text string, ok bool) {
	for _, inside := range f.Brackets {
		if change, ok := scanQuantity(inside, style); ok && change.IsChange() {
			return change, inside, true
		}
	}
	return Figure{}, "", false
}

// Note gives the brackets that hold words, as typed.
func (f Figure) Note() string {
	var notes []string
	for _, inside := range f.Brackets {
		if vocab.HasLetter(inside) {
			notes = append(notes, "("+inside+")")
		}
	}
	return strings.Join(notes, " ")
}

// scanMeanOfRange reads "227-237(230+/-3.7) ns": the least and the most, and then their mean.
func scanMeanOfRange(text string, style Style) (Figure, bool) {
	low, ok := ScanNumber(text, style)
	if !ok || !strings.HasPrefix(text[low.Length:], "-") {
		return Figure{}, false
	}
	high, ok := ScanNumber(text[low.Length+1:], style)
	open := low.Length + 1 + high.Length
	if !ok || !strings.HasPrefix(text[open:], "(") {
		return Figure{}, false
	}
	inside, _, closed := strings.Cut(text[open+1:min(len(text), open+longestBracket)], ")")
	mean, ok := scanQuantity(inside, style)
	if !closed || !ok || mean.Value < low.Value || mean.Value > high.Value {
		return Figure{}, false
	}
	if mean.scanSpread(inside, style); mean.Length != len(inside) {
		return Figure{}, false
	}
	if mean.Length = open + len(inside) + len("()"); mean.Unit == "" {
		mean.scanUnit(text)
	}
	return mean, mean.Value <= largest
}
