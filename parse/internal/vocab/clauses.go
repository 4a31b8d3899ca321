package vocab

import (
	"slices"
	"strings"
)

var (
	weakJoints = newSet(`and then - --`)
	firmJoints = newSet(`but while whereas where compared against whilst than vs versus instead though although however`)
)

// FirmnessOfJoint is 2 for a word that sets one clause against another, 1 for one that only adds a clause, and else 0.
func FirmnessOfJoint(word string) int {
	switch {
	case firmJoints.has(word):
		return 2
	case weakJoints.has(word):
		return 1
	}
	return 0
}

var clauseSides = map[string]Lean{
	"without": Lacking, "old": Earlier, "original": Earlier, "now": Candidate, "new": Candidate, "afterwards": Candidate,
	"prev": Earlier, "previous": Earlier, "formerly": Earlier, "earlier": Earlier, "applying": Candidate,
}

var earlierPhrases = []string{
	"used to take", "used to be", "used to run", "used to get", "used to reach", "used to see", "used to spend", "used to need", "used to cost",
	"main branch", "current code", "current kernel", "current implementation", "existing code", "existing implementation",
	"prior to th", "Prior to th",
}

var laterPhrases = []string{"optimized code", "optimized version", "optimized implementation", "for this patch", "for this change", "for this PR"}

// LeanOfClause is LeanOfSentence for the words around one figure, where "now" and "without" name a side too.
func LeanOfClause(clause string) Lean {
	if lean := LeanOfSentence(strings.ReplaceAll(clause, " your ", " this ")); lean != Neither {
		return lean
	}
	isIn := func(phrase string) bool { return strings.Contains(clause, phrase) }
	if slices.ContainsFunc(earlierPhrases, isIn) {
		return Earlier
	}
	if slices.ContainsFunc(laterPhrases, isIn) {
		return Candidate
	}
	for _, word := range sideWords(clause) {
		if lean := clauseSides[word]; lean != Neither && (word != "earlier" || !isIn("earlier than")) {
			return lean
		}
	}
	return Neither
}

var changeStems = strings.Fields(`improv reduc drop increas decreas speed slow regress cut goes went gone boost faster jump
	grow grew shrink shrank shrunk fall fell bring brought degrad rais rise rose lower gain sav doubl tripl halv climb sped accelerat
	shave shorten declin deteriorat`)

// SpeaksOfChange reports whether the words say that something got better or worse.
func SpeaksOfChange(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return len(word) >= shortestStem && stemStarts.has(word[:shortestStem]) &&
			slices.ContainsFunc(changeStems, func(stem string) bool { return strings.HasPrefix(word, stem) })
	})
}

const shortestStem = 3

// stemStarts spare nearly every word the search among the stems.
var stemStarts = func() set {
	starts := make([]string, len(changeStems))
	for i, stem := range changeStems {
		starts[i] = stem[:shortestStem]
	}
	return setOf(starts)
}()

var (
	gainWords  = newSet(`improvement improvements improve improves improved gain gains speedup faster better imp boost uplift quicker benefit`)
	lessenings = newSet(`reduce reduces reduced lower lowers lowered hurt hurts decreased decreases`)
	lossWords  = newSet(`regression regresses regressed slower slowdown worse degradation degrades`)
)

// Merit is 1 where the words call a change good, -1 where they call it bad, and 0 where they do both or neither.
func Merit(words []string) int {
	gains, loses := gainWords.hasAny(words), lossWords.hasAny(words)
	if at := slices.Index(words, "performance"); at > 0 && lessenings.has(words[at-1]) {
		loses = true
	}
	return balance(gains, loses)
}

var announcements = newSet(`result results output summary numbers data here are is the below follows as following benchmark hi hello`)

// OnlyAnnounces detects a heading such as "Results" or "Here are the numbers", which labels nothing.
func OnlyAnnounces(label string) bool {
	words := Words(label)
	if strings.EqualFold(label, "as-is") {
		return false
	}
	greets := len(words) > 0 && len(words) < 4 && (words[0] == "hi" || words[0] == "hello" || words[0] == "dear")
	return greets || slices.Equal(words, []string{"test", "plan"}) || len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !announcements.has(word) })
}

// Legend finds the names of two sides in "Throughput (patched vs master)".
func Legend(text string) (names [2]string, ok bool) {
	words := strings.Fields(text)
	at := slices.IndexFunc(words, func(word string) bool { return word == "vs" || word == "vs." || word == "versus" })
	if at < 1 || at == len(words)-1 {
		return names, false
	}
	if whole, ok := wholeLegend(words[:at], words[at+1:]); ok {
		return whole, true
	}
	first, last := at-1, at+1
	for first > 0 && at-first < 3 && !strings.HasPrefix(words[first], "(") && IsSideWord(strings.ToLower(strings.TrimLeft(words[first-1], "("))) {
		first--
	}
	for last+1 < len(words) && last-at < 3 && IsSideWord(strings.ToLower(words[last])) && IsSideWord(strings.ToLower(strings.TrimRight(words[last+1], "):,."))) {
		last++
	}
	names = [2]string{strings.Join(words[first:at], " "), strings.Join(words[at+1:last+1], " ")}
	for i, name := range names {
		if names[i] = strings.Trim(name[strings.LastIndexByte(name, '(')+1:], "():,."); !HasLetter(names[i]) || HasDigit(names[i][:1]) || IsFiller(names[i]) {
			return names, false
		}
	}
	return names, names[0] != names[1]
}

