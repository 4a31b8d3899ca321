package roles

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Reading is one way to make experiments of a frame.
type Reading struct {
	*Frame
	Variant *Axis
	// Keys are the axes along which its workloads differ.
	Keys []*Axis
	// Ignored are the axes that had to be dropped for the sides to meet.
	Ignored []*Axis
	// Drafts have two sides or more, and Lone only one.
	Drafts, Lone []*Draft
	// Sideless are the figures in its lines that have no label on the variant's axis.
	Sideless []*Point
	// Used are the sheets that its drafts draw on.
	Used []*Sheet
	// Headings name its sides, if headings do. Passed are those with a side's name that it passes over.
	Headings, Passed []*outline.Passage
	// Implied is set where the text leaves a side without a name, and Loosened where sides meet under unlike labels.
	Implied, Loosened bool
	// Unnamed is set where two columns without names are taken for before and after.
	Unnamed bool
	// Twinned is set where the headings of its sides are worded alike, and TwinPassed where another heading is worded like one of them.
	Twinned, TwinPassed bool
	// Clipped is set where a side's name is a phrase out of a sentence, and Retold where that tells what became of the other side.
	Clipped, Retold bool
	// Remote is set where prose stands between a side's heading and its figures.
	Remote bool
	// Skips is set where it passes over figures under a heading like its sides', and Divisible where its labels hold sides and workloads.
	Skips, Divisible bool
	// SidesAsWorkloads is set where headings that may be further sides are taken for workloads.
	SidesAsWorkloads bool
	// Overreaches is set where a side's heading, which has an output of its own, is given the figures under the next.
	Overreaches bool
	// MixesRanks is set where the headings of its sides may not be of one rank.
	MixesRanks bool
	// Crossed is set where its labels are pairs from two lists, such as builds and sizes.
	Crossed bool
	// CountsRuns is set where headings number its sheets as runs.
	CountsRuns bool
	Arithmetic Arithmetic
	// Basis says how the first draft's baseline was found.
	Basis Basis
	// Notes say what it leaves out.
	Notes []bench.Note
}

// Compared counts the figures in its drafts.
func (r *Reading) Compared() int {
	count := 0
	for _, d := range r.Drafts {
		for _, side := range d.Sides {
			count += side.Figures()
		}
	}
	return count
}

// Readings lists the ways to read the stack, and gives its frame.
func (s *Stack) Readings() (*Frame, []*Reading) {
	f := newFrame(s.sheets())
	if f.Figures() < 2 {
		return f, nil
	}
	gaps := headingsOf(f.Sheets)
	var layouts []layout
	if f.Sheets[0].Dictated {
		return f, readAll(f.asDictated(gaps))
	}
	if scopes := f.scopesOfOneSentence(gaps); scopes != nil {
		return f, readAll(f.underHeadings(Headings, scopes))
	}
	if scopes := f.scopesOfCaptions(gaps); scopes != nil {
		return f, readAll(f.underHeadings(Headings, scopes))
	}
	for _, scopes := range scopings(gaps) {
		if len(f.Sheets) > 1 {
			layouts = append(layouts, f.underHeadings(Headings, scopes)...)
		}
	}
	return f, readAll(slices.Concat(f.withinSheets(gaps), layouts, f.byRepeat(gaps)))
}

func readAll(layouts []layout) []*Reading {
	var all []*Reading
	for _, l := range layouts {
		if r := l.read(); r != nil {
			all = append(all, r)
		}
	}
	return all
}

