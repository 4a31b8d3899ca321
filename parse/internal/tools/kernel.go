package tools

import (
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

var (
	elapsed   = duration("time elapsed", "s")
	taskClock = side(duration("task-clock", "ms"))
)

const singleRunTag = "single run"

func perfStat() tool {
	const (
		// A counter's line may end in a derived figure, the spread, and the share of time that it ran.
		event = `(?::[a-zA-Z]+|/[a-z]*)?(?: \(msec\))?(?: #[^(]*)?(?: \( ?\+- ?{percent} ?\))?(?: [(\[] ?{n}% ?[)\]])?`
		// Any other counter is told from a label such as "4 threads" by its name or by what follows it.
		otherEvent = `(?:[a-zA-Z]\w*[-_:./][\w.:/=,-]*[\w/]|branch(?:es)?|faults|cs|migrations|slots|r[0-9a-f]{2,})`
		counter    = `\d[\d,.'’ \x{202f}]* (?:(?:msec|ns|Joules|MiB) )?`
	)
	instructions := side(found.Metric{Name: "instructions", Unit: "instructions", Quantity: bench.Count, Better: bench.Lower})
	return tool{"perf stat", []string{"time elapsed", "counter stats for", "task-clock"}, lineTool{
		spread:    standardError,
		localized: true,
		distinct:  true,
		open:      []string{"command"},
		rules: []*rule{
			result(`{value}(?: \+- {spread})? seconds time elapsed(?: \( ?\+- ?{percent} ?\))?`, elapsed),
			setting(`Performance counter stats for (?:\w+ id '\S+'|'system wide'|'(?P<command>.+)')(?: \({runs} runs\))?:`).starting(),
			detail(`{value} (?:msec )?(?:task|cpu)-clock`+event, taskClock),
			detail(`{count} (?:cpu-)?cycles`+event, side(duration("cycles", "cycles"))),
			detail(`{count} instructions`+event, instructions),
			detail(`{count} (?P<metric>`+otherEvent+`)`+event, side(found.Metric{Name: "counter"})),
			detail(`{value} \([-+]{n}\) #+`, elapsed).tagged(singleRunTag),
			noise(`{n} seconds (?:user|sys)`, `# (?:Table of individual measurements|Final result):`, `# {n} ?%? .*`,
				`<not (?:supported|counted)> .*`, `\( ?\+- ?{n}% ?\).*`, `\( ?{n}%\)`,
				counter+`[a-zA-Z][\w.:/=,-]* (?:#|\( ?\+-|\( ?{n}%).*`,
				counter+otherEvent),
		},
		finish: func(p *view, records []record) {
			for i := range records {
				dropDefaultCounters(&records[i])
			}
			preferSingleRuns(records)
			countFromCommand(p, records)
		},
	}.read}
}

// More counters than this were not picked by anybody.
const mostCounters = 6

// dropDefaultCounters keeps the lesser counters only where they were asked for.
func dropDefaultCounters(r *record) {
	if r.figure(taskClock) != nil && r.figure(found.Metric{Name: "page-faults"}) != nil || len(r.figures) > mostCounters {
		r.figures = slices.DeleteFunc(r.figures, func(f figure) bool { return f.metric.Unit == "" })
	}
}

// preferSingleRuns takes the runs that --table lists in place of their mean, which follows them.
func preferSingleRuns(records []record) {
	for i := range records {
		r := &records[i]
		if f := r.figure(elapsed); f != nil && r.saw(singleRunTag) {
			f.isRun = true
		} else if i > 0 && records[i-1].saw(singleRunTag) && len(r.seen) > 0 && !r.seen[0].opens {
			r.drop(elapsed)
		}
	}
}

var repeatOption = part(`\bperf stat\b.* (?:-r ?|--repeat[ =])(\d{1,9})\b`)

// How far above its output a command is looked for.
const commandReach = 40

// countFromCommand finds the number of runs where the banner was trimmed but the command is shown.
func countFromCommand(p *view, records []record) {
	if records[0].runs > 0 {
		return
	}
	for i := records[0].first - 1; i >= max(0, records[0].first-commandReach); i-- {
		option := repeatOption.groups(p.lines[i].Text)
		if option == nil {
			continue
		}
		for j := range records {
			if f := records[j].figure(elapsed); f != nil && f.spread != nil && records[j].runs == 0 {
				records[j].runs, _ = strconv.Atoi(option[1])
			}
		}
		return
	}
}

func perfBench() tool {
	total, throughput := duration("Total time", "s"), rate("ops/sec", "ops/sec")
	return tool{"perf bench", []string{"[sec]", "usecs/op", "' benchmark"}, lineTool{
		rules: []*rule{
			setting(`# Running '(?P<benchmark>\w+/[\w-]+)' benchmark:`).starting(),
			setting(`# function '(?P<function>[^']+)' .*`),
			setting(`# (?P<groups>\d+) groups == \d+ \w+ run`),
			result(`Total time: {value} \[sec\]`, total),
			result(`(?P<value>\d+\.\d{6}) usecs/op`, side(duration("time per operation", "usecs/op"))),
			detail(`{value} ops/sec`, throughput),
			detail(`{value} (?P<unit>[KMG]B/sec)`, rate("bandwidth", "")),
			noise(`# (?:Executed|Copying|\d+ sender and receiver) .*`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				if f := records[i].figure(total); f != nil && records[i].figure(throughput) != nil {
					f.metric = side(total)
				}
			}
		},
	}.read}
}

func hackbench() tool {
	return tool{"hackbench", []string{"mode with 0", "Running with 0"}, lineTool{
		rules: []*rule{
			setting(`Running in (?P<mode>process|threaded) mode with (?P<groups>\d+) groups using \d+ file descriptors each \(== \d+ tasks\)`).starting(),
			setting(`Running with (?P<groups>\d+)\*40 \(== \d+\) tasks\.`).starting(),
			detail(`Time: {value}`, duration("Time", "s")),
			noise(`Each sender will pass \d+ messages of \d+ bytes`),
		},
	}.read}
}

// schbench reads the form that prints one list of percentiles a run.
func schbench() tool {
	const samples = `(?: \(\d+ samples\))?`
	return tool{"schbench", []string{"atency percentiles (usec)"}, lineTool{
		rules: []*rule{
			setting(`Latency percentiles \(usec\)(?: runtime (?P<runtime>\d+) \(s\))?(?: \(\d+ total samples\))?`).starting(),
			detail(`\* ?99\.0+th: {value}`+samples, duration("99th percentile", "us")),
			detail(`50\.0+th: {value}`+samples, side(duration("50th percentile", "us"))),
			noise(`\*? ?{n}th: \d+`+samples, `(?:over=\d+, )?min=\d+, max=\d+`),
		},
	}.read}
}

func willItScale() tool {
	return tool{"will-it-scale", []string{"0 total:0"}, lineTool{
		sampled: true, caveat: samplesNote("will-it-scale"),
		rules: []*rule{
			result(`min:\d+ max:\d+ total:{value}`, rate("total", "ops/s")),
			setting(`testcase:(?P<benchmark>.+)`),
			setting(`(?P<phase>warmup|measurement)`),
			noise(`average:\d+`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				if records[i].unset("phase") == "warmup" {
					records[i].figures = nil
				}
			}
		},
	}.read}
}

// unixBench takes each test's result once: the table of indexes repeats the list above it.
func unixBench() tool {
	const name, listed = `(?P<benchmark>[A-Z][\w ()+-]+?)`, "listed"
	speed := rate("result", "")
	return tool{"UnixBench", []string{"0 samples)", "BASELINE", "Index Score"}, lineTool{
		rules: []*rule{
			result(`(?P<benchmark>System Benchmarks Index Score)(?: \(Partial Only\))? {value}`, rate("index", "")),
			result(name+` {value} (?:lps|lpm|KBps|MWIPS) \({n} s, \d+ samples\)`, speed).tagged(listed),
			detail(name+` (?:\d+\.\d|---) (?P<value>\d+\.\d) (?:\d+\.\d|---)`, speed),
			setting(`\d+ CPUs? in system; running (?P<copies>\d+) parallel cop(?:y|ies) of tests`),
			noise(`System Benchmarks (?:Index Values|Partial Index) BASELINE RESULT INDEX`).starting(),
			noise(`={8}`, `-{72}`, `Benchmark Run: .*`),
		},
		finish: func(_ *view, records []record) {
			pending := map[string]bool{}
			for i := range records {
				r := &records[i]
				test := r.setting(benchmarkAxis)
				if pending[test] && !r.saw(listed) {
					r.drop(speed)
				}
				pending[test] = r.saw(listed)
			}
		},
	}.read}
}

// cyclictest prints no unit: it is us, or ns with -N.
func cyclictest() tool {
	return tool{"cyclictest", []string{" Act:"}, lineTool{
		rules: []*rule{
			result(`T: ?(?P<thread>\d+) \( ?\d+\) P: ?\d+ I:\d+ C: ?\d+ Min: ?\d+ Act: ?\d+ Avg: ?{value} Max: ?{value}`,
				duration("Avg latency", ""), duration("Max latency", "")),
			noise(`# /dev/cpu_dma_latency set to \d+us`, `policy: \S+ loadavg: .*`),
		},
		// Threads run side by side, so they are no alternatives to compare.
		finish: func(_ *view, records []record) {
			for i := range records {
				thread := records[i].unset("thread")
				for j := range records[i].figures {
					records[i].figures[j].metric.Name += " of thread " + thread
				}
			}
		},
	}.read}
}
