package tools

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/memo"
)

var (
	lkpSpreadSign = whole(`{±} ?`)
	lkpNoise      = whole(`(?:(?:%stddev|%change|change|fail:runs|%reproduction) ?)+`, `[\\| ]+`, `\d*:\d+ (?:\S+ )?\d*:\d+ .*`, `-{5,}(?: -{2,})+`)
	lkpRule       = whole(`-{5,}(?: -{2,})+`)
	lkpLeadIn     = whole(`={40,}`, `-{40,}>`, `Details are as below:`)
	// lkpKeys names the settings of a job, whose values are on the next line.
	lkpKeys = whole(`((?:[\w.-]+/)+testcase(?:/[\w.-]+)*):`)
)

// A table with more rows than this is a whole report, not a choice that somebody made.
const mostLkpRows = 25

// lkp reads the tables of the kernel test robot. Its "± 3%" is a standard deviation, which divides by n.
func lkp() tool {
	return tool{"lkp", []string{"%stddev", "0.0% ", "0.0  "}, func(p *view, at int) []found.Block {
		if raw := p.raw(at); !strings.ContainsAny(raw, "%+-") || lkpFigures(p.text(at), 0) == nil && !lkpNoise.matches(p.text(at)) {
			return nil
		}
		block := found.Block{First: p.climb(at, lkpNoise)}
		var rows [][]figure
		for i := at; i >= 0; i = p.below(i) {
			if row, last := readLkpRow(p, i); row != nil && (len(rows) == 0 || len(row) == len(rows[0])) {
				rows, i = append(rows, row), last
			} else if lkpRule.matches(p.text(i)) || !lkpNoise.matches(p.text(i)) {
				break
			}
			block.Last = i
		}
		if len(rows) == 0 {
			return []found.Block{block}
		}
		var labels []string
		if lkpRule.matches(p.text(block.First)) {
			if labels = headerLabels(p.raw(block.First-1), len(rows[0])); labels != nil {
				block.First--
			}
		}
		blank := lkpWidestBlank(p, block.First, block.Last)
		var job []found.Facet
		block.First, job = readLkpJob(p, block.First)
		block.Titled = job != nil
		lkpObserve(&block, rows, job, columns(labels, len(rows[0])), blank)
		return []found.Block{block}
	}}
}

// lkpWidestBlank returns the widest spread that a table leaves blank, as a fraction. In lkp-tests that is
// 2% in lib/compare.rb, which heads a column "%change", and 3% in sbin/compare.
func lkpWidestBlank(p *view, first, last int) float64 {
	for i := first; i <= last; i++ {
		if strings.Contains(p.raw(i), "%change") {
			return 0.02
		}
	}
	return 0.03
}

// lkpMaxSpread allows for the decimals that lkp cuts off a percentage.
func lkpMaxSpread(summary *bench.Summary, blank float64) float64 {
	switch {
	case summary.Mean <= 0:
		return 0
	case summary.SD == nil:
		return blank
	default:
		return (math.Round(100**summary.SD/summary.Mean) + 1) / 100
	}
}

// lkpRanOnce detects a side of one run, whose spreads are all blank. With more runs, some row of a whole report has one.
func lkpRanOnce(rows [][]figure, side int) bool {
	return len(rows) > mostLkpRows && !slices.ContainsFunc(rows, func(row []figure) bool { return row[side].spread != nil })
}

// A job's settings and the list of commits take at most this many lines.
const lkpJobLines = 14

// readLkpJob extends a table over the settings above it, and names the job by those that are not the build's.
func readLkpJob(p *view, table int) (first int, job []found.Facet) {
	for i := table - 1; i >= table-lkpJobLines && p.has(i); i-- {
		keys := lkpKeys.groups(p.text(i))
		if keys == nil {
			continue
		}
		if next := p.below(i + 1); next != table && p.text(next) != "commit:" {
			break
		}
		names, values := strings.Split(keys[1], "/"), strings.Split(p.text(i+1), "/")
		var words []string
		for j, name := range names {
			if len(names) == len(values) && !slices.Contains([]string{"compiler", "cpufreq_governor", "kconfig", "rootfs", "ucode", "testcase"}, name) {
				words = append(words, values[j])
			}
		}
		if words != nil {
			job = []found.Facet{workload("job", strings.Join(words, "/"))}
		}
		return p.climb(i, lkpLeadIn), job
	}
	return table, nil
}

