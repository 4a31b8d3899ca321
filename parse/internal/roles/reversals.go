package roles

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// turnRound overrules the direction that a typed unit gives, where the words with it do.
func (m *Measure) turnRound(d *Draft) {
	if d.First().Sheet.Tool {
		return
	}
	if m.Quantity == bench.Rate {
		m.takeCutVolume(d)
	}
	m.turnByName(d)
	if m.Better != bench.Unknown && m.Unit != "" {
		m.takeContrary(d.First().Sheet)
	}
}

// takeContrary follows a "lower is better" right above or below the figures, unless it is said of another quantity.
func (m *Measure) takeContrary(s *Sheet) {
	const longestLegend = 12
	c := s.Around()
	beside := slices.Clip(c.Near[:min(len(c.Near), 2)])
	if len(c.After) > 0 && len(c.After[0].Words) <= longestLegend && c.After[0].First <= s.Last+2 {
		beside = append(beside, c.After[0])
	}
	for _, r := range beside {
		stated := r.stated()
		if stated == bench.Unknown {
			continue
		}
		if said := r.says(); stated != m.Better && !said.mixed && (said.quantity == bench.Other || said.quantity == m.Quantity) && s.goesOneWay() {
			m.direct(stated, Beside, r.Where+" says so")
			m.Stated = true
		}
		return
	}
}

// goesOneWay reports whether the units of a sheet's first figures give no two directions.
func (s *Sheet) goesOneWay() bool {
	goes := func(way bench.Direction) bool {
		return slices.ContainsFunc(s.points[:min(len(s.points), mostSides)], func(p *Point) bool {
			unit, _ := vocab.ParseUnit(p.Metric.Unit)
			return unit.Better == way
		})
	}
	return !goes(bench.Lower) || !goes(bench.Higher)
}

// takeCutVolume turns round a rate of work that the sentence is glad to be rid of.
func (m *Measure) takeCutVolume(d *Draft) {

	if t := d.First().Sheet.Traits; t.Directed && vocab.CutsVolume(vocab.Words(t.Wording)) && !vocab.NamesMeasure(vocab.Words(t.Lead)) && trendOf([]*Draft{d}) == bench.Lower {
		m.direct(bench.Lower, Beside, "the sentence tells of work that was cut down")
	}
}

// turnByName overrules the direction of a unit by the label of the figures or by the line that leads in.
func (m *Measure) turnByName(d *Draft) {
	if m.Stated || m.Better == bench.Unknown {
		return
	}
	labels := []string{m.Name + " " + lastOf(d.Workload)}
	if near := d.First().Sheet.Around().Near; len(near) > 0 && near[0].Kind != outline.Command && (near[0].Leads || near[0].Kind != outline.Sentence) {
		labels = append(labels, near[0].Label)
	}
	switch {
	case m.Quantity == bench.Time && slices.ContainsFunc(labels, vocab.NamesEndurance):
		m.direct(bench.Higher, LeadIn, "it is how long something lasts")
		// At so many ops/s, "collisions" is the name of a test.
	case m.Quantity == bench.Rate && !vocab.CountsOperations(m.Unit) && slices.ContainsFunc(append(labels, m.Name), vocab.NamesMishap):
		m.direct(bench.Lower, m.Nearness, "it is a rate of mishaps")
	case m.Quantity == bench.Time && slices.ContainsFunc(append(labels, lastOf(d.Workload)+" "+m.Name), vocab.NamesRest):
		m.direct(bench.Unknown, Unsaid, "more time at rest may be better or worse")
	case m.Better == bench.Lower && slices.ContainsFunc(labels, func(label string) bool { return vocab.NamesSaving(label, m.Quantity) }):
		m.direct(bench.Unknown, Unsaid, "the figures may be what was saved, or what is left")
	}
}

// ContradictsLegend reports whether a passage that leads in calls the other direction better.
func (d *Draft) ContradictsLegend() bool {
	return d.Measure.Better != bench.Unknown && !d.Measure.Secondary && slices.ContainsFunc(d.First().Sheet.Around().Near, func(r *Remark) bool {
		return r.legend() != bench.Unknown && r.legend() != d.Measure.Better
	})
}
