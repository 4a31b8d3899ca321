package rounds

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/job/shell"
	"github.com/benchsig/benchsig/verdict"
)

var (
	serverRequest = Request{
		Commands: words("run{v}{p}"), Vary: axes("v A B"), Params: axes("p 1 2"),
		Hooks: [hookCount][]string{{"setup{v}"}, {"start{v}"}, {"stop{v}"}, {"clean{v}"}},
	}
	twoCommands = Request{Commands: words("old new")}
	errExited   = errors.New("exit status 1")
)

func TestLastLinesLoseTheirCodesAndKeepTheirWords(t *testing.T) {
	got := lastLines("\x1b[?25l\x1b[31mfailed\x1b(B\x1b[m\n\x1b[0m\na \x9d stray byte\n", 3)
	if got, want := strings.Join(got, "|"), "failed|a \ufffd stray byte"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// tracing makes a rig that notes each command. The nth of them, from 1, gives what upset returns.
func tracing(t *testing.T, request Request, nth int, upset func() shell.Result) (*rig, *[]string) {
	t.Helper()
	trace := new([]string)
	return newRig(t, request, func(command string) shell.Result {
		if *trace = append(*trace, command); len(*trace) == nth {
			return upset()
		}
		return shell.Result{Elapsed: time.Second + time.Duration(len(*trace)%5)*100*time.Millisecond}
	}), trace
}

func failing() shell.Result {
	return shell.Result{Failure: errExited, Output: "so far\n", Errors: "first\n\x1b[31mout of memory\x1b[0m\n\n"}
}

func TestTurnsComeInRandomOrder(t *testing.T) {
	orders := func(seed uint64) string {
		r, trace := tracing(t, serverRequest, 0, nil)
		r.Rounds, r.Seed = 200, seed
		r.mustRun(t)
		return strings.NewReplacer("startA runA1 runA2 stopA ", "A", "startB runB1 runB2 stopB ", "B").Replace(strings.Join(*trace, " "))
	}
	got := orders(1)
	rounds := strings.TrimSuffix(strings.TrimPrefix(got, "setupA setupB AB"), "cleanB cleanA")
	counts := map[string]int{}
	for round := range slices.Chunk([]byte(rounds), 2) {
		counts[string(round)]++
	}
	// A fair coin stays within these bounds in all but 2 of 100,000 trials.
	if counts["AB"]+counts["BA"] != 200 || len(counts) != 2 || counts["AB"] < 70 || counts["AB"] > 130 {
		t.Errorf("%v in %s", counts, got)
	}
	if orders(1) != got || orders(2) == got {
		t.Error("the seed does not fix the order")
	}
}

func TestWhatFollowsAFailure(t *testing.T) {
	for _, c := range []struct {
		nth         int
		rest, cause string
	}{
		{1, "setupA cleanA", "--setup failed for A"},
		{3, "startA stopA cleanB cleanA", "--before failed for A"},
		{6, "stopA cleanB cleanA", "--after failed for A"},
		{9, "runB2 stopB cleanB cleanA", "B, p=2 failed on its first run"},
	} {
		r, trace := tracing(t, serverRequest, c.nth, failing)
		err := r.run()
		want := fmt.Sprintf("%s: exit status 1\n  $ %s\n  so far\n  first\n  out of memory", c.cause, words(c.rest)[0])
		if rest := strings.Join((*trace)[c.nth-1:], " "); err == nil || err.Error() != want || rest != c.rest || len(r.log.Text()) > 0 {
			t.Errorf("command %d: %v, then %s", c.nth, err, rest)
		}
	}
}

func TestALaterFailureCostsOnlyItsPair(t *testing.T) {
	r, trace := tracing(t, Request{Commands: words("a b c")}, 8, failing)
	r.Rounds = 5
	e, failed := r.mustRun(t).Experiments[0], (*trace)[7]
	for i, c := range e.Comparisons {
		if lostPair := failed == c.Baseline || failed == c.Candidate; lostPair != (c.Welch.DF == 3) {
			t.Errorf("%s failed, and comparison %d has %g degrees of freedom", failed, i, c.Welch.DF)
		}
	}
	series := e.Series[slices.IndexFunc(e.Series, func(s verdict.Series) bool { return s.Label == failed })]
	if run := series.Runs[1]; run.Status != bench.Failed || run.Note != "out of memory" || run.Round != 2 {
		t.Errorf("%+v", run)
	}
}

func TestAnInterruptedRoundIsFinishedLater(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	// After the setups, the warm-up and two rounds, this is the second run of a turn.
	first, trace := tracing(t, serverRequest, 2+3*8+3, func() shell.Result { interrupt(); return shell.Result{} })
	first.stop, first.Rounds = ctx, 3
	err := first.run()
	cut := (*trace)[28]
	if rest := strings.Join((*trace)[29:], " "); !errors.Is(err, context.Canceled) || rest != "stop"+cut[3:4]+" cleanB cleanA" || first.log.Reason != runlog.Interrupted {
		t.Fatalf("%v, then %s", err, rest)
	}
	second, trace := tracing(t, serverRequest, 0, nil)
	second.log, second.Rounds, second.Warmup = first.log, 3, 0
	report := second.mustRun(t)
	runs := slices.DeleteFunc(*trace, func(command string) bool { return !strings.HasPrefix(command, "run") })
	if len(runs) != 3 || runs[0] != cut || report.Experiments[1].Series[1].N != 3 {
		t.Errorf("it resumed with %v", runs)
	}
	third, trace := tracing(t, serverRequest, 0, nil)
	third.log, third.Rounds = second.log, 3
	if length := len(third.log.Text()); third.run() != nil || len(*trace) > 0 || len(third.log.Text()) != length {
		t.Errorf("a finished log ran %v", *trace)
	}
}

func TestWhyItStops(t *testing.T) {
	for _, c := range []struct {
		options       Options
		change, noise time.Duration
		rounds        int
		reason        runlog.Reason
		warns         bool
	}{
		{Options{}, 500, 10, 6, runlog.Settled, false},
		{Options{}, 0, 1, 9, runlog.Settled, false},
		{Options{}, 0, 100, 100, runlog.AtLimit, true},
		{Options{Rounds: 12}, 500, 10, 12, runlog.AsAsked, false},
		// The warm-up and each round take about 2.1 seconds.
		{Options{Budget: 25 * time.Second}, 0, 50, 10, runlog.OutOfBudget, true},
		{Options{Budget: time.Second}, 0, 100, 6, runlog.OutOfBudget, true},
	} {
		counts := map[string]int{}
		r := newRig(t, twoCommands, func(command string) shell.Result {
			if counts[command]++; command == "old" {
				return shell.Result{Elapsed: (1000 + c.noise) * time.Millisecond}
			}
			return shell.Result{Elapsed: (1000 + c.change + c.noise*time.Duration(counts[command]%3)) * time.Millisecond}
		})
		r.Rounds, r.Budget = c.options.Rounds, c.options.Budget
		r.mustRun(t)
		if warned := strings.Contains(strings.Join(r.sentences, "\n"), "too much to settle"); r.log.Rounds != c.rounds || r.log.Reason != c.reason || warned != c.warns {
			t.Errorf("%+v: %s after %d rounds, saying %q", c, r.log.Reason, r.log.Rounds, r.sentences)
		}
	}
}

// The pairs differ by -250, 0 and 250 ms around 1 s, so 100 rounds give an error of 2.5%, and 80% power needs 2.83 times that.
func TestForecastOfNoisyRuns(t *testing.T) {
	times := map[string][]time.Duration{"old": {650, 1000, 1350}, "new": {900, 1001, 1100}}
	counts := map[string]int{}
	r := newRig(t, twoCommands, func(command string) shell.Result {
		counts[command]++
		return shell.Result{Elapsed: times[command][counts[command]%3] * time.Millisecond}
	})
	if r.mustRun(t); !strings.Contains(r.sentences[1], "in the 100 rounds that there can be; those can show a change of about 7.1% or more") {
		t.Error(r.sentences)
	}
}

func TestFiguresOfATool(t *testing.T) {
	line := func(name string, n int) string { return fmt.Sprintf("Benchmark%s-2 100 %d ns/op\n", name, 100+n) }
	for want, output := range map[string]func(command string, n int) string{
		"A, time/op: 3 and 3; B, time/op: 3 and 2": func(command string, n int) string {
			if command == "new" && n == 3 {
				return line("A", n)
			}
			return line("A", n) + line("B", n)
		},
		"A, time/op: 3 and 3; reading-unmatched": func(command string, n int) string {
			return line("A", n) + strings.Repeat(line("B", n), strings.Count(command, "new"))
		},
		"time/op: 3 and 3; reading-unlike-names": func(command string, n int) string { return line("_"+command, n) },
		"tps: 3 and 3; run-remarks": func(string, int) string {
			return "number of failed transactions: 5 (1%)\ntps = 100 (without initial connection time)\n"
		},
		"wall time: 3 and 3; run-too-quick": func(command string, n int) string { return strings.Repeat(line("A", n), strings.Count(command, "new")) },
	} {
		counts := map[string]int{}
		r := newRig(t, twoCommands, func(command string) shell.Result {
			counts[command]++
			return shell.Result{Output: output(command, counts[command]), Elapsed: time.Millisecond}
		})
		r.Rounds = 3
		report := r.mustRun(t)
		var got []string
		for _, e := range report.Experiments {
			got = append(got, fmt.Sprintf("%s: %d and %d", e.Title, e.Series[0].N, e.Series[1].N))
		}
		for _, note := range report.Notes {
			if strings.HasPrefix(note.Kind, "reading-un") || note.Kind == "run-remarks" || note.Kind == "run-too-quick" {
				got = append(got, note.Kind)
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("want %s, got %s", want, strings.Join(got, "; "))
		}
	}
}
