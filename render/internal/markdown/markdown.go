// Package markdown writes a report for a pull request, in GitHub's flavour of Markdown.
package markdown

import (
	"bufio"
	"io"
	"strings"

	"github.com/benchsig/benchsig/render/internal/outline"
	"github.com/benchsig/benchsig/verdict"
)

// Write writes report with its verdicts in view and the statistics folded away, or in brief without them.
func Write(w io.Writer, report *verdict.Report, brief bool) error {
	document := outline.Of(report, brief)
	p := page{bufio.NewWriter(w)}
	if document.Title != "" {
		p.block("## " + escape(document.Title))
	}
	if document.Caution != "" {
		p.block("> **" + escape(document.Caution) + "**")
	}
	p.findings(document.Answer)
	p.paragraphs(document.Summary)
	if document.Command != "" {
		p.block("`" + document.Command + "`")
	}
	for _, section := range document.Sections {
		p.section(section)
	}
	if len(document.Sections) > 1 && len(document.Notes) > 0 {
		p.block("### Notes")
	}
	p.list(document.Notes)
	if document.Method != "" {
		p.WriteString("<sub>" + escape(document.Method) + "</sub>\n")
	}
	return p.Flush()
}

// page keeps errors until it is flushed.
type page struct{ *bufio.Writer }

func (p page) block(markup string) { p.WriteString(markup + "\n\n") }

func (p page) section(section outline.Section) {
	p.block("### " + escape(section.Heading))
	for _, doubt := range section.Doubts {
		p.block("> " + escape(doubt))
	}
	p.paragraphs(section.Preface)
	p.findings(section.Answer)
	p.table(section.Results)
	p.paragraphs(section.Captions)
	p.statements(section.Overall)
	if len(section.Tests) > 0 {
		p.block("<details><summary>Intervals and p-values</summary>")
		for _, table := range section.Tests {
			p.table(table)
		}
		p.paragraphs(section.MeanTests)
		p.block("</details>")
	}
	p.list(section.Notes)
}

// findings are a list, unless there is only one.
func (p page) findings(findings []outline.Finding) {
	for i, f := range findings {
		if len(findings) > 1 {
			p.WriteString("- ")
		}
		if f.Role != "" {
			p.WriteString(f.Role + ": ")
		}
		if p.WriteString(emphasize(f.Cell) + "\n"); i == len(findings)-1 {
			p.WriteString("\n")
		}
	}
}

func (p page) paragraphs(sentences []string) {
	for _, sentence := range sentences {
		p.block(escape(sentence))
	}
}

func (p page) statements(statements []outline.Cell) {
	for _, each := range statements {
		p.block(emphasize(each))
	}
}

func (p page) list(items []string) {
	for _, item := range items {
		p.WriteString("- " + escape(item) + "\n")
	}
	if len(items) > 0 {
		p.WriteString("\n")
	}
}

func (p page) table(table outline.Table) {
	if len(table.Rows) == 0 {
		return
	}
	cells, rules := make([]string, len(table.Columns)), make([]string, len(table.Columns))
	for i, column := range table.Columns {
		cells[i], rules[i] = escape(column.Heading), "--:"
		if column.Kind == outline.Labels || column.Kind == outline.Prose {
			rules[i] = ":--"
		}
	}
	p.row(cells)
	p.row(rules)
	for r, row := range table.Rows {
		if table.Above != nil && table.Above[r] != "" {
			clear(cells)
			cells[0] = "*" + escape(table.Above[r]) + "*"
			p.row(cells)
		}
		for i, cell := range row {
			cells[i] = emphasize(cell)
		}
		p.row(cells)
	}
	p.WriteString("\n")
}

func (p page) row(cells []string) { p.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

func emphasize(cell outline.Cell) string {
	switch text := escape(cell.String()); cell.Tone {
	case outline.Plain:
		return text
	case outline.Caution:
		return "*" + text + "*"
	default:
		return "**" + text + "**"
	}
}
