package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/job/rounds"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

// runRounds is the run command. Its report is that of its log, so the log alone gives the same.
func runRounds(args []string, std streams) error {
	c, err := parseRunFlags(args, std)
	if err != nil {
		return err
	}
	stop, abandon, release := catchSignals()
	defer release()
	plan, err := rounds.NewPlan(stop, c.request)
	if stop.Err() != nil {
		return c.interruption()
	}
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
		complainBesidesInterruption(runErr, std.err)
		runErr = c.interruption()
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

func (c *runCommand) interruption() error {
	if c.logPath == "" {
		return unloggedError{}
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
	study.Notes = slices.DeleteFunc(study.Notes, func(note bench.Note) bool { return note.Kind == notekind.RunFlags })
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
