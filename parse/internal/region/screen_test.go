package region_test

import (
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/region"
)

func TestTheCheapLookPassesResultsAndNoChatter(t *testing.T) {
	for text, want := range map[string]bool{
		"With the patch the load drops from 48 s to 41 s on this machine.\n":                        true,
		"old  1234  1240\nnew  1190  1185\n":                                                        true,
		"Thanks, I have applied patches 2 and 3 to the tree for 6.8, and will push it.\n":           false,
		strings.Repeat("worker left zone 26 after 912 us\n", 1501):                                  false,
		strings.Repeat("query17 912 us 904 us\n", 1501):                                             true,
		"before: 12 ms\nafter: 9 ms\n" + strings.Repeat("worker left zone 26 after 912 us\n", 1501): true,
		strings.Repeat("CONFIG_HZ=1000\n", 9):                                                       false,
		"I saw it at 10:42:07 and again at 10:55:31.\n":                                             false,
	} {
		if got := region.MayHoldResults(lines.Split(bench.Source{Text: text, FirstLine: 1})); got != want {
			t.Errorf("%.80q: got %v", text, got)
		}
	}
}
