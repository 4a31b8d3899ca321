// Package text writes a report for a terminal or the body of a mail: within 72
// columns, and in ASCII apart from what the input brought.
package text

import (
	"bufio"
	"io"
	"strings"

	"github.com/benchsig/benchsig/render/internal/document"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

const pageWidth = 72

var colors = map[document.Tone]string{
	document.Good:    "\x1b[32m",
	document.Bad:     "\x1b[31m",
	document.Notable: "\x1b[1m",
	document.Caution: "\x1b[33m",
}

// Options are the choices of a text. The zero value is the whole report for a file.
type Options struct {
	Color bool
	// Brief keeps to the verdicts and the warnings.
	Brief bool
}

// Write writes report.
func Write(w io.Writer, report *verdict.Report, options Options) error {
	content := document.Of(report, options.Brief)
	p := &printer{out: bufio.NewWriter(w), Options: options}
	p.wrapped(content.Title, "", "", document.Notable)
	p.paragraph()
	p.wrapped(content.Caution, "", "", document.Caution)
	p.paragraph()
	p.findings(content.Answer)
	p.sentences(content.Summary)
	if content.Command != "" {
		p.line("  " + content.Command)
	}
	p.ruled = len(content.Sections) > 1 && !p.Brief
	for _, section := range content.Sections {
		p.section(section)
	}
	if p.ruled && len(content.Notes) > 0 {
		p.heading("Notes")
	}
	if p.ruled || len(content.Sections) != 1 || len(content.Sections[0].Notes) == 0 {
		p.paragraph()
	}
	p.notes(content.Notes)
	p.paragraph()
	p.wrapped(content.Method, "", "", document.Plain)
	return p.out.Flush()
}

// printer writes lines, with one blank line between paragraphs. Errors stay in out until it is flushed.
type printer struct {
	Options
	out *bufio.Writer
	// ruled underlines headings, for a report that has several.
	ruled          bool
	started, apart bool
}

// paragraph sets the next line apart.
func (p *printer) paragraph() { p.apart = p.started }

func (p *printer) line(text string) {
	if p.apart {
		p.out.WriteByte('\n')
	}
	p.started, p.apart = true, false
	p.out.WriteString(strings.TrimRight(text, " "))
	p.out.WriteByte('\n')
}

func (p *printer) paint(text string, tone document.Tone) string {
	if !p.Color || tone == document.Plain || text == "" {
		return text
	}
	return colors[tone] + text + "\x1b[0m"
}

// wrapped writes text after first, and what does not fit after indent.
func (p *printer) wrapped(text, first, indent string, tone document.Tone) {
	if text == "" {
		return
	}
	for _, line := range wrap(text, pageWidth-len(first), pageWidth-len(indent)) {
		p.line(first + p.paint(line, tone))
		first = indent
	}
}

func (p *printer) heading(heading string) {
	p.paragraph()
	p.wrapped(heading, "", "", document.Notable)
	if p.ruled {
		p.line(strings.Repeat("=", min(width(heading), pageWidth)))
	}
}

func (p *printer) section(section document.Section) {
	p.heading(section.Heading)
	for _, doubt := range section.Doubts {
		p.wrapped(doubt, "", "", document.Caution)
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
func (p *printer) block(lines int) {
	if lines > 0 && !p.Brief {
		p.paragraph()
	}
}

// findings lines them up behind their roles, and says a role only where it changes.
func (p *printer) findings(findings []document.Finding) {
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
func (p *printer) statement(statement document.Cell, start string) {
	indent := spaces(len(start) + gap)
	whole := width(statement.String())
	if len(statement.Parts) < 2 || len(start)+whole <= pageWidth || len(indent)+width(statement.Parts[1]) > pageWidth {
		p.wrapped(statement.String(), start, indent, statement.Tone)
		return
	}
	p.wrapped(statement.Parts[0], start, indent, statement.Tone)
	p.wrapped(statement.Parts[1], indent, indent, statement.Tone)
}

func (p *printer) sentences(sentences []string) {
	for _, sentence := range sentences {
		p.wrapped(sentence, "", "  ", document.Plain)
	}
}

func (p *printer) notes(notes []string) {
	for _, note := range notes {
		p.wrapped(note, "- ", "  ", document.Plain)
	}
}
