package jsonout

import (
	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

type experiment struct {
	Title       string       `json:"title"`
	Unit        string       `json:"unit"`
	Better      string       `json:"better"`
	Group       string       `json:"group"`
	Workload    string       `json:"workload"`
	Metric      string       `json:"metric"`
	Quantity    string       `json:"quantity"`
	Secondary   bool         `json:"secondary"`
	Varied      string       `json:"varied"`
	Confidence  string       `json:"confidence"`
	Sampled     bool         `json:"sampled"`
	Baseline    string       `json:"baseline"`
	Baselines   []string     `json:"baselines"`
	Headline    string       `json:"headline"`
	Series      []series     `json:"series"`
	Comparisons []comparison `json:"comparisons"`
	Superseded  bool         `json:"superseded,omitzero"`
	*history
	Notes []note `json:"notes"`
}

func experimentOf(x verdict.Experiment) experiment {
	baselines := []string{}
	for _, s := range x.Series {
		if s.IsBaseline {
			baselines = append(baselines, s.Label)
		}
	}
	return experiment{
		Title:       x.Title,
		Unit:        x.Unit,
		Better:      x.Better.String(),
		Group:       x.Group,
		Workload:    x.Workload,
		Metric:      x.Metric,
		Quantity:    x.Quantity.String(),
		Secondary:   x.Secondary,
		Varied:      x.Varied,
		Confidence:  x.Confidence.String(),
		Sampled:     x.Sampled,
		Baseline:    x.Baseline,
		Baselines:   baselines,
		Headline:    x.Headline,
		Series:      each(x.Series, seriesOf),
		Comparisons: each(x.Comparisons, comparisonOf),
		Superseded:  x.Superseded,
		history:     optional(x.History, historyOf),
		Notes:       each(x.Notes, noteOf),
	}
}

type series struct {
	Label        string    `json:"label"`
	N            *int      `json:"n"`
	Mean         number    `json:"mean"`
	SD           number    `json:"sd"`
	SDBasis      string    `json:"sd_basis"`
	MaxSpread    number    `json:"max_spread"`
	MeanInterval *interval `json:"mean_interval"`
	Step         number    `json:"step"`
	Source       string    `json:"source"`
	Line         *int      `json:"line"`
	Runs         []run     `json:"runs"`
}

func seriesOf(s verdict.Series) series {
	return series{
		Label:        s.Label,
		N:            known(s.N),
		Mean:         optionalNumber(s.Mean),
		SD:           optionalNumber(s.SD),
		SDBasis:      s.Basis.String(),
		MaxSpread:    numberOf(s.MaxSpread),
		MeanInterval: optional(s.MeanInterval, intervalOf),
		Step:         numberOf(s.Step),
		Source:       s.Source,
		Line:         known(s.Line),
		Runs:         each(s.Runs, runOf),
	}
}

type run struct {
	Value   number `json:"value"`
	Line    *int   `json:"line"`
	Status  string `json:"status"`
	Note    string `json:"note"`
	Process int    `json:"process,omitzero"`
	Round   int    `json:"round,omitzero"`
}

func runOf(r bench.Run) run {
	return run{
		Value:   numberOf(r.Value),
		Line:    known(r.Line),
		Status:  r.Status.String(),
		Note:    r.Note,
		Process: max(r.Process, 0),
		Round:   max(r.Round, 0),
	}
}
