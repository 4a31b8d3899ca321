package lines

import (
	"iter"
	"strings"
	"sync"

	"github.com/benchsig/benchsig/bench"
)

// Nearly all paragraphs are short. One over the longest comes in pieces, which bounds the memory.
const shortParagraph, longestParagraph = 256, 1 << 16

// rooms are used again, since every message of an archive needs one.
var rooms = sync.Pool{New: func() any { return new([shortParagraph]Line) }}

// Paragraphs is a quick way through a text: it yields the stretches between blank lines, changes of quoting and the
// hunks of diffs. Their lines have only lost their quote marks, and are overwritten by those of the next.
func Paragraphs(source bench.Source) iter.Seq[[]Line] {
	return func(yield func([]Line) bool) {
		var (
			room      = rooms.Get().(*[shortParagraph]Line)
			paragraph = room[:0]
			diff      hunk
			binary    bool
		)
		defer rooms.Put(room)
		number := source.FirstLine
		for text := range strings.Lines(source.Text) {
			// Half of a list is the inside of hunks, in which no paragraph is open.
			if !binary && diff.takesUnquoted(text) {
				number++
				continue
			}
			text, depth := unquote(text)
			// This call tells what the figures below it are, so its prompt must not part it from them.
			if depth > 0 && strings.HasPrefix(text, "system.time(") {
				depth--
			}
			line := Line{Text: trimEnd(text), Number: number, Depth: depth}
			number++
			binary = !line.Blank() && (binary || isBinaryHunk(line.Text))
			parts := diff.takes(line) || line.Blank() || binary || opensFileDiff(line.Text)
			if len(paragraph) > 0 && (parts || depth != paragraph[0].Depth || len(paragraph) == longestParagraph) {
				if !yield(paragraph) {
					return
				}
				paragraph = paragraph[:0]
			}
			if !parts {
				paragraph = append(paragraph, line)
			}
		}
		if len(paragraph) > 0 {
			yield(paragraph)
		}
	}
}

// Alone gives what Split makes of a line of Paragraphs, without its indent, and what it is set aside as, as far as it shows by itself.
func Alone(text string) (plain, aside string) {
	line := Line{Text: plainSpaces(text)}
	stripStamp(&line)
	if plain = strings.Trim(line.Text, " \t"); plain == "" {
		return "", ""
	}
	return plain, asideOf(plain)
}
