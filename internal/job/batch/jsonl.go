package batch

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/benchsig/benchsig/internal/job/outdir"
	"github.com/benchsig/benchsig/internal/job/thread"
	"github.com/benchsig/benchsig/render"
)

// lineHead is the fields that a line of results.jsonl has besides those of a report.
type lineHead struct {
	// Format must come first: it is what marks the file as ours.
	Format        int           `json:"benchsig_batch"`
	MessageID     *string       `json:"message_id"`
	Subject       string        `json:"subject"`
	Author        *string       `json:"author"`
	Date          *time.Time    `json:"date"`
	Thread        string        `json:"thread"`
	ThreadSubject string        `json:"thread_subject"`
	File          *string       `json:"file"`
	Excerpts      []lineExcerpt `json:"excerpts"`
}

type lineExcerpt struct {
	Group  string `json:"group"`
	Source string `json:"source"`
	Line   int    `json:"line"`
	Text   string `json:"text"`
	Cut    bool   `json:"cut"`
}

// jsonLine returns the line of results.jsonl for r.
func (r result) jsonLine(in *topic) (string, error) {
	head := lineHead{
		Format: outdir.Format, MessageID: orNull(r.ID), Subject: r.Subject, Author: orNull(r.author), Date: orNull(r.Date),
		Thread: in.id, ThreadSubject: in.opener.Subject, File: orNull(r.file), Excerpts: []lineExcerpt{},
	}
	for _, each := range r.excerpts {
		texts := make([]string, len(each.Lines))
		for i, line := range each.Lines {
			texts[i] = line.Text
		}
		head.Excerpts = append(head.Excerpts, lineExcerpt{each.Group, each.Source, each.Lines[0].Number, strings.Join(texts, "\n"), each.Cut})
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(head); err != nil {
		return "", fmt.Errorf("writing its JSON: %w", err)
	}
	// The report's fields go on in the same object.
	out.Truncate(out.Len() - len("}\n"))
	seam := out.Len()
	if err := render.Write(&out, r.report, render.JSON, render.Options{Compact: true}); err != nil {
		return "", err
	}
	out.Bytes()[seam] = ','
	return out.String(), nil
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// threadID names a thread after its first message.
func threadID(opener thread.Message) string { return cmp.Or(opener.ID, opener.Subject, "thread") }
