package region

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// opensRuns detects the first figure of "base 100 104 99 ms". One that is round, or has only one more after it,
// may as well end a name. It takes a label that names a side, or figures close to it.
func (r *Row) opensRuns(i int) bool {
	const near = 1.35
	second := r.nextLike(i)
	if second < 0 {
		return false
	}
	own, next, before := r.Tokens[i].Figure, r.Tokens[second].Figure, strings.ToLower(r.wordBefore(i))
	low, high := min(own.Value, next.Value), max(own.Value, next.Value)
	hasThird, isClose := r.nextLike(second) >= 0, high <= max(near*low, low+own.Step)
	switch {
	case hasThird && !cells.IsRound(own.Value):
		return true
	case vocab.NamesParameter(before) || vocab.HasVersions(before) && !own.Whole:
		return false
	case i > 0 && vocab.LeanOf(r.Span(0, i-1)) != vocab.Neither && !r.numbersPatch(i) && (isClose || r.Tokens[second].Gap < Gutter):
		return hasThird || own.Whole == next.Whole
	}
	return hasThird && isClose && (next.Whole || r.followsMark(i))
}

// nextLike gives the index of a figure of the same size that follows at once or after a comma, or -1.
func (r *Row) nextLike(i int) int {
	next := i + 1
	if next < len(r.Tokens) && (r.Tokens[next].Text == "," || r.Tokens[next].Text == ";") {
		next++
	}
	if next < len(r.Tokens) && r.Tokens[next].Figure != nil && math.Abs(math.Log2(r.Tokens[next].Figure.Value/r.Tokens[i].Figure.Value)) < 1 {
		return next
	}
	return -1
}

// leadsToLike reports whether a figure of the same size follows at once, as the next run does.
func (r *Row) leadsToLike(i int) bool { return r.nextLike(i) == i+1 }

// endsLabelledLine detects the last figure of "old - 12" and "old (ms) 12", which a dash or a unit sets off from the name of a side.
func (r *Row) endsLabelledLine(i int) bool {
	if i < 2 || i != len(r.Tokens)-1 {
		return false
	}
	mark := r.Tokens[i-1].Text
	isSetOff := mark == "-" && r.Tokens[i].Gap == Space || mark[0] == '(' && IsSpeed(strings.Trim(mark, "()"))
	return isSetOff && vocab.LeanOf(r.Span(0, i-2)) != vocab.Neither
}

// promoteSides takes the round numbers of "old 12" and "new 10" for results, where the two lines adjoin.
func promoteSides(rows []Row) {
	for i := 1; i < len(rows); i++ {
		a, b := &rows[i-1], &rows[i]
		if a.Kind != Text && b.Kind != Text || a.leanBeforeFigure()*b.leanBeforeFigure() >= 0 || a.Depth != b.Depth {
			continue
		}
		x, y := &a.Tokens[len(a.Tokens)-1], &b.Tokens[len(b.Tokens)-1]
		if x.Text != y.Text && x.Figure.Unit == y.Figure.Unit {
			a.Kind, b.Kind, x.Measured, y.Measured = Results, Results, true, true
		}
	}
}

// leanBeforeFigure gives the side that a few words name, if one figure ends their line and is no number of a patch or a setting.
func (r *Row) leanBeforeFigure() vocab.Lean {
	const longest = 5
	last := len(r.Tokens) - 1
	if r.Kind != Text && r.Kind != Results || r.Command || last < 1 || last >= longest || r.Tokens[last].Figure == nil || r.Tokens[last].Gap == Joined {
		return vocab.Neither
	}
	before, lean := strings.ToLower(r.wordBefore(last)), vocab.LeanOf(r.Span(0, last-1))
	isNumbered := r.numbersPatch(last) || vocab.NamesParameter(before) || vocab.HasVersions(before)
	if isNumbered || !lean.Strong() || len(r.numbers()) > 1 {
		return vocab.Neither
	}
	return lean
}

// numbersPatch detects the 2 of "patch 2".
func (r *Row) numbersPatch(i int) bool {
	const mostPatches = 20
	return r.Tokens[i].Gap == Space && !r.followsMark(i) && r.Tokens[i].Figure.Value <= mostPatches && vocab.IsChangeWord(strings.ToLower(r.wordBefore(i))) && r.wordBefore(i) != "patched"
}

func (r *Row) followsMark(i int) bool {
	return i > 1 && strings.ContainsAny(r.Tokens[i-1].Text[len(r.Tokens[i-1].Text)-1:], ":=-")
}

// promoteItems takes a round number for a result where its line is one more of a list: the results
// next to it are of its size, and have all the words of its label.
func promoteItems(rows []Row) {
	const reach, farApart = 3, 4
	for i := range rows {
		row := &rows[i]
		if row.Kind != Text || row.Command || len(row.Tokens) < 3 || row.isDecorated() {
			continue
		}
		at := slices.IndexFunc(row.Tokens, func(t Token) bool { return t.Figure != nil })
		if at < 2 || at < len(row.Tokens)-1 && row.Span(at+1, len(row.Tokens)-1) != "." {
			continue
		}
		own, unseen, alike := row.Tokens[at].Figure, vocab.Words(row.Span(0, at-1)), 0
		for _, step := range []int{-1, 1} {
			for j := i + step; j >= 0 && j < len(rows) && (j-i)*step <= reach && rows[j].Kind == Results; j += step {
				if other := rows[j].Measured(); len(other) == 1 && areWithin(farApart, own, other[0]) {
					words := vocab.Words(rows[j].Text)
					unseen, alike = slices.DeleteFunc(slices.Clone(unseen), func(word string) bool { return slices.Contains(words, word) }), alike+1
				}
			}
		}
		if alike > 1 && len(unseen) == 0 {
			row.Kind, row.Tokens[at].Measured = Results, true
		}
	}
}

// isBlockSize detects the "4k" of "4k 12.6s" and of "12.6s 4k", where the line has one other figure.
func (r *Row) isBlockSize(i int) bool {
	if !r.Tokens[i].Figure.IsBlockSize() || i != r.Indent() && i != len(r.Tokens)-1 {
		return false
	}
	numbers := r.numbers()
	return len(numbers) == 2 && slices.ContainsFunc(numbers, func(t Token) bool { return IsSpeed(t.Figure.Unit) && t.Figure.Multiplier == 0 })
}

// opensNamedParts detects the count of "n/avg/sd = 10/12.4/0.2". Without it, each name would go to another figure.
func (r *Row) opensNamedParts(i int) bool {
	parts := 1
	for at := i + 1; at+1 < min(len(r.Tokens), longestKeyedLine) && r.Tokens[at].Text == "/" && r.Tokens[at+1].Figure != nil; at += 2 {
		parts++
	}
	return parts > 2 && strings.Count(r.Span(0, i-1), "/") == parts-1
}
