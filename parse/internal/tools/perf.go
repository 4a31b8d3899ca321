package tools

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

var (
	elapsed   = duration("time elapsed", "s")
	taskClock = side(duration("task-clock", "ms"))
	cpuClock  = side(duration("cpu-clock", "ms"))
)

const singleRunTag, bannerTag = "single run", "banner"

func perfStat() tool {
	const (
		// A counter's line may end in a derived figure, the spread, and the share of time that it ran.
		event = `(?::[a-zA-Z]+|/[a-z]*)?(?: ?\(msec\))?(?: #[^(]*)?(?: \( ?\+- ?{percent} ?\))?(?: [(\[] ?{n}% ?[)\]])?`
		// Any other counter is told from a label such as "4 threads" by its name or by what follows it.
		otherEvent = `(?:[a-zA-Z]\w*[-_:./][\w.:/=,-]*[\w/]|branch(?:es)?|faults|cs|migrations|slots|r[0-9a-f]{2,})`
		utilized   = `(?::\w+)?(?: \(msec\))? # {n} CPUs utilized`
		counter    = `\d(?:[\d,.'’ \x{202f}]*\d)? (?:(?:msec|ns|Joules|MiB) )?`
	)
	cycles := side(duration("cycles", "cycles"))
	instructions := side(found.Metric{Name: "instructions", Unit: "instructions", Quantity: bench.Count, Better: bench.Lower})
	return tool{"perf stat", []string{"time elapsed", "counter stats for", "task-clock", "cpu-clock", "insn per cycle", "insns per cycle", " GHz"}, lineTool{
		spread:    standardError,
		localized: true,
		distinct:  true,
		open:      []string{"command"},
		rules: []*rule{
			result(`{value}(?: \+- {spread})? seconds time elapsed(?: \( ?\+- ?{percent} ?\))?`, elapsed),
			setting(`Performance counter stats for (?:\w+ id '\S+'|'system wide'|'(?P<command>.+)')(?: \({runs} runs\))?:`).starting().tagged(bannerTag),
			result(`{value} (?:msec )?task-clock`+utilized+event, taskClock),
			detail(`{value} (?:msec )?task-clock`+event, taskClock),
			result(`{value} (?:msec )?cpu-clock`+utilized+event, cpuClock),
			detail(`{value} (?:msec )?cpu-clock`+event, cpuClock),
			result(`{count} cycles(?::\w+)? # {n} GHz`+event, cycles),
			detail(`{count} (?:cpu-|cpu_core/)?cycles`+event, cycles),
			result(`{count} instructions(?::\w+)? # {n} insns? per cycle`+event, instructions),
			detail(`{count} instructions`+event, instructions),
			detail(`{value} Joules (?P<metric>power/[\w-]+)`+event, found.Metric{Name: "energy", Unit: "J", Better: bench.Lower}),
			detail(`{count} (?P<metric>`+otherEvent+`)`+event, side(found.Metric{Name: "counter"})),
			detail(`{value} \([-+]{n}\) #+`, elapsed).tagged(singleRunTag),
			noise(`{n} seconds (?:user|sys)`, `# (?:Table of individual measurements|Final result):`, `# {n} ?%? .*`,
				`<not (?:supported|counted)> .*`, `\( ?\+- ?{n}% ?\).*`, `\( ?{n}%\)`,
				counter+`[a-zA-Z][\w.:/=,-]* (?:#|\( ?\+-|\( ?{n}%).*`,
				counter+otherEvent, `0 dummy`),
		},
		finish: func(p *view, records []record) {
			for i := range records {
				dropDefaultCounters(&records[i])
				demoteFixedTime(&records[i])
				directCounters(&records[i])
			}
			preferSingleRuns(records)
			countFromAbove(p, records)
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

// demoteFixedTime takes whole seconds for the length of the measurement, and for no result, beside joules or where perf only waited.
func demoteFixedTime(r *record) {
	f := r.figure(elapsed)
	if f == nil || !f.isSetTime() || len(r.figures) == 1 {
		return
	}
	command := r.setting("command")
	waited := r.saw(bannerTag) && command == "" || strings.HasPrefix(command, "sleep ")
	if waited || slices.ContainsFunc(r.figures, func(other figure) bool { return other.metric.Unit == "J" }) {
		f.metric = side(elapsed)
	}
}

// costlyEvent is in the names of the counters of which fewer are better, unless harmlessEvent is too.
var (
	costlyEvent   = part(`(?i)miss|fault|stall|exit|flush|refill|walk|cycles|^syscalls:|^irq|^ipi`)
	harmlessEvent = part(`(?i)hit|avoid|skip|saved|idle|mission|default|install`)
)

func directCounters(r *record) {
	for i := range r.figures {
		if metric := &r.figures[i].metric; metric.Better == bench.Unknown && costlyEvent.matches(metric.Name) && !harmlessEvent.matches(metric.Name) {
			metric.Better = bench.Lower
		}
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

var repeatCount = part(`\bperf stat\b.* (?:-r ?|--repeat[ =])(\d{1,9})\b|counter stats for .*\((\d{1,9}) runs\)`)

// How far above its output a command is looked for.
const commandReach = 120

// countFromAbove finds the number of runs where the banner was trimmed, in the command or in an earlier banner.
func countFromAbove(p *view, records []record) {
	hasSpread := func(f figure) bool { return f.spread != nil }
	runs, searched := 0, false
	for i := range records {
		r := &records[i]
		switch {
		case r.runs > 0:
			runs = r.runs
		case slices.ContainsFunc(r.figures, hasSpread):
			if runs == 0 && !searched {
				runs, searched = repeatCountAbove(p, r.first), true
			}
			r.runs = runs
		}
	}
}

func repeatCountAbove(p *view, first int) int {
	for i := first - 1; i >= max(0, first-commandReach); i-- {
		if text := p.lines[i].Text; strings.Contains(text, " stat") {
			if count := repeatCount.groups(text); count != nil {
				runs, _ := strconv.Atoi(count[1] + count[2])
				return runs
			}
		}
	}
	return 0
}

func perfBench() tool {
	total, throughput := duration("Total time", "s"), rate("ops/sec", "ops/sec")
	futexRun, futexMean := duration("time", "ms"), duration("mean time", "ms")
	return tool{"perf bench", []string{"[sec]", "usecs/op", "' benchmark", "operations/sec (+-", "took: 0", "threads in 0", "threads) in 0"}, lineTool{
		rules: []*rule{
			setting(`(?:# )?Running '(?P<benchmark>\w+/[\w-]+)' benchmark:`).starting(),
			setting(`# function '(?P<function>[^']+)' .*`),
			setting(`Number of synthesis threads: (?P<threads>\d+)`),
			setting(`# (?P<groups>\d+) groups == \d+ \w+ run`),
			result(`Total time: {value} \[sec\]`, total),
			result(`(?P<value>\d+\.\d{6}) usecs/op`, side(duration("time per operation", "usecs/op"))),
			detail(`{value} ops/sec`, throughput),
			// What follows "+-" in these is the standard error of threads or of iterations, whose number is not printed.
			result(`Averaged {value} operations/sec \(\+- ?{n}%\)(?:, total secs = \d+)?`, throughput),
			result(`Average (?P<step>[\w -]+) took: {value} (?P<unit>[mu]s(?:ec)?) \(\+- {n} [mu]s(?:ec)?\)`, duration("time", "")),
			detail(`{value} (?P<unit>[KMG]B/sec)`, rate("bandwidth", "")),
			result(`(?:\[Run \d+\]: )?(?P<step>Wokeup|Requeued|Avg per-thread latency) (?:\d+ of |\(waking \d+/)(?P<threads>\d+) threads\)? in {value} ms`, futexRun),
			result(`(?P<step>Wokeup|Requeued|Avg per-thread latency) (?:\d+ of |\(waking \d+/)(?P<threads>\d+) threads\)? in {value} ms \(\+- ?{n}%\)`, futexMean),
			noise(`{n} usecs/op/cpu`, `Average (?:num\. events:|time per event) .*`, `# (?:Executed|Copying|Created/joined|\d+ sender and receiver) .*`, `Run summary \[PID \d+\]: .*`, `\[thread ?\d+\] .*`),
		},
		finish: func(_ *view, records []record) {
			dropBeside(records, futexMean, futexRun)
			for i := range records {
				if f := records[i].figure(total); f != nil && records[i].figure(throughput) != nil {
					f.metric = side(total)
				}
			}
		},
	}.read}
}
