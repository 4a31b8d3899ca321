package tools

import (
	"strings"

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

// ping takes the mean for one run. Its mdev describes the packets inside that run, and these count only where the mean is cut off.
func ping() tool {
	mean, packet := duration("rtt", ""), duration("time", "ms")
	reader := lineTool{
		distinct: true,
		rules: []*rule{
			result(`(?:rtt|round-trip) min/avg/max(?:/(?:mdev|stddev))? = {n}/{value}/{n}(?:/{n})? (?P<unit>[mun]s)(?:, pipe \d+)?(?:, ipg/ewma {n}/{n} ms)?`, mean),
			result(`\d+ bytes from .+: (?:icmp_)?[rs]eq=\d+ (?:ttl|hlim)=\d+ time={value} ms`, packet),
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
			if b := &blocks[i]; len(b.Observations) > 0 && strings.HasSuffix(b.Observations[0].Metric.Name, sample.Name) {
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

// pktgen reads the result of the kernel's packet generator. The counters and clocks above it are none.
func pktgen() tool {
	return tool{"pktgen", []string{"0pps 0"}, lineTool{
		distinct: true,
		rules: []*rule{
			result(`(?P<value>\d+)pps (?P<value>\d+)Mb/sec`+upTo(` \(\d+bps\)`, ` errors: \d+`), rate("packets", "pps"), side(rate("bandwidth", "Mbit/s"))),
			setting(`Result: OK: \d+\(c\d+\+d\d+\) usec, \d+ \((?P<size>\d+byte),\d+frags\)`),
			noise(`Current:`, `(?:pkts-sofar|started|seq_num|cur_\w+|flows): \d.*`),
		},
	}.read}
}
