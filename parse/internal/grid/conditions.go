package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// manner is a way in which a clause says how its figure was got.
type manner uint8

// The manners, from the likeliest to name a side.
const (
	bySide    manner = iota // "base IOPS is 98"
	byMeans                 // "with polling", "before the patch"
	bySetting               // "depth=8"
	byRemark                // "12 s (cold)"
	byDoer                  // "the old parser takes"
	byPlace                 // "on the laptop"
	manners
)

// condition is a phrase that says how a figure was got.
type condition struct {
	text string
	// at indexes its first word.
	at int
}

// conditions gives those of one manner, the nearest to the figure first.
func (c clause) conditions(m manner) []condition {
	var all []condition
	_, to := c.core()
	for j := c.from; j <= to; j++ {
		if text := strings.Trim(c.conditionAt(j, m), ",.;:?! "); text != "" {
			all = append(all, condition{withoutOddBracket(text), j})
		}
	}
	slices.SortStableFunc(all, func(a, b condition) int { return abs(a.at-c.i-1) - abs(b.at-c.i-1) })
	return all
}

func withoutOddBracket(text string) string {
	if text = strings.TrimPrefix(text, "("); strings.Count(text, "(") != strings.Count(text, ")") {
		text, _, _ = strings.Cut(strings.ReplaceAll(text, ")", ""), "(")
	}
	return strings.TrimSpace(text)
}

func (c clause) conditionAt(j int, m manner) string {
	w := c.words[j]
	switch {
	case m == bySide && j == c.i:
		return c.sideBefore()
	case m == byMeans && vocab.OpensMeans(w.plain) && c.beside(j, -1) != "compared", m == byPlace && vocab.OpensPlace(w.plain):
		return c.phraseAt(j)
	case m == bySetting && strings.HasSuffix(w.Text, "=") && j < c.to && j+1 != c.i && len(w.Text) > 1:
		return c.text(j, j+1)
	case m == bySetting && w.Figure == nil && strings.Contains(strings.Trim(w.Text, "="), "="):
		return w.Text
	case m == byRemark && j == c.i && len(c.figure.Brackets) > 0:
		if remark := c.figure.Brackets[0]; vocab.HasLetter(remark[:1]) && len(strings.Fields(remark)) <= longestName {
			return remark
		}
	case m == byDoer && j == c.i:
		return c.doer()
	}
	return ""
}

// sideBefore gives the word for a side that the figure follows, as in "old 12 s" or "base IOPS is 98".
func (c clause) sideBefore() string {
	at := -1
	if verb := c.beside(c.i, -1); (verb == "is" || verb == "was") && vocab.NamesMetric(c.beside(c.i, -2)) {
		at = -3
	}
	// In "disabled (12 s)" the bracket holds the figure of the word before it.
	if c.i > 1 && c.words[c.i-1].Text == "(" {
		if name := c.beside(c.i, -2); vocab.IsSwitch(name) {
			return name
		}
	}
	if name := c.beside(c.i, at); c.i+at >= c.from && vocab.LeanOf(name).Strong() {
		return name
	}
	return ""
}

// phraseAt gives the phrase that a preposition starts, up to a mark, a result or the rest of the clause.
func (c clause) phraseAt(start int) string {
	const longest = 6
	end := start
	for end < c.to && end-start < longest && !endsIn(c.words[end].Text, ",.;:)") && !c.endsPhrase(start, end+1) {
		end++
	}
	for end > start && !c.isTelling(end, 0) && c.words[end].Figure == nil && !vocab.StandsForChange(c.words[end].plain) && (end < start+2 || !vocab.IsSwitch(c.words[end].plain)) {
		end--
	}
	lead, next := c.words[start].plain, c.beside(start, 1)
	// "before yielding" tells when, and names no side.
	tellsWhen := vocab.LeanOf(lead).Strong() && strings.HasSuffix(next, "ing") && vocab.LeanOfClause(next) == vocab.Neither && !vocab.IsChangeWord(next)
	leadsToResult := end == start && c.inSentence(start, start+1) && c.isResult(start+1) && lead != "without"
	if tellsWhen || leadsToResult || end == start && vocab.LeanOf(lead) == vocab.Neither || end == start && lead == "on" {
		return ""
	}
	return c.text(start, end)
}

