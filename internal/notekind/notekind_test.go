package notekind

import "testing"

func TestSubjectOf(t *testing.T) {
	labels := []string{"v2", "v2: tuned", "The", ""}
	for text, want := range map[string]Subject{
		"v2: the runs drift.":                                {"v2", true},
		"v2: tuned: the runs drift.":                         {"v2: tuned", true},
		"v2 is fragile: it could be chance.":                 {"v2", false},
		"v2 would be within 1%, but the runs drift by more.": {"v2", false},
		"v20: the runs drift.":                               {},
		"The pooled baselines differ among themselves.":      {},
	} {
		if got := SubjectOf(text, labels); got != want {
			t.Errorf("%q is about %+v, want %+v", text, got, want)
		}
	}
}
