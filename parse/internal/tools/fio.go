package tools

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// The metrics of fio, in all its formats.
var (
	fioIOPS      = rate("IOPS", "IOPS")
	fioBandwidth = side(rate("BW", "KiB/s"))
	fioLatency   = side(duration("lat", "usec"))
)

const (
	fioJobTag   = "job"
	fioTotalTag = "total"
	fioEndTag   = "end"
)

// The metrics that only its text has.
var (
	fioTotal               = rate("total BW", "")
	fioProgress            = rate("current IOPS", "IOPS")
	fioReading, fioWriting = rate("read, "+fioProgress.Name, "IOPS"), rate("write, "+fioProgress.Name, "IOPS")
)

func fio() tool {
	const (
		direction = `(?P<direction>read|write|trim|mixed) ?:`
		size      = `{n} ?[kKMGT]?i?B`
		eta       = `(?: ?\[(?:eta )?[\w:]+\])?`
	)
	latency := func(unit string) *rule {
		return detail(`lat \(`+unit+`\): min= ?\S+ ?,? max= ?\S+ ?,? ?avg= ?{value}(?:, stdev= ?{n})?`, side(duration(fioLatency.Name, unit)))
	}
	return tool{"fio", []string{"IOPS=", "iops=", "bw=0", "aggrb=", " iops]", " IOPS]"}, lineTool{
		distinct: true,
		rules: []*rule{
			result(direction+` IOPS={value}{k},?(?: BW={value}{unit})?(?: \(`+size+`/s\))?(?:\(`+size+`/\d+msec\))?;?(?: \d+ zone resets)?`,
				fioIOPS, fioBandwidth),
			result(direction+` (?:io=`+size+` ?, )?bw={value} ?{unit} ?, iops={value}{k}(?: ?, runt= ?\d+msec)?`, fioBandwidth, fioIOPS),
			result(`(?P<total>READ|WRITE|TRIM|MIXED): (?:bw=|io=\S+ aggrb=){value}{unit}(?: \(`+size+`/s\))?`+
				`(?:,(?: (?:\d\S*-\S*|\(\S+|\S+\),|(?:io|minb|maxb|mint)=\S+))*(?: (?:run|maxt)=\S+)?)?`, fioTotal).tagged(fioTotalTag),
			// People put a label of their own in the place of the direction.
			result(`IOPS={value}{k}, BW={value}{unit} \(`+size+`/s\)(?:\(`+size+`/\d+msec\))?;?(?: \d+ zone resets)?`, fioIOPS, fioBandwidth),
			result(`bw={value}{unit} \(`+size+`/s\), \S+-\S+ \(\S+\), io=\S+ \(\S+\), run=\S+msec`, fioTotal).tagged(fioTotalTag),
			// The line of progress has the reads and then the writes.
			result(`(?:Jobs: .*)?\[{value}{k}/{value}{k}(?:/0)? iops\]`+eta, fioReading, fioWriting),
			result(`(?:Jobs: .*|\[[rw]=\S+/s\])?\[(?:r={value}{k})?,?(?:w={value}{k})? IOPS\]`+eta, fioReading, fioWriting),
			latency("nsec"), latency("usec"), latency("msec"),
			setting(`(?P<job>.+): \(groupid=(?P<group>\d+), jobs=\d+\): err= ?\d+.*?: pid=\d+(?:: (?P<time>.+))?`).tagged(fioJobTag),
			// People add the average of their runs by hand.
			noise(`(?i:average|avg|mean): IOPS=.*`),
			noise(`Run status group \d+ \(all jobs\):`).tagged(fioEndTag),
			noise(`.+: \(g=\d+\): rw=.*`, `(?:\([RWT]\) |\d+\S*B-|ioengine=\w+, iodepth=).*`, `fio-\d\S*`, `Starting \d+ (?:process|thread).*`,
				`.+: Laying out IO file.*`, `(?:Jo|\^C)bs: \d+ \(f=.*`, `fio: terminating on signal \d+`, `.*\]\[eta [\w:]+\]`, `[sc]?lat (?:percentiles )?\(\w+\) ?:.*`, `\| ?{n}th=\[.*`, `{n}th=\[.*`,
				`(?:bw \( ?\S+ ?\S*\)|iops|cpu|IO depths|submit|complete|issued(?: rwts?)?|latency|errors) ?: \S+=.*`,
				`note: both iodepth >= 1 and synchronous .*`, `fsync/fdatasync/sync_file_range:`, `sync (?:percentiles )?\(\w+\):.*`, `Disk stats \(read/write\):`, `\S+: ios=\d.*`,
				`(?:(?:stdev|samples|>=64|\d+|io|run|util|in_queue|minf|majf|dropped)=\s?\S+ ?(?:\(\S+ ?)?)+`),
		},
		finish: finishFio,
	}.readSampling("fio", fioProgress)}
}

func finishFio(_ *view, records []record) {
	dropBeside(records, fioReading, fioIOPS, fioTotal)
	dropBeside(records, fioWriting, fioIOPS, fioTotal)
	for i := range records {
		r := &records[i]
		r.figures = slices.DeleteFunc(r.figures, func(f figure) bool { return f.value == 0 && strings.HasSuffix(f.metric.Name, fioProgress.Name) })
	}
	detailed := slices.ContainsFunc(records, func(r record) bool { return r.figure(fioIOPS) != nil })
	// Clones of one job run side by side and add up; they are not repeats of a run.
	firstClone := map[string]*record{}
	for i := range records {
		r := &records[i]
		key := strings.Join([]string{r.setting("job"), r.setting("group"), r.setting("time"), r.setting("direction")}, "\n")
		if first := firstClone[key]; first != nil && r.setting("job") != "" && r.figure(fioIOPS) != nil && r.aside == first.aside {
			first.addClone(r)
		} else if r.saw(fioJobTag) || i > 0 && records[i-1].saw(fioJobTag) && records[i-1].setting("direction") != r.setting("direction") {
			firstClone[key] = r
		}
		if r.saw(fioEndTag) || r.saw(fioTotalTag) {
			clear(firstClone)
		}
	}
	for i := range records {
		r := &records[i]
		if total := r.figure(fioTotal); detailed {
			r.drop(fioTotal)
		} else if total != nil {
			total.metric.Name = fioBandwidth.Name
			r.set("direction", strings.ToLower(r.setting("total")))
		}
		r.set("total", "")
		r.set("group", "")
		r.set("time", "")
	}
	keepBlockSizesApart(records)
}

