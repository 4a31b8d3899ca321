package parse_test

import (
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

func TestAttachmentsAreSureOnlyWhereTheirNamesOrderThem(t *testing.T) {
	attached := func(name, runs string) string {
		return "--b\nContent-Disposition: attachment; filename=" + name + ".log\n\n" + runs
	}
	for _, c := range []struct {
		first, second string
		doubtful      bool
	}{{"extended", "compact", true}, {"before", "after", false}} {
		mail := "From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nThe benchmark results are attached.\n" +
			attached(c.first, "51.2 ms\n50.9 ms\n51.3 ms\n") + attached(c.second, "52.6 ms\n52.8 ms\n52.4 ms\n") + "--b--\n"
		study, err := readText(parse.Options{}, mail)
		if err != nil {
			t.Fatal(err)
		}
		if got := study.Experiments[0].Confidence == bench.Doubtful; got != c.doubtful {
			t.Errorf("%s and %s: doubtful is %v, want %v", c.first, c.second, got, c.doubtful)
		}
	}
}

func TestAScanDoubtsAttachmentsThatOnlyTheirNamesSpeakFor(t *testing.T) {
	attached := func(name, text string) string {
		return "--b\nContent-Disposition: attachment; filename=" + name + ".txt\n\n" + text
	}
	mail := "From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nThe benchmark of the links is next; here are the listings.\n" +
		attached("tree_before", "delay: 4 ms\nfolders: 125\nfiles: 733\n") + attached("tree_after", "delay: 4 ms\nfolders: 116\nfiles: 733\n") + "--b--\n"
	if e := mustRead(t, parse.Options{Wary: true}, mail).Experiments[0]; e.Confidence != bench.Doubtful {
		t.Errorf("%s is sure", e.Title)
	}
}
