// Package screen takes a quick look at a message that nobody picked, and says which of its paragraphs may hold
// results. Nearly all figures on a list are versions, sizes, addresses and logs, and to weigh them costs
// far more. A paragraph is graded by its figures and by the signs near them: see rules.go.
package screen

import (
	"slices"
	"sort"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// Finding is what may be results in the parts of a message.
type Finding struct {
	parts      []bench.Source
	paragraphs []paragraph
	// lengths counts the lines at each depth of quoting.
	lengths [8]int
}

// Look screens a body and its attachments. Where a flag vouches for figures, they need no further sign.
func Look(parts []bench.Source, vouched bool) Finding {
	f := Finding{parts: parts}
	for i := range parts {
		f.lookAt(i, vouched)
	}
	f.settle()
	return f
}

// Of gives the finding for the same parts, opened again. Of none, it can be kept without holding on to their text.
func (f Finding) Of(parts []bench.Source) Finding {
	f.parts = parts
	return f
}

// Without gives a finding in which some depths of quoting hold no results.
func (f Finding) Without(depths []int) Finding {
	f.paragraphs = slices.Clone(f.paragraphs)
	for i := range f.paragraphs {
		if p := &f.paragraphs[i]; slices.Contains(depths, p.depth) {
			p.grade = idle
		}
	}
	return f
}

// StartsWell reports whether a long attachment is a benchmark's output, by the share of results in its start.
// A log has a few times and rates too.
func StartsWell(start bench.Source, vouched bool) bool {
	const leastShare = 10
	f := Finding{parts: []bench.Source{start}}
	f.lookAt(0, vouched)
	graded := 0
	for _, p := range f.paragraphs {
		graded += p.graded
	}
	return graded*leastShare > strings.Count(start.Text, "\n")
}

// Any reports whether any part may hold results.
func (f Finding) Any() bool {
	return slices.ContainsFunc(f.paragraphs, mayHoldResults)
}

// Passes reports whether a part may hold results.
func (f Finding) Passes(part int) bool {
	return slices.ContainsFunc(f.of(part), mayHoldResults)
}

func mayHoldResults(p paragraph) bool { return p.grade != idle }

func (f Finding) of(part int) []paragraph {
	start := func(part int) int {
		return sort.Search(len(f.paragraphs), func(i int) bool { return f.paragraphs[i].part >= part })
	}
	return f.paragraphs[start(part):start(part+1)]
}
