package cells

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	timesSigns   = []string{"x", "×", "*"}
	powerSigns   = []string{"^", "**"}
	superscripts = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
)

// scanPowerOfTen reads the "x10^6", "*10**-3" or " × 10⁵" after a number.
func scanPowerOfTen(text string) (exponent, length int) {
	rest := strings.TrimPrefix(text, " ")
	times := PrefixAmong(rest, timesSigns)
	rest, isTen := strings.CutPrefix(strings.TrimPrefix(rest[times:], " "), "10")
	if times == 0 || !isTen {
		return 0, 0
	}
	raised := PrefixAmong(rest, powerSigns)
	rest = rest[raised:]
	var digits []byte
	for len(digits) < len("-99") {
		r, size := utf8.DecodeRuneInString(rest)
		digit := slices.Index(superscripts, r)
		switch {
		case raised > 0 && (r >= '0' && r <= '9' || r == '-' && digits == nil):
			digits = append(digits, byte(r))
		case raised == 0 && r == '⁻' && digits == nil:
			digits = append(digits, '-')
		case raised == 0 && digit >= 0:
			digits = append(digits, byte('0'+digit))
		default:
			size = 0
		}
		if rest = rest[size:]; size == 0 {
			break
		}
	}
	exponent, err := strconv.Atoi(string(digits))
	if err != nil {
		return 0, 0
	}
	return exponent, len(text) - len(rest)
}
