package jsonout

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

func written(t *testing.T, title string, runs int) []byte {
	t.Helper()
	study := &bench.Study{Title: title, Experiments: []bench.Experiment{{
		Baselines: []string{"old"},
		Series:    []bench.Series{{Label: "old", Runs: make([]bench.Run, 1)}, {Label: "new", Runs: make([]bench.Run, runs-1)}},
	}}}
	r, err := verdict.Judge(study, verdict.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := Write(&out, r, false); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestOnlyALargeReportIsOnOneLine(t *testing.T) {
	for runs, want := range map[int]bool{mostIndentedRuns: false, mostIndentedRuns + 1: true} {
		if lines := bytes.Count(written(t, "", runs), []byte("\n")); (lines == 1) != want {
			t.Errorf("%d runs take %d lines", runs, lines)
		}
	}
}

func TestControlsAreEscapedAndReadBack(t *testing.T) {
	const title = "é<\x1b\x7f\u009b\u202e\u061c変"
	out := written(t, title, 2)
	if want := `"é<\u001b\u007f\u009b\u202e\u061c変"`; !strings.Contains(string(out), want) {
		t.Errorf("%s lacks %s", out, want)
	}
	var back struct{ Title string }
	if err := json.Unmarshal(out, &back); err != nil || back.Title != title {
		t.Errorf("got the title %q and the error %v", back.Title, err)
	}
}
