package tools

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	follyRule   = whole(`={20,}`, `-{20,}`)
	follyHeader = whole(`={20,}`, `-{20,}`, `(?:\S*relative |\S+ (?:relative )?)?time/iter(?: iters/s(?: \w+)*)?`, `iters/s`)
	follyRow    = whole(`(.+?)( ?(?:{n}\.?|inf|nan)%)? (\d+\.\d\d)(hr|min|[munpf]?s) (?:(\d+\.\d\d)([TGMKmu]?)|[Ii]nf\w*)(?: \d+| NaN)*(?: <-.*)?`)
	follyTime   = part(`\d\.\d\d[munpf]?s\b`)
	follyScales = map[string]float64{"T": 1e12, "G": 1e9, "M": 1e6, "K": 1e3, "": 1, "m": 1e-3, "u": 1e-6}
)

// folly reads the table of folly/Benchmark.h. People often cut off its header, so its rows are known by their rate, which is the inverse of their time.
func folly() tool {
	return tool{"folly", []string{".00fs", ".00ps", ".00ns", ".00us", ".00ms", ".00s "}, func(p *view, at int) []found.Block {
		if readFollyRow(p.text(at)) == nil {
			return nil
		}
		block := found.Block{First: p.climb(at, follyHeader)}
		var relative []bool
		for i := at; i >= 0; i = p.below(i) {
			row := readFollyRow(p.text(i))
			if row == nil && !follyRule.matches(p.text(i)) {
				break
			}
			if block.Last = i; row != nil {
				f := newFigure(duration("time", row[4]), row[3], cells.Style{}, p.number(i))
				block.Observations, relative = append(block.Observations, f.run([]found.Facet{benchmark(row[1], found.Open)})), append(relative, row[2] != "")
			}
		}
		// Where the first row has a percent too, they are all of an earlier run.
		if !relative[0] && slices.Contains(relative, true) {
			groupByBaseline(block.Observations, relative)
		}
		return []found.Block{block}
	}}
}

// readFollyRow gives the groups of follyRow, or nil.
func readFollyRow(text string) []string {
	row := follyRow.groups(text)
	// Two outputs side by side are left to the reader of tables.
	if row == nil || follyTime.matches(row[1]) {
		return nil
	}
	if row[5] == "" {
		return row
	}
	time, _ := cells.ParseNumber(row[3], cells.Style{})
	rate, _ := cells.ParseNumber(row[5], cells.Style{})
	unit, _ := vocab.ParseUnit(row[4])
	const rounding = 0.02
	if math.Abs(time.Value*unit.Scale*rate.Value*follyScales[row[6]]-1) > rounding {
		return nil
	}
	return row
}

// groupByBaseline holds each relative row against the last that is not.
func groupByBaseline(rows []found.Observation, relative []bool) {
	var group found.Facet
	for i := range rows {
		name := rows[i].Facets[0].Value
		if !relative[i] {
			group = found.Facet{Axis: "baseline", Value: name, Role: found.Workload}
		}
		if rows[i].Facets = []found.Facet{group, benchmark(name, found.Variant)}; !relative[i] {
			rows[i].Facets = append(rows[i].Facets, baselineMark)
		}
	}
}
