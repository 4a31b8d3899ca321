package tools

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
)

var (
	pipeRule = whole(`[|+][-=:+| ]+`, `:?-+:? ?\|[-:| ]+`)
	dashRule = whole(`-{5,}(?: -{2,})*`)
	wideGap  = part(`\s{2,}|\t`)
)

// filled returns the block, unless nothing was read into it.
func filled(block found.Block) []found.Block {
	if len(block.Observations) == 0 {
		return nil
	}
	return []found.Block{block}
}

// pipeCells splits a row of a Markdown table.
func pipeCells(row string) []string {
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(row, "|"), "|"), "|")
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

func unescapePipes(cell string) string { return strings.ReplaceAll(cell, `\|`, "|") }

// headerLabels splits a header into count labels at its wide gaps or, where
// pasting has closed those, at every space. It returns nil if neither fits.
func headerLabels(header string, count int) []string {
	header = strings.TrimSpace(header)
	for _, labels := range [][]string{wideGap.regexp().Split(header, -1), strings.Fields(header)} {
		if len(labels) == count && header != "" {
			return labels
		}
	}
	return nil
}

// columns gives the facets of count columns. Those whose label is lost or is not unique are numbered, unless they are a pair.
func columns(labels []string, count int) []found.Facet {
	if count == 2 && strings.Join(labels, "") == "" {
		labels = []string{"baseline", "candidate"}
	}
	facets := make([]found.Facet, count)
	for i := range facets {
		switch number := strconv.Itoa(i + 1); {
		case len(labels) != count || labels[i] == "":
			facets[i] = column("column " + number)
		case slices.Index(labels, labels[i]) < i:
			facets[i] = column(labels[i] + " #" + number)
		default:
			facets[i] = column(labels[i])
		}
	}
	return facets
}

// inColumn adds a column's facet to those of a row. A lone column compares nothing, so it adds none.
func inColumn(row, columns []found.Facet, i int) []found.Facet {
	if len(columns) == 1 {
		return row
	}
	return append(slices.Clip(row), columns[i])
}
