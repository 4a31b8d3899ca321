package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

func source(text string) bench.Source { return bench.Source{Text: text, FirstLine: 1} }

func repeated(layout string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, layout, 1000+i*37)
	}
	return text.String()
}

const (
	logLine = "worker left zone 26 of tree %d after 912 us\n"
	dump    = "device size: 931.51GiB\nallocated: 412.03GiB\nmissing: 17.25GiB\nused: 380.77GiB\nreserve: 512.00MiB\n"
	table   = "a  310  440  260\nb  262  401  481\nc  199  346  354\n\n"
	result  = "before: 12.4 ms\nafter: 9.1 ms\n"
)

func TestEachRuleDecidesItsExample(t *testing.T) {
	examples := map[string]string{
		"a log":                          "[   12.000001] one\n[   12.000002] two\n[   12.000003] three\nfound 4096 blocks\n",
		"a report of tests":              "Build  PASS  41.25 seconds\nLint  FAIL  0.37 seconds\nTotal time: 42.1 seconds\n",
		"a listing":                      "old 1241\n" + strings.Repeat("key: value\n", 20) + "new 917\n",
		"measured rows near a sign":      "latency\nalpha 12.41\nbeta 9.17\n",
		"rows of both sides":             "old 1241\nnew 917\n",
		"rows of times or rates":         "gzip 12.4 ms\nzstd 9.1 ms\n",
		"rows of precise figures":        "median\nalpha 12.41\nbeta 9.17\n",
		"bare figures of a benchmark":    "throughput\nalpha 1241\nbeta 917\n",
		"a table":                        table,
		"a sentence with times or rates": "It takes 48 s without the patch, and it is 41 s with it.\n",
		"a time or rate that changes":    "On this machine the load drops from 48 s to 41 s.\n",
		"a sentence on a benchmark":      "In the benchmark it is a change from 4811 to 5216 for me.\n",
		"one time or rate":               "It is done in 41 s with the patch on this machine.\n",
		"figures of a side":              "Before:\nsize 1176\n",
		"a data set":                     repeated("%d.25 3.75 14.5\n", 30),
		"no sign":                        dump,
	}
	for _, r := range append(slices.Clone(rules), rule{name: "no sign"}) {
		got := "no paragraph"
		for text := range lines.Paragraphs(source(examples[r.name])) {
			s := sampleOf(text)
			s.near, s.long = s.own, r.name == "a data set"
			got = s.rule().name
		}
		if got != r.name {
			t.Errorf("%q is taken for %s, not %s", examples[r.name], got, r.name)
		}
	}
}

func TestWhatPasses(t *testing.T) {
	chatter := strings.Repeat("Some words.\n\n", 20)
	for text, want := range map[string]bool{
		result:                                  true,
		"> " + result[:16] + "> " + result[16:]: true,
		"old  1234  1240\nnew  1190  1185\n":    true,
		"Before:\n\nsize 1176\n\nSome words.\n\nAfter:\n\nsize 1120\n":                                           true,
		"It took 48 s before the patch on this box.\n\nIt is done in 41 s with it on the same box.\n":            true,
		"IOPS=3238688, depth=32\nIOPS=3299776, depth=32\n":                                                       true,
		repeated("query%d 912 us 904 us\n", 1500):                                                                true,
		result + repeated(logLine, 1500):                                                                         true,
		repeated(logLine, 1500) + result:                                                                         true,
		repeated(logLine, 1500):                                                                                  false,
		"Without the patch:\n\nsize 1176\n\nWith the patch:\n\nsize 1120\n":                                      true,
		"Before:\n\nsize 1176\n\nAfter:\n\n" + dump:                                                              false,
		"Before:\n" + repeated("Seek_Rate 0x000f %d\n", 6) + "\nAfter:\n" + repeated("Seek_Rate 0x000f %d\n", 6): false,
		"Before:\n" + repeated("int a; /* %d 16 */\n", 6) + "\nAfter:\n" + repeated("int a; /* %d 16 */\n", 6):   false,
		"Before:\n" + repeated("scan %d ***\n", 6) + "\nAfter:\n" + repeated("scan %d ***\n", 6):                 true,
		"Before:\n" + repeated("%d\n", 200) + "\nAfter:\n" + repeated("%d\n", 200):                               true,
		strings.Repeat("ssh host true  0.01s user 0.00s system 9% cpu 0.068 total\n", 9):                         true,
		"Without the patch: Multi-CPU score = 15753\n\nWith the patch: Multi-CPU score = 17111\n":                true,

		"Before:\n" + repeated("%d.25 3.75 14.5\n", 200):         false,
		"Before (ms):\n" + repeated("%d.25 3.75 14.5\n", 200):    true,
		"Before:\n" + repeated("scan%d PASS 3.75 seconds\n", 6):  false,
		"Before:\n" + repeated("scan%d PASS 3.75 s 3.81 s\n", 6): true,
		table + chatter: false,
		table + chatter + "That is the throughput.\n":        true,
		"Total time: 00:15:42.15\nTotal time: 00:06:03.86\n": true,
		"17:27:28.130248 opened\n17:27:29.410012 closed\n":   false,
		dump:                     false,
		"Before:\n\nsize 1176\n": false,
		"> Before:\n> size 1176\n\nAfter:\nsize 1120\n":                                     false,
		"@@ -1,2 +1,2 @@\n-old: 12.4 ms\n+new: 9.1 ms\n x\n":                                false,
		"literal 120\nz=5s(7ms\nz=6s(8ms\n":                                                 false,
		"Total devices 1 FS bytes used 4.25GiB\n":                                           false,
		repeated("CONFIG_BENCHMARK_HZ=%d\n", 9):                                             false,
		"I saw it at 10:42:07 and again at 10:55:31.\n":                                     false,
		"Thanks, I have applied patches 12 and 13 to the tree for 6.8, and will push it.\n": false,
	} {
		if got := Look([]bench.Source{source(text)}, false).Passes(0); got != want {
			t.Errorf("%.80q: got %v", text, got)
		}
	}
}

