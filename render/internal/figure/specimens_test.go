package figure

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/verdict"
)

// maker makes up series from a fixed seed.
type maker struct {
	*rand.Rand
	settings *verdict.Settings
}

func runsOf(label string, values ...float64) bench.Series {
	series := bench.Series{Label: label, Source: "post.txt"}
	for i, value := range values {
		series.Runs = append(series.Runs, bench.Run{Value: value, Line: i + 1})
	}
	return series
}

// noisy returns n normal runs, whose sd is a share of their mean.
func (m maker) noisy(label string, n int, mean, spread float64) bench.Series {
	values := make([]float64, n)
	for i := range values {
		values[i] = mean * (1 + spread*m.NormFloat64())
	}
	return runsOf(label, values...)
}

func figureOf(label string, value float64) bench.Series {
	return bench.Series{Label: label, Summary: &bench.Summary{Mean: value, Line: 7}}
}

func summaryOf(label string, mean, sd float64, n int) bench.Series {
	return bench.Series{Label: label, Summary: &bench.Summary{Mean: mean, SD: &sd, N: n, Line: 7}}
}

func timed(title string, series ...bench.Series) bench.Experiment {
	return bench.Experiment{Title: title, Metric: "time", Unit: "ms", Quantity: bench.Time, Better: bench.Lower, Series: series}
}

func rated(title string, series ...bench.Series) bench.Experiment {
	return bench.Experiment{Title: title, Metric: "tps", Unit: "tps", Quantity: bench.Rate, Better: bench.Higher, Series: series}
}

// several returns n of whatever one makes.
func several[T any](n int, one func(i int) T) []T {
	all := make([]T, n)
	for i := range all {
		all[i] = one(i)
	}
	return all
}

// table makes the experiments the workloads of one group.
func table(group string, experiments ...bench.Experiment) []bench.Experiment {
	for i := range experiments {
		experiments[i].Group, experiments[i].Workload = group, experiments[i].Title
	}
	return experiments
}

func one(e bench.Experiment) []bench.Experiment { return []bench.Experiment{e} }

func doubted(e bench.Experiment) bench.Experiment {
	e.Confidence = bench.Doubtful
	e.Notes = []bench.Note{{Kind: notekind.Doubtful, Text: "The rows may be the variants, and not the columns."}}
	return e
}

func long(i int) string {
	return fmt.Sprintf("%s %02d %s", strings.Repeat("shared_buffers=8GB ", 3)[:48], i, strings.Repeat("W", 48))
}

func (m maker) limits(title string) bench.Experiment {
	e := rated(title, m.noisy("unpatched", 46, 7471, 0.003), m.noisy("default (0)", 46, 7470, 0.0035),
		m.noisy("16GB", 46, 7474, 0.003), m.noisy("8GB", 46, 7459, 0.003), m.noisy("200MB", 46, 7441, 0.003))
	e.Varied = "max_total_backend_memory"
	e.Series[2].Runs[9] = bench.Run{Value: 7387, Line: 10, Status: bench.Marked, Note: "(x)"}
	e.Series[3].Runs[0] = bench.Run{Value: 38.9, Line: 1, Status: bench.Failed, Note: "out of memory errors in log"}
	e.Series[4].Runs[0].Value = 36.2
	return e
}

var hostileLabels = []string{
	`<script>alert("x")</script> & ]]>`, "café naïve Ångström µs", "Базовый вариант", "基准测试", "补丁测试", "🚀 fast 👩‍💻",
	"line\nbreak\ttab\x1b[31m\x00", "bad \xff\xfe bytes", "(un)balanced) \\ paren", "\u202eright to left\uffff",
}

