package vocab

import (
	"slices"
	"strings"
)

// lexicon gives words a meaning. Nearly every word that is looked up has none,
// so a sieve turns most of them away at a fraction of the cost of the map.
type lexicon[T any] struct {
	meanings map[string]T
	sieve    sieve
}

type sieve [sieveBits / 64]uint64

const sieveBits = 1 << 11

func newLexicon[T any](meanings map[string]T) *lexicon[T] {
	l := &lexicon[T]{meanings: meanings}
	for word := range meanings {
		bit := bitOf(word)
		l.sieve[bit/64] |= 1 << (bit % 64)
	}
	return l
}

// bitOf mixes a word's length with its first, middle and last bytes.
func bitOf(word string) uint32 {
	n := len(word)
	if n == 0 {
		return 0
	}
	const spread = 2654435761
	return (uint32(word[0]) | uint32(word[n/2])<<8 | uint32(word[n-1])<<16 | uint32(n)<<24) * spread / (1 << 32 / sieveBits)
}

func (s *sieve) passes(word string) bool {
	bit := bitOf(word)
	return s[bit/64]>>(bit%64)&1 != 0
}

func (l *lexicon[T]) find(word string) (meaning T, ok bool) {
	if l.sieve.passes(word) {
		meaning, ok = l.meanings[word]
	}
	return meaning, ok
}

// of gives the zero value for a word without a meaning.
func (l *lexicon[T]) of(word string) T {
	meaning, _ := l.find(word)
	return meaning
}

// set is a word list.
type set struct{ *lexicon[bool] }

func newSet(words string) set { return setOf(strings.Fields(words)) }

func setOf(words []string) set {
	listed := make(map[string]bool, len(words))
	for _, word := range words {
		listed[word] = true
	}
	return set{newLexicon(listed)}
}

func (s set) has(word string) bool { return s.sieve.passes(word) && s.meanings[word] }

func (s set) hasAny(words []string) bool { return slices.ContainsFunc(words, s.has) }
