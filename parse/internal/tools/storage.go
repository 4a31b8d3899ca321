package tools

import (
	"slices"
)

func dd() tool {
	const (
		copied = `(?:\d+ bytes(?: \([^)]*\))?|\({n} [kMGT]B, {n} [KMGT]iB\)) copied, `
		// With status=progress it prints whole seconds until it is done.
		progress = copied + `\d+ s, {n} \w+/s`
	)
	taken, throughput := side(duration("time", "s")), rate("throughput", "")
	return tool{"dd", []string{"copied, 0", "transferred in 0"}, lineTool{
		localized: true,
		distinct:  true,
		rules: []*rule{
			noise(`(?:` + progress + ` ?)+(?:\^C)?(?:\d+\+\d+ records in)?`).starting(),
			noise(`0 bytes (?:\(0 B\) )?copied, .*`).starting(),
			result(`\d+\+\d+ records out `+copied+`(?P<value>\d+) s, {value} {unit}`, taken, throughput),
			result(copied+`{value} s(?:econds)?, {value} ?{unit}`, taken, throughput),
			result(`\d+ bytes transferred in {value} secs \({value} bytes/sec\)`, taken, rate("throughput", "B/s")),
			noise(`(?:\^C)?\d+\+\d+ records (?:in|out)`),
			noise(`dd: (?:error \w+|warning:) .*`).warning(),
		},
	}.read}
}

func sysbench() tool {
	const perSecond = ` \({value} (?:per sec(?:ond|\.)?|ops/sec)\)`
	return tool{"sysbench", []string{"0 per sec", "per second: ", "transferred (", "total time: ", "of events: ", "MiB/s: ", "ops/sec)", "(eps)", "] thds: "}, lineTool{
		rules: []*rule{
			result(`transactions: \d+`+perSecond, rate("transactions", "tps")),
			result(`(?:queries|read/write requests): \d+`+perSecond, side(rate("queries", "qps"))),
			result(`events per second: {value}`, rate("events per second", "events/s")),
			result(`events/s \(eps\): {value}`, sysbenchRate),
			result(`{n} Mi?B transferred \({value} {unit}\)`, rate("transferred", "")),
			result(`(?:Total operations|Operations performed): \d+`+perSecond, side(rate("operations", "ops/s"))),
			result(`read, MiB/s: {value}`, rate("read", "MiB/s")),
			result(`written, MiB/s: {value}`, rate("written", "MiB/s")),
			result(`total time: (?P<value>\d+\.\d{4})s`, sysbenchTime),
			result(`total number of events: {value}`, sysbenchEvents),
			detail(`avg: {value}(?:ms)?`, side(duration("average latency", "ms"))),
			detail(`(?:95th|approx\. 95) percentile: {value}(?:ms)?`, side(duration("95th percentile latency", "ms"))),
			setting(`Number of threads: (?P<threads>\d+)`),
			setting(`block size: (?P<block_size>\d+\w+)`),
			setting(`operation: (?P<operation>read|write|none)`),
			noise(`\[ ?\d+s ?\] thds: \d.*`).starting(),
			noise(`\[ ?\d+s ?\] {n} MiB/sec`),
			noise(`sysbench \d.*`, `Running (?:the|memory speed) test with .*`, `Initializing (?:random number|worker threads).*`, `Threads started!`,
				`(?:CPU speed|General statistics|SQL statistics|queries performed|Latency \(ms\)|Threads fairness|File operations|Throughput|`+
					`Test execution summary|per-request statistics|response time|OLTP test statistics):`,
				`(?:read|write|other|total|min|max|sum|\d\dth percentile|ignored errors|reconnects|deadlocks|other operations|(?:reads|writes|fsyncs)/s|`+
					`time elapsed|total time taken by event execution|(?:events|execution time) \(avg/stddev\)|`+
					`Prime numbers limit|total size|Number of IO requests|Read/Write ratio .*): \d.*`,
				`scope: \w+`, `Extra file open flags: .*`, `\d+ files, \S+ each`, `\S+ total file size`, `Block size \S+`, `Periodic FSYNC .*`,
				`Calling fsync\(\) .*`, `Using \w+ I/O mode`, `Doing (?:random|sequential|CPU|OLTP|memory|mutex|thread) .*`, `Report intermediate results .*`),
		},
		finish: finishSysbench,
	}.read}
}

var (
	sysbenchRate   = rate("events/s", "events/s")
	sysbenchTime   = duration("total time", "s")
	sysbenchEvents = rate("total number of events", "events")
)

