package grid

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// field is one cell of a row.
type field struct {
	text        string
	left, right int
	figures     []*cells.Figure
	// key is the "BW" of "BW=12", and remark what follows the figures.
	key, remark string
	// slashed marks figures such as "0.41 / 24k", which are of different things.
	slashed bool
	// changed marks the two figures of "12 -> 9".
	changed bool
	// ranged marks the two figures of "13.9 - 14.4".
	ranged bool
}

func (f field) isFigure() bool  { return len(f.figures) > 0 }
func (f field) isFailure() bool { return !f.isFigure() && vocab.IsOnlyFailure(f.text) }

// isBlank detects a cell that says that it has no figure.
func (f field) isBlank() bool {
	if len(f.text) > len("infinity") {
		if rest, ok := strings.CutPrefix(strings.Trim(f.text, "()"), "not "); ok {
			return slices.Contains([]string{"tested", "measured", "available", "supported", "applicable"}, rest)
		}
		// An output may print its unit all the same.
		return strings.EqualFold(f.text[:len("n/a ")], "n/a ") && region.IsSpeed(f.text[len("n/a "):])
	}
	switch strings.ToLower(f.text) {
	case "", ".", "-", "--", "---", "?", "x", "n/a", "na", "n/t", "nan", "inf", "infinity", "same", "—", "()":
		return true
	}
	return false
}

func (f field) isText() bool { return !f.isFigure() && !f.isBlank() && !f.isFailure() }

func textField(text string, tokens []region.Token) field {
	first, last := tokens[0], tokens[len(tokens)-1]
	return field{text: text[first.Start:last.End], left: first.Left, right: last.Right}
}

func newField(text string, tokens []region.Token) field {
	f := textField(text, tokens)
	if figure := tokens[0].Figure; figure != nil && namesPercentile(figure) && (len(tokens) > 1 || strings.HasSuffix(f.text, ")")) {
		return f
	}
	if len(tokens) > 1 && tokens[1].Figure != nil && strings.HasSuffix(tokens[0].Text, "=") && vocab.NamesMetric(strings.TrimSuffix(tokens[0].Text, "=")) {
		f.key, tokens = strings.TrimSuffix(tokens[0].Text, "="), tokens[1:]
	}
	// A spread or a change may stand in brackets, in a column of its own.
	if len(tokens) == 3 && tokens[0].Text == "(" && tokens[2].Text == ")" && tokens[1].Figure != nil && (!tokens[1].Figure.Whole && tokens[1].Figure.Unit == "" || tokens[1].Figure.IsChange() && tokens[1].Figure.Signed) {
		tokens = tokens[1:2]
	}
	if isEstimateInBounds(tokens) {
		tokens = tokens[2:3]
	}
	if isChange(tokens) {
		f.figures, f.changed = []*cells.Figure{tokens[0].Figure, tokens[2].Figure}, true
		return f
	}
	if isRange(tokens) {
		low := *tokens[0].Figure
		low.Unit = cmp.Or(low.Unit, tokens[2].Figure.Unit)
		f.figures, f.ranged = []*cells.Figure{&low, tokens[2].Figure}, true
		return f
	}
	for len(tokens) > 0 && (tokens[0].Figure != nil || f.isFigure() && (tokens[0].Text == "," || tokens[0].Text == ";" || tokens[0].Text == "/" && len(tokens) > 1 && tokens[1].Figure != nil)) {
		f.slashed = f.slashed || tokens[0].Text == "/"
		if tokens[0].Figure != nil {
			f.figures = append(f.figures, tokens[0].Figure)
		}
		tokens = tokens[1:]
	}
	// "32/8" is two settings.
	if f.slashed && len(tokens) == 0 && len(f.figures) == 2 && !strings.Contains(f.text, " ") && areChosen(f.figures) && unitOf(f.figures) == "" {
		f.figures, f.slashed = nil, false
	}
	if !f.isFigure() || len(tokens) == 0 {
		return f
	}
	f.remark = textField(text, tokens).text
	if f.isLabel(tokens) {
		f.figures, f.remark = nil, ""
	}
	return f
}

