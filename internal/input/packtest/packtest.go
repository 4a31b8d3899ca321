// Package packtest makes compressed and encoded inputs for tests.
package packtest

import (
	"errors"
	"io"
	"strings"
)

// Packed returns what a writer makes of text, and panics if it fails.
func Packed(text string, newWriter func(io.Writer) io.WriteCloser) string {
	var out strings.Builder
	w := newWriter(&out)
	_, err := io.WriteString(w, text)
	if err = errors.Join(err, w.Close()); err != nil {
		panic(err)
	}
	return out.String()
}
