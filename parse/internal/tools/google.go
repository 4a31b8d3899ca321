package tools

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// googleRow is one result of Google Benchmark, from any of its formats.
type googleRow struct {
	// name ends in "_mean" or the like for an aggregate.
	name string
	// iterations is the number of repetitions for an aggregate.
	iterations int
	unit       string
	wall, cpu  cells.Number
	// failure is the message of a benchmark that reported an error.
	failure string
	line    int
	// instance is the export's own number for the benchmark, and isRepetition its word that the row is no aggregate.
	instance     string
	isRepetition bool
	// table counts the headers above the row, and namesake the earlier benchmarks of its name in that table.
	table, namesake int
	statistic       string
}

const mostRepetitions = 200

var googleAggregate = whole(`(.+)_(mean|median|stddev|cv|min|max|BigO|RMS)`)

// googleObservations takes the repetitions as runs. A benchmark of which only
// the aggregates are given becomes a summary.
func googleObservations(rows []googleRow) []found.Observation {
	markAggregates(rows)
	for first, i := 0, 1; i <= len(rows); i++ {
		if i == len(rows) || rows[i].table != rows[first].table {
			numberNamesakes(rows[first:i])
			first = i
		}
	}
	type key struct {
		benchmark, statistic string
		namesake             int
	}
	has, deviations := map[key]bool{}, map[key]googleRow{}
	for _, row := range rows {
		has[key{row.benchmark(), row.statistic, row.namesake}] = true
	}
	var observations []found.Observation
	// Backwards, so that a mean meets the deviation printed below it.
	for _, row := range slices.Backward(rows) {
		switch own := (key{row.benchmark(), "", row.namesake}); {
		case !row.isAggregate():
			observations = append(observations, row.runs()...)
		case has[own]:
		case row.statistic == "stddev":
			deviations[own] = row
		case row.statistic == "mean":
			observations = append(observations, row.summaries(deviations[own])...)
			delete(deviations, own)
		case row.statistic == "median" && !has[key{own.benchmark, "mean", own.namesake}]:
			observations = append(observations, row.summaries(googleRow{})...)
		}
	}
	slices.Reverse(observations)
	return observations
}

// figures gives the side metric first, as the rows are walked backwards.
func (r *googleRow) figures() []figure {
	return []figure{
		{metric: side(duration("CPU", r.unit)), value: r.cpu.Value, step: r.cpu.Step, line: r.line},
		{metric: duration("Time", r.unit), value: r.wall.Value, step: r.wall.Step, line: r.line},
	}
}

func (r *googleRow) runs() []found.Observation {
	var observations []found.Observation
	for _, f := range r.figures() {
		o := f.run(r.facets())
		if r.failure != "" {
			o.Runs[0] = bench.Run{Value: math.NaN(), Line: r.line, Note: r.failure, Status: bench.Failed}
		}
		observations = append(observations, o)
	}
	return observations
}

func (r *googleRow) summaries(deviation googleRow) []found.Observation {
	var observations []found.Observation
	for i, f := range r.figures() {
		if deviation.name != "" {
			f.spread = &deviation.figures()[i].value
		}
		observations = append(observations, f.summary(r.facets(), r.repetitions(), standardDeviation))
	}
	return observations
}

// repetitions gives the count behind an aggregate, or 0. Old versions print the iterations of one repetition in its place.
func (r *googleRow) repetitions() int {
	const mostLikely = 1000
	if repeats := googleRepeats.groups(r.name); repeats != nil {
		n, _ := strconv.Atoi(repeats[1])
		return n
	}
	if r.iterations > mostLikely {
		return 0
	}
	return r.iterations
}

var googleRepeats = part(`/repeats:(\d{1,9})`)

// facets parts a benchmark from its arguments: two benchmarks are compared at the same arguments.
func (r *googleRow) facets() []found.Facet {
	family, arguments, ok := strings.Cut(r.benchmark(), "/")
	// A fixture's name comes first, and then the benchmark's own.
	if next, rest, _ := strings.Cut(arguments, "/"); next != "" && !googleArgument.matches(next) {
		family, arguments, ok = family+"/"+next, rest, rest != ""
	}
	facets := []found.Facet{benchmark(namesake(family, r.namesake+1), found.Open)}
	if ok {
		facets = append(facets, found.Facet{Axis: "arguments", Value: arguments, Role: found.Workload})
	}
	return facets
}

const googleProgram = `Running (\S*[/\\]\S*[^\s:])`

