package roles

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// belief gives the way that nearly all figures go, where the lead-in calls the change a gain and nothing a loss.
func (r *Reading) belief() bench.Direction {
	var words []string
	below := r.Used[len(r.Used)-1].Around().After
	for _, remark := range slices.Concat(r.Used[0].Around().Near, below[:min(len(below), 1)]) {
		words = append(words, remark.Words...)
	}
	if vocab.ClaimOf(words) <= 0 || !r.knowsChange() || slices.ContainsFunc(r.Drafts, goesBothWays) {
		return bench.Unknown
	}
	return trendOf(r.Drafts)
}

// knowsChange reports whether the labels tell the change from what was there before it.
func (r *Reading) knowsChange() bool {
	d := r.Drafts[0]
	return r.Basis == ByWords || r.Basis == ByPercents && vocab.LeanOf(d.Sides[d.Baseline].Label) < 0
}

// believeClaim gives bare figures the way that they go, in a text that promises a gain and tells of no loss.
// A reply is left alone, since it often tells how the promise fared.
func (r *Reading) believeClaim() {
	gist := r.Used[0].Document.Gist()
	isBare := func(d *Draft) bool {
		return d.Measure.Better == bench.Unknown && !d.Measure.Secondary
	}
	if gist.quotes || !r.knowsChange() || !slices.ContainsFunc(r.Drafts, isBare) {
		return
	}
	bare := slices.DeleteFunc(slices.Clone(r.Drafts), func(d *Draft) bool { return !isBare(d) })
	trend := drift(bare)
	if trend == bench.Unknown || slices.ContainsFunc(bare, goesBothWays) || !r.isPromised(bare, trend) {
		return
	}
	// Beside known metrics a rise may be the price of their gain, and so may any change beside a loss.
	if len(bare) < len(r.Drafts) && (trend == bench.Higher || slices.ContainsFunc(r.Drafts, (*Draft).loses)) {
		return
	}
	for _, d := range bare {
		d.Measure.direct(trend, Believed, "only because the text promises a gain, and its figures go this way")
	}
}

// isPromised reports whether figures that go this way are the gain that the text tells of. Short of plain praise it takes a large change,
// and then a subject that promises a gain, whose text may well tell of the loss that it mends, or words of saving above figures that fall.
func (r *Reading) isPromised(drafts []*Draft, trend bench.Direction) bool {
	const large = 0.15
	gist := r.Used[0].Document.Gist()
	if gist.praises > 0 && gist.blames == 0 {
		return true
	}
	blames := func(remark *Remark) bool { return vocab.ClaimOf(remark.Words) < 0 }
	if !slices.ContainsFunc(drafts, func(d *Draft) bool { return math.Abs(d.logChange()) > large }) || slices.ContainsFunc(r.Used[0].Around().Near, blames) {
		return false
	}
	return gist.sellsGain || gist.saves && gist.blames == 0 && trend == bench.Lower
}

// loses reports whether the change is clearly for the worse.
func (d *Draft) loses() bool {
	const clearly = 0.05
	change := d.logChange()
	return d.Measure.Better == bench.Lower && change > clearly || d.Measure.Better == bench.Higher && change < -clearly
}

// drift gives the way that most figures go from the baseline, where those that go the other way are within their noise.
func drift(drafts []*Draft) bench.Direction {
	const clearly, noise, outweighs = 0.01, 0.05, 5
	var rise, fall, mostRise, mostFall, votes float64
	for _, d := range drafts {
		change := d.logChange()
		if math.Abs(change) > clearly {
			votes += math.Copysign(1, change)
			change = max(-1, min(1, change))
			rise, fall = rise+max(0, change), fall+max(0, -change)
			mostRise, mostFall = max(mostRise, change), max(mostFall, -change)
		}
	}
	switch {
	case votes > 0 && rise > outweighs*fall && mostFall < noise:
		return bench.Higher
	case votes < 0 && fall > outweighs*rise && mostRise < noise:
		return bench.Lower
	}
	return bench.Unknown
}

// changed gives the last side that is not the baseline.
func (d *Draft) changed() *Side {
	if last := len(d.Sides) - 1; last != d.Baseline {
		return d.Sides[last]
	}
	return d.Sides[d.Baseline-1]
}

func (d *Draft) logChange() float64 {
	return math.Log(d.changed().Level() / d.Sides[d.Baseline].Level())
}

// trendOf gives the way that nearly all figures go from the baseline.
func trendOf(drafts []*Draft) bench.Direction {
	rose, fell := 0, 0
	for _, d := range drafts {
		const clearly = 1.01
		base, last := d.Sides[d.Baseline].Level(), d.changed().Level()
		if last > clearly*base {
			rose++
		} else if base > clearly*last {
			fell++
		}
	}
	switch {
	case rose > 5*fell && 2*rose > len(drafts):
		return bench.Higher
	case fell > 5*rose && 2*fell > len(drafts):
		return bench.Lower
	}
	return bench.Unknown
}

