package grid

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
)

const mostHeaderLines = 4

// head names the columns from the lines above the body, and gives the index of the highest that it takes.
func (t *tabler) head(columns []*column, body []record, traits *Traits) (top int) {
	top = body[0].at
	at := t.above(top)
	if body[0].section != "" {
		at = t.above(at)
	}
	var levels [][]string
	for ; at >= 0 && len(levels) < mostHeaderLines; at = t.above(at) {
		row := &t.rows[at]
		if len(levels) > 0 && (t.rows[at+1].Kind == region.Blank || row.Kind == region.Results && row.Gutters() == 0 || t.isFencedOff(at, top)) || row.Command && !hasWideGap(row) || barsAreInWords(row) && t.name != "bars" {
			break
		}
		names := t.level(row, columns, levels, traits)
		if names == nil {
			break
		}
		levels, top = append(levels, names), at
		traits.OddHeader = traits.OddHeader || holdsResults(names, columns)
	}
	name(columns, levels)
	values, named := 0, 0
	for _, c := range columns {
		if c.holdsValues() {
			if values++; c.name != "" {
				named++
			}
		}
	}
	if traits.Headed = named > 0 && 2*named >= values; !traits.Headed {
		for _, c := range columns {
			c.name, c.upper = "", ""
		}
		traits.Guessed = false
		return body[0].at
	}
	return top
}

// isFencedOff detects a title above the top rule of a table with bars, or in a box of its own that is as wide as the table.
func (t *tabler) isFencedOff(at, below int) bool {
	title, header := strings.TrimSpace(t.rows[at].Text), t.rows[below].Text
	boxed := strings.Count(title, "|") == 2 && strings.HasPrefix(title, "|") && strings.HasSuffix(title, "|") && strings.Count(header, "|") > 3
	return t.rows[at+1].Kind == region.Rule && strings.Contains(header, "|") && (boxed || !strings.Contains(title, "|"))
}

// holdsResults detects a header that is one more row: it has a figure like those below it, which nobody would choose.
func holdsResults(names []string, columns []*column) bool {
	var numbers []*cells.Figure
	for j, c := range columns {
		if own, ok := cells.Parse(names[j], cells.Style{}); ok && c.holdsValues() {
			numbers = append(numbers, &own)
		}
	}
	if len(numbers) > 2 && !areChosen(numbers) && !rises(numbers) {
		return true
	}
	for j, c := range columns {
		own, ok := cells.Scan(names[j], cells.Style{})
		if !ok || !c.holdsValues() {
			continue
		}
		below := c.values()
		const likeARun = 0.1
		if len(below) > 0 && (!areChosen([]*cells.Figure{&own}) && isNear([]*cells.Figure{&own}, below[:1]) || own.Value > 8 && own.Unit == below[0].Unit && math.Abs(own.Value/below[0].Value-1) < likeARun) {
			return true
		}
	}
	return false
}

// isPeriodic reports whether most of the names over the figures come more than once.
func isPeriodic(columns []*column, names []string) bool {
	counts := map[string]int{}
	total, repeated := 0, 0
	for j, c := range columns {
		if c.holdsValues() && names[j] != "" {
			counts[names[j]]++
			total++
		}
	}
	for _, n := range counts {
		if n > 1 {
			repeated += n
		}
	}
	return len(counts) > 1 && 3*repeated > 2*total
}

// name joins the levels of a header. The lowest stays apart only if it repeats under the others.
func name(columns []*column, levels [][]string) {
	if len(levels) == 0 {
		return
	}
	periodic := isPeriodic(columns, levels[0])
	for j, c := range columns {
		c.name = levels[0][j]
		for _, level := range slices.Backward(levels[1:]) {
			c.upper = joinWords(c.upper, level[j])
		}
		if !periodic || !c.holdsFigures() || c.name == "" {
			c.name, c.upper = joinWords(c.upper, c.name), ""
		}
	}
}

// level reads one line of a header as a name for each column, or gives nil if it is none.
func (t *tabler) level(row *region.Row, columns []*column, below [][]string, traits *Traits) []string {
	fields := t.split(row)
	if slices.ContainsFunc(row.Measured(), func(f *cells.Figure) bool { return !f.Whole && region.IsSpeed(f.Unit) && !namesPercentile(f) }) || len(fields) > 0 && fields[len(fields)-1].text == "NaN" {
		return nil
	}
	// A header that leaves the corner open has no bar before it.
	if n := len(fields); t.name == "bars" && n > 2 && n == len(columns)-1 && fields[1].left == columns[2].left && fields[n-2].right == columns[n-1].right {
		fields = slices.Insert(fields, 0, field{})
	}
	if t.indexed && len(fields) > 1 && (len(fields) == len(columns) || len(below) == 0 && abs(len(fields)-len(columns)) == 1 && t.name != "tabs" && (t.name != "commas" || len(fields) < len(columns) && columns[len(columns)-1].name == "")) {
		return byIndex(fields, columns, below)
	}
	if t.indexed && t.name != "bars" {
		return nil
	}
	fields = nil
	for _, group := range groups(row) {
		fields = append(fields, textField(row.Text, group))
	}
	if len(fields) == 0 || row.Kind == region.Results && len(below) > 0 {
		return nil
	}
	if len(below) > 0 {
		return upperLevel(fields, columns, below[0])
	}
	return lowestLevel(row, fields, columns, traits)
}

func abs(n int) int { return max(n, -n) }

func hasWideGap(row *region.Row) bool {
	return slices.ContainsFunc(row.Tokens[1:], func(t region.Token) bool { return t.Gap == region.Gutter })
}

// barsAreInWords detects the bars of a pattern such as "get|set", which part no columns.
func barsAreInWords(row *region.Row) bool {
	return strings.Contains(row.Text, "|") && !strings.Contains(row.Text, " |") && !strings.Contains(row.Text, "| ") && !hasWideGap(row)
}
