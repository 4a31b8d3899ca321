package parse

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/roles"
)

// load opens an input and finds the blocks of figures in each of its parts.
func (r *reading) load(input Input, options Options) error {
	opened, err := options.sieve().Read(input.Data)
	if err != nil {
		return err
	}
	r.opened = append(r.opened, opened)
	r.study.Notes = append(r.study.Notes, opened.Notes...)
	body := &roles.Document{Source: input.Name, Name: input.Name, Label: input.Label}
	if opened.Header != nil {
		body.Subject = opened.Header.Line("Subject")
	}
	finding := options.screen(input, opened.Parts)
	for i, part := range opened.Parts {
		document := body
		if i > 0 {
			document = &roles.Document{Source: attachmentSource(input.Name, part.Name), Name: part.Name, Body: body}
		}
		part.Name = document.Source
		r.study.Sources = append(r.study.Sources, part)
		if passesOver(finding, opened.Parts, i) {
			continue
		}
		loaded := len(r.documents)
		err := r.loadPart(part, document)
		if finding != nil {
			leads := finding.Leads(i)
			for _, d := range r.documents[loaded:] {
				finding.SetAside(i, d.Lines, d.Blocks)
				d.Leads = leads
			}
		}
		if err != nil && i == 0 {
			return err
		}
		if err != nil {
			r.study.Notes = append(r.study.Notes, bench.Note{Kind: notekind.AttachmentLeftOut, Text: fmt.Sprintf("The attachment %s is left out: %v.", document.Name, err)})
		}
	}
	return nil
}

func attachmentSource(file, attachment string) string {
	if file == "" {
		return attachment
	}
	return file + ": " + attachment
}

func (r *reading) loadPart(part bench.Source, document *roles.Document) error {
	if r.dictation != nil {
		return r.loadText(part, document)
	}
	picked := withOnly(part, r.picked)
	if observation, comments, ok := grid.ReadColumn(picked); ok && !r.standsAlone(part, document) {
		document.Comments = comments
		document.Blocks = []found.Block{{Reader: "runs", Observations: []found.Observation{observation}}}
		r.documents = append(r.documents, document)
		return nil
	}
	result, ok, err := r.readFormat(picked)
	if err != nil {
		return err
	}
	if ok {
		r.study.Notes = append(r.study.Notes, result.Notes...)
		r.study.Title = cmp.Or(r.study.Title, result.Title)
		if len(result.Experiments) > 0 {
			r.stored = append(r.stored, storedFile{document, result.Experiments})
		} else {
			document.Blocks = result.Blocks
			r.documents = append(r.documents, document)
		}
		return nil
	}
	return r.loadText(part, document)
}

func (r *reading) loadText(part bench.Source, document *roles.Document) error {
	if err := checkLines(part); err != nil {
		return err
	}
	for i, section := range lines.Sections(lines.Split(part)) {
		current := document
		if i > 0 {
			current = &roles.Document{Source: document.Source, Name: section.Attachment, Body: cmp.Or(document.Body, document)}
		}
		current.Dictation = r.dictation
		current.Pick(section.Lines, r.picked)
		r.documents = append(r.documents, current)
	}
	return nil
}

// standsAlone detects a short file of numbers that has no other to be compared with. Some of its numbers may be headings.
func (r *reading) standsAlone(part bench.Source, document *roles.Document) bool {
	return len(r.inputs) == 1 && document.Body == nil && len(part.Text) < 1<<20
}

// withOnly empties the lines of a source that are not picked, and so keeps the numbers of the others.
func withOnly(source bench.Source, picked lines.Ranges) bench.Source {
	if len(picked) == 0 {
		return source
	}
	var text strings.Builder
	number := source.FirstLine
	for line := range strings.Lines(source.Text) {
		if !picked.Has(number) {
			line = "\n"
		}
		text.WriteString(line)
		number++
	}
	source.Text = text.String()
	return source
}

// checkPicked refuses lines that no input has.
func (r *reading) checkPicked() error {
	last := 0
	for _, source := range r.study.Sources {
		last = max(last, source.FirstLine+strings.Count(strings.TrimSuffix(source.Text, "\n"), "\n"))
	}
	for _, picked := range r.picked {
		if picked.First > last {
			return fmt.Errorf(`--lines asks for line %d, but the text ends on line %d; "benchsig explain" shows the numbers`, picked.First, last)
		}
	}
	return nil
}
