package main

import (
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// The first release wrote these files. They are never to be written again.
const (
	firstJSON    = "../../fixtures/first-release/report.json"
	firstCSV     = "../../fixtures/first-release/report.csv"
	firstResults = "../../internal/job/batch/testdata/first-release/results.jsonl"
)

func rewritten(t *testing.T, path, format string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if code := run([]string{path, "--format", format}, streams{out: &stdout, err: &stderr}); code != 0 {
		t.Fatalf("%s: exit %d: %s", path, code, &stderr)
	}
	return stdout.String()
}

func TestJSONOfTheFirstReleaseOpensWhole(t *testing.T) {
	for _, path := range []string{firstJSON, firstResults} {
		var stored, got map[string]any
		if err := json.Unmarshal([]byte(load(t, path)), &stored); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal([]byte(rewritten(t, path, "json")), &got); err != nil {
			t.Fatal(err)
		}
		for _, field := range []string{"schema", "settings", "experiments", "families", "overall", "notes"} {
			want := lasting(stored[field], stored[field])
			if diff := cmp.Diff(want, lasting(got[field], stored[field]), cmpopts.EquateApprox(1e-9, 0)); diff != "" {
				t.Errorf("%s: %s (-stored +now):\n%s", path, field, diff)
			}
		}
	}
}

// lasting leaves out of a JSON value what may change: sentences, the notes that are
// made afresh, and fields that stored does not have.
func lasting(value, stored any) any {
	switch value := value.(type) {
	case map[string]any:
		kept := map[string]any{}
		fields, _ := stored.(map[string]any)
		for name := range fields {
			field, has := value[name]
			if _, isNote := value["kind"]; has && (isNote || !slices.Contains([]string{"headline", "verdict", "text"}, name)) {
				kept[name] = lasting(field, fields[name])
			}
		}
		return kept
	case []any:
		items, _ := stored.([]any)
		kept, items := withoutFreshNotes(value), withoutFreshNotes(items)
		for i := range min(len(kept), len(items)) {
			kept[i] = lasting(kept[i], items[i])
		}
		return kept
	}
	return value
}

func withoutFreshNotes(items []any) []any {
	return slices.DeleteFunc(slices.Clone(items), func(item any) bool {
		fields, _ := item.(map[string]any)
		kind, isNote := fields["kind"].(string)
		return isNote && !strings.HasPrefix(kind, "reading-")
	})
}

func TestCSVOfTheFirstReleaseOpensWhole(t *testing.T) {
	rows := func(text string) [][]string {
		all, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		return all
	}
	stored, got := rows(load(t, firstCSV)), rows(rewritten(t, firstCSV, "csv"))
	for i, row := range got {
		// Columns may be added at the end.
		got[i] = row[:min(len(row), len(stored[0]))]
	}
	if diff := cmp.Diff(stored, got); diff != "" {
		t.Errorf("(-stored +now):\n%s", diff)
	}
}

func TestReportsOfTheFirstReleaseAreSureAndKeepTheirVerdicts(t *testing.T) {
	for _, path := range []string{firstJSON, firstCSV} {
		text := rewritten(t, path, "text")
		for _, want := range []string{"~3.4% slower, significant", "~9.7% faster, fragile"} {
			if !strings.Contains(text, want) || strings.Contains(text, "Doubtful") {
				t.Errorf("%s: want a sure %q in\n%s", path, want, text)
			}
		}
	}
}
