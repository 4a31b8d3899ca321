package vocab

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	releaseWords = newSet(`kernel linux version release`)
	// serialNames stand right before a number that counts up with time.
	serialNames = newSet(`v rc go`)
)

// IsLaterVersion reports whether two labels are versions that differ only in their numbers, of which the first is the later.
func IsLaterVersion(a, b string) bool {
	withoutDigits := func(label string) []string { return strings.FieldsFunc(label, unicode.IsDigit) }
	if x, y := releaseOf(a), releaseOf(b); x != nil && y != nil && !slices.Equal(x, y) {
		return slices.Compare(x, y) > 0
	}
	if release, candidate, _ := strings.Cut(b, "-rc"); release == a && IsDigits(candidate) {
		return true
	}
	if name := withoutDigits(a); len(name) > 0 && serialNames.has(name[0]) && slices.Equal(name, withoutDigits(b)) {
		return slices.Compare(numbersIn(a), numbersIn(b)) > 0
	}
	// After another name, "0.9" is as likely the value of a setting.
	name, number, named := strings.Cut(a, " ")
	isRelease := !named || !strings.Contains(number, " ") && (strings.Count(number, ".") > 1 || releaseWords.has(strings.ToLower(name)))
	if !strings.Contains(a, ".") || !isRelease || !IsVersion(a) || !slices.Equal(withoutDigits(a), withoutDigits(b)) {
		return false
	}
	return slices.Compare(numbersIn(a), numbersIn(b)) > 0
}

// AreSuccessiveVersions detects "gcc 12.3" and "gcc 13.1 (trunk)": one name with an earlier and a later version, whatever is said after the later.
func AreSuccessiveVersions(earlier, later string) bool {
	a, b := strings.Fields(earlier), strings.Fields(later)
	at := slices.IndexFunc(a, isDotted)
	if at < 0 || at >= len(b) || !isDotted(b[at]) || !slices.Equal(a[:at], b[:at]) || at > 0 && NamesSweep(a[at-1]) && !HasVersions(a[at-1]) {
		return false
	}
	// What follows a dash may put a version before its release.
	releaseIn := func(word string) []int {
		number, _, _ := strings.Cut(word, "-")
		return numbersIn(number)
	}
	x, y := releaseIn(a[at]), releaseIn(b[at])
	return x[0] > 0 && slices.Compare(x, y) < 0
}

func isDotted(word string) bool {
	major, rest, ok := strings.Cut(strings.TrimPrefix(word, "v"), ".")
	return ok && IsDigits(major) && rest != "" && HasDigit(rest[:1])
}

func numbersIn(label string) []int {
	var numbers []int
	for digits := range strings.FieldsFuncSeq(label, func(r rune) bool { return !unicode.IsDigit(r) }) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}

// releaseOf gives the numbers of "v6.8", "6.10-rc1", "5.14.0-70.el9" or "PG17", without what follows a dash, or nil.
func releaseOf(label string) []int {
	number, suffix, _ := strings.Cut(label, "-")
	if major, ok := strings.CutPrefix(strings.ToLower(label), "pg"); ok && IsDigits(strings.TrimSpace(major)) {
		return numbersIn(major)
	}
	bare := strings.TrimPrefix(number, "v")
	isMarked := bare != number || strings.Count(bare, ".") == 2 || strings.HasPrefix(suffix, "rc") || bare != "" && bare[0] > '1'
	if !isMarked || !strings.Contains(bare, ".") || strings.Trim(bare, "0123456789.") != "" || strings.ContainsAny(label, " +") {
		return nil
	}
	return numbersIn(bare)
}

var developmentTrees = newSet(`master main trunk mainline next dev devel`)

// PrecedesTree reports whether a label is only a release, and the other only the tree that goes on from releases.
func PrecedesTree(release, tree string) bool {
	words := slices.DeleteFunc(Words(tree), func(word string) bool { return IsDigits(word) || word == "linux" || word == "for" })
	return len(words) == 1 && developmentTrees.has(words[0]) && releaseOf(release) != nil && !strings.Contains(release, "-")
}
