package tools

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

func googleCSV() tool {
	return tool{"Google Benchmark", []string{"real_time", "Real_", "REAL_TIME"}, func(p *view, at int) []found.Block {
		lines, last := csvRows(p, at, "name", "iterations", "real_time", "cpu_time", "time_unit")
		var rows []googleRow
		for _, line := range lines {
			wall, ok := line.number("real_time")
			cpu, _ := line.number("cpu_time")
			row := googleRow{name: line.cells["name"], unit: cmp.Or(line.cells["time_unit"], "ns"), wall: wall, cpu: cpu, line: line.line}
			row.iterations, _ = strconv.Atoi(line.cells["iterations"])
			if strings.EqualFold(line.cells["error_occurred"], "true") {
				row.failure = "error: " + line.cells["error_message"]
			}
			if ok || row.failure != "" {
				rows = append(rows, row)
			}
		}
		if len(rows) == 0 {
			return nil
		}
		return filled(found.Block{First: p.climb(at, googleNoise), Last: last, Observations: googleObservations(rows)})
	}}
}

func googleJSON(document []byte, line int) ([]found.Observation, error) {
	var export struct {
		Benchmarks []struct {
			Name       string
			Aggregate  string `json:"aggregate_name"`
			Type       string `json:"run_type"`
			Family     *int   `json:"family_index"`
			Instance   int    `json:"per_family_instance_index"`
			Iterations int
			Wall       float64 `json:"real_time"`
			CPU        float64 `json:"cpu_time"`
			Unit       string  `json:"time_unit"`
			Failed     bool    `json:"error_occurred"`
			Failure    string  `json:"error_message"`
			Skipped    bool
		}
	}
	if err := json.Unmarshal(document, &export); err != nil {
		return nil, err
	}
	var rows []googleRow
	for _, b := range export.Benchmarks {
		if b.Skipped || b.Aggregate != "" && !googleAggregate.matches(b.Name) {
			continue
		}
		row := googleRow{
			name: b.Name, iterations: b.Iterations, unit: cmp.Or(b.Unit, "ns"), line: line,
			wall: cells.Number{Value: b.Wall}, cpu: cells.Number{Value: b.CPU},
		}
		if row.isRepetition = b.Type == "iteration"; b.Family != nil {
			row.instance = fmt.Sprint(*b.Family, b.Instance)
		}
		if b.Failed {
			row.failure = "error: " + b.Failure
		}
		rows = append(rows, row)
	}
	return googleObservations(rows), nil
}
