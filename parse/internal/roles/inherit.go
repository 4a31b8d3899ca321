package roles

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/outline"
)

// shareMeasure lets a later table of the same sides go by what was said once, at the first.
func (r *Reading) shareMeasure() {
	tables := r.draftsBySheet()
	for i := 1; i < len(tables); i++ {
		above, below := tables[i-1], tables[i]
		model := above[len(above)-1]
		near := below[0].First().Sheet.Around().Near
		namesOtherSides := r.Variant.ID != Headings && len(near) > 0 && near[0].Kind == outline.Plain && near[0].Lean().Strong()
		if namesOtherSides || below[0].First().Sheet.Around().ownMetric || model.Measure.Nearness < LeadIn || !slices.Equal(model.Labels(), below[0].Labels()) {
			continue
		}
		// Its heading only names a workload, as that of the table above does, below the line that gives the unit.
		isSubsection := len(near) == 1 && areSiblings(near[0], model.First().Sheet.Around().Near)
		for _, d := range below {
			m, own := &d.Measure, d.First().Metric
			switch {
			case own.Unit != "" || own.Name != "" || m.Unit == "%" || m.Nearness >= LeadIn:
			case d == below[0] && m.Better == bench.Unknown && m.Name == "" && hasUnitOfLike(model, d):
				*m = model.Measure
				m.UnitReason = "it stands with the like figures above"
			case model.Measure.Nearness == LeadIn && (m.Nearness == Further && m.Better == model.Measure.Better || isSubsection && model.Measure.Unit != ""):
				*m = model.Measure
			}
		}
	}
}

func areSiblings(heading *Remark, above []*Remark) bool {
	return len(above) > 0 && heading.Kind != outline.Sentence && heading.Style == above[0].Style && above[0].says() == mention{} && heading.says() == mention{}
}

// hasUnitOfLike reports whether a unit was typed beside figures of about the size of the bare ones.
func hasUnitOfLike(d, bare *Draft) bool {
	return d.Measure.Nearness == Beside && d.Measure.Unit != "" && Apart(d.First().mean(), bare.First().mean()) < 4
}

// draftsBySheet groups the drafts by the sheet that their first side stands in.
func (r *Reading) draftsBySheet() [][]*Draft {
	var tables [][]*Draft
	start := 0
	for i, d := range r.Drafts {
		if i+1 == len(r.Drafts) || r.Drafts[i+1].First().Sheet != d.First().Sheet {
			tables, start = append(tables, r.Drafts[start:i+1]), i+1
		}
	}
	return tables
}

func lastOf(labels []string) string {
	if len(labels) == 0 {
		return ""
	}
	return labels[len(labels)-1]
}
