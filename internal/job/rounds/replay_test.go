package rounds

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/job/shell"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

var trials = flag.Int("trials", 40, "how often TestRatesOnRecordedNoise replays each recording")

// rig is a sitting with a stand-in for the shell, and a clock that moves only as commands take time.
type rig struct {
	*sitting
	clock     time.Time
	settings  verdict.Settings
	sentences []string
}

func newRig(t *testing.T, request Request, answer func(command string) shell.Result) *rig {
	t.Helper()
	plan, err := NewPlan(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{clock: time.Unix(0, 0), settings: verdict.Defaults()}
	r.settings.Resamples = verdict.MinResamples
	r.sitting = &sitting{
		Plan: plan, log: new(runlog.Log), stop: t.Context(), abandon: t.Context(),
		Options: Options{Warmup: 1, Judge: r.report, Show: func(Progress) {}, Say: func(s string) { r.sentences = append(r.sentences, s) }},
		now:     func() time.Time { return r.clock },
		launch: func(_ *shell.Group, ctx context.Context, command shell.Command) (shell.Result, error) {
			if ctx.Err() != nil {
				return shell.Result{}, ctx.Err()
			}
			result := answer(command.Text)
			r.clock = r.clock.Add(result.Elapsed)
			return result, ctx.Err()
		},
	}
	return r
}

func (r *rig) report() (*verdict.Report, error) {
	study, err := parse.Read(parse.Options{}, parse.Input{Data: bytes.NewReader(r.log.Text())})
	if err != nil {
		return nil, err
	}
	return verdict.Judge(study, r.settings)
}

func (r *rig) mustRun(t *testing.T) *verdict.Report {
	t.Helper()
	if err := r.run(); err != nil {
		t.Fatal(err)
	}
	report, err := r.report()
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// recording is the figures of one unchanged command, run again and again on a shared machine. They are scaled to a mean of 1.
func recording(t *testing.T, name string) []float64 {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	var figures []float64
	sum := 0.0
	for field := range strings.FieldsSeq(string(text)) {
		figure, err := strconv.ParseFloat(field, 64)
		if err != nil {
			t.Fatal(err)
		}
		figures, sum = append(figures, figure), sum+figure
	}
	for i := range figures {
		figures[i] *= float64(len(figures)) / sum
	}
	return figures
}

// replay hands out a recording's figures in order, from a random place on, to whichever
// variant runs next. It counts the trials with a significant change, and gives the median of their rounds.
func replay(t *testing.T, figures []float64, change, margin float64) (significant, rounds int) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, uint64(len(figures))))
	var counts []int
	for range *trials {
		at := random.IntN(len(figures))
		r := newRig(t, Request{Commands: []string{"old", "new"}, Wall: true}, func(command string) shell.Result {
			at++
			figure := figures[at%len(figures)]
			if command == "new" {
				figure *= 1 + change
			}
			return shell.Result{Elapsed: time.Duration(figure * float64(10*time.Millisecond))}
		})
		r.Seed, r.settings.Margin = random.Uint64(), margin
		if c := r.mustRun(t).Experiments[0].Comparisons[0]; c.Outcome == verdict.Significant && *c.Change*change >= 0 {
			significant++
		}
		counts = append(counts, r.log.Rounds)
	}
	slices.Sort(counts)
	return significant, counts[len(counts)/2]
}

// TestRatesOnRecordedNoise gives the table in docs/running.md with -v -trials 2000.
func TestRatesOnRecordedNoise(t *testing.T) {
	t.Parallel()
	var alarms, found int
	names := []string{"go-sort", "gzip", "pgbench"}
	for _, name := range names {
		figures := recording(t, name)
		line := name
		for _, c := range []struct {
			change, margin float64
			total          *int
		}{{0, 0.01, &alarms}, {0, 0.2, &alarms}, {0.2, 0.01, &found}} {
			significant, rounds := replay(t, figures, c.change, c.margin)
			*c.total += significant
			line += fmt.Sprintf(" | change %g, margin %g: %.1f%% in %d rounds", c.change, c.margin, 100*float64(significant)/float64(*trials), rounds)
		}
		t.Log(line)
	}
	all := len(names) * *trials
	if 100*alarms > 6*2*all || 100*found < 95*all {
		t.Errorf("%d of %d unchanged pairs are significant, and %d of %d changes of 20%% are found; want at most 6%% and at least 95%%", alarms, 2*all, found, all)
	}
}
