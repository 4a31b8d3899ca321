package figure

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/verdict"
)

func pageTexts(report *verdict.Report) []string {
	var texts []string
	for _, page := range outlineOf(report).paged().Pages {
		texts = append(texts, "\n"+textOf(drawing.Document{Pages: []drawing.Page{page}}))
	}
	return texts
}

func TestNoPageHoldsOnlyNotes(t *testing.T) {
	for rows := 2; rows < 45; rows++ {
		for name, study := range map[string]func(maker) []bench.Experiment{
			"variants": func(m maker) []bench.Experiment {
				return one(timed("t", several(rows, func(i int) bench.Series { return summaryOf(fmt.Sprint("v", i), 100+3*m.Float64(), 1, 5) })...))
			},
			"workloads": func(m maker) []bench.Experiment {
				return table("t", several(rows, func(i int) bench.Experiment {
					return timed(fmt.Sprint("q", i), figureOf("old", 100), figureOf("new", 90+m.Float64()))
				})...)
			},
		} {
			f := outlineOf(judge(t, 1, study)).flowed()
			for page := range f.pages {
				if !slices.ContainsFunc(f.placed, func(p placement) bool { return p.page == page && !p.prose }) {
					t.Errorf("%d %s: page %d has only notes", rows, name, page+1)
				}
			}
		}
	}
	if pages := len(pageTexts(specimen(t, "mean-and-sd"))); pages != 1 {
		t.Errorf("11 variants take %d pages", pages)
	}
}

func TestContentsAndPagesLeadToEachTable(t *testing.T) {
	for _, tables := range []int{2, 12, 40} {
		report := judge(t, 1, func(m maker) []bench.Experiment {
			var all []bench.Experiment
			for i := range tables {
				side := timed(fmt.Sprintf("side%d.", i), figureOf("old", 5), figureOf("new", 6))
				side.Metric, side.Secondary = "system time", true
				all = append(all, table(fmt.Sprintf("table%d.", i), append(several(5, func(j int) bench.Experiment {
					return timed(fmt.Sprintf("load%d.%d.", i, j), figureOf("old", 100), figureOf("new", 90+m.Float64()))
				}), side)...)...)
			}
			return all
		})
		texts, pages := pageTexts(report), Pages(report)
		lastMain, firstSide := 0, len(texts)
		for i, e := range report.Experiments {
			if pages[i] < 2 && tables > 2 || !strings.Contains(texts[pages[i]-1], e.Workload) {
				t.Fatalf("%d tables: %s is not on page %d", tables, e.Workload, pages[i])
			}
			if e.Secondary {
				firstSide = min(firstSide, pages[i])
			} else {
				lastMain = max(lastMain, pages[i])
			}
			contains(t, texts[0], e.Group)
		}
		contains(t, texts[0], "Side metrics", fmt.Sprintf("\np. %d\n", firstSide))
		if firstSide < lastMain {
			t.Errorf("%d tables: side metrics start on page %d, and main ones end on %d", tables, firstSide, lastMain)
		}
	}
}

func TestBetterIsOnOneSideOfASharedAxis(t *testing.T) {
	row := func(better bench.Direction, change float64) changeRow {
		return changeRow{label: "a", better: better, estimate: &change, interval: &verdict.Interval{Low: change - 0.01, High: change + 0.02}}
	}
	for lower, want := range map[float64]float64{-0.25: 0.25, 0.5: -0.5, -0.875: 7} {
		plot := changePlot{rows: []changeRow{row(bench.Higher, 0.1), row(bench.Lower, lower)}}
		plot.orient()
		if got := plot.rows[1]; plot.better != bench.Higher || *plot.rows[0].estimate != 0.1 || *got.estimate != want || got.interval.Low > want || got.interval.High < want {
			t.Errorf("a change of %g in a time is drawn at %g within %v", lower, *got.estimate, *got.interval)
		}
	}
	if plots := (changePlot{rows: []changeRow{row(bench.Lower, 0.1), row(bench.Unknown, 0.1)}}).parts(); len(plots) != 2 {
		t.Errorf("an unknown direction shares its axis, in %d plots", len(plots))
	}
}
