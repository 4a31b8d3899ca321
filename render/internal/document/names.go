package document

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// isLong reports whether a label is too long to head a column or to be repeated.
func isLong(label string) bool { return utf8.RuneCountInString(label) > 24 }

// crowdsHeading reports whether "against" and a label would be wider than the verdicts below them.
func crowdsHeading(label string) bool { return utf8.RuneCountInString(label) > 15 }

// shortNames holds a short name for each long label of a family.
type shortNames map[string]string

func shortNamesOf(labels []string) shortNames {
	names := shortNames{}
	for _, label := range labels {
		if isLong(label) {
			names[label] = "[" + strconv.Itoa(len(names)+1) + "]"
		}
	}
	return names
}

// shortNames calls the two sides of a table of workloads by their roles, and numbers others.
func (f family) shortNames() shortNames {
	labels := labelsOf(f.Experiments)
	names := shortNamesOf(labels)
	if len(f.Members) == 1 || len(labels) != 2 || slices.Contains(labels, "baseline") || slices.Contains(labels, "candidate") {
		return names
	}
	baseline, candidate := sides(f.pairs())
	for label, role := range map[string]string{baseline: "baseline", candidate: "candidate"} {
		if names[label] != "" {
			names[label] = role
		}
	}
	return names
}

func (n shortNames) short(label string) string {
	if name, ok := n[label]; ok {
		return name
	}
	return label
}

// introduced is a label after its short name, if it has one.
func (n shortNames) introduced(label string) string { return words.Joined(" ", n[label], label) }

// key introduces the short names of labels, a line each.
func (n shortNames) key(labels []string) []string {
	var lines []string
	for _, label := range labels {
		if n[label] != "" {
			lines = append(lines, words.Clean(n[label]+": "+label))
		}
	}
	return lines
}

// labelsOf returns the labels of all experiments in the order posted.
func labelsOf(experiments []*verdict.Experiment) []string {
	var labels []string
	seen := map[string]bool{}
	for _, x := range experiments {
		for _, series := range x.Series {
			if !seen[series.Label] {
				seen[series.Label] = true
				labels = append(labels, series.Label)
			}
		}
	}
	return labels
}
