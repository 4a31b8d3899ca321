// Package vocab holds the word lists of the reader, and the small rules that
// look words up: which name a baseline, a unit, a statistic or a setting.
package vocab

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words cuts text into lower-case runs of letters and digits, at camel case too.
func Words(text string) []string {
	// Where this is inlined, the words of a label stay on the caller's stack.
	return appendWords(make([]string, 0, 8), text)
}

func appendWords(words []string, text string) []string {
	type bounds struct{ start, end int32 }
	// Gathered on the stack, they cost at most one allocation of the right size.
	var buffer [48]bounds
	all, last := buffer[:0], noLetter
	capitals, foreign := false, false
	for at := 0; at < len(text); {
		kind, size := asciiKinds[text[at]&unicode.MaxASCII], 1
		if text[at] > unicode.MaxASCII {
			var r rune
			r, size = utf8.DecodeRuneInString(text[at:])
			kind, foreign = kindOf(r), true
		}
		if kind == noLetter {
			at, last = at+size, noLetter
			continue
		}
		if last == noLetter || last == lowerCase && kind == upperCase && at-int(all[len(all)-1].start) > 2 {
			all = append(all, bounds{start: int32(at)})
		}
		for at, last = at+size, kind; at < len(text) && text[at]-'a' < 26; at++ {
			last = lowerCase
		}
		all[len(all)-1].end, capitals = int32(at), capitals || kind == upperCase
	}
	// Only in ASCII does lower case keep every word in its place.
	if capitals && !foreign {
		text = strings.ToLower(text)
	}
	if len(all) > cap(words) {
		words = make([]string, 0, len(all))
	}
	for _, at := range all {
		word := text[at.start:at.end]
		if foreign {
			word = strings.ToLower(word)
		}
		words = append(words, word)
	}
	return slices.Clip(words)
}

var asciiKinds = func() (kinds [unicode.MaxASCII + 1]letterKind) {
	for r := range kinds {
		kinds[r] = kindOf(rune(r))
	}
	return kinds
}()

type letterKind uint8

const (
	noLetter letterKind = iota
	lowerCase
	upperCase
	caseless // a digit too
)

func kindOf(r rune) letterKind {
	switch {
	case 'a' <= r && r <= 'z':
		return lowerCase
	case 'A' <= r && r <= 'Z':
		return upperCase
	case '0' <= r && r <= '9':
		return caseless
	case r <= unicode.MaxASCII:
		return noLetter
	case unicode.IsUpper(r):
		return upperCase
	case unicode.IsLower(r):
		return lowerCase
	// macOS saves an accent as a mark after its letter.
	case unicode.IsDigit(r) || unicode.IsLetter(r) || unicode.Is(unicode.Mn, r):
		return caseless
	}
	return noLetter
}

// HasLetter reports whether text holds a letter.
func HasLetter(text string) bool { return strings.IndexFunc(text, unicode.IsLetter) >= 0 }

// HasDigit reports whether text holds an ASCII digit.
func HasDigit(text string) bool {
	for i := range len(text) {
		if text[i]-'0' <= 9 {
			return true
		}
	}
	return false
}

// withoutNumber drops the digits that end a word.
func withoutNumber(word string) string {
	for word != "" && word[len(word)-1]-'0' <= 9 {
		word = word[:len(word)-1]
	}
	return word
}

// IsDigits reports whether text is a whole number without sign or separators.
func IsDigits(text string) bool {
	for i := range len(text) {
		if text[i]-'0' > 9 {
			return false
		}
	}
	return text != ""
}

