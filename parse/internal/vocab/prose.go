package vocab

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

var (
	higherWords = newSet(`higher bigger larger more greater high höher`)
	lowerWords  = newSet(`lower smaller less lesser fewer shorter low niedriger kleiner`)
	opposites   = map[bench.Direction]bench.Direction{bench.Higher: bench.Lower, bench.Lower: bench.Higher}
)

// StatedDirection finds "lower is better" and the like. Where both are said it finds neither.
func StatedDirection(words []string) bench.Direction {
	direction := bench.Unknown
	for i, word := range words {
		// "Lower is faster" is a legend, and "the smaller file is faster" is not.
		isLegend := (word == "faster" || word == "worse") && i > 1 && words[i-1] == "is" && (higherWords.has(words[i-2]) || lowerWords.has(words[i-2]))
		if word != "better" && word != "besser" && word != "best" && !isLegend || i == 0 {
			continue
		}
		said := directionBefore(words[max(0, i-9):i])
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
	case "score", "scores", "value", "values", "number", "numbers":
		words = words[max(0, len(words)-2):]
	default:
		words = words[len(words)-1:]
	}
	for _, word := range slices.Backward(words) {
		if higherWords.has(word) {
			return bench.Higher
		}
		if lowerWords.has(word) {
			return bench.Lower
		}
	}
	return bench.Unknown
}

var (
	// idleWords name a metric in a heading, and mostly something else in a sentence.
	idleWords = newSet(`time times wall real delay duration errors failures timeouts conflicts drops retries instructions
		allocations allocs syscalls interrupts irqs wakeups faults misses switches stalls runtime kicks exits migrated`)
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
		qualified := i > 0 && timeQualifiers.has(words[i-1]) && !slices.Contains(words[max(0, i-3):i], "at") ||
			i+1 < len(words) && (i <= 1 && timeLeads.has(words[i+1]) || timeTrails.has(words[i+1]) || words[i+1] == "it" && slices.Contains(words[i:], "takes"))
		if !idleWords.has(word) || qualified && strings.HasPrefix(word, "time") || word == "runtime" && i+1 < len(words) && words[i+1] == "of" {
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

var cueOpeners = func() set {
	openers := make([]string, len(baselineCues))
	for i, cue := range baselineCues {
		openers[i], _, _ = strings.Cut(cue.phrase, " ")
	}
	return setOf(openers)
}()

// cueReach is how many words from its cue a baseline's name may stand.
const cueReach = 7

// BaselineCues gives the words around each phrase that calls something the baseline, the nearest first.
func BaselineCues(words []string) [][]string {
	var cues [][]string
	for i := range words {
		if !cueOpeners.has(words[i]) {
			continue
		}
		for _, cue := range baselineCues {
			if !strings.HasPrefix(cue.phrase, words[i]) {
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

var courtesies = newSet(`thanks thank hi hello hey dear`)

// IsCourtesy detects a line that only greets or thanks somebody.
func IsCourtesy(line string) bool {
	const longest = 4
	words := Words(line)
	return len(words) > 1 && len(words) <= longest && courtesies.has(words[0]) && words[1] != "world"
}
