package tools

import "testing"

const (
	packets   = "64 bytes from 192.0.2.1: icmp_seq=1 ttl=64 time=2.70 ms\n64 bytes from 192.0.2.1: icmp_seq=2 ttl=64 time=1.10 ms"
	intervals = "[  3]  0.0- 1.0 sec  35.9 MBytes   301 Mbits/sec\n[  3]  1.0- 2.0 sec  36.4 MBytes   305 Mbits/sec"
	wholeRun  = "[  3]  0.0- 2.0 sec  72.3 MBytes   303 Mbits/sec"
)

func TestSamplesCountOnlyWithoutTheirSummary(t *testing.T) {
	for text, sampled := range map[string]bool{
		packets: true, packets + "\nrtt min/avg/max/mdev = 1.100/1.900/2.700/0.800 ms": false,
		intervals: true, intervals + "\n" + wholeRun: false,
	} {
		want := 1
		if sampled {
			want = 2
		}
		if blocks := Read(split(text)); len(blocks) != 1 || blocks[0].Sampled != sampled || len(blocks[0].Observations) != want {
			t.Errorf("%s\ngot %+v, want %d figures, sampled: %t", text, blocks, want, sampled)
		}
	}
}

func TestOtherFormsOfTools(t *testing.T) {
	const (
		stream = "bytes  bytes   bytes    secs.    10^6bits/s  % S      % S      us/KB   us/KB\n\n"
		udp    = "bytes   bytes    secs            #      #   10^6bits/sec\n\n"
		banner = "Performance counter stats for './walk' (4 runs):\n"
	)
	checkBriefs(t, map[string]string{
		wholeRun + "  283/0  0  2524K/670626(151) us  5.531": "303",
		wholeRun + "\n" + wholeRun:                           "303 303",
		wholeRun + "\n[  4]  0.0- 2.0 sec  72.3 MBytes   304 Mbits/sec\n[SUM]  0.0- 2.0 sec  145 MBytes   607 Mbits/sec":              "607",
		stream + "87380 16384 16384 10.00 941.25 5.01 3.02 2.903 2.104\nAfter:\n87380 16384 16384 10.00 951.75 5.01 3.02 2.903 2.104": "941.25; 951.75",
		udp + "212992 1400 10.00 800000 0 896.25\n212992 10.00 700000 784.25":                                                         "784.25",
		"bytes  Bytes  bytes    bytes   secs.    per sec\n\n16384 87380 1 1 10.00 9120.25\n16384 87380":                               "9120.25",
		"   READ: bw=12.5GiB/s (13.4GB/s), 12.5GiB/s-12.5GiB/s (13.4GB/s-\n13.4GB/s), io=375GiB (403GB), run=30003-30003msec":         "12.5",
		"next: bw=12.5MiB/s (13.1MB/s), 12.5MiB/s-12.5MiB/s (13.1MB/s-13.1MB/s), io=375MiB (393MB), run=30003-30003msec":              "next 12.5",
		"536870912 bytes (512.0MB) copied, 5.120000 seconds, 100.0MB/s":                                                               "100",
		"fillsync : 146.5 micros/op; 0.8 MB/s (1000 ops)":                                                                             "146.5",
		"Averaged 812345 operations/sec (+- 0.31%), total secs = 10":                                                                  "812345",
		"Average walk took: 103.5 ms (+- 0.203 ms)":                                                                                   "103.5",
		"812.5 task-clock (msec) # 0.429 CPUs utilized":                                                                               "812.5",
		banner + "2.5 +- 0.1 seconds time elapsed\nAfter:\n1.5 +- 0.2 seconds time elapsed":                                           "mean 2.5 sd 0.2 n 4; mean 1.5 sd 0.4 n 4",
	})
}
