package formats_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/render"
	"github.com/benchsig/benchsig/verdict"
)

const markedCSV = `experiment,variant,value,unit,confidence,sampled
a,old,50,ms,doubtful,
a,new,40,ms,,
b,old,50,ms,,true
b,new,40,ms,,
`

func mustJudge(t *testing.T, text string) *verdict.Report {
	t.Helper()
	report, err := judge([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func stored(t *testing.T, report *verdict.Report, format render.Format) string {
	t.Helper()
	var out bytes.Buffer
	if err := render.Write(&out, report, format, render.Options{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// marks gives a line to each experiment, with its reasons for doubt.
func marks(report *verdict.Report) []string {
	var lines []string
	for _, e := range report.Experiments {
		line := e.Confidence.String()
		if e.Sampled {
			line += ", sampled"
		}
		for _, note := range e.Notes {
			if note.Kind == notekind.Doubtful {
				line += ": " + note.String()
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestMarksSurviveARoundTrip(t *testing.T) {
	const generic = `doubtful: The figures may have been misread from the original text. Check them against it, and then change "doubtful" to "sure" in the stored file.`
	report := mustJudge(t, markedCSV)
	report.Experiments[0].Notes = nil
	withoutNote := stored(t, report, render.JSON)
	report.Experiments[0].Notes = []bench.Note{{Kind: notekind.Doubtful, Text: "Rows?", Remedy: "Pass --reading 2."}}
	withNote := stored(t, report, render.JSON)
	for name, c := range map[string]struct{ text, want string }{
		"CSV":                 {stored(t, report, render.CSV), generic},
		"JSON":                {withNote, "doubtful: Rows? Pass --reading 2."},
		"JSON without a note": {withoutNote, generic},
		"confirmed JSON":      {strings.Replace(withNote, `"doubtful"`, `"sure"`, 1), "sure"},
	} {
		if diff := cmp.Diff([]string{c.want, "sure, sampled"}, marks(mustJudge(t, c.text))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestUnknownMarksAreErrors(t *testing.T) {
	for want, text := range map[string]string{
		`confidence is "95%"; use one of sure, doubtful`: markedCSV + "more,old,1,ms,95%,false\nmore,new,2,ms,95%,false\n",
		`sampled is "often"; use true or false`:          strings.Replace(markedCSV, "true", "often", 1),
		`confidence is "so-so"`:                          strings.Replace(stored(t, mustJudge(t, markedCSV), render.JSON), `"sure"`, `"so-so"`, 1),
	} {
		if _, err := judge([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

func TestColumnsOfThoseNamesInAUsersFileStayForeign(t *testing.T) {
	const own = "experiment,variant,value,confidence,sampled\nscan,old,12,95%,daily\nscan,new,11,95%,daily\n"
	if diff := cmp.Diff([]string{"sure"}, marks(mustJudge(t, own))); diff != "" {
		t.Error(diff)
	}
}
