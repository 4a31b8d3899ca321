package roles

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/tools"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// The axes that stand outside the grids.
const (
	Headings = "headings"
	Files    = "files"
)

// An axis of more labels than this is not searched for sides.
const mostSides = 64

// Axis is one way in which points differ.
type Axis struct {
	// ID says where its labels stand, and Name is their header.
	ID, Name string
	Role     found.Role
	// Values are the distinct labels, in order, without the empty one.
	Values []string
	// Part marks an axis that is one part of longer labels, and Joined one that is several columns.
	Part, Joined bool
	// exact marks the labels that a tool printed, of which "New" and "new" are two.
	exact bool
	// of has, for each point, the index of its label plus one, or 0.
	of    []int32
	known map[string]int32
	// halves keeps what splits gave.
	halves   []halves
	wasSplit bool
}

// add gives the code of a label. Labels that differ only in case and spacing are one.
func (x *Axis) add(label string) int32 {
	if label == "" {
		return 0
	}
	if code, ok := x.known[label]; ok {
		return code
	}
	if x.known == nil {
		x.known = map[string]int32{}
	}
	folded := label
	if x.ID == Headings || !x.exact && vocab.LeanOf(label) != vocab.Neither {
		folded = fold(label)
	}
	if x.known[folded] == 0 {
		x.Values = append(x.Values, label)
		x.known[folded] = int32(len(x.Values))
	}
	x.known[label] = x.known[folded]
	return x.known[label]
}

func fold(label string) string {
	if !lines.IsSingleSpaced(label) {
		label = strings.Join(strings.Fields(label), " ")
	}
	return strings.ToLower(label)
}

// isAnonymous detects labels such as "case 1", which a cutter made up.
func (x *Axis) isAnonymous() bool {
	return x.Role == found.Workload && (x.ID == grid.Upper || x.ID == grid.Parts)
}

// label gives a point's label on the axis.
func (x *Axis) label(p *Point) string {
	if code := x.of[p.index]; code > 0 {
		return x.Values[code-1]
	}
	return ""
}

func axesOf(points []*Point) []*Axis {
	var axes []*Axis
	byID := map[string]*Axis{}
	for i, p := range points {
		for _, facet := range p.Facets {
			if facet.Value == "" {
				continue
			}
			x := byID[facet.Axis]
			if x == nil {
				x = &Axis{ID: facet.Axis, Name: facet.Name, Role: facet.Role, exact: p.Sheet.Tool && !p.Sheet.Dictated, of: make([]int32, len(points))}
				axes, byID[facet.Axis] = append(axes, x), x
			}
			x.of[i] = x.add(facet.Value)
		}
	}
	return axes
}

// openIfRerun keeps a tool's comparison of its benchmarks from outweighing that of one run of them with another.
func (x *Axis) openIfRerun(points []*Point) {
	if x.Role != found.Variant || !x.exact || !tools.NamesBenchmarks(x.ID) {
		return
	}
	sheets := map[int32]*Sheet{}
	for i, p := range points {
		if earlier := sheets[x.of[i]]; earlier != nil && earlier != p.Sheet {
			x.Role = found.Open
		}
		sheets[x.of[i]] = p.Sheet
	}
}

// mapped gives an axis whose labels are those of this one, each rewritten.
func (x *Axis) mapped(labels []string) *Axis {
	part := &Axis{ID: x.ID, Role: x.Role, Part: true, of: make([]int32, len(x.of))}
	codes := []int32{0}
	for _, label := range labels {
		codes = append(codes, part.add(label))
	}
	for i, code := range x.of {
		part.of[i] = codes[code]
	}
	return part
}

func join(axes []*Axis, points []*Point) *Axis {
	joined := &Axis{ID: axes[0].ID, Joined: true, of: make([]int32, len(points))}
	for i, p := range points {
		var parts []string
		for _, x := range axes {
			if label := x.label(p); label != "" {
				parts = append(parts, label)
			}
		}
		joined.of[i] = joined.add(strings.Join(parts, " "))
	}
	return joined
}
