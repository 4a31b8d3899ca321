package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// criterion gives an estimate between the ends of a bootstrap interval, which is no spread of runs.
func criterion() tool {
	lines := lineTool{
		open:   []string{benchmarkAxis},
		finish: nameCargoTargets,
		rules: []*rule{
			cargoTarget(), cargoNoise(),
			result(`(?P<benchmark>.+) time: \[{n} {time} {value} {unit} {n} {time}\]`, duration("time", "")),
			noise(`(?:thrpt|change|time): \[{n}%.*`, `thrpt: \[.*\]`, `change:`, `Benchmarking (?:\S*[^\s:]|.+: (?:Warming up|Collecting|Analyzing).*)`, `Found \d+ outliers among .*`,
				`\d+ \({n}%\) (?:low|high) (?:mild|severe)`, `Performance has (?:improved|regressed)\.`,
				`No change in performance detected\.`, `Change within noise threshold\.`, `Warning: Unable to complete .*`, `Gnuplot not found.*`),
		},
	}
	return tool{"criterion", []string{"time: [", "time:  "}, func(p *view, at int) []found.Block {
		blocks := lines.read(p, at)
		for _, block := range blocks {
			closeChanged(p, block)
		}
		return blocks
	}}
}

// closeChanged makes workloads of benchmarks that criterion has each held against an earlier run.
func closeChanged(p *view, block found.Block) {
	for i := block.First; i <= block.Last; i++ {
		if strings.HasPrefix(p.text(i), "change:") {
			for _, o := range block.Observations {
				for k := range o.Facets {
					o.Facets[k].Role = found.Workload
				}
			}
			return
		}
	}
}

// cargoBench reads libtest, whose "+/-" is a range, and criterion's imitation of it, which may count another unit.
func cargoBench() tool {
	return tool{"cargo bench", []string{"/iter"}, lineTool{
		distinct: true,
		open:     []string{benchmarkAxis},
		rules: []*rule{
			result(`test (?P<benchmark>.+?) \.\.\. `+cargoFigure, found.Metric{Name: "time", Unit: "/iter"}),
			result(`(?P<benchmark>\S+) (?:\.\.\. )?`+cargoFigure, found.Metric{Name: "time", Unit: "/iter"}),
			cargoTarget(), cargoNoise(),
		},
		finish: func(p *view, records []record) {
			nameCargoTargets(p, records)
			for _, r := range records {
				for i, f := range r.figures {
					r.figures[i].metric = cargoMetric(f.metric.Unit)
				}
			}
		},
	}.read}
}

const cargoFigure = `bench: {value} {unit}/iter \(\+/- {n}\)(?: = \d+ MB/s)?`

// cargoMetric is what one iteration costs, unless a custom measurement gives a rate.
func cargoMetric(unit string) found.Metric {
	if rate := strings.TrimSuffix(unit, "/iter"); strings.HasSuffix(rate, "/s") {
		return found.Metric{Name: rate, Unit: rate, Quantity: bench.Rate, Better: bench.Higher}
	}
	if parsed, ok := vocab.ParseUnit(unit); ok && parsed.Quantity == bench.Time {
		return duration("time", unit)
	}
	return found.Metric{Name: unit, Unit: unit, Better: bench.Lower}
}

// cargoTarget is the line with which cargo starts each program of benchmarks.
func cargoTarget() *rule {
	return setting(`Running (?:(?:unittests )?\S+ \()?\S*[/\\](?P<module>[\w-]+)-(?P<hash>[0-9a-f]{16})(?:\.exe)?\)?`)
}

func cargoNoise() *rule {
	return noise(`running \d+ tests?`, `test \S+ \.\.\. ignored`, `test result: .*`)
}

// nameCargoTargets numbers the programs of one name, as crates of a workspace may have. Their hashes change with the build.
func nameCargoTargets(_ *view, records []record) {
	hashes := map[string][]string{}
	for i := range records {
		r := &records[i]
		if name, hash := r.setting(moduleAxis), r.unset("hash"); hash != "" {
			if !slices.Contains(hashes[name], hash) {
				hashes[name] = append(hashes[name], hash)
			}
			r.set(moduleAxis, namesake(name, slices.Index(hashes[name], hash)+1))
		}
	}
}
