package open

import (
	"fmt"
	"io"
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

// readAll reads no further than one byte past limit.
func readAll(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", sizeError(limit)
	}
	return string(data), nil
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
