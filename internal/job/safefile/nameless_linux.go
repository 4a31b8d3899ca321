package safefile

import (
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// openNameless returns nil where the file system has no O_TMPFILE or /proc is not mounted.
func openNameless(folder string) *os.File {
	file, err := os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, newFileMode)
	if err != nil {
		return nil
	}
	if _, err := os.Stat(descriptorPath(file)); err != nil {
		_ = file.Close()
		return nil
	}
	return file
}

func giveName(file *os.File, name string) error {
	return unix.Linkat(unix.AT_FDCWD, descriptorPath(file), unix.AT_FDCWD, name, unix.AT_SYMLINK_FOLLOW)
}

func descriptorPath(file *os.File) string {
	return "/proc/self/fd/" + strconv.FormatUint(uint64(file.Fd()), 10)
}
