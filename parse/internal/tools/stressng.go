package tools

import (
	"slices"
	"strconv"
)

const stressProcess = "process"

func stressNG() tool {
	const (
		prefix = `stress-ng: (?:info|metrc): \[(?P<process>\d+)\] `
		fixed  = `\d+\.\d\d`
		// The three times are left out. --metrics adds the share of a CPU and the memory.
		start = `(?P<benchmark>[a-z][\w-]*) (?P<value>\d+)(?: ` + fixed + `){3} (?P<value>` + fixed + `)`
		rest  = ` (?P<value>` + fixed + `)(?: ` + fixed + `(?: \d+)?)?`
		// A mailer may wrap the header at any word.
		headerWords = `(?:(?:bogo|ops(?:/s)?|\(?real|usr|sys|time\)?|CPU|used|per|RSS|Max|\(secs\)|\(usr\+sys|instance|\(%\)|\(KB\))(?: |$))+`
	)
	ops, perCPU := side(rate("bogo ops", "bogo ops")), side(rate("bogo ops/s (usr+sys time)", "bogo ops/s"))
	perSecond := rate("bogo ops/s (real time)", "bogo ops/s")
	return tool{"stress-ng", []string{"bogo ops", "stress-ng: "}, lineTool{
		rules: []*rule{
			result(prefix+start+upTo(rest), ops, perSecond, perCPU),
			row(start+rest, ops, perSecond, perCPU),
			detail(`[\w-]+: \d+ System Management Interrupts?`),
			noise(`(?:stress-ng: \w+: \[\d+\] )?stressor bogo ops real time.*`).starting(),
			noise(`stress-ng: (?:fail|error): .*`, `(?:stress-ng: \w+: \[\d+\] )?(?:failed: [1-9]|unsuccessful run completed).*`).warning(),
			noise(`stress-ng: \w+: \[\d+\].*`, headerWords, `(?:setting|defaulting) to a .* run per stressor`, `dispatching hogs: .*`,
				`successful run completed in .*`, `for a {n}s run time:`, `{n}s (?:available CPU|user|system|total) time.*`, `load average: .*`,
				`(?:skipped|passed|failed|metrics untrustworthy): \d.*`),
		},
		finish: finishStressNG,
	}.read}
}

var stressStart = part(`dispatching hogs: `)

// finishStressNG numbers the processes that ran side by side, which are no repeats of one run.
func finishStressNG(p *view, records []record) {
	started := 0
	for i := records[0].first; len(records[0].figures) > 0 && p.number(i) < records[0].figures[0].line; i++ {
		if stressStart.matches(p.raw(i)) {
			started++
		}
	}
	var pids []string
	for i := range records {
		pid, turn := records[i].setting(stressProcess), ""
		if !slices.Contains(pids, pid) {
			pids = append(pids, pid)
		}
		if started > 1 {
			turn = strconv.Itoa(slices.Index(pids, pid)%started + 1)
		}
		records[i].set(stressProcess, turn)
	}
}
