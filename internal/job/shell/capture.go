package shell

import (
	"bytes"
	"io"
	"os"
	"slices"
	"sync"
	"time"
)

// KeptBytes is how much is kept of the start of a stream, and how much of its end.
const KeptBytes = 2 << 20

// capture keeps the start and the end of what is written to a pipe. It reads on
// after close, so that a server in the background can go on writing its log.
type capture struct {
	// pipe is the end that commands write to.
	pipe  *os.File
	ended chan struct{}

	mu          sync.Mutex
	head, tail  []byte
	cut, closed bool
}

func newCapture() (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{pipe: writer, ended: make(chan struct{})}
	go func() {
		// Write cannot fail, and a pipe that cannot be read has ended.
		_, _ = io.Copy(c, reader)
		_ = reader.Close()
		close(c.ended)
	}()
	return c, nil
}

func (c *capture) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return len(data), nil
	}
	room := min(len(data), KeptBytes-len(c.head))
	c.head, c.tail = append(c.head, data[:room]...), append(c.tail, data[room:]...)
	if len(c.tail) > 2*KeptBytes {
		c.tail, c.cut = append(c.tail[:0], c.tail[len(c.tail)-KeptBytes:]...), true
	}
	return len(data), nil
}

func (c *capture) isSilent() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.head) == 0
}

// close waits for the end of the stream, or for the deadline, and returns what is kept.
func (c *capture) close(deadline time.Time) (text string, cut bool) {
	_ = c.pipe.Close()
	select {
	case <-c.ended:
	case <-time.After(max(time.Until(deadline), straggle/10)):
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	head, tail := c.head, c.tail
	c.head, c.tail, c.closed = nil, nil, true
	if c.cut = c.cut || len(tail) > KeptBytes; c.cut {
		tail = tail[len(tail)-KeptBytes:]
		// Half a line could hold half a figure.
		head = head[:bytes.LastIndexByte(head, '\n')+1]
		_, tail, _ = bytes.Cut(tail, []byte("\n"))
	}
	return string(slices.Concat(head, tail)), c.cut
}
