package figure

import (
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// lookalikes returns a numbered form, such as "[2: sync] label", of each label that
// would read like another once it is shortened or its missing glyphs are replaced.
func lookalikes(report *verdict.Report) map[string]string {
	numbered := map[string]string{}
	for i := range report.Experiments {
		e := &report.Experiments[i]
		// Labels are cut shortest beside a full table and above curves, which single figures lack.
		width := style.WidestLabel
		if content.HasSpread(e) {
			width = style.NarrowestLabel
		}
		reading := func(label string) string {
			return style.Small.Printable(style.Small.Bolded().Fit(phrase.Clean(label), width))
		}
		alike := map[string][]string{}
		for _, series := range e.Series {
			alike[reading(series.Label)] = append(alike[reading(series.Label)], series.Label)
		}
		for _, series := range e.Series {
			if group := alike[reading(series.Label)]; len(group) > 1 && numbered[series.Label] == "" {
				other := group[0]
				if other == series.Label {
					other = group[1]
				}
				tag := words.Joined(": ", strconv.Itoa(len(numbered)+1), firstDifference(series.Label, other))
				numbered[series.Label] = "[" + tag + "] " + series.Label
			}
		}
	}
	return numbered
}

// firstDifference returns the first word of a label that another lacks in that
// place, if it is short and has all its glyphs.
func firstDifference(label, other string) string {
	const longest = 16
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ,;=/()", r) }
	theirs := strings.FieldsFunc(other, isSeparator)
	for i, word := range strings.FieldsFunc(label, isSeparator) {
		if i < len(theirs) && word == theirs[i] {
			continue
		}
		if len(word) <= longest && style.Small.Printable(word) == word {
			return word
		}
		break
	}
	return ""
}

// distinguish returns the report with its lookalikes numbered wherever they are named.
func distinguish(report *verdict.Report) *verdict.Report {
	return content.Renamed(report, lookalikes(report))
}