func (c clause) endsPhrase(start, j int) bool {
	w := c.words[j]
	if j == c.i || c.isResult(j) || c.firmnessAt(j) > 0 || w.plain == "respectively" {
		return true
	}
	if j == start+1 {
		return start < c.i && (w.plain == "is" || w.plain == "was" || w.plain == "it's")
	}
	if j > start+2 && vocab.IsSwitch(c.words[j-1].plain) && vocab.IsGrammar(w.plain) && w.plain != "the" && w.plain != "a" {
		return true
	}
	startsSubject := start < c.i && vocab.StartsSubject(w.plain) && !vocab.IsGrammar(c.words[j-1].plain)
	return startsSubject || vocab.IsVerbOfResult(w.plain) || vocab.OpensMeans(w.plain) && c.words[j-1].plain != "when" || w.Text == "(" && w.Gap != region.Joined
}

// doer gives the few words before the verb that leads to the figure.
func (c clause) doer() string {
	const reach = 6
	for verb := c.i - 1; verb > c.from && verb >= c.i-reach; verb-- {
		if plain := c.words[verb].plain; !vocab.IsVerbOfResult(plain) || plain == "is" || plain == "was" {
			continue
		}
		end := verb - 1
		for end > c.from && (vocab.IsHedge(c.words[end].plain) || c.words[end].plain == "can") {
			end--
		}
		start := end + 1
		for start > c.from && end-start+1 < longestTitle && !endsIn(c.words[start-1].Text, ",:") && (c.isTelling(start-1, 0) || c.words[start-1].Figure != nil && !c.isResult(start-1)) {
			start--
		}
		return c.text(start, end)
	}
	return ""
}

// conditionUnlike gives the nearest condition of a manner that none of the other clauses has.
func (c clause) conditionUnlike(m manner, others []clause) condition {
	for _, own := range c.conditions(m) {
		isSame := func(theirs condition) bool { return strings.EqualFold(own.text, theirs.text) }
		bearsLean := !c.lean.Strong() || len(others) != 2 || !areOpposed(others[0], others[1]) || vocab.LeanOf(own.text).Strong()
		if bearsLean && !slices.ContainsFunc(others, func(other clause) bool {
			return other.spot != c.spot && slices.ContainsFunc(other.conditions(m), isSame)
		}) {
			return own
		}
	}
	return condition{}
}

// sidesOf names clauses by conditions of one manner in which they all differ, or two by the sides that they speak of.
// It gives nil where they cannot be told apart so, or measure different things.
func sidesOf(clauses ...clause) ([]side, manner) {
	opposed := len(clauses) == 2 && clauses[0].lean*clauses[1].lean < 0
	for m := range manners {
		var sides []side
		var first condition
		for _, c := range clauses {
			phrase := c.conditionUnlike(m, clauses)
			own := side{c, phrase.text}
			if len(sides) == 0 {
				first = phrase
			}
			placedAlike := (first.at < clauses[0].i) == (phrase.at < c.i) || m == byMeans && c.isContrasted() && c.lean == clauses[0].lean
			matches := opposed && vocab.LeanOf(own.name)*c.lean > 0 ||
				!opposed && placedAlike && (m == byDoer || m == byRemark || m == bySide || areAkin(first.text, phrase.text))
			if own.name == "" || !matches || len(sides) > 0 && measureApart(sides[0], own) {
				break
			}
			sides = append(sides, own)
		}
		if len(sides) == len(clauses) {
			return withBareVersions(sides), m
		}
	}
	if sides := standIns(clauses[0], clauses[1]); opposed && !measureApart(sides[0], sides[1]) {
		return sides, bySide
	}
	return nil, manners
}

// withBareVersions names "on 6.1" and "on 5.15" by their versions alone, so that the older is seen to be the baseline.
func withBareVersions(sides []side) []side {
	bare := slices.Clone(sides)
	for i, s := range sides {
		_, name, _ := strings.Cut(s.name, " ")
		if bare[i].name = name; strings.Contains(name, " ") || !vocab.IsVersion(name) || vocab.LeanOf(s.name) < 0 {
			return sides
		}
	}
	return bare
}

// standIns calls the clause that leans more to a baseline "before", and the other "after".
func standIns(a, b clause) []side {
	if a.lean > b.lean {
		return []side{{a, After}, {b, Before}}
	}
	return []side{{a, Before}, {b, After}}
}

// areAkin reports whether two phrases start with one preposition or key, or with a pair such as "with" and "without".
func areAkin(a, b string) bool {
	leadOf := func(phrase string) string { return strings.ToLower(phrase[:strings.IndexAny(phrase+" ", " =")]) }
	x, y := leadOf(a), leadOf(b)
	return x == y || vocab.LeanOf(x) != vocab.Neither && vocab.LeanOf(y) != vocab.Neither
}
