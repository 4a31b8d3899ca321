package vocab

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
)

func TestGaugeOf(t *testing.T) {
	for want, labels := range map[bench.Direction][]string{
		bench.Lower:   {"WAF", "read amp", "miss ratio", "packet loss", "number of calls to flush", "disk usage", "image size", "%sys", "seeks, avg"},
		bench.Higher:  {"hit rate", "creation rate", "free memory", "IPC"},
		bench.Unknown: {"cache miss", "no drops", "5% errors", "block size", "System Call Overhead", "4 CPU", "power", "with retries"},
	} {
		for _, label := range labels {
			if g, _ := GaugeOf(label); g.Better != want {
				t.Errorf("%q: %s is better, want %s", label, g.Better, want)
			}
		}
	}
}

func TestRatesOfEvents(t *testing.T) {
	for unit, want := range map[string]bench.Direction{
		"stalls/s": bench.Lower, "drops/sec": bench.Lower, "faults/s": bench.Unknown, "switch per second": bench.Unknown, "ops/per second": bench.Higher,
	} {
		if _, better, _ := Describe(unit, ""); better != want {
			t.Errorf("%q: %s is better, want %s", unit, better, want)
		}
	}
}

func TestCountsOfRuns(t *testing.T) {
	for text, want := range map[string]int{
		"over 10 runs, as mean and sd": 10, "a 5-run average": 5, "across 6 boots": 6, "mean of 7 independent benchmark runs": 7,
		"the test runs with 50 iterations": 50, "it ran 3 times as fast": 0,
	} {
		if n := StatedRunCount(Words(text)); n != want {
			t.Errorf("%q: %d runs, want %d", text, n, want)
		}
	}
}

func TestTheGroupOfAMetricGivesNoDirection(t *testing.T) {
	for metric, want := range map[string]bench.Direction{
		"time.percent_of_cpu_this_job_got": bench.Unknown, "bench.time.percent_of_cpu_this_job_got": bench.Unknown, "time.system_time": bench.Lower,
	} {
		if _, better, _ := Describe("", metric); better != want {
			t.Errorf("%q: %s is better, want %s", metric, better, want)
		}
	}
}

func TestASavingIsOfTheQuantityThatIsMeasured(t *testing.T) {
	for _, c := range []struct {
		label    string
		quantity bench.Quantity
		want     bool
	}{
		{"time saved", bench.Time, true}, {"bytes reclaimed per pass", bench.Other, true},
		{"pages freed", bench.Time, false}, {"saved state", bench.Other, false},
	} {
		if got := NamesSaving(c.label, c.quantity); got != c.want {
			t.Errorf("%q: a saving is %t, want %t", c.label, got, c.want)
		}
	}
}
