package vocab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

var (
	numberWords = map[string]int{
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
		"eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "fifty": 50, "hundred": 100,
	}
	repeatWords = newSet(`runs times trials repetitions iterations samples executions rounds measurements tries reps boots attempts passes`)
	repeatVerbs = newSet(`summary ran run runs running repeated repeat executed measured rebased averaged tested average avg mean median`)
	repeatLeads = newSet(`of over across`)
)

// StatedRunCount finds "average of 5 runs" or "I ran it ten times".
// Where two counts are given it finds neither.
func StatedRunCount(words []string) int {
	count := 0
	for i, word := range words {
		isCompound := word == "run" && i+1 < len(words) && (words[i+1] == "average" || words[i+1] == "mean") || word == "run" && i > 1 && words[i-1] == "test"
		if !repeatWords.has(word) && !isCompound || i == 0 || i+1 < len(words) && words[i+1] == "per" && word != "runs" {
			continue
		}
		n, at := countBefore(words, i)
		after := words[i+1 : min(len(words), i+2)]
		ratio := word == "times" && (len(after) == 1 && makesRatio(after[0]) || slices.Contains(words[max(0, at-2):at], "by") || !countsRepeats(words[max(0, at-6):at], words[i+1:]))
		// A heading may give the count in brackets: "patched (14 samples)".
		endsHeading := word == "samples" && i == len(words)-1 && len(words) <= 5 && at > 0 && LeanOf(strings.Join(words[:at], " ")).Strong()
		vague := !isCompound && !endsHeading && word != "runs" && word != "trials" && word != "repetitions" && (word != "boots" || !slices.Contains(after, "each")) && !tellsOfRepeating(words[:at])
		// "The two runs" are the sides, unless their mean is taken.
		areSides := n == 2 && at > 0 && words[at-1] == "the" && !SpeaksOfAverage(words[max(0, at-4):at])
		// In "I ran master 10 times and the patch 3 times" the verb is too far from the second count.
		if word == "times" && count != 0 && n > 0 && n != count && slices.Contains(words[max(0, at-4):at], "and") && !slices.ContainsFunc(after, makesRatio) {
			return 0
		}
		if n < 2 || n > 10000 || ratio || vague || areSides || strings.HasPrefix(words[i-1], "warm") || countsOtherThings(words, at, i) {
			continue
		}
		// A total may be shared between the sides.
		if count != 0 && n != count || slices.Contains(words[i:min(len(words), i+3)], "total") && words[i+1] == "in" {
			return 0
		}
		count = n
	}
	if dropsExtremes(words) {
		return 0
	}
	if count > 2 && dropsFirstRun(words) {
		return count - 1
	}
	return count
}

// tellsOfRepeating goes by the words before a count. The "of" in "the first version of the parser made four passes" is too far off.
func tellsOfRepeating(lead []string) bool {
	return repeatVerbs.hasAny(lead[max(0, len(lead)-6):]) || repeatLeads.hasAny(lead[max(0, len(lead)-2):])
}

// countsOtherThings detects "hangs in 8 out of 50 runs", "the last 3 of 20 runs" and "each run is 1000 iterations".
// The number is words[at], and what it counts is words[i].
func countsOtherThings(words []string, at, i int) bool {
	before := words[max(0, at-3):at]
	isShare := soakWords.hasAny(words[max(0, at-6):at])
	if len(before) > 1 && words[at-1] == "of" {
		part := words[at-2]
		failed := (part == "out" || IsDigits(part)) && failureWords.hasAny(words[max(0, at-7):min(len(words), i+3)])
		isShare = isShare || failed || IsDigits(part) && picks.has(before[0]) || part == "batch" || part == "last" || ordinals.has(part)
	}
	inLoop := slices.Contains(words[i:min(len(words), i+5)], "loop") && words[i+1] == "in" && !SpeaksOfAverage(words)
	isWithinRun := words[i] != "runs" && (inLoop || len(before) == 3 && before[0] == "each" && before[1] == "run")
	// In "generic/127 runs faster" the word is a verb.
	isVerb := words[i] == "runs" && (at > 0 && numberedThings.has(words[at-1]) || i+1 < len(words) && manners.has(words[i+1]))
	areLost := i+1 < len(words) && (words[i+1] == "failed" || words[i+1] == "crashed") && (at == 0 || words[at-1] != "of")
	return isShare || isWithinRun || isVerb || areLost || areYetToCome(words[max(0, at-6):at])
}

