// Package safefile writes files whole or not at all.
//
// A regular file is written beside its place and renamed into it, so it keeps its
// permissions and the links that lead to it. Devices, FIFOs and inherited
// descriptors such as /dev/stdout cannot be replaced, and are written in place.
//
// renameio would break what docs/cli.md promises: it replaces a link or a FIFO with
// a regular file, a kill leaves its temporary file behind, and it has no Windows version.
package safefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// File is an output that shows nothing at its path until Commit.
type File struct {
	path     string
	target   target
	tempFile *tempFile
}

// Write creates or replaces path with what write writes. On any error, path is as it was.
func Write(path string, write func(io.Writer) error) error {
	file, err := Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := file.Fill(write); err != nil {
		return err
	}
	return file.Commit()
}

// Create finds out whether path can be written, and changes nothing there.
// The caller must call Discard, whether or not it commits.
func Create(path string) (*File, error) {
	file := &File{path: path}
	var err error
	if file.target, err = locate(path); err != nil {
		return nil, file.explain(err)
	}
	if !file.target.stream {
		if file.tempFile, err = newTempFile(file.target.path); err != nil {
			return nil, file.explain(err)
		}
	}
	return file, nil
}

// Fill gives the file its content. The writer is buffered.
func (f *File) Fill(write func(io.Writer) error) error {
	if f.target.stream {
		return f.explain(fillStream(f.target.path, write))
	}
	if err := fill(f.tempFile.file, write); err != nil {
		return f.explain(err)
	}
	if old := f.target.existing; old != nil {
		// Some file systems, such as FAT, have no permissions to set.
		_ = f.tempFile.file.Chmod(old.Mode().Perm())
	}
	return f.explain(f.tempFile.file.Sync())
}

// Commit puts the content in its place.
func (f *File) Commit() error {
	if f.target.stream {
		return nil
	}
	return f.explain(f.tempFile.publish(f.target.path))
}

// Discard drops what was not committed.
func (f *File) Discard() {
	if f.tempFile != nil {
		f.tempFile.remove()
	}
}

func fillStream(path string, write func(io.Writer) error) error {
	stream, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	if err := fill(stream, write); err != nil {
		_ = stream.Close()
		return err
	}
	return stream.Close()
}

func fill(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 64<<10)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// explain names the path that the user gave, in place of the temporary file's.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", f.path, err)
}
