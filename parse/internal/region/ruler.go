package region

import (
	"slices"
	"strings"
)

// followRulers parts the cells that only one space parts, above and below a ruler such as "----- ------ ---".
func followRulers(paragraph []Row) {
	for at, ruler := range paragraph {
		if at == 0 || ruler.Kind != Rule || !strings.Contains(ruler.Text, "-- --") {
			continue
		}
		dashes := Tokenize(ruler.Text, ruler.Style)
		partAt(dashes, &paragraph[at-1])
		for below := at + 1; below < len(paragraph) && paragraph[below].Kind == Text; below++ {
			partAt(dashes, &paragraph[below])
		}
	}
}

// partAt widens each gap of a row that lies before a stretch of dashes, unless a word runs across one.
func partAt(dashes []Token, row *Row) {
	var parted []int
	next := 0
	for i, token := range row.Tokens {
		for ; next < len(dashes) && dashes[next].Left < token.Right; next++ {
			if token.Left < dashes[next].Left {
				return
			}
			parted = append(parted, i)
		}
	}
	for _, i := range slices.Compact(parted) {
		if row.Tokens[i].Gap == Space && i > 0 {
			row.Tokens[i].Gap = Gutter
		}
	}
}
