package lines

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
)

func TestAPromptIsNoQuoteMark(t *testing.T) {
	for text, want := range map[string]Line{
		"> sort(x)\n[1] 1 2\n":                   {Text: "> sort(x)"},
		"> x <- 2:1\n> # sort\n> sort(x)\n[1]\n": {Text: "> x <- 2:1"},
		"> ## New\n> sort(x)\n[1]\n":             {Text: "## New"},
		">> sort(x,\n> TRUE)\n":                  {Text: "> sort(x,", Depth: 1},
		"> sort(x)\n\nThat is slow.\n":           {Text: "sort(x)", Depth: 1},
		"> sort(x) is slow\nIt is.\n":            {Text: "sort(x) is slow", Depth: 1},
		"> free(p);\nWhy?\n":                     {Text: "free(p);", Depth: 1},
	} {
		if got := Split(bench.Source{Text: text})[0]; got.Text != want.Text || got.Depth != want.Depth {
			t.Errorf("%q starts with %q at depth %d", text, got.Text, got.Depth)
		}
	}
}
