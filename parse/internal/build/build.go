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
}

type naming struct {
	labels []string
	varied string
}

// Build makes the experiments of a reading. Runs is the number of runs behind each mean, or 0.
func Build(r *roles.Reading, runs int) *Group {
	b := &builder{Reading: r, runs: runs, group: &Group{}, decided: map[Decision]bool{}, namings: map[string]naming{}}
	b.group.ofToolFiles = r.Variant.ID == roles.Files && r.Used[0].Tool
	first := r.Drafts[0]
	b.decide("baseline", b.name(first).labels[first.Baseline], string(r.Basis))
	metrics, hasMain := metricNames(r.Drafts), false
	distinct := map[string]bool{}
	for i, d := range r.Drafts {
		distinct[metrics[i]] = true
		hasMain = hasMain || d.Measure.Better != bench.Unknown && !d.Measure.Secondary
	}
	name := b.groupName()
	for i, d := range r.Drafts {
		e := b.experiment(d)
		e.Metric, e.Group = metrics[i], name
		if e.Title = cmp.Or(e.Workload, name, e.Metric, "results"); len(distinct) > 1 && e.Metric != "" && !vocab.MatchesWords(e.Title, e.Metric) {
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

// groupName is the attachment's name, else the nearest heading above the first sheet that labels nothing else, else
// the file's name, unless a subject stands above all groups.
func (b *builder) groupName() string {
	s := b.Used[0]
	if b.Variant.ID == roles.Files {
		return ""
	}
	if s.Document.Body != nil {
		return Stem(s.Document.Name)
	}
	isTitle := func(r *roles.Remark) bool {
		used := len(b.Headings) > 0 && b.Headings[0].First <= r.First || slices.Contains(b.Drafts[0].Workload, r.Label)
		return !used && r.Style != outline.CaptionStyle &&
			len(r.Label) <= 2*shortLabel && vocab.HasLetter(r.Label) && !r.Lean().Strong() && vocab.SaysSomething(r.Words)
	}
	for _, r := range s.Around().Near {
		adjacent := r.Last >= s.First-2 && !strings.Contains(r.Label, "=") && !strings.Contains(r.Text, "   ")
		if (r.Kind == outline.Marked || r.Kind == outline.Plain && adjacent) && isTitle(r) {
			return r.Label
		}
	}
	// A numbered or underlined heading holds over the prose below it, up to the next figures.
	for _, r := range s.Around().All {
		near := s.Around().Near
		above := len(near) > 0 && r.Last < s.First && r.Stretch == near[0].Stretch && r.Depth == s.Depth()
		if above && r.Kind != outline.Sentence && (r.IsNumbered() || strings.Contains(r.Style, "underlined")) && isTitle(r) {
			return r.Label
		}
	}
	if s.Document.Titled {
		return ""
	}
	return Stem(s.Document.Name)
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
		Workload: workloadName(d.Workload), Unit: m.Unit, Quantity: m.Quantity, Better: m.Better, Secondary: m.Secondary,
		Varied: names.varied, Baselines: []string{names.labels[d.Baseline]},
	}
	for i, side := range d.Sides {
		series := b.series(withoutCopies(side.Points), d.First().Metric.Unit)
		series.Label = names.labels[i]
		e.Series = append(e.Series, series)
		e.Sampled = e.Sampled || len(series.Runs) > 1 && side.Points[0].Sheet.Traits.Sampled
	}
	if !m.Secondary {
		if m.Unit == "" {
			m.UnitReason = "the text names none; set it with --unit"
		}
		b.decide("unit", cmp.Or(m.Unit, "unknown"), m.UnitReason)
		b.decide("better", m.Better.String(), m.DirectionReason)
	}
	return e
}

// workloadName joins headings and labels, and leaves out one that only repeats another: "clients 4" below "4 clients".
func workloadName(parts []string) string {
	var kept []string
	for _, part := range parts {
		words := vocab.Words(part)
		repeats := slices.ContainsFunc(kept, func(earlier string) bool {
			have := vocab.Words(earlier)
			return earlier == part || len(words) > 1 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(have, word) })
		})
		if repeats {
			continue
		}
		if kept = append(kept, part); vocab.ReadsAsSentence(words) || len(words) > 14 {
			kept[len(kept)-1] = clip(part)
		}
	}
	return strings.Join(kept, ", ")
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
