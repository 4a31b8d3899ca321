package region_test

import (
	"slices"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/region"
)

func split(text string) []lines.Line { return lines.Split(bench.Source{Text: text, FirstLine: 1}) }

// kindsOf gives a letter for each row: Prose, Heading or other text, Results, or x where it is taken.
func kindsOf(page *region.Layout) string {
	letters := map[region.Kind]string{
		region.Blank: " ", region.Taken: "x", region.Rule: "-", region.Text: "H", region.Prose: "P", region.Results: "R",
	}
	kinds := ""
	for _, row := range page.Rows {
		kinds += letters[row.Kind]
	}
	return kinds
}

func TestKindsOfRow(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"runs under headings", "before:\n12.4 ms\n12.6 ms\n\nafter:\n11.1 ms\n11.3 ms", "HRR HRR"},
		{"a table", "test   old   new\n----------------\nload   4.2   3.9\nscan   7.7   7.1", "H-RR"},
		{"a sentence with numbers", "I ran all of this on a box with 8 cores and 32 GB of memory.\n\nold: 4.2 s", "P R"},
		{"the end of a wrapped sentence", "The box that I used for all of these tests has a disk with room for\n512 GB.", "PP"},
		{"a sentence broken by hand", "The copy took 12.5\nseconds on the old disk, and it\ntook 9.5 seconds on the new.", "PPP"},
		{"a list that ends in a stop", "Copy to the disk 12.5 s\ncopy to the tape 19.5 s\nand that is all of it.", "RRP"},
		{"a break after an arrow", "the copy: 44.1 ms ->\n39.7 ms on the rig", "PP"},
		{"a wordy label", "time to the first row of the answer: 14.2 ms", "R"},
		{"a wordy label after its figure", "14.2 s for a copy of the whole tree to a disk", "R"},
		{"a version above runs", "clang 17.1\n45.21\n45.87\n45.33", "HRRR"},
		{"a size above runs", "256 MB\n45.2 ms\n45.8 ms\n45.3 ms", "HRRR"},
		{"a number before a colon", "16 workers:\n45.2\n45.8", "HRR"},
		{"an ornamented heading", "== 16 workers ==\n45.2\n45.8", "HRR"},
		{"a command", "$ ./churn --jobs 4 --size 100\nelapsed: 3.21 s", "HR"},
		{"a slow first run", "98.7\n45.2\n45.8\n45.3", "RRRR"},
	} {
		if got := kindsOf(region.New(split(c.text), nil)); got != c.want {
			t.Errorf("%s: the rows are %q, want %q\n%s", c.name, got, c.want, c.text)
		}
	}
}

func TestRowsOfToolsAndUnpickedRowsAreTaken(t *testing.T) {
	text := split("one: 1.5 s\ntwo: 2.5 s\nthree: 3.5 s")
	if got := kindsOf(region.New(text, []found.Block{{First: 1, Last: 2}})); got != "Rxx" {
		t.Errorf("with a tool on the last two lines, the rows are %q", got)
	}
	if got := kindsOf(region.New(lines.Pick(text, lines.Ranges{{First: 2, Last: 2}}), nil)); got != "xRx" {
		t.Errorf("with line 2 picked, the rows are %q", got)
	}
}

func TestResults(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       []float64
	}{
		{"commas that group thousands", "old: 1,204 tps\n\nnew: 1,377 tps", []float64{1204, 1377}},
		{"a decimal comma in an earlier paragraph", "old: 0,98 s\n\nnew: 1,204 s", []float64{0.98, 1.204}},
		{"a decimal comma in a later paragraph", "old: 1,204 s\n\nnew: 0,98 s", []float64{1.204, 0.98}},
		{"dots that group thousands", "old: 1.204,5 ms\nnew: 1.377,25 ms", []float64{1204.5, 1377.25}},
		{"a list of CPUs is no fraction", "with cpus=0,1:\nold: 1,204 tps\nnew: 1,377 tps", []float64{1204, 1377}},
		{"spaces that group thousands", "old: 48 215 tps\nnew: 51 730 tps", []float64{48215, 51730}},
		{"spaces that group millions", "old: 2 048 215 tps\nnew: 2 151 730 tps", []float64{2048215, 2151730}},
		{"spaces that part runs", "old: 412 415 409\nnew: 388 391 385", []float64{412, 415, 409, 388, 391, 385}},
		{"commas that part runs", "old: 4.1,4.2,4.3", []float64{4.1, 4.2, 4.3}},
		{"the number of a run", "run 1: 7.5 s\nrun 2: 7.7 s", []float64{7.5, 7.7}},
		{"Markdown's emphasis", "| load | 4.25 | **3.75** |", []float64{4.25, 3.75}},
	} {
		var got []float64
		for _, row := range region.New(split(c.text), nil).Rows {
			for _, figure := range row.Measured() {
				got = append(got, figure.Value)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: the results are %v, want %v\n%s", c.name, got, c.want, c.text)
		}
	}
}

func TestTokenize(t *testing.T) {
	type token struct {
		text string
		gap  region.Gap
		left int
	}
	var got []token
	for _, one := range region.Tokenize("naïve sort  4.5 ms -> 3.5 ms | n=7\tok", cells.Style{})[1:] {
		got = append(got, token{one.Text, one.Gap, one.Left})
	}
	want := []token{
		{"sort", region.Space, 6}, {"4.5 ms", region.Gutter, 12}, {"->", region.Space, 19}, {"3.5 ms", region.Space, 22},
		{"n=", region.Bar, 31}, {"7", region.Joined, 33}, {"ok", region.Gutter, 40},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
