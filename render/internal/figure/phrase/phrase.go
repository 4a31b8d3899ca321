// Package phrase words the captions, labels and hover texts that several kinds of figure share.
package phrase

import (
	"strconv"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Notes returns the text of each note, safe to draw.
func Notes(notes []content.Note) []string {
	texts := make([]string, len(notes))
	for i, note := range notes {
		texts[i] = Clean(note.String())
	}
	return texts
}

// Brief shortens a label for use inside a sentence.
func Brief(label string) string {
	const width = 240
	return style.Body.Fit(Clean(label), width)
}

// Unit captions an axis of values.
func Unit(e *verdict.Experiment) string {
	switch {
	case e.Unit == "" && e.Metric == "":
		return "value (no unit given)"
	case e.Quantity == bench.Time && (e.Metric == "" || e.Metric == e.Unit):
		return "time (" + Brief(e.Unit) + ")"
	case e.Unit == "" || words.Mentions(e.Metric, e.Unit):
		return Brief(e.Metric)
	case e.Metric == "":
		return Brief(e.Unit)
	default:
		return Brief(e.Metric) + " (" + Brief(e.Unit) + ")"
	}
}

// Amount writes a value with its unit.
func Amount(value float64, e *verdict.Experiment) string {
	return words.Joined(" ", words.Number(value), Brief(e.Unit))
}

// Clean makes text from the input safe to draw, and bounds its length.
func Clean(text string) string {
	const longest = 2000
	if len(text) > longest {
		runes := []rune(text)
		if len(runes) > longest {
			text = string(runes[:longest/2]) + "…" + string(runes[len(runes)-longest/2:])
		}
	}
	return words.Clean(text)
}

// SharedBaseline names the baseline if there is only one.
func SharedBaseline(experiments []*verdict.Experiment) string {
	return Brief(words.Shared(experiments, func(e *verdict.Experiment) string { return e.Baseline }))
}

// OrBlank formats *v, or nothing.
func OrBlank[T any](v *T, format func(T) string) string {
	if v == nil {
		return ""
	}
	return format(*v)
}

// MeanHint describes a series on hover, where one mark stands for it.
func MeanHint(series verdict.Series, e *verdict.Experiment) string {
	line, value := series.Line, words.Joined(" ", Exact(*series.Mean), Brief(e.Unit))
	if len(series.Runs) > 0 {
		line = series.Runs[0].Line
	}
	if series.N > 1 {
		value = Amount(*series.Mean, e) + ", the mean of " + words.Count(series.N, "run")
	}
	return words.Joined("\n", Brief(series.Label)+": "+value, Origin(series.Source, line))
}

// Origin says where a figure was read.
func Origin(source string, line int) string {
	if line == 0 {
		return Brief(source)
	}
	return words.Joined(" of ", "line "+strconv.Itoa(line), Brief(source))
}

// Exact prints a value as it was posted, without the noise that converting its unit adds.
func Exact(value float64) string { return strconv.FormatFloat(value, 'g', 15, 64) }
