package weigh_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/weigh"
)

const (
	runs = "old: 4.2 4.3 4.1 s\nnew: 3.9 3.8 3.7 s\n"
	// Nothing in square says whether its rows or its columns are compared.
	square   = "       oak      elm\npear   4.21 s   3.93 s\nplum   3.95 s   4.24 s\n"
	lead     = "This patch lets large blocks grow in place, which spares the copy that each call made so far.\n\nThe results of the benchmark are:\n\n"
	methods  = "test    slab      buddy     arena\nsmall   8.471 s   9.816 s   7.236 s\nlarge   84.71 s   98.16 s   72.36 s\n"
	thin     = "load: 4.17 s -> 3.82 s\nscan: 7.71 s -> 7.13 s\n"
	settings = "The server runs with these settings:\n\nread_timeout = 30 s\nwrite_timeout = 60 s\nidle_timeout = 120 s\n"
)

func document(name, text string) *roles.Document {
	d := &roles.Document{Name: name, Source: name}
	d.Pick(lines.Split(bench.Source{Text: text, FirstLine: 1}), nil)
	return d
}

func read(t *testing.T, hints weigh.Hints, documents ...*roles.Document) *weigh.Result {
	t.Helper()
	result, err := weigh.Read(documents, hints)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// reported gives the confidence and the sides of each group, and checks that doubt comes with its note.
func reported(t *testing.T, result *weigh.Result) string {
	t.Helper()
	var all []string
	for _, k := range result.Contests {
		if k.Group == nil {
			continue
		}
		for _, e := range k.Group.Experiments {
			noted := slices.ContainsFunc(e.Notes, func(n bench.Note) bool { return n.Kind == notekind.Doubtful && n.Remedy != "" })
			if noted != (e.Confidence == bench.Doubtful) || noted == k.IsSure() {
				t.Errorf("%q is %s with the notes %q, and IsSure is %v", e.Title, e.Confidence, e.Notes, k.IsSure())
			}
		}
		e := k.Group.Experiments[0]
		words := []string{e.Confidence.String()}
		for _, series := range e.Series {
			words = append(words, series.Label)
		}
		all = append(all, strings.Join(words, " "))
	}
	return strings.Join(all, "; ")
}

func TestWhatIsReported(t *testing.T) {
	for _, c := range []struct {
		name, text string
		hints      weigh.Hints
		want       string
	}{
		{"named sides with runs", runs, weigh.Hints{}, "sure old new"},
		{"named sides in a table", "test   before   after\nload   4.2 s    3.9 s\nscan   7.7 s    7.1 s", weigh.Hints{}, "sure before after"},
		{"settings", settings, weigh.Hints{}, ""},
		{"settings above results", settings + "\nAnd these are the timings:\n\n" + runs, weigh.Hints{}, "sure old new"},
		{"two blocks", runs + "\ntest   master    patched\nload   812 tps   907 tps\nscan   455 tps   492 tps", weigh.Hints{}, "sure old new; sure master patched"},
		{"one side adds figures of another kind", lead + "Standard:\n  stat: 1.573 us\n  getpid: 0.164 us\n\nWith fast entry:\n  stat: 1.537 us, 3535 cycles, 41 misses\n  getpid: 0.109 us, 253 cycles, 17 misses", weigh.Hints{}, "sure Standard With fast entry"},
		{"several methods alone", methods, weigh.Hints{}, "sure slab buddy arena"},
		{"several methods amid prose", lead + methods, weigh.Hints{}, "doubtful slab buddy arena"},
		{"several methods with a baseline by request", lead + methods, weigh.Hints{Baselines: []string{"slab"}}, "sure slab buddy arena"},
		{"a thin result alone", lead + thin, weigh.Hints{}, "sure before after"},
		{"a thin result beside a doubtful table", lead + thin + "\nThe results of the benchmark are:\n\n" + square, weigh.Hints{}, "doubtful before after; doubtful oak elm"},
		{"rows by request", square, weigh.Hints{Variant: "rows"}, "sure pear plum"},
		{"columns by request", square, weigh.Hints{Variant: "columns"}, "sure oak elm"},
		{"a label by request", square, weigh.Hints{Variant: "plum"}, "sure pear plum"},
	} {
		if got := reported(t, read(t, c.hints, document("", c.text))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestReadingSettlesADoubt(t *testing.T) {
	take := func(number int) string {
		return reported(t, read(t, weigh.Hints{Reading: number}, document("", square)))
	}
	sides, doubtful := strings.CutPrefix(take(0), "doubtful ")
	if !doubtful {
		t.Fatalf("a table that reads both ways is reported as %q", sides)
	}
	rival := map[string]string{"oak elm": "pear plum", "pear plum": "oak elm"}[sides]
	if first, second := take(1), take(2); first != "sure "+sides || second != "sure "+rival {
		t.Errorf("the doubt is on %q, reading 1 is %q and reading 2 is %q", sides, first, second)
	}
	if _, err := weigh.Read([]*roles.Document{document("", square)}, weigh.Hints{Reading: 99}); err == nil {
		t.Error("reading 99 gives no error")
	}
}

func TestAMissSaysWhyAndCanBeTaken(t *testing.T) {
	misses := read(t, weigh.Hints{}, document("", settings)).Misses
	if len(misses) == 0 {
		t.Fatal("the settings are no miss")
	}
	for _, miss := range misses {
		if miss.First < 2 || miss.Reason == "" || miss.Remedy() == "" {
			t.Errorf("the miss at index %d has the reason %q and the remedy %q", miss.First, miss.Reason, miss.Remedy())
		}
	}
	if got := reported(t, read(t, weigh.Hints{Reading: 1}, document("", settings))); !strings.HasPrefix(got, "sure ") {
		t.Errorf("reading 1 of the settings is %q", got)
	}
}

func TestAQuotedCopyIsARepeat(t *testing.T) {
	quoted := "> " + strings.ReplaceAll(strings.TrimSpace(runs), "\n", "\n> ")
	result := read(t, weigh.Hints{}, document("", quoted+"\n\nHere they are once more, for the archive.\n\n"+runs))
	if got := reported(t, result); got != "sure old new" || len(result.Repeats) != 1 || result.Repeats[0].First != 0 {
		t.Errorf("got %q with the repeats %v, want one comparison and the quote as its repeat", got, result.Repeats)
	}
}

func TestFiles(t *testing.T) {
	for _, c := range []struct{ name, first, second, want string }{
		{"each holds a side", "4.2 s\n4.3 s\n4.1 s", "3.9 s\n3.8 s\n3.7 s", "sure oak elm"},
		{"each holds a comparison", runs, "before: 7.7 7.6 7.8 s\nafter: 7.1 7.2 7.0 s", "sure old new; sure before after"},
	} {
		if got := reported(t, read(t, weigh.Hints{}, document("oak.txt", c.first), document("elm.txt", c.second))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
