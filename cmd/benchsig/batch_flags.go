package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/benchsig/benchsig/internal/job/batch"
	"github.com/benchsig/benchsig/render"
)

var batchManual = manual{
	command: "benchsig batch",
	intro: `Usage: benchsig batch [flags] ARCHIVE... -o DIR

Finds and judges every benchmark result in a thread or a list's archive, and
writes index.html, results.jsonl and a PDF for each thread with results.

An ARCHIVE is an mbox (plain, gzip, xz or zstd), a Maildir, a folder of saved
mail, posts and pages, or a public-inbox git repository; - is standard input.
`,
	outro: `Examples:
  benchsig batch t.mbox.gz -o reports
  benchsig batch list.git --since 2024-01 --match 'sqpoll|zerocopy' -o reports
  benchsig batch 202[34]-*.txt.gz --format json -o reports

Exit codes: 0 done, 2 usage or I/O, 3 no results, 130 interrupted.
`,
}

func folderFlags(output *batch.Output) *pflag.FlagSet {
	flags := section("Output")
	flags.VarP(checked(&output.Folder, nonEmpty), "output", "o", "the folder `DIR` to write to; it is made if need be")
	flags.VarP(checked(&output.OnlyJSON, func(name string) (bool, error) {
		if format, _ := render.ParseFormat(name); format != render.JSON {
			return false, errors.New("batch takes only json; without the flag it writes the index and the PDFs too")
		}
		return true, nil
	}), "format", "f", "with `json`, write only results.jsonl")
	return flags
}

func filterFlags(filter *batch.Filter) *pflag.FlagSet {
	flags := section("Narrow the scan")
	flags.Var(checked(&filter.Since, func(text string) (time.Time, error) {
		start, _, err := period(text)
		return start, err
	}), "since", "only messages from `DATE` on: 2024, 2024-03 or 2024-03-15, in UTC")
	flags.Var(checked(&filter.Before, func(text string) (time.Time, error) {
		_, end, err := period(text)
		return end, err
	}), "until", "only messages up to the end of `DATE`")
	flags.Var(checked(&filter.Subject, subjectPattern), "match", "only messages whose subject matches `REGEXP`, in any case")
	return flags
}

func checkBatchFlags(output batch.Output, options batch.Options) error {
	switch filter := options.Filter; {
	case output.Folder == "" || output.Folder == standardStream:
		return errors.New("batch writes to a folder: pass -o DIR")
	case !filter.Before.IsZero() && !filter.Since.Before(filter.Before):
		return errors.New("--since is later than --until, so no message could count")
	}
	return options.Settings.Validate()
}

// period returns the first instant of a year, month, day or second, and the first one after it.
func period(text string) (start, end time.Time, err error) {
	if start, err = time.Parse("2006", text); err == nil {
		return start, start.AddDate(1, 0, 0), nil
	}
	if start, err = time.Parse("2006-01", text); err == nil {
		return start, start.AddDate(0, 1, 0), nil
	}
	if start, err = time.Parse(time.DateOnly, text); err == nil {
		return start, start.AddDate(0, 0, 1), nil
	}
	if start, err = time.Parse(time.RFC3339, text); err == nil {
		return start, start.Add(time.Second), nil
	}
	return start, end, errors.New("give a date such as 2024, 2024-03, 2024-03-15 or 2024-03-15T12:00:00Z")
}

// subjectPattern also matches the text as it stands, since subjects are pasted in
// with their brackets. As a set of characters, "[PATCH v2]" would match nearly anything.
func subjectPattern(text string) (*regexp.Regexp, error) {
	literal := "(?i)" + regexp.QuoteMeta(text)
	if tag, _, closed := strings.Cut(text, "]"); closed && len(tag) > len("[Pp") && tag[0] == '[' && !strings.Contains(tag, "0-9") {
		return regexp.Compile(literal)
	}
	if _, err := regexp.Compile(text); err != nil {
		return nil, fmt.Errorf("%w; put \\ before a bracket or sign that stands for itself", err)
	}
	return regexp.Compile(literal + "|" + text)
}
