package jsonout

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

const schema = 1

type report struct {
	Schema      int          `json:"schema"`
	Title       string       `json:"title"`
	Headline    headline     `json:"headline"`
	Settings    settings     `json:"settings"`
	Experiments []experiment `json:"experiments"`
	Families    []family     `json:"families"`
	Overall     []overall    `json:"overall"`
	Notes       []note       `json:"notes"`
}

func reportOf(r *verdict.Report) report {
	return report{
		Schema:      schema,
		Title:       r.Title,
		Headline:    headlineOf(r.Headline()),
		Settings:    settingsOf(r.Settings),
		Experiments: each(r.Experiments, experimentOf),
		Families:    each(r.Families, familyOf),
		Overall:     each(r.Overall, overallOf),
		Notes:       each(r.Notes, noteOf),
	}
}

type headline struct {
	Findings []finding `json:"findings"`
	Tally    string    `json:"tally"`
	Warning  string    `json:"warning"`
}

func headlineOf(h verdict.Headline) headline {
	return headline{
		Findings: each(h.Findings, findingOf),
		Tally:    h.Tally,
		Warning:  h.Warning,
	}
}

type finding struct {
	Role       verdict.Role    `json:"role"`
	Subject    string          `json:"subject"`
	Text       string          `json:"text"`
	Experiment int             `json:"experiment"`
	Candidate  string          `json:"candidate"`
	Outcome    verdict.Outcome `json:"outcome"`
	Effect     verdict.Effect  `json:"effect"`
}

func findingOf(f verdict.Finding) finding {
	return finding{
		Role:       f.Role,
		Subject:    f.Subject,
		Text:       f.Text,
		Experiment: f.Experiment,
		Candidate:  f.Candidate,
		Outcome:    f.Outcome,
		Effect:     f.Effect,
	}
}

type settings struct {
	Alpha     number       `json:"alpha"`
	Margin    number       `json:"margin"`
	Keep      verdict.Keep `json:"keep"`
	Test      verdict.Test `json:"test"`
	Paired    bool         `json:"paired"`
	Noise     number       `json:"noise"`
	Resamples int          `json:"resamples"`
	Seed      uint64       `json:"seed"`
	History   bool         `json:"history,omitzero"`
}

func settingsOf(s verdict.Settings) settings {
	return settings{
		Alpha:     numberOf(s.Alpha),
		Margin:    numberOf(s.Margin),
		Keep:      s.Keep,
		Test:      s.Test,
		Paired:    s.Paired,
		Noise:     numberOf(s.Noise),
		Resamples: s.Resamples,
		Seed:      s.Seed,
		History:   s.History,
	}
}

type family struct {
	Group   string    `json:"group"`
	Metric  string    `json:"metric"`
	Members []int     `json:"members"`
	Overall []overall `json:"overall"`
	Notes   []note    `json:"notes"`
}

func familyOf(f verdict.Family) family {
	return family{
		Group:   f.Group,
		Metric:  f.Metric,
		Members: neverNull(f.Members),
		Overall: each(f.Overall, overallOf),
		Notes:   each(f.Notes, noteOf),
	}
}

type overall struct {
	Metric       string          `json:"metric"`
	Baseline     string          `json:"baseline"`
	Candidate    string          `json:"candidate"`
	Change       number          `json:"change"`
	Interval     *interval       `json:"interval"`
	Welch        *tTest          `json:"welch"`
	Outcome      verdict.Outcome `json:"outcome"`
	Effect       verdict.Effect  `json:"effect"`
	FailedChecks []verdict.Check `json:"failed_checks"`
	Higher       int             `json:"higher"`
	Lower        int             `json:"lower"`
	Workloads    int             `json:"workloads"`
	LeftOut      int             `json:"left_out"`
	Missing      []string        `json:"missing"`
	Text         string          `json:"text"`
}

func overallOf(o verdict.Overall) overall {
	return overall{
		Metric:       o.Metric,
		Baseline:     o.Baseline,
		Candidate:    o.Candidate,
		Change:       numberOf(o.Change),
		Interval:     optional(o.Interval, intervalOf),
		Welch:        optional(o.Welch, tTestOf),
		Outcome:      o.Outcome,
		Effect:       o.Effect,
		FailedChecks: neverNull(o.FailedChecks),
		Higher:       o.Higher,
		Lower:        o.Lower,
		Workloads:    o.Workloads,
		LeftOut:      o.LeftOut,
		Missing:      neverNull(o.Missing),
		Text:         o.Text,
	}
}

type note struct {
	Kind   string `json:"kind"`
	Text   string `json:"text"`
	Remedy string `json:"remedy"`
}

func noteOf(n bench.Note) note {
	return note{
		Kind:   n.Kind,
		Text:   n.Text,
		Remedy: n.Remedy,
	}
}
