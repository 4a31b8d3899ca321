package tools

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

type dotNetBenchmark struct {
	DisplayInfo, Namespace, Type, Method, Parameters string
	// Statistics is null for a benchmark that failed. Its figures are in ns.
	Statistics *struct {
		OriginalValues    []float64
		N                 int
		Mean              float64
		StandardDeviation *float64
	}
	Memory struct{ BytesAllocatedPerOperation *float64 }
	// Measurements are in the full export only.
	Measurements []struct {
		IterationMode, IterationStage string
		LaunchIndex                   int
	}
}

// markLaunches gives each value of the statistics its process. They are the workload's results, in order.
func (b dotNetBenchmark) markLaunches(runs []bench.Run) {
	var launches []int
	for _, m := range b.Measurements {
		if m.IterationMode == "Workload" && m.IterationStage == "Result" {
			launches = append(launches, m.LaunchIndex)
		}
	}
	if len(launches) == len(runs) {
		for i := range runs {
			runs[i].Process = max(launches[i], 0)
		}
	}
}

// job is the middle of "Type.Method: Job [parameters]".
func (b dotNetBenchmark) job() string {
	_, job, _ := strings.Cut(b.DisplayInfo, ": ")
	job, _, _ = strings.Cut(job, " [")
	return job
}

func dotNetJSON(document []byte, line int) ([]found.Observation, error) {
	var export struct{ Benchmarks []dotNetBenchmark }
	if err := json.Unmarshal(document, &export); err != nil {
		return nil, err
	}
	hasJobs := slices.ContainsFunc(export.Benchmarks, func(b dotNetBenchmark) bool { return b.job() != export.Benchmarks[0].job() })
	var observations []found.Observation
	for _, b := range export.Benchmarks {
		facets := []found.Facet{workload("class", strings.TrimPrefix(b.Namespace+"."+b.Type, ".")), benchmark(cmp.Or(b.Method, b.DisplayInfo), found.Open)}
		for setting := range strings.SplitSeq(b.Parameters, "&") {
			if name, value, ok := strings.Cut(setting, "="); ok {
				facets = append(facets, parameter(name, value))
			}
		}
		if hasJobs {
			facets = append(facets, found.Facet{Axis: "Job", Name: "Job", Value: b.job(), Role: found.Variant})
		}
		f := figure{metric: duration("time", "ns"), value: math.NaN(), line: line}
		if b.Statistics == nil {
			failed := f.run(facets)
			failed.Runs[0].Status = bench.Failed
			observations = append(observations, failed)
			continue
		}
		f.value, f.spread = b.Statistics.Mean, b.Statistics.StandardDeviation
		times := f.runsOr(b.Statistics.OriginalValues, facets, b.Statistics.N)
		b.markLaunches(times.Runs)
		observations = append(observations, times)
		if size := b.Memory.BytesAllocatedPerOperation; size != nil {
			observations = append(observations, figure{metric: side(footprint("Allocated", "B")), value: *size, line: line}.run(facets))
		}
	}
	return observations, nil
}
