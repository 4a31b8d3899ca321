package document

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/render/internal/words"
)

// Narrow returns the table for a narrow page: without its extras, and with its verdicts
// short of what they all end with.
func (t Table) Narrow() Table {
	narrow := Table{Rows: make([][]Cell, len(t.Rows)), Above: t.Above}
	for i, column := range t.Columns {
		if column.Kind == Extras {
			continue
		}
		cells := make([]Cell, len(t.Rows))
		for r, row := range t.Rows {
			cells[r] = row[i]
		}
		if column.Kind == Prose {
			column.Heading += trimShared(cells, ", assuming ")
		}
		narrow.Columns = append(narrow.Columns, column)
		for r := range cells {
			narrow.Rows[r] = append(narrow.Rows[r], cells[r])
		}
	}
	return narrow
}

// trimShared cuts off the ending that starts with opening, if every verdict has the same one, and returns it.
func trimShared(cells []Cell, opening string) string {
	verdicts := slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return !c.isVerdict })
	ending := words.Shared(verdicts, func(c Cell) string {
		if _, rest, found := strings.Cut(c.String(), opening); found {
			return opening + rest
		}
		return ""
	})
	for i, c := range cells {
		if c.isVerdict {
			cells[i].Parts = []string{strings.TrimSuffix(c.String(), ending)}
		}
	}
	return ending
}