// keepBlockSizesApart keeps the lines that were grepped from a sweep of sizes from passing for runs.
func keepBlockSizesApart(records []record) {
	type job struct{ label, name, direction string }
	// Rounding, or a mix of sizes, moves the size of one job by less than this.
	const leastStep = 1.8
	first, isSwept := map[job]float64{}, false
	for i := range records {
		r := &records[i]
		if key, size := (job{r.aside.caption(), r.setting("job"), r.setting("direction")}), r.blockSize(); size > 0 {
			first[key] = cmp.Or(first[key], size)
			isSwept = isSwept || max(size/first[key], first[key]/size) > leastStep
		}
	}
	for i := range records {
		if size := records[i].blockSize(); isSwept && size > 0 {
			records[i].set("block size", strconv.FormatFloat(math.Exp2(math.Round(math.Log2(size))), 'f', -1, 64)+" KiB")
		}
	}
}

// blockSize is the KiB that each operation moved, or 0 where the IOPS are too coarse to tell.
func (r *record) blockSize() float64 {
	const fewest = 10
	iops, bandwidth := r.figure(fioIOPS), r.figure(fioBandwidth)
	if iops == nil || bandwidth == nil || iops.value < fewest {
		return 0
	}
	scale, _ := vocab.Conversion(bandwidth.metric.Unit, fioBandwidth.Unit)
	return bandwidth.value * scale / iops.value
}

// addClone adds the rates of a job that ran beside r. Their latencies do not add up, so they go.
func (r *record) addClone(clone *record) {
	for _, metric := range []found.Metric{fioIOPS, fioBandwidth} {
		if sum, part := r.figure(metric), clone.figure(metric); sum != nil && part != nil {
			scale, _ := vocab.Conversion(part.metric.Unit, sum.metric.Unit)
			sum.value = tidy(sum.value + part.value*scale)
		}
	}
	r.drop(fioLatency)
	clone.drop(fioIOPS, fioBandwidth, fioLatency)
}

// ioUring reads fio's t/io_uring.
func ioUring() tool {
	maximum := rate("maximum IOPS", "IOPS")
	return tool{"t/io_uring", []string{"IOPS="}, lineTool{
		distinct: true, sampled: true,
		caveat: samplesNote("t/io_uring"),
		rules: []*rule{
			result(`IOPS={value}{k},(?: BW={value}{unit},?)?(?: IOS/call=\S+?,?)?(?: inflight=\d* ?\([\d ]*\))?`, fioIOPS, fioBandwidth),
			result(`(?:Exiting on timeout )?Maximum IOPS={value}{k}`, maximum),
			noise(`\d+: \d+ IO errors`, `io: unexpected ret=-?\d+`).warning(),
			noise(`submitter=\d.*`, `ring register -?\d+`, `Using (?:TSC rate|hugetlb file) .*`, `polled=\d.*`, `Engine=\w+.*`, `Added file .*`, `i \d+, argc \d+`, `(?:\^C)?Exiting on (?:timeout|signal(?: \d+)?)`,
				`\d+: Latency percentiles:`, `percentiles \([\w ]+\):`, `\|? ?{n}th=\[.*`,
				`sq_ring ptr = .*`, `(?:sqes|cq_ring) +ptr = .*`, `QD=\d+, sq_ring=.*`),
		},
		finish: func(_ *view, records []record) { dropBeside(records, maximum, fioIOPS) },
	}.read}
}

type fioDirection struct {
	IOPS float64
	// BW is in KiB/s.
	BW      float64
	Latency struct{ Mean float64 } `json:"lat_ns"`
}

func fioJSON(document []byte, line int) ([]found.Observation, error) {
	var export struct {
		Jobs []struct {
			JobName                  string
			GroupID                  int
			Read, Write, Trim, Mixed fioDirection
		}
	}
	if err := json.Unmarshal(document, &export); err != nil {
		return nil, err
	}
	type key struct {
		job              string
		group, direction int
	}
	var records []*record
	firstClone := map[key]*record{}
	for _, job := range export.Jobs {
		for i, d := range []fioDirection{job.Read, job.Write, job.Trim, job.Mixed} {
			if d.IOPS == 0 {
				continue
			}
			r := &record{
				settings: []found.Facet{workload("job", job.JobName), workload("direction", []string{"read", "write", "trim", "mixed"}[i])},
				figures:  []figure{{metric: fioIOPS, value: d.IOPS, line: line}, {metric: fioBandwidth, value: d.BW, step: 1, line: line}},
			}
			if d.Latency.Mean > 0 {
				r.figures = append(r.figures, figure{metric: fioLatency, value: tidy(d.Latency.Mean / 1000), line: line})
			}
			if k := (key{job.JobName, job.GroupID, i}); firstClone[k] != nil {
				firstClone[k].addClone(r)
			} else {
				firstClone[k], records = r, append(records, r)
			}
		}
	}
	var observations []found.Observation
	for _, r := range records {
		for _, f := range r.figures {
			observations = append(observations, f.run(r.settings))
		}
	}
	return observations, nil
}
