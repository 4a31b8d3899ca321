package lines

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestHoldsIsContains(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func(length int) string {
		text := make([]byte, length)
		for i := range text {
			text[i] = " ab"[random.IntN(3)]
		}
		return string(text)
	}
	for range 5000 {
		text, bit := some(random.IntN(12)), some(2+random.IntN(2))
		if got := holds(text, bit); got != strings.Contains(text, bit) {
			t.Fatalf("%q in %q: got %v", bit, text, got)
		}
	}
}
