package screen

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// line is what one line shows.
type line struct {
	// figures leaves out most zeros and small whole numbers. Of the figures, speeds are times or rates, and set are those of them
	// that are round, as a timeout is. Precise ones have a fraction, a percent or a spread, and sizes are amounts of data.
	figures, speeds, set, precise, sizes, percents int
	words, grammar                                 int
	signs                                          signs
	// aligned is set by wide gaps or bars.
	aligned bool
	// noise marks a line of a log, a trace or code, of which nothing else is known.
	noise bool
	// check marks that which gives the outcome of a test.
	check bool
}

func (l *line) isProse() bool { return l.grammar >= 2 && l.words >= 6 && !l.aligned }

func (l *line) isTerse() bool { return l.words <= 2*l.figures+2 }

// isTimed detects a row with a time or a rate. Among many words, a round one is a setting.
func (l *line) isTimed() bool { return l.speeds > l.set || l.speeds > 0 && l.isTerse() }

func (l *line) isMeasured() bool { return l.isTimed() || l.precise > 0 && l.isTerse() }

// isBare detects a row that is little but figures, which are no sizes.
func (l *line) isBare() bool {
	figures := l.figures - l.sizes
	return figures > 0 && (l.words <= figures || l.aligned && l.words <= 2*figures+2)
}

// A label has this many words at most, or a few more if a colon ends it.
const longestLabel, longestBeforeColon = 4, 7

func readNewLine(text string) line {
	text, aside := lines.Alone(text)
	if aside != "" {
		return line{noise: aside != lines.Plot}
	}
	if text == "" || strings.HasPrefix(text, "CONFIG_") {
		return line{}
	}
	l := line{aligned: strings.Contains(text, "   ") || strings.Count(text, "|")+strings.Count(text, "\t") > 1}
	l.settleSides(text, l.scan(text))
	if l.figures > 0 && l.speeds+l.precise == 0 && isRecord(text) {
		return line{figures: 1, words: longestLabel}
	}
	if l.figures > 0 && l.speeds < 2 && isTestOutcome(text) {
		return line{noise: true, check: true}
	}
	l.signs &^= ofWords
	return l
}

// isTestOutcome detects a check with its verdict, whose time or count compares nothing.
func isTestOutcome(text string) bool {
	return (strings.Contains(text, "P") || strings.Contains(text, "F")) && slices.ContainsFunc(testOutcomes, func(outcome string) bool { return strings.Contains(text, outcome) })
}

var testOutcomes = []string{" PASS ", " FAIL ", " Passed ", " Failed  ", "Passed: "}

// isRecord detects the rows that programs print of disks, files and structures: they have a code, a comment, an extent, flags or stars.
func isRecord(text string) bool {
	for at := 1; at < len(text)-2; at++ {
		switch text[at : at+3] {
		case " 0x", "/* ", "O--", "R--":
			return true
		case "***":
			// Up to three mark significance.
			if text[at-1] == '*' {
				return true
			}
		case ".. ":
			if isDigit(text[at-1]) {
				return true
			}
		}
	}
	return false
}

// scan counts the words and the figures. It gives the signs of a label before a colon or a column.
func (l *line) scan(text string) (labelled signs) {
	var (
		// last has the signs of the last word.
		last       signs
		lastFigure int
		inWord     bool
	)
	for at := 0; at < len(text); {
		switch b := text[at]; {
		case isLetter(b):
			word := wordAt(text, at)
			// Letters after a digit are a code.
			if last = 0; at == 0 || !isDigit(text[at-1]) {
				last = signsOf(word)
			}
			l.signs, l.grammar, l.words = l.signs|last, l.grammar+count(last.has(grammar)), l.words+count(!inWord)
			// A folder is a label too, as in "./old/bench".
			if at, inWord = at+len(word), true; strings.HasPrefix(text[at:], "/") {
				labelled |= last & sides
			}
		case isDigit(b) && startsFigure(text, at):
			if lastFigure > 0 && leadsOn(text[lastFigure:at]) {
				l.signs |= lead
			}
			if l.figures == 0 && l.aligned && l.words <= longestBeforeColon {
				labelled |= l.signs
			}
			signed := at > 0 && (text[at-1] == '+' || text[at-1] == '-')
			length := l.addFigure(text[at:], signed, last.has(rate))
			if at, last = at+max(length, 1), 0; length > 0 {
				lastFigure = at
			}
		default:
			if b == ':' && l.words <= longestBeforeColon {
				labelled |= l.signs
			}
			at, inWord = at+1, inWord && b != ' ' && b != '\t' && b != '|' && b != ','
		}
	}
	return labelled
}

