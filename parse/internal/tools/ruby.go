package tools

import (
	"math"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

const (
	// ipsScales are the suffixes for thousands, millions and so on.
	ipsScales = "kMBTQ"
	ipsNumber = `{n}[` + ipsScales + `]?`
	ipsName   = `(?:# ?)?(?:(.*\S) )?`
)

var (
	iterations = rate("i/s", "i/s")
	ipsRanked  = whole(`(?:# ?)?(.+): {value} i/s(?: - .*)?`)
	ipsResult  = whole(ipsName + `{value}([` + ipsScales + `]?) \((?:{±}|_) ?{percent}\) i/s(?: \({n} \S+/i\))?(?: -(?: ` + ipsNumber + `(?: in(?: {n}s)?)?)?)?`)
	ipsVersion = part(`ruby (\d\S*) \([^)]*\)((?: \+\w+)*)`)
	ipsWarmUp  = whole(ipsName + ipsNumber + ` i/100ms`)
	ipsBanner  = whole(`(?:# ?)?(?:(?:Warming up|Calculating) -+|-{49}|j?ruby \d\S* \(.*\].*)`, `#`)
	ipsFooter  = whole(`(?:# ?)?(?:Comparison:|.*: {n} i/s(?: - .*)?|slower|faster|(?:` + ipsNumber + ` )?(?:in )?{n}s|with {n}% confidence)?`)
	// ipsInterval ends a report of "stats: :bootstrap", whose ± is no sd.
	ipsInterval = part(`with {n}% confidence$`)
	ipsWrapped  = whole(`(?:` + ipsNumber + ` )?(?:in )?\d+\.\d{6}s`)
)

// benchmarkIPS reads one report of Ruby's benchmark-ips.
func benchmarkIPS() tool {
	return tool{"benchmark-ips", []string{") i/s"}, func(p *view, at int) []found.Block {
		if !ipsResult.matches(p.text(at)) {
			return nil
		}
		block := found.Block{First: ipsTop(p, at)}
		if version := ipsVersion.groups(p.text(block.First)); version != nil {
			block.Settings = []found.Setting{{Name: "Ruby", Value: version[1] + version[2]}}
		}
		for i := at; ; i = block.Last + 1 {
			if ipsWrapped.matches(p.text(i)) {
				block.Last = i
				continue
			}
			if ipsIsName(p, i, ipsResult) {
				i++
			}
			row := ipsResult.groups(p.text(i))
			if row == nil {
				break
			}
			name := row[1]
			if ipsIsName(p, i-1, ipsResult) {
				name = strings.TrimPrefix(p.text(i-1), "# ")
			}
			block.Observations, block.Last = append(block.Observations, ipsObservation(name, row, p.number(i))), i
		}
		readIPSFooter(p, &block)
		return filled(block)
	}}
}

func readIPSFooter(p *view, block *found.Block) {
	var held []found.Observation
	i := block.Last + 1
	for block.Last = p.descend(block.Last, ipsFooter); i <= block.Last; i++ {
		if ipsInterval.matches(p.text(i)) {
			for j := range block.Observations {
				block.Observations[j].Summary.SD, block.Observations[j].Spread = nil, found.Unusable
			}
		}
		// With "save!" it also ranks the results of an earlier process.
		if ranked := ipsRanked.groups(p.text(i)); ranked != nil && !ipsReported(p, i, ranked[1]) {
			f := newFigure(iterations, ranked[2], cells.Style{}, p.number(i))
			held = append(held, f.summary([]found.Facet{benchmark(strings.TrimSuffix(ranked[1], ":"), found.Open)}, 0, standardDeviation))
		}
	}
	block.Observations = append(held, block.Observations...)
}

// ipsReported looks above a line for a result of that name, in this report or in another.
func ipsReported(p *view, line int, name string) bool {
	const reach = 300
	for i := line - 1; i >= max(line-reach, 0); i-- {
		if !strings.Contains(p.lines[i].Text, ") i/s") {
			continue
		}
		row := ipsResult.groups(squeeze(p.lines[i].Text))
		if row != nil && (row[1] == name || row[1] == "" && i > 0 && strings.HasSuffix(squeeze(p.lines[i-1].Text), name)) {
			return true
		}
	}
	return false
}

// ipsIsName detects a name that is too long for its column, and so stands above its figures.
func ipsIsName(p *view, i int, figures *pattern) bool {
	const widestName = 20
	below := figures.groups(p.text(i + 1))
	return below != nil && below[1] == "" && len(p.text(i)) > widestName && !figures.matches(p.text(i)) && !ipsBanner.matches(p.text(i))
}

func ipsTop(p *view, first int) int {
	if ipsIsName(p, first-1, ipsResult) {
		first--
	}
	for {
		above := p.above(first)
		if !ipsBanner.matches(p.text(above)) && !ipsWarmUp.matches(p.text(above)) && !ipsIsName(p, above, ipsWarmUp) {
			return first
		}
		first = above
	}
}

// rubyBenchmark reads Benchmark.bm and bmbm, whose rehearsal is a warm-up.
func rubyBenchmark() tool {
	const (
		seconds          = `(?P<value>\d+\.\d{6})`
		opening, closing = "rehearsal", "end of rehearsal"
	)
	return tool{"Ruby's Benchmark", []string{"0.000000 ("}, lineTool{
		open: []string{benchmarkAxis},
		rules: []*rule{
			result(`(?:(?P<benchmark>.+?):? )?`+seconds+` `+seconds+` \d+\.\d{6} \( ?`+seconds+`\)`,
				side(duration("user", "s")), side(duration("system", "s")), duration("real", "s")),
			noise(`-+ total: {n}sec`).tagged(closing),
			setting(`Rehearsal -+`).tagged(opening),
			noise(`user system total real`),
		},
		finish: func(_ *view, records []record) {
			rehearsing := false
			for i := range records {
				if rehearsing = rehearsing || records[i].saw(opening); rehearsing {
					records[i].figures, rehearsing = nil, !records[i].saw(closing)
				}
			}
		},
	}.read}
}

func ipsObservation(name string, row []string, line int) found.Observation {
	f := ipsRate(row[2], row[3], line)
	f.describe("percent", row[4], cells.Style{})
	var facets []found.Facet
	if name != "" {
		facets = append(facets, benchmark(strings.TrimSuffix(name, ":"), found.Open))
	}
	return f.summary(facets, 0, standardDeviation)
}

var (
	driverRow    = whole(`.+ ` + ipsNumber + ` i/s [-–—] ` + ipsNumber + ` times in(?: {n}s)+`)
	driverFooter = whole(`Comparison:`, `.+: {n} i/s(?: [-–—] .*)?`)
)

// benchmarkDriver reads the table of Ruby's benchmark-driver, which has a column for each build.
func benchmarkDriver() tool {
	return tool{"benchmark-driver", []string{" times in "}, func(p *view, at int) []found.Block {
		if !driverRow.matches(p.text(at)) {
			return nil
		}
		// There is a time for each build. A name may end in a number, so the rates alone do not tell how many there are.
		_, times, _ := strings.Cut(p.text(at), " times in ")
		count := len(strings.Fields(times))
		labels := headerLabels(p.raw(at-1), count)
		if labels == nil || count < 2 {
			return nil
		}
		block, builds := found.Block{First: p.climb(at-1, ipsBanner)}, columns(labels, count)
		for i := at; driverRow.matches(p.text(i)); i++ {
			rates, _, _ := strings.Cut(p.text(i), " i/s ")
			words := strings.Fields(rates)
			if len(words) <= count {
				break
			}
			name := benchmark(strings.Join(words[:len(words)-count], " "), found.Workload)
			for j, text := range words[len(words)-count:] {
				digits := strings.TrimRight(text, ipsScales)
				block.Observations = append(block.Observations, ipsRate(digits, text[len(digits):], p.number(i)).run([]found.Facet{name, builds[j]}))
			}
			block.Last = i
		}
		// The ranking below repeats the figures, under the name of each row.
		for i := p.below(block.Last); i >= 0 && (driverFooter.matches(p.text(i)) || isDriverRank(p.text(i+1)) && !strings.HasSuffix(p.text(i), ":")); i = p.below(i) {
			block.Last = i
		}
		return filled(block)
	}}
}

func isDriverRank(text string) bool {
	return strings.HasSuffix(text, " i/s") && driverFooter.matches(text)
}

func ipsRate(digits, suffix string, line int) figure {
	f := newFigure(iterations, digits, cells.Style{}, line)
	if suffix != "" {
		scale := math.Pow(1000, float64(1+strings.Index(ipsScales, suffix)))
		f.value, f.step = tidy(f.value*scale), f.step*scale
	}
	return f
}
