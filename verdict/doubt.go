package verdict

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
)

func (e *Experiment) doubtful() bool { return e.Confidence == bench.Doubtful }

const hedge = ", if read rightly"

// hedged makes a finding depend on the reading, where that is doubtful.
func (e *Experiment) hedged(finding string) string {
	if e.doubtful() {
		return finding + hedge
	}
	return finding
}

// term names an outcome in a note. Nothing of a doubtful reading is called significant.
func (e *Experiment) term(outcome Outcome) string {
	if outcome == Significant && e.doubtful() {
		return "beyond chance"
	}
	return string(outcome)
}

// surest returns the experiments that may be summed up together: the sure
// ones, or the doubtful ones where no sure one compares anything.
func surest(working []*workingExperiment) []*workingExperiment {
	doubtful := func(w *workingExperiment) bool { return w.doubtful() }
	if !slices.ContainsFunc(working, func(w *workingExperiment) bool { return !doubtful(w) && len(w.comparisons) > 0 }) {
		return working
	}
	return slices.DeleteFunc(slices.Clone(working), doubtful)
}
