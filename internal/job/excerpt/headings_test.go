package excerpt

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
)

func TestHeadingsAreTheNearestLinesWithANameOfTheSeries(t *testing.T) {
	text := "Random  read, as before:\nBefore:\n" + strings.Repeat("beforehand, v2.1\n", 20) + "IOPS=10\nv2\nIOPS=12\nv3: IOPS=13\nlimit = 0\n---\n14"
	series := func(label string, line int) bench.Series {
		return bench.Series{Label: label, Summary: &bench.Summary{Line: line}}
	}
	excerpts := Of(&bench.Study{
		Experiments: []bench.Experiment{{Workload: "random read, 1", Series: []bench.Series{series("before", 23), series("v2", 25), series("v3", 26), series("default (0)", 29)}}},
		Sources:     []bench.Source{{Text: text, FirstLine: 1}},
	})
	got := map[int][]int{}
	for _, each := range excerpts {
		for _, line := range slices.Concat(each.Headings, each.Lines) {
			for _, id := range line.Heads {
				got[id.Series] = append(got[id.Series], line.Number)
			}
		}
	}
	if diff := cmp.Diff(map[int][]int{0: {1, 2}, 1: {1, 24}, 2: {1}, 3: {1, 27}}, got); diff != "" {
		t.Error(diff)
	}
}
