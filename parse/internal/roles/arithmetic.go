package roles

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Arithmetic is how the author's own percents and ratios bear on a reading.
type Arithmetic struct {
	// Held counts those among the figures that its sides reproduce, and Failed the others.
	Held, Failed int
	// InProse is set where its sides reproduce one in the prose.
	InProse bool
	// Disagreements are the failed ones that stand beside the figures that they should fit.
	Disagreements []Disagreement

	// starts counts the changes that start from each label.
	starts map[string]int
	fits   []fit
}

// Disagreement is a stated change that its figures do not give.
type Disagreement struct {
	grid.Claim
	Draft *Draft
}

// fit is a claim with the draft that reproduces it.
type fit struct {
	claim grid.Claim
	draft *Draft
	// sides are the two that reproduce it.
	sides [2]*Side
}

// reproduces reports whether a claim is the change from one side to the other, to within rounding.
// People disagree on the sign of an improvement, so only its size is held against them.
func reproduces(c grid.Claim, from, to *Side) bool {
	a, b := from.Level(), to.Level()
	if !(a > 0 && b > 0) {
		return false
	}
	ratio, size := b/a, math.Abs(c.Value)
	p, q := from.Points[0], to.Points[0]
	noise := ratio * (p.Step*p.scale()/a + q.Step*q.scale()/b) / 2
	step := c.Step
	if strings.HasPrefix(c.Text, "~") && math.Mod(size, 10) == 0 {
		step = 5
	}
	near := func(x, scale float64) bool { return math.Abs(x-size/scale) <= step/scale+min(noise, size/scale/4) }
	// Some take the difference as a share of the two figures' mean.
	isPercent := near(math.Abs(ratio-1), 100) || c.Step < 1 && near(2*math.Abs(a-b)/(a+b), 100) || c.Value > 10 && near(ratio, 100)
	isRatio := near(ratio, 1) || near(math.Abs(ratio-1), 1)
	switch c.Unit {
	case "%":
		return isPercent
	case "x":
		return isRatio
	}
	if factor, alike := vocab.Conversion(c.Unit, p.Metric.Unit); alike && c.Unit != "" {
		return math.Abs(math.Abs(a-b)/p.scale()-size*factor) <= c.Step*factor+p.Step
	}
	return isPercent || isRatio && c.Step < 1 || math.Abs(math.Abs(p.mean()-q.mean())-size) <= c.Step+p.Step
}

// isTelling reports whether a fit would be more than chance.
func isTelling(c grid.Claim) bool {
	return math.Abs(c.Value) > 2*c.Step && (c.Unit == "%" && c.Value != 100 || c.Unit != "%" && math.Abs(c.Value-1) > 2*c.Step)
}

// These bound the work on a table of thousands of rows.
const (
	claimSample  = 200
	mostDrafts   = 40
	mostCompared = 12
)

func (r *Reading) checkClaims() {
	a := &r.Arithmetic
	a.starts = map[string]int{}
	onLine, inSheet := map[int][]*Draft{}, map[*Sheet][]*Draft{}
	for _, d := range r.Drafts[:min(len(r.Drafts), 4*claimSample)] {
		for _, side := range d.Sides {
			p := side.Points[0]
			onLine[p.Line()], inSheet[p.Sheet] = appendOnce(onLine[p.Line()], d), appendOnce(inSheet[p.Sheet], d)
		}
	}
	for _, s := range r.Used {
		for _, c := range s.claims {
			drafts := onLine[c.Line]
			if drafts == nil {
				drafts = inSheet[s]
			}
			switch {
			case !isTelling(c) || a.Held+a.Failed >= claimSample:
			case a.check(c, drafts[:min(len(drafts), mostDrafts)]):
				a.Held++
			default:
				if a.Failed++; len(onLine[c.Line]) == 1 && len(drafts[0].Sides) == 2 && (c.Unit == "%" || c.Unit == "x") && !isLostInRounding(c, drafts[0]) {
					a.Disagreements = append(a.Disagreements, Disagreement{c, drafts[0]})
				}
			}
		}
	}
	// Percents under every heading that mostly fail are between other figures.
	if a.Failed >= a.Held && (r.Variant.ID == Headings && !slices.ContainsFunc(r.Used, func(s *Sheet) bool { return len(s.claims) == 0 }) || r.hasShares()) {
		*a = Arithmetic{}
	}
	if len(r.Drafts) <= mostCompared {
		r.checkProse()
	}
}

// hasShares detects a percent without a sign beside every side's figure, the baseline's too. Each is a part of some whole, and no change.
func (r *Reading) hasShares() bool {
	lacksShare := func(side *Side) bool {
		claims := side.Points[0].Sheet.claims
		return !slices.ContainsFunc(claims[:min(len(claims), claimSample)], func(c grid.Claim) bool {
			return c.Unit == "%" && c.Value > 0 && c.Value < 100 && c.Text[0] != '+' && !math.IsNaN(c.Beside) && standsBy(c, side)
		})
	}
	return r.Arithmetic.Held == 0 && !slices.ContainsFunc(r.Drafts[0].Sides, lacksShare)
}

func appendOnce(drafts []*Draft, d *Draft) []*Draft {
	if len(drafts) > 0 && drafts[len(drafts)-1] == d {
		return drafts
	}
	return append(drafts, d)
}

