package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/rounds"
	"github.com/benchsig/benchsig/internal/runlog"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

// interruption is errInterrupted in other words.
type interruption string

func (i interruption) Error() string { return string(i) }

func (interruption) Unwrap() error { return errInterrupted }

// runRounds is the run command. Its report is that of its log, so the log alone gives the same.
func runRounds(args []string, std streams) error {
	c, err := parseRunFlags(args, std)
	if err != nil {
		return err
	}
	stop, abandon, release := catchSignals()
	defer release()
	plan, err := rounds.NewPlan(stop, c.request)
	if err != nil {
		return err
	}
	var out outputs
	defer out.discard()
	if err := out.prepare(c.output, nil, std); err != nil {
		return err
	}
	log, err := c.openLog(plan, std)
	if err != nil {
		return err
	}

	status := newStatusLine(std.err)
	c.options.Say, c.options.Show = status.say, status.show
	c.options.Judge = func() (*verdict.Report, error) { return c.judgeMeanwhile(log) }
	before := len(log.Text())
	runErr := errors.Join(rounds.Run(stop, abandon, plan, log, c.options), log.Close())
	status.clear()
	wasInterrupted := stop.Err() != nil
	if release(); wasInterrupted {
		runErr = c.interrupted(runErr, std)
	}
	if runErr == nil {
		report, err := c.report(log, &out, std)
		if err != nil {
			return err
		}
		return c.gate.apply(report, std.err)
	}
	// Whole rounds are worth a report, but the error matters more than any fault in that.
	if wasInterrupted && log.Rounds > 0 || len(log.Text()) > before && log.Rounds > 1 {
		if _, err := c.report(log, &out, std); err != nil && !strings.Contains(runErr.Error(), err.Error()) {
			complain(std.err, err.Error())
		}
	}
	return runErr
}

func (c *runCommand) report(log *runlog.Log, out *outputs, std streams) (*verdict.Report, error) {
	settings := c.settings
	settings.BootstrapLimit = out.bootstrapLimit()
	report, err := c.judge(log, settings)
	if err != nil {
		return nil, err
	}
	return report, out.write(report, std.out)
}

// catchSignals gives a context that ends at the first signal, and one that ends at the second.
func catchSignals() (first, second context.Context, release func()) {
	// Commands would inherit SIGPIPE as ignored. One that is caught, they get as usual.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// Under nohup, a hangup stays ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	first, endFirst := context.WithCancel(context.Background())
	second, endSecond := context.WithCancel(context.Background())
	go func() {
		defer endSecond()
		<-signals
		endFirst()
		// Wrappers such as timeout pass a signal on twice.
		earliest := time.Now().Add(time.Second)
		for range signals {
			if time.Now().After(earliest) {
				return
			}
		}
	}()
	return first, second, sync.OnceFunc(func() {
		signal.Stop(signals)
		close(signals)
	})
}

// interrupted says what else went wrong, such as a cleanup, and gives the error that ends the command.
func (c *runCommand) interrupted(err error, std streams) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			_ = c.interrupted(each, std)
		}
	} else if err != nil && !errors.Is(err, context.Canceled) {
		complain(std.err, err.Error())
	}
	if c.logPath == "" {
		return interruption("interrupted; with --log, a run can be resumed")
	}
	return errInterrupted
}

func (c *runCommand) openLog(plan *rounds.Plan, std streams) (*runlog.Log, error) {
	if c.logPath == "" {
		return new(runlog.Log), nil
	}
	if c.logPath == standardStream {
		return nil, errors.New("--log needs a file; for the runs on standard output, pass --format csv")
	}
	log, err := runlog.Open(c.logPath, plan.Record())
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(c.logPath)
	isLog := func(path string) bool {
		other, err := os.Stat(path)
		return err == nil && os.SameFile(info, other)
	}
	if err == nil && (slices.ContainsFunc(c.output.paths, isLog) || isFile(std.out, info) || isFile(std.err, info)) {
		err = fmt.Errorf("%s is both the log and an output; give one of them another name", c.logPath)
	}
	if err != nil {
		return nil, errors.Join(err, log.Close())
	}
	return log, nil
}

func (c *runCommand) judge(log *runlog.Log, settings verdict.Settings) (*verdict.Report, error) {
	study, err := parse.Read(c.corrections, parse.Input{Name: cmp.Or(c.logPath, "the runs"), Data: bytes.NewReader(log.Text())})
	if err != nil {
		return nil, err
	}
	// That note is for whoever reads the log later.
	study.Notes = slices.DeleteFunc(study.Notes, func(note bench.Note) bool { return note.Kind == runlog.FlagsNote })
	return verdict.Judge(study, settings)
}

// judgeMeanwhile gives the verdicts between two rounds, and finds out early whether the gate can be applied.
func (c *runCommand) judgeMeanwhile(log *runlog.Log) (*verdict.Report, error) {
	settings := c.settings
	// No outcome rests on the bootstrap.
	settings.Resamples = verdict.MinResamples
	report, err := c.judge(log, settings)
	isAimless := func(e verdict.Experiment) bool { return !e.Secondary && e.Better == bench.Unknown }
	if err == nil && c.gate.on && slices.ContainsFunc(report.Experiments, isAimless) {
		_, err = report.Gate(c.gate.threshold)
	}
	return report, err
}
