package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

// Clean makes text from the input safe on one line. Line breaks and tabs become
// spaces; escape codes, other controls, invalid bytes and the marks that reorder
// text become "?", so that nothing is hidden.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case Unsafe(r):
			return '?'
		case unicode.IsSpace(r):
			return ' '
		default:
			return r
		}
	}, text)
}

// Unsafe reports whether r, other than white space, would be acted on or hidden rather than shown.
func Unsafe(r rune) bool {
	if r >= ' ' && r < 0x7f || unicode.IsSpace(r) {
		return false
	}
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) ||
		r == unicode.ReplacementChar || r == 0xfffe || r == 0xffff
}

// Measure writes a unit and its direction, such as "TPS, higher is better".
// It is empty where neither is known.
func Measure(unit string, better bench.Direction) string {
	var parts []string
	if unit != "" {
		parts = append(parts, Clean(unit))
	}
	if better != bench.Unknown {
		parts = append(parts, better.String()+" is better")
	}
	return strings.Join(parts, ", ")
}

// TTestName is the column heading of Comparison.Welch.
func TTestName(settings verdict.Settings) string {
	if settings.Paired {
		return "paired t"
	}
	return "Welch"
}

// RankTestName is the column heading of Comparison.MannWhitney.
func RankTestName(settings verdict.Settings) string {
	if settings.Paired {
		return "Wilcoxon"
	}
	return "M-W"
}

// Settings states the analysis in one sentence, with the bootstrap's part in it if there was any.
func Settings(settings verdict.Settings, resampled bool) string {
	parts := []string{
		fmt.Sprintf("%s, alpha %g (Holm)", decidingTest(settings), settings.Alpha),
		"margin " + Setting(settings.Margin),
	}
	if settings.Noise > 0 {
		parts = append(parts, "assumed noise "+Setting(settings.Noise))
	}
	if settings.Keep != verdict.KeepDefault {
		parts = append(parts, string(settings.Keep)+" runs kept")
	}
	if resampled {
		parts = append(parts, Count(settings.Resamples, "resample"), fmt.Sprintf("seed %d", settings.Seed))
	}
	return strings.Join(parts, ", ") + "."
}

func decidingTest(settings verdict.Settings) string {
	switch ranks := settings.Test == verdict.MannWhitney; {
	case ranks && settings.Paired:
		return "Wilcoxon's signed-rank test"
	case ranks:
		return "Mann-Whitney test"
	case settings.Paired:
		return "Paired t-test"
	default:
		return "Welch's t-test"
	}
}

// Subject returns a mail's subject without the "Re:" that opens it, however often.
func Subject(subject string) string {
	subject = strings.TrimSpace(subject)
	for len(subject) >= len("re:") && strings.EqualFold(subject[:len("re:")], "re:") {
		subject = strings.TrimSpace(subject[len("re:"):])
	}
	return subject
}

// Joined joins the parts that are not empty.
func Joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Listed writes "a, b and c", or "a, b, c and 5 others" beyond a limit.
func Listed(names []string, limit int) string {
	if len(names) > limit+1 {
		names = append(slices.Clone(names[:limit]), Count(len(names)-limit, "other"))
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Counted writes "3 identical", or nothing where there are none.
func Counted(n int, what string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("%d %s", n, what)
}

// Shared returns the value that all items have, and else the zero value.
func Shared[T any, V comparable](items []T, value func(T) V) V {
	var none V
	if len(items) == 0 {
		return none
	}
	first := value(items[0])
	if slices.ContainsFunc(items, func(item T) bool { return value(item) != first }) {
		return none
	}
	return first
}

// Again stands for a role that the finding before has too.
const Again = "Then"

// Roles writes the word that goes before each finding, such as "Worst".
func Roles(findings []verdict.Finding) []string {
	roles := make([]string, len(findings))
	for i, f := range findings {
		switch {
		case f.Role == "":
		case i > 0 && f.Role == findings[i-1].Role:
			roles[i] = Again
		default:
			roles[i] = strings.ToUpper(string(f.Role[:1])) + string(f.Role[1:])
		}
	}
	return roles
}

// Mentions reports whether a unit stands in a text as a word, or as several.
func Mentions(text, unit string) bool {
	spaced := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return strings.ContainsRune(" ,:()[]", r) }), " ") + " "
	}
	return strings.Contains(spaced(text), spaced(unit))
}
