package build_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/weigh"
)

func document(text string) *roles.Document {
	d := &roles.Document{}
	d.Pick(lines.Split(bench.Source{Text: text, FirstLine: 1}), nil)
	return d
}

// built builds the best reading of a document.
func built(t *testing.T, d *roles.Document, runs int) *build.Group {
	t.Helper()
	result, err := weigh.Read([]*roles.Document{d}, weigh.Hints{})
	if err != nil || len(result.Contests) == 0 {
		t.Fatalf("there is no reading to build: %v", err)
	}
	return build.Build(result.Contests[0].Readings[0].Reading, runs)
}

func describe(g *build.Group) string {
	var words []string
	for _, e := range g.Experiments {
		for _, series := range e.Series {
			words = append(words, series.Label+":")
			for _, run := range series.Runs {
				words = append(words, fmt.Sprintf("%.6g", run.Value))
			}
			if s := series.Summary; s != nil && s.SD != nil {
				words = append(words, fmt.Sprintf("%.6g±%.6g n=%d", s.Mean, *s.SD, s.N))
			} else if s != nil {
				words = append(words, fmt.Sprintf("%.6g n=%d", s.Mean, s.N))
			}
		}
		words = append(words, e.Unit)
	}
	return strings.Join(words, " ")
}

func TestSeries(t *testing.T) {
	const paste = "old:\n4.2 s\n4.3 s\n4.1 s\n\nnew:\n3.9 s\n3.8 s\n3.7 s\n\n"
	for _, c := range []struct {
		name, text string
		runs       int
		want       string
	}{
		{"sides in two units", "old: 1.2 s\nnew: 850 ms", 0, "old: 1.2 n=0 new: 0.85 n=0 s"},
		{"runs in two units", "old:\n990 ms\n1.02 s\n985 ms\n\nnew:\n910 ms\n905 ms\n915 ms", 0, "old: 990 1020 985 new: 910 905 915 ms"},
		{"a spread in another unit", "old: 1.2 ± 0.1 s\nnew: 850 ± 20 ms", 0, "old: 1.2±0.1 n=0 new: 0.85±0.02 n=0 s"},
		{"runs in turns", "old: 4.2 s\nnew: 3.9 s\nold: 4.3 s\nnew: 3.8 s\nold: 4.1 s\nnew: 3.7 s", 0, "old: 4.2 4.3 4.1 new: 3.9 3.8 3.7 s"},
		{"more runs later", paste + "old:\n4.4 s\n4.5 s\n\nnew:\n3.6 s\n3.5 s", 0, "old: 4.2 4.3 4.1 4.4 4.5 new: 3.9 3.8 3.7 3.6 3.5 s"},
		{"the same runs again", paste + paste, 0, "old: 4.2 4.3 4.1 new: 3.9 3.8 3.7 s"},
		{"a count in the prose", "Each figure is the average of 7 runs.\n\nold: 4.2 s\nnew: 3.9 s", 0, "old: 4.2 n=7 new: 3.9 n=7 s"},
		{"the user's count", "Each figure is the average of 7 runs.\n\nold: 4.2 s\nnew: 3.9 s", 9, "old: 4.2 n=9 new: 3.9 n=9 s"},
		{"a standard error", "These are the mean and the standard error.\n\nold: 4.2 ± 0.1 s\nnew: 3.9 ± 0.2 s", 9, "old: 4.2±0.3 n=9 new: 3.9±0.6 n=9 s"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := describe(built(t, document(c.text), c.runs)); got != c.want {
				t.Errorf("got  %s\nwant %s\n%s", got, c.want, c.text)
			}
		})
	}
}

func TestNotes(t *testing.T) {
	for _, c := range []struct{ text, kind, names string }{
		{"old:\nload: 4.2 s\nscan: 7.7 s\nsort: 5.5 s\n\nnew:\nload: 3.9 s\nscan: 7.1 s", "reading-unmatched", "sort"},
		{"old: 4.2 4.3 4.1 4.2 s\nnew: 3.9 3.8 3.7 3.8 s\ngoal: 3.5 s", "reading-left-out", "goal"},
		{"test   old     new     change\nload   8.4 s   6.3 s   -25%\nscan   7.5 s   6.6 s   -40%", "reading-percent-disagrees", "-12%"},
		{"old: 4.2 ± 0.1 s\nnew: 3.9 ± 0.2 s", "reading-assumed-sd", "+/-"},
		{"These are the mean and the standard error.\n\nold: 4.2 ± 0.1 s\nnew: 3.9 ± 0.2 s", "reading-unusable-spread", "standard error"},
	} {
		notes := built(t, document(c.text), 0).Notes
		if len(notes) != 1 || notes[0].Kind != c.kind || !strings.Contains(notes[0].Text, c.names) || notes[0].Remedy == "" {
			t.Errorf("the notes are %q, want a %s that names %q and has a remedy\n%s", notes, c.kind, c.names, c.text)
		}
	}
	for _, sound := range []string{
		"test   old     new     change\nload   8.4 s   6.3 s   -25%",
		"old: 1121 ms\nnew: 815 ms (-31.6%)",
		"old: 13.0 s\nnew: 3.6 s (~70% reduced)",
	} {
		if notes := built(t, document(sound), 0).Notes; len(notes) > 0 {
			t.Errorf("sound figures have the notes %q\n%s", notes, sound)
		}
	}
}

func TestDropRepeats(t *testing.T) {
	const results = "old: 4.2 4.3 4.1 s\nnew: 3.9 3.8 3.7 s"
	for _, c := range []struct {
		name, second     string
		attached         bool
		doubtful         bool
		inline, inSecond int
	}{
		{"an attachment is kept before its inline copy", results, true, false, 0, 1},
		{"unless its reading is doubtful", results, true, true, 1, 0},
		{"other figures are no copy", "old: 4.2 4.3 4.1 s\nnew: 3.9 3.8 3.6 s", true, false, 1, 1},
		{"another mail is no copy", results, false, false, 1, 1},
	} {
		body, second := document(results), document(c.second)
		if c.attached {
			second.Body = body
		}
		groups := []*build.Group{built(t, body, 0), built(t, second, 0)}
		groups[1].Doubtful = c.doubtful
		build.DropRepeats(groups)
		if a, b := len(groups[0].Experiments), len(groups[1].Experiments); a != c.inline || b != c.inSecond {
			t.Errorf("%s: %d and %d experiments are left, want %d and %d", c.name, a, b, c.inline, c.inSecond)
		}
	}
}

func TestNameGroupsTellsNamesakesApart(t *testing.T) {
	groups := []*build.Group{built(t, document("old: 4.2 s\nnew: 3.9 s"), 0), built(t, document("old: 7.7 s\nnew: 7.1 s"), 0)}
	build.NameGroups(groups)
	if a, b := groups[0].Experiments[0], groups[1].Experiments[0]; a.Title == b.Title || a.Group == b.Group {
		t.Errorf("the experiments are %q in %q and %q in %q", a.Title, a.Group, b.Title, b.Group)
	}
}

func TestFileLabels(t *testing.T) {
	for _, c := range []struct {
		sides []*roles.Document
		want  []string
	}{
		{[]*roles.Document{{Name: "out/old.txt"}, {Name: "out/new.csv.gz"}}, []string{"old", "new"}},
		{[]*roles.Document{{Name: "old/times.txt"}, {Name: "new/times.txt"}}, []string{"old", "new"}},
		{[]*roles.Document{{Name: "a.txt", Label: "stock"}, {}}, []string{"stock", "standard input"}},
	} {
		if got := build.FileLabels(c.sides); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
