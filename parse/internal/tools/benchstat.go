package tools

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

const (
	benchstatRange = `\s+{±}\s*(?:\d+%|NaN%|∞|\?)`
	benchstatTest  = `(?:[\s¹²³⁴⁵⁶⁷⁸⁹]*(?:~|\?|{n}%|\+Inf%)\s+\((?:p={n}\s+)?n=(\d{1,9})(?:\+(\d{1,9}))?\))?`
)

var (
	benchstatCell = part(`\s(-?\d+(?:\.\d+)?)([A-Za-zµμ/]*)` + benchstatRange + benchstatTest)
	// The old layout prints no range beside a zero or a single run.
	oldBenchstatCell = part(`\s(\d+(?:\.\d+)?)([A-Za-zµμ/]*)(?:` + benchstatRange + `)?` + benchstatTest)
	benchstatRemark  = whole(`geomean\b.*`, `\[Geo mean\].*`, `[¹²³⁴⁵⁶⁷⁸⁹] .*`)
	benchstatNote    = bench.Note{
		Kind:   notekind.SpreadNotPrinted,
		Text:   "The +/- in benchstat's table is a range or an interval of the median, which gives no standard deviation.",
		Remedy: "Give benchsig the files that benchstat was given.",
	}
)

// benchstatTable is one metric's table, in the old layout or the new.
type benchstatTable struct {
	cell    *pattern
	metric  found.Metric
	columns []found.Facet
	// edges holds the position of the left edge of each column, where the header shows it.
	edges []int
}

func benchstat() tool {
	return tool{"benchstat", []string{"vs base", "/op ", "B/s "}, func(p *view, at int) []found.Block {
		units, edges := barCells(p.raw(at))
		if len(units) == 0 || !benchstatCell.matches(p.raw(at+1)) {
			return nil
		}
		unit, _, _ := strings.Cut(units[0], " ")
		if slices.ContainsFunc(units[1:], func(cell string) bool { return cell != unit+" vs base" && cell != unit }) {
			return nil
		}
		labels, top := make([]string, len(units)), at
		for stackLabels(labels, edges, p.raw(top-1)) {
			top--
		}
		t := benchstatTable{cell: benchstatCell, metric: goMetric(unit), columns: columns(labels, len(units)), edges: edges}
		return t.read(p, top, at+1)
	}}
}

// barCells splits a line of the new layout's header, and gives the position of each cell.
func barCells(line string) (cells []string, edges []int) {
	parts := strings.Split(strings.ReplaceAll(line, "│", "|"), "|")
	if len(parts) < 3 || strings.TrimSpace(parts[0]+parts[len(parts)-1]) != "" {
		return nil, nil
	}
	edge := utf8.RuneCountInString(parts[0])
	for _, cell := range parts[1 : len(parts)-1] {
		cells, edges = append(cells, squeeze(cell)), append(edges, edge)
		edge += utf8.RuneCountInString(cell) + 1
	}
	return cells, edges
}

// stackLabels puts a line of the header, whose cells may span columns, before the labels.
func stackLabels(labels []string, edges []int, line string) bool {
	cells, starts := barCells(line)
	for i := 0; i < len(labels) && len(cells) > 0; i++ {
		over := i
		if len(cells) != len(labels) {
			over = columnAt(starts, edges[i])
		}
		labels[i] = strings.TrimSpace(cells[over] + " " + labels[i])
	}
	return len(cells) > 0
}

func columnAt(edges []int, position int) int {
	after, _ := slices.BinarySearch(edges, position+1)
	return max(after-1, 0)
}

var (
	oldPairHeader = whole(`name old (\S+) new \S+(?: delta)?`)
	oldListHeader = whole(`name \\ (\S+) (.+)`, `name (time/op|alloc/op|allocs/op|speed)()`)
	bareRow       = whole(`\S+(?: \[[^]]*\])? {n}(\S*) {±} ?(?:\d+%|∞ ¹) {n}\S* {±} ?(?:\d+%|∞ ¹) (?:~|{n}%) \((?:p={n} n=\d+(?:\+\d+)?|all equal)\)`)
	oldUnits      = map[string]string{"time/op": "sec/op", "alloc/op": "B/op", "speed": "B/s"}
	oldBareMetric = part(`^(?:([nµμum]?s|[nµμm])|([kMG]?B)|([kMG]?B/s))$`)
)

func oldBenchstat() tool {
	return tool{"benchstat", []string{"name", "(p=0"}, func(p *view, at int) []found.Block {
		if raw := strings.TrimSpace(p.raw(at)); !strings.HasPrefix(raw, "name") && !strings.HasSuffix(raw, ")") {
			return nil
		}
		text, first := p.text(at), at+1
		var name string
		labels := []string{"old", "new"}
		if header := oldPairHeader.groups(text); header != nil {
			name = header[1]
		} else if header := oldListHeader.groups(text); header != nil {
			name, labels = header[1]+header[3], strings.Split(header[2], " ")
		} else if row := bareRow.groups(text); row != nil {
			name, first = oldMetricOf(row[1]), at
		} else {
			return nil
		}
		if unit, renamed := oldUnits[name]; renamed {
			name = unit
		}
		return benchstatTable{cell: oldBenchstatCell, metric: goMetric(name), columns: columns(labels, len(labels))}.read(p, at, first)
	}}
}

