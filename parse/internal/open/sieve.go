package open

import (
	"io"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/unpack"
	"github.com/benchsig/benchsig/internal/input/webpage"
)

// Sieve says by its start whether a long attachment is wanted, which spares the rest of a log its decoding.
// A nil Sieve wants all.
type Sieve func(start bench.Source) bool

// startSize has room for what a benchmark prints of the machine before its results.
const startSize = 32 << 10

// wants leaves what is short, damaged or not yet text to be opened as usual.
func (s Sieve) wants(e entity, name string) bool {
	if s == nil {
		return true
	}
	if len(e.body) > startSize && namesKernelDump(name) {
		return false
	}
	// A short patch need not be decoded twice.
	if len(e.body) < startSize && !strings.EqualFold(e.encoding, "base64") && unpack.Compression(e.body) == "" {
		return true
	}
	r, _ := e.reader()
	start := readStart(r)
	if format := unpack.Compression(start); format != "" {
		r, err := unpack.NewStartReader(format, io.MultiReader(strings.NewReader(start), r), startSize)
		if err != nil {
			return true
		}
		start = readStart(r)
	}
	if len(start) < startSize || unpack.Compression(start) != "" || webpage.IsHTML(start) {
		return true
	}
	start = toText(start, undeclared)
	_, binary := unpack.Identify(start)
	return !binary && s(bench.Source{Name: name, Text: clean(start), FirstLine: 1})
}

// namesKernelDump detects the log and the configuration that come with a report of a bug, mostly compressed.
func namesKernelDump(name string) bool {
	return strings.HasPrefix(name, "dmesg") || strings.HasPrefix(name, "kmsg") || strings.HasPrefix(name, ".config")
}

func readStart(r io.Reader) string {
	var start [startSize]byte
	// An error shows as a short start.
	size, _ := io.ReadFull(r, start[:])
	return string(start[:size])
}
