package batch

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/archive"
	"github.com/benchsig/benchsig/internal/input/header"
	"github.com/benchsig/benchsig/internal/job/thread"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse"
)

// scannedMessage is what the first pass makes of one message.
type scannedMessage struct {
	post
	header *header.Header
	// data is the message for the screen.
	data io.Reader
	// passages may be results. Only with any is body set, to the whole message.
	passages []thread.Passage
	body     string
	large    bool
	// fault is why the message is unread, or else what was amiss with it.
	fault  error
	unread bool
}

var (
	errNoBody     = errors.New("it ends within its header")
	errNoHeader   = errors.New("it has no mail header")
	errUnfinished = errors.New("it ends in the middle of a line, so it may be cut short")
)

func examine(message archive.Message, options *Options) scannedMessage {
	seen, err := guarded(func() (scannedMessage, error) { return identify(message), nil })
	if seen.place = message.Place; err != nil {
		seen.fault, seen.unread = err, true
	}
	if seen.unread {
		return seen
	}
	// What comes after the period cannot have posted anything first.
	if seen.rejected = options.Filter.rejects(seen.Message); seen.rejected == tooLate {
		return seen
	}
	if _, err := guarded(func() (none struct{}, err error) { return none, seen.screen(message.Text, options.Reading) }); err != nil {
		seen.passages, seen.fault, seen.unread = nil, err, seen.rejected == ""
	}
	// While it waits for its turn, it need not hold on to the message.
	seen.header, seen.data = nil, nil
	return seen
}

// screen looks for what may be results, and takes what is needed only of a message with any.
func (s *scannedMessage) screen(text string, options parse.Options) error {
	leads, notes, err := parse.Glance(options, parse.Input{Name: s.file, Data: s.data})
	if s.fault = cmp.Or(damage(notes), s.fault); len(leads) == 0 {
		return err
	}
	for _, lead := range leads {
		s.passages = append(s.passages, thread.Passage{Depth: lead.Depth, Lines: lead.Lines})
	}
	if message, ok := s.data.(*header.Message); ok {
		s.screened = message.Screened
	}
	s.body, s.author = text, s.header.Author()
	return nil
}

// identify reads the header.
func identify(message archive.Message) scannedMessage {
	text := strings.TrimPrefix(message.Text, "\ufeff")
	h, body := header.Skim(text)
	seen := scannedMessage{fault: message.Err, unread: message.Err != nil, data: strings.NewReader(message.Text)}
	seen.unfinished = message.Unfinished
	switch {
	case seen.unread:
	case body == "" && h.IsMail() && !strings.HasSuffix(strings.ReplaceAll(message.Text, "\r", ""), "\n\n"):
		seen.fault, seen.unread = errNoBody, true
	case message.Unfinished:
		seen.fault = errUnfinished
	case message.Delivered != "" && !h.Has("From") && !h.Has("Subject") && !h.Has("Message-Id"):
		seen.fault = errNoHeader
	}
	if h.IsMail() {
		seen.data = header.NewMessage(text, &h, body)
	} else if message.Delivered == "" {
		h, seen.file = pastedHeader(message.Text), message.File
	}
	seen.header = &h
	seen.ID, seen.Subject, seen.Ancestors = h.ID(), cmp.Or(h.Line("Subject"), header.OneLine(seen.file)), h.Ancestors()
	if seen.Date = header.Time(h.Get("Date")); seen.Date.IsZero() {
		// Exporters that know no date write the start of 1970.
		if delivered := header.Time(message.Delivered); delivered.Year() > 1970 {
			seen.Date = delivered
		}
	}
	return seen
}

// pastedHeader finds the header at the top of a page that was saved as text.
func pastedHeader(text string) header.Header {
	top := text[:min(len(text), 300)]
	for _, field := range [...]string{"From:", "Subject:"} {
		if at := strings.Index(top, field); at >= 0 && !strings.Contains(top[:at], ">") {
			h, _ := header.Split(text[at:])
			return h
		}
	}
	return header.Header{}
}

// damage returns what kept a part of the message from being read, if anything did.
func damage(notes []bench.Note) error {
	for _, note := range notes {
		if note.Kind == notekind.DamagedPart {
			return errors.New(note.Text)
		}
	}
	return nil
}
