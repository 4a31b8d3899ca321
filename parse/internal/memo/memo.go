// Package memo remembers what a pure function made of recent texts. The rival readings
// of a message ask the same of the same labels many times over, and a list repeats its lines.
package memo

import (
	"hash/maphash"
	"strings"
	"sync"
)

const (
	slots = 1 << 13
	// longestLabel and slots bound the memory.
	longestLabel = 120
)

// Table holds the results of one function. The zero value is empty, and any goroutine may use it.
type Table[T any] struct {
	// A label is known by its hash of 64 bits, so that a lookup goes to memory only once.
	slots [slots]struct {
		sync.Mutex
		hash   uint64
		result T
	}
}

var seed = maphash.MakeSeed()

// Get returns work(label). A label takes the place of any other with its slot.
func (t *Table[T]) Get(label string, work func(string) T) T {
	if len(label) > longestLabel {
		return work(label)
	}
	hash := maphash.String(seed, label)
	slot := &t.slots[hash%slots]
	slot.Lock()
	result, known := slot.result, slot.hash == hash
	slot.Unlock()
	if known {
		return result
	}
	// A copy does not hold on to the text that the label was cut from.
	result = work(strings.Clone(label))
	slot.Lock()
	slot.result, slot.hash = result, hash
	slot.Unlock()
	return result
}
