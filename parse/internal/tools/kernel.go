package tools

import "slices"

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
			detail(`\*? ?99\.0+th: {value}`+samples, duration("99th percentile", "us")),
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
			// The line that opens the warm-up is often left out of a post.
			measured := slices.IndexFunc(records, func(r record) bool { return r.setting("phase") == "measurement" })
			for i := range records {
				if records[i].unset("phase") == "warmup" || i < measured {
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
