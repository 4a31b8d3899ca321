package build

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/roles"
)

// fingerprint hashes figures in order, and counts the distinct neighbours among them.
type fingerprint struct {
	hash    uint64
	changes int
	last    uint64
}

func (f *fingerprint) add(value float64) {
	const prime = 1099511628211
	f.hash = (f.hash ^ math.Float64bits(value)) * prime
	f.hash ^= f.hash >> 29
	if math.Float64bits(value) != f.last {
		f.changes++
	}
	f.last = math.Float64bits(value)
}

func (f *fingerprint) addAll(runs []bench.Run, summary *bench.Summary) {
	for _, run := range runs {
		f.add(run.Value)
	}
	if summary != nil {
		f.add(summary.Mean)
	}
}

// Fewer distinct figures than this can be equal by chance.
const fewestToRepeat = 3

// withoutCopies drops a paste that repeats an earlier one under the same labels, which would double the runs.
func withoutCopies(points []*roles.Point) []*roles.Point {
	if points[0].Sheet == points[len(points)-1].Sheet {
		return points
	}
	prints, first := map[*roles.Sheet]fingerprint{}, map[fingerprint]*roles.Sheet{}
	return slices.DeleteFunc(slices.Clone(points), func(p *roles.Point) bool {
		f, known := prints[p.Sheet]
		if !known {
			const sample = 50
			for _, o := range p.Sheet.Observations[:min(len(p.Sheet.Observations), sample)] {
				f.addAll(o.Runs, o.Summary)
			}
			prints[p.Sheet], first[f] = f, cmp.Or(first[f], p.Sheet)
		}
		return f.changes >= fewestToRepeat && first[f] != p.Sheet
	})
}

// withoutRestated drops a line of runs that a later line of its side gives again, alone or with more after them.
func (b *builder) withoutRestated(points []*roles.Point) []*roles.Point {
	const reach = 20
	if len(points) == 1 || len(points[0].Runs) < fewestToRepeat {
		return points
	}
	var kept []*roles.Point
	for i, p := range points {
		restates := func(later *roles.Point) bool {
			return len(later.Runs) >= len(p.Runs) && slices.EqualFunc(p.Runs, later.Runs[:len(p.Runs)], func(a, b bench.Run) bool { return a.Value == b.Value })
		}
		if areTelling(p) && slices.ContainsFunc(points[i+1:min(len(points), i+reach)], restates) {
			b.noteOnce(restatedNote)
		} else {
			kept = append(kept, p)
		}
	}
	return kept
}

// areTelling reports whether a labelled line's runs differ by so much that chance would not give them twice.
func areTelling(p *roles.Point) bool {
	const finest = 5
	if len(p.Runs) < fewestToRepeat || len(p.Facets) == 0 {
		return false
	}
	byValue := func(a, b bench.Run) int { return cmp.Compare(a.Value, b.Value) }
	return slices.MaxFunc(p.Runs, byValue).Value-slices.MinFunc(p.Runs, byValue).Value >= finest*p.Step
}

var restatedNote = bench.Note{Kind: notekind.LeftOut, Text: "Runs that a later line of their side gives again are counted once."}

// standing ranks the copies of a result: an attachment, which has a name, unless that is doubtful, and then the least quoted.
func (g *Group) standing() int {
	place := g.Places[0]
	switch {
	case place.Document.Body != nil && !g.Doubtful:
		return 1
	case place.Document.Body != nil, place.First >= len(place.Document.Lines):
		return 0
	}
	return -place.Document.Lines[place.First].Depth
}

// DropRepeats keeps one copy of each experiment that a mail has inline, attached and quoted. It may empty a group.
func DropRepeats(groups []*Group) {
	type key struct {
		mail *roles.Document
		fingerprint
	}
	owner := map[key]*Group{}
	for _, g := range slices.SortedStableFunc(slices.Values(groups), func(a, b *Group) int { return cmp.Or(b.standing()-a.standing(), b.detail()-a.detail()) }) {
		document := g.Places[0].Document
		g.Experiments = slices.DeleteFunc(g.Experiments, func(e bench.Experiment) bool {
			k := key{mail: cmp.Or(document.Body, document)}
			for _, series := range e.Series {
				k.addAll(series.Runs, series.Summary)
			}
			if first := owner[k]; first != nil && (first != g && k.changes >= 2 || k.changes >= 2*fewestToRepeat && !g.ofToolFiles) {
				return true
			}
			owner[k] = g
			return false
		})
	}
}

// NameGroups makes the names of groups and the titles of experiments unique.
func NameGroups(all []*Group) {
	groups, titles := map[string]int{}, map[string]int{}
	numbered := func(counts map[string]int, name string) string {
		if counts[name]++; counts[name] > 1 {
			return fmt.Sprintf("%s (%d)", name, counts[name])
		}
		return name
	}
	for _, g := range all {
		first := g.Experiments[0]
		name := first.Group
		if name == "" && len(g.Experiments) == 1 {
			name = first.Title
		}
		name = numbered(groups, cmp.Or(name, "results"))
		for i := range g.Experiments {
			e := &g.Experiments[i]
			if titles[e.Title] > 0 && e.Workload != "" && e.Group != "" {
				e.Title = e.Group + ", " + e.Title
			}
			e.Group, e.Title = name, numbered(titles, e.Title)
		}
	}
}

// detail ranks the copy that has a spread above one that only quotes its means.
func (g *Group) detail() int {
	if summary := g.Experiments[0].Series[0].Summary; summary != nil && summary.SD != nil {
		return 1
	}
	return 0
}
