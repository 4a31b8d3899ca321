package roles

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// takesSidesForWorkloads detects "master", "cache", "patched" and "queue" above four outputs, read as two sides.
// Each side then has figures right below its name, and others below a heading that is set alike and that no other side has.
func takesSidesForWorkloads(scopes []scope) bool {
	var side *heading
	var further []string
	for _, s := range scopes {
		switch {
		case s.variant != nil && (len(s.inner) > 0 || s.variant.Passage == nil):
			return false
		case s.variant != nil:
			side = s.variant
		case side != nil && len(s.inner) == 1 && s.inner[0].isLabel() && s.inner[0].Style == side.Style && len(further) < mostSides:
			further = append(further, s.inner[0].text)
		}
	}
	return len(further) > 1 && !slices.ContainsFunc(further[1:], func(text string) bool { return vocab.Likeness(text, further[0]) >= twinLikeness })
}

// overreaches detects a side's heading with an output of its own, that is given the figures under a later heading of its rank.
// The other sides have their figures right below their names, so the later heading names no workload.
func overreaches(scopes []scope) (surely, perhaps bool) {
	reaching, direct, haveOwn := false, false, true
	for i, s := range scopes {
		if s.variant == nil || s.variant.Passage == nil {
			continue
		}
		// Nobody ends with the name of a side that has no figures.
		if !slices.ContainsFunc(s.inner, heading.isLabel) || i == len(scopes)-1 && s.variant.Stretch == s.inner[0].Stretch {
			direct = true
			continue
		}
		last := s.inner[len(s.inner)-1]
		hasOwn := s.variant.Stretch < s.inner[0].Stretch || len(s.inner) > 1 && !s.inner[0].Leads && s.inner[0].First == s.variant.Last+1 && last.First > s.inner[len(s.inner)-2].Last+1
		if !last.isLabel() || last.Style != s.variant.Style || last.Leads != s.variant.Leads {
			return false, false
		}
		reaching, haveOwn = true, haveOwn && hasOwn
	}
	return reaching && direct && haveOwn, reaching && direct
}

// sharesHeading detects a heading that names one side, and stands above the figures of another too.
// It is then of another rank than the rest, as where a workload lacks a side.
func sharesHeading(scopes []scope) bool {
	var sides []string
	for _, s := range scopes[:min(len(scopes), mostSides)] {
		if s.variant != nil && !slices.Contains(sides, s.variant.text) {
			sides = append(sides, s.variant.text)
		}
	}
	if len(sides) < 3 {
		return false
	}
	return slices.ContainsFunc(scopes[:min(len(scopes), mostSides)], func(s scope) bool {
		isOtherSide := func(h heading) bool { return h.isLabel() && h.text != s.variant.text && slices.Contains(sides, h.text) }
		return s.variant != nil && (slices.ContainsFunc(s.inner, isOtherSide) || slices.ContainsFunc(s.outer, isOtherSide))
	})
}

// joinsUnevenly detects "read old", "write old" and "new": two sides end in the same second line, and a third has only one.
func joinsUnevenly(scopes []scope) bool {
	seconds, single, shared := map[string]string{}, false, false
	for _, s := range scopes {
		if s.variant == nil || s.variant.Passage == nil {
			continue
		}
		other, seen := seconds[s.variant.Text]
		single, shared = single || s.variant.First == s.variant.Last, shared || seen && other != s.variant.text
		seconds[s.variant.Text] = s.variant.text
	}
	return single && shared
}