// settleSides leaves the names of sides only to labels. In other lines they are a mention.
func (l *line) settleSides(text string, labelled signs) {
	end := text[len(text)-1]
	isHeader := (l.aligned || l.signs&sides == sides && isCommaSeparated(text)) && l.figures <= 2 && !strings.Contains(text, ";")
	isLabel := end == ':' || isHeader || l.words <= longestLabel+l.figures/2 && !strings.ContainsRune(".,;", rune(end))
	switch {
	case !isLabel && l.signs.has(sides):
		l.signs = l.signs&^sides | mention | labelled
	case isLabel && l.signs.has(leans) && l.figures == 0 && !l.aligned && l.words <= longestBeforeColon:
		// The words of a heading name one side together: "without the patch:". With no colon, they may head columns.
		if lean := vocab.LeanOf(text); lean != vocab.Neither && end == ':' {
			l.signs = l.signs&^sides | sideOf(lean)
		} else if lean != vocab.Neither {
			l.signs |= sideOf(lean)
		}
	}
}

func isCommaSeparated(text string) bool {
	return strings.Count(text, ",") > 1 && !strings.Contains(text, ", ")
}

// addFigure counts the figure that text starts with, if it is one, and gives its length.
func (l *line) addFigure(text string, signed, afterRate bool) int {
	figure, ok := cells.Scan(text, cells.Style{})
	if !ok {
		// A tool may print its own unit right at the number, as in "1.38user".
		number, ok := cells.ScanNumber(text, cells.Style{})
		if !ok || number.Step >= 1 || number.Length == len(text) || !isLetter(text[number.Length]) {
			return 0
		}
		figure = cells.Figure{Value: number.Value, Length: number.Length}
		if rest := text[number.Length:]; strings.HasPrefix(rest, "user") || strings.HasPrefix(rest, "system") {
			figure.Unit = "s"
		}
	}
	// What stands in brackets has figures of its own.
	if at := strings.IndexAny(text[:figure.Length], "(["); at > 0 && len(figure.Brackets) > 0 {
		figure.Length = at
	}
	var unit signs
	if figure.Unit != "" {
		unit = signsOf(figure.Unit)
	}
	switch {
	// The shell's "0.00s user" is a time that was measured.
	case figure.Value == 0 && (figure.Whole || figure.Unit != "s"), figure.Whole && figure.Value <= 9 && figure.Unit == "":
		return figure.Length
	case figure.Colons && (figure.Step >= 1 || strings.Count(text[:figure.Length], ":") > 1 && !l.signs.has(metric)):
		// It is more likely a time of day.
	case unit.has(speedUnit) || afterRate && figure.Unit == "":
		l.speeds++
		l.set += count(figure.Whole && cells.IsRound(figure.Value))
	case unit.has(sizeUnit), text[figure.Length-1] == 'G':
		l.sizes++
	case figure.Spread != nil || signed && figure.IsChange():
		l.precise++
		l.signs |= comparing
	case figure.Value != math.Trunc(figure.Value) && !figure.Clock && !signed:
		l.precise++
	}
	l.figures++
	l.percents += count(figure.Unit == "%")
	return figure.Length
}

func isDigit(b byte) bool  { return b-'0' <= 9 }
func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }

// wordAt gives a run of letters, with the rest of "w/o" or "MB/s".
func wordAt(text string, start int) string {
	end := start + 1
	for end < len(text) && (isLetter(text[end]) || text[end] == '/' && (end == start+1 || strings.HasPrefix(text[end+1:], "s"))) {
		end++
	}
	return text[start:end]
}

// opensFigure has the bytes that may stand before a figure. The last byte of "±" and of "→" is one.
var opensFigure = func() (table [256]bool) {
	for _, b := range []byte(" \t|,;:=([~>*`\"") {
		table[b] = true
	}
	for b := 0x80; b < 0xc0; b++ {
		table[b] = true
	}
	return table
}()

func startsFigure(text string, at int) bool {
	if at > 0 && (text[at-1] == '+' || text[at-1] == '-') {
		at--
	}
	return at == 0 || opensFigure[text[at-1]]
}

// mayHoldFigure spares most lines any closer look.
func mayHoldFigure(text string) bool {
	for at := nextDigit(text, 0); at < len(text); at = nextDigit(text, at+1) {
		if startsFigure(text, at) && !isLoneDigit(text, at) {
			return true
		}
	}
	return false
}

// isLoneDigit detects the "0;" or "1)" of code and of lists, which counts as no figure.
func isLoneDigit(text string, at int) bool {
	return at+1 == len(text) || text[at+1] == ';' || text[at+1] == ')' || text[at+1] == ']'
}

// nextDigit passes eight bytes at a time, since nearly every line of every message comes here.
func nextDigit(text string, at int) int {
	const ones = 0x0101010101010101
	for ; at+8 <= len(text); at += 8 {
		// Digits become the bytes below 10, which alone borrow in the subtraction.
		bytes := binary.LittleEndian.Uint64([]byte(text[at:at+8])) ^ '0'*ones
		if digits := (bytes - 10*ones) &^ bytes & (0x80 * ones); digits != 0 {
			return at + bits.TrailingZeros64(digits)/8
		}
	}
	for at < len(text) && !isDigit(text[at]) {
		at++
	}
	return at
}

func leadsOn(between string) bool {
	const longest = 24
	return len(between) < longest && slices.ContainsFunc(joints, func(joint string) bool { return strings.Contains(between, joint) })
}

var joints = []string{"->", "=>", "→", " to ", "down from ", "up from ", " instead of "}
