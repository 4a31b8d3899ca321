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
	for _, page := range layoutOf(report).Paged().Pages {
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
			for page, drawn := range layoutOf(judge(t, 1, study)).Paged().Pages {
				// Notes are dots and text, and the one path of the footer.
				paths := slices.DeleteFunc(drawn.Shapes, func(s drawing.Shape) bool { _, isPath := s.(drawing.Path); return !isPath })
				if len(paths) < 2 {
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
