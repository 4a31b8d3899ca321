package memo

import (
	"hash/maphash"
	"sync/atomic"
)

// numberSlots has room for the words of a list.
const numberSlots = 1 << 15

// Numbers is a Table of whole numbers. They lie in its slots, so it allocates nothing, and takes labels of any length.
type Numbers[T ~int | ~uint8 | ~uint16 | ~uint64] struct {
	// A seal is a label's hash xor its result, so halves that two goroutines wrote fit no label.
	slots [numberSlots]struct{ seal, result atomic.Uint64 }
}

// Get returns work(label). A label takes the place of any other with its slot.
func (t *Numbers[T]) Get(label string, work func(string) T) T {
	hash := maphash.String(seed, label)
	slot := &t.slots[hash%numberSlots]
	if result := slot.result.Load(); slot.seal.Load() == hash^result {
		return T(result)
	}
	result := work(label)
	slot.result.Store(uint64(result))
	slot.seal.Store(hash ^ uint64(result))
	return result
}
