package region

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Gap is what parts a token from the one before it.
type Gap uint8

// The gaps, the narrowest first.
const (
	Joined Gap = iota
	Space
	Gutter // two spaces or a tab
	Bar    // a pipe or a box line
)

// Token is a figure, a word or a mark.
type Token struct {
	Text string
	// Start and End index the bytes of its row. Left and Right are columns on the screen.
	Start, End, Left, Right int
	Gap                     Gap
	Figure                  *cells.Figure
	// Measured marks a figure that reads like a result, and not like part of a label.
	Measured bool
	// swept marks the key and the value of a setting that changes from line to line.
	swept bool
}

// IsArrow reports whether the token leads from one figure to another.
func (t Token) IsArrow() bool { return arrowLength(t.Text) == len(t.Text) }

func arrowLength(text string) int {
	if text == "" || text[0] != '-' && text[0] != '=' && text[0] < utf8.RuneSelf {
		return 0
	}
	for _, arrow := range []string{"->", "=>", "-->", "==>", "--->", "- >", "→", "⇒", "⟶"} {
		if strings.HasPrefix(text, arrow) {
			return len(arrow)
		}
	}
	return 0
}

func barLength(text string) int {
	if text[0] == '|' {
		return 1
	}
	if text[0] < utf8.RuneSelf {
		return 0
	}
	if r, size := utf8.DecodeRuneInString(text); r == '│' || r == '┃' || r == '║' {
		return size
	}
	return 0
}

const tabWidth = 8

// Tokenize cuts a text into tokens.
func Tokenize(text string, style cells.Style) []Token {
	// Gathered on the stack, they cost one allocation of the right size.
	var buffer [32]Token
	tokens := buffer[:0]
	gap, column := Space, 0
	for at := 0; at < len(text); {
		if length, width, kind := gapAt(text[at:], column); length > 0 {
			if gap == Space && at > 0 && kind == Space {
				kind = Gutter
			}
			gap, at, column = max(gap, kind), at+length, column+width
			continue
		}
		// The padding of "IOPS=  542K" parts no columns.
		if gap == Gutter && len(tokens) > 0 && isKey(tokens[len(tokens)-1].Text) && text[at]-'0' <= 9 {
			gap = Space
		}
		token := Token{Start: at, Left: column, Gap: gap}
		afterFigure := gap == Joined && tokens[len(tokens)-1].Figure != nil
		length := 1
		if !afterFigure || strings.IndexByte(",;/+:)]=", text[at]) < 0 {
			token.Figure, length = nextToken(text[at:], style)
		}
		cutAt := func(gap string) {
			if end := strings.Index(text[at:at+length], gap); end > 0 {
				token.Figure, length = nextToken(text[at:at+end], style)
			}
		}
		// In "rps: 12k Bps: 3M" the word is the next key, and no unit.
		if strings.HasPrefix(text[at+length:], ":") && len(tokens) > 0 && strings.HasSuffix(tokens[len(tokens)-1].Text, ":") {
			cutAt(" ")
		}
		// In "16    IOPS    3216" the word has a column of its own.
		if len(tokens) == 0 && token.Figure != nil && token.Figure.Whole && opensColumnOfFigures(text[at+length:]) {
			cutAt("  ")
		}
		token.Text, token.End = text[at:at+length], at+length
		token.Right = column + utf8.RuneCountInString(token.Text)
		tokens, gap, at, column = append(tokens, token), Joined, token.End, token.Right
	}
	dropTimesOfDay(tokens)
	dropDates(tokens)
	dropModels(tokens)
	partUnits(tokens)
	return append([]Token(nil), tokens...)
}

func isKey(text string) bool {
	return len(text) > 1 && text[len(text)-1] == '=' && text[len(text)-2]|0x20-'a' < 26
}

func gapAt(text string, column int) (length, width int, kind Gap) {
	switch text[0] {
	case ' ':
		return 1, 1, Space
	case '\t':
		return 1, tabWidth - column%tabWidth, Gutter
	}
	return barLength(text), 1, Bar
}

