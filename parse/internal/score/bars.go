package score

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Ask raises the total from which the reading is sure. The reason is its objection, if it had sufficed until then.
func (s *Score) Ask(needed float64, because string) {
	if s.Total >= s.Needed && s.Total < needed {
		s.shortfall = because
	}
	s.Needed = max(s.Needed, needed)
}

// setBar sets the total from which a reading is sure, by how likely an error is, and how much harm it would do.
func (s *Score) setBar(f *facts) {
	s.Needed = Sure
	if risk := f.risk(); risk != "" {
		s.Ask(Surest, risk)
	} else if f.isHarmless() {
		s.Needed = SureIfHarmless
	} else if looseEnd := f.looseEnd(); looseEnd != "" {
		s.Ask(Surest, looseEnd)
	} else if f.needsMore() {
		s.Needed = SureIfShaky
		if f.needsMuchMore() && !f.isWholeStory() {
			s.Needed = Surer
		}
	}
	s.Ask(f.neededForGuess())
	if f.Wary {
		s.Needed = max(s.Needed, f.neededInScan())
	}
}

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

// looseEnd names a mark that most misreadings with a good score bear, or is empty.
func (f *facts) looseEnd() string {
	const loose, many = 0.1, 4
	d := f.drafts[0]
	switch {
	case f.sheet.Traits.Strays > 1 || f.unmatched() > loose || len(f.Sideless) > 0 && !f.picksPair():
		return "other figures among them are in no comparison"
	case f.sheetsAreFarApart():
		return "much other text parts the sides"
	case len(d.Sides) >= many && span(d) > 3 && !f.isCarefulSweep() && !hasLongRuns(d):
		return "so many sides, with figures so far apart, may be workloads"
	}
	return ""
}

// neededForGuess is the least score of a sure reading whose sides or baseline no plain words name.
func (f *facts) neededForGuess() (needed float64, because string) {
	l, d := f.lists[0], f.drafts[0]
	switch {
	case !f.mayBeBelied():
	case !l.areOpposed() && (d.Baseline > 0 && (len(l.whole) > 2 || l.high != vocab.Candidate) || l.wordyShare() > 0):
		return Surest, "no plain pair of words names the baseline and the change"
	case f.Basis == roles.ByOrder && (f.Wary || isTestable(d)):
		return Surest, "only their order says which side is the baseline"
	case f.Variant.Part || f.Variant.Joined:
		return Surer, "their names are pieced together from the labels"
	}
	return Reported, ""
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

// risk names what is often misread even where the labels name sides, or is empty.
func (f *facts) risk() string {
	lacksSide := slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return len(d.Sides) != len(f.drafts[0].Sides) })
	byHeadings := f.Variant.ID == roles.Headings
	leavesLike := byHeadings && slices.ContainsFunc(f.Sheets[:min(len(f.Sheets), draftSample)], func(s *roles.Sheet) bool {
		return len(s.Observations) == len(f.sheet.Observations) && !slices.Contains(f.Used, s)
	})
	switch {
	case leavesLike:
		return "like figures beside these belong to no side"
	case !f.lists[0].namesSides() && !f.isCarefulSweep() && slices.ContainsFunc(f.Keys, listsBuilds):
		return "the other labels look like a release and changes to it"
	case !f.sheet.Tool && lacksSide && f.Variant.ID != grid.Columns:
		return "some workloads lack a side"
	case f.sheet.Depth() > 0 && f.sheet.Document.Gist().Replies && !f.lists[0].areOpposed():
		return "the figures are quoted from another message, perhaps without what explains them"
	}
	return ""
}

// isWholeStory detects a sentence with one figure a side, where the prose has no like result that is left over.
func (f *facts) isWholeStory() bool {
	t := f.sheet.Traits
	return t.Wording != "" && t.Strays == 0 && !f.Wary && !isTestable(f.drafts[0])
}

// listsBuilds detects "v6.2" above "revert 442bf3a" and "short wait".
func listsBuilds(x *roles.Axis) bool {
	const most = 8
	if len(x.Values) < 2 || len(x.Values) > most || !vocab.HasLetter(x.Values[0]) {
		return false
	}
	return vocab.IsVersion(x.Values[0]) && slices.ContainsFunc(x.Values, func(label string) bool { return !vocab.IsVersion(label) })
}
