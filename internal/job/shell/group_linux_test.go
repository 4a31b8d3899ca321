package shell

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func commandOf(t *testing.T, template string, values map[string]string) Command {
	t.Helper()
	script, _, err := Expand(template, values)
	if err != nil {
		t.Fatal(err)
	}
	return Command{Script: script, Dir: t.TempDir()}
}

func newGroup(t *testing.T) *Group {
	t.Helper()
	t.Parallel()
	group := new(Group)
	t.Cleanup(group.Kill)
	return group
}

func mustRun(t *testing.T, group *Group, command Command) Result {
	t.Helper()
	result, err := group.Run(t.Context(), command)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// alive counts the processes that live, of those whose numbers a text lists.
func alive(pids string) int {
	count := 0
	for pid := range strings.FieldsSeq(pids) {
		if line, _ := os.ReadFile("/proc/" + pid + "/cmdline"); len(line) > 0 {
			count++
		}
	}
	return count
}

func needs(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("there is no", program)
	}
}

func TestValuesStayOneWord(t *testing.T) {
	group := newGroup(t)
	const template = `: # it's a comment
		printf '[%s]' {v} "<{v}>" '<{v}>' "$(printf %s. {v})" "` + "`printf %s. '{v}'`" + `" \'{v} a#{v}; (printf '[%s]' {v})`
	for _, value := range []string{"plain", "", "two  words", "it's", `"`, `a\`, "*", "~", "$HOME", "$(echo x)", "`echo x`", "a; echo x", "a\nb", "{v}", "#", "x=1"} {
		want := strings.ReplaceAll("[V][<V>][<V>][V.][V.]['V][a#V][V]", "V", value)
		if result := mustRun(t, group, commandOf(t, template, map[string]string{"v": value})); result.Output != want {
			t.Errorf("%q: got %q, %v %s", value, result.Output, result.Failure, result.Errors)
		}
	}
}

func TestEnds(t *testing.T) {
	group := newGroup(t)
	for _, c := range []struct{ line, output, errors, failure string }{
		{"cat; read line || echo empty", "empty\n", "", ""},
		{"echo out; echo err >&2; exit 3", "out\n", "err\n", "exit status 3"},
		{"kill -KILL $$", "", "", "signal: killed"},
		{"kill 0", "", "", "signal: terminated"},
		{"kill -TTIN 0; sleep 60", "", "", ErrWantsTerminal.Error()},
		{"echo still", "still\n", "", ""},
	} {
		result, failure := mustRun(t, group, commandOf(t, c.line, nil)), ""
		if result.Failure != nil {
			failure = result.Failure.Error()
		}
		if result.Output != c.output || result.Errors != c.errors || failure != c.failure {
			t.Errorf("%s: %+v", c.line, result)
		}
	}
}

func TestErrorsOutliveDiscardedOutput(t *testing.T) {
	group := newGroup(t)
	for _, line := range []string{"true", "echo out", "echo out; echo cause >&2; false"} {
		command := commandOf(t, line, nil)
		command.DiscardOutput = true
		if result := mustRun(t, group, command); result.Output != "" || (result.Errors == "cause\n") != (result.Failure != nil) {
			t.Errorf("%s: %+v", line, result)
		}
	}
}

func TestLongOutputKeepsWholeLinesOfItsEnds(t *testing.T) {
	result := mustRun(t, newGroup(t), commandOf(t, "echo first; yes 123456789 | head -n 3000000; echo last", nil))
	if rest := strings.ReplaceAll(result.Output, "123456789\n", ""); !result.Cut || len(result.Output) > 2*KeptBytes || rest != "first\nlast\n" {
		t.Errorf("cut is %v, and of %d bytes these are not the repeated line: %q", result.Cut, len(result.Output), rest)
	}
}

func TestTimeoutEndsEndlessOutput(t *testing.T) {
	group, command := newGroup(t), commandOf(t, "yes >&2", nil)
	command.Timeout = 200 * time.Millisecond
	if result := mustRun(t, group, command); !result.Killed || result.Failure.Error() != "timed out after 200ms" || len(result.Errors) > 2*KeptBytes {
		t.Errorf("%v, with %d bytes", result.Failure, len(result.Errors))
	}
}

func TestCancelEndsEveryDescendant(t *testing.T) {
	needs(t, "setsid")
	group := newGroup(t)
	command := commandOf(t, `sleep 600 & echo $!; (setsid sleep 600 & echo $!); trap '' TERM; sleep 600 & echo $! $$; : > ready; wait`, nil)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for _, err := os.Stat(filepath.Join(command.Dir, "ready")); err != nil && ctx.Err() == nil; _, err = os.Stat(filepath.Join(command.Dir, "ready")) {
			time.Sleep(5 * time.Millisecond)
		}
	}()
	result, err := group.Run(ctx, command)
	if !errors.Is(err, context.Canceled) || len(strings.Fields(result.Output)) != 4 || alive(result.Output) > 0 {
		t.Errorf("%v; %d of %q live", err, alive(result.Output), result.Output)
	}
}

func TestBackgroundLivesUntilClose(t *testing.T) {
	needs(t, "setsid")
	group := newGroup(t)
	server := mustRun(t, group, commandOf(t, "while echo log >&2; do sleep 0.01; done & echo $!", nil)).Output
	daemon := mustRun(t, group, commandOf(t, `echo $(setsid sh -c 'echo $$; exec sleep 600 >&- 2>&-' &)`, nil)).Output
	if alive(server) != 1 {
		t.Error("the server did not outlive its command")
	}
	if group.Close(); alive(server) != 0 || alive(daemon) != 1 {
		t.Errorf("after Close, the server has %d processes, and the daemon %d", alive(server), alive(daemon))
	}
	mustRun(t, group, commandOf(t, "kill "+daemon, nil))
}
