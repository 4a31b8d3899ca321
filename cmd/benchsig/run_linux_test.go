package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// workbench is a folder in which scripts run the real command.
type workbench struct {
	t   *testing.T
	dir string
}

// benchScript prints a Go benchmark of about the size in its argument. Its noise goes by
// the runs of that size alone, so the random order of a round changes no figure. On the run that
// the file "upset" numbers, it sends the signal named there to benchsig, twice as timeout does, and then hangs.
const benchScript = `n=$(($(cat $TOP/count) + 1)); echo $n > $TOP/count
read at signal < $TOP/upset
if [ $n = $at ]; then sleep 600 & echo $! $$ > $TOP/children; kill -$signal $PPID; kill -$signal $PPID; wait; fi
echo $1 >> $TOP/asked; own=$(grep -cx $1 $TOP/asked)
echo "BenchmarkWork-2 100 $(($1 + ($1 + own) % 3)) ns/op"
`

func newWorkbench(t *testing.T, upset string) workbench {
	t.Helper()
	t.Parallel()
	w := workbench{t, t.TempDir()}
	for name, content := range map[string]string{"bench": benchScript, "count": "0", "upset": upset + "\n", "children": ""} {
		save(t, filepath.Join(w.dir, name), content)
	}
	w.sh(0, "mkdir tmp")
	return w
}

func needs(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("there is no", program)
	}
}

// sh runs a script that must end with the code, and returns both its streams.
func (w workbench) sh(code int, script string) string {
	w.t.Helper()
	command := exec.CommandContext(w.t.Context(), "sh", "-c", script)
	command.Dir = w.dir
	command.Env = append(os.Environ(), quickExit, "TOP="+w.dir, "TMPDIR="+w.dir+"/tmp", "GIT_CONFIG_GLOBAL=/dev/null",
		"GIT_AUTHOR_NAME=a", "GIT_AUTHOR_EMAIL=a@example.org", "GIT_COMMITTER_NAME=a", "GIT_COMMITTER_EMAIL=a@example.org")
	out, _ := command.CombinedOutput()
	if got := command.ProcessState.ExitCode(); got != code {
		w.t.Fatalf("%s\nexits with %d, not %d:\n%s", script, got, code, out)
	}
	return string(out)
}

// holds checks for texts, however the lines are wrapped.
func (w workbench) holds(got string, wants ...string) {
	w.t.Helper()
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			w.t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

// leftovers lists the children that live and the temporary files.
func (w workbench) leftovers() string {
	return w.sh(0, `for pid in $(cat children); do tr '\0' ' ' < /proc/$pid/cmdline; done 2>/dev/null; ls tmp`)
}

func (w workbench) awaitNoLeftovers() {
	w.t.Helper()
	for deadline := time.Now().Add(time.Minute); w.leftovers() != ""; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatal("left behind:", w.leftovers())
		}
	}
}

const sizesCommand = `benchsig run --vary size=100,150 'set -- {size}; . ./bench' --log runs.csv `

func TestRunGivesTheReportOfItsLog(t *testing.T) {
	w := newWorkbench(t, "0")
	w.holds(w.sh(exitRegression, sizesCommand+"-o run.json -o run.csv -o run.pdf --fail-on-regression=10%"),
		"as go test prints it", "% slower, significant", "6 rounds in random order", "was settled", "Machine:", "the gate tripped")
	w.sh(0, `benchsig runs.csv -f json | cmp - run.json
		for stored in run.json run.csv; do benchsig $stored -f csv | cmp - run.csv && benchsig $stored | grep -q Paired || exit 1; done`)
	w.holds(w.sh(0, sizesCommand+"; cat count"), "nothing is run", "significant", " 14")
	w.holds(w.sh(0, sizesCommand+"--rounds 7 --margin 5% -b 150 >/dev/null; benchsig runs.csv"), "7 rounds", "pass --margin 5% --baseline 150.")
	w.holds(w.sh(exitError, sizesCommand+"--rounds 3"), "has 7 rounds already")
	w.holds(w.sh(exitError, sizesCommand+"--wall"), "holds a tool's figures")
	w.holds(w.sh(exitError, sizesCommand+"--before true"), "the log of another run")
	w.holds(w.sh(exitError, sizesCommand+"-o ./runs.csv"), "both the log and an output")
}

