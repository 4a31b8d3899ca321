package vocab

import "slices"

var performanceWords = newSet(`time times latency latencies throughput bandwidth speed speeds performance rate runtime duration
	overhead usage consumption takes took taking spent timings utilization utilisation footprint rss residency`)

// IsPerformanceWord reports whether a word names what was measured, as "latency" does.
func IsPerformanceWord(word string) bool { return performanceWords.has(word) || scoreNouns.has(word) }

// namesPerformance reports whether the words name what was measured, or call a change good or bad.
func namesPerformance(words []string) bool {
	return slices.ContainsFunc(words, IsPerformanceWord) || MentionsBenchmark(words) || Merit(words) != 0
}

// changeMarks tell of a change only where two ordered figures stand with them.
var changeMarks = newSet(`instead rather down up go going optimized optimised came take takes took`)

// TellsOfChange reports whether a sentence with two ordered figures tells what became of the first, and did not merely suppose it.
func TellsOfChange(words []string) bool {
	return (SpeaksOfChange(words) || changeMarks.hasAny(words)) && !Supposes(words) && !SpeaksOfRange(words)
}

// happenings tell what a figure did by itself, and not what somebody set it to.
var happenings = newSet(`go goes went gone going drops dropped fell falls`)

// TellsOfMeasuring reports whether a sentence names what was measured, or says how it went.
func TellsOfMeasuring(words []string) bool {
	return (namesPerformance(words) || happenings.hasAny(words)) && TellsOfChange(words)
}

var (
	knobs = newSet(`timeout timeouts interval limit threshold boundary cutoff period default delay frequency clock timer slice tick granularity window quota budget`)
	// waits are knobs only in a sentence. As a header they mostly name a metric or a workload.
	waits = newSet(`lease grace sleep sleeps waits polls tdp capped msleep usleep udelay mdelay backoff autosuspend ttl hysteresis debounce sampling expiry deadline target link
		watchdog heartbeat keepalive retry throttle cap baud bitrate lifetime retention`)
	// looseKnobs name as often what was measured, or where.
	looseKnobs = newSet(`delay clock window link target sleep retry throttle`)
)

// NamesKnob reports whether the words name something that people set to a time or a rate.
func NamesKnob(words []string) bool { return knobs.hasAny(words) }

// LeadsToSetting is NamesKnob for the words before the figures of a sentence. A "delay" or a "link" counts only where those are round.
func LeadsToSetting(words []string, round bool) bool {
	for i, word := range words {
		// In "with a short timeout the run time drops" the figures are those of the later noun.
		rest := words[i+1:]
		article := slices.Index(rest, "the")
		isAside := article >= 0 && !slices.ContainsFunc(rest[:article], IsFiller) && performanceWords.hasAny(rest[article:]) || slices.Contains(rest, "latency") && !round
		if (knobs.has(word) || waits.has(word)) && (round || !looseKnobs.has(word)) && !isAside {
			return true
		}
	}
	return false
}

var estimates = newSet(`about around roughly approx approximately almost nearly circa`)

// IsEstimate reports whether a word rounds off the figure after it, as nobody does with a setting.
func IsEstimate(word string) bool { return estimates.has(word) }

var padding = newSet(`a an the of average avg mean median maximum max peak total something like little bit than under taking up as low high much`)

// PadsAmount reports whether a word may stand between a joint and its figure, as all of "an average of about" do.
func PadsAmount(word string) bool { return padding.has(word) || IsHedge(word) }

// NumberOfWord gives the value of "ten" or "an", or 0.
func NumberOfWord(word string) float64 {
	if word == "a" || word == "an" {
		return 1
	}
	return float64(numberWords[word])
}

var (
	scoreNouns  = newSet(`score scores scored amplification waf ipc`)
	memoryNouns = newSet(`memory rss footprint heap ram`)
	usingWords  = newSet(`usage consumption consumes consumed uses used use peak rss footprint allocates allocated`)
	spareWords  = newSet(`free freed available saved saving savings reclaimed limit`)
)

// NamesScore reports whether a word names a result that has no unit.
func NamesScore(word string) bool { return scoreNouns.has(word) }

// SpeaksOfMemoryUse reports whether the sizes of a sentence are memory that was used, and not that of a machine or a file.
func SpeaksOfMemoryUse(words []string) bool {
	return memoryNouns.hasAny(words) && usingWords.hasAny(words) && !spareWords.hasAny(words)
}

var dataNouns = newSet(`input file files image dataset database disk machine host guest vm limit`)

// HoldsData reports whether a word names a thing whose size is given, and not measured.
func HoldsData(word string) bool { return dataNouns.has(word) }

var upgrades = newSet(`upgrade upgraded upgrading update updated updating kernel kernels`)

// TellsOfUpgrade reports whether the bare numbers after a word and "from" are versions.
func TellsOfUpgrade(word string) bool { return upgrades.has(word) }

var trialWords = newSet(`test tests testing tested experiment experiments take takes took taking spent my see saw seen observed shows showed`)

var (
	choosingVerbs = newSet(`changed set bumped upgraded`)
	purposes      = newSet(`keep save match meet comply`)
)

// TellsOfChoice detects figures that somebody picked: "is changed from", "I reduced it", "to keep it short".
func TellsOfChoice(words []string) bool {
	for i := 1; i < len(words); i++ {
		switch lead, word := words[i-1], words[i]; lead {
		case "i", "we":
			if adjustingVerbs.has(word) || choosingVerbs.has(word) {
				return true
			}
		case "is", "was", "are", "were", "been":
			if choosingVerbs.has(word) {
				return true
			}
		case "to":
			if purposes.has(word) {
				return true
			}
		}
	}
	return false
}

// TellsOfTrial reports whether a sentence says that somebody tried the thing, or how it did.
func TellsOfTrial(words []string) bool {
	return trialWords.hasAny(words) || Merit(words) != 0 || slices.ContainsFunc(words, func(word string) bool {
		return word != "latency" && MentionsBenchmark([]string{word})
	})
}

var watchedShares = newSet(`residency hit`)

// NamesWatchedShare detects "hit rate" and "residency", which are results in percent.
func NamesWatchedShare(words []string) bool { return watchedShares.hasAny(words) }

var degrees = newSet(`fast slow quick long high`)

// IsDegree detects the middle word of "as fast as".
func IsDegree(word string) bool { return degrees.has(word) }

var differenceVerbs = newSet(`save saves saved saving gain gains gained adds added shave shaves shaved extra additional`)

// LeadsToDifference reports whether the figure after a word is what a change saves or adds, and no result.
func LeadsToDifference(word string) bool { return differenceVerbs.has(word) }
