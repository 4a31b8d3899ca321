package region

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// demoteVersions takes the "6.9" of "6.9 vanilla" for a word, where the same number names something again.
// Two results are seldom equal, and one that stands before the name of its side is otherwise typed just so.
func demoteVersions(rows []Row) {
	var named [][2]int
	uses := map[string]int{}
	for i := range rows {
		tokens := rows[i].Tokens
		for j := range tokens {
			if !mayBeVersion(tokens[j]) {
				continue
			}
			endsName := j+1 == len(tokens) || tokens[j+1].Figure == nil || tokens[j+1].Gap >= Gutter
			if endsName && (j == 0 || tokens[j-1].Figure == nil || tokens[j].Gap >= Gutter) {
				uses[tokens[j].Text]++
			}
			goesOn := j+1 < len(tokens) && tokens[j+1].Gap == Space
			if goesOn && isReleaseStage(tokens[j+1].Text) || addsName(tokens[j+1:]) || rows[i].namesReleaseAt(j) {
				tokens[j].Figure = nil
			} else if goesOn && namesBuild(tokens[j+1].Text) {
				named = append(named, [2]int{i, j})
			}
		}
	}
	for _, at := range named {
		if row := &rows[at[0]]; uses[row.Tokens[at[1]].Text] > 1 {
			row.demoteVersion(at[1])
		}
	}
}

// demoteVersion makes a word of one version and, in a header of nothing else, of those beside it.
func (r *Row) demoteVersion(at int) {
	if r.Tokens[at].Figure == nil {
		return
	}
	isHeader := r.Tokens[at].Gap >= Gutter && !slices.ContainsFunc(r.Tokens, func(t Token) bool { return t.Figure != nil && !mayBeVersion(t) })
	r.Tokens[at].Figure = nil
	for i := 0; isHeader && i < len(r.Tokens); i++ {
		r.Tokens[i].Figure = nil
	}
}

func mayBeVersion(t Token) bool {
	const longest = len("5.15")
	return t.Figure != nil && len(t.Text) <= longest && len(t.Text) > 2 && t.Text[1] == '.' && t.Text[0] > '1' && t.Figure.Unit == "" && t.Figure.Multiplier == 0
}

// namesBuild is false of "before" and "after", which follow results more often than versions.
func namesBuild(word string) bool {
	word = strings.ToLower(strings.Trim(word, ":,)]"))
	return word == "+" || vocab.HasVersions(word) || vocab.LeanOf(word).Strong() && word != "before" && word != "after"
}

// isReleaseStage detects the "rc4" of "5.12 rc4".
func isReleaseStage(word string) bool {
	word = strings.ToLower(strings.Trim(word, ":,)]"))
	number, isCandidate := strings.CutPrefix(word, "rc")
	return isCandidate && vocab.IsDigits(number) || word == "lts"
}

// namesReleaseAt detects the number of "kernel 5.10", where the line goes on to a time or a rate.
func (r *Row) namesReleaseAt(i int) bool {
	isSpeed := func(t Token) bool { return t.Figure != nil && IsSpeed(t.Figure.Unit) }
	return i > 0 && r.Tokens[i].Gap == Space && vocab.HasVersions(r.Tokens[i-1].Text) && r.Tokens[i].Figure.Value < 8 &&
		slices.ContainsFunc(r.Tokens[i+1:min(len(r.Tokens), i+8)], isSpeed) && !slices.ContainsFunc(r.Tokens, func(t Token) bool { return t.Text == "user" })
}

// addsName detects the "+fix" of "6.1+fix".
func addsName(rest []Token) bool {
	return len(rest) > 1 && rest[0].Text == "+" && rest[0].Gap == Joined && rest[1].Gap == Joined && rest[1].Figure == nil && vocab.HasLetter(rest[1].Text)
}
