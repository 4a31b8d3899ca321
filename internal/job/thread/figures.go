package thread

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// Figures is what identifies an experiment when it is posted again. Labels are
// no part of it, as a quotation often leaves the headings out.
type Figures struct {
	series [][]float64
	// group is the index of the first experiment in the same table or output.
	group int
	// Quoted is set if every figure stands behind a quote mark.
	Quoted bool
}

// FiguresOf returns an entry for each experiment of a study.
func FiguresOf(study *bench.Study) []Figures {
	quoted := quotedLines(study.Sources)
	groups := map[string]int{}
	all := make([]Figures, len(study.Experiments))
	for i, experiment := range study.Experiments {
		if _, seen := groups[experiment.Group]; !seen || experiment.Group == "" {
			groups[experiment.Group] = i
		}
		all[i] = Figures{group: groups[experiment.Group], Quoted: true}
		for _, series := range experiment.Series {
			runs := series.Runs
			if series.Summary != nil {
				runs = []bench.Run{{Value: series.Summary.Mean, Line: series.Summary.Line}}
			}
			values := make([]float64, 0, len(runs))
			for _, run := range runs {
				if !math.IsNaN(run.Value) {
					values = append(values, run.Value)
				}
				all[i].Quoted = all[i].Quoted && quoted[place{series.Source, run.Line}]
			}
			all[i].series = append(all[i].series, values)
		}
	}
	return all
}

type place struct {
	source string
	line   int
}

func quotedLines(sources []bench.Source) map[place]bool {
	quoted := map[place]bool{}
	for _, source := range sources {
		number := source.FirstLine
		for line := range strings.Lines(source.Text) {
			if strings.HasPrefix(strings.TrimLeft(line, " \t"), ">") {
				quoted[place{source.Name, number}] = true
			}
			number++
		}
	}
	return quoted
}

// within reports whether each series is, or was trimmed from, a series of its own in whole.
func (f Figures) within(whole Figures) bool {
	if len(f.series) > len(whole.series) {
		return false
	}
	taken := make([]bool, len(whole.series))
	at := 0
	for _, part := range f.series {
		// Series mostly keep their order, so the search goes on from the last match.
		tried := 0
		for ; tried < len(taken) && (taken[at] || !isSubsequence(part, whole.series[at])); tried++ {
			at = (at + 1) % len(taken)
		}
		if tried == len(taken) {
			return false
		}
		taken[at] = true
	}
	return true
}

func sortedValues(all []Figures) []float64 {
	var values []float64
	for _, figures := range all {
		for _, series := range figures.series {
			values = append(values, series...)
		}
	}
	slices.Sort(values)
	return values
}

func isSubsequence(part, whole []float64) bool {
	for _, value := range whole {
		if len(part) > 0 && part[0] == value {
			part = part[1:]
		}
	}
	return len(part) == 0
}

// evidence counts the significant digits of distinct figures: the more of them
// two posts share, the less that can be chance.
type evidence struct {
	seen   []float64
	digits int
}

// conclusive is as many digits as two figures such as 4691.5 and 4744.2 have.
const conclusive = 10

func (e *evidence) add(f Figures) {
	for _, series := range f.series {
		for _, value := range series {
			if e.digits >= conclusive {
				return
			}
			if value != 0 && !slices.Contains(e.seen, value) {
				// Seven digits at most, as converting a unit leaves noise in the last ones.
				mantissa, _, _ := strings.Cut(strconv.FormatFloat(math.Abs(value), 'e', 6, 64), "e")
				e.seen, e.digits = append(e.seen, value), e.digits+len(strings.TrimRight(mantissa, "0"))-len(".")
			}
		}
	}
}
