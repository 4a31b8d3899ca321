package grid

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// entry is a line of a list: a label, and results with the words around each.
type entry struct {
	label string
	items []item
}

// item is one result of a line.
type item struct {
	figure *cells.Figure
	// key stands before it and suffix after it.
	key, suffix string
	// mark is the sign that joins it to the result before: "," or "/".
	mark string
	// inColumn is set where a wide gap stands before it.
	inColumn bool
	// work is the amount that was done in this time, or 0.
	work float64
}

func (it item) afterArrow() bool { return it.mark != "" && region.Token{Text: it.mark}.IsArrow() }

// readEntry shares the words of a row out among its results.
func readEntry(row *region.Row) entry {
	var e entry
	start := row.Indent()
	keyed := false
	for i, token := range row.Tokens {
		if !token.Measured {
			continue
		}
		next := item{figure: token.Figure, inColumn: token.Gap >= region.Gutter}
		if token.Gap == region.Joined && i == len(row.Tokens)-1 {
			next.figure = bracketedSpeed(token.Figure, row.Style)
		}
		if len(e.items) == 0 {
			e.label, next.key = splitLabel(row, start, i-1)
			keyed = next.key != "" || i > start && !strings.HasSuffix(row.Tokens[i-1].Text, ":") && token.Gap < region.Gutter
		} else {
			e.items[len(e.items)-1].suffix, next.mark, next.key = splitBetween(row, start, i-1, keyed)
		}
		e.items, start = append(e.items, next), i+1
	}
	e.items[len(e.items)-1].suffix = strings.TrimSpace(row.Span(start, len(row.Tokens)-1))
	e.dropTallies()
	e.labelByKey()
	e.keyByLabels()
	e.keyInterval()
	e.keyRange()
	e.labelBySetting(row)
	e.keyFirstItem()
	e.shareUnitOfKey()
	e.openRates(row.Style)
	return e
}

// dropTallies takes the "count 10" off the key "count 10, avg", where it would keep the mean from its like on the other side.
func (e *entry) dropTallies() {
	for i, it := range e.items {
		tally, name, _ := strings.Cut(it.key, ", ")
		if word, number, _ := strings.Cut(tally, " "); vocab.NamesTally(word) && vocab.IsDigits(number) && vocab.StatisticOf(name) == vocab.Mean {
			e.items[i].key = name
		}
	}
}

// labelByKey takes the name of a test into the label, where it leads up to several figures of unlike units: "bench: lock per call: 9 cycles 4.1 ns".
func (e *entry) labelByKey() {
	first := &e.items[0]
	if len(e.items) < 2 || e.label == "" || len(vocab.Words(first.key)) < 3 || e.items[1].key != "" || first.figure.Unit == "" || e.items[1].figure.Unit == "" {
		return
	}
	if !sameUnit(first.figure, e.items[1].figure) && !vocab.NamesMetric(first.key) && strings.Contains(first.key, ":") {
		e.label, first.key = e.label+" "+first.key, ""
	}
}

// labelBySetting takes the first figure of "size: 64  before: 1.2  after: 1.4" into the label.
func (e *entry) labelBySetting(row *region.Row) {
	first := e.items[0]
	if len(e.items) > 2 && first.key == "" && first.figure.Whole && !region.IsSpeed(first.figure.Unit) && vocab.NamesParameter(e.label) && areCounterparts(e.items[1].key, e.items[2].key) {
		typed := row.Tokens[slices.IndexFunc(row.Tokens, func(t region.Token) bool { return t.Measured })].Text
		e.label, e.items = joinWords(e.label, typed), e.items[1:]
	}
}

