//go:build unix

package outdir

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lock holds a folder until the file is closed or the process ends. It returns errLocked if another has it.
func lock(folder string) (*os.File, error) {
	file, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	// Any other error means that the file system has no locks.
	if errors.Is(unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK) {
		_ = file.Close()
		return nil, errLocked
	}
	return file, nil
}
