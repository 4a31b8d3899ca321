package parse_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

func TestReadRun(t *testing.T) {
	const googleHeader = "Benchmark    Time    CPU   Iterations\n------------------------------------\n"
	for name, c := range map[string]struct {
		options              parse.Options
		stdout, stderr, want string
	}{
		"settings are left out of the name": {
			stdout: "query mode: prepared\nnumber of clients: 8\nlatency average = 0.5 ms\ntps = 16000.5 (without initial connection time)\n",
			want:   "|latency average|0.5 ms lower, side; |tps|16000.5 tps higher",
		},
		"repeats give their mean": {
			stdout: "pkg: a/b\nBenchmarkSort/n=10-2 100 10 ns/op\nBenchmarkSort/n=10-2 100 13 ns/op\nBenchmarkFind-2 100 7 ns/op\n",
			want:   "Sort/n=10|time/op|11.5 ns/op lower; Find|time/op|7 ns/op lower",
		},
		"processors tell figures apart": {
			stdout: "BenchmarkSort 100 10 ns/op\nBenchmarkSort-4 100 4 ns/op\n",
			want:   "Sort gomaxprocs=1|time/op|10 ns/op lower; Sort gomaxprocs=4|time/op|4 ns/op lower",
		},
		"an argument is part of the name": {
			stdout: googleHeader + "BM_Sort   10 ns   9 ns   1000\nBM_Sort/64   50 ns   49 ns   1000\n", options: parse.Options{Unit: "ns"},
			want: "BM_Sort|Time|10 ns lower; BM_Sort|CPU|9 ns lower, side; BM_Sort 64|Time|50 ns lower; BM_Sort 64|CPU|49 ns lower, side",
		},
		"standard error, in color": {stderr: "\x1b[1mtps = 12 (without initial connection time)\x1b[0m\r\n", want: "|tps|12 tps higher"},
		"an aborted run fails": {
			stdout: "tps = 12 (without initial connection time)\npgbench: error: Run was aborted; the above results are incomplete.\n",
			want:   "|tps|NaN tps higher",
		},
		"a pattern, in two units": {
			options: parse.Options{Patterns: []string{`(?P<workload>\w+) took (?P<value>[\d.]+ m?s)`}},
			stdout:  "load took 500 ms\nload took 1.5 s\n", stderr: "scan took 2 s",
			want: "load|time|1000 ms lower; scan|time|2 s lower",
		},
		"a pattern with a unit and a direction": {
			options: parse.Options{Patterns: []string{`score (?P<value>\d+)`}, Unit: "points", Better: bench.Higher},
			stdout:  "score 41\n", want: "|value|41 points higher",
		},
	} {
		study, err := parse.ReadRun(c.options, c.stdout, c.stderr)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var got []string
		for _, e := range study.Experiments {
			text := fmt.Sprintf("%s|%s|%v %s %s", e.Workload, e.Metric, e.Series[0].Runs[0].Value, e.Unit, e.Better)
			if e.Secondary {
				text += ", side"
			}
			got = append(got, text)
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %s", name, strings.Join(got, "; "))
		}
	}
}

func TestReadRunGuessesAtNothing(t *testing.T) {
	for _, output := range []string{"", "old 10 ms\nnew 12 ms\n", `{"a": 1}`, `{"a": `, "\x1f\x8b\x08\x00\xff", "experiment,variant,value\nx,a,1\nx,b,2\n"} {
		if _, err := parse.ReadRun(parse.Options{}, output, ""); !errors.Is(err, parse.ErrNothingToCompare) {
			t.Errorf("%q: %v", output, err)
		}
	}
}