var (
	fillerWords = newSet(`a an the of for in on at to and or is are was were be it its this that these those
		i we you my our with by as from per here there get got see have has had gives give following`)
	sentenceWords = newSet(`i we you it is are was were be been have has had that which but so if because would
		could should will can does do did there they my our when than`)
	benchmarkWords = newSet(`benchmark benchmarks benchmarked benchmarking bench microbenchmark microbenchmarks
		performance perf faster slower quicker speedup throughput latency timing timings
		measured measurements improvement improves regression overhead pgbench sysbench fio tps iops qps`)
	parameterWords = newSet(`client clients thread threads size sizes sz depth qd iodepth bs blocksize jobs numjobs job
		connection connections conn conns rows row scale n length len offset batch worker workers proc procs process
		processes cpus cores grp group groups node nodes partition partitions parts tables instances concurrency
		num number nr count level load items elements entries keys files tasks users sessions queues queue
		payload width columns cols input case test query id way joins pairs vcpus loops iterations buffers
		percentile limit shards devices disks rate idle c j t version`)
	runWords = newSet(`run rerun runs trial trials iteration iter round attempt try pass sample rep repetition repeat seed lauf versuch`)
)

// IsFiller reports whether a word says nothing of what was measured.
func IsFiller(word string) bool { return fillerWords.has(word) }

var grammarWords = newSet(`about also only just not now then while after before over into up down around still even both all some
	more less very no such what how`)

// IsGrammar reports whether a word is of the kind that holds a sentence together.
func IsGrammar(word string) bool {
	return fillerWords.has(word) || sentenceWords.has(word) || grammarWords.has(word)
}

// ReadsAsSentence reports whether words are prose rather than a label.
func ReadsAsSentence(words []string) bool {
	if isUnsetOption(words) {
		return false
	}
	count := 0
	for _, word := range words {
		if sentenceWords.has(word) {
			count++
		}
	}
	return count >= 2 || count == 1 && len(words) > 5
}

// MentionsBenchmark reports whether the words speak of measuring performance.
func MentionsBenchmark(words []string) bool {
	return benchmarkWords.hasAny(words) || slices.Contains(words, "timed") && !slices.Contains(words, "out")
}

// NamesParameter reports whether a header names a setting, such as a client count.
func NamesParameter(header string) bool {
	words := Words(header)
	counts := len(words) > 0 && words[0] == "no" && (len(words) == 1 || words[1] == "of")
	return parameterWords.hasAny(words) || counts || strings.HasPrefix(header, "#")
}

// NamesRuns reports whether a header stands over run numbers.
func NamesRuns(header string) bool {
	words := Words(header)
	if len(words) == 2 && (words[1] == "no" || words[1] == "nr" || words[1] == "number" || words[1] == "id") {
		words = words[:1]
	}
	return len(words) == 1 && (runWords.has(words[0]) || words[0] == "cycle")
}

var ordinals = newSet(`1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th first second third fourth fifth`)

var settingWords = newSet(`timeout interval threshold period deadline ramp warmup sleep tid seed`)

// NamesSetting reports whether a label names something that was set and not measured, though it may be a time.
func NamesSetting(label string) bool {
	words := Words(label)
	if len(words) == 0 || len(words) > 4 {
		return false
	}
	last := words[len(words)-1]
	if last == "port" || last == "pid" {
		return true
	}
	if LeanOf(label) != Neither {
		return false
	}
	return settingWords.has(last) || (last == "start" || last == "end") && len(words) > 1 && !fillerWords.has(words[len(words)-2]) && !NamesOperation(label) || last == "time" && (words[0] == "start" || words[0] == "end" || words[0] == "ramp")
}

var operationWords = newSet(`read write reads writes randread randwrite randrw rw readwrite insert update delete select get set put
	send recv rcv receive tx rx encode decode encrypt decrypt encryption decryption compression decompression reading writing compress decompress load store open close create remove scan seq sequential
	random rand tcp udp small medium large cold warm hot
	online offline suspend resume mount unmount umount attach detach plug unplug unmap enqueue dequeue serialize deserialize marshal unmarshal upload download`)

// NamesOperation reports whether a label is a job to be measured, such as "random read", and not a way to do one.
func NamesOperation(label string) bool { return operationWords.hasAny(Words(label)) }

var emptyTitles = newSet(`result results test tests testing benchmark benchmarks numbers data output hi hello all thanks
	performance perf some below are summary cmd command commands`)

// SaysSomething reports whether a heading has more to say than "Results".
func SaysSomething(words []string) bool {
	for _, word := range words {
		if !emptyTitles.has(word) && !fillerWords.has(word) {
			return words[0] != "hi" && words[0] != "hello"
		}
	}
	return false
}

