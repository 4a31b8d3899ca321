package roles

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// DoesUnlikeWork detects times in which unlike amounts were done, as in a loop that runs for a set time.
func (d *Draft) DoesUnlikeWork() bool {
	const alike = 1.002
	work := d.First().Work
	return work > 0 && slices.ContainsFunc(d.Sides, func(s *Side) bool {
		return slices.ContainsFunc(s.Points, func(p *Point) bool { return p.Work > 0 && Apart(p.Work, work) > alike })
	})
}

// dropTimesOfUnlikeWork leaves the rates alone to speak, where there are any.
func (r *Reading) dropTimesOfUnlikeWork() {
	isRate := func(d *Draft) bool { return d.Measure.Quantity == bench.Rate }
	if slices.ContainsFunc(r.Drafts, (*Draft).DoesUnlikeWork) && slices.ContainsFunc(r.Drafts, isRate) {
		r.Drafts = slices.DeleteFunc(r.Drafts, func(d *Draft) bool { return d.First().Work > 0 && !isRate(d) })
		r.Notes = append(r.Notes, unlikeWorkNote)
	}
}

var unlikeWorkNote = bench.Note{
	Kind: notekind.LeftOut,
	Text: "The times are left out, since unlike amounts of work were done in them; the rates are compared.",
}

// HasUnlikeUnits detects bare figures under "latency (msec)" on one side and "latency (usec)" on another.
func (d *Draft) HasUnlikeUnits() bool {
	return d.First().Metric.Unit == "" && d.Measure.Unit != "" && slices.ContainsFunc(d.Sides[1:], func(s *Side) bool {
		near := s.Points[0].Sheet.Around().Near
		if s.Points[0].Sheet == d.First().Sheet || len(near) == 0 {
			return false
		}
		factor, alike := vocab.Conversion(near[0].says().unit, d.Measure.Unit)
		return alike && factor != 1
	})
}
