package tools

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/found"
)

const goUnitLine = `Unit \S+(?: \w+=\S+)+`

var goUnitMetadata = whole(goUnitLine)

// goUnits holds what the "Unit" lines say, by the name of the metric and the key.
type goUnits map[[2]string]string

// read takes in a line if it is one of metadata. As in benchstat, the first word on a key stands.
func (u goUnits) read(text string) bool {
	if !goUnitMetadata.matches(text) {
		return false
	}
	fields := strings.Fields(text)
	for _, field := range fields[2:] {
		name, value, _ := strings.Cut(field, "=")
		key := [2]string{goMetric(fields[1]).Name, name}
		u[key] = cmp.Or(u[key], value)
	}
	return true
}

func (u goUnits) apply(block *found.Block) {
	noted := false
	for i := range block.Observations {
		o := &block.Observations[i]
		switch u[[2]string{o.Metric.Name, "better"}] {
		case "higher":
			o.Metric.Better = bench.Higher
		case "lower":
			o.Metric.Better = bench.Lower
		}
		if u[[2]string{o.Metric.Name, "assume"}] != "exact" {
			continue
		}
		if !slices.Contains(block.ExactUnits, o.Metric.Unit) {
			block.ExactUnits = append(block.ExactUnits, o.Metric.Unit)
		}
		o.Metric.Quantity = cmp.Or(o.Metric.Quantity, exactQuantity(o.Metric.Unit))
		if at := slices.IndexFunc(o.Runs, func(r bench.Run) bool { return r.Value != o.Runs[0].Value }); at >= 0 && !noted {
			noted = true
			block.Notes = append(block.Notes, bench.Note{
				Kind: notekind.NotExact, Remedy: "Find out why it varies, or drop assume=exact.",
				Text: fmt.Sprintf("%s is declared exact, but lines %d and %d differ, so they are tested as runs.", o.Metric.Unit, o.Runs[0].Line, o.Runs[at].Line),
			})
		}
	}
}

func exactQuantity(unit string) bench.Quantity {
	if measured, _, _ := strings.Cut(unit, "/"); strings.HasSuffix(measured, "bytes") || strings.HasSuffix(measured, "B") {
		return bench.Size
	}
	return bench.Count
}

// goMetric knows the units that package testing prints. The assembler judges the others by name.
func goMetric(unit string) found.Metric {
	switch unit {
	case "ns/op", "sec/op":
		return duration("time/op", unit)
	case "MB/s", "B/s":
		return rate("speed", unit)
	case "B/op":
		return footprint("B/op", unit)
	case "allocs/op":
		return found.Metric{Name: unit, Unit: unit, Quantity: bench.Count, Better: bench.Lower}
	}
	return found.Metric{Name: unit, Unit: unit}
}
