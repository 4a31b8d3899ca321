package batch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/job/excerpt"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/verdict"
)

// merge sets the reports of some messages one after the other, each headed by
// its date and author. They were judged apart, so nothing in it spans two.
func merge(results []result) *verdict.Report {
	merged := &verdict.Report{Settings: results[0].report.Settings}
	tags := tagsOf(results)
	for i, r := range results {
		start := len(merged.Experiments)
		merged.Experiments = append(merged.Experiments, r.report.Experiments...)
		origins, own := r.origins(), slices.DeleteFunc(slices.Clone(r.report.Notes), isCaveat)
		for _, family := range r.report.Families {
			first := r.report.Experiments[family.Members[0]]
			group := excerpt.GroupOf(first.Group, first.Title)
			family.Notes, own = slices.Concat(family.Notes, own), nil
			if origin, ok := origins[group]; ok {
				family.Notes = append(family.Notes, origin)
				delete(origins, group)
			}
			merged.Families = append(merged.Families, tagFamily(family, tags[i], merged.Experiments[start:], start))
		}
		merged.Title, merged.Mail = cmp.Or(merged.Title, r.report.Title), r.report.Mail
	}
	merged.Notes = caveatsOf(results)
	return merged
}

// tagFamily puts tag before the headings of a family, whose message's experiments begin at start.
func tagFamily(family verdict.Family, tag string, experiments []verdict.Experiment, start int) verdict.Family {
	if family.Group != "" {
		family.Group = tag + ": " + family.Group
	}
	family.Members = slices.Clone(family.Members)
	for i, member := range family.Members {
		experiment := &experiments[member]
		// The title of one workload among several is the label of a row.
		experiment.Workload = cmp.Or(experiment.Workload, onlyIf(len(family.Members) > 1, experiment.Title))
		experiment.Group, experiment.Title = family.Group, strings.TrimSuffix(tag+": "+experiment.Title, ": ")
		family.Members[i] += start
	}
	return family
}

func onlyIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// tagsOf gives each message a short name of its own.
func tagsOf(results []result) []string {
	tags := make([]string, len(results))
	uses := map[string]int{}
	for i, r := range results {
		tag := strings.TrimSpace(onlyIf(!r.Date.IsZero(), r.Date.Format(time.DateOnly)) + " " + r.author)
		tag = cmp.Or(tag, r.file, "message")
		if uses[tag]++; uses[tag] > 1 {
			tag = fmt.Sprintf("%s (%d)", tag, uses[tag])
		}
		tags[i] = tag
	}
	return tags
}

// origins has a note for each group that says where it was read.
func (r result) origins() map[string]bench.Note {
	first, last := map[string]excerpt.Excerpt{}, map[string]int{}
	for _, each := range r.excerpts {
		if _, seen := first[each.Group]; !seen {
			first[each.Group] = each
		}
		if each.Source == first[each.Group].Source {
			last[each.Group] = each.Lines[len(each.Lines)-1].Number
		}
	}
	notes := map[string]bench.Note{}
	for group, each := range first {
		from := each.Lines[slices.IndexFunc(each.Lines, func(line excerpt.Line) bool { return line.Read })].Number
		lines := fmt.Sprintf("lines %d to %d", from, last[group])
		if from == last[group] {
			lines = fmt.Sprintf("line %d", from)
		}
		where := cmp.Or(r.file, onlyIf(r.ID != "", "<"+r.ID+">"), "the message")
		if each.Source != "" && each.Source != r.file {
			where = each.Source + " in " + where
		}
		notes[group] = bench.Note{Kind: notekind.Origin, Text: fmt.Sprintf("Read from %s of %s.", lines, where)}
	}
	return notes
}

// isCaveat tells a note on the method from one on a message, which goes beside that message's first table.
func isCaveat(note bench.Note) bool {
	return !notekind.IsOnReading(note.Kind) && note.Kind != notekind.Overall && note.Kind != notekind.ManyComparisons
}

// caveatsOf gives each caveat once.
func caveatsOf(results []result) []bench.Note {
	var notes []bench.Note
	for _, r := range results {
		for _, note := range r.report.Notes {
			if isCaveat(note) && !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}
