package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"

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

// lacksOnlyUnit detects the first of two columns of like whole numbers, whose unit is typed once.
func (c *column) lacksOnlyUnit(next *column) bool {
	const near = 1.35
	return unitOf(c.values()) == "" && allWhole(next.values()) && slices.EqualFunc(c.values(), next.values(), func(a, b *cells.Figure) bool {
		return factorBetween(a.Value, b.Value) < near
	})
}

// tracks reports whether two columns are near, and keep about one ratio from row to row, as two sides do.
func (c *column) tracks(other *column) bool {
	low, high := math.Inf(1), 0.0
	for i, f := range c.cells {
		if g := other.cells[i]; f.isFigure() && g.isFigure() {
			ratio := f.figures[0].Value / g.figures[0].Value
			low, high = min(low, ratio), max(high, ratio)
		}
	}
	return c.isNear(other) && region.AreRatiosOfSides(low, high)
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
	case len(values) == 0 || c.holdsMeasuredSpeeds() && !vocab.NamesBookkeeping(c.name) && !vocab.NamesParameter(c.name):
		return false
	case vocab.NamesBookkeeping(c.name) || vocab.NamesVariants(c.name) && vocab.LeanOf(c.name) == vocab.Neither && leading && next != nil && !vocab.HasDigit(c.name) && (c.holdsWords() || !c.isNear(next)):
		return true
	case leading && !labelled && next != nil && vocab.NamesParameter(c.name) && len(vocab.Words(c.name)) == 1 && len(values) > 3 && !c.isNear(next) && !isMetric &&
		slices.IsSortedFunc(values, func(a, b *cells.Figure) int { return cmp.Compare(a.Value, b.Value) }):
		return true
	case leading && !labelled && next != nil && c.holdsVersions(next):
		return true
	case leading && next != nil && (!labelled && c.holdsInputSizes(next) || c.holdsSetSpeeds(next)):
		return true
	case !allWhole(values) || vocab.StatisticOf(c.name) != vocab.NoStatistic && (!leading || next == nil || !c.rises()):
		return false
	case vocab.NamesRuns(c.name), next == nil && vocab.NamesVariants(c.name) && len(values) > 2 && areChosen(values) && values[0].Value < 2:
		return true
	// A load that was offered has a unit too, but the sides have columns of their own.
	case leading && !labelled && next != nil && (!hasUnit || vocab.LeanOf(next.name).Strong()) && len(values) > 2 && areChosen(values) && c.rises() && values[0].Unit == "" && !c.isNear(next) && !vocab.LeanOf(c.name).Strong():
		return true
	case vocab.LeanOf(c.name).Strong() || isMetric && hasUnit && region.IsSpeed(unit.Name) && !vocab.NamesParameter(c.name) || next == nil:
		return false
	case vocab.NamesParameter(c.name) && !vocab.HasDigit(c.name) && !isMetric:
		return areChosen(values) && (labelled || !c.isNear(next) || c.rises()) || leading && !c.isNear(next) && (!labelled || values[0].Value < 1e4 && !varySlightly(values))
	case c.name == "":
		return leading && c.labelsRowsUnnamed(labelled, next)
	}
	return leading && areChosen(values) && !region.IsSpeed(values[0].Unit) && !c.isNear(next) && !isMetric
}

// labelsRowsUnnamed judges a leading column with no name: beside a named one, it is the corner's.
func (c *column) labelsRowsUnnamed(labelled bool, next *column) bool {
	return next.name != "" || areChosen(c.values()) && !c.isNear(next) && (!labelled || !c.lacksOnlyUnit(next))
}

// varySlightly detects sizes such as 917 and 931, which lie too close to have been chosen.
func varySlightly(values []*cells.Figure) bool {
	const near = 1.25
	byValue := func(a, b *cells.Figure) int { return cmp.Compare(a.Value, b.Value) }
	least, most := slices.MinFunc(values, byValue), slices.MaxFunc(values, byValue)
	return least.Value < most.Value && most.Value < near*least.Value && !areChosen(values)
}

// holdsMeasuredSpeeds detects times or rates of which nobody would choose all.
func (c *column) holdsMeasuredSpeeds() bool {
	values := c.values()
	return region.IsSpeed(unitOf(values)) && !areChosen(values) && !c.isSigned()
}