// wholeLegend reads a line that is nothing but two names: they open or end alike, are versions, or each name a side.
func wholeLegend(left, right []string) (names [2]string, ok bool) {
	const longest = 4
	names = [2]string{strings.Join(left, " "), strings.TrimRight(strings.Join(right, " "), ":.")}
	if len(left) > longest || len(right) > longest || names[0] == names[1] || strings.ContainsAny(names[0]+names[1], "():,") {
		return names, false
	}
	areVersions := len(left) == 1 && IsVersion(names[0]) && IsVersion(right[0]) && HasDigit(right[0][:min(2, len(right[0]))])
	return names, areVersions || len(left) > 1 && (left[0] == right[0] || len(left) == 2 && len(right) == 2 && left[1] == right[1] || len(left) == len(right) && LeanOf(left[0])*LeanOf(right[0]) < 0)
}

var comparingStems = []string{"compar", "versus", "faster", "slower", "outperform"}

// SpeaksOfComparing reports whether the words announce a comparison.
func SpeaksOfComparing(words []string) bool {
	return slices.Contains(words, "vs") || slices.ContainsFunc(words, func(word string) bool {
		return slices.ContainsFunc(comparingStems, func(stem string) bool { return strings.HasPrefix(word, stem) })
	})
}

var resultWords = newSet(`results result numbers timings measurements benchmark benchmarks performance`)

// AnnouncesResults reports whether the words lead in to measurements.
func AnnouncesResults(words []string) bool { return resultWords.hasAny(words) }

var (
	rangeWords = newSet(`ranging ranged somewhere anywhere varies vary varying varied fluctuates`)
	// rangeNouns as often name what was measured, as in "range scan".
	rangeNouns = newSet(`range ranges region`)
	// spreadNouns lead to a range where no verb says that they changed, as in "we saw speeds from 2 to 3 GB/s".
	spreadNouns = newSet(`speeds times rates latencies values`)
)

// SpeaksOfRange reports whether "from" and "to" are the ends of a range, and no sides.
func SpeaksOfRange(words []string) bool {
	for i, word := range words {
		if spreadNouns.has(word) && i+1 < len(words) && words[i+1] == "from" && !SpeaksOfChange(words[:i]) && (i == 0 || !HasDigit(words[i-1])) {
			return true
		}
		if (word == "depending" || spreadNouns.has(word) && i+1 < len(words) && words[i+1] == "go") && Merit(words) == 0 && !slices.ContainsFunc(words, IsChangeWord) {
			return true
		}
		if word == "from" && i > 0 && (words[i-1] == "takes" && !SpeaksOfChange(words[:i]) || words[i-1] == "sizes" && !SpeaksOfChange(words[max(0, i-5):i])) {
			return true
		}
		// A "2 GB region" is a workload, and "in the 2 ms region" a range.
		if !rangeNouns.has(word) || word == "region" && !slices.Contains(words[max(0, i-7):i], "in") {
			continue
		}
		next := words[i+1 : min(len(words), i+3)]
		leadsToFigures := len(next) > 0 && (next[0] == "from" || next[0] == "is" || slices.ContainsFunc(next, HasDigit))
		if leadsToFigures || slices.ContainsFunc(words[max(0, i-2):i], HasDigit) {
			return true
		}
	}
	return rangeWords.hasAny(words)
}

var measuringWords = newSet(`take takes took taking taken spend spends spent timed measured lasts lasted completes completed
	finishes saw see observed got get gets run runs running caps achieve achieves achieved reach reaches reached drive drives reports shows yields gives rate throughput latency time runtime usage`)

// ReportsMeasurement reports whether words lead to a figure that was measured, and not set.
func ReportsMeasurement(words []string) bool {
	return measuringWords.hasAny(words) && !SpeaksOfSettings(words) && !Supposes(words)
}

var (
	suppositions = newSet(`would should could might may if will assume assuming suppose expect expecting expected estimate must`)
	observings   = newSet(`see observe measure get reach achieve`)
	consequences = newSet(`which so because but though although since and`)
)

// Supposes reports whether a sentence tells what might be, and not what was measured.
// What follows from its figures may well be supposed, and "if I revert it" tells what was done.
func Supposes(words []string) bool {
	figures := 0
	for i, word := range words {
		switch {
		case HasDigit(word):
			figures++
		case figures > 1 && consequences.has(word) && !slices.ContainsFunc(words[i:], HasDigit):
			return false
		case word == "could" && i+1 < len(words) && observings.has(words[i+1]):
		case suppositions.has(word) && (word != "if" || i+1 == len(words) || words[i+1] != "i"):
			return true
		}
	}
	return false
}

var complaints = newSet(`drop drops dropped fell falls degraded degrade performance throughput speed speeds slowed slows bandwidth only`)

// Complains reports whether a sentence tells of a loss of performance.
func Complains(words []string) bool { return lossWords.hasAny(words) || complaints.hasAny(words) }

var speedWords = newSet(`speed speeds slow slowly fast bandwidth rate takes took`)

// SpeaksOfSpeed reports whether the words care how fast something is.
func SpeaksOfSpeed(words []string) bool { return speedWords.hasAny(words) }
