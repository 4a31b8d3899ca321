package content

import (
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
)

func workloadsOf(f Family) []string {
	var names []string
	for _, e := range f.Experiments {
		names = append(names, e.Workload)
	}
	return names
}

func titlesOf(r *Report) []string {
	var titles []string
	for _, f := range r.Main {
		titles = append(titles, f.Title)
	}
	return titles
}

func TestWorkloadsLoseChatterAndNothingElse(t *testing.T) {
	for _, c := range []struct{ posted, want [2]string }{
		{[2]string{"cache 8GB", "Typo here cache *2*GB"}, [2]string{"cache 8GB", "cache 2GB"}},
		{[2]string{"Here's a big tree (9K files, of which...", "Here are the results for a flat tree that has..."}, [2]string{"big tree", "flat tree"}},
		{[2]string{"Here is a tree that is deep...", "Here is a tree that is flat..."}, [2]string{"Here is a tree that is deep...", "Here is a tree that is flat..."}},
		{[2]string{"no fsync", "2*3*4 grid"}, [2]string{"no fsync", "2*3*4 grid"}},
		{[2]string{"RingBufferBenchmark.push", "RingBufferBenchmark.pop"}, [2]string{"push", "pop"}},
		{[2]string{"compression_ratio_0.5", "compression_ratio_0.9"}, [2]string{"compression_ratio_0.5", "compression_ratio_0.9"}},
		{[2]string{"list.push", "list.pop"}, [2]string{"list.push", "list.pop"}},
	} {
		report := judged(t, timing("t", c.posted[0], 10, 12), timing("t", c.posted[1], 10, 9))
		same(t, workloadsOf(Of(report).Main[0]), c.want[:])
		same(t, report.Experiments[1].Workload, c.posted[1])
	}
}

func TestSidesLoseADanglingVerb(t *testing.T) {
	e := timing("the patch is slow", "", 10, 12)
	e.Series[0].Label, e.Series[1].Label = "base is", "patch is"
	r := Of(judged(t, e))
	same(t, r.Experiments[0].Baseline+" / "+r.Headline.Findings[0].Subject, "base / patch")
	same(t, r.Main[0].Title, "the patch is slow: time")
	same(t, strings.HasPrefix(r.Main[0].AllNotes()[0].Text, "patch: "), true)
}

func TestBracketsGoWithTheHeadingOfAColumn(t *testing.T) {
	heading, rows := Rows([]string{"(size = 1)", "(size = 4)", "(size = 16)"})
	same(t, heading, "size")
	same(t, rows, []Row{{"", "1"}, {"", "4"}, {"", "16"}})
}

// metricOf returns a table of two workloads in one group, read from a file.
func metricOf(group, metric string, before, after float64) []bench.Experiment {
	table := []bench.Experiment{timing(group, "a", before, after), timing(group, "b", before, 2*after)}
	for i := range table {
		e := &table[i]
		e.Title, e.Metric, e.Series[0].Source = group+", "+e.Workload+", "+metric, metric, "in/post.txt"
	}
	return table
}

func TestTheNameOfAllTablesIsSaidOnce(t *testing.T) {
	ofFile := Of(judged(t, slices.Concat(metricOf("post", "real", 10, 12), metricOf("post (2)", "user", 10, 11))...))
	same(t, append(titlesOf(ofFile), ofFile.Title, ofFile.Headline.Findings[0].Subject), []string{"real", "table 2: user", "post", "new in b, real"})

	headed := Of(judged(t, slices.Concat(metricOf("cold cache", "real", 10, 12), metricOf("cold cache", "user", 10, 11))...))
	same(t, append(titlesOf(headed), headed.Setup...), []string{"real", "user", "All tables: cold cache"})

	byUnit := slices.Concat(metricOf("disk", "r/s", 10, 12), metricOf("disk", "MB/s", 10, 11))
	for i := range byUnit {
		byUnit[i].Unit = byUnit[i].Metric
	}
	same(t, titlesOf(Of(judged(t, byUnit...))), []string{"r/s", "MB/s"})

	thread := Of(judged(t, slices.Concat(metricOf("Ann: results", "real", 10, 12), metricOf("Bo: results (2)", "real", 10, 11))...))
	same(t, titlesOf(thread), []string{"Ann: real", "Bo, table 2: real"})
}

func TestTablesOfZerosAreOnlyNamed(t *testing.T) {
	r := Of(judged(t, slices.Concat(metricOf("x", "reads", 0, 0), metricOf("y", "writes", 0, 3))...))
	same(t, titlesOf(r), []string{"y: writes"})
	same(t, r.Notes[0].Text, "Not shown, as every figure is zero: x: reads.")
	same(t, titlesOf(Of(judged(t, metricOf("x", "reads", 0, 0)...))), []string{"x: reads"})
}

func TestATitleDoesNotRepeatItsUnitOrDirection(t *testing.T) {
	e := timing("bogo ops/s (Lower the better)", "", 10, 12)
	e.Metric, e.Unit = "bogo ops/s", "bogo ops/s"
	f := Of(judged(t, e)).Main[0]
	same(t, []string{f.Title, f.Measure()}, []string{"bogo ops/s", "lower is better"})
}