// splitLabel cuts the words before the first result into the line's label and that result's key.
func splitLabel(row *region.Row, first, last int) (label, key string) {
	for last >= first && (strings.Trim(row.Tokens[last].Text, ":=>-.([~") == "" || last > first && isApproximation(row.Tokens[last].Text)) {
		last--
	}
	for i := first; i < last; i++ {
		if strings.HasSuffix(row.Tokens[i].Text, ":") && !isOpen(row.Span(first, i)) || row.Tokens[i+1].IsArrow() && !strings.Contains(row.Span(i+1, last-1), ":") || row.Tokens[i+1].Gap == region.Bar && i == last-1 {
			return withSettingsInLabel(tidyWords(row.Span(first, i)), tidyWords(strings.TrimPrefix(row.Span(i+1, last), "->")))
		}
	}
	joined := last > first && (strings.HasSuffix(row.Tokens[last].Text, "=") || last+1 < len(row.Tokens) && row.Tokens[last+1].Text == "=")
	if joined && row.Tokens[last].Gap != region.Joined && (vocab.NamesMetric(tidyWords(row.Tokens[last].Text)) || strings.Count(row.Tokens[last].Text, "/") > 1) {
		return tidyWords(row.Span(first, last-1)), tidyWords(row.Tokens[last].Text)
	}
	return tidyWords(row.Span(first, last)), ""
}

// splitBetween cuts the words between two results into the suffix of one and the key of the next.
func splitBetween(row *region.Row, first, last int, keyed bool) (suffix, mark, key string) {
	if last > first && isApproximation(row.Tokens[last].Text) {
		last--
	}
	for i := first; i <= last+1; i++ {
		token := row.Tokens[i]
		if first == last && i == first && token.Text == "or" {
			return "", "=", ""
		}
		if i <= last && (slices.Contains([]string{",", ";", "/", "+", "and", "--", "..."}, token.Text) || token.IsArrow() || token.Text == "=" && first == last || token.Text == ":" && i == first && i < last) {
			return row.Span(first, i-1), token.Text, tidyWords(row.Span(i+1, last))
		}
		// A figure may be set flush right, away from its key.
		if keyed && i > last && i > first && unicode.IsLetter(rune(row.Tokens[first].Text[0])) && vocab.RunStatus(row.Span(first, last)) == bench.Kept {
			break
		}
		if token.Gap >= region.Gutter || i > first && strings.HasSuffix(row.Tokens[i-1].Text, ",") {
			return row.Span(first, i-1), "", tidyWords(row.Span(i, last))
		}
	}
	between := row.Span(first, last)
	if !vocab.HasLetter(between) && strings.HasSuffix(between, "=") {
		return "", "=", ""
	}
	if keyed || strings.HasSuffix(between, ":") || strings.HasSuffix(between, "=") {
		return "", "", tidyWords(between)
	}
	return between, "", ""
}

func tidyWords(text string) string {
	if inner, ok := strings.CutPrefix(text, "<"); ok && strings.HasSuffix(strings.TrimRight(inner, ": "), ">") {
		text = inner
	}
	text = strings.Trim(strings.TrimPrefix(strings.TrimPrefix(text, ". "), "{"), " \t:,;=≈|>")
	text = strings.TrimRight(strings.TrimSuffix(strings.TrimRight(text, "[( "), " -"), " :=")
	if text = strings.TrimSuffix(text, " is"); strings.HasSuffix(text, "..") {
		text = strings.TrimRight(text, ". ")
	}
	return tidyLabel(text)
}

