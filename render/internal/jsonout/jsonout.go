// Package jsonout writes a report in the schema that docs/json.md describes.
package jsonout

import (
	"bufio"
	"io"
	"strconv"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

const schema = 1

// Write writes report as one JSON value and a newline; compact keeps it to one line.
func Write(w io.Writer, report *verdict.Report, compact bool) error {
	e := &encoder{out: bufio.NewWriterSize(w, 64<<10), compact: compact}
	e.object(func() {
		e.key("schema").integer(schema)
		e.key("title").text(report.Title)
		e.key("headline").headline(report.Headline())
		e.key("settings").settings(report.Settings)
		array(e.key("experiments"), report.Experiments, e.experiment)
		array(e.key("families"), report.Families, e.family)
		array(e.key("overall"), report.Overall, e.overall)
		array(e.key("notes"), report.Notes, e.note)
	})
	e.raw("\n")
	return e.out.Flush()
}

func (e *encoder) headline(h verdict.Headline) {
	e.object(func() {
		array(e.key("findings"), h.Findings, e.finding)
		e.key("tally").text(h.Tally)
		e.key("warning").text(h.Warning)
	})
}

func (e *encoder) finding(f verdict.Finding) {
	e.record(func() {
		e.key("role").text(string(f.Role))
		e.key("subject").text(f.Subject)
		e.key("text").text(f.Text)
		e.key("experiment").integer(f.Experiment)
		e.key("candidate").text(f.Candidate)
		e.key("outcome").text(string(f.Outcome))
		e.key("effect").text(string(f.Effect))
	})
}

func (e *encoder) settings(s verdict.Settings) {
	e.object(func() {
		e.key("alpha").number(s.Alpha)
		e.key("margin").number(s.Margin)
		e.key("keep").text(string(s.Keep))
		e.key("test").text(string(s.Test))
		e.key("paired").boolean(s.Paired)
		e.key("noise").number(s.Noise)
		e.key("resamples").integer(s.Resamples)
		e.key("seed").raw(strconv.FormatUint(s.Seed, 10))
		if s.History {
			e.key("history").boolean(true)
		}
	})
}

func (e *encoder) experiment(x verdict.Experiment) {
	var baselines []string
	for _, series := range x.Series {
		if series.IsBaseline {
			baselines = append(baselines, series.Label)
		}
	}
	e.object(func() {
		e.key("title").text(x.Title)
		e.key("unit").text(x.Unit)
		e.key("better").text(x.Better.String())
		e.key("group").text(x.Group)
		e.key("workload").text(x.Workload)
		e.key("metric").text(x.Metric)
		e.key("quantity").text(x.Quantity.String())
		e.key("secondary").boolean(x.Secondary)
		e.key("varied").text(x.Varied)
		e.key("confidence").text(x.Confidence.String())
		e.key("sampled").boolean(x.Sampled)
		e.key("baseline").text(x.Baseline)
		inlineArray(e.key("baselines"), baselines, e.text)
		e.key("headline").text(x.Headline)
		array(e.key("series"), x.Series, e.series)
		array(e.key("comparisons"), x.Comparisons, e.comparison)
		e.history(x)
		array(e.key("notes"), x.Notes, e.note)
	})
}

func (e *encoder) series(s verdict.Series) {
	e.object(func() {
		e.key("label").text(s.Label)
		e.key("n").known(s.N)
		nullable(e.key("mean"), s.Mean, e.number)
		nullable(e.key("sd"), s.SD, e.number)
		e.key("sd_basis").text(s.Basis.String())
		e.key("max_spread").number(s.MaxSpread)
		nullable(e.key("mean_interval"), s.MeanInterval, e.interval)
		e.key("step").number(s.Step)
		e.key("source").text(s.Source)
		e.key("line").known(s.Line)
		array(e.key("runs"), s.Runs, e.run)
	})
}

func (e *encoder) run(r bench.Run) {
	e.record(func() {
		e.key("value").number(r.Value)
		e.key("line").known(r.Line)
		e.key("status").text(r.Status.String())
		e.key("note").text(r.Note)
		if r.Process > 0 {
			e.key("process").integer(r.Process)
		}
		if r.Round > 0 {
			e.key("round").integer(r.Round)
		}
	})
}

func (e *encoder) comparison(c verdict.Comparison) {
	e.object(func() {
		e.key("baseline").text(c.Baseline)
		e.key("candidate").text(c.Candidate)
		nullable(e.key("change"), c.Change, e.number)
		nullable(e.key("difference"), c.Difference, e.number)
		nullable(e.key("interval"), c.Interval, e.interval)
		nullable(e.key("welch"), c.Welch, e.tTest)
		nullable(e.key("mann_whitney"), c.MannWhitney, e.rankTest)
		nullable(e.key("bootstrap"), c.Bootstrap, e.bootstrap)
		nullable(e.key("shift"), c.Shift, e.shift)
		nullable(e.key("p_adjusted"), c.PAdjusted, e.number)
		e.key("outcome").text(string(c.Outcome))
		e.key("effect").text(string(c.Effect))
		e.key("verdict").text(c.Verdict)
		nullable(e.key("evidence"), c.Evidence, e.evidence)
		inlineArray(e.key("failed_checks"), c.FailedChecks, func(check verdict.Check) { e.text(string(check)) })
		nullable(e.key("runs_needed"), c.RunsNeeded, e.integer)
		nullable(e.key("detectable"), c.Detectable, e.number)
		nullable(e.key("noise_limit"), c.NoiseLimit, e.number)
		e.key("assumed_runs").known(c.AssumedRuns)
		nullable(e.key("least_runs"), c.LeastRuns, e.integer)
	})
}

func (e *encoder) interval(i verdict.Interval) {
	inlineArray(e, []float64{i.Low, i.High}, e.number)
}

func (e *encoder) tTest(t verdict.TTest) {
	e.record(func() {
		e.key("t").number(t.T)
		e.key("df").number(t.DF)
		e.key("p").number(t.P)
	})
}

func (e *encoder) rankTest(t verdict.RankTest) {
	e.record(func() {
		e.key("u").number(t.U)
		e.key("p").number(t.P)
		e.key("exact").boolean(t.Exact)
	})
}

func (e *encoder) bootstrap(b verdict.Bootstrap) {
	e.record(func() {
		e.key("interval").interval(b.Interval)
		e.key("shortcut").text(b.Shortcut)
	})
}

func (e *encoder) shift(s verdict.Shift) {
	e.record(func() {
		e.key("change").number(s.Change)
		nullable(e.key("interval"), s.Interval, e.interval)
	})
}

func (e *encoder) evidence(v verdict.Evidence) {
	e.record(func() {
		e.key("p").number(v.P)
		nullable(e.key("marks"), v.Marks, e.number)
		nullable(e.key("ranks"), v.Ranks, e.number)
		nullable(e.key("drift"), v.Drift, e.number)
		if v.Iterations != nil {
			e.key("iterations").number(*v.Iterations)
		}
		e.key("wanders").boolean(v.Wanders)
	})
}

func (e *encoder) family(f verdict.Family) {
	e.object(func() {
		e.key("group").text(f.Group)
		e.key("metric").text(f.Metric)
		inlineArray(e.key("members"), f.Members, e.integer)
		array(e.key("overall"), f.Overall, e.overall)
		array(e.key("notes"), f.Notes, e.note)
	})
}

func (e *encoder) overall(o verdict.Overall) {
	e.object(func() {
		e.key("metric").text(o.Metric)
		e.key("baseline").text(o.Baseline)
		e.key("candidate").text(o.Candidate)
		e.key("change").number(o.Change)
		nullable(e.key("interval"), o.Interval, e.interval)
		nullable(e.key("welch"), o.Welch, e.tTest)
		e.key("outcome").text(string(o.Outcome))
		e.key("effect").text(string(o.Effect))
		inlineArray(e.key("failed_checks"), o.FailedChecks, func(check verdict.Check) { e.text(string(check)) })
		e.key("higher").integer(o.Higher)
		e.key("lower").integer(o.Lower)
		e.key("workloads").integer(o.Workloads)
		e.key("left_out").integer(o.LeftOut)
		inlineArray(e.key("missing"), o.Missing, e.text)
		e.key("text").text(o.Text)
	})
}

func (e *encoder) note(n bench.Note) {
	e.record(func() {
		e.key("kind").text(n.Kind)
		e.key("text").text(n.Text)
		e.key("remedy").text(n.Remedy)
	})
}
