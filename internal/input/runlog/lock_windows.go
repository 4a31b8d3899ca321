package runlog

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// isTaken locks a file until it is closed, unless another process has. The
// byte that it locks lies far beyond the end, so that others can still read.
func isTaken(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: math.MaxInt32})
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
