package roles

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/tools"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Nearness says how close to the figures the words stand that give their direction.
type Nearness uint8

// The degrees of nearness.
const (
	Unsaid   Nearness = iota
	Believed          // nowhere: the author calls the change good, and the figures all go one way
	Further           // in prose that does not lead in to them
	LeadIn            // in a heading or in the sentence that leads in
	Beside            // in their cell or header, or by their tool
)

// Measure is a metric with the reasons for its unit and direction.
type Measure struct {
	found.Metric
	Nearness                    Nearness
	UnitReason, DirectionReason string
	// FromWord is set where the direction is that of a metric which the prose merely mentions.
	FromWord bool
	// Stated is set where the text says which way is better.
	Stated bool
	// Confirmed is set where the author praises the change and by this direction it is a gain, or announces the benchmark that gives it.
	Confirmed bool
}

// measureOf completes a draft's metric from its unit, its labels and the text around it, the nearest first.
func measureOf(d *Draft, merit, belief bench.Direction) Measure {
	p := d.First()
	m := ownMeasure(p)
	m.turnRound(d)
	if m.Unit != "" && m.Better != bench.Unknown || m.Nearness == Beside && p.Sheet.Tool || m.Secondary {
		return m
	}
	c := p.Sheet.Around()
	if heading := c.headingOfShares(); heading != nil && m.Unit == "" && m.Name == "" {
		m.Unit, m.UnitReason = "%", heading.Where+" names it"
	}
	if m.Unit == "" {
		m.takeQuotedUnit(d, c)
	}
	// Prose speaks of the main figures, so it is not applied to a metric with a name of its own.
	open := m.Unit == "" && (m.Name == "" || m.Better != bench.Unknown || vocab.IsPercentile(m.Name) || p.Sheet.Tool && !strings.Contains(m.Name, "."))
	open = open && !strings.Contains(p.Sheet.Traits.Lead, "number of") && !vocab.NamesNumberOf(lastOf(d.Workload)) && !isSideMetric(d)
	near := d.nearRemarks()
	m.takeStated(near, LeadIn)
	gauge, gauged := gaugeOf(d)
	gauged = gauged && !vocab.CountsOperations(m.Unit)
	if gauged && gauge.Firm && m.Better == bench.Unknown {
		m.takeGauge(gauge)
		return m
	}
	settled := open && m.takeMention(withoutLoad(near, p), LeadIn, p)
	if m.Better == bench.Unknown && (!p.Sheet.Tool || p.Sheet.Dictated) {
		m.takeWorkload(d)
	}
	m.takeMerit(p, merit)
	if open {
		m.takeBenchmark(d, c)
	}
	far := d.farRemarks(near)
	m.takeStated(far, Further)
	if gauged && m.Better == bench.Unknown {
		if !m.mayBeWorkload(gauge, c) {
			m.takeGauge(gauge)
		}
		return m
	}
	m.takeHint(d, c)
	if open {
		m.takeFarProse(d, far, settled)
	}
	m.turnByName(d)
	m.takeGoBytes(p)
	if m.Better == bench.Unknown && open && timesFunctions(p, c) {
		m.direct(bench.Lower, Believed, "the rows are named as checkasm names the functions that it times")
	}
	if m.Better == bench.Unknown && belief != bench.Unknown && m.Name == "" {
		m.direct(belief, Believed, "the text calls the change a gain, and all its figures go this way")
	}
	return m
}

func (m *Measure) takeWorkload(d *Draft) {
	if measure, ok := vocab.MeasureIn(vocab.Words(strings.Join(d.Workload, " "))); ok {
		m.Quantity = measure.Quantity
		m.direct(measure.Better, LeadIn, fmt.Sprintf("%q is a %s", measure.Word, measure.Quantity))
	}
}

func (m *Measure) takeGoBytes(p *Point) {
	if m.Better == bench.Unknown && m.Quantity == bench.Size && strings.HasPrefix(p.at(grid.Rows), "Benchmark") {
		m.direct(bench.Lower, LeadIn, "the bytes of a Go benchmark are those that it allocates")
	}
}

