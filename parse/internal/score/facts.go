package score

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/roles"
)

// Setting is what bears on a reading from outside its own lines.
type Setting struct {
	// Wary says that nobody picked the text for its results.
	Wary bool
	// Vouched says that the user gave a unit, or named one of the reading's labels.
	Vouched bool
	// Outshone says that the text has a sure comparison of other sides.
	Outshone bool
	// UnderSide says that all its lines are of one side of a likely reading, whose headings name a baseline and a change.
	UnderSide bool
	// Restated says that its figures, which stand in a sentence or at arrows, are those of a table or a list that is read.
	Restated bool
	// Partial says that like figures beside its own are left out, since all together make no comparison.
	Partial bool
	// SidesAgain says that other lines, which are read, compare the same sides.
	SidesAgain bool
	// Echoed says that another sentence gives a sure result in the same unit.
	Echoed bool
	// Alone says that the text has results only in its sentences.
	Alone bool
}

// facts is a reading with what several pieces of evidence ask of it.
type facts struct {
	*roles.Reading
	Setting
	// drafts is a sample of the reading's own, and lists has each distinct list of their labels.
	drafts []*roles.Draft
	lists  []labelList
	sheet  *roles.Sheet
}

// The evidence is taken from this many drafts, and from this many sides of each.
const (
	draftSample = 60
	sideSample  = 24
)

func newFacts(r *roles.Reading, setting Setting) *facts {
	f := &facts{Reading: r, Setting: setting, drafts: mainDrafts(r.Drafts[:min(len(r.Drafts), draftSample)]), sheet: r.Used[0]}
	for _, d := range f.drafts {
		labels := d.Labels()
		labels = labels[:min(len(labels), sideSample)]
		if !slices.ContainsFunc(f.lists, func(l labelList) bool { return slices.Equal(l.whole, labels) }) {
			l := newLabelList(labels)
			l.telling = tellingWords(labels)
			f.lists = append(f.lists, l)
		}
	}
	return f
}

// mainDrafts leaves out a tool's side metrics that are zero throughout, such as "0 allocs/op", which say nothing of the reading.
func mainDrafts(drafts []*roles.Draft) []*roles.Draft {
	isZeroSideMetric := func(d *roles.Draft) bool {
		return d.Measure.Secondary && !slices.ContainsFunc(d.Sides, func(s *roles.Side) bool { return s.Level() != 0 })
	}
	if !slices.ContainsFunc(drafts, isZeroSideMetric) {
		return drafts
	}
	if main := slices.DeleteFunc(slices.Clone(drafts), isZeroSideMetric); len(main) > 0 {
		return main
	}
	return drafts
}

func is(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func share[T any](all []T, holds func(T) bool) float64 {
	count := 0.0
	for _, one := range all {
		count += is(holds(one))
	}
	return count / float64(max(1, len(all)))
}

func ofLists(holds func(labelList) bool) func(*facts) float64 {
	return func(f *facts) float64 { return share(f.lists, holds) * is(!f.hasStandIns()) }
}

func (f *facts) meanOverLists(measure func(labelList) float64) float64 {
	sum := 0.0
	for _, l := range f.lists {
		sum += measure(l)
	}
	return sum / float64(len(f.lists))
}

func ofLabels(holds func(label string) bool) func(*facts) float64 {
	return func(f *facts) float64 {
		return f.meanOverLists(func(l labelList) float64 { return share(l.short, holds) })
	}
}

// ofTellingWords is ofLabels for the words in which the labels differ.
func ofTellingWords(holds func(label string) bool) func(*facts) float64 {
	return func(f *facts) float64 {
		return f.meanOverLists(func(l labelList) float64 { return share(l.telling, holds) })
	}
}

func ofDrafts(holds func(*roles.Draft) bool) func(*facts) float64 {
	return func(f *facts) float64 { return share(f.drafts, holds) }
}

func ofSheets(holds func(grid.Traits) bool) func(*facts) float64 {
	return func(f *facts) float64 {
		return share(f.Used, func(s *roles.Sheet) bool { return holds(s.Traits) })
	}
}

func ofHeadings(holds func(*outline.Passage) bool) func(*facts) float64 {
	return func(f *facts) float64 { return share(f.Headings, holds) }
}

func isSentence(p *outline.Passage) bool { return p.Kind == outline.Sentence }

// variesAlone reports whether nothing but the variant varies.
func (f *facts) variesAlone() bool {
	return !slices.ContainsFunc(f.Keys, func(x *roles.Axis) bool { return len(x.Values) > 1 })
}

func (f *facts) isLogged() bool {
	text := f.sheet.Document.Lines
	return !f.sheet.Tool && f.sheet.Last < len(text) && text[f.sheet.Last].Logged
}

func (f *facts) toolCompares() bool {
	return f.sheet.Tool && f.Variant.Role == found.Variant && !f.Variant.Part
}

// racesTwoCommands detects reports of hyperfine that each have two commands, of which nothing belies the first as the baseline.
func (f *facts) racesTwoCommands() bool {
	isPair := func(s *roles.Sheet) bool { return len(s.Observations) == 2 }
	return f.ListsCommands() && f.Basis == roles.ByLayout && !f.Variant.Part && share(f.Used, isPair) == 1
}
