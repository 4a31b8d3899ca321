package parse

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/formats"
	"github.com/benchsig/benchsig/parse/internal/revision"
	"github.com/benchsig/benchsig/parse/internal/roles"
)

// asRevisions makes a revision of each of several inputs, by giving it a label.
func asRevisions(options Options, inputs []Input) (Options, []Input, error) {
	switch {
	case options.History && len(options.Baselines) > 0:
		return options, nil, errors.New("--history holds each level against the one before it; leave out --baseline")
	case !options.History || len(inputs) < 2:
		return options, inputs, nil
	}
	inputs = slices.Clone(inputs)
	documents := make([]*roles.Document, len(inputs))
	for i, input := range inputs {
		documents[i] = &roles.Document{Name: input.Name, Label: input.Label}
	}
	labels, names := map[string]bool{}, map[string]bool{}
	for i, label := range build.FileLabels(documents) {
		name := inputs[i].Name
		if labels[label] || inputs[i].Label == "" && name != "" && names[name] {
			return options, nil, fmt.Errorf("the revision %s is given twice; give it once, with all its runs in one file", cmp.Or(inputs[i].Label, name))
		}
		inputs[i].Label, labels[label], names[name] = label, true, true
	}
	return options, inputs, nil
}

// readFormat reads a part that is one structured document.
func (r *reading) readFormat(source bench.Source) (formats.Result, bool, error) {
	if r.history {
		if result, ok, err := formats.ReadHistory(source); ok {
			return result, true, err
		}
	}
	return formats.Read(source)
}

// suggestHistory adds the flag to the error for an input that it would read.
func (r *reading) suggestHistory(options Options, nothing error) error {
	if options.History || options.Wary || len(r.study.Sources) != 1 {
		return nothing
	}
	if result, _, err := formats.ReadHistory(r.study.Sources[0]); err != nil || len(result.Experiments) == 0 || len(result.Experiments[0].Series) < 2 {
		return nothing
	}
	return fmt.Errorf("%w\nIts rows look like revisions. To follow them, pass --history", nothing)
}

// orderRevisions puts files in the order of the numbers in their names, which a shell's order is not.
func (r *reading) orderRevisions() error {
	if !r.history || len(r.inputs) < 2 {
		return nil
	}
	labels := make([]string, len(r.inputs))
	for i, input := range r.inputs {
		labels[i] = input.Label
	}
	if revision.AreSortedHashes(labels) {
		return errors.New("the files are in the alphabetical order of their hashes, which says nothing of their history; " +
			"name them oldest first, as in $(git log --reverse --format=results/%h.json)")
	}
	ordered, disorder := revision.ByNumbers(labels)
	if disorder != "" {
		r.study.Notes = append(r.study.Notes, bench.Note{
			Kind: notekind.RevisionOrder, Text: "The files are put in the order of the numbers in their names: " + disorder + ".",
		})
	}
	revision.Arrange(r.study.Experiments, ordered)
	measured := make(map[string]bool, len(labels))
	for _, label := range labels {
		measured[label] = false
	}
	for _, e := range r.study.Experiments {
		for _, s := range e.Series {
			if _, isFile := measured[s.Label]; !isFile {
				return fmt.Errorf("%s holds several revisions or variants of %q; give it alone, or give files of one revision each", displayName(s.Source), e.Title)
			}
			measured[s.Label] = true
		}
	}
	if empty := slices.DeleteFunc(labels, func(label string) bool { return measured[label] }); len(empty) > 0 {
		r.study.Notes = append(r.study.Notes, revision.GapNote(empty))
	}
	return nil
}
