package content

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/verdict"
)

// Verdicts words the rows of one table. Why they are untestable is said once, in a caption.
type Verdicts struct {
	// Untested is set where no row was tested.
	Untested bool
	// Caption is empty where every row was tested, or the report's headline says that none was.
	Caption string
}

// VerdictsOf returns the wording for a table of the experiments.
func (r *Report) VerdictsOf(experiments []*verdict.Experiment) Verdicts {
	v := Verdicts{Untested: true}
	var obstacles []string
	for _, c := range comparisonsOf(experiments) {
		v.Untested = v.Untested && c.Obstacle != ""
		if c.Obstacle != "" && c.Movement != "" && !slices.Contains(obstacles, c.Obstacle) {
			obstacles = append(obstacles, c.Obstacle)
		}
	}
	switch why := strings.Join(obstacles, ", or "); {
	case why == "" || r.Method == "":
	case v.Untested:
		v.Caption = "None can be tested: " + why + "."
	default:
		v.Caption = "Untestable: " + why + "."
	}
	return v
}

// Of returns what the row of a comparison says.
func (v Verdicts) Of(c *verdict.Comparison) string {
	switch {
	case c.Movement == "":
		return c.Verdict
	case v.Untested:
		return c.Movement
	default:
		return strings.TrimSuffix(c.Verdict, ": "+c.Obstacle)
	}
}
