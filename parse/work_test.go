package parse_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/parse"
)

// work counts what reading a text allocates. Every stage does so for each line that it
// looks at, so the count follows the time, and does not depend on the machine's load.
func work(options parse.Options, text string) (objects, bytes float64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err = parse.Read(options, parse.Input{Data: strings.NewReader(text)})
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs - before.Mallocs), float64(after.TotalAlloc - before.TotalAlloc), err
}

// repeated fills a layout with a count and two figures, n times over.
func repeated(layout string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, layout, i, 1000+i*37%101, 1100+i*53%103)
	}
	return text.String()
}

func TestWorkGrowsNoFasterThanTheInput(t *testing.T) {
	const small, growth, slack = 100, 4, 1.5
	for name, c := range map[string]struct{ head, layout string }{
		"checker's log":    {"", "tree 5 node 1%06d errors %d, invalid counter or stamp %d\n"},
		"trace":            {"", "10:00:01 worker%d leave sweeper nr %d zone 26 | %d us\n"},
		"table":            {"| workload | old (ms) | new (ms) |\n", "| query%d | %d.5 | %d.5 |\n"},
		"aligned table":    {"workload   old   new\n", "query%-5d  %d  %d\n"},
		"labelled runs":    {"Times in ms\n", "patch%d: %d.1 %d.2\n"},
		"headings":         {"Times in ms\n\n", "patch%d:\n%d.1\n%d.2\n\n"},
		"pairs of sides":   {"", "Case %d\nbefore: %d ms\nafter: %d ms\n\n"},
		"arrows":           {"", "case%d: %d ms -> %d ms\n"},
		"sentences":        {"", "With patch %d the time drops from %d ms to %d ms on this machine.\n"},
		"a tool's output":  {"", "BenchmarkCase%d-8 %d %d ns/op\n"},
		"half of a tool's": {"", "number of clients: %d\nnumber of threads: %d\nduration: %d s\n"},
		"one line":         {"old:", " 1%03d %d %d"},
	} {
		short, long := c.head+repeated(c.layout, small), c.head+repeated(c.layout, small*growth)
		// The first reading compiles patterns.
		_, _, _ = work(parse.Options{}, short)
		objects, bytes, _ := work(parse.Options{}, short)
		moreObjects, moreBytes, _ := work(parse.Options{}, long)
		if grown := max(moreObjects/objects, moreBytes/bytes); grown > growth*slack {
			t.Errorf("%s: %d times the input takes %.1f times the work", name, growth, grown)
		}
	}
}

func TestNamesBeforeAStampCostNoMoreThanTheirLength(t *testing.T) {
	const small, growth, slack = 2000, 4, 1.5
	bytesFor := func(names int) float64 {
		_, bytes, _ := work(parse.Options{}, strings.Repeat("v1.2 old: ", names)+"[   12.345678] copy took 12.5 ms\n")
		return bytes
	}
	// The first reading compiles patterns.
	bytesFor(small)
	if grown := bytesFor(small*growth) / bytesFor(small); grown > growth*slack {
		t.Errorf("%d times the input takes %.1f times the work", growth, grown)
	}
}

func TestALogInAnArchiveCostsLittle(t *testing.T) {
	const lines = 4000
	text := repeated("tree 5 node 1%06d errors %d, invalid counter or stamp after %d us\n", lines)
	_, _, _ = work(parse.Options{Wary: true}, text)
	if objects, _, _ := work(parse.Options{Wary: true}, text); objects > 2*lines {
		t.Errorf("%.0f allocations for %d lines", objects, lines)
	}
}

func TestATableOfTooManySeriesIsRefusedBeforeItIsRead(t *testing.T) {
	text := repeated("q%d %d %d\n", 500_001)
	objects, _, err := work(parse.Options{}, text)
	if err == nil || !strings.Contains(err.Error(), "by line 500001 its tables have more cells than the limit of 1000000 series") || objects > 10_000 {
		t.Errorf("got error %v after %.0f allocations", err, objects)
	}
}

func TestALineOfFiguresAndWordsIsRefusedInLinearWork(t *testing.T) {
	bytesFor := func(n int) float64 {
		_, _, err := work(parse.Options{}, "Results:\n"+repeated(" 1%03d.5 %d %d", n)+strings.Repeat(" word", 3*n))
		if err == nil {
			t.Fatal("it was read")
		}
		// The remedy is worked out only for the message.
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_ = err.Error()
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	if grown := bytesFor(4000) / bytesFor(1000); grown > 6 {
		t.Errorf("4 times the input takes %.1f times the memory", grown)
	}
}
