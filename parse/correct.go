package parse

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/dictate"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
	"github.com/benchsig/benchsig/parse/internal/weigh"
)

const mostLabelsListed = 20

func (o Options) validate() error {
	switch {
	case o.Runs < 0:
		return fmt.Errorf("--runs is %d; give the number of runs behind each mean", o.Runs)
	case o.Reading < 0:
		return fmt.Errorf(`--reading is %d; give a number that "benchsig explain" lists`, o.Reading)
	case slices.ContainsFunc(o.Lines, func(r LineRange) bool { return r.First < 1 || r.Last < r.First }):
		return errors.New("--lines needs numbers from 1, the lower first, as in --lines 12-30,44")
	case slices.Contains(o.Baselines, "") || slices.Contains(o.Only, ""):
		return errors.New("--baseline and --only need a label")
	case slices.ContainsFunc(o.Renames, func(r Rename) bool { return r.Old == "" || r.New == "" }):
		return errors.New("--label needs an old and a new label, as in --label v2=patched")
	}
	return nil
}

// dictation gives the reader that the options describe, or nil.
func (o Options) dictation() (dictate.Reader, error) {
	switch {
	case len(o.Columns) > 0 && len(o.Patterns) > 0:
		return nil, errors.New("--columns and --pattern are two ways to say the same; give one")
	case o.Variant != "" && o.Variant != roles.Files && o.Variant != roles.Headings && len(o.Columns)+len(o.Patterns) > 0:
		return nil, errors.New("with --columns or --pattern, --variant can only be headings or files; name the variant among the columns or the groups")
	case len(o.Columns) > 0:
		return dictate.NewColumns(o.Columns)
	case len(o.Patterns) > 0:
		return dictate.NewPatterns(o.Patterns)
	}
	return nil, nil
}

// correct applies the options that do not bear on what is compared.
func (r *reading) correct(o Options) error {
	if o.Variant != "" && !slices.ContainsFunc(r.Contests, func(k *weigh.Contest) bool { return k.Readings[0].Requested }) {
		return fmt.Errorf("--variant %q names nothing that varies here; give rows, columns, headings, files, a column's header or one of the labels to compare", o.Variant)
	}
	if err := r.keepOnly(o.Only); err != nil {
		return err
	}
	// A baseline may be named by its label before or after renaming.
	baselines := slices.Clone(o.Baselines)
	for i, name := range baselines {
		if at := slices.IndexFunc(o.Renames, func(r Rename) bool { return r.Old == name }); at >= 0 {
			baselines[i] = o.Renames[at].New
		}
	}
	if err := r.rename(o.Renames); err != nil {
		return err
	}
	if err := r.setBaselines(baselines); err != nil {
		return err
	}
	r.setMeasure(o)
	r.setTitle(o.Title)
	return nil
}

func (r *reading) corrected(topic, choice, flag string) {
	r.corrections = append(r.corrections, build.Decision{Topic: topic, Choice: choice, Reason: flag + " says so"})
}

func (r *reading) keepOnly(names []string) error {
	if len(names) == 0 {
		return nil
	}
	all := r.study.Experiments
	var texts, titles []string
	for _, e := range all {
		texts, titles = append(texts, e.Title, e.Workload, e.Metric, e.Unit, e.Group), append(titles, e.Title)
	}
	wanted := map[int]bool{}
	for _, name := range names {
		matches := vocab.Match(texts, name)
		if len(matches) == 0 {
			return fmt.Errorf("--only %q matches no experiment; the titles are: %s", name, vocab.ListSome(quoted(titles), mostLabelsListed))
		}
		for _, at := range matches {
			wanted[at/(len(texts)/len(all))] = true
		}
	}
	r.study.Experiments = nil
	for i, e := range all {
		if wanted[i] {
			r.study.Experiments = append(r.study.Experiments, e)
		}
	}
	// A side metric that is asked for by name leads the report.
	if kept := r.study.Experiments; !slices.ContainsFunc(kept, func(e bench.Experiment) bool { return !e.Secondary }) {
		for i := range kept {
			kept[i].Secondary = false
		}
	}
	r.corrected("kept", fmt.Sprintf("%d of %d experiments", len(wanted), len(all)), "--only")
	return nil
}

func quoted(labels []string) []string {
	var all []string
	seen := map[string]bool{}
	for _, label := range labels {
		if !seen[label] {
			all, seen[label] = append(all, fmt.Sprintf("%q", label)), true
		}
	}
	return all
}

