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

// workingOverall sums up one candidate against one baseline over several experiments.
type workingOverall struct {
	Overall
	// comparisons are the comparisons in the mean, of which the first lends its wording.
	comparisons []*workingComparison
	logSum      float64
	// weakness says why the mean is fragile, if it is.
	weakness string
}

func (o *workingOverall) first() *Experiment { return o.comparisons[0].experiment }

// overallsOf returns one for each pair of variants, in the order posted.
// Metrics that are better in opposite directions are never averaged together.
func overallsOf(working []*workingExperiment) []*workingOverall {
	type key struct {
		baseline, candidate, metric string
		better                      bench.Direction
		quantity                    bench.Quantity
	}
	var all []*workingOverall
	byKey := map[key]*workingOverall{}
	for _, w := range working {
		for _, c := range w.comparisons {
			logRatio, ok := c.logRatio()
			if !ok {
				continue
			}
			k := key{c.Baseline, c.Candidate, w.Metric, w.Better, w.Quantity}
			if byKey[k] == nil {
				byKey[k] = &workingOverall{Overall: Overall{Metric: w.Metric, Baseline: c.Baseline, Candidate: c.Candidate, Better: w.Better}}
				all = append(all, byKey[k])
			}
			byKey[k].add(c, logRatio)
		}
	}
	return all
}

// logRatio is defined where both means are positive, or both are zero.
func (c *workingComparison) logRatio() (float64, bool) {
	if c.obstacle == noFigure {
		return 0, false
	}
	if c.a.Mean == 0 && c.b.Mean == 0 {
		return 0, true
	}
	logRatio := math.Log(c.b.Mean / c.a.Mean)
	return logRatio, c.a.Mean > 0 && math.Abs(logRatio) < math.Log(1e300)
}

func (o *workingOverall) add(c *workingComparison, logRatio float64) {
	o.comparisons = append(o.comparisons, c)
	o.logSum += logRatio
	o.Workloads++
	if logRatio > 0 {
		o.Higher++
	} else if logRatio < 0 {
		o.Lower++
	}
}

// conclude tests and words some means, which are adjusted together. name tells their workloads apart.
func conclude(means []*workingOverall, name func(*Experiment) string, settings Settings) []Overall {
	tests := testMeans(means, settings)
	var overall []Overall
	for i, o := range means {
		o.Change, o.Effect = math.Expm1(o.logMean()), effectOf(o.logSum, o.first().Better)
		o.Verdict, o.Course = o.word(tests[i], settings), o.course(name, settings.Margin)
		o.Text = strings.TrimSuffix(o.Verdict+", "+o.Course, ", ")
		overall = append(overall, o.Overall)
	}
	return overall
}

func (o *workingOverall) logMean() float64 { return o.logSum / float64(o.Workloads) }

// withoutOtherDirections drops the members that compare the same sides in another direction or
// quantity. They belong to another mean, and are not missing from this one.
func (o *workingOverall) withoutOtherDirections(members []*workingExperiment) []*workingExperiment {
	first := o.first()
	return slices.DeleteFunc(slices.Clone(members), func(w *workingExperiment) bool {
		return (w.Better != first.Better || w.Quantity != first.Quantity) &&
			slices.ContainsFunc(w.comparisons, func(c *workingComparison) bool { return c.Baseline == o.Baseline && c.Candidate == o.Candidate })
	})
}

// nameMissing lists the members that the mean did not count. Both are in the order posted.
func (o *workingOverall) nameMissing(members []*workingExperiment, name func(*Experiment) string) {
	o.LeftOut = len(members) - o.Workloads
	counted := o.comparisons
	for _, w := range members {
		if len(counted) > 0 && counted[0].experiment == w.Experiment {
			counted = counted[1:]
		} else if o.Missing = append(o.Missing, name(w.Experiment)); len(o.Missing) == maxMissing {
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
	main := slices.DeleteFunc(slices.Clone(working), func(w *workingExperiment) bool { return w.Secondary })
	var means []*workingOverall
	for _, o := range overallsOf(surest(main)) {
		first := o.first()
		spansGroups := slices.ContainsFunc(o.comparisons[1:], func(c *workingComparison) bool { return c.experiment.Group == "" || c.experiment.Group != first.Group })
		// With nothing known of a metric, only a shared unit suggests that it is the same one.
		alike := !slices.ContainsFunc(o.comparisons, func(c *workingComparison) bool {
			return first.Better == bench.Unknown && c.experiment.Unit != first.Unit
		})
		untested := slices.ContainsFunc(o.comparisons, func(c *workingComparison) bool { return c.means == nil || c.means.source == fromNoise })
		if spansGroups && alike && (untested || o.Workloads > 2) && len(means) < most {
			o.nameMissing(slices.DeleteFunc(slices.Clone(main), func(w *workingExperiment) bool { return !o.concerns(w) }), (*Experiment).fullName)
			means = append(means, o)
		}
	}
	return conclude(means, (*Experiment).fullName, settings)
}

// concerns says whether an experiment has the mean's metric and one of its sides.
func (o *workingOverall) concerns(w *workingExperiment) bool {
	first := o.first()
	return w.Metric == first.Metric && w.Better == first.Better && w.Quantity == first.Quantity &&
		(w.Baseline == o.Baseline || slices.ContainsFunc(w.Series, func(s Series) bool { return s.Label == o.Candidate }))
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
