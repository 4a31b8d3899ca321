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
		{
			"nothing confirms the link",
			"A full sweep of the store takes 23.4 s. A sweep of an empty store takes 18.1 s.\n\nThis cuts the sweep down to 12.4 s on the rig.",
			"before 18.1 s, after 12.4 s?",
		},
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

func expectCuts(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := comparisonsIn(c[0], grid.Sentence); got != c[1] {
			t.Errorf("%q is cut into %q, want %q", c[0], got, c[1])
		}
	}
}

func TestFiguresAreFoundAsProseTypesThem(t *testing.T) {
	expectCuts(t, [][2]string{
		{"The rate on the rig goes from an average of about 451 MB/s to a little over 622 MB/s.", "before 451 MB/s, after 622 MB/s"},
		{"On the rig the time of the import drops from an hour to 12 minutes.", "before 1 hour, after 12 minutes"},
		{"On the rig the time of the import went from 2 days to 7 hours.", "before 48 hours, after 7 hours"},
		{"With the cache the build time goes from 12m to 3m on the rig.", "before 12 min, after 3 min"},
		{"With the cache the table shrinks from 41m to 2m entries on the rig.", ""},
		{"On the rig the longest wait drops from >900 ms to <40 ms.", "before 900 ms, after 40 ms"},
		{"The sweep of the store used to take 31 seconds, and now takes 4.", "before 31 seconds, after 4 seconds"},
		{"Without the patches we are stuck at 231 MB/s. With them we get 352.", "Without the patches 231 MB/s, With them 352 MB/s"},
		{"The peak memory usage is 911 MB without the patch and 113 MB with the patch.", "without the patch 911 MB, with the patch 113 MB"},
		{"Before the patch the write amplification is 3.2, while after the patch it is 2.4.", "Before the patch 3.2, after the patch 2.4"},
		{"I ran the sender on the rig for a while to see it. Before: 4.8 Mpps. After: 5.6\nMpps.", "before 4.8 Mpps, after 5.6 Mpps"},
	})
}

func TestJointsOrderTheSides(t *testing.T) {
	expectCuts(t, [][2]string{
		{"This gives a gain of 38% on the rig that I have (620 MB/s vs. 450 MB/s).", "before 450 MB/s, after 620 MB/s"},
		{"This drops the lock and gives 33% on the rig that I have (124 MB/s vs 93 MB/s).", "first 124 MB/s, second 93 MB/s"},
		{"The old code is gone from the rig, so it takes 9.1 s instead of 12.4 s.", "before 12.4 s, after 9.1 s"},
		{"On the rig the old code takes 9.1 s instead of 12.4 s.", "before 9.1 s, after 12.4 s"},
		{"This reduces the time from 12.4 s in total to 9.3 s in the same test.", "before 12.4 s, after 9.3 s"},
		{"The runtime of the sweep is 12.4 s on master and after 9.3 s.", "before 12.4 s, after 9.3 s"},
		{"It is a lot faster than the scalar loop that we have: 3.2 vs. 8.9 cycles.", "before 8.9 cycles, after 3.2 cycles"},
		{"Without this fix the rig is slow, as it does 91 MB/s instead of 304 MB/s.", "before 91 MB/s, after 304 MB/s"},
		{"On the rig that I have the patch costs 3.1 s over the original 12.4 s.", ""},
		{"The sweep is a lot quicker on the rig that I have (481 ms, was 622 ms).", "before 622 ms, after 481 ms"},
		{"On the rig this improves the rate by a third, i.e. 451 MB/s to 602 MB/s.", "before 451 MB/s, after 602 MB/s"},
		{"On the rig the latency with/without the patch is 1.6us/1.9us.", "with the patch 1.6 us, without the patch 1.9 us"},
		{"On the rig the scan takes 137 ms (cold) vs. 115 ms (warm) vs. 84 ms (pinned).", "cold 137 ms, warm 115 ms, pinned 84 ms"},
		{"After upgrading from 5.10 to 5.15 the rate fell from 92 MB/s to 71 MB/s.", "before 92 MB/s, after 71 MB/s"},
		{"On the rig we get 71 MB/s on 6.2, but we got 92 MB/s on 5.15.", "6.2 71 MB/s, 5.15 92 MB/s"},
		{"The wait goes from 133 us on the big cores to 87 us on the small cores.", "on the big cores 133 us, on the small cores 87 us"},
		{"With a 100 Gbps card the rate goes from 50-60Gbps to 92.8 Gbps on the rig.", ""},
	})
}

func TestALaterClauseAnswersAnEarlierOne(t *testing.T) {
	expectCuts(t, [][2]string{
		{"A sweep of the store took 8.5 s. After this patch it takes 1.2 s.", "before 8.5 s, after 1.2 s"},
		{"A sweep of the store takes 23.4 s.\n\nThis cuts the sweep down to 12.4 s on the rig.", "before 23.4 s, after 12.4 s"},
		{"The sweep of the store that ran for 41 minutes now finishes in 8 minutes.", "before 41 minutes, after 8 minutes"},
		{"The reads on the rig only reach 41 MB/s, whereas they used to reach 112 MB/s.", "after 41 MB/s, before 112 MB/s"},
		{"I get 451 MB/s on 6.1 and 622 MB/s with this series on the rig.", "before 451 MB/s, after 622 MB/s"},
		{"The raw disk of the rig does 541 MB/s. With this patch it reaches 513 MB/s.", "before 541 MB/s, after 513 MB/s?"},
		{"A sweep of the store takes 55 seconds. With this patch it saves 12 seconds.", ""},
		{"At the worst the wait on the rig is 81 ms. It is back to normal after 21 s.", ""},
	})
}
