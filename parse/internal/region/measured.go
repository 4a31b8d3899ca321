package region

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// IsSpeed reports whether a unit is one of time, of a rate or of power.
func IsSpeed(unit string) bool {
	parsed, ok := vocab.ParseUnit(unit)
	return ok && (parsed.Quantity == bench.Time || parsed.Quantity == bench.Rate) || strings.HasPrefix(unit, "/s") || vocab.IsPower(unit)
}

// markMeasured tells the results of a row from the numbers in its labels, and reports whether it has any.
func (r *Row) markMeasured() bool {
	tokens := r.Tokens
	start := r.afterLabel()
	telling := false
	for i := start; i < len(tokens); i++ {
		if figure := tokens[i].Figure; figure != nil && !figure.IsChange() && !r.isName(i) {
			telling = telling || IsSpeed(figure.Unit) || !figure.Whole
		}
	}
	found, depth := false, 0
	for i := start; i < len(tokens); i++ {
		if tokens[i].Figure == nil {
			depth += strings.Count(tokens[i].Text, "(") - strings.Count(tokens[i].Text, ")")
			continue
		}
		inRemark := depth > 0 && (tokens[start].Text != "(" || len(tokens) < start+3 || !isListMark(tokens[start+2].Text))
		tokens[i].Measured = !inRemark && !r.isName(i) && r.readsAsResult(i, start, telling)
		found = found || tokens[i].Measured
	}
	r.markKeyed()
	// "test passed (812 ms)" has its one result in brackets.
	if n := len(tokens); !found && n > 3 && tokens[n-3].Text == "(" && tokens[n-1].Text == ")" {
		figure := tokens[n-2].Figure
		found = figure != nil && IsSpeed(figure.Unit) && !cells.IsRound(figure.Value)
		tokens[n-2].Measured = found
	}
	return found
}

// Indent passes a bullet, the number of an item or a time of day, and gives the index of the first token after it.
func (r *Row) Indent() int {
	tokens := r.Tokens
	switch first := tokens[0]; {
	case len(tokens) < 2:
		return 0
	case first.Figure == nil && len(first.Text) <= 3 && strings.Trim(first.Text, "-*+#•o") == "" && tokens[1].Gap != Joined:
		return 1
	case r.IsStamped():
		return 1
	case len(tokens) > 3 && first.Text == "[" && tokens[2].Text == "]" && (strings.Count(tokens[1].Text, ":") == 2 || len(tokens[1].Text) > 3 && vocab.IsDigits(tokens[1].Text)):
		return 3
	case len(tokens) > 4 && first.Text == "(" && tokens[2].Text == ")" && len(tokens[1].Text) == 1 && vocab.IsDigits(tokens[1].Text) && tokens[3].Gap == Space && slices.ContainsFunc(tokens[3:], func(t Token) bool {
		return strings.HasSuffix(t.Text, ":") || t.Figure == nil && vocab.HasLetter(t.Text)
	}):
		return 3
	case len(tokens) > 2 && len(first.Text) <= 3 && vocab.IsDigits(first.Text) && (tokens[1].Text == "." || tokens[1].Text == ")" || tokens[1].Text == ">") && tokens[1].Gap == Joined:
		return 2
	}
	return 0
}

// IsStamped reports whether the row starts with a time of day, as the lines of a log do.
func (r *Row) IsStamped() bool {
	first := r.Tokens[0]
	stamp := strings.Trim(first.Text, "[]")
	return len(r.Tokens) > 1 && strings.Count(stamp, ":") == 2 && strings.Trim(stamp, "0123456789:.") == "" &&
		slices.ContainsFunc(r.Tokens[1:], func(t Token) bool { return t.Figure != nil && !t.Figure.Colons })
}

