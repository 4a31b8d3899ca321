package tools

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// Every form of time names its metrics alike, so that two forms can be compared.
var (
	realTime    = duration("real", "s")
	userTime    = side(duration("user", "s"))
	systemTime  = side(duration("sys", "s"))
	peakMemory  = side(footprint("peak memory", "KiB"))
	minorFaults = side(found.Metric{Name: "minor faults", Quantity: bench.Count, Better: bench.Lower})
)

// shellTime reads the built-ins of bash, ksh and csh, POSIX time -p, and BSD time.
func shellTime() tool {
	const minutes, seconds = `(?P<value>(?:\d+h)?\d+m ?\d+(?:[.,]\d+)?s)`, `(?P<value>\d+[.,]\d\d)`
	return tool{"time", []string{"real 0", "real  ", "real: ", "0 real", "0s real", "0pf+"}, lineTool{
		localized: true,
		rules: []*rule{
			result(`real:? `+minutes+`[,;]? user:? `+minutes+`[,;]? sys:? `+minutes, realTime, userTime, systemTime),
			result(`real:? `+minutes, realTime),
			result(`real `+seconds+`s?`, realTime),
			result(`{clock} real {clock} user {clock} sys(?:tem)?`, realTime, userTime, systemTime),
			result(`{value}u {value}s {clock} {n}% \d+\+\d+k \d+\+\d+io \d+pf\+\d+w`, userTime, systemTime, realTime),
			detail(`user:? {clock}`, userTime),
			detail(`sys:? {clock}`, systemTime),
			detail(`{value} maximum resident set size`, side(found.Metric{Name: "peak memory", Quantity: bench.Size, Better: bench.Lower})),
			noise(`\d+ (?:average \w+ \w+ size|page (?:reclaims|faults)|swaps|block \w+ operations|(?:messages|signals) (?:sent|received)|` +
				`(?:in)?voluntary context switches|instructions retired|cycles elapsed|peak memory footprint)`),
		},
	}.read}
}

func zshTime() tool {
	return tool{"zsh time", []string{"s user "}, lineTool{
		localized: true,
		open:      []string{"command"},
		rules: []*rule{
			result(`(?:(?P<command>.+) )?{value}s user {value}s system \d+% cpu {clock} total`, userTime, systemTime, realTime),
		},
	}.read}
}

func gnuTime() tool {
	const (
		killed = "killed"
		// A mailer that fills paragraphs moves the second line up.
		reflowed = `(?: \d+inputs\+\d+outputs(?: \(\d+major\+\d+minor\)pagefaults(?: \d+swaps)?)?)?`
	)
	return tool{"GNU time", []string{"0elapsed", "(wall clock)", "time (seconds)", "set size (kbytes)"}, lineTool{
		localized: true,
		distinct:  true,
		open:      []string{"command"},
		rules: []*rule{
			result(`(?:{value}user {value}system )?{clock}elapsed(?: (?:\d+|\?)%CPU)?(?: \(\d+avgtext\+\d+avgdata {value}maxresident\)k)?`+reflowed,
				userTime, systemTime, realTime, peakMemory),
			result(`Elapsed \(wall clock\) time(?: \(h:mm:ss or m:ss\))?: {clock}`, realTime),
			result(`User time \(seconds\): {value}`, userTime),
			result(`System time \(seconds\): {value}`, systemTime),
			result(`Maximum resident set size \(kbytes\): {value}`, peakMemory),
			detail(`\d+inputs\+\d+outputs \(\d+major\+{value}minor\)pagefaults(?: \d+swaps)?`, minorFaults),
			setting(`Command being timed: "(?P<command>.+)"`),
			setting(`Command terminated by signal \d+`).tagged(killed),
			setting(`Command exited with non-zero status \d+`).warning(),
			noise(`(?:(?:\d+inputs\+\d+outputs )?\(\d+major\+\d+minor\)pagefaults )?\d+swaps`, `Percent of CPU this job got: \S+`,
				`(?:Average [\w ]+ \(kbytes\)|M\w+or \(.*\) page faults|(?:V|Inv)oluntary context switches|Swaps|File system \w+|`+
					`Socket messages \w+|Signals delivered|Page size \(bytes\)|Exit status): \d+`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				if records[i].saw(killed) {
					records[i].status, records[i].aside.note = bench.Failed, "terminated by a signal"
				}
			}
		},
	}.read}
}

// FamilyOf gives one name for the tools whose outputs can be held against each other, as those of all kinds of time can.
func FamilyOf(reader string) string {
	if reader == "zsh time" || reader == "GNU time" {
		return "time"
	}
	return reader
}
