package tools

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	pytestHeader = whole(`Name \(time in (\w+)\) (.+)`)
	pytestRatio  = part(` \((?:>?{n}|inf)\)| \(\w*ops/s\)`)
	pytestBanner = whole(`-{3,} benchmark(?: '(.*)')?: \d+ tests -{3,}`)
	pytestLegend = whole(`-{5,}`, `Legend:`, `(?:Outliers|OPS): .*`)
	pytestSaved  = whole(`(.+) \((NOW|\d{4}_\S*)\)`)
)

func pytestBenchmark() tool {
	return tool{"pytest-benchmark", []string{"Name (time in "}, func(p *view, at int) []found.Block {
		words, last := pytestWords(p, at, math.MaxInt)
		header := pytestHeader.groups(strings.Join(words, " "))
		if header == nil {
			return nil
		}
		names := strings.Fields(header[2])
		center := slices.Index(names, "Mean")
		if center < 0 {
			center = slices.Index(names, "Median")
		}
		if center < 0 {
			return nil
		}
		block := found.Block{First: p.climb(at, pytestBanner)}
		for i := p.descend(last, dashRule) + 1; ; i = last + 1 {
			var fields []string
			fields, last = pytestWords(p, i, len(names)+1)
			start := len(fields) - len(names)
			if start < 1 || !vocab.HasDigit(fields[start]) || vocab.HasLetter(fields[start+center]) {
				break
			}
			f := newFigure(duration("time", header[1]), fields[start+center], cells.Style{}, p.number(i))
			if j := slices.Index(names, "StdDev"); j >= 0 && names[center] == "Mean" {
				f.describe("spread", fields[start+j], cells.Style{})
			}
			rounds := 0
			if j := slices.Index(names, "Rounds"); j >= 0 {
				rounds, _ = strconv.Atoi(fields[start+j])
			}
			block.Observations = append(block.Observations, f.summary(pytestFacets(strings.Join(fields[:start], " ")), max(rounds, 0), standardDeviation))
			block.Last = p.descend(last, pytestLegend)
		}
		// The rows are sorted by speed, but a saved run is the baseline of the current one.
		slices.SortStableFunc(block.Observations, func(a, b found.Observation) int { return strings.Compare(savedRun(a), savedRun(b)) })
		return filled(block)
	}}
}

// pytestWords splits a line, without its ratios. The table is so wide that a mailer
// wraps it, so the lines below are added until a rule or the wanted number of words.
func pytestWords(p *view, i, wanted int) (words []string, last int) {
	text := p.text(i)
	for last = i; ; last++ {
		words = strings.Fields(pytestRatio.regexp().ReplaceAllString(text, ""))
		next := p.text(last + 1)
		if len(words) >= wanted || text == "" || next == "" || last-i == mostWraps || dashRule.matches(next) ||
			last == i && len(p.raw(i)) > widestWrap || wanted == math.MaxInt && vocab.HasDigit(next) {
			return words, last
		}
		text += " " + next
	}
}

func pytestFacets(name string) []found.Facet {
	if saved := pytestSaved.groups(name); saved != nil {
		return []found.Facet{benchmark(saved[1], found.Workload), column(saved[2])}
	}
	return []found.Facet{benchmark(name, found.Open)}
}

func savedRun(o found.Observation) string {
	if len(o.Facets) < 2 {
		return ""
	}
	return o.Facets[1].Value
}

func pytestJSON(document []byte, line int) ([]found.Observation, error) {
	var export struct {
		Benchmarks []struct {
			Name, Fullname string
			Stats          struct {
				Mean   float64
				Stddev *float64
				Rounds int
				Data   []float64
			}
		}
	}
	if err := json.Unmarshal(document, &export); err != nil {
		return nil, err
	}
	var observations []found.Observation
	for _, b := range export.Benchmarks {
		f := figure{metric: duration("time", "s"), value: b.Stats.Mean, spread: b.Stats.Stddev, line: line}
		facets := pytestFacets(b.Name)
		if module, ok := strings.CutSuffix(b.Fullname, "::"+b.Name); ok {
			facets = append(facets, workload(moduleAxis, module))
		}
		observations = append(observations, f.runsOr(b.Stats.Data, facets, max(b.Stats.Rounds, 0)))
	}
	return observations, nil
}

// pytestSummary reads the last line of a run in which no test failed.
func pytestSummary() tool {
	return tool{"pytest", []string{"0 passed"}, lineTool{
		rules: []*rule{
			result(`=+ \d+ passed(?:, \d+ (?:skipped|deselected|xfailed|warnings?))* in {value}s(?: \([\d:]+\))? =+`, duration("time", "s")),
		},
	}.read}
}
