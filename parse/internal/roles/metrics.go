package roles

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// cutMetrics moves the names of metrics out of the labels.
func cutMetrics(meanings []*meaning, header string) {
	isOnlyStatistic := func(m *meaning) bool { return m.statistic != vocab.NoStatistic && m.rest == "" && m.unit == "" }
	plain := slices.DeleteFunc(slices.Clone(meanings), isOnlyStatistic)
	kinds, sided := map[string]bool{}, false
	measured := 0
	for _, m := range plain {
		if strings.HasSuffix(m.rest, " at a time") {
			continue
		}
		measure, ok := vocab.MeasureIn(vocab.Words(m.rest))
		if m.measured = m.measured || ok || vocab.NamesMetric(m.rest); !m.measured {
			continue
		}
		unit, _ := vocab.ParseUnit(m.unit)
		m.metric = measure.Word
		kinds[m.metric+"\x00"+unit.Base] = true
		measured++
		sided = sided || vocab.LeanOf(m.rest).Strong()
	}
	alike := len(kinds) == 1 && measured == len(plain)
	pure := slices.ContainsFunc(plain, func(m *meaning) bool { return m.measured && (m.rest == "" || strings.EqualFold(m.rest, m.metric)) })
	fewNameMetrics := 2*measured < len(plain) && !pure && !strings.EqualFold(header, "metric")
	// "CPU" beside "GPU" and "system malloc" beside "jemalloc" only begin like the name of a metric.
	fewNameMetrics = fewNameMetrics || measured == 1 && kinds["\x00"] && isBarePair(plain)
	shareOneMetric := len(kinds) == 1 && !pure && measured > 1
	switch {
	case !areValuesOfSetting(plain) && (sided || alike && (!pure || len(plain) == 1) || restsRecur(plain)):
		dropMetricWords(plain, sided)
	case hasSide(plain) || measured == 0 || fewNameMetrics || shareOneMetric:
		for _, m := range plain {
			m.metric = ""
		}
	default:
		for _, m := range plain {
			m.becomeMetric()
		}
	}
}

func dropMetricWords(meanings []*meaning, sided bool) {
	for _, m := range meanings {
		if rest := withoutWord(m.rest, m.metric); sided || !dangles(rest) {
			m.rest = rest
		}
	}
}

// dangles detects what is left of "time to boot" and "time spent sorting" without their metric.
func dangles(rest string) bool {
	first, _, _ := strings.Cut(rest, " ")
	return first == "to" || first == "spent" || first == "taken"
}

// becomeMetric takes all that is left of the label for the name of a metric.
func (m *meaning) becomeMetric() {
	if m.rest != "" && strings.HasPrefix(m.label, m.unit) && !strings.HasPrefix(m.label, m.rest) {
		m.rest = strings.TrimSpace(m.unit + " " + m.rest)
	}
	m.metric, m.rest = m.rest, ""
}

func isBarePair(meanings []*meaning) bool {
	return len(meanings) == 2 && meanings[0].unit+meanings[1].unit == ""
}

// areValuesOfSetting detects "latency 0" and "latency 19", of which only a number would be left without the metric. "time 1" and "time 2" count runs.
func areValuesOfSetting(meanings []*meaning) bool {
	counts := true
	for i, m := range meanings {
		number := withoutWord(m.rest, m.metric)
		if m.unit != "" || !vocab.IsDigits(strings.TrimPrefix(number, "-")) {
			return false
		}
		counts = counts && number == strconv.Itoa(i+1)
	}
	return len(meanings) > 1 && !counts
}

func hasSide(meanings []*meaning) bool {
	return slices.ContainsFunc(meanings, func(m *meaning) bool {
		return !m.measured && vocab.LeanOf(m.rest).Strong() && len(vocab.Words(m.rest)) <= 3 && !strings.HasSuffix(m.rest, "_size")
	})
}

// restsRecur detects "a tps, a latency, b tps, b latency": the same names under several metrics.
func restsRecur(meanings []*meaning) bool {
	metrics := map[string]map[string]bool{}
	for _, m := range meanings {
		rest := withoutWord(m.rest, m.metric)
		if metrics[rest] == nil {
			metrics[rest] = map[string]bool{}
		}
		metrics[rest][m.metric+"\x00"+m.unit] = true
	}
	for rest, under := range metrics {
		if rest == "" || len(under) < 2 {
			return false
		}
	}
	return len(metrics) > 1
}

// withoutWord takes one word out of a label, with the punctuation that joined it.
func withoutWord(label, word string) string {
	lower := strings.ToLower(label)
	at := strings.LastIndex(lower, word)
	if word == "" || len(lower) != len(label) {
		return label
	}
	// The "time" of "timeout" is no word.
	for end := at + len(word); at >= 0 && end < len(label) && unicode.IsLower(rune(label[end])); end = at + len(word) {
		at = strings.LastIndex(lower[:at], word)
	}
	if at < 0 {
		return label
	}
	rest := strings.Trim(strings.TrimRight(label[:at], " _-\"")+" "+strings.TrimLeft(label[at+len(word):], " _-\""), " ,:\"")
	if inner, ok := strings.CutPrefix(rest, "("); ok && strings.IndexByte(inner, ')') == len(inner)-1 {
		rest = strings.TrimSuffix(inner, ")")
	}
	return strings.TrimSpace(emptyBrackets.Replace(rest))
}

var emptyBrackets = strings.NewReplacer("( )", "", "[ ]", "")

// namesOtherThanCells detects a row such as "system" over nothing but rates, where it cannot be the time that it names.
func namesOtherThanCells(x *Axis, points []*Point) bool {
	named := false
	for _, p := range points[:min(len(points), keySample)] {
		unit, _ := vocab.ParseUnit(p.Metric.Unit)
		measure, ok := vocab.MeasureIn(vocab.Words(p.at(x.ID)))
		if unit.Quantity != bench.Rate || ok && measure.Quantity != bench.Time {
			return false
		}
		named = named || ok || vocab.NamesMetric(p.at(x.ID))
	}
	return named
}
