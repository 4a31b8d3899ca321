package parse_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/parse"
)

// Taken for runs, the lines of a sweep would be tested, and could be called significant.
func TestTheLinesOfASweepAreNoRuns(t *testing.T) {
	settings := []string{"%s: %d", "%s: %6d", "%s=%d", "%s = %d", "%s %d", "%s:%d"}
	sweeps := map[string][]int{"threads": {1, 2, 4}, "size": {1000, 2000, 4000}, "n": {10, 100, 1000}, "len": {137, 1460, 8972}, "fanout": {2, 4, 8}}
	times := [2][]float64{{12.61, 15.07, 17.73}, {11.42, 13.25, 16.18}}
	for key, values := range sweeps {
		for _, setting := range settings {
			for _, layout := range []string{"%[1]s, time: %.2[2]f ms\n", "%[1]s  time=%.2[2]fms\n", "time: %.2[2]f ms, %[1]s\n", "%[1]s | %.2[2]f ms\n"} {
				var text strings.Builder
				for side, label := range []string{"before", "after"} {
					fmt.Fprintf(&text, "\n%s:\n", label)
					for i, value := range values {
						fmt.Fprintf(&text, layout, fmt.Sprintf(setting, key, value), times[side][i])
					}
				}
				want := []float64{12.61, 11.42, 15.07, 13.25, 17.73, 16.18}
				if got, err := singleFiguresOf(text.String()); err != nil || !slices.Equal(got, want) {
					t.Errorf("got %v, %v from:%s", got, err, &text)
				}
			}
		}
	}
}

// singleFiguresOf gives the one figure of each series, and leaves out those with runs.
func singleFiguresOf(text string) ([]float64, error) {
	study, err := readText(parse.Options{}, text)
	if err != nil {
		return nil, err
	}
	var figures []float64
	for _, experiment := range study.Experiments {
		for _, series := range experiment.Series {
			if series.Summary != nil {
				figures = append(figures, series.Summary.Mean)
			} else if len(series.Runs) == 1 {
				figures = append(figures, series.Runs[0].Value)
			}
		}
	}
	return figures, nil
}
