package batch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/archive"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

const separator = "From author@example.org Mon May  6 09:00:00 2024\nFrom: author@example.org\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// list has a result, a partial quotation of it and a new result in one thread;
// a result in another; and a message with none.
func list() string { return string(must(os.ReadFile("../../../fixtures/archives/list.mbox"))) }

func from(r io.Reader) *archive.Archive {
	source := new(archive.Archive)
	source.AddStream("list", r)
	return source
}

func runOn(mailbox string, output Output, filter Filter) *Tally {
	return must(Run(context.Background(), from(strings.NewReader(mailbox)), output, Options{Filter: filter, Settings: verdict.Defaults()}))
}

func contents(folder string) map[string]string {
	files := map[string]string{}
	must(0, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = string(must(os.ReadFile(filepath.Join(folder, path))))
		}
		return err
	}))
	return files
}

// brief gives each line of results.jsonl in a few words.
func brief(folder string) []string {
	var lines []string
	for text := range strings.Lines(contents(folder)["results.jsonl"]) {
		var line struct {
			ID           string `json:"message_id"`
			Date, Thread string
			Schema       int
			Excerpts     []struct{ Text string }
			Experiments  []struct{ Comparisons []struct{ Outcome string } }
		}
		must(0, json.Unmarshal([]byte(text), &line))
		excerpt := line.Excerpts[0].Text
		lines = append(lines, fmt.Sprintln(line.Schema, line.ID, line.Date, line.Thread, line.Experiments, excerpt[strings.LastIndex(excerpt, "\n")+1:]))
	}
	return lines
}

func listResults() []string {
	return []string{
		"1 sort-1@example.org 2024-03-04T09:00:00Z sort-1@example.org [{[{significant}]}] 109.0 ms\n",
		"1 sort-3@example.org 2024-03-06T09:00:00Z sort-1@example.org [{[{significant}]}] 88.8 ms\n",
		"1 log-1@example.org 2024-04-01T09:00:00Z log-1@example.org [{[{untestable}]}] after: 5744 tps\n",
	}
}

func TestEachResultCountsOnce(t *testing.T) {
	messages := strings.SplitAfter(list(), "\n\nFrom ")
	backwards := ""
	for _, message := range messages {
		backwards = "From " + strings.TrimSuffix(strings.TrimPrefix(message, "From "), "From ") + backwards
	}
	for name, mailbox := range map[string]string{"in order": list(), "backwards": backwards, "twice": list() + list()} {
		folder := t.TempDir()
		runOn(mailbox, Output{Folder: folder, OnlyJSON: true}, Filter{})
		if diff := cmp.Diff(listResults(), brief(folder)); diff != "" || len(contents(folder)) != 1 {
			t.Errorf("%s: %d files, diff:\n%s", name, len(contents(folder)), diff)
		}
	}
}

func TestFiltersGiveAPartOfTheWhole(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2024, 3, n, 9, 0, 0, 0, time.UTC) }
	for _, c := range []struct {
		filter Filter
		want   []string
	}{
		{Filter{Since: day(5)}, listResults()[1:]},
		{Filter{Since: day(6)}, listResults()[1:]},
		{Filter{Before: day(6)}, listResults()[:1]},
		{Filter{Subject: regexp.MustCompile("^Re:")}, listResults()[1:2]},
	} {
		folder := t.TempDir()
		runOn(list(), Output{Folder: folder, OnlyJSON: true}, c.filter)
		if diff := cmp.Diff(c.want, brief(folder)); diff != "" {
			t.Errorf("%+v:\n%s", c.filter, diff)
		}
	}
}

func TestFaultsAreListedAndStopNothing(t *testing.T) {
	sound := read
	defer func() { read = sound }()
	read = func(options parse.Options, inputs ...parse.Input) (*bench.Study, error) {
		text := string(must(io.ReadAll(inputs[0].Data)))
		if strings.Contains(text, "Subject: bug") {
			panic("out of range")
		}
		return sound(options, parse.Input{Data: strings.NewReader(text)})
	}
	mailbox := separator + "Subject: bug\nMessage-ID: <bug@example.org>\n\ntext\n" +
		separator + "Content-Transfer-Encoding: base64\n\n!!!!\n" +
		separator + strings.Repeat("Content-Type: message/rfc822\n\n", 40) +
		list() + separator + "Subject: cut sho"
	folder := t.TempDir()
	tally := runOn(mailbox, Output{Folder: folder}, Filter{})
	if diff := cmp.Diff(listResults(), brief(folder)); diff != "" {
		t.Error(diff)
	}
	want := []string{`^list:7: .*base64 data is damaged`, `^list:12: .*limit of 32`, `^list:\d+: it ends within its header`, `^list:1 <bug@example.org>: .*out of range`}
	if len(tally.Faults) != len(want) {
		t.Fatalf("got faults %v", tally.Faults)
	}
	for i, fault := range tally.Faults {
		if !regexp.MustCompile(want[i]).MatchString(fault.String()) || !strings.Contains(contents(folder)["index.html"], fault.Place) {
			t.Errorf("got %q, want %q, and in the index", fault, want[i])
		}
	}
	if diff := cmp.Diff([]string{
		"9 messages, 3 with results in 2 threads",
		"3 comparisons: 2 significant (1 regression), 0 fragile, 0 equivalent, 0 inconclusive, 1 untestable",
		"6 skipped: 2 with no comparison, 1 only quoting or reposting results, 3 that could not be read",
	}, tally.Summary()); diff != "" {
		t.Error(diff)
	}
}