// check reports whether two sides of one of the drafts reproduce a claim, and notes which it starts from.
func (a *Arithmetic) check(c grid.Claim, drafts []*Draft) bool {
	for _, d := range drafts {
		sides := d.Sides[:min(len(d.Sides), mostCompared)]
		var held [2]*Side
		for _, from := range sides {
			for _, to := range sides {
				if from == to || !reproduces(c, from, to) || len(sides) > 2 && !standsBy(c, to) && !standsBy(c, from) && slices.ContainsFunc(sides, func(s *Side) bool { return standsBy(c, s) }) {
					continue
				}
				held = [2]*Side{from, to}
				switch {
				case standsBy(c, to) && !standsBy(c, from):
					a.starts[from.Label]++
				case standsBy(c, from) && !standsBy(c, to) && !reproduces(c, to, from):
					a.starts[to.Label]++
				// A difference may be taken either way round, so it only confirms the order.
				case c.Unit != "%" && c.Value < 0 && from == sides[0] && to.Level() < from.Level() && vocab.Merit(vocab.Words(c.Header)) == 0:
					a.starts[from.Label]++
				case c.Unit == "%" && !reproduces(c, to, from) && c.Value*(to.Level()-from.Level()) > 0 && vocab.Merit(vocab.Words(c.Header)) == 0:
					a.starts[from.Label]++
				}
			}
		}
		if held[0] != nil {
			a.fits = append(a.fits, fit{c, d, held})
			return true
		}
	}
	return false
}

// standsBy reports whether a claim is in a side's cell or, if it is in no cell, on its line.
func standsBy(c grid.Claim, s *Side) bool {
	p := s.Points[0]
	return p.Line() == c.Line && (math.IsNaN(c.Beside) || c.Beside == p.mean())
}

// checkProse looks for a change in the sentences around the figures that the sides reproduce.
func (r *Reading) checkProse() {
	first, last := r.Used[0].Around(), r.Used[len(r.Used)-1].Around()
	scratch := Arithmetic{starts: map[string]int{}}
	for _, remark := range slices.Concat(first.All[:min(len(first.All), 6)], last.After) {
		tokens := remark.tokens()
		for i, token := range tokens {
			f := token.Figure
			if f == nil || !f.IsChange() && (i+1 == len(tokens) || tokens[i+1].Text != "times") {
				continue
			}
			var beside []string
			for _, other := range tokens[max(0, i-4):min(len(tokens), i+3)] {
				beside = append(beside, other.Text)
			}
			c := grid.Claim{Value: f.Value, Step: f.Step, Unit: f.Unit, Header: strings.Join(beside, " "), Beside: math.NaN()}
			if i+1 < len(tokens) && tokens[i+1].Text == "times" {
				c.Unit = "x"
			}
			if (c.Unit == "%" || c.Unit == "x") && (isTelling(c) || c.Value >= 2) && scratch.check(c, r.Drafts) {
				r.Arithmetic.InProse = true
			}
		}
	}
	r.Arithmetic.fits = append(r.Arithmetic.fits, scratch.fits...)
}

// start gives the label that most of the changes start from, if there is one.
func (a *Arithmetic) start(labels []string) int {
	best := -1
	for i, label := range labels {
		if 3*a.starts[label] >= 2*a.Held && a.Held > 0 && (best < 0 || a.starts[label] > a.starts[labels[best]]) {
			best = i
		}
	}
	return best
}

// merits gives, for each metric, the direction in which the changes go that the author calls gains, if they all agree.
func (r *Reading) merits() map[measured]bench.Direction {
	directions := map[measured]bench.Direction{}
	for _, f := range r.Arithmetic.fits {
		merit := vocab.Merit(vocab.Words(f.claim.Header))
		at := slices.Index(f.sides[:], f.draft.Sides[f.draft.Baseline])
		if merit == 0 || at < 0 || r.Basis == ByOrder && f.claim.Line == 0 {
			continue
		}
		loses := f.claim.Value < 0 && merit > 0 || f.claim.Unit != "%" && f.claim.Value < 1
		rose := f.sides[1-at].Level() > f.sides[at].Level()
		said := bench.Lower
		if rose == (merit > 0 != loses) {
			said = bench.Higher
		}
		metric := f.draft.First().measured()
		if earlier, seen := directions[metric]; seen && earlier != said {
			said = bench.Unknown
		}
		directions[metric] = said
	}
	if len(directions) == 0 && r.countsFallsAsGains() {
		directions[r.Arithmetic.fits[0].draft.First().measured()] = bench.Lower
	}
	return directions
}

// countsFallsAsGains detects "720 650 +10.9%" on every row. The plus is then the author's mark of a gain.
func (r *Reading) countsFallsAsGains() bool {
	const fewest = 2
	gains := 0
	for _, f := range r.Arithmetic.fits {
		if f.claim.Line == 0 {
			continue
		}
		fell := f.draft.logChange() < 0
		if f.claim.Unit != "%" || len(f.draft.Sides) > 2 || f.draft.Baseline > 0 || fell != strings.HasPrefix(f.claim.Text, "+") {
			return false
		}
		if fell {
			gains++
		}
	}
	return gains >= fewest && 2*gains > r.Arithmetic.Held && r.Basis != ByPercents && !r.Used[0].Document.Gist().Blames()
}

// isLostInRounding detects a small percent between figures that were printed with too few digits to show it.
func isLostInRounding(c grid.Claim, d *Draft) bool {
	a, b := d.Sides[0].Points[0], d.Sides[1].Points[0]
	blur := 100 * (a.Step/a.mean() + b.Step/b.mean()) / 2
	return c.Unit == "%" && math.Abs(math.Abs(c.Value)-100*math.Abs(b.level()/a.level()-1)) <= blur
}