func nextToken(text string, style cells.Style) (*cells.Figure, int) {
	if figure, ok := scanFigure(text, style); ok {
		return new(figure), figure.Length
	}
	if length := arrowLength(text); length > 0 {
		return nil, length
	}
	isURL := false
	for at := 1; at < len(text); at++ {
		// Nothing starts or ends between two letters.
		if text[at]|0x20-'a' < 26 && text[at-1]|0x20-'a' < 26 {
			continue
		}
		if text[at] == ' ' || text[at] == '\t' || barLength(text[at:]) > 0 {
			return nil, at
		}
		if isURL = isURL || text[at] == ':' && strings.HasPrefix(text[at:], "://"); !isURL && opensFigure(text, at) {
			if _, ok := scanFigure(text[at:], style); ok {
				return nil, at
			}
		} else if !isURL && text[at-1] == ':' && text[0]|0x20-'a' < 26 && endsInSpeed(text[at:], style) {
			return nil, at
		}
	}
	return nil, len(text)
}

// endsInSpeed detects the time of "v1:11.57s", whose colon follows a digit and yet is no clock's.
func endsInSpeed(text string, style cells.Style) bool {
	figure, ok := cells.Scan(text, style)
	return ok && !figure.Clock && IsSpeed(figure.Unit) && figure.Length == len(text)
}

// opensFigure detects where a figure may start inside a word: "iops=12", "(12" and "master,12".
func opensFigure(text string, at int) bool {
	switch text[at-1] {
	case '=':
		return true
	case ':', ',', ';':
		return at == 1 || text[at-2]-'0' > 9
	case '(', '[':
		return at == 1 || text[at-2] == '=' || text[at-2] == ','
	}
	return strings.HasSuffix(text[:at], "≈")
}

func scanFigure(text string, style cells.Style) (cells.Figure, bool) {
	if text[0]|0x20-'a' < 26 && text[0] != '\\' && text[0] != 'x' {
		return cells.Figure{}, false
	}
	// The sign of a change may stand apart from it: "- 1%".
	if len(text) > 3 && (text[0] == '-' || text[0] == '+') && text[1] == ' ' {
		rest := strings.TrimLeft(text[1:4], " ")
		skipped := 4 - len(rest)
		figure, ok := cells.Scan(text[skipped:], style)
		if text[0] == '-' {
			figure.Value = -figure.Value
		}
		figure.Signed, figure.Length = true, figure.Length+skipped
		ends := ok && (figure.Length == len(text) || strings.IndexByte(",|)", text[figure.Length]) >= 0 || strings.HasPrefix(text[figure.Length:], "  ") || strings.HasPrefix(text[figure.Length:], " |"))
		return figure, ends && figure.Unit == "%"
	}
	if figure, ok := cells.Scan(text, style); ok {
		rest := text[figure.Length:]
		return figure, len(rest) < 3 || rest[:2] != ".." || rest[2]-'0' > 9
	}
	// "1.5,1.6,1.7" is no number, but a list of them.
	if first, _, listed := strings.Cut(text[:min(len(text), 40)], ","); listed && strings.Count(first, ".") == 1 && !strings.Contains(first, " ") {
		figure, ok := cells.Scan(first, style)
		return figure, ok && figure.Length == len(first)
	}
	return cells.Figure{}, false
}

// partUnits widens the one space in "(ms) (ms)" and in "<old way> <new way>", which stands between two narrow columns.
func partUnits(tokens []Token) {
	for i := 1; i < len(tokens); i++ {
		if text := tokens[i].Text; tokens[i].Gap == Space && (text[0] == '(' && len(text) > 2 && text == tokens[i-1].Text || areAngled(tokens[i-1].Text, text)) {
			tokens[i].Gap = Gutter
		}
	}
}

func opensColumnOfFigures(rest string) bool {
	next := strings.TrimLeft(rest, " ")
	return len(rest)-len(next) > 1 && next != "" && next[0]-'0' <= 9
}

func areAngled(left, right string) bool {
	return len(left) > 2 && len(right) > 2 && left[len(left)-1] == '>' && left[len(left)-2]|0x20-'a' < 26 && right[0] == '<' && right[1]|0x20-'a' < 26
}

// dropModels takes the "5900X" of "Ryzen 9 5900X" for a word, and no ratio.
func dropModels(tokens []Token) {
	namesLine := func(t Token) bool { return vocab.HasModels(strings.TrimLeft(t.Text, "([")) }
	for i, token := range tokens {
		if f := token.Figure; f != nil && f.Unit == "x" && f.Whole && f.Value > 1000 && slices.ContainsFunc(tokens[max(0, i-2):i], namesLine) {
			tokens[i].Figure = nil
		}
	}
}
