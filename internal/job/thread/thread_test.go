package thread

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestForest(t *testing.T) {
	cases := []struct {
		id, subject string
		ancestors   []string
		day         int
		opener      string
	}{
		{"reply", "new topic (was: sort)", []string{"absent"}, 3, "root"},
		{"root", "[HACKERS] Sort", nil, 1, "root"},
		{"link", "Re: sort", []string{"root", "absent"}, 2, "root"},
		{"loose", "RE: Fwd: [HACKERS]  sort", nil, 4, "root"},
		{"same subject", "Re: sort", []string{"elsewhere"}, 5, "same subject"},
		{"v1", "[PATCH v1] sort", nil, 6, "v1"},
		{"v2", "[PATCH v2] sort", nil, 7, "v2"},
		{"blank", "", nil, 8, "blank"},
		{"blank too", "Re:", nil, 9, "blank too"},
		{"loop", "a", []string{"loop", "back"}, 11, "back"},
		{"back", "b", []string{"loop"}, 10, "back"},
	}
	var forest Forest
	threads := make([]Thread, len(cases))
	for i, c := range cases {
		threads[i] = forest.Add(Message{ID: c.id, Subject: c.subject, Ancestors: c.ancestors, Date: time.Date(2024, 1, c.day, 0, 0, 0, 0, time.UTC)})
	}
	for i, c := range cases {
		if got := forest.Opener(threads[i]).ID; got != c.opener {
			t.Errorf("%s is in the thread of %s, want %s", c.id, got, c.opener)
		}
	}
}

func TestRepeats(t *testing.T) {
	type runs = []float64
	said := func(series ...runs) Figures { return Figures{series: series} }
	quoted := func(series ...runs) Figures { return Figures{series: series, Quoted: true} }
	pair := func(a, b float64) Figures { return said(runs{a}, runs{b}) }
	a, b, c := runs{101.5, 102.5, 103.5, 104.5, 105.5}, runs{201.5, 202.5, 203.5}, runs{301.5, 302.5}
	table := []Figures{pair(10, 12), pair(20, 23)}
	for name, test := range map[string]struct {
		first, second []Figures
		otherThread   bool
		want          []bool
	}{
		"quoted":                       {[]Figures{said(a, b)}, []Figures{quoted(a, b)}, false, []bool{false, true}},
		"reposted in another thread":   {[]Figures{said(a, b)}, []Figures{said(b, a)}, true, []bool{false, true}},
		"some variants, some runs":     {[]Figures{said(a, b, c)}, []Figures{said(a[1:], c)}, true, []bool{false, true}},
		"quoted from the middle":       {[]Figures{said(a, b)}, []Figures{quoted(a[2:3], a[3:4])}, false, []bool{false, true}},
		"one row quoted":               {table, []Figures{quoted(runs{20}, runs{23})}, false, []bool{false, false, true}},
		"quoted by a slow clock":       {[]Figures{quoted(a, b)}, []Figures{said(a, b)}, false, []bool{true, false}},
		"quoted twice from elsewhere":  {[]Figures{quoted(a, b)}, []Figures{quoted(a, b)}, false, []bool{false, true}},
		"old baseline, new candidate":  {[]Figures{said(a, b)}, []Figures{said(a, c)}, false, []bool{false, false}},
		"reposted with a new result":   {[]Figures{said(a, b)}, []Figures{said(a, b), pair(1, 2)}, false, []bool{false, true, false}},
		"short figures reposted":       {table, table, false, []bool{false, false, true, true}},
		"short figures in two threads": {table, table, true, []bool{false, false, false, false}},
		"a rerun with one equal row":   {table, []Figures{pair(10, 12), pair(21, 25)}, false, []bool{false, false, false, false}},
		"table turned around":          {[]Figures{pair(82.2, 62.6), pair(116.2, 80.9)}, []Figures{pair(82.2, 116.2), pair(62.6, 80.9)}, false, []bool{false, false, true, true}},
		"equal rows in one message":    {[]Figures{said(a, b), said(a, b)}, nil, false, []bool{false, false}},
	} {
		posts := []Post{{Figures: test.first}, {Figures: test.second}}
		if test.otherThread {
			posts[1].Thread = 1
		}
		got := Repeats(posts)
		if diff := cmp.Diff(test.want, append(got[0], got[1]...)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
	versions := Repeats([]Post{{0, "[PATCH v1] sort", table}, {1, "[PATCH v2 0/3] sort", table}})
	if !versions[1][0] {
		t.Error("short figures count again in the next version of a patch")
	}
}
