package tools

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

const catchTime = `{value} ([num]?s|m)`

var (
	catchHeader = whole(`benchmark name samples iterations (?:estimated|est run time|(mean))`)
	catchLegend = whole(`mean low mean high mean`, `std dev low std dev high std dev`, `-{20,}`)
	catchCounts = whole(`(?:(.*) )?(\d{1,9}) \d+ ` + catchTime)
	// catchEstimate is a mean or an sd, with the ends of its interval.
	catchEstimate = whole(`(?:(.*) )?` + catchTime + `(?: {n} (?:[num]?s|m)){2}`)
	catchRule     = whole(`-{20,}`)
	catchDots     = whole(`\.{20,}`)
	catchBanner   = whole(`~{20,}`, `.+ is a Catch2? v\S+ host application\.`, `Run with -\? for options`, `Randomness seeded to: \d+`, `Filters: .*`)
	catchFooter   = whole(`={20,}`, `All tests passed \(.*`, `(?:test cases|assertions): .*`)
	catchFailure  = part(`Benchmark failed \(`)
)

// catch2 reads the console reporter, which prints a table for each test case or section.
func catch2() tool {
	return tool{"Catch2", []string{"benchmark name"}, func(p *view, at int) []found.Block {
		var block found.Block
		for first := true; catchHeader.matches(p.text(at)); first = false {
			title, top := catchTitle(p, at)
			if first {
				block.First = p.climb(top, catchBanner)
			} else if top != p.below(block.Last) {
				break
			}
			readCatchTable(p, at, title, &block)
			at = p.below(block.Last)
			for range mostCatchTitleLines {
				if at >= 0 && !catchHeader.matches(p.text(at)) {
					at = p.below(at)
				}
			}
		}
		block.Last = p.descend(block.Last, catchFooter)
		if slices.ContainsFunc(block.Observations, func(o found.Observation) bool { return o.Summary != nil }) {
			block.Notes = append(block.Notes, OneProcessNote)
		}
		return filled(block)
	}}
}

const mostCatchTitleLines = 12

// catchTitle reads the test case and its sections, which stand between two rules above their place in the source.
func catchTitle(p *view, header int) (title string, top int) {
	i := header - 1
	for p.has(i) && p.text(i) == "" && header-i <= longestGap {
		i--
	}
	if !catchDots.matches(p.text(i)) || !catchRule.matches(p.text(i-2)) {
		return "", header
	}
	for i -= 3; p.text(i) != "" && header-i < mostCatchTitleLines; i-- {
		if catchRule.matches(p.text(i)) {
			return strings.TrimSpace(title), i
		}
		title = p.text(i) + " " + title
	}
	return "", header
}

func readCatchTable(p *view, header int, title string, block *found.Block) {
	analysed := catchHeader.groups(p.text(header))[1] == ""
	block.Last = p.descend(header, catchLegend)
	name := ""
	// The start of a long name has lines of its own.
	for i := p.below(block.Last); i >= 0 && i-block.Last <= mostWraps+longestGap && !catchRule.matches(p.text(i)); i = p.below(i) {
		counts := catchCounts.groups(p.text(i))
		if counts == nil {
			if name += " " + p.text(i); catchFailure.matches(p.text(i)) {
				name, block.Last = "", i
				block.Notes = append(block.Notes, failedBenchmarkNote(p.text(i), p.number(i)))
			} else if p.text(i+1) == "" {
				return
			}
			continue
		}
		name += " " + counts[1]
		f := catchFigure(counts, 3, p.number(i))
		if analysed {
			mean, deviation := catchEstimate.groups(p.text(i+1)), catchEstimate.groups(p.text(i+2))
			if mean == nil || deviation == nil {
				name, block.Last = "", i
				continue
			}
			name += " " + mean[1] + " " + deviation[1]
			f = catchFigure(mean, 2, p.number(i+1))
			f.describe("spread", deviation[2], cells.Style{})
			f.describe("spreadUnit", catchUnit(deviation[3]), cells.Style{})
			i += 2
		}
		facets := []found.Facet{benchmark(squeeze(name), found.Open)}
		if title != "" {
			facets = []found.Facet{workload("test case", title), facets[0]}
		}
		o := f.run(facets)
		if analysed {
			samples, _ := strconv.Atoi(counts[2])
			o = f.summary(facets, samples, standardDeviation)
		}
		name, block.Last, block.Observations = "", i, append(block.Observations, o)
	}
}

func catchFigure(groups []string, at, line int) figure {
	return newFigure(duration("time", catchUnit(groups[at+1])), groups[at], cells.Style{}, line)
}

func catchUnit(unit string) string {
	if unit == "m" {
		return "min"
	}
	return unit
}
