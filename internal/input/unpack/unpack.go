// Package unpack tells by content whether bytes are compressed or binary, and
// undoes the compression.
package unpack

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"
)

// MagicSize is how many leading bytes Compression needs.
const MagicSize = 10

// maxWindow is the most that the zstd command takes without a further flag, and twice that of xz -9.
const maxWindow = 128 << 20

// Compression returns "gzip", "xz", "zstd" or "bzip2" for data that starts with head, else "".
func Compression(head string) string {
	switch {
	case strings.HasPrefix(head, "\x1f\x8b"):
		return "gzip"
	case strings.HasPrefix(head, "\xfd7zXZ\x00"):
		return "xz"
	case strings.HasPrefix(head, "\x28\xb5\x2f\xfd"), strings.HasPrefix(head, "\x50\x2a\x4d\x18"):
		return "zstd"
	case len(head) >= MagicSize && head[:3] == "BZh" && head[4:MagicSize] == "1AY&SY":
		return "bzip2"
	}
	return ""
}

// HoldsCompressedPart reports whether a mail has a line that starts compressed data in base64.
func HoldsCompressedPart(mail string) bool {
	for line := range strings.Lines(mail) {
		const encodedMagic = (MagicSize + 2) / 3 * 4
		var head [encodedMagic]byte
		// These are the first letters of the magic numbers in base64.
		if len(line) > encodedMagic && strings.IndexByte("H/KUQ", line[0]) >= 0 {
			if n, err := base64.StdEncoding.Decode(head[:], []byte(line[:encodedMagic])); err == nil && Compression(string(head[:n])) != "" {
				return true
			}
		}
	}
	return false
}

// NewReader decompresses r, which is in a format that Compression named.
// Its errors name the format.
func NewReader(format string, r io.Reader) (io.Reader, error) {
	var plain io.Reader
	var err error
	switch format {
	case "gzip":
		plain, err = gzip.NewReader(r)
	case "xz":
		plain, err = newXZReader(r)
	case "zstd":
		// A decoder without concurrency starts no goroutine, so it needs no closing.
		plain, err = zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	default:
		plain = bzip2.NewReader(r)
	}
	if err != nil {
		return nil, describe(format, err)
	}
	return reader{format, plain}, nil
}

// NewStartReader is NewReader for no more than the first size bytes. Those need only a small part of
// the dictionary of xz, which takes longer to clear than they take to read.
func NewStartReader(format string, r io.Reader, size int) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	const moreFilters = 0x03
	if head, _ := buffered.Peek(xzStreamHeader + 2); format == "xz" && len(head) == xzStreamHeader+2 && head[xzStreamHeader+1]&moreFilters == 0 {
		if _, err := buffered.Discard(xzStreamHeader + 4*(int(head[xzStreamHeader])+1)); err != nil {
			return nil, describe(format, err)
		}
		// A chunk is decoded whole if it is stored, and takes up to 64 KiB.
		plain, err := lzma.Reader2Config{DictCap: max(size, 64<<10)}.NewReader2(buffered)
		return io.LimitReader(plain, int64(size)), err
	}
	plain, err := NewReader(format, buffered)
	return io.LimitReader(plain, int64(size)), err
}

const xzStreamHeader = 12

// newXZReader looks at the first block's dictionary size, which package xz would allocate unseen.
func newXZReader(r io.Reader) (io.Reader, error) {
	const lzma2Filter = "\x21\x01"
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(xzStreamHeader + 1024)
	if len(head) > xzStreamHeader {
		// The block header is its size, flags, two optional sizes, the filters, padding and a checksum.
		block := head[xzStreamHeader:min(len(head), xzStreamHeader+4*int(head[xzStreamHeader]))]
		if at := bytes.LastIndex(block, []byte(lzma2Filter)) + len(lzma2Filter); at >= len(lzma2Filter) && at < len(block) {
			if bits := min(block[at], 40); uint64(2|bits&1)<<(bits/2+11) > maxWindow {
				return nil, fmt.Errorf("its dictionary is over the limit of %d MiB", maxWindow>>20)
			}
		}
	}
	return xz.NewReader(buffered)
}

type reader struct {
	format string
	plain  io.Reader
}

func (r reader) Read(p []byte) (int, error) {
	n, err := r.plain.Read(p)
	if err == nil || errors.Is(err, io.EOF) {
		return n, err
	}
	return n, describe(r.format, err)
}

func describe(format string, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fmt.Errorf("the %s data is cut short", format)
	}
	return fmt.Errorf("the %s data cannot be decompressed (%w)", format, err)
}
