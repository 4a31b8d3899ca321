package tools

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// valgrind reads Memcheck's heap summary, once the process's number is cut off its lines.
func valgrind() tool {
	allocations := found.Metric{Name: "allocations", Unit: "allocs", Quantity: bench.Count, Better: bench.Lower}
	return tool{"valgrind", []string{"heap usage: "}, lineTool{rules: []*rule{
		result(`total heap usage: {value} allocs, {n} frees, {value} bytes allocated`, allocations, footprint("allocated", "bytes")),
		noise(`HEAP SUMMARY:`, `in use at exit: {n} bytes in {n} blocks`),
	}}.read}
}
