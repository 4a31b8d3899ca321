package tools

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// jsonExports are told apart by bits of their text, all of which must be there.
var jsonExports = []struct {
	name string
	keys []string
	read func(document []byte, line int) ([]found.Observation, error)
}{
	{"hyperfine", []string{`"results"`, `"command"`, `"mean"`}, hyperfineJSON},
	{"Google Benchmark", []string{`"benchmarks"`, `"cpu_time"`}, googleJSON},
	{"pytest-benchmark", []string{`"benchmarks"`, `"machine_info"`}, pytestJSON},
	{"pyperf", []string{`"benchmarks"`, `"runs"`, `"version"`}, pyperfJSON},
	{"JMH", []string{`"primaryMetric"`}, jmhJSON},
	{"BenchmarkDotNet", []string{`"HostEnvironmentInfo"`, `"Benchmarks"`}, dotNetJSON},
	{"vitest", []string{`"filepath"`, `"groups"`, `"hz"`}, vitestJSON},
	{"fio", []string{`"fio version"`}, fioJSON},
}

// JSONTools names the tools whose JSON can be read.
func JSONTools() []string {
	names := make([]string, len(jsonExports))
	for i, export := range jsonExports {
		names[i] = export.name
	}
	return names
}

// ReadJSON reads one JSON value that starts on the given line, and reports false
// if no known tool wrote it. The block's First and Last are left to the caller.
func ReadJSON(document string, line int) (found.Block, bool, error) {
exports:
	for _, export := range jsonExports {
		for _, key := range export.keys {
			if !strings.Contains(document, key) {
				continue exports
			}
		}
		observations, err := export.read([]byte(document), line)
		if err != nil {
			return found.Block{}, true, fmt.Errorf("not as %s writes it: %w", export.name, err)
		}
		block := found.Block{Reader: export.name, Tool: true, Observations: observations, Settings: settingsOfExport(export.name, []byte(document))}
		if export.name == "vitest" {
			block.Notes = []bench.Note{OneProcessNote}
		}
		return block, true, nil
	}
	return found.Block{}, false, nil
}

// pastedJSON reads an export that stands among other text, such as under a label in a mail.
func pastedJSON() tool {
	cues := []string{`"results"`, `"context"`, `"benchmarks"`, `"machine_info"`, `"jmhVersion"`, `"fio version"`, `"Title"`, `"files"`}
	return tool{"JSON", cues, func(p *view, at int) []found.Block {
		if at < p.jsonEnd {
			return nil
		}
		first := at
		for !strings.HasPrefix(p.text(first), "{") && !strings.HasPrefix(p.text(first), "[") {
			if first--; first < at-1 {
				return nil
			}
		}
		if p.text(first-1) == "[" {
			first--
		}
		reader := &lineReader{view: p, next: first}
		var document json.RawMessage
		if json.NewDecoder(reader).Decode(&document) == nil {
			if block, ok, err := ReadJSON(string(document), p.number(first)); ok && err == nil {
				block.First, block.Last = first, reader.next-1
				return []found.Block{block}
			}
		}
		p.jsonEnd = reader.next - 1
		return nil
	}}
}

// lineReader hands out no more than a line at a time, so next shows how far a decoder has read.
type lineReader struct {
	view *view
	next int
	rest string
}

func (r *lineReader) Read(buffer []byte) (int, error) {
	if r.rest == "" {
		if !r.view.has(r.next) {
			return 0, io.EOF
		}
		r.rest = r.view.raw(r.next) + "\n"
		r.next++
	}
	n := copy(buffer, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}
