package tools

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Results are often kept in a comment beside the benchmark.
const commentMark = `(?:(?:/{2,3}|\*|#) )?`

var (
	jmhHeader = whole(commentMark + `Benchmark((?: \(\S+\))*) Mode (?:Cnt|Samples) (?:Score|Mean) (?:Error|Score error|Mean error) Units`)
	jmhRow    = whole(commentMark + `(\S+)(.*?) (thrpt|avgt|sample|ss)(?: (\d{1,9}))? (?:(\d+[.,]\d+)|≈ \S+|NaN)(?: (?:{±} ?)?(?:{spread}|NaN))? ?([^\s\d]*[a-zA-Z#]\S*)(?: (.*))?`)
)

// jmhMetric gives the metric of a score. Of the profilers' scores, which have a
// name, only the memory allocated by an operation is kept.
func jmhMetric(mode, profiled, unit string) (found.Metric, bool) {
	switch {
	case strings.HasSuffix(profiled, "gc.alloc.rate.norm"):
		return side(footprint("gc.alloc.rate.norm", unit)), true
	case mode == "thrpt":
		return rate("throughput", unit), profiled == ""
	case mode == "avgt":
		return duration("average time", unit), profiled == ""
	case mode == "ss":
		return duration("single-shot time", unit), profiled == ""
	}
	return duration("sampled time", unit), profiled == ""
}

// parameter is the facet of a benchmark's parameter.
func parameter(name, value string) found.Facet {
	return found.Facet{Axis: "(" + name + ")", Name: name, Value: value, Role: found.Workload}
}

func jmh() tool {
	return tool{"JMH", []string{" Mode", "thrpt ", " avgt ", " ss ", " sample "}, func(p *view, at int) []found.Block {
		block := found.Block{First: at}
		if header, last := p.joined(at, jmhHeader); header != nil {
			p.jmhParameters = strings.Fields(strings.NewReplacer("(", "", ")", "").Replace(header[1]))
			at = p.below(last)
		} else if row, _ := p.joined(at, jmhRow); row == nil || !strings.Contains(row[7], "/") {
			return nil
		}
		for i := at; i >= 0; i = p.below(block.Last) {
			row, last := p.joined(i, jmhRow)
			if row == nil {
				break
			}
			if block.Last = last; !strings.Contains(p.raw(i), row[5]) {
				i = last
			}
			noteJMHMode(&block, row[3])
			if o, ok := jmhObservation(row, p.jmhParameters, p.number(i)); ok {
				block.Observations = append(block.Observations, o)
			}
		}
		if block.Last < at || at < 0 {
			return nil
		}
		trials, settings := readJMHLog(p, block.First)
		block.Settings = settings
		for i, o := range block.Observations {
			if !o.Metric.Secondary {
				block.Observations[i] = withForks(o, trials)
			}
		}
		openRivals(block.Observations)
		return []found.Block{block}
	}}
}

// noteJMHMode keeps a block marked as samples while all its rows are in that mode, whose count is of the calls that were timed.
func noteJMHMode(block *found.Block, mode string) {
	block.Sampled = mode == "sample" && (block.Sampled || len(block.Observations) == 0)
}

// openRivals lets the methods of one class be compared, as that is what they are written for.
func openRivals(observations []found.Observation) {
	class := func(o found.Observation) string {
		name := o.Facets[0].Value
		return name[:max(strings.LastIndexByte(name, '.'), 0)]
	}
	if slices.ContainsFunc(observations, func(o found.Observation) bool { return class(o) != class(observations[0]) }) {
		return
	}
	for _, o := range observations {
		o.Facets[0].Role = found.Open
	}
}

func jmhObservation(row, parameters []string, line int) (found.Observation, bool) {
	name, profiled, _ := strings.Cut(row[1], ":")
	values := strings.Fields(row[2])
	facets := []found.Facet{benchmark(name, found.Workload)}
	// "before: Codec.encode" has a person's label where a name would be.
	if strings.HasSuffix(row[1], ":") && len(values) > 0 {
		facets = []found.Facet{benchmark(values[0], found.Workload), {Axis: "label", Value: name}}
		values = values[1:]
	}
	if side := strings.Trim(row[8], "()[]<- "); len(facets) == 1 && vocab.LeanOf(side).Strong() {
		facets = append(facets, found.Facet{Axis: "label", Value: side})
	}
	metric, ok := jmhMetric(row[3], profiled, row[7])
	if !ok || row[5] == "" {
		return found.Observation{}, false
	}
	if len(values) != len(parameters) && len(values) > 0 {
		parameters, values = []string{"parameters"}, []string{strings.Join(values, " ")}
	}
	for i, value := range values {
		if value != "N/A" {
			facets = append(facets, parameter(parameters[i], value))
		}
	}
	style := cells.Style{DecimalComma: true}
	f := newFigure(metric, row[5], style, line)
	if row[6] != "" {
		f.describe("spread", row[6], style)
	}
	count, _ := strconv.Atoi(row[4])
	return f.summary(facets, count, student999), true
}

