package score

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Table is all the evidence that the reader weighs. Each row has a name, the weight that was set by
// judgement, the weight as fitted from there, the words for explain, and a measure, mostly from 0 to 1.
var Table = []Evidence{
	{"prior", -2.5, -2.3, "most figures in a text compare nothing", func(*facts) float64 { return 1 }},
	{"wary", -1.5, -1.5, "nothing marks the figures as a benchmark's, and nobody picked this text", func(f *facts) float64 {
		if !f.Wary {
			return 0
		}
		plain := slices.ContainsFunc(f.drafts, isSpeed) && !f.hasStandIns() && (f.lists[0].areOpposed() || f.near(2, vocab.MentionsBenchmark))
		return is(!plain)
	}},
	{"vouched", 3, 3.0, "a flag vouches for the figures", func(f *facts) float64 { return is(f.Vouched) }},
	{"no-prose", 2, 1.5, "the text is little but these figures", func(f *facts) float64 { return is(f.sheet.Document.Gist().Sentences == 0 && !f.Wary) }},
	{"outshone", -1.5, -1.1, "the text has a surer comparison of other sides", func(f *facts) float64 { return is(f.Outshone) }},
	{"benchmark-words", 0.7, 0.2, "the text nearby speaks of a benchmark", func(f *facts) float64 { return is(f.near(6, vocab.MentionsBenchmark)) }},
	{"setting-words", -1, -0.8, "the text that leads in speaks of settings", func(f *facts) float64 {
		return is(f.sheet.Traits.Wording == "" && (!f.lists[0].areOpposed() || isRound(f.drafts[0])) && slices.ContainsFunc(f.sheet.Around().Near[:min(2, len(f.sheet.Around().Near))], func(r *roles.Remark) bool {
			return vocab.SpeaksOfSettings(r.Words) && !slices.Contains(f.Headings, r.Passage)
		}))
	}},
	{"comparing-words", 0.7, 0.2, "the text nearby speaks of a comparison", func(f *facts) float64 { return is(f.near(3, vocab.SpeaksOfComparing) && !f.lists[0].namesSides()) }},
	{"leads-to-results", 0.7, 0.5, "the text that leads in announces results", func(f *facts) float64 { return is(f.near(2, vocab.AnnouncesResults) && !f.lists[0].namesSides()) }},

	{"opposed-sides", 4, 2.7, "the labels name a baseline and a change", ofLists(labelList.areOpposed)},
	{"one-side", 2.5, 1.9, "one label names a baseline or a change", ofLists(labelList.hasOneSide)},
	{"switch", 3, 1.9, "the labels turn one thing off and on", ofLists(labelList.areSwitched)},
	{"vector-code", 1, 1.0, "the labels set plain code against vector instructions", func(f *facts) float64 {
		return is(f.Variant.ID != roles.Headings && vocab.LeansOfCode(f.lists[0].whole) != nil)
	}},
	{"plain-first", 1, 0.6, "the first label names the lack of something", func(f *facts) float64 { return ofLists(labelList.startsPlain)(f) * is(f.namesNoSide()) }},
	{"extension", 1, 0.6, "one label adds to another", ofLists(labelList.oneExtendsAnother)},
	{"cumulative", 2, 2.0, "each further label adds something to the first", ofLists(labelList.areCumulative)},
	{"versions", 1.5, 0.8, "the labels are versions or commits", ofLabels(vocab.IsVersion)},
	{"releases", 0.7, 0.7, "an older release is timed against a newer one", func(f *facts) float64 {
		return is(f.Basis == roles.ByVersion && !f.lists[0].namesSides() && f.sheet.Traits.Wording == "" && f.drafts[0].Measure.Nearness == roles.Beside && isSpeed(f.drafts[0]))
	}},
	{"variant-header", 1.5, 1.8, "their header names builds or methods", func(f *facts) float64 { return is(vocab.NamesVariants(f.Variant.Name)) }},
	{"prose-compares", 1, 0.1, "the prose names these sides together", func(f *facts) float64 { return is(f.proseCompares()) }},
	{"labels-in-prose", 0.7, 0.5, "the prose uses these labels too", (*facts).labelsInProse},
	{"short-labels", 0.5, 0.0, "the labels are short names", func(f *facts) float64 {
		return is(!f.lists[0].namesSides() && !f.hasStandIns()) * ofLabels(func(label string) bool { return vocab.HasLetter(label) && !strings.Contains(label, " ") })(f)
	}},
	{"machine-labels", -1.5, -0.8, "the labels name machines or systems", func(f *facts) float64 {
		return ofTellingWords(vocab.NamesMachine)(f) * is(!f.lists[0].areOpposed() && !f.lists[0].areSwitched())
	}},
	{"pair-among-others", -1.5, -1.6, "two of the labels are a pair of their own", ofLists(labelList.pairAmongOthers)},
	{"prose-baseline", 1.5, 1.2, "the prose calls one of them the baseline", func(f *facts) float64 { return is(f.Basis == roles.ByProse && !f.lists[0].namesSides()) }},
	{"one-setting", 1, 1.0, "the headings give values of one setting", func(f *facts) float64 { return is(f.headingsSetOneThing()) }},
	{"careful-sweep", 1.5, 1.8, "one setting is varied, and each value is measured with care", func(f *facts) float64 { return is(f.isCarefulSweep()) }},
	{"sideless", -1, -0.6, "figures among them belong to no side", func(f *facts) float64 { return is(len(f.Sideless) > 0 && !f.picksPair()) }},
	{"tool-compares", 6, 4.6, "the tool itself compares these sides", func(f *facts) float64 { return is(f.toolCompares()) }},
	{"tool-lists", 1.5, 1.1, "the tool lists them as alternatives", func(f *facts) float64 {
		return is(f.sheet.Tool && f.Variant.Role == found.Open && f.Variant.ID != roles.Headings && !f.Variant.Part)
	}},
	{"two-commands", 1.5, 1.5, "the tool was given just these two commands to compare", func(f *facts) float64 { return is(f.racesTwoCommands()) }},
	{"tool-workloads", -1.5, -1.4, "the tool ran them as different workloads", func(f *facts) float64 {
		return is(f.sheet.Tool && f.Variant.Role == found.Workload && !f.Variant.Part && !f.lists[0].areOneTest() && !f.lists[0].namesSides())
	}},
	{"ordered", 2, 1.9, `an arrow, or "from" and "to", orders the sides`, ofSheets(func(t grid.Traits) bool { return t.Directed })},
	{"workload-labels", -1.5, -1.4, "the labels read like workloads", func(f *facts) float64 {
		return max(is(f.areWorkloads()), ofTellingWords(vocab.NamesOperation)(f)) * is(!f.lists[0].areOpposed() && !f.lists[0].areSwitched())
	}},
	{"sweep-labels", -1, -0.6, "the labels are values of a setting", func(f *facts) float64 {
		return ofLists(func(l labelList) bool { return vocab.AreSettings(l.short) && !vocab.IsVersion(l.short[0]) })(f) * is(f.Basis != roles.ByProse)
	}},
	{"quantity-labels", -3, -2.0, "the labels name different quantities", func(f *facts) float64 {
		return ofLabels(namesQuantity)(f) * is(!f.areKnownAsSides())
	}},
	{"stray-labels", -3, -1.9, "a label holds a figure, a ruler or half a bracket", ofLabels(stray)},
	{"device-labels", -2, -2.6, "the labels name devices, servers or processes", ofLists(func(l labelList) bool {
		return share(l.short, vocab.NamesDevice) > 0.5 || slices.ContainsFunc(l.short, vocab.NamesReplica)
	})},
	{"total-label", -2, -2.2, "one of the labels is a total of the others", ofLists(func(l labelList) bool {
		return slices.ContainsFunc(l.short, func(label string) bool { return strings.HasPrefix(strings.ToLower(label), "total") })
	})},
	{"wordy-labels", -1.5, -1.0, "the labels are pieces of prose", func(f *facts) float64 { return f.meanOverLists(labelList.wordyShare) }},
	{"many-sides", -1, -1.2, "there are many sides", func(f *facts) float64 {
		return min(2, math.Log2(float64(len(f.drafts[0].Sides))/2)/2) * is(!f.isCarefulSweep()) * (1 - is(f.startsAtBaseline())/2)
	}},
	{"uneven-sides", -1, -2.4, "the sides change from one workload to the next", (*facts).unevenSides},
	{"unnamed-sides", -2, -0.8, "nothing says which figure is of which side", func(f *facts) float64 { return is(f.Variant.Values[0] == grid.First && f.Variant.ID == grid.Sides) }},
	{"unnamed-columns", -1, -1.0, "nothing names the two columns", func(f *facts) float64 { return is(f.Unnamed) }},
	{"renamed-columns", -4, -4.0, "columns with headers of their own are taken for before and after", func(f *facts) float64 { return is(f.Unnamed && f.sheet.Traits.UnderHeader) }},
	{"implied-side", -1.5, -1.8, "one side has no name", func(f *facts) float64 { return is(f.Implied) }},
	{"sides-elsewhere", -4, -2.7, "other labels here name a baseline and a change", func(f *facts) float64 { return is((f.UnderSide || f.sidesElsewhere()) && !f.lists[0].areOpposed()) }},
	{"side-passed", -2, -2.0, "a heading that names the other side is passed over", func(f *facts) float64 { return is(f.passesOverSide()) }},
	{"sides-both-ways", -1, -1.9, "other labels here name a baseline and a change too", func(f *facts) float64 { return is(f.sidesElsewhere() && f.lists[0].areOpposed()) }},
	{"sides-twice", -2, -2.4, "several labels name a baseline, and several a change", ofLists(func(l labelList) bool {
		return l.baselines > 1 && l.changes > 1 && !l.startsAtOnlyBuild() && !l.startsWithExtension() && !l.variesChange()
	})},
	{"divisible", -1.5, -1.8, "each label holds a side and a workload", func(f *facts) float64 { return is(f.Divisible) }},
	{"crossed", -1.5, -1.6, "the labels vary in two ways at once", func(f *facts) float64 { return is(f.Crossed && f.sheet.Tool && f.lists[0].repeatsBaseline()) }},
	{"workloads-named", 1, 0.7, "the other labels read like workloads or settings", func(f *facts) float64 { return is(slices.ContainsFunc(f.Keys, readsAsWorkloads)) }},
	{"only-axis", 1, 0.2, "nothing else varies in the table", func(f *facts) float64 {
		return is(f.sheet.Traits.Headed && f.variesAlone())
	}},
	{"part-of-label", -0.3, -1.1, "the sides are only a part of the labels", func(f *facts) float64 { return is(f.Variant.Part || f.Variant.Joined) }},
	{"clean-part", 0.7, 0.7, "every workload has a line for the baseline and one for the change", func(f *facts) float64 { return is(f.pairsEveryLabel()) }},
	{"unknown-baseline", -0.5, -0.1, "only their order says which side is the baseline", func(f *facts) float64 { return is(f.Basis == roles.ByOrder) }},

	{"side-headings", 0.7, 0.1, "like figures stand under each heading", func(f *facts) float64 { return is(f.Variant.ID == roles.Headings) }},
	{"side-columns", 0.7, 0.7, "each side has a column", func(f *facts) float64 {
		return is(f.sheet.Traits.Headed && (f.Variant.ID == grid.Columns || f.Variant.ID == grid.Upper))
	}},
	{"parallel-headings", 1, 0.3, "the headings of the sides are worded alike", func(f *facts) float64 { return is(f.Twinned && !f.lists[0].namesSides() && !f.isCarefulSweep()) }},
	{"twin-passed", -1.5, -1.1, "a heading that is worded like that of one side is passed over", func(f *facts) float64 { return is(f.TwinPassed && !f.lists[0].areOpposed()) }},
	{"clipped-headings", -0.5, -0.6, "the names of the sides are taken out of sentences", func(f *facts) float64 { return is(f.Clipped) }},
	{"retold", 1, 1.0, "the second lead-in tells of a change, or of the same test run again", func(f *facts) float64 { return is(f.Retold) }},
	{"twin-lead-ins", 1, 1.0, "the sentences that lead in to the sides differ in a word or two", func(f *facts) float64 { return is(f.hasTwinLeadIns()) }},
	{"repeated-output", -0.5, -0.5, "only their order tells the sides' figures apart", func(f *facts) float64 { return is(f.Variant.ID == grid.Repeats) }},
	{"prose-headings", -1, -0.5, "only sentences name the sides", ofHeadings(isSentence)},
	{"command-headings", -0.5, -0.3, "only commands name the sides", ofHeadings(func(p *outline.Passage) bool { return p.Kind == outline.Command })},
	{"output-heading", -1.5, -1.4, "a side's heading comes again in the text, as a line of an output does", func(f *facts) float64 { return is(f.hasRecurringHeading()) }},
	{"unlike-headings", -1, -0.6, "the headings of the sides are set in unlike ways", func(f *facts) float64 { return is(f.headingsDiffer()) }},
	{"remote-heading", -1, -1.4, "prose stands between a side's heading and its figures", func(f *facts) float64 { return is(f.Remote) }},
	{"overreach", -3, -3.0, "a side's heading is given figures that have a heading of their own", func(f *facts) float64 { return is(f.Overreaches) }},
	{"skipped-heading", -2, -1.6, "like figures under a like heading are left out", func(f *facts) float64 { return is(f.Skips) }},
	{"even-sheets", 0.7, 0.3, "every figure under one heading has its like under the others", func(f *facts) float64 { return is(f.hasEvenSheets()) }},
	{"distant-sides", -1, -1.2, "much other text parts the sides", func(f *facts) float64 { return is(f.sheetsAreFarApart()) }},
	{"keyed-headings", -1, -1.3, "the headings look like lines of a pasted output", ofHeadings(func(p *outline.Passage) bool {
		return p.Kind == outline.Plain && strings.Contains(p.Text, ":  ")
	})},
	{"restated", -4, -3.2, "it only repeats figures that stand elsewhere", func(f *facts) float64 { return is(f.Restated) }},
	{"sides-again", 1.5, 0.7, "the text compares these sides elsewhere too", func(f *facts) float64 { return is(f.SidesAgain) }},
	{"beside-a-table", -1, -0.1, "it is one sentence beside surer results", func(f *facts) float64 { return is(f.Outshone && f.sheet.Traits.Wording != "") }},
	{"echoed", 1.5, 1.3, "another sentence gives such a result too", func(f *facts) float64 { return is(f.Echoed) }},
	{"in-sentence", -1, -1.1, "the figures stand in a sentence", ofSheets(func(t grid.Traits) bool { return t.Wording != "" })},
	{"recalled", 1, 0.7, "one sentence gives a figure, and a later one what became of it", ofSheets(func(t grid.Traits) bool { return t.Recalled })},
	{"twinned", 1.5, 1.6, "two clauses that are built alike give the figures", ofSheets(func(t grid.Traits) bool { return t.Twinned })},
	{"sided-clauses", 1, 1.3, "each figure's own clause names its side", func(f *facts) float64 {
		t := f.sheet.Traits
		return is(t.Wording != "" && !t.Directed && !t.Guessed && !t.Recalled && f.lists[0].areOpposed() && f.isSpeedInSentence())
	}},
	{"measured-change", 1, 0.8, "the sentence tells how a time, a rate or a cost has changed", func(f *facts) float64 { return is(f.tellsMeasuredChange()) }},
	{"as-told", 1.5, 1.5, "the change that the sentence tells of is a gain, or a loss of which it complains", (*facts).goesAsTold},
	{"only-results", 0.7, 0.8, "a time or a rate is said to change, and the text has no other results", func(f *facts) float64 { return is(f.isPlainChange()) }},
	{"counted-change", 1.5, 1.6, "the sentence tells how a size or a count has changed", func(f *facts) float64 { return is(f.tellsCountedChange()) }},
	{"setting-sentence", -1.5, -1.9, "the sentence changes a limit, an interval or the like", func(f *facts) float64 { return is(f.changesSetting()) }},
	{"supposed", -1, -0.8, "the sentence tells what might be", ofSheets(func(t grid.Traits) bool { return vocab.Supposes(vocab.Words(t.OwnClause())) })},
	{"idle-sentence", -1, -0.9, "the figures in the sentence are no times or rates", func(f *facts) float64 { return is(f.sheet.Traits.Wording != "" && !f.isSpeedInSentence()) }},
	{"range-words", -2.5, -1.7, "the sentence speaks of a range", ofSheets(func(t grid.Traits) bool { return vocab.SpeaksOfRange(vocab.Words(t.Wording)) })},
	{"change-verb", 1, 0.9, "the sentence speaks of a change", ofSheets(func(t grid.Traits) bool { return vocab.SpeaksOfChange(vocab.Words(t.Wording)) })},

	{"percents-hold", 2.5, 1.8, "the sides reproduce the changes that stand with the figures", func(f *facts) float64 {
		return is(f.Arithmetic.Held > f.Arithmetic.Failed) * min(1, float64(f.Arithmetic.Held+3)/6)
	}},
	{"percents-fail", -1, -1.5, "the sides do not give the changes that stand with the figures", func(f *facts) float64 { return is(f.Arithmetic.Failed > f.Arithmetic.Held) }},
	{"against-praise", -1, -1.4, "the text calls its change a gain, yet every figure gets worse", func(f *facts) float64 {
		return is(f.Basis != roles.ByWords && f.Basis != roles.ByPercents && !f.lists[0].areSwitched() && f.BeliesPraise())
	}},
	{"prose-percent", 1.5, 0.9, "the sides reproduce a change that the prose states", func(f *facts) float64 { return is(f.Arithmetic.InProse) }},
	{"near", 0.7, 0.6, "the figures of the sides are of one size", ofDrafts(func(d *roles.Draft) bool { return span(d) < 2 })},
	{"far", -1.5, -0.8, "the figures of the sides are very far apart", func(f *facts) float64 {
		return ofDrafts(func(d *roles.Draft) bool { return span(d) > 40 })(f) * is(!f.timesOpposedSides())
	}},
	{"contrast", 1, 0.3, "how the figures differ between sides, against how they differ between workloads", (*facts).contrast},
	{"recurring", 0.7, 0.2, "the same sides recur for several workloads", func(f *facts) float64 { return is(len(f.drafts) >= 2*len(f.lists)) }},
	{"equal", -2, -2.9, "the sides have equal figures", func(f *facts) float64 {
		return math.Pow(ofDrafts(func(d *roles.Draft) bool { return span(d) == 1 && !hasSeries(d) })(f), 2)
	}},
	{"round", -1.5, -1.7, "the figures are round, as settings are", func(f *facts) float64 {
		return ofDrafts(isRound)(f) * is(!f.isSpeedInSentence() && !f.timesOpposedSides()) * (1 - is(f.isPresentedTable())/2)
	}},
	{"round-in-sentence", -1, -1.4, "the times or rates in the sentence are round", func(f *facts) float64 {
		return ofDrafts(isRound)(f) * is(f.isSpeedInSentence()) * (1 - is(f.tellsMeasuredChange() || f.lists[0].areOpposed() && !f.hasStandIns() && !f.sheet.Traits.Recalled && span(f.drafts[0]) < 10)/2)
	}},
	{"fractions", 0.5, 0.2, "the figures have fractions", ofDrafts(func(d *roles.Draft) bool { return d.First().Step < 1 })},
	{"runs", 3, 1.7, "each side has a series of like runs", ofDrafts(hasSeries)},
	{"two-series", 0.5, 0.5, "two labels each have a line of steady runs", func(f *facts) float64 { return is(f.hasTwoSteadySeries()) }},
	{"long-runs", 1.5, 0.7, "the series are long", ofDrafts(hasLongRuns)},
	{"spreads", 1, 0.4, "each side has a mean and a spread", ofDrafts(hasSpread)},
	{"assumed-spread", -0.5, -0.3, "the text does not say what its spread is", ofDrafts(hasAssumedSpread)},
	{"thin-runs", -0.7, -1.3, "two figures are taken for runs with no word that they are", ofDrafts(hasThinRuns)},
	{"scattered-runs", -2.5, -3.5, "figures that are taken for runs are far apart", ofDrafts(hasScatteredRuns)},
	{"parallel-runs", -3, -3.4, "figures that are taken for runs rise and fall alike on both sides", ofDrafts(hasParallelRuns)},
	{"constant-runs", -4, -4.0, "figures that are taken for runs are all one number", ofDrafts(hasConstantRuns)},
	{"counting-runs", -6, -6.0, "figures that are taken for runs are only the numbers of their rows", ofDrafts(hasCountingRuns)},
	{"buckets", -3.5, -3.5, "the rows are the buckets of a histogram", func(f *facts) float64 { return is(slices.ContainsFunc(f.Keys, areBuckets) || areBuckets(f.Variant)) }},
	{"zero", -1, -1.1, "a side's figure is zero", ofDrafts(hasZero)},
	{"lopsided", -2, -1.9, "one side has runs and another a single figure", ofDrafts(isLopsided)},
	{"unmatched", -2.5, -2.5, "figures in these lines are in no comparison", (*facts).unmatched},
	{"lone", -0.5, -0.9, "a workload has figures for one side only", func(f *facts) float64 {
		return is(slices.ContainsFunc(f.Lone, func(d *roles.Draft) bool { return !f.isAside(d) }) && !f.sheet.Tool && !f.picksPair())
	}},
	{"unused-like", -1, -2.1, "like figures elsewhere are in no comparison", func(f *facts) float64 { return 1 - float64(len(f.Used))/float64(len(f.Sheets)) }},
	{"partial", -0.5, -1.5, "like figures beside these make no comparison with them", func(f *facts) float64 { return is(f.Partial) }},
	{"runs-dropped", -3, -3.5, "a series of like runs is in no comparison", func(f *facts) float64 { return is(f.dropsRuns()) }},
	{"loosened", -1.5, -0.8, "the sides meet only under unlike labels", func(f *facts) float64 { return is(f.Loosened) }},

	{"headed", 0.7, 0.6, "a header names the columns", ofSheets(func(t grid.Traits) bool { return t.Headed })},
	{"table-of-speeds", 1, 0.7, "the text presents a table of times or rates", func(f *facts) float64 { return is(f.isPresentedTable()) }},
	{"list-of-speeds", 0.7, 0.3, "the text presents a list of times or rates", func(f *facts) float64 { return is(f.isPresentedList()) }},
	{"names-ignored", -1.5, -1.5, "columns are only numbered, though a header names them", func(f *facts) float64 {
		return is(f.sheet.Traits.UnderHeader && hasUnnamedColumn(f.drafts[0]))
	}},
	{"header-ignored", -2.5, -0.7, "a header above the figures is passed over", ofSheets(func(t grid.Traits) bool { return t.UnderHeader })},
	{"columns-as-runs", -3, -3.1, "columns with headers of their own are taken for runs", func(f *facts) float64 {
		return is(f.sheet.Traits.UnderHeader && (len(f.drafts[0].First().Runs) > 1 || joinsTables(f.drafts[0].Sides[0])))
	}},
	{"ragged", -1, -1.3, "the cells fit their columns or their header only roughly", ofSheets(func(t grid.Traits) bool { return t.Wording == "" && (t.Guessed || t.Ragged > 0) })},
	{"guessed-order", -1, -1.6, "the sentence does not say which figure is the earlier", ofSheets(func(t grid.Traits) bool { return t.Wording != "" && t.Guessed })},
	{"odd-labels", -3, -1.9, "figures that look measured are taken for labels", ofSheets(func(t grid.Traits) bool { return t.OddHeader || t.OddStub })},
	{"odd-body", -3, -2.5, "numbers that look like labels are taken for results", ofSheets(func(t grid.Traits) bool { return t.OddBody })},
	{"listing", -3, -2.7, "the header is that of a listing", func(f *facts) float64 {
		return ofSheets(func(t grid.Traits) bool { return t.Listing })(f) * is(f.Variant.ID != grid.Columns || !f.lists[0].areOpposed())
	}},
	{"one-sample", -2, -2.0, "the sides are printed together, on each line of a running log", func(f *facts) float64 {
		return is(f.sheet.Traits.Sampled && f.sheet.Reader == grid.List && f.Variant.ID == grid.Columns && !f.lists[0].namesSides())
	}},
	{"logged", -1, -0.6, "the figures stand in a system's log", func(f *facts) float64 { return is(f.isLogged()) }},

	{"tool", 1, 0.5, "a known benchmark tool printed the figures", func(f *facts) float64 { return is(f.sheet.Tool) }},
	{"incidental", -3, -3.0, "the tool mostly serves to make a file, and the text speaks of no speed", func(f *facts) float64 { return is(f.isIncidental()) }},
	{"speed-unit", 1.5, 1.4, "the figures are times or rates", func(f *facts) float64 {
		return is(slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return d.Measure.Nearness == roles.Beside && isSpeed(d) }))
	}},
	{"speed-nearby", 1, 0.2, "the text says that the figures are times or rates", ofDrafts(func(d *roles.Draft) bool {
		return d.Measure.Nearness == roles.LeadIn || d.Measure.Nearness == roles.Further
	})},
	{"far-direction", -0.5, -1.5, "only prose further off says which way is better", ofDrafts(func(d *roles.Draft) bool { return d.Measure.Nearness == roles.Further && !d.Measure.Confirmed })},
	{"ratios", -3, -3.1, "the text calls the figures ratios", func(f *facts) float64 { return is(f.areRatios()) }},
	{"settings", -3, -3.0, "the rows are settings, and no results", ofDrafts(isSetting)},
	{"believed-direction", -1, 0.0, "only the author's praise says which way is better", ofDrafts(func(d *roles.Draft) bool { return d.Measure.Nearness == roles.Believed })},
	{"no-metric", -0.5, -0.7, "nothing says what the figures measure", ofDrafts(func(d *roles.Draft) bool { return d.Measure.Nearness == roles.Unsaid && d.Measure.Unit == "" })},
	{"shares", -0.5, -1.1, "the figures are percents", func(f *facts) float64 {
		return ofDrafts(func(d *roles.Draft) bool { return d.Measure.Unit == "%" })(f) * is(!f.isSpeedInSentence())
	}},
	{"sizes", -1, -0.6, "the figures are sizes", ofDrafts(func(d *roles.Draft) bool { return d.Measure.Quantity == bench.Size })},
}

