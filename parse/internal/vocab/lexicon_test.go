package vocab

import (
	"strconv"
	"testing"
)

func TestASetHasItsWordsAndNoOthers(t *testing.T) {
	// There are more words than bits in the sieve, so it cannot answer alone.
	words := []string{""}
	for i := range 2 * sieveBits {
		words = append(words, strconv.Itoa(2*i))
	}
	even := setOf(words)
	for i := range 4 * sieveBits {
		word := strconv.Itoa(i)
		if _, found := even.find(word); even.has(word) != (i%2 == 0) || found != (i%2 == 0) {
			t.Fatalf("%q is misjudged", word)
		}
	}
	if !even.has("") || newSet("a").has("") {
		t.Error("the empty word is misjudged")
	}
}
