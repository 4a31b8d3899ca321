package changeplot

import (
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/verdict"
)

func TestChangeIsMarkedWhereItsVerdictSays(t *testing.T) {
	// Spikes raise the mean, while the ranks fall.
	c := verdict.Comparison{
		Change: new(0.12), Outcome: verdict.Significant, Effect: verdict.Improvement,
		Shift: &verdict.Shift{Change: -0.03, Interval: &verdict.Interval{Low: -0.035, High: -0.025}},
	}
	row := RowsOf(&verdict.Experiment{Better: bench.Lower, Comparisons: []verdict.Comparison{c}}, verdict.Defaults(), content.Verdicts{})[0]
	if *row.estimate != c.Shift.Change || row.Span != c.Shift.Interval {
		t.Fatalf("the mean moved by %g and the ranks by %g, and the mark is at %g", *c.Change, c.Shift.Change, *row.estimate)
	}
	scale := Plot{Settings: verdict.Defaults(), Rows: []Row{row}}.scale(100, 400)
	var page canvas.Canvas
	row.draw(&page, scale, 0)
	mark, ok := page.Shapes[len(page.Shapes)-1].(drawing.Dot)
	if !ok || mark.Center.X >= scale.Place(0) || mark.Fill != style.Better {
		t.Errorf("an improvement in time is drawn as %+v, with no change at %g", mark, scale.Place(0))
	}
}

func TestBetterIsOnOneSideOfASharedAxis(t *testing.T) {
	row := func(better bench.Direction, change float64) Row {
		return Row{Label: "a", better: better, estimate: &change, Span: &verdict.Interval{Low: change - 0.01, High: change + 0.02}}
	}
	for lower, want := range map[float64]float64{-0.25: 0.25, 0.5: -0.5, -0.875: 7} {
		plot := Plot{Rows: []Row{row(bench.Higher, 0.1), row(bench.Lower, lower)}}
		plot.orient()
		if got := plot.Rows[1]; plot.better != bench.Higher || *plot.Rows[0].estimate != 0.1 || *got.estimate != want || got.Span.Low > want || got.Span.High < want {
			t.Errorf("a change of %g in a time is drawn at %g within %v", lower, *got.estimate, *got.Span)
		}
	}
	if plots := (Plot{Rows: []Row{row(bench.Lower, 0.1), row(bench.Unknown, 0.1)}}).Parts(); len(plots) != 2 {
		t.Errorf("an unknown direction shares its axis, in %d plots", len(plots))
	}
}

func TestMeansOfOppositeDirectionsAreToldApart(t *testing.T) {
	lower, higher := verdict.Overall{Better: bench.Lower}, verdict.Overall{Better: bench.Higher}
	for want, means := range map[string][]verdict.Overall{
		"geometric mean": {lower},
		"all where lower is better; all where higher is better": {lower, higher},
		"all where higher is better; all with no direction":     {higher, {}},
	} {
		var plot Plot
		plot.Add(Pairing{means: means}, false)
		var labels []string
		for _, row := range plot.Rows {
			labels = append(labels, row.Label)
		}
		if got := strings.Join(labels, "; "); got != want {
			t.Errorf("the means are labelled %q, want %q", got, want)
		}
	}
}
