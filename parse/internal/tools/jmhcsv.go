package tools

import (
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
)

// jmhCSV reads what "-rf csv" and "-rf scsv" write.
func jmhCSV() tool {
	return tool{"JMH", []string{"Score Error ("}, func(p *view, at int) []found.Block {
		rows, last := csvRows(p, at, "benchmark", "mode", "threads", "samples", "score", "unit")
		block := found.Block{First: at, Last: last}
		for _, row := range rows {
			noteJMHMode(&block, row.cells["mode"])
			if o, ok := jmhCSVRow(row); ok {
				block.Observations = append(block.Observations, o)
			}
		}
		openRivals(block.Observations)
		return filled(block)
	}}
}

func jmhCSVRow(row csvRow) (found.Observation, bool) {
	name, profiled, _ := strings.Cut(row.cells["benchmark"], ":")
	metric, isKept := jmhMetric(row.cells["mode"], profiled, row.cells["unit"])
	score, isNumber := row.number("score")
	if !isKept || !isNumber {
		return found.Observation{}, false
	}
	f := figure{metric: metric, value: score.Value, step: score.Step, line: row.line}
	parameters := map[string]string{}
	for header, cell := range row.cells {
		if key, ok := strings.CutPrefix(header, "param: "); ok && cell != "" {
			parameters[key] = cell
		}
		// The level in this header has the decimal sign of the locale.
		if margin, ok := row.number(header); ok && strings.HasPrefix(header, "score error") {
			f.spread = &margin.Value
		}
	}
	count, _ := strconv.Atoi(row.cells["samples"])
	threads, _ := strconv.Atoi(row.cells["threads"])
	return f.summary(jmhIdentity(name, threads, parameters), count, student999), true
}
