package batch

import (
	"fmt"
	"io"
	"os"
	"strings"
)

// spoolInMemory is how much a spool holds before it turns to a temporary file.
const spoolInMemory = 8 << 20

// spool keeps text for a later pass, in bounded memory.
type spool struct {
	held     int
	file     *os.File
	fileSize int64
}

// spooled is text in a spool. Any goroutine may read it.
type spooled struct {
	text string
	part *io.SectionReader
}

func (s *spool) add(text string) (spooled, error) {
	if s.held+len(text) <= spoolInMemory {
		s.held += len(text)
		return spooled{text: text}, nil
	}
	var err error
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "benchsig-*"); err != nil {
			return spooled{}, spoolError(err)
		}
		// Where an open file can lose its name, not even a kill leaves it behind.
		_ = os.Remove(s.file.Name())
	}
	if _, err = s.file.WriteString(text); err != nil {
		return spooled{}, spoolError(err)
	}
	part := io.NewSectionReader(s.file, s.fileSize, int64(len(text)))
	s.fileSize += part.Size()
	return spooled{part: part}, nil
}

func spoolError(err error) error {
	return fmt.Errorf("cannot keep the results in a temporary file: %w; set TMPDIR to a folder with room", err)
}

func (s *spool) close() {
	if s.file != nil {
		_ = s.file.Close()
		_ = os.Remove(s.file.Name())
	}
}

func (s spooled) reader() io.Reader {
	if s.part == nil {
		return strings.NewReader(s.text)
	}
	return io.NewSectionReader(s.part, 0, s.part.Size())
}

func (s spooled) load() (string, error) {
	if s.part == nil {
		return s.text, nil
	}
	var text strings.Builder
	text.Grow(int(s.part.Size()))
	_, err := io.Copy(&text, s.reader())
	return text.String(), err
}
