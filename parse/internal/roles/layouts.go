package roles

import (
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
)

// withinSheets gives a layout for each axis of the grids, and for each part of one, as the variant.
func (f *Frame) withinSheets(gaps [][]heading) []layout {
	scopes := make([]scope, len(gaps))
	for i, gap := range gaps {
		scopes[i] = scopeOf(gap, len(gap))
	}
	var all []layout
	add := func(variant *Axis, keys []*Axis) {
		if len(variant.Values) > 1 {
			all = append(all, layout{Frame: f, variant: variant, keys: keys, scopes: scopes})
		}
	}
	var stubs []*Axis
	const mostAxes = 10
	for i, x := range f.Axes[:min(len(f.Axes), mostAxes)] {
		if x.isAnonymous() {
			if names, announced := f.Sheets[0].Around().sidesAnnounced(); len(x.Values) == 2 {
				named := x.mapped(names[:])
				named.ID, named.Role, named.Part = grid.Columns, found.Open, false
				add(named, slices.Concat(f.Axes[:i], f.Axes[i+1:]))
				all[len(all)-1].unnamed = !announced
			}
			continue
		}
		splits := x.splits()
		if add(x, slices.Concat(f.Axes[:i], f.Axes[i+1:])); len(splits) > 0 {
			all[len(all)-1].divisible = slices.ContainsFunc(splits, halves.partSides)
		}
		for _, h := range splits {
			add(h.a, slices.Concat(f.Axes[:i], []*Axis{h.b}, f.Axes[i+1:]))
			add(h.b, slices.Concat(f.Axes[:i], []*Axis{h.a}, f.Axes[i+1:]))
		}
		if strings.HasPrefix(x.ID, grid.Rows) && len(x.Values) > 1 {
			stubs = append(stubs, x)
		}
	}
	if len(stubs) > 1 {
		add(join(stubs, f.points), slices.DeleteFunc(slices.Clone(f.Axes), func(x *Axis) bool { return slices.Contains(stubs, x) }))
	}
	return all
}

// underHeadings gives the layouts in which the picked headings, or a part of them, are the variants.
func (f *Frame) underHeadings(id string, scopes []scope) []layout {
	x := &Axis{ID: id, of: make([]int32, len(f.points))}
	code := int32(0)
	for i, s := range f.Sheets {
		if variant := scopes[i].variant; variant != nil {
			code = x.add(variant.text)
		}
		for _, p := range s.points {
			x.of[p.index] = code
		}
	}
	if len(x.Values) < 2 {
		return nil
	}
	scopes = withParents(scopes)
	whole := layout{Frame: f, variant: x, keys: f.Axes, scopes: scopes, slots: slotsOf(scopes)}
	if f.Sheets[0].Pooled {
		clear(whole.slots)
	}
	all := []layout{whole}
	for _, h := range x.splits() {
		for _, parts := range []halves{h, {a: h.b, b: h.a}} {
			part := whole
			part.variant, part.keys = parts.a, append([]*Axis{parts.b}, f.Axes...)
			all = append(all, part)
		}
	}
	return all
}

// slotsOf tells apart the sheets under one side. They meet those of the other
// sides by their own headings, or by their order where those are worded differently.
func slotsOf(scopes []scope) []int {
	sideOf, shared := map[string]string{}, map[string]int{}
	side, texts := "", innerTexts(scopes)
	for i, s := range scopes {
		if s.variant != nil {
			side = fold(s.variant.text)
		}
		text := texts[i]
		if other, seen := sideOf[text]; seen && other != side && text != "" && shared[text] == 0 {
			shared[text] = -1 - len(shared)
		}
		sideOf[text] = side
	}
	slots := make([]int, len(scopes))
	own, bySide := map[string]int{}, map[string]map[string]int{}
	for i, s := range scopes {
		text := texts[i]
		if s.variant != nil {
			// A side that comes again under another label is one more case, and no repeat.
			side = fold(s.variant.text)
			if own = bySide[side]; own == nil || text == "" || s.repeat || len(s.outer) > 0 {
				own = map[string]int{}
			}
			bySide[side] = own
		}
		if text == "" {
			text = fmt.Sprint(i)
		}
		switch _, seen := own[text]; {
		case s.variant == nil && i > 0 && (len(s.inner) == 0 || s.repeat && textOf(s.inner) == ""):
			slots[i] = slots[i-1]
		case shared[text] != 0:
			slots[i] = shared[text]
		case seen:
			slots[i] = own[text]
		default:
			slots[i], own[text] = len(own), len(own)
		}
	}
	return slots
}

// innerTexts gives the headings of each sheet below its side. Where the nearest alone heads another sheet,
// those above it are of a workload that has no figures here.
func innerTexts(scopes []scope) []string {
	texts, uses := make([]string, len(scopes)), map[string]int{}
	for i, s := range scopes {
		texts[i] = textOf(s.inner)
		uses[texts[i]]++
	}
	for i, s := range scopes {
		if n := len(s.inner); n > 1 && uses[texts[i]] == 1 && s.inner[n-1].isLabel() && uses[textOf(s.inner[n-1:])] > 0 && uses[textOf(s.inner[:1])] > 0 {
			texts[i] = textOf(s.inner[n-1:])
		}
	}
	return texts
}

// asDictated gives the layout in which the user's variants are compared or, where there are none, those in which headings are.
func (f *Frame) asDictated(gaps [][]heading) []layout {
	isVariant := func(x *Axis) bool { return x.Role == found.Variant }
	if slices.ContainsFunc(f.Axes, isVariant) {
		return slices.DeleteFunc(f.withinSheets(gaps), func(l layout) bool { return !isVariant(l.variant) || l.variant.Part })
	}
	var all []layout
	for _, scopes := range scopings(gaps) {
		all = append(all, f.underHeadings(Headings, scopes)...)
	}
	return all
}
