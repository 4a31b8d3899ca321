package rounds

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/job/shell"
)

// warmUpRound is the number of every round that is not logged.
const warmUpRound = 0

// takeTurn runs, between a variant's hooks, those of its workloads that the round still lacks.
func (s *sitting) takeTurn(v *variant, round int) error {
	var due []int
	for i, params := range s.params {
		if round == warmUpRound || round > s.log.Rounds && !s.log.Done[runlog.Job{Variant: v.label, Params: params}] {
			due = append(due, i)
		}
	}
	if len(due) == 0 || s.stop.Err() != nil {
		return s.stop.Err()
	}
	s.Show(s.progress(v, round))
	err := s.runHook(s.stop, Before, v)
	for _, workload := range due {
		if err == nil {
			err = s.runJob(v, workload, round)
		}
	}
	return errors.Join(err, s.runHook(s.abandon, After, v))
}

func (s *sitting) runHook(ctx context.Context, hook Hook, v *variant) error {
	script := v.hooks[hook]
	if script.Text == "" {
		return nil
	}
	if hook == Setup || hook == Cleanup {
		s.Show(Progress{Stage: hook.String(), Variant: v.label})
	}
	result, err := s.launch(&s.hooks[hook], ctx, shell.Command{Script: script, Dir: v.dir, SpareDaemons: true})
	clearsUp := hook == After || hook == Cleanup
	switch {
	case err == nil && result.Failure != nil:
		err = fmt.Errorf("--%s failed for %s: %w%s", hook, v.label, result.Failure, transcript(script, result))
	case clearsUp && ctx.Err() != nil:
		err = fmt.Errorf("--%s was cut short for %s", hook, v.label)
	}
	s.untidy = s.untidy || err != nil
	return err
}

func (s *sitting) runJob(v *variant, workload, round int) error {
	job := runlog.Job{Variant: v.label, Params: s.params[workload]}
	name := strings.TrimSuffix(job.Variant+", "+job.Params, ", ")
	script, isFirst := v.runs[workload], !s.tried[job]
	s.tried[job] = true
	result, err := s.launch(&s.commands, s.stop, shell.Command{
		Script: script, Dir: v.dir, Timeout: s.Timeout,
		// The output of a first run is shown if it fails.
		DiscardOutput: s.gauge.measure == runlog.Wall && !isFirst,
	})
	if err != nil {
		return err
	}
	figures, failure := s.gauge.read(result)
	switch {
	case failure != nil && isFirst:
		return fmt.Errorf("%s failed on its first run: %w%s%s", name, failure, s.gauge.remedy(result), transcript(script, result))
	case failure != nil:
		s.sayOnce("failure of "+name, fmt.Sprintf("%s: a run failed, and its round will make no pair: %s", name, noteOn(failure, result)))
	default:
		s.remarkOn(result, figures)
	}
	for _, series := range s.log.Series[job] {
		if !slices.ContainsFunc(figures, func(f runlog.Figure) bool { return f.Benchmark == series.Benchmark && f.Metric == series.Metric }) {
			figures = append(figures, series.Fail(noteOn(cmp.Or(failure, errNoFigure), result)))
		}
	}
	if round == warmUpRound {
		s.log.Expect(job, figures)
		return nil
	}
	return s.record(runlog.Run{Round: round, Variant: job.Variant, Params: job.Params, Group: s.group, Varied: s.varied, Ended: s.now(), Figures: figures})
}

func (s *sitting) record(run runlog.Run) error {
	if !s.begun {
		s.begun = true
		s.log.Begin(runlog.Start{
			Plan: s.Record(), Measure: s.gauge.measure, Warmup: s.Warmup, Machine: describeMachine(), Program: s.Program, Flags: s.Flags,
		}, run.Ended)
	}
	return s.log.Add(run, len(s.log.Done)+1 == len(s.variants)*len(s.params))
}

// remarkOn tells the user what is measured, and what could spoil it.
func (s *sitting) remarkOn(result shell.Result, figures []runlog.Figure) {
	if !s.said["measure"] {
		s.sayOnce("measure", s.gauge.describe(figures))
	}
	switch isWall := s.gauge.measure == runlog.Wall; {
	case isWall && result.Elapsed < runlog.Quickest && !s.said["quick"]:
		s.sayOnce("quick", fmt.Sprintf("a run took under %v, which is too quick to time well; give each run more work", runlog.Quickest))
	case !isWall && result.Cut:
		s.sayOnce("cut", fmt.Sprintf("a run printed so much that only its first and last %d MiB were read for figures", shell.KeptBytes>>20))
	}
}

func lastLines(text string, most int) []string {
	const longestLine = 200
	var lines []string
	for text != "" && len(lines) < most {
		cut := strings.LastIndexAny(text, "\r\n")
		// Strip would take some stray bytes for the start of a code.
		line := strings.ToValidUTF8(text[cut+1:min(len(text), cut+1+8*longestLine)], "\ufffd")
		if line = ansi.Strip(line); runlog.OneLine(line) != "" {
			lines = append(lines, clip(line, longestLine))
		}
		text = text[:max(cut, 0)]
	}
	slices.Reverse(lines)
	return lines
}

// noteOn gives the last line of errors of a command that ended by itself, and else the cause.
func noteOn(failure error, result shell.Result) string {
	if lines := lastLines(result.Errors, 1); len(lines) > 0 && !result.Killed {
		return runlog.OneLine(lines[0])
	}
	return failure.Error()
}

// transcript shows a command with the end of its output.
func transcript(script shell.Script, result shell.Result) string {
	const shown = 20
	return strings.Join(slices.Concat([]string{"", "$ " + script.Text}, lastLines(result.Output, shown), lastLines(result.Errors, shown)), "\n  ")
}
