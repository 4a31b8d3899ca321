package browse

import (
	"io"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/job/excerpt"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/verdict"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// post is a study together with the text that it could have been read from.
type post struct {
	bench.Study
	lines []string
}

// with adds an experiment in ms or in ops/s, with a line such as "old: 1.5 1.6" for each series.
func (p post) with(workload, unit string, sides ...string) post {
	e := bench.Experiment{Group: "results", Workload: workload, Unit: unit, Quantity: bench.Time, Better: bench.Lower}
	if unit == "ops/s" {
		e.Quantity, e.Better = bench.Rate, bench.Higher
	}
	p.lines = append(p.lines, workload+", in "+unit)
	for _, text := range sides {
		p.lines = append(p.lines, text)
		label, figures, _ := strings.Cut(text, ": ")
		series := bench.Series{Label: label}
		for figure := range strings.FieldsSeq(figures) {
			number, marked := strings.CutSuffix(figure, "*")
			value, _ := strconv.ParseFloat(strings.Replace(number, "k", "e3", 1), 64)
			run := bench.Run{Value: value, Line: len(p.lines)}
			if marked {
				run.Status = bench.Marked
			}
			series.Runs = append(series.Runs, run)
		}
		e.Series = append(e.Series, series)
	}
	p.Experiments = append(p.Experiments, e)
	return p
}

// doubted makes the last experiment a doubtful reading in a group of its own.
func (p post) doubted() post {
	e := &p.Experiments[len(p.Experiments)-1]
	e.Group, e.Confidence = "table", bench.Doubtful
	e.Notes = []bench.Note{{Kind: notekind.Doubtful, Text: "Rows or columns?", Remedy: "Pass --reading 2."}}
	return p
}

func (p post) message(t *testing.T, subject string) Message {
	t.Helper()
	p.Sources = []bench.Source{{Text: strings.Join(p.lines, "\n"), FirstLine: 1}}
	m := Message{ID: strings.Fields(subject)[0] + "@example.org", Subject: subject, Author: "Author", PDF: "threads/a.pdf", Excerpts: excerpt.Of(&p.Study)}
	if m.OneSided = len(p.Experiments[0].Series) == 1; m.OneSided {
		return m
	}
	var err error
	m.Report, err = verdict.Judge(&p.Study, verdict.Defaults())
	check(t, err)
	for i := range p.Experiments {
		m.Pages = append(m.Pages, 2+i)
	}
	return m
}

// pageOf dates the messages back from 9 January.
func pageOf(t *testing.T, page Overview, messages ...Message) string {
	t.Helper()
	var rows []io.Reader
	for i, m := range messages {
		m.Date = time.Date(2024, 1, 9-i, 12, 0, 0, 0, time.UTC)
		var row strings.Builder
		check(t, WriteRow(&row, m))
		rows = append(rows, strings.NewReader(row.String()))
	}
	var out strings.Builder
	check(t, WritePage(&out, page, rows))
	return out.String()
}

// sampleList has messages that tests tell by the first word of their subjects.
func sampleList(t *testing.T) string {
	t.Helper()
	long := strings.Repeat("0123456789abcdef", 5)
	mixed := post{}.
		with("scan", "ms", "old: 100 101 99 100 102*", "new: 105 106 104 105", "newer: 90 91 89 90").
		with("join", "ops/s", "old: 2.50k", "new: 3.0k").
		with("sort", "ms", "old: 10 10.1 9.9", "new: 15 15.1 14.9").doubted()
	mixed.Experiments[1].Notes = []bench.Note{{Kind: "reading-test", Text: "A remark on join."}}
	linked := post{}.with("insert into "+long, "ms", "old: 10", long+": 26").message(t, "time [PATCH v2 3/7] sort: a longer subject of a patch, "+long)
	linked.List.ArchivedAt = "<https://lists.example.org/m/1>"
	return pageOf(t, Overview{Doubtful: 2},
		linked,
		post{}.with("read", "ops/s", "old: 1100", "new: 10").message(t, "rate sort"),
		mixed.message(t, "mixed results"),
		post{}.with("write", "ms", "old: 100 101 99", "new: 25 26 24").message(t, "gain"),
		post{}.with("sort", "ms", "old: 10", "new: 5000").doubted().message(t, "doubt"),
		post{}.with("write", "ms", "v3: 25 26 24").message(t, "lone"),
	)
}
