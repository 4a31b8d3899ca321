package formats

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// A header is looked for only near the top, below a title.
const (
	headerLines = 30
	headerBytes = 2000
)

// sheet is a CSV file with a header.
type sheet struct {
	source    bench.Source
	separator rune
	// header holds the column names in lower case.
	header []string
	// body is the text below the header, and starts on line bodyLine.
	body     string
	bodyLine int
}

func findTidySheet(source bench.Source) (*sheet, bool) {
	rest := source.Text
	// One search through a mail takes less time than one through each of its first lines.
	if len(rest) < 8*headerBytes && !mayBeTidyHeader(rest) {
		return nil, false
	}
	for i := 0; i < headerLines && rest != ""; i++ {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		if len(line) > headerBytes || !mayBeTidyHeader(line) {
			continue
		}
		s := &sheet{source: source, body: rest, bodyLine: source.FirstLine + i + 1}
		if s.splitHeader(strings.ToLower(line)) && s.has("experiment", "variant", "value") {
			return s, true
		}
	}
	return nil, false
}

// mayBeTidyHeader is a quick test, since every input is asked.
func mayBeTidyHeader(line string) bool {
	return strings.Contains(line, "xperiment") || strings.Contains(line, "XPERIMENT")
}

// splitHeader takes the separator that gives the most columns.
func (s *sheet) splitHeader(line string) bool {
	for _, separator := range ",;\t" {
		if names, err := newReader(line, separator).Read(); err == nil && len(names) > len(s.header) {
			s.header, s.separator = names, separator
		}
	}
	for i, name := range s.header {
		s.header[i] = strings.TrimSpace(name)
	}
	return len(s.header) > 1
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'
	reader.ReuseRecord = true
	return reader
}

// column returns the index of a column, or -1.
func (s *sheet) column(name string) int {
	for i, have := range s.header {
		if have == name {
			return i
		}
	}
	return -1
}

func (s *sheet) has(names ...string) bool {
	for _, name := range names {
		if s.column(name) < 0 {
			return false
		}
	}
	return true
}

// row is one record of a sheet. It is valid until the next is read.
type row struct {
	cells []string
	line  int
}

// cell returns a cell's text, which is empty where the row or the sheet lacks the column.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

// set changes a cell, if the row has it.
func (r row) set(column int, text string) {
	if column >= 0 && column < len(r.cells) {
		r.cells[column] = text
	}
}

// filled counts the cells up to the last that holds something.
func (r row) filled() int {
	n := len(r.cells)
	for n > 0 && r.cell(n-1) == "" {
		n--
	}
	return n
}

// eachRow visits the rows, but for empty ones and repeats of the header.
func (s *sheet) eachRow(visit func(row) error) error {
	reader := newReader(s.body, s.separator)
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("the rows from line %d on are not valid CSV: %w", s.bodyLine, err)
		}
		line, _ := reader.FieldPos(0)
		r := row{cells: cells, line: s.bodyLine + line - 1}
		if r.filled() == 0 || s.repeatsHeader(r) {
			continue
		}
		if err := visit(r); err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
	}
}

// repeatsHeader detects where files were joined. Each may start with a byte order mark.
func (s *sheet) repeatsHeader(r row) bool {
	for i, name := range s.header {
		if !strings.EqualFold(strings.TrimPrefix(r.cell(i), "\ufeff"), name) {
			return false
		}
	}
	return true
}
