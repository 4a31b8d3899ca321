package roles_test

import (
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/roles"
)

const (
	pair      = "old: 4.2\nnew: 3.9"
	pairSides = "old[4.2] new[3.9]"
	twoRows   = "        old   new\nload    4.2   3.9\nscan    7.7   7.1"
	rowsSides = "load old[4.2] new[3.9]; scan old[7.7] new[7.1]"
)

func TestDirectionOfBareFigures(t *testing.T) {
	const filler = "\n\nThe machine was idle while all of this was being run.\n\n"
	for _, c := range []struct {
		name, lead string
		better     bench.Direction
		nearness   roles.Nearness
	}{
		{"a waste", "Write amplification:\n", bench.Lower, roles.LeadIn},
		{"a share of successes", "Cache hit rate:\n", bench.Higher, roles.LeadIn},
		{"a resource", "CPU utilization during the test:\n", bench.Lower, roles.LeadIn},
		{"a setting", "Block size:\n", bench.Unknown, roles.Unsaid},
		{"a time in a sentence", "Here is the time needed to open the store:\n", bench.Lower, roles.LeadIn},
		{"a time that tells when", "The labels are now set at file creation time:\n", bench.Unknown, roles.Unsaid},
		{"what is worse", "Results (higher is worse):\n", bench.Lower, roles.LeadIn},
		{"a benchmark in two words", "UnixBench results:\n", bench.Higher, roles.LeadIn},
		{"a test of a benchmark", "TCP_RR:\n", bench.Higher, roles.LeadIn},
		{"a promise", "Optimize the walk of the free list." + filler, bench.Lower, roles.Believed},
		{"a denied loss", "This speeds up the walk.\n\nThere is no regression elsewhere." + filler, bench.Lower, roles.Believed},
		{"a promise and a loss", "Optimize the walk of the free list.\n\nSome cases get slower." + filler, bench.Unknown, roles.Unsaid},
		{"a promise in a quote", "> Optimize the walk of the free list." + filler, bench.Unknown, roles.Unsaid},
		{"a unit in a quote", "> The field could be kept in seconds, to save on padding." + filler, bench.Unknown, roles.Unsaid},
	} {
		t.Run(c.name, func(t *testing.T) {
			if m := listed(t, c.lead+pair, pairSides).Drafts[0].Measure; m.Better != c.better || m.Nearness != c.nearness {
				t.Errorf("got %s at nearness %d (%s), want %s at %d", m.Better, m.Nearness, m.DirectionReason, c.better, c.nearness)
			}
		})
	}
}

func TestAPromiseNeedsFiguresThatAgree(t *testing.T) {
	text := "Optimize the walk of the free list.\n\nThe machine was idle while all of this was being run.\n\n" + strings.Replace(twoRows, "7.1", "8.1", 1)
	if m := listed(t, text, strings.Replace(rowsSides, "7.1", "8.1", 1)).Drafts[0].Measure; m.Better != bench.Unknown {
		t.Errorf("got %s (%s), want no direction", m.Better, m.DirectionReason)
	}
}

func TestABenchmarkNamedBelowIsOfOtherFigures(t *testing.T) {
	text := twoRows + "\n\nWe also tried the change with iozone, which follows in the next mail."
	if m := listed(t, text, rowsSides).Drafts[0].Measure; m.Better != bench.Unknown {
		t.Errorf("got %s (%s), want no direction", m.Better, m.DirectionReason)
	}
}

func TestALaterTableSharesTheMetric(t *testing.T) {
	const sides = "Pear load old[4.2] new[3.9]; Pear scan old[7.7] new[7.1]; Plum load old[5.2] new[4.9]; Plum scan old[8.7] new[8.1]"
	second := strings.NewReplacer("4.2", "5.2", "3.9", "4.9", "7.7", "8.7", "7.1", "8.1").Replace(twoRows)
	text := "All of these figures are in tps.\n\nPear:\n" + twoRows + "\n\nPlum:\n" + second
	if m := listed(t, text, sides).Drafts[3].Measure; m.Unit != "tps" || m.Better != bench.Higher || m.Nearness != roles.LeadIn {
		t.Errorf("got %q and %s at nearness %d, want the first table's", m.Unit, m.Better, m.Nearness)
	}
}

func TestACountOfRunsFurtherOff(t *testing.T) {
	const last = "The third test reads the whole file again.\n\n" + pair
	for first, want := range map[string]int{"The first test is the mean of 5 runs.": 5, "The first test is the mean of 9 runs.": 0} {
		text := first + "\n\nThe second test is the mean of 5 runs.\n\n" + last
		if n, _ := listed(t, text, pairSides).Used[0].Around().RunCount(); n != want {
			t.Errorf("%s\ngot %d runs, want %d", text, n, want)
		}
	}
}
