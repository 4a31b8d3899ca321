package mbox

import (
	"bytes"
	"errors"
	"io"
	"strings"
)

// Message is one message of a mailbox.
type Message struct {
	// Text is the message without its separator, with ">From " unescaped.
	// Of a message over the limit it is only the start.
	Text string
	// Date is the date on the separator, as written.
	Date string
	// Line is the number of the separator's line.
	Line int
	// TooLarge is set if the message is over the scanner's limit.
	TooLarge bool
}

const (
	bufferSize = 256 << 10
	// lookAhead holds a separator and the field name after it.
	lookAhead = 2*maxSeparator + 1
)

// Scanner reads messages one by one, and holds only one in memory.
type Scanner struct {
	source io.Reader
	limit  int
	err    error

	buffer []byte
	// unread is the part of buffer that no message has taken yet.
	unread []byte
	line   int
	// ofPatches is set where the first separator is that of git format-patch.
	// Elsewhere such a line opens a patch inside a message.
	ofPatches bool
	// mayBeEscaped is set once the current message has shown a ">From ".
	mayBeEscaped bool
}

// NewScanner reads r, and keeps at most limit bytes of each message.
func NewScanner(r io.Reader, limit int) *Scanner {
	return &Scanner{source: r, limit: limit, buffer: make([]byte, bufferSize), line: 1}
}

// Next returns the next message, or io.EOF after the last. Any other error
// comes with what was read of the message that it broke off.
func (s *Scanner) Next() (Message, error) {
	s.fill()
	if len(s.unread) == 0 {
		return Message{Line: s.line}, s.err
	}
	message := Message{Line: s.line}
	if date, size := separatorAt(s.unread); size > 0 {
		s.ofPatches = s.ofPatches || s.line == 1 && date == patchDate
		message.Date = date
		s.take(size)
	}
	pieces := make([]string, 0, 2)
	s.mayBeEscaped = false
	for size, ended := 0, false; !ended; {
		s.fill()
		if size == 0 && s.startsMessage(s.unread) {
			break // this one is empty
		}
		var end int
		end, ended = s.messageEnd()
		piece := s.take(end)
		if size += end; size <= s.limit {
			pieces = append(pieces, string(piece))
		} else if !message.TooLarge {
			message.TooLarge = true
			pieces = append(pieces, string(piece))[:1]
		}
	}
	if message.Text = strings.Join(pieces, ""); s.mayBeEscaped {
		message.Text = unescape(message.Text)
	}
	if len(s.unread) == 0 && !errors.Is(s.err, io.EOF) {
		return message, s.err
	}
	return message, nil
}

// messageEnd says how much of the unread text surely belongs to the current
// message, and whether that is all of it.
func (s *Scanner) messageEnd() (end int, ended bool) {
	sure := len(s.unread)
	if s.err == nil {
		sure -= lookAhead
	}
	for at := 0; at < sure; at++ {
		// Capital F is much rarer than a line break, so this beats a search for "\nFrom ".
		n := bytes.Index(s.unread[at+1:], []byte("From "))
		if at += n; n < 0 || at >= sure {
			break
		}
		s.mayBeEscaped = s.mayBeEscaped || s.unread[at] == '>'
		if s.unread[at] == '\n' && s.startsMessage(s.unread[at+1:]) {
			return at + 1, true
		}
	}
	return sure, s.err != nil
}

func (s *Scanner) startsMessage(text []byte) bool {
	date, size := separatorAt(text)
	return size > 0 && (date != patchDate || s.ofPatches)
}

// separatorAt returns the date and length of the separator that text starts with, if any.
func separatorAt(text []byte) (date string, size int) {
	if !bytes.HasPrefix(text, []byte("From ")) {
		return "", 0
	}
	text = text[:min(len(text), lookAhead-1)]
	size = bytes.IndexByte(text, '\n') + 1
	colon := bytes.IndexByte(text[size:], ':')
	date, _, ok := Cut(string(text[:size+colon+1]))
	if !ok {
		return "", 0
	}
	return date, size
}

func (s *Scanner) take(n int) []byte {
	taken := s.unread[:n]
	s.unread = s.unread[n:]
	s.line += bytes.Count(taken, []byte{'\n'})
	return taken
}

// fill reads until there is more than the look-ahead, or no more to read.
func (s *Scanner) fill() {
	if s.err != nil || len(s.unread) > 2*lookAhead {
		return
	}
	size := copy(s.buffer, s.unread)
	for s.err == nil && size < len(s.buffer)/2 {
		var n int
		n, s.err = s.source.Read(s.buffer[size:])
		size += n
	}
	s.unread = s.buffer[:size]
}

// unescape takes one ">" off each line that is ">From " after any number of ">".
func unescape(text string) string {
	var out strings.Builder
	copied := 0
	for at := 0; ; at += len("From ") {
		n := strings.Index(text[at:], "From ")
		if n < 0 {
			break
		}
		at += n
		start := len(strings.TrimRight(text[:at], ">"))
		if start < at && start > 0 && text[start-1] == '\n' {
			out.WriteString(text[copied:start])
			copied = start + 1
		}
	}
	if copied == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}
