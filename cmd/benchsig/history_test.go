package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// stepped is the figure of revision i, which is 10% higher from revision 6 on.
func stepped(i int) float64 { return float64(100+10*min(i/6, 1)) + []float64{0.1, -0.1}[i%2] }

// rowsOf formats each revision's number and figure. Without any, it takes 0 to 11.
func rowsOf(format string, revisions ...int) string {
	if revisions == nil {
		revisions = []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
	}
	var rows strings.Builder
	for _, i := range revisions {
		fmt.Fprintf(&rows, format+"\n", i+1, stepped(i))
	}
	return rows.String()
}

func TestHistoryOfACSV(t *testing.T) {
	const found = "~10% slower from v7, significant"
	plain, newestFirst := "version,scan (ms)\n"+rowsOf("v%d,%g"), []int{11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}
	cases := []invocation{
		{stdin: plain, stdout: "scan: " + found},
		{stdin: plain, stdout: "\n  benchsig run --rev v6 --rev v7 'COMMAND'\n"},
		{stdin: plain + "Total,1260\n", stdout: "Line 14 is left out: it sums up the others."},
		{stdin: "experiment,variant,value,unit\n" + rowsOf("scan,v%d,%g,ms"), stdout: "scan: " + found},
		{stdin: "Git SHA;Benchmark;Value;Unit\n" + rowsOf("v%d;scan;%g;ms"), stdout: "scan: " + found},
		{stdin: "\ufeff\ufeffvalue,commit,benchmark,unit\n" + rowsOf("%[2]g,v%[1]d,scan,ms"), stdout: "scan: " + found},
		{stdin: "commit,time,unit\n" + rowsOf("v%d,%g,ms"), stdout: "time: " + found},
		{stdin: "commit,scan\n" + rowsOf("v%d,%g ms"), stdout: "scan: " + found},
		{stdin: "commit,run 1 (ms),run 2 (ms)\n" + rowsOf("v%d,%[2]g,%[2]g"), stdout: "ms: " + found + "\nA machine"},
		{stdin: "commit,threads,scan (ms)\n" + rowsOf("v%[1]d,1,50\nv%[1]d,8,%[2]g"), stdout: "threads=8 scan: " + found},
		{stdin: "commit,size (bytes)\n" + rowsOf("v%d,%g"), stdout: "size: ~10% higher"},
		{stdin: "commit,variant,value,unit\n" + rowsOf("v%[1]d,gcc,50,ms\nv%[1]d,clang,%[2]g,ms"), stdout: "clang: " + found},
		{stdin: "version,scan (ms)\n" + rowsOf("v%d,%g", newestFirst...), stdout: found},
		{stdin: "date,scan (ms)\n" + rowsOf("2025-01-%02d,%g", newestFirst...), stdout: "~10% slower from 2025-01-07, significant"},
		{stdin: "date,scan (ms)\n" + rowsOf("2025-01-%02d,%g", newestFirst...), stdout: "The dates are out of order"},
		{stdin: "date,scan (ms)\n" + rowsOf("2025-01-%02d,%g") + "2025-03-01,110\n", stdout: "a gap of 48 days between 2025-01-12 and 2025-03-01"},
		{stdin: "date,scan (ms)\n" + rowsOf("%02d/01/2025,%g"), stdout: "The dates could not be checked", stderr: "2025-12-31"},
		{stdin: plain + "v2,100\n", stdout: "one revision:\n  v2.", stderr: "labels of their own"},
		{args: "--fail-on-regression=11%", stdin: plain + "v13,\n", stdout: "no figure was read for v13", stderr: "not judged: There is a gap"},
		{stdin: "commit,scan (ms)\n" + rowsOf("$(x).%d,%g"), stdout: "--rev OLD --rev NEW"},
		{stdin: "commit,scan (ms)\n" + rowsOf("v%d,%g", 0, 1, 7), stdout: "A step needs 6 revisions with a figure, and there are 3.", stderr: "without --history"},
		{args: "--fail-on-regression", stdin: "commit,scan (ms)\n" + rowsOf("v%d,%g", 0, 1, 7), code: 2, stdout: "too few revisions", stderr: "6 or more revisions"},
		{args: "--fail-on-regression", stdin: plain, code: 1, stdout: found, stderr: "regression: scan: " + found},
		{args: "--fail-on-regression=11%", stdin: plain, stdout: found, stderr: "the gate passed"},
		{args: "--fail-on-regression", stdin: "commit,value\n" + rowsOf("v%d,%g"), code: 2, stdout: "~10% higher", stderr: "--better"},
		{args: "--baseline v1", stdin: plain, code: 2, stderr: "leave out --baseline"},
		{args: "--paired", stdin: plain, code: 2, stderr: "leave out --paired"},
		{args: "-f markdown", stdin: "commit,<b>x</b> (ms)\n" + rowsOf("v%d,%g"), stdout: "`benchsig run --rev v6 --rev v7 'COMMAND'`"},
		{args: "-f svg", stdin: "commit,<b>x</b> (ms)\n" + rowsOf("<v%d>,%g"), stdout: "&lt;v7&gt;: 110.1"},
		{args: "-f pdf", stdin: plain, stdout: "%PDF"},
		{args: "-f png", stdin: plain, stdout: "PNG"},
	}
	for _, c := range cases {
		c.args = "--history " + c.args
		c.check(t)
	}
	invocation{stdin: "experiment,variant,value,unit\n" + rowsOf("scan,v%d,%g,ms"), stdout: "look like revisions", stderr: "Pass --history"}.check(t)
	invocation{stdin: "date,tps\n" + rowsOf("2025-01-%02d,%g"), code: 3, stderr: "pass --history"}.check(t)
}

