package rounds

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/job/shell"
	"github.com/benchsig/benchsig/internal/job/worktree"
	"github.com/benchsig/benchsig/verdict"
)

// Options say how long to run, and whom to tell. All the functions must be set.
type Options struct {
	Warmup int
	// Rounds of 0 leaves their number to the stopping rule. A Budget or a Timeout of 0 is none.
	Rounds          int
	Budget, Timeout time.Duration
	// Seed fixes the order of each round.
	Seed uint64
	// Program and Flags go into the log.
	Program, Flags string

	// Judge gives the report on the log so far. An error ends the sitting.
	Judge func() (*verdict.Report, error)
	// Say takes a sentence for the user, and Show the state before each command.
	Say  func(string)
	Show func(Progress)
}

// sitting is one invocation's share of the rounds of a log.
type sitting struct {
	Options
	*Plan
	log *runlog.Log
	// stop ends the work. Abandon also ends the hooks that clear up after it.
	stop, abandon context.Context
	// launch runs a command in a group, and now tells the time.
	launch func(*shell.Group, context.Context, shell.Command) (shell.Result, error)
	now    func() time.Time

	// Each has processes of its own, so that a timeout spares the server that a hook started.
	commands shell.Group
	hooks    [hookCount]shell.Group
	// untidy means that a hook did not succeed, so daemons may be left that no hook stops.
	untidy bool

	gauge gauge
	pace  pace
	// begun is set once the log has the start of this sitting.
	begun bool
	tried map[runlog.Job]bool
	said  map[string]bool
}

// Run adds rounds to the log until there are enough. The end of stop ends the running command,
// and that of abandon the hooks which follow it. Whatever the error, the log's whole rounds stand.
func Run(stop, abandon context.Context, plan *Plan, log *runlog.Log, options Options) error {
	s := &sitting{Options: options, Plan: plan, log: log, stop: stop, abandon: abandon, launch: (*shell.Group).Run, now: time.Now}
	return s.run()
}

func (s *sitting) run() (err error) {
	s.pace, s.tried, s.said = pace{started: s.now()}, map[runlog.Job]bool{}, map[string]bool{}
	if s.gauge, err = newGauge(s.request, s.log.History); err != nil {
		return err
	}
	if s.Rounds > 0 && s.log.Rounds > s.Rounds {
		return fmt.Errorf("the log has %d rounds already; raise --rounds, or give --log another name", s.log.Rounds)
	}
	reason, err := s.reasonToStop()
	switch {
	case err != nil:
		return err
	case reason != "":
		s.Say(fmt.Sprintf("the log has %s, which is enough, so nothing is run; to measure afresh, delete it", runlog.Count(s.log.Rounds, "round")))
		if reason == s.log.Reason {
			return nil
		}
		return s.log.End(reason, s.now())
	case s.log.Rounds > 0 || len(s.log.Done) > 0:
		s.Say(fmt.Sprintf("resuming the log at round %d", s.log.Rounds+1))
	}
	return s.withVariantsSetUp(s.playAll)
}

// withVariantsSetUp calls play between the setups and the cleanups, and leaves no process and no worktree.
func (s *sitting) withVariantsSetUp(play func() error) (err error) {
	var trees []*worktree.Tree
	var ready []*variant
	defer func() {
		for _, v := range slices.Backward(ready) {
			err = errors.Join(err, s.runHook(s.abandon, Cleanup, v))
		}
		s.commands.Kill()
		for hook := range s.hooks {
			if s.untidy {
				s.hooks[hook].Kill()
			}
			s.hooks[hook].Close()
		}
		for _, tree := range trees {
			err = errors.Join(err, tree.Remove())
		}
	}()
	for _, v := range s.variants {
		if s.stop.Err() != nil {
			return s.stop.Err()
		}
		if v.hasWorktree() {
			s.Show(Progress{Stage: "checkout", Variant: v.label})
			tree, err := worktree.Checkout(s.stop, *v.revision)
			if err != nil {
				return err
			}
			trees, v.dir = append(trees, tree), tree.Dir
		}
		ready = append(ready, v)
		if err := s.runHook(s.stop, Setup, v); err != nil {
			return err
		}
	}
	return play()
}

// playAll plays the rounds, and logs why they ended.
func (s *sitting) playAll() error {
	var reason runlog.Reason
	err := s.warmUp()
	for reason == "" && err == nil {
		started := s.now()
		if err = s.playRound(s.log.Rounds + 1); err == nil {
			reason, err = s.endRound(started)
		}
	}
	switch {
	case !s.begun:
		return err
	case err != nil && s.stop.Err() != nil:
		reason = runlog.Interrupted
	case err != nil:
		reason = runlog.Aborted
	}
	if endErr := s.log.End(reason, s.now()); err == nil {
		return endErr
	}
	return err
}

func (s *sitting) endRound(started time.Time) (runlog.Reason, error) {
	s.pace.add(s.now().Sub(started))
	return s.reasonToStop()
}

// warmUp keeps the order given, so that the baseline settles what is measured.
func (s *sitting) warmUp() error {
	for range s.Warmup {
		for _, v := range s.variants {
			if err := s.takeTurn(v, warmUpRound); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *sitting) playRound(round int) error {
	for _, i := range rand.New(rand.NewPCG(s.Seed, uint64(round))).Perm(len(s.variants)) {
		if err := s.takeTurn(s.variants[i], round); err != nil {
			return err
		}
	}
	return nil
}

// sayOnce says the first sentence on a subject.
func (s *sitting) sayOnce(subject, sentence string) {
	if !s.said[subject] {
		s.said[subject] = true
		s.Say(sentence)
	}
}
