// Package score weighs a reading by one table of evidence, in evidence.go. A score
// is the log of the odds that the reading is right, so "not a result" stands at zero.
package score

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/roles"
)

// Evidence is one thing that speaks for or against a reading.
type Evidence struct {
	Name string
	// Prior is the weight that judgement gave it. The fit starts from there, and gives Weight.
	Prior, Weight float64
	// Says is what it shows, as a clause.
	Says    string
	measure func(*facts) float64
}

// The scores that decide what becomes of a reading.
const (
	// Reported is the least score at which a reading is reported at all.
	Reported = -0.5
	// ReportedAmidProse takes its place in a long text, where more figures line up by chance.
	ReportedAmidProse = 0
	// ReportedBesideBetter takes its place where another reading in the text clearly outscores it, unless they have the same sides.
	ReportedBesideBetter = 0.5
	// ReportedBesideTable takes its place for a sentence, where the text has results in a table or a list.
	ReportedBesideTable = 1.5

	// Sure is the least score of a sure reading, and Margin its least lead over one that says something else.
	Sure = 1.5
	// SureIfHarmless takes its place where the labels name the sides, and nothing could be called significant.
	SureIfHarmless = 1.0
	// SureIfShaky takes its place where an error is likelier, or nobody checks. See needsMore.
	SureIfShaky = 2.0
	// Surer takes its place where such an error would also do more harm.
	Surer = 2.5
	// Surest takes its place where a reading leaves loose ends. See looseEnd.
	Surest = 3.5
	Margin = 1.0
	// WideMargin takes its place where no label names a side.
	WideMargin = 1.6
)

// A long text has at least this many paragraphs of prose.
const longText = 4

// Score is the evidence for one reading.
type Score struct {
	Total float64
	// Measures has a value for each row of Table.
	Measures []float64
	// Doubt says why the reading cannot be sure although its total suffices, or is empty.
	Doubt string
	// Least is the total from which it is reported, and Needed that from which it is sure.
	Least, Needed float64
	// Lead is how far ahead of its rivals it must be to be sure.
	Lead float64
	// shortfall says why more is needed than a total that would otherwise suffice, or is empty.
	shortfall string
}

// Of weighs a reading.
func Of(r *roles.Reading, setting Setting) Score {
	f := newFacts(r, setting)
	s := Score{Measures: make([]float64, len(Table)), Least: Reported, Lead: Margin}
	if !f.lists[0].namesSides() || f.Variant.Part && !f.lists[0].areOpposed() {
		s.Lead = WideMargin
	}
	if f.sheet.Document.Gist().Sentences >= longText {
		s.Least = ReportedAmidProse
	}
	for i, e := range Table {
		if value := e.measure(f); !math.IsNaN(value) {
			s.Measures[i] = value
			s.Total += e.Weight * value
		}
	}
	s.setBar(f)
	// Only a total that suffices has anything to lose by a doubt.
	if s.Total >= s.Needed {
		s.Doubt = f.doubt()
	}
	return s
}

func (f *facts) doubt() string {
	for _, e := range slices.Backward(doubts) {
		if e.measure(f) > 0.5 {
			return e.Says
		}
	}
	return ""
}

// IsSure reports whether the evidence suffices, rivals aside.
func (s Score) IsSure() bool { return s.Total >= s.Needed && s.Doubt == "" }

// Term is what one piece of evidence adds to a score.
type Term struct {
	Says   string
	Points float64
}

// Terms gives the evidence that bears on the reading, from the strongest for it to the strongest against.
func (s Score) Terms() []Term {
	var terms []Term
	for i, e := range Table {
		if points := e.Weight * s.Measures[i]; math.Abs(points) >= 0.05 {
			terms = append(terms, Term{e.Says, points})
		}
	}
	slices.SortStableFunc(terms, func(a, b Term) int { return cmp.Compare(b.Points, a.Points) })
	return terms
}

// Support gives the strongest evidence for the reading's own sides, which the setting does not share with its rivals.
func (s Score) Support() string {
	best, says := 0.0, "no other reading is likelier"
	for i, e := range Table {
		if points := e.Weight * s.Measures[i]; points > best && e.Name != "no-prose" && e.Name != "vouched" {
			best, says = points, e.Says
		}
	}
	return says
}

// Objection gives the strongest evidence against the reading, apart from the prior that all readings bear.
func (s Score) Objection() string {
	if s.Doubt != "" {
		return s.Doubt
	}
	if s.shortfall != "" {
		return s.shortfall
	}
	worst, says := -0.3, "little in the text says that these figures are compared"
	for i, e := range Table {
		if points := e.Weight * s.Measures[i]; points < worst && e.Weight < 0 && e.Name != "prior" {
			worst, says = points, e.Says
		}
	}
	return says
}

// NamesSides reports whether a reading's own labels name a baseline or a change.
func NamesSides(r *roles.Reading) bool { return firstLabels(r).namesSides() }

// OpposesSides reports whether they name both.
func OpposesSides(r *roles.Reading) bool { return firstLabels(r).areOpposed() }

func firstLabels(r *roles.Reading) labelList {
	labels := r.Drafts[0].Labels()
	return newLabelList(labels[:min(len(labels), sideSample)])
}
