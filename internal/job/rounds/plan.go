// Package rounds makes runs that deserve a verdict: each round runs every variant
// once, in a fresh random order, until package verdict finds the comparisons settled.
package rounds

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/job/shell"
	"github.com/benchsig/benchsig/internal/job/worktree"
	"github.com/benchsig/benchsig/parse"
)

// mostJobs bounds the runs of one round.
const mostJobs = 10_000

// Request is what the command line asks to be run.
type Request struct {
	Commands, Names, Revs []string
	Vary, Params          []Axis
	// Hooks has none of a kind, one for all commands, or one for each.
	Hooks [hookCount][]string
	Wall  bool
	// Figures holds Patterns, Unit and Better.
	Figures parse.Options
}

// Axis is a name, and the values that stand for {NAME} in turn.
type Axis struct {
	Name   string
	Values []string
}

// Hook is a kind of command that is not timed.
type Hook int

// The hooks.
const (
	Setup Hook = iota
	Before
	After
	Cleanup
	hookCount
)

// String returns the name of the hook's flag.
func (h Hook) String() string { return [...]string{"setup", "before", "after", "cleanup"}[h] }

// Plan is a request with its values put in.
type Plan struct {
	request  Request
	variants []*variant
	// params has the settings of each workload, and one empty text if there are none.
	params        []string
	group, varied string
}

type variant struct {
	label string
	// command indexes Request.Commands.
	command  int
	values   settings
	revision *worktree.Revision
	// runs has the command for each workload.
	runs  []shell.Script
	hooks [hookCount]shell.Script
	// dir is the working folder, once there is a worktree.
	dir string
}

// settings are one value of each of some axes.
type settings []setting

type setting struct{ name, value string }

func (s settings) texts() []string {
	var texts []string
	for _, each := range s {
		texts = append(texts, each.name+"="+each.value)
	}
	return texts
}

func (s settings) byName() map[string]string {
	values := map[string]string{}
	for _, each := range s {
		values[each.name] = each.value
	}
	return values
}

func combinations(axes []Axis) []settings {
	all := []settings{nil}
	for _, axis := range axes {
		var longer []settings
		for _, earlier := range all {
			for _, value := range axis.Values {
				longer = append(longer, append(slices.Clip(earlier), setting{axis.Name, value}))
			}
		}
		all = longer
	}
	return all
}

// NewPlan checks a request. It runs nothing but git, to look up revisions.
func NewPlan(ctx context.Context, request Request) (*Plan, error) {
	if err := request.check(); err != nil {
		return nil, err
	}
	revisions, err := resolve(ctx, request.Revs)
	if err != nil {
		return nil, err
	}
	p := &Plan{request: request}
	workloads, used := combinations(request.Params), map[string]bool{}
	for _, workload := range workloads {
		p.params = append(p.params, runlog.OneLine(strings.Join(workload.texts(), " ")))
	}
	if len(slices.Compact(slices.Sorted(slices.Values(p.params)))) < len(p.params) {
		return nil, errors.New("--param gives a workload twice; give each value once")
	}
	for command := range request.Commands {
		for _, revision := range revisions {
			for _, values := range combinations(request.Vary) {
				v := &variant{command: command, revision: revision, values: values}
				if err := request.expand(v, workloads, used); err != nil {
					return nil, err
				}
				p.variants = append(p.variants, v)
			}
		}
	}
	for _, axis := range slices.Concat(request.Vary, request.Params) {
		if !used[axis.Name] {
			return nil, fmt.Errorf("no command has {%s}, so its values would change nothing; put it where the value belongs", axis.Name)
		}
	}
	p.name()
	return p, p.checkSetups()
}

func resolve(ctx context.Context, names []string) ([]*worktree.Revision, error) {
	if len(names) == 0 {
		return []*worktree.Revision{nil}, nil
	}
	var revisions []*worktree.Revision
	for _, name := range names {
		revision, err := worktree.Resolve(ctx, name)
		if err != nil {
			return nil, err
		}
		revisions = append(revisions, &revision)
	}
	return revisions, nil
}

// timesValues multiplies by the number of combinations, as far as just beyond mostJobs.
func timesValues(n int, axes []Axis) int {
	for _, axis := range axes {
		n = min(n*len(axis.Values), mostJobs+1)
	}
	return n
}

