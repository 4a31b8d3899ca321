package grid

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// isDerived reports whether a column holds changes or ratios, by its header or by arithmetic on the others.
func (c *column) isDerived(others []*column) bool {
	values, signed := c.values(), c.isSigned()
	if c.holdsChanges() {
		isSpread := vocab.StatisticOf(c.name) == vocab.RelativeSD || vocab.StatisticOf(c.name) == vocab.SD
		return !isSpread && (signed || vocab.IsDerived(c.name) && !vocab.NamesShare(c.name) || c.name == "" || values[0].Unit == "x")
	}
	// Over signed figures, "+/-" is no spread.
	if len(values) > 0 && values[0].Signed && vocab.StatisticOf(c.name) == vocab.SD {
		return true
	}
	if slices.ContainsFunc(others, func(other *column) bool { return vocab.AreSidesOfOne(c.name, other.name) }) {
		return false
	}
	header := joinWords(c.upper, c.name)
	if statistic := vocab.StatisticOf(c.name); statistic != vocab.NoStatistic && statistic != vocab.Derived {
		return false
	}
	small := c.isSmall()
	if c.onlySoundsDerived(others) {
		return false
	}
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
		return slices.ContainsFunc(sources, func(b *column) bool { return a != b && c.follows(a, b, signed || vocab.IsDerived(header)) })
	})
}

// onlySoundsDerived detects results like those of another column, under a name such as "regression", which no two columns give by arithmetic.
func (c *column) onlySoundsDerived(others []*column) bool {
	const most = 8
	if len(others) > most || !vocab.IsDerived(joinWords(c.upper, c.name)) {
		return false
	}
	_, name, _ := vocab.CutUnit(c.name)
	isMeasured := c.holdsMeasuredSpeeds()
	mayBeSide := (c.figures > 1 || c != others[len(others)-1]) && !c.isSigned() && !vocab.IsSurelyDerived(name)
	isLike := func(o *column) bool {
		return o != c && (isMeasured && haveOneUnit(o.values(), c.values()) || mayBeSide && c.tracks(o))
	}
	if !slices.ContainsFunc(others, isLike) {
		return false
	}
	return !slices.ContainsFunc(others, func(a *column) bool {
		return slices.ContainsFunc(others, func(b *column) bool {
			return a != b && a != c && b != c && (c.isAboutDifference(a, b) || c.follows(a, b, true))
		})
	})
}

// isAboutDifference goes by the first row that all three columns fill. It allows for a slip in the arithmetic.
func (c *column) isAboutDifference(a, b *column) bool {
	const slip = 0.05
	for i, f := range c.cells {
		if f.isFigure() && a.cells[i].isFigure() && b.cells[i].isFigure() {
			own, x, y := f.figures[0], a.cells[i].figures[0], b.cells[i].figures[0]
			size, rounding := math.Abs(inBaseUnit(own)), inBaseUnit(&cells.Figure{Value: 2 * x.Step, Unit: x.Unit})
			return math.Abs(math.Abs(inBaseUnit(x)-inBaseUnit(y))-size) <= slip*size+rounding
		}
	}
	return false
}

// follows reports whether each cell is the ratio of the two others, or the percent between them. In a signed column it may be their difference.
func (c *column) follows(a, b *column, signed bool) bool {
	checked := 0
	for i, f := range c.cells[:min(len(c.cells), 12)] {
		if !f.isFigure() || !a.cells[i].isFigure() || !b.cells[i].isFigure() {
			continue
		}
		own, ratio := f.figures[0], b.cells[i].figures[0].Value/a.cells[i].figures[0].Value
		isRatio := math.Abs(ratio-own.Value) <= own.Step && own.Step < 0.1 && (own.Value < 20 || len(c.cells) > 3)
		isPercent := math.Abs(100*math.Abs(ratio-1)-math.Abs(own.Value)) <= own.Step && math.Abs(own.Value) > 3*own.Step
		isDifference := signed && own.Value != 0 && math.Abs(math.Abs(b.cells[i].figures[0].Value-a.cells[i].figures[0].Value)-math.Abs(own.Value)) <= own.Step
		if !isRatio && !isPercent && !isDifference || own.Unit != "" && !isDifference || a.cells[i].figures[0].Unit != b.cells[i].figures[0].Unit {
			return false
		}
		checked++
	}
	return checked >= 2
}
