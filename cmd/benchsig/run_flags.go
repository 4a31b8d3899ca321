package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/benchsig/benchsig/internal/job/rounds"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

const defaultBudget = 10 * time.Minute

var runManual = manual{
	command: "benchsig run",
	intro: `Usage: benchsig run [flags] COMMAND...

Runs the variants in rounds, each in a fresh random order, until the comparison
is settled. Each COMMAND is a variant, run by the shell; the first is the
baseline. It measures the figures of a known tool in the output, else wall time.
`,
	outro: `Examples:
  benchsig run 'gzip -1 < big > /dev/null' 'gzip -6 < big > /dev/null'
  benchsig run --rev main --rev . --setup 'go test -c -o bench' \
      './bench -test.run - -test.bench .' --fail-on-regression=3%
  benchsig run --vary limit=0,16GB,200MB --param clients=1,8 \
      --before './start {limit}' --after './stop' \
      'pgbench -S -T 10 -c {clients}' --log runs.csv -o report.pdf

Exit codes: 0 done, 1 the gate tripped, 2 usage, I/O, or a hook or a first run
failed, 3 nothing to compare, 130 interrupted.
`,
}

// runCommand is the command line of benchsig run.
type runCommand struct {
	request     rounds.Request
	options     rounds.Options
	logPath     string
	corrections parse.Options
	settings    verdict.Settings
	output      outputRequest
	gate        gate
}

func parseRunFlags(args []string, std streams) (*runCommand, error) {
	c := &runCommand{options: rounds.Options{Warmup: 1, Program: version()}}
	corrections, analysis := someOf(readingFlags(&c.corrections), "Arrange the report", "baseline", "only", "label", "title"), analysisFlags(&c.settings)
	// Rounds are always paired, and have a spread of their own.
	analysis.Lookup("paired").Hidden, analysis.Lookup("noise").Hidden = true, true
	analysis.Lookup("seed").Usage = "seed the order of the runs and the bootstrap with `N`"
	typed := recordFlags(corrections, analysis)
	var err error
	c.request.Commands, err = parseFlags(args, std, runManual,
		variantFlags(&c.request), hookFlags(&c.request), measureFlags(&c.request), c.roundFlags(),
		outputFlags(&c.output), corrections, analysis, gateFlags(&c.gate))
	if err != nil {
		return nil, err
	}
	if len(c.request.Commands) == 0 {
		return nil, errors.New("no command: give each in quotes, as in benchsig run 'gzip -1 < big' 'gzip -6 < big'; see benchsig run --help")
	}
	if at := slices.IndexFunc(c.request.Commands, isPercent); at >= 0 && c.gate.on {
		return nil, fmt.Errorf("%s is no command; a threshold needs its equals sign: --%s=%[1]s", c.request.Commands[at], gateFlag)
	}
	c.options.Flags, c.options.Seed = strings.Join(*typed, " "), rand.Uint64()
	if analysis.Lookup("seed").Changed {
		c.options.Seed = c.settings.Seed
	}
	if c.options.Budget == 0 && c.options.Rounds == 0 {
		c.options.Budget = defaultBudget
	}
	return c, c.settings.Validate()
}

func isPercent(text string) bool {
	_, err := percent(text)
	return err == nil
}

func someOf(all *pflag.FlagSet, heading string, names ...string) *pflag.FlagSet {
	flags := section(heading)
	for _, name := range names {
		flags.AddFlag(all.Lookup(name))
	}
	return flags
}

func variantFlags(request *rounds.Request) *pflag.FlagSet {
	flags := section("Variants and workloads")
	flags.VarP(repeated(&request.Names, nonEmpty), "name", "n", "the `LABEL` of a command; repeat it for each, in order")
	flags.Var(repeated(&request.Vary, axis), "vary",
		"a variant for each value of `NAME=A,B`, which stands for {NAME} in the commands and the hooks; repeatable")
	flags.Var(repeated(&request.Revs, nonEmpty), "rev",
		"a variant for the git revision `REV`, in a temporary worktree; . is your tree as it stands; repeatable")
	flags.Var(repeated(&request.Params, axis), "param", "a workload for each value of `NAME=A,B`, which stands for {NAME} in the commands; repeatable")
	return flags
}

