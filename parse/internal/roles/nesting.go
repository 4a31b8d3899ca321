package roles

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/outline"
)

// Headings are followed to this depth where fewer would not tell two workloads apart.
const deepestNesting = 3

// withParents gives a subheading the headings that still hold above it, where its own words recur under one side.
// The "cold" under "read" is then no further run of the "cold" under "write".
func withParents(scopes []scope) []scope {
	nested, recurs := slices.Clone(scopes), false
	var path []heading
	pathOf := map[string]string{}
	for i, s := range scopes {
		if s.variant != nil {
			path = nil
			clear(pathOf)
		}
		own := slices.DeleteFunc(slices.Clone(s.inner), func(h heading) bool { return !h.introduces() })
		if len(own) == 0 {
			continue
		}
		parents := parentsOf(own, path)
		path = slices.Concat(parents, own)
		nested[i].inner, nested[i].nested = slices.Concat(parents, s.inner), true
		name, whole := textOf(own), textOf(path)
		earlier, seen := pathOf[name]
		pathOf[name], recurs = whole, recurs || seen && earlier != whole
	}
	if !recurs {
		return scopes
	}
	return nested
}

// parentsOf gives those of the headings above whose place the own ones do not take. Each takes that of the last one that is typed alike.
func parentsOf(own, above []heading) []heading {
	for _, h := range slices.Backward(own) {
		for len(above) > 0 && !above[len(above)-1].isTypedLike(h) {
			above = above[:len(above)-1]
		}
		above = above[:max(0, len(above)-1)]
	}
	return above[max(0, len(above)-deepestNesting+1):]
}

func (h heading) isTypedLike(other heading) bool {
	return h.Style == other.Style && (h.Kind == outline.Sentence) == (other.Kind == outline.Sentence)
}

// nestedTitleOf gives the nearest of the headings that lead in to the figures.
func nestedTitleOf(headings []heading) []string {
	var texts []string
	for _, h := range headings {
		if h.introduces() {
			texts = append(texts, h.text)
		}
	}
	return texts[max(0, len(texts)-deepestNesting):]
}

// levelsAbove counts the levels of headings that stand above the sides: more than is usual only where one of the second level recurs under another of the first.
func (p *pivot) levelsAbove() int {
	levels, under := 0, map[string]string{}
	for i, s := range p.scopes {
		title := textsOf(titleOf(s.outer, deepestNesting))
		if i > 0 && (!s.repeat || p.set > 0) {
			levels = max(levels, min(len(title), mostLevels))
		}
		if len(title) == deepestNesting {
			if top, seen := under[title[1]]; seen && top != title[0] {
				return deepestNesting
			}
			under[title[1]] = title[0]
		}
	}
	return levels
}