// afterLabel gives the index of the token after "label:", whatever numbers the label holds.
func (r *Row) afterLabel() int {
	start := r.Indent()
	depth, onlyFigures := 0, true
	for i := start; i < len(r.Tokens)-1; i++ {
		token := r.Tokens[i]
		if token.Figure == nil {
			depth += strings.Count(token.Text, "(") + strings.Count(token.Text, "[") - strings.Count(token.Text, ")") - strings.Count(token.Text, "]")
		}
		if figure := token.Figure; figure != nil && depth <= 0 && !r.isName(i) && (IsSpeed(figure.Unit) && (!figure.Whole || !cells.IsRound(figure.Value) || i == start+1 && vocab.LeanOf(r.Tokens[start].Text).Strong() || i > start && strings.HasSuffix(r.Tokens[i-1].Text, "=")) || token.Gap >= Gutter && i > start && !figure.Whole) {
			break
		}
		// The mean may follow its runs.
		if onlyFigures && i > start+2 && vocab.StatisticOf(strings.TrimSuffix(token.Text, ":")) == vocab.Mean {
			break
		}
		onlyFigures = onlyFigures && token.Figure != nil
		if token.Figure == nil && strings.HasSuffix(token.Text, ":") && (depth <= 0 || !r.closesInColon(i)) && slices.ContainsFunc(r.Tokens[i+1:], func(t Token) bool { return t.Figure != nil }) {
			return i + 1
		}
	}
	return start
}

// isName detects a number that a colon follows: "4.18: 288k".
func (r *Row) isName(i int) bool {
	figure := r.Tokens[i].Figure
	// So does an arrow with words after it: "6.12 -> read 6600 MB/s".
	if i == r.Indent() && figure.Unit == "" && len(r.Tokens) > i+3 && r.Tokens[i+1].IsArrow() && r.Tokens[i+2].Figure == nil && !vocab.IsHedge(r.Tokens[i+2].Text) {
		return true
	}
	// So is the number of a model: "Xeon 6338".
	if i > 0 && figure.Whole && figure.Unit == "" && r.Tokens[i].Gap == Space && vocab.HasModels(strings.TrimLeft(r.Tokens[i-1].Text, "([")) && (!r.leadsToLike(i) || r.Tokens[i+1].Gap >= Gutter) {
		return true
	}
	// So is the key of "4k=123MB/s".
	if i+2 < len(r.Tokens) && r.Tokens[i+1].Text == "=" && r.Tokens[i+1].Gap == Joined && r.Tokens[i+2].Figure != nil && figure.Whole && cells.IsRound(figure.Value) {
		return true
	}
	// "1565 links/s: slow disk" has its label last.
	isResult := IsSpeed(figure.Unit) && !cells.IsRound(figure.Value) && (len(figure.Brackets) > 0 || i == r.Indent() && r.namesAfterColon(i))
	return !isResult && i+1 < len(r.Tokens) && r.Tokens[i+1].Gap == Joined && r.Tokens[i+1].Text == ":"
}

