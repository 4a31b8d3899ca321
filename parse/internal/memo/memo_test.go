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

func TestANumberIsWorkedOutOnceAndNeverTakenForAnother(t *testing.T) {
	var table Numbers[int]
	calls := 0
	parse := func(label string) int {
		calls++
		n, _ := strconv.Atoi(label)
		return n
	}
	const labels = 3 * numberSlots
	for i := range 2 * labels {
		if n := i/2 - numberSlots; table.Get(strconv.Itoa(n), parse) != n {
			t.Fatalf("%d is taken for another", n)
		}
	}
	if calls != labels {
		t.Errorf("%d calls for %d labels", calls, labels)
	}
}
