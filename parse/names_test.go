package parse_test

import (
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

func readNamed(t *testing.T, options parse.Options, text string) *bench.Study {
	t.Helper()
	study, err := parse.Read(options, parse.Input{Name: "saved.txt", Data: strings.NewReader(text)})
	if err != nil {
		t.Fatal(err)
	}
	return study
}

func TestASubjectOrAHeadingGoesBeforeTheFileName(t *testing.T) {
	const (
		figures = "before: 101 102 103 ms\nafter: 91 92 93 ms\n"
		headers = "From: a@example.org\nSubject: Sort faster\nMessage-ID: <1@example.org>\n\n"
		section = "B) sorting wide rows\n\nThe machine was idle, and I made these runs one after the other on it.\n\n"
	)
	for _, c := range []struct{ text, option, title, group string }{
		{figures, "", "", "saved"},
		{section + figures, "", "", "sorting wide rows"},
		{headers + figures, "", "Sort faster", "time"},
		{headers + section + figures, "", "Sort faster", "sorting wide rows"},
		{headers + figures, "Mine", "Mine", "Mine"},
	} {
		if study := readNamed(t, parse.Options{Title: c.option}, c.text); study.Title != c.title || study.Experiments[0].Group != c.group {
			t.Errorf("got the title %q and the group %q, want %q and %q, of:\n%s", study.Title, study.Experiments[0].Group, c.title, c.group, c.text)
		}
	}
}

func TestTheSettingsOfAToolAreKept(t *testing.T) {
	run := func(side, version, tps string) string {
		return side + ":\npgbench (" + version + ")\nscaling factor: 50\nquery mode: prepared\nnumber of clients: 8\nduration: 60 s\n" +
			"tps = " + tps + " (without initial connection time)\n\n"
	}
	for version, want := range map[string]string{
		"17.2":    "Settings: pgbench 17.2; duration 60 s; scale 50; protocol prepared; clients 8",
		"18devel": `Settings: duration 60 s; scale 50; protocol prepared; clients 8|The sides did not run alike: pgbench is "17.2" for master and "18devel" for patched.`,
	} {
		study := readNamed(t, parse.Options{}, run("master", "17.2", "9100.5")+run("patched", version, "9350.25"))
		var texts []string
		for _, note := range append(study.Experiments[0].Notes, study.Notes...) {
			texts = append(texts, note.Text)
		}
		if got := strings.Join(texts, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTablesAreNamedByTheirHeadingsAndNotByProse(t *testing.T) {
	const text = `I reran everything on the larger machine overnight, and the results are as follows:

Scale 3000, 8GB

Patch/Clients  16  32  64
master   157700  229500  271500
patched  163700  230700  275100

Scale 3000, 8GB

Really Scale 3000, 2GB
Patch/Clients  16  32  64
master   157800  212100  202200
patched  160300  213900  208700

The throughput is a little higher everywhere.
`
	study := readNamed(t, parse.Options{}, text)
	first, last := study.Experiments[0], study.Experiments[len(study.Experiments)-1]
	if !strings.HasPrefix(first.Workload, "Scale 3000, 8GB, ") || first.Metric != last.Metric || first.Quantity != last.Quantity {
		t.Errorf("the first is %q of %q, and the last %q of %q", first.Workload, first.Metric, last.Workload, last.Metric)
	}
}

func TestAnExtensionInCapitalsIsNoPartOfAName(t *testing.T) {
	study, err := parse.Read(parse.Options{},
		parse.Input{Name: "before.TXT", Data: strings.NewReader("12.1\n12.3\n12.2\n")},
		parse.Input{Name: "after.Log", Data: strings.NewReader("11.1\n11.3\n11.2\n")})
	if err != nil {
		t.Fatal(err)
	}
	if series := study.Experiments[0].Series; series[0].Label != "before" || series[1].Label != "after" {
		t.Errorf("the sides are %q and %q", series[0].Label, series[1].Label)
	}
}