// timesFunctions detects a row such as "sad_8x8_neon", unless its lead-in speaks of ratios.
func timesFunctions(p *Point, c *Context) bool {
	announcesRatios := func(r *Remark) bool { return r.Leads && slices.ContainsFunc(r.Words, vocab.IsDerived) }
	return vocab.NamesCodedFunction(p.at(grid.Rows)) && !slices.ContainsFunc(c.Near, announcesRatios)
}

// gaugeOf finds a quantity in the metric's name, in the last label, or in a short heading right above the figures.
func gaugeOf(d *Draft) (vocab.Gauge, bool) {
	p := d.First()
	if p.Metric.Name != "" || p.Sheet.Tool && !p.Sheet.Dictated {
		return vocab.GaugeOf(p.Metric.Name)
	}
	for _, label := range append(sharedWords(d), lastOf(d.Workload), p.at(grid.Remarks)) {
		if gauge, ok := vocab.GaugeOf(label); ok {
			return gauge, true
		}
	}
	if gauge, ok := p.Sheet.Around().gaugeInHeadings(); ok {
		return gauge, true
	}

	if near := p.Sheet.Around().Near; len(near) > 0 && near[0].Kind != outline.Command && (near[0].Leads || len(near[0].Words) <= 4) {
		// One word such as "size" or "system" is as likely a setting.
		gauge, ok := vocab.GaugeOf(near[0].Label)
		gauge.Firm = gauge.Firm && near[0].says().unit == "" && len(near[0].Words) <= 4
		return gauge, ok && (gauge.Firm || strings.Contains(gauge.Name, " "))
	}
	return vocab.Gauge{}, false
}

// mayBeWorkload detects a lone word such as "heap" or "wait" in a text that names a unit of the other direction.
func (m *Measure) mayBeWorkload(g vocab.Gauge, c *Context) bool {
	return m.Name == "" && !strings.Contains(g.Name, " ") && slices.ContainsFunc(c.general(), func(r *Remark) bool {
		said := r.says()
		return said.unit != "" && said.better != bench.Unknown && said.better != g.Better
	})
}

func (m *Measure) takeGauge(g vocab.Gauge) {
	m.direct(g.Better, LeadIn, fmt.Sprintf("the figures are of %q", g.Name))
}

// takeFarProse looks beyond the lead-in. It is settled where the lead-in has named a metric.
func (m *Measure) takeFarProse(d *Draft, far []*Remark, settled bool) {
	p, c := d.First(), d.First().Sheet.Around()
	if m.Better == bench.Unknown && m.Name == "" {
		m.takeFarBenchmark(d, c)
	}
	if !settled || m.Unit == "" && m.Better != bench.Unknown {
		settled = m.takeMention(far, Further, p) || settled
	}
	if text := p.Sheet.Document; !settled && m.Better == bench.Unknown && !c.ownMetric && c.footer == nil && text.agreedDirection() != bench.Unknown {
		m.direct(text.agreedDirection(), Further, "the text speaks of no other kind of metric")
	}
}

// takeFarBenchmark goes by the one kind of benchmark that the text names, if it does so above the figures.
func (m *Measure) takeFarBenchmark(d *Draft, c *Context) {
	document := d.First().Sheet.Document
	gist := document.Gist()
	if gist.benchmark == "" || document.hasOutputOf(gist.benchmark) {
		return
	}
	for _, r := range c.All {
		if b := r.benchmark(); b.better == gist.ofBenchmark && r.Last < c.first {
			m.direct(b.better, Further, "it is so for "+b.name)
			m.Confirmed = r.Leads
			return
		}
	}
}

// takeMerit follows a gain or a loss that the figures reproduce, which says more than a word in passing.
func (m *Measure) takeMerit(p *Point, merit bench.Direction) {
	if merit == bench.Unknown {
		return
	}
	if m.FromWord && m.Unit == "" && merit != m.Better {
		*m = ownMeasure(p)
	}
	if m.Better == bench.Unknown && m.Name == "" {
		m.direct(merit, LeadIn, "the text calls its changes gains or losses")
	}
}

func (m *Measure) direct(better bench.Direction, nearness Nearness, reason string) {
	m.Better, m.Nearness, m.DirectionReason = better, nearness, reason
}

