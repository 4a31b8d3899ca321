package tools

import (
	"encoding/csv"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
)

// csvRow is a row of a tool's CSV, by the names in its header.
type csvRow struct {
	cells map[string]string
	style cells.Style
	line  int
}

func (r csvRow) number(name string) (cells.Number, bool) {
	return cells.ParseNumber(r.cells[name], r.style)
}

// csvRows reads the rows below a header that has the needed columns, as the tool
// wrote them or as a spreadsheet saved them again. It gives their last line.
func csvRows(p *view, at int, needed ...string) (rows []csvRow, last int) {
	var header []string
	separator := ','
	for _, candidate := range ",;\t" {
		if names := csvFields(strings.ToLower(strings.TrimSpace(p.raw(at))), candidate); len(names) > len(header) {
			header, separator = names, candidate
		}
	}
	if slices.ContainsFunc(needed, func(name string) bool { return !slices.Contains(header, name) }) {
		return nil, at
	}
	last = at
	for i := p.below(at); i >= 0; i = p.below(i) {
		fields := csvFields(strings.TrimLeft(p.raw(i), " \t"), separator)
		if strings.Join(fields, "") == "" {
			continue
		}
		row := csvRow{cells: map[string]string{}, style: cells.Style{DecimalComma: true}, line: p.number(i)}
		for j, field := range fields[:min(len(fields), len(header))] {
			row.cells[header[j]] = field
		}
		if len(fields) < len(needed) || strings.EqualFold(row.cells[needed[0]], needed[0]) {
			break
		}
		if last = i; !row.isFoot(rows, needed) {
			rows = append(rows, row)
		}
	}
	return rows, last
}

var footRow = whole(`(?i:total|sum|average|mean)`)

// isFoot tells a row that a person added below the others from a benchmark named Total:
// it lacks cells, or its figures are the sum or the mean of those above.
func (r csvRow) isFoot(above []csvRow, needed []string) bool {
	if len(above) == 0 || !footRow.matches(r.cells[needed[0]]) {
		return false
	}
	follows := true
	for _, name := range needed[1:] {
		if r.cells[name] == "" && above[0].cells[name] != "" {
			return true
		}
		if own, ok := r.number(name); ok {
			sum := 0.0
			for _, row := range above {
				number, _ := row.number(name)
				sum += number.Value
			}
			off := min(math.Abs(own.Value-sum), math.Abs(own.Value-sum/float64(len(above))))
			follows = follows && off <= own.Step+1e-9*math.Abs(sum)
		}
	}
	return follows
}

func csvFields(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	fields, _ := reader.Read()
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return fields
}
