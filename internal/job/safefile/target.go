package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const maxLinks = 40

// target is where a path leads.
type target struct {
	path   string
	stream bool
	// existing is the regular file that will be replaced, if there is one.
	existing fs.FileInfo
}

// locate follows symbolic links, a dangling one too, to the place to write.
func locate(path string) (target, error) {
	for range maxLinks {
		// Split does not clean, which would misread ".." after a link.
		dir, name := filepath.Split(path)
		if name == "" {
			return target{}, errors.New("give the name of a file, not of a folder")
		}
		folder, err := filepath.EvalSymlinks(dir + ".")
		if errors.Is(err, fs.ErrNotExist) {
			return target{}, fmt.Errorf("the folder %s does not exist", filepath.Clean(dir))
		} else if err != nil {
			return target{}, err
		}
		path = filepath.Join(folder, name)
		if holdsDescriptors(folder) {
			return target{path: path, stream: true}, nil
		}
		link, err := os.Readlink(path)
		if err != nil {
			return inspect(path)
		}
		if path = link; !filepath.IsAbs(link) {
			path = folder + string(filepath.Separator) + link
		}
	}
	return target{}, errors.New("too many levels of symbolic links")
}

// holdsDescriptors detects the folders whose entries stand for open files. Replacing the
// file behind one would lose what the shell has appended to it.
func holdsDescriptors(folder string) bool {
	return folder == "/dev/fd" || strings.HasPrefix(folder, "/proc/") && strings.HasSuffix(folder, "/fd")
}

func inspect(path string) (target, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return target{path: path}, nil
	case err != nil:
		return target{}, err
	case info.IsDir():
		return target{}, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return target{path: path, stream: true}, nil
	}
	// A rename would get past the file's own write protection.
	probe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return target{}, err
	}
	return target{path: path, existing: info}, probe.Close()
}
