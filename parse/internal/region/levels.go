package region

import (
	"slices"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// levelsOfSweep gives the lines with just "4k", "10%", "100ms" or "5.15" that are titles. A block size above a time
// or a rate is one wherever it stands. Any other must be one of several that head like outputs.
func levelsOfSweep(rows []Row) []*Row {
	var levels []*Row
	above := map[string][]*Row{}
	for i := range len(rows) - 1 {
		row, below := &rows[i], &rows[i+1]
		if !row.isLoneLevel() && !row.isLoneRelease() || !headsOutput(rows, i) {
			continue
		}
		if row.Tokens[row.Indent()].Figure.IsBlockSize() && below.Kind == Results {
			levels = append(levels, row)
		}
		form := strings.Map(withoutDigit, below.Text[:min(len(below.Text), alikeStart)])
		// Under a bullet the sides may come in any order.
		if row.Indent() > 0 {
			form = row.Tokens[0].Text
		}
		above[form] = append(above[form], row)
	}
	for _, like := range above {
		if slices.ContainsFunc(like, func(row *Row) bool { return row.Text != like[0].Text }) {
			levels = append(levels, like...)
		}
	}
	return levels
}

// Like outputs open with this many like bytes, apart from their figures.
const alikeStart = 12

func withoutDigit(r rune) rune {
	if unicode.IsDigit(r) || r == '.' || r == ' ' {
		return -1
	}
	return r
}

// headsOutput reports whether times or rates follow a lone number at once, and it is neither their run nor the output of a command.
func headsOutput(rows []Row, i int) bool {
	const reach = 4
	row := &rows[i]
	own, isItem := row.Tokens[row.Indent()].Figure, row.Indent() > 0
	if i > 0 && rows[i-1].Command || !isItem && IsSpeed(own.Unit) && rows[i+1].Kind == Text {
		return false
	}
	for at := i + 1; at < min(len(rows), i+1+reach) && rows[at].Kind != Blank; at++ {
		if rows[at].isTools() {
			return true
		}
		if results := rows[at].Measured(); rows[at].Kind == Results && len(results) > 0 {
			isLike := IsSpeed(own.Unit) || own.Unit == "" && (results[0].Multiplier != 0 || own.Multiplier == 0 && results[0].Step == own.Step)
			return (IsSpeed(results[0].Unit) || vocab.NamesMeasure(vocab.Words(rows[at].Text))) && (!isLike || !rows[at].IsBare() || row.Indent() > rows[at].Indent())
		}
	}
	return false
}

func (r *Row) isLoneRelease() bool {
	return r.Kind == Results && len(r.Tokens) == r.Indent()+1 && mayBeVersion(r.Tokens[r.Indent()])
}

// isLoneLevel detects a line with only a number that somebody chose, and its unit.
func (r *Row) isLoneLevel() bool {
	if r.Kind != Results && r.Kind != Text || len(r.Tokens) == 0 || len(r.Tokens) != r.Indent()+1 {
		return false
	}
	f := r.Tokens[r.Indent()].Figure
	return f != nil && f.Whole && !f.Signed && f.Spread == nil && len(f.Brackets) == 0 && f.Unit != "x" && (f.Unit != "" || f.IsBlockSize()) && cells.IsRound(f.Value/max(1, f.Multiplier))
}
