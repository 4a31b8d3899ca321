package parse_test

import (
	"fmt"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

// narrated is a commit message in which only the prose above two pastes tells them apart.
func narrated(first, second string) string {
	return fmt.Sprintf(`copy: batch the completions

Each completion takes the queue lock by itself, which hurts once many
requests finish at the same time on different CPUs of the machine.

The handler can just as well gather them in a local list first, and take
the lock a single time for all of the requests that it has gathered.

%s

  Total time: 4.215 s

%s

  Total time: 3.642 s

Nothing else changes in the way that requests are handed out to the queues.
`, first, second)
}

func TestSidesThatOnlyTheStoryTellsApart(t *testing.T) {
	for _, c := range []struct{ first, second, baseline, change string }{
		{"I started a copy and got these figures:", "I then ran it again with the queue depth raised to 64:", "before", "with the queue depth raised to 64"},
		{"We see this on a larger machine:", "The same run, this time with batching turned on:", "before", "with batching turned on"},
		{"Right now we get:", "Switching to a per-CPU counter gives:", "before", "Switching to a per-CPU counter"},
		{"The test gives this at the moment, when we copy:", "It improves a lot once we stop zeroing the buffer:", "before", "after"},
		{"When the scheduler is set to none, I see:", "When the scheduler is set to bfq, I see:", "When the scheduler is set to none", "When the scheduler is set to bfq"},
	} {
		e := mustRead(t, parse.Options{}, narrated(c.first, c.second)).Experiments[0]
		if e.Baselines[0] != c.baseline || e.Series[0].Summary.Mean != 4.215 || e.Series[1].Label != c.change {
			t.Errorf("%q gives %q against %q, want %q against %q", c.second, e.Series[1].Label, e.Baselines[0], c.change, c.baseline)
		}
		if c.change == "after" && e.Confidence != bench.Doubtful {
			t.Errorf("%q names no change, yet is sure", c.second)
		}
	}
}

func TestAHistoryStartsAtItsRelease(t *testing.T) {
	e := mustRead(t, parse.Options{}, "The walk got slower in the last cycle, and this series wins most of that back.\n\nv2.18.0: 1.31 s\nv2.19.0: 1.74 s\nHEAD:    1.38 s\n").Experiments[0]
	if e.Baselines[0] != "v2.18.0" || e.Confidence != bench.Sure {
		t.Errorf("the baseline is %q, %v; want v2.18.0, sure", e.Baselines[0], e.Confidence)
	}
}

func TestAnotherWorkloadIsNoSequel(t *testing.T) {
	for _, second := range []string{"We now test the writes:", "And now for the other machine:", "The same test on the laptop is here:"} {
		expectNoSureResult(t, narrated("I started a copy and got these figures:", second))
	}
}

func TestAPromisedGainGivesTheDirectionThoughMostRowsStandStill(t *testing.T) {
	const text = `iterator: speed up paging by reusing its buffer

Each page used to get a buffer of its own, though one would do for all.

            base   patched
get          159       158
scan         343       346
page_small   687       558
page_large   746       524
reverse     3749      3843
`
	for _, e := range mustRead(t, parse.Options{}, text).Experiments {
		if e.Better != bench.Lower {
			t.Errorf("%s is better %v, want lower", e.Title, e.Better)
		}
	}
}

func TestARerunAReturnOrAnotherJobIsNotSure(t *testing.T) {
	const paste = "%s\n\nreal 0m4.215s\nuser 0m1.120s\nsys 0m0.310s\n\n%s\n\nreal 0m3.642s\nuser 0m1.020s\nsys 0m0.290s\n"
	for _, leadIns := range [][2]string{
		{"I started a copy and got these figures:", "I ran it again with the same settings:"},
		{"I started a copy and got these figures:", "Following the copy, the verify step reports:"},
		{"I started a copy and got these figures:", "Adding them up gives:"},
		{"I get this on my branch:", "Switching back to the release gives:"},
		{"The series gives this:", "Removing the series gives:"},
		{"The time spent in suspend is shown here:", "The time spent in resume is shown here:"},
	} {
		expectNoSureResult(t, fmt.Sprintf(paste, leadIns[0], leadIns[1]))
	}
}

func TestOneRowDoesNotGiveTheDirectionOfAll(t *testing.T) {
	const text = "iterator: optimize the loop\n\n      base  patched\nget      0      152\nscan   343      330\npage   687      660\nseek   746      720\n"
	for _, e := range mustRead(t, parse.Options{}, text).Experiments {
		if e.Better == bench.Higher {
			t.Errorf("%s is better higher, though most figures fall", e.Title)
		}
	}
}

func TestLikeLeadInsDoNotRivalSidesThatAreNamed(t *testing.T) {
	const text = `The second approach helps too, though a little less than the first one does.

Sequential copy on the phone (average of 5 rounds):
Original: 3033.7 MB/sec
Split early: 3520.9 MB/sec
Aligned: 3471.5 MB/sec

Sequential copy on the board (average of 5 rounds):
Original: 2225.4 MB/sec
Split early: 2800.3 MB/sec
Aligned: 2618.1 MB/sec
`
	if e := mustRead(t, parse.Options{}, text).Experiments[0]; e.Baselines[0] != "Original" || e.Confidence != bench.Sure {
		t.Errorf("the baseline is %q, %v; want Original, sure", e.Baselines[0], e.Confidence)
	}
}
