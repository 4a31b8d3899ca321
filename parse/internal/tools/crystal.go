package tools

// crystalIPS reads Crystal's Benchmark.ips, whose ± is the sd in percent.
func crystalIPS() tool {
	return tool{"Crystal's Benchmark.ips", []string{" fastest", " slower"}, lineTool{
		spread: standardDeviation,
		open:   []string{benchmarkAxis},
		rules: []*rule{
			result(`(?:# )?(?P<benchmark>.+?):? {value}{k} (?:\( ?{n} ?{time} ?\) )?\({±} ?{percent}\)(?: {n} ?[kMG]?B/op)? (?:fastest|{n}[×x] slower)`, iterations),
		},
	}.read}
}
