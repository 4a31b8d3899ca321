package region

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/memo"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	namedAfter  = memo.Regexp(`(\d[\d.]*(?: ?[mnuµ]?s)?) (avg|mean|median|std|stddev|min|max|sum|total|count)\b,? ?`)
	closingUnit = memo.Regexp(`^(?:\(\w+\))?$`)
)

// withStatisticsFirst turns "12.4 avg 0.3 std 11.9 min" round, where each name would pass for that of the next figure, or for its unit.
func withStatisticsFirst(text string) string {
	const fewest = 3
	if !strings.Contains(text, " avg") && !strings.Contains(text, " mean") {
		return text
	}
	pairs := namedAfter().FindAllStringSubmatchIndex(text, -1)
	if len(pairs) < fewest || !closingUnit().MatchString(text[pairs[len(pairs)-1][1]:]) {
		return text
	}
	label := text[:pairs[0][0]]
	if words := vocab.Words(label); !strings.HasSuffix(label, " ") && label != "" || len(words) > 0 && vocab.StatisticOf(words[len(words)-1]) != vocab.NoStatistic {
		return text
	}
	unit := strings.Trim(text[pairs[len(pairs)-1][1]:], "()")
	if !IsSpeed(unit) {
		unit = ""
	}
	turned := make([]string, len(pairs))
	for i, at := range pairs {
		if i > 0 && at[0] != pairs[i-1][1] {
			return text
		}
		figure, name := text[at[2]:at[3]], text[at[4]:at[5]]
		if turned[i] = name + " " + figure; !vocab.HasLetter(figure) && name != "count" {
			turned[i] = strings.TrimSpace(turned[i] + " " + unit)
		}
	}
	return label + strings.Join(turned, ", ")
}

var nameInSummary = memo.Regexp(`(?:Min\.|1st Qu\.|Median|Mean|3rd Qu\.|Max\.) *:`)

// withoutRepeatedNames makes a row of "Mean :0.07   Mean :0.02", as R's summary names the statistic again in each column.
func withoutRepeatedNames(text string) string {
	if strings.Count(text, ":") < 2 || !strings.Contains(text, " :") && !strings.Contains(text, "Qu.:") {
		return text
	}
	first := nameInSummary().FindString(text)
	if first == "" || !strings.HasPrefix(strings.TrimSpace(text), first) || strings.Count(text, first) != strings.Count(text, ":") {
		return text
	}
	name := strings.TrimRight(first, " :")
	blanked := strings.ReplaceAll(text, first, strings.Repeat(" ", len(first)))
	return name + blanked[len(name):]
}
