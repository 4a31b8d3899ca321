package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/benchsig/benchsig/internal/job/rounds"
)

func TestRunUsage(t *testing.T) {
	inScratchFolder(t)
	checkAll(t, []invocation{
		{args: "help run", stdout: "Usage: benchsig run"},
		{args: "run", code: exitError, stderr: "no command"},
		{args: "run a", code: exitError, stderr: "one variant cannot be compared"},
		{args: "run a --vary 1,2", code: exitError, stderr: "give NAME=A,B"},
		{args: "run a b --budget 5days", code: exitError, stderr: "such as 90s"},
		{args: "run a b --warmup -1", code: exitError, stderr: "0 or more"},
		{args: "run a b --alpha 2", code: exitError, stderr: "--alpha must be"},
		{args: "run a b --fail-on-regression 3%", code: exitError, stderr: "needs its equals sign"},
		{args: "run a b --wall --unit tps", code: exitError, stderr: `wall time cannot be given in "tps"`},
		{args: "run a b -o nowhere/r.pdf", code: exitError, stderr: "cannot write nowhere/r.pdf"},
		{args: "run a b --log nowhere/r.csv", code: exitError, stderr: "cannot write the log nowhere/r.csv"},
		{args: "run a b --log post.txt", code: exitError, stderr: "it is not a log"},
		{args: "run a b --log .", code: exitError, stderr: "no regular file"},
		{args: "--alpha 0.1 run a b", code: exitError, stderr: "the command comes first"},
	})
}

func TestAxis(t *testing.T) {
	if got, err := axis(`cpus=0\,1,a=b,`); err != nil || got.Name != "cpus" || !slices.Equal(got.Values, []string{"0,1", "a=b", ""}) {
		t.Errorf("%q, %v", got, err)
	}
}

func TestDescribeProgress(t *testing.T) {
	got := describeProgress(rounds.Progress{Variant: "new", Round: 4, Most: 30, Left: 90200 * time.Millisecond, Noise: 0.0314})
	if got != "round 4 of up to 30, at most 1m30s left, noise 3.1%: new" {
		t.Error(got)
	}
}

func TestEveryFlagOfRunIsInTheManual(t *testing.T) {
	var help strings.Builder
	run([]string{"run", "--help"}, streams{out: &help})
	manual := load(t, "../../docs/running.md") + load(t, "../../docs/cli.md")
	for _, flag := range regexp.MustCompile(`--[a-z-]+`).FindAllString(help.String(), -1) {
		if !strings.Contains(manual, flag) {
			t.Errorf("the manual does not mention %s", flag)
		}
	}
}
