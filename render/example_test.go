package render_test

import (
	"log"
	"os"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/render"
	"github.com/benchsig/benchsig/verdict"
)

// From a post to its report in three calls.
func Example() {
	const post = `Mean and standard deviation of 10 runs:

master:  250.0 ± 2.1 ms
patched: 244.0 ± 1.8 ms
`
	study, err := parse.Read(parse.Options{}, parse.Input{Data: strings.NewReader(post)})
	if err != nil {
		log.Fatal(err)
	}
	report, err := verdict.Judge(study, verdict.Defaults())
	if err != nil {
		log.Fatal(err)
	}
	if err := render.Write(os.Stdout, report, render.Text, render.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// patched: ~2.4% faster, significant
	//
	// Mean and standard deviation of 10 runs: time (ms, lower is better)
	//
	//          runs  mean     sd  against master
	// master     10   250  0.84%
	// patched    10   244  0.74%  ~2.4% faster, significant
	//
	//          change     95% interval    Welch
	// patched  -2.40%  -3.12 to -1.67%  2.3e-06
	//
	// - Drift is not checked without 8 or more runs in run order.
	//
	// Welch's t-test, alpha 0.05 (Holm), margin 1%.
}

func ExampleWrite() {
	study := &bench.Study{Experiments: []bench.Experiment{{
		Title: "build", Unit: "s", Quantity: bench.Time, Better: bench.Lower,
		Series: []bench.Series{
			{Label: "master", Summary: &bench.Summary{Mean: 50, SD: new(0.5), N: 10}},
			{Label: "patched", Summary: &bench.Summary{Mean: 40, SD: new(0.5), N: 10}},
		},
	}}}
	report, err := verdict.Judge(study, verdict.Defaults())
	if err != nil {
		log.Fatal(err)
	}
	if err := render.Write(os.Stdout, report, render.Text, render.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// patched: ~20% faster, significant
	//
	// build (s, lower is better)
	//
	//          runs  mean     sd  against master
	// master     10    50  1.00%
	// patched    10    40  1.25%  ~20% faster, significant
	//
	//          change     95% interval    Welch
	// patched  -20.0%  -20.8 to -19.1%  6.7e-20
	//
	// - Drift is not checked without 8 or more runs in run order.
	//
	// Welch's t-test, alpha 0.05 (Holm), margin 1%.
}
