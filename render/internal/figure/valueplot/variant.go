package valueplot

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/runcount"
	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/stats"
	"github.com/benchsig/benchsig/verdict"
)

const (
	// A series gets a dot for each run up to mostDots, and a family shares dotBudget among its series.
	mostDots, fewestDots, dotBudget = 1000, 100, 20000
	// manyRuns is the least that a density curve can be drawn from without inventing its shape.
	manyRuns = 15
	// A run this many interquartile ranges beyond the quartiles would flatten the axis.
	farOut = 12
)

// variant is a series made ready to draw.
type variant struct {
	verdict.Series
	look style.Look
	// featured is set on the sides of the comparison in the headline.
	featured bool
	// kept holds the values of the kept runs, in order.
	kept []float64
	// shown indexes the runs with a value that get a dot.
	shown []int
	// extent is the range of values that the axis must hold.
	extent axis.Range
	// center is the mean, or the median where ranks decide.
	center         *float64
	marked, failed int
}

func variantsOf(e *verdict.Experiment, o Options) []variant {
	dots := min(max(dotBudget/max(o.Siblings*len(e.Series), 1), fewestDots), mostDots)
	variants := make([]variant, len(e.Series))
	for i, series := range e.Series {
		v := variant{Series: series, look: o.Looks.Of(series), center: series.Mean}
		v.marked, v.failed = runcount.Of(series.Runs, bench.Marked), runcount.Of(series.Runs, bench.Failed)
		v.kept = make([]float64, 0, len(series.Runs))
		for j := range series.Runs {
			if series.Runs[j].Status == bench.Kept {
				v.kept = append(v.kept, series.Runs[j].Value)
			}
		}
		if o.Settings.Test == verdict.MannWhitney && len(v.kept) > 0 {
			v.center = new(stats.Order(v.kept).Median())
		}
		v.shown = chooseRuns(series.Runs, dots)
		v.findExtent()
		variants[i] = v
	}
	recolour(variants, e, o.Featured)
	return variants
}

// recolour draws the headline's candidate in a solid line. Where the variants
// outnumber the palette, their colours say how they fared instead.
func recolour(variants []variant, e *verdict.Experiment, featured string) {
	tones := map[string]drawing.Color{}
	for _, c := range e.Comparisons {
		if c.Outcome == verdict.Significant {
			tones[c.Candidate] = style.Tone(c.Outcome, c.Effect)
		}
	}
	for i, v := range variants {
		variants[i].featured = v.IsBaseline || v.Label == featured
		if v.Label == featured {
			variants[i].look.Dash = nil
		}
		if len(variants) > mostOverlaid && !v.IsBaseline {
			variants[i].look.Color = cmp.Or(tones[v.Label], style.Steel)
		}
	}
}

// chooseRuns returns every run that did not fail or, of too many, the two
// extremes and one at random from each stretch. A fixed stride could keep in
// step with a pattern in the runs.
func chooseRuns(runs []bench.Run, limit int) []int {
	usable := make([]int, 0, len(runs))
	for i := range runs {
		if runs[i].Status != bench.Failed {
			usable = append(usable, i)
		}
	}
	if len(usable) <= limit {
		return usable
	}
	least, greatest := usable[0], usable[0]
	for _, i := range usable {
		if runs[i].Value < runs[least].Value {
			least = i
		} else if runs[i].Value > runs[greatest].Value {
			greatest = i
		}
	}
	chosen := []int{least, greatest}
	random := rand.New(rand.NewPCG(1, 1))
	stretches := limit - len(chosen)
	for s := range stretches {
		stretch := usable[s*len(usable)/stretches : (s+1)*len(usable)/stretches]
		chosen = append(chosen, stretch[random.IntN(len(stretch))])
	}
	slices.Sort(chosen)
	return slices.Compact(chosen)
}

// findExtent takes in the center and the runs, bar the few that lie far out.
func (v *variant) findExtent() {
	if v.center != nil {
		v.extent.Add(*v.center)
		if len(v.Runs) == 0 && v.SD != nil {
			v.extent.Add(*v.center-*v.SD, *v.center+*v.SD)
		}
	}
	if len(v.Runs) == 0 && v.MeanInterval != nil {
		v.extent.Add(v.MeanInterval.Low, v.MeanInterval.High)
	}
	values := make([]float64, len(v.shown))
	for i, run := range v.shown {
		values[i] = v.Runs[run].Value
	}
	slices.Sort(values)
	// The extremes of a huge series lie far beyond anything that its curve shows.
	if v.thinned() {
		values = values[1 : len(values)-1]
	}
	low, high := math.Inf(-1), math.Inf(1)
	if n := len(values); n >= 8 && values[n/4] < values[n-1-n/4] {
		reach := farOut * (values[n-1-n/4] - values[n/4])
		low, high = min(values[n/4]-reach, values[n/8]), max(values[n-1-n/4]+reach, values[n-1-n/8])
	}
	for _, value := range values {
		if low <= value && value <= high {
			v.extent.Add(value)
		}
	}
}

// single reports whether the variant is one figure, with nothing to show its spread.
func (v variant) single() bool { return v.center != nil && v.SD == nil && len(v.shown) <= 1 }

func (v variant) thinned() bool { return len(v.shown) < len(v.Runs)-v.failed }

// hint describes a run on hover, with its value in full.
func (v variant) hint(i int, unit string) string {
	run := v.Runs[i]
	value, status := "no figure", ""
	if !math.IsNaN(run.Value) {
		value = words.Joined(" ", phrase.Exact(run.Value), unit)
	}
	if run.Status != bench.Kept {
		status = words.Joined(": ", run.Status.String()+", left out", phrase.Brief(run.Note))
	}
	return words.Joined("\n", fmt.Sprintf("%s, run %d: %s", phrase.Brief(v.Label), i+1, value), status, phrase.Origin(v.Source, run.Line))
}
