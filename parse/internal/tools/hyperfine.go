package tools

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

const commandAxis = "command"

func hyperfine() tool {
	const cpuTimes = `(?: \[User: {n} \S+, System: {n} \S+\])?`
	const laterTag = "later"
	return tool{"hyperfine", []string{"Time (mean", "Time (abs"}, withListedParameters(lineTool{
		spread:   standardDeviation,
		distinct: true,
		open:     []string{commandAxis},
		rules: []*rule{
			result(`Time \(mean \S+ \S+\): {value} {unit} {±} {spread} {spread unit}`+cpuTimes, duration("time", "")),
			result(`Time \(abs \S+\): {value} {unit}`+cpuTimes, duration("time", "")),
			setting(`Benchmark #?1: (?P<command>.+)`).tagged(restartTag),
			setting(`Benchmark #?\d+: (?P<command>.+)`).tagged(laterTag),
			detail(`Range \(min \S+ max\): {n} \S+ \S+ {n} \S+(?: {runs} runs)?`),
			detail(`Summary(?: .+ ran)?`),
			noise(`Relative speed comparison`, `'.+' ran`, `{n}(?: {±} {n})? times (?:faster|slower) than.*`,
				`Warning: (?:Command took less|Ignoring non-zero|Statistical outliers|The first benchmarking run).*`),
		},
		finish: func(_ *view, records []record) {
			seen := commandCounts{}
			for i := range records {
				if records[i].saw(restartTag) {
					clear(seen)
				}
				if records[i].saw(restartTag) || records[i].saw(laterTag) {
					records[i].set(commandAxis, seen.distinct(records[i].setting(commandAxis)))
				}
			}
		},
	}.read)}
}

// commandCounts keeps apart the commands of one report that read the same, as where only --prepare differs.
type commandCounts map[string]int

func (c commandCounts) distinct(command string) string {
	c[command]++
	return namesake(command, c[command])
}

func (c commandCounts) facets(command string) []found.Facet {
	return []found.Facet{commandFacet(c.distinct(command))}
}

func commandFacet(command string) found.Facet {
	return found.Facet{Axis: commandAxis, Name: commandAxis, Value: command, Role: found.Open}
}

var (
	hyperfineHeader = whole(`\| ?Command ?\| ?Mean \[(\S+)\] ?\|.*`)
	hyperfineRow    = whole(`\| ?(.+?) ?\| ?{value}(?: {±} {spread})? ?\|(?: ?{n} ?\| ?{n} ?\|| ?{n}\S{n} ?\|)?(?: ?{n}(?: {±} {n})? ?\|)?`)
)

// hyperfineTable reads what --export-markdown writes.
func hyperfineTable() tool {
	return tool{"hyperfine", []string{"Mean ["}, func(p *view, at int) []found.Block {
		header := hyperfineHeader.groups(p.text(at))
		if header == nil {
			return nil
		}
		block, seen := found.Block{First: at}, commandCounts{}
		for i := p.descend(at, pipeRule) + 1; ; i++ {
			row := hyperfineRow.groups(p.text(i))
			if row == nil {
				// A table with columns or rows that a person added is left to the reader of tables.
				if len(pipeCells(p.text(i))) > 1 {
					return nil
				}
				return filled(block)
			}
			f := newFigure(duration("time", header[1]), row[2], cells.Style{}, p.number(i))
			if row[3] != "" {
				f.describe("spread", row[3], cells.Style{})
			}
			block.Last = i
			block.Observations = append(block.Observations, f.summary(seen.facets(unescapePipes(row[1])), 0, standardDeviation))
		}
	}}
}

func hyperfineCSV() tool {
	return tool{"hyperfine", []string{"stddev", "Stddev", "STDDEV"}, func(p *view, at int) []found.Block {
		rows, last := csvRows(p, at, "command", "mean", "stddev", "user", "system")
		block := found.Block{First: at, Last: last}
		var commands []exportedCommand
		for _, row := range rows {
			mean, ok := row.number("mean")
			if !ok {
				return nil
			}
			f := figure{metric: duration("time", "s"), value: mean.Value, step: mean.Step, line: row.line}
			// After a single run it writes a deviation of 0.
			if deviation, ok := row.number("stddev"); ok && deviation.Value > 0 {
				f.spread = &deviation.Value
			}
			values := map[string]string{}
			for column, cell := range row.cells {
				if name, ok := strings.CutPrefix(column, "parameter_"); ok {
					values[name] = cell
				}
			}
			commands = append(commands, exportedCommand{row.cells["command"], values})
			block.Observations = append(block.Observations, f.summary(nil, 0, standardDeviation))
		}
		identifyCommands(block.Observations, commands)
		return filled(block)
	}}
}

func hyperfineJSON(document []byte, line int) ([]found.Observation, error) {
	var export struct {
		Results []struct {
			Command    string
			Mean       float64
			Stddev     *float64
			Times      []float64
			ExitCodes  []*int `json:"exit_codes"`
			Parameters map[string]string
		}
	}
	if err := json.Unmarshal(document, &export); err != nil {
		return nil, err
	}
	var observations []found.Observation
	var commands []exportedCommand
	for _, result := range export.Results {
		f := figure{metric: duration("time", "s"), value: result.Mean, spread: result.Stddev, line: line}
		o := f.runsOr(result.Times, nil, 0)
		commands = append(commands, exportedCommand{strings.TrimSpace(result.Command), result.Parameters})
		// A command that never returns 0, such as diff, is taken to work that way.
		succeeds := slices.ContainsFunc(result.ExitCodes, func(code *int) bool { return code != nil && *code == 0 })
		for i, code := range result.ExitCodes[:min(len(result.ExitCodes), len(o.Runs))] {
			if code == nil {
				o.Runs[i].Status, o.Runs[i].Note = bench.Failed, "terminated by a signal"
			} else if *code != 0 && succeeds {
				o.Runs[i].Status, o.Runs[i].Note = bench.Failed, fmt.Sprintf("exit code %d", *code)
			}
		}
		observations = append(observations, o)
	}
	identifyCommands(observations, commands)
	return observations, nil
}

// ComparesCommands reports whether a tool sets the commands of one report against each other.
func ComparesCommands(reader string) bool { return reader == "hyperfine" }
