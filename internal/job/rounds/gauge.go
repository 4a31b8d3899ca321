package rounds

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/job/shell"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse"
)

var errNoFigure = errors.New("it printed no figure")

var wallUnits = map[string]time.Duration{
	"ns": time.Nanosecond, "us": time.Microsecond, "µs": time.Microsecond, "ms": time.Millisecond, "s": time.Second, "min": time.Minute,
}

// gauge takes the figures of runs.
type gauge struct {
	// measure is empty until the first run settles it. Guessed means that no flag did.
	measure runlog.Measure
	guessed bool
	options parse.Options
	// tool printed the latest figures. Wall time has the one unit throughout a log.
	tool, wallUnit string
}

func newGauge(request Request, history runlog.History) (gauge, error) {
	g := gauge{measure: history.Measure, options: request.Figures, wallUnit: request.Figures.Unit}
	switch {
	case request.Wall && history.Measure == runlog.Tool:
		return g, errors.New("the log holds a tool's figures, and not wall time; leave out --wall, or give --log another name")
	case request.Wall:
		g.measure = runlog.Wall
	case len(request.Figures.Patterns) > 0:
		g.measure = runlog.Pattern
	default:
		g.guessed = true
	}
	if g.measure != runlog.Wall {
		return g, nil
	}
	for _, series := range history.Series {
		g.wallUnit = series[0].Unit
	}
	return g, g.checkWallUnit()
}

func (g *gauge) checkWallUnit() error {
	if g.wallUnit != "" && wallUnits[g.wallUnit] == 0 {
		return fmt.Errorf("wall time cannot be given in %q; give --unit as ns, us, ms, s or min, or point to a figure with --pattern", g.wallUnit)
	}
	return nil
}

// read gives the figures of a run, or the reason why it failed.
func (g *gauge) read(result shell.Result) ([]runlog.Figure, error) {
	if result.Failure != nil {
		return nil, result.Failure
	}
	if g.measure == runlog.Wall {
		return g.wallTime(result.Elapsed)
	}
	study, err := parse.ReadRun(g.options, result.Output, result.Errors)
	switch {
	case err != nil && g.measure == "":
		g.measure = runlog.Wall
		return g.wallTime(result.Elapsed)
	case err != nil:
		return nil, errors.New("it printed " + err.Error())
	}
	g.measure, g.tool = cmp.Or(g.measure, runlog.Tool), study.Experiments[0].Group
	figures := make([]runlog.Figure, len(study.Experiments))
	for i, e := range study.Experiments {
		run := e.Series[0].Runs[0]
		figures[i] = runlog.Figure{Value: run.Value, Step: e.Series[0].Step, Note: run.Note, Series: runlog.Series{
			Benchmark: runlog.OneLine(e.Workload), Metric: runlog.OneLine(e.Metric),
			Unit: e.Unit, Quantity: e.Quantity.String(), Better: directionName(e.Better), Secondary: e.Secondary,
		}}
	}
	counted := slices.IndexFunc(figures, func(f runlog.Figure) bool { return !f.Failed() })
	if counted < 0 {
		return nil, errors.New(figures[0].Note)
	}
	if at := slices.IndexFunc(study.Notes, tellsOfErrors); at >= 0 {
		figures[counted].Note = study.Notes[at].Text
	}
	return figures, nil
}

func tellsOfErrors(note bench.Note) bool {
	return slices.Contains([]string{notekind.ToolErrors, notekind.FailedBenchmark, notekind.UnreadableFigure}, note.Kind)
}

func (g *gauge) wallTime(elapsed time.Duration) ([]runlog.Figure, error) {
	if g.wallUnit == "" {
		if g.wallUnit = "s"; elapsed < time.Second {
			g.wallUnit = "ms"
		}
	}
	if err := g.checkWallUnit(); err != nil {
		return nil, err
	}
	return []runlog.Figure{{
		Series: runlog.Series{Metric: "wall time", Unit: g.wallUnit, Quantity: bench.Time.String(), Better: cmp.Or(g.options.Better, bench.Lower).String()},
		Value:  float64(elapsed) / float64(wallUnits[g.wallUnit]),
	}}, nil
}

// describe says what is measured, given the figures of a run.
func (g *gauge) describe(figures []runlog.Figure) string {
	var metrics []string
	benchmarks := map[string]bool{}
	for _, f := range figures {
		if benchmarks[f.Benchmark] = true; !f.Secondary && !slices.Contains(metrics, f.Metric) {
			metrics = append(metrics, f.Metric)
		}
	}
	text := "measuring " + clip(strings.Join(metrics, ", "), 60)
	if len(benchmarks) > 1 {
		text += fmt.Sprintf(" of %d benchmarks", len(benchmarks))
	}
	switch {
	case g.measure == runlog.Pattern:
		return text + ", as --pattern finds it"
	case g.measure == runlog.Tool:
		return text + fmt.Sprintf(", as %s prints it; --wall would time the command instead", g.tool)
	case g.guessed:
		return text + ", as no known tool's figure was printed; --pattern can point to one"
	default:
		return text
	}
}

// remedy advises on a first run that ended well and gave no figure.
func (g *gauge) remedy(result shell.Result) string {
	if result.Failure == nil && g.measure == runlog.Tool {
		return "; to time the commands instead, pass --wall"
	}
	return ""
}