func TestRunInterrupted(t *testing.T) {
	for _, signal := range []string{"INT", "TERM"} {
		t.Run(signal, func(t *testing.T) {
			w := newWorkbench(t, "10 "+signal)
			out := w.sh(exitInterrupted, sizesCommand+`--after 'echo after >> hooks' --cleanup 'echo clean >> hooks' --fail-on-regression -o run.json`)
			w.holds(out, "3 rounds", "Round 4 is unfinished", "run the same command again")
			w.holds(w.sh(0, "uniq -c hooks; benchsig runs.csv -f json | cmp - run.json"), "10 after 2 clean")
			if left := w.leftovers(); left != "" {
				t.Error("left behind:", left)
			}
		})
	}
}

func TestSecondInterruptEndsHooksAndTheirDaemons(t *testing.T) {
	needs(t, "setsid")
	w := newWorkbench(t, "0")
	out := w.sh(exitInterrupted, `benchsig run 'kill -INT $PPID; sleep 600' true --before 'setsid sleep 600 & echo $! >> children' \
		--after 'echo $$ >> children; while sleep 0.2; do kill -INT $PPID; done' --cleanup 'touch tmp/cleaned'`)
	w.holds(out, "--after was cut short", "--cleanup was cut short", "with --log, a run can be resumed")
	if left := w.leftovers(); left != "" {
		t.Error("left behind:", left)
	}
}

func TestAfterStopsTheServerOfAnInterruptedHook(t *testing.T) {
	needs(t, "setsid")
	w := newWorkbench(t, "0")
	w.sh(exitInterrupted, `benchsig run true true --after 'grep -a -c sleep /proc/$(cat children)/cmdline > seen' \
		--before 'echo $(setsid sh -c "echo \$\$; exec sleep 600 >&- 2>&-" &) > children; kill -INT $PPID; sleep 600'`)
	if seen, left := w.sh(0, "cat seen"), w.leftovers(); seen != "1\n" || left != "" {
		t.Errorf("--after saw %q, and this is left: %s", seen, left)
	}
}

func TestRunResumesAfterAKill(t *testing.T) {
	w := newWorkbench(t, "10 KILL")
	w.sh(137, sizesCommand+"--rounds 5 -o run.pdf; exit $?")
	w.awaitNoLeftovers()
	w.holds(w.sh(0, `printf '"Work, time/op",150,1' >> runs.csv; benchsig runs.csv; ls -A`), "3 rounds", "was killed", "count runs.csv tmp")
	w.holds(w.sh(0, sizesCommand+"--rounds 5 -o run.pdf"), "resuming the log at round 4", "5 rounds in random order, in 2 sittings")
	w.holds(w.sh(0, `grep Work runs.csv | cut -d, -f6 | tr -d '\n'`), "1122334455")
}

func TestRunTimesOut(t *testing.T) {
	w := newWorkbench(t, "6 0")
	w.holds(w.sh(0, sizesCommand+"--rounds 3 --timeout 2s"), `run 2 failed ("timed out after 2s")`)
	if left := w.leftovers(); left != "" {
		t.Error("left behind:", left)
	}
}

func TestCommandsGetPipesAndNoInput(t *testing.T) {
	w := newWorkbench(t, "0")
	out := w.sh(0, `echo typed | benchsig run 'cat >> seen' 'yes 2>> seen | head -n 1' --rounds 2; wc -c seen`)
	w.holds(out, "measuring wall time", "0 seen")
}

