// Package build makes experiments of a reading that has won: it pools runs, brings
// units to one scale, shortens labels, gives titles and keeps the reason for each decision.
package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Group is the experiments of one table, one pasted output or one set of files.
type Group struct {
	// Doubtful is set by the caller, where the reading is not to be trusted.
	Doubtful    bool
	Experiments []bench.Experiment
	Decisions   []Decision
	// Places are the figures and the headings that it was read from.
	Places []roles.Place
	Notes  []bench.Note
	// ofToolFiles is set where a tool named each experiment, so equal figures are no repeat.
	ofToolFiles bool
}

// Decision is one choice and its reason.
type Decision struct{ Topic, Choice, Reason string }

type builder struct {
	*roles.Reading
	// runs is the user's count of the runs behind each mean, or 0.
	runs    int
	group   *Group
	decided map[Decision]bool
	// namings caches the short form of each list of labels.
	namings map[string]naming
	// workloads has the headings and labels of each draft.
	workloads [][]string
}

type naming struct {
	labels []string
	varied string
}

// Build makes the experiments of a reading. Runs is the number of runs behind each mean, or 0.
func Build(r *roles.Reading, runs int) *Group {
	b := &builder{Reading: r, runs: runs, group: &Group{}, decided: map[Decision]bool{}, namings: map[string]naming{}, workloads: workloadsOf(r)}
	b.group.ofToolFiles = r.Variant.ID == roles.Files && r.Used[0].Tool
	first := r.Drafts[0]
	b.decide("baseline", b.name(first).labels[first.Baseline], string(r.Basis))
	metrics, hasMain := metricNames(r.Drafts), false
	namedAt := shareOnlyName(r.Drafts, metrics)
	distinct := map[string]bool{}
	for i, d := range r.Drafts {
		distinct[metrics[i]] = true
		hasMain = hasMain || d.Measure.Better != bench.Unknown && !d.Measure.Secondary
	}
	name := b.groupName()
	for i, d := range r.Drafts {
		e := b.experiment(d)
		e.Workload, e.Metric, e.Group = workloadName(b.workloads[i]), metrics[i], name
		if e.Metric != "" && d.Measure.Name+d.Measure.Unit == "" {
			e.Quantity = r.Drafts[namedAt].Measure.Quantity
		}
		if e.Title = cmp.Or(e.Workload, name, e.Metric, "results"); len(distinct) > 1 && e.Metric != "" && !namesOnly(e.Title, e.Metric, metrics) {
			e.Title += ", " + e.Metric
		}
		e.Secondary = e.Secondary || hasMain && e.Better == bench.Unknown && (d.First().Metric.Name != "" || e.Unit == "%")
		b.group.Experiments = append(b.group.Experiments, e)
	}
	b.recordPlaces()
	b.addNotes(distinct)
	b.noteSharedSettings()
	b.group.Notes = slices.Concat(b.group.Notes, b.positionNote(), b.unlikeNamesNote())
	return b.group
}

// metricNames makes one metric of figures in "ms" and in "s", so that they are judged as one family.
func metricNames(drafts []*roles.Draft) []string {
	names := make([]string, len(drafts))
	first := map[string]string{}
	for i, d := range drafts {
		names[i] = cmp.Or(d.Measure.Name, d.Measure.Unit)
		unit, ok := vocab.ParseUnit(d.Measure.Unit)
		if !ok || d.Measure.Name != "" {
			continue
		}
		if unit.Base == "s" {
			unit.Name = "time"
		}
		first[unit.Base] = cmp.Or(first[unit.Base], unit.Name)
		names[i] = first[unit.Base]
	}
	return names
}

// shareOnlyName gives bare figures the metric that prose names for the other tables of their group,
// where all lack a unit and agree in direction. It returns the index of a draft that had the name.
func shareOnlyName(drafts []*roles.Draft, metrics []string) int {
	at := slices.IndexFunc(metrics, func(name string) bool { return name != "" })
	for i, d := range drafts {
		if at < 0 || d.First().Metric.Name != "" || d.Measure.Unit != "" || d.Measure.Better != drafts[at].Measure.Better || metrics[i] != "" && metrics[i] != metrics[at] {
			return at
		}
	}
	for i := range metrics {
		metrics[i] = metrics[at]
	}
	return at
}

func (b *builder) decide(topic, choice, reason string) {
	if decision := (Decision{topic, choice, reason}); !b.decided[decision] {
		b.decided[decision] = true
		b.group.Decisions = append(b.group.Decisions, decision)
	}
}

// Describe names a reading's sides and where they stand, in the words of --variant.
func Describe(r *roles.Reading) string {
	labels := r.Drafts[0].Labels()
	const listed = 6
	if len(labels) <= 64 {
		labels = shortLabels(r, r.Drafts[0]).labels
	}
	for i, label := range labels[:min(len(labels), listed)] {
		labels[i] = clip(label)
	}
	place := r.Variant.ID
	if r.Variant.Part {
		place = "part of the " + place
	}
	return fmt.Sprintf("%s (%s)", vocab.ListSome(labels, listed), place)
}

func (b *builder) recordPlaces() {
	for _, s := range b.Used {
		b.group.Places = append(b.group.Places, s.Place())
	}
	for _, h := range b.Headings {
		if h.Style != outline.CaptionStyle {
			b.group.Places = append(b.group.Places, roles.Place{Document: b.Used[0].Document, First: h.First, Last: h.Last, Role: "variant"})
		}
	}
}

func (b *builder) experiment(d *roles.Draft) bench.Experiment {
	m, names := d.Measure, b.name(d)
	e := bench.Experiment{
		Unit: m.Unit, Quantity: m.Quantity, Better: m.Better, Secondary: m.Secondary,
		Varied: names.varied, Baselines: []string{names.labels[d.Baseline]},
	}
	for i, side := range d.Sides {
		series := b.series(b.withoutRestated(withoutCopies(side.Points)), d.First().Metric.Unit)
		series.Label = names.labels[i]
		e.Series = append(e.Series, series)
		e.Sampled = e.Sampled || (len(series.Runs) > 1 || series.Summary != nil && series.Summary.SD != nil) && side.Points[0].Sheet.IsOfOneRun()
	}
	shareRunCount(e.Series, d)
	if !m.Secondary {
		if m.Unit == "" {
			m.UnitReason = "the text names none; set it with --unit"
		}
		b.decide("unit", cmp.Or(m.Unit, "unknown"), m.UnitReason)
		b.decide("better", m.Better.String(), m.DirectionReason)
	}
	return e
}

func (b *builder) name(d *roles.Draft) naming {
	key := strings.Join(d.Labels(), "\x00")
	if _, ok := b.namings[key]; !ok {
		b.namings[key] = shortLabels(b.Reading, d)
	}
	return b.namings[key]
}

func shortLabels(r *roles.Reading, d *roles.Draft) naming {
	n := naming{labels: d.Labels()}
	x := r.Variant
	if x.ID != roles.Files && (!r.Used[0].Dictated || x.ID == roles.Headings) {
		n.labels, n.varied = shorten(n.labels, d.Baseline)
	}
	if n.varied == "" && vocab.AreSettings(n.labels) && len(x.Name) <= 2*shortLabel {
		n.varied = x.Name
	}
	for i, label := range n.labels {
		if vocab.IsSwitch(label) {
			n.labels[i] = x.Caption(label)
		}
	}
	return n
}
