package vocab

import (
	"slices"
	"strings"
)

// Statistic is what a row or a column holds, where that is not a measurement of its own.
type Statistic uint8

// The statistics.
const (
	NoStatistic Statistic = iota
	Mean
	Median
	Extreme // a minimum or a maximum
	SD
	RelativeSD
	StandardError
	OtherSpread // an interval, a range or a variance, which give no sd
	RunCount
	Derived // a change, a ratio or a mean across workloads
)

var statisticLists = []struct {
	statistic Statistic
	words     set
}{
	{RelativeSD, newSet(`cv cov rsd coeffvar`)},
	{SD, newSet(`sd stddev stdev sdev std deviation σ sigma stdv standardabweichung`)},
	{OtherSpread, newSet(`stderr sem ci ci95 variance margin iqr mad mdev range spread`)},
	{Median, newSet(`median med`)},
	{Mean, newSet(`mean avg avr average averages ave amean hmean mittelwert durchschnitt moyenne`)},
	{Extreme, newSet(`min max minimum maximum best worst fastest slowest`)},
}

var (
	// statisticFillers may stand beside a statistic's name without adding to it.
	statisticFillers = newSet(`standard dev of runs run the value values all over arithmetic sample error`)
	derivedWords     = newSet(`dif diff difference differences delta deltas δ change gain gains improvement improvements improve
		speedup speedups ratio pct percent percentage relative rel regression overhead faster slower reduction imp increase
		decrease factor boost degradation loss saving savings saved geomean gmean änderung differenz vs pvalue significance
		slowdown uplift win comparison cmp chg tval zval pval`)
	// intervalWords say which interval it is, or which of its ends.
	intervalWords = newSet(`90 95 99 lo hi low high lower upper`)
	runCounts     = newSet(`n runs samples cnt nruns iters reps repetitions trials observations`)
)

// StatisticOf reads a label that names a statistic and nothing more.
func StatisticOf(label string) Statistic {
	return knownWholeStatistics.Get(label, func(label string) Statistic {
		if statistic, rest := cutStatistic(label); rest == "" {
			return statistic
		}
		return NoStatistic
	})
}

func cutStatistic(label string) (Statistic, string) {
	words := Words(label)
	joined := strings.Join(words, " ")
	switch {
	case runCounts.has(joined) || joined == "sample size" || joined == "nr samples" || joined == "number of runs":
		return RunCount, ""
	case strings.Contains(joined, "standard error"), strings.Contains(joined, "std err"),
		joined == "sem", joined == "stderr", joined == "se":
		return StandardError, ""
	case joined == "1st qu" || joined == "3rd qu" || joined == "noise" || joined == "error" || joined == "err" || strings.HasSuffix(joined, "absolute deviation"):
		return OtherSpread, ""
	case joined == "lowest" || joined == "highest":
		return Extreme, ""
	case label == "±" || label == "+/-" || label == "+-":
		return SD, ""
	}
	for _, list := range statisticLists {
		if !list.words.hasAny(words) || strings.Contains(joined, "sd card") || list.statistic == OtherSpread && isRangeOfData(label, words) {
			continue
		}
		statistic := list.statistic
		if statistic == SD && (strings.Contains(label, "%") || derivedWords.hasAny(words)) {
			statistic = RelativeSD
		} else if statistic != SD && IsDerived(label) {
			break
		}
		rest := withoutWords(label, list.words)
		if statistic == OtherSpread && !slices.ContainsFunc(Words(rest), func(word string) bool { return !intervalWords.has(word) }) {
			rest = ""
		} else if statistic == OtherSpread {
			rest = strings.TrimSuffix(rest, " 95%")
		}
		return statistic, rest
	}
	if IsDerived(label) {
		return Derived, ""
	}
	return NoStatistic, label
}

// ShortSpread reads "dev" and "var", which name a spread only beside a mean.
func ShortSpread(label string) Statistic {
	switch strings.ToLower(strings.TrimSuffix(label, ".")) {
	case "dev":
		return SD
	case "var":
		return OtherSpread
	}
	return NoStatistic
}

// isRangeOfData detects the "range" of "query_range" or "ScanRangeFast", which is part of a name.
func isRangeOfData(label string, words []string) bool {
	return slices.Contains(words, "range") && !slices.ContainsFunc(strings.Fields(label), func(field string) bool { return slices.Equal(Words(field), []string{"range"}) })
}

// withoutWords drops the listed words, and all that is left if it is only filler.
func withoutWords(label string, drop set) string {
	var kept []string
	telling := false
	for _, field := range strings.FieldsFunc(label, func(r rune) bool { return r == ' ' || r == '_' || r == '(' || r == ')' }) {
		words := Words(field)
		if !slices.ContainsFunc(words, func(word string) bool { return !drop.has(word) && word != "standard" && word != "dev" }) {
			continue
		}
		kept = append(kept, field)
		for _, word := range words {
			telling = telling || !statisticFillers.has(word) && !drop.has(word) && (!IsDigits(word) || !strings.Contains(label, " of "))
		}
	}
	if !telling {
		return ""
	}
	return strings.TrimPrefix(strings.Join(kept, " "), "of ")
}

