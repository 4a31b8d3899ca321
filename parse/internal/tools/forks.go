package tools

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// iterationsOf joins the iterations of all processes, each marked with its own.
func iterationsOf(processes [][]bench.Run) []bench.Run {
	var all []bench.Run
	process := 0
	for _, runs := range processes {
		process += min(len(runs), 1)
		for _, run := range runs {
			run.Process = process
			all = append(all, run)
		}
	}
	return all
}

// processesOr gives the iterations behind a mean or, where an export omits them, that summary.
func (f figure) processesOr(processes [][]bench.Run, facets []found.Facet) found.Observation {
	if runs := iterationsOf(processes); len(runs) > 0 {
		return found.Observation{Facets: facets, Metric: f.metric, Runs: runs}
	}
	return f.summary(facets, 0, standardDeviation)
}

func meanOf(runs []bench.Run) float64 {
	mean := 0.0
	for _, run := range runs {
		mean += run.Value / float64(len(runs))
	}
	return mean
}

var (
	jmhLogSetting   = whole(`# (JMH version|VM version|VM options|Threads|Warmup|Measurement): (.+)`)
	jmhLogIteration = whole(`Iteration \d+: {value}(?: {±}\(99\.9%\) {n})? \S+`)
)

// jmhTrial is the iterations of one benchmark in JMH's log, fork by fork.
type jmhTrial struct {
	forks [][]bench.Run
}

// readJMHLog reads the log that stands between a table and the one before it.
func readJMHLog(p *view, table int) (byMethod map[string][]*jmhTrial, settings []found.Setting) {
	first := table
	for first > 0 && p.lines[first-1].Depth == p.depth && !jmhRow.matches(squeeze(p.lines[first-1].Text)) {
		first--
	}
	byMethod = map[string][]*jmhTrial{}
	trial, measuring := &jmhTrial{}, false
	for _, line := range p.lines[first:table] {
		text := squeeze(line.Text)
		if name, ok := strings.CutPrefix(text, "# Benchmark: "); ok {
			trial, measuring = &jmhTrial{}, false
			byMethod[jmhMethod(name)] = append(byMethod[jmhMethod(name)], trial)
		} else if strings.HasPrefix(text, "# Fork: ") {
			trial.forks, measuring = append(trial.forks, nil), true
		} else if strings.HasPrefix(text, "# Warmup Fork: ") {
			measuring = false
		} else if iteration := jmhLogIteration.groups(text); iteration != nil && measuring {
			number, _ := cells.ParseNumber(iteration[1], cells.Style{DecimalComma: true})
			fork := &trial.forks[len(trial.forks)-1]
			*fork = append(*fork, bench.Run{Value: number.Value, Line: line.Number})
		} else if s := jmhLogSetting.groups(text); s != nil && !slices.Contains(settings, found.Setting{Name: s[1], Value: s[2]}) {
			settings = append(settings, stated(s[1], s[2])...)
		}
	}
	return byMethod, settings
}

func jmhMethod(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// withForks puts the forks in place of a row's summary, if the log has several whose iterations give its count and its score.
func withForks(o found.Observation, byMethod map[string][]*jmhTrial) found.Observation {
	method := jmhMethod(NameOf(&o))
	for i, trial := range byMethod[method] {
		all := slices.Concat(trial.forks...)
		if len(trial.forks) > 1 && len(all) > 0 && len(all) == o.Summary.N && math.Abs(meanOf(all)-o.Summary.Mean) <= 1.001*o.Step {
			byMethod[method] = slices.Delete(byMethod[method], i, i+1)
			o.Runs, o.Summary, o.Spread = iterationsOf(trial.forks), nil, found.Stated
			break
		}
	}
	return o
}

// OneProcessNote goes with a tool whose count and spread are of samples within one process.
var OneProcessNote = bench.Note{
	Kind:   notekind.OneProcess,
	Text:   "Each count and spread is of samples within one process. Two processes can differ by more than those suggest.",
	Remedy: "Append the output of several invocations to each side's file, and compare the files.",
}
