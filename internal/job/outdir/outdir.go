// Package outdir looks after the folder that a batch run writes to. It replaces
// and removes only files that it wrote, and writes each whole or not at all.
//
// There is no list of those files, which a kill could leave out of step. Each
// file says itself who wrote it, and in which format.
package outdir

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/benchsig/benchsig/internal/job/safefile"
)

// Format is the version of the folder's layout and of the files in it.
const Format = 1

// The names within the folder.
const (
	Results = "results.jsonl"
	Index   = "index.html"
	Threads = "threads"
)

// Folder is an output folder that is known to be writable.
type Folder struct {
	path string
	// created is set if the folder was not there before.
	created bool
	// named holds the PDFs of this run.
	named map[string]bool
	lock  *os.File
}

var errLocked = errors.New("another benchsig batch is writing to it; wait for that to end, or give -o another folder")

// Open makes the folder if need be, and locks it until Close. It refuses if
// another run has the folder, or if a file of someone else's is in the way.
func Open(path string, onlyResults bool) (*Folder, error) {
	f := &Folder{path: path, named: map[string]bool{}}
	_, err := os.Stat(path)
	f.created = errors.Is(err, fs.ErrNotExist)
	if err := makeFolder(path); err != nil {
		return nil, err
	}
	if f.lock, err = lock(path); err != nil {
		return nil, fmt.Errorf("cannot use the folder %s: %w", path, err)
	}
	if err := f.checkFiles(onlyResults); err != nil {
		f.Close()
		return nil, err
	}
	f.removeDrafts(".")
	if !onlyResults {
		f.removeDrafts(Threads)
	}
	return f, nil
}

func (f *Folder) checkFiles(onlyResults bool) error {
	if err := f.checkResults(); err != nil {
		return err
	}
	if !onlyResults {
		if _, err := f.inspect(Index); err != nil {
			return err
		}
		if info, err := os.Lstat(f.at(Threads)); err == nil && !info.IsDir() {
			return f.inTheWay(Threads)
		}
	}
	probe, err := safefile.Create(f.at(Results))
	if err == nil {
		probe.Discard()
	}
	return err
}

// Close gives up the lock, and removes the folder if Open made it and nothing was written.
func (f *Folder) Close() {
	_ = f.lock.Close()
	if f.created {
		_ = os.Remove(f.path)
	}
}

func makeFolder(path string) error {
	err := os.MkdirAll(path, 0o777)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot make the folder %s: %w", path, pathErr.Err)
	}
	return err
}

func (f *Folder) at(name string) string { return filepath.Join(f.path, filepath.FromSlash(name)) }

func (f *Folder) inTheWay(name string) error {
	return fmt.Errorf("%s was not written by benchsig batch, or was changed since; move it away, or give -o another folder", f.at(name))
}

func (f *Folder) checkFormat(name string, format int) error {
	if format > Format {
		return fmt.Errorf("%s is in format %d, and this benchsig writes format %d; upgrade, or give -o another folder", f.at(name), format, Format)
	}
	return nil
}

// WriteResults writes results.jsonl. Each line must start with {"benchsig_batch":Format.
func (f *Folder) WriteResults(write func(io.Writer) error) error {
	return f.replace(Results, write, f.checkResults)
}

// WriteIndex writes index.html.
func (f *Folder) WriteIndex(write func(io.Writer) error) error {
	return f.replace(Index, func(w io.Writer) error {
		sum := newSum(Index)
		if err := write(io.MultiWriter(w, sum)); err != nil {
			return err
		}
		_, err := fmt.Fprintf(w, "<!-- %s -->\n", seal{Format, "-", sum.String()})
		return err
	}, func() error {
		_, err := f.inspect(Index)
		return err
	})
}

// replace leaves a file that would not change untouched. It checks once more
// who owns the file, as a run is long enough for one to appear.
func (f *Folder) replace(name string, write func(io.Writer) error, check func() error) error {
	if err := check(); err != nil {
		return err
	}
	file, err := safefile.Create(f.at(name))
	if err != nil {
		return err
	}
	defer file.Discard()
	sum := sha256.New()
	if err := file.Fill(func(w io.Writer) error { return write(io.MultiWriter(w, sum)) }); err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	old := sha256.New()
	if f.copyTo(old, name) == nil && bytes.Equal(old.Sum(nil), sum.Sum(nil)) {
		return nil
	}
	return file.Commit()
}

func (f *Folder) copyTo(w io.Writer, name string) error {
	file, err := os.Open(f.at(name))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	_, err = io.Copy(w, file)
	return err
}

// removeDrafts removes what a kill left, on systems where a file cannot be written without a name.
func (f *Folder) removeDrafts(folder string) {
	entries, _ := os.ReadDir(f.at(folder))
	for _, entry := range entries {
		if safefile.IsTemp(entry.Name()) {
			_ = os.Remove(filepath.Join(f.at(folder), entry.Name()))
		}
	}
}