func hookFlags(request *rounds.Request) *pflag.FlagSet {
	flags := section("Hooks, which are not timed; give one for all commands, or one for each")
	for hook, usage := range [...]string{
		rounds.Setup:   "run `COMMAND` once for each variant, before all rounds",
		rounds.Before:  "run `COMMAND` before each turn of a variant",
		rounds.After:   "run `COMMAND` after each turn of a variant, also on Ctrl-C",
		rounds.Cleanup: "run `COMMAND` once for each variant, at the end, also on Ctrl-C",
	} {
		flags.StringArrayVar(&request.Hooks[hook], rounds.Hook(hook).String(), nil, usage)
	}
	return flags
}

func measureFlags(request *rounds.Request) *pflag.FlagSet {
	flags := someOf(readingFlags(&request.Figures), "What is measured", "pattern", "unit", "better")
	flags.Lookup("pattern").Usage = "read the figures by a `REGEXP` with the named group value, and workload, metric or unit if you like; repeatable"
	flags.BoolVar(&request.Wall, "wall", false, "measure wall time, whatever is printed")
	return flags
}

func (c *runCommand) roundFlags() *pflag.FlagSet {
	flags := section("Rounds")
	flags.Var(checked(&c.options.Warmup, notNegative), "warmup", "start with `N` rounds that are not counted (default 1)")
	flags.Var(checked(&c.options.Rounds, positive), "rounds", "run exactly `N` rounds (default: until settled, from 6 to 100)")
	flags.Var(checked(&c.options.Budget, duration), "budget",
		"start no round that would end after `TIME`, once 6 are done (default 10m, and none with --rounds)")
	flags.Var(checked(&c.options.Timeout, duration), "timeout", "end a run after `TIME`, and count it as failed")
	flags.Var(checked(&c.logPath, nonEmpty), "log", "append each run to the tidy CSV `FILE`, and resume from it")
	return flags
}

// recorded is a flag that notes each use of itself, as it would be typed.
type recorded struct {
	pflag.Value
	name  string
	typed *[]string
}

var needsNoQuotes = regexp.MustCompile(`^[\w%+,./:=@-]+$`)

func (r recorded) Set(text string) error {
	word := text
	if !needsNoQuotes.MatchString(text) {
		word = "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	*r.typed = append(*r.typed, "--"+r.name+" "+word)
	return r.Value.Set(text)
}

// recordFlags gives the list that parsing fills with those of the flags that can change a verdict.
func recordFlags(sections ...*pflag.FlagSet) *[]string {
	typed := new([]string)
	for _, flags := range sections {
		flags.VisitAll(func(flag *pflag.Flag) {
			if !slices.Contains([]string{"title", "paired", "resamples", "seed"}, flag.Name) {
				flag.Value = recorded{flag.Value, flag.Name, typed}
			}
		})
	}
	return typed
}

var axisName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// axis reads NAME=A,B, in which \, is a comma within a value.
func axis(text string) (rounds.Axis, error) {
	name, list, _ := strings.Cut(text, "=")
	if !axisName.MatchString(name) || list == "" {
		return rounds.Axis{}, errors.New("give NAME=A,B, with a name of letters, digits and _")
	}
	// No argument can hold a NUL.
	values := strings.Split(strings.ReplaceAll(list, `\,`, "\x00"), ",")
	for i, value := range values {
		values[i] = strings.ReplaceAll(value, "\x00", ",")
	}
	return rounds.Axis{Name: name, Values: values}, nil
}

func notNegative(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, errors.New("give a whole number, 0 or more")
	}
	return n, nil
}

// duration reads "1h30m", and a bare number as seconds.
func duration(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	length, err := time.ParseDuration(text)
	if err != nil || length <= 0 {
		return 0, errors.New("give a time above 0, such as 90s, 10m or 1h30m")
	}
	return length, nil
}
