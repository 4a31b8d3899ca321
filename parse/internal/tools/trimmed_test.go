package tools

import (
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
)

func TestLinesThatAreCutShort(t *testing.T) {
	checkBriefs(t, map[string]string{
		"old: IOPS=120k, BW=469MiB/s (492MB/s)(27.5GiB/60001msec)":                             "old 120000",
		"write: io=4096.0MB, bw=81234KB/s, iops=20308":                                         "20308",
		"Jobs: 8 (f=8): [m(8)][9.0%][r=552MiB/s,w=236MiB/s][r=141k,w=60.5k IOPS][eta 01m:00s]": "141000 60500",
		"[0/179K/0 iops] [eta 00m:00s]":                                                        "179000",
		"[141K/0/0 iops] [eta 00m:00s]\nread : io=4096MB, bw=560MB/s, iops=140000":             "140000",
		"TX 0.00-60.01 sec 140 MBytes 19.6 Mbits/sec":                                          "TX 19.6",
		"10.9 GBytes 9.38 Gbits/sec 12 sender":                                                 "9.38",
		"[ 9.123460] test 0 (128 bit key, 16 byte blocks): 51234 operations in 1 seconds":      "51234",
		"( 16 byte blocks, 16 bytes per update, 1 updates): 912 cycles/operation":              "912",
		"sha1 912.12k 1912.12k 2912.12k 3912.12k 4912.12k":                                     "912.12 1912.12 2912.12 3912.12 4912.12",
		"rsa 2048 bits 0.001812s 0.000051s 551.9 19607.8":                                      "551.9 19607.8",
		"#bytes #iterations t_min[usec] t_max[usec] t_typical[usec]\n2 1000 1.21 9.40 1.35":    "1.35",
		"#bytes #iterations BW peak[MB/sec] BW average[MB/sec]\n64 5000 251.51 240.40":         "240.4",
		"*99.0000th: 120":                                                  "120",
		"T: 0 Min: 2 Act: 4 Avg: 5 Max: 112":                               "5 112",
		"Throughput 2412.33 MB/sec 16 procs":                               "2412.33",
		"IO Summary: 812345 ops 13538.112 ops/s":                           "13538.112",
		"netperf\n87380 16384 16384 10.00 938.21 12.10 -1.00 0.869 -1.000": "938.21",
		"real 2m12s":            "132",
		"0:12.35elapsed 99%CPU": "12.35",
		"(1.1 GB, 1.0 GiB) copied, 12.3 s, 87 MB/s":                   "87",
		"events/s (eps): 2057.1123\ntotal number of events: 123456":   "2057.1123",
		"transactions: 600 (10.00 per sec.)\nevents/s (eps): 10.0012": "10",
		"stress-ng: info: [12] switch 81234 10.00 2.11 17.80 8123.40": "8123.4",
		"Get-8 189.5µ ± 2% 174.7µ ± 1% -7.79% (p=0.008 n=10)":         "mean 189.5 n 10 no usable spread mean 174.7 n 10 no usable spread",
		"Amean 64 251.49 (     ) 238.05 ( 5.3%)":                      "mean 251.49 mean 238.05",
	})
}

func TestRowsWithoutTheirHeader(t *testing.T) {
	const row = "16384 131072 1 1 10.00 21387.21"
	checkBriefs(t, map[string]string{
		row:                     "",
		"$ netperf -P0\n" + row: "21387.21",
		"netperf" + strings.Repeat("\nand so on", 50) + "\n" + row:                                                               "",
		"kB reclen write rewrite\nCalls:\n100 16 4123 812":                                                                       "",
		"mdtest\nStep   old   sd   new   sd\n----\nFile stat: 170.513 1.456 170.105 2.349\nFile read: 86.583 0.871 85.725 0.965": "",
		"will-it-scale gives\naverage:812345":                                                                                    "",
		"mdtest\nFile creation 116109 52318 82698 58":                                                                            "",
		"kB reclen write rewrite\nold:\n1024 4 112345 122345":                                                                    "112345 122345",
		"#bytes #iterations t_avg[usec] tps average\nold:\n2 900 1.38 72.5":                                                      "1.38",
	})
}

func TestOutputsPastedAsOneDiff(t *testing.T) {
	checkBriefs(t, map[string]string{
		"- tps = 1.5\n+ tps = 2.5": "before 1.5; after 2.5",
		"- tps = 1.5\n- tps = 2.5": "1.5 2.5",
	})
}

func TestABannerHoldsForOutputWithoutOne(t *testing.T) {
	const banner = "Running 30s test @ http://192.0.2.1/x\n4 threads and 64 connections\n"
	for later, same := range map[string]bool{"": true, "8 threads and 64 connections\n": false} {
		blocks := Read(split(banner + "Requests/sec: 812.11\nAfter:\n" + later + "Requests/sec: 912.11"))
		if len(blocks) != 2 || slices.Equal(blocks[0].Observations[0].Facets, blocks[1].Observations[0].Facets) != same {
			t.Errorf("with %q, got %+v", later, blocks)
		}
	}
}