func TestAFlagOrAFileNameIsASign(t *testing.T) {
	parts := []bench.Source{source("alpha 1241\nbeta 917\n")}
	if Look(parts, false).Passes(0) || !Look(parts, true).Passes(0) {
		t.Error("figures without a sign must pass only where a flag vouches for them")
	}
	parts = append(parts, bench.Source{Name: "before.txt", Text: "1241\n"}, bench.Source{Name: "after.txt", Text: "917\n"})
	if f := Look(parts, false); f.Passes(0) || !f.Passes(1) || !f.Passes(2) {
		t.Error("only the attachments that are named as sides must pass")
	}
}

func TestOnlyIdleRowsAreSetAside(t *testing.T) {
	part := source(dump + "\nIt ran 10 times.\n\n" + result)
	text := lines.Split(part)
	Look([]bench.Source{part}, false).SetAside(0, text, nil)
	for i, line := range text {
		if (line.Aside == Idle) != (i < strings.Count(dump, "\n")) {
			t.Errorf("%q is set aside as %q", line.Text, line.Aside)
		}
	}
}

func TestTheMiddleOfALogIsSampled(t *testing.T) {
	const length = 10_000
	looked := 0
	for some := range samples(make([]lines.Line, length)) {
		looked += len(some)
	}
	if looked > length/7 {
		t.Errorf("looked at %d of %d lines", looked, length)
	}
}

func TestAQuotationHasTheDigestsOfItsOriginal(t *testing.T) {
	digests := func(text string) map[int][]uint64 { return Look([]bench.Source{source(text)}, false).Digests() }
	original := digests("Times:\n" + result)[0]
	quoted := digests("Nice.\n\n> >  before:  12.4 ms\n> > after: 9.1 ms\n")
	if len(quoted) != 1 || len(quoted[2]) != 2 || !slices.Contains(original, quoted[2][0]) || !slices.Contains(original, quoted[2][1]) {
		t.Errorf("got %v for a quotation of %v", quoted, original)
	}
	if slices.Equal(original, digests("Runs:\n" + result)[0]) {
		t.Error("a new heading leaves the digests as they were")
	}
}

func TestALongAttachmentIsJudgedByItsStart(t *testing.T) {
	boot := repeated("found device %d on the bus\n\n", 300)
	if StartsWell(source(boot+result), false) || !StartsWell(source(repeated("query%d 912 us 904 us\n", 600)), false) {
		t.Error("a log with a few times must fail, and a table of them pass")
	}
}

func TestAVeryLongTableIsKeptWhole(t *testing.T) {
	part := source("workload old new\n" + repeated("query %d 904\n", 70_000))
	text := lines.Split(part)
	Look([]bench.Source{part}, false).SetAside(0, text, nil)
	if at := slices.IndexFunc(text, func(l lines.Line) bool { return l.Aside != "" }); at >= 0 {
		t.Errorf("line %d is set aside", at+1)
	}
}

func TestNextDigitFindsADigitBehindAnyByte(t *testing.T) {
	for b := range 256 {
		for at := range 20 {
			text := strings.Repeat(string([]byte{byte(b)}), at) + "7 and more"
			want := at
			if isDigit(byte(b)) {
				want = 0
			}
			if got := nextDigit(text, 0); got != want {
				t.Fatalf("%q: got %d", text, got)
			}
		}
	}
}