// areYetToCome goes by the words before a count: "I will do" and "could you repeat it with".
func areYetToCome(lead []string) bool {
	for i := range len(lead) - 1 {
		asks := lead[i+1] == "you" && (lead[i] == "could" || lead[i] == "can") || lead[i] == "please"
		if asks || lead[i+1] == "will" && (lead[i] == "i" || lead[i] == "we") {
			return true
		}
	}
	return false
}

var (
	soakWords      = newSet(`survived survives hangs crashes fails reproduces reproduced triggers`)
	picks          = newSet(`last first best middle fastest`)
	manners        = newSet(`faster slower fine much slightly well`)
	numberedThings = newSet(`generic pg postgres postgresql version`)
)

// makesRatio detects the last word of "3 times faster" or "3 times as".
func makesRatio(word string) bool {
	return derivedWords.has(word) || higherWords.has(word) || lowerWords.has(word) || word == "as" || word == "better"
}

var dropWords = newSet(`discard discarding discarded drop dropping dropped ignore ignoring ignored excluding skipping`)

// dropsFirstRun detects "discarding the first run".
func dropsFirstRun(words []string) bool {
	at := slices.IndexFunc(words, dropWords.has)
	if at < 0 {
		return false
	}
	near := words[max(0, at-4):min(len(words), at+4)]
	return slices.Contains(near, "first") && (slices.Contains(near, "run") || slices.Contains(near, "one"))
}

var runAdjectives = newSet(`consecutive independent separate successive identical`)

// countBefore reads the number one or two words before words[i].
func countBefore(words []string, i int) (n, at int) {
	// In "3 x 60 second runs" the nearer number is the length of a run.
	if i >= 3 && seconds[words[i-1]] > 0 {
		i -= 2
	} else if length := strings.TrimLeft(words[i-1], "0123456789"); i >= 2 && length != words[i-1] && seconds[length] > 0 {
		i--
	} else if seconds[words[i-1]] > 0 {
		return 0, 0
	}
	// In "script[2] which runs" the word is a verb.
	if sentenceWords.has(words[i-1]) {
		return 0, 0
	}
	if i >= 3 && runAdjectives.has(words[i-2]) {
		i--
	}
	for at = i - 1; at >= max(0, i-2); at-- {
		if n := cmp.Or(NumberOf(words[at]), NumberOf(strings.TrimSuffix(words[at], "x"))); n > 0 || words[at] == "0" {
			return n, at
		}
	}
	return 0, 0
}

// countsRepeats tells "I ran it 5 times" from "a gain of 50 times", "100 * 3 times" and "6 times at least".
func countsRepeats(before, after []string) bool {
	isVerb := func(word string) bool {
		return repeatVerbs.has(word) && word != "of" && word != "over" && word != "across"
	}
	isProduct := len(before) > 0 && IsDigits(before[len(before)-1])
	// What "might be executed two times" is code, and no benchmark.
	isSupposed := slices.Contains(before, "might") || slices.Contains(before, "may")
	return slices.ContainsFunc(before, isVerb) && !isProduct && !isSupposed && (len(after) < 2 || after[0] != "at" || after[1] != "least")
}

var extremes = newSet(`worst best highest lowest fastest slowest outliers min max`)

// dropsExtremes detects "drop the worst and the best", which leaves the count open.
func dropsExtremes(words []string) bool {
	at := slices.IndexFunc(words, dropWords.has)
	return at >= 0 && extremes.hasAny(words[at:min(len(words), at+4)])
}

// NumberOf reads a count in digits or in a word, or gives 0.
func NumberOf(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return numberWords[word]
}

var caseWords = newSet(`queries workloads benchmarks cases scenarios files inputs sizes machines hosts disks devices nodes configurations configs datasets tables queues streams cpus cores`)

// NamesCases detects a word for several unlike things that were each measured.
func NamesCases(word string) bool { return caseWords.has(word) }

// TurnsToOtherTests detects "I also ran" and "in addition to these".
func TurnsToOtherTests(words []string) bool {
	at := slices.Index(words, "also")
	return at >= 0 && testingVerbs.hasAny(words[at:min(len(words), at+3)]) || len(words) > 1 && (words[1] == "addition" || words[0] == "additionally")
}

var testingVerbs = newSet(`ran run tested tried did`)

var numberedCases = newSet(`test case testcase scenario experiment workload benchmark`)

// NumbersCases detects the word before the number of a case, as in "Test 2:".
func NumbersCases(word string) bool { return numberedCases.has(strings.ToLower(word)) }
