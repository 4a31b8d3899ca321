package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// demoteTitles turns the lines back into text whose number is part of a name: "128k" or "Guile 2.2".
// It goes by where they stand on the page, which no single paragraph shows.
func demoteTitles(rows []Row) {
	for _, title := range append(openersOfRounds(rows), levelsOfSweep(rows)...) {
		title.Kind = Text
	}
	for i := range rows {
		row := &rows[i]
		mayBeTitle := row.mayBeTitle()
		if mayBeTitle && (headsLabelledSpeeds(rows, i) || isUnderlinedNumber(rows, i) || row.setsOneThing()) || (mayBeTitle || row.opensWithProduct()) && headsTool(rows, i) || isUnderlinedPhrase(rows, i) {
			row.Kind = Text
		}
	}
}

// mayBeTitle detects a line with numbers that somebody chose, and with no mark that sets a value off from a key.
func (r *Row) mayBeTitle() bool {
	const longest = 12
	isMeasured := func(f *cells.Figure) bool {
		return f.Spread != nil || f.IsChange() || IsSpeed(f.Unit) && (!f.Whole || !cells.IsRound(f.Value)) || f.Step < 0.005 || !f.Whole && f.Value >= 100
	}
	if r.Kind != Results {
		return false
	}
	return r.isLoneLevel() || len(r.Tokens) <= longest && r.Gutters() == 0 && !strings.Contains(r.Text, ": ") &&
		!slices.ContainsFunc(r.Measured(), isMeasured) && !vocab.LeanOf(r.Text).Strong() && !vocab.NamesMeasure(vocab.Words(r.Text))
}

// openersOfRounds gives the line above each heading of a baseline, where the first of them stands before any side is named.
// That one can be no side's result, and the others are set like it.
func openersOfRounds(rows []Row) []*Row {
	var openers []*Row
	rounds := 0
	for i := range rows {
		lean := rows[i].leanOfOpening()
		if lean > 0 && rounds == 0 {
			return nil
		}
		if lean >= 0 {
			continue
		}
		at := nearestFilled(rows, i, -1)
		if rounds++; at >= 0 && rows[at].mayBeTitle() && opensParagraph(rows, at) && (rounds == 1 || !followsSide(rows, at)) {
			openers = append(openers, &rows[at])
		} else if rounds == 1 && (at < 0 || rows[at].Kind != Text) {
			return nil
		}
	}
	if rounds < 2 {
		return nil
	}
	return openers
}

// leanOfOpening gives the side that a short heading names, or the label that a line of results opens with.
func (r *Row) leanOfOpening() vocab.Lean {
	const longestName = 32
	name, _, _ := strings.Cut(strings.TrimSpace(r.Text), ": ")
	if r.Kind != Text && r.Kind != Results || len(name) > longestName || r.Command || !vocab.LeanOf(name).Strong() {
		return vocab.Neither
	}
	return vocab.LeanOf(name)
}

// nearestFilled gives the next row in a direction that is no blank and no rule, or -1.
func nearestFilled(rows []Row, from, step int) int {
	const reach = 4
	for i := from + step; i >= 0 && i < len(rows) && (i-from)*step <= reach && rows[i].Depth == rows[from].Depth; i += step {
		if rows[i].Kind != Blank && rows[i].Kind != Rule {
			return i
		}
	}
	return -1
}

func opensParagraph(rows []Row, i int) bool {
	return i == 0 || rows[i-1].Kind == Blank || rows[i-1].Kind == Rule || strings.HasSuffix(rows[i-1].Text, ":") && !followsSide(rows, i)
}

// followsSide detects a row that may be the result of the side or the command right above it.
func followsSide(rows []Row, i int) bool {
	at := nearestFilled(rows, i, -1)
	return at >= 0 && rows[at].Kind == Text && (rows[at].Command || rows[at].leanOfOpening() != vocab.Neither)
}

// headsLabelledSpeeds detects "5.10" or "4 KiB" at the top of a paragraph whose other lines have a label and a time or a rate.
func headsLabelledSpeeds(rows []Row, i int) bool {
	row := &rows[i]
	at := i + 1
	// A blank line may follow a release.
	if len(row.Tokens) == 1 && mayBeVersion(row.Tokens[0]) && opensParagraph(rows, i) && !followsSide(rows, i) {
		at = nearestFilled(rows, i, 1)
	}
	if at < 0 || at == len(rows) || rows[at].Kind != Results || rows[at].IsBare() || !opensParagraph(rows, i) && !opensGroup(rows, i) || followsSide(rows, i) && !row.IsBare() {
		return false
	}
	isTimed := slices.ContainsFunc(rows[at].Measured(), func(f *cells.Figure) bool { return IsSpeed(f.Unit) })
	return row.hasOneChosenNumber() && (isTimed || row.IsBare() && vocab.NamesMeasure(vocab.Words(rows[at].Tokens[0].Text)))
}

