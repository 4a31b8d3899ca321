package open

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/benchsig/benchsig/internal/input/header"
)

// undeclared leaves bytes as they are, for the parts of a mail to declare their own charsets, or for clean.
var undeclared = encoding.Nop

// toText decodes data by its byte order mark if it has one, and else by charset.
func toText(data string, charset encoding.Encoding) string {
	// Every mark starts with a byte over 127. Nearly every text has none, and need not be copied.
	if charset == undeclared && (data == "" || data[0] < utf8.RuneSelf) {
		return data
	}
	// The decoders replace what is invalid, and do not fail.
	text, _, _ := transform.String(unicode.BOMOverride(charset.NewDecoder()), data)
	return text
}

// charsetNamed looks up what a mail declares.
func charsetNamed(name string) (charset encoding.Encoding, supported bool) {
	switch strings.ToLower(name) {
	case "", "us-ascii", "utf-8":
		// Mailers write these by default, whatever the text is in.
		return undeclared, true
	}
	charset, err := htmlindex.Get(name)
	if err != nil || charset == encoding.Replacement {
		return undeclared, false
	}
	return charset, true
}

// A file that was converted twice ends its lines with "\r\r\n".
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// clean gives valid UTF-8 with "\n" line ends and no escape codes. It does not
// copy text that is clean already.
func clean(text string) string {
	text = header.UTF8(text)
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	if !strings.Contains(text, "\x1b") {
		return text
	}
	// Line by line, so that a code that is never closed cannot swallow the lines below it.
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		// Strip may end a code in the middle of a character.
		lines[i] = strings.ToValidUTF8(ansi.Strip(line), "")
	}
	return strings.Join(lines, "\n")
}