var (
	googleRunning  = whole(googleProgram)
	googleMachine  = whole(`Run on \((\d+) X .*\)`)
	googleArgument = whole(`(?:\w+:)?{n}[kMG]?`, `\w+_time`)
	googleLine     = whole(`(\S.*?) {value} ([num]?s) {value} [num]?s (\d+)(?: .*)?`)
	googleError    = whole(`(\S.*?) ERROR OCCURRED: '(.*)'`)
	googleHeader   = whole(`Benchmark Time CPU Iterations.*`)
	googleNoise    = whole(`-{10,}`, `Benchmark Time CPU Iterations.*`, `\d{4}-\d\d-\d\d[T ][\d:+-]+`, googleProgram, `Run on \(.*\)`,
		`CPU Caches:`, `L\d \w+:? \d+ ?K.*`, `Load Average: .*`, `\*\*\*WARNING\*\*\* .*`, `\S.*_(?:cv|BigO|RMS) {n} .*`, `\S.* SKIPPED: .*`,
		`(?:\S+=\S+ ?)+/s`)
	// googleSign tells a row from a person's table of two times and a count, where the header was trimmed.
	googleSign = part(`^BM_|^\S+_(?:mean|median) |_per_second=`)
)

func googleConsole() tool {
	return tool{"Google Benchmark", []string{"Iterations", "0 ns ", "0 us ", "0 ms "}, func(p *view, at int) []found.Block {
		text := p.text(at)
		if !googleHeader.matches(text) && (!googleSign.matches(text) || !googleLine.matches(text)) {
			return nil
		}
		block := found.Block{First: p.climb(at, googleNoise)}
		var programs []string
		rows := map[string][]googleRow{}
		program, table := "", 0
		for i := block.First; i >= 0; i = p.below(i) {
			text := p.text(i)
			row, last := readGoogleRow(p, i)
			if row.name != "" {
				i, row.table = last, table
				if rows[program] == nil {
					programs = append(programs, program)
				}
				rows[program] = append(rows[program], row)
			} else if running := googleRunning.groups(text); running != nil {
				program = running[1]
			} else if googleHeader.matches(text) {
				table++
			} else if machine := googleMachine.groups(text); machine != nil {
				block.Settings = append(block.Settings, stated("number of CPUs", machine[1])...)
			} else if !googleNoise.matches(text) && !p.isFragment(i) {
				break
			}
			block.Last = i
		}
		// The output of two programs, one below the other, needs no other label.
		for _, program := range programs {
			for _, o := range googleObservations(rows[program]) {
				if len(programs) > 1 {
					o.Facets = append(o.Facets, found.Facet{Axis: "program", Name: "program", Value: program, Role: found.Variant})
				}
				block.Observations = append(block.Observations, o)
			}
		}
		return []found.Block{block}
	}}
}

// readGoogleRow gives a row with no name for any other line.
func readGoogleRow(p *view, i int) (googleRow, int) {
	line := p.number(i)
	if failure := googleError.groups(p.text(i)); failure != nil {
		return googleRow{name: failure[1], unit: "ns", failure: "error: " + failure[2], line: line}, i
	}
	row, last := p.joined(i, googleLine)
	if row == nil {
		return googleRow{}, i
	}
	wall, _ := cells.ParseNumber(row[2], cells.Style{})
	cpu, _ := cells.ParseNumber(row[4], cells.Style{})
	iterations, _ := strconv.Atoi(row[5])
	return googleRow{name: row[1], iterations: iterations, unit: row[3], wall: wall, cpu: cpu, line: line}, last
}

var (
	googleComparisonHeader = whole(`Benchmark Time CPU Time Old Time New CPU Old CPU New`)
	googleComparisonRow    = whole(`(\S.*?) [-+]{n} [-+]{n} (\d+) (\d+) (\d+) (\d+)`)
	googleComparisonNoise  = whole(`-{10,}`, `Comparing .+ to .+`, `\S.*_pvalue {n} .*`, `OVERALL_GEOMEAN .*`)
)

// googleComparison reads the table of its compare.py, which names no unit.
func googleComparison() tool {
	return tool{"Google Benchmark compare.py", []string{"Time Old"}, func(p *view, at int) []found.Block {
		header, last := p.joined(at, googleComparisonHeader)
		if header == nil {
			return nil
		}
		block := found.Block{First: p.climb(at, googleComparisonNoise), Last: last}
		var sides [2][]googleRow
		for i := last + 1; ; i++ {
			if !googleComparisonNoise.matches(p.text(i)) {
				row, last := p.joined(i, googleComparisonRow)
				if row == nil && p.isFragment(i) {
					continue
				}
				if row == nil {
					break
				}
				for j := range sides {
					wall, _ := cells.ParseNumber(row[2+j], cells.Style{})
					cpu, _ := cells.ParseNumber(row[4+j], cells.Style{})
					sides[j] = append(sides[j], googleRow{name: row[1], wall: wall, cpu: cpu, line: p.number(i)})
				}
				i = last
			}
			block.Last = i
		}
		for j, label := range []string{"old", "new"} {
			for _, o := range googleObservations(sides[j]) {
				o.Facets = append(o.Facets, column(label))
				block.Observations = append(block.Observations, o)
			}
		}
		return filled(block)
	}}
}
