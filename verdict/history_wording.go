package verdict

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/internal/runcount"
)

var (
	longHash = regexp.MustCompile(`\b([0-9a-f]{12})(?:[0-9a-f]{28}|[0-9a-f]{52})\b`)
	hash     = regexp.MustCompile(`(?:^|[^0-9A-Za-z])g?([0-9a-f]{7,64})$`)
	date     = regexp.MustCompile(`(?:19|20)\d\d[-/]?[01]\d[-/]?[0-3]\d\b|\d{4}-\d\d-\d\dT`)
	tag      = regexp.MustCompile(`^(?:v\d+|\w[\w.-]*\d[._]\d[\w.-]*|\d\.\d[\w.-]*)$`)
	version  = regexp.MustCompile(`^(?:v\d+|v?\d+\.\d+\.\d+|v\d+\.\d+)\b`)
)

// shortLabel cuts a whole hash down to twelve digits.
func shortLabel(label string) string { return longHash.ReplaceAllString(label, "$1") }

// Name is the label as reports show it, with a whole hash cut short.
func (r Revision) Name() string { return shortLabel(r.Label) }

func (e *Experiment) wordStep(step Step, finding, reservation string) string {
	if step.Outcome != Significant || !e.doubtful() {
		finding += ", " + string(step.Outcome) + reservation
	}
	if step.Undone {
		finding += ", since undone"
	}
	return e.hedged(finding)
}

// Change is a step or creep, with the experiment that it is of.
type Change struct {
	Step
	// Experiment indexes Report.Experiments.
	Experiment int
}

// Changes lists the steps and the creep of a history, worst first: what stands before what was undone,
// regressions before the rest, and then by outcome, steps before creep, main metrics first, and size.
func (r *Report) Changes() []Change {
	var changes []Change
	for i := range r.Experiments {
		if h := r.Experiments[i].History; h != nil {
			for _, step := range slices.Concat(h.Steps, h.Creep) {
				changes = append(changes, Change{step, i})
			}
		}
	}
	rank := func(c Change) (rank int) {
		for _, later := range []bool{
			c.Undone, c.Outcome == Fragile, c.Effect != Regression, c.Outcome != Significant, c.At == "", r.Experiments[c.Experiment].Secondary,
		} {
			if rank *= 2; later {
				rank++
			}
		}
		return rank
	}
	size := func(c Change) float64 { return math.Abs(math.Log1p(max(*cmp.Or(c.Change, new(-1.0)), -1))) }
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(size(b), size(a))) })
	return changes
}

func (e *Experiment) historyHeadline() string {
	alone := Report{Experiments: []Experiment{*e}}
	if changes := alone.Changes(); len(changes) > 0 {
		return changes[0].Verdict
	}
	if !e.History.Fitted() {
		return "untestable: too few revisions"
	}
	return e.hedged("no step found in " + count(len(e.Series), "revision"))
}

// headlineOfSteps is Headline under Settings.History.
func (r *Report) headlineOfSteps() Headline {
	var h Headline
	changes, tally := r.Changes(), map[string]int{}
	for i, c := range changes {
		switch e := &r.Experiments[c.Experiment]; {
		case c.At == "":
			tally["creep"]++
		case e.doubtful():
			tally["doubtful"]++
		case c.Outcome == Inconclusive:
			tally["too recent to tell"]++
		default:
			tally[string(c.Outcome)]++
		}
		if i == 0 || i < maxNamed && !c.Undone && c.Outcome != Fragile {
			subject := r.Experiments[c.Experiment].fullName()
			h.Findings = append(h.Findings, Finding{Subject: subject, Text: c.Verdict, Experiment: c.Experiment, Outcome: c.Outcome, Effect: c.Effect})
		}
	}
	var counts []string
	for _, kind := range []string{string(Significant), string(Fragile), "too recent to tell", "creep", "doubtful"} {
		if tally[kind] > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", tally[kind], kind))
		}
	}
	fitted := 0
	for i := range r.Experiments {
		if r.Experiments[i].History.Fitted() {
			fitted++
		}
	}
	switch {
	case len(changes) > 1 || len(changes) == 1 && fitted > 1:
		h.Tally = fmt.Sprintf("%s in %s: %s.", count(len(changes), "change"), count(fitted, "benchmark"), strings.Join(counts, ", "))
	case len(changes) == 1:
	case fitted == 0:
		h.Findings = []Finding{{Text: "untestable: too few revisions", Outcome: Untestable, Effect: Neutral}}
	case len(r.Experiments) == 1:
		h.Findings = []Finding{{Subject: r.Experiments[0].fullName(), Text: r.Experiments[0].Headline, Outcome: Inconclusive, Effect: Neutral}}
	default:
		h.Findings = []Finding{{Text: "no step found in " + count(fitted, "benchmark"), Outcome: Inconclusive, Effect: Neutral}}
	}
	return h
}

