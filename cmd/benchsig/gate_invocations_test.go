package main

import (
	"slices"
	"strings"
	"testing"
)

// The samples of each invocation are tight, and the invocations are far apart.
func TestInvocationsAreTheRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, format := range map[string]string{
		"Benchmark.js": "pack x LEVEL ops/sec ±0.10% (90 runs sampled)\n",
		"vitest": " RUN  v3.2.4 /src\n\n ✓ a.bench.js > codec 689ms\n name hz min max mean p75 p99 p995 p999 rme samples\n" +
			" · pack LEVEL 0.1 0.1 0.1 0.1 0.1 0.1 0.1 ±0.10% 9000\n\nBenchmark report written to o.json\n",
	} {
		before, after := []timed{{level: 100}, {level: 140}, {level: 120}}, []timed{{level: 90}, {level: 135}, {level: 125}}
		if got := gateOn(t, each(before[:1], "", format), each(after[:1], "", format)); !strings.Contains(got.Notes, "within one process") {
			t.Errorf("%s, one invocation a side: the notes are %s", name, got.Notes)
		}
		got := gateOn(t, each(before, "", format), each(after, "", format))
		if !slices.Equal(got.Verdicts, []string{"inconclusive regression"}) || got.Code != exitDone || strings.Contains(got.Notes, "within one process") {
			t.Errorf("%s, three invocations a side: got %+v", name, got)
		}
	}
}
