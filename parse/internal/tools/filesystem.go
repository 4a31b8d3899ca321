package tools

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
)

// fsMark takes each row for a workload, since the rate changes as the file system fills.
func fsMark() tool {
	return tool{"fs_mark", []string{"FSUse%", "fs_mark"}, lineTool{
		name: "fs_mark",
		rules: []*rule{
			row(`\d{1,3} (?P<Count>\d+) (?P<Size>\d+) (?P<value>\d+\.\d) (?P<value>\d+)(?: \d+){0,18}`,
				rate("Files/sec", "files/sec"), side(duration("App Overhead", "us"))),
			noise(`FSUse% Count Size Files/sec App Overhead(?: [A-Z]+| \(Min/Avg/Max\))*`).starting(),
			noise(`# (?:Version \S+ \d+ thread\(s\)|Sync method:|Directories:|File names:|Files info:|App overhead is) .*`,
				`(?:(?:[A-Z]+ )?\(Min/Avg/Max\) ?)+[A-Z]*`, `(?:Average|p\d\d) Files/sec: {n}`),
		},
	}.read}
}

func filebench() tool {
	const stamp = `(?:(?:\d+: )?\d+\.\d{3}: )?`
	throughput, bandwidth, latency := rate("ops/s", "ops/s"), side(rate("bandwidth", "MiB/s")), side(duration("latency", "ms"))
	return tool{"filebench", []string{"IO Summary:"}, lineTool{
		distinct: true,
		rules: []*rule{
			result(stamp+`IO Summary: \d+ ops {value} ops/s`+upTo(` \d+/\d+ rd/wr`, ` {value}mb/s`, ` {value}ms/op`), throughput, bandwidth, latency),
			result(stamp+`IO Summary: \d+ ops, {value} ops/s, \(\d+/\d+ r/w\), {value}mb/s, \d+us cpu/op, {value}ms latency`, throughput, bandwidth, latency),
			noise(stamp+`(?:Run took \d+ seconds\.\.\.|Per-Operation Breakdown|Running\.\.\.|Shutting down processes)`, `\S+ \d+ops \d+ops/s .*`),
		},
	}.read}
}

// mdtest prints no unit, and its header says whether the figures are rates or times.
func mdtest() tool {
	return tool{"mdtest", []string{"SUMMARY", "mdtest", "Std Dev"}, lineTool{
		spread: standardDeviation,
		name:   "mdtest",
		rules: []*rule{
			setting(`SUMMARY(?: (?P<measure>rate|time))?(?: \(in [\w/]+\))?:? \(of (?P<iterations>\d+) iterations\):?`).starting(),
			row(`(?P<operation>(?:Directory|File|Tree) [a-z]+) ?:? \d+\.\d{3} \d+\.\d{3} {value} {spread}`, rate("rate", "ops/s")),
			noise(`Operation Max Min Mean Std Dev`).starting(),
			noise(`-{9} --- --- ---- -{7}`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				r := &records[i]
				r.runs, _ = strconv.Atoi(r.unset("iterations"))
				isTime := r.unset("measure") == "time"
				// A step that was not run has zeros.
				r.figures = slices.DeleteFunc(r.figures, func(f figure) bool { return f.value == 0 })
				for j := range r.figures {
					r.figures[j].isRun = r.runs == 1
					if isTime {
						r.figures[j].metric = duration("time", "")
					}
				}
			}
		},
	}.read}
}

// xfsIO passes over transfers under 100 MiB, with which people show a fault and time nothing.
func xfsIO() tool {
	return tool{"xfs_io", []string{"0 ops; ", "0 ops, "}, lineTool{
		distinct: true,
		rules: []*rule{
			result(`(?P<size>\d{3,}(?:\.\d+)? MiB|{n} [GT]iB), (?P<operations>\d+ ops)[;,] [\d:.]+(?: sec)? \({value} (?P<unit>(?:[KMGT]iB|bytes)/sec) and {value} ops/sec\)`,
				rate("throughput", ""), side(rate("ops/sec", "ops/sec"))),
			setting(`(?P<operation>wrote|read) \d+/\d+ bytes at offset \d+`),
			noise(`{n} (?:bytes|[KM]iB), \d+ ops; .*`).starting(),
			noise(`(?:{n} )?ops/sec\)`),
		},
	}.read}
}

