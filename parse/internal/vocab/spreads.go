package vocab

import (
	"slices"
	"strings"
)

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

var relativeSpreads = []string{"std%", "sd%", "dev%", "%sd", "%std", " rsd", "(rsd", "relative standard dev", "relative std", "percent of the mean", "coefficient of variation"}

// NamesRelativeSpread reports whether a text in lower case gives its spreads as percents of the mean.
func NamesRelativeSpread(text string) bool {
	return slices.ContainsFunc(relativeSpreads, func(phrase string) bool { return strings.Contains(text, phrase) })
}
