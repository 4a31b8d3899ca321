package parse_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

func columns(names string) parse.Options { return parse.Options{Columns: strings.Split(names, ",")} }

func patterns(expressions ...string) parse.Options { return parse.Options{Patterns: expressions} }

func TestWhatIsDictatedIsReadAndSure(t *testing.T) {
	const twoScans = "scan [ms, lower]\n *old: 12.5\n  new: 11\n"
	for name, c := range map[string]struct {
		options    parse.Options
		text, want string
	}{
		"bars":          {columns("workload,old,new"), "| scan | 12.5 ms | 11.0 ms |\n", twoScans},
		"commas":        {columns("workload,old,new"), "scan,12.5 ms,11.0 ms\n", twoScans},
		"semicolons":    {columns("workload,old,new"), "scan;12,5 ms;11,0 ms\n", twoScans},
		"tabs":          {columns("workload,old,new"), "scan\t12.5 ms\t11.0 ms\n", twoScans},
		"single spaces": {columns("workload,old,new,-"), "scan 12.5 ms 11.0 ms -12%\n", twoScans},
		"header's unit": {columns("workload,old,new"), "test  a (ms)  b (ms)\nscan  12.5  11.0\n", twoScans},
		"label of several words": {
			columns("workload,old,new"), "4 busy clients 1,234.5 tps 1,300 tps\n", "4 busy clients [tps, higher]\n *old: 1234.5\n  new: 1300\n",
		},
		"runs with a mark and a failure": {
			columns("old,new"), "5.1s  4.1s\n9.9s (x)  timeout\n5.2s  4.2s\n",
			"time [s, lower]\n *old: 5.1 9.9(marked) 5.2\n  new: 4.1 NaN(failed) 4.2\n",
		},
		"sd and count": {
			columns("variant,value,sd,n"), "a  200 ms  2%  5\nb  190 ms  3  7\n", "time [ms, lower]\n *a: 200 sd 4 n 5\n  b: 190 sd 3 n 7\n",
		},
		"headings as sides": {
			columns("workload,value"), "old:\nscan  12.5 ms\n\nnew:\nscan  11.0 ms\n", twoScans,
		},
		"a row that does not fit": {
			columns("workload,old,new"), "scan  12.5 ms  11.0 ms\njoin  1.5  2.5  3.5\n", twoScans + "reading-left-out\n",
		},
		"groups": {
			patterns(`(?P<workload>\w+)/(?P<variant>\w+)=(?P<value>[\d.]+)(?P<unit>ms)`), "[1] scan/old=12.5ms scan/new=11.0ms\n", twoScans,
		},
		"groups named as variants": {patterns(`(?P<workload>\w+): (?P<new>\S+) against (?P<old>\S+)`), "scan: 11ms against 12.5ms\n", "scan [ms, lower]\n  new: 11\n *old: 12.5\n"},
		"columns named as workloads": {
			columns("variant,read,write"), "old 20 s 21 s\nnew 30 s 31 s\n", "read [s, lower]\n *old: 20\n  new: 30\nwrite [s, lower]\n *old: 21\n  new: 31\n",
		},
		"minutes": {columns("variant,value"), "old 0m50s\nnew 20m\n", "time [s, lower]\n *old: 50\n  new: 1200\n"},
		"every heading is a side": {
			columns("-,value"), "Old:\n id rate\n 1 100 tps\n\nMid:\n id rate\n 1 80 tps\n\nNew:\n id rate\n 1 110 tps\n",
			"tps [tps, higher]\n *Old: 100\n  Mid: 80\n  New: 110\n",
		},
		"a pattern as heading": {
			patterns(`^== (?P<variant>\w+)`, `took (?P<value>.+)`), "== b\ntook 1,200.5 s\ntook 3 s\n== a\ntook crashed\ntook 9 s (x)\ntook 8 s\n",
			"time [s, lower]\n *b: 1200.5 3\n  a: NaN(failed) 9(marked) 8\n",
		},
		"a capture that is no number": {
			patterns(`(?P<variant>\w+): (?P<value>.+)`), "old: 12.5 ms\nnew: 11 ms\nnew: soon\n",
			"time [ms, lower]\n *old: 12.5\n  new: 11\nreading-unreadable-figure\n",
		},
	} {
		study, err := readText(c.options, c.text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if diff := cmp.Diff(c.want, describe(study)); diff != "" || study.Experiments[0].Confidence != bench.Sure {
			t.Errorf("%s is %s (-want +got):\n%s", name, study.Experiments[0].Confidence, diff)
		}
	}
}

func TestFilesAreTheSidesOfAPatternWithoutAVariant(t *testing.T) {
	study, err := parse.Read(patterns(`took (?P<value>\S+)`),
		parse.Input{Name: "a.log", Data: strings.NewReader("took 1.5s\nidle\ntook 1.6s\n")},
		parse.Input{Name: "b.log", Data: strings.NewReader("took 2.5s\ntook 2.6s\n")})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff("time [s, lower]\n *a: 1.5 1.6\n  b: 2.5 2.6\n", describe(study)); diff != "" {
		t.Error(diff)
	}
}

func TestBadDictationNamesTheCauseAndTheNearestLine(t *testing.T) {
	const text = "Some results.\nscan  12.5  11.5  10.5\n"
	for want, c := range map[string]struct {
		options parse.Options
		isMiss  bool
	}{
		"missing closing )":                       {patterns(`(?P<value>\d`), false},
		"no --pattern has a group for a figure":   {patterns(`(?P<variant>\w+)`), false},
		"names no column of figures":              {columns("workload,-"), false},
		"no name for column 2":                    {columns("old,,new"), false},
		`invalid byte in "\x8e"`:                  {columns("\x8e,\xb0"), false},
		`invalid byte in "a\x11"`:                 {columns("a\x11,a\x10"), false},
		"give one":                                {parse.Options{Columns: []string{"value"}, Patterns: []string{`(?P<value>1)`}}, false},
		"it has 4 columns, and --columns names 3": {columns("workload,old,new"), true},
		`its column 1, "scan", is not a number`:   {columns("a,b,c,d"), true},
		"only as far as `scan `":                  {patterns(`scan in (?P<value>\S+)`), true},
		`captures "scan", which is not a number`:  {patterns(`(?P<value>scan)`), true},
	} {
		_, err := readText(c.options, text)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, parse.ErrNothingToCompare) != c.isMiss || c.isMiss && !strings.Contains(err.Error(), "line 2 ") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSuggestedColumnsGiveAComparison(t *testing.T) {
	const text = "Look:\n\ny 16.5 24.5 91.5\nx 1.5 2.5 9.5\n"
	const suggestion = "--lines 3-4 --columns workload,first,second,third"
	if _, err := readText(parse.Options{}, text); err == nil || !strings.Contains(err.Error(), suggestion) {
		t.Fatalf("got %v, want %q", err, suggestion)
	}
	options := columns("workload,first,second,third")
	options.Lines = []parse.LineRange{{First: 3, Last: 4}}
	if study, err := readText(options, text); err != nil || len(study.Experiments) != 2 {
		t.Errorf("the suggestion gives %v", err)
	}
}

func TestLabelRenamesWordsOfWorkloads(t *testing.T) {
	options := parse.Options{Renames: []parse.Rename{{Old: "q1", New: "join"}, {Old: "old", New: "master"}}}
	study, err := readText(options, "test  old (ms)  new (ms)\ncold q1  12.5  11.5\ncold q10  22.5  21.5\n")
	if err != nil {
		t.Fatal(err)
	}
	want := "cold join [ms, lower]\n *master: 12.5\n  new: 11.5\ncold q10 [ms, lower]\n *master: 22.5\n  new: 21.5\n"
	if diff := cmp.Diff(want, describe(study)); diff != "" {
		t.Error(diff)
	}
}

func TestVariantTakesAParameterOfHyperfine(t *testing.T) {
	const want = "level 1 [s, lower]\n *gz: 1.5\n  xz: 2.5\nlevel 9 [s, lower]\n *gz: 3.5\n  xz: 4.5\n"
	result := func(tool, level, mean string) string {
		return `{"command": "` + tool + " -" + level + `", "mean": ` + mean + `, "parameters": {"tool": "` + tool + `", "level": "` + level + `"}}`
	}
	report := func(number, tool, level, mean string) string {
		return "Benchmark " + number + ": pack (level = " + level + ", tool = " + tool + ")\n  Time (abs ≡):  " + mean + " s\n\n"
	}
	for form, text := range map[string]string{
		"JSON": `{"results": [` + strings.Join([]string{result("gz", "1", "1.5"), result("xz", "1", "2.5"), result("gz", "9", "3.5"), result("xz", "9", "4.5")}, ",") + "]}",
		"CSV": "command,mean,stddev,user,system,parameter_level,parameter_tool\n" +
			"gz -1,1.5,0,1,0,1,gz\nxz -1,2.5,0,1,0,1,xz\ngz -9,3.5,0,1,0,9,gz\nxz -9,4.5,0,1,0,9,xz\n",
		"text": report("1", "gz", "1", "1.5") + report("2", "xz", "1", "2.5") + report("3", "gz", "9", "3.5") + report("4", "xz", "9", "4.5"),
	} {
		study, err := readText(parse.Options{Variant: "tool"}, text)
		if err != nil {
			t.Errorf("%s: %v", form, err)
		} else if diff := cmp.Diff(want, strings.ReplaceAll(describe(study), " n 1", "")); diff != "" {
			t.Errorf("%s: %s", form, diff)
		}
	}
}

func TestAnSDOnItsOwnLineGoesWithTheFigureAbove(t *testing.T) {
	options := parse.Options{Patterns: []string{`^(?P<variant>old|new)`, `(?P<value>\d+ ms)`, `sd (?P<sd>\d)`}}
	study, err := readText(options, "old\n10 ms\nsd 1\nnew\n20 ms\nsd 2\n")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := describe(study), "time [ms, lower]\n *old: 10 sd 1\n  new: 20 sd 2\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
