package score

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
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
	if f.lists[0].namesSides() || f.Variant.ID == grid.Sides {
		return false
	}
	labels := f.lists[0].phrases()
	return len(labels) > 1 && slices.ContainsFunc(f.sheet.Around().All, func(r *roles.Remark) bool {
		named := 0
		for _, label := range labels {
			if r.Kind == outline.Sentence && r.Uses(label) {
				named++
			}
		}
		return named > 1
	})
}

// phrases gives the labels that prose could be seen to use.
func (l labelList) phrases() []roles.Phrase {
	var all []roles.Phrase
	for _, label := range l.short {
		if len(label) > 1 && vocab.HasLetter(label) {
			all = append(all, roles.NewPhrase(label))
		}
	}
	return all
}

// labelsInProse is the share of the labels, none of which names a side, that the author's sentences use too.
func (f *facts) labelsInProse() float64 {
	if f.lists[0].namesSides() || f.Variant.ID == grid.Sides {
		return 0
	}
	used := 0.0
	for _, label := range f.lists[0].phrases() {
		used += is(slices.ContainsFunc(f.sheet.Around().All, func(r *roles.Remark) bool {
			return r.Kind == outline.Sentence && !slices.Contains(f.Headings, r.Passage) && r.Uses(label)
		}))
	}
	return used / float64(len(f.lists[0].short))
}

// areRatios detects small figures without a unit under a heading such as "Speedup".
func (f *facts) areRatios() bool {
	near := f.sheet.Around().Near
	p := f.drafts[0].First()
	return p.Metric.Unit == "" && f.drafts[0].Sides[0].Level() < 20 && !hasLongRuns(f.drafts[0]) && slices.ContainsFunc(near[:min(len(near), 2)], func(r *roles.Remark) bool {
		isLegend := strings.Contains(r.Label, strings.Join(f.lists[0].whole, "/"))
		return r.Kind != outline.Sentence && vocab.IsSurelyDerived(r.Label) && !isLegend || r.Leads && !f.lists[0].namesSides() && vocab.AnnouncesRatios(r.Words)
	})
}

func hasAssumedSpread(d *roles.Draft) bool {
	return d.First().Spread == found.Assumed && d.First().Sheet.Around().SpreadNamed() == vocab.NoStatistic
}

// hasRemoteDirection detects a direction from a word that may be about other figures.
func hasRemoteDirection(d *roles.Draft) bool {
	return d.Measure.Nearness == roles.Further && !d.Measure.Confirmed && d.Measure.Unit == "" || d.Measure.Nearness == roles.LeadIn && (d.Measure.FromWord || d.Measure.Unit == "" && !d.Measure.Stated) && hasUnnamedColumn(d) && !d.First().Sheet.Traits.Headed
}

func hasUnnamedColumn(d *roles.Draft) bool {
	return slices.ContainsFunc(d.First().Facets, func(f found.Facet) bool { return f.Axis == grid.Upper && f.Role == found.Workload })
}

// isPresentedTable detects a table of times or rates that the author offers as results, though no label names a side.
func (f *facts) isPresentedTable() bool {
	timed := slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return d.Measure.Nearness >= roles.LeadIn && isSpeed(d) })
	return timed && f.sheet.Traits.IsPlainTable() && f.Variant.ID != roles.Headings && f.namesNoSide() &&
		(f.near(2, vocab.AnnouncesResults) || f.near(3, vocab.MentionsBenchmark) || f.drafts[0].Measure.Nearness == roles.LeadIn && f.drafts[0].Measure.Unit != "")
}

// worsensByGuess detects a clear loss that nobody remarks on, where the direction is only that of a word or of an uncommon rate.
// People post a loss to complain of it, so the metric is more likely one that is better the other way.
func (f *facts) worsensByGuess() bool {
	const clearly = 1.05
	d := f.drafts[0]
	m := d.Measure
	near := f.sheet.Around().Near
	isHeaded := m.FromWord && len(near) > 0 && strings.Contains(strings.ToLower(near[0].Label), m.Name)
	isGuess := m.Unit == "" && m.Nearness < roles.Beside && !isHeaded || m.Quantity == bench.Rate && !vocab.IsCommonRate(m.Unit)
	// A time "until" something happens is as often better long.
	isGuess = isGuess || m.Quantity == bench.Time && len(near) > 0 && slices.Contains(vocab.Words(near[0].Label), "until")
	return isGuess && !m.Stated && !f.sheet.Tool && isTestable(d) && span(d) > clearly && f.Worsens() && !f.sheet.Document.Gist().Blames()
}

// isPresentedList is isPresentedTable for labelled lines right below "The results are:" or "Boot time:".
func (f *facts) isPresentedList() bool {
	d, near := f.drafts[0], f.sheet.Around().Near
	return f.sheet.Reader == grid.List && f.Variant.ID == grid.Rows && f.namesNoSide() && !strings.Contains(f.sheet.Document.Lines[f.sheet.Last].Text, "->") && isSpeed(d) && d.Measure.Nearness == roles.Beside &&
		slices.ContainsFunc(near[:min(len(near), 3)], func(r *roles.Remark) bool {
			return r.Leads && (vocab.AnnouncesResults(r.Words) || r == near[0] && vocab.NamesMeasure(r.Words))
		})
}

// isIncidental detects the rate that dd or xfs_io prints in the steps that reproduce a bug.
func (f *facts) isIncidental() bool {
	return (f.sheet.Reader == "dd" || f.sheet.Reader == "xfs_io") && f.sheet.Document.Gist().Sentences >= longText && !f.speaksOfSpeed()
}

// isMereData detects figures without a unit in a text that tells of no measuring.
func (f *facts) isMereData() bool {
	return !f.sheet.Tool && !slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return d.Measure.Unit != "" || d.Measure.Nearness >= roles.LeadIn }) && !f.speaksOfSpeed()
}

func (f *facts) speaksOfSpeed() bool {
	const reach = 40
	return f.near(reach, func(words []string) bool {
		return vocab.MentionsBenchmark(words) || vocab.ClaimOf(words) != 0 || vocab.SpeaksOfSpeed(words)
	})
}

// correctsValue detects single figures below "the driver reports the wrong power", in a text that speaks of no benchmark.
func (f *facts) correctsValue() bool {
	const reach = 6
	return !f.sheet.Tool && fewestFigures(f.drafts[0]) == 1 && !hasSpread(f.drafts[0]) && f.near(2, vocab.SpeaksOfWrongValue) && !f.near(reach, vocab.MentionsBenchmark)
}

// contradictsLegend detects a row whose percents count a rise as a loss, below "higher is better".
func (f *facts) contradictsLegend() bool {
	return f.sheet.Reader == "mmtests" && slices.ContainsFunc(f.drafts, (*roles.Draft).ContradictsLegend)
}
