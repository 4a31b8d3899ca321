package tools

// googleTest reads the time of a test that is used as a benchmark.
func googleTest() tool {
	return tool{"GoogleTest", []string{" OK ] "}, lineTool{
		rules: []*rule{
			result(`\[ OK \] (?P<benchmark>\S+) \({value} ms\)`, duration("time", "ms")),
			noise(`\[ RUN \] \S+`),
		},
	}.read}
}