func ownMeasure(p *Point) Measure {
	m := Measure{Metric: p.Metric, UnitReason: "it stands with the figures", DirectionReason: "nothing says which way is better"}
	for _, facet := range p.Facets {
		if m.Unit != "" || m.Name != "" || facet.Name == "" {
			continue
		}
		if unit, _, ok := vocab.CutUnit(facet.Name); ok && cornerUnitIsOfFigures(facet, unit) {
			m.Unit = unit.Name
		}
	}
	if m.Better != bench.Unknown {
		m.direct(m.Better, Beside, p.Sheet.Reader+" reports it so")
	} else if quantity, better, reason := vocab.Describe(m.Unit, m.Name); quantity != bench.Other || better != bench.Unknown {
		if m.Quantity = quantity; better != bench.Unknown {
			m.direct(better, Beside, reason)
		}
	}
	return m
}

// cornerUnitIsOfFigures tells "build (ms)" and "rows (QPS)" from "size (kB)", where the unit is the setting's.
func cornerUnitIsOfFigures(facet found.Facet, unit vocab.Unit) bool {
	if vocab.NamesParameter(facet.Name) {
		return unit.Quantity == bench.Rate && !strings.Contains(strings.ToLower(facet.Name), "rate")
	}
	return !vocab.HasDigit(facet.Value)
}

// takeBenchmark knows the direction of a benchmark that the labels or the lead-in name.
func (m *Measure) takeBenchmark(d *Draft, c *Context) {
	if m.Better != bench.Unknown || m.Name != "" {
		return
	}
	take := func(b namedBenchmark) {
		if b.better != bench.Unknown && m.Better == bench.Unknown && !d.First().Sheet.Document.hasOutputOf(b.name) {
			m.direct(b.better, LeadIn, "it is so for "+b.name)
		}
	}
	take(benchmarkIn(vocab.Words(strings.Join(d.Workload, " "))))
	if isOfStream(d.First()) {
		take(namedBenchmark{bench.Higher, "STREAM"})
	}
	for _, r := range c.Near {
		take(r.benchmark())
	}
}

// isOfStream detects a row of STREAM, whose other names are everyday words, by the triad among them.
func isOfStream(p *Point) bool {
	rowOf := func(p *Point) string { return strings.ToLower(p.at(grid.Rows)) }
	return slices.Contains([]string{"copy", "scale", "add"}, rowOf(p)) &&
		slices.ContainsFunc(p.Sheet.points[:min(len(p.Sheet.points), mostSides)], func(other *Point) bool { return rowOf(other) == "triad" })
}

// takeHint reads the words that only suggest a direction, such as "score", in the labels and in the lead-in.
func (m *Measure) takeHint(d *Draft, c *Context) {
	if m.Better != bench.Unknown {
		return
	}
	texts := []string{m.Name}
	// What a benchmark is called says nothing of the metrics that it reports.
	if p := d.First(); p.Sheet.Dictated || tools.NameOf(&p.Observation) == "" || !p.Sheet.Tool {
		texts = slices.Concat(texts, d.Workload, sharedWords(d))
	}
	for _, r := range c.Near[:min(len(c.Near), 2)] {
		if m.Name == "" && r.Kind != outline.Command && !r.says().isOfOtherAmount(d.First().mean()) && (r.Kind != outline.Sentence || r.Leads || r.Text == d.First().Sheet.Traits.Wording) {
			texts = append(texts, cmp.Or(r.Label, r.Text))
		}
	}
	for _, text := range texts {
		if better, word := vocab.HintedDirection(vocab.Words(text), m.Quantity); better != bench.Unknown && m.Better == bench.Unknown {
			m.direct(better, LeadIn, fmt.Sprintf("the text says %q", word))
			if m.Quantity == bench.Other && strings.HasPrefix(word, "mem") {
				m.Quantity = bench.Size
			}
		}
	}
}

