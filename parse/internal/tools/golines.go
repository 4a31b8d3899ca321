package tools

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// goResult splits a result into its name, its count and its pairs of value and unit.
// It gives the label before it, and the line on which it ends.
func goResult(p *view, i int) (label string, fields []string, last int) {
	text := p.raw(i)
	if strings.Contains(text, "`") {
		text = squeeze(text)
	}
	if strings.Contains(text, "%) ") {
		text = addedChange.regexp().ReplaceAllString(text, "")
	}
	before, _, ok := strings.Cut(text, "Benchmark")
	if !ok {
		return "", nil, i
	}
	fields = strings.Fields(text[len(before):])
	// A mailer wraps the line, and a benchmark that prints pushes its figures down.
	if tail := p.raw(i + 1); !strings.Contains(tail, "Benchmark") && strings.Contains(tail, "/") {
		if joined := slices.Concat(fields, strings.Fields(tail)); goPairsEnd(joined) == len(joined) {
			fields, i = joined, i+1
		}
	}
	end := goPairsEnd(fields)
	if end < 4 || !vocab.IsDigits(fields[1]) {
		return "", nil, i
	}
	if before = strings.TrimSpace(before); before != "" || end < len(fields) {
		a, ok := readAside(before+" ", " "+strings.Join(fields[end:], " "), true)
		if !ok {
			return "", nil, i
		}
		label = a.caption()
	}
	if readsAsEnglish(fields[0], fields[3]) {
		return "", nil, i
	}
	return label, fields[:end], i
}

// readsAsEnglish detects a person's "Benchmarks 1 5 ms": the format's units say what they are per, or the name is no word.
func readsAsEnglish(name, unit string) bool {
	switch name {
	case "Benchmark":
		return !strings.Contains(unit, "/")
	case "Benchmarks", "Benchmarked", "Benchmarking":
		return !strings.HasSuffix(unit, "/op")
	}
	return strings.HasSuffix(name, ":") && !strings.Contains(name, "/")
}

func goPairsEnd(fields []string) int {
	end := 2
	for end+1 < len(fields) && isGoValue(fields[end]) && isGoUnit(fields[end+1], fields[end]) {
		end += 2
	}
	return end
}

// isGoUnit refuses the change or the spread that a person adds to a line.
func isGoUnit(field, value string) bool {
	if field == "%" {
		return value[0]-'0' <= 9
	}
	return vocab.HasLetter(field) && !isGoValue(field) && !strings.HasPrefix(field, "±")
}

func isGoValue(field string) bool {
	_, ok := cells.ParseNumber(field, cells.Style{})
	return ok || field == "NaN" || field == "+Inf" || field == "-Inf"
}

var (
	goStarted = part(`^(Benchmark[^a-z\s:][^\s:]*)(?:$|\s)`)
	goFigures = whole(`\d+(?: {n} \S+)* {n} \S+/\S+(?: {n} \S+)*`)
)

// How many lines a benchmark may print between its name and its figures.
const mostPrintedLines = 200

// goPrintedUpTo takes line i for the name that go test prints as a benchmark starts, and finds
// the figures below what the benchmark itself printed. It returns -1 if that is not so.
func goPrintedUpTo(p *view, i int) int {
	name := goStarted.groups(strings.TrimLeft(p.raw(i), " \t"))
	for end := i + 1; name != nil && end <= i+mostPrintedLines && p.has(end); end++ {
		if text := p.text(end); goFigures.matches(text) || strings.HasPrefix(text, name[1]) && goIsResult(p, end) {
			return end
		} else if strings.HasPrefix(text, "Benchmark") || isSideLabel(text) {
			break
		}
	}
	return -1
}

func goIsResult(p *view, i int) bool {
	_, fields, _ := goResult(p, i)
	return fields != nil
}

// skipPrinted passes what a benchmark printed. With -v its name is printed once for all of its runs.
func (g *goReader) skipPrinted(start, end int) bool {
	name := strings.Fields(g.view.raw(start))[0]
	if text := g.view.text(end); goFigures.matches(text) {
		g.addResult(append([]string{name}, strings.Fields(text)...), g.view.number(end))
		g.block.Last = end
		return true
	}
	g.block.Last = end - 1
	for i := end; i-g.block.Last <= mostPrintedLines && g.view.text(i) != ""; i++ {
		_, fields, last := goResult(g.view, i)
		if fields != nil && strings.HasPrefix(fields[0], name) {
			g.addResult(fields, g.view.number(i))
			g.block.Last, i = last, last
		} else if text := g.view.text(i); fields != nil || end == start+1 || isSideLabel(text) || goEnd.matches(text) {
			break
		}
	}
	return true
}

func isSideLabel(text string) bool {
	return strings.HasSuffix(text, ":") || len(text) < longestSideLabel && namesSide(text)
}

const longestSideLabel = 30

var goEnd = part(`^(?:PASS$|FAIL|ok |Benchmark|goos:|pkg:|\$ )`)

// goName makes a facet of each part of a name, so that any of them can be compared.
func goName(name string) []found.Facet {
	name, procs := cutGoProcs(name)
	parts := strings.Split(name, "/")
	facets := []found.Facet{benchmark(shortGoFunction(parts[0]), found.Workload)}
	for i, part := range parts[1:] {
		key, value, _ := strings.Cut(part, "=")
		if key != "" && value != "" && !slices.ContainsFunc(facets[1:], func(f found.Facet) bool { return f.Name == key }) {
			facets = append(facets, found.Facet{Axis: "/" + key, Name: key, Value: value, Role: found.Workload})
		} else {
			facets = append(facets, found.Facet{Axis: fmt.Sprintf("/%d", i+1), Value: part, Role: found.Workload})
		}
	}
	if procs != "" {
		facets = append(facets, workload("gomaxprocs", procs))
	}
	return facets
}

// cutGoProcs takes GOMAXPROCS off the end of a name. go test leaves it out where it is 1.
func cutGoProcs(name string) (rest, procs string) {
	if at := strings.LastIndexByte(name, '-'); at > 0 && at+1 < len(name) && vocab.IsDigits(name[at+1:]) {
		return name[:at], name[at+1:]
	}
	return name, ""
}

// goFunction is the part of a name that is the name of the function.
func goFunction(name string) string {
	name, _ = cutGoProcs(name)
	function, _, _ := strings.Cut(name, "/")
	return function
}

func shortGoFunction(function string) string {
	return cmp.Or(strings.TrimLeft(strings.TrimPrefix(function, "Benchmark"), "_"), function)
}
