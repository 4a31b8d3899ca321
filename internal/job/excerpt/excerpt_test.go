package excerpt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
)

// studyOf has a figure on each given line of a text whose lines hold their own numbers, from 10.
func studyOf(lines ...int) *bench.Study {
	var text strings.Builder
	for number := 10; number < 2*maxLines; number++ {
		fmt.Fprintln(&text, number)
	}
	var series bench.Series
	for _, line := range lines {
		series.Runs = append(series.Runs, bench.Run{Line: line})
	}
	return &bench.Study{
		Experiments: []bench.Experiment{{Series: []bench.Series{series}}},
		Sources:     []bench.Source{{Text: text.String(), FirstLine: 10}},
	}
}

func TestFiguresComeWithTheLinesAbove(t *testing.T) {
	var got []string
	for _, each := range Of(studyOf(17, 11, 11, 0, 40, 99999)) {
		shown := ""
		for _, line := range each.Lines {
			if shown += " " + line.Text; line.Read {
				shown += fmt.Sprintf("@%d", line.Number)
			}
		}
		got = append(got, shown)
	}
	if diff := cmp.Diff([]string{" 10 11@11 12 13 14 15 16 17@17", " 36 37 38 39 40@40"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestALongExcerptSaysThatItIsCut(t *testing.T) {
	var lines []int
	for line := range maxLines + 1 {
		lines = append(lines, 10+line)
	}
	if got := Of(studyOf(lines...)); len(got) != 1 || len(got[0].Lines) != maxLines || !got[0].Cut {
		t.Errorf("got %d excerpts, the first of %d lines", len(got), len(got[0].Lines))
	}
}
