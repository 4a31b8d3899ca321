package browse

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
)

// found returns the first group of each match in a page, without markup.
func found(page, pattern string) []string {
	var texts []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
		texts = append(texts, strings.TrimSpace(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(match[1], ""))))
	}
	return texts
}

func TestTextStaysText(t *testing.T) {
	const hostile = "c </script><img src=x onerror=\"document.title=1\">\u202e"
	p := post{}.with(hostile, hostile, hostile+": 1", "new: 2").doubted()
	p.Experiments[0].Group, p.Notes = hostile, []bench.Note{{Text: hostile}}
	m := p.message(t, hostile)
	m.ID, m.Author, m.Excerpts[0].Source, m.List = hostile, hostile, hostile, List{ID: "<a.vger.kernel.org>"}
	page := pageOf(t, Overview{Summary: []string{hostile}, Faults: []Fault{{hostile, hostile, hostile}}, OtherFiles: []string{hostile}}, m)
	if strings.Contains(page, "<img") || strings.Contains(page, "\u202e") || !strings.Contains(html.UnescapeString(page), "c </script><img") {
		t.Error("markup from the input was not kept as text")
	}
}

func TestNoFolderIsNamed(t *testing.T) {
	page := pageOf(t, Overview{
		Faults:     []Fault{{Place: "/home/me/list.mbox:12", Cause: "cut short"}, {Place: "/home/me/0.git, commit 12ab", Cause: "missing"}},
		OtherFiles: []string{"../home/me/plot.png"},
	})
	want := []string{"2 not read, or not in full", "list.mbox:12: cut short", "0.git, commit 12ab: missing", "plot.png"}
	if diff := cmp.Diff(want, found(page, `<li>(.*)</li>`)); diff != "" {
		t.Error(diff)
	}
}

func TestValuesAreAsPostedOrSaidToBeMeans(t *testing.T) {
	p := post{}.with("a", "s", "old: 10 11 13 50*", "new: 1.50e+01", "other: 2.5k", "summed: 12.0", "under: -3.50", "wall: 1m16.5s")
	p.Experiments[0].Series[5].Runs[0].Value = 76.5
	p.Experiments[0].Series[3] = bench.Series{Label: "summed", Summary: &bench.Summary{Mean: 12, N: 5, Line: 5}}
	got := found(pageOf(t, Overview{}, p.message(t, "a")), `<div class="side [^>]*>(.*)</div>`)
	slices.Sort(got)
	want := []string{
		"new: 1.50e+01 s 1 run",
		"old: 11.3333 s mean of 3 runs, 1 left out",
		"other: 2.5k read as 2500 s, 1 run",
		"summed: 12.0 s taken as the mean of 5 runs",
		"under: -3.50 s 1 run",
		"wall: 1m16.5s read as 76.5 s, 1 run",
	}
	if diff := cmp.Diff(want, slices.Compact(got)); diff != "" {
		t.Error(diff)
	}
}

func TestRatios(t *testing.T) {
	for _, c := range []struct {
		unit, old, new, ratio string
		alarming              bool
	}{
		{"ms", "10", "26", "2.60x", true},
		{"ops/s", "1100", "10", "110x", true},
		{"ms", "1100", "10", "110x", false},
		{"ops/s", "11", "10", "1.10x", true},
		{"ms", "100", "105", "1.050x", false},
		{"ms", "100 100.1 99.9", "101 101.1 100.9", "1.010x", true},
		{"ms", "100 10 190", "150 20 280", "1.50x", false},
		{"ops/s", "10", "0", "∞", true},
		{"ms", "0", "10", "∞", true},
		{"ms", "0", "0", "", false},
		{"ms", "-1", "10", "", false},
	} {
		page := pageOf(t, Overview{}, post{}.with("a", c.unit, "old: "+c.old, "new: "+c.new).message(t, "a"))
		ratio, style := found(page, `<span class="ratio">(.*?)</span>`)[0], found(page, `<span class="verdict (.*?)"`)[0]
		if ratio != c.ratio || strings.Contains(style, "alarming") != c.alarming {
			t.Errorf("%+v: got %q in the style %q", c, ratio, style)
		}
	}
}

func TestAnUntestedSideMetricDoesNotLead(t *testing.T) {
	p := post{}.with("real", "ms", "old: 10", "new: 8").with("sys", "ms", "old: 1", "new: 2")
	p.Experiments[1].Metric, p.Experiments[1].Secondary = "time", true
	if got := found(pageOf(t, Overview{}, p.message(t, "a")), `<div class="name">(.*?)</div>`); got[0] != "real" {
		t.Errorf("the row shows %q", got[0])
	}
}

func TestDoubtIsSaidOnceAGroup(t *testing.T) {
	p := post{}.with("a", "ms", "old: 10 10.1 9.9", "new: 15 15.1 14.9").doubted().with("b", "ms", "old: 10 10.1 9.9", "new: 15 15.1 14.9").doubted()
	page := pageOf(t, Overview{}, p.message(t, "a"))
	for text, want := range map[string]int{"Rows or columns?": 1, "--reading": 0, `data-outcome="significant"`: 0, "Doubtful reading: ~50% slower": 3} {
		if got := strings.Count(page, text); got != want {
			t.Errorf("the page has %q %d times, want %d", text, got, want)
		}
	}
}

func TestAnchorsDifferAndOutlastOtherResults(t *testing.T) {
	anchors := func(posts ...post) []string {
		var messages []Message
		for _, p := range posts {
			messages = append(messages, p.message(t, "a"))
		}
		return found(pageOf(t, Overview{}, messages...), ` id="(m[0-9a-f][^"]*)"`)
	}
	alone := anchors(post{}.with("b", "ms", "old: 1", "new: 2"))
	among := anchors(post{}.with("a", "ms", "old: 1", "new: 2").with("a", "ms", "old: 1", "new: 3").with("b", "ms", "old: 1", "new: 2"))
	if !slices.Equal(alone, []string{among[0], among[3]}) || among[1] == among[2] {
		t.Errorf("got %v, and among other results %v", alone, among)
	}
}

func TestArchiveLinks(t *testing.T) {
	const id = "a/b+c?d@example.org"
	for _, c := range []struct {
		list List
		want link
	}{
		{List{ArchivedAt: " <https://example.org/m/\r\n 12>", Archive: "<https://example.org/>"}, link{"https://example.org/m/12", "example.org", false}},
		{List{ArchivedAt: "HTTP://example.org/m"}, link{"http://example.org/m", "example.org", false}},
		{List{ID: "A list <a.vger.kernel.org>"}, link{"https://lore.kernel.org/all/a%2Fb+c%3Fd@example.org", "lore.kernel.org", false}},
		{List{ID: "<a.lists.postgresql.org>"}, link{"https://www.postgresql.org/message-id/a%2Fb+c%3Fd@example.org", "www.postgresql.org", false}},
		{List{Archive: "<mailto:a@example.org>, <https://example.org/a/> (Web)"}, link{"https://example.org/a/", "example.org", true}},
		{List{ArchivedAt: "<javascript:alert(1)>", Archive: "<file:///etc/hosts>, <data:text/html,a>, <//example.org>, <https:a>"}, link{}},
		{List{ArchivedAt: "<https://example.org@example.net/>"}, link{}},
		{List{ID: "<a.vger.kernel.org.example.net>"}, link{}},
		{List{}, link{}},
	} {
		if got := c.list.link(id); got != c.want {
			t.Errorf("%+v: got %+v, want %+v", c.list, got, c.want)
		}
	}
}
