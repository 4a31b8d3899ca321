package vocab

import "github.com/benchsig/benchsig/parse/internal/memo"

// These lookups are asked for most often, and so are remembered.
var (
	knownLeans           memo.Numbers[Lean]
	knownMetrics         memo.Table[bool]
	knownFailures        memo.Table[bool]
	knownUnits           memo.Table[cutOut[Unit]]
	knownStatistics      memo.Table[cutOut[Statistic]]
	knownWholeStatistics memo.Numbers[Statistic]
	knownRunNumbers      memo.Table[cutOut[struct{}]]
)

// cutOut is what was found in a label, and the rest of that.
type cutOut[T any] struct {
	value T
	rest  string
	found bool
}

// LeanOf weighs the words of a label.
func LeanOf(label string) Lean { return knownLeans.Get(label, leanOfLabel) }

// NamesMetric reports whether a label is the name of a metric, and of nothing else.
func NamesMetric(label string) bool { return knownMetrics.GetTextless(label, namesMetric) }

// CutUnit takes a unit out of a label: "time (ms)", "QPS(master)", "time in ms", "baseline_s".
func CutUnit(label string) (unit Unit, rest string, found bool) {
	c := knownUnits.Get(label, func(label string) (c cutOut[Unit]) {
		c.value, c.rest, c.found = cutUnit(label)
		return c
	})
	return c.value, c.rest, c.found
}

// CutStatistic takes the name of a statistic out of a label: "master avg" is the Mean of "master".
func CutStatistic(label string) (Statistic, string) {
	c := knownStatistics.Get(label, func(label string) (c cutOut[Statistic]) {
		c.value, c.rest = cutStatistic(label)
		return c
	})
	return c.value, c.rest
}

// CutRunNumber takes "run 2", "2nd try" or the like out of a label.
func CutRunNumber(label string) (rest string, found bool) {
	c := knownRunNumbers.Get(label, func(label string) (c cutOut[struct{}]) {
		c.rest, c.found = cutRunNumber(label)
		return c
	})
	return c.rest, c.found
}
