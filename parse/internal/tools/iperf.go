package tools

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/found"
)

func iperf() tool {
	const (
		interval        = `{n} ?- ?{n} sec {n} [KMGT]?Bytes `
		bitrate         = `{value} (?P<unit>[KMG]?(?:bits|Bytes)/sec)`
		sum, unnamedSum = "sum", "unnamed sum"
		// A line that names neither end may go on with the retransmits and the window, with UDP's jitter and loss, or with the columns of -e.
		unnamed = `(?P<from>\d+)\.\d+ ?- ?{n} sec {n} [KMGT]?Bytes ` + bitrate + `(?: \d+(?: {n} [KMG]?Bytes)?| {n} ms \d+/ ?\d+ \(\S+%\)| \d+/\d+ \d+ \S+ us {n})?`
		// With --bidir each line says which way its stream goes.
		role = `(?:\[(?P<direction>[TR]X)-[CS]\])? `
		// People cut off the number of a lone stream, and may cut off its interval.
		stream  = `(?:\[ ?(?P<stream>\d+)\]` + role + `)?(?:{n} ?- ?{n} sec )?{n} [KMGT]?Bytes `
		stopped = `iperf3: (?:interrupt - .*|the (?:client|server) has terminated)`
	)
	interrupted := whole(stopped)
	sent, received := side(rate("sender", "")), rate("receiver", "")
	return tool{"iperf3", []string{"bits/sec", "Bytes/sec"}, lineTool{
		distinct: true,
		rules: []*rule{
			result(`\[SUM\]`+role+interval+bitrate+`(?: \S+){0,4} sender`, sent).tagged(sum),
			result(`\[SUM\]`+role+interval+bitrate+`(?: \S+){0,4} receiver`, received).tagged(sum),
			result(stream+bitrate+`(?: \S+){0,4} sender`, sent),
			result(stream+bitrate+`(?: \S+){0,4} receiver`, received),
			result(`\[SUM\]`+role+unnamed, iperfSample).tagged(unnamedSum),
			result(`(?:\[ ?\d+\]`+role+`)?`+unnamed, iperfSample),
			noise(`Connecting to host .*`, `\[ ?\d+\] local .*`, `\[ ?ID\](?:\[Role\])? Interval .*`, `(?:\^C)?\[ ?(?:\d+|SUM)\](?:\[[TR]X-[CS]\])? `+interval+`.*`, `(?:- )+-`,
				`iperf Done\.`, `Reverse mode, .*`, stopped, `iperf3: error - .*`,
				`-{59,60}`, `(?:Client connecting to|Server listening on|Accepted connection from) .*`, `(?:TCP window|UDP buffer) size: .*`,
				`(?:Sending|Receiving) \d+ byte datagrams.*`, `\[ ?(?:\d+|SUM)\] Sent \d+ datagrams`, `Test Complete\. Summary Results:`, `Starting Test: protocol: .*`,
				`CPU Utilization: local/.*`, `(?:snd|rcv)_tcp_congestion \w+`, `\[ ?(?:\d+|SUM)\] {n} ?- ?{n} sec \d+ datagrams received out-of-order`),
		},
		finish: func(p *view, records []record) {
			failInterrupted(p, records, interrupted)
			keepSums(records, sum, sent, received)
			keepSums(records, unnamedSum, iperfSample)
			dropBeside(records, iperfSample, sent, received)
			findIperfTotals(records)
			keepStreamsApart(records, sum)
		},
	}.readSampling("iperf", iperfSample)}
}

var iperfSample, iperfTotal = rate("interval", ""), rate("bandwidth", "")

// keepSums drops parallel streams, which are parts of one run, beside their sum.
func keepSums(records []record, sum string, metrics ...found.Metric) {
	if !slices.ContainsFunc(records, func(r record) bool { return r.saw(sum) }) {
		return
	}
	for i := range records {
		if !records[i].saw(sum) {
			records[i].drop(metrics...)
		}
	}
}

// keepStreamsApart keeps parallel streams whose sum was cut off from passing for runs. Any other stream's number is of no use.
func keepStreamsApart(records []record, sum string) {
	areParallel := false
	for i := 1; i < len(records); i++ {
		a, b := &records[i-1], &records[i]
		areParallel = areParallel || a.setting("stream") != "" && a.setting("stream") != b.setting("stream") && a.setting("direction") == b.setting("direction") && a.last+1 == b.first && len(a.seen) > 0 && a.seen[len(a.seen)-1].starts
	}
	if areParallel && !slices.ContainsFunc(records, func(r record) bool { return r.saw(sum) }) {
		return
	}
	for i := range records {
		records[i].unset("stream")
	}
}

// findIperfTotals tells the whole runs of iperf 2 from their intervals: they start at 0, and no later interval follows.
func findIperfTotals(records []record) {
	followed := false
	for i := range slices.Backward(records) {
		from := records[i].unset("from")
		if f := records[i].figure(iperfSample); f != nil {
			if from == "0" && !followed {
				f.metric.Name = iperfTotal.Name
			}
			followed = from != "0"
		}
	}
	dropBeside(records, iperfSample, iperfTotal)
}
