package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// keyedNumber is a whole number with the word that names it, as in "threads: 8" or "8 threads".
type keyedNumber struct {
	row *Row
	// at indexes the number's token, and first and last those of the whole phrase.
	at, first, last int
}

func (k keyedNumber) value() float64 { return k.row.Tokens[k.at].Figure.Value }

// longestKeyedLine, in tokens, bounds the work on a line of thousands of runs.
const longestKeyedLine = 64

const marksAroundKeys = "-[]():=,;"

// markSweeps finds the settings that a program prints among its results: "size: 64, time: 1.2 ms".
// They take one value after another, and each comes again for the other side, as no result does.
// Without them, the lines of a sweep would pass for runs.
func markSweeps(rows []Row) {
	numbers := map[wording][]keyedNumber{}
	var keys []wording
	for i := range rows {
		row := &rows[i]
		for at := 0; row.Kind == Results && len(row.Tokens) <= longestKeyedLine && at < len(row.Tokens); at++ {
			if word, number := row.keyedNumberAt(at); word != "" {
				key := wording{word, row.Depth}
				if numbers[key] = append(numbers[key], number); len(numbers[key]) == 1 {
					keys = append(keys, key)
				}
			}
		}
	}
	for _, key := range keys {
		if all := numbers[key]; areSwept(key.words, all) && slices.ContainsFunc(all, func(k keyedNumber) bool { return k.escapesLabel(key.words) }) {
			for _, k := range all {
				k.mark()
			}
		}
	}
}

// keyedNumberAt gives the key of a number that stands on a line with a result other than itself, or "".
func (r *Row) keyedNumberAt(at int) (string, keyedNumber) {
	tokens, k := r.Tokens, keyedNumber{r, at, at, at}
	figure := tokens[at].Figure
	if figure == nil || !figure.Whole || figure.IsChange() || figure.Spread != nil || len(figure.Brackets) > 0 || IsSpeed(figure.Unit) || !r.hasOtherResult(at) {
		return "", k
	}
	if at+1 < len(tokens) && tokens[at+1].Figure != nil && tokens[at+1].Figure.Unit == figure.Unit && tokens[at+1].Figure.Whole && tokens[at+1].Figure.Value < 2*figure.Value {
		return "", k
	}
	if k.first--; k.first > 0 && (tokens[k.first].Text == "=" || tokens[k.first].Text == ":") {
		k.first--
	}
	keyOf := func(i int) string {
		if i < 0 || i == len(tokens) || tokens[i].Figure != nil || vocab.HasDigit(tokens[i].Text) {
			return ""
		}
		return strings.ToLower(strings.Trim(tokens[i].Text, marksAroundKeys))
	}
	before, after := keyOf(k.first), keyOf(at+1)
	isAssigned := before != "" && strings.ContainsAny(r.Span(k.first, at-1), ":=") && !vocab.IsSideWord(before)
	switch {
	case !isAssigned && after != "" && tokens[at+1].Gap == Space && vocab.NamesParameter(after) && !strings.ContainsAny(tokens[at+1].Text, ":="):
		return after, keyedNumber{r, at, at, at + 1}
	case isAssigned || tokens[at].Gap == Space:
		return before, k
	}
	return "", k
}

func (r *Row) hasOtherResult(at int) bool {
	isResult := func(t Token) bool { return t.Measured && !t.Figure.IsChange() && t.Figure.Spread == nil }
	return slices.ContainsFunc(r.Tokens[:at], isResult) || slices.ContainsFunc(r.Tokens[at+1:], isResult)
}

// areSwept reports whether the numbers span a factor of two, and each is on several lines. Under a key that is not
// known as a setting's, it takes three round values.
func areSwept(key string, numbers []keyedNumber) bool {
	uses, round := map[float64]int{}, true
	low, high := numbers[0].value(), numbers[0].value()
	for i, k := range numbers {
		if i > 0 && k.row == numbers[i-1].row {
			return false
		}
		uses[k.value()]++
		low, high, round = min(low, k.value()), max(high, k.value()), round && cells.IsRound(k.value())
	}
	for _, n := range uses {
		if n < 2 {
			return false
		}
	}
	if len(uses) < 2 || high < 2*low || vocab.NamesRuns(key) || vocab.NamesTally(key) {
		return false
	}
	countsUp := high-low < float64(len(uses))
	isOther := vocab.NamesMetric(key) || vocab.IsSideWord(key) || vocab.IsGrammar(key) || vocab.IsFiller(key) || vocab.StatisticOf(key) != vocab.NoStatistic || !vocab.HasLetter(key)
	return vocab.NamesParameter(key) && (!countsUp || key != "iterations" && key != "loops") || round && len(uses) > 2 && low > 0 && !countsUp && !isOther
}

// escapesLabel reports whether the number would be taken for a result, a remark or a count of runs.
func (k keyedNumber) escapesLabel(key string) bool {
	return key == "n" || k.at+1 < len(k.row.Tokens) && k.row.Tokens[k.at+1].IsArrow() || slices.ContainsFunc(k.row.Tokens[:k.at+1], func(t Token) bool { return t.Measured })
}

func (k keyedNumber) mark() {
	// A line keeps its last result, whatever it looks like.
	if !k.row.hasOtherResult(k.at) {
		return
	}
	k.row.Tokens[k.at].Figure, k.row.Tokens[k.at].Measured = nil, false
	for i := k.first; i <= k.last; i++ {
		k.row.Tokens[i].swept = true
	}
}

// CutSweep gives the row without the settings that are swept, and those as words: "size 64".
func (r *Row) CutSweep() (rest *Row, settings string) {
	if !slices.ContainsFunc(r.Tokens, func(t Token) bool { return t.swept }) {
		return r, ""
	}
	rest, text := new(*r), []byte(r.Text)
	rest.Tokens = nil
	var words []string
	for i, token := range r.Tokens {
		onlyParts := token.IsArrow() || strings.Trim(token.Text, ",;:]") == ""
		if token.swept && !onlyParts && token.Text != "=" {
			words = append(words, strings.Trim(token.Text, marksAroundKeys))
		}
		if token.swept || onlyParts && (i > 0 && r.Tokens[i-1].swept || i+1 < len(r.Tokens) && r.Tokens[i+1].swept && token.Text != ":") {
			copy(text[token.Start:token.End], strings.Repeat(" ", len(token.Text)))
		} else {
			rest.Tokens = append(rest.Tokens, token)
		}
	}
	rest.Text = string(text)
	return rest, strings.Join(words, " ")
}