// holdsSetSpeeds detects round times or rates under a name such as "interval". Beside a like column they are a side's runs.
func (c *column) holdsSetSpeeds(next *column) bool {
	values := c.values()
	isSet := len(values) > 1 && region.IsSpeed(values[0].Unit) && areChosen(values) && vocab.NamesSweep(c.name) && !vocab.NamesMetric(c.name)
	return isSet && !c.tracks(next) && (!vocab.NamesSweep(next.name) || !c.isNear(next))
}

// holdsInputSizes detects amounts of data, round or not, under no name of a result and before figures of another kind.
func (c *column) holdsInputSizes(next *column) bool {
	isSize := func(f *cells.Figure) bool { return quantityOf(f) == bench.Size }
	isNamedSo := c.name == "" && next.name != "" || vocab.NamesWorkloads(c.name) || vocab.NamesParameter(c.name)
	return isNamedSo && count(c.cells, field.isFigure) > 1 && isSize(c.values()[0]) && !slices.ContainsFunc(next.values(), isSize)
}

// columnRole is what a column of numbers is for.
type columnRole uint8

const (
	unsettled columnRole = iota
	label
	result
)

// roleOf settles what a column of numbers is by the rest of its table, where that tells.
func (t *table) roleOf(j int, leading bool) columnRole {
	const reach = 8
	c, after := t.columns[j], t.columns[j+1:min(len(t.columns), j+reach)]
	lean, values := c.lean(), c.values()
	after = slices.DeleteFunc(slices.Clone(after), func(other *column) bool { return !other.holdsValues() || vocab.IsDerived(other.name) })
	side := slices.IndexFunc(after, func(other *column) bool { return other.lean() != vocab.Neither })
	recurs := slices.ContainsFunc(after, func(other *column) bool { return other.name == c.name })
	areLarge := !slices.ContainsFunc(values, func(f *cells.Figure) bool { return f.Value <= mostOfASetting })
	areRound := !slices.ContainsFunc(values, func(f *cells.Figure) bool { return !cells.IsRound(f.Value) })
	switch {
	case len(values) == 0 || c.name == "" || t.traits.Guessed:
		return unsettled
	case leading && len(after) > 0 && areChosen(values) && c.namesGroups() && t.hasLabelsAfter(j):
		return label
	case leading && len(after) > 0 && (arePercentiles(values) || t.swept && vocab.NamesSweep(c.name) && c.holdsReleases()):
		return label
	case side >= 0 && lean*after[side].lean() < 0, len(after) > 0 && c.isCounterpartOf(after[0]), j > 0 && len(after) == 1 && c.isKindOf(after[0]):
		return result
	case j > 0 && lean == vocab.Neither && side == 0 && t.columns[j-1].lean()*after[0].lean() < 0 && allWhole(values) && c.rises() && !c.isNear(after[0]):
		return label
	case leading && side >= 0 && len(after) > 1 && lean == vocab.Neither && c.isUnlike(after[side]) && !recurs:
		return label
	case leading && side == 0 && len(after) > 1 && lean == vocab.Neither && !recurs && vocab.IsOnlyUnit(c.name) && (areChosen(values) || c.holdsReleases()):
		return label
	case leading && len(after) > 1 && lean == vocab.Neither && len(values) > 1 && !recurs && c.namesSetting() && !c.tracks(after[max(0, side)]) && (side >= 0 || after[0].tracks(after[1])):
		return label
	case j > 1 && j == len(t.columns)-1 && t.columns[0].lean()*t.columns[1].lean() < 0 && c.namesSetting() && areChosen(values):
		return label
	case j > 1 && len(after) == 0 && !t.columns[0].tellsRowsApart() && t.countsUpAsSweep(c):
		return label
	case j > 0 && (areLarge && !areRound || vocab.IsDigits(c.name) || len(after) > 0 && c.isScaledLike(after[0])) && t.columns[0].tellsRowsApart():
		return result
	}
	return unsettled
}

// namesSetting detects a name such as "load" or "interval" above numbers that are in order.
func (c *column) namesSetting() bool {
	byValue := func(a, b *cells.Figure) int { return cmp.Compare(inBaseUnit(a), inBaseUnit(b)) }
	values := c.values()
	// A rate that was offered has fewer digits than one that was reached.
	const fine = 100
	isReached := quantityOf(values[0]) == bench.Rate && values[0].Value > fine*values[0].Step && c.holdsMeasuredSpeeds()
	return !isReached && vocab.NamesSweep(c.name) && vocab.StatisticOf(c.name) == vocab.NoStatistic && slices.IsSortedFunc(values, byValue) && byValue(values[0], values[len(values)-1]) < 0
}

