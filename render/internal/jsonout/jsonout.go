// Package jsonout writes a report in the schema that docs/json.md describes.
package jsonout

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/benchsig/benchsig/verdict"
)

// mostIndentedRuns bounds the reports that are laid out for people. Indenting doubles the size of a
// large one, and takes longer than encoding it.
const mostIndentedRuns = 20000

// Write writes r as one JSON value and a newline; compact keeps it to one line.
func Write(w io.Writer, r *verdict.Report, compact bool) error {
	encoder := json.NewEncoder(inert{w})
	encoder.SetEscapeHTML(false)
	if !compact && countRuns(r) <= mostIndentedRuns {
		encoder.SetIndent("", "  ")
	}
	return encoder.Encode(reportOf(r))
}

func countRuns(r *verdict.Report) int {
	n := 0
	for _, x := range r.Experiments {
		for _, s := range x.Series {
			n += len(s.Runs)
		}
	}
	return n
}

// inert escapes the characters that a terminal might act on and that encoding/json lets through.
// It must be given whole characters.
type inert struct{ out io.Writer }

func (w inert) Write(data []byte) (int, error) {
	done := 0
	for at, b := range data {
		if b <= '~' {
			continue
		}
		if r, size := utf8.DecodeRune(data[at:]); unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			if _, err := fmt.Fprintf(w.out, `%s\u%04x`, data[done:at], r); err != nil {
				return done, err
			}
			done = at + size
		}
	}
	n, err := w.out.Write(data[done:])
	return done + n, err
}
