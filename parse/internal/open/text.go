package open

import (
	"encoding/base64"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/emersion/go-message/charset"
	"golang.org/x/text/encoding/unicode"

	"github.com/benchsig/benchsig/internal/input/header"
)

const byteOrderMark = "\ufeff"

// fromUnicode turns UTF-16 into UTF-8, and takes off a byte order mark.
func fromUnicode(data string) string {
	if order, ok := utf16Order(data); ok {
		// The decoder replaces what is invalid, and does not fail.
		data, _ = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().String(data)
	}
	return strings.TrimPrefix(data, byteOrderMark)
}

// utf16Order goes by the byte order mark, or else by the zero byte that every
// ASCII character has on the same side.
func utf16Order(data string) (order unicode.Endianness, ok bool) {
	switch {
	case strings.HasPrefix(data, "\xff\xfe"):
		return unicode.LittleEndian, true
	case strings.HasPrefix(data, "\xfe\xff"):
		return unicode.BigEndian, true
	}
	sample := data[:min(len(data), 1024)]
	if strings.IndexByte(sample, 0) < 0 {
		return order, false
	}
	little, big := 0, 0
	for i := 0; i+1 < len(sample); i += 2 {
		switch first, second := sample[i], sample[i+1]; {
		case second == 0 && first >= '\t':
			little++
		case first == 0 && second >= '\t':
			big++
		case first == 0 && second == 0:
			return order, false
		}
	}
	if big > little {
		return unicode.BigEndian, big*4 > len(sample)
	}
	return unicode.LittleEndian, little*4 > len(sample)
}

// fromCharset decodes text in the charset that its sender declared. Text that is
// valid UTF-8 is taken as that, since the declaration is wrong more often than
// another charset passes for it, and clean guesses at an unknown charset.
func fromCharset(data, name string) string {
	name = strings.ToLower(name)
	switch name {
	case "", "utf-8", "utf8", "us-ascii", "ascii", "iso-8859-1", "latin1", "utf-16":
		return data
	case "utf-7", "unicode-1-1-utf-7":
		return fromUTF7(data)
	}
	if !strings.Contains(name, "2022") && utf8.ValidString(data) {
		return data
	}
	r, err := charset.Reader(name, strings.NewReader(data))
	if err != nil {
		return data
	}
	decoded, err := io.ReadAll(r)
	if err != nil {
		return data
	}
	return string(decoded)
}

// fromUTF7 decodes RFC 2152, which Outlook still sends and x/text leaves out.
// Undecoded, a change of "+2%" would read as a spread of "+-2%".
func fromUTF7(data string) string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	decoder := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	return replaceAt(data, '+', func(rest string) (string, string) {
		next := strings.TrimLeft(rest, alphabet)
		encoded := rest[:len(rest)-len(next)]
		units, err := base64.RawStdEncoding.DecodeString(encoded)
		if err != nil || encoded == "" {
			return "+" + encoded, strings.TrimPrefix(next, "-")
		}
		text, _ := decoder.String(string(units))
		return text, strings.TrimPrefix(next, "-")
	})
}

// clean gives valid UTF-8 with "\n" line ends and no escape codes. It does not
// copy text that is clean already.
func clean(text string) string {
	return unifyLineEnds(stripEscapes(header.UTF8(text)))
}

func unifyLineEnds(text string) string {
	return replaceAt(text, '\r', func(rest string) (string, string) {
		// A file that was converted twice ends its lines with "\r\r\n".
		if after, ok := strings.CutPrefix(rest, "\r\n"); ok {
			return "\n", after
		}
		return "\n", strings.TrimPrefix(rest, "\n")
	})
}

func stripEscapes(text string) string {
	return replaceAt(text, '\x1b', func(rest string) (string, string) { return "", rest[escapeLength(rest):] })
}

// replaceAt drops each mark, and hands what follows it to replace, which
// returns the text to write and where to go on.
func replaceAt(text string, mark byte, replace func(rest string) (written, next string)) string {
	at := strings.IndexByte(text, mark)
	if at < 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	for ; at >= 0; at = strings.IndexByte(text, mark) {
		out.WriteString(text[:at])
		var written string
		written, text = replace(text[at+1:])
		out.WriteString(written)
	}
	out.WriteString(text)
	return out.String()
}

// escapeLength measures the ECMA-48 sequence that follows an escape character.
func escapeLength(rest string) int {
	if strings.HasPrefix(rest, "]") {
		// A title or link ends with a bell or another escape, and never spans lines.
		end := strings.IndexAny(rest, "\a\x1b\r\n")
		switch {
		case end < 0:
			return len(rest)
		case rest[end] == '\a':
			return end + 1
		}
		return end
	}
	n, lastMiddle := 0, byte('/')
	if strings.HasPrefix(rest, "[") {
		n, lastMiddle = 1, '?'
	}
	for n < len(rest) && ' ' <= rest[n] && rest[n] <= lastMiddle {
		n++
	}
	// A digit ends no sequence that tools print, and may be the start of a figure.
	if n < len(rest) && '9' < rest[n] && rest[n] <= '~' {
		return n + 1
	}
	return 0
}