// countsUpAsSweep detects whole numbers that rise from row to row under "N" or the name of a setting. Beside a spread, "N" counts runs.
func (t *table) countsUpAsSweep(c *column) bool {
	const fewest = 3
	values := c.values()
	for i := 1; i < len(values); i++ {
		if values[i].Value <= values[i-1].Value {
			return false
		}
	}
	if len(values) < fewest || !allWhole(values) {
		return false
	}
	if strings.EqualFold(c.name, "n") {
		return !slices.ContainsFunc(t.columns, func(other *column) bool { return other != c && other.summarisesRuns() })
	}
	return vocab.NamesParameter(c.name) && !vocab.NamesMetric(c.name) && areChosen(values)
}

// isCounterpartOf detects names that are sides only beside each other: "No" and "Yes", or "C" and "NEON".
func (c *column) isCounterpartOf(next *column) bool {
	_, own := cutLastWord(c.name)
	_, other := cutLastWord(next.name)
	return vocab.LeansOfCode([]string{c.name, next.name}) != nil || vocab.Negates(own, other) || vocab.Negates(other, own)
}

// isKindOf detects "small files" beside "large files".
func (c *column) isKindOf(next *column) bool {
	kind, own := cutLastWord(c.name)
	nextKind, other := cutLastWord(next.name)
	return own == other && kind != "" && nextKind != "" && kind != nextKind
}

// Settings that are not round are rarely larger than this.
const mostOfASetting = 1000

func arePercentiles(values []*cells.Figure) bool {
	usual := []float64{25, 50, 75, 90, 95, 99, 99.5, 99.9, 99.95, 99.99, 99.999, 100}
	isOther := func(f *cells.Figure) bool { return f.Unit != "" || !slices.Contains(usual, f.Value) }
	return len(values) > 2 && values[0].Value < values[1].Value && !slices.ContainsFunc(values, isOther)
}

func (c *column) lean() vocab.Lean { return vocab.LeanOf(joinWords(c.upper, c.name)) }

// isUnlike reports whether a column cannot be one more side beside a column of results: it is a sweep, of another unit, or counts where they measure.
func (c *column) isUnlike(results *column) bool {
	own, other := c.values(), results.values()
	if len(other) == 0 || vocab.StatisticOf(c.name) != vocab.NoStatistic {
		return false
	}
	if areChosen(own) && c.rises() && !areChosen(other) && (len(own) > 2 || !c.isNear(results)) {
		return true
	}
	if len(own) > 1 && other[0].Multiplier == 0 && !slices.ContainsFunc(own, func(f *cells.Figure) bool { return !f.IsBlockSize() }) {
		return true
	}
	if unit := unitOf(own); unit != "" {
		_, alike := vocab.Conversion(unit, unitOf(other))
		return !alike && !region.IsSpeed(unit)
	}
	const far = 3
	isFar := math.Abs(math.Log2(own[0].Value/other[0].Value)) > far
	return isFar && (unitOf(other) != "" || allWhole(own) && !allWhole(other))
}

// tellsRowsApart reports whether each row has a label of its own in this column.
func (c *column) tellsRowsApart() bool {
	seen := map[string]bool{}
	for _, f := range c.cells {
		if !f.isText() || seen[f.text] {
			return false
		}
		seen[f.text] = true
	}
	return true
}

// holdsLesserStatistic detects a column of spreads, extremes or medians.
func (c *column) holdsLesserStatistic() bool {
	statistic := vocab.StatisticOf(c.name)
	return statistic != vocab.NoStatistic && statistic != vocab.Mean && statistic != vocab.Derived
}

func (c *column) summarisesRuns() bool {
	return c.holdsLesserStatistic() || slices.ContainsFunc(c.values(), func(f *cells.Figure) bool { return f.Spread != nil })
}

// onlyRemarks detects a column of nothing but arrows such as "<--" and changes such as "(-15% / +125%)", which label no row.
func (c *column) onlyRemarks() bool {
	isRemark := func(text string) bool {
		return text[0] == '<' && strings.Trim(text, "<-=") == "" || text[0] == '(' && strings.Contains(text, "%") && !vocab.HasLetter(text)
	}
	return c.figures == 0 && !slices.ContainsFunc(c.cells, func(f field) bool { return f.text != "" && !isRemark(f.text) })
}

