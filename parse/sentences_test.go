package parse_test

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

func TestASentenceIsSureWhereItsFiguresGoAsItTells(t *testing.T) {
	for text, want := range map[string]bench.Confidence{
		"With this patch the mount takes 2 seconds instead of 10 seconds.":       bench.Sure,
		"It went from ~13s to ~11s on the rig that I have.":                      bench.Sure,
		"The reads have slowed from 110 MB/s to 40 MB/s since that commit.":      bench.Sure,
		"The exit latency of the state is changed from 133 us to 170 us in it.":  bench.Doubtful,
		"The ramp time is reduced from 200 us to 100 us as the maker allows it.": bench.Doubtful,
	} {
		study, err := readText(parse.Options{}, text+"\n")
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got := study.Experiments[0].Confidence; got != want {
			t.Errorf("the reading of %q is %v, want %v", text, got, want)
		}
	}
}

func TestASettingOrARangeInASentenceIsNotSure(t *testing.T) {
	for _, text := range []string{
		"The baud rate is changed from 9600 bps to 115200 bps in this version.",
		"This patch increases the SPI bus rate from 12 Mbps to 48 Mbps.",
		"The watchdog goes from 64 s to 32 s with this patch.",
		"The certificate validity went from 398 days to 47 days this year.",
		"I reduced the test duration from 60 s to 10 s to keep the CI short.",
		"The IPC message size is reduced from 4120 to 1032 with this patch.",
		"We see throughput going from 112 MB/s up to 480 MB/s depending on the disk.",
		"Latencies go from 12 ms to 3 ms across the machines we have.",
		"The time did not go from 81 ms to 12 ms as was claimed.",
		"The time goes from <5 ms to <2 ms with this patch.",
	} {
		expectNoSureResult(t, text+"\n")
	}
}

func TestFiguresOfDifferentThingsAreNotSure(t *testing.T) {
	for _, text := range []string{
		"We used to get 231 MB/s on this disk. The block size is now 512.",
		"The build took 31 seconds, and the version is now 5.15.",
		"The suspend takes 412 ms. With this patch the resume takes 123 ms.",
		"The peak memory usage is 911 MB without the patch, and the input is 113 MB with the patch.",
		"The test takes 12.4 s on x86 and 9.3 s on arm64 with this patch.",
		"We tested before and after, and the read/write rates are 451 MB/s / 622 MB/s.",
	} {
		expectNoSureResult(t, text+"\n")
	}
}

func TestASentenceThatJudgesTheBaselineIsNotSure(t *testing.T) {
	for _, text := range []string{
		"Master is 25% faster here (9.3 ms vs 12.4 ms).",
		"The unpatched kernel is 33% slower in this test (12.4 ms vs 9.3 ms).",
		"On 6.1 it is 25% faster (12.4 seconds vs 15.5 seconds).",
		"The generic version is slower than the NEON one: 12.4 ms vs 9.3 ms.",
		"Prior to this patch the test takes 12 s instead of 15 s.",
	} {
		expectNoSureResult(t, text+"\n")
	}
}

func TestASpreadBelowItsResultIsNoMetric(t *testing.T) {
	for _, text := range []string{
		"test   before    after\nread   451 MB/s  622 MB/s\n       1.1%      2.3%\nwrite  351 MB/s  422 MB/s\n       1.5%      1.3%\n",
		"kernel   time\nbefore   451 ms\n         12 us\nafter    351 ms\n         11 us\n",
	} {
		for _, e := range mustRead(t, parse.Options{}, text).Experiments {
			if e.Confidence == bench.Sure && e.Series[0].Summary.Mean < 100 {
				t.Errorf("%v %s is a sure result in %q", e.Series[0].Summary.Mean, e.Unit, text)
			}
		}
	}
}