func hdparm() tool {
	return tool{"hdparm", []string{"d reads:", "disk reads:"}, lineTool{
		distinct: true,
		rules: []*rule{
			result(`Timing (?P<benchmark>(?:O_DIRECT |buffered )?(?:cached|disk) reads): \d+ MB in {n} seconds = {value} (?P<unit>[kM]B/sec)`, rate("throughput", "")),
			setting(`(?P<device>/dev/\S+):`),
		},
	}.read}
}

func ioping() tool {
	const span = `{n} (?:[mun]?s|min)`
	return tool{"ioping", []string{"ioping statistics", "min/avg/max/mdev = "}, lineTool{
		rules: []*rule{
			setting(`--- .+ ioping statistics ---`).starting(),
			detail(`{n}(?: [kM])? requests completed in `+span+`, {n} \w+(?: read| written)?, {value} ?{k} iops, {n} \w+/s`, side(rate("iops", "IOPS"))),
			result(`min/avg/max/mdev = `+span+` / {value} (?P<unit>[mun]?s) / `+span+` / `+span, duration("latency", "")),
			noise(`{n} \w+ (?:<<<|>>>) .*: request=\d+ .*`, `generated {n}(?: [kM])? requests in .*`),
		},
	}.read}
}

// bonnie reads the two tables of bonnie++. A test that was too quick to time prints "+++++".
func bonnie() tool {
	const (
		speed = ` (?:(?P<value>\d+(?:\.\d)?)(?P<unit>[kmg]?)|\+{5}) (?:\d+|\+{3})`
		wait  = ` (?P<value>\d+)(?P<unit>[mu]?s)`
	)
	transfers := []string{"write per char", "write block", "rewrite", "read per char", "read block", "seeks"}
	files := []string{"sequential create", "sequential stat", "sequential delete", "random create", "random stat", "random delete"}
	// -f leaves out the tests by character.
	const fast = 4
	rates, waits := make([]found.Metric, len(files)), make([]found.Metric, len(files))
	for i := range rates {
		// Only the header tells which table a row is in, so the names go by position until the end.
		rates[i], waits[i] = rate(transfers[i], ""), side(duration(transfers[i]+" latency", ""))
	}
	const filesTag = "files"
	return tool{"bonnie++", []string{"-Sequential Output-", "-Sequential Create-"}, lineTool{
		rules: []*rule{
			setting(`Version \S+ -+Sequential Output-+ -+Sequential Input-+ -+Random-+`).starting(),
			setting(`Version \S+ -+Sequential Create-+ -+Random Create-+`).starting().tagged(filesTag),
			detail(`(?:\S+ )?\d[\w:/]*`+strings.Repeat(speed, len(rates)), rates...),
			detail(`\S+ \d+[MG]\S*`+strings.Repeat(speed, fast), rates[1], rates[2], rates[4], rates[5]),
			detail(`Latency`+strings.Repeat(wait, len(waits)), waits...),
			detail(`Latency`+strings.Repeat(wait, fast), waits[1], waits[2], waits[4], waits[5]),
			noise(`(?:Concurrency \d+ )?-Per Chr- .*`, `(?:\S+ )?-Create-- --Read--- .*`, `(?:Name:Size etc|Machine Size|files\S*) K?/sec %CP .*`,
				`1\.9\d,[\w.]+,.*`, `(?:Writing|Rewriting|Reading|start 'em|Create files|Stat files|Delete files).*\.\.\.done.*`, `Using uid:.*`),
		},
		finish: func(_ *view, records []record) {
			for _, r := range records {
				for i := range r.figures {
					metric := &r.figures[i].metric
					name, isWait := strings.CutSuffix(metric.Name, " latency")
					if r.saw(filesTag) {
						metric.Name = files[slices.Index(transfers, name)] + metric.Name[len(name):]
					}
					switch {
					case isWait:
					case r.saw(filesTag) || name == "seeks":
						metric.Unit = "ops/s"
					default:
						metric.Unit = strings.ToUpper(cmp.Or(metric.Unit, "k")) + "iB/s"
					}
				}
			}
		},
	}.read}
}

