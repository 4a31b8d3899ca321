// Package header tells mail from other text, and gives the fields of its header,
// which go-message reads, in the forms that reports and threads need.
package header

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/emersion/go-message/mail"
	"github.com/emersion/go-message/textproto"
)

// Header is the header of a message.
type Header struct {
	mail.Header
	// Err says why the header ends before a blank line. The body then starts with the line at fault.
	Err error
}

// Message is a mail that has been split. It reads as its whole text, and spares one who knows it a second Split.
type Message struct {
	*strings.Reader
	Header     *Header
	Text, Body string
	// Screened is where parse.Glance leaves its finding, in a type of its own. That spares parse.Read the screen.
	Screened any
	// Echoed are the depths of quoting that an earlier message has whole, and that need not be read again.
	Echoed []int
}

// NewMessage holds a text with the header and the body that it was split into.
func NewMessage(text string, h *Header, body string) *Message {
	return &Message{Reader: strings.NewReader(text), Header: h, Text: text, Body: body}
}

// maxSize bounds the work on a long text of "name: value" lines.
const maxSize = 256 << 10

var (
	errBrokenLine = errors.New("a line in it is no header field")
	errTooLong    = fmt.Errorf("it is over the limit of %d KiB", maxSize>>10)
)

// Split parts text into header and body. Without a header, all of it is body.
// The header lacks the marks that the mail got on its way.
func Split(text string) (h Header, body string) { return split(text, used) }

// Skim is Split for a scan, whose header may lack the sender, the recipients and the list too.
func Skim(text string) (h Header, body string) {
	if h, body = split(text, used[:skimmed]); h.IsMail() {
		return h, body
	}
	return Split(text)
}

func split(text string, wanted []string) (h Header, body string) {
	head := text[:min(len(text), maxSize)]
	fields, end := withoutTransit(head, wanted)
	var err error
	if h.Header.Header.Header, err = textproto.ReadHeader(bufio.NewReaderSize(bytes.NewReader(fields), 128)); err == nil && end < maxSize {
		return h, text[end:]
	}
	// Where the fault lies shows only in the header as it was written.
	unread := strings.NewReader(head)
	buffered := bufio.NewReaderSize(unread, 512)
	h.Header.Header.Header, _ = textproto.ReadHeader(buffered)
	end = len(head) - unread.Len() - buffered.Buffered()
	if h.Err = errBrokenLine; end == maxSize {
		h.Err = errTooLong
	}
	return h, text[fieldStart(text, end):]
}

// fieldStart returns the start of the line, with its continuations, that ends at end.
func fieldStart(text string, end int) int {
	for {
		end = strings.LastIndexByte(text[:end-1], '\n') + 1
		if end == 0 || text[end] != ' ' && text[end] != '\t' {
			return end
		}
	}
}

// IsMail tells a message from text that merely opens with "name: value" lines.
func (h *Header) IsMail() bool {
	if kind := h.Get("Content-Type"); kind != "" && (h.Has("Content-Transfer-Encoding") || strings.HasPrefix(kind, "multipart/")) {
		return true
	}
	signed := h.count("From", "Message-Id")
	named := signed + h.count("Subject")
	if named == 0 || named+h.count("To", "Date", "Content-Type", "Content-Transfer-Encoding") < 2 {
		return false
	}
	return h.Routed() || signed > 0 && h.Err == nil && h.hasOnlyMailFields()
}

// Routed reports whether there is a field that only mail software writes.
func (h *Header) Routed() bool {
	return h.count("Received", "Return-Path", "Mime-Version", "Content-Type", "Content-Transfer-Encoding") > 0
}

func (h *Header) count(keys ...string) int {
	n := 0
	for _, key := range keys {
		if h.Get(key) != "" {
			n++
		}
	}
	return n
}

// hasOnlyMailFields knows the usual fields whose names have no hyphen. Any other may be the label of some runs.
func (h *Header) hasOnlyMailFields() bool {
	for fields := h.Fields(); fields.Next(); {
		switch key := fields.Key(); key {
		case "From", "To", "Cc", "Bcc", "Subject", "Date", "References",
			"Sender", "Sent", "Organization", "Precedence", "Importance", "Status", "Lines", "Newsgroups":
		default:
			if !strings.Contains(key, "-") {
				return false
			}
		}
	}
	return true
}
