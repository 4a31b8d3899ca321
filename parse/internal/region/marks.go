package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// drawBars turns the marks into bars that stand alone between the cells of a header and of the rows below it: "test - old - new".
func drawBars(paragraph []Row) {
	const fewestMarks, fewestRows = 2, 2
	for i := 0; i+fewestRows < len(paragraph); i++ {
		header := &paragraph[i]
		if header.Kind != Text || vocab.HasDigit(header.Text) || !vocab.HasDigit(paragraph[i+1].Text) {
			continue
		}
		for _, mark := range []string{" - ", " / ", " & "} {
			marks := strings.Count(header.Text, mark)
			end := i + 1
			for marks >= fewestMarks && end < len(paragraph) && paragraph[end].Kind == Text && strings.Count(paragraph[end].Text, mark) == marks && opensWithLabel(paragraph[end].Text, mark) {
				end++
			}
			for at := i; at < end && end-i > fewestRows && !strings.HasSuffix(header.Text, ":"); at++ {
				paragraph[at].Text = strings.TrimSuffix(strings.ReplaceAll(paragraph[at].Text, mark, " | "), ` \\`)
			}
		}
	}
}

// opensWithLabel reports whether a mark parts the label of a row from its first figure too, as it does not in "old 12 / 14 / 19".
func opensWithLabel(text, mark string) bool {
	label, _, _ := strings.Cut(text, mark)
	words := strings.Fields(label)
	return len(words) > 0 && !strings.Contains(text, ": ") && !slices.ContainsFunc(words[1:], func(word string) bool { return vocab.IsDigits(word[:1]) })
}
