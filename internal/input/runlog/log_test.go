package runlog

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firstLog gives the log that version 1 wrote, with its plan.
func firstLog(tb testing.TB) ([]byte, Start) {
	tb.Helper()
	text, err := os.ReadFile("../../../fixtures/logs/version-1.csv")
	if err != nil {
		tb.Fatal(err)
	}
	cells, err := decode(bytes.Split(text, []byte("\n"))[1])
	if err != nil {
		tb.Fatal(err)
	}
	start, err := ParseStart(cells[noteAt])
	if err != nil {
		tb.Fatal(err)
	}
	return text, start
}

func saved(t *testing.T, text []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "runs.csv")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustOpen(t *testing.T, path string, plan Plan) *Log {
	t.Helper()
	log, err := Open(path, plan)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestVersion1Resumes(t *testing.T) {
	text, start := firstLog(t)
	for _, text := range [][]byte{text, bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))} {
		log := mustOpen(t, saved(t, text), start.Plan)
		if log.Rounds != 7 || len(log.Done) != 2 || log.Measure != Tool || log.Reason != Interrupted || len(log.Series[Job{"200MB", "clients=8"}]) != 2 {
			t.Errorf("%+v", log.History)
		}
		if err := log.Close(); err != nil {
			t.Error(err)
		}
	}
}

func TestEveryCutKeepsTheWholeRuns(t *testing.T) {
	text, start := firstLog(t)
	for end := range bytes.Index(text, []byte(",round\n")) + 400 {
		var history History
		whole, err := history.read(text[:end], start.Plan)
		runs := bytes.Count(text[:end], []byte("Z,run")) + bytes.Count(text[:end], []byte("Z,round"))
		kept := string(bytes.TrimSpace(text[:whole]))
		endsWell := kept == "" || strings.HasSuffix(kept, ",start") || strings.HasSuffix(kept, ",run") || strings.HasSuffix(kept, ",round")
		if err != nil || 6*history.Rounds+len(history.Done) != runs || !endsWell {
			t.Fatalf("cut at %d: %v; %d rounds and %d runs of %d runs; it keeps %q", end, err, history.Rounds, len(history.Done), runs, kept)
		}
	}
}

func TestAppendingMendsATornLine(t *testing.T) {
	text, start := firstLog(t)
	whole := bytes.Index(text, []byte(",run\n")) + len(",run\n")
	const added = `"n=1, time",'=a,1.5,ms,1,,two lines,,n=1,time,,,false,,,n=1,,1970-01-01T00:00:00.000Z,run` + "\n"
	for _, end := range []int{whole - 1, whole, whole + 250} {
		path := saved(t, text[:end])
		log := mustOpen(t, path, start.Plan)
		run := Run{Round: 1, Variant: "=a", Params: "n=1", Ended: time.Unix(0, 0)}
		run.Figures = []Figure{{Series: Series{Metric: "time", Unit: "ms"}, Value: 1.5, Note: "two\nlines"}}
		if err := log.Add(run, false); err != nil || log.Close() != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(path); string(got) != string(text[:whole])+added {
			t.Errorf("cut at %d: it ends in %s", end, got[whole-10:])
		}
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	text, start := firstLog(t)
	swap := func(old, other string) []byte { return bytes.Replace(text, []byte(old), []byte(other), 1) }
	for want, text := range map[string][]byte{
		"it is not a log": []byte("experiment,variant,value\nx,a,1\n"),
		`--before of 0 was ": begin {limit}", and is now ": start {limit}"`: swap(": start", ": begin"),
		`the command of 0 was "./other`:                                     swap("./load", "./other"),
		"--param was":                                                       swap(`""clients=8""`, `""clients=9""`),
		"the log has version 2":                                             swap(`log"":1`, `log"":2`),
		"line 3: it is not as benchsig run wrote it":                        swap(",figure\n", "\n"),
		"no start comes before it":                                          swap(",start\n", ",stop\n"),
	} {
		path := saved(t, text)
		_, err := Open(path, start.Plan)
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(after, text) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestOneWriterAndNoEmptyFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "runs.csv")
	log := mustOpen(t, path, Plan{})
	if _, err := Open(path, Plan{}); err == nil || !strings.Contains(err.Error(), "another benchsig run") {
		t.Error(err)
	}
	if err := log.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("a log without runs was left")
	}
}

func TestUnbroken(t *testing.T) {
	if got := Unbroken("a &&\n   b \\\n  -c\nfor x; do\n d\ndone\n"); got != "a && b -c; for x; do d; done" {
		t.Error(got)
	}
}

// FuzzResume requires that the part of a log that is kept can be resumed in its turn, and has the same rounds.
func FuzzResume(f *testing.F) {
	text, start := firstLog(f)
	f.Add(text[:bytes.Index(text, []byte(",round\n"))+400])
	f.Fuzz(func(t *testing.T, text []byte) {
		var first, second History
		whole, err := first.read(text, start.Plan)
		if err != nil {
			return
		}
		again, err := second.read(text[:whole], start.Plan)
		if err != nil || again != whole || second.Rounds != first.Rounds || !maps.Equal(second.Done, first.Done) {
			t.Errorf("%d bytes and %+v became %d bytes and %+v, with error %v", whole, first, again, second, err)
		}
	})
}
