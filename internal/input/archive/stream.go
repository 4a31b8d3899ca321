package archive

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/internal/input/header"
	"github.com/benchsig/benchsig/internal/input/mbox"
	"github.com/benchsig/benchsig/internal/input/unpack"
	"github.com/benchsig/benchsig/internal/input/webpage"
)

// headSize is enough to tell what a file is.
const headSize = 4096

// stream is a file or a pipe.
type stream struct {
	place, file string
	// chosen is set unless it merely lies in a folder.
	chosen bool
}

type kind int

const (
	otherKind kind = iota
	mailboxKind
	mailKind
	pageKind
)

// sniff undoes any compression, and says what is inside.
func sniff(r io.Reader) (io.Reader, kind, error) {
	const maxLayers = 3
	for layers := 0; ; layers++ {
		buffered := bufio.NewReaderSize(r, headSize)
		peeked, err := buffered.Peek(headSize)
		head := string(peeked)
		if r = buffered; err != nil {
			// What came before the error may hold whole messages.
			r = io.MultiReader(strings.NewReader(head), failing{err})
		}
		format := unpack.Compression(head)
		if format == "" || layers == maxLayers {
			return r, kindOf(head), nil
		}
		if r, err = unpack.NewReader(format, r); err != nil {
			return nil, otherKind, err
		}
	}
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

func kindOf(head string) kind {
	head = strings.TrimPrefix(head, "\ufeff")
	if _, _, ok := mbox.Cut(strings.TrimLeft(head, "\r\n")); ok {
		return mailboxKind
	}
	if h, _ := header.Split(head); h.IsMail() || h.Routed() {
		return mailKind
	}
	if webpage.IsHTML(head) {
		return pageKind
	}
	return otherKind
}

func (s stream) split(r io.Reader, yield func(Message) bool) bool {
	r, kind, err := sniff(r)
	if err != nil {
		return yield(Message{Place: s.place, Err: err})
	}
	if kind == otherKind && !s.chosen && !namedAsPost(s.file) {
		return yield(Message{Place: s.place, Err: ErrNotMessage})
	}
	// Other text may yet be a mailbox whose start is damaged.
	if kind == mailboxKind || kind == otherKind {
		return s.splitMailbox(r, yield)
	}
	var text strings.Builder
	_, err = io.CopyBuffer(&text, io.LimitReader(r, MaxMessage+1), make([]byte, 2*headSize))
	message := Message{Place: s.place, File: s.file, Text: text.String(), Err: withoutPath(err)}
	if text.Len() > MaxMessage {
		message.Err = errTooLarge
	}
	if kind == pageKind && message.Err == nil {
		return splitPage(message, yield)
	}
	return yield(message)
}

// namedAsPost decides on a file that has no header or markup to go by.
func namedAsPost(name string) bool {
	name = strings.ToLower(name)
	for _, compressed := range [...]string{".gz", ".xz", ".zst", ".bz2"} {
		name = strings.TrimSuffix(name, compressed)
	}
	return slices.Contains([]string{"", ".txt", ".text", ".eml", ".mbox", ".mbx", ".html", ".htm", ".md", ".log", ".csv", ".tsv"}, filepath.Ext(name))
}

func (s stream) splitMailbox(r io.Reader, yield func(Message) bool) bool {
	scanner := mbox.NewScanner(r, MaxMessage)
	for {
		next, err := scanner.Next()
		if errors.Is(err, io.EOF) {
			return true
		}
		message := Message{Place: s.place, File: s.file, Text: next.Text, Delivered: next.Date}
		if next.Date != "" || next.Line > 1 {
			message.Place, message.File = s.place+":"+strconv.Itoa(next.Line), ""
			message.Unfinished = !strings.HasSuffix(next.Text, "\n")
		}
		switch {
		case err != nil:
			message.Err = fmt.Errorf("%w, so nothing from here on could be read", withoutPath(err))
			return yield(message)
		case next.TooLarge:
			message.Err = errTooLarge
		case next.Date == "" && strings.TrimSpace(next.Text) == "":
			continue
		}
		if !yield(message) {
			return false
		}
	}
}

// splitPage yields the messages on an archive's page, and any other page as it is.
func splitPage(whole Message, yield func(Message) bool) bool {
	parsed, err := webpage.Parse(header.UTF8(whole.Text))
	if err != nil {
		return yield(Message{Place: whole.Place, Err: err})
	}
	messages := parsed.Messages()
	if len(messages) == 0 {
		return yield(whole)
	}
	for i, text := range messages {
		message := Message{Place: whole.Place, Text: text}
		if len(messages) > 1 {
			message.Place = fmt.Sprintf("%s, message %d", whole.Place, i+1)
		}
		if !yield(message) {
			return false
		}
	}
	return true
}

// HoldsSeveral reports whether r is a mailbox or a page with more than one
// message. It reads as little as it can, and returns a reader of all that r held.
func HoldsSeveral(r io.Reader) (several bool, whole io.Reader) {
	tape := &recorder{source: r}
	content, kind, err := sniff(io.LimitReader(tape, 2*MaxMessage))
	if err == nil && (kind == mailboxKind || kind == pageKind) {
		messages := 0
		several = !stream{chosen: true}.split(content, func(Message) bool {
			messages++
			return messages < 2
		})
	}
	return several, tape.rewind()
}

// recorder keeps what is read from a source, its end included: a terminal gives that only once.
type recorder struct {
	source io.Reader
	read   bytes.Buffer
	err    error
}

func (r *recorder) Read(p []byte) (n int, _ error) {
	if r.err == nil {
		n, r.err = r.source.Read(p)
		r.read.Write(p[:n])
	}
	return n, r.err
}

func (r *recorder) rewind() io.Reader {
	if r.err != nil {
		return io.MultiReader(&r.read, failing{r.err})
	}
	// A file is handed on as one, so that its size is known.
	if file, ok := r.source.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if _, err := file.Seek(-int64(r.read.Len()), io.SeekCurrent); err == nil {
				return file
			}
		}
	}
	return io.MultiReader(&r.read, r.source)
}
