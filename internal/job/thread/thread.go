// Package thread groups messages into threads, and tells which results in them
// repeat what an earlier message posted. It keeps no text of any body.
package thread

import (
	"cmp"
	"hash/maphash"
	"strings"
	"time"
)

// Message is what places a message in its thread and in time.
type Message struct {
	ID, Subject string
	// Date is zero where unknown.
	Date time.Time
	// Ancestors are the IDs in References and In-Reply-To.
	Ancestors []string
}

// Compare orders messages by date, undated ones last, and then so that the order
// in which they are stored matters as little as it can.
func Compare(a, b Message) int {
	if a.Date.IsZero() != b.Date.IsZero() {
		return b.Date.Compare(a.Date)
	}
	return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(len(a.Ancestors), len(b.Ancestors)), cmp.Compare(a.ID, b.ID))
}

// Thread identifies a thread. Adding a message may join threads, so use Forest.Root to compare.
type Thread int

// Forest holds the threads as disjoint sets. The zero value is empty.
type Forest struct {
	parents []Thread
	// openers has the first message of each thread, at its root.
	openers map[Thread]Message
	// IDs and subjects are held as hashes: a list has millions.
	seed            maphash.Seed
	byID, bySubject map[uint64]Thread
}

// Add joins a message to those that it names or, if it names none, to the first with its subject.
func (f *Forest) Add(message Message) Thread {
	if f.openers == nil {
		f.openers, f.byID, f.bySubject = map[Thread]Message{}, map[uint64]Thread{}, map[uint64]Thread{}
		f.seed = maphash.MakeSeed()
	}
	own := Thread(len(f.parents))
	f.parents = append(f.parents, own)
	f.openers[own] = message
	f.link(f.byID, message.ID, own)
	for _, id := range message.Ancestors {
		f.link(f.byID, id, own)
	}
	if subject := plainSubject(message.Subject, isListTag); len(message.Ancestors) == 0 {
		f.link(f.bySubject, subject, own)
	} else if key := maphash.String(f.seed, subject); subject != "" {
		if _, known := f.bySubject[key]; !known {
			f.bySubject[key] = own
		}
	}
	return own
}

func (f *Forest) link(index map[uint64]Thread, name string, own Thread) {
	if name == "" {
		return
	}
	key := maphash.String(f.seed, name)
	other, known := index[key]
	if !known {
		index[key] = own
		return
	}
	kept, joined := f.Root(other), f.Root(own)
	if kept == joined {
		return
	}
	if Compare(f.openers[joined], f.openers[kept]) < 0 {
		f.openers[kept] = f.openers[joined]
	}
	f.parents[joined] = kept
	delete(f.openers, joined)
}

// Root returns the one value that stands for all of t's thread.
func (f *Forest) Root(t Thread) Thread {
	for f.parents[t] != t {
		f.parents[t] = f.parents[f.parents[t]]
		t = f.parents[t]
	}
	return t
}

// Opener returns the first message of t's thread.
func (f *Forest) Opener(t Thread) Message { return f.openers[f.Root(t)] }

// plainSubject takes "Re:" and its like off the front, and the tags in brackets that drop picks.
func plainSubject(subject string, drop func(tag string) bool) string {
	rest := strings.ToLower(subject)
	plain := make([]byte, 0, 128)
	for {
		rest = strings.TrimSpace(rest)
		if prefix, _, ok := strings.Cut(rest[:min(len(rest), len("antw:"))], ":"); ok && isReplyMark(prefix) {
			rest = rest[len(prefix)+1:]
			continue
		}
		if !strings.HasPrefix(rest, "[") {
			break
		}
		tag, after, closed := strings.Cut(rest, "]")
		if !closed {
			break
		}
		if rest = after; !drop(tag) {
			plain = append(append(plain, tag...), ' ')
		}
	}
	for word := range strings.FieldsSeq(rest) {
		plain = append(append(plain, word...), ' ')
	}
	return string(plain[:max(0, len(plain)-1)])
}

func isReplyMark(prefix string) bool {
	switch strings.TrimSpace(prefix) {
	case "re", "fw", "fwd", "aw", "sv", "wg", "antw":
		return true
	}
	return false
}

// isListTag tells "[HACKERS]" from "[PATCH v2 1/3]", which sets a thread apart.
func isListTag(tag string) bool { return !strings.ContainsAny(tag, "0123456789") }
