// Package memo remembers what a pure function made of recent texts. The rival readings
// of a message ask the same of the same labels many times over, and a list repeats its lines.
package memo

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

const (
	slots = 1 << 13
	// longestLabel and slots bound the memory.
	longestLabel = 120
)

// Table holds the results of one function. The zero value is empty, and any goroutine may use it.
type Table[T any] struct {
	// An entry never changes, so that a lookup writes nothing which another core would have to fetch again.
	slots [slots]atomic.Pointer[entry[T]]
}

// entry knows its label by a hash of 64 bits.
type entry[T any] struct {
	hash   uint64
	result T
}

var seed = maphash.MakeSeed()

// Get returns work(label). A label takes the place of any other with its slot.
func (t *Table[T]) Get(label string, work func(string) T) T {
	if len(label) > longestLabel {
		return work(label)
	}
	// A copy does not hold on to the text that the label was cut from.
	return t.GetTextless(label, func(label string) T { return work(strings.Clone(label)) })
}

// GetTextless is Get for results that hold no part of their label.
func (t *Table[T]) GetTextless(label string, work func(string) T) T {
	if len(label) > longestLabel {
		return work(label)
	}
	hash := maphash.String(seed, label)
	slot := &t.slots[hash%slots]
	known := slot.Load()
	if known == nil || known.hash != hash {
		known = &entry[T]{hash, work(label)}
		slot.Store(known)
	}
	return known.result
}
