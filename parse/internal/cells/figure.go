package cells

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Figure is a number with all that is written onto it.
type Figure struct {
	// Value and Step include a suffix such as "k".
	Value, Step float64
	// Multiplier is the factor of that suffix, or 0.
	Multiplier float64
	// Unit is as typed. It is "%" for a percent and "x" for a ratio.
	Unit string
	// Signed marks a figure typed with "+" or "-".
	Signed bool
	// Whole marks a number typed without a fraction.
	Whole bool
	// Clock marks a duration in several parts, and Colons one such as "02:44".
	Clock, Colons bool
	// Spread is what follows "±" or the name of a standard deviation, in Unit.
	Spread *Spread
	// Brackets holds what follows in brackets, apart from the spread.
	Brackets []string
	// Length counts the bytes that the figure takes.
	Length int
}

// Spread is the spread typed beside a figure.
type Spread struct {
	Value float64
	// Named is set where the text calls it a standard deviation.
	Named bool
}

// IsChange reports whether the figure is a percent or a ratio.
func (f Figure) IsChange() bool { return f.Unit == "%" || f.Unit == "x" }

// IsBlockSize reports whether the figure is a power of two with a bare suffix, as "4k" and "1M" are.
func (f Figure) IsBlockSize() bool {
	if f.Multiplier == 0 || f.Unit != "" || f.Step != f.Multiplier || f.Spread != nil {
		return false
	}
	count := int(f.Value / f.Multiplier)
	return count&(count-1) == 0
}

// Multiply applies the factor of "k" or "million".
func (f *Figure) Multiply(scale float64) {
	f.Value, f.Step, f.Multiplier = vocab.Scale(f.Value, scale), f.Step*scale, scale
}

// Parse reads a text that is one figure.
func Parse(text string, style Style) (Figure, bool) {
	text = Unadorn(text)
	figure, ok := Scan(text, style)
	return figure, ok && strings.Trim(text[figure.Length:], " *,;.") == ""
}

// Unadorn strips the space, the quotes and the Markdown emphasis around a text.
func Unadorn(text string) string {
	text = strings.TrimSpace(text)
	for _, mark := range []string{"**", "__", "`", "*", "\"", "'"} {
		if inner, ok := strings.CutPrefix(text, mark); ok && strings.Index(inner, mark) == len(inner)-len(mark) && len(inner) > len(mark) {
			text = strings.TrimSpace(inner[:len(inner)-len(mark)])
		}
	}
	return text
}

// Scan reads the figure that text starts with.
func Scan(text string, style Style) (Figure, bool) {
	figure, ok := scanQuantity(text, style)
	if !ok {
		return scanMeanOfRange(text, style)
	}
	for more := true; more; {
		more = figure.scanSpread(text, style) || figure.scanBracket(text, style)
	}
	if figure.Unit == "" {
		figure.scanUnit(text)
	}
	// Scaling the largest numbers would overflow them.
	return figure, math.Abs(figure.Value) <= largest && figure.Step <= largest && (figure.Spread == nil || figure.Spread.Value <= largest)
}

const largest = 1e280

// scanQuantity reads a number with its sign and unit.
func scanQuantity(text string, style Style) (Figure, bool) {
	if ratio, ok := scanLeadingTimes(text, style); ok {
		return ratio, true
	}
	at := prefixLength(text)
	sign, length := scanSign(text[at:])
	number, ok := ScanNumber(text[at+length:], style)
	if !ok {
		return Figure{}, false
	}
	// Leading zeros make a code or an address.
	if digits := text[at+length:]; number.Length > 2 && digits[0] == '0' && isDigit(digits[1]) && !number.Clock && number.Step == 1 {
		return Figure{}, false
	}
	figure := Figure{
		Value: sign * number.Value, Step: number.Step, Signed: length > 0, Whole: number.Step >= 1 && !number.Clock,
		Clock: number.Clock, Length: at + length + number.Length,
	}
	if number.Clock {
		figure.Unit, figure.Colons = "s", strings.Contains(text[:figure.Length], ":")
	} else {
		figure.scanUnit(text)
	}
	return figure, endsWord(text[figure.Length:])
}

// prefixLength passes "~", a Markdown escape, or a footnote mark as in "(1)187k".
func prefixLength(text string) int {
	if text == "" || isDigit(text[0]) {
		return 0
	}
	for _, prefix := range []string{"~ ", "~", "≈ ", "≈", "\\"} {
		if strings.HasPrefix(text, prefix) {
			return len(prefix)
		}
	}
	if len(text) > 3 && text[0] == '(' && isDigit(text[1]) && text[2] == ')' {
		return 3
	}
	return 0
}

// endsWord reports whether a figure may end where rest begins: not inside "5.17-rc1" or "16x8K".
func endsWord(rest string) bool {
	if rest == "" {
		return true
	}
	r, size := utf8.DecodeRuneInString(rest)
	if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' {
		return false
	}
	joins := r == '-' || r == '.' || r == ':' || r == '@' || r == '\''
	return !joins || len(rest) == size || !isLetter(rest[size]) && !isDigit(rest[size])
}

