package region

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// demoteKeys takes the numbers that open the rows of a paragraph for their labels, where another paragraph opens its rows
// with the very same and goes on with other figures. What is measured twice does not come out equal in every row.
func demoteKeys(paragraphs [][]Row) {
	first := map[string][]*Row{}
	for _, paragraph := range paragraphs {
		rows, keys := keyedRows(paragraph)
		if len(rows) < 2 {
			continue
		}
		twins := first[keys]
		if twins == nil {
			first[keys] = rows
		} else if strings.TrimSpace(twins[0].Text) != strings.TrimSpace(rows[0].Text) {
			for _, row := range slices.Concat(twins, rows) {
				row.Tokens[0].Figure = nil
			}
		}
	}
}

// keyedRows gives the rows that open with a number in a column of its own, and those numbers.
// It gives none where they recur, or where all are plain and round, and so pass for labels as they are.
func keyedRows(paragraph []Row) (rows []*Row, keys string) {
	var texts []string
	isOdd := false
	for i := range paragraph {
		tokens := paragraph[i].Tokens
		if paragraph[i].Kind != Text || len(tokens) < 2 || tokens[0].Figure == nil || tokens[1].Figure == nil || tokens[1].Gap < Gutter {
			continue
		}
		key := tokens[0].Figure
		isOdd = isOdd || !key.Whole || IsSpeed(key.Unit) || !cells.IsRound(key.Value)
		rows, texts = append(rows, &paragraph[i]), append(texts, tokens[0].Text)
	}
	keys = strings.Join(texts, "\n")
	if slices.Sort(texts); !isOdd || len(slices.Compact(texts)) < len(rows) {
		return nil, ""
	}
	return rows, keys
}

// demoteSectionNumbers takes the numbers of "1.1 ext4" and "1.2 xfs" for words, where they count up and each opens a paragraph.
func demoteSectionNumbers(paragraphs [][]Row) {
	var above *Token
	var last float64
	for _, paragraph := range paragraphs {
		tokens := paragraph[0].Tokens
		if len(tokens) < 2 || tokens[0].Figure == nil || len(tokens[0].Text) != len("1.1") || tokens[0].Text[1] != '.' || paragraph[0].Gutters() > 0 ||
			!vocab.HasLetter(tokens[1].Text) || vocab.LeanOf(tokens[1].Text).Strong() {
			continue
		}
		number := math.Round(10 * tokens[0].Figure.Value)
		if above != nil && (number == last+1 || number == 10*math.Floor(last/10)+11) {
			above.Figure, tokens[0].Figure = nil, nil
		}
		above, last = &tokens[0], number
	}
}