func readLkpRow(p *view, i int) (figures []figure, last int) {
	return readJoined(p, i, func(row string) []figure { return lkpFigures(row, p.number(i)) })
}

// lkpFigures reads "100 ± 3% +5.0% 105 name.metric", or gives nil. A report has thousands of rows, for which a pattern is too slow.
func lkpFigures(row string, line int) (figures []figure) {
	end := strings.LastIndexByte(row, ' ')
	name := row[end+1:]
	if end < 0 || (name[0]|0x20)-'a' >= 26 || !strings.Contains(strings.TrimSuffix(name, "."), ".") {
		return nil
	}
	for rest := row[:end+1]; ; {
		var word string
		word, rest, _ = strings.Cut(rest, " ")
		value, ok := cells.ParseNumber(word, cells.Style{})
		if !ok {
			return nil
		}
		f := figure{metric: found.Metric{Name: name}, value: value.Value, step: value.Step, line: line}
		var percent string
		if percent, rest = cutLkpSpread(rest); percent != "" {
			f.describe("percent", percent, cells.Style{})
		}
		if figures = append(figures, f); rest == "" {
			break
		}
		if word, rest, _ = strings.Cut(rest, " "); !isLkpChange(word) {
			return nil
		}
	}
	if len(figures) < 2 {
		return nil
	}
	return figures
}

var lkpSpreadSigns memo.Table[bool]

// cutLkpSpread takes "± 3% " off a text, in any of the forms that a wrong charset gives its sign.
func cutLkpSpread(text string) (percent, rest string) {
	sign, rest, ok := strings.Cut(text, "% ")
	digits := len(strings.TrimRight(sign, "0123456789"))
	if !ok || digits == len(sign) || !lkpSpreadSigns.GetTextless(sign[:digits], lkpSpreadSign.matches) {
		return "", text
	}
	return sign[digits:], rest
}

func isLkpChange(word string) bool {
	if word == "" || word[0] != '+' && word[0] != '-' {
		return false
	}
	_, ok := cells.ParseNumber(strings.TrimSuffix(word[1:], "%"), cells.Style{})
	return ok || word[1:] == "Inf%"
}

func isLkpProfile(row []figure) bool { return strings.HasPrefix(row[0].metric.Name, "perf-profile.") }

// lkpObserve passes over a profile, and leaves the monitors out of a whole report, where they run to hundreds of rows.
func lkpObserve(block *found.Block, rows [][]figure, job, sides []found.Facet, blank float64) {
	if !slices.ContainsFunc(rows, func(row []figure) bool { return !isLkpProfile(row) }) {
		return
	}
	ranOnce := make([]bool, len(rows[0]))
	for i := range ranOnce {
		ranOnce[i] = lkpRanOnce(rows, i)
	}
	if all := len(rows); all > mostLkpRows {
		rows = slices.DeleteFunc(rows, func(row []figure) bool { return lkpMonitor.matches(row[0].metric.Name) })
		if len(rows) < all {
			block.Notes = append(block.Notes, bench.Note{
				Kind:   notekind.LeftOut,
				Text:   fmt.Sprintf("The robot's monitors (vmstat, perf and the like) are left out: %d of %d rows.", all-len(rows), all),
				Remedy: "To compare some, pipe in the table with those rows only.",
			})
		}
	}
	for _, row := range rows {
		for i, f := range row {
			f.metric = lkpMetric(f.metric.Name)
			o := f.summary(inColumn(job, sides, i), 0, standardDeviation)
			if !ranOnce[i] {
				o.Summary.MaxSpread = lkpMaxSpread(o.Summary, blank)
			}
			block.Observations = append(block.Observations, o)
		}
	}
}