// checkDirections holds a direction that only a word of the prose gives against what the author claims of the change.
// Where all figures get worse by it and the text only praises, the word was about something else.
func (r *Reading) checkDirections() {
	r.believeClaim()
	gist := r.Used[0].Document.Gist()
	if gist.praises <= gist.blames {
		return
	}
	byMeasure := map[Measure][]*Draft{}
	for _, d := range r.Drafts {
		if m := d.Measure; m.Better != bench.Unknown && (m.FromWord && m.Unit == "" || m.Nearness == Further) {
			byMeasure[m] = append(byMeasure[m], d)
		}
	}
	for m, drafts := range byMeasure {
		switch trend := trendOf(drafts); {
		case trend == m.Better:
			m.Confirmed = true
		case trend != bench.Unknown && gist.blames == 0 && r.knowsChange():
			m = Measure{Metric: drafts[0].First().Metric, DirectionReason: "the text praises the change, but by its words for the metric all figures get worse"}
		}
		for _, d := range drafts {
			d.Measure = m
		}
	}
}

// orderByPraise takes the worse figure of "7.5 vs 7.9", or of two commands, for the earlier, where the text only praises the change.
func (r *Reading) orderByPraise() {
	gist := r.Used[0].Document.Gist()
	areUnnamed := r.Basis == ByOrder && slices.Equal(r.Variant.Values, []string{grid.First, grid.Second})
	areCommands := r.Basis == ByLayout && r.ListsCommands() && r.hasTwoPlainSides()
	areSwitched := r.Basis == ByContrast && r.Drafts[0].Baseline == 1 && !slices.ContainsFunc(r.Drafts, func(d *Draft) bool { return len(d.Sides) != 2 }) && !slices.ContainsFunc(Leans(r.Drafts[0].Labels()), vocab.Lean.Strong)
	if gist.praises == 0 || gist.blames > 0 || !areUnnamed && !areCommands && !areSwitched {
		return
	}
	trend, better := trendOf(r.Drafts), r.Drafts[0].Measure.Better
	if trend == bench.Unknown || better == bench.Unknown || slices.ContainsFunc(r.Drafts, func(d *Draft) bool { return d.Measure.Better != better }) {
		return
	}
	if !areUnnamed && trend == better {
		return
	}
	r.Basis = ByPraise
	for _, d := range r.Drafts {
		if trend != better {
			d.Baseline = 1 - d.Baseline
		}
		if areUnnamed {
			d.Sides[d.Baseline].Label, d.Sides[1-d.Baseline].Label = grid.Before, grid.After
		}
	}
}

// hasTwoPlainSides reports whether every draft has two sides, and no word in which they differ names one.
func (r *Reading) hasTwoPlainSides() bool {
	return !slices.ContainsFunc(r.Drafts, func(d *Draft) bool {
		return len(d.Sides) != 2 || slices.ContainsFunc(Leans(vocab.Distinguishing(d.Labels())), func(lean vocab.Lean) bool { return lean != vocab.Neither })
	})
}

// BeliesPraise reports whether all figures get worse, in a text that tells of gains and of no loss.
func (r *Reading) BeliesPraise() bool {
	gist := r.Used[0].Document.Gist()
	return gist.praises > 0 && gist.blames == 0 && r.Basis != ByOrder && (!r.Used[0].Tool || r.Variant.ID == Headings) && r.Worsens() && !r.recovers()
}

// recovers detects a last side that wins back part of what the one before it lost.
func (r *Reading) recovers() bool {
	d := r.Drafts[0]
	last := len(d.Sides) - 1
	return last > 1 && d.Baseline == 0 && (d.Sides[last].Level() < d.Sides[last-1].Level()) == (d.Measure.Better == bench.Lower)
}

// Worsens reports whether nearly all figures get worse from the baseline.
func (r *Reading) Worsens() bool {
	better := r.Drafts[0].Measure.Better
	if better == bench.Unknown {
		return false
	}
	trend := trendOf(slices.DeleteFunc(slices.Clone(r.Drafts), func(d *Draft) bool { return d.Measure.Better != better || d.Measure.Secondary }))
	return trend != bench.Unknown && trend != better
}

// goesBothWays detects a side well above the baseline and another well below it.
func goesBothWays(d *Draft) bool {
	const clearly = 1.1
	base := d.Sides[d.Baseline].Level()
	return slices.ContainsFunc(d.Sides, func(s *Side) bool { return s.Level() > clearly*base }) && slices.ContainsFunc(d.Sides, func(s *Side) bool { return base > clearly*s.Level() })
}

// GuessesLosses detects figures without a unit that mostly get much worse by the names around them, in a text that praises its change.
// Those names are then of other things, or the author has turned times into rates.
func (r *Reading) GuessesLosses() bool {
	const fewest, clearly = 4, 0.05
	if r.Used[0].Document.Gist().praises == 0 || !r.knowsChange() {
		return false
	}
	losses, gains := 0, 0
	for _, d := range r.Drafts {
		m, change := d.Measure, d.logChange()
		switch {
		case m.Better == bench.Unknown || m.Secondary || math.Abs(change) <= clearly || math.IsNaN(change):
		case (change > 0) == (m.Better == bench.Higher):
			gains++
		case m.Nearness < Beside && !m.Stated:
			losses++
		}
	}
	return losses >= fewest && losses > 2*gains
}
