package tools

import "strings"

var glibcObject = whole(`"([^"]*)": \{`)

// glibcBench reads pieces of the JSON that glibc's benchtests print. The unit is that of the machine's timer, which they do not name.
func glibcBench() tool {
	const number = `(?P<value>\d+(?:\.\d+)?(?:e[-+]\d+)?),?`
	return tool{"glibc benchtests", []string{`"duration": `}, lineTool{
		rules: []*rule{
			noise(`"duration": \d\.\d+e\+\d+,`).starting(),
			detail(`"mean": `+number, duration("mean", "")),
			detail(`"reciprocal-throughput": `+number, duration("reciprocal-throughput", "")),
			detail(`"latency": `+number, duration("latency", "")),
			setting(`"[^"]*": \{`),
			noise(`"(?:iterations|max|min|(?:max|min)-throughput)": [\d.e+-]+,?`, `\},?`),
		},
		finish: nameGlibcRecords,
	}.read}
}

// nameGlibcRecords takes the two objects that hold a record for its function and its input.
func nameGlibcRecords(p *view, records []record) {
	function := ""
	for i := range records {
		r := &records[i]
		var names []string
		for at := r.first; at <= r.last; at++ {
			if object := glibcObject.groups(p.text(at)); object != nil {
				names = append(names, strings.TrimPrefix(object[1], "workload-"))
			}
		}
		if len(names) > 1 {
			function = names[len(names)-2]
		}
		if r.set("function", function); len(names) > 0 {
			r.set("input", names[len(names)-1])
		}
	}
}
