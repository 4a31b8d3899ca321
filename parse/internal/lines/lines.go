// Package lines cuts a text into lines without their quote marks, and sets aside
// those that can hold no result: diffs, logs, traces and page furniture.
package lines

import (
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// Line is one line of the input.
type Line struct {
	// Text has its indent and tabs, but no quote marks and no trailing space.
	Text string
	// Number is the line's number in the input. Lines that were recovered from
	// one overlong line share theirs.
	Number int
	// Depth counts the quote marks.
	Depth int
	// Aside names what the line was set aside as, such as "diff". Readers skip such lines.
	Aside string
	// Logged marks a line of a system's log, which has lost its stamp.
	Logged bool
	// Unpicked marks a line outside those that the user asked for. It may give a unit or a title, but no figure and no side.
	Unpicked bool
}

// Blank reports whether the line holds nothing.
func (l Line) Blank() bool { return l.Text == "" }

// Indent counts the spaces and tabs that a text starts with.
func Indent(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }

// IsSingleSpaced detects ASCII whose words have one space between them, and none around them.
func IsSingleSpaced(text string) bool {
	last := byte(' ')
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == ' ' && last == ' ' {
			return false
		}
		last = b
	}
	return last != ' ' || text == ""
}

// Split cuts a source into lines, and mends the tables that a mailer wrapped or ran together.
func Split(source bench.Source) []Line {
	all := make([]Line, 0, strings.Count(source.Text, "\n")+1)
	number := source.FirstLine
	foreign := strings.IndexByte(source.Text, noBreak[0]) >= 0 || strings.IndexByte(source.Text, wideLead) >= 0
	for text := range strings.Lines(source.Text) {
		if foreign {
			text = plainSpaces(text)
		}
		plain, depth := unquote(text)
		if last := len(all) - 1; last >= 0 && depth == all[last].Depth+1 && isOpenRange(plain, all[last].Text) {
			marks := strings.TrimSuffix(text, plain)
			plain, depth = strings.Repeat(" ", Indent(all[last].Text))+text[strings.LastIndexByte(marks, '>'):], depth-1
		}
		text = withSingleBars(trimEnd(plain))
		if line := (Line{Text: text, Number: number, Depth: depth}); len(text) < shortestJoined {
			all = append(all, line)
		} else {
			all = restoreTableBreaks(all, line)
		}
		number++
	}
	all = closeUpTables(withoutDoubleSpacing(joinQuotedCells(all)))
	stripMargins(all)
	restorePrompts(all)
	unquoteUnderSides(all)
	for i := range all {
		stripStamp(&all[i])
		nameFence(&all[i])
	}
	setAside(all)
	takeBackUnderSides(all)
	nameChangedLines(all)
	dropPointers(all)
	return mend(all)
}

func trimEnd(text string) string {
	end := len(text)
	for end > 0 && text[end-1] <= ' ' {
		end--
	}
	return text[:end]
}

// unquote strips the quote marks, and the one space that follows them.
func unquote(text string) (string, int) {
	depth, end := 0, 0
	for i := 0; i < len(text) && i-end <= 2; i++ {
		if text[i] == ' ' {
			continue
		}
		if text[i] != '>' || i+1 < len(text) && text[i+1] == '=' && !strings.HasPrefix(text[i:], ">==") {
			break
		}
		depth, end = depth+1, i+1
	}
	if depth > 0 && end < len(text) && text[end] == ' ' {
		end++
	}
	return text[end:], depth
}

const (
	noBreak = "\u00a0"
	// wideLead is the first byte of every full-width form.
	wideLead = 0xef
	// A shorter line cannot be several that lost their breaks.
	shortestJoined = 60
)

// plainSpaces turns full-width punctuation into ASCII, and the no-break spaces of
// HTML mail into spaces, except between digits, where they group thousands.
func plainSpaces(text string) string {
	if strings.IndexByte(text, wideLead) >= 0 {
		text = narrowPunctuation.Replace(text)
	}
	if strings.IndexByte(text, noBreak[0]) < 0 {
		return text
	}
	var plain strings.Builder
	for {
		before, after, found := strings.Cut(text, noBreak)
		plain.WriteString(before)
		switch {
		case !found:
			return plain.String()
		case before != "" && after != "" && before[len(before)-1]-'0' <= 9 && after[0]-'0' <= 9:
			plain.WriteString(noBreak)
		default:
			plain.WriteByte(' ')
		}
		text = after
	}
}

var narrowPunctuation = strings.NewReplacer("（", " (", "）", ")", "：", ": ", "，", ", ", "％", "%")

// nameFence makes a heading of "```name=before", by which Phabricator titles a block.
func nameFence(line *Line) {
	if !strings.HasPrefix(line.Text, "```") {
		return
	}
	if _, name, ok := strings.Cut(line.Text, "name="); ok {
		name, _, _ = strings.Cut(name, ",")
		line.Text = strings.Trim(name, `"`) + ":"
	}
}

// isOpenRange detects the last row of a table that is labelled ">64", whose sign is no quote mark.
func isOpenRange(unquoted, above string) bool {
	isRow := func(text string) bool {
		text = strings.TrimSpace(text)
		return text != "" && (text[0]-'0' <= 9 || text[0] == '<') && (strings.Contains(text, "  ") || strings.ContainsAny(text, "|\t"))
	}
	return isRow(above) && isRow(unquoted)
}
