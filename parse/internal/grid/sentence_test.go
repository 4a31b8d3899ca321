package grid_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/parse/internal/grid"
)

// comparisonsIn writes the sides of each cut by one reader, in their order, with a "?" after a cut that rests on a guess.
func comparisonsIn(text, reader string) string {
	var all []string
	for _, g := range cut(text) {
		if g.Reader != reader {
			continue
		}
		var sides []string
		for _, o := range g.Observations {
			sides = append(sides, strings.TrimSpace(fmt.Sprint(o.Facets[len(o.Facets)-1].Value, " ", o.Runs[0].Value, " ", o.Metric.Unit)))
		}
		if all = append(all, strings.Join(sides, ", ")); g.Traits.Guessed || g.Traits.Recalled {
			all[len(all)-1] += "?"
		}
	}
	return strings.Join(all, "; ")
}

func TestSentencesAreCutIntoSides(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"three conditions", "On the rig I got 121 MB/s with pack, 43 MB/s with fold and 95 MB/s with zip.", "with pack 121 MB/s, with fold 43 MB/s, with zip 95 MB/s"},
		{"leading conditions", "With tiles the test is done in 24 s. With strips, it takes 34 s on the rig.", "With tiles 24 s, With strips 34 s"},
		{
			"a sentence for each of three sides", "With one lane we get 41 MB/s. With two lanes we get 77 MB/s. With six lanes we get 93 MB/s.",
			"With one lane 41 MB/s, With two lanes 77 MB/s, With six lanes 93 MB/s",
		},
		{
			"a switch in each of two sentences",
			"On the tall rig it runs in 292 ns with guards and in 281 ns without them. On the flat rig it runs in 224 ns with guards and in 213 ns without them.",
			"with guards 292 ns, without them 281 ns; with guards 224 ns, without them 213 ns",
		},
		{"subjects", "In the end the heap sorter takes 41 ms, whereas the tree sorter takes 67 ms.", "heap sorter 41 ms, tree sorter 67 ms"},
		{"versions as subjects", "It is a loss for us, as 5.10 gives 812 MB/s while 5.15 gives only 535 MB/s.", "5.10 812 MB/s, 5.15 535 MB/s"},
		{"settings", "The IOPS rose a little on the rig that I have (561 spin=1 vs 530 spin=0).", "spin=1 561 IOPS, spin=0 530 IOPS"},
		{"the yardstick first", "We get 391 MB/s with readahead, which is faster than the 163 MB/s with plain reads.", "with plain reads 163 MB/s, with readahead 391 MB/s"},
		{"a rival in brackets", "The wait for a lock is 41.3 us (58.9 us before the patch) on the rig.", "after 41.3 us, before 58.9 us"},
		{"a legend after the figures", "The loop that we use gives 1521 vs 1683 KIOPS, before and after respectively.", "before 1521 KIOPS, after 1683 KIOPS"},
		{"a rate named ahead", "There is a small gain in tps on the rig (from 16070 to 16176).", "before 16070 tps, after 16176 tps"},
		{"a unit apart", "With the cache it goes from 8043 to 7761 CPU cycles.", "before 8043 cycles, after 7761 cycles"},
		{"per something, said once", "With the cache it drops from 12.5 ms to 9.5 ms per call.", "before 12.5 ms per call, after 9.5 ms per call"},
		{"no from", "In the end the startup time improved 412 ms to 133 ms.", "before 412 ms, after 133 ms"},
		{
			"a stated change picks the earlier figure",
			"A full sweep of the store takes 23.4 s. A sweep of an empty store takes 8.1 s.\n\nThis cuts the sweep down to 12.4 s, which is a gain of 47%.",
			"before 23.4 s, after 12.4 s",
		},
		{"nothing confirms the link", "A full sweep of the store takes 23.4 s.\n\nThis cuts the sweep down to 12.4 s on the rig.", "before 23.4 s, after 12.4 s?"},
		{"different operations", "Before the patch the read rate was 212 MB/s, and with the patch the write rate is 530 MB/s.", ""},
		{"ranges", "On master the wait is in the 4 ms to 8 ms band. With the patch it is in the 2 ms to 6 ms band.", ""},
		{"differences", "There is a 0.25 ns regression without the guard, and a 0.65 ns regression with the guard.", ""},
		{"fractions", "For some of the programs the time to load was cut into 1/4 -> 1/6 of what it had been.", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := comparisonsIn(c.text, grid.Sentence); got != c.want {
				t.Errorf("%q is cut into %q, want %q", c.text, got, c.want)
			}
		})
	}
}

func TestAnArrowMayStandInBracketsAfterItsChange(t *testing.T) {
	proposal(t, "load: +25% (81 -> 101 MB/s)\nscan: 20% faster (810 MB/s -> 970 MB/s)",
		"after load 101 MB/s; after scan 970 MB/s; before load 81 MB/s; before scan 810 MB/s")
}