func iozone() tool {
	var tests []found.Metric
	for name := range strings.SplitSeq("write,rewrite,read,reread,random read,random write,backward read,record rewrite,stride read,fwrite,frewrite,fread,freread", ",") {
		tests = append(tests, rate(name, "KiB/s"))
	}
	const cell, large = ` (?P<value>\d+)`, ` (?P<value>\d{5,})`
	return tool{"iozone", []string{" reclen", "Children see"}, lineTool{
		rules: []*rule{
			result(`Children see throughput for (?P<benchmark>\d+ [a-z -]+) = {value} [kK]B/sec`, rate("throughput", "KiB/s")),
			noise(`[kK]B reclen write rewrite(?: f?(?:re)?(?:read|write))*`).starting(),
			// Away from its header, a row is told from other counts by their size, and by a record length that is a power of two.
			row(`(?P<kB>\d{4,}) (?P<reclen>[1248]|16|32|64|128|256|512|1024|2048|4096|8192|16384)`+large+large+strings.Repeat(`(?:`+large+`)?`, len(tests)-2), tests...),
			detail(`(?P<kB>\d+) (?P<reclen>\d+)`+cell+cell+strings.Repeat(`(?:`+cell+`)?`, len(tests)-2), tests...),
			noise(`(?:(?:random|bkwd|record|stride|f?(?:re)?(?:read|write))(?: |$))+`, `(?:Parent sees|Min|Max|Avg) (?:throughput|xfer) [\w -]*= .*`,
				`CPU [Uu]tilization: Wall time .*`, `Time Resolution = {n} seconds\.`, `(?:Processor cache(?: line)?|File stride) size set to .*`,
				`Throughput test with \d+ \w+`, `Each \w+ writes a \d+ .*`),
		},
		finish: func(p *view, records []record) {
			measure := iozoneMeasure(p, records[0].first)
			for _, r := range records {
				for i := r.first; i <= r.last && len(r.figures) > 2; i++ {
					if p.number(i) == r.figures[0].line {
						skipBlankColumns(p.raw(i), r.figures, tests)
					}
				}
				for i, f := range r.figures {
					r.figures[i].metric = measure(f.metric.Name)
				}
			}
		},
	}.read}
}

var (
	iozoneTimes      = part(`in microseconds per operation|\biozone\b.* -N\b`)
	iozoneOperations = part(`in operations per second|\biozone\b.* -O\b`)
)

// iozoneMeasure finds what the figures are in the banner or the command above them.
func iozoneMeasure(p *view, first int) func(name string) found.Metric {
	inKiB := func(name string) found.Metric { return rate(name, "KiB/s") }
	for i := first - 1; i >= max(0, first-commandReach); i-- {
		switch text := p.lines[i].Text; {
		case iozoneTimes.matches(text):
			return func(name string) found.Metric { return duration(name, "us/op") }
		case iozoneOperations.matches(text):
			return func(name string) found.Metric { return rate(name, "ops/s") }
		case strings.Contains(text, "Output is in "):
			return inKiB
		}
	}
	return inKiB
}

// skipBlankColumns names the figures of iozone's row by where they end, as tests that were not run leave gaps.
func skipBlankColumns(row string, figures []figure, tests []found.Metric) {
	const keys, width = 2, 9.0
	cells := anyNumeral.regexp().FindAllStringIndex(row, -1)
	for i, column := 1, 0; i < len(figures) && keys+i < len(cells); i++ {
		gap := float64(cells[keys+i][1] - cells[keys+i-1][1])
		// Tests are left out in pairs or more, and wide figures shift the rest.
		if column++; gap > 2.5*width {
			column += int(math.Round(gap/width)) - 1
		}
		figures[i].metric = tests[min(column, len(tests)-1)]
	}
}
