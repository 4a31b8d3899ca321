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
