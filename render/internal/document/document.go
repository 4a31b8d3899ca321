// Package document sets out a written report as headings, tables and sentences. The text
// and Markdown formats only lay it out. All of its strings are clean, single lines.
package document

import (
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Document is a report in the order of reading. Any field but Answer may be empty.
type Document struct {
	Title string
	// Caution says that readings are doubtful.
	Caution string
	Answer  []Finding
	// Summary follows the answer: the count of outcomes, failed runs, and the conditions of all runs.
	Summary []string
	// Command is one to copy, so it is never wrapped. It holds no backquote.
	Command  string
	Sections []Section
	Notes    []string
	Method   string
}

// Finding is one line of an answer: a subject and its news, perhaps behind a word such as "Worst".
type Finding struct {
	Role string
	Cell
}

// Section is one family of experiments, or the side metrics of one group.
// Its fields are in the order of reading.
type Section struct {
	// Heading is the title, with the unit and direction, after the mark of a doubtful reading.
	Heading string
	// Doubts say what is in doubt.
	Doubts []string
	// Preface gives the conditions of the runs, and what the short names stand for.
	Preface []string
	// Answer is set where the table is one of several, too long to take in at once, and not in the report's answer.
	Answer  []Finding
	Results Table
	// Captions say what Results leaves out.
	Captions []string
	Overall  []Cell
	// Plot holds the series whose runs are worth drawing.
	Plot  []verdict.Series
	Tests []Table
	// MeanTests give the tests of the geometric means.
	MeanTests []string
	Notes     []string
}

// Of chooses what to say of report, in brief or in full.
func Of(report *verdict.Report, brief bool) Document {
	if report.Settings.History {
		return ofHistory(content.HistoryOf(report), brief)
	}
	if brief {
		return inBrief(content.Of(report))
	}
	return inFull(content.Of(report))
}

func inFull(report *content.Report) Document {
	const rowsAtAGlance = 12
	d := opening(report)
	d.Title, d.Method = plain(report.Title), report.Method
	d.Summary = sentences(slices.Concat([]string{report.Headline.Tally, report.Headline.Warning}, report.Setup))
	for _, each := range report.Main {
		f := family{each, report}
		section, names := f.section(), f.shortNames()
		section.Tests, section.MeanTests = testTables(f.pairs(), names, report.Settings), f.meanTests()
		section.Notes = sentences(texts(f.AllNotes()))
		if len(f.Members) == 1 {
			// A label that is said more than once gets its short name.
			if section.Plot = plotted(f.Experiments[0], names); section.Plot == nil {
				delete(names, f.Experiments[0].Baseline)
			}
			if section.Plot != nil || section.Tests != nil {
				section.Results = f.seriesTable(names)
			}
		}
		if len(report.Main) > 1 && len(section.Results.Rows) > rowsAtAGlance && !report.Names(each) {
			answer := report.HeadlineOf(each.Family)
			section.Answer, section.Overall = findings(answer), f.overall(answer)
		}
		d.Sections = append(d.Sections, section)
	}
	for _, side := range report.Side {
		d.Sections = append(d.Sections, sideSection(report, side))
	}
	d.Notes = sentences(texts(report.Notes))
	return d
}

func opening(report *content.Report) Document {
	d := Document{Answer: findings(report.Headline)}
	switch caution := report.Caution; {
	case len(caution.Reasons) > 0:
		d.Caution = plain(caution.Mark + ". " + strings.Join(caution.Reasons, " "))
	case caution.Mark != "":
		d.Caution = caution.Mark + ", as marked below."
	}
	return d
}

func findings(headline verdict.Headline) []Finding {
	lines, roles := make([]Finding, len(headline.Findings)), words.Roles(headline.Findings)
	for i, f := range headline.Findings {
		lines[i] = Finding{roles[i], statement(f.Subject, f.Text)}
		lines[i].Tone = toneOf(f.Outcome, f.Effect)
	}
	return lines
}

// statement has two parts, so that a line too long for both breaks between them.
func statement(subject, news string) Cell {
	if subject == "" {
		return Cell{Parts: []string{plain(news)}}
	}
	return Cell{Parts: []string{words.Clean(subject) + ":", plain(news)}}
}

func texts(notes []content.Note) []string {
	lines := make([]string, len(notes))
	for i, note := range notes {
		lines[i] = note.String()
	}
	return lines
}

// sentences cleans the lines, and leaves out the empty ones.
func sentences(lines []string) []string {
	var cleaned []string
	for _, line := range lines {
		if line != "" {
			cleaned = append(cleaned, plain(line))
		}
	}
	return cleaned
}

// family is a content.Family with its report.
type family struct {
	content.Family
	report *content.Report
}

// section has the heading and the verdicts.
func (f family) section() Section {
	heading := f.Title
	if measure := f.Measure(); measure != "" {
		heading += " (" + measure + ")"
	}
	section := Section{
		Heading: plain(words.Joined(": ", f.Caution.Mark, heading)),
		Doubts:  sentences(f.Caution.Reasons),
		Preface: sentences(f.Setup),
	}
	if len(f.Members) == 1 {
		section.Results = f.seriesTable(nil)
	} else {
		names := f.shortNames()
		section.Preface = append(section.Preface, names.key(labelsOf(f.Experiments))...)
		section.Results, section.Captions = f.workloadTable(names)
	}
	section.Captions = append(section.Captions, sentences([]string{f.verdicts().Caption})...)
	if section.Overall = f.overall(verdict.Headline{}); len(f.report.Main) == 1 {
		section.Overall = f.overall(f.report.Headline)
	}
	return section
}

func (f family) verdicts() content.Verdicts { return f.report.VerdictsOf(f.Experiments) }

// overall states the geometric means, unless the answer above them does.
func (f family) overall(answer verdict.Headline) []Cell {
	if slices.ContainsFunc(answer.Findings, func(finding verdict.Finding) bool { return finding.Role == verdict.Mean }) {
		return nil
	}
	var lines []Cell
	for _, overall := range f.Overall {
		subject := overall.Candidate
		if slices.ContainsFunc(f.Overall, func(other verdict.Overall) bool { return other.Baseline != overall.Baseline }) {
			subject += " against " + overall.Baseline
		}
		line := statement(subject, overall.Text)
		line.Tone = toneOf(overall.Outcome, overall.Effect)
		lines = append(lines, line)
	}
	return lines
}

func (f family) meanTests() []string {
	var lines []string
	for _, o := range f.Overall {
		if o.Interval != nil && o.Welch != nil {
			subject := "Geometric mean"
			if len(f.Overall) > 1 {
				subject += " of " + f.shortNames().short(o.Candidate)
			}
			lines = append(lines, plain(fmt.Sprintf("%s: %s, %s interval %s, p = %s.",
				subject, words.Change(o.Change), words.Level(f.report.Settings.Alpha), words.Interval(*o.Interval), words.P(o.Welch.P))))
		}
	}
	return lines
}

func (f family) mixesUnits() bool {
	return slices.ContainsFunc(f.Experiments, func(x *verdict.Experiment) bool { return x.Unit != f.Experiments[0].Unit })
}

var asciiSigns = strings.NewReplacer("\u00b5", "u", "\u03bcs", "us", "\u00b1", "+/-")

// plain cleans a unit or a sentence that may hold one, and spells its signs in ASCII.
func plain(text string) string { return asciiSigns.Replace(words.Clean(text)) }

func plainUnit(x *verdict.Experiment) string { return plain(x.Unit) }
