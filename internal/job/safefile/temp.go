package safefile

import (
	"crypto/rand"
	"os"
	"path/filepath"
)

// newFileMode is narrowed by the umask, as for any new file.
const newFileMode = 0o666

// tempFile is a file in the folder of its target. Where the system allows, it has no name
// until it is whole, so that not even a kill leaves anything behind.
type tempFile struct {
	file *os.File
	name string
}

func newTempFile(target string) (*tempFile, error) {
	if file := openNameless(filepath.Dir(target)); file != nil {
		return &tempFile{file: file}, nil
	}
	return newNamedTempFile(target)
}

func newNamedTempFile(target string) (*tempFile, error) {
	name := tempName(target)
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, newFileMode)
	if err != nil {
		return nil, err
	}
	return &tempFile{file: file, name: name}, nil
}

func tempName(target string) string {
	return filepath.Join(filepath.Dir(target), ".benchsig-"+rand.Text()+".tmp")
}

func (d *tempFile) publish(target string) error {
	if d.name == "" {
		// A link cannot replace a file, so only then does this one need a name of its own.
		if giveName(d.file, target) == nil {
			return d.file.Close()
		}
		name := tempName(target)
		if err := giveName(d.file, name); err != nil {
			return err
		}
		d.name = name
	}
	if err := d.file.Close(); err != nil {
		return err
	}
	if err := os.Rename(d.name, target); err != nil {
		return err
	}
	d.name = ""
	return nil
}

func (d *tempFile) remove() {
	_ = d.file.Close()
	if d.name != "" {
		_ = os.Remove(d.name)
	}
}
