// Package render writes a report in every format: text for a terminal or a reply,
// Markdown, JSON, CSV, SVG, PNG, PDF and a draft mail. It decides nothing and tests
// nothing, and the same report always gives the same bytes.
package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure"
	"github.com/benchsig/benchsig/render/internal/jsonout"
	"github.com/benchsig/benchsig/render/internal/markdown"
	"github.com/benchsig/benchsig/render/internal/reply"
	"github.com/benchsig/benchsig/render/internal/text"
	"github.com/benchsig/benchsig/render/internal/tidy"
	"github.com/benchsig/benchsig/verdict"
)

// Format names an output format.
type Format string

// The formats.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	JSON     Format = "json"
	CSV      Format = "csv"
	SVG      Format = "svg"
	PNG      Format = "png"
	PDF      Format = "pdf"
	EML      Format = "eml"
)

// Options adjust the formats that they name. The zero value suits a file.
type Options struct {
	// Color adds terminal colours to Text.
	Color bool
	// Compact puts JSON on one line.
	Compact bool
	// Brief keeps Text and Markdown to the verdicts and the warnings.
	Brief bool
}

type writeFunc func(io.Writer, *verdict.Report, Options) error

type formatEntry struct {
	format     Format
	extensions []string
	binary     bool
	// forPrograms marks a format that keeps every remedy, or has no notes at all.
	forPrograms bool
	write       writeFunc
}

// formats is the one place to add an output format.
var formats = []formatEntry{
	{format: Text, extensions: []string{"txt"}, write: writeText},
	{format: Markdown, extensions: []string{"md"}, write: writeMarkdown},
	{format: JSON, forPrograms: true, write: writeJSON},
	{format: CSV, forPrograms: true, write: withoutOptions(tidy.Write)},
	{format: SVG, write: withoutOptions(figure.SVG)},
	{format: PNG, binary: true, write: withoutOptions(figure.PNG)},
	{format: PDF, binary: true, write: withoutOptions(figure.PDF)},
	{format: EML, write: withoutOptions(reply.Write)},
}

func writeText(w io.Writer, report *verdict.Report, options Options) error {
	return text.Write(w, report, text.Options{Color: options.Color, Brief: options.Brief})
}

func writeMarkdown(w io.Writer, report *verdict.Report, options Options) error {
	return markdown.Write(w, report, options.Brief)
}

func writeJSON(w io.Writer, report *verdict.Report, options Options) error {
	return jsonout.Write(w, report, options.Compact)
}

func withoutOptions(write func(io.Writer, *verdict.Report) error) writeFunc {
	return func(w io.Writer, report *verdict.Report, _ Options) error { return write(w, report) }
}

// Write writes report to w in format.
func Write(w io.Writer, report *verdict.Report, format Format, options Options) error {
	found, err := lookUp(string(format))
	if err != nil {
		return err
	}
	return found.write(w, report, options)
}

// Hints returns what to tell whoever asked for the report in those formats, but not those who
// will read it: the flags that settle a doubt, what to mend in the input, and the addresses that a reply cannot use.
func Hints(report *verdict.Report, chosen ...Format) []string {
	var hints []string
	if slices.ContainsFunc(formats, func(each formatEntry) bool { return !each.forPrograms && slices.Contains(chosen, each.format) }) {
		hints = content.Hints(report)
	} else if slices.Contains(chosen, CSV) {
		hints = content.ReadingNotes(report)
	}
	if slices.Contains(chosen, EML) {
		hints = append(hints, reply.Warnings(report.Mail)...)
	}
	return hints
}

// Pages returns, for each of report.Experiments, the page of the PDF that shows it, from 1.
func Pages(report *verdict.Report) []int { return figure.Pages(report) }

// Formats lists the formats.
func Formats() []Format {
	all := make([]Format, len(formats))
	for i, each := range formats {
		all[i] = each.format
	}
	return all
}

// ParseFormat returns the format with the given name or file extension, such as
// "markdown" or ".md", in any case.
func ParseFormat(name string) (Format, error) {
	found, err := lookUp(name)
	return found.format, err
}

// Binary reports whether the format would garble a terminal.
func (f Format) Binary() bool {
	found, _ := lookUp(string(f))
	return found.binary
}

func lookUp(name string) (formatEntry, error) {
	key := strings.ToLower(strings.TrimPrefix(name, "."))
	names := make([]string, len(formats))
	for i, each := range formats {
		if key == string(each.format) || slices.Contains(each.extensions, key) {
			return each, nil
		}
		names[i] = string(each.format)
	}
	return formatEntry{}, fmt.Errorf("unknown format %q; the formats are %s", name, strings.Join(names, ", "))
}
