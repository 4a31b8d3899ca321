package grid

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

func allWhole(figures []*cells.Figure) bool {
	return !slices.ContainsFunc(figures, func(f *cells.Figure) bool { return !f.Whole || f.Spread != nil || f.IsChange() })
}

// areChosen detects the numbers that people pick for a sweep: round, or rising evenly.
func areChosen(figures []*cells.Figure) bool {
	round, even := 0, len(figures) > 2
	for i, f := range figures {
		if cells.IsRound(f.Value) || f.Step > 1 && cells.IsRound(f.Value/f.Step) {
			round++
		}
		even = even && (i < 2 || f.Value-figures[i-1].Value == figures[1].Value-figures[0].Value && f.Value != figures[0].Value)
	}
	return allWhole(figures) && (4*round >= 3*len(figures) || even)
}

// isNear reports whether two columns hold figures of one size in every row.
func (c *column) isNear(other *column) bool {
	for i, f := range c.cells {
		if g := other.cells[i]; f.isFigure() && g.isFigure() {
			a, b := f.figures[0], g.figures[0]
			if math.Abs(math.Log2(a.Value/b.Value)) > 1.3 || a.Unit != b.Unit {
				return false
			}
		}
	}
	return true
}

// rises reports whether a column of numbers climbs as a sweep does, by more than counts of runs differ.
func (c *column) rises() bool {
	values := c.values()
	return len(values) > 1 && values[len(values)-1].Value >= 2*values[0].Value
}

// looksLikeStub reports whether a column of numbers labels its rows. Leading says that no results stand
// before it, and labelled that words do. Next is the column of figures after it, if any.
func (c *column) looksLikeStub(leading, labelled bool, next *column) bool {
	values := c.values()
	unit, _, hasUnit := vocab.CutUnit(c.name)
	isMetric := len(c.name) > 1 && vocab.NamesMetric(c.name) && (unit.Quantity != bench.Size || !c.rises())
	switch {
	case len(values) == 0:
		return false
	case vocab.NamesBookkeeping(c.name) || vocab.NamesVariants(c.name) && vocab.LeanOf(c.name) == vocab.Neither && leading && next != nil && !vocab.HasDigit(c.name) && !c.isNear(next):
		return true
	case leading && !labelled && next != nil && vocab.NamesParameter(c.name) && len(vocab.Words(c.name)) == 1 && len(values) > 3 && !c.isNear(next) && !isMetric &&
		slices.IsSortedFunc(values, func(a, b *cells.Figure) int { return cmp.Compare(a.Value, b.Value) }):
		return true
	case !allWhole(values) || vocab.StatisticOf(c.name) != vocab.NoStatistic && (!leading || next == nil || !c.rises()):
		return false
	case vocab.NamesRuns(c.name), next == nil && vocab.NamesVariants(c.name) && len(values) > 2 && areChosen(values) && values[0].Value < 2:
		return true
	case leading && !labelled && next != nil && !hasUnit && len(values) > 2 && areChosen(values) && c.rises() && values[0].Unit == "" && !c.isNear(next) && !vocab.LeanOf(c.name).Strong():
		return true
	case vocab.LeanOf(c.name).Strong() || isMetric && hasUnit && region.IsSpeed(unit.Name) && !vocab.NamesParameter(c.name) || next == nil:
		return false
	case vocab.NamesParameter(c.name) && !vocab.HasDigit(c.name) && !isMetric:
		return areChosen(values) && (labelled || !c.isNear(next) || c.rises()) || leading && !c.isNear(next) && (!labelled || values[0].Value < 1e4)
	case c.name == "":
		return leading && areChosen(values) && !c.isNear(next) || leading && next.name != ""
	}
	return leading && areChosen(values) && !region.IsSpeed(values[0].Unit) && !c.isNear(next) && !isMetric
}

// isDerived reports whether a column holds changes or ratios, by its header or by arithmetic on the others.
func (c *column) isDerived(others []*column) bool {
	values := c.values()
	signed := slices.ContainsFunc(values, func(f *cells.Figure) bool { return f.Signed })
	if c.holdsChanges() {
		isSpread := vocab.StatisticOf(c.name) == vocab.RelativeSD || vocab.StatisticOf(c.name) == vocab.SD
		return !isSpread && (signed || vocab.IsDerived(c.name) && !vocab.NamesShare(c.name) || c.name == "" || values[0].Unit == "x")
	}
	header := joinWords(c.upper, c.name)
	if statistic := vocab.StatisticOf(c.name); statistic != vocab.NoStatistic && statistic != vocab.Derived {
		return false
	}
	small := !slices.ContainsFunc(values, func(f *cells.Figure) bool { return f.Value > 100 || f.Unit != "" })
	if vocab.IsSurelyDerived(c.name) || vocab.IsDerived(header) && (signed || small) {
		return true
	}
	if len(others) > 8 || len(values) < 2 || vocab.LeanOf(c.name).Strong() && !small {
		return false
	}
	sources := others[:slices.Index(others, c)]
	if c == others[0] && small && len(others) == 3 && !vocab.IsDerived(others[2].name) {
		sources = others[1:]
	}
	return slices.ContainsFunc(sources, func(a *column) bool {
		return slices.ContainsFunc(sources, func(b *column) bool { return a != b && c.follows(a, b) })
	})
}

// follows reports whether each cell is the ratio of the two others, or the percent between them.
func (c *column) follows(a, b *column) bool {
	checked := 0
	for i, f := range c.cells[:min(len(c.cells), 12)] {
		if !f.isFigure() || !a.cells[i].isFigure() || !b.cells[i].isFigure() {
			continue
		}
		own, ratio := f.figures[0], b.cells[i].figures[0].Value/a.cells[i].figures[0].Value
		isRatio := math.Abs(ratio-own.Value) <= own.Step && own.Step < 0.1 && own.Value < 20
		isPercent := math.Abs(100*math.Abs(ratio-1)-math.Abs(own.Value)) <= own.Step && math.Abs(own.Value) > 3*own.Step
		if !isRatio && !isPercent || own.Unit != "" || a.cells[i].figures[0].Unit != b.cells[i].figures[0].Unit {
			return false
		}
		checked++
	}
	return checked >= 2
}

func (c *column) hasBracketedChanges(style cells.Style) bool {
	return slices.ContainsFunc(c.values(), func(f *cells.Figure) bool {
		_, _, ok := f.Change(style)
		return ok
	})
}
