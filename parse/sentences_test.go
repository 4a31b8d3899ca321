package parse_test

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

func TestASentenceIsSureWhereItsFiguresGoAsItTells(t *testing.T) {
	for text, want := range map[string]bench.Confidence{
		"With this patch the mount takes 2 seconds instead of 10 seconds.":       bench.Sure,
		"It went from ~13s to ~11s on the rig that I have.":                      bench.Sure,
		"The reads have slowed from 110 MB/s to 40 MB/s since that commit.":      bench.Sure,
		"The exit latency of the state is changed from 133 us to 170 us in it.":  bench.Doubtful,
		"The ramp time is reduced from 200 us to 100 us as the maker allows it.": bench.Doubtful,
	} {
		study, err := readText(parse.Options{}, text+"\n")
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got := study.Experiments[0].Confidence; got != want {
			t.Errorf("the reading of %q is %v, want %v", text, got, want)
		}
	}
}
