// Package shell runs commands by the system's shell, times them, and ends all that they start.
package shell

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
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
	DiscardOutput bool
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
type Group struct{ job *job }

// Run runs a command to its end. A timeout, or the end of ctx, kills the group.
// The error is that of ctx, or says that the command could not be started.
func (g *Group) Run(ctx context.Context, command Command) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if g.job == nil {
		opened, err := newJob()
		if err != nil {
			return Result{}, fmt.Errorf("cannot start the shell: %w", err)
		}
		g.job = opened
	}
	cmd := g.job.command(command.Script)
	cmd.Dir = command.Dir
	var output, errs capture
	var err error
	if cmd.Stderr, err = errs.open(); err == nil && !command.DiscardOutput {
		cmd.Stdout, err = output.open()
	}
	var result Result
	if err == nil {
		result, err = g.await(ctx, cmd, command.Timeout)
	}
	deadline := time.Now().Add(straggle)
	result.Output, result.Errors = output.close(deadline), errs.close(deadline)
	result.Cut = output.isCut() || errs.isCut()
	return result, err
}

func (g *Group) await(ctx context.Context, cmd *exec.Cmd, timeout time.Duration) (Result, error) {
	limited, job := ctx, g.job
	if timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	start := time.Now()
	if err := job.start(cmd); err != nil {
		return Result{}, fmt.Errorf("cannot start the shell: %w", err)
	}
	killed := make(chan struct{})
	spare := context.AfterFunc(limited, func() {
		job.end(true)
		close(killed)
	})
	result := Result{Failure: cmd.Wait()}
	result.Elapsed = time.Since(start)
	if !spare() {
		<-killed
		g.job, result.Killed, result.Failure = nil, true, fmt.Errorf("timed out after %v", timeout)
		return result, ctx.Err()
	}
	if result.Killed = wasKilled(cmd.ProcessState); result.Killed {
		// Its children go too, as after a timeout.
		g.Kill()
		if job.wantedTerminal() {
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
	if g.job != nil {
		g.job.end(daemons)
		g.job = nil
	}
}