func skipSpaces(text string, at int) int {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	return at
}

// scanUnit takes in the multiplier and the unit that follow, if any.
func (f *Figure) scanUnit(text string) {
	at := startOfUnit(text, f.Length)
	gap := at - f.Length
	if at == len(text) || isDigit(text[at]) {
		return
	}
	if text[at] == '%' && gap <= 1 {
		f.Unit, f.Length = "%", at+1
		return
	}
	if rest, spaced := strings.CutPrefix(text[at:], "/ "); spaced && (unitWord(rest) == "sec" || unitWord(rest) == "s") {
		f.Unit, f.Length = "/s", at+len("/ ")+len(unitWord(rest))
		return
	}
	word := unitWord(text[at:])
	end := at + len(word)
	if word == "pct" && gap <= 1 {
		f.Unit, f.Length = "%", end
		return
	}
	// In "12  min: 3" the word is the next label.
	if word == "" || gap > 0 && end < len(text) && (text[end] == '=' || text[end] == ':' && gap > 1) {
		return
	}
	if scale := multiplier(word); scale > 0 && (gap <= 1 || gap == 2 && word == "k" && end == len(text)) && f.Unit == "" && !scaled(text[:f.Length]) {
		f.Multiply(scale)
		f.Length = end
		f.scanUnit(text)
		return
	}
	if scale := smallMultipliers[word]; scale > 0 && gap == 0 && strings.HasPrefix(text[end:], " ") && vocab.IsRate(unitWord(text[end+1:])) {
		f.Multiply(scale)
		f.Length = end
		f.scanUnit(text)
		return
	}
	if (word == "x" || word == "X" || word == "×") && gap == 0 {
		f.Unit, f.Length = "x", end
		return
	}
	if per, ok := strings.CutPrefix(text[end:], " per "); ok && f.takeUnit(text[at:end+len(" per ")+len(unitWord(per))], at) {
		return
	}
	if per, ok := strings.CutPrefix(text[end:], " / "); ok && isDivisor(per) && f.takeUnit(word+"/"+unitWord(per), at) {
		f.Length = end + len(" / ") + len(unitWord(per))
		return
	}
	if gap <= 1 || len(word) > 1 || word == "s" {
		f.takeUnit(word, at)
	}
}

// startOfUnit passes the spaces after a number. It passes a tab only to the unit of a time or a rate that has the next cell to itself.
func startOfUnit(text string, at int) int {
	cell, tabbed := strings.CutPrefix(text[at:], "\t")
	if !tabbed {
		return skipSpaces(text, at)
	}
	word := unitWord(cell)
	unit, _ := vocab.ParseUnit(word)
	isSpeed := unit.Base == "s" && word != "min" || strings.Contains(word, "/") && vocab.IsRate(word)
	if isSpeed && (len(word) == len(cell) || cell[len(word)] == '\t') {
		return at + 1
	}
	return at
}

func scaled(typed string) bool { return isLetter(typed[len(typed)-1]) }

func (f *Figure) takeUnit(name string, at int) bool {
	_, ok := vocab.ParseUnit(name)
	if ok = ok || name == "/s" || name == "/sec"; ok {
		f.Unit, f.Length = name, at+len(name)
	}
	return ok
}

// unitWord is the run of letters and inner slashes that text starts with.
func unitWord(text string) string {
	for i, r := range text {
		slash := r == '/' && i+1 < len(text) && isLetter(text[i+1])
		if !unicode.IsLetter(r) && !slash && r != '×' || i > 40 {
			return text[:i]
		}
	}
	return text
}

// multiplier gives the factor of "k" or "million", or 0.
func multiplier(word string) float64 {
	if scale, ok := vocab.Multiplier(word); ok || len(word) < len("million") {
		return scale
	}
	return vocab.ScaleOfWord(strings.ToLower(word))
}

// smallMultipliers stand for millions and billions only before a rate, as in "1.4m items/s".
var smallMultipliers = map[string]float64{"m": 1e6, "b": 1e9}

// scanLeadingTimes reads the ratio "x1.28". Without a fraction it is a name, such as "x86".
func scanLeadingTimes(text string, style Style) (Figure, bool) {
	at := PrefixAmong(text, []string{"x", "×"})
	if at == 0 {
		return Figure{}, false
	}
	number, ok := scanDecimal(text[at:], style)
	end := at + number.Length
	return Figure{Value: number.Value, Step: number.Step, Unit: "x", Length: end}, ok && isDigit(text[at]) && number.Step < 1 && endsWord(text[end:])
}

// isDivisor detects the word that ends a unit after a spaced slash, as in "MB / s" and "us / op".
func isDivisor(text string) bool {
	word := unitWord(text)
	return word == "s" || word == "sec" || vocab.NamesWorkItem(word)
}
