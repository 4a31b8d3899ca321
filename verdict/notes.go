package verdict

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// remark is a remark on one experiment, which may yet be merged with its like.
type remark struct {
	topic *topic
	// label names the series or candidate, if the remark is about one.
	label string
	text  string
}

func (t *topic) about(label, format string, args ...any) []remark {
	return []remark{{topic: t, label: label, text: fmt.Sprintf(format, args...)}}
}

// placeNotes turns the remarks of a family into notes. A few of a topic go on
// their experiments, the last with the remedy. More become one note, which is
// returned for the family unless that is a single experiment.
func placeNotes(members []*workingExperiment) []bench.Note {
	var shared []bench.Note
	found, owners := make([]remark, 0, len(members)), make([]*workingExperiment, 0, len(members))
	for _, topic := range topics {
		found, owners = found[:0], owners[:0]
		for _, w := range members {
			for _, r := range w.remarks {
				if r.topic == topic {
					found, owners = append(found, r), append(owners, w)
				}
			}
		}
		switch {
		case len(found) <= cmp.Or(topic.limit, maxNamed):
			for i, r := range found {
				note := bench.Note{Kind: topic.kind, Text: r.text}
				if i == len(found)-1 {
					note.Remedy = topic.remedy
				}
				owners[i].Notes = append(owners[i].Notes, note)
			}
		case len(members) == 1:
			members[0].Notes = append(members[0].Notes, topic.merge(found, owners, members))
		default:
			shared = append(shared, topic.merge(found, owners, members))
		}
	}
	return shared
}

func (t *topic) merge(found []remark, owners, members []*workingExperiment) bench.Note {
	if t.summary != nil {
		return bench.Note{Kind: t.kind, Text: t.summary(len(found), comparisonsOf(members))}
	}
	names := make([]string, min(len(found), maxNamed+1))
	for i := range names {
		var parts []string
		if len(members) > 1 {
			parts = append(parts, owners[i].name())
		}
		if found[i].label != "" && (len(members) == 1 || len(owners[i].comparisons) > 1 || t.eitherSide) {
			parts = append(parts, found[i].label)
		}
		names[i] = strings.Join(parts, " / ")
	}
	return bench.Note{Kind: t.kind, Text: fmt.Sprintf(t.many, len(found)) + ": " + list(names, len(found)) + ".", Remedy: t.remedy}
}
