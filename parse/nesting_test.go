package parse_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

var (
	nestedSides     = [][]string{{"Before", "After"}, {"Without this patch", "With this patch"}, {"master", "patched"}}
	nestedWorkloads = [2][][]string{
		{{"ext4", "xfs"}, {"Small files", "Large files", "Mixed files"}, {"TCP", "UDP"}, {"First I ran it on the laptop", "Then I ran the same on the server"}},
		{{"read", "write"}, {"Cold cache", "Warm cache"}, {"1 thread", "8 threads"}},
	}
	headingForms = []string{"%s:", "  - %s:", "== %s ==", "## %s", "* %s", "[%s]", "%s"}
	resultForms  = []string{"    throughput: %.2f MB/s", "    %.2f ms", "    Requests/sec: %.2f"}
)

// leaf is a side and its two workloads.
type leaf [3]string

// nestedPost has runs under three levels of headings, in any order, and may lack one workload.
func nestedPost(random *rand.Rand) (text string, runs map[leaf][]float64, sides []string) {
	axes := [3][]string{pick(random, nestedSides), pick(random, nestedWorkloads[0]), pick(random, nestedWorkloads[1])}
	order, result, count, numbered := random.Perm(3), pick(random, resultForms), 1+2*random.IntN(2), random.IntN(3) == 0
	forms := [3]string{pick(random, headingForms), pick(random, headingForms), pick(random, headingForms)}
	lacking := [2]string{sometimes(random, axes[1]...), axes[2][0]}
	var post strings.Builder
	runs = map[leaf][]float64{}
	var write func(depth int, at leaf)
	write = func(depth int, at leaf) {
		for i := 0; depth == len(at) && i < count; i++ {
			level := 300 + 90*slices.Index(axes[1], at[1]) + 40*slices.Index(axes[2], at[2]) + 20*slices.Index(axes[0], at[0])
			runs[at] = append(runs[at], float64(100*level+random.IntN(900))/100)
			if numbered && count > 1 {
				fmt.Fprintf(&post, "    Run %d:\n", i+1)
			}
			fmt.Fprintf(&post, result+"\n", runs[at][i])
		}
		if depth == len(at) {
			post.WriteString("\n")
			return
		}
		for _, at[order[depth]] = range axes[order[depth]] {
			if at[1] == "" || [2]string{at[1], at[2]} != lacking {
				form := forms[depth]
				if strings.Contains(at[order[depth]], " I ") {
					form = "%s:"
				}
				fmt.Fprintf(&post, form+"\n", at[order[depth]])
				write(depth+1, at)
			}
		}
	}
	write(0, leaf{})
	return "I ran the benchmark on my test box. Results:\n\n" + post.String(), runs, axes[0]
}

// holdsOneWorkload reports whether the experiment has the runs of one workload, and all of them, under their sides.
func holdsOneWorkload(e bench.Experiment, runs map[leaf][]float64, sides []string) bool {
	for at := range runs {
		if slices.EqualFunc(e.Series, sides, func(s bench.Series, side string) bool {
			want := runs[leaf{side, at[1], at[2]}]
			return s.Summary != nil && slices.Equal([]float64{s.Summary.Mean}, want) ||
				slices.EqualFunc(s.Runs, want, func(run bench.Run, value float64) bool { return run.Value == value })
		}) {
			return true
		}
	}
	return false
}

func TestNestedHeadingsKeepWorkloadsApart(t *testing.T) {
	const posts = 400
	missed := 0
	for seed := range uint64(posts) {
		text, runs, sides := nestedPost(rand.New(rand.NewPCG(seed, 2)))
		study, err := readText(parse.Options{}, text)
		if err != nil || len(study.Experiments)*len(sides) != len(runs) {
			missed++
		}
		if err == nil && slices.ContainsFunc(study.Experiments, func(e bench.Experiment) bool {
			return e.Confidence == bench.Sure && !holdsOneWorkload(e, runs, sides)
		}) {
			t.Errorf("seed %d:\n%sis surely misread as\n%s", seed, text, describe(study))
		}
	}
	if missed > posts/100 {
		t.Errorf("%d of %d posts are not read whole", missed, posts)
	}
}