func (r *Row) readsAsResult(i, start int, telling bool) bool {
	token := r.Tokens[i]
	figure := token.Figure
	before := r.wordBefore(i)
	setOff := i == start && start > r.Indent() || i > 0 && (token.Gap >= Gutter || strings.ContainsAny(r.Tokens[i-1].Text[len(r.Tokens[i-1].Text)-1:], ":=>[") || strings.HasSuffix(r.Tokens[i-1].Text, ".."))
	wordFollows := i+1 < len(r.Tokens) && r.Tokens[i+1].Figure == nil && r.Tokens[i+1].Gap == Space && vocab.HasLetter(r.Tokens[i+1].Text)
	switch {
	case i > start && figure.Value == 0 && vocab.RunStatus(figure.Unit) == bench.Failed:
		return false
	case i == 1 && slices.Contains([]string{"<", "<=", ">=", "≤", "≥"}, r.Tokens[0].Text) && i+1 < len(r.Tokens) && r.Tokens[i+1].Gap >= Gutter:
		// The bound of ">= 64" labels its line.
		return false
	case r.isBlockSize(i):
		return false
	case i > start && (r.Tokens[i-1].Measured || i > 1 && r.Tokens[i-2].Measured && isListMark(r.Tokens[i-1].Text)) && (!wordFollows || !figure.Whole || figure.Unit != "" || !cells.IsRound(figure.Value)):
		return true
	case !figure.IsChange() && (r.opensRuns(i) || r.endsLabelledLine(i) || r.opensNamedParts(i)):
		return true
	case i == start && figure.Unit == "%" && !figure.Signed && i+1 < len(r.Tokens) && r.Tokens[i+1].Gap >= Gutter && r.Tokens[i+1].Figure != nil && IsSpeed(r.Tokens[i+1].Figure.Unit) && figure.Whole:
		// The "99%" of "99%  4.1ms" labels its line.
		return false
	case figure.IsChange() && r.isLevelInTitle(i, start):
		return false
	case figure.IsChange():
		// In "8x disks" it counts things.
		return i > start || figure.Unit != "x" || !figure.Whole || !wordFollows || vocab.IsDerived(r.Tokens[i+1].Text)
	case IsSpeed(figure.Unit) || figure.Spread != nil:
		return !r.leadsToAnother(i) || setOff && token.Gap != Joined || !figure.Whole || !cells.IsRound(figure.Value)
	case wordFollows && figure.Whole && cells.IsRound(figure.Value) && vocab.NamesParameter(r.Tokens[i+1].Text):
		return false
	case vocab.NamesMetric(before) || vocab.StatisticOf(before) != vocab.NoStatistic && before != "" && (len(before) > 1 || i > start+1):
		return true
	case !figure.Whole:
		return setOff || i == start || !r.leadsToAnother(i) && !wordFollows || figure.Value > 1e4*figure.Step
	}
	return r.wholeReadsAsResult(i, start, setOff, wordFollows, telling)
}

func (r *Row) wholeReadsAsResult(i, start int, setOff, wordFollows, telling bool) bool {
	figure := r.Tokens[i].Figure
	round := cells.IsRound(figure.Value)
	switch {
	case r.Tokens[i].Gap >= Gutter && !round && r.leadsToLike(i):
		return true
	case i == r.Indent()+1 && figure.Multiplier != 0 && figure.Step > 1 && len(figure.Brackets) > 0 && vocab.LeanOf(r.wordBefore(i)).Strong():
		return true
	case telling && (round || vocab.NamesParameter(r.wordBefore(i))) && (i != start || wordFollows || r.leadsToAnother(i)):
		return false
	case telling && r.isProcessID(i):
		return false
	case wordFollows && vocab.RunStatus(r.Span(i+1, len(r.Tokens)-1)) != bench.Kept:
		return true
	case round && i == r.Indent() && i+1 < len(r.Tokens) && strings.HasSuffix(r.Tokens[i+1].Text, "="):
		// The "4k" of "4k  IOPS=91k" labels its line.
		return false
	case setOff:
		isSetting := vocab.NamesParameter(r.wordBefore(i)) && !vocab.HasDigit(r.Span(0, i-1)) && i == len(r.Tokens)-1 && !r.givesSizeOfProduct(i)
		return !round || !isSetting && (r.Tokens[i].Gap != Joined || vocab.LeanOf(r.wordBefore(i)).Strong())
	case i == r.Indent() || i == r.Indent()+1 && r.Tokens[i].Gap == Joined:
		return !wordFollows || !round && figure.Value > 100
	}
	next := i+1 < len(r.Tokens) && r.Tokens[i+1].Figure != nil && r.Tokens[i+1].Gap == Space
	return !round && math.Abs(figure.Value) >= 1000 && !wordFollows || next && (!round || figure.Value > 32)
}

func isListMark(text string) bool {
	return text == "," || text == ";" || text == "/" || text == "+" || text == "and"
}

