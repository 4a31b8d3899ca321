package thread

import (
	"reflect"
	"testing"
)

func TestEchoes(t *testing.T) {
	own := func(lines ...uint64) Passage { return Passage{Lines: lines} }
	quoted := func(lines ...uint64) Passage { return Passage{Depth: 1, Lines: lines} }
	var echoes Echoes
	for i, c := range []struct {
		what     string
		thread   Thread
		subject  string
		passages []Passage
		want     Echo
	}{
		{"an original", 1, "[PATCH] sort", []Passage{own(1, 2, 3, 4, 5, 6)}, Echo{}},
		{"a part of it, quoted", 1, "Re: [PATCH] sort", []Passage{quoted(2, 3)}, Echo{Origins: []int{0}, Quotes: []int{1}, Whole: true}},
		{"a quotation with news", 1, "Re: [PATCH] sort", []Passage{own(7, 8), quoted(2, 3)}, Echo{Origins: []int{0}, Quotes: []int{1}}},
		{"both, quoted", 1, "Re: [PATCH] sort", []Passage{quoted(7, 8), quoted(2, 3)}, Echo{Origins: []int{2, 0}, Quotes: []int{1, 1}, Whole: true}},
		{"lines of two messages together", 1, "Re: [PATCH] sort", []Passage{own(1, 7)}, Echo{}},
		{"the next version", 2, "[PATCH v2] sort", []Passage{own(1, 2)}, Echo{Origins: []int{0}, Whole: true}},
		{"a few lines in another thread", 3, "hash", []Passage{own(1, 2)}, Echo{}},
		{"many lines in another thread", 4, "pull", []Passage{own(1, 2, 3, 4, 5, 6)}, Echo{Origins: []int{0}, Whole: true}},
		{"a quotation of what is not there yet", 5, "Re: log", []Passage{quoted(20, 21)}, Echo{}},
		{"its original, from a late clock", 5, "log", []Passage{own(20, 21)}, Echo{}},
	} {
		if got := echoes.Add(i, c.thread, c.subject, c.passages); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.what, got, c.want)
		}
	}
}