// IsDerived reports whether a header stands over changes or ratios.
func IsDerived(label string) bool {
	if strings.HasPrefix(label, "% of ") && LeanOf(label[len("% of "):]) < 0 {
		return true
	}
	words := Words(label)
	if len(words) == 0 {
		return strings.Contains(label, "%")
	}
	if isFormula(label) {
		return true
	}
	joined := strings.Join(words, " ")
	if joined == "p value" || joined == "p" || strings.HasPrefix(label, "Pr(>") || joined == "x" && len(label) == 1 || joined == "speed up" || joined == "geometric mean" || joined == "geo mean" {
		return true
	}
	if statesImprovement(words) {
		return true
	}
	speaksOfChange := strings.Contains(joined, "change") || strings.Contains(joined, "this diff") || strings.Contains(joined, "improve")
	if speaksOfChange && (LeanOf(label).Strong() || IsVersion(label)) && len(words) > 1 && !strings.Contains(label, "%") {
		return false
	}
	if top, bottom, ok := strings.Cut(label, "/"); ok && LeanOf(top).Strong() && LeanOf(bottom).Strong() && LeanOf(top)*LeanOf(bottom) < 0 && !isPath(top, bottom) {
		return true
	}
	if isNameOfJob(label, words) {
		return false
	}
	if at := slices.Index(words, "vs"); at > 0 && at < len(words)-1 {
		return true
	}
	if len(words) > 5 || namesFactorSetting(joined) || len(words) > 1 && words[len(words)-1] == "ratio" && ownRatios.has(words[len(words)-2]) {
		return false
	}
	return derivedWords.has(words[0]) || derivedWords.has(words[len(words)-1])
}

// isPath detects the slash of "tip sched/core + patch", whose own words name no side.
func isPath(before, after string) bool {
	left := before[strings.LastIndexByte(before, ' ')+1:]
	right, _, _ := strings.Cut(after, " ")
	return HasLetter(left) && HasLetter(right) && !strings.HasSuffix(left, ")") && !slices.ContainsFunc(Words(left+" "+right), IsSideWord)
}

// statesImprovement detects "total improvement from the baseline", which names a side and is none.
func statesImprovement(words []string) bool {
	return slices.Contains(words[:min(2, len(words))], "improvement") && slices.Contains(words, "from")
}

// isNameOfJob detects a command such as "diff-tree -r", and a long identifier that happens to hold a "vs".
func isNameOfJob(label string, words []string) bool {
	isCommand := strings.HasPrefix(label, "diff-") && !derivedWords.has(words[min(1, len(words)-1)]) || strings.Contains(label, " --")
	return isCommand || strings.Contains(label, "_vs_") && len(words) > 3 && leanOfWords(words) == Neither
}

// namesFactorSetting detects the settings in whose names "factor" is no ratio.
func namesFactorSetting(text string) bool {
	return strings.Contains(text, "scale factor") || strings.Contains(text, "fill factor") || strings.Contains(text, "scaling factor")
}

// isFormula detects "(a-b)/a * 100".
func isFormula(label string) bool {
	if !strings.Contains(label, "*") || !strings.Contains(label, "/") {
		return false
	}
	label = strings.ReplaceAll(label, " ", "")
	return strings.HasSuffix(strings.TrimSuffix(label, "%"), "*100") || strings.HasPrefix(label, "100*")
}

var surelyDerived = newSet(`dif diff difference delta speedup ratio pct percent percentage improvement gain geomean geometric geo vs change tval zval pval`)

// IsSurelyDerived is IsDerived without the words that a test's name may also hold, such as "overhead".
func IsSurelyDerived(label string) bool {
	if !IsDerived(label) {
		return false
	}
	words := Words(label)
	return surelyDerived.hasAny(words) && len(words) <= 4 || statesImprovement(words) || strings.Contains(label, " vs") || strings.ContainsAny(label, "%/")
}

// ownRatios say before "ratio" that it is a result of one side, and no comparison of two.
var ownRatios = newSet(`compression hit miss dedup`)

var overallWords = newSet(`geomean gmean geometric geo`)

// SumsUpWorkloads detects "geomean".
func SumsUpWorkloads(label string) bool { return overallWords.hasAny(Words(label)) }

var testOutcomes = newSet(`confidence significance significant sig tstat statistic stat t z level`)

// NamesOutcomeOfTest detects the header of the author's own test of a change, such as "confidence" or "t-stat".
func NamesOutcomeOfTest(header string) bool {
	words := Words(header)
	return len(words) > 0 && (len(words[0]) > len("level") || len(words) > 1) && !slices.ContainsFunc(words, func(word string) bool { return !testOutcomes.has(word) })
}

var ratioNouns = newSet(`speedup speedups numbers figures`)

// AnnouncesRatios detects "the relative speedup" and "relative numbers".
func AnnouncesRatios(words []string) bool {
	at := slices.Index(words, "relative")
	return at >= 0 && at+1 < len(words) && ratioNouns.has(words[at+1])
}
