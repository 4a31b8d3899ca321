package grid

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// shareLastUnit gives a row of a sweep the time or the rate that only its end names.
func shareLastUnit(row []found.Observation) {
	last := len(row) - 1
	if last > 0 && slices.IndexFunc(row, func(o found.Observation) bool { return o.Metric.Unit != "" }) == last && region.IsSpeed(row[last].Metric.Unit) {
		for i := range row {
			row[i].Metric.Unit = row[last].Metric.Unit
		}
	}
}

// shareUnitsOfRows gives the columns of the sides the unit that each row has only after the last of them.
func shareUnitsOfRows(values []*column) {
	last := slices.IndexFunc(values, func(c *column) bool { return unitOf(c.values()) != "" })
	if last < 1 || values[last].holdsChanges() {
		return
	}
	lender := values[last]
	for _, c := range values[:last] {
		_, _, hasOwn := vocab.CutUnit(c.name)
		areSides := c.lean()*lender.lean() < 0 && c.upper == lender.upper
		areStatistics := c.holdsCenter() && lender.holdsCenter()
		if hasOwn || !areSides && !areStatistics {
			continue
		}
		for i, f := range c.cells {
			if other := lender.cells[i]; len(f.figures) == 1 && other.isFigure() && !other.figures[0].IsChange() {
				own := *f.figures[0]
				own.Unit = other.figures[0].Unit
				c.cells[i].figures = []*cells.Figure{&own}
			}
		}
	}
}

func (c *column) holdsCenter() bool {
	statistic := vocab.StatisticOf(c.name)
	return statistic >= vocab.Mean && statistic <= vocab.Extreme
}

// shareUnitOfDifference gives two bare sides the unit of the "diff (sec)" after them.
func shareUnitOfDifference(values, derived []*column) {
	if len(values) != 2 || len(derived) == 0 {
		return
	}
	unit, _, _ := vocab.CutUnit(derived[0].name)
	hasOwn := func(c *column) bool {
		_, _, named := vocab.CutUnit(joinWords(c.upper, c.name))
		return named || unitOf(c.values()) != ""
	}
	if !region.IsSpeed(unit.Name) || slices.ContainsFunc(values, hasOwn) || !derived[0].isAboutDifference(values[0], values[1]) {
		return
	}
	for _, c := range values {
		c.name += " (" + unit.Name + ")"
	}
}

// inheritUnit gives bare figures the time or the rate that was typed only after their like under the heading before.
func (l *lister) inheritUnit(above *Grid) {
	const reach, farApart = 5, 4
	isOther := func(o found.Observation) bool { return o.Metric.Unit != "" || len(o.Facets) > 0 || len(o.Runs) == 0 }
	if len(above.Observations) == 0 || len(l.Observations) != len(above.Observations) || l.First-above.Last > reach || slices.ContainsFunc(l.Observations, isOther) {
		return
	}
	model := above.Observations[0]
	if len(model.Facets) > 0 || len(model.Runs) == 0 || !region.IsSpeed(model.Metric.Unit) || factorBetween(model.Runs[0].Value, l.Observations[0].Runs[0].Value) > farApart {
		return
	}
	for i := range l.Observations {
		l.Observations[i].Metric = model.Metric
	}
}
