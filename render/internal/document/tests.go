package document

import (
	"slices"

	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// testTables give the statistics behind the verdicts. The adjusted p follows the test that decides.
func testTables(pairs []pair, names shortNames, settings verdict.Settings) []Table {
	label := pairLabels(pairs, names)
	pairs = slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return p.Welch == nil && p.MannWhitney == nil })
	if len(pairs) == 0 {
		return nil
	}
	level := words.Level(settings.Alpha)
	means := append([]column[pair]{label, figures("change", change)}, intervals(pairs, level)...)
	means = append(means, figures(words.TTestName(settings), func(p pair) string {
		return words.Or(p.Welch, func(t verdict.TTest) string { return words.P(t.P) })
	}))
	ranks := figures(words.RankTestName(settings), func(p pair) string {
		return words.Or(p.MannWhitney, func(t verdict.RankTest) string { return words.P(t.P) })
	})
	adjusts := slices.ContainsFunc(pairs, func(p pair) bool { return p.Evidence != nil && p.PAdjusted != nil && *p.PAdjusted != p.Evidence.P })
	adjusted := figures("adjusted", func(p pair) string {
		if len(pairs) == 1 || !adjusts {
			return ""
		}
		return words.Or(p.PAdjusted, words.P)
	})
	if !slices.ContainsFunc(pairs, func(p pair) bool { return p.Shift != nil }) {
		return []Table{tabulate(pairs, append(means, adjusted, ranks)...).lifted()}
	}
	shift := figures("shift", func(p pair) string {
		return words.Or(p.Shift, func(s verdict.Shift) string { return words.Change(s.Change) })
	})
	shiftInterval := figures(level+" interval", func(p pair) string {
		return words.Or(p.Shift, func(s verdict.Shift) string { return words.Or(s.Interval, words.Interval) })
	})
	return []Table{tabulate(pairs, label, shift, shiftInterval, ranks, adjusted).lifted(), tabulate(pairs, means...).lifted()}
}

// change falls back on the plain difference where the baseline allows no ratio.
func change(p pair) string {
	if p.Change != nil || p.Difference == nil {
		return words.Or(p.Change, words.Change)
	}
	if *p.Difference > 0 {
		return "+" + words.Number(*p.Difference)
	}
	return words.Number(*p.Difference)
}

// intervals gives the bootstrap's interval, and Fieller's too unless every pair has the first.
func intervals(pairs []pair, level string) []column[pair] {
	bootstrap := figures("bootstrap "+level, func(p pair) string {
		return words.Or(p.Bootstrap, func(b verdict.Bootstrap) string { return words.Interval(b.Interval) })
	})
	if !slices.ContainsFunc(pairs, func(p pair) bool { return p.Bootstrap == nil && p.Interval != nil }) {
		return []column[pair]{bootstrap}
	}
	return []column[pair]{figures(level+" interval", func(p pair) string { return words.Or(p.Interval, words.Interval) }), bootstrap}
}