// finishSysbench keeps the totals only for tests that print no rate. A test stops
// after a set time or a set number of events, and the other one is its result.
func finishSysbench(_ *view, records []record) {
	timeIsSet := !slices.ContainsFunc(records, func(r record) bool {
		f := r.figure(sysbenchTime)
		return f != nil && !f.isSetTime()
	})
	for i := range records {
		r := &records[i]
		// Version 1.1 prints the rate of events for every test, also beside the test's own.
		if slices.ContainsFunc(r.figures, func(f figure) bool { return isSysbenchRate(f) && f.metric != sysbenchRate }) {
			r.drop(sysbenchRate)
		}
		hasRate := slices.ContainsFunc(r.figures, isSysbenchRate)
		if hasRate || !timeIsSet {
			r.drop(sysbenchEvents)
		}
		if hasRate || timeIsSet && r.figure(sysbenchEvents) != nil {
			r.drop(sysbenchTime)
		}
	}
}

func isSysbenchRate(f figure) bool {
	return !f.metric.Secondary && f.metric != sysbenchTime && f.metric != sysbenchEvents
}

func dbBench() tool {
	const (
		name    = `(?P<benchmark>[a-z]\w*)`
		average = "average"
	)
	throughput := rate("ops/sec", "ops/sec")
	return tool{"db_bench", []string{"micros/op", "[AVG"}, lineTool{
		spread:   normal95,
		distinct: true,
		rules: []*rule{
			result(name+` ?: {value} micros/op {value} ops/sec`+upTo(` {n} seconds`, ` \d+ operations`)+`;?(?: {n} MB/s)?(?: \([^)]*(?:found|:)[^)]*\))?`,
				side(duration("micros/op", "micros/op")), throughput),
			result(name+` ?: {value} micros/op;?(?: {n} MB/s)?(?: \((?:[^)]*found|\d+ ops|\w+ per op|output: {n}%)\))?`, duration("micros/op", "micros/op")),
			result(name+` \[AVG {runs} runs\] ?: {value}(?: \({±} {spread}\))? ops/sec(?:; {n}(?: \({±} {n}\))? (?:MB/sec|ms/op))*`, throughput).tagged(average),
			noise(`\w+ \[(?:MEDIAN|CI95) \d+ runs\] ?: .*`, `(?:RocksDB|LevelDB): version .*`, `Date: \w{3} \w{3} .*`, `-{48}`, `-{54}`,
				`(?:CPU|CPUCache|Keys|Values|Entries|Prefix|Keys per prefix|Comparisons|RawSize|FileSize|Write rate|Read rate|Compression sampling rate|Perf Level): \d.*`,
				`(?:Compression|Memtablerep): \w+`, `Set seed to .*`, `Initializing RocksDB .*`, `Integrated BlobDB: .*`, `DB path: .*`,
				`WARNING: (?:Assertions|Optimization|Snappy) .*`, `(?:Running|Warming up) benchmark (?:for|by running) \d+ times`, `\.\.\. finished \d+ ops.*`,
				`Microseconds per \w+:`, `(?:Count|Min|Percentiles): [\dP].*`, `[(\[] ?\d+, \d+ [)\]] \d+ {n}% .*`),
		},
		finish: func(_ *view, records []record) { keepOneAccount(records, average) },
	}.read}
}

// keepOneAccount undoes db_bench's repeats: after each run it prints the average so
// far. It keeps the runs if they are all there, and else the last average.
func keepOneAccount(records []record, average string) {
	type account struct {
		runs []*record
		last *record
	}
	accounts := map[[2]string]*account{}
	settle := func(a *account) {
		if a.last != nil && len(a.runs) >= a.last.runs {
			a.last.figures = nil
		} else if a.last != nil {
			for _, r := range a.runs {
				r.figures = nil
			}
		}
	}
	for i := range records {
		r := &records[i]
		key := [2]string{r.aside.caption(), r.setting(benchmarkAxis)}
		a := accounts[key]
		if a == nil {
			a = &account{}
			accounts[key] = a
		}
		switch {
		case len(r.figures) == 0:
		case !r.saw(average):
			a.runs = append(a.runs, r)
		case a.last != nil && (len(a.runs) > 0 || r.runs > a.last.runs || r.figures[0].value == a.last.figures[0].value):
			a.last.figures, a.last = nil, r
		default:
			a.last = r
		}
	}
	for _, a := range accounts {
		settle(a)
	}
}

func dbench() tool {
	return tool{"dbench", []string{"max_latency=", "0 procs"}, lineTool{
		rules: []*rule{
			result(`Throughput {value} MB/sec(?: \(sync \w+\))* (?P<clients>\d+)(?: clients \d+)? procs(?: max_latency={value} ms)?`,
				rate("Throughput", "MB/s"), side(duration("max latency", "ms"))),
			noise(`Operation Count AvgLat MaxLat`).starting(),
			noise(`-{20,}`, `[A-Z]\w+ \d+ \d+\.\d{3} \d+\.\d{3}`, `\d+ \d+ {n} MB/sec (?:warmup|execute) \d+ sec latency {n} ms`,
				`\d+ cleanup \d+ sec`),
		},
	}.read}
}
