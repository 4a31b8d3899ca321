package parse

import (
	"bufio"
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/weigh"
)

func countExperiments(n int) string {
	if n == 1 {
		return "1 experiment"
	}
	return fmt.Sprint(n, " experiments")
}

// variantsDecision names the sides that won, and the strongest evidence for them.
func variantsDecision(contest *weigh.Contest) build.Decision {
	taken := contest.Readings[contest.Taken]
	decision := build.Decision{Topic: "variants", Choice: build.Describe(taken.Reading), Reason: "a flag says so"}
	switch {
	case taken.Variant.ID == roles.Files:
		decision.Reason = "each file holds one side"
	case !contest.Dictated && !taken.Used[0].Dictated:
		decision.Reason = taken.Score.Support()
	}
	return decision
}

// writeReadings lists a block's readings by their numbers, with the evidence for the one that matters.
func writeReadings(out *bufio.Writer, contest *weigh.Contest) {
	for i, c := range contest.Readings {
		if c.Variant.ID == roles.Files || c.Used[0].Dictated && len(contest.Readings) == 1 {
			return
		}
		first := c.Drafts[0].Sides[0]
		size := countExperiments(len(c.Drafts))
		if first.Figures() > 1 {
			size += fmt.Sprintf(", from %d runs", first.Figures())
		}
		say(out, "  %s", fmt.Sprintf("reading %d scores %+.1f: %s; %s", i+1, c.Score.Total, build.Describe(c.Reading), size))
		if i != max(0, contest.Taken) {
			continue
		}
		for _, term := range c.Score.Terms() {
			say(out, "    %s", fmt.Sprintf("%+5.1f  %s", term.Points, term.Says))
		}
	}
}

// noteDisplaced points to the figures that might have been compared, had the text nothing better.
func (r *reading) noteDisplaced() {
	displaced := slices.DeleteFunc(slices.Clone(r.Contests), func(k *weigh.Contest) bool { return !k.IsDisplaced() })
	if len(displaced) == 0 {
		return
	}
	where := describePlace(displaced[0].Readings[0].Used[0].Place())
	if len(displaced) > 1 {
		where += fmt.Sprintf(" and %d more", len(displaced)-1)
	}
	r.study.Notes = append(r.study.Notes, bench.Note{
		Kind: notekind.LeftOut, Remedy: `Run "benchsig explain" to see how to compare them.`,
		Text: "Left out, as less likely to be results: the figures of " + where + ".",
	})
}