// jmhLog covers what JMH prints above its table, which repeats the results.
func jmhLog() tool {
	return tool{"JMH", []string{"# Warmup", "# Fork: ", "# JMH ", "# Benchmark", "(00.0%) "}, lineTool{
		rules: []*rule{
			noise(`# (?:JMH (?:version: |\d)|(?:Warmup )?Fork: \d+ of|Warmup Iteration \d|Warmup: |Benchmark mode: ).*`).starting(),
			noise(`{n} {±}\(99\.9%\) {n} \S+ \[Average\]`).starting(),
			noise(`# (?:VM \w+|Blackhole mode|Measurement|Timeout|Threads|Benchmark|Parameters|Run progress|Run complete\. Total time): .*`,
				`Iteration \d+: .*`, `(?:Secondary r|R)esult(?: ".*")?:.*`, `{n} {±}\(99\.9%\) .*`, `{n} \S+/\S+`, `·?gc\.\S+: .*`,
				`\(min, avg, max\) = .*`, `CI \(99\.9%\): .*`,
				`(?:REMEMBER: The numbers|why the numbers are|experiments, perform baseline|the benchmarking environment is|Do not assume the numbers|`+
					`NOTE: Current JVM experimentally|extra caution when trusting|works, and factor in|different JVMs are already|modes can be very significant).*`),
		},
	}.read}
}

type jmhScore struct {
	Score     looseNumber
	ScoreUnit string
	// RawData holds the iterations of each fork. Sample mode has, for each, pairs of a time and its count instead.
	RawData          [][]looseNumber
	RawDataHistogram [][][][2]looseNumber
}

func (s jmhScore) forks(line int) [][]bench.Run {
	for _, histograms := range s.RawDataHistogram {
		var means []looseNumber
		for _, histogram := range histograms {
			var sum, count looseNumber
			for _, bin := range histogram {
				sum, count = sum+bin[0]*bin[1], count+bin[1]
			}
			means = append(means, sum/count)
		}
		s.RawData = append(s.RawData, means)
	}
	forks := make([][]bench.Run, len(s.RawData))
	for i, iterations := range s.RawData {
		for _, value := range iterations {
			if value.isFinite() {
				forks[i] = append(forks[i], bench.Run{Value: float64(value), Line: line})
			}
		}
	}
	return forks
}

// jmhIdentity names a benchmark by its class and method, as the console does, and then by all else that tells it apart.
func jmhIdentity(fullName string, threads int, parameters map[string]string) []found.Facet {
	path := strings.Split(fullName, ".")
	class := max(len(path)-2, 0)
	facets := []found.Facet{benchmark(strings.Join(path[class:], "."), found.Workload)}
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		facets = append(facets, parameter(name, parameters[name]))
	}
	if threads > 0 {
		facets = append(facets, workload("threads", strconv.Itoa(threads)))
	}
	if class > 0 {
		facets = append(facets, workload(packageAxis, strings.Join(path[:class], ".")))
	}
	return facets
}

// looseNumber is a number, or NaN where JMH writes that as a string.
type looseNumber float64

func (n *looseNumber) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseFloat(strings.Trim(string(text), `"`), 64)
	*n = looseNumber(value)
	return err
}

func (n looseNumber) isFinite() bool { return math.Abs(float64(n)) <= math.MaxFloat64 }

func jmhJSON(document []byte, line int) ([]found.Observation, error) {
	var export []struct {
		Benchmark, Mode  string
		Threads          int
		Params           map[string]string
		PrimaryMetric    jmhScore
		SecondaryMetrics map[string]jmhScore
	}
	if err := json.Unmarshal(document, &export); err != nil {
		return nil, err
	}
	var observations []found.Observation
	for _, b := range export {
		facets := jmhIdentity(b.Benchmark, b.Threads, b.Params)
		scores := map[string]jmhScore{"": b.PrimaryMetric}
		maps.Copy(scores, b.SecondaryMetrics)
		for _, name := range slices.Sorted(maps.Keys(scores)) {
			score := scores[name]
			metric, ok := jmhMetric(b.Mode, name, score.ScoreUnit)
			if !ok || !score.Score.isFinite() {
				continue
			}
			observations = append(observations, figure{metric: metric, value: float64(score.Score), line: line}.processesOr(score.forks(line), facets))
		}
	}
	openRivals(observations)
	return observations, nil
}
