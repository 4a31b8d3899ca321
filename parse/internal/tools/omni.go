package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

const omniUnitName = "Throughput Units"

var (
	omniBanner = part(`^(?:OMNI|MIGRATED) .* TEST (?:from|to) `)
	omniWords  = whole(`(?:(?:[A-Z][A-Za-z]+|\d\dth|\(sec\)|%|per)(?: |$))+`)
	omniCell   = part(`\S+`)
	// omniRow has numbers, units, and the letters that say how the CPU's share was measured.
	omniRow     = whole(`{n}(?: (?:{n}|[A-Z]|\S+/(?:s|KB|Tran)))+`)
	omniRest    = whole(`(?:(?:{n}|[A-Z]|usec/\w+)(?: |$))+`)
	omniLatency = whole(`(Minimum|Maximum|Mean|\d\dth Percentile) Latency Microseconds`)
	omniCPU     = whole(`(Local|Remote) CPU Util %`)
	omniSizes   = map[string]string{"Local Send Size": "message size", "Request Size Bytes": "request size", "Response Size Bytes": "response size"}
)

// netperfOmni reads the tables of netperf whose columns the user chooses. Each name runs down several lines, flush left with its cell.
func netperfOmni() tool {
	return tool{"netperf", []string{"Throughput Throughput", "Throughput  Throughput", "Microseconds"}, func(p *view, at int) []found.Block {
		top, first := at, at
		if header, row, names := omniHeader(p, at); names != nil {
			top, first, p.omniColumns = omniTop(p, header), row, names
			p.headed = p.headed.or(p.reader)
		}
		var records []record
		for i := first; ; i++ {
			// Away from its header, a row is told by its unit.
			r, hasUnit := omniRecord(p, i)
			if r.figures == nil || top == first && !hasUnit {
				break
			}
			// The rest of a wrapped row has no results that can be told.
			i = r.last
			for omniRest.matches(p.text(i+1)) && p.isFragment(i+1) && len(strings.Fields(p.text(i+1))) != len(p.omniColumns) {
				i++
			}
			r.last = i
			records = append(records, r)
		}
		if records == nil {
			return nil
		}
		records[0].first = top
		return new(lineTool).blocks(records)
	}}
}

// omniHeader reads the header that a line is part of. It gives its first line and the row below it too.
func omniHeader(p *view, at int) (top, row int, names []string) {
	// It prints four lines, which a mailer may wrap.
	const printed, mostLines = 4, 12
	end := at
	for end < at+mostLines && omniWords.matches(p.text(end)) {
		end++
	}
	// Lines on which no name goes on are left blank.
	if row = p.below(end - 1); end == at || !omniRow.matches(p.text(row)) {
		return 0, 0, nil
	}
	var header []string
	for top = end; top > end-mostLines && omniWords.matches(p.text(top-1)); top-- {
		header = slices.Insert(header, 0, p.raw(top-1))
	}
	names = omniNames(header, p.raw(row))
	isAligned := len(header) <= printed && strings.Contains(p.raw(row), "  ")
	if isAligned && (slices.Contains(names, omniUnitName) || slices.ContainsFunc(names, omniLatency.matches)) {
		return top, row, names
	}
	joined, _ := omniCells(p, row)
	return top, row, omniNamesByUnit(joined)
}

// omniCells splits a row, and takes in the next line if a mailer moved the unit there.
func omniCells(p *view, i int) (row []string, last int) {
	row, next := strings.Fields(p.text(i)), strings.Fields(p.text(i+1))
	if !slices.ContainsFunc(row, isOmniUnit) && slices.ContainsFunc(next, isOmniUnit) && p.isFragment(i+1) {
		return append(row, next...), i + 1
	}
	return row, i
}

func isOmniUnit(cell string) bool { return netperfUnits[cell] != "" }

// omniNamesByUnit names what it can of a row that has lost its alignment, or gives nil. The throughput stands before its unit.
func omniNamesByUnit(row []string) []string {
	// In the default tables, the unit has these places.
	const ofStream, ofRequests = 5, 8
	at := slices.IndexFunc(row, isOmniUnit)
	if at < 1 {
		return nil
	}
	names := make([]string, at+1)
	names[at-1], names[at] = "Throughput", omniUnitName
	if !slices.ContainsFunc(row[:max(0, at-2)], func(cell string) bool { return !vocab.IsDigits(cell) }) {
		switch at {
		case ofStream:
			names[2] = "Local Send Size"
		case ofRequests:
			names[4], names[5] = "Request Size Bytes", "Response Size Bytes"
		}
	}
	return names
}

// omniNames gives each cell of a row the words that start above it.
func omniNames(header []string, row string) []string {
	places := omniCell.regexp().FindAllStringIndex(row, -1)
	names := make([]string, len(places))
	for _, line := range header {
		for _, word := range omniCell.regexp().FindAllStringIndex(line, -1) {
			j := len(places) - 1
			for j > 0 && places[j][0] > word[0] {
				j--
			}
			names[j] = strings.TrimSpace(names[j] + " " + line[word[0]:word[1]])
		}
	}
	return names
}

// omniRecord keeps the cells of a row that are results, and the sizes that were chosen.
func omniRecord(p *view, i int) (r record, hasUnit bool) {
	row, last := omniCells(p, i)
	r.first, r.last = i, last
	if len(row) < len(p.omniColumns) || !omniRow.matches(p.text(i)) {
		return r, false
	}
	unit := ""
	if at := slices.Index(p.omniColumns, omniUnitName); at >= 0 {
		unit = netperfUnits[row[at]]
	}
	for j, name := range p.omniColumns {
		var metric found.Metric
		switch latency, cpu := omniLatency.groups(name), omniCPU.groups(name); {
		case row[j][0] == '-':
			// It prints -1 for what was not measured.
			continue
		case omniSizes[name] != "":
			r.set(omniSizes[name], row[j])
			continue
		case name == "Throughput":
			metric = rate(name, unit)
		case latency != nil && latency[1] == "Mean":
			metric = duration("mean latency", "us")
		case latency != nil:
			metric = side(duration(strings.ToLower(latency[1])+" latency", "us"))
		case cpu != nil:
			metric = netperfCPU(strings.ToLower(cpu[1]))
		default:
			continue
		}
		r.figures = append(r.figures, newFigure(metric, row[j], cells.Style{}, p.number(i)))
	}
	return r, unit != ""
}

func netperfCPU(end string) found.Metric {
	return side(found.Metric{Name: end + " CPU", Unit: "%", Better: bench.Lower})
}

// omniTop gives the first line of the banner above a header, which a mailer may have wrapped.
func omniTop(p *view, header int) int {
	if omniBanner.matches(p.text(header-2)) && p.isFragment(header-1) {
		return header - 2
	}
	return p.climb(header, omniBanner)
}
