package grid

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// lacksOnlyFigures detects a row of CSV with blank cells where the row above has its figures.
func (t *tabler) lacksOnlyFigures(r, above record) bool {
	return isCSV(t.name) && len(r.fields) > 1 && slices.EqualFunc(r.fields, above.fields, func(f, model field) bool {
		return f.isText() == model.isText()
	})
}

// opensWithoutFigures detects such a row at the top of a body, by the row below it.
func (t *tabler) opensWithoutFigures(r record) bool {
	if !isCSV(t.name) || len(r.fields) < 2 || r.at+1 == len(t.rows) {
		return false
	}
	below, ok := t.recordAt(r.at + 1)
	return ok && !r.fields[0].isBlank() && t.lacksOnlyFigures(r, below)
}

func isCSV(form string) bool { return form == "commas" || form == "semicolons" }

// missingNotes counts the cells of a CSV's figures that are empty or say "n/a".
func (t *table) missingNotes(values []*column) []bench.Note {
	var lines []string
	missing := 0
	for i, r := range t.body {
		before := missing
		for _, c := range values {
			if f := c.cells[i]; f.isBlank() && !isMistyped(f.text) {
				missing++
			}
		}
		if missing > before {
			lines = append(lines, strconv.Itoa(t.rows[r.at].Number))
		}
	}
	if missing == 0 {
		return nil
	}
	text := fmt.Sprintf("%d cells hold no figure, and are left out (see line %s).", missing, vocab.ListSome(lines, 5))
	if missing == 1 {
		text = fmt.Sprintf("A cell on line %s holds no figure, and is left out.", lines[0])
	}
	return []bench.Note{{Kind: notekind.EmptyCells, Text: text, Remedy: `If a run failed, write "failed" in its cell.`}}
}