// isUnderlinedNumber detects "5.10" or "4K" with a rule below it and nothing above.
func isUnderlinedNumber(rows []Row, i int) bool {
	return i+1 < len(rows) && rows[i+1].Kind == Rule && (i == 0 || rows[i-1].Kind == Blank) && len(rows[i].Tokens) == 1 && rows[i].hasOneChosenNumber()
}

// isUnderlinedPhrase detects a few words with a round number among them, and a rule of just their length below.
func isUnderlinedPhrase(rows []Row, i int) bool {
	const fewestWords = 3
	row := &rows[i]
	if row.Kind != Results || i+1 == len(rows) || rows[i+1].Kind != Rule || row.Gutters() > 0 || !opensParagraph(rows, i) || len(row.Tokens) <= fewestWords {
		return false
	}
	slack := len(strings.TrimSpace(row.Text)) - len(strings.TrimSpace(rows[i+1].Text))
	return max(slack, -slack) <= 2 && !slices.ContainsFunc(row.Measured(), func(f *cells.Figure) bool { return !f.Whole || !cells.IsRound(f.Value) })
}

// opensWithProduct detects "LLVM 4.0 (before the fix)".
func (r *Row) opensWithProduct() bool {
	return r.Kind == Results && len(r.Tokens) > 1 && vocab.HasVersions(r.Tokens[0].Text) && r.Tokens[1].Gap == Space
}

// headsTool detects "5.10" or "4 KiB" above the output of a known tool. Below a command, it is what that printed.
func headsTool(rows []Row, i int) bool {
	below := nearestFilled(rows, i, 1)
	if below >= 0 && rows[below].Command && opensParagraph(rows, i) {
		below = nearestFilled(rows, below, 1)
	}
	opens := opensParagraph(rows, i) || rows[i-1].isTools()
	// A whole number alone counts the runs.
	isCount := vocab.IsDigits(strings.Trim(rows[i].Text, " \t.()"))
	return below >= 0 && rows[below].isTools() && opens && !isCount && !followsSide(rows, i) && rows[i].hasOneChosenNumber()
}

func (r *Row) isTools() bool { return r.Kind == Taken && r.Aside == "" }

func (r *Row) hasOneChosenNumber() bool {
	own := r.Measured()
	if len(own) != 1 || IsSpeed(own[0].Unit) || vocab.NamesMetric(r.Tokens[0].Text) {
		return false
	}
	return own[0].Whole && cells.IsRound(own[0].Value) || !own[0].Whole && own[0].Unit == ""
}

// opensGroup detects a line amid a list, after which the labels of the list begin again.
func opensGroup(rows []Row, i int) bool {
	const longestGroup = 12
	for at := i - 1; at >= max(0, i-longestGroup) && rows[at].Kind == Results; at-- {
		if rows[at].withoutNumbers() == rows[i+1].withoutNumbers() {
			return at < i-1 && at > 0 && rows[at-1].Kind == Text && rows[at-1].withoutNumbers() == rows[i].withoutNumbers()
		}
	}
	return false
}

// setsOneThing detects "interval 10ms" and "fua_disable = 1".
func (r *Row) setsOneThing() bool {
	if len(r.Tokens) == 3 && r.Tokens[1].Text == "=" && strings.Contains(r.Tokens[0].Text, "_") {
		return r.Tokens[2].Text == "0" || r.Tokens[2].Text == "1"
	}
	// So does "limit_us=-1 (disabled)".
	if _, remark, ok := strings.Cut(r.Text, " ("); ok && len(r.Tokens) <= 3 && strings.Contains(r.Text, "=") {
		return vocab.IsSwitch(strings.TrimSuffix(remark, ")"))
	}
	return len(r.Tokens) == 2 && r.Tokens[1].Measured && cells.IsRound(r.Tokens[1].Figure.Value) && vocab.NamesSetting(r.Tokens[0].Text)
}
