package thread

import (
	"slices"
	"testing"
)

func TestEchoes(t *testing.T) {
	own := func(lines ...uint64) Passage { return Passage{Lines: lines} }
	quoted := func(lines ...uint64) Passage { return Passage{Quoted: true, Lines: lines} }
	var echoes Echoes
	for i, c := range []struct {
		what     string
		thread   Thread
		subject  string
		passages []Passage
		want     []int
	}{
		{"an original", 1, "[PATCH] sort", []Passage{own(1, 2, 3, 4, 5, 6)}, nil},
		{"a part of it, quoted", 1, "Re: [PATCH] sort", []Passage{quoted(2, 3)}, []int{0}},
		{"a quotation with news", 1, "Re: [PATCH] sort", []Passage{own(7, 8), quoted(2, 3)}, nil},
		{"both, quoted", 1, "Re: [PATCH] sort", []Passage{quoted(7, 8), quoted(2, 3)}, []int{2, 0}},
		{"lines of two messages together", 1, "Re: [PATCH] sort", []Passage{own(1, 7)}, nil},
		{"the next version", 2, "[PATCH v2] sort", []Passage{own(1, 2)}, []int{0}},
		{"a few lines in another thread", 3, "hash", []Passage{own(1, 2)}, nil},
		{"many lines in another thread", 4, "pull", []Passage{own(1, 2, 3, 4, 5, 6)}, []int{0}},
		{"a quotation of what is not there yet", 5, "Re: log", []Passage{quoted(20, 21)}, nil},
		{"its original, from a late clock", 5, "log", []Passage{own(20, 21)}, nil},
	} {
		if got := echoes.Add(i, c.thread, c.subject, c.passages); !slices.Equal(got, c.want) {
			t.Errorf("%s: got the origins %v, want %v", c.what, got, c.want)
		}
	}
}