// keyFirstItem takes the label for one more key in "before: 1  after: 2" and "time: 1  IOPS: 2".
func (e *entry) keyFirstItem() {
	// The first key may have several figures: "before: 1 2 3  after: 4 5 6".
	if at := slices.IndexFunc(e.items, func(it item) bool { return it.key != "" }); at > 1 && areCounterparts(e.label, e.items[at].key) {
		e.items[0].key, e.label = e.label, ""
		return
	}
	if len(e.items) < 2 || e.items[0].key != "" || e.items[1].key == "" || e.items[1].followsOddRuns() {
		return
	}
	second := e.items[1].key
	// "of which" leads to a part of the first figure.
	if !slices.ContainsFunc(vocab.Words(second), func(word string) bool { return !vocab.IsGrammar(word) || vocab.IsSideWord(word) }) {
		return
	}
	// In "time before: 1, time after: 2" the label is typed twice.
	name, last := cutLastWord(e.label)
	if again, other := cutLastWord(second); name != "" && len(e.items) == 2 && strings.EqualFold(name, again) && areCounterparts(last, other) {
		e.label, e.items[0].key, e.items[1].key = name, last, other
		return
	}
	// In "size=32 before: 1  after: 2" the key is only the label's last word.
	if name != "" && (areCounterparts(last, second) || areSideWords(last, second) || areStatistics(last, second)) {
		e.items[0].key, e.label = last, tidyWords(name)
		return
	}
	// In "patched  read: 1  write: 2" the side is that of the whole line.
	if at := strings.LastIndexAny(e.label, " \t"); at > 0 && namesOnlySide(e.label[:at]) && !vocab.IsSideWord(strings.ToLower(e.label[at+1:])) && vocab.LeanOf(second) == vocab.Neither && !strings.Contains(second, " ") &&
		vocab.StatisticOf(second) == vocab.NoStatistic && !vocab.IsDerived(second) {
		e.items[0].key, e.label = e.label[at+1:], tidyWords(e.label[:at])
		return
	}
	isMetric := vocab.NamesMetric(second) || vocab.StatisticOf(second) != vocab.NoStatistic
	bothMetrics := (vocab.NamesMetric(e.label) || vocab.StatisticOf(e.label) != vocab.NoStatistic) && !vocab.LeanOf(e.label).Strong() && vocab.StatisticOf(second) == vocab.NoStatistic
	const farFromMean = 5
	isOther := vocab.StatisticOf(second) == vocab.Mean && !vocab.LeanOf(e.label).Strong() && vocab.NamesPart(vocab.Words(e.label)) && e.items[0].figure.Value > farFromMean*e.items[1].figure.Value
	alike := e.items[0].figure.Unit == e.items[1].figure.Unit || sameUnit(e.items[0].figure, e.items[1].figure) && areCounterparts(e.label, second)
	areAllStatistics := vocab.StatisticOf(e.label) == vocab.Extreme && vocab.StatisticOf(second) != vocab.NoStatistic
	if bothMetrics || areAllStatistics || isOther || !isMetric && alike && !vocab.IsDerived(second) {
		e.items[0].key, e.label = e.label, ""
	}
}

func namesOnlySide(label string) bool {
	return vocab.LeanOf(label).Strong() && !slices.ContainsFunc(vocab.Words(label), func(word string) bool { return !vocab.IsSideWord(word) && !vocab.IsFiller(word) })
}

// followsOddRuns reports whether the words before a figure are only failures and mistyped figures, in a line of runs.
func (it item) followsOddRuns() bool {
	return it.mark == "," && !slices.ContainsFunc(strings.Split(it.key, ", "), func(part string) bool { return !vocab.IsOnlyFailure(part) && !isMistyped(part) })
}

// areCounterparts detects two words that name opposite sides, or differ only in a number.
func areCounterparts(a, b string) bool {
	const digits = "0123456789"
	numbered := a != b && vocab.HasLetter(a) && strings.TrimRight(a, digits) == strings.TrimRight(b, digits)
	return numbered || !strings.Contains(b, " ") && vocab.LeanOf(a)*vocab.LeanOf(b) < 0
}

// withSettingsInLabel moves the "jobs 1" of "write: jobs 1, iops 900" from the figure's key to its label.
func withSettingsInLabel(label, key string) (string, string) {
	// In "Count: 1000 Average: 12.3" the number belongs to the word before it.
	if number, rest, ok := strings.Cut(key, " "); ok && vocab.IsDigits(number) && vocab.StatisticOf(rest) != vocab.NoStatistic {
		if vocab.NamesTally(label) {
			return "", rest
		}
		return label + " " + number, rest
	}
	if at := strings.LastIndex(key, ", "); at > 0 && vocab.HasDigit(key[:at]) && !isOpen(key[:at]) {
		return label + ", " + key[:at], key[at+2:]
	}
	return label, key
}

