package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// clause is a stretch of a sentence that opens with a condition, such as "with polling", and goes on to results.
type clause struct {
	*prose
	condition string
	results   []int
}

// findTwins pairs the results of two clauses that are built alike: "With one queue we get 764 MB/s and 153 IOPS. With
// eight we get 763 MB/s and 270 IOPS." It is given the last clause of the prose above, and gives its own.
func (p *prose) findTwins(last clause) clause {
	for _, c := range p.clauses() {
		if last.prose != nil && last.isTwinOf(c) {
			p.joinTwins(last, c)
			c = clause{}
		}
		last = c
	}
	return last
}

func (p *prose) clauses() []clause {
	var all []clause
	open := false
	for i, w := range p.words {
		startsSentence := i == 0 || p.words[i-1].sentence != w.sentence
		startsClause := startsSentence || vocab.PartsClauses(p.words[i-1].plain) || p.words[i-1].plain == "that" || strings.HasSuffix(p.words[i-1].Text, ";")
		switch {
		case startsClause && vocab.OpensCondition(w.plain) && p.conditionAt(i) != "":
			all, open = append(all, clause{prose: p, condition: p.conditionAt(i)}), true
		case startsSentence:
			open = false
		case open && w.Figure != nil && p.isResult(i):
			all[len(all)-1].results = append(all[len(all)-1].results, i)
		}
	}
	return slices.DeleteFunc(all, func(c clause) bool { return len(c.results) == 0 })
}

// conditionAt gives the phrase that starts at a word, up to a comma or to the subject of its clause.
func (p *prose) conditionAt(start int) string {
	const longest = 8
	for i := start + 1; i < min(len(p.words), start+longest); i++ {
		switch w := p.words[i]; {
		case w.Figure != nil && p.isResult(i):
			return ""
		case i > start+1 && slices.Contains([]string{"it", "we", "i"}, w.plain):
			return strings.Trim(p.text(start, i-1), ", ")
		case strings.HasSuffix(w.Text, ","):
			return strings.Trim(p.text(start, i), ", ")
		}
	}
	return ""
}

func (c clause) isTwinOf(other clause) bool {
	const reach = 4
	a, b := vocab.Words(c.condition), vocab.Words(other.condition)
	opposed := vocab.LeanOfClause(c.condition)*vocab.LeanOfClause(other.condition) < 0
	// One figure for each of two named sides is found by their words alone.
	if slices.Equal(a, b) || !opposed && a[0] != b[0] || opposed && len(c.results) == 1 {
		return false
	}
	end, start := spot{c.prose, c.results[len(c.results)-1]}, spot{other.prose, other.results[0]}
	return start.word().at-end.word().at <= reach && start.row().Depth == end.row().Depth && slices.EqualFunc(c.results, other.results, func(i, j int) bool {
		return !c.used[i] && !other.used[j] && sameUnit(c.words[i].Figure, other.words[j].Figure)
	})
}

func (p *prose) joinTwins(a, b clause) {
	for k, i := range a.results {
		from, to := spot{a.prose, i}, spot{b.prose, b.results[k]}
		g := p.join(from, to, [2]*cells.Figure{from.word().Figure, to.word().Figure}, [2]string{a.condition, b.condition})
		g.Traits.Twinned = true
		// The words before each figure are its condition, so those after it must say what was measured.
		for n, o := range g.Observations {
			g.Observations[n].Facets = append(rowFacet(a.wordsAfter(i)), o.Facets[len(o.Facets)-1])
		}
	}
}

// wordsAfter gives the first few telling words between a figure and the end of its phrase.
func (p *prose) wordsAfter(figure int) string {
	const longest = 3
	var kept []string
	for _, w := range p.words[figure+1:] {
		if w.Figure != nil || len(kept) == longest || vocab.PartsClauses(w.plain) || w.plain == "" {
			break
		}
		if !vocab.IsGrammar(w.plain) {
			kept = append(kept, strings.Trim(w.Text, ".,;:()"))
		}
		if strings.ContainsAny(w.Text, ".,;") {
			break
		}
	}
	return strings.Join(kept, " ")
}
