package document

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// workloadTable shows a family with a row for each workload. One candidate leaves room
// for its verdicts in words; several get a column each.
func (f family) workloadTable(names shortNames) (Table, []string) {
	pairs, labels, format := f.pairs(), labelsOf(f.Experiments), meanFormat(f.Experiments...)
	formatOf := func(pair) func(float64) string { return format }
	if f.mixesUnits() {
		formatOf = meanOfPair
	}
	var table Table
	var captions []string
	if baseline, candidate := sides(pairs); (len(pairs) == 0 || baseline != "" && candidate == "") && f.fills(labels) {
		signs, keys := legend(pairs, names, f.verdicts().Untested)
		table, captions = f.grid(labels, names, signs, format), append(captions, keys...)
	} else {
		table = pairTable(pairs, names, f.verdicts(), formatOf, f.mixesUnits())
		if first := f.Experiments[0]; pooled(first) {
			captions = append(captions, words.Clean("The baseline pools "+first.Baseline+"."))
		}
		captions = append(captions, f.uncompared()...)
	}
	if spread := f.spread(); spread != "" {
		captions = append(captions, spread)
	}
	return table, captions
}

// fills reports whether a grid of workloads by variants would be at least half full.
func (f family) fills(variants []string) bool {
	cells := 0
	for _, x := range f.Experiments {
		cells += len(x.Series)
	}
	return 2*cells >= len(variants)*len(f.Experiments)
}

var marks = []struct {
	outcome       verdict.Outcome
	sign, meaning string
}{
	{verdict.Significant, "*", "significant"},
	{verdict.Fragile, "!", "fragile"},
	{verdict.Equivalent, "=", "no significant change"},
	{verdict.Inconclusive, "?", "inconclusive"},
	{verdict.Untestable, "u", "untestable"},
	{content.Doubtful, "d", "doubtful"},
}

// gridRow is a workload with its cells by label.
type gridRow struct {
	experiment *verdict.Experiment
	cells      map[string]Cell
}

func (f family) grid(variants []string, names shortNames, signs map[verdict.Outcome]string, format func(float64) string) Table {
	rows := make([]gridRow, len(f.Experiments))
	for i, x := range f.Experiments {
		rows[i] = gridRow{x, map[string]Cell{}}
		comparisons := byCandidate(x)
		for _, series := range x.Series {
			entry := cell(words.Or(series.Mean, format))
			if c := comparisons[series.Label]; c != nil {
				entry = Cell{Parts: append(entry.Parts, words.Or(c.Change, words.Change), signs[c.Outcome]), Tone: toneOf(c.Outcome, c.Effect)}
			}
			rows[i].cells[series.Label] = entry
		}
	}
	columns := []column[gridRow]{{"", Labels, func(row gridRow) Cell { return cell(f.Workload(row.experiment)) }}}
	if f.mixesUnits() {
		columns = append(columns, figures("unit", func(row gridRow) string { return plainUnit(row.experiment) }))
	}
	for _, label := range variants {
		columns = append(columns, column[gridRow]{names.short(label), Figures, func(row gridRow) Cell {
			if entry, ok := row.cells[label]; ok {
				return entry
			}
			return cell(words.Unknown)
		}})
	}
	return tabulate(rows, columns...).lifted()
}

// legend returns the sign for each outcome in a grid, and the captions that explain them.
func legend(pairs []pair, names shortNames, untested bool) (signs map[verdict.Outcome]string, captions []string) {
	if len(pairs) == 0 {
		return nil, nil
	}
	against := words.Clean("Changes are against " + names.short(pairs[0].Baseline) + ".")
	if untested || words.Shared(pairs, func(p pair) verdict.Outcome { return p.Outcome }) == content.Doubtful {
		return nil, []string{against}
	}
	signs = map[verdict.Outcome]string{}
	var keys []string
	for _, mark := range marks {
		if slices.ContainsFunc(pairs, func(p pair) bool { return p.Outcome == mark.outcome }) {
			signs[mark.outcome] = mark.sign
			keys = append(keys, "("+mark.sign+") "+mark.meaning)
		}
	}
	return signs, []string{against, strings.Join(keys, ", ")}
}

// uncompared names the members that a table of comparisons has no row for.
func (f family) uncompared() []string {
	var names []string
	for _, x := range f.Experiments {
		if len(x.Comparisons) == 0 {
			names = append(names, f.Workload(x))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []string{words.Clean("Nothing to compare with: " + strings.Join(names, ", ") + ".")}
}

// spread gives the range of the run counts and standard deviations behind the means.
func (f family) spread() string {
	fewest, most, partly := math.MaxInt, 0, false
	lowest, highest := math.Inf(1), -1.0
	for _, x := range f.Experiments {
		for _, s := range x.Series {
			if partly = partly || s.N == 0; s.N > 0 {
				fewest, most = min(fewest, s.N), max(most, s.N)
			}
			if s.SD != nil && s.Mean != nil && *s.Mean > 0 {
				lowest, highest = min(lowest, *s.SD / *s.Mean), max(highest, *s.SD / *s.Mean)
			}
		}
	}
	var runs, sd string
	if most > 1 {
		if runs = span(strconv.Itoa(fewest), strconv.Itoa(most)) + " runs"; partly {
			runs += " (where given)"
		}
	}
	if highest >= 0 {
		sd = "an sd of " + span(words.Percent(lowest), words.Percent(highest))
	}
	if runs+sd == "" {
		return ""
	}
	return "Each figure has " + words.Joined(" and ", runs, sd) + "."
}

func span(low, high string) string {
	if low == high {
		return low
	}
	return low + " to " + high
}