// historyNotes names what the fit leaves out. newest is the last revision of the whole study.
func (e *Experiment) historyNotes(newest string) []bench.Note {
	var notes []bench.Note
	var spikes, gaps, waiting []string
	var last Revision
	measured, leftOut := 0, 0
	for _, r := range e.History.Revisions {
		if !isFinite(r.Value) {
			waiting = append(waiting, r.Name())
			continue
		}
		if gaps, waiting, last, measured = append(gaps, waiting...), nil, r, measured+1; r.Spike {
			spikes = append(spikes, fmt.Sprintf("%s (%s)", r.Name(), e.withUnit(figure(r.Value))))
		}
	}
	for _, s := range e.Series {
		leftOut += len(s.Runs) - runcount.Of(s.Runs, bench.Kept)
	}
	if measured < fewestRevisions {
		return []bench.Note{{
			Kind: notekind.HistoryShort, Text: fmt.Sprintf("A step needs %d revisions with a figure, and there are %d.", fewestRevisions, measured),
			Remedy: "Add revisions, or compare these without --history.",
		}}
	}
	if len(spikes) > 0 {
		notes = append(notes, bench.Note{Kind: notekind.HistorySpikes, Text: fmt.Sprintf("%s, left out of the levels: %s.", count(len(spikes), "spike"), listAll(spikes))})
	}
	if len(gaps) > 0 {
		notes = append(notes, bench.Note{Kind: notekind.HistoryGap, Text: fmt.Sprintf("There is a gap: no figure for %s.", listAll(gaps))})
	}
	if last.Label != newest {
		notes = append(notes, bench.Note{Kind: notekind.HistoryEnded, Text: fmt.Sprintf("There is no figure after %s.", last.Name())})
	}
	if leftOut > 0 {
		notes = append(notes, bench.Note{Kind: notekind.HistoryLeftOut, Text: fmt.Sprintf("Left out as failed or marked: %s.", count(leftOut, "run"))})
	}
	return notes
}

// confirmation gives the command that would confirm the worst change.
func (r *Report) confirmation() []bench.Note {
	const caveat = "A machine that changed looks just like code that changed."
	changes := r.Changes()
	if len(changes) == 0 {
		return nil
	}
	c, which := changes[0], ""
	if len(changes) > 1 {
		which = " the first above"
	}
	revisions := r.Experiments[c.Experiment].History.Revisions
	before, after := revisions[c.First], revisions[c.Last]
	if c.At != "" {
		before = revisions[c.First-1]
	}
	return []bench.Note{{
		Kind:   notekind.HistoryConfirm,
		Text:   fmt.Sprintf("%s To confirm%s, run %s and %s side by side.", caveat, which, before.Name(), after.Name()),
		Remedy: fmt.Sprintf("benchsig run --rev %s --rev %s 'COMMAND'", gitName(before, "OLD"), gitName(after, "NEW")),
	}}
}

// gitName finds in a label what git may know it by, and nothing that a shell would act on.
func gitName(r Revision, placeholder string) string {
	if found := hash.FindStringSubmatch(r.Name()); found != nil && !date.MatchString(found[1]) {
		return found[1]
	}
	if tag.MatchString(r.Label) && !date.MatchString(r.Label) {
		return r.Label
	}
	return placeholder
}

// suggestHistory gives a note where many variants look like commits, versions or dates.
func suggestHistory(experiments []bench.Experiment) []bench.Note {
	const many = 10
	isOther := func(s bench.Series) bool {
		return !hash.MatchString(s.Label) && !date.MatchString(s.Label) && !version.MatchString(s.Label)
	}
	isNumber := func(s bench.Series) bool {
		return strings.Trim(s.Label, "0123456789") == "" && !date.MatchString(s.Label)
	}
	for _, e := range experiments {
		if len(e.Series) >= many && !slices.ContainsFunc(e.Series, isOther) && slices.ContainsFunc(e.Series, func(s bench.Series) bool { return !isNumber(s) }) {
			return []bench.Note{{
				Kind: notekind.LooksLikeHistory, Remedy: "Pass --history to find where the level changes.",
				Text: fmt.Sprintf("The %d variants look like revisions. Each is held against one baseline, which does not tell where a change began.", len(e.Series)),
			}}
		}
	}
	return nil
}
