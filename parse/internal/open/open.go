// Package open undoes compression, encodings, MIME and HTML, and gives named text parts.
package open

import (
	"fmt"
	"io"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/header"
	"github.com/benchsig/benchsig/internal/input/mbox"
	"github.com/benchsig/benchsig/internal/input/unpack"
	"github.com/benchsig/benchsig/internal/input/webpage"
	"github.com/benchsig/benchsig/internal/notekind"
)

// Document is one input as text.
type Document struct {
	// Parts are valid UTF-8 with "\n" line ends and no terminal escape codes. The
	// first is the file itself or the mail body, and has no name; attachments follow.
	Parts []bench.Source
	// Header is nil unless the input is a mail.
	Header *header.Header
	// Notes name what could not be opened, such as a damaged attachment.
	Notes []bench.Note
}

// Read opens one input. Its errors leave naming the input to the caller.
func Read(r io.Reader) (Document, error) { return Sieve(nil).Read(r) }

// Read opens one input, without the attachments that are not wanted.
func (s Sieve) Read(r io.Reader) (Document, error) {
	if m, ok := r.(*header.Message); ok {
		return s.readMail(m.Header, m.Body, lineOf(m.Body, m.Text))
	}
	data, err := readAll(r, maxInput)
	if err != nil {
		return Document{}, err
	}
	if data, err = decompress(data, maxInput); err != nil {
		return Document{}, err
	}
	data = toText(data, undeclared)
	if _, _, ok := mbox.Cut(data); ok {
		return s.readMailbox(data)
	}
	if h, body := header.Split(data); h.IsMail() {
		return s.readMail(&h, body, lineOf(body, data))
	}
	if binary, ok := unpack.Identify(data); ok {
		return Document{}, fmt.Errorf("this looks like %s, not text; %s", binary.Name, binary.Remedy)
	}
	text := clean(data)
	if webpage.IsHTML(text) {
		return s.readPage(text)
	}
	return plain(text), nil
}

func plain(text string) Document {
	return Document{Parts: []bench.Source{{Text: text, FirstLine: 1}}}
}

// lineOf returns the number of the line of whole on which its suffix starts.
func lineOf(suffix, whole string) int {
	return 1 + strings.Count(whole[:len(whole)-len(suffix)], "\n")
}

func (s Sieve) readMailbox(data string) (Document, error) {
	scanner := mbox.NewScanner(strings.NewReader(data), len(data))
	message, err := scanner.Next()
	if err != nil {
		return Document{}, fmt.Errorf("splitting the mailbox: %w", err)
	}
	_, err = scanner.Next()
	return s.readFirst(message.Text, 2, err == nil)
}

func (s Sieve) readPage(source string) (Document, error) {
	parsed, err := webpage.Parse(source)
	if err != nil {
		return Document{}, err
	}
	if messages := parsed.Messages(); len(messages) > 0 {
		return s.readFirst(messages[0], 1, len(messages) > 1)
	}
	return plain(clean(parsed.Text())), nil
}

// readFirst opens the first of some messages, which starts on the given line.
// A document is one message, so that the figures of two are never compared.
func (s Sieve) readFirst(message string, line int, more bool) (Document, error) {
	h, body := header.Split(message)
	document, err := s.readMail(&h, body, line-1+lineOf(body, message))
	if err == nil && more {
		document.Notes = append(document.Notes, bench.Note{
			Kind:   notekind.MoreMessages,
			Text:   "The input holds several messages, and only the first was read.",
			Remedy: "Give it to benchsig batch.",
		})
	}
	return document, err
}
