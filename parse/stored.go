package parse

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
	"github.com/benchsig/benchsig/parse/internal/weigh"
)

// storedFile is a tidy CSV or a JSON report.
type storedFile struct {
	document    *roles.Document
	experiments []bench.Experiment
}

// storedGroups takes stored experiments as they stand, and fills in only what they leave out.
func (r *reading) storedGroups() []*build.Group {
	if len(r.stored) == 0 {
		return nil
	}
	group := &build.Group{}
	var lone []string
	for _, e := range joinSides(r.stored) {
		if len(e.Series) < 2 {
			lone = append(lone, e.Title)
			continue
		}
		for _, decision := range complete(&e) {
			if len(group.Decisions) < 20 && !slices.Contains(group.Decisions, decision) {
				group.Decisions = append(group.Decisions, decision)
			}
		}
		group.Experiments = append(group.Experiments, e)
	}
	if len(group.Experiments) == 0 {
		r.Misses = append(r.Misses, weigh.Miss{
			Place: roles.Place{Document: r.stored[0].document}, Nearness: 2000,
			Reason: "no experiment has two variants", Remedy: weigh.Fixed("Add the rows of the other variant."),
		})
		return nil
	}
	if len(lone) > 0 {
		group.Notes = []bench.Note{{
			Kind: notekind.Unmatched, Remedy: "Add the rows of another variant.",
			Text: fmt.Sprintf("Not compared, for want of a second variant: %s.", vocab.ListSome(lone, 20)),
		}}
	}
	r.pairByRound(group)
	return []*build.Group{group}
}

// pairByRound pairs the study if all its runs have rounds. A study is paired as a whole or not at all.
func (r *reading) pairByRound(stored *build.Group) {
	with, without := false, slices.ContainsFunc(r.Contests, func(k *weigh.Contest) bool { return k.Group != nil })
	for _, e := range stored.Experiments {
		for _, series := range e.Series {
			for _, run := range series.Runs {
				with, without = with || run.Round > 0, without || run.Round <= 0
			}
		}
	}
	if r.study.Paired = with && !without; with && without {
		stored.Notes = append(stored.Notes, bench.Note{
			Kind: notekind.RoundsUnused, Remedy: "Give the file with rounds alone.",
			Text: "Only some of the runs were made in rounds, so that does not pair them.",
		})
	} else if with {
		stored.Decisions = append(stored.Decisions, build.Decision{Topic: "pairs", Choice: "by round", Reason: "the file gives each run's round"})
	}
}

// joinSides brings together the experiments of one title that have one variant in each file.
func joinSides(files []storedFile) []bench.Experiment {
	var all []bench.Experiment
	open := map[[3]string]int{}
	for _, file := range files {
		for _, e := range file.experiments {
			if len(e.Series) != 1 || len(files) == 1 {
				all = append(all, e)
				continue
			}
			side := e.Series[0]
			side.Label = cmp.Or(file.document.Label, side.Label)
			// The rounds of one file say nothing of when another's runs were made.
			for i := range side.Runs {
				side.Runs[i].Round = 0
			}
			key := [3]string{e.Title, e.Metric, e.Unit}
			if _, ok := open[key]; !ok {
				open[key] = len(all)
				e.Series, e.Baselines = nil, nil
				all = append(all, e)
			}
			joined := &all[open[key]]
			if slices.Contains(labelsOf(*joined), side.Label) {
				side.Label += " (" + displayName(file.document.Name) + ")"
			}
			joined.Series, joined.Sampled = append(joined.Series, side), joined.Sampled || e.Sampled
			if e.Confidence == bench.Doubtful && joined.Confidence != bench.Doubtful {
				joined.Confidence, joined.Notes = e.Confidence, append(joined.Notes, e.Notes...)
			}
		}
	}
	return all
}

func complete(e *bench.Experiment) []build.Decision {
	decisions := []build.Decision{{Topic: "variants", Choice: "as stored", Reason: "the file names them"}}
	quantity, better, reason := vocab.Describe(e.Unit, e.Metric)
	e.Quantity = cmp.Or(e.Quantity, quantity)
	if e.Better == bench.Unknown && better != bench.Unknown {
		e.Better = better
		decisions = append(decisions, build.Decision{Topic: "better", Choice: better.String(), Reason: reason})
	}
	if len(e.Baselines) == 0 {
		at, basis := roles.FindBaseline(labelsOf(*e))
		label, reason := e.Series[at].Label, string(basis)
		e.Baselines = []string{label}
		decisions = append(decisions, build.Decision{Topic: "baseline", Choice: label, Reason: reason})
	}
	return decisions
}

func labelsOf(e bench.Experiment) []string {
	labels := make([]string, len(e.Series))
	for i, series := range e.Series {
		labels[i] = series.Label
	}
	return labels
}
