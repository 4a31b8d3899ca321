package text

import (
	"strings"

	"github.com/benchsig/benchsig/render/internal/document"
)

const (
	gap = 2
	// labelRoom is what labels are left before a table is cut into bands.
	labelRoom = 14
	// narrowestProse and widestFigure bound the columns whose cells can be wrapped.
	narrowestProse = 24
	widestFigure   = 40
	// Headings wider than these, and than their cells, are wrapped.
	widestHeading      = 12
	widestProseHeading = 36
)

// setColumn is a column whose cells are text of a known width.
type setColumn struct {
	document.Column
	cells []string
	tones []document.Tone
	// width is the room that it takes; content is the width of its widest cell.
	width, content int
}

// table fits any table on the page and cuts no text. It gives up, in this order: what Narrow drops,
// headings on one line, a single band of columns, labels beside their figures, and
// verdicts on one line.
func (p *printer) table(table document.Table) {
	if len(table.Rows) == 0 {
		return
	}
	labels, rest := setColumnsOf(table)
	if labels.width+span(rest) > pageWidth {
		labels, rest = setColumnsOf(table.Narrow())
	}
	if labels.width+span(rest) > pageWidth {
		for i := range rest {
			rest[i].wrapHeading()
		}
	}
	for _, band := range bands(rest, pageWidth-min(labels.width, labelRoom)) {
		p.band(labels, table.Above, band)
	}
}

func setColumnsOf(table document.Table) (labels setColumn, rest []setColumn) {
	for i := 1; i < len(table.Columns); i++ {
		rest = append(rest, newSetColumn(table, i))
	}
	labels = newSetColumn(table, 0)
	if table.Above != nil {
		for i, label := range labels.cells {
			labels.cells[i] = spaces(labelIndent) + label
		}
		labels.width = max(labels.width, labels.content+labelIndent)
	}
	return labels, rest
}

func newSetColumn(table document.Table, index int) setColumn {
	s := setColumn{Column: table.Columns[index]}
	var partWidths []int
	for _, row := range table.Rows {
		for i, part := range row[index].Parts {
			if i == len(partWidths) {
				partWidths = append(partWidths, 0)
			}
			partWidths[i] = min(max(partWidths[i], width(part)), widestFigure)
		}
	}
	for _, row := range table.Rows {
		text := row[index].String()
		if len(partWidths) > 1 {
			text = alignParts(row[index].Parts, partWidths)
		}
		s.cells, s.tones = append(s.cells, text), append(s.tones, row[index].Tone)
		s.content = max(s.content, width(text))
	}
	if s.alignsRight() {
		s.content = min(s.content, widestFigure)
	}
	s.width = max(s.content, width(s.Heading))
	return s
}

func alignParts(parts []string, widths []int) string {
	var aligned []string
	for i, to := range widths {
		if i >= len(parts) && to > 0 {
			aligned = append(aligned, spaces(to))
		} else if to > 0 {
			aligned = append(aligned, padLeft(parts[i], to))
		}
	}
	return strings.Join(aligned, " ")
}

func (s *setColumn) alignsRight() bool {
	return s.Kind == document.Figures || s.Kind == document.Extras
}

// wrapHeading narrows the column to its cells, but breaks no word of a heading if it can help it.
func (s *setColumn) wrapHeading() {
	s.width = s.content
	limit := max(s.content, widestHeading)
	if s.Kind == document.Prose {
		limit = max(s.content, widestProseHeading)
	}
	for _, line := range wrap(s.Heading, limit, limit) {
		s.width = max(s.width, width(line))
	}
	for word := range strings.FieldsSeq(s.Heading) {
		s.width = max(s.width, min(width(word), narrowestProse))
	}
}

func span(columns []setColumn) int {
	total := 0
	for _, s := range columns {
		total += gap + s.width
	}
	return total
}

// bands cuts columns into runs that fit in room. Prose counts as narrow, since it can be wrapped.
func bands(columns []setColumn, room int) [][]setColumn {
	var all [][]setColumn
	start, used := 0, 0
	for i, s := range columns {
		needed := gap + s.width
		if s.Kind == document.Prose {
			needed = gap + min(s.width, narrowestProse) - labelRoom + labelIndent
		}
		if used += needed; used > room && i > start {
			all = append(all, columns[start:i])
			start, used = i, needed
		}
	}
	return append(all, columns[start:])
}

func (p *printer) band(labels setColumn, above []string, columns []setColumn) {
	if excess := min(labels.width, labelIndent) + span(columns) - pageWidth; excess > 0 {
		columns[len(columns)-1].width -= excess
	}
	rows, labelWidth := arrange(labels.cells, pageWidth-span(columns))
	for i, subheading := range above {
		if subheading != "" {
			rows[i].above = append([]string{subheading}, rows[i].above...)
		}
	}
	corner := rowLabel{beside: labels.Heading}
	if width(labels.Heading) <= pageWidth-span(columns) {
		labelWidth = max(labelWidth, width(labels.Heading))
	} else {
		corner = rowLabel{above: []string{labels.Heading}}
	}
	p.block(len(rows))
	p.headings(p.label(corner, labelWidth), columns)

	for r, label := range rows {
		cells := make([][]string, len(columns))
		for i, s := range columns {
			cells[i] = wrap(s.cells[r], s.width, s.width)
		}
		p.row(p.label(label, labelWidth), columns, cells, func(s setColumn) document.Tone { return s.tones[r] })
	}
}

// headings ends every heading on the last line, as start does.
func (p *printer) headings(start string, columns []setColumn) {
	wrapped, height := make([][]string, len(columns)), 0
	for i, s := range columns {
		wrapped[i] = wrap(s.Heading, s.width, s.width)
		height = max(height, len(wrapped[i]))
	}
	for below := height - 1; below >= 0; below-- {
		line, cells := spaces(width(start)), make([][]string, len(columns))
		if below == 0 {
			line = start
		}
		for i, lines := range wrapped {
			if n := len(lines) - 1 - below; n >= 0 {
				cells[i] = lines[n : n+1]
			}
		}
		p.row(line, columns, cells, func(setColumn) document.Tone { return document.Plain })
	}
}

// label writes the lines above a row, and returns what starts the row.
func (p *printer) label(label rowLabel, columnWidth int) string {
	for _, line := range label.above {
		p.wrapped(line, "", "  ", document.Plain)
	}
	return padRight(label.beside, columnWidth)
}

// row writes cells, each of which may have several lines.
func (p *printer) row(start string, columns []setColumn, cells [][]string, tone func(setColumn) document.Tone) {
	height := 1
	for _, lines := range cells {
		height = max(height, len(lines))
	}
	for n := range height {
		var line strings.Builder
		line.WriteString(start)
		for i, s := range columns {
			text := ""
			if n < len(cells[i]) {
				text = cells[i][n]
			}
			before, after := gap, s.width-width(text)
			if s.alignsRight() {
				before, after = gap+after, 0
			}
			line.WriteString(spaces(before) + p.paint(text, tone(s)) + spaces(after))
		}
		p.line(line.String())
		start = spaces(width(start))
	}
}
