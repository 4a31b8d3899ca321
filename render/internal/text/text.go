// Package text writes a report for a terminal or the body of a mail: within 72
// columns, and in ASCII apart from what the input brought.
package text

import (
	"bufio"
	"io"
	"strings"

	"github.com/benchsig/benchsig/render/internal/outline"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

const pageWidth = 72

var colors = map[outline.Tone]string{
	outline.Good:    "\x1b[32m",
	outline.Bad:     "\x1b[31m",
	outline.Notable: "\x1b[1m",
	outline.Caution: "\x1b[33m",
}

// Options are the choices of a text. The zero value is the whole report for a file.
type Options struct {
	Color bool
	// Brief keeps to the verdicts and the warnings.
	Brief bool
}

// Write writes report.
func Write(w io.Writer, report *verdict.Report, options Options) error {
	document := outline.Of(report, options.Brief)
	p := &page{out: bufio.NewWriter(w), Options: options}
	p.wrapped(document.Title, "", "", outline.Notable)
	p.paragraph()
	p.wrapped(document.Caution, "", "", outline.Caution)
	p.paragraph()
	p.findings(document.Answer)
	p.sentences(document.Summary)
	if document.Command != "" {
		p.line("  " + document.Command)
	}
	p.ruled = len(document.Sections) > 1 && !p.Brief
	for _, section := range document.Sections {
		p.section(section)
	}
	if p.ruled && len(document.Notes) > 0 {
		p.heading("Notes")
	}
	if p.ruled || len(document.Sections) != 1 || len(document.Sections[0].Notes) == 0 {
		p.paragraph()
	}
	p.notes(document.Notes)
	p.paragraph()
	p.wrapped(document.Method, "", "", outline.Plain)
	return p.out.Flush()
}

// page writes lines, with one blank line between paragraphs. Errors stay in out until it is flushed.
type page struct {
	Options
	out *bufio.Writer
	// ruled underlines headings, for a report that has several.
	ruled          bool
	started, apart bool
}

// paragraph sets the next line apart.
func (p *page) paragraph() { p.apart = p.started }

func (p *page) line(text string) {
	if p.apart {
		p.out.WriteByte('\n')
	}
	p.started, p.apart = true, false
	p.out.WriteString(strings.TrimRight(text, " "))
	p.out.WriteByte('\n')
}

func (p *page) paint(text string, tone outline.Tone) string {
	if !p.Color || tone == outline.Plain || text == "" {
		return text
	}
	return colors[tone] + text + "\x1b[0m"
}

// wrapped writes text after first, and what does not fit after indent.
func (p *page) wrapped(text, first, indent string, tone outline.Tone) {
	if text == "" {
		return
	}
	for _, line := range wrap(text, pageWidth-len(first), pageWidth-len(indent)) {
		p.line(first + p.paint(line, tone))
		first = indent
	}
}

func (p *page) heading(heading string) {
	p.paragraph()
	p.wrapped(heading, "", "", outline.Notable)
	if p.ruled {
		p.line(strings.Repeat("=", min(width(heading), pageWidth)))
	}
}

func (p *page) section(section outline.Section) {
	p.heading(section.Heading)
	for _, doubt := range section.Doubts {
		p.wrapped(doubt, "", "", outline.Caution)
	}
	p.sentences(section.Preface)
	if len(section.Answer) > 0 {
		p.paragraph()
		p.findings(section.Answer)
	}
	p.table(section.Results)
	p.block(len(section.Captions) + len(section.Overall))
	p.sentences(section.Captions)
	for _, mean := range section.Overall {
		p.statement(mean, "")
	}
	p.plot(section.Plot)
	for _, table := range section.Tests {
		p.table(table)
	}
	p.block(len(section.MeanTests))
	p.sentences(section.MeanTests)
	p.block(len(section.Notes))
	p.notes(section.Notes)
}

// block sets apart the lines to come, if there are any. A brief report does without that.
func (p *page) block(lines int) {
	if lines > 0 && !p.Brief {
		p.paragraph()
	}
}

// findings lines them up behind their roles, and says a role only where it changes.
func (p *page) findings(findings []outline.Finding) {
	widest := 0
	for _, f := range findings {
		if f.Role != "" {
			widest = max(widest, len(f.Role)+gap)
		}
	}
	for _, f := range findings {
		switch f.Role {
		case "":
			p.statement(f.Cell, "")
		case words.Again:
			p.statement(f.Cell, spaces(widest))
		default:
			p.statement(f.Cell, padRight(f.Role, widest))
		}
	}
}

// statement writes it on a line after start or, where that is too long, its subject above its news.
func (p *page) statement(statement outline.Cell, start string) {
	indent := spaces(len(start) + gap)
	whole := width(statement.String())
	if len(statement.Parts) < 2 || len(start)+whole <= pageWidth || len(indent)+width(statement.Parts[1]) > pageWidth {
		p.wrapped(statement.String(), start, indent, statement.Tone)
		return
	}
	p.wrapped(statement.Parts[0], start, indent, statement.Tone)
	p.wrapped(statement.Parts[1], indent, indent, statement.Tone)
}

func (p *page) sentences(sentences []string) {
	for _, sentence := range sentences {
		p.wrapped(sentence, "", "  ", outline.Plain)
	}
}

func (p *page) notes(notes []string) {
	for _, note := range notes {
		p.wrapped(note, "- ", "  ", outline.Plain)
	}
}
