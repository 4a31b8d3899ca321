package batch

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

func TestOnlyWhatIsNewAndPassesTheScreenIsRead(t *testing.T) {
	var reads atomic.Int32
	plain := read
	t.Cleanup(func() { read = plain })
	read = func(options parse.Options, inputs ...parse.Input) (*bench.Study, error) {
		reads.Add(1)
		return plain(options, inputs...)
	}
	const reply = separator + "Subject: Re: sort\nIn-Reply-To: <1@example.org>\nDate: 7 May 2024 09:00 +0000\n\n"
	mailbox := separator + "Subject: sort\nMessage-ID: <1@example.org>\nDate: 6 May 2024 09:00 +0000\n\nold: 710 712 708 tps\nnew: 761 759 764 tps\n" +
		strings.Repeat(reply+"> old: 710 712 708 tps\n> new: 761 759 764 tps\n\nNice.\n", 20) +
		strings.Repeat(reply+"It applies to 6.12, and adds 4096 bytes.\n", 30)
	options := Options{Reading: parse.Options{Wary: true}, Settings: verdict.Defaults()}
	tally := must(Run(t.Context(), from(strings.NewReader(mailbox)), Output{Folder: t.TempDir(), OnlyJSON: true}, options))
	if reads.Load() != 1 || tally.WithResults != 1 || tally.Skipped[repeated] != 20 || tally.Skipped[noResults] != 30 {
		t.Errorf("%d messages were read: %q", reads.Load(), tally.Summary())
	}
}

func TestAQuotationIsNotReadAgainBesideNewResults(t *testing.T) {
	const (
		first  = "Throughput benchmark:\n\nbefore: 5120.5 tps\nafter: 5744.25 tps\n"
		quoted = "> Throughput benchmark:\n>\n> before: 5120.5 tps\n> after: 5744.25 tps\n\n"
		own    = "Throughput benchmark:\n\nbefore: 811.75 tps\nafter: 907.5 tps\n"
	)
	original := separator + "Subject: [PATCH] log\nMessage-ID: <1@example.org>\n\n" + first + "\n"
	reply := separator + "Subject: Re: [PATCH] log\nMessage-ID: <2@example.org>\nIn-Reply-To: <1@example.org>\n\n" + quoted + own
	for mailbox, want := range map[string]int{original + reply: 1, reply: 2} {
		folder := t.TempDir()
		options := Options{Reading: parse.Options{Wary: true}, Settings: verdict.Defaults()}
		must(Run(t.Context(), from(strings.NewReader(mailbox)), Output{Folder: folder, OnlyJSON: true}, options))
		lines := strings.Split(strings.TrimSpace(contents(folder)["results.jsonl"]), "\n")
		last := lines[len(lines)-1]
		if got := strings.Count(last, `"comparisons"`); got != want || strings.Contains(last, "posted before") || !strings.Contains(last, `"author":"author@example.org"`) {
			t.Errorf("the reply has %d experiments, want %d:\n%s", got, want, last)
		}
	}
}
