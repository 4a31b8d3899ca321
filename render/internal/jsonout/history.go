package jsonout

import "github.com/benchsig/benchsig/verdict"

// history has the fields that docs/history.md describes.
type history struct {
	Steps  []step   `json:"steps"`
	Creep  []creep  `json:"creep"`
	Spikes []string `json:"spikes"`
}

type step struct {
	At       string   `json:"at"`
	Suspects []string `json:"suspects"`
	movement
}

type creep struct {
	From string `json:"from"`
	To   string `json:"to"`
	movement
}

func historyOf(h verdict.History) history {
	labels := each(h.Revisions, func(r verdict.Revision) string { return r.Label })
	spikes := []string{}
	for _, r := range h.Revisions {
		if r.Spike {
			spikes = append(spikes, r.Label)
		}
	}
	return history{
		Steps:  each(h.Steps, func(s verdict.Step) step { return step{s.At, labels[s.First : s.Last+1], movementOf(s)} }),
		Creep:  each(h.Creep, func(s verdict.Step) creep { return creep{labels[s.First], labels[s.Last], movementOf(s)} }),
		Spikes: spikes,
	}
}

type movement struct {
	Change   number          `json:"change"`
	Interval *interval       `json:"interval"`
	P        number          `json:"p"`
	Outcome  verdict.Outcome `json:"outcome"`
	Effect   verdict.Effect  `json:"effect"`
	Undone   bool            `json:"undone"`
	Verdict  string          `json:"verdict"`
}

func movementOf(s verdict.Step) movement {
	return movement{
		Change:   optionalNumber(s.Change),
		Interval: optional(s.Interval, intervalOf),
		P:        numberOf(s.P),
		Outcome:  s.Outcome,
		Effect:   s.Effect,
		Undone:   s.Undone,
		Verdict:  s.Verdict,
	}
}
