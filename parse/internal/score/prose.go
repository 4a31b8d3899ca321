package score

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// near reports whether the words of the text close by pass a test.
func (f *facts) near(reach int, holds func(words []string) bool) bool {
	c := f.sheet.Around()
	test := func(r *roles.Remark) bool { return holds(r.Words) }
	return slices.ContainsFunc(c.All[:min(len(c.All), reach)], test) || slices.ContainsFunc(c.After[:min(len(c.After), 1)], test)
}

// proseCompares reports whether a sentence close by names two of the sides.
func (f *facts) proseCompares() bool {
	labels := f.lists[0].short
	return !f.lists[0].namesSides() && f.Variant.ID != grid.Sides && slices.ContainsFunc(f.sheet.Around().All, func(r *roles.Remark) bool {
		named := 0
		for _, label := range labels {
			if r.Kind == outline.Sentence && len(label) > 1 && vocab.HasLetter(label) && r.Mentions(label) {
				named++
			}
		}
		return named > 1
	})
}

// labelsInProse is the share of the labels, none of which names a side, that the author's sentences use too.
func (f *facts) labelsInProse() float64 {
	if f.lists[0].namesSides() || f.Variant.ID == grid.Sides {
		return 0
	}
	return share(f.lists[0].short, func(label string) bool {
		return len(label) > 1 && vocab.HasLetter(label) && slices.ContainsFunc(f.sheet.Around().All, func(r *roles.Remark) bool {
			return r.Kind == outline.Sentence && !slices.Contains(f.Headings, r.Passage) && r.Mentions(label)
		})
	})
}

// areRatios detects small figures without a unit under a heading such as "Speedup".
func (f *facts) areRatios() bool {
	near := f.sheet.Around().Near
	p := f.drafts[0].First()
	return p.Metric.Unit == "" && f.drafts[0].Sides[0].Level() < 20 && slices.ContainsFunc(near[:min(len(near), 2)], func(r *roles.Remark) bool {
		return r.Kind != outline.Sentence && vocab.IsSurelyDerived(r.Label)
	})
}

func hasAssumedSpread(d *roles.Draft) bool {
	return d.First().Spread == found.Assumed && d.First().Sheet.Around().SpreadNamed() == vocab.NoStatistic
}

// hasUnsaidSpread detects a "±" that nothing explains, not even a count of runs.
func hasUnsaidSpread(d *roles.Draft) bool {
	if !hasAssumedSpread(d) {
		return false
	}
	runs, _ := d.First().Sheet.Around().RunCount()
	return runs == 0
}

// isSpeedInSentence detects a time or a rate in a sentence, or a change of something that is watched as closely.
func (f *facts) isSpeedInSentence() bool {
	traits, d := f.sheet.Traits, f.drafts[0]
	named := traits.Directed && vocab.NamesGauge(vocab.Words(traits.Wording)) || d.Measure.Unit == "%" && !traits.Directed && f.lists[0].areOpposed() && !traits.Guessed
	return traits.Wording != "" && (d.Measure.Nearness == roles.Beside && isSpeed(d) || named)
}

// hasRemoteDirection detects a direction from a word that may be about other figures.
func hasRemoteDirection(d *roles.Draft) bool {
	unnamed := slices.ContainsFunc(d.First().Facets, func(f found.Facet) bool { return f.Axis == grid.Upper && f.Role == found.Workload })
	return d.Measure.Nearness == roles.Further && !d.Measure.Confirmed && d.Measure.Unit == "" || d.Measure.Nearness == roles.LeadIn && d.Measure.FromWord && unnamed && !d.First().Sheet.Traits.Headed
}
