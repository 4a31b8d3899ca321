package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

func wrk() tool {
	return tool{"wrk", []string{"Requests/sec", "Transfer/sec", "Thread Stats"}, lineTool{
		distinct: true,
		rules: []*rule{
			result(`Requests/sec: {value}`, rate("Requests/sec", "requests/s")),
			result(`Transfer/sec: {value}{unit}`, side(rate("Transfer/sec", "/s"))),
			detail(`Latency {value}(?P<unit>us|ms|s) \S+ \S+ {n}%`, side(duration("Latency", ""))),
			detail(`99(?:\.0+)?% {value}(?P<unit>us|ms|s)`, side(duration("99th percentile", ""))),
			setting(`Running \d+\w test @ (?:\w+://[^/ ]+)?(?P<path>\S*)`),
			setting(`(?P<threads>\d+) threads and (?P<connections>\d+) connections`),
			noise(`Thread Stats Avg Stdev .*`).starting(),
			noise(`Socket errors: .*`, `Non-2xx or 3xx responses: \d+`).warning(),
			noise(`Req/Sec \d.*`, `Latency Distribution.*`, `{n}% {n}(?:us|ms|s|m)`, `\d+ requests in \S+ \S+ read`,
				`Thread calibration: .*`),
		},
		finish: func(_ *view, records []record) {
			// Its KB is 1024 bytes.
			for _, r := range records {
				for i := range r.figures {
					if unit := &r.figures[i].metric.Unit; len(*unit) == len("MB/s") && strings.HasSuffix(*unit, "B/s") {
						*unit = (*unit)[:1] + "iB/s"
					}
				}
			}
		},
	}.read}
}

func apacheBench() tool {
	return tool{"ab", []string{"[#/sec]", "[ms] (mean"}, lineTool{
		distinct: true,
		rules: []*rule{
			result(`Requests per second: {value} \[#/sec\](?: \(mean\))?`, rate("Requests per second", "requests/s")),
			result(`Time per request: {value} \[ms\] \(mean\)`, side(duration("Time per request", "ms"))),
			setting(`Document Path: (?P<path>\S+)`),
			setting(`Concurrency Level: (?P<concurrency>\d+)`),
			noise(`(?:Failed requests|Non-2xx responses): [1-9]\d*`).warning(),
			noise(`This is ApacheBench.*`, `Copyright 1996 .*`, `Licensed to The Apache .*`, `Benchmarking \S+ \(be patient\).*`,
				`(?:Completed|Finished) \d+ requests`, `(?:Server \w+|SSL/TLS Protocol|Server Temp Key|TLS Server Name):.*`,
				`(?:Document Length|Time taken for tests|(?:Complete|Failed|Keep-Alive) requests|Write errors|Non-2xx responses|`+
					`(?:Total|HTML) transferred|Total body sent|Transfer rate): \d.*`, `\(Connect: \d+, .*\)`, `{n} kb/s (?:sent|total)`,
				`Time per request: {n} \[ms\] \(mean, across.*`, `Connection Times \(ms\)`, `min mean\[\+/-sd\] median max`,
				`(?:Connect|Processing|Waiting|Total): \d+ \d+ {n} \d+ \d+`, `Percentage of the requests served .*`, `\d+% \d+(?: \(longest request\))?`),
		},
	}.read}
}

func redisBenchmark() tool {
	const test = `(?P<test>[A-Z][A-Z_0-9]+(?: [^:=]+)?)`
	throughput := rate("requests per second", "requests/s")
	return tool{"redis-benchmark", []string{"0 requests per second", `0.00"`}, lineTool{
		rules: []*rule{
			result(test+`: (?P<value>\d+\.\d\d) requests per second(?:, p50={value} msec)?`, throughput, side(duration("p50 latency", "ms"))),
			result(`(?:throughput summary: )?(?P<value>\d+\.\d\d) requests per second`, throughput),
			// With --csv nothing but the names of its own tests tells the program.
			result(`"(?P<test>(?:PING_\w+|[GSM]S?ET|INCR|[LR]PUSH|[LRS]POP|[SZX]ADD|HSET|ZPOPMIN|LRANGE_\d+)(?: \([^"]+\))?)","(?P<value>\d{4,}\.\d\d)"(?:,"{value}"(?:,"{n}"){5})?`, throughput, side(duration("avg latency", "ms"))),
			noise(`"test","rps",.*`),
			setting(`={6} ` + test + ` ={6}`),
			setting(`(?P<clients>\d+) parallel clients`),
			setting(`(?P<payload>\d+ bytes) payload`),
			noise(`\d+ requests completed in {n} seconds`, `(?:keep alive|multi-thread|threads|host configuration "\w+"):.*`, `{n}% <= {n} milliseconds.*`,
				`(?:Latency by percentile distribution|Cumulative distribution of latencies|Summary|latency summary \(msec\)):`,
				`avg min p50 p95 p99 max`, `(?:\d+\.\d{3} ){5}\d+\.\d{3}`),
		},
	}.read}
}

