package screen

import (
	"strings"
	"testing"
)

func TestAKnownLineIsTheSameAsANewOne(t *testing.T) {
	for _, text := range []string{
		"before:   12.5 ms   100 s   4 KiB   +3.1% of the total",
		"after the patch, throughput is better: 410 MB/s -> 530 MB/s",
		"[  12.345678] oops",
		"check 12 PASS 0.25",
		strings.Repeat("a ", mostCounted-1) + "a",
		strings.Repeat("a ", mostCounted) + "a",
		strings.Repeat("1s ", 2*mostCounted/3),
	} {
		want := readNewLine(text)
		if first, again := readLine(text), readLine(text); first != want || again != want {
			t.Errorf("%q: got %+v and then %+v, want %+v", text, first, again, want)
		}
	}
}

func TestEveryLastingSignFitsAPackedLine(t *testing.T) {
	want := line{signs: leans<<1 - 1, figures: mostCounted, grammar: mostCounted, check: true}
	if got := want.packed().unpacked(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
