package batch

import (
	"context"
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/archive"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

// Report returns the results of all the messages in source as one report, with
// a note on each message that could not be read. A reply to it follows the last
// message with results.
func Report(ctx context.Context, source *archive.Archive, options Options) (*verdict.Report, error) {
	s, err := scanArchive(ctx, source, options)
	if err != nil {
		return nil, err
	}
	defer s.spool.close()
	type judged struct {
		result
		err error
	}
	var results []result
	err = inOrder(ctx, shortLead, slices.Values(s.posts),
		func(p *post) judged {
			r, err := p.judge(&options)
			r.post = p
			return judged{r, err}
		},
		func(j judged) error {
			if j.err != nil {
				s.tally.addFault(j.post, j.err)
			} else {
				results = append(results, j.result)
			}
			return nil
		})
	switch {
	case err != nil:
		return nil, err
	case len(results) == 0 && len(s.tally.Faults) > 0:
		return nil, fmt.Errorf("no message gave results; %s", s.tally.Faults[0])
	case len(results) == 0:
		return nil, fmt.Errorf("%w in any of the %d messages; benchsig explain shows how each was read", parse.ErrNothingToCompare, s.tally.Messages)
	}
	report := merge(results)
	if options.ByVersion {
		report = byVersion(results)
	}
	var notes []bench.Note
	for _, fault := range s.tally.Faults {
		note := bench.Note{Kind: notekind.DamagedMessage, Text: fmt.Sprintf("A message was left out or read in part. %s", fault)}
		notes = append(notes, note)
	}
	report.Notes = append(notes, report.Notes...)
	return report, nil
}
