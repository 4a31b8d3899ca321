package memo

import (
	"strconv"
	"testing"
)

func TestALabelIsWorkedOutOnceAndNeverTakenForAnother(t *testing.T) {
	var table Table[string]
	calls := 0
	quote := func(label string) string {
		calls++
		return strconv.Quote(label)
	}
	const labels = 3 * slots
	for i := range 2 * labels {
		label := strconv.Itoa(i / 2)
		if got := table.Get(label, quote); got != `"`+label+`"` {
			t.Fatalf("got %s for %s", got, label)
		}
	}
	if calls != labels {
		t.Errorf("%d calls for %d labels", calls, labels)
	}
}
