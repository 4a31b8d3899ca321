package lines

import (
	"iter"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// Paragraphs is a quick way through a text: it yields the stretches between blank lines, changes of quoting and the
// hunks of diffs. Their lines have only lost their quote marks, and are overwritten by those of the next.
func Paragraphs(source bench.Source) iter.Seq[[]Line] {
	return func(yield func([]Line) bool) {
		var (
			paragraph []Line
			diff      hunk
			binary bool
		)
		number := source.FirstLine
		for text := range strings.Lines(source.Text) {
			text, depth := unquote(text)
			line := Line{Text: trimEnd(text), Number: number, Depth: depth}
			number++
			binary = !line.Blank() && (binary || isBinaryHunk(line.Text))
			parts := diff.takes(line) || line.Blank() || binary
			if len(paragraph) > 0 && (parts || depth != paragraph[0].Depth) {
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

// Alone gives what Split makes of a line of Paragraphs, as far as the line shows by itself. It has no indent.
func Alone(line Line) Line {
	line.Text = plainSpaces(line.Text)
	stripStamp(&line)
	if line.Text = strings.TrimLeft(line.Text, " \t"); line.Text != "" {
		line.Aside = asideOf(line.Text)
	}
	return line
}
