package tools

import (
	"encoding/json"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

var operations = rate("ops/sec", "ops/s")

// tabled95 is half the width of a 95% interval from a table of Student's
// distribution, which has the normal one past its last degree of freedom.
func tabled95(last int) spreadMeaning {
	return func(spread float64, n int) (float64, bool) {
		if n < 2 || n-1 > last {
			return normal95(spread, n)
		}
		return standardError(spread/distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)}.Quantile(0.975), n)
	}
}

func benchmarkJS() tool {
	return tool{"Benchmark.js", []string{" sampled)", "ops/sec ±"}, lineTool{
		spread: tabled95(30),
		caveat: &OneProcessNote,
		open:   []string{benchmarkAxis},
		rules: []*rule{
			result(`(?P<benchmark>.+) x {value} ops/sec {±} ?{percent} \({runs} runs? sampled\)`, operations),
			noise(`(?:Fastest|Slowest) is .*`),
		},
	}.read}
}

var (
	vitestHeader = whole(`name hz min max mean p75 p99 p995 p999 rme samples`)
	vitestSuite  = whole(`[✓√❯×] (.+?)(?: \(\d+\))?(?: \d+ms)?`)
	vitestRow    = whole(`(?:[·✓√] )?(.+) {value}(?: {n}){7} {±}{percent} (\d{1,9})(?: fastest| slowest|( \[{n}x\].*)|( \(baseline\)))?`)
	vitestBanner = whole(`(?:RUN|DEV) v\d.*`, `Benchmarking is an experimental feature\.`, `Breaking changes might not follow SemVer.*`)
	vitestFooter = whole(`BENCH Summary`, `.+ - \S+\.[cm]?[jt]sx?(?: > .+)?`, `{n}x (?:faster|slower) than .+`, `Benchmark report written to .*`)
	vitestMargin = tabled95(120)
)

func vitest() tool {
	return tool{"vitest", []string{"p000 "}, func(p *view, at int) []found.Block {
		if !vitestHeader.matches(p.text(at)) {
			return nil
		}
		if vitestSuite.matches(p.text(p.above(at))) {
			at = p.above(at)
		}
		block := found.Block{First: p.climb(at, vitestBanner), Notes: []bench.Note{OneProcessNote}}
		suite := ""
		for i := at; i >= 0; i = p.below(i) {
			if row := vitestRow.groups(p.text(i)); row != nil {
				block.Observations = addVitestRow(block.Observations, suite, row, p.number(i))
			} else if title := vitestSuite.groups(p.text(i)); title != nil && vitestHeader.matches(p.text(p.below(i))) {
				suite = title[1]
			} else if !vitestHeader.matches(p.text(i)) {
				break
			}
			block.Last = i
		}
		block.Last = p.descend(block.Last, vitestFooter)
		return filled(block)
	}}
}

// addVitestRow puts a baseline of --compare before the row that it was printed under.
func addVitestRow(observations []found.Observation, suite string, row []string, line int) []found.Observation {
	f := newFigure(operations, row[2], cells.Style{}, line)
	f.describe("percent", row[3], cells.Style{})
	count, _ := strconv.Atoi(row[4])
	facets, at := vitestFacets(suite, row[1]), len(observations)
	switch {
	case row[5] != "":
		facets = append(facets, column("current"))
	case row[6] != "":
		facets, at = append(facets, column("baseline")), max(at-1, 0)
	}
	return slices.Insert(observations, at, f.summary(facets, count, vitestMargin))
}

func vitestFacets(suite, name string) []found.Facet {
	if suite == "" {
		return []found.Facet{benchmark(name, found.Open)}
	}
	return []found.Facet{workload("suite", suite), benchmark(name, found.Open)}
}

func vitestJSON(document []byte, line int) ([]found.Observation, error) {
	var export struct {
		Files []struct {
			Groups []struct {
				FullName   string
				Benchmarks []struct {
					Name         string
					Hz, Mean, SD float64
					SampleCount  int
				}
			}
		}
	}
	if err := json.Unmarshal(document, &export); err != nil {
		return nil, err
	}
	var observations []found.Observation
	for _, file := range export.Files {
		for _, group := range file.Groups {
			for _, b := range group.Benchmarks {
				// One that threw has no figures.
				if b.Mean > 0 {
					f := figure{metric: operations, value: b.Hz, spread: new(b.Hz * b.SD / b.Mean), line: line}
					observations = append(observations, f.summary(vitestFacets(group.FullName, b.Name), b.SampleCount, standardDeviation))
				}
			}
		}
	}
	return observations, nil
}
