package grid

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// cutHeadings reads the results that headings of sides hold, as "Before (79 s):" does above a log.
func cutHeadings(page *region.Layout) []*Grid {
	var all []*Grid
	for at := range page.Rows {
		row := &page.Rows[at]
		label, inside, ok := strings.Cut(strings.TrimRight(row.Text, " :"), "(")
		if row.Kind != region.Text || !ok || len(row.Tokens) == 0 || !strings.HasSuffix(row.Text, ":") {
			continue
		}
		figure, isFigure := cells.Parse(strings.TrimSuffix(inside, ")"), row.Style)
		if isFigure && region.IsSpeed(figure.Unit) && len(vocab.Words(label)) <= longestName && vocab.LeanOf(label).Strong() {
			g := &Grid{Form: "headings"}
			g.First, g.Last, g.Reader = at, at, List
			g.observe(row, []found.Facet{{Axis: Rows, Value: tidyLabel(label)}}, []*cells.Figure{&figure}, "")
			all = append(all, g)
		}
	}
	return all
}