func iperf() tool {
	const (
		interval        = `{n} ?- ?{n} sec {n} [KMGT]?Bytes `
		bitrate         = `{value} (?P<unit>[KMG]?(?:bits|Bytes)/sec)`
		sum, unnamedSum = "sum", "unnamed sum"
		// A line that names neither end may go on with the retransmits and the window, with UDP's jitter and loss, or with the columns of -e.
		unnamed = `(?P<from>\d+)\.\d+ ?- ?{n} sec {n} [KMGT]?Bytes ` + bitrate + `(?: \d+(?: {n} [KMG]?Bytes)?| {n} ms \d+/ ?\d+ \(\S+%\)| \d+/\d+ \d+ \S+ us {n})?`
		// With --bidir each line says which way its stream goes.
		role    = `(?:\[(?P<direction>[TR]X)-[CS]\])? `
		stopped = `iperf3: (?:interrupt - .*|the (?:client|server) has terminated)`
	)
	interrupted := whole(stopped)
	sent, received := side(rate("sender", "")), rate("receiver", "")
	return tool{"iperf3", []string{"bits/sec", "Bytes/sec"}, lineTool{
		distinct: true,
		rules: []*rule{
			result(`\[SUM\]`+role+interval+bitrate+`(?: \S+){0,4} sender`, sent).tagged(sum),
			result(`\[SUM\]`+role+interval+bitrate+`(?: \S+){0,4} receiver`, received).tagged(sum),
			result(`\[ ?(?P<stream>\d+)\]`+role+interval+bitrate+`(?: \S+){0,4} sender`, sent),
			result(`\[ ?(?P<stream>\d+)\]`+role+interval+bitrate+`(?: \S+){0,4} receiver`, received),
			result(`\[SUM\]`+role+unnamed, iperfSample).tagged(unnamedSum),
			result(`\[ ?\d+\]`+role+unnamed, iperfSample),
			noise(`Connecting to host .*`, `\[ ?\d+\] local .*`, `\[ ?ID\](?:\[Role\])? Interval .*`, `(?:\^C)?\[ ?(?:\d+|SUM)\](?:\[[TR]X-[CS]\])? `+interval+`.*`, `(?:- )+-`,
				`iperf Done\.`, `Reverse mode, .*`, stopped, `iperf3: error - .*`),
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

// netperf reads the tables of its stream and request/response tests, with and without the CPU's share.
func netperf() tool {
	const (
		seconds = ` \d+\.\d\d `
		demands = ` {value} {value} {n} {n}`
	)
	throughput, transactions := rate("Throughput", "Mbit/s"), rate("Transaction rate", "tps")
	sent := side(rate("Throughput sent", "Mbit/s"))
	cpu := func(end string) found.Metric {
		return side(found.Metric{Name: end + " CPU", Unit: "%", Better: bench.Lower})
	}
	return tool{"netperf", []string{"STREAM TEST", "MAERTS TEST", "SEND TEST", "RESPONSE TEST", "Response TEST", "^0bits/s", "per sec  %", ".    per sec"}, lineTool{
		rules: []*rule{
			setting(`(?:MIGRATED )?(?:TCP|UDP|SCTP) (?:STREAM|MAERTS|UNIDIRECTIONAL SEND|REQUEST/RESPONSE|Connect/Request/Response) TEST (?:from|to) .*`).starting(),
			setting(`(?:bytes bytes bytes secs\.|bytes bytes secs # #) (?P<scale>10\^[369]bits|[KMG]Bytes) ?/s(?:ec)?(?: %.*)?`).starting(),
			noise(`bytes [Bb]ytes bytes bytes secs\. per sec(?: %.*)?`).starting(),
			row(`\d{4,} \d{4,} (?P<message_size>\d+)`+seconds+`{value}(?:`+demands+`)?`, throughput, cpu("local"), cpu("remote")),
			row(`\d{4,} \d{4,} (?P<request_size>\d+) \d+`+seconds+`{value}(?:`+demands+`)?`, transactions, cpu("local"), cpu("remote")),
			// UDP has a line for what was sent, and one for what arrived.
			row(`\d{4,} (?P<message_size>\d+)`+seconds+`\d+ \d+ {value}(?: {value} {n})?`, sent, cpu("local")),
			detail(`\d{4,}`+seconds+`\d+ {value}(?: {value} {n})?`, throughput, cpu("remote")),
			noise(`Recv Send Send(?: Util.*)?`, `Socket (?:Socket )?Message Elapsed.*`, `Size Size (?:Size Time|Time Okay Errors) Throughput.*`, `Local ?/Remote`,
				`Socket Size Request Resp\. Elapsed Trans\..*`, `Send Recv Size Size Time Rate.*`, `\d{4,} \d{4,}`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				unit := netperfUnits[records[i].unset("scale")]
				for j := range records[i].figures {
					if metric := &records[i].figures[j].metric; metric.Unit == throughput.Unit && unit != "" {
						metric.Unit = unit
					}
				}
			}
		},
	}.read}
}

var netperfUnits = map[string]string{"10^3bits": "kbit/s", "10^9bits": "Gbit/s", "KBytes": "KiB/s", "MBytes": "MiB/s", "GBytes": "GiB/s"}

// ping takes the mean for one run. Its mdev describes the packets inside that run, and these count only where the mean is cut off.
func ping() tool {
	mean, packet := duration("rtt", ""), duration("time", "ms")
	reader := lineTool{
		distinct: true,
		rules: []*rule{
			result(`(?:rtt|round-trip) min/avg/max(?:/(?:mdev|stddev))? = {n}/{value}/{n}(?:/{n})? (?P<unit>[mun]s)(?:, pipe \d+)?(?:, ipg/ewma {n}/{n} ms)?`, mean),
			result(`\d+ bytes from .+: icmp_[rs]eq=\d+ (?:ttl|hlim)=\d+ time={value} ms`, packet),
			setting(`--- (?P<host>\S+) ping statistics ---`),
			noise(`\d+ packets transmitted, .* (?:[1-9][\d.]*|0\.0*[1-9]\d*)% packet loss.*`).warning(),
			noise(`PING \S+ ?\(.*`, `\d+ bytes from .*`, `\d+ packets transmitted, .*`, `\^C`),
		},
		finish: func(_ *view, records []record) {
			dropBeside(records, packet, mean)
		},
	}
	return tool{"ping", []string{"rtt min/avg/max", "trip min/avg/max", "0 bytes from"}, reader.readSampling("ping", packet)}
}

// readSampling is read for a tool that gives one metric by the second, where its summary was not pasted.
func (t lineTool) readSampling(name string, sample found.Metric) func(*view, int) []found.Block {
	return func(p *view, at int) []found.Block {
		blocks := t.read(p, at)
		for i := range blocks {
			if b := &blocks[i]; len(b.Observations) > 0 && b.Observations[0].Metric.Name == sample.Name {
				b.Notes, b.Sampled = append(b.Notes, *samplesNote(name)), true
			}
		}
		return blocks
	}
}

func sockperf() tool {
	// People cut the program's name off its lines.
	const prefix = `(?:sockperf: )?`
	return tool{"sockperf", []string{"sockperf: ", "Summary: Latency is 0", "Summary: Round trip is 0", "Summary: Message Rate is 0"}, lineTool{
		rules: []*rule{
			result(prefix+`Summary: Latency is {value} usec`, duration("latency", "us")),
			result(prefix+`Summary: Round trip is {value} usec`, duration("round trip", "us")),
			result(prefix+`Summary: Message Rate is {value} \[msg/sec\](?:, Packet Rate is about \d+ \[pkt/sec\] \(\d+ ip frags / msg\))?`, rate("Message Rate", "msg/s")),
			result(prefix+`Summary: BandWidth is {n} MBps \({value} Mbps\)`, side(rate("BandWidth", "Mbit/s"))),
			result(prefix+`---> percentile 99\.0+ = {value}`, side(duration("99th percentile", "us"))),
			result(prefix+`---> percentile 50\.0+ = {value}`, side(duration("50th percentile", "us"))),
			noise(`sockperf(?:: |\[CLIENT\] ).*`, `\[ ?\d+\] IP = .*`, `=+ Printing statistics for Server No: \d+`, `\[(?:Total Run|Valid Duration)\] RunTime=.*`,
				`====> avg-(?:lat|latency|rtt) ?=.*`, `(?:siqr|cv|std-error|mean-ad|median-ad)=.*`, `# dropped messages = .*`, `Total \d+ observations; .*`, `---> (?:percentile {n}|<M(?:AX|IN)> observation) = .*`),
		},
	}.read}
}

func qperf() tool {
	const bandwidth = ` = {value} (?P<unit>[KMGT]?[Bb]/sec)`
	return tool{"qperf", []string{"_bw:", "_lat:"}, lineTool{
		rules: []*rule{
			setting(`(?P<benchmark>(?:tcp|udp|sctp|sdp|rds|rc|uc|ud|xrc)_(?:\w+_)?(?:bw|lat)):`).starting(),
			detail(`(?:recv_)?bw`+bandwidth, rate("bw", "")),
			detail(`send_bw`+bandwidth, side(rate("send_bw", ""))),
			detail(`latency = {value} (?P<unit>[mun]s|sec)`, duration("latency", "")),
			noise(`(?:msg_\w+|time|(?:send|recv|loc|rem)_\w+) = \d.*`),
		},
	}.read}
}

// perftest reads ib_write_bw, ib_read_lat and their like.
func perftest() tool {
	const keys, fixed = `(?P<bytes>\d+) \d+ `, `\d+\.\d+`
	bandwidth := rate("BW average", "")
	return tool{"perftest", []string{"#iterations"}, lineTool{
		rules: []*rule{
			setting(`(?P<benchmark>(?:RDMA_\w+|Send|Atomic \w+)(?: \w+)* (?:BW|Latency)) Test`),
			setting(`#bytes #iterations BW peak\[\S+\] BW average\[(?P<scale>\S+)\] MsgRate\[Mpps\]`).starting(),
			noise(`#bytes #iterations t_min\[usec\].*`, `#bytes #iterations t_avg\[usec\] tps average`).starting(),
			detail(keys+fixed+` `+fixed+` {value} {value} `+fixed+` {value} `+fixed,
				side(duration("t_typical", "us")), duration("t_avg", "us"), side(duration("99th percentile", "us"))),
			detail(keys+fixed+` {value} (?P<value>\d+\.\d{6})`, bandwidth, side(rate("MsgRate", "Mpps"))),
			detail(keys+`(?P<value>\d+\.\d\d) \d+\.\d\d`, duration("t_avg", "us")),
			noise(`-{80,}`, `(?:Dual-port|Number of qps|Connection type|PCIe relax order|ibv_wr\* API|[TR]X depth|CQ Moderation|Mtu|Link type|GID index2?|`+
				`Max inline data|Outstand reads|rdma_cm QPs|Data ex\. method|(?:Recv )?Post List|(?:local|remote) address|GID) ?: .*`,
				`(?:(?:t_\w+|percentile)\[usec\] ?|99(?:\.9)?% ?)+`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				if unit, f := records[i].unset("scale"), records[i].figure(bandwidth); f != nil {
					f.metric.Unit = unit
				}
			}
		},
	}.read}
}

// testpmd reads the rates of "show port stats". Its counters only grow with time.
func testpmd() tool {
	return tool{"testpmd", []string{"Rx-pps:", "Tx-pps:"}, lineTool{
		rules: []*rule{
			setting(`#+ NIC statistics for port (?P<port>\d+) #+`),
			result(`Rx-pps: {value}(?: Rx-bps: \d+)?`, rate("Rx-pps", "pps")),
			result(`Tx-pps: {value}(?: Tx-bps: \d+)?`, rate("Tx-pps", "pps")),
			noise(`(?:[RT]X-\w+: \d+ ?)+`, `Throughput \(since last show\)`, `#{76}`),
		},
	}.read}
}
