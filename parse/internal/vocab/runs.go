package vocab

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/memo"
)

var runNumber = sync.OnceValue(func() *regexp.Regexp {
	const run = `(?:re-?run|run|trial|iteration|iter|round|attempt|try|pass|sample|rep|repetition|lauf)`
	return regexp.MustCompile(`(?i)(?:^|[\s_(\[,/-]+)(?:` + run + `[\s_#.=-]*\d+(?:\s*(?:/|of)\s*\d+)?|` +
		`(?:\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth)\s+` + run + `)\b[)\]]?|\s+\(?again\)?$`)
})

func cutRunNumber(label string) (rest string, found bool) {
	if number, ok := strings.CutPrefix(label, "#"); ok && IsDigits(number) || ordinals.has(strings.ToLower(label)) {
		return "", true
	}
	if serial, rest, ok := strings.Cut(label, ") "); ok && len(serial) == 2 && serial[0] == '(' && IsDigits(serial[1:]) && NamesMetric(strings.TrimSpace(rest)) {
		return strings.TrimSpace(rest), true
	}
	if count, rest, ok := strings.Cut(label, "] "); ok && strings.HasPrefix(count, "[") && isCountOfTotal(count[1:]) {
		return rest, true
	}
	if !mayNumberRun(label) {
		return label, false
	}
	at := runNumber().FindStringIndex(label)
	if at == nil {
		return label, false
	}
	if label[at[0]] == '/' {
		return label[:at[0]] + label[at[1]:], true
	}
	return strings.Trim(label[:at[0]]+" "+strings.TrimSpace(label[at[1]:]), " :,-"), true
}

func isCountOfTotal(text string) bool {
	count, total, ok := strings.Cut(text, "/")
	return ok && IsDigits(count) && IsDigits(total)
}

func mayNumberRun(label string) bool {
	for _, word := range Words(label) {
		if runWords.has(withoutNumber(word)) || word == "again" {
			return true
		}
	}
	return false
}

var (
	failureWords = newSet(`oom crash crashed crashes timeout timeouts failed failure failures fail error errors killed
		segfault abort aborted panic hang hangs hung dnf deadlock cancelled canceled interrupted incomplete unfinished`)
	failurePhrases = []string{"out of memory", "timed out", "did not finish", "gave up", "ctrl-c", "and counting"}
	// harmlessBefore turn a failure word into a count or a statistic: "0 errors", "standard error".
	harmlessBefore = newSet(`0 no zero without standard std not never relative rel of`)
	markWords      = newSet(`outlier outliers discarded discard ignored ignore excluded exclude dropped omitted warmup`)
)

// RunStatus says what the note beside a run makes of it.
func RunStatus(note string) bench.Status {
	if !HasLetter(note) && note != "*" {
		return bench.Kept
	}
	lower := strings.ToLower(note)
	for _, phrase := range failurePhrases {
		if strings.Contains(lower, phrase) && !strings.Contains(lower, "no "+phrase) {
			return bench.Failed
		}
	}
	words := Words(note)
	status := bench.Kept
	for i, word := range words {
		denied := i > 0 && harmlessBefore.has(words[i-1]) || i > 1 && words[i-2] == "not" ||
			i+1 < len(words) && (words[i+1] == "0" || words[i+1] == "none")
		switch {
		case denied:
		case failureWords.has(word):
			return bench.Failed
		case markWords.has(word):
			status = bench.Marked
		}
	}
	if strings.Contains(lower, "(x)") || strings.Contains(lower, "[x]") || lower == "x" || lower == "*" {
		return bench.Marked
	}
	return status
}

var rerunWords = newSet(`again repeat repeated repeating rerun reran retry`)

// SpeaksOfRepeat reports whether prose introduces one more run of the same thing.
func SpeaksOfRepeat(text string) bool {
	_, numbered := CutRunNumber(text)
	lower := strings.ToLower(text)
	words := Words(text)
	// "Again with fsync=off" is another test.
	if at := slices.Index(words, "with"); at >= 0 && !slices.Contains(words[at:], "same") && !slices.Contains(words, "result") {
		return false
	}
	return numbered || rerunWords.hasAny(words) || strings.Contains(lower, "another run") || strings.Contains(lower, "more run")
}

var failureFillers = newSet(`out of memory timed did not finish run was by with in log the x gave up`)

// IsOnlyFailure reports whether a text says that a run failed, and no more: "OOM killed", but not "OOM patch".
func IsOnlyFailure(text string) bool {
	return len(text) >= 3 && len(text) <= 40 && !HasDigit(text) && knownFailures.GetTextless(text, isOnlyFailure)
}

func isOnlyFailure(text string) bool {
	for _, word := range Words(text) {
		if !failureWords.has(word) && !failureFillers.has(word) {
			return false
		}
	}
	return RunStatus(text) == bench.Failed && !strings.EqualFold(text, "error") && !strings.EqualFold(text, "errors")
}

var runCountOption = memo.Regexp(`(?:--benchmark_repetitions[= ]|perf stat\b.* (?:-r ?|--repeat[= ])|hyperfine\b.* (?:-r ?|--runs[= ])|mdtest\b.* -i ?)(\d{1,4})\b`)

// RunCountOption reads the number of runs from the command line of a tool that repeats a benchmark, or gives 0.
func RunCountOption(text string) int {
	if !strings.Contains(text, "-r") && !strings.Contains(text, "_rep") && !strings.Contains(text, "mdtest") {
		return 0
	}
	if found := runCountOption().FindStringSubmatch(text); found != nil {
		n, _ := strconv.Atoi(found[1])
		return n
	}
	return 0
}

