package style

import (
	"slices"
	"strconv"
	"testing"

	"github.com/benchsig/benchsig/verdict"
)

func TestTwentyCandidatesDifferInGrey(t *testing.T) {
	var e verdict.Experiment
	for i := range 20 {
		e.Series = append(e.Series, verdict.Series{Label: strconv.Itoa(i)})
	}
	looks := LooksOf(&e)
	for i, a := range e.Series {
		for _, b := range e.Series[:i] {
			if x, y := looks.Of(a), looks.Of(b); x.Shape == y.Shape && slices.Equal(x.Dash, y.Dash) {
				t.Errorf("%s and %s differ only in colour", a.Label, b.Label)
			}
		}
	}
}
