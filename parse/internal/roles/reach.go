package roles

import (
	"cmp"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// nearRemarks gives what leads up to the first side, and the legend below it or the last. That outranks prose which leads in to nothing.
func (d *Draft) nearRemarks() []*Remark {
	first, last := d.First().Sheet.Around(), d.lastSheet().Around()
	footer := cmp.Or(first.footer, last.footer)
	if footer == nil {
		return first.Near
	}
	near := slices.DeleteFunc(slices.Clone(first.Near), func(r *Remark) bool { return r == footer })
	at := slices.IndexFunc(near, func(r *Remark) bool { return r.Kind == outline.Sentence && !r.Leads && r.Last < first.first })
	if at < 0 {
		at = len(near)
	}
	return slices.Insert(near, at, footer)
}

func (d *Draft) lastSheet() *Sheet { return d.Sides[len(d.Sides)-1].Points[0].Sheet }

// farRemarks gives the rest of the text that may speak of the draft's figures.
// Where the near remarks name a metric, the legends and headings of other figures do not.
func (d *Draft) farRemarks(near []*Remark) []*Remark {
	first, last := d.First().Sheet, d.lastSheet()
	far := first.Around().general()
	if !slices.ContainsFunc(near, func(r *Remark) bool { return r.Foots || r.namesOwnMetric() }) {
		return far
	}
	next := last.Document.passages().After(last.Last, 1)
	return slices.DeleteFunc(slices.Clone(far), func(r *Remark) bool {
		if slices.Contains(near, r) || slices.Contains(next, r.Passage) {
			return false
		}
		return r.Foots || r.Stretch != near[0].Stretch && r.legend() != bench.Unknown && (r.Kind != outline.Sentence || r.Stretch > 0)
	})
}

// namesOwnMetric reports whether a heading says what is measured, or hints at it as "score" does.
func (r *Remark) namesOwnMetric() bool {
	return r.Kind != outline.Command && r.known.ownMetric.get(func() bool {
		hinted, _ := vocab.HintedDirection(r.Words, bench.Other)
		return r.says() != mention{} || hinted != bench.Unknown || namesGauge(r.Label)
	})
}