// A larger n is more likely the size of the problem.
const largestSample = 200

// SampleSize reads the "(n=20)" after a mean and its spread, or gives 0.
func SampleSize(remark string) int {
	name, value, _ := strings.Cut(strings.Trim(remark, "()[], "), "=")
	n, _ := strconv.Atoi(strings.TrimSpace(value))
	if !strings.EqualFold(strings.TrimSpace(name), "n") || n < 2 || n > largestSample {
		return 0
	}
	return n
}

var serialFile = memo.Regexp(`^(\S+)[-_.](\d\d?)\.[a-z]{3,4}(:.*)?$`)

// RunNumberCutter gives a CutRunNumber for labels that stand together, among which a file's name may number a run too.
func RunNumberCutter(labels []string) func(label string) (rest string, found bool) {
	stems, hashed := serialFiles(labels), slices.ContainsFunc(labels, isSecondRunOfSide)
	return func(label string) (string, bool) {
		if stem, ok := stems[label]; ok {
			return stem, true
		}
		if stem, number, _ := strings.Cut(label, "#"); hashed && number != "" && IsDigits(number) {
			return strings.TrimSpace(stem), true
		}
		if number, rest, _ := strings.Cut(label, " "); hashed && len(number) > 1 && number[0] == '#' && IsDigits(number[1:]) {
			return rest, true
		}
		return CutRunNumber(label)
	}
}

// isSecondRunOfSide detects "baseline #2" and "#2 baseline". "disk #2" may be another disk, and "patch #2" is another patch.
func isSecondRunOfSide(label string) bool {
	side, ok := strings.CutSuffix(label, "#2")
	if !ok {
		side, ok = strings.CutPrefix(label, "#2 ")
	}
	side = strings.TrimSpace(side)
	return ok && !strings.Contains(side, " ") && LeanOf(side) < 0 && LeanOf(side).Strong()
}

// serialFiles finds the names of three or more files that count up from the first, as "off-1.log" does, and gives each without its number.
func serialFiles(names []string) map[string]string {
	const fewest = 3
	stems, last, counts := map[string]string{}, map[string]int{}, map[string]int{}
	for _, name := range names {
		if file, _, _ := strings.Cut(name, ":"); !strings.Contains(file[max(0, len(file)-5):], ".") || stems[name] != "" {
			continue
		}
		if parts := serialFile().FindStringSubmatch(name); parts != nil {
			stem, words := strings.TrimSpace(parts[1]+" "+strings.TrimPrefix(parts[3], ":")), Words(parts[1])
			n, _ := strconv.Atoi(parts[2])
			inTurn := counts[stem] == 0 && n <= 1 || counts[stem] > 0 && n == last[stem]+1
			if !inTurn || len(words) == 0 || NamesParameter(words[len(words)-1]) {
				counts[stem] = -len(names)
			}
			stems[name], last[stem], counts[stem] = stem, n, counts[stem]+1
		}
	}
	maps.DeleteFunc(stems, func(_, stem string) bool { return counts[stem] < fewest })
	return stems
}

// NumbersFirstRun reports whether the number that was cut out of a label, leaving a rest, is the first.
func NumbersFirstRun(label, rest string) bool {
	cut := Words(label)
	for _, word := range Words(rest) {
		if at := slices.Index(cut, word); at >= 0 {
			cut = slices.Delete(slices.Clone(cut), at, at+1)
		}
	}
	at := slices.IndexFunc(cut, func(word string) bool { return HasDigit(word) || ordinals.has(word) })
	return at >= 0 && (cut[at] == "first" || strings.TrimFunc(cut[at], unicode.IsLetter) == "1")
}

var averageWords = newSet(`average averages averaged averaging avg mean median`)

// SpeaksOfAverage reports whether the words tell of a mean or a median.
func SpeaksOfAverage(words []string) bool { return averageWords.hasAny(words) }

// SpeaksOfFewerRuns detects "one run only", "a single run" and "only 3 with the large table".
func SpeaksOfFewerRuns(words []string) bool {
	if at := slices.Index(words, "only"); at >= 0 && at+2 < len(words) && NumberOf(words[at+1]) > 0 && IsGrammar(words[at+2]) {
		return true
	}
	at := slices.Index(words, "run")
	return at > 0 && (slices.Contains(words[at:min(len(words), at+3)], "once") || words[at-1] == "single" || words[at-1] == "one" && (slices.Contains(words, "only") || at == len(words)-1))
}

// SpeaksOfRuns detects "two runs each" and "I ran it twice".
func SpeaksOfRuns(words []string) bool {
	return slices.Contains(words, "twice") || StatedRunCount(words) > 0 || slices.Contains(words, "runs")
}

// SpeaksOfSampling detects "one run, at 10 second intervals" and "per minute during a single run".
func SpeaksOfSampling(words []string) bool {
	at := slices.Index(words, "run")
	isOne := at > 0 && slices.ContainsFunc(words[max(0, at-3):at], func(word string) bool { return word == "one" || word == "single" })
	return isOne && samplingWords.hasAny(words)
}

var samplingWords = newSet(`interval intervals sampled during`)

// NamesSweep reports whether a header names something that is set to one value after another, and is no metric.
func NamesSweep(header string) bool {
	return !HasDigit(header) && (NamesParameter(header) && !NamesMetric(header) || NamesSetting(header) || NamesKnob(Words(header)))
}
