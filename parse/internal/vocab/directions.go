package vocab

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

var (
	higherHints = newSet(`score scores index speed ops hits upload download`)
	lowerHints  = newSet(`reduction reduce reduces reduced reducing shrinks saves cost costs`)
)

// The usual figure of these benchmarks is a score or a rate, or else a time.
var (
	scoringBenchmarks = newSet(`unixbench tbench dbench specjbb specjbb2015 coremark geekbench dhrystone aim7 reaim iperf iperf3 jops
		netperf mdtest ior iozone ebizzy blogbench bogoops bogo triad signal1 specpower speedometer will-it-scale octane jetstream whetstone linpack glmark2`)
	timingBenchmarks = newSet(`hackbench kernbench schbench cyclictest checkasm`)
)

// DirectionOfBenchmark gives the direction of a well-known benchmark that the words name, if they name no other kind.
func DirectionOfBenchmark(words []string) (bench.Direction, string) {
	words = withNamesJoined(words)
	scoring := slices.IndexFunc(words, scoringBenchmarks.has)
	timing := slices.IndexFunc(words, timingBenchmarks.has)
	switch {
	case scoring >= 0 && timing < 0:
		return bench.Higher, words[scoring]
	case timing >= 0 && scoring < 0:
		return bench.Lower, words[timing]
	}
	return bench.Unknown, ""
}

// splitNames are those of benchmarks that Words cuts in two, by their first word.
var splitNames = newLexicon(map[string][][2]string{
	"unix": {{"bench", "unixbench"}}, "net": {{"perf", "netperf"}}, "core": {{"mark", "coremark"}}, "hack": {{"bench", "hackbench"}},
	"tcp": {{"stream", "netperf"}, {"rr", "netperf"}, {"crr", "netperf"}, {"maerts", "netperf"}},
	"udp": {{"stream", "netperf"}, {"rr", "netperf"}}, "it": {{"scale", "will-it-scale"}},
})

// withNamesJoined puts "unixbench" in the place of "UnixBench", and "netperf" in that of its test "TCP_RR".
func withNamesJoined(words []string) []string {
	for i := 1; i < len(words); i++ {
		for _, name := range splitNames.of(words[i-1]) {
			if words[i] == name[0] {
				return slices.Concat(words[:i-1], name[1:], words[i+1:])
			}
		}
	}
	return words
}

// HintedDirection finds a word that suggests a direction without naming a time or a rate: a score, a cost, or space taken.
func HintedDirection(words []string, quantity bench.Quantity) (bench.Direction, string) {
	for i, word := range words {
		speedsUp := word == "speed" && i+1 < len(words) && (words[i+1] == "up" || words[i+1] == "ups")
		isIndex := word == "index" && !slices.Contains(words, "benchmarks")
		switch {
		case higherHints.has(word) && !speedsUp && !isIndex && quantity == bench.Other:
			return bench.Higher, word
		case (word == "usage" || word == "consumption" || word == "time") && i > 0 && (words[i-1] == "cpu" || words[i-1] == "memory") && quantity != bench.Rate:
			return bench.Lower, words[i-1] + " " + word
		case word == "memory" && quantity == bench.Size && memoryTaken.hasAny(words[max(0, i-1):min(len(words), i+2)]):
			return bench.Lower, word
		case word == "per" && i+1 < len(words) && seconds[words[i+1]] >= 1 && quantity == bench.Other && !costs.hasAny(words) && !slices.Contains(words, "switch"):
			return bench.Higher, "per " + words[i+1]
		case lowerHints.has(word) && quantity != bench.Rate && (len(words) <= 4 || !strings.HasPrefix(word, "cost")), sizeWords.has(word) && (quantity == bench.Size || word == "memory" || word == "mem") && len(words) <= 3:
			return bench.Lower, word
		}
	}
	return bench.Unknown, ""
}

var memoryTaken = newSet(`peak resident used use allocated consumed`)

var builtThings = newSet(`code binary text object executable`)

// SpeaksOfCodeSize detects "the binary size".
func SpeaksOfCodeSize(words []string) bool {
	at := slices.Index(words, "size")
	return at > 0 && builtThings.has(words[at-1]) || slices.Contains(words, "bloat")
}

var countedEvents = newSet(`miss misses contention migrations interrupts`)

// NamesCountedEvent detects "cache misses", which mark a table as a profiler's counts rather than work done.
func NamesCountedEvent(label string) bool { return countedEvents.hasAny(Words(label)) }

var gauges = newSet(`usage utilization utilisation consumption footprint rss score tps iops qps throughput latency`)

// NamesGauge reports whether a sentence says that a usage, a score or the like has changed.
func NamesGauge(words []string, unit string) bool {
	return (gauges.hasAny(words) || unit == "%" && shareGauges.hasAny(words)) && SpeaksOfChange(words)
}

// shareGauges are watched as a percent of the whole.
var shareGauges = newSet(`overhead cpu spent load`)

var otherBenchmarks = newSet(`fio memcached redis mysql nginx iozone bonnie fsmark fxmark switch2 daytrader`)

// BenchmarksIn gives the words that name a benchmark.
func BenchmarksIn(words []string) []string {
	var named []string
	for _, word := range withNamesJoined(words) {
		if scoringBenchmarks.has(word) || timingBenchmarks.has(word) || otherBenchmarks.has(word) || strings.HasSuffix(word, "bench") && word != "microbench" {
			named = append(named, word)
		}
	}
	return named
}
