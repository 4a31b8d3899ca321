package tools

// netperf reads the tables of its stream and request/response tests, with and without the CPU's share.
func netperf() tool {
	const (
		seconds = ` \d+\.\d\d `
		// It prints -1 for an end that was not measured.
		share   = ` (?:{value}|-1\.00)`
		demands = share + share + ` {n} {n}`
	)
	throughput, transactions := rate("Throughput", "Mbit/s"), rate("Transaction rate", "tps")
	sent := side(rate("Throughput sent", "Mbit/s"))
	local, remote := netperfCPU("local"), netperfCPU("remote")
	return tool{"netperf", []string{"STREAM TEST", "MAERTS TEST", "SEND TEST", "RESPONSE TEST", "Response TEST", "^0bits/s", "per sec  %", ".    per sec", "Size Size", "Size   Size", "Size    Size", "netperf"}, lineTool{
		name: "netperf",
		rules: []*rule{
			setting(`(?:MIGRATED )?(?:TCP|UDP|SCTP) (?:STREAM|MAERTS|UNIDIRECTIONAL SEND|REQUEST/RESPONSE|Connect/Request/Response) TEST (?:from|to) .*`).starting(),
			setting(`(?:bytes bytes bytes secs\.|bytes bytes secs # #) (?P<scale>10\^[369]bits|[KMG]Bytes) ?/s(?:ec)?(?: %.*)?`).starting(),
			noise(`bytes [Bb]ytes bytes bytes secs\. per sec(?: %.*)?`).starting(),
			row(`\d{4,} \d{4,} (?P<message_size>\d+)`+seconds+`{value}(?:`+demands+`)?`, throughput, local, remote),
			row(`\d{4,} \d{4,} (?P<request_size>\d+) \d+`+seconds+`{value}(?:`+demands+`)?`, transactions, local, remote),
			// UDP has a line for what was sent, and one for what arrived.
			row(`\d{4,} (?P<message_size>\d+)`+seconds+`\d+ \d+ {value}(?:`+share+` {n})?`, sent, local),
			detail(`\d{4,}`+seconds+`\d+ {value}(?:`+share+` {n})?`, throughput, remote),
			noise(`Size Size (?:Size Time|Time Okay Errors) Throughput.*`, `Send Recv Size Size Time Rate.*`).starting(),
			noise(`Recv Send Send(?: Util.*)?`, `Socket (?:Socket )?Message Elapsed.*`, `Local ?/Remote`,
				`Socket Size Request Resp\. Elapsed Trans\..*`, `\d{4,} \d{4,}`, `!!!.*`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				unit := netperfUnits[records[i].unset("scale")+"/s"]
				for j := range records[i].figures {
					if metric := &records[i].figures[j].metric; metric.Unit == throughput.Unit && unit != "" {
						metric.Unit = unit
					}
				}
			}
		},
	}.read}
}

var netperfUnits = map[string]string{
	"Trans/s": "tps", "10^0bits/s": "bit/s", "10^3bits/s": "kbit/s", "10^6bits/s": "Mbit/s", "10^9bits/s": "Gbit/s",
	"KBytes/s": "KiB/s", "MBytes/s": "MiB/s", "GBytes/s": "GiB/s",
}
