package roles

import (
	"slices"
	"strings"
	"sync"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A heading of up to this many words is a name as it stands, unless it reads as a sentence.
const longestName = 6

// withPhrases cuts the sentences that lead in to the sides down to the words that name them.
// Beside a side that is named as a build, a sentence that names none stands for the other build.
func withPhrases(scopes []scope) ([]scope, bool) {
	cut, changed := slices.Clone(scopes), false
	rename := func(i int, text string) {
		if own := *cut[i].variant; text != "" && text != own.text {
			own.text, own.lean, own.clipped = text, vocab.LeanOf(text), true
			cut[i].variant, changed = &own, true
		}
	}
	hasBaseline := sync.OnceValue(func() bool { return slices.ContainsFunc(scopes, scope.namesBaseline) })
	var named, unsided []int
	for i, s := range scopes {
		if s.variant == nil {
			continue
		}
		if named = append(named, i); s.variant.rambles() {
			phrase := s.variant.sidePhrase()
			// Where a heading names the baseline, a sentence tells of a further side.
			if phrase == grid.Before && hasBaseline() {
				phrase = ""
			}
			if rename(i, phrase); !cut[i].variant.lean.Strong() {
				unsided = append(unsided, i)
			}
		}
	}
	keepRestsApart(scopes, cut, named)
	if len(named) == 2 && len(unsided) == 1 && cut[named[0]+named[1]-unsided[0]].variant.lean.Strong() {
		other := cut[named[0]+named[1]-unsided[0]].variant.lean
		cut[unsided[0]].variant = &heading{text: standInFor(-other), lean: -other}
		return cut, true
	}
	for _, i := range unsided {
		rename(i, vocab.ConditionPhrase(cut[i].variant.Label))
	}
	if len(named) == 2 && len(scopes) == 2 && tellSequel(&cut[0], &cut[1]) {
		return cut, true
	}
	return cut, changed
}

// tellSequel names two pastes that no word for a build names, where the second lead-in tells what became of the first.
func tellSequel(first, second *scope) bool {
	earlier, later := *first.variant, *second.variant
	if earlier.Passage == nil || later.Passage == nil || later.Kind == outline.Command || earlier.lean.Strong() || later.lean.Strong() {
		return false
	}
	sequel := vocab.SequelIn(vocab.Words(later.Label))
	switch {
	case sequel == vocab.NoSequel, sequel == vocab.Rerun && !later.clipped:
		return false
	case !later.clipped:
		later.text, later.lean, later.clipped = grid.After, vocab.Candidate, true
	}
	later.retold, second.variant = true, &later
	if earlier.rambles() && !earlier.clipped {
		first.variant = &heading{text: grid.Before, lean: vocab.Earlier}
	}
	return true
}

// keepRestsApart makes a workload of what the cut left of each sentence, where that is all that tells two of one side apart.
func keepRestsApart(whole, cut []scope, named []int) {
	rest := func(i int) string {
		before, after, _ := strings.Cut(whole[i].variant.text, cut[i].variant.text)
		return strings.Trim(strings.TrimRight(before, " ,")+" "+strings.TrimLeft(after, " ,"), " ")
	}
	first, differ := map[string]int{}, false
	for _, i := range named {
		if !cut[i].variant.clipped || len(cut[i].inner) > 0 || !strings.Contains(whole[i].variant.text, cut[i].variant.text) {
			return
		}
		if k, seen := first[cut[i].variant.text]; !seen {
			first[cut[i].variant.text] = i
		} else if !cut[i].repeat && !cut[i].again && fold(rest(i)) != fold(rest(k)) {
			differ = true
		}
	}
	if !differ {
		return
	}
	for _, i := range named {
		passage := *whole[i].variant.Passage
		passage.Kind = outline.Marked
		cut[i].inner = []heading{{Passage: &passage, text: rest(i)}}
	}
}

// namesBaseline reports whether the side's heading names a baseline as it stands, and in other words than the stand-in's.
func (s scope) namesBaseline() bool {
	return s.variant != nil && s.variant.lean.Strong() && s.variant.lean < 0 && !s.variant.rambles() && fold(s.variant.text) != grid.Before
}

func standInFor(lean vocab.Lean) string {
	if lean < 0 {
		return grid.Before
	}
	return grid.After
}

func (h heading) rambles() bool {
	if h.Passage == nil || h.Kind == outline.Command {
		return false
	}
	words := vocab.Words(h.text)
	return h.Kind == outline.Sentence || len(words) > longestName || vocab.EndsMidSentence(words) || slices.Contains(words, "get") || slices.Index(words, "and") == 0
}

// sidePhrase looks for a build in the passage's last sentences, the nearest first. Only a lead-in speaks of the figures with more than its last.
func (h heading) sidePhrase() string {
	for i, sentence := range h.LastSentences(2) {
		if lean := vocab.LeanOfSentence(sentence); lean.Strong() && (i == 0 || h.Leads) {
			if phrase := vocab.SidePhrase(sentence); vocab.LeanOf(phrase)*lean > 0 {
				return phrase
			}
			return standInFor(lean)
		}
	}
	return ""
}

// twinLikeness is the least share of their words that the headings of two sides have in common, where they are worded alike.
const twinLikeness = 0.5

func (h heading) isTwinOf(other heading) bool {
	return h.Passage != nil && other.Passage != nil && (h.Kind == outline.Command) == (other.Kind == outline.Command) &&
		h.text != other.text && vocab.Likeness(h.text, other.text) >= twinLikeness
}

// twinPickers picks, for each heading of the second sheet, the headings of the others that are worded most like it.
// The first sheet has all the text above it for its headings, so that position alone seldom finds its name.
func twinPickers(gaps [][]heading) []picker {
	if len(gaps) < 2 {
		return nil
	}
	const most = 4
	var all []picker
	for _, model := range gaps[1][max(0, len(gaps[1])-most):] {
		if !slices.ContainsFunc(gaps[0], model.isTwinOf) {
			continue
		}
		all = append(all, func(gap []heading) int {
			best, likest := -1, twinLikeness
			for i, h := range gap {
				if likeness := vocab.Likeness(h.text, model.text); likeness >= likest && !h.Unpicked {
					best, likest = i, likeness
				}
			}
			return best
		})
	}
	return all
}

// twinning reports whether the headings of the first two sides are worded alike and, if not, whether one of them has a twin that is passed over.
func twinning(scopes []scope) (twinned, passed bool) {
	var named []scope
	for _, s := range scopes {
		if s.variant != nil && len(named) < 2 {
			named = append(named, s)
		}
	}
	if len(named) < 2 {
		return false, false
	}
	a, b := named[0], named[1]
	if a.variant.isTwinOf(*b.variant) {
		return a.variant.Kind != outline.Command, false
	}
	hasTwin := func(own, other scope) bool {
		return slices.ContainsFunc(other.inner, own.variant.isTwinOf) || !other.variant.lean.Strong() && slices.ContainsFunc(other.outer, own.variant.isTwinOf)
	}
	return false, hasTwin(a, b) || hasTwin(b, a)
}
