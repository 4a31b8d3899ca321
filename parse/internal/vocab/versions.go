package vocab

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// IsLaterVersion reports whether two labels are versions that differ only in their numbers, of which the first is the later.
func IsLaterVersion(a, b string) bool {
	withoutDigits := func(label string) []string { return strings.FieldsFunc(label, unicode.IsDigit) }
	if !strings.Contains(a, ".") || strings.Contains(a, " ") || !IsVersion(a) || !slices.Equal(withoutDigits(a), withoutDigits(b)) {
		return false
	}
	return slices.Compare(numbersIn(a), numbersIn(b)) > 0
}

func numbersIn(label string) []int {
	var numbers []int
	for digits := range strings.FieldsFuncSeq(label, func(r rune) bool { return !unicode.IsDigit(r) }) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}