// oldMetricOf names the metric of a row whose header was trimmed, by the suffix of its figures.
func oldMetricOf(suffix string) string {
	for i, group := range oldBareMetric.groups(suffix) {
		if i > 0 && group != "" {
			return []string{"time/op", "alloc/op", "speed"}[i-1]
		}
	}
	return ""
}

// read takes the rows from first on, below a header that starts at top.
func (t benchstatTable) read(p *view, top, first int) []found.Block {
	block := found.Block{First: p.climb(top, goBanner), Notes: []bench.Note{benchstatNote}}
	// The time leads, as it does in what go test prints.
	t.metric.Secondary = t.metric.Name == "speed" || t.metric.Name == "B/op" || t.metric.Name == "allocs/op"
	var pkg []found.Facet
	firstName, _, _ := strings.Cut(p.text(first), " ")
	// Where a header was cut out, only the first name or another kind of figure shows that the next metric's table starts.
	opensNext := func(text string) bool {
		a, b := bareRow.groups(p.text(first)), bareRow.groups(text)
		return strings.HasPrefix(text, firstName+" ") || a != nil && b != nil && oldMetricOf(a[1]) != oldMetricOf(b[1])
	}
	for i := block.First; i < top; i++ {
		if name, ok := strings.CutPrefix(p.text(i), "pkg: "); ok {
			block.Caption = name
		}
	}
	for i := first; ; i++ {
		// Rows that the author sets apart still end in benchstat's test.
		if next := p.below(i - 1); next > i && benchstatTested.matches(p.text(next)) && t.edges != nil && !opensNext(p.text(next)) {
			i = next
		}
		text := p.text(i)
		if top == first && i > first && opensNext(text) {
			return filled(block)
		}
		if name, ok := strings.CutPrefix(text, "pkg:"); ok && t.edges == nil {
			name, _, _ = strings.Cut(name, " ")
			pkg = []found.Facet{workload("pkg", name)}
		} else if !benchstatRemark.matches(text) && !benchstatVerdict.matches(text) {
			row := t.row(p.raw(i), pkg, p.number(min(i, len(p.lines)-1)))
			if row == nil {
				return filled(block)
			}
			block.Observations = append(block.Observations, row...)
		}
		block.Last = i
	}
}

var benchstatTested = part(`\(p={n} n=[\d+]+\)`)

// benchstatVerdict is the end of a row that a mailer wrapped.
var benchstatVerdict = whole(`(?:(?:~|{n}%) )?(?:\(p={n} ?)?(?:n=[\d+]+\))?[ ¹²³]*`)

func (t benchstatTable) row(line string, pkg []found.Facet, number int) []found.Observation {
	matches := t.cell.regexp().FindAllStringSubmatchIndex(line, len(t.columns)+1)
	if len(matches) == 0 || len(matches) > len(t.columns) {
		return nil
	}
	name := squeeze(line[:matches[0][0]])
	if name == "" || t.edges == nil && (strings.Contains(name, " ") && !strings.HasSuffix(name, "]") && !strings.HasSuffix(name, ">") || matches[0][5] == matches[0][4] && !strings.Contains(line, ".")) {
		return nil
	}
	facets := slices.Concat(pkg, goName(name))
	var row []found.Observation
	for i, m := range matches {
		group := func(n int) string { return line[max(m[2*n], 0):max(m[2*n+1], 0)] }
		at := i
		if len(matches) < len(t.columns) {
			if t.edges == nil {
				return []found.Observation{}
			}
			at = columnAt(t.edges, utf8.RuneCountInString(line[:m[2]]))
		}
		baseRuns, _ := strconv.Atoi(group(3))
		runs, err := strconv.Atoi(group(4))
		if err != nil {
			runs = baseRuns
		}
		if i > 0 && baseRuns > 0 {
			row[0].Summary.N = baseRuns
		}
		f := newFigure(t.metric, group(1), cells.Style{}, number)
		f.scaleBy(group(2))
		row = append(row, f.summary(inColumn(facets, t.columns, at), runs, nil))
	}
	return row
}

var siPrefixes = map[string]float64{
	"p": 1e-12, "n": 1e-9, "µ": 1e-6, "μ": 1e-6, "u": 1e-6, "m": 1e-3, "k": 1e3, "M": 1e6, "G": 1e9, "T": 1e12,
	"Ki": 1 << 10, "Mi": 1 << 20, "Gi": 1 << 30, "Ti": 1 << 40,
}

// scaleBy applies the suffix of one of benchstat's figures: a prefix alone, or in the old layout a whole unit.
func (f *figure) scaleBy(suffix string) {
	scale, isPrefix := siPrefixes[suffix]
	base, per, _ := strings.Cut(f.metric.Unit, "/")
	switch {
	case suffix == "":
	case strings.Contains(suffix, "/"):
		f.metric.Unit = suffix
	case !isPrefix && per != "":
		f.metric.Unit = suffix + "/" + per
	case !isPrefix:
		f.metric.Unit = suffix
	case base == "sec" && scale < 1 && per != "":
		f.metric.Unit = suffix + "s/" + per
	case base == "B" && scale > 1 && per != "":
		f.metric.Unit = suffix + "B/" + per
	default:
		f.value, f.step = tidy(f.value*scale), f.step*scale
	}
}
