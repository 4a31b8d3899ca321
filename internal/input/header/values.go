package header

import (
	"net/mail"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	_ "github.com/emersion/go-message/charset" // for text and names in any charset
	"golang.org/x/text/encoding/charmap"
)

// Line decodes a field into one line of valid UTF-8 without control codes.
func (h *Header) Line(key string) string {
	// In a charset that is unknown, the text stays as it was written.
	text, _ := h.Text(key)
	return OneLine(text)
}

// UTF8 takes a line that is not valid UTF-8 for Windows-1252, as spreadsheets save it. No library call reads both:
// x/net's charset.NewReader goes by the first 1,024 bytes, and so garbles UTF-8 whose first "µs" or "±" comes later.
// It goes by line, or one stray byte would garble every "±" in a file, and its spreads would be read as results.
func UTF8(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) {
			lines[i], _ = charmap.Windows1252.NewDecoder().String(line)
		}
	}
	return strings.Join(lines, "\n")
}

// OneLine returns value as valid UTF-8, with a space for any control codes.
func OneLine(value string) string {
	for i := range len(value) {
		if c := value[i]; c < ' ' || c > '~' {
			return strings.Join(strings.FieldsFunc(UTF8(value), func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
		}
	}
	return value
}

// ID returns the message's own ID without angle brackets, as it was written if it cannot be parsed.
func (h *Header) ID() string {
	if id, err := h.MessageID(); err == nil {
		return id
	}
	return strings.Trim(h.Line("Message-Id"), "<> ")
}

// Ancestors returns the IDs of the messages that this one follows, oldest first.
func (h *Header) Ancestors() []string {
	// With an error come the IDs before it. In-Reply-To often goes on with a name and a date.
	ids, _ := h.MsgIDList("References")
	if len(ids) > 0 && h.Get("In-Reply-To") == "<"+ids[len(ids)-1]+">" {
		return ids
	}
	if parents, _ := h.MsgIDList("In-Reply-To"); len(parents) > 0 && !slices.Contains(ids, parents[0]) {
		ids = append(ids, parents[0])
	}
	return ids
}

// Time reads a date as mail, mbox separators and archive pages write it, in
// UTC. It returns the zero time for anything else.
func Time(value string) time.Time {
	// Nearly every date has this form, which mail.ParseDate tries late.
	if t, err := time.Parse("Mon, 2 Jan 2006 15:04:05 -0700", value); err == nil {
		return t.UTC()
	}
	words := strings.Fields(value)
	for i, word := range words {
		// Package time would read a zone's name by this machine's zone.
		if i > 2 && strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" {
			words[i] = zoneOffset(word)
		}
	}
	value = strings.Join(words, " ")
	if t, err := mail.ParseDate(value); err == nil {
		return t.UTC()
	}
	for _, layout := range [...]string{
		"Mon Jan 2 15:04:05 2006", "Mon Jan 2 15:04:05 -0700 2006", "Mon Jan 2 15:04:05 2006 -0700",
		"Mon, 2 Jan 2006 15:04:05", time.DateTime, "2006-01-02 15:04 UTC", time.DateOnly, time.RFC3339,
	} {
		if t, err := time.Parse(layout, value); err == nil {
			return t.UTC()
		}
	}
	return time.Time{}
}

// zoneOffset knows the zones of RFC 5322, which says to take the others as UTC.
func zoneOffset(name string) string {
	switch name {
	case "EDT":
		return "-0400"
	case "EST", "CDT":
		return "-0500"
	case "CST", "MDT":
		return "-0600"
	case "MST", "PDT":
		return "-0700"
	case "PST":
		return "-0800"
	}
	return "+0000"
}
