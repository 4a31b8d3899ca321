package tools

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// straceSummary reads strace -c. It leaves out each call's share of the time, which rises when another's falls.
func straceSummary() tool {
	calls := found.Metric{Name: "calls", Unit: "calls", Quantity: bench.Count, Better: bench.Lower}
	return tool{"strace", []string{"usecs/call"}, lineTool{rules: []*rule{
		noise(`100\.00 \d+\.\d{6}(?: \d+){1,3} total`, `-{6}(?: -+){5}`),
		row(`\d+\.\d\d (?P<value>\d+\.\d{6}) \d+ (?P<value>\d+)(?: \d+)? (?P<syscall>[a-z_]\w*)`, side(duration("time", "s")), calls),
		noise(`% time seconds usecs/call calls errors syscall`).starting(),
	}}.read}
}
