package roles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/tools"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// nameDrafts gives each draft the headings and the labels that tell it from the others.
func (p *pivot) nameDrafts() {
	index := make(map[*Sheet]int, len(p.Sheets))
	for i, s := range p.Sheets {
		index[s] = i
	}
	outer, inner := p.titles()
	scopes := p.scopeNames()
	for _, d := range p.drafts {
		first := d.First()
		at := index[first.Sheet]
		if d.Workload = slices.Clip(outer[at]); len(d.Workload) == 0 && d.set > 0 {
			d.Workload = []string{fmt.Sprint("set ", d.set+1)}
		}
		// Where each side has a sheet of its own, the heading above the first speaks of that side alone.
		if first.Sheet.Titled || p.slots == nil && p.set == 0 && len(d.Sides) > 1 && d.Sides[1].Points[0].Sheet != first.Sheet {
			d.Workload = nil
		}
		d.Workload = append(d.Workload, inner[at]...)
		if len(d.Sides) == 2 && len(inner[at]) == 1 {
			if other := inner[index[d.Sides[1].Points[0].Sheet]]; len(other) == 1 && differInNumber(inner[at][0], other[0]) {
				d.Workload[len(d.Workload)-1] += " against " + other[0]
			}
		}
		for _, x := range p.keys {
			isName := x.ID == "benchmark" || tools.NamesBenchmarks(x.ID) && p.comparesToolFiles() && len(p.keys) > 1
			constant := len(x.Values) == 1 && (first.Sheet.Tool && !first.Sheet.Dictated && !isName && !x.Part || x.ID == grid.Remarks)
			if label := scopes.label(x, first); label != "" && !constant {
				d.Workload = append(d.Workload, caption(cmp.Or(first.headerOn(x), x.Name), label))
			}
		}
		if d.turn > 0 {
			d.Workload = append(d.Workload, fmt.Sprint("case ", d.turn+1))
		}
	}
}

// Caption puts the axis's name before a label that says nothing without it: "clients 8".
func (x *Axis) Caption(label string) string { return caption(x.Name, label) }

func caption(name, label string) string {
	isValue := label[0]-'0' <= 9 && !strings.Contains(label, " ") || vocab.IsSwitch(label)
	if name == "" || !isValue || vocab.NamesWorkloads(name) && vocab.HasLetter(label) || name == "benchmark" {
		return label
	}
	// A corner such as "MB/s" is of the figures, where the labels have a suffix of their own.
	if strings.ContainsAny(name, "([/") && vocab.IsOnlyUnit(name) && vocab.HasLetter(label) {
		return label
	}
	if !strings.HasPrefix(name, "# of ") {
		name = strings.TrimLeft(name, "# ")
	}
	return strings.TrimSpace(name + " " + label)
}

// A title takes at most this many levels of headings.
const mostLevels = 2

// titles gives each sheet the headings above its side, which go on from earlier sheets, and those below it.
func (p *pivot) titles() (outer, inner [][]string) {
	outer, inner = make([][]string, len(p.scopes)), make([][]string, len(p.scopes))
	levels := p.levelsAbove()
	if p.slots != nil && p.set == 0 {
		levels = 0
	}
	slotted := p.slots != nil && slices.Min(p.slots) != slices.Max(p.slots)
	var current []heading
	for i, s := range p.scopes {
		if own := titleOf(s.outer, levels); levels > 0 && len(own) > 0 {
			current = slices.Concat(p.stillOpen(current[:max(0, len(current)-len(own))], i), own)
		} else if p.slots == nil && len(s.outer) > 0 {
			current = nil
		}
		outer[i] = textsOf(current)
		if slotted && s.nested {
			inner[i] = nestedTitleOf(s.inner)
		} else if slotted {
			if inner[i] = textsOf(titleOf(s.inner, 1)); inner[i] == nil && s.variant == nil && i > 0 {
				inner[i] = inner[i-1]
			}
		}
	}
	return outer, inner
}

// stillOpen drops the headings of earlier sheets whose sections have ended above this one.
func (p *pivot) stillOpen(headings []heading, sheet int) []heading {
	s := p.Sheets[sheet]
	return slices.DeleteFunc(slices.Clone(headings), func(h heading) bool { return s.Document.passages().HasClosed(h.Passage, s.First) })
}

func textsOf(headings []heading) []string {
	var texts []string
	for _, h := range headings {
		texts = append(texts, h.text)
	}
	return texts
}

// differInNumber detects two headings of one workload that was run with other settings on each side.
func differInNumber(a, b string) bool {
	return a != b && strings.Contains(a, " -") && vocab.Likeness(a, b) == 1 && !slices.Equal(vocab.Words(a), vocab.Words(b))
}

// IsAllUnder reports whether a heading above the reading's first figures still holds at its last.
func (r *Reading) IsAllUnder(heading *Remark) bool {
	last := r.Used[len(r.Used)-1]
	return last.Document != r.Used[0].Document || !last.Document.passages().HasClosed(heading.Passage, last.First)
}
