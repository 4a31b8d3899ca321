package runlog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

// Quickest is the wall time under which starting the shell is much of what is measured.
const Quickest = 5 * time.Millisecond

// mostListed is how many variants a note names.
const mostListed = 12

// Account is what a log says of how its runs were made.
type Account struct {
	// Starts has one for each sitting.
	Starts []Start
	Rounds int
	// Reason is empty where the log ends without one.
	Reason Reason
	// Unfinished means that runs of a further round are left out.
	Unfinished bool
	// TooQuick has the variants whose wall time is under Quickest.
	TooQuick []string
	// Remarks are the notes on runs that count.
	Remarks []string
}

// Notes words the account for a report.
func (a Account) Notes() []bench.Note {
	var notes []bench.Note
	add := func(kind, text, remedy string) {
		notes = append(notes, bench.Note{Kind: kind, Text: text, Remedy: remedy})
	}
	last := a.Starts[len(a.Starts)-1]
	if len(a.TooQuick) > 0 {
		add(notekind.RunTooQuick, fmt.Sprintf("Too quick to time well: %s. Under %d ms, much of the time is the shell's start, so a change looks smaller than it is.",
			list(a.TooQuick), Quickest.Milliseconds()), "Give each run more work.")
	}
	if len(a.Remarks) > 0 {
		add(notekind.RunRemarks, fmt.Sprintf("%s that count drew a remark. The first: %s", Count(len(a.Remarks), "run"), a.Remarks[0]),
			"Check that the variants did the same work.")
	}
	add(notekind.RunRounds, a.rounds(), "")
	for _, part := range []struct {
		kind, heading string
		of            func(Variant) string
	}{
		{notekind.RunCommands, "Command", func(v Variant) string { return v.Command }},
		{notekind.RunSetup, "Setup", func(v Variant) string { return v.Setup }},
		{notekind.RunBefore, "Before each turn", func(v Variant) string { return v.Before }},
		{notekind.RunAfter, "After each turn", func(v Variant) string { return v.After }},
		{notekind.RunCleanup, "Cleanup", func(v Variant) string { return v.Cleanup }},
		{notekind.RunValues, "Values", Variant.unshownValues},
		{notekind.RunRevisions, "Revision", Variant.revision},
	} {
		for _, text := range describe(part.heading, last.Variants, part.of) {
			add(part.kind, text, "")
		}
	}
	var machines []string
	for _, start := range a.Starts {
		if !slices.Contains(machines, start.Machine) {
			machines = append(machines, start.Machine)
		}
	}
	add(notekind.RunMachine, "Machine: "+strings.Join(machines, "; then ")+".", "")
	if last.Flags != "" {
		add(notekind.RunFlags, "The run itself was judged under settings of its own.", "For its verdicts, pass "+last.Flags+".")
	}
	return notes
}

var reasons = map[Reason]string{
	Settled:     "It stopped because every main comparison was settled.",
	AsAsked:     "That is the number asked for.",
	AtLimit:     "It stopped at the limit of rounds, with comparisons still open.",
	OutOfBudget: "It stopped because another round would have overrun the time budget.",
	Interrupted: "It was interrupted.",
	Aborted:     "It stopped on an error.",
}

func (a Account) rounds() string {
	text := Count(a.Rounds, "round") + " in random order"
	if len(a.Starts) > 1 {
		text += fmt.Sprintf(", in %d sittings", len(a.Starts))
	} else if warmup := a.Starts[0].Warmup; warmup > 0 {
		text += fmt.Sprintf(", after %d to warm up", warmup)
	}
	reason, known := reasons[a.Reason]
	if !known {
		reason = "The run was killed, or is still going."
	}
	if a.Unfinished {
		reason += fmt.Sprintf(" Round %d is unfinished, and is left out.", a.Rounds+1)
	}
	return text + ". " + reason
}

// unshownValues gives the values, unless the label has them all.
func (v Variant) unshownValues() string {
	for _, setting := range v.Values {
		if _, value, _ := strings.Cut(setting, "="); !strings.Contains(v.Label, value) {
			return strings.Join(v.Values, " ")
		}
	}
	return ""
}

func (v Variant) revision() string {
	if v.Changes != "" {
		return fmt.Sprintf("%.12s with uncommitted changes", v.Commit)
	}
	return fmt.Sprintf("%.12s", v.Commit)
}

// describe says a text once if all variants share it, and else for each that has one.
func describe(heading string, variants []Variant, of func(Variant) string) []string {
	if first := of(variants[0]); !slices.ContainsFunc(variants, func(v Variant) bool { return of(v) != first }) {
		if first == "" {
			return nil
		}
		return []string{heading + ": " + Unbroken(first)}
	}
	var texts []string
	for i, v := range variants {
		switch text := Unbroken(of(v)); {
		case len(texts) == mostListed:
			return append(texts, fmt.Sprintf("%s: the log has those of %s.", heading, Count(len(variants)-i, "more variant")))
		case text == v.Label:
			texts = append(texts, heading+": "+text)
		case text != "":
			texts = append(texts, fmt.Sprintf("%s of %s: %s", heading, v.Label, text))
		}
	}
	return texts
}

var (
	continuedLine = regexp.MustCompile(`(?:([&|;{(]|\b(?:do|then|else))|\s*\\)[ \t]*\n\s*`)
	lineBreak     = regexp.MustCompile(`\s*\n\s*`)
)

// Unbroken shows a command of several lines as one.
func Unbroken(command string) string {
	return OneLine(lineBreak.ReplaceAllString(continuedLine.ReplaceAllString(strings.TrimSpace(command), "$1 "), "; "))
}

func list(labels []string) string {
	if more := len(labels) - mostListed; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(labels[:mostListed], ", "), more)
	}
	return strings.Join(labels, ", ")
}

// Count gives "1 round" or "2 rounds".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