func newRepository(t *testing.T, upset string) workbench {
	t.Helper()
	needs(t, "git")
	w := newWorkbench(t, upset)
	w.sh(0, `git init -q -b main repo && cd repo && echo > top && git add . && git commit -qm bare && git tag bare &&
		mkdir pkg && echo 100 > pkg/size && git add . && git commit -qm one &&
		git checkout -qb branch && echo 300 > pkg/size && git commit -qam two && echo 2000 > pkg/size &&
		mkdir -p .git/hooks && printf '#!/bin/sh\nexit 1' > .git/hooks/post-checkout && chmod +x .git/hooks/post-checkout`)
	return w
}

func (w workbench) wantRepositoryAsItWas() {
	w.t.Helper()
	if got := w.sh(0, "cd repo; git worktree list | wc -l; git branch --show-current; git status --short -uno") + w.leftovers(); got != "1\nbranch\n M pkg/size\n" {
		w.t.Errorf("the repository or the temporary folder has changed:\n%s", got)
	}
}

const revsCommand = `cd repo/pkg; benchsig run --setup 'cp size built' 'set -- $(cat built); . $TOP/bench' --log $TOP/runs.csv --rounds 3 `

func TestRunRevisions(t *testing.T) {
	w := newRepository(t, "0")
	const revs = "--rev main --rev HEAD --rev ."
	w.holds(w.sh(0, revsCommand+revs), "~3.0x slower", "working tree: ~20x slower", "with uncommitted changes", w.sh(0, "git -C repo rev-parse main")[:12])
	w.holds(w.sh(exitError, "echo 60 > repo/pkg/size;"+revsCommand+revs), "the hash of the uncommitted changes of working tree was")
	w.holds(w.sh(exitError, "rm runs.csv;"+revsCommand+"--rev main --rev nowhere"), `"nowhere" names no commit`)
	w.holds(w.sh(exitError, revsCommand+"--rev main --rev bare"), "bare has no folder pkg/")
	w.holds(w.sh(exitError, revsCommand+"--rev main --rev HEAD --before 'rm ../.git; chmod 500 .; false'"), "--before failed for main")
	w.holds(w.sh(exitError, "GIT_CEILING_DIRECTORIES=$TOP/.. benchsig run --rev a --rev b true"), "--rev needs git and a repository")
	w.wantRepositoryAsItWas()
}

func TestSignalsLeaveNoWorktree(t *testing.T) {
	for signal, code := range map[string]int{"INT": exitInterrupted, "KILL": 137} {
		t.Run(signal, func(t *testing.T) {
			w := newRepository(t, "3 "+signal)
			w.sh(code, revsCommand+"--rev main --rev HEAD; exit $?")
			if signal == "KILL" {
				w.awaitNoLeftovers()
				w.sh(0, "for i in $(seq 600); do [ -d repo/.git/worktrees ] && [ -n \"$(ls repo/.git/worktrees)\" ] && sleep 0.1; done; true")
			}
			w.wantRepositoryAsItWas()
		})
	}
}

func TestAFileNamedRun(t *testing.T) {
	w := newWorkbench(t, "0")
	w.sh(0, fmt.Sprintf("printf '%s' > run; printf '%s' > new", oldRuns, newRuns))
	for _, script := range []string{"benchsig run new --unit ms", "benchsig run b=- --unit ms < new", "chmod +x run new; benchsig run ./new --unit ms"} {
		w.holds(w.sh(0, script), slower)
	}
	w.holds(w.sh(0, "benchsig run true true --rounds 2"), "2 rounds")
	w.holds(w.sh(exitError, "echo true > run; echo false > new; benchsig run ./run ./new"), "./new failed on its first run")
}

func TestRunShowsProgress(t *testing.T) {
	code, screen := onTerminal(t, "run -n old -n new true true --rounds 1")
	if code != exitDone || !strings.Contains(screen, "\rwarm-up: old") || !strings.Contains(screen, "\rround 1 of up to 1: ") {
		t.Errorf("exit %d: %q", code, screen)
	}
}
