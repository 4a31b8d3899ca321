package parse_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

var update = flag.Bool("update", false, "rewrite the expected readings; check the difference by eye")

const postsFolder = "../fixtures/posts"

func eachPost(t *testing.T, test func(t *testing.T, name, text string)) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(postsFolder, "*.txt"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no posts in %s: %v", postsFolder, err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		t.Run(name, func(t *testing.T) { test(t, name, string(text)) })
	}
}

func readText(options parse.Options, text string) (*bench.Study, error) {
	return parse.Read(options, parse.Input{Data: strings.NewReader(text)})
}

// reading gives a text's experiments as a few lines each, with a star on the baseline.
func reading(t *testing.T, text string) string {
	t.Helper()
	study, err := readText(parse.Options{}, text)
	if errors.Is(err, parse.ErrNothingToCompare) {
		return "nothing to compare\n"
	}
	if err != nil {
		t.Fatal(err)
	}
	return describe(study)
}

func describe(study *bench.Study) string {
	var out strings.Builder
	for _, e := range study.Experiments {
		fmt.Fprintf(&out, "%s [%s, %s]\n", e.Title, e.Unit, e.Better)
		if e.Sampled {
			fmt.Fprintln(&out, " samples of one run")
		}
		for _, series := range e.Series {
			star := " "
			if series.Label == e.Baselines[0] {
				star = "*"
			}
			fmt.Fprintf(&out, " %s%s:%s\n", star, series.Label, describeFigures(series))
		}
	}
	for _, note := range study.Notes {
		fmt.Fprintln(&out, note.Kind)
	}
	return out.String()
}

func describeFigures(series bench.Series) string {
	var out strings.Builder
	for _, run := range series.Runs {
		fmt.Fprintf(&out, " %.12g", run.Value)
		if run.Status != bench.Kept {
			fmt.Fprintf(&out, "(%s)", run.Status)
		}
	}
	if summary := series.Summary; summary != nil {
		fmt.Fprintf(&out, " %.12g", summary.Mean)
		if summary.SD != nil {
			fmt.Fprintf(&out, " sd %.4g", *summary.SD)
		}
		if summary.N > 0 {
			fmt.Fprintf(&out, " n %d", summary.N)
		}
	}
	return out.String()
}

func expectNoSureResult(t *testing.T, text string) {
	t.Helper()
	study, err := readText(parse.Options{}, text)
	if err == nil && slices.ContainsFunc(study.Experiments, func(e bench.Experiment) bool { return e.Confidence == bench.Sure }) {
		t.Errorf("it is read as sure:\n%s", describe(study))
	}
}

// A new case is a new file in fixtures/posts. One named none-* must give no comparison,
// and one named unsure-*, which only looks like a result, at most a doubtful one.
func TestPosts(t *testing.T) {
	eachPost(t, func(t *testing.T, name, text string) {
		t.Helper()
		switch kind, _, _ := strings.Cut(name, "-"); kind {
		case "none":
			if got := reading(t, text); got != "nothing to compare\n" {
				t.Errorf("it is read as:\n%s", got)
			}
			return
		case "unsure":
			expectNoSureResult(t, text)
			return
		}
		got, path := reading(t, text), filepath.Join(postsFolder, "readings", name+".golden")
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(want), got); diff != "" {
			t.Errorf("reading (-want +got):\n%s", diff)
		}
	})
}

var disguises = map[string]func(string) string{
	"CRLF": func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"quoted": func(text string) string {
		return "> > " + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n> > ") + "\n"
	},
	"UTF-16": func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	},
	"MIME": func(text string) string {
		return "From: author@example.org\nSubject: figures\nMIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\n" +
			"Content-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString([]byte(text)) + "\n"
	},
}

func TestPostsReadAlikeInEveryForm(t *testing.T) {
	eachPost(t, func(t *testing.T, _, text string) {
		t.Helper()
		want := reading(t, text)
		for form, disguise := range disguises {
			if diff := cmp.Diff(want, reading(t, disguise(text))); diff != "" {
				t.Errorf("%s (-plain +disguised):\n%s", form, diff)
			}
		}
	})
}

func TestEveryFigureKnowsItsLine(t *testing.T) {
	eachPost(t, func(t *testing.T, _, text string) {
		t.Helper()
		study, err := readText(parse.Options{}, text)
		if err != nil {
			return
		}
		lines := bytes.Split([]byte(text), []byte("\n"))
		for _, e := range study.Experiments {
			for _, series := range e.Series {
				runs := series.Runs
				if series.Summary != nil {
					runs = []bench.Run{{Line: series.Summary.Line}}
				}
				for _, run := range runs {
					if run.Line < 1 || run.Line > len(lines) || run.Status != bench.Failed && !bytes.ContainsAny(lines[run.Line-1], "0123456789") {
						t.Errorf("%s: %s has a figure on line %d, which holds none", e.Title, series.Label, run.Line)
					}
				}
			}
		}
	})
}
