package outline

import (
	"testing"

	"github.com/benchsig/benchsig/parse/internal/lines"
)

func TestLastSentence(t *testing.T) {
	for text, want := range map[string]string{
		"It is faster. With the patch:": "With the patch:",
		"about 1.5 s. each":             "about 1.5 s. each",
		"All done.   ":                  "All done.   ",
	} {
		if got := lastSentence(text); got != want {
			t.Errorf("lastSentence(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWhatMayBeATitle(t *testing.T) {
	for text, want := range map[string]bool{
		"Random reads:": true, "n = 100": true, "$ ./bench $DEV": true, "Done with 4 threads:": true, "Changes to the cache size:": true,
		"#!/bin/sh": false, "wait": false, "|   |  (ms) | (ms) |": false, "tcp\t\tudp": false, "umount /mnt": false, "rm -f $DIR/file": false, "end=$(date +%s)": false, "Changes in v3:": false, "h = cache hits": false,
	} {
		passage := New([]lines.Line{{Text: text}}, func(int) bool { return true }, nil).After(0, 1)[0]
		if got := passage.MayBeTitle(); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
