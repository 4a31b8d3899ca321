package vocab

import (
	"fmt"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// Describe gives what a unit, or failing that the name of a metric, says of its figures.
func Describe(unit, metric string) (quantity bench.Quantity, better bench.Direction, reason string) {
	words := Words(ownName(metric))
	measure, named := MeasureIn(words)
	parsed, known := ParseUnit(unit)
	if unit == "/s" || unit == "/sec" {
		parsed, known = ParseUnit("ops" + unit)
	}
	switch {
	case known && parsed.Quantity == bench.Rate && named && measure.Quantity == bench.Count && !strings.HasPrefix(parsed.Base, "ins"):
		return bench.Other, bench.Unknown, ""
	case known && parsed.Quantity == bench.Other && parsed.Better == bench.Unknown && named && measure.Quantity == bench.Rate:
		// In "throughput 41k ops/s, 900 interrupts/s" the label is of the first figure alone.
		return bench.Other, bench.Unknown, ""
	case IsPower(unit):
		return bench.Other, bench.Lower, fmt.Sprintf("the unit %s is power or energy used", unit)
	case known && parsed.Quantity == bench.Other && parsed.Better == bench.Lower:
		return bench.Other, bench.Lower, fmt.Sprintf("the unit %s is a rate of mishaps", unit)
	case known && parsed.Better != bench.Unknown:
		return parsed.Quantity, parsed.Better, fmt.Sprintf("the unit %s is a %s", unit, parsed.Quantity)
	case named:
		return measure.Quantity, measure.Better, fmt.Sprintf("%q is a %s", measure.Word, measure.Quantity)
	case known && SpeaksOfSpace(words):
		return parsed.Quantity, bench.Lower, fmt.Sprintf("%q is space taken", metric)
	}
	return parsed.Quantity, bench.Unknown, ""
}

// ownName drops the groups from "bench.time.page_faults", and all of "latency_2ms%" and
// "cycles-between-misses", which are no time and no cost.
func ownName(metric string) string {
	if strings.Contains(metric, " ") {
		return metric
	}
	if strings.HasSuffix(metric, "s%") || strings.Contains(metric, "-between-") {
		return ""
	}
	if _, name, grouped := strings.Cut("."+metric, ".time."); grouped {
		return name
	}
	return metric
}