// isLabel reports whether the words after a field's number make it part of a name: "4 threads", "2X limit" or "50% full".
func (f field) isLabel(after []region.Token) bool {
	first := f.figures[0]
	isCount := (first.Whole || first.Multiplier > 0 && first.Unit == "") && !region.IsSpeed(first.Unit) && !first.IsChange() && vocab.HasLetter(f.remark) && !vocab.IsOnlyFailure(f.remark) && !strings.HasPrefix(f.remark, "<-") && !strings.HasPrefix(f.remark, "# ")
	isLevel := first.IsChange() && !first.Signed && cells.IsRound(10*first.Value) && len(f.figures) == 1 && after[0].Gap == region.Space && vocab.HasLetter(after[0].Text) &&
		!vocab.IsDerived(f.remark) && !vocab.NamesShare(f.remark) && !vocab.IsComparative(after[0].Text)
	// Nobody names anything by a time of many digits.
	isKey := f.remark[0] == ':' && (!region.IsSpeed(first.Unit) || first.Step > 1e-4)
	return isLevel || isCount && (cells.IsRound(first.Value) || len(after) > 2) || isKey || after[0].Gap == region.Joined && len(after) > 1
}

func isChange(tokens []region.Token) bool {
	return len(tokens) == 3 && tokens[1].IsArrow() && tokens[0].Figure != nil && tokens[2].Figure != nil && areAlike(tokens[0].Figure, tokens[2].Figure) &&
		tokens[0].Figure.IsChange() == tokens[2].Figure.IsChange()
}

// isRange detects the least and the most of a result. Ends that are round or far apart are those of a bucket.
func isRange(tokens []region.Token) bool {
	const farApart = 2
	if len(tokens) != 3 || !slices.Contains([]string{"-", "~", "–"}, tokens[1].Text) || tokens[0].Figure == nil || tokens[2].Figure == nil {
		return false
	}
	low, high := tokens[0].Figure, tokens[2].Figure
	return (low.Unit == "" || low.Unit == high.Unit) && !high.IsChange() && low.Value < high.Value && high.Value < farApart*low.Value && !areChosen([]*cells.Figure{low, high})
}

// isEstimateInBounds detects Criterion's "[12.1 ms 12.2 ms 12.4 ms]".
func isEstimateInBounds(tokens []region.Token) bool {
	if len(tokens) != 5 || tokens[0].Text != "[" || tokens[4].Text != "]" {
		return false
	}
	bounds := tokens[1:4]
	return !slices.ContainsFunc(bounds, func(t region.Token) bool { return t.Figure == nil || !region.IsSpeed(t.Figure.Unit) }) &&
		slices.IsSortedFunc(bounds, func(a, b region.Token) int { return cmp.Compare(inBaseUnit(a.Figure), inBaseUnit(b.Figure)) })
}

// namesPercentile detects the 99.99 of a header such as "99.99 (usec)".
func namesPercentile(f *cells.Figure) bool {
	return slices.Contains([]float64{99.9, 99.99, 99.999}, f.Value) && f.Spread == nil && (f.Unit == "%" || len(f.Brackets) == 0)
}

// splitter cuts a row into fields. One that keeps the empty ones tells columns by their index.
type splitter struct {
	name    string
	indexed bool
	split   func(row *region.Row) []field
}

var splitters = []splitter{
	{"bars", true, atBars},
	{"semicolons", true, separatedBy(';')},
	{"commas", true, separatedBy(',')},
	{"tabs", true, separatedBy('\t')},
	{"gutters", false, atGutters},
	{"groups", false, atGroupsOfRuns},
}

// boxLead is the first byte of each box-drawing character in UTF-8.
const boxLead = "\xe2"

var boxLines = strings.NewReplacer("│", "|", "┃", "|", "║", "|")

func atBars(row *region.Row) []field {
	if !strings.Contains(row.Text, "|") && (!strings.Contains(row.Text, boxLead) || !strings.ContainsAny(row.Text, "│┃║")) {
		return nil
	}
	return fieldsOf(strings.Split(boxLines.Replace(row.Text), "|"), row.Style)
}

