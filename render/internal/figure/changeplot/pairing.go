package changeplot

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/verdict"
)

// Pairing is one candidate against one baseline, across the workloads of a family.
type Pairing struct {
	sides
	Rows []Row
	// means has one for each direction and quantity among the rows.
	means []verdict.Overall
}

type sides struct{ baseline, Candidate string }

// Title names the two sides.
func (s sides) Title() string {
	return phrase.Brief(s.Candidate) + " against " + phrase.Brief(s.baseline)
}

// PairingsOf sorts the comparisons of a family by their two sides.
func PairingsOf(f content.Family, settings verdict.Settings, verdicts content.Verdicts) []Pairing {
	var pairings []Pairing
	index := map[sides]int{}
	for i, e := range f.Experiments {
		for _, row := range RowsOf(e, settings, verdicts) {
			s := sides{row.Baseline, row.Candidate}
			if _, seen := index[s]; !seen {
				index[s], pairings = len(pairings), append(pairings, Pairing{sides: s})
			}
			row.Label, row.Member = phrase.Clean(f.Workload(e)), &f.Members[i]
			pairings[index[s]].Rows = append(pairings[index[s]].Rows, row)
		}
	}
	for _, o := range f.Overall {
		if j, found := index[sides{o.Baseline, o.Candidate}]; found {
			pairings[j].means = append(pairings[j].means, o)
		}
	}
	return pairings
}

// Add puts in the rows of a pairing, below what they share.
func (p *Plot) Add(pairing Pairing, amongOthers bool) {
	labels := make([]string, len(pairing.Rows))
	for i, row := range pairing.Rows {
		labels[i] = row.Label
	}
	shared, rows := content.Rows(labels)
	if shared != "" {
		shared = "by " + shared
	}
	if amongOthers {
		p.Rows = append(p.Rows, Row{Heading: pairing.Title(), Subheading: shared})
	} else {
		p.Of, p.caption = phrase.Brief(pairing.Candidate), shared
	}
	for i, row := range pairing.Rows {
		if rows[i].Above != "" {
			p.Rows = append(p.Rows, Row{Heading: rows[i].Above, light: amongOthers})
		}
		row.Label = rows[i].Label
		p.Rows = append(p.Rows, row)
	}
	for _, mean := range pairing.means {
		p.Rows = append(p.Rows, MeanRow(mean, pairing.labelOf(mean)))
	}
}

// labelOf says which rows a mean is of, where another is of those that are better the other way.
func (p Pairing) labelOf(mean verdict.Overall) string {
	switch {
	case !slices.ContainsFunc(p.means, func(other verdict.Overall) bool { return other.Better != mean.Better }):
		return "geometric mean"
	case mean.Better == bench.Unknown:
		return "all with no direction"
	}
	return "all where " + mean.Better.String() + " is better"
}
