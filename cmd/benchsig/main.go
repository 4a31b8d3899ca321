// Benchsig says whether a difference between benchmark results is real.
//
// It reads results as people post them, compares each variant with the baseline,
// and writes the verdicts as text or as a report to attach:
//
//	benchsig -o report.pdf < post.txt
//
// Run benchsig --help for the flags; docs/cli.md is the manual.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/benchsig/benchsig/parse"
)

const (
	exitDone             = 0
	exitRegression       = 1
	exitError            = 2
	exitNothingToCompare = 3
	exitInterrupted      = 130
)

func main() {
	// A reader that leaves early must not cost the exit code of the gate.
	signal.Ignore(syscall.SIGPIPE)
	delayFirstCollection()
	os.Exit(run(os.Args[1:], streams{in: os.Stdin, out: os.Stdout, err: os.Stderr}))
}

// run is the whole command, and returns its exit code.
func run(args []string, std streams) int {
	err := dispatch(args, std)
	if err == nil || errors.Is(err, pflag.ErrHelp) || closedPipe(err) {
		return exitDone
	}
	complain(std.err, err.Error())
	switch {
	case errors.Is(err, errRegression):
		return exitRegression
	case errors.Is(err, parse.ErrNothingToCompare):
		return exitNothingToCompare
	case errors.Is(err, errInterrupted):
		return exitInterrupted
	default:
		return exitError
	}
}

func dispatch(args []string, std streams) error {
	if len(args) == 0 {
		return compare(args, std)
	}
	switch args[0] {
	case "explain":
		return explain(args[1:], std)
	case "batch":
		return runBatch(args[1:], std)
	case "run":
		if comparesFileNamedRun(args) {
			return compare(args, std)
		}
		return runRounds(args[1:], std)
	case "help", "version":
		return dispatch(slices.Concat(args[1:], []string{"--" + args[0]}), std)
	default:
		return compare(args, std)
	}
}

// complain prints a message that may quote file names and labels, so no escape code gets through.
func complain(w io.Writer, message string) {
	fmt.Fprintln(w, "benchsig:", strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return '?'
		}
		return r
	}, strings.TrimRight(message, "\n")))
}
