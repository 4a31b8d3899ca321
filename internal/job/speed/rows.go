package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
)

const post = "fixtures/posts/memory-limit.txt"

// row is one comparison, with the limits that benchsig must keep. A limit of 0 is none.
type row struct {
	name, against          string
	ours, theirs           []string
	timeRatio, memoryRatio float64
	cpuRatio, megabytes    float64
}

// newRows writes the inputs into dir, where the commands will run.
func newRows(dir string) ([]row, error) {
	benchsig := filepath.Join(dir, "benchsig")
	postPath, err := filepath.Abs(post)
	if err != nil {
		return nil, err
	}
	variants, err := writeForBenchstat(dir, benchsig, postPath)
	benchstat := append([]string{filepath.Join(dir, "benchstat")}, variants...)
	input := func(kind string, size int, write func(io.Writer, int)) string {
		name := kind + strconv.Itoa(size)
		err = errors.Join(err, writeFile(filepath.Join(dir, name), func(w io.Writer) { write(w, size) }))
		return name
	}
	tenfold := func(kind string, size int, write func(io.Writer, int), command ...string) row {
		command = append([]string{benchsig}, command...)
		with := func(size int) []string { return append(slices.Clip(command), input(kind, size, write)) }
		return row{
			name: fmt.Sprintf("%d %s", 10*size, kind), against: fmt.Sprintf("%d %s", size, kind),
			ours: with(10 * size), theirs: with(size), timeRatio: 12, memoryRatio: 12,
		}
	}
	const million = 1_000_000
	old, changed := input("old", million, column(1)), input("new", million, column(1.001))
	suites := []string{input("old-suite", 1500, goSuite(1)), input("new-suite", 1500, goSuite(1.001))}
	suiteRow := func(format, name string, limit float64) row {
		return row{
			name: "1,500 Go benchmarks to " + name, against: "benchstat", cpuRatio: limit,
			ours: append([]string{benchsig, "--format", format}, suites...), theirs: append(benchstat[:1:1], suites...),
		}
	}
	rows := []row{
		{name: "memory-limit.txt to text", against: "benchstat", ours: []string{benchsig, postPath}, theirs: benchstat, timeRatio: 4},
		{name: "memory-limit.txt to PDF", against: "benchstat", ours: []string{benchsig, postPath, "-o", "report.pdf"}, theirs: benchstat, timeRatio: 15},
		suiteRow("text", "text", 2),
		suiteRow("json", "JSON", 4),
		{
			name: "two files of 1,000,000 runs", against: "ministat -A",
			ours: []string{benchsig, old, changed}, theirs: []string{"ministat", "-A", old, changed}, timeRatio: 1, megabytes: 300,
		},
		tenfold("runs", 20_000, headedRuns),
		tenfold("experiments", 200, goBenchmarks),
		tenfold("table rows", 5_000, table),
		tenfold("messages", 2_000, mbox, "batch", "--format", "json", "-o", freshFolder),
	}
	return rows, err
}

// report prints the row and returns whether its limits hold.
func (r row) report(ours, theirs cost) bool {
	timeRatio, memoryRatio := ours.wall/theirs.wall, ours.megabytes/theirs.megabytes
	holds, target := timeRatio <= r.timeRatio, fmt.Sprintf("%gx the time", r.timeRatio)
	if r.cpuRatio > 0 {
		holds, target = ours.cpu/theirs.cpu <= r.cpuRatio, fmt.Sprintf("%gx the CPU", r.cpuRatio)
	}
	if r.memoryRatio > 0 {
		holds, target = holds && memoryRatio <= r.memoryRatio, target+fmt.Sprintf(", %gx the memory", r.memoryRatio)
	}
	if r.megabytes > 0 {
		holds, target = holds && ours.megabytes < r.megabytes, target+fmt.Sprintf(", %g MB", r.megabytes)
	}
	answer := "yes"
	if !holds {
		answer = "**no**"
	}
	fmt.Printf("| %s | %v | %s: %v | %.2fx | %.2fx | %.1fx | %s | %s |\n",
		r.name, ours, r.against, theirs, timeRatio, ours.cpu/theirs.cpu, memoryRatio, target, answer)
	return holds
}
