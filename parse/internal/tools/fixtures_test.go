package tools

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

var update = flag.Bool("update", false, "rewrite the expected readings in fixtures/tools/readings")

const (
	fixtureFolder = "../../../fixtures/tools"
	shuffles      = 40
)

// fixtures returns the text of each sample by its file name.
func fixtures(tb testing.TB) map[string]string {
	tb.Helper()
	paths, _ := filepath.Glob(filepath.Join(fixtureFolder, "*.*"))
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		texts[filepath.Base(path)] = string(data)
	}
	if len(texts) == 0 {
		tb.Fatal("no fixtures")
	}
	return texts
}

func split(text string) []lines.Line { return lines.Split(bench.Source{Text: text, FirstLine: 1}) }

// describe lists each block with its observations, and between them the lines that none took.
func describe(text string) string {
	var out strings.Builder
	all, next := split(text), 0
	listFree := func(end int) {
		for ; next < end; next++ {
			if !all[next].Blank() {
				fmt.Fprintf(&out, "free: %s\n", squeeze(all[next].Text))
			}
		}
	}
	for _, block := range Read(all) {
		listFree(block.First)
		next = block.Last + 1
		fmt.Fprintln(&out, strings.TrimSpace(fmt.Sprintf("%s, lines %d-%d %s", block.Reader, block.First+1, next, block.Caption)))
		for _, o := range block.Observations {
			fmt.Fprintf(&out, "  %s\n", describeObservation(o))
		}
		for _, note := range block.Notes {
			fmt.Fprintf(&out, "  note: %s\n", note.Kind)
		}
	}
	listFree(len(all))
	return out.String()
}

func describeObservation(o found.Observation) string {
	text := fmt.Sprintf("%s [%s, %s]", o.Metric.Name, o.Metric.Unit, o.Metric.Better)
	if o.Metric.Secondary {
		text += " (side)"
	}
	for _, facet := range o.Facets {
		text += fmt.Sprintf(" %s%s%s", facet.Axis, map[found.Role]string{found.Open: "?", found.Variant: "!", found.Workload: "="}[facet.Role], facet.Value)
	}
	return text + ":" + describeFigures(o)
}

func describeFigures(o found.Observation) string {
	var text strings.Builder
	for _, run := range o.Runs {
		fmt.Fprintf(&text, " %.12g", run.Value)
		if run.Status != bench.Kept || run.Note != "" {
			fmt.Fprintf(&text, " (%s: %s)", run.Status, run.Note)
		}
	}
	if s := o.Summary; s != nil {
		fmt.Fprintf(&text, " mean %.12g", s.Mean)
		if s.SD != nil {
			fmt.Fprintf(&text, " sd %.6g", *s.SD)
		}
		if s.N > 0 {
			fmt.Fprintf(&text, " n %d", s.N)
		}
	}
	if o.Spread == found.Unusable {
		text.WriteString(" no usable spread")
	}
	return text.String()
}

func TestFixtures(t *testing.T) {
	for name, text := range fixtures(t) {
		t.Run(name, func(t *testing.T) {
			got, path := describe(text), filepath.Join(fixtureFolder, "readings", name+".golden")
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
				t.Error(diff)
			}
		})
	}
}

func TestFixturesAsPeoplePasteThem(t *testing.T) {
	pastes := map[string]func(line string) string{
		"quoted":    func(line string) string { return "> > " + line },
		"indented":  func(line string) string { return "    " + line },
		"CRLF":      func(line string) string { return line + "\r" },
		"collapsed": func(line string) string { return strings.Join(strings.Fields(line), " ") },
		"no-break":  func(line string) string { return strings.ReplaceAll(line, "  ", "\u00a0 ") },
	}
	for name, text := range fixtures(t) {
		for paste, change := range pastes {
			if paste == "no-break" && filepath.Ext(name) == ".json" {
				continue
			}
			var changed strings.Builder
			for line := range strings.Lines(text) {
				changed.WriteString(change(strings.TrimSuffix(line, "\n")) + "\n")
			}
			if diff := cmp.Diff(describe(text), describe(changed.String())); diff != "" {
				t.Errorf("%s, %s:\n%s", name, paste, diff)
			}
		}
	}
}

func TestEveryToolHasAFixture(t *testing.T) {
	texts := fixtures(t)
	for i, tool := range known() {
		reads := false
		for _, text := range texts {
			p := view{lines: split(text)}
			for at := 0; at < len(p.lines) && !reads; at++ {
				reads = !cueIndex().toolsCuedBy(p.lines[at].Text).and(only(i)).empty() && tool.read(&p, at) != nil
			}
		}
		if !reads {
			t.Errorf("no fixture is read by %s", tool.name)
		}
		if slices.ContainsFunc(tool.cues, func(cue string) bool { return len(cue) < cueLength || strings.ContainsAny(cue, "123456789\t") }) {
			t.Errorf("one of the cues %q can never match", tool.cues)
		}
	}
}

// checkBlocks holds Read to its promise: blocks in order, apart, and within one depth of quoting.
func checkBlocks(t *testing.T, text string) {
	t.Helper()
	all, next := split(text), 0
	for _, block := range Read(all) {
		if block.First < next || block.Last < block.First || block.Last >= len(all) {
			t.Fatalf("%s takes lines %d-%d after %d in\n%s", block.Reader, block.First, block.Last, next, text)
		}
		next = block.Last + 1
		for _, line := range all[block.First:next] {
			if line.Depth != all[block.First].Depth || line.Aside == diffAside {
				t.Fatalf("%s takes line %d in\n%s", block.Reader, line.Number, text)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range fixtures(f) {
		f.Add(text[:min(len(text), 1500)])
	}
	f.Fuzz(checkBlocks)
}

func TestShuffledLines(t *testing.T) {
	texts := fixtures(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		all := slices.Collect(strings.Lines(texts[name]))
		for range shuffles {
			var text strings.Builder
			at := random.IntN(len(all))
			for range 1 + random.IntN(10) {
				line := all[at%len(all)]
				switch at++; random.IntN(12) {
				case 0:
					at = random.IntN(len(all))
				case 1:
					line = "> " + line
				case 2:
					line = strings.Replace(line, " ", "\n", 1)
				case 3:
					line = line[:random.IntN(len(line))]
				case 4:
					line = line[random.IntN(len(line)):]
				}
				text.WriteString(line)
			}
			checkBlocks(t, text.String())
		}
	}
}

// wrap breaks lines at spaces, as a mailer does.
func wrap(text string, width int) string {
	var wrapped strings.Builder
	for line := range strings.Lines(text) {
		for len(line) > width+1 {
			cut := strings.LastIndexByte(line[:width+1], ' ')
			if cut < 0 || strings.TrimSpace(line[:cut]) == "" {
				break
			}
			wrapped.WriteString(strings.TrimRight(line[:cut], " ") + "\n")
			line = strings.TrimLeft(line[cut:], " ")
		}
		wrapped.WriteString(line)
	}
	return wrapped.String()
}

func TestFixturesAsMailersWrapThem(t *testing.T) {
	// The first two are wrapped already, and a wrap destroys the columns of the last.
	beyondRepair := []string{"go-config.txt", "hyperfine-old.txt", "benchstat.txt"}
	for name, text := range fixtures(t) {
		if filepath.Ext(name) != ".txt" || slices.Contains(beyondRepair, name) {
			continue
		}
		for _, width := range []int{70, 72, 76, 78} {
			if diff := cmp.Diff(brief(text), brief(wrap(text, width))); diff != "" {
				t.Errorf("%s at %d columns:\n%s", name, width, diff)
			}
		}
	}
}
