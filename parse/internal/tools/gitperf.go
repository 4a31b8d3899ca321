package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

var (
	gitPerfName = part(`^\d{4}\.\d+: `)
	gitPerfCell = part(`(\d+\.\d\d)\(\d+\.\d\d\+\d+\.\d\d\)|<missing>`)
	// gitPerfBareTime has lost its CPU times, which people cut to make the table fit.
	gitPerfBareTime = whole(`\d+\.\d\d`)
	gitPerfWord     = part(`\S+`)
	// gitPerfTail is the end of a row that a mailer wrapped.
	gitPerfTail   = whole(`(?:(?:\d+\.\d\d\(\S+\)|[-+]{n}%|\+inf|=) ?)+`)
	gitPerfHeader = part(`^\s*Test\s+(\S.*)`)
)

// gitPerf reads git's t/perf. A cell is the real time of the best of a few runs, with the CPU times in brackets.
func gitPerf() tool {
	return tool{"git t/perf", []string{".00(0", "0000.0: ", "0000.00: "}, func(p *view, at int) []found.Block {
		if gitPerfTail.matches(p.text(at)) {
			at--
		}
		text, _ := gitPerfRow(p, at)
		count := len(gitPerfCells(text))
		if count == 0 {
			return nil
		}
		block := found.Block{First: at}
		labels := gitPerfLabels(p, &block, count)
		if labels == nil && (!gitPerfName.matches(text) || !gitPerfCell.matches(text)) {
			return nil
		}
		sides := columns(labels, count)
		for i := at; ; i = block.Last + 1 {
			text, last := gitPerfRow(p, i)
			row := gitPerfCells(text)
			if sizes := gitPerfSizes(text, sides, p.number(min(i, len(p.lines)-1))); len(row) == 0 && sizes != nil {
				block.Last, block.Observations = last, append(block.Observations, sizes...)
				continue
			}
			if len(row) != count || row[0][0] == 0 {
				return filled(block)
			}
			block.Last = last
			test := []found.Facet{workload("test", strings.TrimSpace(text[:row[0][0]]))}
			for j, cell := range row {
				if cell[2] >= 0 {
					f := newFigure(duration("time", "s"), text[cell[2]:cell[3]], cells.Style{}, p.number(i))
					block.Observations = append(block.Observations, f.run(inColumn(test, sides, j)))
				}
			}
		}
	}}
}

// gitPerfCells gives the bounds of a row's cells, and within each those of its real time.
func gitPerfCells(text string) [][]int {
	if row := gitPerfCell.regexp().FindAllStringSubmatchIndex(text, -1); row != nil || !gitPerfName.matches(text) {
		return row
	}
	var row [][]int
	for _, word := range gitPerfWord.regexp().FindAllStringIndex(text, -1) {
		if gitPerfBareTime.matches(text[word[0]:word[1]]) {
			row = append(row, slices.Concat(word, word))
		}
	}
	return row
}

var gitPerfSize = part(` (\d+(?:\.\d)?)([KMG]?)(?: [-+]{n}%)?$`)

// gitPerfSizes reads a row of test_size, from its right end.
func gitPerfSizes(text string, sides []found.Facet, line int) []found.Observation {
	figures := make([]figure, len(sides))
	for i := range slices.Backward(figures) {
		cell := gitPerfSize.groups(text)
		if cell == nil || !gitPerfName.matches(text) {
			return nil
		}
		figures[i] = newFigure(footprint("size", ""), cell[1], cells.Style{}, line)
		if cell[2] != "" {
			figures[i].describe("multiplier", cell[2], cells.Style{})
		}
		text = strings.TrimSuffix(text, cell[0])
	}
	var observations []found.Observation
	for i, f := range figures {
		observations = append(observations, f.run(inColumn([]found.Facet{workload("test", text)}, sides, i)))
	}
	return observations
}

// gitPerfRow joins a row to the lines that it was wrapped onto.
func gitPerfRow(p *view, i int) (text string, last int) {
	text, last = p.text(i), i
	for text != "" && last-i < mostWraps && gitPerfTail.matches(p.text(last+1)) {
		last++
		text += " " + p.text(last)
	}
	return text, last
}

// gitPerfLabels reads the header above a block, and extends the block over it.
func gitPerfLabels(p *view, block *found.Block, count int) []string {
	top := p.climb(block.First, dashRule)
	header := ""
	// The header may be wrapped too.
	for i := top - 1; i >= top-2 && p.raw(i) != ""; i-- {
		header = p.raw(i) + "  " + header
		if names := gitPerfHeader.groups(header); names != nil {
			block.First = i
			labels := headerLabels(strings.ReplaceAll(names[1], "this tree", "this_tree"), count)
			for j := range labels {
				labels[j] = strings.ReplaceAll(labels[j], "this_tree", "this tree")
			}
			return labels
		}
	}
	return nil
}
