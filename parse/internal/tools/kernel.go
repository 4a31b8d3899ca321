package tools

import (
	"slices"
	"strings"
)

func hackbench() tool {
	return tool{"hackbench", []string{"mode with 0", "Running with 0"}, lineTool{
		rules: []*rule{
			setting(`Running in (?P<mode>process|threaded) mode with (?P<groups>\d+) groups using \d+ file descriptors each \(== \d+ tasks\)`).starting(),
			setting(`Running with (?P<groups>\d+)\*40 \(== \d+\) tasks\.`).starting(),
			row(`Time: {value}`, duration("Time", "s")),
			noise(`Each sender will pass \d+ messages of \d+ bytes`),
		},
	}.read}
}

// schbench prints one list of percentiles a run, or in newer versions a list each for wakeups, requests and the rate.
func schbench() tool {
	const samples = `(?: \(\d+ samples\))?`
	tail, median := duration("99th percentile", "us"), side(duration("50th percentile", "us"))
	return tool{"schbench", []string{" percentiles (usec)", "*00.0", "* 00.0th", "average rps"}, lineTool{
		rules: []*rule{
			setting(`(?:Latency|(?P<list>Wakeup|Request) Latencies|(?P<rates>RPS)) percentiles \((?:usec|requests)\)` +
				`(?: runtime (?P<runtime>\d+) \(s\))?(?: \(\d+ total samples\))?`).starting(),
			result(`\* ?99\.0+th: (?P<value>\d+)`+samples, tail),
			detail(`99\.0+th: {value}`+samples, tail),
			detail(`50\.0+th: {value}`+samples, median),
			result(`average rps: {value}`, rate("average rps", "requests/s")),
			noise(`\*? ?{n}th: \d+`+samples, `(?:over=\d+, )?min=\d+, max=\d+`, `current rps: {n}`, `setting worker threads to \d+`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				r := &records[i]
				if r.unset("rates") != "" {
					r.drop(tail, median)
				}
				list := r.unset("list")
				for j := range r.figures {
					if metric := &r.figures[j].metric; list != "" && metric.Unit == tail.Unit {
						metric.Name = strings.ToLower(list) + " latency, " + metric.Name
					}
				}
			}
		},
	}.read}
}

// willItScaleSweep reads the table that runtest.py prints. Its last column is no measurement.
func willItScaleSweep() tool {
	return tool{"will-it-scale", []string{"tasks,processes,"}, lineTool{
		rules: []*rule{
			noise(`tasks,processes,processes_idle,threads,threads_idle,linear`).starting(),
			noise(`0,0,100,0,100,0`),
			row(`(?P<tasks>\d+),(?P<value>\d+),\d+\.\d\d,(?P<value>\d+),\d+\.\d\d,\d+`, rate("processes", "ops/s"), rate("threads", "ops/s")),
		},
	}.read}
}

func willItScale() tool {
	const measuring = "measuring"
	total, average := rate("total", "ops/s"), rate("average", "ops/s")
	return tool{"will-it-scale", []string{"0 total:0"}, lineTool{
		rules: []*rule{
			result(`min:\d+ max:\d+ total:{value}`, total),
			row(`average:{value}`, average),
			setting(`testcase:(?P<benchmark>.+)`),
			setting(`(?P<phase>warmup)`),
			setting(`(?P<phase>measurement)`).tagged(measuring),
		},
		finish: func(_ *view, records []record) {
			// The line that opens the warm-up is often left out of a post.
			measured := slices.IndexFunc(records, func(r record) bool { return r.saw(measuring) })
			for i := range records {
				if records[i].unset("phase") == "warmup" || i < measured {
					records[i].figures = nil
				}
			}
			dropBeside(records, average, total)
		},
	}.readSampling("will-it-scale", total)}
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
	return tool{"cyclictest", []string{" Avg:"}, lineTool{
		rules: []*rule{
			result(`T: ?(?P<thread>\d+)(?: \( ?\d+\))?(?: (?:[APIC]|Min|Act): ?\d+)* Avg: ?{value} Max: ?{value}`,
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
