// Package markdown writes a report for a pull request, in GitHub's flavour of Markdown.
package markdown

import (
	"bufio"
	"io"
	"strings"

	"github.com/benchsig/benchsig/render/internal/document"
	"github.com/benchsig/benchsig/verdict"
)

// Write writes report with its verdicts in view and the statistics folded away, or in brief without them.
func Write(w io.Writer, report *verdict.Report, brief bool) error {
	content := document.Of(report, brief)
	p := printer{bufio.NewWriter(w)}
	if content.Title != "" {
		p.block("## " + escape(content.Title))
	}
	if content.Caution != "" {
		p.block("> **" + escape(content.Caution) + "**")
	}
	p.findings(content.Answer)
	p.paragraphs(content.Summary)
	if content.Command != "" {
		p.block("`" + content.Command + "`")
	}
	for _, section := range content.Sections {
		p.section(section)
	}
	if len(content.Sections) > 1 && len(content.Notes) > 0 {
		p.block("### Notes")
	}
	p.list(content.Notes)
	if content.Method != "" {
		p.WriteString("<sub>" + escape(content.Method) + "</sub>\n")
	}
	return p.Flush()
}

// printer keeps errors until it is flushed.
type printer struct{ *bufio.Writer }

func (p printer) block(markup string) { p.WriteString(markup + "\n\n") }

func (p printer) section(section document.Section) {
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
func (p printer) findings(findings []document.Finding) {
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

func (p printer) paragraphs(sentences []string) {
	for _, sentence := range sentences {
		p.block(escape(sentence))
	}
}

func (p printer) statements(statements []document.Cell) {
	for _, each := range statements {
		p.block(emphasize(each))
	}
}

func (p printer) list(items []string) {
	for _, item := range items {
		p.WriteString("- " + escape(item) + "\n")
	}
	if len(items) > 0 {
		p.WriteString("\n")
	}
}

func (p printer) table(table document.Table) {
	if len(table.Rows) == 0 {
		return
	}
	cells, rules := make([]string, len(table.Columns)), make([]string, len(table.Columns))
	for i, column := range table.Columns {
		cells[i], rules[i] = escape(column.Heading), "--:"
		if column.Kind == document.Labels || column.Kind == document.Prose {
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

func (p printer) row(cells []string) { p.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

func emphasize(cell document.Cell) string {
	switch text := escape(cell.String()); cell.Tone {
	case document.Plain:
		return text
	case document.Caution:
		return "*" + text + "*"
	default:
		return "**" + text + "**"
	}
}
