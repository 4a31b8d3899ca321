package content

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// FewestPlotted is the fewest runs that show a shape.
const FewestPlotted = 5

// sort tells main metrics from side metrics, and puts sure readings before doubtful ones.
// Side metrics that were picked out on their own count as main.
func (r *Report) sort(families []Family) {
	hasMain := slices.ContainsFunc(families, func(f Family) bool { return !f.Experiments[0].Secondary })
	var groups [][]Family
	places := map[string]int{}
	for _, f := range families {
		if !hasMain || !f.Experiments[0].Secondary {
			r.Main = append(r.Main, f)
			continue
		}
		if _, seen := places[f.Group]; !seen {
			places[f.Group], groups = len(groups), append(groups, nil)
		}
		groups[places[f.Group]] = append(groups[places[f.Group]], f)
	}
	main := map[string][]Family{}
	for _, f := range r.Main {
		main[f.Group] = append(main[f.Group], f)
	}
	for _, side := range groups {
		r.Side = append(r.Side, newSide(side, main[side[0].Group], len(main) > 1))
	}
	r.Main = joinMetrics(r.Main)
	for i := range r.Experiments {
		r.judged.Experiments[i].Workload = r.Experiments[i].Workload
	}
	doubt := func(f Family) int { return countDoubtful(f.Experiments) / len(f.Experiments) }
	slices.SortStableFunc(r.Main, func(a, b Family) int { return doubt(a) - doubt(b) })
}

// joinMetrics makes one table of a group's metrics that would each get a table of two figures, with too few runs to plot.
func joinMetrics(families []Family) []Family {
	var tables []Family
	for len(families) > 0 {
		first, n := families[0], 1
		for n < len(families) && first.isRowBeside(families[n]) {
			n++
		}
		if n > 1 {
			first = tableOf(families[:n])
		}
		tables, families = append(tables, first), families[n:]
	}
	return tables
}

func (f Family) isRowBeside(other Family) bool {
	isRow := func(f Family) bool {
		e := f.Experiments[0]
		return len(f.Experiments) == 1 && len(e.Series) == 2 && len(e.Comparisons) == 1 && max(len(e.Series[0].Runs), len(e.Series[1].Runs)) < FewestPlotted
	}
	a, b := f.Experiments[0], other.Experiments[0]
	return f.Group != "" && f.Group == other.Group && isRow(f) && isRow(other) &&
		a.Confidence == b.Confidence && a.Baseline == b.Baseline && a.Comparisons[0].Candidate == b.Comparisons[0].Candidate
}

func tableOf(rows []Family) Family {
	table := Family{Family: verdict.Family{Group: rows[0].Group}, Title: cmp.Or(rows[0].groupName, unnamed)}
	for _, f := range rows {
		e := f.Experiments[0]
		if !strings.Contains(strings.ReplaceAll(e.Workload, "_", " "), f.Metric) {
			e.Workload = words.Joined(", ", e.Workload, f.Metric)
		}
		e.Workload = cmp.Or(e.Workload, e.Title)
		table.Members, table.Experiments = append(table.Members, f.Members...), append(table.Experiments, e)
		table.Notes = append(table.Notes, f.Notes...)
	}
	table.Setup = table.setup(cutSharedClauses(table.Experiments))
	return table
}

// leaveOutZeros takes out the tables in which every figure is zero, unless all are such, and returns a note that names them.
func (r *Report) leaveOutZeros() []bench.Note {
	isZero := func(f Family) bool {
		return len(f.Notes) == 0 && !slices.ContainsFunc(f.Experiments, func(e *verdict.Experiment) bool {
			return len(e.Notes) > 0 || slices.ContainsFunc(e.Series, func(s verdict.Series) bool {
				return s.Mean == nil || *s.Mean != 0 || s.SD != nil && *s.SD != 0
			})
		})
	}
	var titles []string
	for _, f := range r.Main {
		if isZero(f) {
			titles = append(titles, f.Title)
		}
	}
	if len(titles) == 0 || len(titles) == len(r.Main) {
		return nil
	}
	r.Main = slices.DeleteFunc(r.Main, isZero)
	return []bench.Note{{Text: "Not shown, as every figure is zero: " + words.Listed(titles, mostRows) + "."}}
}
