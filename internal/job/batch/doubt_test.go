package batch

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

func TestDoubtfulReadingsAreCountedApart(t *testing.T) {
	plain := read
	t.Cleanup(func() { read = plain })
	read = func(options parse.Options, inputs ...parse.Input) (*bench.Study, error) {
		study, err := plain(options, inputs...)
		if err == nil && !strings.Contains(study.Sources[0].Text, "88.8 ms") {
			for i := range study.Experiments {
				study.Experiments[i].Confidence = bench.Doubtful
			}
		}
		return study, err
	}
	folder := t.TempDir()
	want := []string{
		"1 comparison: 1 significant (0 regressions), 0 fragile, 0 equivalent, 0 inconclusive, 0 untestable",
		"2 comparisons from doubtful readings, counted apart",
	}
	if diff := cmp.Diff(want, runOn(list(), Output{Folder: folder}, Filter{}).Summary()[1:3]); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(listResults(), brief(folder)); diff != "" {
		t.Errorf("results.jsonl: %s", diff)
	}
	if !strings.Contains(contents(folder)["index.html"], "Show doubtful readings (2 comparisons)") {
		t.Error("the index has no control for doubtful readings")
	}
}

func TestAFolderOfTheFirstReleaseIsUpdated(t *testing.T) {
	folder, fresh := t.TempDir(), t.TempDir()
	must(0, os.CopyFS(folder, os.DirFS("testdata/first-release")))
	mailbox := string(must(os.ReadFile("testdata/first-release.mbox")))
	runOn(mailbox, Output{Folder: folder}, Filter{})
	runOn(mailbox, Output{Folder: fresh}, Filter{})
	if !cmp.Equal(contents(fresh), contents(folder)) {
		t.Error("the updated folder differs from a new one")
	}
}