func (l layout) read() *Reading {
	p, dropped := l.loosened()
	if p.matched == 0 {
		return nil
	}
	r := &Reading{Frame: l.Frame, Variant: l.variant, Keys: p.keys, Ignored: dropped}
	r.Loosened = slices.ContainsFunc(dropped, func(x *Axis) bool { return x.ID != grid.Remarks && !l.Sheets[0].Tool })
	used, isOfOtherThings := map[*Sheet]bool{}, p.strayDrafts()
	for _, d := range p.drafts {
		if isOfOtherThings[d] {
			continue
		}
		if len(d.Sides) < 2 {
			r.Lone = append(r.Lone, d)
			continue
		}
		r.Drafts = append(r.Drafts, d)
		for _, side := range d.Sides {
			for _, point := range side.Points {
				used[point.Sheet] = true
			}
		}
	}
	for i, s := range l.Sheets {
		if used[s] {
			r.Used = append(r.Used, s)
			r.noteHeadings(l.scopes[i], i)
			r.CountsRuns = r.CountsRuns || l.scopes[i].repeat && r.Variant.ID != Files
		}
	}
	r.explainKeys()
	if r.Used[0].Document.Leads != nil && r.isHopeless() {
		return nil
	}
	p.nameDrafts()
	r.Skips = r.skipsHeading(l.scopes, used)
	r.Twinned, r.TwinPassed = twinning(l.scopes)
	if r.Variant.ID == Headings {
		r.SidesAsWorkloads = takesSidesForWorkloads(l.scopes)
		r.Overreaches, r.MixesRanks = overreaches(l.scopes)
		r.MixesRanks = r.MixesRanks || sharesHeading(l.scopes) || !r.Variant.Part && joinsUnevenly(l.scopes)
	}
	r.Divisible, r.Unnamed = l.divisible, l.unnamed
	r.Crossed = len(r.Drafts[0].Sides) > 3 && slices.ContainsFunc(l.variant.splits(), func(h halves) bool { return h.isFull })
	r.Sideless = slices.DeleteFunc(slices.Clone(l.points), func(p *Point) bool { return l.variant.of[p.index] != 0 || !used[p.Sheet] })
	r.nameSidesByLegend()
	r.checkClaims()
	r.pickBaselines()
	merits, belief := r.merits(), r.belief()
	for _, d := range r.Drafts {
		d.Measure = measureOf(d, merits[d.First().measured()], belief)
	}
	r.shareMeasure()
	r.checkDirections()
	r.orderByPraise()
	r.dropSettings()
	r.dropTimesOfUnlikeWork()
	return r
}

// skipsHeading detects like figures, under a heading like those of the sides, that are in no comparison.
func (r *Reading) skipsHeading(scopes []scope, used map[*Sheet]bool) bool {
	if len(r.Headings) == 0 {
		return false
	}
	for i, s := range r.Sheets {
		beside := i > 0 && used[r.Sheets[i-1]] || i+1 < len(r.Sheets) && used[r.Sheets[i+1]]
		isItem := r.Headings[0].IsNumbered() && scopes[i].variant == nil
		if (!used[s] || isItem) && beside && slices.ContainsFunc(scopes[i].inner, func(h heading) bool {
			return h.isLabel() && h.Style == r.Headings[0].Style && h.Last >= s.First-3
		}) {
			return true
		}
	}
	return false
}

func (r *Reading) noteHeadings(s scope, sheet int) {
	if s.variant != nil && s.variant.Passage != nil {
		r.Headings = append(r.Headings, s.variant.Passage)
	}
	r.Remote = r.Remote || s.variant != nil && slices.ContainsFunc(s.inner, func(h heading) bool { return h.Kind == outline.Sentence && !h.Leads })
	r.Clipped = r.Clipped || s.variant != nil && s.variant.clipped
	r.Retold = r.Retold || s.variant != nil && s.variant.retold
	r.Implied = r.Implied || s.variant != nil && s.variant.Passage == nil && r.Variant.ID == Headings
	for _, h := range slices.Concat(s.outer, s.inner) {
		if h.lean != vocab.Neither && h.introduces() && (sheet > 0 || h.First >= r.Sheets[0].First-4) {
			r.Passed = append(r.Passed, h.Passage)
		}
	}
}