func TestRunningAgainDrawsOnlyWhatChanged(t *testing.T) {
	output := Output{Folder: t.TempDir()}
	reply := separator + "In-Reply-To: <log-1@example.org>\nSubject: Re\n\nbefore: 4001 tps\nafter: 4502 tps\n"
	for i, c := range []struct {
		mailbox, version string
		filter           Filter
		want             [3]int
	}{
		{list(), "", Filter{}, [3]int{2, 0, 0}},
		{list(), "", Filter{}, [3]int{0, 2, 0}},
		{list() + reply, "", Filter{}, [3]int{1, 1, 0}},
		{list() + reply, "next", Filter{Subject: regexp.MustCompile("sort")}, [3]int{1, 0, 1}},
	} {
		output.Version = c.version
		tally := runOn(c.mailbox, output, c.filter)
		if got := [3]int{tally.Drawn, tally.Current, tally.Removed}; got != c.want {
			t.Errorf("run %d: drawn, current and removed are %v, want %v", i+1, got, c.want)
		}
	}
}

func TestAnInterruptedRunIsFinishedOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	filler := strings.Repeat(separator+"Subject: filler\n\n"+strings.Repeat("Nothing here.\n", 50), 400)
	mailbox := filler + list() + filler
	whole := t.TempDir()
	runOn(mailbox, Output{Folder: whole}, Filter{})
	want := contents(whole)

	runtime.GOMAXPROCS(8)
	for _, at := range []Stage{Reading, Judging, Drawing} {
		output := Output{Folder: t.TempDir()}
		ctx, interrupt := context.WithCancel(t.Context())
		_, err := Run(ctx, from(strings.NewReader(mailbox)), output, Options{Settings: verdict.Defaults(), Progress: func(stage Stage, _, _ int64) {
			if stage == at {
				interrupt()
			}
		}})
		interrupt()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got error %v", at, err)
		}
		for name, content := range contents(output.Folder) {
			if content != want[name] {
				t.Errorf("%s: %s is not whole", at, name)
			}
		}
		runOn(mailbox, output, Filter{})
		if !cmp.Equal(want, contents(output.Folder)) {
			t.Errorf("%s: the second run gave other files", at)
		}
	}
}

func TestAnInterruptDoesNotWaitForInput(t *testing.T) {
	r, w := io.Pipe()
	defer func() { must(0, w.Close()) }()
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		must(io.WriteString(w, separator))
		interrupt()
	}()
	if _, err := Run(ctx, from(r), Output{Folder: t.TempDir()}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v", err)
	}
}

func TestReportKeepsMessagesApart(t *testing.T) {
	report := must(Report(t.Context(), from(strings.NewReader(list())), Options{Settings: verdict.Defaults()}))
	var got []string
	for _, family := range report.Families {
		experiment := report.Experiments[family.Members[0]]
		tag, _, _ := strings.Cut(experiment.Title, ":")
		got = append(got, fmt.Sprint(tag, ": ", len(family.Members), " ", experiment.Comparisons[0].Verdict, "; ", family.Notes[len(family.Notes)-1]))
	}
	if diff := cmp.Diff([]string{
		"2024-03-04 Author: 1 ~4.9% slower, significant; Read from lines 9 to 20 of <sort-1@example.org>.",
		"2024-03-06 Author: 1 ~13% faster, significant; Read from lines 11 to 22 of <sort-3@example.org>.",
		"2024-04-01 Tester: 1 ~22% faster, untestable: no spread given; Read from lines 8 to 9 of <log-1@example.org>.",
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestResultsThatAreNotHeldInMemoryAreTheSame(t *testing.T) {
	image := separator + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nbefore: 4001 tps\nafter: 4502 tps\n\n--b\nContent-Type: image/png\n\n"
	held, spilled := t.TempDir(), t.TempDir()
	runOn(image+"\n--b--\n", Output{Folder: held, OnlyJSON: true}, Filter{})
	tally := runOn(image+strings.Repeat("A", spoolInMemory)+"\n--b--\n", Output{Folder: spilled, OnlyJSON: true}, Filter{})
	if diff := cmp.Diff(contents(held), contents(spilled)); diff != "" || tally.WithResults != 1 {
		t.Errorf("%d with results, diff:\n%s", tally.WithResults, diff)
	}
}

func TestSpoolTurnsToAFile(t *testing.T) {
	s := spool{held: spoolInMemory - 3}
	defer s.close()
	texts := []string{"one", "two", "three"}
	var kept []spooled
	for _, text := range texts {
		kept = append(kept, must(s.add(text)))
	}
	for i, each := range kept {
		if got := string(must(io.ReadAll(each.reader()))); got != texts[i] || (each.part == nil) != (i == 0) {
			t.Errorf("got %q from %+v, want %q", got, each, texts[i])
		}
	}
}