func separatedBy(separator rune) func(*region.Row) []field {
	return func(row *region.Row) []field {
		if !strings.ContainsRune(row.Text, separator) || separator != '\t' && (isSpacedOut(row.Text, separator) || isNumberAsLabel(row)) {
			return nil
		}
		texts := strings.Split(row.Text, string(separator))
		// Its commas part runs, or are decimal signs: "a: 22.4, 23.3" or "a: 22,4 23,3".
		if _, value, _ := strings.Cut(texts[0], ": "); separator == ',' && (value != "" && value[0]-'0' <= 9 || len(texts) == 2 && isOpen(texts[0])) {
			return nil
		}
		// The cells of a drawn table may hold lists.
		if separator == ',' && strings.HasSuffix(row.Text, "|") && strings.Count(row.Text, "|") > 2 {
			return nil
		}
		if strings.Contains(row.Text, `"`) {
			reader := csv.NewReader(strings.NewReader(row.Text))
			reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
			texts, _ = reader.Read()
		}
		if separator == ',' && !strings.Contains(row.Text, `"`) {
			return fieldsOf(texts, cells.Style{})
		}
		return fieldsOf(texts, row.Style)
	}
}

const tabWidth = 8

func fieldsOf(texts []string, style cells.Style) []field {
	fields := make([]field, len(texts))
	column := 0
	for i, text := range texts {
		if tokens := region.Tokenize(text, style); len(tokens) > 0 {
			fields[i] = newField(text, tokens)
		}
		fields[i].left = column
		for _, r := range text {
			if column++; r == '\t' {
				column += -column & (tabWidth - 1)
			}
		}
		fields[i].right = column
		column++
	}
	return fields
}

// groups cuts a row at its wide gaps, and at marks that stand alone.
func groups(row *region.Row) [][]region.Token {
	var all [][]region.Token
	tokens := row.Tokens[min(len(row.Tokens), bulletLength(row)):]
	start := 0
	for i := 0; i <= len(tokens); i++ {
		isMark := i < len(tokens) && tokens[i].Gap != region.Joined && (tokens[i].Text == ":" || tokens[i].Text == "--" || tokens[i].IsArrow() && i+1 < len(tokens) && isPercentOrRatio(tokens[i+1]) && i > 0 && !isPercentOrRatio(tokens[i-1]) || strings.HasPrefix(tokens[i].Text, "..."))
		isMark = isMark || isDotBetweenFigures(tokens, i)
		atSlash := i > 0 && i < len(tokens) && tokens[i].Gap < region.Bar && (tokens[i].Text == "/" && tokens[i-1].Figure != nil || tokens[i-1].Text == "/" && tokens[i].Figure != nil)
		atArrow := i > 0 && i < len(tokens) && tokens[i].Gap < region.Bar && (tokens[i].IsArrow() && isChange(tokens[i-1:min(len(tokens), i+2)]) || i > 1 && isChange(tokens[i-2:i+1]))
		if i < len(tokens) && (tokens[i].Gap < region.Gutter && !isMark || atSlash || atArrow) {
			continue
		}
		if i > start {
			all = append(all, tokens[start:i])
		}
		if start = i; isMark && (tokens[i].Text != "--" || tokens[i].Gap == region.Space) {
			start++
		}
	}
	return all
}

// isDotBetweenFigures detects a rule of dots down a table. Under a header of its own, a dot is a blank cell.
func isDotBetweenFigures(tokens []region.Token, i int) bool {
	return i > 0 && i+1 < len(tokens) && tokens[i].Text == "." && tokens[i].Gap == region.Space && tokens[i+1].Gap == region.Space &&
		tokens[i-1].Figure != nil && tokens[i-1].Gap >= region.Gutter && tokens[i+1].Figure != nil
}

