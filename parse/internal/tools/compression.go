package tools

// zstdBench reads "zstd -b" and "lz4 -b", which print alike: the level, the file, its sizes, and a speed each way.
func zstdBench() tool {
	const sizes = `(?P<level>-?\d+)# ?(?P<benchmark>\S.*?) ?: ?\d+ -> ?{count} \(x? ?{n}\), ?`
	return tool{"zstd -b", []string{"0 MB/s"}, lineTool{
		rules: []*rule{
			result(sizes+`{value} MB/s ?, ?{value} MB/s`, side(footprint("compressed size", "B")), rate("compression", "MB/s"), rate("decompression", "MB/s")),
		},
	}.read}
}