func (r Request) check() error {
	variants := timesValues(len(r.Commands)*max(1, len(r.Revs)), r.Vary)
	switch {
	case slices.ContainsFunc(r.Commands, func(command string) bool { return strings.TrimSpace(command) == "" }):
		return errors.New("a command is empty; check its quotes, and any variable in it")
	case variants < 2:
		return errors.New("one variant cannot be compared; give a second command, two values in --vary, or --rev twice")
	case timesValues(variants, r.Params) > mostJobs:
		return fmt.Errorf("a round would have over %d runs; give fewer values", mostJobs)
	case len(r.Names) > len(r.Commands) && len(r.Names) != variants:
		return fmt.Errorf("there are %d names for %s; give --name once for each command, or for each variant", len(r.Names), runlog.Count(len(r.Commands), "command"))
	case r.Wall && len(r.Figures.Patterns) > 0:
		return errors.New("--wall and --pattern are two things to measure; give one")
	}
	for hook, given := range r.Hooks {
		if len(given) > 1 && len(given) != len(r.Commands) {
			return fmt.Errorf("--%s is given %d times for %s; give it once, or once for each command", Hook(hook), len(given), runlog.Count(len(r.Commands), "command"))
		}
	}
	named := map[string]bool{}
	for _, axis := range slices.Concat(r.Vary, r.Params) {
		if named[axis.Name] {
			return fmt.Errorf("%s is given values twice; list them all in one --vary or --param", axis.Name)
		}
		named[axis.Name] = true
	}
	// Reading no output checks the patterns.
	if _, err := parse.ReadRun(r.Figures, "", ""); !errors.Is(err, parse.ErrNothingToCompare) {
		return err
	}
	return nil
}

func (r Request) hook(hook Hook, command int) string {
	if given := r.Hooks[hook]; len(given) > 0 {
		return given[command%len(given)]
	}
	return ""
}

// expand gives a variant its scripts, and adds the names that they hold to used.
func (r Request) expand(v *variant, workloads []settings, used map[string]bool) error {
	for _, workload := range workloads {
		script, found, err := shell.Expand(r.Commands[v.command], slices.Concat(v.values, workload).byName())
		if err != nil {
			return err
		}
		v.runs = append(v.runs, script)
		maps.Copy(used, found)
	}
	for hook := range hookCount {
		script, found, err := shell.Expand(r.hook(hook, v.command), slices.Concat(v.values, workloads[0]).byName())
		if err != nil {
			return err
		}
		for _, param := range r.Params {
			if found[param.Name] {
				return fmt.Errorf("--%s runs once for all workloads, so it cannot hold {%s}; use --vary for what a hook needs", hook, param.Name)
			}
		}
		v.hooks[hook] = script
		maps.Copy(used, found)
	}
	return nil
}

// checkSetups refuses variants that would overwrite each other's build, and so come out the same.
func (p *Plan) checkSetups() error {
	type turn struct{ command, before, after string }
	first := map[turn]*variant{}
	for _, v := range p.variants {
		if v.hasWorktree() {
			continue
		}
		key := turn{v.runs[0].Text, v.hooks[Before].Text, v.hooks[After].Text}
		if first[key] = cmp.Or(first[key], v); first[key].hooks[Setup].Text != v.hooks[Setup].Text {
			return fmt.Errorf("%q and %q differ only in --setup, and all setups run before the first round, so both would measure the last; "+
				"let each setup build a file of its own and name that in the command, or use --before", first[key].label, v.label)
		}
	}
	return nil
}

func (v *variant) hasWorktree() bool { return v.revision != nil && v.revision.Name != worktree.Present }

// Record gives the plan as a log holds it.
func (p *Plan) Record() runlog.Plan {
	r := p.request
	record := runlog.Plan{Patterns: r.Figures.Patterns, Unit: r.Figures.Unit, Better: directionName(r.Figures.Better)}
	if len(r.Params) > 0 {
		record.Params = p.params
	}
	for _, v := range p.variants {
		stored := runlog.Variant{
			Label: v.label, Values: v.values.texts(), Command: r.Commands[v.command],
			Setup: r.hook(Setup, v.command), Before: r.hook(Before, v.command), After: r.hook(After, v.command), Cleanup: r.hook(Cleanup, v.command),
		}
		if v.revision != nil {
			stored.Rev, stored.Commit, stored.Changes = v.revision.Name, v.revision.Commit, v.revision.Changes
		}
		record.Variants = append(record.Variants, stored)
	}
	return record
}

func directionName(better bench.Direction) string {
	if better == bench.Unknown {
		return ""
	}
	return better.String()
}