// firstLog is as version 1 of benchsig run wrote it, and must never be rewritten. It has a failed
// run in round 2, was killed in round 4, and was interrupted in round 8 of its second sitting.
func firstLog(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../fixtures/logs/version-1.csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func readAll(texts ...string) (*bench.Study, error) {
	var inputs []parse.Input
	for i, text := range texts {
		inputs = append(inputs, parse.Input{Name: fmt.Sprint("file", i), Data: strings.NewReader(text)})
	}
	return parse.Read(parse.Options{}, inputs...)
}

func noteTexts(study *bench.Study) string {
	var texts []string
	for _, note := range study.Notes {
		texts = append(texts, note.String())
	}
	return strings.Join(texts, "\n")
}

func TestLogOfVersion1(t *testing.T) {
	study, err := readAll(firstLog(t))
	if err != nil {
		t.Fatal(err)
	}
	report, err := verdict.Judge(study, verdict.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range report.Experiments {
		for _, c := range e.Comparisons {
			if !e.Secondary {
				got = append(got, fmt.Sprintf("%s: %s to %s, t(%g) = %.6f", e.Title, c.Baseline, c.Candidate, c.Welch.DF, c.Welch.T))
			}
		}
	}
	// Python's csv and statistics give these for the differences in rounds 1 to 7.
	want := []string{
		"clients=1, tps: 0 to 16GB, t(6) = -1.152217", "clients=1, tps: 0 to 200MB, t(6) = -14.203219",
		"clients=8, tps: 0 to 16GB, t(5) = 0.283032", "clients=8, tps: 0 to 200MB, t(5) = -12.487448",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, fact := range []string{"7 rounds", "2 sittings", "interrupted", "Round 8 is unfinished", "./load {limit} {clients}", "start {limit}", "Example CPU"} {
		if !strings.Contains(noteTexts(study), fact) {
			t.Errorf("no note says %q:\n%s", fact, noteTexts(study))
		}
	}
}

func TestLogCutShortGivesItsWholeRounds(t *testing.T) {
	log := firstLog(t)
	first := strings.Index(log, ",round\n") + len(",round")
	second := first + strings.Index(log[first:], ",round\n") + len(",round")
	for end := first - 3; end < second+3; end++ {
		study, err := readAll(log[:end])
		if end < first {
			if err == nil || !strings.Contains(err.Error(), "no whole round") {
				t.Fatalf("cut at %d: %v", end, err)
			}
			continue
		}
		if err != nil {
			t.Fatalf("cut at %d: %v", end, err)
		}
		for _, e := range study.Experiments {
			for _, series := range e.Series {
				if len(study.Experiments) != 4 || len(e.Series) != 3 || len(series.Runs) != 1+end/second {
					t.Fatalf("cut at %d: %s has %d runs of %s", end, e.Title, len(series.Runs), series.Label)
				}
			}
		}
	}
}

func TestFaultyLogs(t *testing.T) {
	log := firstLog(t)
	for want, text := range map[string]string{
		"line 2: the log has version 2":  strings.Replace(log, `""benchsig_log"":1`, `""benchsig_log"":2`, 1),
		"line 2: the start of the log":   strings.Replace(log, `""variants"":[`, `""variants"":`, 1),
		"follows line 3, which is cut":   strings.Replace(log, ",figure\n", "\n", 1),
		`line 3: the round is "one"`:     strings.Replace(log, ",ms,1,", ",ms,one,", 1),
		"both have round 1 of \"200MB\"": log + log,
	} {
		if _, err := readAll(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestRoundColumn(t *testing.T) {
	sheet := func(rows string) string {
		return "experiment,variant,round,value\n" + "x," + strings.ReplaceAll(rows, " ", "\nx,") + "\n"
	}
	inRounds := sheet("new,2,21 old,1,10 old,2,20 new,1,11")
	for name, c := range map[string]struct {
		files []string
		// want has the values of the first series in order, and their rounds if the study is paired.
		want, note string
	}{
		"in any order":    {[]string{inRounds}, "11@1 21@2", ""},
		"from zero":       {[]string{sheet("a,0,10 b,0,11 a,1.0,20 b,1,21")}, "10@1 20@2", ""},
		"with a gap":      {[]string{sheet("a,1,10 a,3,30 b,1,11 b,2,21 b,3,31")}, "10@1 30@3", ""},
		"twice in one":    {[]string{sheet("a,1,10 a,1,20 b,1,11 b,1,21")}, "10 20", "lines 2 and 3 both have round 1"},
		"not a number":    {[]string{sheet("a,1,10 a,,20 b,1,11 b,2,21")}, "10 20", "line 3 has no number"},
		"one after other": {[]string{sheet("a,1,10 a,2,20 b,3,11 b,4,21")}, "10 20", "ran in different rounds"},
		"one apart":       {[]string{sheet("a,1,10 a,3,20 b,1,11 b,3,21 c,4,12 c,5,22")}, "10 20", "ran in different rounds"},
		"a side a file":   {[]string{sheet("a,1,10 a,2,20"), sheet("b,1,11 b,2,21")}, "10 20", ""},
		"beside a post":   {[]string{inRounds, "before:\n1 ms\n2 ms\n3 ms\n\nafter:\n4 ms\n5 ms\n6 ms\n"}, "11 21", "Only some of the runs"},
	} {
		study, err := readAll(c.files...)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var got []string
		for _, run := range study.Experiments[0].Series[0].Runs {
			if got = append(got, fmt.Sprint(run.Value)); study.Paired {
				got[len(got)-1] += fmt.Sprint("@", run.Round)
			}
		}
		if notes := noteTexts(study); strings.Join(got, " ") != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s: got %v, with notes %q", name, got, notes)
		}
	}
}