// specimens has a study for each kind of figure and each extreme.
var specimens = map[string]func(m maker) []bench.Experiment{
	"overlay": func(m maker) []bench.Experiment { return one(m.limits("rw-ramdisk")) },
	"two-experiments": func(m maker) []bench.Experiment {
		return []bench.Experiment{m.limits("read-only"), m.limits("rw-ramdisk")}
	},
	"doubtful": func(m maker) []bench.Experiment { return one(doubted(m.limits("rw-ramdisk"))) },
	"doubtful-and-sure": func(m maker) []bench.Experiment {
		return append(several(5, func(i int) bench.Experiment {
			return doubted(timed(long(i), m.noisy("master", 5, 120, 0.01), m.noisy("patched", 5, 130, 0.01)))
		}), m.limits("read-only"))
	},
	"two-variants": func(m maker) []bench.Experiment {
		return one(timed("sort", m.noisy("master", 30, 120, 0.02), m.noisy("patched", 30, 114, 0.025)))
	},
	"few-runs": func(m maker) []bench.Experiment {
		return one(timed("vacuum", runsOf("master", 50, 51, 50, 50, 50), m.noisy("v1", 3, 48, 0.05), m.noisy("v2", 5, 40, 0.02)))
	},
	"mean-and-sd": func(m maker) []bench.Experiment {
		return one(timed("block size", several(11, func(i int) bench.Series {
			return summaryOf(fmt.Sprintf("%dkB", 8<<i), 12500-600*m.Float64(), 20+150*m.Float64(), 5)
		})...))
	},
	"single-figures": func(maker) []bench.Experiment {
		return one(rated("select", figureOf("master", 15732), figureOf("v1", 16376), figureOf("v2", 13010)))
	},
	"assumed-noise": func(m maker) []bench.Experiment {
		m.settings.Noise = 0.02
		return one(rated("select", figureOf("master", 15732), figureOf("v1", 16376), figureOf("v2", 13010)))
	},
	"clients": func(m maker) []bench.Experiment {
		return table("pgbench", several(7, func(i int) bench.Experiment {
			tps := 200e3 / (1 + 16/float64(int(1)<<i))
			return rated(fmt.Sprintf("%d clients", 1<<i), m.noisy("master", 5, tps, 0.02), m.noisy("patched", 5, tps*(0.99+0.004*float64(i*i)), 0.02))
		})...)
	},
	"clients-single": func(m maker) []bench.Experiment {
		return table("pgbench", several(8, func(i int) bench.Experiment {
			tps := 150e3 + 30e3*float64(i%4)
			return rated(fmt.Sprintf("%dGB, %d clients", 8<<(i/4), 16<<(i%4)), figureOf("master", tps), figureOf("patched", tps*(1+m.Float64()/10)))
		})...)
	},
	"200-workloads": func(m maker) []bench.Experiment {
		return table("suite", several(200, func(i int) bench.Experiment {
			return timed(fmt.Sprintf("query %d", i+1), summaryOf("old", 100, 1, 10), summaryOf("new", 98+4*m.NormFloat64(), 0.5+2*m.Float64(), 10))
		})...)
	},
	"ungrouped": func(m maker) []bench.Experiment {
		return several(30, func(i int) bench.Experiment {
			tps := 1000 * math.Sqrt(float64(i+1))
			return rated(fmt.Sprint(i+1, " clients"), m.noisy("master", 5, tps, 0.01), m.noisy("patched", 5, tps*(1+float64(i)/300), 0.01))
		})
	},
	"20-variants": func(m maker) []bench.Experiment {
		return one(timed("flags", several(20, func(i int) bench.Series { return m.noisy(fmt.Sprintf("build %d", i), 30, 100+3*m.NormFloat64(), 0.02) })...))
	},
	"20-lines": func(m maker) []bench.Experiment {
		return table("sizes", several(4, func(w int) bench.Experiment {
			return timed(fmt.Sprintf("size=%dk", 1<<(3*w)), several(20, func(i int) bench.Series {
				return figureOf(fmt.Sprintf("build %d", i), math.Pow(7, float64(w))*(1+float64(i)/5+m.Float64()/5))
			})...)
		})...)
	},
	"long-labels": func(m maker) []bench.Experiment {
		return one(timed(long(9), several(4, func(i int) bench.Series { return m.noisy(long(i), 20, 100+float64(i), 0.02) })...))
	},
	"long-workloads": func(m maker) []bench.Experiment {
		return append(table(long(8), several(26, func(i int) bench.Experiment {
			return timed(long(i), figureOf(long(1), 100), figureOf(long(2), 100+9*m.NormFloat64()))
		})...), timed(long(3), figureOf(long(4), 1), figureOf(long(5), 2)))
	},
	"far-apart": func(m maker) []bench.Experiment {
		return one(timed("lookup", m.noisy("scan", 40, 5000, 0.03), m.noisy("index", 40, 5, 0.05), m.noisy("hash", 40, 90, 0.1)))
	},
	"constant": func(maker) []bench.Experiment {
		fives := several(20, func(int) float64 { return 5 })
		return one(timed("constant", runsOf("before", fives...), runsOf("after", fives...)))
	},
	"huge": func(m maker) []bench.Experiment {
		return one(timed("requests", m.noisy("before", 30000, 10, 0.1), m.noisy("after", 30000, 10.2, 0.12)))
	},
	"spikes-by-rank": func(m maker) []bench.Experiment {
		m.settings.Test = verdict.MannWhitney
		e := timed("spiky", m.noisy("master", 30, 100, 0.01), m.noisy("patched", 30, 97, 0.01))
		e.Series[1].Runs[4].Value, e.Series[1].Runs[20].Value = 400, 250
		return one(e)
	},
	"paired": func(m maker) []bench.Experiment {
		m.settings.Paired = true
		return one(timed("interleaved", runsOf("master", 10, 20, 30, 40, 50), runsOf("patched", 11, 22, 31, 42, 51)))
	},
	"pooled": func(m maker) []bench.Experiment {
		e := m.limits("pooled")
		e.Baselines = []string{"unpatched", "default (0)", "16GB"}
		return one(e)
	},
	"drift": func(m maker) []bench.Experiment {
		e := timed("drifting", m.noisy("master", 60, 100, 0.005), m.noisy("patched", 60, 100, 0.005))
		for i := range e.Series[1].Runs {
			e.Series[1].Runs[i].Value += float64(i/25) * 1.5
		}
		return one(e)
	},
	"no-ratio": func(m maker) []bench.Experiment {
		return one(bench.Experiment{Title: "offset", Series: []bench.Series{m.noisy("a", 10, -5, 0.2), m.noisy("b", 10, 3, 0.3), runsOf("c", 0, 0, 0)}})
	},
	"all-failed": func(m maker) []bench.Experiment {
		failed := bench.Series{Label: "patched", Runs: several(3, func(int) bench.Run { return bench.Run{Value: math.NaN(), Status: bench.Failed, Note: "OOM"} })}
		return one(timed("load", m.noisy("master", 3, 10, 0.1), failed))
	},
	"metrics": func(m maker) []bench.Experiment {
		return several(7, func(i int) bench.Experiment {
			name := []string{"elapsed", "cycles", "instructions", "branches", "faults", "migrations", "switches"}[i]
			e := timed(name, figureOf("before", float64(i%6)*1e6+float64(1-min(i, 1))), figureOf("after", float64(i)*1e6*(0.5+m.Float64())+0.8))
			if e.Group, e.Metric = "perf stat", name; i > 0 {
				e.Secondary, e.Unit, e.Quantity, e.Better = true, "", bench.Count, bench.Unknown
			}
			return e
		})
	},
	"hostile": func(m maker) []bench.Experiment {
		return one(timed(strings.Join(hostileLabels, " "), several(len(hostileLabels), func(i int) bench.Series {
			return m.noisy(hostileLabels[i], 5, 100+float64(i), 0.02)
		})...))
	},
	"extreme-numbers": func(maker) []bench.Experiment {
		return []bench.Experiment{
			timed("vast", runsOf("a", 1e308, 1.7e308, 1.5e308), runsOf("b", -1e308, -1.7e308, 1)),
			timed("tiny", runsOf("a", 5e-324, 1e-323, 0), runsOf("b", 1e-300, 2e-300, 3e-300)),
			timed("close", runsOf("a", 1e15, 1e15+1, 1e15+2), runsOf("b", 1e15+2, 1e15+3, 1e15+4)),
			timed("apart", figureOf("a", 1e-200), figureOf("b", 1e100)),
			timed("alone", runsOf("a", 1, 2, 3)),
			timed("empty"),
		}
	},
	"nothing": func(maker) []bench.Experiment { return nil },
}

func judge(tb testing.TB, seed uint64, study func(maker) []bench.Experiment) *verdict.Report {
	tb.Helper()
	settings := verdict.Defaults()
	settings.Resamples = 1000
	experiments := study(maker{rand.New(rand.NewPCG(seed, 2)), &settings})
	report, err := verdict.Judge(&bench.Study{Experiments: experiments}, settings)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func specimen(tb testing.TB, name string) *verdict.Report {
	tb.Helper()
	return judge(tb, 1, specimens[name])
}
