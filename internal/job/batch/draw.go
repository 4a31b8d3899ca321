package batch

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render"
)

// drawing is a thread's PDF, which has no content if the one in the folder is current,
// and its rows of the index, which link to the pages.
type drawing struct {
	*topic
	key     string
	content []byte
	err     error
	rows    []drawnRow
}

type drawnRow struct {
	html string
	err  error
}

func (r *run) drawAll(ctx context.Context) error {
	topics := slices.DeleteFunc(slices.Clone(r.topics), func(t *topic) bool { return len(t.posts) == 0 })
	done := int64(0)
	return inOrder(ctx, shortLead, slices.Values(topics), r.draw, func(d drawing) error {
		done++
		r.options.progress(Drawing, done, int64(len(topics)))
		for i, row := range d.rows {
			if row.err != nil {
				r.tally.addFault(d.posts[i], fmt.Errorf("its row of the index could not be written: %w", row.err))
			} else if err := r.addRow(d.posts[i], row.html); err != nil {
				return err
			}
		}
		switch {
		case d.err != nil:
			r.tally.addFault(d.posts[0], fmt.Errorf("the PDF of its thread could not be drawn: %w", d.err))
		case d.content == nil:
			r.tally.Current++
		default:
			r.tally.Drawn++
			return r.folder.WritePDF(d.pdf, d.key, d.content)
		}
		return nil
	})
}

func (r *run) draw(t *topic) drawing {
	d := drawing{topic: t, key: fmt.Sprintf("%x", sha256.Sum256(append(t.digest[:], r.output.Version...)))}
	results := make([]result, len(t.posts))
	for i, p := range t.posts {
		if results[i], d.err = p.judge(&r.options); d.err != nil {
			return d
		}
	}
	var pages []int
	d.content, d.err = guarded(func() ([]byte, error) {
		report := merge(results)
		report.Mail = &bench.Mail{Subject: t.opener.Subject}
		if pages = render.Pages(report); r.folder.IsCurrent(t.pdf, d.key) {
			return nil, nil
		}
		var pdf bytes.Buffer
		err := render.Write(&pdf, report, render.PDF, render.Options{})
		return pdf.Bytes(), err
	})
	if d.err == nil {
		t.linked = t.pdf
	}
	for _, each := range results {
		message := each.describe(t.linked)
		message.Report, message.Excerpts = each.report, each.excerpts
		if n := len(each.report.Experiments); d.err == nil {
			message.Pages, pages = pages[:n], pages[n:]
		}
		html, err := rowOf(message)
		d.rows = append(d.rows, drawnRow{html, err})
	}
	return d
}
