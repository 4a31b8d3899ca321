package tools

// perlBenchmark reads timethese, of Perl's module Benchmark. The wall time is mostly in whole seconds, so the rate is taken.
func perlBenchmark() tool {
	return tool{"Benchmark.pm", []string{" wallclock secs"}, lineTool{
		open: []string{benchmarkAxis},
		rules: []*rule{
			setting(`Benchmark: (?:timing \d+ iterations of|running) .+`).tagged(restartTag),
			result(`(?:(?P<benchmark>.+): )?{n} wallclock secs \(.+ CPU\) @ {value}/s \(n=\d+\)`, rate("rate", "/s")),
			noise(`\(warning: too few iterations for a reliable count\)`),
		},
	}.read}
}
