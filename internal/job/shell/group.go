// Package shell runs commands by the system's shell, times them, and ends all that they start.
package shell

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"time"
)

const (
	// grace is how long processes have to end by themselves before they are killed.
	grace = 2 * time.Second
	// straggle is how long output is waited for where a process in the background holds the pipe.
	straggle = 250 * time.Millisecond
)

// ErrWantsTerminal is the failure of a command that tried to prompt, which would wait forever.
var ErrWantsTerminal = errors.New("it tried to use the terminal, as to ask for a password")

// Command is a line for the shell. Its standard input is empty.
type Command struct {
	Script
	// Dir is the working folder, or empty for the present one.
	Dir string
	// Timeout of 0 is none.
	Timeout time.Duration
	// DiscardOutput sends standard output to the null device, where it costs nothing.
	// Errors may then be left out too, unless the command fails.
	DiscardOutput bool
	// SpareDaemons leaves them to Group.Kill if the command is ended early, so that another can stop them in good order.
	SpareDaemons bool
}

// Result is how a command ended.
type Result struct {
	Elapsed time.Duration
	// Failure says why the command did not end with exit code 0.
	Failure error
	// Killed means that it did not end by itself.
	Killed         bool
	Output, Errors string
	// Cut means that the middle of Output or Errors is left out.
	Cut bool
}

// Group runs commands one at a time, and holds the processes that they leave in the
// background. None of them outlives this process. The zero value is ready to use.
type Group struct {
	// mark is in the environment of the processes of each job.
	mark string
	job  *job
	null *os.File
	// errs serves one command after another for as long as they are silent, which spares quick ones the cost of a pipe.
	errs *capture
}

// Run runs a command to its end. A timeout, or the end of ctx, kills the group.
// The error is that of ctx, or says that the command could not be started.
func (g *Group) Run(ctx context.Context, command Command) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	err := g.prepare()
	var output *capture
	stdout := g.null
	if err == nil && !command.DiscardOutput {
		if output, err = newCapture(); err == nil {
			stdout = output.pipe
		}
	}
	if err != nil {
		return Result{}, fmt.Errorf("cannot start the shell: %w", err)
	}
	result, err := g.await(ctx, command, []*os.File{g.null, stdout, g.errs.pipe})
	if command.DiscardOutput && result.Failure == nil && g.errs.isSilent() {
		return result, err
	}
	deadline := time.Now().Add(straggle)
	result.Errors, result.Cut = g.errs.close(deadline)
	if g.errs = nil; output != nil {
		var cut bool
		result.Output, cut = output.close(deadline)
		result.Cut = result.Cut || cut
	}
	return result, err
}

func (g *Group) prepare() (err error) {
	if g.job == nil {
		g.mark = cmp.Or(g.mark, "BENCHSIG_"+rand.Text()+"=1")
		g.job, err = newJob(g.mark)
	}
	if g.null == nil && err == nil {
		g.null, err = os.OpenFile(os.DevNull, os.O_RDWR, 0)
	}
	if g.errs == nil && err == nil {
		g.errs, err = newCapture()
	}
	return err
}

func (g *Group) await(ctx context.Context, command Command, files []*os.File) (Result, error) {
	limited, job := ctx, g.job
	if command.Timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, command.Timeout)
		defer cancel()
	}
	start := time.Now()
	process, err := job.start(command.Script, &os.ProcAttr{Dir: command.Dir, Files: files})
	if err != nil {
		return Result{}, fmt.Errorf("cannot start the shell: %w", err)
	}
	killed := make(chan struct{})
	spare := context.AfterFunc(limited, func() {
		job.end(!command.SpareDaemons)
		close(killed)
	})
	state, err := process.Wait()
	result := Result{Elapsed: time.Since(start), Failure: err}
	switch {
	case !spare():
		<-killed
		g.job, result.Killed, result.Failure = nil, true, fmt.Errorf("timed out after %v", command.Timeout)
		return result, ctx.Err()
	case err != nil || state.Success():
		return result, nil
	}
	result.Failure = errors.New(state.String())
	if result.Killed = wasKilled(state); result.Killed {
		// Its children go too, as after a timeout.
		g.job = nil
		if job.end(!command.SpareDaemons); job.wantedTerminal() {
			result.Failure = ErrWantsTerminal
		}
	}
	return result, nil
}

// Close ends the processes in the background, but for those that made themselves daemons.
func (g *Group) Close() { g.end(false) }

// Kill ends the processes in the background and, where the system can find them, the daemons too.
func (g *Group) Kill() { g.end(true) }

func (g *Group) end(daemons bool) {
	if daemons && g.job == nil && g.mark != "" {
		// A new job finds those of the earlier ones. Without it, there is nothing more to try.
		g.job, _ = newJob(g.mark)
	}
	if g.job != nil {
		g.job.end(daemons)
	}
	if g.null != nil {
		_ = g.null.Close()
	}
	if g.errs != nil {
		g.errs.close(time.Now())
	}
	*g = Group{}
}
