package dictate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Skip is the name of a column that is not read.
const Skip = "-"

// Columns reads the rows of a table by the roles of its columns, in order.
type Columns []string

// NewColumns checks a list of names. Any that is no role names the variant whose figures stand there or,
// beside a column of variants, the workload.
func NewColumns(names []string) (Columns, error) {
	c := make(Columns, len(names))
	for i, name := range names {
		if c[i] = strings.TrimSpace(name); c[i] == "" {
			return nil, fmt.Errorf("--columns has no name for column %d; write %s to skip it", i+1, Skip)
		}
		if !utf8.ValidString(name) || strings.ContainsFunc(c[i], unicode.IsControl) {
			return nil, fmt.Errorf("--columns has a control code or an invalid byte in %+q; type that name again", name)
		}
	}
	if !slices.ContainsFunc(c, holdsValues) {
		return nil, errors.New("--columns names no column of figures; call it value, or by the name of its variant, as in workload,master,patched")
	}
	return c, nil
}

func holdsLabels(name string) bool {
	return name == workload || name == variant || name == metric || name == unit
}

func holdsValues(name string) bool { return name == value || isOwnName(name) }

func isOwnName(name string) bool {
	return !holdsLabels(name) && !slices.Contains([]string{value, sd, count, Skip}, name)
}

// Read takes each line that falls into these columns, and has a figure in those that want one.
func (c Columns) Read(text []lines.Line) ([]found.Block, *Miss) {
	var entries []entry
	rows := make([]bool, len(text))
	above, headerUnit := []string(nil), ""
	for at, line := range text {
		if !isReadable(line) || !vocab.HasDigit(line.Text) {
			continue
		}
		row := c.cut(line.Text)
		if row == nil {
			continue
		}
		if at == 0 || !rows[at-1] {
			headerUnit = cmp.Or(unitAbove(text, at), headerUnit)
		}
		c.carryLabels(row, above)
		entries, rows[at], above = append(entries, c.entries(row, entry{at, map[string]string{unit: headerUnit}}, slices.Contains(c, variant))...), true, row
	}
	blocks := blocksOf("columns", text, entries, wordsBetween(text))
	if !hasFigures(blocks) {
		return nil, c.nearest(text, func(int) bool { return true })
	}
	touches := touching(text, rows)
	blocks[0].Notes = append(blocks[0].Notes, c.misfits(text, touches)...)
	if miss := c.nearest(text, func(at int) bool { return touches[at] }); miss.At >= 0 {
		return blocks, miss
	}
	return blocks, nil
}

// carryLabels fills a label that is left out from the row above.
func (c Columns) carryLabels(row, above []string) {
	for i, name := range c {
		if holdsLabels(name) && row[i] == "" && above != nil {
			row[i] = above[i]
		}
	}
}

// entries gives a row's measurements, each with what is in force where the row does not say otherwise.
// An sd or a count belongs to the figure on its left or, without one, to all.
func (c Columns) entries(row []string, inForce entry, hasVariants bool) []entry {
	shared, own := maps.Clone(inForce.texts), map[string]string{}
	for i, name := range c {
		if holdsLabels(name) && tidy(row[i]) != "" {
			own[name] = strings.TrimSpace(own[name] + " " + tidy(row[i]))
		}
	}
	maps.Copy(shared, own)
	var all []entry
	last := shared
	for i, name := range c {
		switch {
		case name == sd || name == count:
			last[name] = cmp.Or(row[i], last[name])
		case holdsValues(name):
			last = maps.Clone(shared)
			if last[value] = row[i]; isOwnName(name) && hasVariants {
				last[workload] = strings.TrimSpace(last[workload] + " " + name)
			} else if isOwnName(name) {
				last[variant] = name
			}
			if !isEmpty(row[i]) {
				all = append(all, entry{inForce.at, last})
			}
		}
	}
	return all
}

// unitAbove gives the unit that the header above a row names, if it names only one.
func unitAbove(text []lines.Line, at int) string {
	for _, line := range slices.Backward(text[max(0, at-2):at]) {
		if !vocab.HasLetter(line.Text) {
			continue
		}
		named, rest, ok := vocab.CutUnit(strings.ReplaceAll(line.Text, "|", " "))
		for other, more := named, ok; more; other, rest, more = vocab.CutUnit(rest) {
			if other.Name != named.Name {
				return ""
			}
		}
		return named.Name
	}
	return ""
}

// Guess names the columns of a line that has a label and then the figures of several sides, or gives nil.
func Guess(line lines.Line) Columns {
	var c Columns
	sides := []string{"first", "second", "third", "fourth"}
	for _, cell := range likeliestCut(line.Text) {
		switch figure, ok := cells.Parse(cell, cells.Style{}); {
		case !ok && len(c) == 0:
			c = append(c, workload)
		case !ok || figure.IsChange() || len(sides) == 0:
			c = append(c, Skip)
		default:
			c, sides = append(c, sides[0]), sides[1:]
		}
	}
	if !slices.Contains(c, "second") {
		return nil
	}
	return c
}
