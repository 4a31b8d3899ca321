package content

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// mostRows is how many rows a choice of comparisons takes, unless more than that are significant regressions.
const mostRows = 12

// Side is the side metrics of one group.
type Side struct {
	Title   string
	Caution Caution
	// Members index all its experiments, shown or not.
	Members []int
	Rows    []SideRow
	// Hidden counts in a sentence the comparisons that get no row.
	Hidden   string
	Notes    []Note
	families []Family
}

// SideRow is one comparison of a side metric.
type SideRow struct {
	Label      string
	Member     int
	Experiment *verdict.Experiment
	Comparison *verdict.Comparison

	metric, workload string
}

// newSide takes the main families of the same group, and whether there are other groups.
func newSide(families []Family, mainFamilies []Family, amongOthers bool) Side {
	s := Side{Title: "Side metrics", families: families}
	name, main := families[0].groupName, experimentsOf(mainFamilies)
	if len(mainFamilies) == 1 && (name == "" || strings.HasPrefix(name, "table ")) {
		name = mainFamilies[0].Title
	}
	if amongOthers && name != "" {
		s.Title += " of " + name
	}
	said := saidOfGroup(mainFamilies)
	all := comparisonsOf(experimentsOf(families))
	differing := slices.DeleteFunc(slices.Clone(all), func(c *verdict.Comparison) bool { return c.Difference != nil && *c.Difference == 0 })
	shown := mostTelling(differing, math.MaxInt)
	if hidden := words.Joined(" and ", words.Counted(len(all)-len(differing), "identical"), words.Counted(len(differing)-len(shown), "smaller or less certain")); hidden != "" {
		s.Hidden = "Not shown: " + hidden + "."
	}
	// The one workload of the main results need not be named again.
	known := words.Shared(main, func(e *verdict.Experiment) string { return e.Workload })
	for _, f := range families {
		s.Members = append(s.Members, f.Members...)
		metric := cmp.Or(f.Metric, f.Title)
		for i, e := range f.Experiments {
			row := SideRow{Member: f.Members[i], Experiment: e, metric: metric, workload: f.Workload(e)}
			if len(f.Members) == 1 && f.Metric != "" && e.Workload != known {
				row.workload = e.Workload
			}
			for j := range e.Comparisons {
				if row.Comparison = &e.Comparisons[j]; shown[row.Comparison] {
					s.Rows = append(s.Rows, row)
				}
			}
		}
		for _, note := range f.AllNotes() {
			if note.Place = words.Joined(", ", metric, note.Place); note.IsWarning() && !said[note.Text] {
				s.Notes = append(s.Notes, note)
			}
		}
	}
	label(s.Rows)
	return s
}

// saidOfGroup returns the texts of the notes on main metrics that hold for their side metrics too.
func saidOfGroup(main []Family) map[string]bool {
	said := map[string]bool{}
	for _, f := range main {
		for _, note := range f.AllNotes() {
			if note.Kind == notekind.Sampled || notekind.IsOnReading(note.Kind) {
				said[note.Text] = true
			}
		}
	}
	return said
}

// label opens each row with its metric or, where there are fewer of those, sorts by workload and opens with that.
func label(rows []SideRow) {
	metrics, workloads := map[string]bool{}, map[string]int{}
	for _, row := range rows {
		metrics[row.metric] = true
		if _, seen := workloads[row.workload]; !seen {
			workloads[row.workload] = len(workloads)
		}
	}
	byWorkload := len(workloads) < len(metrics)
	for i, row := range rows {
		if rows[i].Label = words.Joined(", ", row.metric, row.workload); byWorkload {
			rows[i].Label = words.Joined(", ", row.workload, row.metric)
		}
	}
	if byWorkload {
		slices.SortStableFunc(rows, func(a, b SideRow) int { return workloads[a.workload] - workloads[b.workload] })
	}
}

// Experiments returns that of each row.
func (s Side) Experiments() []*verdict.Experiment {
	experiments := make([]*verdict.Experiment, len(s.Rows))
	for i, row := range s.Rows {
		experiments[i] = row.Experiment
	}
	return experiments
}

// Telling returns the members that a brief report has room for, in their order.
func (f Family) Telling() []*verdict.Experiment {
	if len(f.Experiments) <= mostRows+mostRows/2 {
		return f.Experiments
	}
	shown := mostTelling(comparisonsOf(f.Experiments), mostRows)
	return slices.DeleteFunc(slices.Clone(f.Experiments), func(e *verdict.Experiment) bool {
		return !slices.ContainsFunc(comparisonsOf([]*verdict.Experiment{e}), func(c *verdict.Comparison) bool { return shown[c] })
	})
}

func comparisonsOf(experiments []*verdict.Experiment) []*verdict.Comparison {
	var all []*verdict.Comparison
	for _, e := range experiments {
		for i := range e.Comparisons {
			all = append(all, &e.Comparisons[i])
		}
	}
	return all
}

// mostTelling picks the significant regressions, up to a limit, and fills up to mostRows with the largest other changes.
func mostTelling(comparisons []*verdict.Comparison, limit int) map[*verdict.Comparison]bool {
	isAlarm := func(c *verdict.Comparison) bool {
		return c.Outcome == verdict.Significant && c.Effect == verdict.Regression
	}
	rank := func(c *verdict.Comparison) int {
		settled := c.Outcome == verdict.Significant
		return slices.Index([]bool{isAlarm(c), settled, c.Outcome != verdict.Equivalent && c.Outcome != verdict.Inconclusive, true}, true)
	}
	size := func(c *verdict.Comparison) float64 {
		if c.Change == nil {
			return math.Inf(1)
		}
		return math.Abs(math.Log1p(max(*c.Change, -1)))
	}
	ranked := slices.SortedStableFunc(slices.Values(comparisons), func(a, b *verdict.Comparison) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(size(b), size(a)))
	})
	shown := map[*verdict.Comparison]bool{}
	for i, c := range ranked {
		if i < mostRows || isAlarm(c) && i < limit {
			shown[c] = true
		}
	}
	return shown
}
