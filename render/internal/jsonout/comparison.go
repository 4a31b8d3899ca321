package jsonout

import "github.com/benchsig/benchsig/verdict"

type comparison struct {
	Baseline     string          `json:"baseline"`
	Candidate    string          `json:"candidate"`
	Change       number          `json:"change"`
	Difference   number          `json:"difference"`
	Interval     *interval       `json:"interval"`
	Welch        *tTest          `json:"welch"`
	MannWhitney  *rankTest       `json:"mann_whitney"`
	Bootstrap    *bootstrap      `json:"bootstrap"`
	Shift        *shift          `json:"shift"`
	PAdjusted    number          `json:"p_adjusted"`
	Outcome      verdict.Outcome `json:"outcome"`
	Effect       verdict.Effect  `json:"effect"`
	Verdict      string          `json:"verdict"`
	Evidence     *evidence       `json:"evidence"`
	FailedChecks []verdict.Check `json:"failed_checks"`
	RunsNeeded   *int            `json:"runs_needed"`
	Detectable   number          `json:"detectable"`
	NoiseLimit   number          `json:"noise_limit"`
	AssumedRuns  *int            `json:"assumed_runs"`
	LeastRuns    *int            `json:"least_runs"`
}

func comparisonOf(c verdict.Comparison) comparison {
	return comparison{
		Baseline:     c.Baseline,
		Candidate:    c.Candidate,
		Change:       optionalNumber(c.Change),
		Difference:   optionalNumber(c.Difference),
		Interval:     optional(c.Interval, intervalOf),
		Welch:        optional(c.Welch, tTestOf),
		MannWhitney:  optional(c.MannWhitney, rankTestOf),
		Bootstrap:    optional(c.Bootstrap, bootstrapOf),
		Shift:        optional(c.Shift, shiftOf),
		PAdjusted:    optionalNumber(c.PAdjusted),
		Outcome:      c.Outcome,
		Effect:       c.Effect,
		Verdict:      c.Verdict,
		Evidence:     optional(c.Evidence, evidenceOf),
		FailedChecks: neverNull(c.FailedChecks),
		RunsNeeded:   c.RunsNeeded,
		Detectable:   optionalNumber(c.Detectable),
		NoiseLimit:   optionalNumber(c.NoiseLimit),
		AssumedRuns:  known(c.AssumedRuns),
		LeastRuns:    c.LeastRuns,
	}
}

type tTest struct {
	T  number `json:"t"`
	DF number `json:"df"`
	P  number `json:"p"`
}

func tTestOf(t verdict.TTest) tTest {
	return tTest{
		T:  numberOf(t.T),
		DF: numberOf(t.DF),
		P:  numberOf(t.P),
	}
}

type rankTest struct {
	U     number `json:"u"`
	P     number `json:"p"`
	Exact bool   `json:"exact"`
}

func rankTestOf(t verdict.RankTest) rankTest {
	return rankTest{
		U:     numberOf(t.U),
		P:     numberOf(t.P),
		Exact: t.Exact,
	}
}

type bootstrap struct {
	Interval interval `json:"interval"`
	Shortcut string   `json:"shortcut"`
}

func bootstrapOf(b verdict.Bootstrap) bootstrap {
	return bootstrap{
		Interval: intervalOf(b.Interval),
		Shortcut: b.Shortcut,
	}
}

type shift struct {
	Change   number    `json:"change"`
	Interval *interval `json:"interval"`
}

func shiftOf(s verdict.Shift) shift {
	return shift{
		Change:   numberOf(s.Change),
		Interval: optional(s.Interval, intervalOf),
	}
}

type evidence struct {
	P          number `json:"p"`
	Marks      number `json:"marks"`
	Ranks      number `json:"ranks"`
	Drift      number `json:"drift"`
	Iterations number `json:"iterations,omitzero"`
	Wanders    bool   `json:"wanders"`
}

func evidenceOf(e verdict.Evidence) evidence {
	return evidence{
		P:          numberOf(e.P),
		Marks:      optionalNumber(e.Marks),
		Ranks:      optionalNumber(e.Ranks),
		Drift:      optionalNumber(e.Drift),
		Iterations: optionalNumber(e.Iterations),
		Wanders:    e.Wanders,
	}
}
