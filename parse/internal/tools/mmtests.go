package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

const mmtestsCellSource = `(-?\d+(?:\.\d+)?)\s*(?:[(*]\s*([-+]?\d+\.\d\d?)%\s*[)*]|\(\s+\))`

var (
	mmtestsCell  = part(mmtestsCellSource)
	mmtestsTail  = whole(`(?:` + mmtestsCellSource + ` ?)+`)
	mmtestsStart = part(`^(?:[AHG]mean|Mean|Min|Max|H?Stddev|H?CoeffVar|Lat|Ops|1st-qrtle) .*\( ?(?:0\.00?%)?\)`)
	// mmtestsRetyped is a percent as people write it. Its sign may be that of the change, and not of the gain.
	mmtestsRetyped = part(`\( ?\+|\.\d%|\( \)`)
	mmtestsOwnMean = part(`^[AHG]mean `)
	mmtestsRuler   = whole(`[-= ]{20,}`)
	// mmtestsExtra is what people add to a header: the rest of a title's underline, and a name for the percents.
	mmtestsExtra = part(`^\s*[-=]{4,}|(?i:\(?% ?(?:gain|change|diff|imp\w*)\)?)`)
	mmtestsMean  = whole(`[AHG]mean|Mean`)
	// mmtestsOther is a statistic of the same runs as a mean.
	mmtestsOther = whole(`Min|Max(?:-\d+%?)?|H?Stddev|H?CoeffVar|Range|B[AH]mean[-.]\d+|Best\d+%\w+|\w+-qrtle(?:-\d+)?|Sub[AH]mean`,
		`(?:Sub)?[AH]meanCI(?:-Low|-High)?|Pctile\.[\d.]+(?:-CI-Low|-CI-High)?|Samples\S*`)
)

type mmtestsRow struct {
	statistic, name string
	figures         []figure
	// better is what the signs of the percents show: mmtests prints a gain as positive.
	better bench.Direction
}

func mmtests() tool {
	return tool{"mmtests", []string{"0.00%)", "0.0%)", "mean "}, func(p *view, at int) []found.Block {
		if text := p.text(at); !mmtestsStart.matches(text) || mmtestsRetyped.matches(text) && !mmtestsOwnMean.matches(text) {
			return nil
		}
		block := found.Block{First: at}
		var rows []mmtestsRow
		for i := at; ; i = block.Last + 1 {
			row, last := readMmtestsRow(p, i)
			if len(row.figures) < 2 || len(rows) > 0 && len(row.figures) != len(rows[0].figures) {
				break
			}
			rows, block.Last = append(rows, row), last
		}
		if len(rows) == 0 {
			return nil
		}
		count := len(rows[0].figures)
		labels, top := mmtestsLabels(p, at, count)
		// People often paste the header for the first table only.
		if labels == nil && len(p.mmtestsLabels) == count {
			labels = p.mmtestsLabels
		}
		p.mmtestsLabels = labels
		block.First, block.Observations = top, mmtestsObservations(rows, columns(labels, count))
		return []found.Block{block}
	}}
}

func readMmtestsRow(p *view, i int) (row mmtestsRow, last int) {
	text, last := p.text(i), i
	for text != "" && last-i < mostWraps && mmtestsContinues(text, p.text(last+1)) {
		last++
		text += " " + p.text(last)
	}
	matches := mmtestsCell.regexp().FindAllStringSubmatchIndex(text, -1)
	if len(matches) == 0 || matches[0][0] == 0 {
		return row, last
	}
	row.statistic, row.name, _ = strings.Cut(strings.TrimSpace(text[:matches[0][0]]), " ")
	for _, m := range matches {
		f := newFigure(found.Metric{}, text[m[2]:m[3]], cells.Style{}, p.number(i))
		row.figures = append(row.figures, f)
		gain, _ := cells.ParseNumber(text[max(m[4], 0):max(m[5], 0)], cells.Style{})
		if agreement := gain.Value * (f.value - row.figures[0].value); agreement > 0 && !mmtestsRetyped.matches(text[m[3]:m[1]]) {
			row.better = bench.Higher
		} else if agreement < 0 {
			row.better = bench.Lower
		}
	}
	return row, last
}

var mmtestsBroken = part(`(?:\d|[(*])$`)

// mmtestsContinues reports whether a mailer wrapped a row, between two cells or inside one.
func mmtestsContinues(text, next string) bool {
	return mmtestsTail.matches(next) ||
		mmtestsCell.matches(text) && mmtestsBroken.matches(text) && strings.Contains(next, "%") && strings.IndexAny(next, "(*-0123456789") == 0
}

