package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

const (
	systemTimeReader = "system.time"
	rSeconds         = `(\d+(?:\.\d{1,3})?)`
)

var (
	// R translates the header.
	rTimeHeader = whole(`\D+`)
	// The ratio of two timings has the same header, and more digits.
	rTimes = whole(rSeconds + ` ` + rSeconds + ` ` + rSeconds)
	// Before R 2.5 there was no header, and the times of child processes followed.
	rOldTimes = whole(`\[1\] ` + rSeconds + ` ` + rSeconds + ` ` + rSeconds + `(?: (?:0\.0+|0|NA)){2}`)
	rTimer    = whole(`(?:.*; ?)?(?:system|unix)\.time ?\( ?\{? ?(?:[\w.]+ ?<- ?)?(.+?) ?\}? ?(?:, ?(?:gc\w* ?= ?)?(?:TRUE|T))?\);?(?: #.*)?`)
)

// systemTimeOfR reads what R prints of system.time. The expression that was timed names the result.
func systemTimeOfR() tool {
	return tool{systemTimeReader, []string{"elapsed", ".time(", "[0] 0", "[0]  "}, func(p *view, at int) []found.Block {
		for top := at; top <= at+1+mostWraps && p.text(top) != ""; top++ {
			if block, ok := readRTimes(p, top); ok {
				return []found.Block{block}
			}
		}
		return nil
	}}
}

// readRTimes reads the output that starts on a line. Only below the call is it known without its English header.
func readRTimes(p *view, top int) (block found.Block, ok bool) {
	block = found.Block{First: top, Last: top}
	header := rText(p, top)
	times := rOldTimes.groups(header)
	if rTimeHeader.matches(header) {
		block.Last++
		times = rTimes.groups(rText(p, block.Last))
	}
	if times == nil {
		return block, false
	}
	command, first := rCommandAbove(p, top)
	if printed, ok := strings.CutPrefix(command, "print("); ok {
		command = strings.TrimSuffix(printed, ")")
	}
	if timed := rTimer.groups(command); timed != nil {
		command = timed[1]
	} else if header != "user system elapsed" || command == "proc.time()" {
		return block, false
	}
	var facets []found.Facet
	if command != "" {
		block.First, facets = first, []found.Facet{expression(command)}
	}
	run := func(metric found.Metric, text string) found.Observation {
		return newFigure(metric, text, cells.Style{}, p.number(block.Last)).run(facets)
	}
	block.Observations = []found.Observation{run(duration("elapsed", "s"), times[3]), run(userTime, times[1]), run(side(duration("system", "s")), times[2])}
	return block, true
}

// rText gives a line without the comment mark that makes a pasted session safe to run.
func rText(p *view, i int) string {
	text := p.text(i)
	if strings.HasPrefix(text, "#") {
		return strings.TrimLeft(text, "#> ")
	}
	return text
}

// rCommandAbove gives the call that ends right above a line, without its prompts, and the line that it starts on.
func rCommandAbove(p *view, at int) (command string, first int) {
	const longestCall = 12
	for first = at - 1; first >= at-longestCall && p.text(first) != ""; first-- {
		text, prompted := strings.CutPrefix(strings.TrimPrefix(p.text(first), "R>"), ">")
		command = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), "+ ") + " " + command)
		if lines.IsStatement(command) && strings.Count(command, "(") == strings.Count(command, ")") {
			return command, first
		}
		if prompted {
			break
		}
	}
	return "", at
}

// rTable is a data frame of timings: a name and then figures in each row.
type rTable struct {
	// columns matches the names of all but the first, of which main has the result.
	columns *pattern
	main    string
}

var (
	rUnit    = whole(`Unit: ((?:nano|micro|milli)?seconds)`)
	rFigures = whole(`(?:(?:{n}|NA|[a-h]{1,4})(?: |$))+`)
	rFigure  = whole(`{n}`, `NA`)
	rUnits   = map[string]string{"nanoseconds": "ns", "microseconds": "µs", "milliseconds": "ms", "seconds": "s"}
)

// microbenchmark reads the medians. The evaluations are those of one process, so their quartiles give no spread of runs.
func microbenchmark() tool {
	table := rTable{columns: whole(`(?:(?:min|lq|mean|median|uq|max|neval|cld) ?)+`), main: "median"}
	return tool{"microbenchmark", []string{"Unit: "}, func(p *view, at int) []found.Block {
		unit := rUnit.groups(rText(p, at))
		header, ok := strings.CutPrefix(rText(p, at+1), "expr ")
		if unit == nil || !ok {
			return nil
		}
		block := table.read(p, at+1, header, duration("median time", rUnits[unit[1]]))
		block.First = at
		return filled(block)
	}}
}

func rbenchmark() tool {
	table := rTable{columns: whole(`(?:(?:replications|elapsed|relative|(?:user|sys)\.(?:self|child)) ?){2,}`), main: "elapsed"}
	return tool{"rbenchmark", []string{"elapsed"}, func(p *view, at int) []found.Block {
		header, ok := strings.CutPrefix(rText(p, at), "test ")
		if !ok {
			return nil
		}
		return filled(table.read(p, at, header, duration("elapsed", "s")))
	}}
}

// read follows the rows below a header. A mailer may have wrapped any of these lines.
func (t rTable) read(p *view, at int, header string, metric found.Metric) found.Block {
	block := found.Block{First: at, Last: at}
	if tail := rText(p, at+1); tail != "" && t.columns.matches(header+" "+tail) {
		header, block.Last = header+" "+tail, at+1
	}
	names := strings.Fields(strings.TrimSuffix(header, " cld"))
	main, replications := slices.Index(names, t.main), slices.Index(names, "replications")
	if main < 0 || !t.columns.matches(header) {
		return block
	}
	for {
		first, last := block.Last+1, block.Last+1
		text := rText(p, first)
		if tail := rText(p, first+1); rFigures.matches(tail) {
			text, last = text+" "+tail, first+1
		}
		name, figures := cutRRow(text, len(names))
		if name == "" || figures[main] == "NA" {
			return block
		}
		o := newFigure(metric, figures[main], cells.Style{}, p.number(first)).summary([]found.Facet{expression(name)}, 0, nil)
		if replications >= 0 {
			count, _ := cells.ParseNumber(figures[replications], cells.Style{})
			o.Facets, o.Work = append(o.Facets, workload("replications", figures[replications])), count.Value
		}
		block.Observations, block.Last = append(block.Observations, o), last
	}
}

// cutRRow parts a row from the right, since an expression may end in a number. It gives no name for another line.
func cutRRow(row string, count int) (name string, figures []string) {
	fields := strings.Fields(row)
	// Letters mark the groups that differ.
	for len(fields) > 0 && strings.Trim(fields[len(fields)-1], "abcdefgh") == "" {
		fields = fields[:len(fields)-1]
	}
	end := len(fields) - count
	if end < 1 || slices.ContainsFunc(fields[end:], func(field string) bool { return !rFigure.matches(field) }) {
		return "", nil
	}
	// A number before the name is that of the row, unless an operator follows.
	if end > 1 && rFigure.matches(fields[0]) && !strings.ContainsAny(fields[1][:1], "+-*/%:^<>=") {
		fields, end = fields[1:], end-1
	}
	return strings.Join(fields[:end], " "), fields[end:]
}
