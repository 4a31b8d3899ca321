package figure

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

func noteTexts(notes []content.Note) []string {
	texts := make([]string, len(notes))
	for i, note := range notes {
		texts[i] = clean(note.String())
	}
	return texts
}

// brief shortens a label for use inside a sentence.
func brief(label string) string {
	const width = 240
	return body.Fit(clean(label), width)
}

// mentions reports whether a unit is one of the words of a text.
func mentions(text, unit string) bool {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ,:()", r) }
	return slices.ContainsFunc(strings.FieldsFunc(text, isSeparator), func(word string) bool { return strings.EqualFold(word, unit) })
}

// unitOf captions an axis of values.
func unitOf(e *verdict.Experiment) string {
	switch {
	case e.Unit == "" && e.Metric == "":
		return "value (no unit given)"
	case e.Quantity == bench.Time && (e.Metric == "" || e.Metric == e.Unit):
		return "time (" + brief(e.Unit) + ")"
	case e.Unit == "" || mentions(e.Metric, e.Unit):
		return brief(e.Metric)
	case e.Metric == "":
		return brief(e.Unit)
	default:
		return brief(e.Metric) + " (" + brief(e.Unit) + ")"
	}
}

// amount writes a value with its unit.
func amount(value float64, e *verdict.Experiment) string {
	return words.Joined(" ", words.Number(value), brief(e.Unit))
}