func bulletLength(row *region.Row) int {
	if len(row.Tokens) > 1 && (row.Tokens[0].Text == "#" && row.Tokens[1].Text != "of" && !row.Indexed || (row.Tokens[0].Text == "-" || row.Tokens[0].Text == "*") && row.Tokens[1].Gap == region.Space) {
		return 1
	}
	return 0
}

// atGutters cuts at wide gaps, and counts off the figures that only a space parts from a label or from each other.
func atGutters(row *region.Row) []field {
	var fields []field
	isFigure := func(t region.Token) bool { return t.Figure != nil && t.Gap != region.Joined }
	for _, group := range groups(row) {
		if isChange(group) || isRange(group) {
			fields = append(fields, newField(row.Text, group))
			continue
		}
		if len(group) == 3 && group[1].Text == "," && areOfUnlikeSpeeds(group[0].Figure, group[2].Figure) {
			fields = append(fields, newField(row.Text, group[:1]), newField(row.Text, group[2:]))
			continue
		}
		leading := slices.IndexFunc(group, func(t region.Token) bool { return !isFigure(t) })
		if leading < 0 {
			leading = len(group)
		} else if leading < 2 || group[leading].Gap == region.Joined {
			leading = 0
		}
		trailing := len(group)
		for trailing > leading && isFigure(group[trailing-1]) {
			trailing--
		}
		if trailing == len(group)-1 && !group[trailing].Measured || joinsOn(group[:trailing]) {
			trailing = len(group)
		}
		if n := len(group) - 2; n > 0 && newField(row.Text, group[n:]).key != "" {
			fields = append(fields, newField(row.Text, group[:n]), newField(row.Text, group[n:]))
			continue
		}
		for i := 0; i < len(group); i++ {
			end := i + 1
			if i == leading && trailing > leading {
				end = trailing
			}
			fields, i = append(fields, newField(row.Text, group[i:end])), end-1
		}
	}
	return fields
}

// joinsOn reports whether the start of a cell ends in a sign that ties it to the figure after it.
func joinsOn(start []region.Token) bool {
	if len(start) == 0 {
		return false
	}
	sign := start[len(start)-1].Text
	return sign == "," || sign == "/" || sign == "+" && len(start) == 2 && start[0].Figure != nil && start[0].Gap != region.Joined
}

// areOfUnlikeSpeeds detects a rate beside a time, which are never one cell.
func areOfUnlikeSpeeds(a, b *cells.Figure) bool {
	return a != nil && b != nil && region.IsSpeed(a.Unit) && region.IsSpeed(b.Unit) && quantityOf(a) != quantityOf(b)
}

// atGroupsOfRuns keeps figures that only a space parts in one field, where a wide gap parts them from other figures.
func atGroupsOfRuns(row *region.Row) []field {
	const fewestRuns = 3
	if row.Kind == region.Results && (len(row.Tokens) <= fewestRuns || row.Gutters() == 0) {
		return nil
	}
	var fields []field
	for _, group := range groups(row) {
		fields = append(fields, newField(row.Text, group))
	}
	holdsRuns := func(f field) bool {
		return len(f.figures) >= fewestRuns && f.remark == "" && !f.slashed && !strings.Contains(f.text, ", ") && len(byUnit(f.figures)) == 1
	}
	if n := count(fields, field.isFigure); n > 0 && (n < 2 || !slices.ContainsFunc(fields, holdsRuns)) {
		return nil
	}
	return fields
}

// isSpacedOut detects a line that spaces lay out, and not its separator. An indent alone does so only before a signed figure.
func isSpacedOut(text string, separator rune) bool {
	line := strings.TrimLeft(text, " ")
	isExport := !strings.Contains(line, "  ") && !startsWithSign(line)
	return strings.Contains(text, "  ") && !isExport && !strings.Contains(text, string(separator)+" ")
}

func startsWithSign(text string) bool { return text[0] == '-' || text[0] == '+' }

// isNumberAsLabel detects "10,000:".
func isNumberAsLabel(row *region.Row) bool {
	return len(row.Tokens) == 2 && row.Tokens[0].Figure != nil && row.Tokens[1].Text == ":"
}