// doubts keep a reading from being sure, whatever its score, since part of what it says is a guess.
var doubts = []Evidence{
	{Says: "so many sides are more likely workloads", measure: func(f *facts) float64 { return is(!f.sheet.Tool && len(f.drafts[0].Sides) > sideSample) }},
	{Says: "the sides change from one workload to the next", measure: func(f *facts) float64 { return is(f.unevenSides() > 0) }},
	{Says: "one side has runs and another a single figure", measure: func(f *facts) float64 {
		return is(!f.sheet.Tool && slices.ContainsFunc(f.drafts, isLopsided))
	}},
	{Says: "the text leaves a side without a name", measure: func(f *facts) float64 {
		return is(f.Implied && (len(f.Variant.Values) > 2 || len(f.Passed) > 0 && len(f.Sheets) > 2 || f.Remote || len(f.Used) < len(f.Sheets)))
	}},
	{Says: "only scraps of sentences name the several sides", measure: func(f *facts) float64 {
		return is(f.Clipped && len(f.Variant.Values) > 2 && share(f.Headings, isSentence) == 1)
	}},
	{Says: "only the course of the story says that the second figures follow a change", measure: func(f *facts) float64 { return is(f.Retold && f.lists[0].whole[1] == grid.After) }},
	{Says: "a label holds a result of its own", measure: func(f *facts) float64 { return is(f.labelsHoldResults()) }},
	{Says: "the names of the sides may stand below their figures", measure: func(f *facts) float64 { return is(f.endsInSideName()) }},
	{Says: "two sides have the same name", measure: func(f *facts) float64 { return is(f.sheet.Tool && strings.HasSuffix(f.lists[0].whole[1], " #2")) }},
	{Says: "the rows are the buckets of a histogram", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.Keys, areBuckets)) }},
	{Says: "all the figures are zero", measure: func(f *facts) float64 { return is(!slices.ContainsFunc(f.drafts, hasNonZero)) }},
	{Says: "like figures beside these are left out", measure: func(f *facts) float64 {
		return is(f.Partial || f.leavesSheetOut() || f.Skips && f.Headings[0].IsNumbered())
	}},
	{Says: "the workloads have a label that names a side too", measure: func(f *facts) float64 { return is(f.sideAmongWorkloads()) }},
	{Says: "the labels vary in two ways at once", measure: func(f *facts) float64 { return is(f.Crossed || f.sheet.Tool && f.lists[0].repeatsBaseline()) }},
	{Says: "headings that are taken for workloads may be further sides", measure: func(f *facts) float64 { return is(f.SidesAsWorkloads) }},
	{Says: "the headings of the sides may not be of one rank", measure: func(f *facts) float64 { return is(f.MixesRanks) }},
	{Says: "the column that labels the sides has the name of a side above it, so it may hold results", measure: func(f *facts) float64 { return is(f.labelsMayBeResults()) }},
	{Says: "several labels name the baseline, each with a workload", measure: func(f *facts) float64 { return is(f.lists[0].splitsBaseline()) }},
	{Says: "the text praises the change, yet by the words around its bare figures most get worse", measure: func(f *facts) float64 { return is(f.GuessesLosses()) }},
	{Says: "a heading among those of the sides names none", measure: func(f *facts) float64 { return is(f.hasOddHeading()) }},
	{Says: "only the author's praise says which figure is the earlier", measure: func(f *facts) float64 { return is(f.Basis == roles.ByPraise) }},
	{Says: "one pair of figures is about a thousand or a million times apart, as if a unit were lost", measure: func(f *facts) float64 { return is(f.losesUnit() || f.lacksScale()) }},
	{Says: "one side may be in bits and the other in bytes", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.drafts, mixesBitsAndBytes)) }},
	{Says: "the figures are far apart and have unlike words after them, which may be units", measure: func(f *facts) float64 { return is(f.hasUnknownUnits()) }},
	{Says: "the rows are rates of events, of which more need not be better", measure: func(f *facts) float64 { return is(f.ratesEvents()) }},
	{Says: "by its unit the change in the sentence is for the worse, yet the sentence does not complain", measure: func(f *facts) float64 { return is(f.worsensUnremarked()) }},
	{Says: "the sentence tells what happens without the change, so its later figure may be the baseline's", measure: func(f *facts) float64 {
		return is(f.mayRunBackwards())
	}},
	{Says: "the change would be a fortyfold loss, so one side may have stopped early", measure: func(f *facts) float64 {
		return is(f.sheet.Reader == "time" && span(f.drafts[0]) > 40 && f.Worsens())
	}},
	{Says: "the figures in the sentence may be times of day", measure: func(f *facts) float64 { return is(f.mayTellTimesOfDay()) }},
	{Says: "the sides are the two directions of one link", measure: func(f *facts) float64 { return is(f.areDirections()) }},
	{Says: "a minimum or a maximum would be held against a mean", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.drafts, mixesStatistics)) }},
	{Says: "the text above each side names another unit", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.drafts, (*roles.Draft).HasUnlikeUnits)) }},
	{Says: "a figure of one side is below zero, so it may be a change and no result", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.drafts, changesSign)) }},
	{Says: "the lead-in names a metric and a benchmark that are better in opposite ways", measure: func(f *facts) float64 { return is(f.namesBothWays()) }},
	{Says: "the text says which way is better, and the tool's own signs say the other", measure: func(f *facts) float64 { return is(f.contradictsLegend()) }},
	{Says: "a heading that is worded like one side's is passed over", measure: func(f *facts) float64 {
		return is(f.TwinPassed && !f.Twinned && !f.lists[0].areOpposed())
	}},
	{Says: "every arrow starts at the same figure, as the size of one input would", measure: func(f *facts) float64 { return is(f.startsAtOneFigure()) }},
	{Says: "a label names a time where the unit is a rate, so it may be that of other figures", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.drafts, callsRateLatency)) }},
	{Says: "the sides copied unlike amounts", measure: func(f *facts) float64 { return is(f.copiesUnlikeAmounts()) }},
	{Says: "the sides did unlike amounts of work in these times", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.drafts, (*roles.Draft).DoesUnlikeWork)) }},
	{Says: "a column with no name holds one round figure throughout, as the length of a run does", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.drafts, isFixed)) }},
	{Says: "one side's spread is a tiny part of the other's, as if a percent sign were lost", measure: func(f *facts) float64 {
		return is(!f.sheet.Tool && slices.ContainsFunc(f.drafts, losesPercentSign))
	}},
	{Says: "the command only sleeps, or was interrupted", measure: func(f *facts) float64 { return is(f.timesSleep()) }},
	{Says: "only their order tells the sides' figures apart", measure: func(f *facts) float64 { return is(f.Variant.ID == grid.Repeats) }},
	{Says: "only long commands or sentences name the sides", measure: func(f *facts) float64 { return is(f.hasOnlyLongLabels()) }},
	{Says: "two figures are taken for runs with no word that they are", measure: func(f *facts) float64 {
		return is(f.guessesTwoRuns())
	}},
	{Says: "two figures that are taken for runs are far apart", measure: func(f *facts) float64 {
		return is(slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return hasThinRuns(d) && hasScatteredRuns(d) }))
	}},
	{Says: "on every side the first run is far from the others, as a warm-up or another phase would be", measure: ofDrafts(startsApart)},
	{Says: "the text tells of a value that was wrong, so the figures may be no results", measure: func(f *facts) float64 { return is(f.correctsValue()) }},
	{Says: "outputs that are taken for runs are tenfold apart", measure: func(f *facts) float64 {
		return is(f.sheet.Tool && !f.lists[0].areOpposed() && slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return !d.Measure.Secondary && hasRunsApart(d, 10) }))
	}},
	{Says: "a label holds a figure, a ruler or half a bracket", measure: func(f *facts) float64 {
		return is(!f.sheet.Tool && slices.ContainsFunc(f.lists, func(l labelList) bool { return !l.areOpposed() && slices.ContainsFunc(l.short, stray) }))
	}},
	{Says: "two of the labels are a pair of their own", measure: func(f *facts) float64 { return is(slices.ContainsFunc(f.lists, labelList.pairAmongOthers)) }},
	{Says: "the change may belong with the like figures above it, which are left out", measure: func(f *facts) float64 { return is(f.pairsAcrossTurns()) }},
	{Says: "only the author's praise says which way is better", measure: ofDrafts(func(d *roles.Draft) bool {
		return d.Measure.Nearness == roles.Believed && (hasSeries(d) || hasSpread(d))
	})},
	{Says: "the baseline stands last, and no word of its own names it", measure: func(f *facts) float64 {
		return is(f.Variant.ID == roles.Headings && f.Basis == roles.ByContrast && f.drafts[0].Baseline > 0 && f.lists[0].hasOneSide() && len(vocab.Words(f.lists[0].whole[0])) > 3)
	}},
	{Says: "only its place makes one of several sides the baseline", measure: func(f *facts) float64 {
		return is(f.Basis == roles.ByOrder && len(f.drafts[0].Sides) > 2 && f.mayBeBelied())
	}},
	{Says: "several commands were timed one by one, and may be unlike jobs", measure: func(f *facts) float64 { return is(f.timesSeveralJobs()) }},
	{Says: "the header names another side, which has no figures", measure: func(f *facts) float64 { return is(f.headerLosesSide()) }},
	{Says: "the line above the figures may be a title, and they its runs", measure: ofSheets(func(t grid.Traits) bool { return t.Headed && t.MayBeTitle })},
	{Says: "nothing names the two columns", measure: func(f *facts) float64 { return is(f.Unnamed) }},
	{Says: "the change may as well be to turn the thing off, since it stands first", measure: func(f *facts) float64 { return is(f.turnsOffLast()) }},
	{Says: "later sentences are taken for further steps of one change", measure: ofSheets(func(t grid.Traits) bool { return t.Stepwise })},
	{Says: "nothing but their unit joins the figures of two sentences", measure: ofSheets(func(t grid.Traits) bool { return t.Recalled })},
	{Says: "the sentence does not say which figure is the earlier", measure: ofSheets(func(t grid.Traits) bool { return t.Wording != "" && t.Guessed })},
	{Says: "only prose further off says which way is better", measure: ofDrafts(hasRemoteDirection)},
	{Says: "by a word in the prose every figure gets worse, yet the text tells of a gain", measure: func(f *facts) float64 {
		return is(f.drafts[0].Measure.FromWord && f.drafts[0].Measure.Unit == "" && f.BeliesPraise())
	}},
	{Says: "by the direction that is taken every figure gets worse, yet the text tells of no loss", measure: func(f *facts) float64 { return is(f.worsensByGuess()) }},
	{Says: "three figures that are taken for runs look like an interval and its middle", measure: ofDrafts(areIntervals)},
	{Says: "the first or last figure of each side is the mean of the others, so it may be no run", measure: ofDrafts(holdsOwnMean)},
	{Says: "on every line the least or greatest figure has the same place, as a minimum, a maximum or another case would", measure: func(f *facts) float64 { return is(f.keepsPlaces()) }},
	{Says: "the runs of one side jump where other lines part them, so they may be of two things", measure: ofDrafts(func(d *roles.Draft) bool { return slices.ContainsFunc(sidesOf(d), fallsInTwoGroups) })},
	{Says: "each side has one figure more than the text gives runs", measure: func(f *facts) float64 { return is(f.hasFigureTooMany()) }},
	{Says: "the text lists as many cases as there are figures that are taken for runs", measure: func(f *facts) float64 { return is(f.runsMayBeCases()) }},
	{Says: "each figure that is taken for a run has a name of its own, as a case would", measure: ofDrafts(hasNamedRuns)},
	{Says: "figures that are taken for runs climb or sink on both sides, as the steps of one run do", measure: ofDrafts(hasSteadyDrift)},
	{Says: "figures that are taken for runs rise and fall alike on both sides, as different cases would", measure: ofDrafts(hasParallelRuns)},
}