// EndsMidSentence reports whether words lead on to a number that is no result: "runs for", "about".
func EndsMidSentence(words []string) bool {
	if len(words) == 0 {
		return false
	}
	last := words[len(words)-1]
	switch last {
	case "every", "than", "within", "the":
		return true
	case "after":
		// "reached after 40 s" is a log's line, and names no side.
		if len(words) > 2 && !IsSideWord(words[len(words)-2]) && strings.HasSuffix(words[len(words)-2], "ed") {
			return true
		}
	}
	leadsToFigure := last == "is" || last == "was" || last == "in" && (finishWords.hasAny(words) || slices.Contains(words, "times")) && len(words) <= 5
	return fillerWords.has(last) && len(words) > 1 && !leadsToFigure || words[0] == "the" && len(words) > 2
}

var processWords = newSet(`pid tid ppid tgid address addr uid inode oid lsn xid ctid cumulative self symbol virt avail mounted mountpoint mountpoints fsuse`)

// NamesProcess reports whether a header belongs to a listing of processes or objects, which compares nothing.
func NamesProcess(header string) bool {
	words := Words(header)
	listsProcesses := len(words) > 0 && processWords.has(words[0]) && (len(words) == 1 || header == strings.ToUpper(header))
	listsMounts := slices.Contains(words, "mounted") && slices.Contains(words, "on") && strings.Contains(header, "Mounted")
	return listsProcesses || listsMounts
}

var finishWords = newSet(`complete completed finished done executed ran built loaded processed wrote inserted sorted copied transferred`)

var (
	idleOpeners = newSet(`and but on the here here's is are one using then while whereas`)
	idleClosers = newSet(`we i get gets got see is are it the gives yields have has`)
)

// TrimIdleWords cuts "and on the stock kernel we get" down to "stock kernel".
func TrimIdleWords(sentence string) string {
	words := strings.Fields(sentence)
	for len(words) > 1 && idleOpeners.has(strings.ToLower(words[0])) {
		words = words[1:]
	}
	for len(words) > 1 && idleClosers.has(strings.ToLower(words[len(words)-1])) {
		words = words[:len(words)-1]
	}
	return strings.TrimRight(strings.Join(words, " "), ",")
}

var bookkeepingWords = newSet(`timestamp ts date datetime epoch uuid when started note notes comment comments remark remarks hex`)

// NamesBookkeeping reports whether a column only records when a run was made, remarks on it, or gives another column again in hexadecimal.
func NamesBookkeeping(header string) bool { return bookkeepingWords.has(strings.ToLower(header)) }

var settingsTalk = newSet(`default defaults setting settings config configuration guc gucs timeout timeouts limit limits thresholds
	dependencies bump`)

// SpeaksOfSettings reports whether words are about configuration.
func SpeaksOfSettings(words []string) bool { return settingsTalk.hasAny(words) }

var (
	moments = newSet(`start end finish`)
	clocks  = newSet(`timer timestamp ts tsc`)
)

// NamesMoment reports whether a label says when something began or ended.
func NamesMoment(label string) bool {
	words := Words(label)
	return moments.hasAny(words) && (len(words) == 1 || slices.Contains(words, "time") || strings.Contains(label, " "))
}

// ReadsClock detects "unmap start, timer", whose figure is a reading of a clock and no duration.
func ReadsClock(label string) bool {
	words := Words(label)
	return moments.hasAny(words) && clocks.has(words[len(words)-1])
}

var (
	wrongness  = newSet(`wrong wrongly incorrect incorrectly bogus`)
	valueWords = newSet(`reports reported reporting shows shown displays displayed value values reading readings calculated calculation`)
	dataSheets = newSet(`datasheet trm misreported misreports`)
)

// SpeaksOfWrongValue detects "is reported wrongly" and "does not match the datasheet".
func SpeaksOfWrongValue(words []string) bool {
	return wrongness.hasAny(words) && valueWords.hasAny(words) || dataSheets.hasAny(words)
}
