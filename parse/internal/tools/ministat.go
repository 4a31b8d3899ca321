package tools

import (
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

var (
	ministatHeader  = whole(`N Min Max Median Avg Stddev(?: \w+)?`)
	ministatRow     = whole(`([x+*%#@O]) (\d{1,9}) {n} {n} {n} ({n}) (?:{spread}|-?nan)(?: {n}%)?`)
	ministatLegend  = whole(`([x+*%#@O]) (.+)`)
	ministatPlot    = whole(`\+-+\+?`, `-*\+`, `[|:][ x+*%#@O|_AM:]*`, `[ x+*%#@O|_AM]*\|`)
	ministatVerdict = whole(`(?:No d|D)ifference (?:proven )?at {n}% confidence`, `{n}%? \+/- {n}%?`, `\(Student's t, pooled s = {n}\)`)
)

func ministat() tool {
	return tool{"ministat", []string{"Stddev"}, func(p *view, at int) []found.Block {
		if !ministatHeader.matches(p.text(at)) {
			return nil
		}
		block := found.Block{First: p.climb(at, ministatPlot)}
		labels := map[string]string{}
		// The legend is read upwards, and starts with "x".
		for i := p.above(block.First); labels["x"] == ""; i-- {
			legend := ministatLegend.groups(p.text(i))
			if legend == nil {
				break
			}
			labels[legend[1]], block.First = strings.Trim(legend[2], "<>"), i
		}
		for i := at + 1; ministatRow.matches(p.text(i)); i = block.Last + 1 {
			row := ministatRow.groups(p.text(i))
			label := labels[row[1]]
			if label == "" {
				label = row[1]
			}
			f := newFigure(found.Metric{}, row[3], cells.Style{}, p.number(i))
			if row[4] != "" {
				f.describe("spread", row[4], cells.Style{})
			}
			runs, _ := strconv.Atoi(row[2])
			block.Observations = append(block.Observations, f.summary([]found.Facet{column(label)}, runs, standardDeviation))
			block.Last = p.descend(i, ministatVerdict)
		}
		// A lone data set is one side of a comparison that the text around it makes.
		if len(block.Observations) == 1 {
			block.Observations[0].Facets[0].Role = found.Open
		}
		return filled(block)
	}}
}
