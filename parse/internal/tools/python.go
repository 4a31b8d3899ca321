package tools

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// timeit reads Python's timeit, and IPython's %timeit.
func timeit() tool {
	return tool{"timeit", []string{"per loop"}, lineTool{
		spread:   standardDeviation,
		distinct: true,
		rules: []*rule{
			result(`{n} loops?, best of \d+: {value} {unit} per loop`, duration("time per loop", "")),
			result(`{value} {unit} {±} {spread} {spread unit} per loop \(mean {±} std\. dev\. of {runs} runs?, {n} loops? each\)`,
				duration("time per loop", "")),
		},
	}.read}
}

// ipythonTime reads IPython's %time.
func ipythonTime() tool {
	return tool{"%time", []string{"Wall time: "}, lineTool{
		rules: []*rule{
			setting(`CPU times: (?:user .+, sys: .+, )?total: .+`),
			result(`Wall time: {value} {unit}`, duration("wall time", "")),
		},
	}.read}
}

func pyperf() tool {
	return tool{"pyperf", []string{"+- std dev: "}, lineTool{
		spread: standardDeviation,
		open:   []string{benchmarkAxis},
		rules: []*rule{
			result(`(?:(?P<benchmark>.+): )?(?:Mean|Median) \+- std dev: {value} {unit} \+- {spread} {spread unit}`, duration("time", "")),
			noise(`\.{2,}`, `WARNING: the benchmark result may be unstable`, `\* (?:the (?:standard|m\w+imum|shortest)|Not enough samples) .*`,
				`Try to rerun the benchmark .*`, `Run '.* system tune' command .*`, `Use (?:pyperf stats|--quiet option).*`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				for j := range records[i].figures {
					f := &records[i].figures[j]
					f.metric = pyperfMetric(f.metric.Unit)
				}
			}
		},
	}.read}
}

// pyperfMetric is a time, but for --track-memory.
func pyperfMetric(unit string) found.Metric {
	if strings.HasSuffix(unit, "B") || strings.HasPrefix(unit, "byte") {
		return footprint("memory", unit)
	}
	return duration("time", unit)
}

const pyperfSide = `(?:\[(.+?)\] )?{value} {unit}(?: \+- {spread} {spread unit})?`

var (
	pyperfPair = whole(`(?:- )?(?:(.+?): )??(?:(?:Mean|Median) \+- std dev: )?` + pyperfSide + ` -> ` + pyperfSide +
		`: (?:{n}x (?:faster|slower)|no change)(?: \({n}%\))?`)
	pyperfRemark = whole(`(?:Faster|Slower|Same speed) \(\d+\):`, `Significant \(t={n}\)`, `Not significant!`, `\({n}%\)`,
		`Geometric mean: .*`, `Benchmark hidden because not significant .*`, `Ignored benchmarks \(\d+\) .*`)
)

// pyperfComparison reads the lines of pyperf compare_to.
func pyperfComparison() tool {
	return tool{"pyperf compare_to", []string{"s -> ", "sec -> ", "B -> "}, func(p *view, at int) []found.Block {
		var block found.Block
		lastBase := ""
		for i := at; ; i = p.below(block.Last) {
			pair, last := p.joined(i, pyperfPair)
			// Without a spread or a file's name it may be anybody's arrow.
			if pair == nil || pair[2] == "" && pair[5] == "" {
				break
			}
			if i == at {
				block.First = p.climb(at, pyperfRemark)
			}
			// With three files or more, each line repeats the baseline.
			if base := strings.Join(pair[1:7], " "); base != lastBase {
				block.Observations = append(block.Observations, pyperfObservation(pair[1], pair[2:7], "before", p.number(i)))
				lastBase = base
			}
			block.Observations = append(block.Observations, pyperfObservation(pair[1], pair[7:], "after", p.number(i)))
			block.Last = p.descend(last, pyperfRemark)
		}
		return filled(block)
	}}
}

// pyperfObservation reads the groups of one pyperfSide.
func pyperfObservation(name string, groups []string, label string, line int) found.Observation {
	if groups[0] != "" {
		label = groups[0]
	}
	f := newFigure(pyperfMetric(groups[2]), groups[1], cells.Style{}, line)
	if groups[3] != "" {
		f.describe("spread", groups[3], cells.Style{})
		f.describe("spreadUnit", groups[4], cells.Style{})
	}
	facets := []found.Facet{column(label)}
	if name != "" {
		facets = slices.Insert(facets, 0, benchmark(name, found.Workload))
	}
	return f.summary(facets, 0, standardDeviation)
}

var (
	pyperfCell    = whole(`{value} {unit}(?:: (?:{n}x (?:faster|slower)|no change)(?: \({n}%\))?)?`)
	pyperfVerdict = part(`\| ?{n} \w+: {n}x (?:faster|slower)`)
)

// pyperfTable reads pyperf compare_to --table, in either of its formats.
func pyperfTable() tool {
	return tool{"pyperf compare_to", []string{"0x faster", "0x slower"}, func(p *view, at int) []found.Block {
		if !pyperfVerdict.matches(p.text(at)) {
			return nil
		}
		top := at
		for strings.HasPrefix(p.text(top-1), "|") || pipeRule.matches(p.text(top-1)) {
			if top--; at-top > commandReach {
				return nil
			}
		}
		block := found.Block{First: top}
		if pipeRule.matches(p.text(top)) {
			top++
		}
		header := pipeCells(p.text(top))
		if len(header) < 3 || header[0] != "Benchmark" {
			return nil
		}
		sides := columns(header[1:], len(header)-1)
		for i := top + 1; strings.HasPrefix(p.text(i), "|") || pipeRule.matches(p.text(i)); i++ {
			block.Last = i
			row := pipeCells(p.text(i))
			for j := 1; j < len(row) && len(row) == len(header); j++ {
				if cell := pyperfCell.groups(row[j]); cell != nil {
					f := newFigure(pyperfMetric(cell[2]), cell[1], cells.Style{}, p.number(i))
					facets := []found.Facet{benchmark(row[0], found.Workload), sides[j-1]}
					block.Observations = append(block.Observations, f.summary(facets, 0, standardDeviation))
				}
			}
		}
		block.Last = p.descend(block.Last, pyperfRemark)
		return filled(block)
	}}
}

// pyperfJSON reads the values of each worker process, and not its warm-ups.
func pyperfJSON(document []byte, line int) ([]found.Observation, error) {
	type metadata struct{ Name, Unit string }
	var export struct {
		Metadata   metadata
		Benchmarks []struct {
			Metadata metadata
			Runs     []struct{ Values []float64 }
		}
	}
	if err := json.Unmarshal(document, &export); err != nil {
		return nil, err
	}
	var observations []found.Observation
	for _, b := range export.Benchmarks {
		workers := make([][]bench.Run, len(b.Runs))
		for i, worker := range b.Runs {
			for _, value := range worker.Values {
				workers[i] = append(workers[i], bench.Run{Value: value, Line: line})
			}
		}
		runs := iterationsOf(workers)
		if len(runs) == 0 {
			continue
		}
		metric := found.Metric{Name: "value"}
		switch cmp.Or(b.Metadata.Unit, export.Metadata.Unit, "second") {
		case "second":
			metric = pyperfMetric("s")
		case "byte":
			metric = pyperfMetric("B")
		}
		name := benchmark(cmp.Or(b.Metadata.Name, export.Metadata.Name), found.Open)
		observations = append(observations, found.Observation{Facets: []found.Facet{name}, Metric: metric, Runs: runs})
	}
	return observations, nil
}