// leadsToAnother reports whether a figure further on is set off from this one, which then is part of its label.
func (r *Row) leadsToAnother(i int) bool {
	for j := i + 1; j < min(len(r.Tokens), i+8); j++ {
		if token := r.Tokens[j]; token.Figure != nil && !token.Figure.IsChange() {
			return token.Gap >= Gutter && token.Figure.Unit != r.Tokens[i].Figure.Unit || token.Gap >= Gutter && r.Tokens[i].Gap < Gutter && i > 0 && r.Tokens[i].Figure.Unit == ""
		}
	}
	return false
}

func (r *Row) wordBefore(i int) string {
	for j := i - 1; j >= max(0, i-2); j-- {
		if word := strings.Trim(r.Tokens[j].Text, ":=([,"); word != "" && word != "is" {
			return word
		}
	}
	return ""
}

// closesInColon detects the bracket of "copy (size: 8): 5.8", whose own colon does not end the label.
func (r *Row) closesInColon(i int) bool {
	rest := r.Text[r.Tokens[i].End:]
	at := strings.IndexAny(rest, ")]")
	return at >= 0 && strings.HasPrefix(strings.TrimLeft(rest[at+1:], " "), ":")
}

// markKeyed takes the first figure of "read 29919 write 29964" for a result, since the last is one and they are of a size.
func (r *Row) markKeyed() {
	for i := len(r.Tokens) - 3; i > 0; i -= 2 {
		own, key, next := &r.Tokens[i], r.Tokens[i+1], r.Tokens[i+2]
		if own.Figure == nil || key.Figure != nil || !next.Measured || !vocab.HasLetter(key.Text) || vocab.IsGrammar(key.Text) || r.Tokens[i-1].Figure != nil {
			return
		}
		alike := own.Figure.Unit == next.Figure.Unit && math.Abs(math.Log2(own.Figure.Value/next.Figure.Value)) < 1
		own.Measured = own.Measured || alike && !cells.IsRound(own.Figure.Value)
	}
}

// isProcessID detects the number of "worker:4337 |", which ends the name in a row's first cell.
func (r *Row) isProcessID(i int) bool {
	return i == 1 && len(r.Tokens) > 2 && r.Tokens[i].Gap == Joined && r.Tokens[i].Figure.Unit == "" && r.Tokens[i+1].Gap >= Gutter
}

// namesAfterColon reports whether words follow the colon after a figure, and no other time or rate.
func (r *Row) namesAfterColon(i int) bool {
	rest := r.Tokens[min(i+2, len(r.Tokens)):]
	return len(rest) > 0 && rest[0].Figure == nil && vocab.HasLetter(rest[0].Text) && !slices.ContainsFunc(rest, func(t Token) bool { return t.Figure != nil && IsSpeed(t.Figure.Unit) })
}

// givesSizeOfProduct detects "database size: 60MB", which nobody sets as they do a block size.
func (r *Row) givesSizeOfProduct(i int) bool {
	gauge, ok := vocab.GaugeOf(r.Span(r.Indent(), i-1))
	return ok && r.Tokens[i].Figure.Unit != "" && strings.Contains(gauge.Name, " ") && gauge.Name != "file size" && gauge.Name != "data size"
}

// isLevelInTitle detects the percent of "server 100% loaded, data in memory", a line of words with no other figure.
func (r *Row) isLevelInTitle(i, start int) bool {
	const fewestWords = 3
	figure, after := r.Tokens[i].Figure, r.Tokens[i+1:]
	if figure.Unit != "%" || figure.Signed || !figure.Whole || int(figure.Value)%5 != 0 || i == start || start > r.Indent() || len(after) < fewestWords || r.Gutters() > 0 {
		return false
	}
	return len(r.numbers()) == 1 && !vocab.SpeaksOfChange(vocab.Words(r.Text)) && !vocab.IsComparative(after[0].Text) && !vocab.NamesShare(r.Text)
}
