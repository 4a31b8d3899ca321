// Package valueplot draws the runs of one experiment: on an axis, in their order, in pairs and as a table.
package valueplot

import (
	"strings"

	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Options say how an experiment stands among the others on its pages.
type Options struct {
	Settings verdict.Settings
	Looks    style.Looks
	// Siblings counts the experiments that share a budget of dots.
	Siblings int
	// Featured is the label of the candidate in the headline.
	Featured string
	// Minor is set where the section only adds detail, and so is drawn smaller.
	Minor bool
}

// Plots is a verdict.Experiment made ready to draw.
type Plots struct {
	*verdict.Experiment
	Options
	variants []variant
	decimals int
}

// New picks the runs to show, and the look of each series.
func New(e *verdict.Experiment, o Options) Plots {
	return Plots{e, o, variantsOf(e, o), decimalsOf(e)}
}

// decimalsOf returns the most decimals that any mean needs.
func decimalsOf(e *verdict.Experiment) int {
	decimals := 0
	for _, series := range e.Series {
		_, fraction, _ := strings.Cut(words.Or(series.Mean, words.Number), ".")
		decimals = max(decimals, len(fraction))
	}
	return decimals
}

// number writes a value so that it lines up with the others of the experiment.
func (x Plots) number(v float64) string {
	return words.Fixed(v, min(x.decimals, words.Decimals(v)))
}
