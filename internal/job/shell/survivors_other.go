//go:build unix && !linux

package shell

import "syscall"

// survivors gives the group as a whole, as kill names it, while it has a process. Daemons cannot be found.
func (j *job) survivors(bool) []int {
	if group := -j.keeper.Process.Pid; syscall.Kill(group, 0) == nil {
		return []int{group}
	}
	return nil
}
