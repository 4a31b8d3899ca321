package vocab

import "testing"

func TestSentencesThatReportNoChange(t *testing.T) {
	for _, c := range []struct {
		name    string
		holds   func([]string) bool
		yes, no string
	}{
		{"range", SpeaksOfRange, "the wait ranges from 4 ms to 9 ms", "a range scan drops from 9 ms to 4 ms"},
		{"range of plurals", SpeaksOfRange, "we saw speeds from 2 to 3 GB/s", "it improves speeds from 2 to 3 GB/s"},
		{"supposed", Supposes, "it would drop from 9 ms to 4 ms", "it drops from 9 ms to 4 ms, which should please everyone"},
		{"supposed by if", Supposes, "if we cache it, it drops from 9 ms to 4 ms", "if I revert it, it drops from 9 ms to 4 ms"},
		{"ordered", OrdersChange, "Also raise the wait from 5 s to 30 s", "Reduce the boot time from 9 s to 4 s by caching the map"},
	} {
		if !c.holds(Words(c.yes)) || c.holds(Words(c.no)) {
			t.Errorf("%s: want it to hold of %q, and not of %q", c.name, c.yes, c.no)
		}
	}
}
