package vocab

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var releaseWords = newSet(`kernel linux version release`)

// IsLaterVersion reports whether two labels are versions that differ only in their numbers, of which the first is the later.
func IsLaterVersion(a, b string) bool {
	withoutDigits := func(label string) []string { return strings.FieldsFunc(label, unicode.IsDigit) }
	if x, y := kernelRelease(a), kernelRelease(b); x != nil && y != nil && !slices.Equal(x, y) {
		return slices.Compare(x, y) > 0
	}
	// After another name, "0.9" is as likely the value of a setting.
	name, number, named := strings.Cut(a, " ")
	isRelease := !named || !strings.Contains(number, " ") && (strings.Count(number, ".") > 1 || releaseWords[strings.ToLower(name)])
	if !strings.Contains(a, ".") || !isRelease || !IsVersion(a) || !slices.Equal(withoutDigits(a), withoutDigits(b)) {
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

// kernelRelease gives the three numbers of "5.14.0-70.el9", whatever its distribution added, or nil.
func kernelRelease(label string) []int {
	numbers, _, _ := strings.Cut(label, "-")
	if strings.Count(numbers, ".") != 2 || HasLetter(numbers) || strings.Contains(label, " ") {
		return nil
	}
	return numbersIn(numbers)
}