// bracketedSpeed gives the rate of "count=10485 (334 MB/s)", where the figure before it is only a setting or an amount.
func bracketedSpeed(figure *cells.Figure, style cells.Style) *cells.Figure {
	if len(figure.Brackets) == 1 && figure.Whole && figure.Unit == "" {
		if inside, ok := cells.Parse(figure.Brackets[0], style); ok && region.IsSpeed(inside.Unit) {
			return &inside
		}
	}
	return figure
}

// areStatistics detects the keys of "v5.2 mean: 4339 stddev: 33".
func areStatistics(a, b string) bool {
	return vocab.StatisticOf(a) == vocab.Mean && vocab.StatisticOf(b) != vocab.NoStatistic
}

// dropTotal leaves out the total of "avg: 5, total: 500, count: 100", which grows with the count.
func (e *entry) dropTotal(row *region.Row) bool {
	mean := slices.IndexFunc(e.items, func(it item) bool { return vocab.StatisticOf(it.key) == vocab.Mean })
	total := slices.IndexFunc(e.items, func(it item) bool { return strings.EqualFold(it.key, "total") || strings.EqualFold(it.key, "sum") })
	if mean < 0 || total < 0 {
		return false
	}
	const rounding = 0.01
	count := ratioOf(e.items[mean].figure, e.items[total].figure)
	isCounted := slices.ContainsFunc(row.Tokens, func(t region.Token) bool {
		return t.Figure != nil && t.Figure.Unit == "" && t.Figure.Value > 1 && math.Abs(t.Figure.Value/count-1) < rounding
	})
	// It may as well follow the runs that it is the sum of.
	if isCounted = isCounted || total > 1 && math.Abs(float64(total)/count-1) < rounding; isCounted {
		e.items = slices.Delete(e.items, total, total+1)
	}
	return isCounted
}

var totalNote = bench.Note{Kind: notekind.LeftOut, Text: "A total is left out, since it grows with the count beside it; the mean is compared."}

func cutLastWord(text string) (rest, word string) {
	at := strings.LastIndexByte(text, ' ')
	return text[:max(at, 0)], text[at+1:]
}

// areSideWords detects "baseline" and "current", which may each name the earlier side.
func areSideWords(a, b string) bool {
	return !strings.EqualFold(a, b) && vocab.IsSideWord(strings.ToLower(a)) && vocab.IsSideWord(strings.ToLower(b))
}

// shareUnitOfKey reads "iops read 900 write 800", where the unit stands before the first key alone.
func (e *entry) shareUnitOfKey() {
	unit, name, _ := strings.Cut(e.items[0].key, " ")
	if len(e.items) != 2 || name == "" || !region.IsSpeed(unit) {
		return
	}
	if next := &e.items[1]; next.figure.Unit == "" && vocab.NamesOperation(next.key) && vocab.NamesOperation(name) && !strings.Contains(next.key, " ") {
		next.key = unit + " " + next.key
	}
}

func isApproximation(word string) bool {
	return slices.Contains([]string{"about", "around", "roughly", "approx", "approx.", "approximately", "ca."}, word)
}

// keyByLabels reads "threads: avg 316 us, direct: avg 14 us", where each figure has a label before the same key.
func (e *entry) keyByLabels() {
	key := e.items[0].key
	lacksLabel := func(it item) bool { return !strings.HasSuffix(it.key, ": "+key) }
	if len(e.items) < 2 || key == "" || slices.ContainsFunc(e.items[1:], lacksLabel) {
		return
	}
	e.items[0].key, e.label = e.label, key
	for i := 1; i < len(e.items); i++ {
		e.items[i].key = strings.TrimSuffix(e.items[i].key, ": "+key)
	}
}
