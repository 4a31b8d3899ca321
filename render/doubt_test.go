package render_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/render"
)

var rowsOrColumns = bench.Note{
	Kind: notekind.Doubtful, Text: "The rows may be the variants, and not the columns.",
	Remedy: "Pass --lines 12-20 --reading 1 to confirm this reading, or --lines 12-20 --reading 2 to take the other.",
}

func doubted(experiments ...bench.Experiment) []bench.Experiment {
	experiments = slices.Clone(experiments)
	for i := range experiments {
		experiments[i].Confidence, experiments[i].Notes = bench.Doubtful, []bench.Note{rowsOrColumns}
	}
	return experiments
}

func sampled(x bench.Experiment) bench.Experiment {
	x.Sampled = true
	return x
}

// svgWords returns the text that an SVG shows.
func svgWords(svg string) string {
	var lines []string
	for _, found := range regexp.MustCompile(`<text[^>]*>([^<]*)`).FindAllStringSubmatch(svg, -1) {
		lines = append(lines, found[1])
	}
	return strings.Join(lines, " ")
}

func TestDoubtfulReadingsAreMarkedAndNeverSignificant(t *testing.T) {
	// The colours of changes, on a terminal and in a figure.
	verdictColor := regexp.MustCompile(`\x1b\[3[12]m|#bd320a|#007470|#553c9a`)
	for name, each := range samples {
		each.experiments = doubted(each.experiments...)
		report := each.judge(t)
		svg := write(t, report, render.SVG, render.Options{})
		_, mail, _ := strings.Cut(write(t, report, render.EML, render.Options{}), "Content-Transfer-Encoding: ")
		_, mail, _ = strings.Cut(mail, "\r\n\r\n")
		for format, out := range map[render.Format]string{
			render.Text:     write(t, report, render.Text, render.Options{}),
			render.Markdown: write(t, report, render.Markdown, render.Options{}),
			render.SVG:      svgWords(svg),
			render.EML:      mail,
		} {
			out = strings.Join(strings.Fields(out), " ")
			if !strings.HasPrefix(strings.TrimLeft(out, "#->* "), "Doubtful reading") || strings.Contains(out, "ignificant") ||
				strings.Count(out, rowsOrColumns.Text) != 1 || strings.Contains(out, "--reading") {
				t.Errorf("%s as %s:\n%.2000s", name, format, out)
			}
		}
		// Failed runs are red whatever the reading.
		colored := write(t, report, render.Text, render.Options{Color: true}) + svg
		if verdictColor.MatchString(colored) && !strings.Contains(colored, "failed") || strings.Contains(svg, "ignificant") {
			t.Errorf("%s has the colour or hint of a significant change", name)
		}
		if !strings.Contains(write(t, report, render.JSON, render.Options{}), rowsOrColumns.Remedy) {
			t.Errorf("%s as JSON lacks the remedy", name)
		}
	}
}

func TestTheAnswerComesFromSureReadings(t *testing.T) {
	got := svgWords(write(t, samples["doubtful-and-sure"].judge(t), render.SVG, render.Options{}))
	const want = "Doubtful reading in 4 of 6 experiments Summary of 3 tables · best result patched in read-only: ~1.6% faster, significant " +
		"Of 2 comparisons against master: 1 significantly faster, 1 fragile. Not counted: 4 doubtful comparisons."
	if !strings.HasPrefix(got, want) {
		t.Errorf("the figure opens with %.300q, want %q", got, want)
	}
}

func TestABriefOnlyCountsDoubtfulTablesBesideSureOnes(t *testing.T) {
	got := write(t, samples["doubtful-and-sure"].judge(t), render.Text, render.Options{Brief: true})
	got = strings.Join(strings.Fields(got), " ")
	if strings.Contains(got, "Doubtful reading") || !strings.Contains(got, "Not counted: 4 doubtful comparisons.") || !strings.Contains(got, "Not shown: 1 more table.") {
		t.Errorf("got %s", got)
	}
}
