package parse_test

import (
	"bytes"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/render"
	"github.com/benchsig/benchsig/verdict"
)

var (
	textFormats = []render.Format{render.Text, render.Markdown, render.JSON, render.CSV, render.SVG}
	// slowFormats take turns, or they would use up the fuzzer's time.
	slowFormats = []render.Format{render.PDF, render.PNG, render.EML}
)

const (
	largestSeed = 1500
	slowTurn    = 32
)

// FuzzReadToReport takes any bytes through reading and judging to every format.
func FuzzReadToReport(f *testing.F) {
	paths, _ := filepath.Glob("../fixtures/*/*.*")
	for _, path := range paths {
		if data, err := os.ReadFile(path); err == nil && len(data) <= largestSeed {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = parse.Read(parse.Options{Wary: true}, parse.Input{Data: bytes.NewReader(data)})
		readToReport(t, parse.Options{}, data)
	})
}

// FuzzPatterns takes one pattern from each line of its first argument.
func FuzzPatterns(f *testing.F) {
	f.Add(`(?P<workload>\w+)/(?P<variant>\w+)=(?P<value>[\d.]+)(?P<unit>ms)`, "scan/old=12.5ms scan/new=11.0ms\n")
	f.Add(`(?P<workload>\w+): (?P<new>\S+) against (?P<old>\S+)`, "scan: 11ms against 12.5ms\njoin: 1s against failed\n")
	f.Add("^== (?P<variant>\\w+)\ntook (?P<value>.+)", "== b\ntook 1,200.5 s\ntook 3 s\n== a\ntook crashed\ntook 9 s (x)\ntook 8 s\n")
	f.Add(`(?P<variant>\w*) (?P<metric>.*)=(?P<value>\S*) (?P<sd>\S+)?;(?P<n>.*)`, "a tps=200 2%;5\nb tps=190 3;7\na lat=2ms ;\n")
	f.Fuzz(func(t *testing.T, expressions, text string) {
		options := patterns(strings.Split(expressions, "\n")...)
		_, _ = parse.ReadRun(options, text, "")
		readToReport(t, options, []byte(text))
	})
}

func FuzzColumns(f *testing.F) {
	f.Add("workload,old,new,-", "| test | a (ms) | b (ms) | |\n|---|---|---|---|\n| scan | 12.5 | 11.0 | -12% |\n")
	f.Add("old,new", "5.1s  4.1s\n9.9s (x)  timeout\n5.2s  4.2s\n")
	f.Add("variant,value,sd,n", "a  200 ms  2%  5\nb  190 ms  3  7\n")
	f.Add("workload,value", "old:\nscan  12.5 ms\n\nnew:\nscan  11.0 ms\n")
	f.Add("workload,variant,metric,value", "scan;old;tps;12,5\nscan;new;tps;11,0\nscan;old;tps;12,7\n")
	f.Add("variant,read,write", "old\t20 s ± 1\t0m21s\nnew\t30 s ± 2\t1,031 s\n")
	f.Fuzz(func(t *testing.T, names, text string) { readToReport(t, columns(names), []byte(text)) })
}

func FuzzRunLog(f *testing.F) {
	log, err := os.ReadFile("../fixtures/logs/version-1.csv")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(log)
	// One metric of one workload makes a log that is short enough to be mutated to some effect.
	f.Add(regexp.MustCompile(`(?m)^"clients=(8|1, latency).*\n`).ReplaceAll(log, nil))
	f.Fuzz(func(t *testing.T, data []byte) { readToReport(t, parse.Options{}, data) })
}

// readToReport requires that what can be read can be judged and written, and that what is stored opens again.
func readToReport(t *testing.T, options parse.Options, data []byte) {
	t.Helper()
	_ = parse.Explain(io.Discard, options, parse.Input{Data: bytes.NewReader(data)})
	study, err := parse.Read(options, parse.Input{Data: bytes.NewReader(data)})
	if err != nil {
		return
	}
	checkStudy(t, study)
	settings := verdict.Defaults()
	settings.Resamples = verdict.MinResamples
	report, err := verdict.Judge(study, settings)
	if err != nil {
		t.Fatal(err)
	}
	formats := textFormats
	if turn := len(data) % slowTurn; turn < len(slowFormats) {
		formats = slowFormats[turn : turn+1]
	}
	for _, format := range formats {
		var out bytes.Buffer
		if err := render.Write(&out, report, format, render.Options{}); err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		if format != render.JSON && format != render.CSV {
			continue
		}
		again, err := parse.Read(parse.Options{}, parse.Input{Data: &out})
		if err != nil {
			t.Fatalf("the %s report does not open: %v", format, err)
		}
		if got, want := countSeries(again), countSeries(study); got != want {
			t.Fatalf("the %s report opens with %d of %d series", format, got, want)
		}
	}
}

func countSeries(study *bench.Study) int {
	n := 0
	for _, e := range study.Experiments {
		n += len(e.Series)
	}
	return n
}

// checkStudy holds a study to what package bench promises.
func checkStudy(t *testing.T, study *bench.Study) {
	t.Helper()
	for _, e := range study.Experiments {
		labels := map[string]bool{}
		for _, series := range e.Series {
			if labels[series.Label] {
				t.Fatalf("%q has the label %q twice", e.Title, series.Label)
			}
			labels[series.Label] = true
			for _, run := range series.Runs {
				if math.IsInf(run.Value, 0) || math.IsNaN(run.Value) && run.Status != bench.Failed {
					t.Fatalf("%q has the run %v", e.Title, run)
				}
			}
		}
		if len(labels) < 2 || !labels[e.Baselines[0]] {
			t.Fatalf("%q has the labels %v and the baseline %q", e.Title, labels, e.Baselines)
		}
	}
}

func BenchmarkReadPost(b *testing.B) {
	data, err := os.ReadFile(filepath.Join(postsFolder, "memory-limit.txt"))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := parse.Read(parse.Options{}, parse.Input{Data: bytes.NewReader(data)}); err != nil {
			b.Fatal(err)
		}
	}
}
