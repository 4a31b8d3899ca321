package parse_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse"
)

func TestADoubtGivesItsOwnCause(t *testing.T) {
	for name, want := range map[string]string{
		"thin-list-beside-a-surer-one":         "the reading of other figures in this text is in doubt",
		"prose-better-than-names-the-baseline": "no plain pair of words names the baseline and the change",
		"unsure-dozens-of-sides":               "the least or greatest figure has the same place",
	} {
		text, err := os.ReadFile(filepath.Join("..", "fixtures", "posts", name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		notes := mustRead(t, parse.Options{}, string(text)).Experiments[0].Notes
		if !slices.ContainsFunc(notes, func(n bench.Note) bool { return strings.Contains(n.Text, want) }) {
			t.Errorf("%s has the notes %q, want %q", name, notes, want)
		}
	}
}
