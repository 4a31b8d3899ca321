package vocab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

var (
	numberWords = map[string]int{
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
		"eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "fifty": 50, "hundred": 100,
	}
	higherWords = newSet(`higher bigger larger more greater high höher`)
	lowerWords  = newSet(`lower smaller less lesser fewer shorter low niedriger kleiner`)
	opposites   = map[bench.Direction]bench.Direction{bench.Higher: bench.Lower, bench.Lower: bench.Higher}
	repeatWords = newSet(`runs times trials repetitions iterations samples executions rounds measurements tries reps boots attempts passes`)
	repeatVerbs = newSet(`summary ran run runs running repeated repeat executed measured rebased averaged tested average avg mean median of over across`)
)

// StatedDirection finds "lower is better" and the like. Where both are said it finds neither.
func StatedDirection(words []string) bench.Direction {
	direction := bench.Unknown
	for i, word := range words {
		// "Lower is faster" is a legend, and "the smaller file is faster" is not.
		isLegend := (word == "faster" || word == "worse") && i > 1 && words[i-1] == "is" && (higherWords[words[i-2]] || lowerWords[words[i-2]])
		if word != "better" && word != "besser" && word != "best" && !isLegend || i == 0 {
			continue
		}
		said := directionBefore(words[max(0, i-6):i])
		if word == "worse" {
			said = opposites[said]
		}
		if said != bench.Unknown && direction != bench.Unknown && said != direction {
			return bench.Unknown
		}
		if said != bench.Unknown {
			direction = said
		}
	}
	return direction
}

func directionBefore(words []string) bench.Direction {
	switch words[len(words)-1] {
	case "the":
	case "is", "are", "means", "mean", "indicate", "indicates", "ist", "being":
		words = words[max(0, len(words)-4):]
	default:
		words = words[len(words)-1:]
	}
	for _, word := range slices.Backward(words) {
		if higherWords[word] {
			return bench.Higher
		}
		if lowerWords[word] {
			return bench.Lower
		}
	}
	return bench.Unknown
}

