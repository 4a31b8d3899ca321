package rounds

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/internal/input/runlog"
)

// machine holds what the system tells. It has no host name, since reports are posted.
type machine struct {
	processor, system string
	memory            uint64
}

func describeMachine() string {
	m := thisMachine()
	parts := []string{strings.Join(strings.Fields(m.processor), " "), runlog.Count(runtime.NumCPU(), "CPU")}
	if m.memory > 0 {
		parts = append(parts, fmt.Sprintf("%.1f GiB", float64(m.memory)/(1<<30)))
	}
	parts = append(parts, m.system+" "+runtime.GOARCH)
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
