package formats_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/render"
	"github.com/benchsig/benchsig/verdict"
)

// oneSided are the samples that are compared with another file.
var oneSided = []string{"benchmarkdotnet-export.json", "fio-export.json", "go-new.txt", "go-old.txt", "iperf3-bidir.out"}

func judge(data []byte) (*verdict.Report, error) {
	study, err := parse.Read(parse.Options{}, parse.Input{Data: bytes.NewReader(data)})
	if err != nil {
		return nil, err
	}
	return verdict.Judge(study, verdict.Defaults())
}

func verdicts(report *verdict.Report) []string {
	var all []string
	for _, e := range report.Experiments {
		for _, c := range e.Comparisons {
			all = append(all, fmt.Sprintf("%s in %s, side %v: %s against %s: %s", e.Title, e.Unit, e.Secondary, c.Candidate, c.Baseline, c.Verdict))
		}
	}
	return all
}

func TestEverySampleSurvivesARoundTrip(t *testing.T) {
	paths, _ := filepath.Glob("../../../fixtures/tools/*.*")
	if len(paths) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			report, err := judge(data)
			if errors.Is(err, parse.ErrNothingToCompare) && slices.Contains(oneSided, filepath.Base(path)) {
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			for _, format := range []render.Format{render.CSV, render.JSON} {
				var written bytes.Buffer
				if err := render.Write(&written, report, format, render.Options{}); err != nil {
					t.Fatal(err)
				}
				again, err := judge(written.Bytes())
				if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(verdicts(report), verdicts(again)); diff != "" {
					t.Errorf("through %s:\n%s", format, diff)
				}
			}
		})
	}
}
