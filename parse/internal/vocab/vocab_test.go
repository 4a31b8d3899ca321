package vocab

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
)

func TestLeanOf(t *testing.T) {
	for want, labels := range map[Lean][]string{
		Stated:    {"baseline", "baseline (patches 1-10)", "No global pages (baseline)"},
		Earlier:   {"unpatched", "w/o patch", "Before this change", "Pre-PR", "HEAD~", "patch reverted", "old"},
		Mainline:  {"master", "origin/main"},
		Present:   {"HEAD", "current"},
		Lacking:   {"without index", "jit off", "with no index"},
		Neither:   {"before and after", "master vs patched", "vacuum after deleting a row", "pre-allocated", "io_uring"},
		Having:    {"with index", "master + 0001", "With FDP (unmodified)"},
		Candidate: {"patched", "HEAD with patch", "and after", "with this series", "v9.patch", "Post-PR"},
	} {
		for _, label := range labels {
			if got := LeanOf(label); got != want {
				t.Errorf("%q leans %d, want %d", label, got, want)
			}
		}
	}
}

func TestCutUnit(t *testing.T) {
	for label, want := range map[string]struct {
		unit, rest string
		better     bench.Direction
	}{
		"time (ms)":        {"ms", "time", bench.Lower},
		"QPS(unstable)":    {"QPS", "unstable", bench.Higher},
		"baseline_s":       {"s", "baseline", bench.Lower},
		"ops_sec":          {"ops/s", "", bench.Higher},
		"requests_per_sec": {"requests per sec", "", bench.Higher},
		"new ns/op":        {"ns/op", "new", bench.Lower},
		"faults/s":         {"faults/s", "", bench.Unknown},
		"RSS in MB":        {"MB", "RSS", bench.Unknown},
		"limit 10 ms":      {"", "limit 10 ms", bench.Unknown},
		"client(s)":        {"", "client(s)", bench.Unknown},
		"mb_scan":          {"", "mb_scan", bench.Unknown},
		"tell us":          {"", "tell us", bench.Unknown},
		"a few seconds":    {"", "a few seconds", bench.Unknown},
	} {
		if unit, rest, _ := CutUnit(label); unit.Name != want.unit || rest != want.rest || unit.Better != want.better {
			t.Errorf("%q gave %q, %q and %s, want %+v", label, unit.Name, rest, unit.Better, want)
		}
	}
}

func TestCallsKeepTheirArguments(t *testing.T) {
	if got := Distinguishing([]string{"split.any(days, keys)", "split.day(days, keys)"}); got[0] != "split.any(days, keys)" {
		t.Errorf("got %q", got)
	}
}

func TestAColumnOfPValuesIsDerived(t *testing.T) {
	if !IsDerived("Pr(>F)") || IsDerived("PR") {
		t.Error("Pr(>F) heads p-values, and PR a side")
	}
}

func TestAnAdjectiveNamesNoSide(t *testing.T) {
	for label, want := range map[string]Lean{"attached base packages": Neither, "in main memory": Neither, "the main branch": Mainline, "on base kernel": Mainline} {
		if got := LeanOf(label); got != want {
			t.Errorf("%q leans %d, want %d", label, got, want)
		}
	}
}

func TestRunStatus(t *testing.T) {
	for want, notes := range map[bench.Status][]string{
		bench.Kept:   {"0 errors", "standard error 0.2", "no timeout", "errors: 0", "warm cache", "not an outlier"},
		bench.Marked: {"(x)", "(outlier)", "discarded"},
		bench.Failed: {"(x) out of memory errors in log", "OOM", "server crashed", "timed out"},
	} {
		for _, note := range notes {
			if got := RunStatus(note); got != want {
				t.Errorf("%q is %s, want %s", note, got, want)
			}
		}
	}
}

func TestStatedRunCount(t *testing.T) {
	for text, want := range map[string]int{
		"the average of 5 runs":                     5,
		"I ran each test ten times":                 10,
		"mean over 20 measured runs":                20,
		"a draft of the parser made four passes":    0,
		"it is 3 times faster":                      0,
		"a table that compares the two runs":        0,
		"the mean of the two runs":                  2,
		"5 runs here and 10 runs there":             0,
		"a gain of around 50 times":                 0,
		"it ran 100 * 3 times":                      0,
		"I ran it 6 times at least":                 0,
		"average of 6 test run":                     6,
		"12 runs, then drop the worst and the best": 0,
		"after 2 warmup runs":                       0,
		"the script[2] which runs it":               0,
		"each run does 1000000 iterations":          0,
	} {
		if got := StatedRunCount(Words(text)); got != want {
			t.Errorf("%q gives %d, want %d", text, got, want)
		}
	}
}

func TestAnAccentSavedApartStaysInItsWord(t *testing.T) {
	if words := Words("de\u0301lai re\u0301duit"); len(words) != 2 {
		t.Errorf("got %q", words)
	}
}