// takeQuotedUnit finds the unit where the prose quotes one of the figures with it.
func (m *Measure) takeQuotedUnit(d *Draft, c *Context) {
	level := d.First().mean()
	if hinted, _ := vocab.HintedDirection(vocab.Words(d.Sides[0].Label), m.Quantity); hinted != bench.Unknown {
		return
	}
	for _, r := range c.All {
		for _, f := range r.speeds() {
			if math.Abs(f.Value/level-1) > 0.02 {
				continue
			}
			if quantity, better, _ := vocab.Describe(f.Unit, ""); m.Better == bench.Unknown || m.Better == better {
				m.Unit, m.Quantity, m.UnitReason = f.Unit, quantity, r.Where+" quotes such a figure with it"
				m.direct(better, max(m.Nearness, LeadIn), fmt.Sprintf("the unit %s is a %s", f.Unit, quantity))
				return
			}
		}
	}
}

// takeStated finds "lower is better".
func (m *Measure) takeStated(remarks []*Remark, nearness Nearness) {
	for _, r := range remarks {
		if direction := r.legend(); direction != bench.Unknown && m.Better == bench.Unknown {
			m.direct(direction, max(nearness, LeadIn), r.Where+" says so")
			m.Stated = true
		}
	}
}

// takeMention takes the first passage that names a metric, and reports whether there is one.
// Where the direction is known, it only looks for a unit that agrees, and not in what the author quotes.
func (m *Measure) takeMention(remarks []*Remark, nearness Nearness, p *Point) bool {
	depth := p.Sheet.Depth()
	for _, r := range remarks {
		said := r.says()
		if said.isOfOtherAmount(p.mean()) {
			continue
		}
		if m.Better != bench.Unknown {
			if said.better == m.Better && said.unit != "" && r.Depth <= depth && !m.isOtherThan(r, p.Sheet.Around()) && (m.Quantity == bench.Other || m.Quantity == said.quantity) {
				m.Unit, m.Quantity, m.UnitReason = said.unit, said.quantity, r.Where+" names it"
				return true
			}
			// Once the lead-in speaks of a time, the watts of another table are not its unit.
			if nearness == LeadIn && said.better == m.Better && m.Quantity == bench.Other {
				m.Quantity = said.quantity
			}
			continue
		}
		if said.mixed || vocab.NamesOtherMetric(r.Words) && r.Kind != outline.Sentence && said.unit == "" {
			return true
		}
		// A size that is mentioned further off is as likely that of the data, and what is quoted in passing is about other things.
		if said.unit == "" && said.word == "" || nearness == Further && (said.better == bench.Unknown || r.quotesStrayUnit(depth)) {
			continue
		}
		m.Unit, m.Quantity, m.Name, m.UnitReason = said.unit, said.quantity, cmp.Or(m.Name, said.word), r.Where+" names it"
		if said.better != bench.Unknown {
			m.direct(said.better, nearness, fmt.Sprintf("%s speaks of %s", r.Where, strings.TrimSpace(said.word+" "+said.unit)))
			m.FromWord = true
		}
		if m.Unit != "" {
			return true
		}
	}
	return m.Better != bench.Unknown && slices.ContainsFunc(remarks, func(r *Remark) bool { return r.says().word != "" })
}

// isOtherThan detects the "time in seconds" of figures further up, where the own lead-in speaks of a latency.
func (m *Measure) isOtherThan(r *Remark, c *Context) bool {
	const stem = 3
	word := r.says().word
	return m.FromWord && len(c.Near) > 0 && r.Stretch < c.Near[0].Stretch && word != "" && !strings.Contains(m.Name, word[:min(len(word), stem)])
}

// sharedWords gives what the labels of the first two sides have in common. A word in only one names that side, and no metric.
func sharedWords(d *Draft) []string {
	other := vocab.Words(d.Sides[1].Label)
	shared := slices.DeleteFunc(vocab.Words(d.Sides[0].Label), func(word string) bool { return !slices.Contains(other, word) })
	return []string{strings.Join(shared, " ")}
}

// isSideMetric detects a column of memory or of CPU beside the times or rates that the prose speaks of.
func isSideMetric(d *Draft) bool {
	p, label := d.First(), strings.ToLower(lastOf(d.Workload))
	_, column := WithoutSide(p.at(grid.Columns))
	return (label == "mem" || label == "memory" || label == "cpu" || strings.HasPrefix(label, "%")) && strings.EqualFold(column, label)
}
