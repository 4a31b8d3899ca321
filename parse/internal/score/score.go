// Package score weighs a reading by one table of evidence, in evidence.go. A score
// is the log of the odds that the reading is right, so "not a result" stands at zero.
package score

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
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
	// Surest takes its place where a reading leaves loose ends. See isUntidy.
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
}

// Of weighs a reading.
func Of(r *roles.Reading, setting Setting) Score {
	f := newFacts(r, setting)
	s := Score{Measures: make([]float64, len(Table)), Least: Reported, Needed: Sure, Lead: Margin}
	if !f.lists[0].namesSides() || f.Variant.Part && !f.lists[0].areOpposed() {
		s.Lead = WideMargin
	}
	if f.sheet.Document.Gist().Sentences >= longText {
		s.Least = ReportedAmidProse
	}
	switch {
	case f.isRisky():
		s.Needed = Surest
	case f.isHarmless():
		s.Needed = SureIfHarmless
	case f.isUntidy():
		s.Needed = Surest
	case f.needsMore():
		s.Needed = SureIfShaky
		if f.needsMuchMore() && !f.isWholeStory() {
			s.Needed = Surer
		}
	}
	s.Needed = max(s.Needed, f.neededForGuess())
	if f.Wary {
		s.Needed = max(s.Needed, f.neededInScan())
	}
	for i, e := range Table {
		if value := e.measure(f); !math.IsNaN(value) {
			s.Measures[i] = value
			s.Total += e.Weight * value
		}
	}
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

// isHarmless detects named sides with one figure each, of which nothing can be called significant.
func (f *facts) isHarmless() bool {
	scattered := f.Variant.ID == roles.Headings && len(f.Variant.Values) > 2 || f.sheet.Traits.Ragged > 0 || f.sheet.Traits.Guessed ||
		f.Variant.Part && !f.lists[0].areOpposed() || f.Arithmetic.Failed > f.Arithmetic.Held
	// One word for a side may be there by chance.
	scattered = scattered || f.lists[0].hasOneSide() && (span(f.drafts[0]) > 40 || f.lists[0].wordyShare() > 0)
	return f.lists[0].namesSides() && f.sheet.Traits.Wording == "" && !f.hasStandIns() && !scattered && !isRound(f.drafts[0]) && !slices.ContainsFunc(f.drafts, isTestable)
}

func isTestable(d *roles.Draft) bool { return fewestFigures(d) > 1 || hasSpread(d) }

// needsMore detects a reading that could be called significant, whose baseline is only a guess,
// whose sides are borrowed from other lines, or that stands in a sentence.
func (f *facts) needsMore() bool {
	d := f.drafts[0]
	plain := f.lists[0].areOpposed() && len(d.Sides) == 2 || f.sheet.Tool && hasSeries(d) || hasLongRuns(d) || f.isCarefulSweep()
	borrowed := f.Implied && (!f.sheet.Tool || len(f.Sheets) > 2 || isTestable(d)) && f.sheet.Document.Gist().Sentences > 0 || f.SidesAgain && !isSpeed(d)
	return (isTestable(d) || f.Basis == roles.ByOrder) && !plain || borrowed || f.sheet.Traits.Wording != ""
}

// needsMuchMore detects a reading that could be called significant, that nobody checks, or that stands in a sentence.
// So it is in a text without prose, which gets points for that alone.
func (f *facts) needsMuchMore() bool {
	return isTestable(f.drafts[0]) || f.Wary || f.sheet.Traits.Wording != "" || f.sheet.Document.Gist().Sentences == 0
}

// isUntidy detects the marks that most misreadings with a good score bear: figures left over,
// much text between the sides, or many sides whose figures are far apart.
func (f *facts) isUntidy() bool {
	const loose, many = 0.1, 4
	d := f.drafts[0]
	return f.sheet.Traits.Strays > 1 || f.unmatched() > loose || f.sheetsAreFarApart() || len(f.Sideless) > 0 && !f.picksPair() ||
		len(d.Sides) >= many && span(d) > 3 && !f.isCarefulSweep() && !hasLongRuns(d)
}

// neededForGuess is the least score of a sure reading whose sides or baseline no plain words name.
func (f *facts) neededForGuess() float64 {
	l, d := f.lists[0], f.drafts[0]
	switch {
	case !f.mayBeBelied():
		return Reported
	case !l.areOpposed() && (d.Baseline > 0 || l.wordyShare() > 0):
		return Surest
	case f.Basis == roles.ByOrder && (f.Wary || isTestable(d)):
		return Surest
	case f.Variant.Part || f.Variant.Joined:
		return Surer
	}
	return Reported
}

// mayBeBelied reports whether prose could overrule what the layout suggests. It seldom does a header such as "build", or series of runs that were made with care.
func (f *facts) mayBeBelied() bool {
	isPlain := vocab.NamesVariants(f.Variant.Name) || f.isCarefulSweep() || f.sheet.Tool && hasSeries(f.drafts[0])
	return f.sheet.Document.Gist().Sentences > 0 && !f.Vouched && !isPlain
}

// neededInScan is the least score of a sure reading where nobody picked the text, and so nobody checks what is made of it.
func (f *facts) neededInScan() float64 {
	d := f.drafts[0]
	if f.sheet.Traits.Wording == "" && isRound(d) || f.isMereData() || f.Basis == roles.ByProse && !f.lists[0].namesSides() {
		return Surest
	}
	if d.Baseline > 0 || f.Basis == roles.ByOrder || d.Measure.Nearness == roles.Further {
		return Surer
	}
	return SureIfShaky
}

// isRisky detects what is often misread even where the labels name sides: a side that some workloads lack,
// a like output under no side, and a quote in a reply.
func (f *facts) isRisky() bool {
	lacksSide := slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return len(d.Sides) != len(f.drafts[0].Sides) })
	byHeadings := f.Variant.ID == roles.Headings
	leavesLike := byHeadings && slices.ContainsFunc(f.Sheets[:min(len(f.Sheets), draftSample)], func(s *roles.Sheet) bool {
		return len(s.Observations) == len(f.sheet.Observations) && !slices.Contains(f.Used, s)
	})
	isQuoted := f.sheet.Depth() > 0 && f.sheet.Document.Gist().Replies && !f.lists[0].areOpposed()
	return leavesLike || !f.sheet.Tool && (lacksSide && f.Variant.ID != grid.Columns || isQuoted)
}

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
	if s.Doubt != "" && s.Total >= s.Needed {
		return s.Doubt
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

// isWholeStory detects a sentence with one figure a side, where the prose has no like result that is left over.
func (f *facts) isWholeStory() bool {
	t := f.sheet.Traits
	return t.Wording != "" && t.Strays == 0 && !f.Wary && !isTestable(f.drafts[0])
}