// eachMatch calls visit with the one series that a name means in each experiment that has it.
func (r *reading) eachMatch(flag, name string, visit func(e *bench.Experiment, series int) error) error {
	var seen []string
	matched := false
	for i := range r.study.Experiments {
		e := &r.study.Experiments[i]
		labels := labelsOf(*e)
		seen = append(seen, labels...)
		switch matches := vocab.Match(labels, name); len(matches) {
		case 0:
		case 1:
			matched = true
			if err := visit(e, matches[0]); err != nil {
				return err
			}
		default:
			return fmt.Errorf("%s %q matches both %q and %q; give the whole label", flag, name, labels[matches[0]], labels[matches[1]])
		}
	}
	if !matched {
		return fmt.Errorf("%s %q matches no label; the labels are: %s", flag, name, vocab.ListSome(quoted(seen), mostLabelsListed))
	}
	return nil
}

func (r *reading) setBaselines(names []string) error {
	chosen := map[*bench.Experiment][]string{}
	for _, name := range names {
		err := r.eachMatch("--baseline", name, func(e *bench.Experiment, series int) error {
			if label := e.Series[series].Label; !slices.Contains(chosen[e], label) {
				chosen[e] = append(chosen[e], label)
			}
			if len(chosen[e]) == len(e.Series) {
				return fmt.Errorf("--baseline names every series of %q, which leaves nothing to compare; name fewer", e.Title)
			}
			e.Baselines = chosen[e]
			return nil
		})
		if err != nil {
			return err
		}
	}
	if len(names) == 0 {
		return nil
	}
	r.corrected("baseline", strings.Join(names, " + "), "--baseline")
	var others []string
	for i := range r.study.Experiments {
		if e := &r.study.Experiments[i]; chosen[e] == nil {
			others = append(others, e.Title)
		}
	}
	if len(others) > 0 {
		r.study.Notes = append(r.study.Notes, bench.Note{
			Kind: notekind.BaselineAbsent, Remedy: "Leave them out with --only.",
			Text: fmt.Sprintf("These lack the baseline that was asked for, and keep their own: %s.", vocab.ListSome(others, mostLabelsListed)),
		})
	}
	return nil
}

// setMeasure applies --unit, --better and --runs. The first two are about the
// main metric; where some experiments lack a unit or a direction, about those alone.
func (r *reading) setMeasure(o Options) {
	all := r.study.Experiments
	unitless := slices.ContainsFunc(all, func(e bench.Experiment) bool { return !e.Secondary && e.Unit == "" })
	aimless := slices.ContainsFunc(all, func(e bench.Experiment) bool { return !e.Secondary && e.Better == bench.Unknown })
	for i := range all {
		e := &all[i]
		wasAimless := e.Better == bench.Unknown
		if o.Unit != "" && !e.Secondary && (e.Unit == "" || !unitless) {
			setUnit(e, o.Unit)
		}
		if o.Better != bench.Unknown && !e.Secondary && (wasAimless || !aimless) {
			e.Better = o.Better
		}
		for _, series := range e.Series {
			if o.Runs > 0 && series.Summary != nil {
				series.Summary.N = o.Runs
			}
		}
	}
	if o.Unit != "" {
		r.corrected("unit", o.Unit, "--unit")
	}
	if o.Better != bench.Unknown {
		r.corrected("better", o.Better.String(), "--better")
	}
	if o.Runs > 0 {
		r.corrected("runs", fmt.Sprint(o.Runs), "--runs")
	}
}

func setUnit(e *bench.Experiment, unit string) {
	quantity, better, _ := vocab.Describe(unit, "")
	if e.Metric == e.Unit || better != bench.Unknown && e.Better != bench.Unknown && better != e.Better {
		e.Metric = unit
	}
	// A direction that came from the old unit goes with it.
	if better != bench.Unknown || e.Unit != "" {
		e.Quantity, e.Better = quantity, better
	}
	e.Unit = unit
}

// setTitle names a single group outright, and stands before the names of several.
func (r *reading) setTitle(title string) {
	if title == "" {
		return
	}
	all := r.study.Experiments
	oneGroup := !slices.ContainsFunc(all, func(e bench.Experiment) bool { return e.Group != all[0].Group || e.Group == "" && len(all) > 1 })
	for i := range all {
		e := &all[i]
		if e.Title = title + ": " + e.Title; len(all) == 1 {
			e.Title = title
		}
		if oneGroup {
			e.Group = title
		} else if e.Group != "" {
			e.Group = title + ": " + e.Group
		}
	}
}
