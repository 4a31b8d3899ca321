package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

func qperf() tool {
	const bandwidth = ` = {value} (?P<unit>[KMGT]?[Bb]/sec)`
	return tool{"qperf", []string{"_bw:", "_lat:"}, lineTool{
		rules: []*rule{
			setting(`(?P<benchmark>(?:tcp|udp|sctp|sdp|rds|rc|uc|ud|xrc)_(?:\w+_)?(?:bw|lat)):`).starting(),
			detail(`(?:recv_)?bw`+bandwidth, rate("bw", "")),
			detail(`send_bw`+bandwidth, side(rate("send_bw", ""))),
			detail(`latency = {value} (?P<unit>[mun]s|sec)`, duration("latency", "")),
			detail(`msg_rate = {value} ?{k}/sec`, side(rate("msg_rate", "msg/s"))),
			detail(`msg_size = (?P<size>{n} \w+)(?: \({n}\))?`),
			noise(`(?:msg_\w+|time|(?:send|recv|loc|rem)_\w+) = \d.*`),
		},
	}.read}
}

// perftestColumn is a name in the header of perftest, whose columns differ between versions and options.
const perftestColumn = `((?:BW|MsgRate)(?: \w+)?|t_[a-z]+|{n}% percentile|CPU_Util) ?\[([\w/%]+)\]|tps average`

var perftestColumns = part(perftestColumn)

// perftest reads ib_write_bw, ib_read_lat and their like.
func perftest() tool {
	const mostColumns, cell = 8, ` (?P<value>\d+\.\d+)`
	figures := cell + upTo(slices.Repeat([]string{cell}, mostColumns-1)...)
	unnamed := slices.Repeat([]found.Metric{{Name: "cell"}}, mostColumns)
	return tool{"perftest", []string{"#iterations"}, lineTool{
		rules: []*rule{
			setting(`(?P<benchmark>(?:RDMA_\w+|Send|Atomic \w+)(?: \w+)* (?:BW|Latency)) Test`),
			setting(`#? ?bytes #iterations(?P<columns>(?: (?:BW|MsgRate|peak|average|tps|{n}%|Port\d|\w+ ?\[[\w/%]+\]))+)`).starting(),
			// Away from its header, a row is told from another table's by its many iterations.
			row(`(?P<bytes>\d+) \d{3,}`+figures, unnamed...),
			detail(`(?P<bytes>\d+) \d+`+figures, unnamed...),
			noise(`-{20,}`, `\*{20,}`, `\* Waiting for client to connect\.\.\. \*`, `Conflicting CPU frequency values detected: .*`,
				`(?:Dual-port|Number of qps|Connection type|PCIe relax order|ibv_wr\* API|[TR]X depth|CQ Moderation|CQE Poll Batch|Mtu|Link type|GID index2?|`+
					`Max inline data|Outstand reads|rdma_cm QPs|Data ex\. method|(?:Recv )?Post List|(?:local|remote) address|GID) ?: .*`,
				`(?:(?:t_stdev|percentile)\[usec\] ?|99(?:\.9)?% ?)+`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				namePerftestCells(&records[i])
			}
		},
	}.read}
}

// namePerftestCells keeps the figures that are results.
func namePerftestCells(r *record) {
	columns := perftestColumns.regexp().FindAllStringSubmatch(r.unset("columns"), len(r.figures))
	var kept []figure
	for i, column := range columns {
		f, name, unit := r.figures[i], column[1], strings.Replace(column[2], "usec", "us", 1)
		switch name {
		case "BW average":
			f.metric = rate(name, unit)
		case "MsgRate":
			f.metric = side(rate(name, unit))
		case "t_avg":
			f.metric = duration(name, unit)
		case "t_typical":
			f.metric = side(duration(name, unit))
		case "99% percentile":
			f.metric = side(duration("99th percentile", unit))
		case "CPU_Util":
			f.metric = side(found.Metric{Name: name, Unit: unit, Better: bench.Lower})
		default:
			continue
		}
		kept = append(kept, f)
	}
	r.figures = kept
}
