package parse_test

import (
	"slices"
	"testing"

	"github.com/benchsig/benchsig/parse"
)

func TestASentenceReadsAlikeWhereverItIsBroken(t *testing.T) {
	for sentence, want := range map[string][]float64{
		"Without the patch the benchmark took 12.5 seconds, and with the patch it took 10.1 seconds.": {12.5, 10.1},
		"On my laptop the query takes 340 ms on master and 210 ms with the patch applied.":            {340, 210},
		"Loading the file now takes 1.4 seconds instead of 2.9 seconds on the same machine.":          {2.9, 1.4},
		"With the old allocator I see 41000 ops/s, and with the new one I see 52000 ops/s.":           {41000, 52000},
	} {
		for _, options := range []parse.Options{{}, {Wary: true}} {
			whole := describe(mustRead(t, options, sentence))
			for i, c := range sentence {
				if c != ' ' {
					continue
				}
				text := sentence[:i] + "\n" + sentence[i+1:]
				study, err := readText(options, text)
				if err != nil {
					t.Errorf("%q with %+v: %v", text, options, err)
					continue
				}
				var got []float64
				for _, series := range study.Experiments[0].Series {
					got = append(got, series.Summary.Mean)
				}
				if !slices.Equal(got, want) || describe(study) != whole {
					t.Errorf("%q reads as\n%s\nwant %v, as in\n%s", text, describe(study), want, whole)
				}
			}
		}
	}
}
