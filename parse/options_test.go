package parse_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

const (
	limits = "off: 10.0 10.2\nlimit 0: 10.1 10.3\nlimit 200MB: 11.0 11.4\nlimit 8GB: 10.4 10.6\n"
	matrix = "Latency (ms)\n\nsize   ext   zed\n4k     1.25  1.31\n64k    2.52  2.40\n"
)

func TestOptionsCorrectTheReading(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		options parse.Options
		want    string
	}{
		"a unit brings its direction": {
			"old: 1.5 1.6 1.7\nnew: 1.2 1.3 1.1\n", parse.Options{Unit: "tps"},
			"results [tps, higher]\n *old: 1.5 1.6 1.7\n  new: 1.2 1.3 1.1\n",
		},
		"a direction beats the unit's": {
			"old: 1.5 ms\nnew: 1.2 ms\n", parse.Options{Better: bench.Higher, Title: "sleep"},
			"sleep [ms, higher]\n *old: 1.5\n  new: 1.2\n",
		},
		"a count beats the prose's": {
			"Mean of 3 runs.\nold: 1.5 ms (sd 0.1)\nnew: 1.2 ms (sd 0.2)\n", parse.Options{Runs: 12},
			"time [ms, lower]\n *old: 1.5 sd 0.1 n 12\n  new: 1.2 sd 0.2 n 12\n",
		},
		"a baseline is matched by whole words": {
			limits, parse.Options{Baselines: []string{"0"}, Unit: "s"},
			"results [s, lower]\n  off: 10 10.2\n *limit 0: 10.1 10.3\n  limit 200MB: 11 11.4\n  limit 8GB: 10.4 10.6\n",
		},
		"labels can be swapped, and the baseline stays with its figures": {
			"old: 1.5 ms\nnew: 1.2 ms\n", parse.Options{Renames: []parse.Rename{{Old: "old", New: "new"}, {Old: "new", New: "old"}}},
			"time [ms, lower]\n *new: 1.5\n  old: 1.2\n",
		},
		"rows can be the variants": {
			matrix, parse.Options{Variant: "rows", Only: []string{"zed"}},
			"zed [ms, lower]\n *4k: 1.31\n  64k: 2.4\n",
		},
		"a header names the variants": {
			matrix, parse.Options{Variant: "size", Only: []string{"ext"}},
			"ext [ms, lower]\n *4k: 1.25\n  64k: 2.52\n",
		},
		"naming a variant settles what the text leaves open": {
			"It printed this.\nThat is all that I have.\n\nread: 1510\nwrite: 1320\n", parse.Options{Variant: "read"},
			"results [, unknown]\n *read: 1510\n  write: 1320\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			study, err := readText(c.options, c.text)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, describe(study)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestOptionsThatFitNothingSayWhatWould(t *testing.T) {
	for want, options := range map[string]parse.Options{
		`the labels are: "off", "limit 0", "limit 200MB", "limit 8GB"`: {Baselines: []string{"200"}},
		`matches both "limit 0" and "limit 200MB"`:                     {Baselines: []string{"limit"}},
		"leaves nothing to compare":                                    {Baselines: []string{"off", "0", "200MB", "8GB"}},
		`gives two series the label "off"`:                             {Renames: []parse.Rename{{Old: "8GB", New: "off"}}},
		`the titles are: "results"`:                                    {Only: []string{"sort"}},
		"names nothing that varies":                                    {Variant: "kernel"},
	} {
		options.Unit = "s"
		_, err := readText(options, limits)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, parse.ErrNothingToCompare) {
			t.Errorf("%+v gave %v, want a usage error with %q", options, err, want)
		}
	}
}

func TestNothingToCompareSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                  "the input is empty",
		"Looks good to me.\n":  "No benchmark results were found",
		"1.5\n1.6\n1.7\n":      "no labels that set one variant against another",
		"a: 15 ms vs 17 ms\n.": "The simplest layout that works",
		"It is in the log.\nI do not know what it means.\n\nread: 1510\nwrite: 1320\n": `lines 4 to 5 ("read: 1510")`,
	} {
		_, err := readText(parse.Options{}, text)
		if !errors.Is(err, parse.ErrNothingToCompare) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want nothing to compare and %q", text, err, want)
		}
	}
}

func TestLimitsAreNamed(t *testing.T) {
	for want, text := range map[string]string{
		"line 2 is longer than the limit": "a\n" + strings.Repeat("x", 17<<20),
		"figures in tables and lists":     strings.Repeat("a 1 2 3 4 5 6 7 8 9 0\n", 200001),
	} {
		if _, err := readText(parse.Options{}, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWaryAsksForAWordOfBenchmarks(t *testing.T) {
	const figures = "\n\npool a: 1842.5 s\npool b: 1743.2 s\n"
	for text, found := range map[string]bool{
		"The check is still going, and I do not know if it will end." + figures:    false,
		"I ran the benchmark on each of the pools that we have here." + figures:    true,
		"This is what I get on my own machine.\n\nbefore: 18.5 s\nafter: 17.2 s\n": true,
	} {
		if _, err := readText(parse.Options{}, text); err != nil {
			t.Errorf("%q is not read when asked for: %v", text, err)
		}
		if _, err := readText(parse.Options{Wary: true}, text); (err == nil) != found {
			t.Errorf("wary reading of %q: error %v, want results: %v", text, err, found)
		}
	}
}

func TestWaryReadingAsksMoreOfASureOne(t *testing.T) {
	for _, text := range []string{
		"I ran the benchmark again, and with this patch the run time goes from 18.5 s to 17.2 s.\n",
		"Before:\nSpeed: 40000Mb/s\n\nAfter:\nSpeed: 25000Mb/s\n",
	} {
		for wary, want := range map[bool]bench.Confidence{false: bench.Sure, true: bench.Doubtful} {
			study, err := readText(parse.Options{Wary: wary}, text)
			if err != nil {
				t.Fatal(err)
			}
			if got := study.Experiments[0].Confidence; got != want {
				t.Errorf("wary %v: the reading of %q is %v, want %v", wary, text, got, want)
			}
		}
	}
}
