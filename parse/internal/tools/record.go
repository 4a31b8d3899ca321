package tools

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// record is the lines that a tool prints for one run, or for one summary of runs.
type record struct {
	first, last int
	aside       aside
	seen        []*rule
	settings    []found.Facet
	figures     []figure
	// runs is the count behind the figures where they are means, and else 0.
	runs   int
	status bench.Status
	notes  []bench.Note
}

// figure is one number of a record.
type figure struct {
	metric      found.Metric
	value, step float64
	// spread is as the tool prints it, but in the unit of the value.
	spread *float64
	line   int
	// isRun marks a single run among the means of its record.
	isRun bool
}

// isSetTime detects whole seconds and the little by which a program overruns them.
func (f *figure) isSetTime() bool {
	const overrun = 0.02
	return f.value >= 1 && f.value-math.Floor(f.value) <= overrun
}

func (r *record) saw(tag string) bool {
	return slices.ContainsFunc(r.seen, func(seen *rule) bool { return seen.tag == tag })
}

// figure returns the figure of a metric, or nil.
func (r *record) figure(metric found.Metric) *figure {
	for i := range r.figures {
		if r.figures[i].metric.Name == metric.Name {
			return &r.figures[i]
		}
	}
	return nil
}

func (r *record) drop(metrics ...found.Metric) {
	for _, metric := range metrics {
		r.figures = slices.DeleteFunc(r.figures, func(f figure) bool { return f.metric.Name == metric.Name })
	}
}

// dropBeside drops a metric from all records, if one of them has any of those that say it better.
func dropBeside(records []record, lesser found.Metric, better ...found.Metric) {
	hasBetter := func(r record) bool {
		return slices.ContainsFunc(better, func(metric found.Metric) bool { return r.figure(metric) != nil })
	}
	if slices.ContainsFunc(records, hasBetter) {
		for i := range records {
			records[i].drop(lesser)
		}
	}
}

func (r *record) setting(axis string) string {
	for _, facet := range r.settings {
		if facet.Axis == axis {
			return facet.Value
		}
	}
	return ""
}

// set changes a setting, or removes it. Records share their settings, so it copies them.
func (r *record) set(axis, value string) {
	if r.setting(axis) == value {
		return
	}
	r.settings = slices.Clone(r.settings)
	switch at := slices.IndexFunc(r.settings, func(f found.Facet) bool { return f.Axis == axis }); {
	case at < 0:
		r.settings = append(r.settings, workload(axis, value))
	case value == "":
		r.settings = slices.Delete(r.settings, at, at+1)
	default:
		r.settings[at].Value = value
	}
}

// unset removes a setting that only served to read the figures, and gives its value.
func (r *record) unset(axis string) string {
	value := r.setting(axis)
	r.set(axis, "")
	return value
}

// endsBefore reports whether a line belongs to the next run.
func (r *record) endsBefore(m match) bool {
	if len(r.figures) == 0 {
		return false
	}
	relabelled := m.aside.before != "" && m.aside.before != r.aside.before || len(m.rule.metrics) > 0 && m.aside.sign != r.aside.sign
	return relabelled || m.rule.opens || r.isResetBy(m) || slices.ContainsFunc(m.rule.metrics, func(metric found.Metric) bool {
		return r.figure(metric) != nil
	})
}

// isResetBy reports whether a line of figures names another workload than those before it.
func (r *record) isResetBy(m match) bool {
	for i, name := range m.names {
		if old := r.setting(axisOf(name)); old != "" && old != m.groups[i] && len(m.rule.metrics) > 0 {
			return true
		}
	}
	return false
}

func axisOf(group string) string { return strings.ReplaceAll(group, "_", " ") }

func (r *record) take(m match, line int, style cells.Style) {
	r.last = m.last
	if !slices.Contains(r.seen, m.rule) {
		r.seen = append(r.seen, m.rule)
	}
	if m.aside.before != "" {
		r.aside.before = m.aside.before
	}
	if m.aside.after != "" && len(r.figures) == 0 || m.aside.after != "" && m.rule.starts {
		r.aside.after = m.aside.after
	}
	if m.aside.note != "" {
		r.aside.note = m.aside.note
	}
	metrics := m.rule.metrics
	if len(metrics) > 0 {
		r.aside.sign = m.aside.sign
	}
	var last *figure
	for i, name := range m.names {
		switch text := m.groups[i]; name {
		case "":
		case "value", "count":
			last = r.addFigure(metrics[0], name, text, style, line)
			metrics = metrics[1:]
		case "metric", "multiplier", "unit", "spread", "spreadUnit", "percent":
			if last != nil && text != "" {
				last.describe(name, text, style)
			}
		case "runs":
			r.runs, _ = strconv.Atoi(text)
		default:
			r.set(axisOf(name), text)
		}
	}
}

// addFigure returns nil where an optional part of the line is absent.
func (r *record) addFigure(metric found.Metric, kind, text string, style cells.Style, line int) *figure {
	if kind == "count" {
		text = strings.Map(keepDigits, text)
	}
	number, ok := cells.ScanNumber(text, style)
	if !ok {
		return nil
	}
	r.figures = append(r.figures, figure{metric: metric, value: number.Value, step: number.Step, line: line})
	return &r.figures[len(r.figures)-1]
}

func keepDigits(r rune) rune {
	if r < '0' || r > '9' {
		return -1
	}
	return r
}

func (f *figure) describe(part, text string, style cells.Style) {
	number, _ := cells.ScanNumber(text, style)
	switch part {
	case "metric":
		f.metric.Name = text
	case "multiplier":
		scale, _ := vocab.Multiplier(text)
		f.value, f.step = tidy(f.value*scale), f.step*scale
	case "unit":
		// A metric's unit that starts with a slash completes the one printed.
		if strings.HasPrefix(f.metric.Unit, "/") {
			text += f.metric.Unit
		}
		f.metric.Unit = text
	case "spread":
		f.spread = &number.Value
	case "spreadUnit":
		scale, _ := vocab.Conversion(text, f.metric.Unit)
		*f.spread *= scale
	case "percent":
		if f.spread == nil {
			f.spread = new(math.Abs(f.value) * number.Value / 100)
		}
	}
}

// tidy removes the rounding error that scaling leaves in a short decimal.
func tidy(value float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 14, 64), 64)
	return rounded
}
