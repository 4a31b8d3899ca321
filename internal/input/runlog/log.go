package runlog

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

// syncEvery bounds what a power cut can cost, without slowing quick runs. A kill costs nothing.
const syncEvery = 5 * time.Second

// Log is a log that is being written. The zero value is one that is kept only in memory.
type Log struct {
	History
	text    bytes.Buffer
	encoder *csv.Writer

	path    string
	file    *os.File
	created bool
	// flushed is how much of text the file holds. Until mended, a torn run may follow it there.
	flushed int
	mended  bool
	synced  time.Time
}

// Open opens or creates the log of a plan, and changes nothing in it. It refuses any other file.
func Open(path string, plan Plan) (*Log, error) {
	info, statErr := os.Stat(path)
	if statErr == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("cannot keep the log in %s: it is no regular file; give --log the name of one", path)
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, explain(path, err)
	}
	log := &Log{path: path, file: file, created: errors.Is(statErr, fs.ErrNotExist), synced: time.Now()}
	if err := log.load(plan); err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("cannot resume %s: %w", path, err)
	}
	return log, nil
}

func (l *Log) load(plan Plan) error {
	if isTaken(l.file) {
		return errors.New("another benchsig run is writing to it; wait for that, or give --log another name")
	}
	// The start of the file is enough to refuse a large one that is no log.
	text, err := io.ReadAll(io.LimitReader(l.file, int64(len(header))))
	if err != nil {
		return err
	}
	if !bytes.HasPrefix([]byte(header), bytes.TrimSuffix(text, []byte("\r"))) {
		return errors.New("it is not a log as this benchsig run writes it; give --log another name")
	}
	rest, err := io.ReadAll(l.file)
	if err != nil {
		return err
	}
	text = append(text, rest...)
	if l.flushed, err = l.read(text, plan); err != nil {
		return err
	}
	if l.text.Write(text[:l.flushed]); l.flushed > 0 && text[l.flushed-1] != '\n' {
		l.text.WriteByte('\n')
	}
	return nil
}

// Text returns the log as it stands.
func (l *Log) Text() []byte { return l.text.Bytes() }

// Begin starts a sitting. It is written with the next run.
func (l *Log) Begin(start Start, now time.Time) {
	if l.text.Len() == 0 {
		l.text.WriteString(header)
	}
	start.Version, l.Measure = Version, start.Measure
	l.encode(startLine(start, now))
}

// Add appends a run, in one write.
func (l *Log) Add(run Run, endsRound bool) error {
	last := RecordRun
	if endsRound {
		last = RecordRound
	}
	l.note(run, endsRound)
	return l.write(runLines(run, last)...)
}

// End says why the sitting ended.
func (l *Log) End(reason Reason, now time.Time) error {
	l.Reason = reason
	return l.write(remarkLine(RecordStop, string(reason), now))
}

func (l *Log) encode(lines ...line) {
	if l.encoder == nil {
		l.encoder = csv.NewWriter(&l.text)
	}
	for i := range lines {
		// Writing to memory cannot fail.
		_ = l.encoder.Write(lines[i][:])
	}
	l.encoder.Flush()
}

func (l *Log) write(lines ...line) error {
	l.encode(lines...)
	if l.file == nil {
		return nil
	}
	if !l.mended {
		if err := l.file.Truncate(int64(l.flushed)); err != nil {
			return explain(l.path, err)
		}
	}
	_, err := l.file.WriteAt(l.Text()[l.flushed:], int64(l.flushed))
	if l.mended = err == nil; err != nil {
		// On a full disk, no half line stays.
		_ = l.file.Truncate(int64(l.flushed))
		return explain(l.path, err)
	}
	if l.flushed = l.text.Len(); time.Since(l.synced) < syncEvery {
		return nil
	}
	l.synced = time.Now()
	return explain(l.path, l.file.Sync())
}

// Close closes the file, and removes one that Open created if it holds nothing.
func (l *Log) Close() error {
	if l.file == nil {
		return nil
	}
	err := errors.Join(l.file.Sync(), l.file.Close())
	if l.created && l.flushed == 0 {
		err = os.Remove(l.path)
	}
	return explain(l.path, err)
}

func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write the log %s: %w", path, err)
}
