package phrase

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

func TestAxisCaptionKeepsTheUnit(t *testing.T) {
	for want, e := range map[string]verdict.Experiment{
		"time elapsed (s)":      {Metric: "time elapsed", Unit: "s"},
		"latency (ms)":          {Metric: "latency (ms)", Unit: "ms"},
		"time (s)":              {Metric: "s", Unit: "s", Quantity: bench.Time},
		"TPS":                   {Metric: "TPS", Unit: "tps"},
		"value (no unit given)": {},
	} {
		if got := Unit(&e); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
