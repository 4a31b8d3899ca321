package parse

import (
	"cmp"
	"fmt"
	"math"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/dictate"
	"github.com/benchsig/benchsig/parse/internal/formats"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/open"
	"github.com/benchsig/benchsig/parse/internal/tools"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// ReadRun finds the figures of a known tool in what one run of a program printed on its two
// streams. Of the options, it takes Patterns, which stand in for the tools, Unit and Better.
//
// Each experiment is one benchmark and metric, and its Group names the tool. It has one series
// of one run: figures that the program repeats are not independent, so they give their mean.
// Where there is no figure, the error wraps ErrNothingToCompare.
func ReadRun(options Options, stdout, stderr string) (*bench.Study, error) {
	dictation, err := Options{Patterns: options.Patterns}.dictation()
	if err != nil {
		return nil, err
	}
	blocks, miss := printedBlocks(dictation, stdout, stderr)
	r := reading{study: &bench.Study{Experiments: experimentsOfRun(blocks)}}
	if len(r.study.Experiments) == 0 {
		return nil, noFigureError{miss}
	}
	for _, block := range blocks {
		r.study.Notes = append(r.study.Notes, block.Notes...)
	}
	r.setMeasure(Options{Unit: options.Unit, Better: options.Better})
	return r.study, nil
}

type noFigureError struct{ miss *dictate.Miss }

func (e noFigureError) Error() string {
	if e.miss == nil {
		return "no figure of a known tool"
	}
	return "no figure: " + e.miss.Reason
}

func (noFigureError) Unwrap() error { return ErrNothingToCompare }

func printedBlocks(dictation dictate.Reader, stdout, stderr string) ([]found.Block, *dictate.Miss) {
	if dictation != nil {
		return dictation.Read(lines.Split(open.Printed(stdout + "\n" + stderr)))
	}
	var blocks []found.Block
	for _, stream := range []string{stdout, stderr} {
		source := open.Printed(stream)
		// JSON that is no tool's is output like any other.
		if result, ok, err := formats.Read(source); ok && err == nil {
			blocks = append(blocks, result.Blocks...)
		} else {
			blocks = append(blocks, tools.Read(lines.Split(source))...)
		}
	}
	return blocks, nil
}

// repeats are the figures that one run printed of one benchmark and metric.
type repeats struct {
	bench.Experiment
	values []float64
	step   float64
	// failure is the first that failed.
	failure *bench.Run
}

func experimentsOfRun(blocks []found.Block) []bench.Experiment {
	var all []*repeats
	byKey := map[[2]string]*repeats{}
	varies := varyingAxes(blocks)
	for _, block := range blocks {
		for i := range block.Observations {
			o := &block.Observations[i]
			e := bench.Experiment{Group: block.Reader, Workload: benchmarkName(&block, o, varies), Metric: metricName(o.Metric)}
			key := [2]string{e.Workload, e.Metric}
			if byKey[key] == nil {
				quantity, better, _ := vocab.Describe(o.Metric.Unit, o.Metric.Name)
				e.Unit, e.Secondary = o.Metric.Unit, o.Metric.Secondary
				e.Quantity, e.Better = cmp.Or(o.Metric.Quantity, quantity), cmp.Or(o.Metric.Better, better)
				byKey[key] = &repeats{Experiment: e}
				all = append(all, byKey[key])
			}
			byKey[key].add(o)
		}
	}
	experiments := make([]bench.Experiment, len(all))
	for i, r := range all {
		experiments[i] = r.Experiment
		experiments[i].Series = []bench.Series{{Runs: []bench.Run{r.mean()}, Step: r.step}}
	}
	return experiments
}

func (r *repeats) add(o *found.Observation) {
	factor, alike := vocab.Conversion(o.Metric.Unit, r.Unit)
	if !alike {
		r.failure = cmp.Or(r.failure, &bench.Run{Note: fmt.Sprintf("printed %s in both %q and %q", r.Metric, r.Unit, o.Metric.Unit)})
	}
	r.step = cmp.Or(r.step, vocab.Scale(o.Step, factor))
	if o.Summary != nil {
		r.values = append(r.values, vocab.Scale(o.Summary.Mean, factor))
	}
	for _, run := range o.Runs {
		if r.values = append(r.values, vocab.Scale(run.Value, factor)); run.Status == bench.Failed {
			r.failure = cmp.Or(r.failure, &run)
		}
	}
}

func (r *repeats) mean() bench.Run {
	sum := 0.0
	for _, value := range r.values {
		sum += value
	}
	mean := vocab.Tidy(sum / float64(len(r.values)))
	if r.failure == nil && !math.IsNaN(mean) && !math.IsInf(mean, 0) {
		return bench.Run{Value: mean}
	}
	failure := cmp.Or(r.failure, &bench.Run{})
	return bench.Run{Value: math.NaN(), Status: bench.Failed, Note: cmp.Or(failure.Note, "printed no usable figure")}
}

// metricName is the same for a figure in ms and one in s, since tools pick the unit to suit the figure.
func metricName(metric found.Metric) string {
	unit, known := vocab.ParseUnit(metric.Unit)
	switch {
	case metric.Name != "":
		return metric.Name
	case known && unit.Base == "s":
		return "time"
	case known && unit.Scale != 1:
		return unit.Base
	default:
		return cmp.Or(metric.Unit, "value")
	}
}
