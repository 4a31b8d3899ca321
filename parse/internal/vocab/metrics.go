package vocab

import (
	"maps"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// Measure is what a word such as "latency" says of a figure.
type Measure struct {
	Word     string
	Quantity bench.Quantity
	Better   bench.Direction
}

var measureLists = []struct {
	quantity bench.Quantity
	better   bench.Direction
	words    set
}{
	{bench.Time, bench.Lower, newSet(`time times timing timings latency latencies lat clat slat duration durations elapsed
		runtime runtimes walltime wall real delay rtt p50 p75 p90 p95 p99 p999 p9999 await iowait waittime holdtime
		downtime cputime systime stime utime cumtime elsp jitter ttfb laufzeit dauer zeit`)},
	{bench.Rate, bench.Higher, newSet(`throughput throughputs throughtput troughput thruput thrpt tput xput bandwidth bandwith bitrate
		aggrb bw persec goodput durchsatz`)},
	{bench.Size, bench.Lower, newSet(`rss maxrss vmrss vmhwm vmpeak pss footprint`)},
	{bench.Count, bench.Lower, costs},
}

var measureWords = func() set {
	var all []string
	for _, list := range measureLists {
		all = slices.AppendSeq(all, maps.Keys(list.words.meanings))
	}
	return setOf(all)
}()

// ratedWork says before "rate" that more is better.
var ratedWork = newSet(`transaction trans transfer data message msg packet request frame`)

// isIdleAfter detects "3 times", which counts runs or gives a ratio, and a "200ns delay" that was put in.
func isIdleAfter(previous, word string) bool {
	return previous == "same" || word == "times" && (HasDigit(previous) || numberWords[previous] > 0 || vagueCounts.has(previous)) ||
		word == "delay" && (HasDigit(previous) || denials.has(previous) || previous == "with")
}

// MeasureIn finds the word that says what is measured. Where the words disagree it finds none.
func MeasureIn(words []string) (Measure, bool) {
	var measure Measure
	for i, word := range words {
		if word == "rate" && i > 0 && ratedWork.has(words[i-1]) && measure.Word == "" {
			measure = Measure{words[i-1] + " rate", bench.Rate, bench.Higher}
		}
		if !measureWords.has(word) || i > 0 && isIdleAfter(words[i-1], word) {
			continue
		}
		for _, list := range measureLists {
			if !list.words.has(word) || word == "cs" || word == "real" && len(words) > 2 {
				continue
			}
			if i > 0 && (words[i-1] == "reciprocal" || words[i-1] == "inverse") && list.better == bench.Higher {
				list = measureLists[0]
			}
			if measure.Word != "" && measure.Better != list.better {
				return Measure{}, false
			}
			if measure.Word == "" {
				measure = Measure{word, list.quantity, list.better}
			}
		}
	}
	return measure, measure.Word != ""
}

var (
	vagueCounts = newSet(`several many few multiple of`)
	sizeWords   = newSet(`memory mem usage size allocated peak heap footprint rss consumption`)
	// metricWords name a metric without giving it a direction.
	metricWords = newSet(`user sys system cpu util utilization utilisation usage memory mem score speed`)
)

// SpeaksOfSpace reports whether a size is space taken, of which less is better.
func SpeaksOfSpace(words []string) bool { return sizeWords.hasAny(words) }

func namesMetric(label string) bool {
	if _, ok := ParseUnit(label); ok {
		return len(label) > 1 || label == "s"
	}
	words := Words(label)
	if _, ok := MeasureIn(words); ok && len(words) <= 4 {
		return true
	}
	if _, rest, ok := CutUnit(label); ok && (rest == "" || StatisticOf(rest) != NoStatistic) {
		return true
	}
	return len(words) <= 3 && len(words) > 0 && (metricWords.has(words[0]) || NamesPercentile(label))
}

// NamesPercentile detects a label that starts with "p99" or "99th", or is "99%ile".
func NamesPercentile(label string) bool {
	words := Words(label)
	return len(words) > 0 && IsPercentile(words[0]) || len(words) > 1 && words[0] == "percentile" && HasDigit(words[1]) || strings.Contains(label, "%ile")
}

// IsPercentile detects "p99" and "99th".
func IsPercentile(word string) bool {
	number, ok := strings.CutSuffix(word, "th")
	if !ok {
		number, ok = strings.CutPrefix(word, "p")
	}
	return ok && len(number) >= 2 && IsDigits(strings.Replace(number, ".", "", 1))
}

// ambiguousUnits are also words, so they count only in brackets or after "in".
var ambiguousUnits = newSet(`s us fs b h w j min mins second ps ops iop hr ticks errors failures timeouts conflicts drops retries`)

func cutUnit(label string) (unit Unit, rest string, found bool) {
	if name, scale, ok := cutScale(label); ok && IsRate(name) && IsRate(scale+name) {
		label = scale + name
	}
	if unit, rest, ok := cutWholeUnit(label); ok {
		return unit, rest, true
	}
	if unit, rest, ok := cutBracketedUnit(label); ok {
		return unit, rest, true
	}
	spans := unitSpans(label)
	for i, span := range spans {
		for _, last := range []int{i + 2, i} {
			if last >= len(spans) || last > i && !isPer(label[spans[i+1][0]:spans[i+1][1]]) {
				continue
			}
			name := strings.ReplaceAll(label[span[0]:spans[last][1]], "_", " ")
			// "ops_sec" is a rate, and no time.
			underscored := last == i && i+1 < len(spans) && label[span[1]] == '_'
			if underscored && countedThings.has(strings.ToLower(name)) && seconds[strings.ToLower(label[spans[i+1][0]:spans[i+1][1]])] == 1 {
				last, name = i+1, name+"/s"
			}
			// "faults per core per second" counts the faults.
			if last == i+2 && i > 1 && isPer(label[spans[i-1][0]:spans[i-1][1]]) {
				name = label[spans[i-2][0]:spans[i-2][1]] + "/" + strings.ReplaceAll(name, " per ", "/")
			}
			unit, ok := ParseUnit(name)
			if ok && standsAsUnit(label, spans, i, last) {
				before := strings.TrimSuffix(strings.TrimRight(label[:span[0]], " _,"), " in")
				after := label[spans[last][1]:]
				if !strings.HasPrefix(after, "_") {
					after = " " + after
				}
				return unit, tidyRest(before + after), true
			}
		}
	}
	return Unit{}, label, false
}

// cutWholeUnit reads a label of one word that is a unit, or a time with its unit as in "elapsed/s".
func cutWholeUnit(label string) (unit Unit, rest string, found bool) {
	unit, found = ParseUnit(label)
	// So turbostat names its columns: "PkgWatt".
	if !found && strings.HasSuffix(label, "Watt") {
		unit, found = ParseUnit("W")
		rest = label
	}
	if measure, name, _ := strings.Cut(label, "/"); timeHeaders.has(strings.ToLower(measure)) {
		unit.Name, rest = name, measure
	}
	return unit, rest, found && !strings.Contains(label, " ") && !strings.EqualFold(label, "min")
}

// cutScale takes the "k" off "IOPS (k)", "IOPS [k]" and "k IOPS".
func cutScale(label string) (name, scale string, ok bool) {
	n := len(label)
	if n > 2 && label[1] == ' ' {
		_, ok = Multiplier(label[:1])
		return label[2:], label[:1], ok
	}
	if n < 4 || label[n-3] != '(' && label[n-3] != '[' {
		return "", "", false
	}
	_, ok = Multiplier(label[n-2 : n-1])
	return strings.TrimSpace(label[:n-3]), label[n-2 : n-1], ok
}

var countedThings = newSet(`ops op req reqs requests kb mb gb kib mib gib bytes rows tx txn txns trans events msgs calls queries
	items packets pkts records reads writes`)

func isPer(word string) bool { return word == "per" || word == "/" }

var idleBeforeUnit = newSet(`few several many some per a every each for couple of than`)

// standsAsUnit tells "time in ms" from "limit 10 ms", where the unit belongs to a setting.
func standsAsUnit(label string, spans [][2]int, first, last int) bool {
	previous := ""
	if first > 0 {
		previous = strings.ToLower(label[spans[first-1][0]:spans[first-1][1]])
	}
	word := strings.ToLower(label[spans[first][0]:spans[last][1]])
	afterNumberOf := previous == "of" && first >= 2 && label[spans[first-2][0]:spans[first-2][1]] == "number"
	timeInProse := idleBeforeUnit.has(previous) && seconds[word] > 0 && !afterNumberOf
	// "4000 write IOPS" is another figure.
	counted := first >= 2 && spans[first-2][1]-spans[first-2][0] > 3 && IsDigits(label[spans[first-2][0]:spans[first-2][1]])
	if isAmount(previous) || timeInProse || counted && !ambiguousUnits.has(word) && previous != "in" {
		return false
	}
	// In a name such as "mb_scan" or "ms_delay" a size or a time is only a prefix.
	if end := spans[last][1]; end < len(label) && label[end] == '_' && (bytesOf[word] > 0 || seconds[word] > 0 && first == 0) {
		return false
	}
	// "with a smaller slice_ns" names a setting.
	if start := spans[first][0]; start > 0 && label[start-1] == '_' && seconds[word] > 0 && strings.HasPrefix(strings.ToLower(label), "with ") {
		return false
	}
	// Amid small letters, "MS" and "NS" are names.
	isAcronym := len(word) == 2 && seconds[word] > 0 && label[spans[first][0]:spans[last][1]] == strings.ToUpper(word) && label != strings.ToUpper(label)
	if !ambiguousUnits.has(word) && !isAcronym {
		return true
	}
	// "In second test" counts the tests.
	if word == "second" && last+1 < len(spans) {
		return false
	}
	suffix := first > 0 && last == len(spans)-1 && label[spans[first][0]-1] == '_' && (word == "s" || word == "us")
	// So a narrow column is headed "wall s".
	suffix = suffix || first == 1 && len(spans) == 2 && label[spans[0][1]:] == " s" && len(previous) > 2
	return suffix || previous == "in" || previous == "unit" || previous == "units" || previous == "is" && word == "us"
}

// isAmount detects "10", "4k" and "ten".
func isAmount(word string) bool {
	word = strings.TrimPrefix(word, "~")
	return word != "" && HasDigit(word[:1]) && !strings.HasSuffix(word, "%") && !HasLetter(strings.TrimRight(word, "kKM")) || numberWords[word] > 0
}

func unitSpans(label string) [][2]int {
	const longestStatistic = 40
	spans := make([][2]int, 0, len(label)/4+1)
	start := -1
	for i := 0; i <= len(label); i++ {
		boundary := i == len(label) || label[i] < 'a' && strings.IndexByte(" \t_,;:()[]\"'`*=", label[i]) >= 0 ||
			label[i] == '.' && (i+1 == len(label) || label[i+1] == ' ' || len(label)-i < longestStatistic && StatisticOf(label[i+1:]) != NoStatistic)
		if boundary && start >= 0 {
			spans, start = append(spans, [2]int{start, i}), -1
		} else if !boundary && start < 0 {
			start = i
		}
	}
	return spans
}

func cutBracketedUnit(label string) (Unit, string, bool) {
	for start := 0; start < len(label); start++ {
		if label[start] != '(' && label[start] != '[' {
			continue
		}
		length := strings.IndexAny(label[start:], ")]")
		if length < 0 {
			break
		}
		inside := strings.TrimPrefix(strings.TrimSpace(label[start+1:start+length]), "in ")
		plural := inside == "s" && start > 0 && label[start-1] != ' ' && parameterWords.hasAny(Words(label[:start]))
		if unit, ok := ParseUnit(inside); ok && !plural && len(strings.Fields(inside)) <= 3 {
			return unit, tidyRest(label[:start] + " " + label[start+length+1:]), true
		}
		start += length
	}
	return Unit{}, label, false
}

func tidyRest(rest string) string {
	rest = strings.Trim(strings.Join(strings.Fields(rest), " "), " _,:;-.")
	if inner, ok := strings.CutPrefix(rest, "("); ok && strings.HasSuffix(inner, ")") && !strings.Contains(inner, ") (") {
		return strings.TrimSpace(strings.TrimSuffix(inner, ")"))
	}
	return rest
}

// NamesMeasure reports whether any word says what is measured, though others may disagree.
func NamesMeasure(words []string) bool {
	for i := range words {
		if _, ok := MeasureIn(words[i : i+1]); ok && words[i] != "times" && words[i] != "real" {
			return true
		}
	}
	return false
}

var otherMetrics = newSet(`util utilization utilisation usage consumption score scores power energy accuracy recall`)

// NamesOtherMetric reports whether a heading names a metric that is neither a time nor a rate.
func NamesOtherMetric(words []string) bool { return otherMetrics.hasAny(words) }

var shareWords = newSet(`cpu usr user sys idle util utilization utilisation usage load residency`)

// NamesShare reports whether the percents beside a label are shares of something, and no changes.
func NamesShare(label string) bool { return shareWords.hasAny(Words(label)) }