// holdsVerdicts detects a last column of "1.2x faster", "(24% better)" and "no change", or of winners, after a label and two sides.
func (t *table) holdsVerdicts(c *column) bool {
	isOther := func(f field) bool {
		words := vocab.Words(f.text)
		return f.isText() && !slices.ContainsFunc(words, func(word string) bool { return vocab.IsComparative(word) || vocab.IsDerived(word) })
	}
	if c != t.columns[len(t.columns)-1] || c.texts == 0 || c.holdsFigures() || len(t.columns) < 4 {
		return false
	}
	namesWinners := vocab.IsComparative(strings.ToLower(c.name)) || strings.EqualFold(c.name, "winner")
	return namesWinners || t.columns[0].holdsWords() && !slices.ContainsFunc(c.cells, isOther)
}

// holdsIntervals detects cells such as "24.0-25.0" under "95% CI", which are no labels.
func (c *column) holdsIntervals() bool {
	return !c.holdsFigures() && vocab.SpreadNamed(vocab.Words(c.name)) == vocab.OtherSpread
}

func (c *column) hasBracketedChanges(style cells.Style) bool {
	return slices.ContainsFunc(c.values(), func(f *cells.Figure) bool {
		_, _, ok := f.Change(style)
		return ok
	})
}

// countsIterations detects how often a tool ran each of its benchmarks, which differs from one run to the next. Beside a spread it is the count behind that.
func (t *table) countsIterations(c *column) bool {
	return (strings.EqualFold(c.name, "iterations") || strings.EqualFold(c.name, "iters")) && len(t.columns) > 3 && t.columns[0].tellsRowsApart() &&
		!slices.ContainsFunc(t.columns, func(other *column) bool { return vocab.StatisticOf(other.name) == vocab.RelativeSD })
}

// countsSeconds detects the first column of a log with a row a second.
func (c *column) countsSeconds() bool {
	values := c.values()
	unit, _ := vocab.ParseUnit(c.name)
	return unit.Base == "s" && unit.Scale >= 1 && len(values) > 3 && allWhole(values) && values[0].Value < 2 && values[3].Value == values[0].Value+3
}

// holdsVersions detects "6.1" above "6.2", before figures that are typed otherwise.
func (c *column) holdsVersions(next *column) bool {
	isCorner := c.name == "" && next.name != "" || vocab.NamesVariants(c.name) && vocab.LeanOf(c.name) == vocab.Neither && !vocab.NamesVariants(next.name)
	return isCorner && (!c.tracks(next) || c.figures > 1) && c.holdsReleases()
}

func (c *column) holdsReleases() bool {
	return c.cells[0].text != "" && !vocab.IsDerived(c.cells[0].text) && !slices.ContainsFunc(c.cells, func(f field) bool {
		return !vocab.IsVersion(f.text) && !vocab.IsDerived(f.text) || f.isFigure() && (f.figures[0].Step < 0.01 || f.figures[0].Value < 1 && c.name != "")
	})
}

// holdsLevels detects the "10%", "50%" and "90%" that somebody chose to measure at.
func (c *column) holdsLevels() bool {
	values := c.values()
	isChosen := func(f *cells.Figure) bool { return f.Unit == "%" && !f.Signed && f.Whole && int(f.Value)%5 == 0 }
	varies := slices.ContainsFunc(values, func(f *cells.Figure) bool { return f.Value != values[0].Value })
	return varies && c.texts <= 1 && c.cells[0].isFigure() && !vocab.IsDerived(strings.Trim(c.name, "%() ")) &&
		!slices.ContainsFunc(values, func(f *cells.Figure) bool { return !isChosen(f) })
}

// namesGroups detects a column in which each number stands on several rows.
func (c *column) namesGroups() bool {
	uses := map[string]int{}
	for _, f := range c.cells {
		uses[f.text]++
	}
	return !slices.ContainsFunc(c.cells, func(f field) bool { return uses[f.text] < 2 })
}

// hasLabelsAfter reports whether a column of words stands between this one and further results.
func (t *table) hasLabelsAfter(j int) bool {
	rest := t.columns[j+1:]
	words := slices.IndexFunc(rest, func(c *column) bool { return c.texts == len(c.cells) })
	return words >= 0 && slices.ContainsFunc(rest[words:], (*column).holdsValues)
}

// isScaledLike detects "220k" beside "395k", which are scaled alike as two sides are.
func (c *column) isScaledLike(next *column) bool {
	return slices.EqualFunc(c.values(), next.values(), func(a, b *cells.Figure) bool {
		return a.Multiplier > 0 && a.Multiplier == b.Multiplier && !a.IsBlockSize()
	})
}
