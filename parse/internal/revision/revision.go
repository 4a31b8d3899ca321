// Package revision tells the order of revisions from their labels and dates.
package revision

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	numbered = regexp.MustCompile(`^(\D*)(\d+(?:[-._T:]\d+)*)(?:$|[^0-9A-Za-z])`)
	digits   = regexp.MustCompile(`\d+`)
	yearLast = regexp.MustCompile(`^\D*\d\d?[-._/ ](?:\d\d?|[A-Za-z]{3})[-._/ ](?:19|20)\d\d|^\d\d?/`)
	hashed   = regexp.MustCompile(`(?:^|[^0-9A-Za-z])([0-9a-f]{7,64})$`)
)

// ByNumbers sorts labels that differ first in their numbers, as v1.9 and v1.10 do, and leaves others
// as they are. It names the first two that were out of order, if any were.
func ByNumbers(labels []string) (ordered []string, disorder string) {
	numbers, prefix := map[string][]string{}, ""
	for i, label := range labels {
		found := numbered.FindStringSubmatch(label)
		if found == nil || i > 0 && found[1] != prefix || yearLast.MatchString(label) {
			return labels, ""
		}
		prefix, numbers[label] = found[1], digits.FindAllString(found[2], -1)
	}
	return sorted(labels, func(a, b string) int { return slices.CompareFunc(numbers[a], numbers[b], compareNumbers) })
}

func compareNumbers(a, b string) int {
	a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
	return cmp.Or(len(a)-len(b), strings.Compare(a, b))
}

// ByDates is ByNumbers for labels that each have a date.
func ByDates(labels []string, dates map[string]time.Time) (ordered []string, disorder string) {
	return sorted(labels, func(a, b string) int { return dates[a].Compare(dates[b]) })
}

func sorted(labels []string, compare func(a, b string) int) (ordered []string, disorder string) {
	for i := 1; i < len(labels); i++ {
		if compare(labels[i-1], labels[i]) > 0 {
			return slices.SortedStableFunc(slices.Values(labels), compare), fmt.Sprintf("%.60s was given after %.60s", labels[i], labels[i-1])
		}
	}
	return labels, ""
}

// Arrange puts the series of each experiment in the order of the labels.
func Arrange(experiments []bench.Experiment, ordered []string) {
	place := make(map[string]int, len(ordered))
	for i, label := range ordered {
		place[label] = i
	}
	for _, e := range experiments {
		slices.SortStableFunc(e.Series, func(a, b bench.Series) int { return place[a.Label] - place[b.Label] })
	}
}

// AreSortedHashes detects hashes in alphabetical order, which no history of that length has by chance.
func AreSortedHashes(labels []string) bool {
	const fewest, fewestInitials = 6, 3
	initials, prefixes := map[byte]bool{}, map[string]bool{}
	for _, label := range labels {
		found := hashed.FindStringSubmatch(label)
		if found == nil {
			return false
		}
		initials[found[1][0]], prefixes[strings.TrimSuffix(label, found[1])] = true, true
	}
	return len(labels) >= fewest && len(initials) >= fewestInitials && len(prefixes) == 1 && slices.IsSorted(labels)
}

var layouts = []string{
	time.DateOnly, time.RFC3339, time.DateTime, "2006-01-02T15:04:05", "2006-01-02 15:04", "2006-01-02T15:04", "2006-01-02 15:04:05 -0700",
	"2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05Z07", "2006/01/02", "2006/01/02 15:04:05", "2006.01.02 15:04:05 -0700", "20060102",
}

// Date reads a date that starts with its year. The other forms can be read in two ways.
func Date(text string) (time.Time, bool) {
	if !strings.HasPrefix(text, "19") && !strings.HasPrefix(text, "20") {
		return time.Time{}, false
	}
	for _, layout := range layouts {
		if date, err := time.Parse(layout, text); err == nil {
			return date, true
		}
	}
	return time.Time{}, false
}

// Pause gives a note on the longest time between two revisions, if it is a week or more and far beyond the usual.
func Pause(ordered []string, dates map[string]time.Time) []bench.Note {
	const day, factor = 24 * time.Hour, 5
	var pauses []time.Duration
	for i := 1; i < len(ordered); i++ {
		pauses = append(pauses, dates[ordered[i]].Sub(dates[ordered[i-1]]))
	}
	if len(pauses) == 0 {
		return nil
	}
	longest := slices.Max(pauses)
	if longest < 7*day || longest/factor < slices.Sorted(slices.Values(pauses))[len(pauses)/2] {
		return nil
	}
	at := slices.Index(pauses, longest)
	return []bench.Note{{Kind: notekind.RevisionsMissing, Text: fmt.Sprintf("There is a gap of %d days between %.60s and %.60s.", longest/day, ordered[at], ordered[at+1])}}
}

// GapNote names revisions that gave no figure at all.
func GapNote(labels []string) bench.Note {
	return bench.Note{Kind: notekind.RevisionsMissing, Text: fmt.Sprintf("There is a gap: no figure was read for %s.", vocab.ListSome(labels, 5))}
}
