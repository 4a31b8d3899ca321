package open

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/benchsig/benchsig/internal/input/unpack"
)

// The limits on one input.
const (
	// maxInput holds before and after decompression.
	maxInput = 256 << 20
	// maxUnpacked is for all the compressed attachments of a message together.
	maxUnpacked = 32 << 20
	// maxLayers is how often data may be compressed over again.
	maxLayers    = 3
	maxMIMEDepth = 32
	maxMIMEParts = 10000
)

// sizeError is the limit that an input passed.
type sizeError int

func (limit sizeError) Error() string {
	return fmt.Sprintf("it is over the size limit of %d MiB; cut it down to the results, or give an archive to benchsig batch", limit>>20)
}

// readAll copies a file once and a string not at all, and holds no more than
// limit bytes before it refuses a stream.
func readAll(r io.Reader, limit int) (string, error) {
	sink := collector{limit: limit}
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > int64(limit) {
				return "", sizeError(limit)
			}
			sink.last.Grow(int(info.Size()))
		}
	}
	if _, err := io.Copy(&sink, r); err != nil {
		return "", err
	}
	if sink.last.Len() > 0 {
		sink.flush()
	}
	return strings.Join(sink.pieces, ""), nil
}

// collector gathers text in pieces, as one growing buffer would need room for three times as much.
type collector struct {
	pieces      []string
	last        strings.Builder
	size, limit int
}

func (c *collector) Write(p []byte) (int, error) {
	const pieceSize = 1 << 20
	if c.size += len(p); c.size > c.limit {
		return 0, sizeError(c.limit)
	}
	if c.last.Len() >= pieceSize/4 && c.last.Len()+len(p) > c.last.Cap() {
		c.flush()
		c.last.Grow(pieceSize)
	}
	c.last.Write(p)
	return len(p), nil
}

func (c *collector) WriteString(s string) (int, error) {
	if c.size += len(s); c.size > c.limit {
		return 0, sizeError(c.limit)
	}
	if c.last.Len() > 0 {
		c.flush()
	}
	c.pieces = append(c.pieces, s)
	return len(s), nil
}

func (c *collector) flush() {
	c.pieces = append(c.pieces, c.last.String())
	c.last.Reset()
}

// decompress returns data as it is unless it is compressed.
func decompress(data string, limit int) (string, error) {
	for layers := 0; ; layers++ {
		format := unpack.Compression(data)
		if format == "" {
			return data, nil
		}
		if layers == maxLayers {
			return "", fmt.Errorf("it is compressed more than %d times over; unpack it first", maxLayers)
		}
		r, err := unpack.NewReader(format, strings.NewReader(data))
		if err != nil {
			return "", err
		}
		if data, err = readAll(r, limit); err != nil {
			return "", fmt.Errorf("on decompressing: %w", err)
		}
	}
}
