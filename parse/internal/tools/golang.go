package tools

import (
	"fmt"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

var goFailure = part(`--- FAIL: (Benchmark\S*)`)

// goReader reads the Go benchmark format: results, configuration lines and unit metadata.
// Package benchfmt, which the tests hold it to, would lose pasted lines, the figures of a
// benchmark that prints, and the count of printed digits.
type goReader struct {
	view    *view
	block   found.Block
	config  goConfiguration
	units   goUnits
	chatter goChatter
	// byKey finds the observation that a run is added to; origins has an entry for each.
	byKey   map[goKey]int
	origins []goOrigin
}

type goKey struct{ config, name, unit string }

// goOrigin is the full name of a result and the configuration in force at it.
type goOrigin struct {
	name   string
	config []found.Facet
}

func goTest() tool {
	return tool{"go test", []string{"Benchmark"}, func(p *view, at int) []found.Block {
		label, fields, _ := goResult(p, at)
		if fields == nil && goPrintedUpTo(p, at) < 0 {
			return nil
		}
		g := goReader{view: p, units: goUnits{}, byKey: map[goKey]int{}}
		g.block = found.Block{First: at, Last: at, Caption: label}
		top := g.readBanner(at)
		for i := at; i >= 0 && (g.readLine(i) || g.skipChatter(i)); {
			i = p.below(g.block.Last)
		}
		g.nameResults()
		if g.applyConfiguration() {
			g.block.First = top
		}
		g.units.apply(&g.block)
		return []found.Block{g.block}
	}}
}

// readBanner takes in the lines above the first result, and returns the topmost.
// A key that go test does not print may be a person's label, so the block does not yet cover it.
func (g *goReader) readBanner(at int) int {
	p, top, sure := g.view, at, true
	for i := p.above(at); i >= 0; i = p.above(i) {
		if above := p.above(p.climb(i, goComment)); goComment.matches(p.text(i)) && isOwnGoKey(p.text(above)) {
			i = above
		}
		text := p.text(i)
		known := goBanner.matches(text) || isGoNoise(p, i)
		if !known && !goConfig.matches(text) {
			break
		}
		if top, sure = i, sure && known; sure || goBanner.matches(text) {
			g.block.First = i
		}
		if strings.HasPrefix(text, "goos: ") {
			i = goPrelude(p, i)
			top, g.block.First = i, i
		}
	}
	// A heading may stand between the metadata and the results.
	for i := p.floor; i < top; i++ {
		if strings.Contains(p.lines[i].Text, "Unit") {
			g.units.read(p.text(i))
		}
	}
	g.chatter = newGoChatter(p, top, at)
	for i := top; i < at; i++ {
		g.readRemark(i, true)
	}
	if !g.chatter.running && g.config.setting(goPackage) == "" {
		g.config.change(goPackage, goPackageAbove(p, top))
	}
	return top
}

func (g *goReader) readLine(i int) bool {
	label, fields, last := goResult(g.view, i)
	if fields == nil {
		if end := goPrintedUpTo(g.view, i); end >= 0 {
			return g.skipPrinted(i, end)
		}
	}
	switch {
	case fields != nil && label == g.block.Caption:
		g.addResult(fields, g.view.number(i))
	case fields == nil && g.readRemark(i, false):
		last = i
	default:
		return false
	}
	g.block.Last = last
	return true
}

// readRemark reads a line that is no result. Outside a banner, a new key may be a person's label and is refused.
func (g *goReader) readRemark(i int, inBanner bool) bool {
	text := g.view.text(i)
	if failure := goFailure.groups(text); failure != nil {
		g.noteFailure(fmt.Sprintf("%s failed on line %d.", failure[1], g.view.number(i)))
	} else if goPanic.matches(text) && !g.chatter.panicked {
		g.chatter.panicked = true
		g.noteFailure(fmt.Sprintf("The benchmarks crashed on line %d, so some may lack runs.", g.view.number(i)))
	}
	g.chatter.follow(text)
	if isGoNoise(g.view, i) || g.units.read(text) {
		return true
	}
	name, value, ok := g.config.pair(text)
	return ok && (inBanner && !g.chatter.inPrelude || g.config.knows(name)) && g.config.change(name, value)
}

func (g *goReader) noteFailure(text string) {
	g.block.Notes = append(g.block.Notes, bench.Note{Kind: notekind.FailedBenchmark, Text: text})
}

func (g *goReader) addResult(fields []string, line int) {
	name := fields[0]
	g.chatter.sawResult(g.config.benchmarkKey(name))
	for i := 2; i < len(fields); i += 2 {
		number, ok := cells.ParseNumber(fields[i], cells.Style{})
		if !ok {
			continue
		}
		key := goKey{g.config.key, name, fields[i+1]}
		at, ok := g.byKey[key]
		if !ok {
			at = len(g.block.Observations)
			g.byKey[key] = at
			metric := goMetric(key.unit)
			metric.Secondary = i > 2
			g.block.Observations = append(g.block.Observations, found.Observation{Metric: metric, Step: number.Step})
			g.origins = append(g.origins, goOrigin{name, g.config.settings})
		}
		o := &g.block.Observations[at]
		o.Runs, o.Step = append(o.Runs, bench.Run{Value: number.Value, Line: line}), min(o.Step, number.Step)
	}
}

// nameResults shortens the names, unless that would make one of BenchmarkA and Benchmark_A.
// Beside BenchmarkA-4, BenchmarkA is said to have run on one processor.
func (g *goReader) nameResults() {
	firstOf, clashes, hasProcs := map[string]string{}, map[string]bool{}, map[string]bool{}
	for _, origin := range g.origins {
		if name, procs := cutGoProcs(origin.name); procs != "" {
			hasProcs[name] = true
		}
		function := goFunction(origin.name)
		short := shortGoFunction(function)
		if firstOf[short] == "" {
			firstOf[short] = function
		}
		clashes[short] = clashes[short] || firstOf[short] != function
	}
	for i, origin := range g.origins {
		facets := goName(origin.name)
		if clashes[facets[0].Value] {
			facets[0].Value = goFunction(origin.name)
		}
		if _, procs := cutGoProcs(origin.name); procs == "" && hasProcs[origin.name] {
			facets = append(facets, workload("gomaxprocs", "1"))
		}
		g.block.Observations[i].Facets = facets
	}
}
