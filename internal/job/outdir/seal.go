package outdir

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
)

// seal stands in a comment near the end of the index and of each PDF.
type seal struct {
	format int
	// key stands for all that the file was made from.
	key string
	// sum is of the file's name and of what comes before the seal's line, so a
	// copy under another name, or a file that was edited, is someone else's.
	sum string
}

const (
	sealStart  = "benchsig-batch "
	sealLayout = sealStart + "format %d key %s sum %s"
	// sealWithin is how far from the end a seal may be. A viewer that saves
	// annotations appends more than that, or writes the file afresh.
	sealWithin = 256
)

func (s seal) String() string { return fmt.Sprintf(sealLayout, s.format, s.key, s.sum) }

type checksum struct{ hash.Hash }

func newSum(name string) checksum {
	sum := checksum{sha256.New()}
	sum.Write([]byte(name))
	return sum
}

func (c checksum) String() string { return hex.EncodeToString(c.Sum(nil)) }

// openOwn returns nil and no error if there is no such file. A link is never ours.
func (f *Folder) openOwn(name string) (file *os.File, size int64, err error) {
	info, err := os.Lstat(f.at(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, 0, nil
	}
	if err != nil || !info.Mode().IsRegular() {
		return nil, 0, f.inTheWay(name)
	}
	if file, err = os.Open(f.at(name)); err != nil {
		return nil, 0, f.inTheWay(name)
	}
	return file, info.Size(), nil
}

// inspect returns the seal of a file, or the zero seal if there is no file. It
// returns an error if the file may not be replaced.
func (f *Folder) inspect(name string) (seal, error) {
	file, size, err := f.openOwn(name)
	if file == nil {
		return seal{}, err
	}
	defer func() { _ = file.Close() }()
	tail := make([]byte, min(size, sealWithin))
	tailAt := size - int64(len(tail))
	_, err = file.ReadAt(tail, tailAt)
	at := bytes.LastIndex(tail, []byte(sealStart))
	if err != nil || at < 0 {
		return seal{}, f.inTheWay(name)
	}
	var found seal
	_, err = fmt.Sscanf(string(tail[at:]), sealLayout, &found.format, &found.key, &found.sum)
	if newer := f.checkFormat(name, found.format); newer != nil {
		return seal{}, newer
	}
	if err != nil || !endsAsWritten(tail[at:]) {
		return seal{}, f.inTheWay(name)
	}
	sum := newSum(name)
	_, err = io.CopyN(sum, file, tailAt+int64(bytes.LastIndexByte(tail[:at], '\n')+1))
	if err != nil || sum.String() != found.sum {
		return seal{}, f.inTheWay(name)
	}
	return found, nil
}

// endsAsWritten reports whether the seal is followed by nothing, or by the last lines of a PDF.
func endsAsWritten(fromSeal []byte) bool {
	_, rest, _ := bytes.Cut(fromSeal, []byte("\n"))
	return len(rest) == 0 || len(bytes.Fields(rest)) == 3 && bytes.HasSuffix(bytes.TrimSpace(rest), []byte("%%EOF"))
}

// checkResults goes by the first field of every line, as JSON has no comment to hold a seal.
func (f *Folder) checkResults() error {
	file, _, err := f.openOwn(Results)
	if file == nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines := bufio.NewReaderSize(file, 64<<10)
	for {
		start, err := lines.ReadSlice('\n')
		if len(start) == 0 && errors.Is(err, io.EOF) {
			return nil
		}
		format := 0
		if _, err := fmt.Sscanf(string(start[:min(len(start), 32)]), `{"benchsig_batch":%d,`, &format); err != nil {
			return f.inTheWay(Results)
		}
		if err := f.checkFormat(Results, format); err != nil {
			return err
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
	}
}