// mmtestsObservations reads the means with their deviations, and any rows that are no statistic of those.
func mmtestsObservations(rows []mmtestsRow, sides []found.Facet) []found.Observation {
	deviations, better := map[[2]string][]figure{}, map[string]bench.Direction{}
	hasMeans := false
	for _, row := range rows {
		hasMeans = hasMeans || mmtestsMean.matches(row.statistic)
		if strings.HasSuffix(row.statistic, "Stddev") {
			deviations[[2]string{row.statistic, row.name}] = row.figures
		}
		// Ops rows are the kernel's counters, which have no better direction.
		if row.better != bench.Unknown && row.statistic != "Ops" {
			better[row.statistic] = row.better
		}
	}
	var observations []found.Observation
	for _, row := range rows {
		if hasMeans && mmtestsOther.matches(row.statistic) {
			continue
		}
		metric := found.Metric{Name: row.statistic, Better: better[row.statistic]}
		if row.better != bench.Unknown && row.statistic != "Ops" {
			metric.Better = row.better
		}
		if row.statistic == "Hmean" && metric.Better != bench.Lower {
			metric.Quantity, metric.Better = bench.Rate, bench.Higher
		}
		deviation := deviations[[2]string{"Stddev", row.name}]
		if harmonic := deviations[[2]string{"HStddev", row.name}]; harmonic != nil && row.statistic == "Hmean" {
			deviation = harmonic
		}
		for i, f := range row.figures {
			if deviation != nil && mmtestsMean.matches(row.statistic) {
				f.spread = &deviation[i].value
			}
			f.metric = metric
			facets := []found.Facet{{Axis: "rows", Value: row.name, Role: found.Workload}, sides[i]}
			observations = append(observations, f.summary(facets, 0, standardDeviation))
		}
	}
	return observations
}

// mmtestsLabels reads the header, which is a line of versions over a line of names, and gives its first line.
func mmtestsLabels(p *view, at, count int) (labels []string, top int) {
	first := at
	if p.has(at-1) && p.text(at-1) == "" && strings.HasPrefix(p.raw(at-2), strings.Repeat(" ", 16)) || mmtestsRuler.matches(p.text(at-1)) && strings.Contains(p.raw(at-2), "  ") {
		at--
	}
	upper, lower := p.raw(at-2), p.raw(at-1)
	var edges []int
	for _, cell := range mmtestsCell.regexp().FindAllStringIndex(p.raw(first), -1) {
		edges = append(edges, cell[1])
	}
	names := mmtestsHeader(lower, edges, count)
	// Where the spacing is kept, a header is indented and a title is not.
	if strings.Contains(strings.TrimSpace(p.raw(first)), "  ") && lines.Indent(lower) <= lines.Indent(p.raw(first)) && !strings.Contains(strings.TrimSpace(lower), "  ") {
		names = nil
	}
	if names == nil {
		if versions := headerLabels(upper, count); versions != nil && isNameOfLast(lower, edges) {
			versions[count-1] += " " + strings.TrimSpace(lower)
			return versions, at - 2
		}
		if wrapped := headerLabels(upper+"  "+lower, count); wrapped != nil && lower != "" && lines.Indent(upper) > lines.Indent(lower) {
			return wrapped, at - 2
		}
		return nil, first
	}
	versions := mmtestsHeader(upper, edges, count)
	if versions == nil || !slices.ContainsFunc(versions, startsWithDigit) && lines.Indent(upper) <= lines.Indent(p.raw(first)) {
		return names, at - 1
	}
	if len(slices.Compact(slices.Clone(versions))) > 1 {
		for i := range names {
			names[i] = versions[i] + " " + names[i]
		}
	}
	return names, at - 2
}

// isNameOfLast detects a line of names in which only the last kernel has one.
func isNameOfLast(line string, edges []int) bool {
	return len(edges) > 1 && lines.Indent(line) >= edges[len(edges)-2] && len(strings.Fields(line)) == 1
}

func startsWithDigit(text string) bool { return text != "" && text[0]-'0' <= 9 }

// mmtestsHeader splits a line of the header. Names are set flush right, and one
// that is too long runs into its left neighbour and pushes the others along.
func mmtestsHeader(line string, edges []int, count int) []string {
	line = mmtestsExtra.regexp().ReplaceAllStringFunc(line, func(extra string) string { return strings.Repeat(" ", len(extra)) })
	if labels := headerLabels(line, count); labels != nil && !strings.HasSuffix(line, ":") {
		return labels
	}
	if labels := headerLabels(line, count+1); labels != nil && vocab.NamesParameter(labels[0]) {
		return labels[1:]
	}
	if len(edges) != count || len(line) < edges[count-1] || strings.TrimSpace(line[:edges[0]/3]) != "" {
		return nil
	}
	labels := make([]string, count)
	start, shift := 0, 0
	for i, edge := range edges {
		end := min(edge+shift, len(line))
		for i > 0 && start < end && line[start] != ' ' && end < len(line) && line[end] != ' ' {
			end++
			shift++
		}
		labels[i], start = strings.TrimSpace(line[start:end]), end
	}
	if slices.Contains(labels, "") {
		return nil
	}
	return labels
}
