package notekind

import "strings"

// Subject is the series that a note is about. A bench.Note has no field for it, so such a note opens with its label.
type Subject struct {
	Label string
	// Heads tells "v2: the runs drift." from "v2 is fragile".
	Heads bool
}

// SubjectOf returns the longest of the labels that the text of a note opens with, or the zero Subject.
func SubjectOf(text string, labels []string) Subject {
	var subject Subject
	for _, label := range labels {
		rest, opens := strings.CutPrefix(text, label)
		heads := strings.HasPrefix(rest, ": ")
		if opens && len(label) > len(subject.Label) && (heads || strings.HasPrefix(rest, " is ") || strings.HasPrefix(rest, " would be ")) {
			subject = Subject{label, heads}
		}
	}
	return subject
}
