// Package archive streams the messages of mailboxes, Maildirs, folders of saved
// posts and pages, and public-inbox repositories. It tells them apart by content.
package archive

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
)

// MaxMessage is the size of the largest message that is read.
const MaxMessage = 32 << 20

// Message is one message, or a place where none could be read.
type Message struct {
	// Place is a path, with the line in a mailbox or the commit in a repository.
	Place string
	// File is the name of the file that holds this message alone, if one does.
	File string
	// Text is a mail with its header, or a post without one.
	Text string
	// Delivered is the date on a mailbox's separator line.
	Delivered string
	// Unfinished is set where a mailbox ends in the middle of a line.
	Unfinished bool
	// Err says why there is no message here. Text may then hold the start of one.
	Err error
}

// ErrNotMessage is the Err of a file in a folder that is not meant to be a post.
var ErrNotMessage = errors.New("not a mail, a saved page or a text file")

var errTooLarge = fmt.Errorf("it is over the limit of %d MiB for a message", MaxMessage>>20)

// Archive is a list of places to read.
type Archive struct {
	sources []source
	// size and done are in bytes. The size is unknown if a stream is among the sources.
	size      int64
	done      atomic.Int64
	hasStream bool
}

// source yields messages, and reports whether more are wanted.
type source func(yield func(Message) bool) bool

// AddStream adds an input that can be read only once.
func (a *Archive) AddStream(name string, r io.Reader) {
	a.hasStream = true
	a.sources = append(a.sources, func(yield func(Message) bool) bool {
		return stream{place: name, chosen: true}.split(counted{r, &a.done}, yield)
	})
}

// Add adds a file or folder. Within a folder, it passes over the folder named except.
func (a *Archive) Add(path, except string) error {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		excepted, _ := os.Stat(except)
		err = a.addFolder(path, excepted)
	} else if err == nil {
		a.addFile(path, info, true)
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", path, withoutPath(err))
	}
	return nil
}

// Messages yields the messages in the order stored.
func (a *Archive) Messages() iter.Seq[Message] {
	return func(yield func(Message) bool) {
		for _, each := range a.sources {
			if !each(yield) {
				return
			}
		}
	}
}

// Progress says how many bytes of how many have been read. The total is 0 where unknown.
func (a *Archive) Progress() (done, total int64) {
	if a.hasStream {
		return a.done.Load(), 0
	}
	return a.done.Load(), a.size
}

func (a *Archive) addFile(path string, info fs.FileInfo, chosen bool) {
	a.size += info.Size()
	a.hasStream = a.hasStream || !info.Mode().IsRegular()
	a.sources = append(a.sources, func(yield func(Message) bool) bool {
		file, err := os.Open(path)
		if err != nil {
			return yield(Message{Place: path, Err: withoutPath(err)})
		}
		defer func() { _ = file.Close() }()
		return stream{place: path, file: filepath.Base(path), chosen: chosen}.split(counted{file, &a.done}, yield)
	})
}

func (a *Archive) addFault(path string, err error) {
	a.sources = append(a.sources, func(yield func(Message) bool) bool {
		return yield(Message{Place: path, Err: withoutPath(err)})
	})
}

func (a *Archive) addFolder(folder string, except fs.FileInfo) error {
	if found, err := a.addInbox(folder); found || err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	maildir := isMaildir(folder)
	delivered := (filepath.Base(folder) == "cur" || filepath.Base(folder) == "new") && isMaildir(filepath.Dir(folder))
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(folder, name)
		// Maildir++ hides its subfolders, tmp holds deliveries that are under way, and loose files are a server's indexes.
		if strings.HasPrefix(name, ".") && !isMaildir(path) || maildir && (name == "tmp" || entry.Type().IsRegular()) {
			continue
		}
		info, err := os.Stat(path)
		switch {
		case err != nil:
		case info.Mode().IsRegular():
			a.addFile(path, info, delivered)
		case !entry.IsDir():
			err = errors.New("it is a link to a folder, or a special file; name it as an archive to have it read")
		case !os.SameFile(info, except):
			err = a.addFolder(path, except)
		}
		if err != nil {
			a.addFault(path, err)
		}
	}
	return nil
}

func isMaildir(folder string) bool {
	return isFolder(filepath.Join(folder, "cur")) && isFolder(filepath.Join(folder, "new"))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// counted adds what is read to a count.
type counted struct {
	io.Reader
	count *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.count.Add(int64(n))
	return n, err
}