// dropSettings leaves out what a pasted output repeats on every side, such as a count of threads, and shares beside results.
func (r *Reading) dropSettings() {
	isSetting := func(d *Draft) bool {
		p, m := d.First(), d.Measure
		if p.Sheet.Tool {
			return false
		}
		equal := !slices.ContainsFunc(d.Sides, func(s *Side) bool { return s.Level() != d.Sides[0].Level() })
		if equal && p.Step < 1 && p.mean() > 0 && m.Unit != "%" && r.hasChangedSibling(d) {
			return false
		}
		unrelated := r.Variant.ID == Headings && p.Sheet.Reader != grid.Table || m.Nearness < Beside && r.Variant.ID == Headings && d.Sides[0].Figures() == 1
		chosen := p.Step >= 1 && p.Figures() == 1 && cells.IsRound(p.mean())
		if !slices.ContainsFunc(d.Sides, func(s *Side) bool { return !math.IsNaN(s.Level()) }) {
			return d.Sides[0].Figures() == 1
		}
		return isStrayShare(d) && !r.headsSides(d) && !p.Numbered || m.Better == bench.Unknown && isConstant(d) || unrelated && (equal && (m.Nearness < Beside || chosen) || isNamedSetting(d))
	}
	if kept := slices.DeleteFunc(slices.Clone(r.Drafts), isSetting); len(kept) > 0 {
		r.Drafts = kept
	}
}

// hasChangedSibling detects a line among others that are named much like it, and whose figures do change.
func (r *Reading) hasChangedSibling(d *Draft) bool {
	const alike = 0.5
	return slices.ContainsFunc(r.Drafts[:min(len(r.Drafts), mostDrafts)], func(other *Draft) bool {
		return other.Sides[0].Level() != other.Sides[1].Level() && vocab.Likeness(lastOf(other.Workload), lastOf(d.Workload)) >= alike
	})
}

// isNamedSetting detects a label such as "timeout", and the reading of a clock.
func isNamedSetting(d *Draft) bool {
	m, label := d.Measure, lastOf(d.Workload)
	named := vocab.NamesSetting(label) && m.Quantity != bench.Rate
	// A job may be called "deadline". Its times then differ, and nobody would choose them.
	named = named && (m.Quantity != bench.Time || cells.IsRound(d.First().mean()) || Apart(d.Sides[0].Level(), d.Sides[1].Level()) < 1.01 || vocab.NamesMoment(label))
	return named || vocab.ReadsClock(strings.Join(d.Workload, " "))
}

// headsSides detects a named row of a table whose columns are a baseline and a change. Its author put it there as a result.
func (r *Reading) headsSides(d *Draft) bool {
	leans := Leans(d.Labels()[:2])
	return r.Variant.ID == grid.Columns && !r.Variant.Part && leans[0]*leans[1] < 0 && vocab.HasLetter(d.First().at(grid.Rows)) && !vocab.IsDerived(d.First().at(grid.Rows))
}

// isStrayShare detects percents whose labels name no result, such as a hit rate or the use of a CPU.
func isStrayShare(d *Draft) bool {
	if d.Measure.Unit != "%" {
		return false
	}
	gauge, _ := vocab.GaugeOf(cmp.Or(d.Measure.Name, lastOf(d.Workload)))
	return !gauge.Firm && !vocab.NamesShare(d.Measure.Name+" "+strings.Join(d.Workload, " "))
}

// isConstant detects one round number for every run of every side, as in a column of a program's arguments.
func isConstant(d *Draft) bool {
	first := d.Sides[0].Level()
	return cells.IsRound(first) && !slices.ContainsFunc(d.Sides, func(s *Side) bool {
		return s.Figures() < 2 || slices.ContainsFunc(s.Values(), func(v float64) bool { return v != first })
	})
}

// nameSidesByLegend names the sides of "12 vs 9" after a heading such as "patched vs master".
func (r *Reading) nameSidesByLegend() {
	if r.Variant.ID != grid.Sides || r.Variant.Role != found.Variant || !slices.Equal(r.Variant.Values, []string{grid.First, grid.Second}) {
		return
	}
	for _, remark := range r.Used[0].Around().Near {
		if names, ok := vocab.Legend(remark.Text); ok {
			r.Variant = r.Variant.mapped(names[:])
			r.Variant.Part = false
			for _, d := range r.Drafts {
				d.Sides[0].Label, d.Sides[1].Label = names[0], names[1]
			}
			return
		}
	}
}
