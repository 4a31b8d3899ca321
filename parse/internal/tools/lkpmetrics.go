package tools

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/memo"
)

// The directions are those of etc/index-*.yaml in lkp-tests, except where it calls a longer time better.
var (
	// lkpMonitor is what the robot records beside every benchmark.
	lkpMonitor = part(`^(?:cpuidle|uptime|boot-time|iostat|mpstat|vmstat|meminfo|numa-\w+|proc-vmstat|perf-\w+|sched_debug|turbostat|slabinfo|` +
		`softirqs|interrupts|latency_stats|pmeter|time|dmesg|kmsg|syscalls|nfsstat|lock_stat|ftrace)\.`)
	lkpSideMetric = part(`\.time\.|%$|[._]std[_-]?dev\w*$|\.latency_\w+$|_idle$|^fxmark\..*_(?:sec|util)$|\.(?:app_overhead|free_time)$`)
	lkpTime       = part(`\.time\.(?:elapsed|user|system)_time(?:\.max)?$`)
	// lkpBucket is the share of requests in one bucket of a histogram, which may grow for better or worse.
	lkpBucket = part(`\.latency_\w+%$`)
	// lkpScatter is the unevenness of a figure, whatever that measures.
	lkpScatter = part(`[._](?:std[_-]?dev\w*|noise|jitter)$`)
	// lkpDelay is a time whose name may hold a word for a rate too.
	lkpDelay = part(`(?i)[._](?:latency(?:[._]|$)|RTT$|connection_time\.)|[._](?:nano|micro|milli|[mun])s(?:ecs?)?_per_\w+$`)
	lkpRate  = part(`(?i)[._](?:ops|\w*_per_sec\w*|per_\w+_ops|\w*throughput\w*(?:-\S+)?|\w*iops|\w*bw_\w+|\w*bw|[mg]i?b_s|\w*bps(?:_in|_out)?|workload|score|` +
		`jobs.per.min\w*|\w+/s(?:ec)?|\w*[tqrf]ps|\w*flops|GBs|GB_sec_\w+|speed|throughput\.aps|[a-z]+-jOPS)$|` +
		`^(?:vm-scalability|specjbb2015)\.median$|^will-it-scale\.(?:\d+\.(?:processes|threads)|scalability)$|^postmark\.transactions$|` +
		`^cassandra\.Op.*rate$|^netpipe\..*\.avg$|^tcrypt\..*cryption$|` +
		`^pts\..*(?:_s|_sec|_second|_per_minute|teps|[._][ml]?ips|\.lps|_rate)$`)
	// lkpCost is any other time, in a unit that the name may not give.
	lkpCost = part(`(?i)[._](?:[mun]s|[mun]sec|(?:milli-?|micro|nano)?seconds|ms/op|avg-lat|elapsed_time|app_overhead|duration|` +
		`(?:kill|startup|build|loop|ns)[_-]time|ms_average|nanoseconds_operation)$|^kbuild\..*_per_iteration$|^rt-app\..*\.average$|^pts\..*\.sec$`)
	// lkpGain and lkpLoss are the other figures of which more, or less, is better.
	lkpGain = part(`^ftq\.(?:max|mean|counts)$|^fwq\.(?:counts|fwq\.(?:max|med|min))$|^boot-mem\w+\.(?:MemAvailable|MemFree|free)$|` +
		`^pts\..*\.(?:marks|speedup|figure_of_merit|frames|samples|voices)$`)
	lkpLoss = part(`^(?:kernel-size\.(?:bss|data|text)|memmap\.reserved|boot-slabinfo\.num_\w+|boot-time\.(?:boot|dhcp)|pmeter\.Average_Active_Power)$|^chromeswap\.throughput|` +
		`^boot-meminfo\.(?:KernelStack|PageTables|SReclaimable|SUnreclaim|MemTotal)$|^boot-memory\.(?:bootmem|bss|code|init|phys|r[ow]data)$|` +
		`turbostat\.(?:Pkg|RAM)Watt$|^iostat\..*[._]await(?:\.max)?$|^pts\..*\.(?:clocks|days_ns|milliwatts|microamps)$`)
)

var lkpMetrics memo.Table[found.Metric]

func lkpMetric(name string) found.Metric { return lkpMetrics.Get(name, describeLkpMetric) }

func describeLkpMetric(name string) found.Metric {
	metric, isMonitor := found.Metric{Name: name}, lkpMonitor.matches(name)
	switch {
	case lkpGain.matches(name):
		metric.Better = bench.Higher
	case lkpLoss.matches(name), !isMonitor && lkpScatter.matches(name):
		metric.Better = bench.Lower
	case isMonitor, lkpBucket.matches(name):
	case lkpTime.matches(name):
		metric = duration(name, "s")
	case lkpDelay.matches(name):
		metric = duration(name, "")
	case lkpRate.matches(name):
		metric = rate(name, "")
	case lkpCost.matches(name):
		metric = duration(name, "")
	}
	metric.Secondary = isMonitor || lkpSideMetric.matches(name)
	return metric
}
