package tools

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
)

func TestLkpDirectionsFollowItsIndex(t *testing.T) {
	for name, want := range map[string]bench.Direction{
		"ebizzy.throughput.per_thread.stddev_percent": bench.Lower,
		"ebizzy.throughput":                           bench.Higher,
		"pft.faults_per_sec_per_cpu":                  bench.Higher,
		"vm-scalability.median":                       bench.Higher,
		"vm-scalability.stddev":                       bench.Lower,
		"fio.latency_20ms%":                           bench.Unknown,
		"schbench.wakeup_latency_max_us":              bench.Lower,
		"thrulay.RTT":                                 bench.Lower,
		"postmark.transactions":                       bench.Higher,
		"kernel-size.text":                            bench.Lower,
		"boot-meminfo.MemFree":                        bench.Higher,
		"turbostat.PkgWatt":                           bench.Lower,
		"sched_debug.cpu.clock.stddev":                bench.Unknown,
	} {
		if got := lkpMetric(name).Better; got != want {
			t.Errorf("%s: %v is better, want %v", name, got, want)
		}
	}
}
