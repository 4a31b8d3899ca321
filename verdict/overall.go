package verdict

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

// maxMissing is how many workloads Overall.Missing names.
const maxMissing = 50

// tally sums up one candidate against one baseline over several experiments.
type tally struct {
	Overall
	// comparisons are the comparisons in the mean, of which the first lends its wording.
	comparisons []*workingComparison
	logSum      float64
	// weakness says why the mean is fragile, if it is.
	weakness string
}

func (t *tally) first() *Experiment { return t.comparisons[0].experiment }

// tallies returns a tally for each pair of variants, in the order posted.
// Metrics that are better in opposite directions are never averaged together.
func tallies(working []*workingExperiment) []*tally {
	type key struct {
		baseline, candidate, metric string
		better                      bench.Direction
		quantity                    bench.Quantity
	}
	var all []*tally
	byKey := map[key]*tally{}
	for _, h := range working {
		for _, t := range h.comparisons {
			logRatio, ok := t.logRatio()
			if !ok {
				continue
			}
			k := key{t.Baseline, t.Candidate, h.Metric, h.Better, h.Quantity}
			if byKey[k] == nil {
				byKey[k] = &tally{Overall: Overall{Metric: h.Metric, Baseline: t.Baseline, Candidate: t.Candidate, Better: h.Better}}
				all = append(all, byKey[k])
			}
			byKey[k].add(t, logRatio)
		}
	}
	return all
}

// logRatio is defined where both means are positive, or both are zero.
func (t *workingComparison) logRatio() (float64, bool) {
	if t.obstacle == noFigure {
		return 0, false
	}
	if t.a.Mean == 0 && t.b.Mean == 0 {
		return 0, true
	}
	logRatio := math.Log(t.b.Mean / t.a.Mean)
	return logRatio, t.a.Mean > 0 && math.Abs(logRatio) < math.Log(1e300)
}

func (t *tally) add(c *workingComparison, logRatio float64) {
	t.comparisons = append(t.comparisons, c)
	t.logSum += logRatio
	t.Workloads++
	if logRatio > 0 {
		t.Higher++
	} else if logRatio < 0 {
		t.Lower++
	}
}

// conclude tests and words some means, which are adjusted together. name tells their workloads apart.
func conclude(means []*tally, name func(*Experiment) string, settings Settings) []Overall {
	tests := testMeans(means, settings)
	var overall []Overall
	for i, t := range means {
		t.Change, t.Effect = math.Expm1(t.logMean()), effectOf(t.logSum, t.first().Better)
		t.Verdict, t.Course = t.word(tests[i], settings), t.course(name, settings.Margin)
		t.Text = strings.TrimSuffix(t.Verdict+", "+t.Course, ", ")
		overall = append(overall, t.Overall)
	}
	return overall
}

func (t *tally) logMean() float64 { return t.logSum / float64(t.Workloads) }

// withoutOtherDirections drops the members that compare the same sides in another direction or
// quantity. They belong to another mean, and are not missing from this one.
func (t *tally) withoutOtherDirections(members []*workingExperiment) []*workingExperiment {
	first := t.first()
	return slices.DeleteFunc(slices.Clone(members), func(h *workingExperiment) bool {
		return (h.Better != first.Better || h.Quantity != first.Quantity) &&
			slices.ContainsFunc(h.comparisons, func(c *workingComparison) bool { return c.Baseline == t.Baseline && c.Candidate == t.Candidate })
	})
}

// nameMissing lists the members that the tally did not count. Both are in the order posted.
func (t *tally) nameMissing(members []*workingExperiment, name func(*Experiment) string) {
	t.LeftOut = len(members) - t.Workloads
	counted := t.comparisons
	for _, h := range members {
		if len(counted) > 0 && counted[0].experiment == h.Experiment {
			counted = counted[1:]
		} else if t.Missing = append(t.Missing, name(h.Experiment)); len(t.Missing) == maxMissing {
			return
		}
	}
}

// name is what tells an experiment from the others of its family.
func (e *Experiment) name() string { return cmp.Or(e.Workload, e.Title, "untitled") }

func missingNotes(overall []Overall) []bench.Note {
	partial := slices.DeleteFunc(slices.Clone(overall), func(o Overall) bool { return len(o.Missing) == 0 })
	var notes []bench.Note
	for _, o := range partial[:min(len(partial), maxNamed)] {
		notes = append(notes, bench.Note{Kind: notekind.MissingWorkloads, Text: fmt.Sprintf(
			"The geometric mean of %s leaves out %s, for want of the same two sides with positive figures.",
			o.Candidate, list(o.Missing, o.LeftOut))})
	}
	if more := len(partial) - len(notes); more > 0 {
		notes[len(notes)-1].Text += fmt.Sprintf(" Workloads are left out for %s too.", count(more, "more variant"))
	}
	return notes
}

// acrossGroups sums up the variants that recur in several groups, such as the
// tables of one post. Two tested experiments speak well enough for themselves.
func acrossGroups(working []*workingExperiment, settings Settings) []Overall {
	const most = 8
	main := slices.DeleteFunc(slices.Clone(working), func(h *workingExperiment) bool { return h.Secondary })
	var means []*tally
	for _, t := range tallies(surest(main)) {
		first := t.first()
		spansGroups := slices.ContainsFunc(t.comparisons[1:], func(c *workingComparison) bool { return c.experiment.Group == "" || c.experiment.Group != first.Group })
		// With nothing known of a metric, only a shared unit suggests that it is the same one.
		alike := !slices.ContainsFunc(t.comparisons, func(c *workingComparison) bool {
			return first.Better == bench.Unknown && c.experiment.Unit != first.Unit
		})
		untested := slices.ContainsFunc(t.comparisons, func(c *workingComparison) bool { return c.means == nil || c.means.source == fromNoise })
		if spansGroups && alike && (untested || t.Workloads > 2) && len(means) < most {
			t.nameMissing(slices.DeleteFunc(slices.Clone(main), func(h *workingExperiment) bool { return !t.concerns(h) }), (*Experiment).fullName)
			means = append(means, t)
		}
	}
	return conclude(means, (*Experiment).fullName, settings)
}

// concerns says whether an experiment has the tally's metric and one of its sides.
func (t *tally) concerns(h *workingExperiment) bool {
	first := t.first()
	return h.Metric == first.Metric && h.Better == first.Better && h.Quantity == first.Quantity &&
		(h.Baseline == t.Baseline || slices.ContainsFunc(h.Series, func(s Series) bool { return s.Label == t.Candidate }))
}

func overallNotes(overall []Overall) []bench.Note {
	var notes []bench.Note
	for _, o := range overall {
		subject := strings.TrimSpace(fmt.Sprintf("All %d %s", o.Workloads, o.Metric)) + " results together"
		if o.LeftOut > 0 {
			subject += " (leaving out " + list(o.Missing, o.LeftOut) + ")"
		}
		notes = append(notes, bench.Note{Kind: notekind.Overall, Text: fmt.Sprintf("%s, %s against %s: %s.", subject, o.Candidate, o.Baseline, o.Text)})
	}
	return notes
}
