package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

func timing(group, workload string, before, after float64) bench.Experiment {
	return bench.Experiment{
		Title: strings.TrimSpace(group + " " + workload), Group: group, Workload: workload, Metric: "time", Unit: "ms", Quantity: bench.Time, Better: bench.Lower,
		Series: []bench.Series{{Label: "old", Summary: &bench.Summary{Mean: before}}, {Label: "new", Summary: &bench.Summary{Mean: after}}},
	}
}

func judged(t *testing.T, experiments ...bench.Experiment) *verdict.Report {
	t.Helper()
	report, err := verdict.Judge(&bench.Study{Experiments: experiments}, verdict.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestHashesAreShortUnlessAlike(t *testing.T) {
	const hash, number = "0123456789abcdef0123456789abcdef01234567", "12345678901234567890"
	for after, want := range map[string]string{
		"v6.1-g fedcba9876543210fedcba98": "v6.1-g fedcba987654 against 0123456789ab",
		number:                            number + " against 0123456789ab",
		"0123456789abffff":                "0123456789abffff against " + hash,
	} {
		e := timing("t", "", 10, 12)
		e.Series[0].Label, e.Series[1].Label = hash, after
		report := judged(t, e)
		c := Of(report).Experiments[0].Comparisons[0]
		same(t, c.Candidate+" against "+c.Baseline, want)
		same(t, report.Experiments[0].Baseline, hash)
	}
}

func TestWhatRowsShareIsSaidOnce(t *testing.T) {
	f := Of(judged(t, timing("t", "scale 100, read, ssd", 10, 12), timing("t", "scale 100, write, ssd", 10, 9))).Main[0]
	same(t, append(f.Setup, f.Experiments[0].Workload, f.Experiments[1].Workload), []string{"All rows: scale 100, ssd", "read", "write"})

	heading, rows := Rows([]string{"8GB, clients 1", "8GB, clients 16", "2GB (a, b), clients 1", "2GB (a, b), clients 16"})
	same(t, heading, "clients")
	same(t, rows, []Row{{"8GB", "1"}, {"", "16"}, {"2GB (a, b)", "1"}, {"", "16"}})
	heading, rows = Rows([]string{"a, x", "b, y", "z"})
	same(t, heading, "")
	same(t, rows, []Row{{"", "a, x"}, {"", "b, y"}, {"", "z"}})
}

func TestTitle(t *testing.T) {
	report := judged(t, timing("sort", "", 10, 12))
	report.Mail = &bench.Mail{Subject: "Re: RE: [PATCH] Sort faster"}
	same(t, Of(report).Title, "[PATCH] Sort faster")
	report.Title = "sort"
	same(t, Of(report).Title, "")
}

func TestRepeatedNotesAreSaidOnce(t *testing.T) {
	var experiments []bench.Experiment
	for i := range 20 {
		e := timing(fmt.Sprint("table ", i), "", 100, 80+float64(i))
		if i > 0 {
			e.Notes = []bench.Note{{Kind: "reading-odd", Text: "A figure is odd.", Remedy: "Pass --lines."}}
		}
		experiments = append(experiments, e)
	}
	report := judged(t, experiments...)
	shown := Of(report)
	var said []string
	for _, f := range shown.Main {
		for _, note := range f.AllNotes() {
			said = append(said, f.Group+" "+note.Kind)
		}
	}
	same(t, said, []string{"table 0 noise-limit"})
	same(t, shown.Notes[0].String(), "In 19 of the 20 tables: A figure is odd.")
	same(t, Hints(report)[0], "table 1: A figure is odd. Pass --lines.")
	same(t, len(Hints(report)), 2)
}

func TestOrderOfTables(t *testing.T) {
	side, doubtful, cycles := timing("a", "", 5, 6), timing("b", "", 1, 2), timing("c", "", 7, 8)
	side.Metric, side.Secondary, doubtful.Confidence, cycles.Metric = "system time", true, bench.Doubtful, "cycles"
	shown := Of(judged(t, timing("a", "", 10, 12), side, doubtful, timing("c", "", 10, 9), cycles))
	var order []string
	for _, f := range shown.Main {
		order = append(order, fmt.Sprint(f.Group, f.Members))
	}
	same(t, append(order, shown.Side[0].Title), []string{"a[0]", "c[3 4]", "b[2]", "Side metrics of a"})
}

func TestTheLargestSideChangesAreShown(t *testing.T) {
	experiments := []bench.Experiment{timing("a", "", 10, 12)}
	for i := range 21 {
		e := timing("a", "", 100, 100+float64(i))
		e.Metric, e.Secondary = fmt.Sprint("m", i), true
		experiments = append(experiments, e)
	}
	side := Of(judged(t, experiments...)).Side[0]
	same(t, side.Hidden, "Not shown: 1 identical and 8 smaller or less certain.")
	if slices.ContainsFunc(side.Rows, func(row SideRow) bool { return *row.Comparison.Change < 0.085 || !strings.HasPrefix(row.Label, "m") }) {
		t.Errorf("the rows are %+v", side.Rows)
	}
}
