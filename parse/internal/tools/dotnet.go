package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

var (
	dotNetCell    = whole(`{value} {unit}`)
	dotNetUnity   = whole(`1[.,]000?`)
	dotNetZero    = whole(`0[.,]00`)
	dotNetVersion = whole(`BenchmarkDotNet[= ]v([^\s,]+), (?:OS=)?(.+)`)
	dotNetCPU     = whole(`(.+?)(?: {n} ?GHz)?, \d+ CPU, .*cores?`)
	dotNetHost    = whole(`\[Host\] ?: (.+)`)
	// dotNetBuilds are the columns that tell builds apart, of which the last with the most values is the most telling.
	dotNetBuilds = []string{"Job", "Runtime", "Toolchain"}
)

func benchmarkDotNet() tool {
	return tool{"BenchmarkDotNet", []string{"StdDev"}, func(p *view, at int) []found.Block {
		header := pipeCells(p.text(at))
		mean := slices.Index(header, "Mean")
		if mean < 0 || !slices.Contains(header[:mean], "Method") || !slices.Contains(header, "StdDev") {
			return nil
		}
		block := found.Block{First: at, Settings: dotNetSettings(p, at)}
		var texts []string
		for i := p.descend(at, pipeRule) + 1; ; i++ {
			if row := pipeCells(p.text(i)); len(row) != len(header) || row[mean] == "Mean" {
				break
			}
			texts, block.Last = append(texts, p.text(i)), i
		}
		style := cells.StyleOf(texts...)
		table := newDotNetTable(header, texts)
		for i, row := range table.rows {
			line := p.number(block.Last - len(texts) + 1 + i)
			block.Observations = append(block.Observations, table.observe(row, style, line)...)
		}
		return filled(block)
	}}
}

// dotNetSettings reads the summary of the machine above a table.
func dotNetSettings(p *view, table int) []found.Setting {
	const reach = 16
	var settings []found.Setting
	for i := max(p.floor, table-reach); i < table; i++ {
		if version := dotNetVersion.groups(p.text(i)); version != nil {
			settings = append(settings, stated("BenchmarkDotNet", version[1], "system", version[2])...)
		} else if cpu := dotNetCPU.groups(p.text(i)); cpu != nil {
			settings = append(settings, stated("cpu", cpu[1])...)
		} else if host := dotNetHost.groups(p.text(i)); host != nil {
			settings = append(settings, stated("runtime", host[1])...)
		}
	}
	return settings
}

type dotNetTable struct {
	header []string
	rows   [][]string
	// build is the column that tells builds apart, or "".
	build string
	// exactBaseline is set where the baseline's ratio to itself has no spread, which tells it from a row that is as fast.
	exactBaseline bool
	// methods is Variant where the table itself holds its methods against one of them.
	methods found.Role
}

func newDotNetTable(header, texts []string) *dotNetTable {
	t := &dotNetTable{header: header}
	for _, text := range texts {
		row := pipeCells(text)
		t.rows = append(t.rows, row)
		t.exactBaseline = t.exactBaseline || dotNetUnity.matches(t.cell(row, "Ratio")) && dotNetZero.matches(t.cell(row, "RatioSD"))
	}
	most := 0
	for _, name := range dotNetBuilds {
		values := map[string]bool{}
		for _, row := range t.rows {
			values[t.cell(row, name)] = true
		}
		if delete(values, ""); len(values) >= max(most, 1) {
			t.build, most = name, len(values)
		}
	}
	if most < 2 && slices.ContainsFunc(t.rows, t.isBaseline) {
		t.methods = found.Variant
	}
	return t
}

func (t *dotNetTable) cell(row []string, name string) string {
	if i := slices.Index(t.header, name); i >= 0 {
		return row[i]
	}
	return ""
}

func (t *dotNetTable) isBaseline(row []string) bool {
	if flag := t.cell(row, "Baseline"); flag != "" {
		return flag == "Yes" || flag == "True"
	}
	ratio := t.cell(row, "Ratio") + t.cell(row, "Scaled")
	return ratio == "baseline" || dotNetUnity.matches(ratio) && (!t.exactBaseline || dotNetZero.matches(t.cell(row, "RatioSD")))
}

func (t *dotNetTable) observe(row []string, style cells.Style, line int) []found.Observation {
	cell := func(name string) []string { return dotNetCell.groups(t.cell(row, name)) }
	mean := cell("Mean")
	if mean == nil {
		return nil
	}
	facets := t.facets(row)
	f := newFigure(duration("time", mean[2]), mean[1], style, line)
	if deviation := cell("StdDev"); deviation != nil {
		f.describe("spread", deviation[1], style)
		f.describe("spreadUnit", deviation[2], style)
	}
	observations := []found.Observation{f.summary(facets, 0, standardDeviation)}
	if size := cell("Allocated"); size != nil {
		// Its KB is 1024 bytes.
		unit := strings.NewReplacer("KB", "KiB", "MB", "MiB", "GB", "GiB").Replace(size[2])
		observations = append(observations, newFigure(side(footprint("Allocated", unit)), size[1], style, line).run(facets))
	}
	return observations
}

// facets compares builds where there are any, and else methods.
func (t *dotNetTable) facets(row []string) []found.Facet {
	var facets []found.Facet
	for i, name := range t.header[:slices.Index(t.header, "Mean")] {
		switch {
		case name == t.build:
			facets = append(facets, found.Facet{Axis: name, Name: name, Value: row[i], Role: found.Variant})
		case name == "Method":
			facets = append(facets, benchmark(row[i], t.methods))
		case !slices.Contains(dotNetBuilds, name):
			facets = append(facets, parameter(name, row[i]))
		}
	}
	if t.isBaseline(row) {
		facets = append(facets, baselineMark)
	}
	return facets
}
