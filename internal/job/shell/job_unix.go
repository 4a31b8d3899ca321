//go:build unix

package shell

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"time"
)

const sh = "/bin/sh"

// keeperScript leads a process group, and kills it when its standard input ends: that is,
// when this process dies, even by SIGKILL. The system signals the whole group when one of
// it touches the terminal from the background, which would stop that one for good.
const keeperScript = `trap '' HUP INT TERM; trap 'echo; kill -KILL 0' TTIN TTOU; echo; read _; kill -KILL 0`

// job is a process group. Its processes also bear a mark in their
// environment, which they keep if they leave the group.
type job struct {
	keeper  *exec.Cmd
	reports io.Reader
	mark    string
	env     []string
	// prompted is set by end.
	prompted bool
}

func newJob(mark string) (*job, error) {
	j := &job{keeper: exec.Command(sh, "-c", keeperScript), mark: mark}
	j.env = append(os.Environ(), j.mark)
	j.keeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := j.keeper.StdinPipe(); err != nil {
		return nil, err
	}
	var err error
	if j.reports, err = j.keeper.StdoutPipe(); err != nil {
		return nil, err
	}
	if err := j.keeper.Start(); err != nil {
		return nil, err
	}
	// Its first line says that the traps are set.
	if _, err := j.reports.Read(make([]byte, 1)); err != nil {
		return nil, errors.Join(err, j.keeper.Wait())
	}
	return j, nil
}

func (j *job) start(script Script, attr *os.ProcAttr) (*os.Process, error) {
	attr.Env, attr.Sys = slices.Concat(j.env, script.env), &syscall.SysProcAttr{Setpgid: true, Pgid: j.keeper.Process.Pid}
	return os.StartProcess(sh, []string{"sh", "-c", "--", script.line}, attr)
}

// end asks the processes to end, and kills those that have not after the grace.
// Signals fail only where a process is gone or is another user's.
func (j *job) end(daemons bool) {
	group := j.keeper.Process.Pid
	signal := func(signal syscall.Signal) {
		_ = syscall.Kill(-group, signal)
		for _, pid := range j.survivors(daemons) {
			if pid > 0 && !j.holds(pid) {
				_ = syscall.Kill(pid, signal)
			}
		}
	}
	signal(syscall.SIGTERM)
	_ = j.keeper.Process.Kill()
	said, _ := io.ReadAll(j.reports)
	j.prompted = len(said) > 0
	_ = j.keeper.Wait()
	j.awaitSurvivors(daemons, func() {})
	signal(syscall.SIGKILL)
	j.awaitSurvivors(daemons, func() { signal(syscall.SIGKILL) })
}

func (j *job) awaitSurvivors(daemons bool, meanwhile func()) {
	for deadline := time.Now().Add(grace); len(j.survivors(daemons)) > 0 && time.Now().Before(deadline); meanwhile() {
		time.Sleep(10 * time.Millisecond)
	}
}

func (j *job) holds(pid int) bool {
	group, err := syscall.Getpgid(pid)
	return err == nil && group == j.keeper.Process.Pid
}

func (j *job) wantedTerminal() bool { return j.prompted }

func wasKilled(state *os.ProcessState) bool {
	return state.Sys().(syscall.WaitStatus).Signal() == syscall.SIGKILL
}

// IfKilled runs a program once this process has died, unless cancel is called first.
func IfKilled(program ...string) (cancel func(), err error) {
	// The pause lets the keepers end their groups first.
	cmd := exec.Command(sh, append([]string{"-c", `read _; sleep 1; exec "$@"`, sh}, program...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if _, err := cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}, nil
}