func TestLabelsOfTables(t *testing.T) {
	const (
		header = "                vanilla          patched\n"
		row    = "Amean  1   1.23 (  0.00%)   1.13 (  8.10%)\n"
	)
	for text, want := range map[string]string{
		header + strings.Repeat("-", 40) + "\n" + row:       "patched",
		header + row + "\nOn the larger machine:\n\n" + row: "patched",
		"=====          vanilla      patched %gain\n" + row: "patched",
		row: "candidate",
	} {
		blocks := Read(split(text))
		if got := blocks[len(blocks)-1].Observations[1].Facets[1].Value; got != want {
			t.Errorf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestTheTimeThatPerfWaitedIsNoResult(t *testing.T) {
	const counts = "\n1,812,345 kvm:kvm_exit\n10.001234567 seconds time elapsed"
	checkBriefs(t, map[string]string{
		"Performance counter stats for 'system wide':" + counts: "1812345",
		"Performance counter stats for 'sleep 10':" + counts:    "1812345",
		"Performance counter stats for './walk':" + counts:      "10.001234567",
	})
}

func TestTablesThatOnlyLookLikeATool(t *testing.T) {
	checkBriefs(t, map[string]string{
		"old: 112.11k 112.50k 111.90k 112.31k 110.00k":                                   "",
		"I ran stress-ng.\nbase 1012 1011.20 1013.40 1009.10 1010.50":                    "",
		"netperf\nsnd    rcv    size  v6.1    v6.2\n16384  87380  64    812.11  911.31":  "",
		"netperf\nsnd    rcv    size  old     new\n\n16384  87380  64    812.11  911.31": "",
		"kB reclen write rewrite\nAnd the tps:\n10234 10250 10244 10260 10231":           "",
		"#bytes #iterations t_avg[usec] tps average\nAnd fio:\n4 32 121.1 131.1":         "",
		"Mean 12.31 (0.0%) 13.41 (8.9%)":                                                 "",
		"Mean 12.31 (0.00%) 13.41 (+8.94%)":                                              "",
	})
}

func TestDirectionsThatNothingTells(t *testing.T) {
	for text, want := range map[string]bench.Direction{
		"Amean 1 12.31 (0.00%) 13.41 (8.94%)":                         bench.Higher,
		"Amean 1 12.31 (0.0%) 13.41 (+8.9%)":                          bench.Unknown,
		"Amean 1 12.31 (0.0%) 13.41 (-8.9%)":                          bench.Lower,
		"Performance counter stats for 'a':\n1,234 kvm:kvm_exit":      bench.Lower,
		"Performance counter stats for 'a':\n1,234 exit_fastpath_hit": bench.Unknown,
	} {
		if got := Read(split(text))[0].Observations[0].Metric.Better; got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestWhatALaterOutputIsNotTakenToShare(t *testing.T) {
	const (
		header = "  │ old.txt │ new.txt │\n  │ sec/op  │ sec/op  vs base │\n"
		times  = "Get 1.2n ± 1%  1.1n ± 2%  -8.33% (p=0.000 n=10)\n"
		sizes  = " 5.0Mi ± 1%  6.0Mi ± 2%  +20.00% (p=0.000 n=10)"
	)
	for _, text := range []string{header + times + "\nGet" + sizes, times + "Put" + sizes} {
		if blocks := Read(split(text)); len(blocks) != 2 {
			t.Errorf("%s\nhas %d tables, want one for each metric", text, len(blocks))
		}
	}
	const sweep = "Running with 10*40 (== 400) tasks.\nTime: 0.512\nRunning with 20*40 (== 800) tasks.\nTime: 1.012\nAfter:\nTime: 0.412"
	blocks := Read(split(sweep))
	if facets := blocks[len(blocks)-1].Observations[0].Facets; len(facets) > 0 {
		t.Errorf("a time without a banner has %v of the sweep above", facets)
	}
}

func TestAFewIOPSTellNoBlockSize(t *testing.T) {
	checkBriefs(t, map[string]string{"write: IOPS=1, BW=1900KiB/s\nwrite: IOPS=2, BW=2050KiB/s": "1 2"})
}

func TestOmniColumnsThatTheUserChose(t *testing.T) {
	const (
		chosen = "Mean         99th         Throughput Throughput Local Remote\n" +
			"Latency      Percentile              Units      CPU   CPU\n" +
			"Microseconds Latency                            Util  Util\n" +
			"             Microseconds                       %     %\n" +
			"31.45        55           31612.11   Trans/s    2.41  -1.00"
		wrapped = "Local       Remote      Local  Elapsed Throughput Throughput  Local\nLocal\n" +
			"Send Socket Recv Socket Send   Time               Units       CPU\nCPU\n" +
			"Size        Size        Size   (sec)                          Util\nUtil\n" +
			"2097152     6291456     16384  10.00   9413.21    10^6bits/s  2.41\nS"
		moved = "Local       Local       Remote      Remote      Request Response Elapsed\nThroughput Throughput\n" +
			"Final       Final       Final       Final\n" +
			"16384       87380       87380       16384       1       1        10.00\n31612.11   Trans/s"
	)
	checkBriefs(t, map[string]string{chosen: "31.45 31612.11", moved: "31612.11", wrapped: "9413.21", "12.10 12.20 Trans/s": ""})
}
