package weigh

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/score"
	"github.com/benchsig/benchsig/parse/internal/tools"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Candidate is a reading with its score.
type Candidate struct {
	*roles.Reading
	Score score.Score
	// Requested is set where the user named its variants.
	Requested bool

	stack   *roles.Stack
	setting score.Setting
	// rank orders the candidates: by score, and a little by how much they explain.
	rank float64
	// says has a digest of each comparison that it makes.
	says map[uint64]bool
}

// stacksOf cuts a document in every way, and stacks the like grids.
func (w *weigher) stacksOf(d *roles.Document) []*roles.Stack {
	// The user has said where the figures are.
	if d.Dictation != nil {
		return roles.StacksOf(d, givenGrids(d.Blocks))
	}
	return slices.DeleteFunc(roles.StacksOf(d, slices.Concat(givenGrids(d.Blocks), w.gridsOf(d))), (*roles.Stack).IsScreenedOut)
}

// gridsOf cuts a document once, though it is asked for again where files are compared.
func (w *weigher) gridsOf(d *roles.Document) []*grid.Grid {
	if w.grids == nil {
		w.grids = map[*roles.Document][]*grid.Grid{}
	}
	if _, cut := w.grids[d]; !cut {
		w.grids[d] = grid.Cut(d.Page())
	}
	return w.grids[d]
}

// givenGrids wraps the blocks whose structure a tool or a format gives.
func givenGrids(blocks []found.Block) []*grid.Grid {
	var all []*grid.Grid
	for _, block := range blocks {
		if len(block.Observations) > 0 {
			all = append(all, &grid.Grid{Block: block, Form: tools.FamilyOf(block.Reader), Traits: grid.Traits{Sampled: block.Sampled}})
		}
	}
	return all
}

// Candidates weighs every reading of a document.
func Candidates(d *roles.Document, hints Hints) []*Candidate {
	w := &weigher{Hints: hints}
	all := w.candidatesOfWholesAndParts(w.stacksOf(d))
	weighTogether(all)
	return all
}

func (w *weigher) candidatesOf(stacks []*roles.Stack) []*Candidate {
	var all []*Candidate
	for _, s := range stacks {
		frame, readings := s.Readings()
		if len(readings) == 0 && (frame.Figures() > 1 || frame.Sheets[0].Dictated) {
			w.unread = append(w.unread, frame)
		}
		for _, r := range readings {
			c := &Candidate{Reading: r, stack: s, Requested: answersTo(r, w.Variant)}
			named := slices.ContainsFunc(w.Baselines, func(name string) bool { return hasLabel(r, name) })
			c.weigh(score.Setting{Wary: w.Wary, Vouched: w.HasUnit || named, Partial: s.IsPart && (len(s.Grids) > 1 || !s.Grids[0].Traits.IsPlainTable())})
			all = append(all, c)
		}
	}
	return all
}

// candidatesOfWholesAndParts tries the parts of a stack too, where no reading of the whole would be reported.
func (w *weigher) candidatesOfWholesAndParts(stacks []*roles.Stack) []*Candidate {
	var all []*Candidate
	for _, s := range stacks {
		whole := w.candidatesOf([]*roles.Stack{s})
		if all = append(all, whole...); w.Wary || w.Variant != "" || slices.ContainsFunc(whole, (*Candidate).isReported) {
			continue
		}
		parts := (&weigher{Hints: w.Hints}).candidatesOf(s.Parts())
		all = append(all, slices.DeleteFunc(parts, func(c *Candidate) bool { return !c.isReported() || !score.OpposesSides(c.Reading) })...)
	}
	return all
}

func (c *Candidate) weigh(setting score.Setting) {
	c.setting, c.Score = setting, score.Of(c.Reading, setting)
	const perDoubling = 0.4
	c.rank = c.Score.Total + perDoubling*math.Log2(float64(c.Compared()))
	// Every figure that the user pointed to is a result, so the reading that compares the most of them wins.
	if c.Used[0].Dictated {
		const perSide = 10
		c.rank += perSide * float64(c.Compared()+len(c.Drafts[0].Sides))
	}
}

// answersTo reports whether a name from the user means the reading's variants: their place, their header or one of them.
func answersTo(r *roles.Reading, name string) bool {
	x := r.Variant
	place := strings.TrimPrefix(strings.TrimRight(x.ID, " 0123456789"), "upper ")
	return name != "" && (strings.EqualFold(name, place) || strings.EqualFold(name, x.ID) || strings.EqualFold(name, x.Name) || hasLabel(r, name))
}

func hasLabel(r *roles.Reading, name string) bool {
	return len(vocab.Match(r.Variant.Values, name)) > 0
}

// Overlaps reports whether two readings take figures from the same lines.
func (c *Candidate) Overlaps(other *Candidate) bool {
	if c.stack == other.stack && len(c.stack.Document.Lines) == 0 {
		return true
	}
	if c.isSentence() || other.isSentence() {
		return c.stack == other.stack
	}
	for i, j := 0, 0; i < len(c.Used) && j < len(other.Used); {
		switch a, b := c.Used[i], other.Used[j]; {
		case a.Last < b.First:
			i++
		case b.Last < a.First:
			j++
		default:
			return true
		}
	}
	return false
}

// comparisons digests each draft's figures, side by side, with its baseline.
func (c *Candidate) comparisons() map[uint64]bool {
	if c.says == nil {
		c.says = map[uint64]bool{}
		for _, d := range c.Drafts {
			digest := uint64(d.Baseline)
			for _, side := range d.Sides {
				const prime = 1099511628211
				digest = (digest*prime ^ uint64(math.Float32bits(float32(side.Level()))) ^ uint64(side.Figures())<<32) * prime
			}
			c.says[digest] = true
		}
	}
	return c.says
}

// isWithin reports whether a reading makes no comparison that another does not.
func (c *Candidate) isWithin(other *Candidate) bool {
	for digest := range c.comparisons() {
		if !other.comparisons()[digest] {
			return false
		}
	}
	return true
}

// Span gives the lines from the reading's first heading to its last figure.
func (c *Candidate) Span() roles.Place {
	place := c.Used[0].Place()
	if place.Last = c.Used[len(c.Used)-1].Last; len(c.Headings) > 0 {
		place.First = min(place.First, c.Headings[0].First)
	}
	return place
}
