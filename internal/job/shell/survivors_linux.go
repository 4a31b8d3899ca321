package shell

import (
	"bytes"
	"os"
	"strconv"
)

// survivors lists the live processes that bear the job's mark. One that has died has no environment.
func (j *job) survivors(daemons bool) []int {
	var pids []int
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil || !daemons && !j.holds(pid) {
			continue
		}
		if env, _ := os.ReadFile("/proc/" + entry.Name() + "/environ"); bytes.Contains(env, []byte(j.mark)) {
			pids = append(pids, pid)
		}
	}
	return pids
}