func TestHistoryOfFiles(t *testing.T) {
	inScratchFolder(t)
	var numbered, tidy, hashed []string
	for i := range 12 {
		numbered, tidy = append(numbered, fmt.Sprintf("v1.%d.txt", i)), append(tidy, fmt.Sprintf("%d.csv", i))
		hashed = append(hashed, fmt.Sprintf("%xbcdef1.txt", i*5%12))
		output := fmt.Sprintf("BenchmarkScan-2 100 %g ns/op\n", stepped(i))
		save(t, numbered[i], output)
		save(t, hashed[i], output)
		save(t, tidy[i], fmt.Sprintf("experiment,variant,value,unit\nscan,main,%g,ms\n", stepped(i)))
	}
	globbed := func(names []string) string {
		return "--history " + strings.Join(slices.Sorted(slices.Values(names)), " ")
	}
	checkAll(t, []invocation{
		{args: globbed(numbered), stdout: "~10% slower from v1.6, significant"},
		{args: globbed(tidy), stdout: "scan: ~10% slower from 6, significant"},
		{args: "--history " + strings.Join(hashed, " "), stdout: "--rev 1bcdef1 --rev 6bcdef1"},
		{args: globbed(hashed), code: 2, stderr: "alphabetical order of their hashes"},
		{args: globbed(numbered) + " v1.3.txt", code: 2, stderr: "v1.3.txt is given twice"},
	})
}

func TestHistoryOfAThread(t *testing.T) {
	var thread strings.Builder
	for i, post := range []string{slowerPost, "master:\n200 ms\n201 ms\n202 ms\n203 ms\n\npatched:\n180 ms\n181 ms\n182 ms\n183 ms\n"} {
		fmt.Fprintf(&thread, "From a@example.org Mon Jan  %d 00:00:00 2024\nFrom: Ann <a@example.org>\nDate: %[1]d Jan 2024 00:00:00 +0000\n"+
			"Subject: [PATCH v%[1]d] scan\nMessage-ID: <%[1]d@example.org>\n\n%s\n", i+1, post)
	}
	checkAll(t, []invocation{
		{args: "--history --brief --fail-on-regression", stdin: thread.String(), stdout: "patched: ~9.9% faster, significant\n", stderr: "the gate passed"},
		{args: "--history --brief", stdin: thread.String(), stdout: "v1, 2024-01-01 Ann   102.0    107.0  " + slower},
		// Another benchmark's gain does not answer for a regression.
		{
			args: "--history --fail-on-regression", stdin: strings.Replace(thread.String(), "master:\n200", "insert:\n\nmaster:\n200", 1),
			code: 1, stdout: slower, stderr: "v1, 2024-01-01 Ann / patched: " + slower,
		},
	})
}

func TestHistoryInJSON(t *testing.T) {
	var out strings.Builder
	run([]string{"--history", "-f", "json"}, streams{in: strings.NewReader("commit,scan (ms)\n" + rowsOf("v%d,%g")), out: &out, err: io.Discard})
	var report struct {
		Experiments []struct {
			Steps []struct {
				At, Outcome, Effect string
				Suspects            []string
				Change, P           float64
				Interval            [2]float64
			}
		}
	}
	if err := json.Unmarshal([]byte(out.String()), &report); err != nil {
		t.Fatal(err)
	}
	s := report.Experiments[0].Steps[0]
	if got := fmt.Sprintf("%s %v %.3f %s %s", s.At, s.Suspects, s.Change, s.Outcome, s.Effect); got != "v7 [v7] 0.100 significant regression" ||
		s.Interval[0] >= s.Change || s.Interval[1] <= s.Change || s.P <= 0 || s.P >= 0.05 {
		t.Errorf("got %+v", s)
	}
	invocation{args: "--history", stdin: out.String(), stdout: "~10% slower from v7, significant"}.check(t)
}

// BenchmarkHistory reads, judges and reports 200 benchmarks by 1,000 revisions. Every fourth has a step.
func BenchmarkHistory(b *testing.B) {
	var csv strings.Builder
	csv.WriteString("commit,benchmark,value,unit\n")
	random := rand.New(rand.NewPCG(1, 2))
	for revision := range 1000 {
		for benchmark := range 200 {
			value := 100 + random.NormFloat64()
			if benchmark%4 == 0 && revision > 50+4*benchmark {
				value += 5
			}
			fmt.Fprintf(&csv, "r%d,b%d,%.3f,ms\n", revision, benchmark, value)
		}
	}
	for b.Loop() {
		if code := run([]string{"--history"}, streams{in: strings.NewReader(csv.String()), out: io.Discard, err: io.Discard}); code != 0 {
			b.Fatalf("exit %d", code)
		}
	}
}
