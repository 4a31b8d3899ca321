package batch

import (
	"io"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/internal/job/browse"
	"github.com/benchsig/benchsig/internal/job/thread"
)

// row is the part of the index for one message.
type row struct {
	*post
	html spooled
}

// describe returns what the index shows of any message.
func (p *post) describe(pdf string) browse.Message {
	return browse.Message{ID: p.ID, Subject: p.Subject, Author: p.author, Date: p.Date, List: p.list, PDF: pdf}
}

func rowOf(message browse.Message) (string, error) {
	return guarded(func() (string, error) {
		var html strings.Builder
		err := browse.WriteRow(&html, message)
		return html.String(), err
	})
}

func (r *run) addRow(p *post, html string) error {
	kept, err := r.spool.add(html)
	r.rows = append(r.rows, row{p, kept})
	return err
}

func (r *run) writeIndex(w io.Writer) error {
	for _, lone := range r.oneSided {
		message := lone.describe(r.topicOf[lone.thread].linked)
		message.OneSided, message.Excerpts = true, lone.excerpts
		html, err := rowOf(message)
		if err != nil {
			r.tally.addFault(&lone.post, err)
		} else if err := r.addRow(&lone.post, html); err != nil {
			return err
		}
	}
	slices.SortStableFunc(r.rows, func(a, b row) int { return thread.Compare(a.Message, b.Message) })
	var newestFirst []io.Reader
	for _, each := range slices.Backward(r.rows) {
		newestFirst = append(newestFirst, each.html.reader())
	}
	page := browse.Overview{Summary: r.tally.Summary(), Doubtful: r.tally.Doubtful, Faults: r.tally.Faults, OtherFiles: r.tally.OtherFiles}
	return browse.WritePage(w, page, newestFirst)
}
