package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	phoronixScale = whole(`(.+) (< Lower|> Higher) Is Better`)
	phoronixRow   = whole(`(.+?) \.+ (\d+(?:\.\d+)?)(?: \|=*)?`)
	// phoronixBar is what a mailer wrapped off a row.
	phoronixBar = whole(`\|=*`)
)

// phoronix reads the bar charts that the Phoronix Test Suite prints. Each bar is the mean of runs that it does not count.
func phoronix() tool {
	return tool{"Phoronix Test Suite", []string{" Is Better"}, func(p *view, at int) []found.Block {
		scale := phoronixScale.groups(p.text(at))
		if scale == nil {
			return nil
		}
		metric := found.Metric{Unit: scale[1], Better: bench.Higher}
		metric.Quantity, _, _ = vocab.Describe(metric.Unit, "")
		if scale[2][0] == '<' {
			metric.Better = bench.Lower
		}
		block := found.Block{Last: at}
		var test []found.Facet
		block.First, test = readPhoronixTitle(p, at)
		block.Titled = test != nil
		for i := at + 1; ; i++ {
			if row := phoronixRow.groups(p.text(i)); row != nil {
				f := newFigure(metric, row[2], cells.Style{}, p.number(i))
				block.Observations = append(block.Observations, f.summary(append(slices.Clip(test), column(row[1])), 0, standardDeviation))
			} else if !phoronixBar.matches(p.text(i)) {
				return filled(block)
			}
			block.Last = i
		}
	}}
}

// readPhoronixTitle takes the test's name and its arguments, which stand on the lines right above the scale.
func readPhoronixTitle(p *view, scale int) (first int, test []found.Facet) {
	var parts []string
	for first = scale; first > scale-2 && p.text(first-1) != "" && !strings.HasSuffix(p.text(first-1), ":"); first-- {
		parts = append([]string{p.text(first - 1)}, parts...)
	}
	if parts == nil {
		return scale, nil
	}
	return first, []found.Facet{workload("test", strings.Join(parts, ", "))}
}
