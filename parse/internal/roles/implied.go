package roles

import (
	"cmp"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// sidesByTurns reads "cold cache, before", "and after", "warm cache, before", "and after". Each pair is worded
// anew, so the sides take the names that the first pair gives them, and the rest of a heading names the workload.
func sidesByTurns(scopes []scope) ([]scope, bool) {
	var named []int
	distinct := map[string]bool{}
	for i, s := range scopes {
		if s.variant != nil {
			named, distinct[fold(s.variant.text)] = append(named, i), true
		}
	}
	if len(named) < 4 || len(named)%2 != 0 || len(distinct) < 3 {
		return nil, false
	}
	turned := slices.Clone(scopes)
	var sides [2]string
	for k, i := range named {
		own, first := *scopes[i].variant, scopes[named[k%2]].variant
		side, rest := WithoutSide(own.text)
		if own.lean*first.lean <= 0 || own.lean*scopes[named[1-k%2]].variant.lean >= 0 || side == "" {
			return nil, false
		}
		if sides[k%2] = cmp.Or(sides[k%2], side); k%2 == 0 {
			title := *own.Passage
			title.Kind = outline.Marked
			turned[i].outer = append(slices.Clip(turned[i].outer), heading{Passage: &title, text: cmp.Or(rest, own.text)})
		}
		own.text = sides[k%2]
		turned[i].variant = &own
	}
	return turned, true
}

// implySides names the one sheet whose side the text leaves unsaid, or two where it leads "from" one "to" the other.
func implySides(scopes []scope) []scope {
	if len(scopes) < 2 {
		return scopes
	}
	first, second := scopes[0].variant, scopes[1].variant
	standIn := func(label string) *heading { return &heading{text: label, lean: vocab.LeanOf(label)} }
	switch {
	case len(scopes) == 2 && (first == nil) != (second == nil) && endInTwins(scopes[0].inner, scopes[1].inner):
	case len(scopes) > 2 && (first != nil || slices.ContainsFunc(scopes[1:], func(s scope) bool { return s.variant == nil || s.variant.lean < 0 })):
	case len(scopes) == 2 && second != nil && vocab.LeadsToOutcome(second.text):
		return []scope{{variant: standIn(grid.Before)}, {variant: standIn(grid.After)}}
	case first != nil && second == nil && first.lean.Strong() && first.lean < 0 && !hasLabel(scopes[1].inner) && !leansAgainst(scopes[1].inner, first):
		scopes[1] = scope{variant: standIn(grid.After)}
	case first != nil || second == nil || hasLabel(scopes[0].inner) || leansAgainst(scopes[0].inner, second):
	case second.lean.Strong() && second.lean > 0:
		scopes[0] = scope{variant: standIn(grid.Before)}
	case second.lean == vocab.Earlier:
		scopes[0] = scope{variant: standIn(grid.After)}
	}
	return scopes
}

// endInTwins detects headings right above the figures that are worded alike, and so name both sides themselves.
func endInTwins(a, b []heading) bool {
	return len(a) > 0 && len(b) > 0 && a[len(a)-1].isLabel() && a[len(a)-1].isTwinOf(b[len(b)-1])
}

// leansAgainst reports whether the nearest passages name the other side themselves.
func leansAgainst(gap []heading, side *heading) bool {
	return slices.ContainsFunc(gap[max(0, len(gap)-2):], func(h heading) bool { return h.lean.Strong() && h.lean*side.lean < 0 })
}

// hasLabel reports whether the nearest passage could name a side.
func hasLabel(gap []heading) bool {
	return len(gap) > 0 && gap[len(gap)-1].Kind == outline.Marked
}
