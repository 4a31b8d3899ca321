package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// nameSummaries keeps the "96, 98, 101" below "min, mean, max" from passing for three runs, and so "96 < 98 < 101".
func (l *lister) nameSummaries(at int, e *entry) {
	const reach = 50
	count := len(e.items)
	if count < 2 || slices.ContainsFunc(e.items, func(it item) bool { return it.key != "" }) {
		return
	}
	var names []string
	tokens := l.rows[at].Tokens
	if count == 3 && (e.items[0].suffix == "<" && e.items[1].suffix == "<" || isEstimateInBounds(tokens[max(0, len(tokens)-count-len("[]")):])) {
		names = []string{"min", "mean", "max"}
	} else if at-l.First < reach {
		legend := legendAbove(l.rows, l.First)
		if names = statisticsIn(legend, count); names == nil {
			names = casesIn(legend, count)
		}
	}
	for i, name := range names {
		figure := *e.items[i].figure
		if figure.Unit == "" {
			figure.Unit = e.items[count-1].figure.Unit
		}
		e.items[i] = item{figure: &figure, key: name}
	}
}

// statisticsIn finds just so many names of statistics in a row, or gives nil.
func statisticsIn(text string, count int) []string {
	var names []string
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,/():[]", r) })
	for _, word := range append(words, "") {
		statistic := vocab.StatisticOf(word)
		switch {
		case statistic >= vocab.Mean && statistic <= vocab.SD || vocab.NamesPercentile(word):
			names = append(names, word)
		case word == "and":
		case len(names) == count:
			return names
		default:
			names = nil
		}
	}
	return nil
}

// casesIn finds just so many jobs, metrics or sides in the brackets that end a lead-in, as in "MB/s (read, write):", or gives nil.
func casesIn(text string, count int) []string {
	open := strings.LastIndexByte(text, '(')
	inside, closed := strings.CutSuffix(strings.TrimRight(text[open+1:], ": "), ")")
	if open < 0 || !closed {
		return nil
	}
	names := strings.Split(inside, ", ")
	var jobs, metrics, sides int
	for _, name := range names {
		_, isUnit := vocab.ParseUnit(name)
		switch {
		case isUnit || strings.Count(name, " ") > 1 || strings.ContainsAny(name, "=0123456789") && !vocab.NamesMetric(name):
			return nil
		case vocab.LeanOf(name).Strong():
			sides++
		case vocab.NamesOperation(name):
			jobs++
		case vocab.NamesMetric(name):
			metrics++
		}
	}
	// Names of several kinds describe one job, whose runs follow: "(random read, throughput)".
	most := max(jobs, metrics, sides)
	if len(names) != count || 2*most <= count || most < jobs+metrics+sides || vocab.StatedRunCount(vocab.Words(text)) == count {
		return nil
	}
	return names
}

// keyInterval gives the bounds after "95% CI" a key, and takes the level for no change.
func (e *entry) keyInterval() {
	at := slices.IndexFunc(e.items, func(it item) bool { return it.figure.Unit == "%" })
	if at < 0 || at+1 == len(e.items) {
		return
	}
	if namesInterval(joinWords(e.items[at].suffix, e.items[at+1].key)) {
		e.items[at+1].key = "CI"
		e.items = slices.Delete(e.items, at, at+1)
	}
}

// keyRange takes the label of "Range: 3 - 9; Mean: 5" for the key of the first two figures alone.
func (e *entry) keyRange() {
	if len(e.items) > 2 && strings.EqualFold(e.label, "range") && areRange(e.items[:2]) && vocab.StatisticOf(e.items[2].key) != vocab.NoStatistic {
		e.label, e.items[0].key, e.items[0].suffix, e.items[1].key = "", "min", "", "max"
	}
}
