// Package memo remembers what a pure function made of recent labels. The rival
// readings of a text ask the same of the same labels many times over.
package memo

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

const (
	slots = 4096
	// longestLabel and slots bound the memory.
	longestLabel = 120
)

// Table holds the results of one function. The zero value is empty, and any goroutine may use it.
type Table[T any] struct {
	slots [slots]atomic.Pointer[entry[T]]
}

type entry[T any] struct {
	label  string
	result T
}

var seed = maphash.MakeSeed()

// Get returns work(label). A label takes the place of any other with its slot.
func (t *Table[T]) Get(label string, work func(string) T) T {
	if len(label) > longestLabel {
		return work(label)
	}
	slot := &t.slots[maphash.String(seed, label)%slots]
	if known := slot.Load(); known != nil && known.label == label {
		return known.result
	}
	// A copy does not hold on to the text that the label was cut from.
	label = strings.Clone(label)
	fresh := &entry[T]{label, work(label)}
	slot.Store(fresh)
	return fresh.result
}
