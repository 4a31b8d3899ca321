package batch

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/verdict"
)

func TestNothingIsRemovedAfterAScanThatWasNotWhole(t *testing.T) {
	whole := list()
	second := strings.Index(whole, "before: 4")
	for name, mailbox := range map[string]string{
		"cut within a line":    whole[:second+3],
		"cut between threads":  whole[:strings.LastIndex(whole[:second], "\nFrom ")+1],
		"a message unreadable": whole[:second] + "\n" + separator + strings.Repeat("Content-Type: message/rfc822\n\n", 40),
	} {
		output := Output{Folder: t.TempDir()}
		runOn(whole, output, Filter{})
		if tally := runOn(mailbox, output, Filter{}); tally.Removed != 0 || tally.Kept != 1 || len(contents(output.Folder)) != 4 {
			t.Errorf("%s: removed %d and kept %d", name, tally.Removed, tally.Kept)
		}
	}
}

func TestAMessageWithOneSideIsListed(t *testing.T) {
	const first = separator + "Subject: v1\nMessage-ID: <1@example.org>\n\nold: 710 712 708 tps\nnew: 761 759 764 tps\n"
	const reply = separator + "Subject: v2\nMessage-ID: <2@example.org>\nIn-Reply-To: <1@example.org>\n\nThe same test again:\n\n"
	for body, listed := range map[string]bool{
		"v2: 731 729 735 tps\n":                            true,
		"731 tps\n729 tps\n735 tps\n":                      true,
		"tps = 731.52 (without initial connection time)\n": true,
		"v2: 400 729 1400 tps\n":                           false,
		"Before: as above\nAfter:\ntps = 731.52 (without initial connection time)\n": false,
		"> new: 761 759 764 tps\n": false,
		"v2: 731 729 735 ms\n":     false,
		"v2: 31 29 35 tps\n":       false,
	} {
		output := Output{Folder: t.TempDir()}
		tally := runOn(first+reply+body, output, Filter{})
		files := contents(output.Folder)
		report := must(Report(t.Context(), from(strings.NewReader(first+reply+body)), Options{Settings: verdict.Defaults()}))
		got := []bool{
			strings.Contains(strings.Join(tally.Summary(), "\n"), "1 with one side only"),
			strings.Contains(files["index.html"], ">One side only<") && strings.Contains(files["index.html"], "731"),
			strings.Contains(files["results.jsonl"], `"reading-one-sided"`),
			strings.Contains(fmt.Sprint(report.Notes, report.Families[0].Notes), "<2@example.org>"),
		}
		if slices.Contains(got, !listed) {
			t.Errorf("%q: in the summary, the index, the JSON and the report: %v, want %v", body, got, listed)
		}
	}
}

func TestTheIndexLinksToTheArchiveAndThePage(t *testing.T) {
	output := Output{Folder: t.TempDir()}
	mailbox := separator + "Subject: v1\nArchived-At: <https://example.org/list/1>\n\nold: 710 712 708 tps\nnew: 761 759 764 tps\n"
	for range 2 {
		runOn(mailbox, output, Filter{})
		for _, want := range []string{`href="https://example.org/list/1"`, ".pdf#page=1"} {
			if !strings.Contains(contents(output.Folder)["index.html"], want) {
				t.Errorf("the index lacks %s", want)
			}
		}
	}
}