// StatedRunCount finds "average of 5 runs" or "I ran it ten times".
// Where two counts are given it finds neither.
func StatedRunCount(words []string) int {
	count := 0
	for i, word := range words {
		isCompound := word == "run" && i+1 < len(words) && (words[i+1] == "average" || words[i+1] == "mean") || word == "run" && i > 1 && words[i-1] == "test"
		if !repeatWords[word] && !isCompound || i == 0 || i+1 < len(words) && words[i+1] == "per" && word != "runs" {
			continue
		}
		n, at := countBefore(words, i)
		after := words[i+1 : min(len(words), i+2)]
		ratio := word == "times" && (len(after) == 1 && makesRatio(after[0]) || slices.Contains(words[max(0, at-2):at], "by") || !countsRepeats(words[max(0, at-6):at], words[i+1:]))
		// A heading may give the count in brackets: "patched (14 samples)".
		endsHeading := word == "samples" && i == len(words)-1 && len(words) <= 5 && at > 0 && LeanOf(strings.Join(words[:at], " ")).Strong()
		vague := !isCompound && !endsHeading && word != "runs" && word != "trials" && word != "repetitions" && (word != "boots" || !slices.Contains(after, "each")) && !repeatVerbs.hasAny(words[max(0, at-6):at])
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

// countsOtherThings detects "hangs in 8 out of 50 runs", "the last 3 of 20 runs" and "each run is 1000 iterations".
// The number is words[at], and what it counts is words[i].
func countsOtherThings(words []string, at, i int) bool {
	before := words[max(0, at-3):at]
	isShare := soakWords.hasAny(words[max(0, at-6):at])
	if len(before) > 1 && words[at-1] == "of" {
		part := words[at-2]
		failed := (part == "out" || IsDigits(part)) && failureWords.hasAny(words[max(0, at-7):min(len(words), i+3)])
		isShare = isShare || failed || IsDigits(part) && picks[before[0]] || part == "batch"
	}
	isWithinRun := words[i] != "runs" && len(before) == 3 && before[0] == "each" && before[1] == "run"
	// In "generic/127 runs faster" the word is a verb.
	isVerb := words[i] == "runs" && (at > 0 && numberedThings[words[at-1]] || i+1 < len(words) && manners[words[i+1]])
	return isShare || isWithinRun || isVerb
}

var (
	soakWords      = newSet(`survived survives hangs crashes fails reproduces reproduced triggers`)
	picks          = newSet(`last first best middle fastest`)
	manners        = newSet(`faster slower fine much slightly well`)
	numberedThings = newSet(`generic pg postgres postgresql version`)
)

// makesRatio detects the last word of "3 times faster" or "3 times as".
func makesRatio(word string) bool {
	return derivedWords[word] || higherWords[word] || lowerWords[word] || word == "as" || word == "better"
}

var dropWords = newSet(`discard discarding discarded drop dropping dropped ignore ignoring ignored excluding skipping`)

// dropsFirstRun detects "discarding the first run".
func dropsFirstRun(words []string) bool {
	at := slices.IndexFunc(words, func(word string) bool { return dropWords[word] })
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
	if sentenceWords[words[i-1]] {
		return 0, 0
	}
	if i >= 3 && runAdjectives[words[i-2]] {
		i--
	}
	for at = i - 1; at >= max(0, i-2); at-- {
		if n := cmp.Or(NumberOf(words[at]), NumberOf(strings.TrimSuffix(words[at], "x"))); n > 0 || words[at] == "0" {
			return n, at
		}
	}
	return 0, 0
}

// SpreadNamed finds what the prose calls a spread: SD, StandardError, OtherSpread or NoStatistic.
// The "+-" of perf stat is a standard error, also where it was copied into a table.
func SpreadNamed(words []string) Statistic {
	joined := " " + strings.Join(words, " ") + " "
	says := func(phrase string) bool { return strings.Contains(joined, phrase) }
	if slices.ContainsFunc(otherSpreads, says) {
		return OtherSpread
	}
	if slices.ContainsFunc(standardErrors, says) || says(" se ") && !says(" per se ") && len(words) <= 8 {
		return StandardError
	}
	if statisticLists[0].words.hasAny(words) || statisticLists[1].words.hasAny(words) {
		return SD
	}
	return NoStatistic
}

var standardErrors = []string{" standard error", " stderr ", " std err", " sem ", " s e ", " sqrt n ", " deviation of the mean ", " counter stats for ", " perf stat "}

var otherSpreads = []string{" confidence interval", " 95 conf", " 95 c i ", " 99 confidence", " 90 confidence", " ci ", " ci95 ", " margin of error", " median mad ", " absolute deviation", " iqr ", " interquartile "}

var (
	// idleWords name a metric in a heading, and mostly something else in a sentence.
	idleWords = newSet(`time times wall real delay duration errors failures timeouts conflicts drops retries instructions
		allocations allocs syscalls interrupts irqs wakeups faults misses switches stalls runtime`)
	timeQualifiers = newSet(`execution exec run running query total elapsed wall clock average mean response build load
		completion cpu planning boot mount init startup compile compilation sync recovery resume suspend processing wait lookup trip
		up start launch replay scan flush compaction creation read write transfer service system user real hold`)
	timeLeads  = newSet(`spent are in to`)
	timeTrails = newSet(`taken needed required`)
)

// WithoutIdleWords drops the words of a sentence that only seem to name a metric: "next time", but not "query time".
func WithoutIdleWords(words []string) []string {
	var kept []string
	for i, word := range words {
		// "At boot time" tells when.
		qualified := i > 0 && timeQualifiers[words[i-1]] && !slices.Contains(words[max(0, i-3):i], "at") ||
			i+1 < len(words) && (i <= 1 && timeLeads[words[i+1]] || timeTrails[words[i+1]] || words[i+1] == "it" && slices.Contains(words[i:], "takes"))
		if !idleWords[word] || qualified && strings.HasPrefix(word, "time") || word == "runtime" && i+1 < len(words) && words[i+1] == "of" {
			kept = append(kept, word)
		}
	}
	return kept
}

var baselineCues = []struct {
	phrase string
	// follows is set where the baseline's name comes after the phrase.
	follows bool
}{
	{"baseline", false}, {"reference", false}, {"yardstick", false}, {"unpatched", false}, {"today", false},
	{"old behaviour", false}, {"old behavior", false}, {"we have now", false}, {"we use now", false}, {"currently use", false},
	{"against", true}, {"compared to", true}, {"compared with", true}, {"relative to", true}, {"better than", true}, {"existing", true},
	{"instead of", true}, {"faster than", true}, {"replace", true}, {"replaces", true}, {"switch from", true},
}

// cueReach is how many words from its cue a baseline's name may stand.
const cueReach = 7

// BaselineCues gives the words around each phrase that calls something the baseline, the nearest first.
func BaselineCues(words []string) [][]string {
	var cues [][]string
	for i := range words {
		for _, cue := range baselineCues {
			if cue.phrase[0] != words[i][0] || !strings.HasPrefix(cue.phrase, words[i]) {
				continue
			}
			end := i + strings.Count(cue.phrase, " ") + 1
			if end > len(words) || strings.Join(words[i:end], " ") != cue.phrase {
				continue
			}
			if cue.follows && (i < 2 || words[i-2] != "is" || words[i-1] != "the") || !cue.follows && end < len(words) && words[end] == "is" {
				cues = append(cues, words[end:min(len(words), end+cueReach-3)])
				continue
			}
			before := slices.Clone(words[max(0, i-cueReach):i])
			slices.Reverse(before)
			cues = append(cues, append(before, words[end:min(len(words), end+2)]...))
		}
	}
	return cues
}

// countsRepeats tells "I ran it 5 times" from "a gain of 50 times", "100 * 3 times" and "6 times at least".
func countsRepeats(before, after []string) bool {
	isVerb := func(word string) bool { return repeatVerbs[word] && word != "of" && word != "over" && word != "across" }
	isProduct := len(before) > 0 && IsDigits(before[len(before)-1])
	// What "might be executed two times" is code, and no benchmark.
	isSupposed := slices.Contains(before, "might") || slices.Contains(before, "may")
	return slices.ContainsFunc(before, isVerb) && !isProduct && !isSupposed && (len(after) < 2 || after[0] != "at" || after[1] != "least")
}

var extremes = newSet(`worst best highest lowest fastest slowest outliers min max`)

// dropsExtremes detects "drop the worst and the best", which leaves the count open.
func dropsExtremes(words []string) bool {
	at := slices.IndexFunc(words, func(word string) bool { return dropWords[word] })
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
func NamesCases(word string) bool { return caseWords[word] }

var relativeSpreads = []string{"std%", "sd%", "dev%", "%sd", "%std", " rsd", "(rsd", "relative standard dev", "relative std", "percent of the mean", "coefficient of variation"}

// NamesRelativeSpread reports whether a text in lower case gives its spreads as percents of the mean.
func NamesRelativeSpread(text string) bool {
	return slices.ContainsFunc(relativeSpreads, func(phrase string) bool { return strings.Contains(text, phrase) })
}
