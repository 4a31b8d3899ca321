package verdict

import (
	"cmp"
	linked "container/list"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

// History is the course of one benchmark across revisions.
type History struct {
	// Revisions run from its first figure to its last, with those between that only other benchmarks have.
	Revisions []Revision
	// Steps and Creep are in the order of the revisions.
	Steps, Creep []Step
}

// Revision is one point of a history.
type Revision struct {
	Label string
	// Value is the mean of the runs that count, and NaN where there are none.
	Value float64
	// Level is the fitted value. It is NaN for a spike, a gap, and where revisions are too few.
	Level float64
	// Spike marks a value far from its neighbours, which takes no part in the fit.
	Spike bool
}

// Step is a change of level or, in History.Creep, a gradual change.
type Step struct {
	// At is the label of the first revision at the new level, and Index its place in History.Revisions.
	At    string
	Index int
	// First and Last index the revisions that could be the cause, or the ends of creep.
	First, Last int
	// Change and Interval are nil where the earlier level is not positive.
	Change   *float64
	Interval *Interval
	// P is held over the whole history and all benchmarks. It is 1 for a change that is too recent to tell.
	P float64
	// Outcome is Significant, Fragile or, for a change that is too recent to tell, Inconclusive.
	Outcome Outcome
	Effect  Effect
	// Undone means that a later level is back where this change started, or beyond.
	Undone bool
	// Verdict reads like "~3.0% slower from 63266754, significant".
	Verdict string

	// standing is the share of Change that every later level has kept.
	standing float64
}

// follow is Judge under Settings.History.
func follow(study *bench.Study, settings Settings) (*Report, error) {
	if settings.Paired || settings.Noise > 0 || settings.Test != Welch {
		return nil, errors.New("--history takes the noise from the revisions and has its own test; leave out --paired, --noise and --test")
	}
	report := &Report{
		Title: study.Title, Settings: settings, Experiments: make([]Experiment, len(study.Experiments)),
		Families: familiesOf(study.Experiments), Notes: slices.Clone(study.Notes), Mail: study.Mail,
	}
	labels, place := revisionOrder(study.Experiments)
	const mostPoints = 20_000_000
	if len(labels)*len(study.Experiments) > mostPoints {
		return nil, fmt.Errorf("%d benchmarks by %d revisions are over the limit of %d points; pick some with --only", len(study.Experiments), len(labels), mostPoints)
	}
	newest := ""
	if len(labels) > 0 {
		newest = labels[len(labels)-1]
	}
	inParallel(len(study.Experiments), func(i int) {
		in, e := &study.Experiments[i], &report.Experiments[i]
		*e = Experiment{
			Title: in.Title, Group: in.Group, Workload: in.Workload, Metric: in.Metric, Unit: in.Unit, Quantity: in.Quantity, Better: in.Better,
			Secondary: in.Secondary, Varied: in.Varied, Notes: slices.Clone(in.Notes), Confidence: in.Confidence, Sampled: in.Sampled,
		}
		resolution := math.Inf(1)
		for j, series := range in.Series {
			s := newSample(series, j, settings.Keep)
			if e.Series = append(e.Series, s.describe(series, false, settings.Alpha)); s.hasMean {
				resolution = min(resolution, s.step)
			}
		}
		e.History = &History{Revisions: revisionsOf(e.Series, labels, place)}
		e.findSteps(resolution, settings.Alpha, len(study.Experiments))
		e.Notes = append(e.Notes, e.historyNotes(newest)...)
		e.Headline = e.historyHeadline()
	})
	report.Notes = append(report.Notes, report.confirmation()...)
	return report, nil
}

// revisionOrder merges the orders of the experiments, each of which may lack revisions.
func revisionOrder(experiments []bench.Experiment) (labels []string, place map[string]int) {
	order, known := linked.New(), map[string]*linked.Element{}
	for _, e := range experiments {
		var waiting []string
		var previous *linked.Element
		for _, series := range e.Series {
			switch element := known[series.Label]; {
			case element != nil:
				for _, label := range waiting {
					known[label] = order.InsertBefore(label, element)
				}
				previous, waiting = element, nil
			case previous != nil:
				previous = order.InsertAfter(series.Label, previous)
				known[series.Label] = previous
			default:
				waiting = append(waiting, series.Label)
			}
		}
		for _, label := range waiting {
			known[label] = order.PushBack(label)
		}
	}
	labels, place = make([]string, 0, order.Len()), make(map[string]int, order.Len())
	for element := order.Front(); element != nil; element = element.Next() {
		label, _ := element.Value.(string)
		place[label], labels = len(labels), append(labels, label)
	}
	return labels, place
}

// revisionsOf keeps the order of the series, and fills in the labels that they pass over.
func revisionsOf(series []Series, labels []string, place map[string]int) []Revision {
	own := make(map[string]bool, len(series))
	for _, s := range series {
		own[s.Label] = true
	}
	var revisions []Revision
	next := len(labels)
	for i, s := range series {
		for ; next < place[s.Label]; next++ {
			if !own[labels[next]] {
				revisions = append(revisions, Revision{Label: labels[next], Value: math.NaN(), Level: math.NaN()})
			}
		}
		if i == 0 {
			next = place[s.Label]
		}
		revisions = append(revisions, Revision{Label: s.Label, Value: *cmp.Or(s.Mean, new(math.NaN())), Level: math.NaN()})
	}
	return revisions
}

// gateOnSteps is Gate under Settings.History.
func (r *Report) gateOnSteps(threshold float64) (GateResult, error) {
	var g gate
	tested := false
	for i := range r.Experiments {
		e := &r.Experiments[i]
		switch {
		case e.Better == bench.Unknown && !e.Secondary:
			return GateResult{}, e.errNoDirection()
		case e.Better == bench.Unknown:
			g.undirected = append(g.undirected, e.fullName())
			continue
		case !e.History.Fitted():
			g.untested = append(g.untested, e.fullName())
			continue
		case e.doubtful():
			g.doubtful = append(g.doubtful, e.fullName())
		}
		tested = true
		for j, step := range slices.Concat(e.History.Steps, e.History.Creep) {
			switch sentence := fmt.Sprintf("%s: %s.", e.fullName(), step.Verdict); {
			case step.Effect != Regression || step.Undone || step.Change != nil && math.Abs(*step.Change)*step.standing <= threshold:
			case step.Outcome == Significant && j < len(e.History.Steps):
				g.regressions, g.sure = append(g.regressions, sentence), g.sure || !e.doubtful()
			default:
				g.doubts = append(g.doubts, sentence)
			}
		}
		if at := slices.IndexFunc(e.Notes, func(n bench.Note) bool { return n.Kind == notekind.HistoryEnded }); at >= 0 {
			g.doubts = append(g.doubts, e.fullName()+": "+e.Notes[at].Text)
		}
	}
	for _, note := range r.Notes {
		if note.Kind == notekind.RevisionsMissing {
			g.doubts = append(g.doubts, note.Text)
		}
	}
	if !tested {
		return GateResult{}, fmt.Errorf("--fail-on-regression has nothing that can be tested: a history needs %d or more revisions", fewestRevisions)
	}
	return g.result(), nil
}

// Fitted reports whether there were revisions enough to look for steps.
func (h *History) Fitted() bool {
	return slices.ContainsFunc(h.Revisions, func(r Revision) bool { return isFinite(r.Level) })
}

// current leaves the superseded experiments out of the families.
func (r *Report) current() *Report {
	current := *r
	current.Families = nil
	for _, f := range r.Families {
		if f.Members = slices.DeleteFunc(slices.Clone(f.Members), func(i int) bool { return r.Experiments[i].Superseded }); len(f.Members) > 0 {
			current.Families = append(current.Families, f)
		}
	}
	return &current
}
