// Package cells is the one grammar for a figure: its value, unit, spread,
// percent, mark and note.
package cells

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Style is the decimal sign of a block. The zero value reads "1,234.5".
type Style struct {
	// DecimalComma reads "1,234" as a fraction.
	DecimalComma bool
	// DotThousands reads "1.234" as a whole number.
	DotThousands bool
	// SpaceThousands takes "334 196" after a label for one figure. Only a reader can tell, so StyleOf never sets it.
	SpaceThousands bool
}

// StyleOf settles the decimal sign from the numbers that leave no doubt.
func StyleOf(texts ...string) Style {
	var style Style
	commaThousands := false
	for _, text := range texts {
		if !strings.Contains(text, ",") && strings.Count(text, ".") < 2 {
			continue
		}
		for i := 0; i < len(text); i++ {
			if !isDigit(text[i]) {
				continue
			}
			end := numberEnd(text, i)
			if i == 0 || !isLetter(text[i-1]) {
				decimal, grouped := signsOf(text[i:end])
				style.DecimalComma = style.DecimalComma || decimal == ','
				style.DotThousands = style.DotThousands || grouped == '.' && decimal == ','
				commaThousands = commaThousands || grouped == ','
			}
			i = end
		}
	}
	if commaThousands {
		return Style{}
	}
	return style
}

func isDigit(b byte) bool  { return b-'0' <= 9 }
func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }

// numberEnd passes digits and the commas and points between them.
func numberEnd(text string, i int) int {
	for i < len(text) && (isDigit(text[i]) || (text[i] == ',' || text[i] == '.') && i+1 < len(text) && isDigit(text[i+1])) {
		i++
	}
	return i
}

// signsOf gives the decimal and the grouping sign of a number, each 0 where the number does not prove it.
func signsOf(number string) (decimal, grouped byte) {
	last := strings.LastIndexAny(number, ",.")
	if last < 0 {
		return 0, 0
	}
	sign := number[last]
	other := ',' + '.' - sign
	switch whole := number[:last]; {
	case strings.IndexByte(whole, sign) >= 0:
		if isGrouped(number, sign) || isInLakhs(number) {
			return 0, sign
		}
	case strings.IndexByte(whole, other) >= 0:
		if isGrouped(whole, other) {
			return sign, other
		}
	case !isGrouped(number, sign):
		return sign, 0
	}
	return 0, 0
}

// isGrouped reports whether digits come in threes after the first few.
func isGrouped(number string, sign byte) bool {
	first := strings.IndexByte(number, sign)
	if first < 1 || first > 3 || number[0] == '0' || (len(number)-first)%4 != 0 {
		return false
	}
	for i := first; i < len(number); i++ {
		if ((i-first)%4 == 0) != (number[i] == sign) || number[i] != sign && !isDigit(number[i]) {
			return false
		}
	}
	return true
}

// isInLakhs detects "1,06,49,615", as Indian locales group it. A list of settings such as "1,16,128" has only round numbers.
func isInLakhs(number string) bool {
	groups := strings.Split(number, ",")
	last := len(groups) - 1
	if last < 2 || strings.Contains(number, ".") || len(groups[0]) > 2 || len(groups[last]) != 3 {
		return false
	}
	isNoPair := func(group string) bool { return len(group) != 2 }
	isNoSetting := func(group string) bool {
		value, _ := strconv.ParseFloat(group, 64)
		return strings.HasPrefix(group, "0") || !IsRound(value)
	}
	return !slices.ContainsFunc(groups[1:last], isNoPair) && slices.ContainsFunc(groups[1:], isNoSetting)
}

// Number is a number as typed.
type Number struct {
	Value float64
	// Step is the value of its last digit.
	Step float64
	// Length counts the bytes that it takes.
	Length int
	// Clock marks "1m16.027s" and "02:44.9", whose Value is in seconds.
	Clock bool
}

// ScanNumber reads the number, without a sign, that text starts with.
func ScanNumber(text string, style Style) (Number, bool) {
	number, ok := scanDecimal(text, style)
	if !ok {
		return Number{}, false
	}
	if number.Length < len(text) {
		if clock, ok := scanClock(text, number); ok {
			clock.Value = vocab.Tidy(clock.Value)
			return clock, true
		}
	}
	return number, true
}

