package webpage

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const (
	// maxSpan bounds how many columns or rows one cell may cover.
	maxSpan = 64
	// maxRepeated bounds the text that a spanning cell repeats.
	maxRepeated = 100
)

func (w *writer) table(table *html.Node) {
	w.gap()
	defer w.gap()
	rows := rowsOf(table)
	if isLayout(table, rows) {
		w.children(table)
		return
	}
	for child := range table.ChildNodes() {
		if child.DataAtom == atom.Caption {
			w.node(child)
		}
	}
	var above []spanningCell
	for _, row := range rows {
		var cells []string
		cells, above = layOut(row, above)
		if len(cells) > 0 {
			w.write("| " + strings.Join(cells, " | ") + " |")
			w.newLine()
		}
	}
}

// rowsOf returns the cells of each row.
func rowsOf(table *html.Node) [][]*html.Node {
	var rows [][]*html.Node
	for section := range table.ChildNodes() {
		for row := range section.ChildNodes() {
			if row.DataAtom != atom.Tr {
				continue
			}
			var cells []*html.Node
			for cell := range row.ChildNodes() {
				if cell.DataAtom == atom.Td || cell.DataAtom == atom.Th {
					cells = append(cells, cell)
				}
			}
			rows = append(rows, cells)
		}
	}
	return rows
}

// isLayout detects a table that only places text on the page.
func isLayout(table *html.Node, rows [][]*html.Node) bool {
	for n := range table.Descendants() {
		if n.DataAtom == atom.Table || n.DataAtom == atom.Pre || n.DataAtom == atom.Blockquote {
			return true
		}
	}
	for _, row := range rows {
		if len(row) > 1 {
			return false
		}
	}
	return true
}

// spanningCell is a cell that also covers so many rows below.
type spanningCell struct {
	text string
	rows int
}

// layOut returns a text for each column. A label that spans is repeated in each
// place that it covers; a figure is not, as it was measured once.
func layOut(row []*html.Node, above []spanningCell) (cells []string, below []spanningCell) {
	inherit := func() {
		cell := above[len(cells)]
		cells, below = append(cells, cell.text), append(below, spanningCell{cell.text, cell.rows - 1})
	}
	for _, cell := range row {
		for len(cells) < len(above) && above[len(cells)].rows > 0 {
			inherit()
		}
		text := strings.ReplaceAll(oneLine(cell), "|", "/")
		repeated := text
		if _, err := strconv.ParseFloat(text, 64); len(text) > maxRepeated || err == nil && len(cells) > 0 && cell.DataAtom == atom.Td {
			repeated = ""
		}
		for range span(cell, "colspan") {
			cells, below = append(cells, text), append(below, spanningCell{repeated, span(cell, "rowspan") - 1})
			text = repeated
		}
	}
	for len(cells) < len(above) && above[len(cells)].rows > 0 {
		inherit()
	}
	return cells, below
}

func span(cell *html.Node, key string) int {
	n, err := strconv.Atoi(attribute(cell, key))
	if err != nil {
		return 1
	}
	return min(max(n, 1), maxSpan)
}
