package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/internal/job/safefile"
)

// writeFile streams, since a child's peak memory starts from that of this process.
func writeFile(path string, write func(io.Writer)) error {
	return safefile.Write(path, func(w io.Writer) error {
		write(w)
		return nil
	})
}

// writeForBenchstat writes the kept runs of a post in Go's benchmark format, a file for each variant.
func writeForBenchstat(dir, benchsig, post string) (files []string, err error) {
	out, err := exec.Command(benchsig, post, "--format", "csv").Output()
	if err != nil {
		return nil, fmt.Errorf("benchsig %s: %w", post, err)
	}
	rows, err := csv.NewReader(bytes.NewReader(out)).ReadAll()
	if err != nil {
		return nil, err
	}
	cell := func(row []string, name string) string { return row[slices.Index(rows[0], name)] }
	lines := map[string][]string{}
	fileOf := map[string]string{}
	for _, row := range rows[1:] {
		file, seen := fileOf[cell(row, "variant")]
		if !seen {
			file = fmt.Sprintf("variant%d.bench", len(files))
			files, fileOf[cell(row, "variant")] = append(files, file), file
		}
		if cell(row, "status") == "kept" {
			name := strings.ReplaceAll(cell(row, "experiment"), " ", "_")
			lines[file] = append(lines[file], fmt.Sprintf("BenchmarkPost/%s 1 %s tps", name, cell(row, "value")))
		}
	}
	for _, file := range files {
		if err := writeFile(filepath.Join(dir, file), func(w io.Writer) { fmt.Fprintln(w, strings.Join(lines[file], "\n")) }); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// noise returns a seeded source of runs near 1000 times level, with a spread of 1%.
func noise(level float64) func() float64 {
	source := rand.New(rand.NewPCG(math.Float64bits(level), 0))
	return func() float64 { return 1000 * level * (1 + 0.01*source.NormFloat64()) }
}

func column(level float64) func(io.Writer, int) {
	return func(w io.Writer, runs int) {
		next := noise(level)
		for range runs {
			fmt.Fprintf(w, "%.6f\n", next())
		}
	}
}

func headedRuns(w io.Writer, runs int) {
	fmt.Fprint(w, "master:\n")
	column(1)(w, runs/2)
	fmt.Fprint(w, "\npatched:\n")
	column(1.001)(w, runs/2)
}

func goBenchmarks(w io.Writer, experiments int) {
	const runs = 10
	next := noise(1)
	for _, side := range []string{"before", "after"} {
		fmt.Fprintf(w, "%s:\n\n", side)
		for i := range experiments * runs {
			fmt.Fprintf(w, "BenchmarkCase%d-8 \t 1000000 \t %.1f ns/op\n", i/runs, next())
		}
		fmt.Fprintln(w)
	}
}

// goSuite writes one side of a run of go test -bench . -benchmem -count 10.
func goSuite(level float64) func(io.Writer, int) {
	return func(w io.Writer, benchmarks int) {
		const runs = 10
		next := noise(level)
		fmt.Fprint(w, "goos: linux\ngoarch: amd64\npkg: example/p\n")
		for line := range benchmarks * runs {
			i := line / runs
			fmt.Fprintf(w, "BenchmarkCase%d-8 \t 1000000\t %.1f ns/op\t %d B/op\t 2 allocs/op\n", i, next()*(1+float64(i)/1000), 64+i%7)
		}
	}
}

func table(w io.Writer, rows int) {
	next := noise(1)
	fmt.Fprint(w, "clients | master (tps) | patched (tps)\n--------+--------------+--------------\n")
	for i := range rows {
		fmt.Fprintf(w, "%7d | %12.2f | %13.2f\n", i+1, next(), next())
	}
}

// mbox writes threads of ten messages, the first of which has results.
func mbox(w io.Writer, messages int) {
	const threadLength, runs = 10, 20
	for i := range messages {
		thread := i - i%threadLength
		fmt.Fprintf(w, "From author@example.org Mon Jan  1 00:00:00 2024\nFrom: author@example.org\nMessage-ID: <%d@example.org>\n", i)
		fmt.Fprint(w, "Date: Mon, 1 Jan 2024 00:00:00 +0000\n")
		if i != thread {
			fmt.Fprintf(w, "Subject: Re: Patch %d\nIn-Reply-To: <%[1]d@example.org>\n\n", thread)
			fmt.Fprintln(w, strings.Repeat("> This line of the review has nothing to measure.\n", 40))
			continue
		}
		fmt.Fprintf(w, "Subject: Patch %d\n\nThe results in tps:\n", thread)
		for _, side := range []string{"master", "patched"} {
			fmt.Fprintf(w, "\n%s:\n", side)
			column(float64(1+thread)*(1+float64(len(side))/100))(w, runs)
		}
		fmt.Fprintln(w)
	}
}
