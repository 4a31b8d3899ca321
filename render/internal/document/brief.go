package document

import (
	"slices"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
)

// inBrief gives the answer, the verdicts of the main metrics, and the warnings without their remedies.
// Beside sure tables, doubtful ones are only counted.
func inBrief(report *content.Report) Document {
	const mostTables = 4
	d := opening(report)
	d.Summary = sentences(append([]string{report.Headline.Warning}, report.Setup...))
	// The tables that the answer names take their places first.
	room := mostTables
	for _, f := range report.Main {
		if report.Names(f) {
			room--
		}
	}
	whole, marked := true, false
	hasSure := slices.ContainsFunc(report.Main, func(f content.Family) bool { return !f.IsDoubtful() })
	for _, each := range report.Main {
		if !report.Names(each) {
			if room--; room < 0 || hasSure && each.IsDoubtful() {
				continue
			}
		}
		f, notes := family{each, report}, each.AllNotes()
		f.Experiments = each.Telling()
		section := f.section()
		if more := len(each.Experiments) - len(f.Experiments); more > 0 {
			whole, section.Captions = false, append(section.Captions, "Not shown: "+words.Count(more, "workload")+" with a smaller or less certain change.")
		}
		section.Notes, marked = warnings(notes), marked || content.Mark(each.Experiments...) != ""
		d.Sections = append(d.Sections, section)
	}
	if d.Notes = warnings(report.Notes); !marked {
		d.Caution = ""
	}
	if more := len(report.Main) - len(d.Sections); more > 0 {
		whole, d.Notes = false, append(d.Notes, "Not shown: "+words.Count(more, "more table")+".")
	}
	// Whole tables speak for themselves, but do not say why they have no outcomes.
	if !whole || report.Method == "" {
		d.Summary = append(sentences([]string{report.Headline.Tally}), d.Summary...)
	}
	return d
}

func warnings(notes []content.Note) []string {
	var lines []string
	for _, note := range notes {
		if note.Remedy = ""; note.IsWarning() {
			lines = append(lines, plain(note.String()))
		}
	}
	return lines
}
