package roles

import "slices"

// withParents gives a subheading the headings that still hold above it, where its own words recur under one side.
// The "cold" under "read" is then no further run of the "cold" under "write".
func withParents(scopes []scope) []scope {
	nested, recurs := slices.Clone(scopes), false
	pathOf := map[string]string{}
	for i, s := range scopes {
		if s.variant != nil {
			clear(pathOf)
		} else if i > 0 && len(s.inner) > 0 && s.inner[0].isLabel() {
			nested[i].inner = slices.Concat(parentsOf(s.inner, nested[i-1].inner), s.inner)
		}
		own, path := textOf(s.inner), textOf(nested[i].inner)
		if earlier, seen := pathOf[own]; seen && earlier != path {
			recurs = true
		}
		pathOf[own] = path
	}
	if !recurs {
		return scopes
	}
	for i := range nested {
		nested[i].nested = true
	}
	return nested
}

// parentsOf gives those of the headings above whose place the own ones do not take. Each takes that of the last one that is typed alike.
func parentsOf(own, above []heading) []heading {
	for _, h := range slices.Backward(own) {
		for len(above) > 0 && above[len(above)-1].Style != h.Style {
			above = above[:len(above)-1]
		}
		above = above[:max(0, len(above)-1)]
	}
	return above[max(0, len(above)-mostLevels):]
}