// ParseNumber reads a text that is one number, with or without a sign.
func ParseNumber(text string, style Style) (Number, bool) {
	sign, length := scanSign(text)
	number, ok := ScanNumber(text[length:], style)
	number.Value *= sign
	number.Length += length
	return number, ok && number.Length == len(text)
}

func scanSign(text string) (sign float64, length int) {
	switch {
	case strings.HasPrefix(text, "+"):
		return 1, 1
	case strings.HasPrefix(text, "-"):
		return -1, 1
	case strings.HasPrefix(text, "−"):
		return -1, len("−")
	}
	return 1, 0
}

const longestNumber = 64

func scanDecimal(text string, style Style) (Number, bool) {
	if text == "" || !isDigit(text[0]) && (text[0] != '.' || len(text) < 2 || !isDigit(text[1])) {
		return Number{}, false
	}
	text = text[:min(len(text), 2*longestNumber)]
	end := numberEnd(text, 0)
	digits := text[:end]
	for width := groupGap(text, end); width > 0 && !strings.ContainsAny(digits, ",."); width = groupGap(text, end) {
		next := numberEnd(text, end+width)
		digits, end = digits+text[end+width:next], next
	}
	plain, ok := withPoint(digits, style)
	if !ok || len(plain) > longestNumber {
		return Number{}, false
	}
	decimals := 0
	if point := strings.IndexByte(plain, '.'); point >= 0 {
		decimals = len(plain) - point - 1
	}
	exponent, length := scanExponent(text[end:])
	if length == 0 && decimals > 0 {
		exponent, length = scanPowerOfTen(text[end:])
	}
	if length > 0 {
		plain += "e" + strconv.Itoa(exponent)
	}
	value, err := strconv.ParseFloat(plain, 64)
	return Number{Value: value, Step: math.Pow10(exponent - decimals), Length: end + length}, err == nil
}

// groupGap gives the width of a separator that can only be grouping thousands.
func groupGap(text string, at int) int {
	if at+3 >= len(text) || text[at] == ' ' {
		return 0
	}
	for _, gap := range []string{"'", "’", "_", "\u00a0", "\u202f", "\u2009"} {
		rest, ok := strings.CutPrefix(text[at:], gap)
		if ok && len(rest) >= 3 && isDigit(rest[0]) && isDigit(rest[1]) && isDigit(rest[2]) && (len(rest) == 3 || !isDigit(rest[3])) {
			return len(gap)
		}
	}
	return 0
}

// withPoint rewrites a number with no grouping and a decimal point.
func withPoint(number string, style Style) (string, bool) {
	commas, points := strings.Count(number, ","), strings.Count(number, ".")
	if commas == 0 && (points == 0 || points == 1 && !style.DotThousands) {
		return number, true
	}
	decimal, grouped := signsOf(number)
	switch {
	case decimal != 0 || grouped != 0:
	case commas+points > 1:
		return "", false
	case commas == 1 && style.DecimalComma:
		decimal = ','
	case commas == 1:
		grouped = ','
	default:
		grouped = '.'
	}
	// "1.234.567" is as likely a version as a number.
	if grouped == '.' && decimal == 0 && !style.DecimalComma && points > 2 {
		return "", false
	}
	if grouped != 0 {
		number = strings.ReplaceAll(number, string(grouped), "")
	}
	return strings.Replace(number, ",", ".", 1), true
}

func scanExponent(text string) (exponent, length int) {
	if len(text) < 2 || text[0]|0x20 != 'e' {
		return 0, 0
	}
	end := 1
	if text[1] == '+' || text[1] == '-' {
		end++
	}
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	exponent, err := strconv.Atoi(text[1:end])
	if err != nil || end > 5 {
		return 0, 0
	}
	return exponent, end
}

// IsRound detects the numbers that people choose for settings.
func IsRound(value float64) bool {
	if value != math.Trunc(value) || value < 0 || value > 1e15 {
		return false
	}
	n := int64(value)
	for n > 0 && n%10 == 0 {
		n /= 10
	}
	odd := int64(value)
	for odd > 0 && odd%2 == 0 {
		odd /= 2
	}
	return value <= 32 || n < 10 || n < 100 && value >= 1000 || n == 25 || n == 15 || n == 75 || odd <= 7 || n&(n-1) == 0
}
