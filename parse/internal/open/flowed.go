package open

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Mailers wrap flowed text somewhere between these columns.
const (
	narrowestWrap = 60
	widestWrap    = 80
)

// flowedLine is a line of format=flowed text (RFC 3676).
type flowedLine struct {
	depth int
	// text is without quote marks, and without the space that guards its start.
	text string
}

// unflow joins the lines that the sender's mailer wrapped. A space at the end
// marks those, but pasted output has such spaces too, so each break is weighed.
func unflow(text string, deleteSpace bool) string {
	var out strings.Builder
	out.Grow(len(text))
	var last flowedLine
	started := false
	for raw := range strings.SplitSeq(text, "\n") {
		content := strings.TrimLeft(raw, ">")
		line := flowedLine{len(raw) - len(content), strings.TrimPrefix(content, " ")}
		if started && last.flowsInto(line) {
			if deleteSpace {
				last.text = last.text[:len(last.text)-1]
			}
			out.WriteString(last.text)
		} else {
			if started {
				out.WriteString(last.text)
				out.WriteByte('\n')
			}
			out.WriteString(raw[:line.depth])
			if line.depth > 0 && line.text != "" {
				out.WriteByte(' ')
			}
		}
		last, started = line, true
	}
	out.WriteString(last.text)
	return out.String()
}

func (l flowedLine) flowsInto(next flowedLine) bool {
	if !strings.HasSuffix(l.text, " ") || l.depth != next.depth || next.text == "-- " {
		return false
	}
	if !hasWord(l.text) || !hasWord(next.text) {
		return false // blank lines, the signature mark and the rules of tables
	}
	// A quotation of a quotation has further marks behind the guarding space.
	if strings.HasPrefix(l.text, ">") && strings.HasPrefix(next.text, ">") {
		return false
	}
	width := l.depth + utf8.RuneCountInString(l.text)
	// Nearly every break is in full lines of prose.
	if width >= narrowestWrap && width <= widestWrap && !vocab.HasDigit(next.text) {
		return true
	}
	this, following := shapeOf(l.text), shapeOf(next.text)
	switch {
	case this.isRowLike(following):
		return false
	case width > widestWrap:
		return !this.aligned
	case width+following.firstWord >= narrowestWrap:
		return true
	}
	// The next word would have fitted, so join only what plainly goes on.
	return this.isLabelledList() && following.figures == following.words && following.words != this.words ||
		this.isProse() && following.isProse() && following.startsLower
}

func hasWord(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// shape is what tells a row of a table from wrapped text.
type shape struct {
	words, figures, firstWord int
	startsFigure, startsLower bool
	// aligned is set by columns that are parted by pipes, tabs or several spaces.
	aligned bool
}

func shapeOf(text string) shape {
	text = strings.TrimSpace(text)
	s := shape{aligned: strings.ContainsAny(text, "|\t") || strings.Contains(text, "   ")}
	for word := range strings.FieldsSeq(text) {
		digits := strings.TrimLeft(word, "+-~(")
		figure := digits != "" && '0' <= digits[0] && digits[0] <= '9'
		if s.words == 0 {
			s.firstWord, s.startsFigure, s.startsLower = len(word), figure, 'a' <= word[0] && word[0] <= 'z'
		}
		s.words++
		if figure {
			s.figures++
		}
	}
	return s
}

func (s shape) isRowLike(next shape) bool {
	if s.words != next.words || next.figures == 0 {
		return false
	}
	return s.aligned && next.aligned || s.figures == next.figures && s.startsFigure == next.startsFigure && s.figures*3 >= s.words
}

func (s shape) isLabelledList() bool { return !s.startsFigure && s.figures >= 2 }

func (s shape) isProse() bool { return !s.aligned && s.figures == 0 && s.words >= 3 }
