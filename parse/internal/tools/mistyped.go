package tools

import (
	"fmt"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

var (
	anyNumeral = part(numeral)
	// brokenFigure has a letter between its digits, or is no number at all.
	brokenFigure = part(`\d[A-DF-Zl]\.?\d|\d\.[OolI]\d|\d\.\.\d|^(?i:[-+]?(?:nan|inf))\b`)
)

// mistyped returns the figure that keeps a line from being one like the model, or "".
func mistyped(line, model string) string {
	words, modelWords := strings.Fields(line), strings.Fields(model)
	if len(words) != len(modelWords) || len(words) < 2 {
		return ""
	}
	broken := ""
	for i, word := range words {
		switch {
		case broken == "" && word != modelWords[i] && anyNumeral.matches(modelWords[i]) && brokenFigure.matches(word):
			broken = word
		case anyNumeral.regexp().ReplaceAllString(word, "0") != anyNumeral.regexp().ReplaceAllString(modelWords[i], "0"):
			return ""
		}
	}
	return broken
}

func mistypedNote(figure string, line int) bench.Note {
	return bench.Note{
		Kind:   notekind.UnreadableRun,
		Text:   fmt.Sprintf("Line %d is left out: %.40q is not a number.", line, figure),
		Remedy: "Correct the line if it is a run.",
	}
}
